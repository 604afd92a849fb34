//! The envelope that all the JSON files share: a format name and a version.

use std::path::Path;

use ecsnake_core::prelude::say;
use serde::{Deserialize, Serialize, de::DeserializeOwned};

use crate::disk::{self, Lock};
use crate::error::{Fault, FileError};
use crate::text::Text;

/// A kind of JSON file.
pub(crate) trait Format: Serialize + DeserializeOwned {
    const NAME: &str;
    /// The newest that this build reads.
    const VERSION: u64;
    const MOST_BYTES: u64;

    /// The oldest version that can hold this, so that earlier releases read what they can.
    fn version(&self) -> u64 {
        Self::VERSION
    }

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
    parse(&Text::read(path, T::MOST_BYTES)?.strict()?).map_err(|fault| FileError::new(path, fault))
}

fn parse<T: Format>(text: &str) -> Result<T, Fault> {
    let invalid = |cause: &dyn std::fmt::Display| {
        Fault::Invalid(say!("invalid-file", format = T::NAME, cause))
    };
    // The header goes first, since a newer version's body may look like anything.
    let header: Header = serde_json::from_str(text).map_err(|error| match error.is_eof() {
        true => invalid(&say!("cut-short")),
        false => invalid(&error),
    })?;
    match (header.format, header.version) {
        (Some(format), _) if format != T::NAME => Err(invalid(&say!(
            "other-format",
            format = format!("{format:?}")
        ))),
        (_, Some(version)) if version > T::VERSION => Err(Fault::Newer(version)),
        (Some(_), Some(1..)) => {
            let body: T = serde_json::from_str(text).map_err(|error| invalid(&error))?;
            body.accept().map_err(|cause| invalid(&cause))
        }
        _ => Err(invalid(&say!("no-format"))),
    }
}

pub(crate) fn write<T: Format>(path: &Path, body: &T) -> Result<(), FileError> {
    let header = Header {
        format: Some(T::NAME.to_owned()),
        version: Some(body.version()),
    };
    let text = serde_json::to_string_pretty(&Envelope { header, body })
        .map_err(|error| FileError::new(path, Fault::Invalid(error.to_string())))?;
    if text.len() as u64 >= T::MOST_BYTES {
        return Err(FileError::new(path, Fault::TooLarge(T::MOST_BYTES)));
    }
    disk::replace(path, (text + "\n").as_bytes())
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
