//! Where the page is, so that a report's link opens.

use std::env;
use std::fmt::Write;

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
    NEARBY.iter().find_map(|name| file_address(folder.join(name).canonicalize().ok()?.to_str()?))
}

/// Windows begins a canonical path with `\\?\`, and one on a network drive with `\\?\UNC\` and its server.
fn file_address(canonical: &str) -> Option<String> {
    let host_and_path = if let Some(shared) = canonical.strip_prefix(r"\\?\UNC\") {
        shared.replace('\\', "/")
    } else if let Some(local) = canonical.strip_prefix(r"\\?\") {
        format!("/{}", local.replace('\\', "/"))
    } else {
        canonical.to_owned()
    };
    let mut address = String::from("file://");
    for byte in host_and_path.bytes() {
        if byte.is_ascii_alphanumeric() || b"/:._-".contains(&byte) {
            address.push(byte.into());
        } else {
            write!(address, "%{byte:02X}").ok()?;
        }
    }
    Some(address)
}

#[test]
fn a_path_of_any_system_becomes_an_address() {
    for (path, address) in [
        ("/my work/a.html", "file:///my%20work/a.html"),
        (r"\\?\C:\jugs\a.html", "file:///C:/jugs/a.html"),
        (r"\\?\UNC\school\class 1\a.html", "file://school/class%201/a.html"),
    ] {
        assert_eq!(file_address(path).as_deref(), Some(address));
    }
}
