//! All 8,000,000 inputs of the judge, through the real binary. The digest is that of a published
//! C++ solution of Baekjoon 2251.

use std::io::{BufWriter, Read, Write};
use std::process::{Command, Stdio};

use sha2::{Digest, Sha256};

use crate::harness::{JUGS, cube};

fn check_digest(method: &str) {
    let mut command = Command::new(JUGS);
    command.args(["--method", method]).stdin(Stdio::piped()).stdout(Stdio::piped());
    let mut child = command.spawn().unwrap();
    let mut stdin = BufWriter::with_capacity(1 << 16, child.stdin.take().unwrap());
    let feeder = std::thread::spawn(move || {
        cube(200).try_for_each(|[a, b, c]| writeln!(stdin, "{a} {b} {c}"))
    });

    let (mut stdout, mut block) = (child.stdout.take().unwrap(), vec![0; 1 << 16]);
    let (mut hasher, mut bytes) = (Sha256::new(), 0);
    while let length @ 1.. = stdout.read(&mut block).unwrap() {
        hasher.update(&block[..length]);
        bytes += length;
    }
    feeder.join().unwrap().unwrap();
    assert!(child.wait().unwrap().success());
    let digest: Vec<String> = hasher.finalize().iter().map(|byte| format!("{byte:02x}")).collect();
    assert_eq!(bytes, 329_514_554);
    assert_eq!(digest.concat(), "6b31ab013f0c58ddbeb1249b8d0254d43ae09c641c44c3f6efc897a069c73530");
}

#[test]
fn the_search_answers_every_judge_input() {
    check_digest("bfs");
}

#[test]
fn the_shortcut_answers_every_judge_input() {
    check_digest("shortcut");
}
