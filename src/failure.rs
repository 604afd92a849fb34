//! How a command goes wrong, and how that is told.

use std::io::{self, Write};
use std::path::Path;
use std::process::ExitCode;

use ecsnake_core::host::{SpecError, printable, without_secrets};
use ecsnake_core::prelude::Refusal;
use ecsnake_storage::FileError;

const WRONG_USAGE: u8 = 2;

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

    pub fn would_overwrite(path: &Path) -> Self {
        let path = path.display();
        Self::new(format!(
            "{path} exists already: choose another folder, or overwrite it with --force"
        ))
    }

    /// The same cause, as a failure of the job and not of its flags.
    pub fn not_usage(self) -> Self {
        match self {
            Self::Usage(cause) => Self::new(cause),
            other => other,
        }
    }

    pub fn into_message(self) -> String {
        match self {
            Self::Arguments(complaint) => complaint.to_string(),
            Self::Usage(cause) => cause,
            Self::Failed(causes) => causes.join("\n"),
            Self::ClosedPipe => String::new(),
        }
    }

    pub fn report(self) -> ExitCode {
        match self {
            Self::Arguments(help) if !help.use_stderr() => match help.print() {
                Ok(()) => ExitCode::SUCCESS,
                Err(error) => Self::from(error).report(),
            },
            Self::Arguments(complaint) => {
                // It quotes the user's text, so it goes out plain.
                complaint.to_string().lines().for_each(print_error_line);
                ExitCode::from(WRONG_USAGE)
            }
            Self::Usage(cause) => {
                tell(cause);
                ExitCode::from(WRONG_USAGE)
            }
            Self::Failed(causes) => {
                causes.into_iter().for_each(tell);
                ExitCode::FAILURE
            }
            Self::ClosedPipe => ExitCode::SUCCESS,
        }
    }
}

/// One line on standard error.
pub(crate) fn tell(message: impl ToString) {
    print_error_line(&format!("ecsnake: {}", message.to_string()));
}

/// Unlike `eprintln!`, it does not panic if the terminal has gone.
fn print_error_line(line: &str) {
    writeln!(io::stderr(), "{}", printable(&hide_secrets(line))).ok();
}

/// An error may quote any argument, such as an address that was given to the wrong flag.
fn hide_secrets(message: &str) -> String {
    let mut message = message.to_owned();
    for argument in std::env::args_os() {
        let argument = argument.to_string_lossy();
        if let Some((before, _)) = argument.split_once("://") {
            let start = before.rfind('=').map_or(0, |index| index + 1);
            let address = &argument[start..];
            message = message.replace(address, &without_secrets(address));
        }
    }
    message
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
        Self::usage(refusal)
    }
}

impl From<SpecError> for Failure {
    fn from(error: SpecError) -> Self {
        Self::usage(error)
    }
}
