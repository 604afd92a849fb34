//! What plugins draw over the board. None of it is part of the round, its hash or its replay.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;
use std::time::Duration;

use bevy_ecs::prelude::*;

use crate::board::changes::Changes;
use crate::drawing::look::Role;
use crate::geometry::Position;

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
}

/// Named layers of paint, and effects that pass. The screen redraws only the cells that change.
#[derive(Resource, Default)]
pub struct Overlay {
    layers: BTreeMap<&'static str, Layer>,
    effects: BTreeMap<Position, Vec<(Paint, Range<Duration>)>>,
    /// When each effect begins and ends.
    due: BTreeSet<(Duration, Position)>,
    /// The time of this frame, if there are frames and the player wants animations.
    now: Option<Duration>,
    pub(crate) changes: Changes,
}

#[derive(Default)]
struct Layer {
    cells: BTreeMap<Position, Paint>,
    rest: Option<Paint>,
}

impl Overlay {
    /// Paints one cell of a layer. Name the layer after your plugin.
    pub fn paint(&mut self, layer: &'static str, cell: Position, paint: Paint) {
        if self
            .layers
            .entry(layer)
            .or_default()
            .cells
            .insert(cell, paint)
            != Some(paint)
        {
            self.changes.note(cell);
        }
    }

    /// Makes these the painted cells of a layer, in place of all that it had.
    pub fn show(
        &mut self,
        layer: &'static str,
        cells: impl IntoIterator<Item = (Position, Paint)>,
    ) {
        let now = &mut self.layers.entry(layer).or_default().cells;
        let before = std::mem::replace(now, cells.into_iter().collect());
        for cell in before.keys().chain(now.keys()) {
            if before.get(cell) != now.get(cell) {
                self.changes.note(*cell);
            }
        }
    }

    /// Gives this paint to every cell that the layer does not paint itself.
    pub fn cover(&mut self, layer: &'static str, paint: Paint) {
        if self.layers.entry(layer).or_default().rest.replace(paint) != Some(paint) {
            self.changes.note_everything();
        }
    }

    /// Paints a cell for a span of real time from now, unless animations are off.
    pub fn flash(&mut self, cell: Position, paint: Paint, span: Range<Duration>) {
        let Some(now) = self.now else { return };
        let span = now.saturating_add(span.start)..now.saturating_add(span.end);
        self.due.extend([(span.start, cell), (span.end, cell)]);
        self.effects.entry(cell).or_default().push((paint, span));
    }

    /// Whether the player wants animations. If not, [`Self::flash`] does nothing.
    pub fn animates(&self) -> bool {
        self.now.is_some()
    }

    /// The paint on a cell from the bottom up: the layers in order of name, and then the effects.
    pub fn paints(&self, cell: Position) -> impl Iterator<Item = Paint> {
        let layers = self
            .layers
            .values()
            .filter_map(move |layer| layer.cells.get(&cell).copied().or(layer.rest));
        let effects = self.effects.get(&cell).into_iter().flatten();
        let playing = effects.filter(|(_, span)| self.now.is_some_and(|now| span.contains(&now)));
        layers
            .chain(playing.map(|effect| effect.0))
            .filter(|&paint| paint != Paint::Clear)
    }

    /// The ids of the looks that are being painted, with repeats.
    pub(crate) fn looks(&self) -> impl Iterator<Item = &'static str> {
        let layers = self.layers.values();
        let in_layers = layers.flat_map(|layer| layer.cells.values().chain(&layer.rest));
        let in_effects = self.effects.values().flatten().map(|(paint, _)| paint);
        in_layers.chain(in_effects).filter_map(|paint| match paint {
            Paint::Look(id) | Paint::Under(id) => Some(*id),
            _ => None,
        })
    }

    /// Moves the effects on to this time, or ends them all.
    pub(crate) fn set_time(&mut self, now: Option<Duration>) {
        self.now = now;
        let now = now.unwrap_or(Duration::MAX);
        while let Some(&(_, cell)) = self.due.first().filter(|due| due.0 <= now) {
            self.due.pop_first();
            self.changes.note(cell);
            let effects = self.effects.entry(cell).or_default();
            effects.retain(|(_, span)| span.end > now);
            if effects.is_empty() {
                self.effects.remove(&cell);
            }
        }
    }

    /// The time until an effect begins or ends.
    pub(crate) fn until_change(&self) -> Option<Duration> {
        let &(due, _) = self.due.first().filter(|due| due.0 < Duration::MAX)?;
        Some(due.saturating_sub(self.now?))
    }
}
