//! Who may come: the code in force, and the keys that are refused.
//!
//! Each change holds at once, and is then written to the folder. So the host keeps control of a
//! server whose disk is full.

use ecsnake_storage::FileError;

use crate::folder::Folder;
use crate::folder::invitation::Invitation;
use crate::folder::remembered::KeyId;

pub(crate) struct Access {
    folder: Folder,
    code: Option<Invitation>,
    /// What the file held when it was last read or written.
    stored_code: Option<Invitation>,
    put_out: Vec<KeyId>,
}

impl Access {
    /// With no code until one is [read](Self::read_code) or [made](Self::renew_code).
    pub fn new(folder: Folder) -> Self {
        Self {
            folder,
            code: None,
            stored_code: None,
            put_out: Vec::new(),
        }
    }

    pub fn code(&self) -> Option<&Invitation> {
        self.code.as_ref()
    }

    /// Takes any new code that is in the file, which the host may edit. Without one, the old stays.
    pub fn read_code(&mut self) -> Result<(), FileError> {
        let stored = match self.folder.invitation() {
            Ok(code) => Some(code),
            Err(error) if error.is_missing() => return Ok(()),
            Err(error) => return Err(error),
        };
        if stored != self.stored_code {
            self.code = stored.clone();
            self.stored_code = stored;
        }
        Ok(())
    }

    /// The new code is in force even if it cannot be written.
    pub fn renew_code(&mut self) -> Result<(), FileError> {
        let code = self.code.insert(Invitation::random());
        self.folder.write_invitation(code)?;
        self.stored_code = self.code.clone();
        Ok(())
    }

    pub fn is_put_out(&self, key: &KeyId) -> bool {
        let owner = self.folder.owner_of(key);
        self.put_out.contains(key) || owner.is_some_and(|owner| owner.is_put_out())
    }

    /// The key is refused even if that cannot be written.
    pub fn put_out(&mut self, key: &KeyId) -> Result<(), FileError> {
        self.put_out.push(key.clone());
        self.folder
            .owner_of(key)
            .map_or(Ok(()), |owner| owner.put_out())
    }

    /// Makes it a stranger's key, with no name and no files.
    pub fn forget(&mut self, key: &KeyId) -> Result<(), FileError> {
        self.folder
            .owner_of(key)
            .map_or(Ok(()), |owner| owner.forget())?;
        self.put_out.retain(|other| other != key);
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;

    #[test]
    fn a_code_that_the_host_writes_counts_and_a_damaged_file_leaves_the_last_in_force() {
        let root = tempfile::tempdir().unwrap();
        let path = root.path().join("invitation");
        let mut access = Access::new(Folder::new(root.path()));
        access.renew_code().unwrap();

        fs::write(&path, "k7m2-9xqd-4hbt").unwrap();
        access.read_code().unwrap();
        fs::write(&path, "").unwrap();
        access.read_code().unwrap_err();

        assert!(access.code().unwrap().accepts("k7m2-9xqd-4hbt"));
    }
}
