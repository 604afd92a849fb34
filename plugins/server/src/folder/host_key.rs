//! The key by which clients know the server.

use std::io::ErrorKind::PermissionDenied;
use std::path::{Path, PathBuf};

use ecsnake_storage::{Fault, FileError, set_aside};
use russh::keys::PrivateKey;
use russh::keys::ssh_key::LineEnding;
use russh::keys::ssh_key::private::Ed25519Keypair;

use super::{Folder, small_file};
use crate::support::random_bytes;

impl Folder {
    pub(super) fn host_key_path(&self) -> PathBuf {
        self.0.join("host_key")
    }

    /// Made the first time, and in place of one that is damaged.
    pub(crate) fn host_key(&self, notices: &mut Vec<String>) -> Result<PrivateKey, FileError> {
        let path = self.host_key_path();
        match read(&path) {
            Ok(key) => {
                #[cfg(unix)]
                notices.extend(make_private(&path));
                return Ok(key);
            }
            Err(error) if error.is_missing() => {}
            // It may be whole, and a new key alarms every client.
            Err(error) if matches!(&error.fault, Fault::Io(io) if io.kind() == PermissionDenied) => {
                return Err(error);
            }
            Err(damage) => {
                let notice = set_aside(&damage)?;
                notices.push(format!(
                    "{notice}. Your friends' clients will warn of the new key"
                ));
            }
        }

        let key = PrivateKey::from(Ed25519Keypair::from_seed(&random_bytes()));
        let text = key
            .to_openssh(LineEnding::LF)
            .expect("a new key can be written out");
        small_file::write(&path, &text)?;
        Ok(key)
    }
}

fn read(path: &Path) -> Result<PrivateKey, FileError> {
    let mut lines = small_file::read_lines(path)?;
    let end = lines.iter().position(|line| line.starts_with("-----END"));
    lines.truncate(end.map_or(0, |end| end + 1));

    match PrivateKey::from_openssh(lines.join("\n")) {
        Ok(key) if !key.is_encrypted() => Ok(key),
        _ => {
            let cause = "it is no OpenSSH key, or has a passphrase".to_owned();
            Err(FileError::new(path, Fault::Invalid(cause)))
        }
    }
}

/// A copy or a backup may have lost the key's permissions. Returns a notice if so.
#[cfg(unix)]
fn make_private(path: &Path) -> Option<String> {
    use std::fs::{Permissions, set_permissions};
    use std::os::unix::fs::PermissionsExt;

    let is_private = path.metadata().ok()?.permissions().mode() & 0o077 == 0;
    if is_private {
        return None;
    }
    let result = match set_permissions(path, Permissions::from_mode(0o600)) {
        Ok(()) => "now they cannot".to_owned(),
        Err(error) => format!("that could not be changed: {error}"),
    };
    Some(format!(
        "other users could read {}, and {result}",
        path.display()
    ))
}

#[cfg(test)]
mod tests {
    use std::fs;

    use tempfile::tempdir;

    use super::*;

    #[test]
    fn the_key_is_made_once_and_is_read_however_it_was_saved() {
        let root = tempdir().unwrap();
        let folder = Folder::new(root.path());
        let mut notices = Vec::new();
        let key = folder.host_key(&mut notices).unwrap();

        let text = fs::read_to_string(folder.host_key_path()).unwrap();
        let edited = format!("\u{feff}My key\n\n{text}\nthe end").replace('\n', " \r\n");
        fs::write(folder.host_key_path(), edited).unwrap();

        let again = folder.host_key(&mut notices).unwrap();
        assert_eq!(again.public_key(), key.public_key());
        assert_eq!(notices, [""; 0]);
    }

    #[test]
    fn a_damaged_key_is_set_aside_and_reported() {
        let root = tempdir().unwrap();
        let folder = Folder::new(root.path());
        fs::write(folder.host_key_path(), "damaged").unwrap();

        let mut notices = Vec::new();
        folder.host_key(&mut notices).unwrap();

        assert!(notices[0].contains("host_key.damaged-1"), "{notices:?}");
        let aside = fs::read(root.path().join("host_key.damaged-1"));
        assert_eq!(aside.unwrap(), b"damaged");
    }

    #[cfg(unix)]
    #[test]
    fn the_key_is_its_owners_alone() {
        use std::os::unix::fs::PermissionsExt;

        let root = tempdir().unwrap();
        let folder = Folder::new(root.path());
        let path = folder.host_key_path();
        let mode = || path.metadata().unwrap().permissions().mode() & 0o777;
        let mut notices = Vec::new();
        folder.host_key(&mut notices).unwrap();
        assert_eq!(mode(), 0o600);

        fs::set_permissions(&path, fs::Permissions::from_mode(0o644)).unwrap();
        folder.host_key(&mut notices).unwrap();
        assert_eq!(mode(), 0o600);
        assert!(notices[0].contains("other users could read"));
    }
}
