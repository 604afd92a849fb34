//! Many rounds of one kind, stepped in turn.
//!
//! Hundreds of worlds do not fit a processor's cache. So rounds that use no rule of any plugin
//! share one world, where the snake and the resources of all but one are put aside.

use std::mem::swap;

use bevy_ecs::{prelude::*, system::SystemState};

use super::headless::{Game, Refusal};
use crate::board::Board;
use crate::lifecycle::start::SharedWorld;
use crate::player::controller::Controller;
use crate::random::Dice;
use crate::registry::Registry;
use crate::round::Round;
use crate::round::tempo::Tempo;
use crate::snake::{Score, Snake};
use crate::spec::{Player, RoundSpec};

/// Behaves as that many of [`Game`], so long as each starts only its spec, with any seed.
pub struct Games(Seating);

enum Seating {
    Apart(Vec<Game>),
    /// Only the `current` round has nothing put aside.
    Shared {
        game: Box<Game>,
        aside: Vec<Option<Box<Aside>>>,
        current: usize,
        parts: Box<SystemState<Parts<'static, 'static>>>,
    },
}

/// The current round's side of an [`Aside`].
type Parts<'w, 's> = (
    (
        ResMut<'w, Board>,
        ResMut<'w, Round>,
        ResMut<'w, Dice>,
        ResMut<'w, Tempo>,
    ),
    Query<
        'w,
        's,
        (
            &'static mut Snake,
            &'static mut Score,
            &'static mut Controller,
        ),
    >,
);

/// All of a round but its pieces, which no system finds except through these.
struct Aside {
    board: Board,
    round: Round,
    dice: Dice,
    tempo: Tempo,
    player: (Snake, Score, Controller),
}

impl Games {
    /// At least one game like `template`, each with this round started.
    pub fn new(template: &Game, spec: &RoundSpec, count: usize) -> Result<Self, Refusal> {
        let mut game = Game::beside(template.world());
        game.start(spec.clone())?;
        if !is_plain(&game) {
            let another = |_| {
                let mut game = Game::beside(template.world());
                game.start(spec.clone()).map(|()| game)
            };
            let games = [Ok(game)].into_iter().chain((1..count).map(another));
            return games
                .collect::<Result<_, _>>()
                .map(Seating::Apart)
                .map(Self);
        }
        game.world.insert_resource(SharedWorld);
        let mut aside = Vec::new();
        for _ in 1..count {
            aside.push(Some(
                Aside::take(&mut game.world)
                    .expect("a round has all these")
                    .into(),
            ));
            game.start(spec.clone())?;
        }
        let current = aside.len();
        aside.push(None);
        let parts = SystemState::new(&mut game.world).into();
        Ok(Self(Seating::Shared {
            game: game.into(),
            aside,
            current,
            parts,
        }))
    }

    /// One of the games. Only its own methods tell of its round: its world may hold others.
    pub fn turn_to(&mut self, index: usize) -> &mut Game {
        match &mut self.0 {
            Seating::Apart(games) => &mut games[index],
            Seating::Shared {
                game,
                aside,
                current,
                parts,
            } => {
                if let Some(other) = &mut aside[index] {
                    other.swap_with(
                        parts
                            .get_mut(&mut game.world)
                            .expect("a round has all these"),
                    );
                    aside.swap(index, std::mem::replace(current, index));
                }
                game
            }
        }
    }
}

fn is_plain(game: &Game) -> bool {
    let spec = game.round().spec();
    let rules = game.world().resource::<Registry>().systems_of(spec);
    spec.players == [Player::Human] && rules.is_ok_and(|rules| rules.is_empty())
}

impl Aside {
    fn take(world: &mut World) -> Option<Self> {
        let (board, round): (_, Round) = (world.remove_resource()?, world.remove_resource()?);
        let player = world.entity_mut(round.snakes[0]).take()?;
        world.despawn(round.snakes[0]);
        let (dice, tempo) = (world.remove_resource()?, world.remove_resource()?);
        Some(Self {
            board,
            round,
            dice,
            tempo,
            player,
        })
    }

    /// The snake's entity stays, and takes the other's components.
    fn swap_with(&mut self, ((mut board, mut round, mut dice, mut tempo), mut players): Parts) {
        let entity = round.snakes[0];
        swap(&mut self.board, &mut board);
        swap(&mut self.round, &mut round);
        swap(&mut self.dice, &mut dice);
        swap(&mut self.tempo, &mut tempo);
        round.snakes[0] = entity;
        let (mut snake, mut score, mut controller) =
            players.get_mut(entity).expect("it is a snake");
        swap(&mut self.player.0, &mut snake);
        swap(&mut self.player.1, &mut score);
        swap(&mut self.player.2, &mut controller);
    }
}
