//! The `party` mode: two minutes for points, in which a snake that crashes soon comes back.

mod comeback;
mod life;
mod points;

use std::time::Duration;

use bevy_app::App;
use bevy_ecs::prelude::*;
use ecsnake_core::prelude::*;
use ecsnake_ui::screen_api::*;

use super::time_limit::{TimeLimit, show_time_left};

const ID: &str = "party";
const TIME_LIMIT: Duration = Duration::from_secs(120);
const USUAL_BOTS: [&str; 3] = ["easy", "medium", "easy"];

pub(crate) fn plugin(app: &mut App) {
    app.register_entry(
        MenuEntry::new(ID, "Party", open_form)
            .note(|| say!("party-note"))
            .way_to_play()
            .open_to_guests(),
    );

    let help = "Two minutes for points, from food and others' crashes. Crash, and you drop some, and come back";
    app.register_mode(
        Mode::new(ID, "Party", help)
            .players(2..=Seat::COUNT)
            .ranking(Ranking::Unranked)
            .revives_snakes()
            .prepare(feed_everyone)
            .on_start((begin, life::begin_lives, show_time_left))
            .on_tick(
                TickSystems::Input,
                (life::note_steering, comeback::hold_newcomers),
            )
            .on_tick(TickSystems::Scoring, points::settle_crashes)
            // The leader's points would otherwise speed everyone up.
            .replace(TickSystems::Difficulty, || {})
            .on_tick(TickSystems::Spawn, comeback::bring_back)
            .on_tick(TickSystems::Judge, (show_time_left, end_when_time_is_up))
            .on_draw(comeback::point_out_newcomers),
    );
}

fn open_form(world: &mut World) -> Go {
    let mut request = world.resource::<Settings>().usual_round();
    request.mode = ID.to_owned();
    let bots = USUAL_BOTS.map(|id| Player::Bot(id.to_owned()));
    request.players.extend(bots);
    Go::open(CustomGame::new(request).remembering())
}

/// With less than a food for each snake, the nearest would get them all.
fn feed_everyone(spec: &mut RoundSpec, _: &Progress) -> Result<(), String> {
    spec.food = spec.food.max(spec.players.len() as u32);
    Ok(())
}

fn begin(mut hud: ResMut<Hud>, mut commands: Commands) {
    hud.rank_by_score();
    commands.spawn(TimeLimit::new(TIME_LIMIT));
}

fn end_when_time_is_up(
    round: Res<Round>,
    time_limit: Single<&TimeLimit>,
    snakes: Query<(&Snake, &Score)>,
    mut commands: Commands,
) {
    if time_limit.is_up(&round) {
        let scores: Vec<_> = snakes
            .iter()
            .map(|(snake, score)| (snake.seat(), score.0))
            .collect();
        let winner = points::leader(round.spec(), &scores);
        commands.end_round(winner.map_or(Outcome::timeout(), Outcome::won));
    }
}
