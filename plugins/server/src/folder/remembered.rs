//! The guests who are known by a key. Each fact about one is a file of its own.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use ecsnake_storage::{Fault, FileError, list_folder};
use jiff::Timestamp;
use russh::keys::{HashAlg, PublicKey};
use sha2::{Digest, Sha256};

use super::{Folder, small_file};
use crate::name::GuestName;

/// Holds the name. It was last modified when the guest last came.
const NAME: &str = "name";
/// There if the key has come with the invitation code. An open server asks for none.
const INVITED: &str = "invited";
/// There if the host has put the key out.
const PUT_OUT: &str = "put-out";

/// The SHA-256 hash of a key that a client has proved, or of a browser's secret, in hexadecimal.
#[derive(Clone, PartialEq, Eq, Debug)]
pub(crate) struct KeyId(String);

impl KeyId {
    pub fn of(key: &PublicKey) -> Self {
        Self::of_hash(key.fingerprint(HashAlg::Sha256).as_bytes())
    }

    /// No SSH key begins with these words, so knowing a public key is no way to pass for its owner.
    pub fn of_browser(secret: &str) -> Self {
        Self::of_hash(&Sha256::digest(format!("ecsnake browser {secret}")))
    }

    fn of_hash(hash: &[u8]) -> Self {
        Self(hash.iter().map(|byte| format!("{byte:02x}")).collect())
    }

    /// The key that a folder is named for, if it is named for one.
    fn of_folder(folder: &Path) -> Option<Self> {
        let name = folder.file_name()?.to_str()?;
        let is_hash =
            name.len() == 64 && name.bytes().all(|byte| b"0123456789abcdef".contains(&byte));
        (is_hash && folder.is_dir()).then(|| Self(name.to_owned()))
    }
}

/// A guest who is known by a key.
pub(crate) struct Remembered {
    /// Nobody else can take it.
    pub name: GuestName,
    pub key: KeyId,
    /// Why their name could not be read, if it could not. They then go by a part of their key.
    pub damage: Option<FileError>,
    folder: PathBuf,
}

impl Remembered {
    fn read(folder: PathBuf) -> Option<Self> {
        let key = KeyId::of_folder(&folder)?;
        let (name, damage) = match read_name(&folder.join(NAME)) {
            Ok(name) => (name, None),
            Err(damage) => (
                GuestName::of_user(&format!("key-{:.8}", key.0)),
                Some(damage),
            ),
        };
        Some(Self {
            name,
            key,
            damage,
            folder,
        })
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
        let written = small_file::write(&self.folder.join(PUT_OUT), "");
        if written.is_err() {
            // A full disk allows this, and so the key at least needs the code again.
            fs::remove_file(self.folder.join(INVITED)).ok();
        }
        written
    }

    /// Removes all that is known of them but their scores.
    pub fn forget(self) -> Result<(), FileError> {
        fs::remove_dir_all(&self.folder).map_err(|error| FileError::new(&self.folder, error))
    }

    /// Where their settings, progress and saved rounds are.
    pub fn folder(&self) -> &Path {
        &self.folder
    }

    pub fn is_invited(&self) -> bool {
        self.folder.join(INVITED).exists()
    }

    pub fn note_invitation(&self) -> Result<(), FileError> {
        small_file::write(&self.folder.join(INVITED), "")
    }

    pub fn note_visit(&self) -> Result<(), FileError> {
        let path = self.folder.join(NAME);
        let file = File::options().write(true).open(&path);
        file.and_then(|file| file.set_modified(SystemTime::now()))
            .map_err(|error| FileError::new(&path, error))
    }
}

/// The one line of the file that is a name.
fn read_name(path: &Path) -> Result<GuestName, FileError> {
    let lines = small_file::read_lines(path)?;
    let names: Vec<GuestName> = lines.iter().flat_map(|line| line.parse()).collect();
    match &names[..] {
        [name] => Ok(name.clone()),
        _ => {
            let cause = "it should hold one name".to_owned();
            Err(FileError::new(path, Fault::Invalid(cause)))
        }
    }
}

impl Folder {
    pub(super) fn guests_folder(&self) -> PathBuf {
        self.0.join("guests")
    }

    /// Every guest who is known by a key.
    pub(crate) fn remembered(&self) -> Vec<Remembered> {
        let folders = list_folder(self.guests_folder()).into_iter();
        folders.filter_map(Remembered::read).collect()
    }

    pub(crate) fn owner_of(&self, key: &KeyId) -> Option<Remembered> {
        Remembered::read(self.guests_folder().join(&key.0))
    }

    pub(crate) fn remember(&self, key: &KeyId, name: &GuestName) -> Result<Remembered, FileError> {
        let folder = self.guests_folder().join(&key.0);
        fs::create_dir_all(&folder).map_err(|error| FileError::new(&folder, error))?;
        if let Err(error) = small_file::write(&folder.join(NAME), &format!("{name}\n")) {
            // It goes only if it is empty.
            fs::remove_dir(&folder).ok();
            return Err(error);
        }

        Ok(Remembered {
            name: name.clone(),
            key: key.clone(),
            damage: None,
            folder,
        })
    }

    /// What is stray or damaged among the guests' folders.
    pub(crate) fn problems(&self) -> Vec<String> {
        let mut problems = Vec::new();
        for path in list_folder(self.guests_folder()) {
            match Remembered::read(path.clone()) {
                None => problems.push(format!(
                    "{} is no guest's, and is left alone",
                    path.display()
                )),
                Some(Remembered {
                    name,
                    damage: Some(damage),
                    ..
                }) => {
                    problems.push(format!(
                        "{damage}. That guest is {name} until they next come"
                    ));
                }
                Some(_) => {}
            }
        }
        problems
    }
}
