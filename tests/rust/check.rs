use three_jugs::internals::check::{Fault, Mistake, distinguishing_input, inputs_by_hand};

use crate::harness::{cube, jugs_with_input, question};
use crate::reference::Rules;

#[test]
fn each_mistake_is_wrong_as_often_as_is_known() {
    let known: [(usize, &[u64]); 7] = [
        (4200, &[1, 2, 8, 9, 10]),
        (3224, &[1, 2, 8, 9, 10]),
        (8000, &[1, 2, 8, 9]),
        (7249, &[1, 8, 10]),
        (5130, &[10]),
        (3800, &[0, 1, 2, 8, 9, 10]),
        (5030, &[0, 8, 9, 10]),
    ];
    let answers: Vec<_> =
        cube(20).map(|input| (question(input), Rules::three_jugs(input).answer())).collect();
    for (mistake, (wrong_on, on_sample)) in Mistake::ALL.into_iter().zip(known) {
        let wrong: Vec<_> =
            answers.iter().filter(|(jugs, answer)| mistake.output(*jugs) != *answer).collect();
        assert_eq!(wrong.len(), wrong_on, "{mistake}");
        assert_eq!(mistake.output(question([8, 9, 10])), on_sample, "{mistake}");
        // A mistake that changes only what is recorded leaves the search sound. Any other does not.
        let only_records = matches!(
            mistake,
            Mistake::LeavesOutZero | Mistake::SkipsStart | Mistake::IgnoresEmptyA
        );
        for (jugs, _) in wrong {
            let run = mistake.run(*jugs);
            assert_eq!((run.review.fault.is_none(), run.exposed_by), (only_records, None));
        }
    }
}

#[test]
fn the_inputs_by_hand_expose_every_mistake() {
    for mistake in Mistake::ALL {
        let exposes = |&jugs: &three_jugs::ThreeJugs| {
            mistake.output(jugs) != Rules::three_jugs(jugs.capacities()).answer()
        };
        assert!(inputs_by_hand().iter().any(exposes), "{mistake}");
    }
}

#[test]
fn any_set_of_mistakes_that_agree_can_be_told_apart() {
    for jugs in cube(8).map(question) {
        for one in Mistake::ALL.into_iter().filter(|one| !jugs.answer().iter().eq(one.output(jugs)))
        {
            let alike: Vec<_> = Mistake::ALL
                .into_iter()
                .filter(|other| other.output(jugs) == one.output(jugs))
                .collect();
            let input = distinguishing_input(&alike).unwrap();
            assert_eq!(
                alike.iter().filter(|other| other.output(input) == one.output(input)).count(),
                1
            );
        }
    }
}

#[test]
fn a_mistake_is_reviewed_as_a_search_and_exposed_where_its_output_is_right() {
    let faults = Mistake::ALL.map(|mistake| {
        let run = mistake.run(question([8, 9, 10]));
        let kind = run.review.fault.map(|fault| match fault {
            Fault::Impossible { .. } => "impossible",
            Fault::Missing { .. } => "missing",
            Fault::Endless { .. } => "endless",
        });
        (kind, run.exposed_by.is_some())
    });
    let recording = (None, false);
    let missing = (Some("missing"), false);
    let expected = [
        (None, true),
        (Some("missing"), true),
        recording,
        missing,
        missing,
        recording,
        (Some("impossible"), false),
    ];
    assert_eq!(faults, expected);
}

#[test]
fn loose_spacing_is_right_and_gets_a_note() {
    for output in ["1 2 8 9 10", "1 2 8 9 10\n", "\u{feff}1 2 8 9 10\r\n"] {
        assert_eq!(jugs_with_input("check 8 9 10", output).result(), "Right.\n");
    }
    for output in ["1 2 8 9 10 \n", "\n1 2 8 9 10\n", "1  2 8 9 10", "1 2 8 9 10\r\n\r\n"] {
        let ran = jugs_with_input("check 8 9 10", output);
        assert_eq!((ran.status, ran.out.as_str()), (0, "Right.\n"));
        assert!(ran.err.contains("strict judge"), "{output:?}");
    }
}

#[test]
fn only_what_is_known_is_said() {
    for (output, said, unsaid) in [
        ("10 1 2 8 9", "Wrong order", "typical"),
        ("1\n2\n8\n9\n10", "Wrong layout", "typical"),
        ("10", "no proof", "Likely mistake"),
        ("a, b, c = map(int, input().split())\nprint(1)", "looks like a program", "Missing"),
        ("Traceback (most recent call last):\n  line 7, in <module>", "a crash", "Extra"),
        ("1 2 8 9 10\n\nProcess finished with exit code 0", "console", "Extra"),
    ] {
        let ran = jugs_with_input("check 8 9 10", output);
        assert_eq!(ran.status, 1);
        assert!(ran.out.contains(said) && !ran.out.contains(unsaid), "{}", ran.out);
    }
}

#[test]
fn wrong_outputs_are_diagnosed() {
    for (input, output, findings) in [
        (
            "8 9 10",
            "1 8 10",
            &["Missing 2: pour C→A (8,0,2), A→B (0,8,2).", "Marks visited by C alone"][..],
        ),
        ("8 9 10", "1 2 3 8 9 10", &["Extra 3", "island", "None of the typical"]),
        ("8 9 10", "10 1 2 8 9", &["Wrong order: 10 comes before 1"]),
        ("8 9 10", "10 8 1", &["Wrong order", "Marks visited by C alone"]),
        ("8 9 10", "1 2 2 8 9 10", &["Repeated 2"]),
        ("8 9 10", "[1, 2, 8, 9, 10]", &["Stray text: \"[1,\""]),
        ("8 9 10", "1\n2\n8\n9\n10\n", &["one line"]),
        ("8 9 10", "1 2 8 9 10 18446744073709551615", &["18446744073709551615: C cannot hold"]),
        ("1 1 1", "-1 1", &["Missing 0", "Extra -1: C cannot hold that amount."]),
        ("8 9 10", "", &["Missing 1", "Missing 10: it is the start."]),
        ("1 1 1", "1", &["Leaves out 0", "Marks visited by C alone", "tells them apart"]),
        (
            "1 1000000000000000 1000000000000000",
            "5",
            &["Missing: 999999999999988 more", "too large"],
        ),
    ] {
        let ran = jugs_with_input(&format!("check {input}"), output);
        assert_eq!(ran.status, 1, "{output}");
        for finding in findings {
            assert!(ran.out.contains(finding), "{finding:?} is not in {}", ran.out);
        }
    }
}
