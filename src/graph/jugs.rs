//! A jug puzzle as a graph, in which a pour costs the water that it moves.

use super::plain::{Edge, Graph};
use crate::question::Question;
use crate::search::SEARCHES;
use crate::state::State;

/// Only this many states get their edges. A search that meets more is not set as an exercise.
pub const MOST_STATES_BY_HAND: usize = 500;

#[derive(Debug, Clone)]
pub struct JugGraph {
    pub graph: Graph,
    /// The state of each vertex, in breadth-first order.
    pub states: Vec<State>,
}

impl JugGraph {
    /// It is the whole graph if it has no more than [`MOST_STATES_BY_HAND`] vertices.
    pub fn new(question: &Question) -> Self {
        let mut search = (SEARCHES[0].begin)(&question.puzzle());
        // A search that is refused memory keeps the states that it has, and so does this graph.
        search.advance(MOST_STATES_BY_HAND).ok();
        let tree = search.tree();
        let states: Vec<State> = (0..tree.size()).map(|index| tree.state(index)).collect();
        let mut edges = Vec::new();
        for from in 0..tree.size().min(MOST_STATES_BY_HAND) {
            for pour in tree.pours_from(from).filter(|pour| pour.amount > 0) {
                if let Some(to) = search.find(&pour.state, from) {
                    edges.push(Edge { from, to, cost: pour.amount, number: edges.len() });
                }
            }
        }
        let mut graph = Graph::new(states.len(), edges);
        graph.goals =
            (0..states.len()).filter(|&vertex| question.is_goal(&states[vertex])).collect();
        Self { graph, states }
    }
}
