//! The plain calls of `jugs`.

use std::io::{BufRead, BufReader, Read, Write};
use std::process::{Command, Stdio};

use serde_json::Value;

use crate::harness::{JUGS, jugs, line_of};

#[test]
fn reference_values() {
    let up_to_200: Vec<String> = (0..=200).map(|amount| amount.to_string()).collect();
    for (input, answer, states, last_level) in [
        ("8 9 10", "1 2 8 9 10", 12, 4),
        ("2 5 10", "5 6 7 8 9 10", 14, 6),
        ("3 5 8", "3 4 5 6 7 8", 16, 7),
        ("1 4 4", "0 1 2 3 4", 9, 4),
        ("1 1 1", "0 1", 3, 1),
        ("200 200 1", "0 1", 3, 1),
        ("199 200 200", "0 1 199 200", 8, 4),
        ("1 200 200", &up_to_200.join(" "), 401, 200),
    ] {
        for method in ["auto", "bfs", "shortcut"] {
            assert_eq!(jugs(&format!("{input} --method {method}")).result(), format!("{answer}\n"));
        }
        let json: Value =
            serde_json::from_str(&jugs(&format!("levels {input} --json")).result()).unwrap();
        let levels = json["levels"].as_array().unwrap();
        assert_eq!(levels.len(), last_level + 1);
        assert_eq!(
            levels.iter().map(|level| level.as_array().unwrap().len()).sum::<usize>(),
            states
        );
    }
}

#[test]
fn levels_of_the_sample() {
    let expected = "\
0  (0,0,10)
1  (8,0,2) (0,9,1)
2  (0,8,2) (8,2,0) (8,1,1) (1,9,0)
3  (2,8,0) (0,2,8) (0,1,9) (1,0,9)
4  (2,0,8)
";
    assert_eq!(jugs("levels 8 9 10").result(), expected);
    assert_eq!(
        jugs("levels 1 1 1 --json").result(),
        "{\"levels\":[[[0,0,1]],[[1,0,0],[0,1,0]]]}\n"
    );
}

#[test]
fn queries_agree_across_methods() {
    for method in ["bfs", "shortcut"] {
        for (query, printed) in [
            ("--count", "5\n"),
            ("--has 9", "yes\n"),
            ("--has 3", "no\n"),
            ("--has 99999999999999999999999", "no\n"),
            ("--first 2", "1 2\n"),
            ("--first 0", "\n"),
            ("--first 99", "1 2 8 9 10\n"),
        ] {
            assert_eq!(jugs(&format!("8 9 10 {query} --method {method}")).result(), printed);
        }
    }
    jugs("8 9 10 --count --has 3").is_refusal("cannot be used with");
}

#[test]
fn amounts_of_every_length_are_written_whole_across_blocks() {
    let amounts: Vec<u64> = (0..=120_000).collect();
    assert!(jugs("1 120000 120000").result() == line_of(&amounts));
}

#[test]
fn help_has_the_rule_and_every_command() {
    let help = jugs("--help").result();
    for part in ["only C starts full", "levels", "why", "check", "test", "solve", "Exit status"] {
        assert!(help.contains(part), "{part}");
    }
}

fn piped(arguments: &[&str]) -> std::process::Child {
    let mut command = Command::new(JUGS);
    command
        .args(arguments)
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap()
}

#[test]
fn each_answer_comes_before_the_next_line_is_read() {
    let mut child = piped(&[]);
    let mut stdin = child.stdin.take().unwrap();
    let mut lines = BufReader::new(child.stdout.take().unwrap()).lines();
    for (line, answer) in [("8 9 10\n", "1 2 8 9 10"), ("1,1,1\r", "0 1"), ("\n1 1 2\n", "1 2")] {
        stdin.write_all(line.as_bytes()).unwrap();
        assert_eq!(lines.next().unwrap().unwrap(), answer);
    }
    drop(stdin);
    assert!(child.wait().unwrap().success());
}

#[test]
fn a_closed_pipe_ends_it_quietly() {
    for arguments in [&["1", "9000000", "9000000"][..], &["levels", "1", "900000", "900000"]] {
        let mut child = piped(arguments);
        child.stdout.take().unwrap().read_exact(&mut [0; 10]).unwrap();
        let done = child.wait_with_output().unwrap();
        assert_eq!((done.status.code(), done.stderr), (Some(0), vec![]));
    }
}

#[test]
fn a_closed_pipe_keeps_the_verdict() {
    // The islands of the second puzzle make a report longer than any buffer.
    let extra = (1..=12).map(|step| format!("{} ", 700_000 + step)).collect::<Vec<_>>().concat();
    for (arguments, input, status) in [
        (&["check", "8", "9", "10"][..], "1 2 8 9 10", 0),
        (&["check", "8", "9", "10"], "7", 1),
        (&["check", "618033", "381967", "999990"], &extra, 1),
        (&["test", "--", JUGS, "--count"], "", 1),
    ] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let mut command = Command::new(JUGS);
        let mut child =
            command.args(arguments).stdin(Stdio::piped()).stdout(writer).spawn().unwrap();
        child.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
        assert_eq!(child.wait().unwrap().code(), Some(status), "{arguments:?}");
    }
}
