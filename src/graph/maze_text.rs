//! A maze as courses and judges write it. They disagree on the characters, so the reading says what
//! it took each one for, and a person may say otherwise.

use super::FENCE;
use super::maze::{Maze, MazeError, Tile, check_size};

/// What may stand between every two cells.
const SEPARATORS: [char; 4] = [',', '\t', ';', ' '];

/// A character of the text, and what it was taken for, if anything.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Symbol {
    pub character: char,
    pub tile: Option<Tile>,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct MazeReading {
    /// In the order that they first occur.
    pub symbols: Vec<Symbol>,
    /// Absent while a symbol has no meaning.
    pub maze: Option<Result<Maze, MazeError>>,
}

fn usual_tile(character: char) -> Option<Tile> {
    match character.to_ascii_lowercase() {
        '#' | '%' | '@' | 'x' | '█' => Some(Tile::Wall),
        ' ' | '.' | 'o' => Some(Tile::Open),
        'm' => Some(Tile::Mud),
        's' | 'a' | 'p' => Some(Tile::Start),
        'g' | 'b' | 'e' => Some(Tile::Goal),
        _ => None,
    }
}

/// A row's cells, if `separator` stands between every two. A spreadsheet's empty cell is a space.
fn separated(line: &str, separator: char) -> Option<Vec<char>> {
    let line = if separator == ' ' { line.trim_end() } else { line };
    let cell = |piece: &str| {
        let mut characters = piece.trim().trim_matches('"').chars();
        let first = characters.next().or((separator != ' ').then_some(' '))?;
        characters.next().is_none().then_some(first)
    };
    line.split(separator).map(cell).collect()
}

/// A spreadsheet may add empty rows and columns after its last, which would be a way round the maze.
fn without_padding(mut rows: Vec<Vec<char>>) -> Vec<Vec<char>> {
    let length_of =
        |row: &Vec<char>| row.iter().rposition(|&cell| cell != ' ').map(|last| last + 1);
    let width = rows.iter().filter_map(length_of).max().unwrap_or(0);
    rows.truncate(rows.iter().rposition(|row| length_of(row).is_some()).map_or(0, |last| last + 1));
    for row in &mut rows {
        row.truncate(width);
    }
    rows
}

/// The cells of each row. Rows may still differ in length.
fn rows_of(lines: &[&str]) -> Vec<Vec<char>> {
    let filled = || lines.iter().filter(|line| !line.trim().is_empty());
    let indent =
        filled().map(|line| line.len() - line.trim_start_matches(' ').len()).min().unwrap_or(0);
    let unindented = |line: &&str| line.get(indent..).unwrap_or("").to_owned();
    for separator in SEPARATORS {
        let rows: Option<Vec<_>> =
            filled().map(|line| separated(&unindented(line), separator)).collect();
        if let Some(rows) = rows.filter(|rows| rows.iter().any(|row| row.len() > 1)) {
            return without_padding(rows);
        }
    }
    let trimmed = |line: &&str| unindented(line).trim_end().chars().collect::<Vec<char>>();
    let mut rows: Vec<Vec<char>> = lines.iter().map(trimmed).collect();
    let width = rows.iter().map(Vec::len).max().unwrap_or(0);
    // Editors trim the ends of lines, so where a space is a cell, a short row ends in open cells.
    let has_spaces = rows.iter().any(|row| row.contains(&' '));
    for (row, line) in rows.iter_mut().zip(lines) {
        let is_cut_short = has_spaces && !row.is_empty();
        if is_cut_short || unindented(line).chars().count() >= width {
            row.resize(width, ' ');
        }
    }
    // An empty line there could be a row or a gap, so it stays, and is refused.
    rows.retain(|row| has_spaces || !row.is_empty());
    rows
}

/// Whether a line gives the number of these rows, of their cells, or of both.
fn gives_size(line: &str, rows: &[Vec<char>]) -> bool {
    let numbers = line.split(SEPARATORS).filter(|word| !word.is_empty());
    let numbers: Option<Vec<usize>> = numbers.map(|word| word.parse().ok()).collect();
    let size = [rows.len(), rows.first().map_or(0, Vec::len)];
    match numbers.as_deref() {
        // A number as long as a row is a row, unless it is the side of a square.
        Some(&[count]) => count == size[0] && (count == size[1] || line.trim().len() != size[1]),
        Some(&[one, other]) => size == [one, other] || size == [other, one],
        _ => false,
    }
}

/// The rows below any header.
fn grid_of(text: &str) -> Vec<Vec<char>> {
    let text = text.replace('\u{feff}', "").replace('\u{a0}', " ").replace("\r\n", "\n");
    let mut lines: Vec<&str> =
        text.split(['\n', '\r']).filter(|line| !line.starts_with(FENCE)).collect();
    if let Some(header) = lines.iter().position(|line| line.trim() == "map") {
        lines.drain(..=header);
    }
    let is_filled = |line: &&str| !line.trim().is_empty();
    let first = lines.iter().position(is_filled).unwrap_or(0);
    let last = lines.iter().rposition(is_filled).unwrap_or(0);
    let Some([top, rest @ ..]) = lines.get(first..=last) else { return Vec::new() };
    let below = rows_of(&rest[rest.iter().position(is_filled).unwrap_or(0)..]);
    if gives_size(top, &below) { below } else { rows_of(&lines[first..=last]) }
}

fn symbols_in(cells: &[char], chosen: &[(char, Tile)]) -> Vec<Symbol> {
    let choice =
        |character| chosen.iter().find(|(one, _)| *one == character).map(|&(_, tile)| tile);
    let mut symbols: Vec<Symbol> = Vec::new();
    for &character in cells {
        if symbols.iter().all(|symbol| symbol.character != character) {
            symbols.push(Symbol { character, tile: choice(character).or(usual_tile(character)) });
        }
    }
    // In Pac-Man's layouts the one dot is the goal.
    let has_goal = symbols.iter().any(|symbol| symbol.tile == Some(Tile::Goal));
    let is_dot_goal = !has_goal
        && choice('.').is_none()
        && cells.iter().filter(|&&cell| cell == '.').count() == 1;
    for symbol in symbols.iter_mut().filter(|symbol| is_dot_goal && symbol.character == '.') {
        symbol.tile = Some(Tile::Goal);
    }
    symbols
}

fn check_shape(rows: &[Vec<char>]) -> Result<usize, MazeError> {
    check_size(rows.len(), rows.iter().map(Vec::len).max().unwrap_or(0))?;
    let wanted = rows.first().ok_or(MazeError::NoRoom)?.len();
    match rows.iter().position(|row| row.len() != wanted) {
        Some(row) => Err(MazeError::Ragged { row, given: rows[row].len(), wanted }),
        None => Ok(wanted),
    }
}

/// `chosen` has the meanings that the person has given to characters.
pub fn read_maze(text: &str, chosen: &[(char, Tile)]) -> MazeReading {
    // A link's form has its rows on one line.
    let is_from_link = text.trim().parse::<Maze>().is_ok();
    let rows = grid_of(&if is_from_link { text.replace('-', "\n") } else { text.to_owned() });
    let columns = match check_shape(&rows) {
        Ok(columns) => columns,
        Err(error) => return MazeReading { symbols: Vec::new(), maze: Some(Err(error)) },
    };
    let cells = rows.concat();
    let symbols = symbols_in(&cells, chosen);
    let tile_of = |cell: &char| symbols.iter().find(|symbol| symbol.character == *cell)?.tile;
    let tiles: Option<Vec<Tile>> = cells.iter().map(tile_of).collect();
    MazeReading { maze: tiles.map(|tiles| Maze::with_marks(tiles, columns)), symbols }
}
