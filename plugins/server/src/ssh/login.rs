//! Who may log in.
//!
//! Clients try no proof, then their keys, then keyboard-interactive questions, and then a password.
//! The first is refused, or they would never show a key. The invitation code is asked for as a
//! question, and is the password of a client that cannot be asked one.

use std::net::IpAddr;
use std::sync::{Arc, Mutex};

use russh::keys::PublicKey;
use russh::server::Auth;
use russh::{MethodKind, MethodSet};

use super::failure::Stage;
use crate::entrance::code::check_code;
use crate::entrance::door::Door;
use crate::folder::invitation::Invitation;
use crate::folder::remembered::{KeyId, Remembered};
use crate::lobby::admission::{Applicant, needs_no_code};
use crate::lobby::roster::Lobby;
use crate::refusal::Refusal;
use crate::support::lock;

const QUESTION: &str = "Invitation code: ";

pub(super) struct Login {
    lobby: Arc<Lobby>,
    door: Arc<Door>,
    address: IpAddr,
    /// The keys that the client has proved. One that it has only offered counts for nothing.
    keys: Vec<KeyId>,
    has_guessed_wrong: bool,
    stage: Arc<Mutex<Stage>>,
    /// Set once they are in.
    pub applicant: Option<Applicant>,
}

impl Login {
    pub fn new(lobby: Arc<Lobby>, door: Arc<Door>, address: IpAddr) -> Self {
        Self {
            lobby,
            door,
            address,
            keys: Vec::new(),
            has_guessed_wrong: false,
            stage: Arc::default(),
            applicant: None,
        }
    }

    /// It outlasts the connection's handler, for the log.
    pub fn stage(&self) -> Arc<Mutex<Stage>> {
        self.stage.clone()
    }

    pub fn with_no_proof(&mut self) -> Auth {
        *lock(&self.stage) = Stage::LoggingIn;
        Auth::reject()
    }

    /// Each proof may cost the guest a passphrase. So only the first key is asked for, in case they
    /// are new, and those that are remembered.
    pub fn with_offered_key(&self, key: &PublicKey) -> Auth {
        let key = KeyId::of(key);
        let is_wanted = self.keys.is_empty() || self.owner_of(&key).is_some();
        if is_wanted && !self.keys.contains(&key) {
            Auth::Accept
        } else {
            Auth::reject()
        }
    }

    pub fn with_proved_key(&mut self, user: &str, key: &PublicKey) -> Auth {
        self.keys.push(KeyId::of(key));
        if self.needs_no_code(user) && !self.may_have_a_better_key(user) {
            return self.accept(user, None);
        }
        Auth::Reject {
            proceed_with_methods: Some(ways_to_log_in()),
            partial_success: true,
        }
    }

    pub fn ask(&mut self, user: &str) -> Auth {
        if self.needs_no_code(user) {
            return self.accept(user, None);
        }

        let mut instructions = String::new();
        if self.has_guessed_wrong {
            instructions = format!("ecsnake: {}", Refusal::WrongCode);
        }
        let echoes = true;
        Auth::Partial {
            name: "".into(),
            instructions: instructions.into(),
            prompts: vec![(QUESTION.into(), echoes)].into(),
        }
    }

    pub async fn check_answer(&mut self, user: &str, typed: &str) -> Auth {
        if self.needs_no_code(user) {
            return self.accept(user, None);
        }

        let code = check_code(&self.lobby, &self.door, self.address, typed).await;
        if code.is_some() {
            return self.accept(user, code);
        }

        self.has_guessed_wrong = true;
        Auth::Reject {
            proceed_with_methods: Some(ways_to_give_the_code()),
            partial_success: false,
        }
    }

    fn owner_of(&self, key: &KeyId) -> Option<Remembered> {
        self.lobby.config.folder.owner_of(key)
    }

    /// Of the proved keys, the one that has this name, or else one that is remembered, or else the
    /// first.
    fn best_key(&self, user: &str) -> Option<&KeyId> {
        let name = self.lobby.bot_names.name_for(user);
        let has_the_name =
            |key: &&KeyId| self.owner_of(key).is_some_and(|owner| owner.name == name);
        let is_remembered = |key: &&KeyId| self.owner_of(key).is_some();

        let keys = || self.keys.iter();
        keys()
            .find(has_the_name)
            .or_else(|| keys().find(is_remembered))
            .or_else(|| keys().next())
    }

    fn needs_no_code(&self, user: &str) -> bool {
        needs_no_code(&self.lobby, self.best_key(user))
    }

    /// Whether the name is that of a key which the client has yet to prove.
    fn may_have_a_better_key(&self, user: &str) -> bool {
        let name = self.lobby.bot_names.name_for(user);
        let mut guests = self.lobby.config.folder.remembered().into_iter();
        guests.any(|guest| guest.name == name && !self.keys.contains(&guest.key))
    }

    fn accept(&mut self, user: &str, code: Option<Invitation>) -> Auth {
        *lock(&self.stage) = Stage::LoggedIn;
        self.applicant = Some(Applicant {
            name: self.lobby.bot_names.name_for(user),
            address: self.address,
            key: self.best_key(user).cloned(),
            code,
        });
        Auth::Accept
    }
}

fn ways_to_give_the_code() -> MethodSet {
    MethodSet::from(&[MethodKind::KeyboardInteractive, MethodKind::Password][..])
}

pub(super) fn ways_to_log_in() -> MethodSet {
    use MethodKind::{KeyboardInteractive, Password, PublicKey};
    MethodSet::from(&[PublicKey, KeyboardInteractive, Password][..])
}
