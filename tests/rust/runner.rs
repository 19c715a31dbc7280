//! `jugs test`, on real programs.

use std::process::Command;

use three_jugs::internals::check::inputs_by_hand;

use crate::harness::{JUGS, Ran, has_tool, is_full, line_of, run};
use crate::reference::Rules;

pub fn judge(options: &[&str], command: &[&str]) -> Ran {
    run(Command::new(JUGS).arg("test").args(options).arg("--").args(command), b"")
}

/// The interpreter itself, since a version manager's wrapper is slow to start hundreds of times.
pub fn python() -> Option<String> {
    let find =
        || run(Command::new("python3").args(["-c", "import sys; print(sys.executable)"]), b"");
    has_tool("python3").then(|| find().result().trim().to_owned())
}

#[track_caller]
pub fn assert_caught(ran: &Ran, findings: &[&str]) {
    assert_eq!(ran.status, 1, "{}{}", ran.out, ran.err);
    for finding in findings {
        assert!(ran.out.contains(finding), "{finding:?} is not in\n{}", ran.out);
    }
}

#[track_caller]
fn assert_passes(command: &[&str]) {
    assert!(judge(&["--timeout", "60"], command).result().starts_with("Passed all 3"));
}

/// For a program that is slow to start. Only a full run gives it all of the inputs of `jugs test`.
#[track_caller]
fn assert_passes_sample(command: &[&str]) {
    if is_full() {
        return assert_passes(command);
    }
    for jugs in inputs_by_hand() {
        let input = line_of(&jugs.capacities());
        let printed = run(Command::new(command[0]).args(&command[1..]), input.as_bytes()).result();
        let expected = line_of(&Rules::three_jugs(jugs.capacities()).answer());
        assert_eq!(printed.trim_end(), expected.trim_end(), "{jugs}");
    }
}

fn compile(compiler: &str, arguments: &[&str]) {
    run(Command::new(compiler).args(arguments), b"").result();
}

#[test]
fn the_python_listing_passes() {
    let Some(python) = python() else { return };
    assert_passes_sample(&[&python, "-S", "www/features/code/listings/solution.py"]);
}

#[test]
fn the_cpp_and_rust_listings_pass() {
    let folder = tempfile::tempdir().unwrap();
    let program = folder.path().join("solution.exe").display().to_string();
    compile(
        "clippy-driver",
        &["-D", "warnings", "www/features/code/listings/solution.rs", "-o", &program],
    );
    assert_passes(&[&program]);
    if has_tool("g++") {
        compile(
            "g++",
            &["-Wall", "-Werror", "www/features/code/listings/solution.cpp", "-o", &program],
        );
        assert_passes(&[&program]);
    }
}

#[test]
fn the_java_listing_passes() {
    if has_tool("javac") {
        let folder = tempfile::tempdir().unwrap();
        let classes = folder.path().to_str().unwrap();
        compile("javac", &["-d", classes, "www/features/code/listings/Main.java"]);
        assert_passes_sample(&[
            "java",
            "-XX:+UseSerialGC",
            "-XX:TieredStopAtLevel=1",
            "-cp",
            classes,
            "Main",
        ]);
    }
}

#[test]
fn each_typical_mistake_is_caught_and_named_alone() {
    let Some(python) = python() else { return };
    for (bug, input, name) in [
        ("no-zero", "1 1 1", "Leaves out 0"),
        ("three-deep", "", "Goes only three pours deep"),
        ("no-start", "1 1 1", "Never records the start"),
        ("visited-by-c", "1 1 1", "Marks visited by C alone"),
        ("all-must-fit", "1 1 2", "Pours only when all of it fits"),
        ("any-a", "1 1 2", "Ignores \"A is empty\""),
        ("spills", "1 1 2", "Loses what overflows"),
    ] {
        let ran = judge(&[], &[&python, "-S", "tests/programs/faulty.py", bug]);
        let link = format!("#jugs={}", input.replace(' ', ","));
        assert_caught(
            &ran,
            &[&format!("Input:    {input}"), "Expected: ", "Actual:   ", name, &link],
        );
        assert_eq!(ran.out.matches("Likely mistake").count(), 1, "{}", ran.out);
    }
}

#[test]
fn other_bugs_are_caught_and_not_misnamed() {
    let Some(python) = python() else { return };
    let sample = [
        ("unsorted", "Wrong order"),
        ("sorts-capacities", "Wrong answer"),
        ("table-of-200", "IndexError"),
        ("divisor-only", "Extra"),
    ];
    // Like the table of 200, these show only on large jugs, after Python has started a hundred times.
    let late = [
        ("sorted-as-text", "Wrong order"),
        ("queue-of-256", "Missing"),
        ("signed-byte", "Wrong answer"),
        ("ambiguous-key", "Missing"),
    ];
    for (bug, finding) in sample.into_iter().chain(late.into_iter().filter(|_| is_full())) {
        let ran = judge(&[], &[&python, "-S", "tests/programs/faulty.py", bug]);
        assert_caught(&ran, &[finding]);
        assert!(!ran.out.contains("Likely mistake"), "{}", ran.out);
    }
}

#[test]
fn states_on_stderr_are_judged_and_linked() {
    let Some(python) = python() else { return };
    for (bug, findings) in [
        (
            "spills",
            &[
                "First fault: no pour gives (1,0,0)",
                "#jugs=1,1,2&mode=check&states=0,0,2_1,0,0_end\n",
            ][..],
        ),
        ("visited-by-c", &["First fault: (0,1,0) is never reached", "&states=0,0,1_1,0,0_end\n"]),
        ("no-start", &["First fault: in recording or printing", "is breadth-first"]),
        ("never-marks", &["Timed out", "not being marked", "&states=0,0,1_0,0,1_"]),
    ] {
        let command = [&python, "-S", "tests/programs/faulty.py", bug, "--states"];
        let ran = judge(&["--timeout", "2"], &command);
        assert_caught(&ran, findings);
        assert!(!ran.out.contains("Stderr:"), "{}", ran.out);
    }
}

#[test]
fn the_link_names_a_page() {
    let link = |page: &str| {
        let mut command = Command::new(JUGS);
        run(command.args(["test", "--", JUGS, "--count"]).env("THREE_JUGS_PAGE", page), b"").out
    };
    assert!(link("https://example.org/j#x").contains(": https://example.org/j#jugs=1,1,1&"));
    let found = link("");
    assert!(found.contains("/dist/index.html#jugs=") || found.contains(":2251/#jugs="), "{found}");
}

#[cfg(unix)]
#[test]
fn usaco_files_are_kept_apart_from_the_users() {
    let Some(python) = python() else { return };
    let home = tempfile::tempdir().unwrap();
    let temporary = tempfile::tempdir().unwrap();
    let here = home.path().join("work");
    std::fs::create_dir(&here).unwrap();
    for copy in [here.join("mine.py"), home.path().join("above.py")] {
        std::fs::copy("tests/programs/faulty.py", copy).unwrap();
    }
    let judge = |options: &[&str], script: &str| {
        let mut command = Command::new(JUGS);
        command.arg("test").args(options).args(["--", "sh", "-c", script, &python]);
        run(command.current_dir(&here).env("TMPDIR", temporary.path()), b"")
    };
    assert_caught(&judge(&[], "$0 -S mine.py none --files"), &["Crashed", "jugs test --usaco"]);
    std::fs::write(here.join("milk3.in"), "mine").unwrap();
    std::fs::write(here.join("milk3.out"), "0 1\n").unwrap();

    let up_to_20 = format!(
        "read a b c <milk3.in; [ $((a <= 20 && b <= 20 && c <= 20)) = 1 ] && \
         exec {JUGS} <milk3.in >milk3.out"
    );
    let passed = judge(&["--usaco"], &up_to_20).result();
    assert!(passed.starts_with("Passed all"), "{passed}");
    assert_caught(&judge(&["--usaco"], "$0 -S ../above.py no-zero --files"), &["Leaves out 0"]);
    assert_caught(&judge(&["--usaco"], "echo 0 1"), &["input 1 of", "(nothing)", "milk3.out"]);
    assert_caught(&judge(&["--usaco"], "yes >milk3.out"), &["1 MiB"]);

    let read = |name| std::fs::read_to_string(here.join(name)).unwrap();
    assert_eq!([read("milk3.in"), read("milk3.out")], ["mine", "0 1\n"]);
    let count = |folder: &std::path::Path| std::fs::read_dir(folder).unwrap().count();
    assert_eq!([count(&here), count(home.path()), count(temporary.path())], [3, 2, 0]);
}

#[cfg(unix)]
#[test]
fn a_solution_that_finds_its_own_folder_leaves_the_users_output_whole() {
    use std::fs;

    let home = tempfile::tempdir().unwrap();
    let at = |name: &str| home.path().join(name);
    let beside_itself =
        format!("self=$(realpath $0); exec {JUGS} <${{self%/*}}/milk3.in >${{self%/*}}/milk3.out");
    fs::create_dir(at("below")).unwrap();
    for folder in ["", "below/"] {
        fs::write(at(&format!("{folder}mine.sh")), &beside_itself).unwrap();
        fs::write(at(&format!("{folder}milk3.in")), "8 9 10").unwrap();
    }
    fs::write(at("milk3.out"), "my own").unwrap();
    let judge = |words: &[&str]| {
        let mut command = Command::new(JUGS);
        let ran =
            run(command.args(["test", "--usaco", "--", "sh"]).args(words).current_dir(&home), b"");
        assert_eq!(fs::read_to_string(at("milk3.out")).unwrap(), "my own", "{words:?}");
        assert!(!at("below/milk3.out").exists(), "{words:?}");
        ran
    };
    for script in ["mine.sh", at("mine.sh").to_str().unwrap()] {
        assert!(judge(&[script]).result().starts_with("Passed all"), "{script}");
    }
    judge(&["below/mine.sh"]).is_refusal("below/milk3.out, outside the folder");
    for action in ["echo 0 1 >", "rm "] {
        judge(&["-c", &format!("{action}{}", at("milk3.out").display())]).is_refusal("is undone");
    }
}

#[test]
fn a_missing_program_is_bad_input() {
    judge(&[], &["no-such-program"]).is_refusal("cannot run no-such-program");
}

#[cfg(target_os = "linux")]
mod unruly {
    use std::path::Path;
    use std::time::Duration;

    use super::{Command, JUGS, assert_caught, judge, run};

    fn assert_all_ended(pid_file: &Path) {
        let pids = std::fs::read_to_string(pid_file).unwrap();
        assert!(pids.lines().count() > 0);
        for pid in pids.lines() {
            assert!(!Path::new(&format!("/proc/{pid}")).exists(), "{pid} was left behind");
        }
    }

    #[test]
    fn crashes_hangs_and_floods_are_survived_and_nothing_is_left() {
        for (script, finding) in [
            ("echo oops >&2; exit 3", "oops"),
            ("kill -SEGV $$", "Crashed"),
            ("trap '' TERM; sleep 60", "Timed out"),
            ("yes", "1 MiB"),
            ("yes >&2", "Timed out"),
            ("echo 7", "Wrong answer"),
        ] {
            let pids = tempfile::NamedTempFile::new().unwrap();
            let helpers = "sleep 60 & echo $! >$0; setsid sleep 60 & echo $! >>$0; echo $$ >>$0";
            let command =
                ["sh", "-c", &format!("{helpers}; {script}"), pids.path().to_str().unwrap()];
            assert_caught(&judge(&["--timeout", "2"], &command), &[finding, "Input:    1 1 1"]);
            assert_all_ended(pids.path());
        }
    }

    #[test]
    fn processes_that_the_shell_handed_over_are_left_alone() {
        let folder = tempfile::tempdir().unwrap();
        // One child copies the report, and another leaves an orphan while the solution runs.
        let script = format!(
            "mkfifo report; cat report >copy & (sleep 0.2; (sleep 1; echo alive >orphan) &) & \
             exec {JUGS} test -- sh -c 'sleep 0.6; echo 7' >report"
        );
        let ran = run(Command::new("sh").args(["-c", &script]).current_dir(&folder), b"");
        let read = |name| std::fs::read_to_string(folder.path().join(name)).unwrap();
        assert_eq!((ran.status, read("orphan").as_str()), (1, "alive\n"));
        assert!(read("copy").starts_with("Wrong answer on input 1"));
    }

    #[test]
    fn an_interrupt_ends_the_solution_too() {
        let alone = ["INT", "QUIT", "TERM", "HUP"].map(|signal| (signal, ""));
        let with_inherited_child = ["INT", "QUIT"].map(|signal| (signal, "sleep 1 &"));
        for (signal, inherited) in alone.into_iter().chain(with_inherited_child) {
            let pids = tempfile::NamedTempFile::new().unwrap();
            let solution = "sh -c 'echo $$ >$0; exec sleep 60' $0";
            let script = format!("{inherited} exec {JUGS} test --timeout 60 -- {solution}");
            let mut child =
                Command::new("sh").args(["-c", &script]).arg(pids.path()).spawn().unwrap();
            while pids.as_file().metadata().unwrap().len() == 0 {
                std::thread::sleep(Duration::from_millis(10));
            }
            Command::new("sh")
                .args(["-c", &format!("kill -{signal} {}", child.id())])
                .status()
                .unwrap();
            assert_eq!(child.wait().unwrap().code(), Some(130));
            assert_all_ended(pids.path());
        }
    }
}
