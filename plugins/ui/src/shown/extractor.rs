//! Copies a round out of its world, at a cost that does not grow with the board or the snakes.

use std::sync::Arc;

use bevy_ecs::prelude::*;
use ecsnake_core::host::{
    BuiltInLook, Changes, Followed, LooksInPlay, Speed, a_person_steers, snakes, state,
    take_changes,
};
use ecsnake_core::prelude::*;
use ecsnake_storage::TableRules;

use super::names::Names;
use super::round::{Origin, ShownRound, ShownSnake};
use crate::board::cells::Figures;
use crate::board::layout::Layout;
use crate::board::sight::Sight;
use crate::board::trail::Trail;
use crate::frame::Window;
use crate::theme::skin::Skin;

/// Follows one world from move to move.
#[derive(Default)]
pub(crate) struct Extractor {
    changes: Changes,
    trail: Trail,
}

/// A round, and how it differs from the last copy.
pub(crate) struct Extract {
    pub round: ShownRound,
    /// `None` if any may have.
    pub changed_cells: Option<Vec<Position>>,
}

impl Extractor {
    /// Given the last copy, it looks only at the cells that have changed since.
    pub fn extract(
        &mut self,
        world: &mut World,
        last: Option<ShownRound>,
        window: Window,
        skin: Skin,
    ) -> Extract {
        take_changes(world, &mut self.changes);
        let mut changed_cells = None;

        let mut round = match (last, self.changes.cells()) {
            (Some(last), Some(cells)) => {
                changed_cells = Some(cells.to_vec());
                copy_round(world, last.table, last.layout, last.figures, skin)
            }
            _ => {
                let table = TableRules::of_round(world).name().into();
                let size = world.resource::<Board>().size();
                let layout = Layout::fit(size, window.area(), skin);
                copy_round(world, table, layout, Figures::default(), skin)
            }
        };

        if let Some(Layout { scale, .. }) = round.layout {
            let board = world.resource::<Board>();
            let snakes = snakes(world).map(|(snake, _)| snake);
            match &mut changed_cells {
                Some(cells) => self.trail.follow(board, snakes, cells),
                None => self.trail = Trail::of(board, snakes),
            }

            let sight = Sight::new(world, &self.trail, skin);
            let figure = |cell| sight.figure(cell, scale);
            match &changed_cells {
                Some(cells) => round.figures.update(cells, figure),
                None => round.figures = Figures::new(board.size(), figure),
            }
        }
        Extract {
            round,
            changed_cells,
        }
    }
}

fn copy_round(
    world: &World,
    table: Arc<str>,
    layout: Option<Layout>,
    figures: Figures,
    skin: Skin,
) -> ShownRound {
    let round = world.resource::<Round>();
    let tempo: Tempo = *world.resource();
    let followed = world.get_resource::<Followed>();
    let origin = match followed {
        Some(_) => Origin::Server,
        None if round.is_replay() => Origin::Replay,
        None => Origin::Live,
    };
    let names = Names {
        round,
        registry: world.resource(),
        followed,
        settings: world.get_resource(),
    };

    ShownRound {
        spec: round.spec().clone(),
        state: state(world),
        tick: round.tick(),
        tempo,
        move_time: tempo.step().div_f64(world.resource::<Speed>().factor()),
        ranking: round.ranking(),
        has_ended: round.outcome().is_some(),
        revives_snakes: round.revives_snakes(),
        counts: round.counts(),
        origin,
        a_person_steers: a_person_steers(world),
        table,
        actions: round
            .actions()
            .iter()
            .filter(|action| action.has_key())
            .cloned()
            .collect(),
        local_seats: world.resource::<LocalSeats>().clone(),
        snakes: snakes(world)
            .map(|(snake, score)| copy_snake(snake, score, &names))
            .collect(),
        hud: world.resource::<Hud>().clone(),
        looks: looks(world.resource(), round, world.resource()),
        layout,
        figures,
        skin,
    }
}

fn copy_snake(snake: &Snake, score: u32, names: &Names) -> ShownSnake {
    let seat = snake.seat();
    ShownSnake {
        seat,
        name: names.of(seat.index()),
        head: snake.head(),
        tail: snake.tail(),
        has_moved: snake.has_moved(),
        length: snake.length(),
        score,
        gauges: snake.gauges().collect(),
        last_answer: snake.last_answer().cloned(),
        death: snake.death(),
    }
}

fn looks(in_play: &LooksInPlay, round: &Round, board: &Board) -> Vec<&'static str> {
    let food = BuiltInLook::Food.id();
    let mut ids: Vec<_> = in_play.0.iter().map(|look| look.0).collect();
    ids.retain(|&id| id != food);
    if round.spec().food > 0 || board.food().len() > 0 {
        ids.insert(0, food);
    }
    ids
}
