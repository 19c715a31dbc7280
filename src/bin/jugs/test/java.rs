//! What Java asks of a source file, and the class to run.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use encoding_rs_io::DecodeReaderBytes;

/// How `javac` marks the error of a public class in a file of another name, in any locale.
const MISNAMED: &str = "compiler.err.class.public.should.be.in.file";

/// Copies a source file into `folder` as `javac` wants it: in UTF-8 with no byte order mark, and named
/// after its public class. A judge takes `public class Main`, and people keep that as `2251.java`.
pub fn copy_for_javac(javac: &str, source: &Path, folder: &Path) -> io::Result<PathBuf> {
    let mut bytes = Vec::new();
    DecodeReaderBytes::new(File::open(source)?).read_to_end(&mut bytes)?;
    let copy = folder.join(source.file_name().unwrap_or_default()).with_extension("java");
    fs::write(&copy, String::from_utf8_lossy(&bytes).as_bytes())?;
    let Some(class) = misnamed_class(javac, &copy, folder)? else { return Ok(copy) };
    let renamed = folder.join(class).with_extension("java");
    fs::rename(&copy, &renamed)?;
    Ok(renamed)
}

/// The compiler is asked, since only it can tell the public class from one in a comment or a string.
fn misnamed_class(javac: &str, source: &Path, folder: &Path) -> io::Result<Option<String>> {
    let mut trial = Command::new(javac);
    trial.args(["-XDrawDiagnostics", "-encoding", "UTF-8", "-d"]).arg(folder).arg(source);
    let said = trial.stdin(Stdio::null()).output()?.stderr;
    let said = String::from_utf8_lossy(&said);
    let error = said.lines().find(|line| line.contains(MISNAMED));
    Ok(error.and_then(|line| line.split_whitespace().next_back()).map(str::to_owned))
}

/// The class with `main` need not be named as its file is, and may be in a package.
pub fn main_class(source: &Path, folder: &Path) -> io::Result<Option<String>> {
    let mut classes = classes_with_main(folder, "")?;
    let stem = source.file_stem().unwrap_or_default();
    classes.sort();
    let named_as_file = classes.iter().find(|class| stem == class.as_str());
    Ok(named_as_file.or(classes.first()).cloned())
}

fn classes_with_main(folder: &Path, package: &str) -> io::Result<Vec<String>> {
    /// How a class file writes the name: a tag for text, the length, and the letters.
    const MAIN: &[u8] = b"\x01\x00\x04main";
    let mut classes = Vec::new();
    for entry in fs::read_dir(folder)? {
        let path = entry?.path();
        let name = format!("{package}{}", path.file_stem().unwrap_or_default().display());
        if path.is_dir() {
            classes.extend(classes_with_main(&path, &format!("{name}."))?);
        } else if fs::read(&path)?.windows(MAIN.len()).any(|bytes| bytes == MAIN) {
            classes.push(name);
        }
    }
    Ok(classes)
}
