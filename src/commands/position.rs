//! `ecsnake replay --json`: one turn of a replay, as the request that a Battlesnake server gets.

use std::io::Write;

use bevy_app::App;
use ecsnake_core::prelude::*;

use crate::cli::ReplayArgs;
use crate::failure::Failure;
use crate::replay_file::read_verified;
use crate::seats::entrants_of;

pub(super) fn print(app: &App, args: &ReplayArgs, out: &mut impl Write) -> Result<(), Failure> {
    let mut game = Game::beside(app.world());
    let recording = read_verified(&mut game, &args.file)?;
    let seat = find_seat(&recording.spec, args.seat.as_deref().unwrap_or("0"))?;

    // A snake that dies on turn 40 was last asked on turn 39.
    let death = game.snake(seat).death();
    let end = death.map_or(recording.ticks, |death| death.tick);
    let last_turn = end.saturating_sub(1);
    let turn = args.turn.unwrap_or(last_turn);
    if turn > last_turn {
        return Err(Failure::usage(format!(
            "--turn {turn}: seat {seat} was last asked for a move on turn {last_turn}"
        )));
    }

    let first_turn = recording.spec.first_tick();
    if turn < first_turn {
        return Err(Failure::usage(format!(
            "--turn {turn}: that replay starts on turn {first_turn}"
        )));
    }

    game.replay(&recording)?;
    for _ in first_turn..turn {
        game.step();
    }
    let request = game.view(seat, ecsnake_battlesnake::move_request);
    out.write_all(&request.map_err(Failure::new)?)?;
    Ok(writeln!(out)?)
}

/// By its index, or by the name or id of its bot.
fn find_seat(spec: &RoundSpec, wanted: &str) -> Result<usize, Failure> {
    let entrants = entrants_of(spec);
    let seats = 0..entrants.len();
    let matching: Vec<usize> = seats
        .filter(|&seat| seat.to_string() == wanted || entrants[seat].is_called(wanted))
        .collect();
    if let [seat] = matching[..] {
        return Ok(seat);
    }

    let mut choices = Vec::new();
    for (seat, entrant) in entrants.iter().enumerate() {
        let label = entrant.label().unwrap_or("a person");
        choices.push(format!("{seat} ({label})"));
    }
    let choices = choices.join(", ");
    Err(Failure::usage(format!("--seat must be one of: {choices}")))
}
