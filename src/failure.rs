//! How a command goes wrong, and how that is told.

use std::io::{self, Write};
use std::process::ExitCode;

use ecsnake_core::host::{SpecError, printable};
use ecsnake_core::prelude::Refusal;
use ecsnake_storage::FileError;

pub(crate) enum Failure {
    /// Clap's own help, version or complaint.
    Arguments(clap::Error),
    /// The flags were read, but ask for something that cannot be.
    Usage(String),
    Failed(Vec<String>),
    /// Whoever was reading our output has seen enough.
    ClosedPipe,
}

impl Failure {
    pub fn new(cause: impl ToString) -> Self {
        Self::Failed(vec![cause.to_string()])
    }

    pub fn usage(cause: impl ToString) -> Self {
        Self::Usage(cause.to_string())
    }

    /// The same cause, as a failure of the job and not of its flags.
    pub fn not_usage(self) -> Self {
        if let Self::Usage(cause) = self {
            Self::new(cause)
        } else {
            self
        }
    }

    pub fn into_message(self) -> String {
        match self {
            Self::Arguments(complaint) => complaint.to_string().lines().take(1).collect(),
            Self::Usage(cause) => cause,
            Self::Failed(causes) => causes.join("\n"),
            Self::ClosedPipe => String::new(),
        }
    }

    pub fn report(self) -> ExitCode {
        match self {
            Self::Arguments(help) if !help.use_stderr() => {
                let _ = help.print();
                ExitCode::SUCCESS
            }
            Self::Arguments(complaint) => {
                // It quotes the user's text, so it goes out plain.
                for line in complaint.to_string().lines() {
                    let _ = writeln!(io::stderr(), "{}", printable(line));
                }
                ExitCode::from(2)
            }
            Self::Usage(cause) => {
                tell(cause);
                ExitCode::from(2)
            }
            Self::Failed(causes) => {
                causes.into_iter().for_each(tell);
                ExitCode::FAILURE
            }
            Self::ClosedPipe => ExitCode::SUCCESS,
        }
    }
}

/// One line on standard error. Unlike `eprintln!`, it does not panic if the terminal has gone.
pub(crate) fn tell(message: impl ToString) {
    let _ = writeln!(io::stderr(), "ecsnake: {}", printable(&message.to_string()));
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        if error.kind() == io::ErrorKind::BrokenPipe {
            Self::ClosedPipe
        } else {
            Self::new(error)
        }
    }
}

impl From<FileError> for Failure {
    fn from(error: FileError) -> Self {
        Self::new(error)
    }
}

impl From<Refusal> for Failure {
    fn from(refusal: Refusal) -> Self {
        Self::Usage(refusal.to_string())
    }
}

impl From<SpecError> for Failure {
    fn from(error: SpecError) -> Self {
        Self::Usage(error.to_string())
    }
}
