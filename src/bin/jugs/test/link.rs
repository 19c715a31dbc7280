//! Where the page is, so that a report's link opens.

use std::env;
use std::fmt::Write;
use std::path::Path;

/// Where `npm start` and the package's command serve the page.
const SERVED: &str = "http://127.0.0.1:2251/";
/// A release has the page beside `jugs`, and a checkout has it two folders up.
const NEARBY: [&str; 2] = ["three-jugs.html", "../../dist/index.html"];

/// A line for the report, with the address of the page at this fragment.
pub fn line(fragment: &str) -> String {
    let chosen = env::var("THREE_JUGS_PAGE").ok().filter(|address| !address.is_empty());
    match chosen.or_else(nearby_page) {
        Some(address) => {
            format!("See it on the page: {}#{fragment}", address.split('#').next().unwrap_or(""))
        }
        None => format!(
            "See it on the page: {SERVED}#{fragment}\n\
             (Serve the page with npm start, or set THREE_JUGS_PAGE to its address.)"
        ),
    }
}

fn nearby_page() -> Option<String> {
    let program = env::current_exe().ok()?;
    let folder = program.parent()?;
    NEARBY.iter().find_map(|name| file_address(&folder.join(name).canonicalize().ok()?))
}

fn file_address(path: &Path) -> Option<String> {
    let path = path.to_str()?;
    let path = if cfg!(windows) {
        path.trim_start_matches(r"\\?\").replace('\\', "/")
    } else {
        path.into()
    };
    let mut address = String::from("file:///");
    for byte in path.trim_start_matches('/').bytes() {
        if byte.is_ascii_alphanumeric() || b"/:._-".contains(&byte) {
            address.push(byte.into());
        } else {
            write!(address, "%{byte:02X}").ok()?;
        }
    }
    Some(address)
}
