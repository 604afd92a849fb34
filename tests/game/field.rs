//! The painted field, and what grows with the window.

use std::collections::BTreeSet;
use std::time::Duration;

use ecsnake::prelude::*;
use ecsnake::testing::TestApp;
use ecsnake_terminal::{Abilities, Colours};
use tempfile::tempdir;

use crate::support::{Playing, builder, cells, play, sized, spec};

fn stage(number: &str) -> RoundSpec {
    spec(|spec| {
        spec.mode = "campaign".into();
        spec.set_option("stage", number);
    })
}

fn grounds(app: &TestApp) -> BTreeSet<u8> {
    let screen = app.screen();
    let ground = |(x, y)| match screen.cell(y, x)?.bgcolor() {
        vt100::Color::Idx(index) => Some(index),
        _ => None,
    };
    cells(80, 24).filter_map(ground).collect()
}

#[test]
fn each_chapter_has_its_own_ground_unless_the_player_has_chosen_another_theme() {
    for (settings, places) in [("", 4), ("theme = 'colorblind'", 1), ("theme = 'paper'", 1)] {
        let home = tempdir().unwrap();
        std::fs::write(home.path().join("settings.toml"), settings).unwrap();

        let looks = ["2", "9", "13", "15"].map(|number| grounds(&play(home.path(), stage(number))));
        assert_eq!(BTreeSet::from(looks).len(), places, "{settings}");
    }
}

#[test]
fn with_sixteen_colours_the_default_is_classic() {
    let screens = ["", "theme = 'classic'"].map(|settings| {
        let home = tempdir().unwrap();
        std::fs::write(home.path().join("settings.toml"), settings).unwrap();
        let mut app = play(home.path(), stage("9"));
        app.world_mut().resource_mut::<Abilities>().colours = Colours::Sixteen;
        app.frame(Duration::ZERO).full_redraw()
    });
    assert_eq!(screens[0], screens[1]);
}

#[test]
fn a_wall_loses_its_foot_when_another_comes_below_it() {
    let home = tempdir().unwrap();
    let mut app = play(home.path(), sized("30x20"));
    app.press(Key::Right);
    for y in [2, 3] {
        app.world_mut().spawn((Wall, Position::new(2, y)));
        assert_eq!(app.tick(1).text().matches("▃▃").count(), 1);
    }
}

#[test]
fn the_arrow_in_the_fog_points_at_the_food() {
    for (right, down, arrow, in_ascii) in [(-9, 0, "←", "<-"), (8, -8, "↗", "^>")] {
        let home = tempdir().unwrap();
        let round = spec(|spec| {
            spec.modifiers.insert("fog".into());
            spec.food = 0;
        });
        let apps = [builder(home.path()), builder(home.path()).ascii()];

        for (builder, glyphs) in apps.into_iter().zip([arrow, in_ascii]) {
            let mut app = builder.round(round.clone()).start();
            let head = app.snake().head();
            app.world_mut()
                .spawn((Food, Position::new(head.x + right, head.y + down)));
            app.frame(Duration::ZERO).assert_shows(glyphs);
        }
    }
}

#[test]
fn menus_and_boxes_grow_with_the_window() {
    let rows_between = |app: &TestApp, upper: &str, lower: &str| {
        let row_of = |label| app.text().lines().position(|row| row.contains(label));
        row_of(lower).unwrap() - row_of(upper).unwrap()
    };

    for (columns, rows, spacing, box_width) in [(80, 24, 1, 26), (160, 45, 2, 39), (210, 63, 2, 52)]
    {
        let home = tempdir().unwrap();
        let mut app = builder(home.path()).window(columns, rows).start();
        assert_eq!(rows_between(&app, "Campaign", "Blitz"), spacing);

        app.press(Key::Enter).press(Key::Esc);
        assert_eq!(rows_between(&app, "Restart", "Scores"), spacing);
        app.assert_shows(&format!("╚{}╝", "═".repeat(box_width - 2)));
    }
}
