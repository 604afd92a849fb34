//! Writing so that a kill at any moment leaves a whole file.

use std::fs::{self, File, Permissions};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use ecsnake_core::prelude::say;

use super::error::FileError;

/// As many as Linux follows.
const MOST_LINKS: usize = 40;

/// Replaces a file in one step, making its folder if need be. The file keeps its permissions, and
/// a symbolic link stays one.
pub fn replace(path: &Path, bytes: &[u8]) -> Result<(), FileError> {
    let written = std::path::absolute(path)
        .and_then(follow_links)
        .and_then(|target| write_and_rename(&target, bytes, |copy| create_alike(copy, &target)));
    written.map_err(|error| FileError::new(path, error))
}

/// The same, with a [private](create_private) file. It follows no link, since root may be at work
/// in another user's folder.
pub fn replace_private(path: &Path, bytes: &[u8]) -> Result<(), FileError> {
    let written = std::path::absolute(path)
        .and_then(|target| write_and_rename(&target, bytes, create_private));
    written.map_err(|error| FileError::new(path, error))
}

fn write_and_rename(
    target: &Path,
    bytes: &[u8],
    create: impl FnMut(&Path) -> io::Result<File>,
) -> io::Result<()> {
    let folder = target.parent().ok_or(io::ErrorKind::IsADirectory)?;
    fs::create_dir_all(folder)?;

    let mut copy = tempfile::Builder::new().make_in(folder, create)?;
    copy.as_file_mut().write_all(bytes)?;
    copy.as_file().sync_all()?;
    copy.persist(target)?;

    // So that the new name is on disk before the caller removes what this file replaces.
    // Windows and some file systems cannot sync a folder.
    File::open(folder).and_then(|folder| folder.sync_all()).ok();
    Ok(())
}

fn create_alike(path: &Path, target: &Path) -> io::Result<File> {
    let permissions = fs::metadata(target).map(|old| old.permissions());
    // A rename would get round it, but the user meant it.
    if permissions.as_ref().is_ok_and(Permissions::readonly) {
        return Err(io::Error::other(say!("read-only")));
    }

    let file = File::create_new(path)?;
    if let Ok(permissions) = permissions {
        file.set_permissions(permissions)?;
    }
    Ok(file)
}

/// Creates a file for the owner of its folder alone, even if root is the one who asks.
#[cfg(unix)]
pub fn create_private(path: &Path) -> io::Result<File> {
    use std::os::unix::fs::{MetadataExt, OpenOptionsExt, fchown};

    let owner = path.with_file_name("").metadata()?;
    let file = File::options()
        .write(true)
        .create_new(true)
        .mode(0o600)
        .open(path)?;
    fchown(&file, Some(owner.uid()), Some(owner.gid())).ok();
    Ok(file)
}

/// On Windows a new file takes its folder's permissions.
#[cfg(not(unix))]
pub fn create_private(path: &Path) -> io::Result<File> {
    File::create_new(path)
}

/// Where a path leads. Unlike `fs::canonicalize`, it also follows a link to a file not yet made.
fn follow_links(mut path: PathBuf) -> io::Result<PathBuf> {
    for _ in 0..MOST_LINKS {
        let Ok(target) = fs::read_link(&path) else {
            return Ok(path);
        };
        path.pop();
        path.push(target);
    }
    // The links go round in a circle, and the system has the words for that.
    fs::canonicalize(path)
}

#[cfg(test)]
mod tests {
    use tempfile::tempdir;

    use super::*;

    #[test]
    fn no_other_file_in_the_folder_is_touched_or_left_behind() {
        let folder = tempdir().unwrap();
        let mine = folder.path().join("a.txt.tmp");
        fs::write(&mine, "mine").unwrap();

        replace(&folder.path().join("a.txt"), b"level").unwrap();

        assert_eq!(fs::read(mine).unwrap(), b"mine");
        assert_eq!(fs::read_dir(&folder).unwrap().count(), 2);
    }

    #[test]
    fn writers_with_no_lock_each_leave_a_whole_file() {
        let folder = tempdir().unwrap();
        let path = &folder.path().join("shared");

        std::thread::scope(|scope| {
            for byte in 0..4 {
                scope.spawn(move || {
                    for _ in 0..10 {
                        replace(path, &[byte; 50_000]).unwrap();
                        let read = fs::read(path).unwrap();
                        assert!(read == [read[0]; 50_000]);
                    }
                });
            }
        });
    }

    #[cfg(unix)]
    #[test]
    fn a_new_file_has_the_usual_permissions_and_an_old_one_keeps_its_own() {
        use std::os::unix::fs::PermissionsExt;

        let folder = tempdir().unwrap();
        let mode = |path: &Path| fs::metadata(path).unwrap().permissions().mode() & 0o777;
        let usual = folder.path().join("usual");
        let path = folder.path().join("ours");
        fs::write(&usual, "").unwrap();

        replace(&path, b"new").unwrap();
        assert_eq!(mode(&path), mode(&usual));

        fs::set_permissions(&path, fs::Permissions::from_mode(0o640)).unwrap();
        replace(&path, b"newer").unwrap();
        assert_eq!(mode(&path), 0o640);
    }

    #[cfg(unix)]
    #[test]
    fn a_link_stays_a_link_even_before_its_file_exists() {
        let folder = tempdir().unwrap();
        let link = folder.path().join("settings.toml");
        std::os::unix::fs::symlink("dotfiles/snake.toml", &link).unwrap();

        for text in ["first", "second"] {
            replace(&link, text.as_bytes()).unwrap();
            let target = folder.path().join("dotfiles/snake.toml");
            assert_eq!(fs::read_to_string(target).unwrap(), text);
            assert!(link.is_symlink());
        }
    }
}
