//! The guests who are known by a key.
//!
//! Each fact about one is a file of its own. So the server and the host's commands never change
//! the same file, and need no lock.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use ecsnake_storage::{FileError, replace};
use jiff::Timestamp;
use russh::keys::{HashAlg, PublicKey};

use super::{Folder, list};
use crate::name::GuestName;

/// Holds the name. It was last modified when the guest last came.
const NAME: &str = "name";
/// There if the key has come with the invitation code. An open server asks for none.
const INVITED: &str = "invited";
/// There if the host has put the key out.
const PUT_OUT: &str = "put-out";

/// The SHA-256 hash of a key that a client has proved, in hexadecimal.
#[derive(Clone, PartialEq, Eq, Debug)]
pub(crate) struct KeyId(String);

impl KeyId {
    pub fn of(key: &PublicKey) -> Self {
        let fingerprint = key.fingerprint(HashAlg::Sha256);
        let bytes = fingerprint.as_bytes().iter();
        Self(bytes.map(|byte| format!("{byte:02x}")).collect())
    }
}

/// A guest who is known by a key.
pub struct Remembered {
    /// Nobody else can take it.
    pub name: GuestName,
    pub(crate) key: KeyId,
    folder: PathBuf,
}

impl Remembered {
    fn read(folder: PathBuf) -> Option<Self> {
        let text = fs::read_to_string(folder.join(NAME)).ok()?;
        let name = text.trim().parse().ok()?;
        let key = KeyId(folder.file_name()?.to_str()?.to_owned());
        Some(Self { name, key, folder })
    }

    /// When they last came.
    pub fn last_seen(&self) -> Option<Timestamp> {
        let file = fs::metadata(self.folder.join(NAME)).ok()?;
        file.modified().ok()?.try_into().ok()
    }

    /// Whether their key is refused.
    pub fn is_put_out(&self) -> bool {
        self.folder.join(PUT_OUT).exists()
    }

    /// Refuses their key from now on, and keeps their name and files.
    pub fn put_out(&self) -> Result<(), FileError> {
        replace(&self.folder.join(PUT_OUT), b"")
    }

    /// Removes all that is known of them but their scores.
    pub fn forget(self) -> Result<(), FileError> {
        fs::remove_dir_all(&self.folder).map_err(|error| FileError::new(&self.folder, error))
    }

    /// Where their settings, progress and saved rounds are.
    pub(crate) fn folder(&self) -> &Path {
        &self.folder
    }

    pub(crate) fn is_invited(&self) -> bool {
        self.folder.join(INVITED).exists()
    }

    pub(crate) fn note_invitation(&self) -> Result<(), FileError> {
        replace(&self.folder.join(INVITED), b"")
    }

    pub(crate) fn note_visit(&self) -> Result<(), FileError> {
        let path = self.folder.join(NAME);
        let file = File::options().write(true).open(&path);
        file.and_then(|file| file.set_modified(SystemTime::now()))
            .map_err(|error| FileError::new(&path, error))
    }
}

impl Folder {
    fn guests_folder(&self) -> PathBuf {
        self.0.join("guests")
    }

    /// Every guest who is known by a key.
    pub fn remembered(&self) -> Vec<Remembered> {
        let folders = list(&self.guests_folder()).into_iter();
        folders.filter_map(Remembered::read).collect()
    }

    pub(crate) fn owner_of(&self, key: &KeyId) -> Option<Remembered> {
        Remembered::read(self.guests_folder().join(&key.0))
    }

    pub(crate) fn remember(&self, key: &KeyId, name: &GuestName) -> Result<Remembered, FileError> {
        let folder = self.guests_folder().join(&key.0);
        replace(&folder.join(NAME), format!("{name}\n").as_bytes())?;
        Ok(Remembered {
            name: name.clone(),
            key: key.clone(),
            folder,
        })
    }
}
