//! The five searches as textbooks give them. They share nothing with the product's one loop: there
//! are no entries, the depth-first search is a recursion, and the best vertex is found by a scan.

use std::collections::{HashMap, VecDeque};

use proptest::prelude::{Strategy as Generator, any, prop};
use three_jugs::internals::graph::Strategy;

/// For each vertex, its edges in order, each as an end and a cost.
#[derive(Debug, Clone)]
pub struct Lists {
    pub edges: Vec<Vec<(usize, u64)>>,
    pub start: usize,
    pub goal: Option<usize>,
    pub estimates: Vec<u64>,
}

#[derive(Debug, Default, PartialEq, Eq)]
pub struct Found {
    pub order: Vec<usize>,
    /// For each vertex that was taken, its steps or cost and its route, when it was last taken.
    pub ways: HashMap<usize, (u64, Vec<usize>)>,
}

impl Lists {
    pub fn search(&self, strategy: Strategy) -> Found {
        let mut found = Found::default();
        match strategy {
            Strategy::Bfs => self.breadth_first(&mut found),
            Strategy::Dfs => _ = self.depth_first(&[self.start], &mut found),
            _ => self.best_first(strategy, &mut found),
        }
        found
    }

    /// Notes the end of a route as taken, and says whether it is the goal.
    fn take(&self, route: &[usize], dist: u64, found: &mut Found) -> bool {
        let vertex = route[route.len() - 1];
        found.order.push(vertex);
        found.ways.insert(vertex, (dist, route.to_vec()));
        self.goal == Some(vertex)
    }

    fn breadth_first(&self, found: &mut Found) {
        let mut seen = vec![self.start];
        let mut queue = VecDeque::from([vec![self.start]]);
        while let Some(route) = queue.pop_front() {
            if self.take(&route, route.len() as u64 - 1, found) {
                return;
            }
            for &(next, _) in &self.edges[route[route.len() - 1]] {
                if !seen.contains(&next) {
                    seen.push(next);
                    queue.push_back([&route[..], &[next]].concat());
                }
            }
        }
    }

    fn depth_first(&self, route: &[usize], found: &mut Found) -> bool {
        self.take(route, route.len() as u64 - 1, found)
            || self.edges[route[route.len() - 1]].iter().any(|&(next, _)| {
                !found.ways.contains_key(&next)
                    && self.depth_first(&[route, &[next]].concat(), found)
            })
    }

    fn best_first(&self, strategy: Strategy, found: &mut Found) {
        let mut best = HashMap::from([(self.start, (0, vec![self.start]))]);
        // Oldest first, so that the scan's first minimum is the older entry.
        let mut open = vec![self.start];
        loop {
            let rank = |&vertex: &usize| match (best[&vertex].0, self.estimates[vertex]) {
                (cost, estimate) if strategy == Strategy::Astar => (cost + estimate, estimate),
                (_, estimate) if strategy == Strategy::Greedy => (estimate, 0),
                (cost, _) => (cost, 0),
            };
            let Some(vertex) = open.iter().copied().min_by_key(rank) else { return };
            open.retain(|&other| other != vertex);
            let (cost, route) = best[&vertex].clone();
            if self.take(&route, cost, found) {
                return;
            }
            for &(next, length) in &self.edges[vertex] {
                let is_better =
                    |known: &(u64, _)| strategy != Strategy::Greedy && cost + length < known.0;
                if best.get(&next).is_none_or(is_better) {
                    best.insert(next, (cost + length, [&route[..], &[next]].concat()));
                    open.retain(|&other| other != next);
                    open.push(next);
                }
            }
        }
    }
}

/// A graph as text, and as lists in thousandths. It has loops, double edges, zero costs and wild estimates.
pub fn any_graph() -> impl Generator<Value = (String, Lists)> {
    let edge = (0..12usize, 0..12usize, any::<bool>(), 0..9u64);
    let estimates = prop::collection::vec(0..12u64, 12);
    (prop::collection::vec(edge, 1..40), estimates, 0..16usize).prop_map(
        |(given, guesses, goal)| {
            let mut names: Vec<usize> = Vec::new();
            let mut lines = Vec::new();
            let mut edges = vec![Vec::new(); 12];
            for (from, to, is_one_way, halves) in given {
                let sign = if is_one_way { "->" } else { " " };
                lines.push(format!("v{from}{sign}v{to} {}.{}", halves / 2, halves % 2 * 5));
                let [from, to] = [from, to].map(|name| {
                    if !names.contains(&name) {
                        names.push(name);
                    }
                    names.iter().position(|&known| known == name).unwrap()
                });
                edges[from].push((to, halves * 500));
                if !is_one_way {
                    edges[to].push((from, halves * 500));
                }
            }
            lines.extend(names.get(goal).map(|name| format!("goal: v{name}")));
            lines.extend(
                names
                    .iter()
                    .zip(&guesses)
                    .map(|(name, guess)| format!("estimate: v{name} {guess}")),
            );
            let estimates = guesses.iter().map(|guess| guess * 1000).collect();
            let goal = Some(goal).filter(|&goal| goal < names.len());
            (lines.join("\n"), Lists { edges, start: 0, goal, estimates })
        },
    )
}

/// A maze in a link's form, and as lists over its open cells.
pub fn any_maze(side: usize) -> impl Generator<Value = (String, Lists)> {
    (1..=side, 2..=side).prop_flat_map(|(rows, columns)| {
        let count = rows * columns;
        let ground = prop::collection::vec(prop::sample::select(vec!['o', 'o', 'm', 'x']), count);
        (ground, 0..count, 1..count).prop_map(move |(mut letters, start, further)| {
            letters[start] = 's';
            letters[(start + further) % count] = 'g';
            let rows: Vec<String> = letters.chunks(columns).map(String::from_iter).collect();
            (rows.join("-"), lists_of_maze(&letters, columns))
        })
    })
}

fn lists_of_maze(letters: &[char], columns: usize) -> Lists {
    let cells = letters.iter().enumerate().filter(|&(_, &letter)| letter != 'x');
    let cells: Vec<_> =
        cells.map(|(cell, &letter)| ((cell / columns, cell % columns), letter)).collect();
    let with = |wanted| cells.iter().position(|&(_, letter)| letter == wanted).unwrap();
    let edges_of = |(row, column): (usize, usize)| {
        let beside = [
            (row.wrapping_sub(1), column),
            (row, column + 1),
            (row + 1, column),
            (row, column.wrapping_sub(1)),
        ];
        let ends =
            beside.iter().filter_map(|place| cells.binary_search_by_key(place, |cell| cell.0).ok());
        ends.map(|end| (end, if cells[end].1 == 'm' { 5 } else { 1 })).collect()
    };
    let goal = cells[with('g')].0;
    let estimate =
        |(row, column): (usize, usize)| (row.abs_diff(goal.0) + column.abs_diff(goal.1)) as u64;
    Lists {
        edges: cells.iter().map(|cell| edges_of(cell.0)).collect(),
        start: with('s'),
        goal: Some(with('g')),
        estimates: cells.iter().map(|cell| estimate(cell.0)).collect(),
    }
}
