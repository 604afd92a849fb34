//! The key by which clients know the server.

use std::path::Path;
use std::{fs, io};

use ecsnake_storage::FileError;
use russh::keys::PrivateKey;
use russh::keys::ssh_key::LineEnding;
use russh::keys::ssh_key::private::Ed25519Keypair;

use super::{Folder, write_secret};
use crate::support::random_bytes;

impl Folder {
    /// Made the first time. A damaged one is an error, since a new key would alarm every client.
    pub(crate) fn host_key(&self) -> Result<PrivateKey, FileError> {
        let path = self.0.join("host_key");
        let key = match fs::read(&path) {
            Ok(text) => parse(&path, &text),
            Err(error) if error.kind() == io::ErrorKind::NotFound => create(&self.0, &path),
            Err(error) => Err(error),
        };
        key.map_err(|error| FileError::new(&path, error))
    }
}

fn create(folder: &Path, path: &Path) -> io::Result<PrivateKey> {
    let key = PrivateKey::from(Ed25519Keypair::from_seed(&random_bytes()));
    let text = key.to_openssh(LineEnding::LF).map_err(io::Error::other)?;
    write_secret(folder, path, &text)?;
    Ok(key)
}

fn parse(path: &Path, text: &[u8]) -> io::Result<PrivateKey> {
    if others_can_read(path)? {
        return Err(io::Error::other(
            "other users can read this key: run chmod 600 on it, or remove it to make another",
        ));
    }

    match PrivateKey::from_openssh(text) {
        Ok(key) if !key.is_encrypted() => Ok(key),
        _ => Err(io::Error::other(
            "it is no OpenSSH key, or has a passphrase: restore it, or remove it to make another",
        )),
    }
}

#[cfg(unix)]
fn others_can_read(path: &Path) -> io::Result<bool> {
    use std::os::unix::fs::PermissionsExt;

    Ok(fs::metadata(path)?.permissions().mode() & 0o077 != 0)
}

/// A Windows user's own folders are private as a whole.
#[cfg(not(unix))]
fn others_can_read(_: &Path) -> io::Result<bool> {
    Ok(false)
}

#[cfg(test)]
mod tests {
    use tempfile::tempdir;

    use super::*;

    #[test]
    fn the_key_is_made_once_and_a_damaged_one_is_left_alone() {
        let root = tempdir().unwrap();
        let folder = Folder::new(root.path());
        let key = folder.host_key().unwrap();
        assert_eq!(folder.host_key().unwrap().public_key(), key.public_key());

        let path = root.path().join("host_key");
        fs::write(&path, "damaged").unwrap();
        assert_eq!(folder.host_key().unwrap_err().path, path);
        assert_eq!(fs::read(path).unwrap(), b"damaged");
    }

    #[cfg(unix)]
    #[test]
    fn the_key_is_its_owners_alone() {
        use std::os::unix::fs::PermissionsExt;

        let root = tempdir().unwrap();
        let folder = Folder::new(root.path());
        let path = root.path().join("host_key");
        folder.host_key().unwrap();
        assert!(!others_can_read(&path).unwrap());

        fs::set_permissions(&path, fs::Permissions::from_mode(0o644)).unwrap();
        assert!(folder.host_key().unwrap_err().to_string().contains("chmod"));
    }
}
