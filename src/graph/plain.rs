//! All that a search needs to know: vertices, ordered edges with costs, a start, goals and estimates.

/// The most that can be drawn as vertices and arrows. A maze has its own limit.
pub const MOST_VERTICES: usize = 60;
pub const MOST_EDGES: usize = 400;

/// Vertices are numbered from 0.
pub type Vertex = usize;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Edge {
    pub from: Vertex,
    pub to: Vertex,
    pub cost: u64,
    /// Its place among the edges as they were given. The two ways of one line share it.
    pub number: usize,
}

#[derive(Debug, Clone)]
pub struct Graph {
    /// Sorted by `from`, and otherwise in their given order.
    edges: Vec<Edge>,
    /// Where each vertex's edges begin, and where the last one's end.
    firsts: Vec<usize>,
    pub start: Vertex,
    pub goals: Vec<Vertex>,
    /// For each vertex, a guess at the cost from there to a goal.
    pub estimates: Vec<u64>,
    /// What a cost of 1 is stored as. Costs are whole numbers, so that their sums are exact.
    pub unit: u64,
}

impl Graph {
    /// The edges are in the order of their `from`. It starts at vertex 0, and has no goal or estimate.
    pub fn new(vertex_count: usize, edges: Vec<Edge>) -> Self {
        let mut firsts = Vec::with_capacity(vertex_count + 1);
        for (place, edge) in edges.iter().enumerate() {
            firsts.resize(edge.from + 1, place);
        }
        firsts.resize(vertex_count + 1, edges.len());
        let estimates = vec![0; vertex_count];
        Self { edges, firsts, start: 0, goals: Vec::new(), estimates, unit: 1 }
    }

    pub fn vertex_count(&self) -> usize {
        self.estimates.len()
    }

    /// An edge that goes both ways is here twice.
    pub fn edges(&self) -> &[Edge] {
        &self.edges
    }

    pub fn edges_from(&self, vertex: Vertex) -> &[Edge] {
        &self.edges[self.firsts[vertex]..self.firsts[vertex + 1]]
    }
}

/// A cost as a person writes it, with no zeros after its last decimal.
pub fn written(cost: u64, unit: u64) -> String {
    let whole = cost / unit;
    if cost.is_multiple_of(unit) {
        return whole.to_string();
    }
    // The unit's leading 1 keeps the zeros that follow the point.
    let decimals = (unit + cost % unit).to_string();
    format!("{whole}.{}", decimals[1..].trim_end_matches('0'))
}
