//! USACO's files, in a folder of their own that looks like the user's.

use std::ffi::OsString;
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::{env, io};

use tempfile::TempDir;
use three_jugs::internals::MAX_TEXT_BYTES;

const INPUT: &str = "milk3.in";
const OUTPUT: &str = "milk3.out";

/// It is removed when dropped.
pub struct Folder {
    _root: TempDir,
    path: PathBuf,
}

impl Folder {
    /// Stands in for the current folder, and for as many above it as `command` climbs to.
    pub fn new(command: &[OsString]) -> io::Result<Self> {
        let (root, real) = (TempDir::with_prefix("jugs-")?, env::current_dir()?);
        let climbs = command.iter().map(|word| word.to_string_lossy().matches("..").count()).max();
        let folders: Vec<&Path> = real.ancestors().take(climbs.unwrap_or(0) + 1).collect();
        let mut path = root.path().to_owned();
        for pair in folders.windows(2).rev() {
            let name = pair[0].file_name().unwrap_or_default();
            link_entries(pair[1], &path, |entry| entry != name)?;
            path.push(name);
            fs::create_dir(&path)?;
        }
        let is_ours =
            |entry: &OsString| [INPUT, OUTPUT].iter().any(|name| entry.eq_ignore_ascii_case(name));
        link_entries(&real, &path, |entry| !is_ours(entry))?;
        Ok(Self { _root: root, path })
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    pub fn prepare(&self, input: &str) -> io::Result<()> {
        // The last run's output must not pass for this one's.
        for name in [INPUT, OUTPUT] {
            fs::remove_file(self.path.join(name)).ok();
        }
        fs::write(self.path.join(INPUT), input)
    }

    pub fn is_flooded(&self) -> bool {
        fs::metadata(self.path.join(OUTPUT)).is_ok_and(|file| file.len() > MAX_TEXT_BYTES as u64)
    }

    pub fn output(&self) -> Option<File> {
        let path = self.path.join(OUTPUT);
        path.is_file().then(|| File::open(path).ok())?
    }
}

#[cfg(unix)]
fn link_entries(real: &Path, copy: &Path, keep: impl Fn(&OsString) -> bool) -> io::Result<()> {
    for entry in fs::read_dir(real).into_iter().flatten().flatten() {
        if keep(&entry.file_name()) {
            std::os::unix::fs::symlink(entry.path(), copy.join(entry.file_name()))?;
        }
    }
    Ok(())
}

/// Here links need special rights, so [`as_seen_from_anywhere`] does their work.
#[cfg(not(unix))]
#[expect(clippy::unnecessary_wraps, reason = "it can fail on other systems")]
fn link_entries(_: &Path, _: &Path, _: impl Fn(&OsString) -> bool) -> io::Result<()> {
    Ok(())
}

/// A word of the command, with a path in it made whole where the folder holds no links.
pub fn as_seen_from_anywhere(word: &OsString) -> OsString {
    let is_path = cfg!(not(unix)) && Path::new(word).exists();
    std::path::absolute(word).ok().filter(|_| is_path).map_or_else(|| word.clone(), OsString::from)
}
