//! One loop for five searches. It logs each vertex that it takes, and each edge that it tries.

use std::collections::{BinaryHeap, VecDeque};

use super::frontier::{Frontier, Priority};
use super::plain::{Edge, Graph, Vertex};

/// Some estimates make A* take vertices again a number of times that doubles with each vertex.
const MOST_RETAKEN: usize = 1000;

/// Which entry of the frontier to take next.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[cfg_attr(feature = "wasm", derive(serde::Deserialize, tsify::Tsify))]
#[cfg_attr(feature = "wasm", serde(rename_all = "camelCase"))]
pub enum Strategy {
    /// The oldest: breadth-first search.
    Bfs,
    /// The newest: depth-first search.
    Dfs,
    /// The cheapest: Dijkstra's algorithm.
    Cheapest,
    /// The cheapest with an estimate of the rest: A*.
    Astar,
    /// The lowest estimate: greedy best-first search.
    Greedy,
}

impl Strategy {
    pub const ALL: [Self; 5] = [Self::Bfs, Self::Dfs, Self::Cheapest, Self::Astar, Self::Greedy];

    pub(super) fn frontier(self) -> Frontier {
        match self {
            Self::Bfs => Frontier::Queue(VecDeque::new()),
            Self::Dfs => Frontier::Stack(Vec::new()),
            _ => Frontier::PriorityQueue(BinaryHeap::new()),
        }
    }

    /// If not, a distance is a number of steps.
    pub fn counts_cost(self) -> bool {
        !matches!(self, Self::Bfs | Self::Dfs)
    }
}

/// One way of reaching a vertex. Time is counted in ticks: tick `n` is just after the `n`th event.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Entry {
    pub vertex: Vertex,
    /// The entry that it was reached from, and the edge. The start has neither.
    pub via: Option<(usize, Edge)>,
    /// From the start, in steps or in cost.
    pub dist: u64,
    /// The tick at which it joined the frontier, and that at which it was taken or replaced.
    pub added: usize,
    pub left: Option<usize>,
}

/// What came of trying an edge.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[cfg_attr(feature = "wasm", derive(serde::Serialize, tsify::Tsify))]
#[cfg_attr(feature = "wasm", serde(rename_all = "camelCase"))]
pub enum TryOutcome {
    /// It is the first way to its end.
    New,
    /// It takes the place of a way that costs more.
    Cheaper,
    /// Its end waits on the stack, and goes on top again.
    Newer,
    ThrownAway,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Try {
    pub edge: Edge,
    /// The distance of its end by this way, and by the best that was known before.
    pub dist: u64,
    pub known: Option<u64>,
    pub outcome: TryOutcome,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Event {
    /// The entry with this number leaves the frontier.
    Take(usize),
    Try(Try),
}

/// A search that has run until it took a goal, or until its frontier was empty.
#[derive(Debug)]
pub struct GraphSearch<'a> {
    pub graph: &'a Graph,
    pub strategy: Strategy,
    pub log: Vec<Event>,
    /// Every entry, in the order added.
    pub entries: Vec<Entry>,
    /// The tick at which each turn ends. A turn takes a vertex and tries its edges, and turn 0 is the start.
    pub turn_ends: Vec<usize>,
    /// The entry of the goal that was taken.
    pub goal: Option<usize>,
    /// Each vertex's latest entry: the `dist` and `parent` tables of the textbooks.
    latest: Vec<Option<usize>>,
}

impl<'a> GraphSearch<'a> {
    pub fn new(graph: &'a Graph, strategy: Strategy) -> Self {
        let mut search = Self {
            graph,
            strategy,
            log: Vec::new(),
            entries: Vec::new(),
            turn_ends: vec![0],
            goal: None,
            latest: vec![None; graph.vertex_count()],
        };
        search.run();
        search
    }

    fn run(&mut self) {
        let mut frontier = self.strategy.frontier();
        self.add(&mut frontier, self.graph.start, None, 0);
        while !self.is_given_up()
            && let Some(taken) = self.take(&mut frontier)
        {
            let vertex = self.entries[taken].vertex;
            if self.graph.goals.contains(&vertex) {
                self.goal = Some(taken);
                self.turn_ends.push(self.log.len());
                return;
            }
            let edges = self.graph.edges_from(vertex);
            for place in 0..edges.len() {
                // A stack gives the last edge back first, so they go on it in reverse, and the
                // order is that of recursion.
                let place =
                    if self.strategy == Strategy::Dfs { edges.len() - 1 - place } else { place };
                self.try_edge(&mut frontier, taken, edges[place]);
            }
            self.turn_ends.push(self.log.len());
        }
    }

    /// Whether it has taken vertices again `MOST_RETAKEN` times at least. No graph that is read does so.
    pub(super) fn is_given_up(&self) -> bool {
        self.turn_ends.len() > self.graph.vertex_count() + MOST_RETAKEN
    }

    /// Takes the next entry that has not been replaced.
    fn take(&mut self, frontier: &mut Frontier) -> Option<usize> {
        let number = std::iter::from_fn(|| frontier.take_next())
            .find(|&number| self.entries[number].left.is_none())?;
        self.log.push(Event::Take(number));
        self.entries[number].left = Some(self.log.len());
        Some(number)
    }

    fn try_edge(&mut self, frontier: &mut Frontier, from: usize, edge: Edge) {
        let length = if self.strategy.counts_cost() { edge.cost } else { 1 };
        let dist = self.entries[from].dist + length;
        let known = self.latest[edge.to].map(|number| self.entries[number]);
        let outcome = match (known, self.strategy) {
            (None, _) => TryOutcome::New,
            (Some(known), Strategy::Dfs) if known.left.is_none() => TryOutcome::Newer,
            (Some(known), Strategy::Cheapest | Strategy::Astar) if dist < known.dist => {
                TryOutcome::Cheaper
            }
            _ => TryOutcome::ThrownAway,
        };
        self.log.push(Event::Try(Try {
            edge,
            dist,
            known: known.map(|known| known.dist),
            outcome,
        }));
        if outcome != TryOutcome::ThrownAway {
            self.add(frontier, edge.to, Some((from, edge)), dist);
        }
    }

    fn add(
        &mut self,
        frontier: &mut Frontier,
        vertex: Vertex,
        via: Option<(usize, Edge)>,
        dist: u64,
    ) {
        let tick = self.log.len();
        let number = self.entries.len();
        // With too high an estimate, A* may already have taken the old entry. That stays as it happened.
        if let Some(old) = self.latest[vertex].replace(number) {
            self.entries[old].left.get_or_insert(tick);
        }
        let entry = Entry { vertex, via, dist, added: tick, left: None };
        frontier.add(number, self.priority(&entry));
        self.entries.push(entry);
    }

    pub(super) fn priority(&self, entry: &Entry) -> Priority {
        let estimate = self.graph.estimates[entry.vertex];
        match self.strategy {
            Strategy::Astar => (entry.dist + estimate, estimate),
            Strategy::Greedy => (estimate, 0),
            _ => (entry.dist, 0),
        }
    }

    /// The edges from the start to the goal that was taken, if one was.
    pub fn route(&self) -> Option<Vec<Edge>> {
        let last = self.entries[self.goal?].via;
        let back = std::iter::successors(last, |&(from, _)| self.entries[from].via);
        let mut route: Vec<Edge> = back.map(|(_, edge)| edge).collect();
        route.reverse();
        Some(route)
    }
}
