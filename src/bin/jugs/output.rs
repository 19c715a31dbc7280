//! Writing numbers, states and routes.

use std::fmt::{self, Display};
use std::io::{self, Write};

use three_jugs::{Place, Pour, Route, State};

/// Output is handed to the system in blocks of about this size.
pub const BLOCK: usize = 1 << 16;

/// Writes to stderr. A message that nobody is left to read is no reason to fail.
pub fn print_to_stderr(message: fmt::Arguments<'_>) {
    io::stderr().write_fmt(message).ok();
}

pub fn joined(items: impl IntoIterator<Item = impl Display>, separator: &str) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(separator)
}

pub fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

pub fn json_state(state: &State) -> String {
    format!("[{}]", joined(state.iter(), ","))
}

pub fn write_route(start: State, route: &Route, out: &mut impl Write) -> io::Result<()> {
    writeln!(out, "     {:<14} {start}", "start")?;
    for (number, Pour { from, to, amount, state, .. }) in (1..).zip(route.pours()) {
        let action = match (from, to) {
            (Place::Tap, _) => format!("fill {to} ({amount})"),
            (_, Place::Drain) => format!("empty {from} ({amount})"),
            _ => format!("{from}→{to} ({amount})"),
        };
        writeln!(out, "{number:>3}. {action:<14} {state}")?;
    }
    Ok(())
}
