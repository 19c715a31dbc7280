use three_jugs::internals::graph::{GraphCause, Maze, MazeError, Tile, TypedGraph, read_maze};

fn plain(text: &str) -> String {
    TypedGraph::read(text).unwrap_or_else(|error| panic!("{text:?}: {error:?}")).to_string()
}

#[test]
fn an_edge_may_be_written_in_many_ways() {
    for (texts, expected) in [
        (&["a b", "a-b", "a,b", "a;b", "a\tb", " a -- b ", "a,b,", "\"a\",\"b\""][..], "a-b"),
        (&["a->b", "a > b", "a→b", "```text\na->b\n```", "a --> b # one way"], "a->b"),
        (
            &["a b 2.5", "a-b: 2.500", "a,b,2.5", "\u{feff}From,To,Weight\r\n\r\na,b,2.5\r\n"],
            "a-b 2.5",
        ),
        (
            &["goal: 부산\n서울 부산 0\nStart: 부산\nestimate: 서울 7"],
            "서울-부산 0;start:부산;goal:부산;estimate:서울 7",
        ),
    ] {
        for text in texts {
            assert_eq!(plain(text), expected, "{text:?}");
        }
    }
}

#[test]
fn a_bad_graph_is_refused_with_its_line_and_cause() {
    let path =
        (0..60).map(|vertex| format!("v{vertex} v{}", vertex + 1)).collect::<Vec<_>>().join("\n");
    for (text, line, cause) in [
        ("# nothing", 1, GraphCause::NoEdges),
        ("a b\n\nc", 3, GraphCause::NotAnEdge),
        ("New York,Boston,4", 1, GraphCause::NotAnEdge),
        ("a,,4", 1, GraphCause::NotAnEdge),
        ("a b 2,5", 1, GraphCause::NotAnEdge),
        ("a,b,#N/A", 1, GraphCause::NotANumber),
        ("from,to,cost\na,b,1\nb,c,", 3, GraphCause::NoCost),
        ("a b c", 1, GraphCause::NotANumber),
        ("a b\nb c -2", 2, GraphCause::NegativeCost),
        ("a b 0.0001", 1, GraphCause::TooManyDigits),
        ("a b\ngoal b", 2, GraphCause::NoColon),
        ("a b\ngoal: z", 2, GraphCause::UnknownVertex),
        ("a b\nstart: a\nstart: b", 3, GraphCause::GivenTwice),
        ("to,from\na,b", 1, GraphCause::HeadingOrder),
        ("3 2\n1 2\n2 3", 1, GraphCause::MaybeCounts),
        (&path, 60, GraphCause::TooManyVertices),
        (&"a b\n".repeat(401), 401, GraphCause::TooManyEdges),
    ] {
        let error = TypedGraph::read(text).unwrap_err();
        assert_eq!((error.line, error.cause), (line, cause), "{text:?}");
    }
}

/// Each vertex that is added to this family doubles the turns of A*.
fn doubling_graph(size: u32) -> String {
    let power = |exponent: u32| 1 << exponent;
    let mut lines = vec![format!("start: v{size}\ngoal: g\nv1->g {}", power(size - 1) + size - 2)];
    for from in 2..=size {
        lines.push(format!("estimate: v{from} {}", power(from - 1) + 2 * from - 3));
        let cost = |to| power(from - 2) + from - power(to - 1) - to;
        lines.extend((1..from).map(|to| format!("v{from}->v{to} {}", cost(to))));
    }
    lines.join("\n")
}

#[test]
fn estimates_that_make_a_star_take_millions_of_turns_are_refused() {
    assert!(TypedGraph::read(&doubling_graph(8)).is_ok());
    assert_eq!(TypedGraph::read(&doubling_graph(27)).unwrap_err().cause, GraphCause::WildEstimates);
}

fn maze_of(text: &str, chosen: &[(char, Tile)]) -> Option<Result<String, MazeError>> {
    read_maze(text, chosen).maze.map(|maze| maze.map(|maze| maze.to_string()))
}

#[test]
fn a_maze_may_be_written_in_many_ways() {
    for text in [
        "xxxx-soxg-xooo",
        "####\nA #B\n#\n",
        "%%%%\r\nP %.\r\n%   \r\n",
        "3 4\n####\nS.#E\n#...",
        "type octile\nheight 3\nwidth 4\nmap\n@@@@\ns.@g\n@...",
        "\u{feff}x,x,x,x\ns,,x,g\nx,,,\n",
        "x,x,x,x,\ns,.,x,g,\nx,.,.,.,\n,,,,\n",
        "```\n####\nS.#E\n#...\n```",
        "  █ █ █ █\n  S . █ G\n  █ . . .",
    ] {
        assert_eq!(maze_of(text, &[]), Some(Ok("xxxx-soxg-xooo".into())), "{text:?}");
    }
}

#[test]
fn digits_mean_nothing_until_the_person_says() {
    let text = "2 3\n110\n011";
    assert_eq!(maze_of(text, &[('1', Tile::Open)]), None);
    assert_eq!(maze_of(text, &[('1', Tile::Open), ('0', Tile::Wall)]), Some(Ok("sox-xog".into())));
    assert_eq!(maze_of("S.S\n..G", &[]), Some(Err(MazeError::StartCount { given: 2 })));
}

#[test]
fn a_bad_maze_is_refused_with_its_cause() {
    let tall = format!("s-g{}", "-o".repeat(63));
    let wide = format!("sg{}", "o".repeat(63));
    for (text, error) in [
        ("soo-og", MazeError::Ragged { row: 1, given: 2, wanted: 3 }),
        ("sg-", MazeError::Ragged { row: 1, given: 0, wanted: 2 }),
        ("", MazeError::StartCount { given: 0 }),
        ("ssg", MazeError::StartCount { given: 2 }),
        ("so", MazeError::GoalCount { given: 0 }),
        ("sgG", MazeError::GoalCount { given: 2 }),
        ("so-벽g", MazeError::UnknownLetter { row: 1, letter: "벽".into() }),
        (&tall, MazeError::TooLarge { rows: 65, columns: 1 }),
        (&wide, MazeError::TooLarge { rows: 1, columns: 65 }),
    ] {
        assert_eq!(text.parse::<Maze>(), Err(error), "{text}");
    }
}

#[test]
fn an_edit_keeps_one_start_and_one_goal() {
    for (tile, cell, expected) in [
        (Tile::Wall, 1, "sxx-mog"),
        (Tile::Open, 2, "soo-mog"),
        (Tile::Start, 3, "oox-sog"),
        (Tile::Goal, 1, "sgx-moo"),
        (Tile::Start, 2, "sox-mog"),
        (Tile::Start, 5, "sox-mog"),
        (Tile::Wall, 0, "sox-mog"),
        (Tile::Mud, 6, "sox-mog"),
    ] {
        let mut maze: Maze = "SOX-MOG".parse().unwrap();
        maze.put(tile, cell);
        assert_eq!(maze.to_string(), expected);
        assert_eq!(Ok(maze), expected.parse());
    }
}
