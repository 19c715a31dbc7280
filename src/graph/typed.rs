//! A graph as a person types it: a line for each edge, and for its start, goals and estimates.

use std::fmt;

use super::FENCE;
use super::plain::{Edge, Graph, MOST_EDGES, MOST_VERTICES, Vertex, written};
use super::search::{GraphSearch, Strategy};
use super::typed_line::{Fault, GraphCause, GraphError, Line, UNIT, read_line, words};

/// For each column, the headings that it may have.
const HEADINGS: [[&str; 2]; 3] = [["from", "source"], ["to", "target"], ["cost", "weight"]];

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct TypedEdge {
    pub from: Vertex,
    pub to: Vertex,
    pub is_one_way: bool,
    /// With none it costs 1.
    pub cost: Option<u64>,
}

/// Its text is its plain form, with `;` between the lines.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct TypedGraph {
    /// In the order that the edges first name them.
    pub names: Vec<String>,
    pub edges: Vec<TypedEdge>,
    start: Option<Vertex>,
    goals: Vec<Vertex>,
    estimates: Vec<Option<u64>>,
    /// Where each vertex is drawn, in hundredths across and down, if that has been said.
    pub places: Vec<Option<[u64; 2]>>,
}

/// A line with no comment, and none of the quotes and empty cells that a spreadsheet adds.
fn bare(line: &str) -> String {
    let line = line.replace(['"', '\u{feff}'], "");
    // After a comma, `#` begins a spreadsheet's error, such as `#N/A`.
    let is_comment = |at: &usize| !line[..*at].ends_with([',', ';']);
    let end = line.match_indices('#').map(|(at, _)| at).find(is_comment);
    let line = &line[..end.unwrap_or(line.len())];
    line.trim_end_matches(|end: char| end.is_whitespace() || matches!(end, ',' | ';'))
        .trim()
        .to_owned()
}

/// How many columns a line of headings has. Any other line has none.
fn heading_count(line: &str) -> Result<usize, Fault<'_>> {
    let column_of = |word: &&str| {
        HEADINGS.iter().position(|names| names.iter().any(|name| word.eq_ignore_ascii_case(name)))
    };
    match words(line).iter().map(column_of).collect::<Option<Vec<usize>>>().as_deref() {
        Some(columns @ ([0, 1] | [0, 1, 2])) => Ok(columns.len()),
        Some([_, _, ..]) => Err((GraphCause::HeadingOrder, line)),
        _ => Ok(0),
    }
}

/// Whether a line could be a judge's counts: as many edges follow as its second number says,
/// among no more vertices than its first.
fn could_be_counts(first: &str, rest: &[(usize, String)]) -> bool {
    let numbers: Option<Vec<usize>> = words(first).iter().map(|word| word.parse().ok()).collect();
    let Some(&[vertices, edges, ..]) = numbers.as_deref() else { return false };
    let mut graph = TypedGraph::default();
    let lines = rest.iter().filter_map(|(_, line)| read_line(line).ok());
    // Past a limit, the text is refused whichever way it is read.
    let fits = lines.map(|line| graph.add_edge(&line)).all(|added| added.is_ok());
    fits && edges > 0 && graph.edges.len() == edges && graph.names.len() <= vertices
}

impl TypedGraph {
    pub fn read(text: &str) -> Result<Self, GraphError> {
        let text = text.replace("\r\n", "\n");
        let numbered = (1..).zip(text.split(['\n', '\r']).map(bare));
        let is_content = |line: &str| !line.is_empty() && !line.starts_with(FENCE);
        let lines: Vec<(usize, String)> = numbered.filter(|(_, line)| is_content(line)).collect();
        let mut lines = lines.as_slice();
        if let [(number, first), rest @ ..] = lines {
            if could_be_counts(first, rest) {
                return Err(GraphError::new(*number, (GraphCause::MaybeCounts, first)));
            }
            let columns = heading_count(first).map_err(|fault| GraphError::new(*number, fault))?;
            if columns > 0 {
                lines = rest;
            }
            let has_no_cost = |line| matches!(read_line(line), Ok(Line::Edge { cost: None, .. }));
            let gap = rest.iter().find(|(_, line)| columns == HEADINGS.len() && has_no_cost(line));
            if let Some((number, line)) = gap {
                return Err(GraphError::new(*number, (GraphCause::NoCost, line)));
            }
        }

        // A start or a goal may be named above its edges, so those are read first.
        let mut graph = Self::default();
        for add in [Self::add_edge, Self::add_setting] {
            for (number, line) in lines {
                let added = read_line(line).and_then(|line| add(&mut graph, &line));
                added.map_err(|fault| GraphError::new(*number, fault))?;
            }
            if graph.edges.is_empty() {
                return Err(GraphError::new(1, (GraphCause::NoEdges, "")));
            }
        }
        if GraphSearch::new(&graph.graph(), Strategy::Astar).is_given_up() {
            return Err(GraphError::new(1, (GraphCause::WildEstimates, "")));
        }
        Ok(graph)
    }

    /// Reads the plain form.
    pub fn of_link(text: &str) -> Result<Self, GraphError> {
        Self::read(&text.replace(';', "\n"))
    }

    fn vertex<'a>(&self, name: &'a str) -> Result<Vertex, Fault<'a>> {
        self.names.iter().position(|known| known == name).ok_or((GraphCause::UnknownVertex, name))
    }

    fn add_vertex<'a>(&mut self, name: &'a str) -> Result<Vertex, Fault<'a>> {
        if self.vertex(name).is_err() {
            if self.names.len() == MOST_VERTICES {
                return Err((GraphCause::TooManyVertices, name));
            }
            self.names.push(name.to_owned());
            self.estimates.push(None);
            self.places.push(None);
        }
        self.vertex(name)
    }

    fn add_edge<'a>(&mut self, line: &Line<'a>) -> Result<(), Fault<'a>> {
        let Line::Edge { from, to, is_one_way, cost } = *line else { return Ok(()) };
        if self.edges.len() == MOST_EDGES {
            return Err((GraphCause::TooManyEdges, from));
        }
        let (from, to) = (self.add_vertex(from)?, self.add_vertex(to)?);
        self.edges.push(TypedEdge { from, to, is_one_way, cost });
        Ok(())
    }

    fn add_setting<'a>(&mut self, line: &Line<'a>) -> Result<(), Fault<'a>> {
        match *line {
            Line::Edge { .. } => {}
            Line::Start(name) => {
                let start = self.vertex(name)?;
                if self.start.replace(start).is_some_and(|earlier| earlier != start) {
                    return Err((GraphCause::GivenTwice, name));
                }
            }
            Line::Goals(ref names) => {
                for name in names {
                    self.goals.push(self.vertex(name)?);
                }
            }
            Line::Estimate(name, estimate) => {
                let vertex = self.vertex(name)?;
                if self.estimates[vertex]
                    .replace(estimate)
                    .is_some_and(|earlier| earlier != estimate)
                {
                    return Err((GraphCause::GivenTwice, name));
                }
            }
            // A vertex whose edges have been deleted leaves its place behind, which does no harm.
            Line::Place(name, place) => {
                if let Ok(vertex) = self.vertex(name) {
                    self.places[vertex] = Some(place);
                }
            }
        }
        Ok(())
    }

    pub fn graph(&self) -> Graph {
        let mut edges = Vec::new();
        for (number, &TypedEdge { from, to, is_one_way, cost }) in self.edges.iter().enumerate() {
            let cost = cost.unwrap_or(UNIT);
            edges.push(Edge { from, to, cost, number });
            if !is_one_way && from != to {
                edges.push(Edge { from: to, to: from, cost, number });
            }
        }
        let leaving = |vertex| edges.iter().copied().filter(move |edge| edge.from == vertex);
        let mut graph =
            Graph::new(self.names.len(), (0..self.names.len()).flat_map(leaving).collect());
        graph.start = self.start.unwrap_or(0);
        graph.goals.clone_from(&self.goals);
        graph.estimates = self.estimates.iter().map(|estimate| estimate.unwrap_or(0)).collect();
        graph.unit = UNIT;
        graph
    }
}

impl fmt::Display for TypedGraph {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let names = &self.names;
        for (number, edge) in self.edges.iter().enumerate() {
            let before = if number == 0 { "" } else { ";" };
            let sign = if edge.is_one_way { "->" } else { "-" };
            write!(out, "{before}{}{sign}{}", names[edge.from], names[edge.to])?;
            if let Some(cost) = edge.cost {
                write!(out, " {}", written(cost, UNIT))?;
            }
        }
        if let Some(start) = self.start {
            write!(out, ";start:{}", names[start])?;
        }
        for &goal in &self.goals {
            write!(out, ";goal:{}", names[goal])?;
        }
        for (name, estimate) in names.iter().zip(&self.estimates) {
            if let Some(estimate) = estimate {
                write!(out, ";estimate:{name} {}", written(*estimate, UNIT))?;
            }
        }
        for (name, place) in names.iter().zip(&self.places) {
            if let Some([x, y]) = place {
                write!(out, ";place:{name} {x} {y}")?;
            }
        }
        Ok(())
    }
}
