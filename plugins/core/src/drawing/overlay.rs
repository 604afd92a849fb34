//! What plugins draw over the board. None of it is part of the round, its hash or its replay.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;
use std::time::Duration;

use bevy_ecs::prelude::*;

use super::caption::Caption;
use super::look::Role;
use super::snake_part::SnakePart;
use crate::board::changes::Changes;
use crate::board::{Board, Tile};
use crate::compass::Compass;
use crate::geometry::Position;
use crate::spec::seat::Seat;

/// How a cell is shown, whatever it holds.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
#[non_exhaustive]
pub enum Paint {
    /// As it is.
    Clear,
    /// Not at all. This wins over every other layer and effect.
    Hidden,
    /// As the registered look of this id.
    Look(&'static str),
    /// As that look, but only while it is empty.
    Under(&'static str),
    /// In its own shape, and this role's colour.
    Tint(Role),
    /// As these two characters, but only while it is empty.
    Text([char; 2], Role),
    /// If a snake is there, as a bulge in it.
    Bulge,
    /// As a part of a see-through snake in this seat's colour, but only while it is empty.
    Ghost(Seat, SnakePart),
    /// As a part of this seat's dead snake, but only while it is empty.
    Dead(Seat, SnakePart),
    /// As an arrow in this role's colour.
    Arrow(Compass, Role),
}

/// Named layers of paint, and effects that pass. The screen redraws only the cells that change.
#[derive(Resource, Default)]
pub struct Overlay {
    layers: BTreeMap<&'static str, Layer>,
    effects: BTreeMap<Position, Vec<Effect>>,
    /// No two share a cell.
    captions: Vec<Caption>,
    /// When a cell must be drawn again, because an effect or a caption begins or ends there.
    due: BTreeSet<(Duration, Position)>,
    /// The time of this frame, if there are frames and the player wants animations.
    now: Option<Duration>,
    pub(crate) changes: Changes,
}

#[derive(Default)]
struct Layer {
    cells: BTreeMap<Position, Paint>,
    /// The paint of every other cell.
    rest: Option<Paint>,
}

struct Effect {
    paint: Paint,
    span: Range<Duration>,
}

impl Overlay {
    /// Paints one cell of a layer. Name the layer after your plugin.
    pub fn paint(&mut self, layer: &'static str, cell: Position, paint: Paint) {
        let layer = self.layers.entry(layer).or_default();
        let before = layer.cells.insert(cell, paint);
        if before != Some(paint) {
            self.changes.note(cell);
        }
    }

    /// Makes these the painted cells of a layer, in place of all that it had.
    pub fn show(
        &mut self,
        layer: &'static str,
        cells: impl IntoIterator<Item = (Position, Paint)>,
    ) {
        let layer = self.layers.entry(layer).or_default();
        let before = std::mem::replace(&mut layer.cells, cells.into_iter().collect());

        for cell in before.keys().chain(layer.cells.keys()) {
            if before.get(cell) != layer.cells.get(cell) {
                self.changes.note(*cell);
            }
        }
    }

    /// Gives this paint to every cell that the layer does not paint itself.
    pub fn cover(&mut self, layer: &'static str, paint: Paint) {
        let layer = self.layers.entry(layer).or_default();
        let before = layer.rest.replace(paint);
        if before != Some(paint) {
            self.changes.note_everything();
        }
    }

    /// Paints a cell for a span of real time from now, unless animations are off.
    pub fn flash(&mut self, cell: Position, paint: Paint, span: Range<Duration>) {
        let Some(now) = self.now else {
            return;
        };
        let span = now.saturating_add(span.start)..now.saturating_add(span.end);

        self.due.insert((span.start, cell));
        self.due.insert((span.end, cell));
        let effects = self.effects.entry(cell).or_default();
        effects.push(Effect { paint, span });
    }

    /// Shows a caption for this long, in place of any that it overlaps, unless animations are off.
    pub fn flash_caption(&mut self, mut caption: Caption, duration: Duration) {
        let Some(now) = self.now else {
            return;
        };
        caption.until = now.saturating_add(duration);

        self.note_captions();
        for cell in caption.cells() {
            self.captions.retain(|older| !older.covers(cell));
            self.changes.note(cell);
            self.due.insert((caption.until, cell));
        }
        self.captions.push(caption);
    }

    /// Whether all the cells of a caption are on the board, empty and in sight.
    pub fn has_room_for(&self, caption: &Caption, board: &Board) -> bool {
        let covers_caption =
            |paint| matches!(paint, Paint::Hidden | Paint::Look(_) | Paint::Arrow(..));
        caption.cells().all(|cell| {
            board.size().contains(cell)
                && board.tile(cell) == Tile::Empty
                && !self.paints(cell).any(covers_caption)
        })
    }

    /// The caption that shows in a cell, if any does.
    pub fn caption_at(&self, cell: Position, board: &Board) -> Option<&Caption> {
        let caption = self.captions.iter().find(|caption| caption.covers(cell))?;
        self.has_room_for(caption, board).then_some(caption)
    }

    /// Whether the player wants animations. If not, [`Self::flash`] does nothing.
    pub fn animates(&self) -> bool {
        self.now.is_some()
    }

    /// The paint on a cell from the bottom up: the layers in order of name, and then the effects.
    pub fn paints(&self, cell: Position) -> impl Iterator<Item = Paint> {
        let of_layers = self
            .layers
            .values()
            .filter_map(move |layer| layer.cells.get(&cell).copied().or(layer.rest));

        let effects = self.effects.get(&cell).into_iter().flatten();
        let of_effects = effects
            .filter(|effect| self.now.is_some_and(|now| effect.span.contains(&now)))
            .map(|effect| effect.paint);

        let paints = of_layers.chain(of_effects);
        paints.filter(|&paint| paint != Paint::Clear)
    }

    /// The ids of the looks that are being painted, with repeats.
    pub(crate) fn looks(&self) -> impl Iterator<Item = &'static str> {
        let layers = self.layers.values();
        let of_layers = layers.flat_map(|layer| layer.cells.values().chain(&layer.rest));
        let of_effects = self.effects.values().flatten().map(|effect| &effect.paint);

        of_layers.chain(of_effects).filter_map(|paint| match paint {
            Paint::Look(id) | Paint::Under(id) => Some(*id),
            _ => None,
        })
    }

    /// Marks the cells of every caption as changed.
    pub(super) fn note_captions(&mut self) {
        for cell in self.captions.iter().flat_map(Caption::cells) {
            self.changes.note(cell);
        }
    }

    /// Moves the effects on to this time, or ends them all.
    pub(crate) fn set_time(&mut self, now: Option<Duration>) {
        self.now = now;
        let now = now.unwrap_or(Duration::MAX);
        self.captions.retain(|caption| caption.until > now);

        while let Some(&(time, cell)) = self.due.first()
            && time <= now
        {
            self.due.pop_first();
            self.changes.note(cell);

            let effects = self.effects.entry(cell).or_default();
            effects.retain(|effect| effect.span.end > now);
            if effects.is_empty() {
                self.effects.remove(&cell);
            }
        }
    }

    /// The time until an effect begins or ends.
    pub(crate) fn until_change(&self) -> Option<Duration> {
        let now = self.now?;
        let &(time, _) = self.due.first()?;
        let ever_comes = time < Duration::MAX;
        ever_comes.then(|| time.saturating_sub(now))
    }
}
