//! Bots at addresses. Only an address that the user typed ever becomes one.

use super::Registry;
use super::bot::Bot;
use super::entry::{Entry, SpecError};
use crate::say;
use crate::spec::address::{Address, without_secrets};

impl Registry {
    /// The schemes, such as `http`, of the addresses at which there can be bots.
    pub fn schemes(&self) -> impl Iterator<Item = &Entry> {
        self.schemes.iter().map(|bot| &bot.entry)
    }

    /// From now on no address can be made a bot, whoever types it.
    pub fn forget_schemes(&mut self) {
        self.schemes.clear();
    }

    /// The id of the bot that the user means by this text. If it is an address whose scheme a
    /// plugin knows, this makes it a bot, whose id leaves out the address's secrets.
    ///
    /// Pass only what the user typed. Nothing else ever makes an address a bot, so no file can have
    /// the game contact one.
    pub fn trust_address(&mut self, text: &str) -> Result<String, SpecError> {
        let Some(mut bot) = self.scheme_of(text).cloned() else {
            return Ok(self.bot(text)?.entry.id.clone());
        };
        let address = Address::parse(text).map_err(SpecError::Refused)?;

        // Addresses that differ only in their secrets are different bots.
        let mut id = address.to_string();
        for number in 2.. {
            match self.bots.get(&id) {
                None => break,
                Some((_, known)) if known.address.as_ref() == Some(&address) => return Ok(id),
                Some(_) => id = format!("{address}#{number}"),
            }
        }

        bot.entry.id = id.clone();
        bot.entry.title = id.clone();
        bot.address = Some(address);
        let added = self.bots.add(bot.entry.clone(), bot);
        assert!(added.is_ok(), "the id is free");
        Ok(id)
    }

    /// Why there is no bot of this id, if it looks like an address.
    pub(super) fn refusal_of_address(&self, id: &str) -> Option<SpecError> {
        if self.scheme_of(id).is_some() {
            let address = without_secrets(id);
            return Some(SpecError::Refused(say!("address-not-given", address)));
        }

        let looks_like_host = id.contains([':', '.']) || id == "localhost";
        if !looks_like_host || id.contains("://") {
            return None;
        }
        let scheme = &self.schemes().next()?.id;
        let address = Address::parse(&format!("{scheme}://{id}")).ok()?;
        Some(SpecError::Refused(say!("address-lacks-scheme", address)))
    }

    fn scheme_of(&self, text: &str) -> Option<&Bot> {
        let (scheme, _) = text.split_once("://")?;
        self.schemes
            .iter()
            .rfind(|bot| bot.entry.id.eq_ignore_ascii_case(scheme))
    }
}
