//! The logged search. It is so quick that each call runs it afresh.
//!
//! Costs cross as text, since their sums are exact. What is known of every vertex crosses as typed
//! arrays, which are far quicker than a large maze's 4,096 objects would be.

use js_sys::{Int32Array, Uint32Array};
use serde::Serialize;
use serde_wasm_bindgen::preserve;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::graph_text::maze_of;
use super::problem::throw;
use super::{Thrown, from_js, to_js};
use crate::exercise::{Decision, QueueAction, QueueExercise, Slip};
use crate::graph::{
    Graph, GraphProgress, GraphSearch, JugGraph, MOST_EDGES, MOST_STATES_BY_HAND, MOST_VERTICES,
    Moment, Strategy, Try, TryOutcome, TypedGraph, written,
};
use crate::parse::QuestionText;
use crate::replay::{Position, StepSize};

/// A graph that can be searched, and that can be drawn if it has an outline. Whoever makes one frees it.
#[wasm_bindgen]
pub struct SmallGraph {
    graph: Graph,
    outline: Option<Outline>,
}

/// What it takes to draw a graph as vertices and arrows.
#[derive(Serialize, Tsify)]
pub struct Outline {
    names: Vec<String>,
    /// The fewest steps to each vertex, if it can be reached.
    levels: Vec<Option<u64>>,
    places: Vec<Option<[u64; 2]>>,
    /// In their given order: from, to, the cost if one was given, and whether it goes one way.
    edges: Vec<(usize, usize, Option<String>, bool)>,
    start: usize,
    goals: Vec<usize>,
}

impl Outline {
    fn new(
        graph: &Graph,
        names: Vec<String>,
        edges: Vec<(usize, usize, Option<String>, bool)>,
    ) -> Self {
        let mut everywhere = graph.clone();
        everywhere.goals.clear();
        let search = GraphSearch::new(&everywhere, Strategy::Bfs);
        let reached = search.moment(Position::End).vertices();
        let levels = reached.iter().map(|(_, entry)| entry.map(|entry| entry.dist)).collect();
        let places = vec![None; names.len()];
        Self { names, levels, places, edges, start: graph.start, goals: graph.goals.clone() }
    }
}

#[derive(Serialize, Tsify)]
pub struct EdgeTried {
    from: usize,
    to: usize,
    /// The edge's place among those given, and its cost.
    edge: usize,
    cost: String,
    /// The distance of its end by this way, and by the best that was known before.
    dist: String,
    known: Option<String>,
    outcome: TryOutcome,
}

/// A search at one moment.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Snapshot {
    /// For each vertex: its `Status`, its parent, and the number of the edge from there, or −1.
    #[serde(with = "preserve")]
    #[tsify(type = "Int32Array")]
    vertices: Int32Array,
    /// For each vertex, with a space between. A vertex that is unseen has no distance.
    dists: String,
    estimates: String,
    /// The vertices taken, those that wait, and the numbers of the edges tried.
    #[serde(with = "preserve")]
    #[tsify(type = "Uint32Array")]
    order: Uint32Array,
    #[serde(with = "preserve")]
    #[tsify(type = "Uint32Array")]
    waiting: Uint32Array,
    #[serde(with = "preserve")]
    #[tsify(type = "Uint32Array")]
    tried: Uint32Array,
    /// The edges of the turn that is under way.
    tries: Vec<EdgeTried>,
    edge_count: usize,
}

/// What a whole search came to.
#[derive(Serialize, Tsify)]
pub struct SearchOutcome {
    taken: usize,
    /// The vertices from the start to a goal, and what that route costs. Empty if there is none.
    route: Vec<usize>,
    cost: String,
}

/// One step of a student's search.
#[derive(Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Decided {
    Take { vertex: usize },
    Try { tried: EdgeTried },
    StopAtGoal { vertex: usize },
    StopEmpty,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct QueueStanding {
    offered: Option<EdgeTried>,
    is_done: bool,
    decision: Option<Decided>,
    slip: Option<Slip>,
    answered: usize,
    score: usize,
    /// In a priority queue its `waiting` is by age, since their order is what is asked.
    snapshot: Snapshot,
}

fn numbers(list: &[usize]) -> Uint32Array {
    let list: Vec<u32> = list.iter().map(|&number| number.try_into().unwrap_or(u32::MAX)).collect();
    list.as_slice().into()
}

fn dist_text(search: &GraphSearch<'_>, dist: u64) -> String {
    written(dist, if search.strategy.counts_cost() { search.graph.unit } else { 1 })
}

fn edge_tried(search: &GraphSearch<'_>, Try { edge, dist, known, outcome }: Try) -> EdgeTried {
    EdgeTried {
        from: edge.from,
        to: edge.to,
        edge: edge.number,
        cost: written(edge.cost, search.graph.unit),
        dist: dist_text(search, dist),
        known: known.map(|known| dist_text(search, known)),
        outcome,
    }
}

fn snapshot(moment: &Moment<'_>, waiting: &[usize]) -> Snapshot {
    let Moment { search, .. } = *moment;
    let Graph { estimates, unit, .. } = search.graph;
    let index =
        |number: Option<usize>| number.and_then(|number| number.try_into().ok()).unwrap_or(-1);
    let mut vertices = Vec::new();
    let mut dists = Vec::new();
    for (status, entry) in moment.vertices() {
        let edge = entry.and_then(|entry| entry.via).map(|(_, edge)| edge);
        vertices.extend([
            status as i32,
            index(edge.map(|edge| edge.from)),
            index(edge.map(|edge| edge.number)),
        ]);
        dists.push(entry.map(|entry| dist_text(search, entry.dist)).unwrap_or_default());
    }
    let is_estimated = matches!(search.strategy, Strategy::Astar | Strategy::Greedy);
    let estimates =
        estimates.iter().filter(|_| is_estimated).map(|&estimate| written(estimate, *unit));
    Snapshot {
        vertices: vertices.as_slice().into(),
        dists: dists.join(" "),
        estimates: estimates.collect::<Vec<_>>().join(" "),
        order: numbers(&moment.order()),
        waiting: numbers(waiting),
        tried: numbers(&moment.tries().map(|tried| tried.edge.number).collect::<Vec<_>>()),
        tries: moment.tries_of_turn().into_iter().map(|tried| edge_tried(search, tried)).collect(),
        edge_count: search.graph.edges().len(),
    }
}

/// The most vertices and edges that are drawn, and the most states of the jugs that are searched by hand.
#[wasm_bindgen(js_name = graphLimits)]
pub fn graph_limits() -> Vec<usize> {
    vec![MOST_VERTICES, MOST_EDGES, MOST_STATES_BY_HAND]
}

#[wasm_bindgen]
impl SmallGraph {
    #[wasm_bindgen(js_name = ofMaze)]
    pub fn of_maze(text: &str) -> Thrown<Self> {
        Ok(Self { graph: maze_of(text)?.graph(), outline: None })
    }

    /// For a plain form that `readGraph` gave.
    #[wasm_bindgen(js_name = ofText)]
    pub fn of_text(plain: &str) -> Thrown<Self> {
        let typed = TypedGraph::of_link(plain).map_err(|_| JsError::new("that is no graph"))?;
        let graph = typed.graph();
        let edges = typed.edges.iter().map(|edge| {
            (edge.from, edge.to, edge.cost.map(|cost| written(cost, graph.unit)), edge.is_one_way)
        });
        let outline =
            Outline { places: typed.places, ..Outline::new(&graph, typed.names, edges.collect()) };
        Ok(Self { graph, outline: Some(outline) })
    }

    #[wasm_bindgen(js_name = ofJugs)]
    pub fn of_jugs(text: Ts<QuestionText>) -> Thrown<Self> {
        let question = from_js::<QuestionText>(text)?.question().map_err(throw)?;
        let JugGraph { graph, states } = JugGraph::new(&question);
        let fits = states.len() <= MOST_VERTICES && graph.edges().len() <= MOST_EDGES;
        let outline = fits.then(|| {
            let name =
                |amounts: &[u64]| amounts.iter().map(u64::to_string).collect::<Vec<_>>().join(",");
            let edges = graph
                .edges()
                .iter()
                .map(|edge| (edge.from, edge.to, Some(edge.cost.to_string()), true));
            Outline::new(&graph, states.iter().map(|state| name(state)).collect(), edges.collect())
        });
        Ok(Self { graph, outline })
    }

    #[wasm_bindgen(unchecked_return_type = "Outline | undefined")]
    pub fn outline(&self) -> Thrown<JsValue> {
        to_js(&self.outline)
    }

    /// Of each search, in the order bfs, dfs, cheapest, astar, greedy.
    #[wasm_bindgen(unchecked_return_type = "SearchOutcome[]")]
    pub fn outcomes(&self) -> Thrown<JsValue> {
        let outcome = |strategy| {
            let search = GraphSearch::new(&self.graph, strategy);
            let edges = search.route();
            let start = edges.as_ref().map(|_| self.graph.start);
            let edges = edges.unwrap_or_default();
            SearchOutcome {
                taken: search.turn_count(),
                route: start.into_iter().chain(edges.iter().map(|edge| edge.to)).collect(),
                cost: written(edges.iter().map(|edge| edge.cost).sum(), self.graph.unit),
            }
        };
        to_js(&Strategy::ALL.into_iter().map(outcome).collect::<Vec<_>>())
    }

    #[wasm_bindgen(js_name = positionOf, unchecked_return_type = "Position")]
    pub fn position_of(
        &self,
        strategy: Ts<Strategy>,
        size: Ts<StepSize>,
        stop: usize,
    ) -> Thrown<JsValue> {
        to_js(&GraphSearch::new(&self.graph, from_js(strategy)?).position_of(from_js(size)?, stop))
    }

    #[wasm_bindgen(unchecked_return_type = "[Snapshot, GraphProgress]")]
    pub fn at(
        &self,
        strategy: Ts<Strategy>,
        size: Ts<StepSize>,
        position: Ts<Position>,
    ) -> Thrown<JsValue> {
        let search = GraphSearch::new(&self.graph, from_js(strategy)?);
        let position = from_js(position)?;
        let moment = search.moment(position);
        let progress: GraphProgress = search.progress(from_js(size)?, position);
        to_js(&(snapshot(&moment, &moment.frontier()), progress))
    }

    /// Marks a student's log, by the rules for any graph or, with no strategy, by those for the jugs.
    /// Gives nothing if the search is too large to run by hand.
    #[wasm_bindgen(unchecked_return_type = "QueueStanding | undefined")]
    pub fn standing(&self, strategy: Option<Ts<Strategy>>, log: Vec<String>) -> Thrown<JsValue> {
        let strategy: Option<Strategy> = strategy.map(from_js).transpose()?;
        let search = GraphSearch::new(&self.graph, strategy.unwrap_or(Strategy::Bfs));
        let exercise = if strategy.is_some() {
            QueueExercise::of_graph(&search)
        } else {
            QueueExercise::of_jugs(&search)
        };
        let Some(exercise) = exercise else { return Ok(JsValue::UNDEFINED) };
        let standing =
            exercise.standing(log.into_iter().filter_map(|entry| QueueAction::read(&entry)));
        let moment = standing.moment;
        let waiting =
            if search.strategy.counts_cost() { moment.waiting_by_age() } else { moment.frontier() };
        let decided = |decision| match decision {
            Decision::Take(vertex) => Decided::Take { vertex },
            Decision::Try(tried) => Decided::Try { tried: edge_tried(&search, tried) },
            Decision::StopAtGoal(vertex) => Decided::StopAtGoal { vertex },
            Decision::StopEmpty => Decided::StopEmpty,
        };
        to_js(&QueueStanding {
            offered: standing.offered.map(|tried| edge_tried(&search, tried)),
            is_done: standing.is_done,
            decision: standing.reply.map(|(decision, _)| decided(decision)),
            slip: standing.reply.and_then(|(_, slip)| slip),
            answered: standing.answered,
            score: standing.score,
            snapshot: snapshot(&moment, &waiting),
        })
    }
}
