//! The envelope that all the JSON files share: a format name and a version.

use std::{fmt::Display, path::Path};

use ecsnake_core::prelude::say;
use serde::{Deserialize, Serialize, de::DeserializeOwned};

use super::atomic;
use super::error::{Fault, FileError};
use super::lock::Lock;
use super::text::Text;

/// A kind of JSON file.
pub(crate) trait Format: Serialize + DeserializeOwned {
    const NAME: &str;
    /// The version that this build writes. It reads every earlier one too.
    const VERSION: u64;
    const MOST_BYTES: u64;
    /// A value takes many times more memory than text, so a limit on bytes is not enough.
    const MOST_VALUES: usize;

    /// Checks or tidies what was just read.
    fn accept(self) -> Result<Self, String> {
        Ok(self)
    }
}

#[derive(Serialize, Deserialize)]
struct Header {
    format: Option<String>,
    version: Option<u64>,
}

#[derive(Serialize)]
struct Envelope<'a, T> {
    #[serde(flatten)]
    header: Header,
    #[serde(flatten)]
    body: &'a T,
}

pub(crate) fn read<T: Format>(path: &Path) -> Result<T, FileError> {
    let text = Text::read(path, T::MOST_BYTES)?.strict()?;
    parse(&text).map_err(|fault| FileError::new(path, fault))
}

/// Reads one of our own files that is about to be replaced. A damaged one is set aside, with a
/// notice; an error means that the file must be left as it is.
pub(crate) fn read_for_update<T: Format>(
    lock: &Lock,
    path: &Path,
    notices: &mut Vec<String>,
) -> Result<Option<T>, FileError> {
    match read(path) {
        Ok(body) => Ok(Some(body)),
        Err(error) if error.is_missing() => Ok(None),
        Err(error) if error.is_damage() => {
            notices.push(lock.set_aside(&error)?);
            Ok(None)
        }
        Err(error) => Err(error),
    }
}

/// Writes a file, unless it is past a limit and so could not be read back.
pub(crate) fn write<T: Format>(path: &Path, body: &T) -> Result<(), FileError> {
    let header = Header {
        format: Some(T::NAME.to_owned()),
        version: Some(T::VERSION),
    };
    let mut text = serde_json::to_string_pretty(&Envelope { header, body })
        .map_err(|error| FileError::invalid(path, error))?;
    text.push('\n');

    if text.len() as u64 > T::MOST_BYTES {
        return Err(FileError::new(path, Fault::TooLarge(T::MOST_BYTES)));
    }
    check_value_count::<T>(&text).map_err(|fault| FileError::new(path, fault))?;
    atomic::replace(path, text.as_bytes())
}

fn parse<T: Format>(text: &str) -> Result<T, Fault> {
    // The header goes first, since a newer version's body may look like anything.
    check_header::<T>(text)?;
    check_value_count::<T>(text)?;

    let body: T = serde_json::from_str(text).map_err(|cause| invalid::<T>(cause))?;
    body.accept().map_err(|cause| invalid::<T>(cause))
}

fn check_header<T: Format>(text: &str) -> Result<(), Fault> {
    let header: Header = match serde_json::from_str(text) {
        Ok(header) => header,
        Err(error) if error.is_eof() => return Err(invalid::<T>(say!("cut-short"))),
        Err(error) => return Err(invalid::<T>(error)),
    };

    match (header.format, header.version) {
        (Some(format), _) if format != T::NAME => {
            let format = format!("{format:.40}");
            Err(invalid::<T>(say!(
                "other-format",
                format = format!("{format:?}")
            )))
        }
        (_, Some(version)) if version > T::VERSION => Err(Fault::Newer(version)),
        (Some(_), Some(1..)) => Ok(()),
        _ => Err(invalid::<T>(say!("no-format"))),
    }
}

/// Every value but the first follows a comma or an opening bracket, so this needs no parsing.
fn check_value_count<T: Format>(text: &str) -> Result<(), Fault> {
    let mut separators = text.bytes().filter(|byte| b",[{".contains(byte));
    match separators.nth(T::MOST_VALUES) {
        Some(_) => Err(invalid::<T>(say!("too-many-values", most = T::MOST_VALUES))),
        None => Ok(()),
    }
}

fn invalid<T: Format>(cause: impl Display) -> Fault {
    // The parser quotes what it did not expect, which may be most of the file.
    let cause = format!("{:.400}", cause.to_string());
    Fault::Invalid(say!("invalid-file", format = T::NAME, cause))
}
