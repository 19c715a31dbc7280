use proptest::prelude::*;
use three_jugs::internals::{Search, search_answer};

use crate::harness::{question, seeded};
use crate::reference::{Rules, any_rules};

fn check_trace(rules: &Rules, slice: usize) {
    let mut search = Search::new(&rules.puzzle());
    while !search.is_finished() {
        search.advance(slice).unwrap();
    }
    let (trace, distances) = (search.trace(), rules.distances());
    let states: Vec<_> = (0..trace.state_count()).map(|index| trace.state(index)).collect();
    assert_eq!(states.iter().map(|state| state.to_vec()).collect::<Vec<_>>(), rules.reached());
    assert_eq!(trace.level_count(), distances.values().max().unwrap() + 1);
    for (index, state) in states.iter().enumerate() {
        assert!(trace.level(distances[&state.to_vec()]).contains(&index));
        assert_eq!(trace.index_of(state), Some(index));
        if !rules.tap && !rules.drain {
            assert_eq!(state.total(), rules.start.iter().sum::<u64>());
        }
        if let Some(parent) = trace.parent(index) {
            assert_eq!(trace.level_of(parent) + 1, trace.level_of(index));
            let from_parent = Rules { start: states[parent].to_vec(), ..rules.clone() };
            assert_eq!(from_parent.replay(trace.pour_to(index).into_iter()), state.to_vec());
        }
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn three_jug_traces_match_pathfinding(capacities in [1..=200u64, 1..=200, 1..=200], slice in 1..500usize) {
        check_trace(&Rules::three_jugs(capacities), slice);
    }

    #[test]
    fn family_traces_match_pathfinding(rules in any_rules(), slice in 1..500usize) {
        check_trace(&rules, slice);
    }

    #[test]
    fn jugs_too_large_for_a_bit_set_are_searched_alike(small in [1..=30u64, 1..=30, 1..=30]) {
        let capacities = small.map(|capacity| capacity * 33_000_000_000_001);
        check_trace(&Rules::three_jugs(capacities), 7);
        prop_assert_eq!(search_answer(question(capacities), |_| ()).unwrap(), Rules::three_jugs(capacities).answer());
    }
}
