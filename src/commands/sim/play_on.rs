//! `ecsnake sim --from`: a replay's position, handed to other bots.

use std::path::Path;

use bevy_app::App;
use ecsnake_core::host::{Kind, Registry};
use ecsnake_core::prelude::*;

use crate::failure::Failure;
use crate::replay_file::read_verified;
use crate::request::RoundRequest;
use crate::seats::{self, Entrant, options_of_bots};

#[derive(Clone)]
pub(super) struct PlayOn {
    pub recording: Recording,
    pub turn: u64,
}

impl PlayOn {
    /// With the recording's spec, changed to have the bots and options that were asked for.
    pub fn new(
        app: &mut App,
        file: &Path,
        turn: Option<u64>,
        request: &RoundRequest,
    ) -> Result<(Self, RoundSpec), Failure> {
        let recording = read_verified(&mut Game::beside(app.world()), file)?;
        let turn = turn.ok_or_else(|| Failure::usage("--from a replay needs --turn"))?;

        let mut registry = app.world_mut().resource_mut::<Registry>();
        let bots = seats::read_bots(&request.bots, &mut registry)?;
        let mut spec = recording.spec.clone();
        let entrants = substitute(seats::entrants_of(&spec), bots, &registry)?;
        seats::seat(&mut spec, entrants);
        if spec.humans() > 0 {
            return Err(Failure::usage(
                "--from: a person played in that round, so give a --bot for their seat",
            ));
        }

        // A bot that has left takes its options with it.
        let old_options = options_of_bots(&recording.spec, &registry);
        let new_options = options_of_bots(&spec, &registry);
        for name in old_options {
            if !new_options.contains(&name) {
                spec.options.remove(name);
            }
        }
        for (name, _) in &request.options {
            if !name.contains('.') && !new_options.contains(&name.as_str()) {
                return Err(Failure::usage(format!(
                    "--option {name} does not go with --from, where only a bot's options can change"
                )));
            }
        }
        seats::set_options(&mut spec, &request.options)?;

        Ok((Self { recording, turn }, spec))
    }
}

pub(super) fn check_only_bots_change(request: &RoundRequest) -> Result<(), Failure> {
    let only_bots = RoundRequest {
        bots: request.bots.clone(),
        options: request.options.clone(),
        seed: request.seed,
        ..RoundRequest::default()
    };
    if *request != only_bots {
        return Err(Failure::usage(
            "--from takes the round from its file, so only --bot, --option and --seed can change it",
        ));
    }
    Ok(())
}

/// Each bot takes the seat that had its name, if one did, so that it need not be known how far
/// `--rotate` had moved them. The rest take the remaining seats in order.
fn substitute(
    mut seated: Vec<Entrant>,
    bots: Vec<Entrant>,
    registry: &Registry,
) -> Result<Vec<Entrant>, Failure> {
    if bots.len() > seated.len() {
        let count = seated.len();
        return Err(Failure::usage(format!(
            "--from: there are more bots than that round's seats, which are {count}"
        )));
    }

    let mut open_seats: Vec<usize> = (0..seated.len()).collect();
    let mut unmatched = Vec::new();
    for (index, bot) in bots.into_iter().enumerate() {
        let had_its_name = |seat: &usize| seated[*seat].label() == bot.label();
        let namesakes = open_seats.iter().copied().filter(had_its_name);
        match namesakes.min_by_key(|seat| seat.abs_diff(index)) {
            Some(seat) => {
                open_seats.retain(|&open| open != seat);
                seated[seat] = bot;
            }
            None => unmatched.push(bot),
        }
    }

    // If some of the recorded players stay, they should be those that this run can seat.
    if unmatched.len() < open_seats.len() {
        open_seats.sort_by_key(|&seat| match &seated[seat].player {
            Player::Bot(id) => registry.entry(Kind::Bot, id).is_ok(),
            player => *player != Player::Human,
        });
    }
    for (seat, bot) in open_seats.into_iter().zip(unmatched) {
        seated[seat] = bot;
    }
    Ok(seated)
}
