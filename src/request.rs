//! A round as someone asks for it, with flags or from Python, and the spec that it comes to.

use std::ops::RangeInclusive;

use bevy_app::App;
use clap::Args;
use clap::builder::{PossibleValuesParser, RangedI64ValueParser, TypedValueParser};
use ecsnake_core::host::Registry;
use ecsnake_core::prelude::*;
use strum::VariantNames;

use crate::failure::Failure;
use crate::levels;
use crate::seats::{self, Entrant};

/// The choices for a round. What is left out takes its default.
#[derive(Args, Clone, Default, PartialEq)]
#[command(next_help_heading = "Round", about = None, long_about = None)]
pub struct RoundRequest {
    /// The way to play [default: classic, or versus for several snakes]
    #[arg(long, value_name = "ID")]
    pub mode: Option<String>,
    /// Add a modifier (repeats)
    #[arg(long = "with", value_name = "ID")]
    pub modifiers: Vec<String>,
    /// Add a snake that this bot steers, with a name if you like (repeats)
    #[arg(long = "bot", value_name = "[NAME=]ID|URL")]
    pub bots: Vec<String>,
    /// How many people play [default: as many as the mode needs besides the bots]
    #[arg(long, value_name = "N", value_parser = within(0..=RoundSpec::MOST_HUMANS as u32))]
    pub humans: Option<u32>,
    /// Playable cells, from 4x4 to 1000x1000 [default: 30x20, or the mode's own]
    #[arg(long, value_name = "WxH")]
    pub size: Option<Size>,
    /// Play on a drawn board: an id from `ecsnake list`, or a file
    #[arg(long, value_name = "NAME|FILE")]
    pub level: Option<String>,
    /// Join opposite edges
    #[arg(long)]
    pub wrap: bool,
    /// Keep this much food on the board [default: 1]
    #[arg(long, value_name = "N", value_parser = within(RoundSpec::FOOD))]
    pub food: Option<u32>,
    /// The starting speed: 200, 150 or 100 ms a move [default: normal]
    #[arg(long, ignore_case = true, value_parser = difficulty_parser())]
    pub difficulty: Option<Difficulty>,
    /// Move at a constant speed, once in this many milliseconds
    #[arg(long, value_name = "N", value_parser = within(RoundSpec::TICK_MS))]
    pub tick_ms: Option<u32>,
    /// Fix where food and obstacles appear [default: random in play, 0 in sim]
    #[arg(long, value_name = "S")]
    pub seed: Option<u64>,
    /// Set an option of the mode, a modifier or the bots; BOT.NAME is for one bot alone (repeats)
    #[arg(long = "option", value_name = "NAME=VALUE", value_parser = name_and_value)]
    pub options: Vec<(String, String)>,
}

fn within(range: RangeInclusive<u32>) -> RangedI64ValueParser<u32> {
    let least = i64::from(*range.start());
    let most = i64::from(*range.end());
    clap::value_parser!(u32).range(least..=most)
}

fn difficulty_parser() -> impl TypedValueParser<Value = Difficulty> {
    PossibleValuesParser::new(Difficulty::VARIANTS).try_map(|id| id.parse::<Difficulty>())
}

fn name_and_value(text: &str) -> Result<(String, String), &'static str> {
    let (name, value) = text.split_once('=').ok_or("write it as NAME=VALUE")?;
    Ok((name.trim().to_owned(), value.trim().to_owned()))
}

impl RoundRequest {
    /// The choices over `defaults`, with `filler` in any seats that the mode needs and they leave
    /// empty. It has been checked but not prepared, so that each seed can be prepared afresh.
    pub(crate) fn request(
        &self,
        app: &mut App,
        defaults: RoundSpec,
        filler: Player,
        warnings: &mut Vec<String>,
    ) -> Result<RoundSpec, Failure> {
        if self.size.is_some() && self.level.is_some() {
            return Err(Failure::usage(
                "--size does not go with --level, which has a size of its own",
            ));
        }

        let mut spec = defaults;
        spec.level = match &self.level {
            Some(name) => Some(levels::find(app, name, warnings)?),
            None => None,
        };
        spec.modifiers.extend(self.modifiers.iter().cloned());
        spec.wrap = self.wrap;
        spec.food = self.food.unwrap_or(spec.food);
        spec.set_speed(self.difficulty.unwrap_or(spec.difficulty), spec.is_steady());
        spec.tick_ms = self.tick_ms.or(spec.tick_ms);
        spec.seed = self.seed.unwrap_or(spec.seed);

        let mut entrants = vec![Entrant::new(Player::Human); self.humans.unwrap_or(0) as usize];
        let mut registry = app.world_mut().resource_mut::<Registry>();
        entrants.extend(seats::read_bots(&self.bots, &mut registry)?);
        if let Some(mode) = &self.mode {
            spec.mode = mode.clone();
        } else if entrants.len() > 1 {
            spec.mode = "versus".to_owned();
        }

        let registry = app.world().resource::<Registry>();
        let modes_own_size = registry.board(&spec.mode);
        spec.size = self.size.or(modes_own_size).unwrap_or(spec.size);
        self.fill_empty_seats(&mut entrants, filler, &spec.mode, registry)?;
        seats::seat(&mut spec, entrants);
        seats::set_options(&mut spec, &self.options)?;

        let prepared = registry.prepare_headless(spec.clone(), app.world().resource())?;
        self.check_nothing_is_overruled(&prepared, warnings)?;
        Ok(spec)
    }

    fn fill_empty_seats(
        &self,
        entrants: &mut Vec<Entrant>,
        filler: Player,
        mode: &str,
        registry: &Registry,
    ) -> Result<(), Failure> {
        let needed = *registry.players(mode)?.start();
        let empty = needed.saturating_sub(entrants.len());
        let fillers = vec![Entrant::new(filler.clone()); empty];
        let plays_solo = entrants.len() == 1 && registry.allows_solo(mode);

        match filler {
            Player::Human if self.humans.is_some() => {}
            Player::Human => *entrants = [fillers, entrants.clone()].concat(),
            _ if plays_solo => {}
            _ => entrants.extend(fillers),
        }
        Ok(())
    }

    /// A mode may change the spec as it prepares it, but must not undo a flag in silence.
    fn check_nothing_is_overruled(
        &self,
        prepared: &RoundSpec,
        warnings: &mut Vec<String>,
    ) -> Result<(), Failure> {
        if differs(self.seed, prepared.seed) {
            warnings.push(say!("seed-has-no-effect", mode = prepared.mode));
        }

        let overruled = if differs(self.size, prepared.size) {
            "--size"
        } else if self.wrap && !prepared.wrap {
            "--wrap"
        } else if differs(self.food, prepared.food) {
            "--food"
        } else if differs(self.difficulty, prepared.difficulty) {
            "--difficulty"
        } else if self.tick_ms.is_some() && self.tick_ms != prepared.tick_ms {
            "--tick-ms"
        } else {
            return Ok(());
        };
        let mode = &prepared.mode;
        Err(Failure::usage(format!(
            "{overruled} does not go with mode {mode}, which sets that itself"
        )))
    }
}

fn differs<T: PartialEq>(asked: Option<T>, given: T) -> bool {
    asked.is_some_and(|asked| asked != given)
}
