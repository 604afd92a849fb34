//! Modes that are far from classic Snake, in the menus and in the box at their end.

use bevy_app::App;
use bevy_ecs::prelude::*;
use ecsnake::prelude::Key::{Enter, Esc, Right};
use ecsnake::prelude::*;
use ecsnake::testing::TestApp;
use tempfile::{TempDir, tempdir};

use crate::support::SECOND;

/// On the form, with the plugin's one mode chosen.
fn form(home: &TempDir, plugin: fn(&mut App)) -> TestApp {
    let mut app = TestApp::new(home.path(), plugin);
    app.choose("Custom game").select("Mode").press(Right);
    app
}

/// Starts the round, and lets every snake run into a wall.
fn play_out(app: &mut TestApp) {
    app.press(Enter).press('w').advance(20 * SECOND);
}

/// Each snake gets a point for its seat's number on the first move, and for nothing else.
fn points_by_seat(round: Res<Round>, mut snakes: Query<(&Snake, &mut Score)>) {
    if round.tick() == 1 {
        for (snake, mut score) in &mut snakes {
            score.0 += snake.seat().index() as u32 + 1;
        }
    }
}

fn no_food(spec: &mut RoundSpec, _: &Progress) -> Result<(), String> {
    spec.food = 0;
    Ok(())
}

#[test]
fn a_team_ends_with_one_score_which_has_a_table() {
    fn plugin(app: &mut App) {
        let mode = Mode::new("team", "Team", "One score for all")
            .players(2..=2)
            .ranking(Ranking::TeamScore)
            .prepare(no_food)
            .on_tick(TickSystems::Scoring, points_by_seat);
        app.register_mode(mode);
    }

    let home = tempdir().unwrap();
    let mut app = form(&home, plugin);
    play_out(&mut app);

    app.assert_shows("Team score 3").assert_shows("New record");
    app.assert_lacks("draw").assert_lacks("wins");
    app.choose("Scores").assert_shows("2 snakes");
    app.assert_shows("1 player 3");
}

#[test]
fn a_seat_that_a_rule_steers_is_shown_as_such_and_cannot_be_changed() {
    fn plugin(app: &mut App) {
        let seat_a_twin = |spec: &mut RoundSpec, _: &Progress| {
            spec.players[1] = Player::Rule;
            no_food(spec, &Progress::default())
        };
        let mode = Mode::new("twins", "Twins", "The second snake is the first's twin")
            .players(2..=2)
            .ranking(Ranking::TeamScore)
            .prepare(seat_a_twin)
            .on_tick(TickSystems::Scoring, points_by_seat);
        app.register_mode(mode);
    }

    let home = tempdir().unwrap();
    let mut app = form(&home, plugin);
    app.select("Player 2").press(Right);
    app.assert_shows("Player 2 automatic");
    app.assert_shows("The mode steers this snake");

    play_out(&mut app);
    app.assert_shows("Team score 3").assert_shows("New record");
}

#[test]
fn a_mode_with_no_food_says_so_on_the_form_and_on_its_table() {
    fn plugin(app: &mut App) {
        let mode = Mode::new("fast", "Fasting", "Nothing to eat")
            .prepare(no_food)
            .on_tick(TickSystems::Scoring, points_by_seat);
        app.register_mode(mode);
    }

    let home = tempdir().unwrap();
    let mut app = form(&home, plugin);
    app.select("Food").press(Right).assert_shows("Food none");

    play_out(&mut app);
    app.assert_shows("Score 1 Length 3");
    app.press(Esc).choose("Scores").assert_shows("no food");
}
