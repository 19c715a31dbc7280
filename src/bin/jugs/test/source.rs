//! A solution that is given as a source file: it is built by its ending, in a folder of its own.

use std::ffi::{OsStr, OsString};
use std::io::Read;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::{env, fs};

use tempfile::TempDir;

use self::Word::{Binary, Folder, MainClass, Source, Text, Tool};
use super::java;
use crate::failure::Failure;

/// The first error is the one to mend, and a C++ compiler can add hundreds of lines to it.
const SHOWN_BUILD_LINES: usize = 20;

/// A word of a command line.
#[derive(Clone, Copy)]
enum Word {
    Text(&'static str),
    /// A tool of the machine: the first of these names that answers `--version`.
    Tool(&'static [&'static str]),
    Source,
    Folder,
    Binary,
    MainClass,
}

struct Language {
    endings: &'static [&'static str],
    /// Empty if there is nothing to build.
    build: &'static [Word],
    run: &'static [Word],
}

/// Judges define this, and programs use it to leave out what they do only at home.
const AS_A_JUDGE: Word = Text("-DONLINE_JUDGE");

const JAVAC: &[&str] = &["javac"];

/// `-x` names the language, since gcc takes `A.CC` for a linker script. Before Java 18, `javac` reads
/// the system's own encoding unless it is told another.
#[rustfmt::skip]
const LANGUAGES: [Language; 5] = [
    Language {
        endings: &["py"],
        build: &[],
        run: &[Tool(&["python3", "python", "py"]), Text("-B"), Source],
    },
    Language {
        endings: &["cpp", "cc", "cxx"],
        build: &[Tool(&["g++", "clang++"]), Text("-O2"), Text("-std=gnu++17"), AS_A_JUDGE, Text("-xc++"), Source, Text("-o"), Binary],
        run: &[Binary],
    },
    Language {
        endings: &["c"],
        build: &[Tool(&["gcc", "clang"]), Text("-O2"), AS_A_JUDGE, Text("-xc"), Source, Text("-lm"), Text("-o"), Binary],
        run: &[Binary],
    },
    Language {
        endings: &["rs"],
        build: &[Tool(&["rustc"]), Text("-O"), Text("--edition=2021"), Text("--crate-name=solution"), Source, Text("-o"), Binary],
        run: &[Binary],
    },
    Language {
        endings: &["java"],
        build: &[Tool(JAVAC), Text("-encoding"), Text("UTF-8"), Text("-d"), Folder, Source],
        run: &[Tool(&["java"]), AS_A_JUDGE, Text("-cp"), Folder, MainClass],
    },
];

/// A source file of a known language.
pub struct SourceFile {
    /// As the user wrote it.
    name: String,
    /// Absolute, so that it holds in any folder, and no tool takes it for an option.
    path: PathBuf,
    language: &'static Language,
}

/// A solution that is ready to run. Its folder is removed when this is dropped.
pub struct Built {
    pub command: Vec<OsString>,
    pub folder: TempDir,
}

impl SourceFile {
    /// Recognises the first word of a command, if it names such a file.
    pub fn named(word: &OsStr) -> Option<Self> {
        let path = std::path::absolute(word).ok().filter(|path| path.is_file())?;
        let ending = path.extension()?.to_str()?.to_ascii_lowercase();
        let language = LANGUAGES.iter().find(|known| known.endings.contains(&ending.as_str()))?;
        Some(Self { name: word.display().to_string(), path, language })
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    /// Some drives mark every file as executable, so the file must also name its interpreter.
    pub fn can_be_executed(&self) -> bool {
        let mut start = [0; 3];
        let is_read = fs::File::open(&self.path).and_then(|mut file| file.read_exact(&mut start));
        // `#![` begins an attribute in Rust.
        is_read.is_ok() && matches!(start, [b'#', b'!', next] if next != b'[') && self.is_marked()
    }

    #[cfg(unix)]
    fn is_marked(&self) -> bool {
        use std::os::unix::fs::PermissionsExt;
        fs::metadata(&self.path).is_ok_and(|file| file.permissions().mode() & 0o111 != 0)
    }

    #[cfg(not(unix))]
    #[expect(clippy::unused_self, reason = "other systems look at the file")]
    fn is_marked(&self) -> bool {
        false
    }

    pub fn build(&self) -> Result<Built, Failure> {
        let folder = TempDir::with_prefix("jugs-")?;
        let source = match self.language.endings {
            ["java"] => java::copy_for_javac(self.installed(JAVAC)?, &self.path, folder.path())?,
            _ => self.path.clone(),
        };
        let spell = |words| self.spell(words, &source, folder.path());
        if let [tool, arguments @ ..] = &spell(self.language.build)?[..] {
            let done = Command::new(tool).args(arguments).stdin(Stdio::null()).output()?;
            if !done.status.success() {
                let said = [done.stderr, done.stdout].concat();
                // An error names the user's own file, and not a copy that is about to be removed.
                let said = String::from_utf8_lossy(&said)
                    .replace(&*source.to_string_lossy(), &self.path.to_string_lossy());
                let lines: Vec<&str> = said.lines().take(SHOWN_BUILD_LINES).collect();
                return Err(self.failure(format!(
                    "{} says:\n{}",
                    tool.display(),
                    lines.join("\n")
                )));
            }
        }
        Ok(Built { command: spell(self.language.run)?, folder })
    }

    fn failure(&self, cause: String) -> Failure {
        Failure::Build { file: self.name.clone(), cause }
    }

    fn spell(
        &self,
        words: &[Word],
        source: &Path,
        folder: &Path,
    ) -> Result<Vec<OsString>, Failure> {
        let no_main = || self.failure("None of its classes has a method main.".to_owned());
        let spell_word = |&word: &Word| -> Result<OsString, Failure> {
            Ok(match word {
                Text(text) => text.into(),
                Tool(names) => self.installed(names)?.into(),
                Source => source.into(),
                Folder => folder.into(),
                Binary => folder.join("solution").with_extension(env::consts::EXE_EXTENSION).into(),
                MainClass => java::main_class(source, folder)?.ok_or_else(no_main)?.into(),
            })
        };
        words.iter().map(spell_word).collect()
    }

    fn installed(&self, names: &'static [&'static str]) -> Result<&'static str, Failure> {
        // Windows has stand-ins for Python that only point to its store, and Java 8 knows one dash.
        let answers = |name: &&str| {
            ["--version", "-version"].iter().any(|flag| {
                let asked = Command::new(name).arg(flag).stdin(Stdio::null()).output();
                asked.is_ok_and(|done| done.status.success())
            })
        };
        let missing = || Failure::MissingTool { file: self.name.clone(), names };
        names.iter().copied().find(answers).ok_or_else(missing)
    }
}
