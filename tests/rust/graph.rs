use pathfinding::prelude::{bfs, dijkstra};
use proptest::prelude::{prop_assert_eq, proptest};
use three_jugs::internals::graph::{
    Event, Graph, GraphSearch, JugGraph, Maze, Status, Strategy, TryOutcome, TypedGraph,
};
use three_jugs::internals::{Position, Question, StepSize};

use crate::harness::{question, seeded};
use crate::textbook::{Found, Lists, any_graph, any_maze};

fn maze(text: &str) -> Graph {
    text.parse::<Maze>().unwrap().graph()
}

fn found_by(search: &GraphSearch) -> Found {
    let mut found = Found { order: search.moment(Position::End).order(), ..Found::default() };
    for event in &search.log {
        let Event::Take(taken) = *event else { continue };
        let back = std::iter::successors(Some(taken), |&entry| Some(search.entries[entry].via?.0));
        let mut route: Vec<usize> = back.map(|entry| search.entries[entry].vertex).collect();
        route.reverse();
        found.ways.insert(search.entries[taken].vertex, (search.entries[taken].dist, route));
    }
    found
}

fn assert_as_in_textbook(graph: &Graph, lists: &Lists) {
    for strategy in Strategy::ALL {
        let search = GraphSearch::new(graph, strategy);
        let expected = lists.search(strategy);
        let route =
            search.route().map(|route| route.iter().map(|edge| edge.to).collect::<Vec<_>>());
        let way = lists.goal.and_then(|goal| expected.ways.get(&goal));
        assert_eq!(route.as_deref(), way.map(|(_, route)| &route[1..]), "{strategy:?}");
        assert_eq!(found_by(&search), expected, "{strategy:?}");
    }
}

fn route_cost(graph: &Graph, strategy: Strategy) -> Option<u64> {
    Some(GraphSearch::new(graph, strategy).route()?.iter().map(|edge| edge.cost).sum())
}

fn least_cost(lists: &Lists) -> Option<u64> {
    let is_goal = |&vertex: &usize| Some(vertex) == lists.goal;
    Some(dijkstra(&lists.start, |&vertex| lists.edges[vertex].clone(), is_goal)?.1)
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn a_typed_graph_is_searched_as_in_the_textbook((text, lists) in any_graph()) {
        let typed = TypedGraph::read(&text).unwrap();
        assert_as_in_textbook(&typed.graph(), &lists);
        prop_assert_eq!(route_cost(&typed.graph(), Strategy::Cheapest), least_cost(&lists));
        prop_assert_eq!(TypedGraph::of_link(&typed.to_string()), Ok(typed));
    }

    #[test]
    fn a_maze_is_searched_as_in_the_textbook((text, lists) in any_maze(20)) {
        assert_as_in_textbook(&maze(&text), &lists);
        for strategy in [Strategy::Cheapest, Strategy::Astar] {
            prop_assert_eq!(route_cost(&maze(&text), strategy), least_cost(&lists));
        }
    }

    #[test]
    fn a_level_waits_whole_and_those_before_it_are_done((text, lists) in any_maze(8)) {
        let ends = |&vertex: &usize| lists.edges[vertex].iter().map(|edge| edge.0);
        let steps_to = |to| bfs(&lists.start, ends, |&vertex| vertex == to).map(|path| path.len() - 1);
        let graph = maze(&text);
        let search = GraphSearch::new(&graph, Strategy::Bfs);
        for level in 0..search.progress(StepSize::Level, Position::End).last_stop {
            prop_assert_eq!(search.progress(StepSize::Level, Position::Level(level)).level, level);
            for (vertex, (status, entry)) in search.moment(Position::Level(level)).vertices().into_iter().enumerate() {
                let steps = steps_to(vertex).filter(|&steps| steps <= level);
                let expected = match steps {
                    Some(steps) if steps == level => Status::Waiting,
                    Some(_) => Status::Done,
                    None => Status::Unseen,
                };
                prop_assert_eq!((status, entry.map(|entry| entry.dist)), (expected, steps.map(|steps| steps as u64)));
            }
        }
    }

    #[test]
    fn at_every_stop_the_front_of_the_frontier_is_taken_next((text, lists) in any_graph()) {
        let graph = TypedGraph::read(&text).unwrap().graph();
        for strategy in Strategy::ALL {
            let search = GraphSearch::new(&graph, strategy);
            let order = lists.search(strategy).order;
            for (stop, next) in order.iter().enumerate() {
                let position = search.position_of(StepSize::State, stop);
                let moment = search.moment(position);
                prop_assert_eq!(search.progress(StepSize::State, position).stop, stop);
                prop_assert_eq!(&moment.order()[..], &order[..stop]);
                prop_assert_eq!(moment.frontier()[0], *next);
                let waiting = moment.vertices().iter().filter(|(status, _)| *status == Status::Waiting).count();
                prop_assert_eq!(moment.frontier().len(), waiting);
            }
        }
    }
}

#[test]
fn on_an_empty_grid_a_star_walks_straight_to_the_goal() {
    let rows = format!("s{0}-{1}{0}g", "o".repeat(63), format!("{}-", "o".repeat(64)).repeat(62));
    assert_eq!(GraphSearch::new(&maze(&rows), Strategy::Astar).turn_count(), 127);
}

#[test]
fn on_the_jugs_dijkstras_algorithm_lowers_costs() {
    let lowered = |capacities| {
        let jugs = JugGraph::new(&Question::Amounts(question(capacities)));
        let search = GraphSearch::new(&jugs.graph, Strategy::Cheapest);
        let tries = search.log.iter().filter_map(Event::tried);
        let cheaper = tries.filter(|tried| tried.outcome == TryOutcome::Cheaper);
        cheaper
            .map(|tried| (jugs.states[tried.edge.to].to_vec(), tried.known, tried.dist))
            .collect::<Vec<_>>()
    };
    assert_eq!(lowered([8, 9, 10]), [(vec![0, 1, 9], Some(25), 20)]);
    assert_eq!(lowered([2, 5, 7]), [(vec![1, 0, 6], Some(16), 14)]);
    assert_eq!(lowered([3, 5, 8]), []);
}
