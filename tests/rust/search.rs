use proptest::prelude::*;
use three_jugs::internals::{Bfs, Search};

use crate::harness::{question, seeded};
use crate::reference::{Rules, any_rules};

fn check_tree(rules: &Rules, slice: usize) {
    let mut search = Bfs::new(&rules.puzzle());
    while !search.is_finished() {
        search.advance(slice).unwrap();
    }
    let tree = search.tree();
    let levels = search.complete_levels();
    let distances = rules.distances();
    let states: Vec<_> = (0..tree.size()).map(|index| tree.state(index)).collect();
    assert_eq!(states.iter().map(|state| state.to_vec()).collect::<Vec<_>>(), rules.reached());
    assert_eq!(levels.count(), distances.values().max().unwrap() + 1);
    for (index, state) in states.iter().enumerate() {
        assert!(levels.indices(distances[&state.to_vec()]).contains(&index));
        assert_eq!(search.find(state, 0), Some(index));
        if !rules.tap && !rules.drain {
            assert_eq!(state.total(), rules.start.iter().sum::<u64>());
        }
        if let Some(parent) = tree.parent(index) {
            assert_eq!(levels.of(parent) + 1, levels.of(index));
            let from_parent = Rules { start: states[parent].to_vec(), ..rules.clone() };
            assert_eq!(from_parent.replay(tree.pour_to(index).into_iter()), state.to_vec());
        }
    }
}

#[test]
fn a_search_that_is_used_again_keeps_nothing_of_the_last_puzzle() {
    const HASHED: u64 = 33_000_000_000_001;
    let mut search = Bfs::new(&question([1, 1, 1]).puzzle());
    for capacities in [
        [1, 200, 200],
        [8, 9, 10],
        [1, 20_000, 20_000],
        [3, 5, 8],
        [4093, 4091, 8184],
        [8 * HASHED, 9 * HASHED, 10 * HASHED],
        [2, 5, 10],
        [200, 200, 1],
    ] {
        search.complete_anew(question(capacities), |_| ()).unwrap();
        assert_eq!(search.amounts(), Rules::three_jugs(capacities).answer(), "{capacities:?}");
        let fresh = Bfs::complete(question(capacities), |_| ()).unwrap();
        let outline = |search: &Bfs| -> Vec<_> {
            let tree = search.tree();
            let levels = search.complete_levels();
            (0..tree.size()).map(|at| (tree.state(at), tree.parent(at), levels.of(at))).collect()
        };
        assert_eq!(outline(&search), outline(&fresh), "{capacities:?}");
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn three_jug_trees_match_pathfinding(capacities in [1..=200u64, 1..=200, 1..=200], slice in 1..500usize) {
        check_tree(&Rules::three_jugs(capacities), slice);
    }

    #[test]
    fn family_trees_match_pathfinding(rules in any_rules(), slice in 1..500usize) {
        check_tree(&rules, slice);
    }

    #[test]
    fn jugs_too_large_for_a_bit_set_are_searched_alike(small in [1..=30u64, 1..=30, 1..=30]) {
        let capacities = small.map(|capacity| capacity * 33_000_000_000_001);
        check_tree(&Rules::three_jugs(capacities), 7);
        prop_assert_eq!(Bfs::complete(question(capacities), |_| ()).unwrap().amounts(), Rules::three_jugs(capacities).answer());
    }
}
