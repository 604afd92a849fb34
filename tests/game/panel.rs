//! What the panel beside the board says.

use std::time::Duration;

use bevy_app::App;
use ecsnake::BundledPlugins;
use ecsnake::prelude::*;
use ecsnake::testing::TestApp;
use tempfile::tempdir;

use crate::support::{Playing, builder, cells, play, spec};

fn versus(players: Vec<Player>) -> RoundSpec {
    spec(|spec| {
        spec.mode = "versus".into();
        spec.players = players;
    })
}

fn bot() -> Player {
    Player::Bot("easy".into())
}

/// Whether a row has these words in a run, however far apart they are drawn.
fn has_row(app: &TestApp, words: &str) -> bool {
    app.text().lines().any(|row| {
        let row: Vec<_> = row.split_whitespace().collect();
        row.join(" ").contains(words)
    })
}

#[test]
fn every_modifier_is_named_where_there_is_room() {
    let few = ["Bonus", "Obstacles", "Portals"];
    let many = ["Bonus", "Fog", "Obstacles", "Portals", "Restless", "Shield"];

    for (columns, rows, names) in [(80, 24, &few[..]), (160, 45, &many), (200, 50, &many)] {
        for mut round in [RoundSpec::default(), versus(vec![Player::Human, bot()])] {
            round.modifiers = names.iter().map(|name| name.to_lowercase()).collect();
            let home = tempdir().unwrap();
            let mut app = builder(home.path())
                .window(columns, rows)
                .round(round)
                .start();

            for name in names {
                app.assert_shows(&format!("+{name}"));
            }
            app.assert_lacks("…").assert_shows("quit");
        }
    }
}

#[test]
fn keys_go_by_the_seats_that_people_are_in() {
    fn hops(app: &mut App) {
        let hop = RuleAction::new("hop", "hop", 'x');
        app.register_modifier(Modifier::new("hops", "Hops", "A key to hop").action(hop));
    }

    let home = tempdir().unwrap();
    let mut round = versus(vec![Player::Human, bot(), bot(), Player::Human]);
    round.modifiers.insert("hops".into());
    let app = TestApp::builder(home.path(), (BundledPlugins::default(), hops))
        .round(round)
        .start();

    for row in [
        "WASD player",
        "Arrows Player 4",
        "X player: hop",
        "Player 4: hop",
    ] {
        assert!(has_row(&app, row), "no {row:?} in\n{}", app.text());
    }
}

#[test]
fn eight_snakes_and_the_way_out_fit_80x24() {
    let home = tempdir().unwrap();
    let mut app = play(home.path(), versus(vec![bot(); 8]));
    for number in 1..=8 {
        app.assert_shows(&format!("{number} Easy"));
    }
    app.assert_shows("menu").assert_shows("quit");
}

#[test]
fn a_snake_that_is_out_says_why() {
    let home = tempdir().unwrap();
    let mut app = play(home.path(), versus(vec![Player::Human, bot(), bot()]));
    app.press(Key::Right).tick(1);

    let ahead = app.snake().head().offset(Direction::Right);
    app.world_mut().spawn((Wall, ahead));
    app.tick(1)
        .assert_lacks("on turn")
        .assert_shows("hit a wall");
}

#[test]
fn a_team_has_one_score_and_a_snake_that_a_rule_steers_has_no_persons_name() {
    fn twins(app: &mut App) {
        let seat_a_twin = |spec: &mut RoundSpec, _: &Progress| {
            spec.players[1] = Player::Rule;
            spec.food = 0;
            Ok(())
        };
        let mode = Mode::new("twins", "Twins", "Two snakes, one score")
            .players(2..=2)
            .ranking(Ranking::TeamScore)
            .prepare(seat_a_twin);
        app.register_mode(mode);
    }

    let home = tempdir().unwrap();
    let round = spec(|spec| {
        spec.mode = "twins".into();
        spec.players = vec![Player::Human; 2];
    });
    let mut app = TestApp::builder(home.path(), (BundledPlugins::default(), twins))
        .round(round)
        .start();

    let snakes = app.world().resource::<Round>().snakes().to_vec();
    for (snake, points) in snakes.into_iter().zip([30, 12]) {
        app.world_mut().entity_mut(snake).insert(Score(points));
    }
    app.press(Key::Right).tick(1);

    for row in ["1 player", "2 Snake", "Twins", "Score 42", "Arrows steer"] {
        assert!(has_row(&app, row), "no {row:?} in\n{}", app.text());
    }
    app.assert_lacks("Food");
}

#[test]
fn a_shared_round_names_everyone_and_marks_the_local_seat() {
    let home = tempdir().unwrap();
    let mut app = play(home.path(), versus(vec![Player::Human; 2]));
    let mut round = app.world().resource::<Round>().spec().clone();
    round.players = vec![Player::Human; 8];
    let names = ["Ann", "Bo", "Cy", "Di", "Ed", "Flo", "Gus", "Hal"];

    let own_seat = Seat::all().nth(2);
    let known_names = names.map(|name| Some(name.to_owned())).to_vec();
    ecsnake_core::host::follow_round(app.world_mut(), round).unwrap();
    ecsnake_core::host::seat_followers(app.world_mut(), own_seat, known_names);
    app.frame(Duration::ZERO);

    for (number, name) in (1..).zip(names) {
        app.assert_shows(&format!("{number} {name}"));
    }
    assert!(has_row(&app, "WASD steer") && has_row(&app, "Esc leave"));
    app.assert_lacks("seek");

    let screen = app.screen();
    let marked = cells(80, 24).map(|(x, y)| screen.cell(y, x).unwrap());
    let marked = marked.filter(|cell| cell.inverse());
    assert_eq!(String::from_iter(marked.map(vt100::Cell::contents)), "3 Cy");
}

#[test]
fn the_leaders_of_a_large_match_go_by_name_and_namesakes_by_number_too() {
    let home = tempdir().unwrap();
    let mut round = versus(vec![
        Player::Human,
        bot(),
        bot(),
        Player::Bot("hard".into()),
    ]);
    round.set_option("tally", "1-0-2-1");
    let app = play(home.path(), round);

    for row in ["Easy 3 won 2", "player won 1", "Hard won 1"] {
        assert!(has_row(&app, row), "no {row:?} in\n{}", app.text());
    }
    assert_eq!(app.text().matches("won").count(), 3);
}

#[test]
fn among_rivals_the_players_own_snake_is_marked_at_every_size() {
    for (columns, rows) in [(40, 16), (80, 24), (160, 45), (210, 63)] {
        let home = tempdir().unwrap();
        let window = || builder(home.path()).window(columns, rows);
        let mut app = window().round(versus(vec![bot(), Player::Human])).start();
        app.assert_shows("Your snake has a ◆");
        assert_eq!(app.text().matches('◆').count(), 2, "{}", app.text());

        window()
            .round(versus(vec![bot(); 2]))
            .start()
            .assert_lacks("◆");
        window()
            .round(RoundSpec::default())
            .start()
            .assert_lacks("◆");
    }
}
