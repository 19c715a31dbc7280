//! One line of a typed graph.

/// Costs are kept in thousandths.
pub const UNIT: u64 = 1000;
const MOST_DECIMALS: usize = 3;
const MOST_WHOLE_DIGITS: usize = 9;
const LONGEST_NAME: usize = 24;
const QUOTED_CHARACTERS: usize = 40;
/// A place is given in hundredths of the drawing.
const FAR_SIDE: u64 = 100;

/// Each sign that joins two names, and whether its edge goes one way. Longer signs come first.
const JOINERS: [(&str, bool); 9] = [
    ("<->", false),
    ("-->", true),
    ("->", true),
    ("–>", true),
    ("--", false),
    (">", true),
    ("→", true),
    ("-", false),
    ("–", false),
];
const KEYWORDS: [&str; 4] = ["start", "goal", "estimate", "place"];

/// Why a text is not a graph.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[cfg_attr(feature = "wasm", derive(serde::Serialize, tsify::Tsify))]
#[cfg_attr(feature = "wasm", serde(rename_all = "camelCase"))]
pub enum GraphCause {
    NoEdges,
    NotAnEdge,
    BadName,
    NotANumber,
    NegativeCost,
    /// An edge has no cost, although the headings have a column for it.
    NoCost,
    /// A number has too many digits, before its point or after it.
    TooManyDigits,
    /// As in `goal g`, which could be an edge from a vertex named `goal`.
    NoColon,
    UnknownKeyword,
    /// A keyword has too much or too little after it.
    BadSetting,
    UnknownVertex,
    /// A start, or a vertex's estimate, is given twice.
    GivenTwice,
    /// The headings are not in the order from, to, cost.
    HeadingOrder,
    /// The first line could be a judge's counts of the vertices and the edges.
    MaybeCounts,
    TooManyVertices,
    TooManyEdges,
    /// With these estimates, A* would take vertices again too often to show.
    WildEstimates,
}

#[derive(Debug, Clone, PartialEq, Eq)]
#[cfg_attr(feature = "wasm", derive(serde::Serialize, tsify::Tsify))]
pub struct GraphError {
    /// From 1.
    pub line: usize,
    pub cause: GraphCause,
    /// The part of the line that is at fault.
    pub text: String,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Line<'a> {
    Edge { from: &'a str, to: &'a str, is_one_way: bool, cost: Option<u64> },
    Start(&'a str),
    Goals(Vec<&'a str>),
    Estimate(&'a str, u64),
    Place(&'a str, [u64; 2]),
}

pub type Fault<'a> = (GraphCause, &'a str);

impl GraphError {
    pub(super) fn new(line: usize, (cause, text): Fault<'_>) -> Self {
        Self { line, cause, text: text.chars().take(QUOTED_CHARACTERS).collect() }
    }
}

/// The marks that join Latin, Indian and Thai letters are not letters themselves.
fn is_of_name(character: char) -> bool {
    character.is_alphanumeric()
        || matches!(character, '_' | '\u{300}'..='\u{36f}' | '\u{900}'..='\u{e7f}')
}

fn is_separator(character: char) -> bool {
    character.is_whitespace() || matches!(character, ',' | ';')
}

pub fn words(text: &str) -> Vec<&str> {
    text.split(is_separator).filter(|word| !word.is_empty()).collect()
}

fn name(text: &str) -> Result<&str, Fault<'_>> {
    let is_good = text.chars().all(is_of_name) && text.chars().count() <= LONGEST_NAME;
    if is_good { Ok(text) } else { Err((GraphCause::BadName, text)) }
}

/// The name that a text begins with, and what follows it.
fn leading_name(text: &str) -> (&str, &str) {
    text.split_at(text.find(|character| !is_of_name(character)).unwrap_or(text.len()))
}

fn number(text: &str) -> Result<u64, Fault<'_>> {
    if text.starts_with(['-', '−', '–']) {
        return Err((GraphCause::NegativeCost, text));
    }
    let (whole, decimals) = text.split_once('.').unwrap_or((text, ""));
    let digits = || whole.bytes().chain(decimals.bytes());
    if digits().count() == 0 || !digits().all(|digit| digit.is_ascii_digit()) {
        return Err((GraphCause::NotANumber, text));
    }
    let decimals = decimals.trim_end_matches('0');
    if whole.len() > MOST_WHOLE_DIGITS || decimals.len() > MOST_DECIMALS {
        return Err((GraphCause::TooManyDigits, text));
    }
    let padding = std::iter::repeat_n(b'0', MOST_DECIMALS - decimals.len());
    let thousandths = whole.bytes().chain(decimals.bytes()).chain(padding);
    Ok(thousandths.fold(0, |sum, digit| sum * 10 + u64::from(digit - b'0')))
}

fn coordinate(text: &str) -> Result<u64, Fault<'_>> {
    Ok((number(text)? / UNIT).min(FAR_SIDE))
}

fn setting<'a>(keyword: &'a str, rest: &'a str) -> Result<Line<'a>, Fault<'a>> {
    match (keyword.to_ascii_lowercase().as_str(), words(rest).as_slice()) {
        ("start", &[start]) => Ok(Line::Start(start)),
        ("goal", goals @ [_, ..]) => Ok(Line::Goals(goals.to_vec())),
        ("estimate", &[vertex, estimate]) => Ok(Line::Estimate(vertex, number(estimate)?)),
        ("place", &[vertex, x, y]) => Ok(Line::Place(vertex, [coordinate(x)?, coordinate(y)?])),
        (known, _) if KEYWORDS.contains(&known) => Err((GraphCause::BadSetting, keyword)),
        _ => Err((GraphCause::UnknownKeyword, keyword)),
    }
}

/// `line` has no comment, and no space at either end.
pub fn read_line(line: &str) -> Result<Line<'_>, Fault<'_>> {
    let not_an_edge = (GraphCause::NotAnEdge, line);
    let (from, after_from) = leading_name(line);
    if let Some(rest) = after_from.trim_start().strip_prefix(':') {
        return setting(from, rest);
    }
    let joined = JOINERS.iter().find_map(|&(sign, is_one_way)| {
        Some((after_from.trim_start().strip_prefix(sign)?.trim_start(), is_one_way))
    });
    if joined.is_none() && KEYWORDS.contains(&from.to_ascii_lowercase().as_str()) {
        return Err((GraphCause::NoColon, line));
    }
    let (rest, is_one_way) = joined.unwrap_or((after_from.trim_start_matches(is_separator), false));
    let gap = &after_from[..after_from.len() - rest.len()];
    let (to, after_to) = leading_name(rest);
    // `New York,5` has one name with a space in it, and `a,,5` an empty cell.
    let is_spaced_name = gap.trim_matches(' ').is_empty()
        && after_to.trim_start_matches(' ').starts_with([',', ';', '\t']);
    let has_empty_cell = gap.matches([',', ';']).count() > 1;
    if from.is_empty() || to.is_empty() || is_spaced_name || has_empty_cell {
        return Err(not_an_edge);
    }
    if after_to.starts_with(|next: char| !is_separator(next) && next != ':') {
        return Err(not_an_edge);
    }
    let after_to = after_to.trim_start();
    let cost = match *words(after_to.strip_prefix(':').unwrap_or(after_to)) {
        [] => None,
        [cost] => Some(number(cost)?),
        _ => return Err(not_an_edge),
    };
    Ok(Line::Edge { from: name(from)?, to: name(to)?, is_one_way, cost })
}
