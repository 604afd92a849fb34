//! Turns a round's flags into its spec.

use bevy_app::App;
use clap::Parser;
use clap::builder::{PossibleValuesParser, RangedI64ValueParser, TypedValueParser};
use ecsnake_core::host::Registry;
use ecsnake_core::prelude::*;
use strum::VariantNames;

use crate::failure::Failure;
use crate::levels;

#[derive(Parser, Clone, Default, PartialEq)]
#[command(next_help_heading = "Round")]
pub(crate) struct RoundArgs {
    /// The way to play [default: classic, or versus for several snakes]
    #[arg(long, value_name = "ID")]
    mode: Option<String>,
    /// Add a modifier (repeats)
    #[arg(long, value_name = "ID")]
    with: Vec<String>,
    /// Add a snake that this bot steers (repeats)
    #[arg(long, value_name = "ID|URL")]
    bot: Vec<String>,
    /// How many people play [default: as many as the mode needs besides the bots]
    #[arg(long, value_name = "N", value_parser = within(0..=RoundSpec::MOST_HUMANS as u32))]
    humans: Option<u32>,
    /// Playable cells, from 4x4 to 1000x1000 [default: 30x20, or the mode's own]
    #[arg(long, value_name = "WxH", conflicts_with = "level")]
    size: Option<Size>,
    /// Play on a drawn board: an id from `ecsnake list`, or a file
    #[arg(long, value_name = "NAME|FILE")]
    level: Option<String>,
    /// Join opposite edges
    #[arg(long)]
    wrap: bool,
    /// Keep this much food on the board [default: 1]
    #[arg(long, value_name = "N", value_parser = within(RoundSpec::FOOD))]
    food: Option<u32>,
    /// The starting speed: 200, 150 or 100 ms a move [default: normal]
    #[arg(long, ignore_case = true, value_parser = PossibleValuesParser::new(Difficulty::VARIANTS).try_map(|id| id.parse::<Difficulty>()))]
    difficulty: Option<Difficulty>,
    /// Move at a constant speed, once in this many milliseconds
    #[arg(long, value_name = "N", value_parser = within(RoundSpec::TICK_MS))]
    tick_ms: Option<u32>,
    /// Fix where food and obstacles appear [default: random in play, 0 in sim]
    #[arg(long, value_name = "S")]
    pub seed: Option<u64>,
    /// Set an option of the mode or of a modifier (repeats)
    #[arg(long, value_name = "NAME=VALUE", value_parser = name_and_value)]
    option: Vec<(String, String)>,
}

fn within(range: std::ops::RangeInclusive<u32>) -> RangedI64ValueParser<u32> {
    clap::value_parser!(u32).range(i64::from(*range.start())..=i64::from(*range.end()))
}

fn name_and_value(text: &str) -> Result<(String, String), &'static str> {
    let (name, value) = text.split_once('=').ok_or("write it as NAME=VALUE")?;
    Ok((name.trim().to_owned(), value.trim().to_owned()))
}

impl RoundArgs {
    /// The flags over `defaults`, with `filler` in any seats that the mode needs and they leave
    /// empty. It has been checked but not prepared, so that each seed can be prepared afresh.
    pub fn request(
        &self,
        app: &mut App,
        defaults: RoundSpec,
        filler: Player,
        warnings: &mut Vec<String>,
    ) -> Result<RoundSpec, Failure> {
        let mut spec = defaults;
        spec.level = self
            .level
            .as_deref()
            .map(|name| levels::find(app, name, warnings))
            .transpose()?;
        spec.modifiers.extend(self.with.iter().cloned());
        spec.options.extend(self.option.iter().cloned());
        spec.wrap = self.wrap;
        spec.food = self.food.unwrap_or(spec.food);
        spec.difficulty = self.difficulty.unwrap_or(spec.difficulty);
        spec.tick_ms = self.tick_ms;
        spec.seed = self.seed.unwrap_or(spec.seed);

        let mut registry = app.world_mut().resource_mut::<Registry>();
        self.bot.iter().for_each(|id| registry.trust_address(id));
        let registry = app.world().resource::<Registry>();
        let people = vec![Player::Human; self.humans.unwrap_or(0) as usize];
        spec.players = people
            .into_iter()
            .chain(self.bot.iter().cloned().map(Player::Bot))
            .collect();
        match &self.mode {
            Some(mode) => spec.mode.clone_from(mode),
            None if spec.players.len() > 1 => "versus".clone_into(&mut spec.mode),
            None => {}
        }
        spec.size = self
            .size
            .or(registry.board(&spec.mode))
            .unwrap_or(spec.size);
        let empty = registry
            .players(&spec.mode)?
            .start()
            .saturating_sub(spec.players.len());
        match filler {
            Player::Human if self.humans.is_some() => {}
            Player::Human => drop(spec.players.splice(0..0, vec![filler; empty])),
            _ => spec.players.extend(vec![filler; empty]),
        }
        self.compare(
            &registry.prepare(spec.clone(), app.world().resource())?,
            warnings,
        )?;
        Ok(spec)
    }

    /// No flag may be overruled by a mode in silence.
    fn compare(&self, prepared: &RoundSpec, warnings: &mut Vec<String>) -> Result<(), Failure> {
        fn differs<T: PartialEq>(asked: Option<T>, given: T) -> bool {
            asked.is_some_and(|asked| asked != given)
        }
        if differs(self.seed, prepared.seed) {
            warnings.push(say!("seed-has-no-effect", mode = prepared.mode));
        }
        let overruled = [
            ("--size", differs(self.size, prepared.size)),
            ("--wrap", self.wrap && !prepared.wrap),
            ("--food", differs(self.food, prepared.food)),
            (
                "--difficulty",
                differs(self.difficulty, prepared.difficulty),
            ),
            (
                "--tick-ms",
                differs(self.tick_ms.map(Some), prepared.tick_ms),
            ),
        ];
        match overruled.into_iter().find(|&(_, overruled)| overruled) {
            Some((flag, _)) => Err(Failure::Usage(format!(
                "{flag} does not go with mode {}, which sets that itself",
                prepared.mode
            ))),
            None => Ok(()),
        }
    }
}
