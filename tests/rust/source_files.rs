//! `jugs test` on source files, on each task, and on solutions that do not read their input.

use std::fs;
use std::process::Command;

use tempfile::TempDir;

use crate::harness::{JUGS, Ran, has_tool, is_full, run};
use crate::runner::{assert_caught, judge, python};

/// A student's folder, and a temporary one in which nothing may be left.
struct Desk {
    home: TempDir,
    temporary: TempDir,
}

impl Desk {
    fn with(name: &str, source: impl AsRef<[u8]>) -> Self {
        let home = TempDir::with_prefix("my work ").unwrap();
        fs::write(home.path().join(name), source).unwrap();
        Self { home, temporary: tempfile::tempdir().unwrap() }
    }

    fn command(&self, arguments: &[&str]) -> Command {
        let mut command = Command::new(JUGS);
        command.arg("test").args(arguments).current_dir(&self.home);
        command.env("TMPDIR", self.temporary.path());
        command
    }

    #[track_caller]
    fn test(&self, arguments: &[&str]) -> Ran {
        let count = |folder: &TempDir| fs::read_dir(folder).unwrap().count();
        let before = count(&self.home);
        let ran = run(&mut self.command(arguments), b"");
        assert_eq!([count(&self.home), count(&self.temporary)], [before, 0]);
        ran
    }
}

/// Each prints what it reads, so that a report shows that it was built, run and given its input.
const ECHOES: [(&str, &str, &str); 6] = [
    ("python3", "py", "print(input())"),
    ("g++", "cpp", "#include <iostream>\nint main() { std::cout << std::cin.rdbuf(); }"),
    (
        "gcc",
        "c",
        "#include <stdio.h>\nint main() { for (int c; (c = getchar()) > 0;) putchar(c); }",
    ),
    (
        "rustc",
        "rs",
        "#![allow(unused)]\nfn main() { std::io::copy(&mut std::io::stdin(), &mut std::io::stdout()); }",
    ),
    (
        "javac",
        "java",
        "class Jug {} class Main { public static void main(String[] words) throws Exception { \
         System.in.transferTo(System.out); } }",
    ),
    (
        "javac",
        "java",
        "package my.work; class Echo { public static void main(String[] words) throws Exception { \
         System.in.transferTo(System.out); } }",
    ),
];

#[test]
fn each_language_is_built_and_run_whatever_the_files_name() {
    for (_, ending, source) in ECHOES.into_iter().filter(|(tool, ..)| has_tool(tool)) {
        let name = format!("-my try.{ending}");
        assert_caught(&Desk::with(&name, source).test(&["--", &name]), &["Actual:   1 1 1\n"]);
    }
}

#[test]
fn an_ending_in_capitals_and_a_byte_order_mark_change_nothing() {
    let others = [("g++", "cc", ECHOES[1].2)];
    for (_, ending, source) in ECHOES.into_iter().chain(others).filter(|(tool, ..)| has_tool(tool))
    {
        let name = format!("A.{}", ending.to_uppercase());
        let desk = Desk::with(&name, format!("\u{feff}{source}"));
        assert_caught(&desk.test(&[&name]), &["Actual:   1 1 1\n"]);
    }
}

#[test]
fn a_public_java_class_is_run_from_a_file_of_any_name_and_encoding() {
    if !has_tool("javac") {
        return;
    }
    let source = "/*\npublic class Old {} 물통\n*/\n\
        class Aside { public static void main(String[] words) {} }\n\
        public class Main { public static void main(String[] words) throws Exception { \
        System.in.transferTo(System.out); } }";
    for bytes in [source.as_bytes(), &encoding_rs::EUC_KR.encode(source).0] {
        let desk = Desk::with("2251.java", bytes);
        // In this locale, as on Windows, Java 17 does not take UTF-8 for granted.
        let ran = run(desk.command(&["2251.java"]).env("LC_ALL", "C"), b"");
        assert_caught(&ran, &["Actual:   1 1 1\n"]);
    }
    let broken = Desk::with("2251.java", "public class Main {\n int a = undeclared; }");
    broken.test(&["2251.java"]).is_refusal("2251.java:2");
}

#[test]
fn a_right_source_file_passes() {
    if has_tool("g++") {
        let listing = include_str!("../../www/features/code/listings/solution.cpp");
        let passed = Desk::with("mine.cpp", listing).test(&["mine.cpp"]).result();
        assert_eq!(passed, "Passed all 318 inputs.\n");
    }
}

#[test]
fn a_failed_build_or_a_missing_compiler_gives_no_verdict() {
    let desk = Desk::with("mine.cpp", "int main() { return undeclared; }");
    if has_tool("g++") {
        let ran = desk.test(&["mine.cpp"]);
        ran.is_refusal("mine.cpp could not be built");
        ran.is_refusal("undeclared");
    }
    let bare = run(desk.command(&["mine.cpp"]).env("PATH", desk.temporary.path()), b"");
    bare.is_refusal("mine.cpp needs g++ or clang++");
    desk.test(&["mine.cpp", "--task", "route"]).is_refusal("put --task before");
    if has_tool("javac") {
        Desk::with("Main.java", "class Main {}").test(&["Main.java"]).is_refusal("method main");
    }
}

#[cfg(unix)]
#[test]
fn a_file_that_can_be_executed_is_run_and_one_that_is_only_marked_so_is_built() {
    use std::os::unix::fs::PermissionsExt;
    let Some(_) = python() else { return };
    for source in ["#!/bin/sh\necho 7", "print(7)"] {
        let desk = Desk::with("mine.py", source);
        let executable = fs::Permissions::from_mode(0o755);
        fs::set_permissions(desk.home.path().join("mine.py"), executable).unwrap();
        for name in ["mine.py", "./mine.py"] {
            assert_caught(&desk.test(&[name]), &["Actual:   7\n"]);
        }
    }
}

#[test]
fn standard_input_is_a_file_with_a_size() {
    let Some(_) = python() else { return };
    let sized = "import os\nprint(os.read(0, os.fstat(0).st_size).decode())";
    assert_caught(&Desk::with("mine.py", sized).test(&["mine.py"]), &["Actual:   1 1 1\n"]);
}

#[test]
fn a_leftover_file_is_named_unless_it_is_switched_off() {
    let Some(python) = python() else { return };
    let desk = Desk::with("mine.py", "import sys\nsys.stdin = open('input.txt')\nprint(input())");
    let named = "Leftover file: line 2 of mine.py names \"input.txt\"";
    assert_caught(&desk.test(&["mine.py"]), &["Crashed", named]);
    fs::write(desk.home.path().join("input.txt"), "0 1").unwrap();
    assert_caught(&desk.test(&["--", &python, "mine.py"]), &["Same output", named]);

    let commented = Desk::with("mine.py", "# open('input.txt')\nprint(input())").test(&["mine.py"]);
    assert!(commented.status == 1 && !commented.out.contains("Leftover"), "{}", commented.out);
    if !has_tool("g++") {
        return;
    }
    for (guard, is_named) in [("#if 1", true), ("#ifndef X", true), ("#ifndef ONLINE_JUDGE", false)]
    {
        let source = format!(
            "#include <cstdio>\nint main() {{\n{guard}\nfreopen(\"input.txt\", \"r\", stdin);\n#endif\n}}"
        );
        let ran = Desk::with("mine.cpp", source).test(&["mine.cpp"]);
        assert_eq!((ran.status, ran.out.contains("input.txt")), (1, is_named), "{}", ran.out);
    }
}

#[test]
fn capacities_that_are_written_into_the_program_are_named() {
    for fixed in [["8", "9", "10"], ["1", "1", "1"]] {
        let ran = judge(&[], &[&[JUGS][..], &fixed].concat());
        assert_caught(&ran, &["Same output", "capacities are written into the program"]);
        assert!(!ran.out.contains("Extra"), "{}", ran.out);
    }
    assert!(!judge(&[], &[JUGS, "--count"]).out.contains("Same output"));
}

/// On Windows the folder of a run has none of the user's files. This makes one like that.
#[cfg(unix)]
#[test]
fn with_usaco_java_finds_its_class_from_an_empty_folder() {
    if !has_tool("javac") {
        return;
    }
    let source = "class milk3 { public static void main(String[] words) { System.out.print(7); } }";
    let desk = Desk::with("milk3.java", source);
    run(Command::new("javac").arg("milk3.java").current_dir(&desk.home), b"").result();
    let script = "mkdir -p empty; cd empty; java milk3 >../milk3.out";
    assert_caught(&desk.test(&["--usaco", "--", "sh", "-c", script]), &["Actual:   7\n"]);
}

#[test]
fn a_queue_passes_each_task_and_a_stack_is_shown_its_longer_way() {
    let Some(python) = python() else { return };
    let test = |task, words: &[&str]| {
        let command = [&[python.as_str(), "-S", "tests/programs/tasks.py", task], words].concat();
        judge(&["--task", task, "--timeout", "60"], &command)
    };
    let tasks: &[&str] = if is_full() { &["pours", "fewest", "route"] } else { &["route"] };
    for task in tasks {
        assert!(test(task, &[]).result().starts_with("Passed all"), "{task}");
    }
    let both = "Its way               A shortest way";
    assert_caught(&test("route", &["stack"]), &["Longer route", both, "&why="]);
    let unseen = test("fewest", &["stack"]);
    assert_caught(&unseen, &["Wrong count", "A shortest way"]);
    assert!(!unseen.out.contains("Its way"), "{}", unseen.out);
    for task in ["fewest", "route"] {
        let seen = test(task, &["stack", "states"]);
        assert_caught(&seen, &[both]);
        for falsehood in ["First fault", "is breadth-first"] {
            assert!(!seen.out.contains(falsehood), "{}", seen.out);
        }
    }
}
