//! What each of the host's commands does.

use std::cmp::Reverse;

use ecsnake_storage::FileError;
use serde::{Deserialize, Serialize};

use crate::folder::Folder;
use crate::folder::remembered::Remembered;
use crate::lobby::access::Access;
use crate::lobby::roster::{Entry, Lobby};
use crate::name::GuestName;
use crate::refusal::Departure;
use crate::support::lock;

/// What a host can ask of a server.
#[derive(Serialize, Deserialize)]
pub enum HostCommand {
    /// Lists who is here and who is remembered, and gives the code.
    Guests,
    /// Ends the games of all who came by this guest's key, refuses the key, and renews the code.
    PutOut(GuestName),
    /// Removes all that is known of a guest but their scores.
    Forget(GuestName),
    /// Makes a new code. Keys that the old one let in stay welcome.
    Renew,
}

/// What a command has to say to the host.
#[derive(Default, Serialize, Deserialize)]
pub struct Report {
    /// Its result.
    pub lines: Vec<String>,
    /// What is wrong with the server's files.
    pub warnings: Vec<String>,
}

/// Carries a command out on a server that is running.
pub(crate) fn carry_out_in(lobby: &Lobby, command: &HostCommand) -> Result<Report, String> {
    let _nobody_comes_in = lock(&lobby.admissions);
    let mut present = lobby.roster().guests.clone();
    present.retain(|guest| !guest.is_host);

    let mut report = Report::default();
    if lobby.config.is_open {
        let warning = "this server is open, so the code keeps nobody out";
        report.warnings.push(warning.to_owned());
    }
    lobby.with_access(|access| {
        let target = Target {
            folder: &lobby.config.folder,
            access,
            present: Some(&present),
            report,
        };
        target.carry_out(command)
    })
}

/// What the commands work on.
pub(super) struct Target<'a> {
    pub folder: &'a Folder,
    pub access: &'a mut Access,
    /// Who is here, if a server is running.
    pub present: Option<&'a [Entry]>,
    pub report: Report,
}

impl<'a> Target<'a> {
    pub fn carry_out(mut self, command: &HostCommand) -> Result<Report, String> {
        match command {
            HostCommand::Guests => self.list_guests(),
            HostCommand::PutOut(name) => self.put_out(name)?,
            HostCommand::Forget(name) => self.forget(name)?,
            HostCommand::Renew => self.renew()?,
        }
        Ok(self.report)
    }

    fn present(&self) -> &'a [Entry] {
        self.present.unwrap_or_default()
    }

    fn find_remembered(&self, name: &GuestName) -> Option<Remembered> {
        let mut guests = self.folder.remembered().into_iter();
        guests.find(|guest| guest.name == *name)
    }

    fn find_present(&self, name: &GuestName) -> Option<&'a Entry> {
        let mut guests = self.present().iter();
        guests.find(|guest| guest.contact.name == *name)
    }

    fn list_guests(&mut self) {
        let mut lines: Vec<_> = self
            .present()
            .iter()
            .map(|guest| self.presence(guest))
            .collect();

        let mut absent = self.folder.remembered();
        absent.retain(|guest| self.find_present(&guest.name).is_none());
        absent.sort_by_cached_key(|guest| Reverse(guest.last_seen()));
        lines.extend(absent.iter().map(|guest| self.absence(guest)));
        if lines.is_empty() {
            lines.push("Nobody is here, and nobody is remembered.".to_owned());
        }

        self.report.warnings.extend(self.folder.problems());
        if let Err(error) = self.access.read_code() {
            self.report.warnings.push(error.to_string());
        }
        if let Some(code) = self.access.code() {
            lines.extend([String::new(), format!("The invitation code is {code}")]);
        }
        self.report.lines = lines;
    }

    fn presence(&self, guest: &Entry) -> String {
        let name = &guest.contact.name;
        let kind = if guest.is_visitor { "visitor" } else { "key" };
        let line = format!("{name:20} {kind:8} here, from {}", guest.address);

        match guest.key.as_ref().and_then(|key| self.folder.owner_of(key)) {
            Some(owner) if guest.is_visitor => format!("{line}, with the key of {}", owner.name),
            _ => line,
        }
    }

    fn absence(&self, guest: &Remembered) -> String {
        let state = match guest.last_seen() {
            _ if self.access.is_put_out(&guest.key) => "put out".to_owned(),
            Some(time) => format!("last came {}", time.strftime("%Y-%m-%d %H:%M UTC")),
            None => String::new(),
        };
        format!("{:20} {:8} {state}", guest.name, "key")
    }

    fn put_out(&mut self, name: &GuestName) -> Result<(), String> {
        let key = match (self.find_present(name), self.find_remembered(name)) {
            (Some(guest), _) => guest.key.clone(),
            (None, Some(guest)) => Some(guest.key),
            (None, None) => return Err(unknown(name)),
        };

        let mut names = vec![name.clone()];
        for guest in self.present() {
            if guest.contact.name == *name || (key.is_some() && guest.key == key) {
                guest.contact.mailbox.dismiss(Departure::PutOut);
                names.push(guest.contact.name.clone());
            }
        }
        if let Some(key) = &key {
            names.extend(self.folder.owner_of(key).map(|owner| owner.name));
            let written = self.access.put_out(key);
            self.check(written)?;
        }

        for (index, name) in names.iter().enumerate() {
            if !names[..index].contains(name) {
                self.report.lines.push(format!("{name} is put out."));
            }
        }
        // They know the code, and could come back under another name.
        self.renew()
    }

    fn forget(&mut self, name: &GuestName) -> Result<(), String> {
        if self.find_present(name).is_some() {
            return Err(format!("{name} is here: put them out first"));
        }
        let guest = self.find_remembered(name).ok_or_else(|| unknown(name))?;

        self.access
            .forget(&guest.key)
            .map_err(|error| error.to_string())?;
        self.report
            .lines
            .push(format!("{name} is forgotten, and the name is free."));
        Ok(())
    }

    fn renew(&mut self) -> Result<(), String> {
        let written = self.access.renew_code();
        self.check(written)?;

        let code = self.access.code();
        self.report
            .lines
            .extend(code.map(|code| format!("The invitation code is now {code}")));
        Ok(())
    }

    /// A change that could not be written holds only in a server's memory.
    fn check(&mut self, written: Result<(), FileError>) -> Result<(), String> {
        match written {
            Ok(()) => {}
            Err(error) if self.present.is_none() => return Err(error.to_string()),
            Err(error) => {
                let warning = format!(
                    "this holds only until the server stops, since it could not be written: {error}"
                );
                self.report.warnings.push(warning);
            }
        }
        Ok(())
    }
}

fn unknown(name: &GuestName) -> String {
    format!("there is no guest called {name}: see ecsnake serve guests")
}
