//! The files of visitors, which last until they leave.

use std::fs;
use std::path::PathBuf;

use ecsnake_storage::list_folder;

use super::Folder;

impl Folder {
    fn visitors_folder(&self) -> PathBuf {
        self.0.join("here")
    }

    /// For the guest who came as this number. It is made when there is something to write.
    pub(crate) fn visitor_folder(&self, number: u64) -> PathBuf {
        self.visitors_folder().join(number.to_string())
    }

    /// Removes what a server that was killed has left behind. Returns notices of all else.
    pub(crate) fn clear_visitors(&self) -> Vec<String> {
        let mut notices = Vec::new();
        for path in list_folder(self.visitors_folder()) {
            let name = path.file_name().unwrap_or_default().to_string_lossy();
            let is_removed = name.parse::<u64>().is_ok() && fs::remove_dir_all(&path).is_ok();
            if !is_removed {
                notices.push(format!(
                    "{} is no visitor's, and is left alone",
                    path.display()
                ));
            }
        }
        notices
    }
}
