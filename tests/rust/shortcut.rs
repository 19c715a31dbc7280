use proptest::prelude::*;
use three_jugs::internals::{Bfs, MAX_CAPACITY, Walk};

use crate::harness::{cube, jugs, question, seeded};
use crate::reference::Rules;

fn check_against(capacities: [u64; 3], expected: &[u64]) {
    let answer = question(capacities).answer();
    assert_eq!(answer.iter().collect::<Vec<_>>(), expected, "{capacities:?}");
    assert_eq!(answer.count(), expected.len() as u64, "{capacities:?}");
    for amount in 0..=capacities[2] + 1 {
        assert_eq!(
            answer.contains(amount),
            expected.binary_search(&amount).is_ok(),
            "{amount} in {capacities:?}"
        );
    }
}

#[test]
fn list_count_membership_and_walk_match_pathfinding_up_to_24() {
    for capacities in cube(24) {
        let expected = Rules::three_jugs(capacities).answer();
        check_against(capacities, &expected);
        let mut walked: Vec<u64> =
            Walk::new(question(capacities).answer(), 100).marks.iter().map(|mark| mark.1).collect();
        walked.sort_unstable();
        assert_eq!(walked, expected, "{capacities:?}");
    }
}

#[test]
fn known_counts() {
    for (input, count) in [
        ("999983 1000003 1999000", "99905"),
        ("1000003 999983 1500000", "50003"),
        ("499999999999993 700000000000001 1000000000000000", "15"),
        ("618033988749895 381966011250105 1000000000000000", "76393202250022"),
        ("1 1000000000000000 1000000000000000", "1000000000000001"),
    ] {
        assert_eq!(jugs(&format!("{input} --count")).result().trim(), count);
    }
}

#[test]
fn listing_costs_by_the_amounts_and_not_by_the_run() {
    assert_eq!(
        jugs("1000000000000000 1 1000000000000000").result(),
        "999999999999999 1000000000000000\n"
    );
}

/// Long runs need C near A + B, which three independent capacities rarely give.
fn capacities(most: u64) -> impl Strategy<Value = [u64; 3]> {
    let nearly_all = (1..=most / 2, 1..=most / 2, 0..40u32, any::<u64>())
        .prop_map(|(a, b, bits, short)| [a, b, (a + b).saturating_sub(short % (1 << bits)).max(1)]);
    prop_oneof![[1..=most, 1..=most, 1..=most], nearly_all]
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn it_equals_the_search_up_to_100_000(capacities in capacities(100_000)) {
        check_against(capacities, &Bfs::complete(question(capacities), |_| ()).unwrap().amounts());
    }

    #[test]
    fn scaled_up_puzzles_have_scaled_up_answers(small in capacities(200), slack in 0..1000u64) {
        let scale = MAX_CAPACITY / small.iter().max().unwrap() - slack;
        let answer = question(small.map(|capacity| capacity * scale)).answer();
        let expected: Vec<u64> = Rules::three_jugs(small).answer().iter().map(|amount| amount * scale).collect();
        prop_assert_eq!(answer.count(), expected.len() as u64);
        for amount in (0..=small[2]).map(|amount| amount * scale) {
            prop_assert_eq!(answer.contains(amount), expected.contains(&amount));
            prop_assert!(!answer.contains(amount + 1));
        }
        prop_assert_eq!(answer.iter().collect::<Vec<_>>(), expected);
    }

    #[test]
    fn near_the_limit_list_count_and_membership_agree(capacities in capacities(MAX_CAPACITY)) {
        let answer = question(capacities).answer();
        let listed: Vec<u64> = answer.iter().take(200_000).collect();
        prop_assert_eq!(listed.len() as u64, answer.count().min(200_000));
        for pair in listed.windows(2).take(300) {
            prop_assert!(pair[0] < pair[1] && answer.contains(pair[0]));
            for between in [pair[0] + 1, pair[0].midpoint(pair[1]), pair[1] - 1] {
                prop_assert_eq!(answer.contains(between), pair.contains(&between));
            }
        }
        // Where the run is short, a search can still check it.
        if answer.count() < 500 && capacities[1] > MAX_CAPACITY / 100 {
            prop_assert_eq!(listed, Rules::three_jugs(capacities).answer());
        }
    }
}
