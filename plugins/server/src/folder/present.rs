//! The guests who are connected, as the host's commands see them.

use std::fs;
use std::net::IpAddr;
use std::path::{Path, PathBuf};

use ecsnake_storage::FileError;

use super::{Folder, list};
use crate::name::GuestName;

/// Holds the guest's name and address.
const WHO: &str = "who";
/// Appears when the host puts the guest out.
const LEAVE: &str = "leave";

/// A guest who is connected.
pub struct Present {
    /// What they are called.
    pub name: GuestName,
    /// Where they connect from.
    pub address: IpAddr,
    folder: PathBuf,
}

impl Present {
    fn read(folder: PathBuf) -> Option<Self> {
        let text = fs::read_to_string(folder.join(WHO)).ok()?;
        let (name, address) = text.trim().split_once(' ')?;
        Some(Self {
            name: name.parse().ok()?,
            address: address.parse().ok()?,
            folder,
        })
    }

    /// Has the server end their game, within a second or two.
    pub fn put_out(&self) -> Result<(), FileError> {
        let path = self.folder.join(LEAVE);
        fs::write(&path, "").map_err(|error| FileError::new(&path, error))
    }

    pub(crate) fn is_put_out(&self) -> bool {
        self.folder.join(LEAVE).exists()
    }

    /// Where a visitor's files are.
    pub(crate) fn folder(&self) -> &Path {
        &self.folder
    }

    pub(crate) fn remove(&self) {
        // What will not go now goes when the server next starts.
        fs::remove_dir_all(&self.folder).ok();
    }
}

impl Folder {
    fn present_folder(&self) -> PathBuf {
        self.0.join("here")
    }

    /// Every guest who is connected. With no server running there are none.
    pub fn present(&self) -> Result<Vec<Present>, FileError> {
        let folders = list(&self.present_folder());
        // A server that was killed has left its list behind.
        if folders.is_empty() || self.try_lock()?.is_some() {
            return Ok(Vec::new());
        }
        Ok(folders.into_iter().filter_map(Present::read).collect())
    }

    pub(crate) fn add_present(
        &self,
        number: u64,
        name: GuestName,
        address: IpAddr,
    ) -> Result<Present, FileError> {
        let folder = self.present_folder().join(number.to_string());
        fs::create_dir_all(&folder)
            .and_then(|()| fs::write(folder.join(WHO), format!("{name} {address}\n")))
            .map_err(|error| FileError::new(&folder, error))?;

        Ok(Present {
            name,
            address,
            folder,
        })
    }

    pub(crate) fn clear_present(&self) -> Result<(), FileError> {
        for folder in list(&self.present_folder()) {
            fs::remove_dir_all(&folder).map_err(|error| FileError::new(&folder, error))?;
        }
        Ok(())
    }
}
