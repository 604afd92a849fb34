//! What can be wrong with a file.

use std::{
    fmt, io,
    path::{Path, PathBuf},
};

use ecsnake_core::prelude::say;

/// A fault, and the file that has it.
#[derive(Debug, thiserror::Error)]
pub struct FileError {
    /// The file.
    pub path: PathBuf,
    /// The line, from 1, if the fault is on one.
    pub line: Option<usize>,
    /// What is wrong.
    pub fault: Fault,
}

/// What is wrong with a file.
#[derive(Debug, thiserror::Error)]
pub enum Fault {
    /// The system would not read or write it.
    #[error("{0}")]
    Io(#[from] io::Error),
    /// It is past the size limit for its kind, in bytes.
    #[error("{}", say!("file-too-large", limit = _0 >> 20))]
    TooLarge(u64),
    /// A later release wrote it, in this version of its format.
    #[error("{}", say!("file-newer", version = _0))]
    Newer(u64),
    /// It would be one more than the player's quota allows, as this says.
    #[error("{0}")]
    OverQuota(String),
    /// Its contents are wrong, in this way.
    #[error("{0}")]
    Invalid(String),
}

impl Fault {
    /// The system's own words may hold a path, so only their kind is told.
    pub(crate) fn without_paths(&self) -> String {
        match self {
            Self::Io(error) => error.kind().to_string(),
            other => other.to_string(),
        }
    }
}

impl FileError {
    /// A fault of the file as a whole.
    pub fn new(path: &Path, fault: impl Into<Fault>) -> Self {
        Self {
            path: path.to_owned(),
            line: None,
            fault: fault.into(),
        }
    }

    /// Wrong contents on one line.
    pub fn on_line(path: &Path, line: usize, cause: impl ToString) -> Self {
        Self {
            line: Some(line),
            ..Self::invalid(path, cause)
        }
    }

    /// Whether the file is not there.
    pub fn is_missing(&self) -> bool {
        use io::ErrorKind::{NotADirectory, NotFound};
        matches!(&self.fault, Fault::Io(error) if matches!(error.kind(), NotFound | NotADirectory))
    }

    /// Wrong contents, on no one line.
    pub(crate) fn invalid(path: &Path, cause: impl ToString) -> Self {
        Self::new(path, Fault::Invalid(cause.to_string()))
    }

    pub(crate) fn is_damage(&self) -> bool {
        matches!(self.fault, Fault::Invalid(_) | Fault::TooLarge(_))
    }
}

impl fmt::Display for FileError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.line {
            Some(line) => f.write_str(&say!(
                "fault-on-line",
                path = self.path.display(),
                line,
                fault = self.fault
            )),
            None => write!(f, "{}: {}", self.path.display(), self.fault),
        }
    }
}
