//! Judging a search from its states.

use std::collections::{BTreeSet, VecDeque};
use std::process::Command;

use proptest::prelude::*;
use three_jugs::internals::check::{Fault, PrintedState, Review, review, without_console_text};

use crate::harness::{JUGS, Ran, question, run, seeded};
use crate::reference::{Amounts, Rules};

fn signed(state: &[u64]) -> [i64; 3] {
    [0, 1, 2].map(|jug| state[jug].cast_signed())
}

fn reviewed(capacities: [u64; 3], states: &[Amounts]) -> Review {
    let listed: Vec<_> =
        states.iter().map(|state| PrintedState { state: signed(state), from: None }).collect();
    review(question(capacities), &listed, true)
}

/// A right search in any style: every pour's result is listed, and some are taken from the back.
fn any_search(rules: &Rules, seed: u64, is_queue: bool) -> Vec<Amounts> {
    let mut random = fastrand::Rng::with_seed(seed);
    let mut waiting = VecDeque::from([rules.start.clone()]);
    let mut visited = BTreeSet::new();
    let mut listed = vec![rules.start.clone()];
    while let Some(state) =
        if is_queue || random.bool() { waiting.pop_front() } else { waiting.pop_back() }
    {
        if visited.insert(state.clone()) {
            let mut results = rules.results(&state);
            random.shuffle(&mut results);
            listed.extend(results.clone());
            waiting.extend(results);
        }
    }
    listed
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn any_right_search_is_sound_and_its_order_is_told(
        capacities in prop::array::uniform3(1..=25u64), seed: u64, is_queue: bool,
    ) {
        let rules = Rules::three_jugs(capacities);
        let listed = any_search(&rules, seed, is_queue);
        let distances = rules.distances();
        let review = reviewed(capacities, &listed[usize::from(seed % 2 == 0)..]);
        prop_assert_eq!((review.fault, review.different), (None, distances.len()));

        let distance = |state: [i64; 3]| distances[&state.map(i64::cast_unsigned).to_vec()];
        let is_nearest_first = review.steps.iter().map(|step| distance(step.state)).is_sorted();
        prop_assert_eq!(review.detour.is_none(), is_nearest_first);
        if let Some((early, pour)) = review.detour {
            let late = distances[&pour.state.to_vec()];
            prop_assert!(distance(early) > late);
            prop_assert_eq!(distances[&pour.before().to_vec()] + 1, late);
        }
    }

    #[test]
    fn the_first_state_that_no_pour_gives_is_the_fault(
        capacities in prop::array::uniform3(1..=25u64), seed: u64,
        stray in prop::collection::vec(0..=26u64, 3), place: prop::sample::Index,
    ) {
        let rules = Rules::three_jugs(capacities);
        let mut listed = any_search(&rules, seed, false);
        let place = 1 + place.index(listed.len());
        prop_assume!(!listed[..place].iter().any(|state| rules.results(state).contains(&stray)));
        listed.insert(place, stray.clone());
        let review = reviewed(capacities, &listed);
        let Some(Fault::Impossible { state, from: None, pour: None, .. }) = review.fault else { panic!("{review:?}") };
        prop_assert_eq!((state, review.steps.last().unwrap().place), (signed(&stray), Some(place)));
    }

    #[test]
    fn a_search_that_stops_short_is_shown_a_pour_that_it_skipped(
        capacities in prop::array::uniform3(1..=25u64), end: prop::sample::Index,
    ) {
        let rules = Rules::three_jugs(capacities);
        let all = rules.reached();
        let listed = &all[..=end.index(all.len() - 1)];
        let Some(Fault::Missing { pour }) = reviewed(capacities, listed).fault else { panic!() };
        prop_assert_eq!(&pour.state.to_vec(), &all[listed.len()]);
        prop_assert!(listed.contains(&pour.before().to_vec()));
    }
}

fn check(output: &str, states: impl AsRef<[u8]>) -> Ran {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, states).unwrap();
    let mut command = Command::new(JUGS);
    run(command.args(["check", "8", "9", "10", "--states"]).arg(file.path()), output.as_bytes())
}

#[test]
fn each_fault_is_put_in_words() {
    for (states, fault) in [
        (
            "0 0\n8 0 < 0 0\n0 7 < 0 0\n0 8 < 8 0\n",
            "no pour gives (0,7,3) from (0,0,10). C→B should give (0,9,1). The pour stopped early",
        ),
        ("0 0 10\n8 0 0\n", "no pour gives (8,0,0) from any earlier state. Water is lost: 2"),
        ("0 0 10\n8 0 10\n", "Water is made: 8"),
        ("(0, 0, 10)\r\n[10, 0, 0]\r\n", "A is overfull: it holds only 8."),
        ("8 0\n8 9\n", "(8,9,-7) from any earlier state. C is below 0."),
        ("0 1000000000000000 -1000000000000000", "(0,1000000000000000,-1000000000000000)"),
        ("0 0 10\n8 0 2\n", "(0,9,1) is never reached. Pouring C→B from (0,0,10) gives it."),
        (&"0 0 10\n8 0 2\n".repeat(200_000), "not being marked"),
    ] {
        let ran = check("10", states);
        let line = ran.out.lines().find(|line| line.starts_with("First fault:")).unwrap();
        assert!(ran.status == 1 && line.contains(fault), "{line}");
    }
}

#[test]
fn a_wrong_result_is_shown_beside_the_six_right_ones() {
    let report = check("10", "8 0 2 < 0 0 10\n0 7 3 < 0 0 10\n").out;
    let expected = "First fault: no pour gives (0,7,3) from (0,0,10).\n\
        From (0,0,10), the six pours give:\n  A→B (0,0,10)\n  A→C (0,0,10)\n  B→A (0,0,10)\n  \
        B→C (0,0,10)\n  C→A (8,0,2)\n  C→B (0,9,1)\n\
        Your program lists from it: (8,0,2) (0,7,3)\n\
        The task pours tests each pour alone: jugs test --task pours\n";
    assert!(report.ends_with(expected), "{report}");
}

#[cfg(unix)]
#[test]
fn a_link_has_the_lines_that_its_report_rests_on() {
    let lines = r"1 0 0 < 0 0 1\n0 2 -1 < 0 0 1\n0 1 0 < 1 0 0\n0 3 -2 < 0 2 -1\n";
    let script = format!("printf '{lines}' >&2; echo 1");
    let ran = run(Command::new(JUGS).args(["test", "--", "sh", "-c", &script]), b"");
    assert!(ran.out.contains("C→B should give (0,1,0)"), "{}", ran.out);
    let value = "&states=1,0,0from0,0,1_0,2,-1from0,0,1_0,1,0from1,0,0_end\n";
    assert!(ran.out.contains(value), "{}", ran.out);
}

#[test]
fn what_a_console_shows_round_the_states_is_left_out() {
    let without = |text: &str| without_console_text(question([8, 9, 10]), text);
    let states = "8 0 2 < 0 0 10\n0 9 1 < 0 0 10";
    for (above, below) in [
        ("$ ./a.out\n8 9 10", "1 2 8 9 10\n$ "),
        ("me@pc2:~$ g++ 2251.cpp\nme@pc2:~$ echo 8 9 10 | ./a.out", "me@pc2:~$"),
        ("PS C:\\> .\\a.exe\nCapacities: 8 9 10", "1 2\nPS C:\\>"),
    ] {
        assert_eq!(without(&format!("{above}\n{states}\n{below}")), states);
    }
    let unreadable = "new: 8 0 2\n0 8 2\n8 2 0";
    assert_eq!(without(unreadable), unreadable);
}

#[test]
fn the_verdict_follows_the_output_alone() {
    let lines = Rules::three_jugs([8, 9, 10]).reached().into_iter();
    let all =
        lines.map(|state| format!("{} {}", state[0], state[1])).collect::<Vec<_>>().join("\n");
    assert_eq!(
        check("1 2 8 9 10", &all).result(),
        "Right.\nThe search is sound: it reaches all 12 states, and no other.\nIts order is breadth-first.\n"
    );
    assert!(check("1 2 8 9 10", "0 8").result().contains("First fault: no pour"));
    let repeating = check("1 2 8 9 10 10", &all);
    assert!(repeating.out.contains("taken twice") && !repeating.out.contains("First fault"));
    // As PowerShell saves it.
    let utf_16: Vec<u8> =
        format!("\u{feff}{all}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let ran = check("1 2", utf_16);
    assert!(ran.status == 1 && ran.out.contains("First fault: in recording or printing"));
}

#[test]
fn a_file_that_holds_no_states_is_refused() {
    check("10", "0 0 10\n\nqueue: 8\n").is_refusal("line 3: \"queue: 8\": a state is needed");
    check("10", "1 2 8 9 10\n").is_refusal("line 1");
    check("10", "").is_refusal("a state is needed");
    run(Command::new(JUGS).args(["check", "1,1,1", "--states", "nowhere"]), b"")
        .is_refusal("nowhere");
}

#[test]
fn a_number_past_any_capacity_is_quoted_and_never_replaced_by_another() {
    for number in ["1000000000000001", "18446744073709551608", "-9223372036854775808"] {
        check("10", format!("0 0 10\n{number} 0 0"))
            .is_refusal(&format!("\"{number}\": too large"));
    }
}

#[cfg(unix)]
#[test]
fn a_search_is_followed_only_up_to_a_state_that_has_overflowed() {
    let script = "printf '0 0 1\\n18446744073709551615 0 2\\n' >&2; echo 1";
    let ran = run(Command::new(JUGS).args(["test", "--", "sh", "-c", script]), b"");
    assert!(ran.out.contains("Stderr:   18446744073709551615 0 2"), "{}", ran.out);
    assert!(ran.out.contains("as far as it was followed (1 state)"), "{}", ran.out);
}
