//! USACO's files, in a folder of their own that looks like the user's.

use std::ffi::{OsStr, OsString};
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, io};

use tempfile::TempDir;
use three_jugs::internals::MAX_TEXT_BYTES;

use super::backup::Backup;
use crate::failure::Failure;

const INPUT: &str = "milk3.in";
const OUTPUT: &str = "milk3.out";

/// A stand-in for the current folder, which is removed when dropped. It mirrors that folder by links,
/// so that relative paths hold and the user's own two files are not touched.
pub struct Folder {
    _root: TempDir,
    path: PathBuf,
    /// The folder that this one stands in for.
    real: PathBuf,
    /// The user's own output files that a solution could reach by a full path.
    backups: Vec<Backup>,
}

impl Folder {
    pub fn new(command: &[OsString]) -> io::Result<Self> {
        let root = TempDir::with_prefix("jugs-")?;
        let real = env::current_dir()?.canonicalize()?;
        let path = mirror(&real, root.path(), command)?;
        let files = files_named_in(command);
        for file in &files {
            replace_link_by_copy(file, &real, &path)?;
        }
        let backups = back_up_outputs(&real, &files)?;
        Ok(Self { _root: root, path, real, backups })
    }

    /// Has a command run here. On Windows this folder has no links to the user's files, so Java is
    /// told where else to look for classes.
    pub fn enter(&self, command: &mut Command) -> io::Result<()> {
        let chosen = env::var_os("CLASSPATH").unwrap_or_else(|| ".".into());
        // A folder whose name has the list's separator in it cannot be listed.
        if let Ok(folders) = env::join_paths(env::split_paths(&chosen).chain([env::current_dir()?]))
        {
            command.env("CLASSPATH", folders);
        }
        command.current_dir(&self.path);
        Ok(())
    }

    /// A word of the command, with a path in it changed to hold when the solution runs here.
    pub fn translate(&self, word: &OsString) -> OsString {
        let path = Path::new(word);
        if cfg!(not(unix)) && path.exists() {
            return std::path::absolute(path).map_or_else(|_| word.clone(), OsString::from);
        }
        match name_in(&self.real, path) {
            Some(name) if path.is_absolute() && path.is_file() => self.path.join(name).into(),
            _ => word.clone(),
        }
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

    /// Undoes whatever the last run did to the user's own output files, and fails if it did any.
    pub fn restore_outputs(&self) -> Result<(), Failure> {
        let mut outcome = Ok(());
        for backup in self.backups.iter().filter(|backup| backup.has_changed()) {
            backup.restore()?;
            outcome = Err(Failure::WroteOutside(backup.path().to_owned()));
        }
        outcome
    }
}

/// Mirrors `real` under `root`, with as many folders above it as `command` climbs to.
fn mirror(real: &Path, root: &Path, command: &[OsString]) -> io::Result<PathBuf> {
    let climbs = command.iter().map(|word| word.to_string_lossy().matches("..").count()).max();
    let folders: Vec<&Path> = real.ancestors().take(climbs.unwrap_or(0) + 1).collect();
    let mut path = root.to_owned();
    for pair in folders.windows(2).rev() {
        let name = pair[0].file_name().unwrap_or_default();
        link_entries(pair[1], &path, |entry| entry != name && !is_usaco_file(entry))?;
        path.push(name);
        fs::create_dir(&path)?;
    }
    link_entries(real, &path, |entry| !is_usaco_file(entry))?;
    Ok(path)
}

fn is_usaco_file(name: &OsStr) -> bool {
    name.eq_ignore_ascii_case(INPUT) || name.eq_ignore_ascii_case(OUTPUT)
}

/// The files that are a word of the command, or a word of a script such as `sh -c` takes.
pub fn files_named_in(command: &[OsString]) -> Vec<PathBuf> {
    let inner_words =
        command.iter().filter_map(|word| word.to_str()).flat_map(str::split_whitespace);
    let paths = command.iter().map(PathBuf::from).chain(inner_words.map(PathBuf::from));
    paths.filter(|path| path.is_file()).collect()
}

/// The name of a file, if the file is directly in `folder`.
fn name_in(folder: &Path, file: &Path) -> Option<OsString> {
    let parent = std::path::absolute(file).ok()?.parent()?.canonicalize().ok()?;
    file.file_name().filter(|_| parent == folder).map(OsStr::to_owned)
}

/// A solution that looks for USACO's files beside itself would follow a link out of the mirror.
fn replace_link_by_copy(file: &Path, real: &Path, mirror: &Path) -> io::Result<()> {
    let Some(name) = name_in(real, file) else { return Ok(()) };
    let link = mirror.join(name);
    // A link of the user's own, as to an interpreter, may work only where it points.
    if link.is_symlink() && !file.is_symlink() {
        fs::remove_file(&link)?;
        fs::copy(file, &link)?;
    }
    Ok(())
}

/// Backs up the output file in the current folder, and beside each file of the command.
fn back_up_outputs(real: &Path, files: &[PathBuf]) -> io::Result<Vec<Backup>> {
    let targets = files.iter().flat_map(|file| [std::path::absolute(file), file.canonicalize()]);
    let mut outputs: Vec<PathBuf> =
        targets.flatten().map(|file| file.with_file_name(OUTPUT)).collect();
    outputs.push(real.join(OUTPUT));
    outputs.sort();
    outputs.dedup();
    outputs.into_iter().map(Backup::of).collect()
}

#[cfg(unix)]
fn link_entries(real: &Path, mirror: &Path, keep: impl Fn(&OsStr) -> bool) -> io::Result<()> {
    for entry in fs::read_dir(real).into_iter().flatten().flatten() {
        if keep(&entry.file_name()) {
            std::os::unix::fs::symlink(entry.path(), mirror.join(entry.file_name()))?;
        }
    }
    Ok(())
}

/// On Windows links need special rights, so [`Folder::translate`] does their work.
#[cfg(not(unix))]
#[expect(clippy::unnecessary_wraps, reason = "it can fail on other systems")]
fn link_entries(_: &Path, _: &Path, _: impl Fn(&OsStr) -> bool) -> io::Result<()> {
    Ok(())
}
