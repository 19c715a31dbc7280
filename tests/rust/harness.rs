//! Running the real binary, and seeding property tests.

use std::io::Write;
use std::process::{Command, Stdio};

use proptest::test_runner::{Config, RngSeed};

pub const JUGS: &str = env!("CARGO_BIN_EXE_jugs");

pub struct Ran {
    pub status: i32,
    pub out: String,
    pub err: String,
}

pub fn run(command: &mut Command, input: &[u8]) -> Ran {
    let piped = command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = piped.spawn().unwrap();
    let mut stdin = child.stdin.take().unwrap();
    let output = std::thread::scope(|scope| {
        scope.spawn(move || stdin.write_all(input).ok());
        child.wait_with_output().unwrap()
    });
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Ran {
        status: output.status.code().unwrap(),
        out: text(output.stdout),
        err: text(output.stderr),
    }
}

pub fn jugs_with_input(arguments: &str, input: impl AsRef<[u8]>) -> Ran {
    run(Command::new(JUGS).args(arguments.split_whitespace()), input.as_ref())
}

pub fn jugs(arguments: &str) -> Ran {
    jugs_with_input(arguments, "")
}

impl Ran {
    #[track_caller]
    pub fn result(self) -> String {
        assert_eq!((self.status, self.err.as_str()), (0, ""), "{}", self.out);
        self.out
    }

    #[track_caller]
    pub fn is_refusal(&self, cause: &str) {
        assert_eq!((self.status, self.out.as_str()), (2, ""), "{}", self.err);
        assert!(self.err.contains(cause), "{:?} does not name {cause:?}", self.err);
    }
}

/// Whether a program is installed. If not, the test is skipped by name, or fails in CI.
pub fn has_tool(name: &str) -> bool {
    if Command::new(name).arg("--version").output().is_ok_and(|done| done.status.success()) {
        return true;
    }
    assert!(std::env::var_os("REQUIRE_ALL_TOOLS").is_none(), "{name} is missing");
    let test = std::thread::current();
    // Written directly, because the test runner hides what `eprintln!` prints.
    let notice = format!("skipped {}: {name} is missing\n", test.name().unwrap());
    std::io::stderr().write_all(notice.as_bytes()).unwrap();
    false
}

/// Whether the large matrices are run whole, as `npm test -- --full` asks. If not, they are sampled.
pub fn is_full() -> bool {
    std::env::var_os("FULL").is_some_and(|value| value == "1")
}

/// A property test's cases. Without `FULL=1` only the first quarter of them are run.
pub fn seeded(cases: u32) -> Config {
    let cases = if is_full() { cases } else { cases.div_ceil(4) };
    Config { cases, rng_seed: RngSeed::Fixed(2251), failure_persistence: None, ..Config::default() }
}

pub fn cube(most: u64) -> impl Iterator<Item = [u64; 3]> {
    (1..=most).flat_map(move |a| (1..=most).flat_map(move |b| (1..=most).map(move |c| [a, b, c])))
}

/// Numbers as a judge writes them, with the line's ending.
pub fn line_of(numbers: &[u64]) -> String {
    numbers.iter().map(u64::to_string).collect::<Vec<_>>().join(" ") + "\n"
}

pub fn question([a, b, c]: [u64; 3]) -> three_jugs::ThreeJugs {
    three_jugs::ThreeJugs::new(a, b, c).unwrap()
}
