//! The campaign's rules, and what it remembers.

use std::collections::BTreeSet;

use bevy_app::App;
use ecsnake_core::prelude::*;
use ecsnake_core::testing::{Builder, TestGame};

use crate::playing::{STAGES, builder, play_out, progress_of, stage, toward_food};

const LAST_CHAPTER: [&str; 6] = ["15", "16", "17", "18", "19", "20"];

fn stars(game: &TestGame, number: &str) -> u64 {
    progress(game).get(&format!("campaign.stars.{number}"))
}

fn progress(game: &TestGame) -> &Progress {
    game.world().resource()
}

fn panel<'a>(game: &'a TestGame, label: &str) -> Option<&'a str> {
    game.world().resource::<Hud>().get(label)
}

fn winner(game: &TestGame) -> Option<usize> {
    Some(game.round().outcome()?.winner?.index())
}

fn watch(mut game: TestGame) -> TestGame {
    game.tick(5000);
    game
}

fn refusal(builder: Builder) -> String {
    builder
        .try_start()
        .expect_err("the round should be refused")
}

fn remembering(progress: Progress, builder: Builder) -> Builder {
    builder.plugin(move |app: &mut App| {
        app.insert_resource(progress.clone());
    })
}

#[test]
fn every_stage_can_be_won_with_three_stars_and_replays() {
    for number in STAGES {
        let by_script = (0..40)
            .map(|seed| play_out(stage(number).seed(seed).start()))
            .filter(|game| stars(game, number) == 3);

        // The last chapter may need a bot, which keeps a way out. Its stars are shown and not kept.
        let bots_seeds = if LAST_CHAPTER.contains(&number) {
            0..40
        } else {
            0..0
        };
        let by_bot = bots_seeds
            .flat_map(|seed| ["greedy", "hard"].map(|bot| stage(number).bot(bot).seed(seed)))
            .map(|builder| watch(builder.start()))
            .filter(|game| {
                game.world()
                    .resource::<Hud>()
                    .summary()
                    .contains(&"3 of 3 stars".into())
            });

        let Some(game) = by_script.chain(by_bot).next() else {
            panic!("stage {number} gave three stars on no seed");
        };
        game.assert_replays();
    }
}

#[test]
fn the_numbered_stages_keep_their_levels_and_quotas() {
    let levels = "garden brackets temple crossroads twins pinwheel rooms diamond slalom islands \
                  keep city spiral labyrinth";

    for (number, id) in (1..).zip(levels.split(' ')) {
        let game = stage(&number.to_string()).start();
        let spec = game.round().spec();
        assert_eq!(spec.level.as_ref().unwrap().id(), id);
        assert!(spec.modifiers.is_empty() && !spec.wrap);
        assert_eq!(panel(&game, "Food").unwrap(), format!("0/{}", 4 + number));
    }
}

#[test]
fn a_stage_is_won_at_its_quota_of_ordinary_food() {
    let mut game = stage("1").start();
    let ahead = game.snake().head().offset(Direction::Right);
    game.world_mut().spawn((Edible::new(50, 1), ahead));
    assert_eq!(panel(game.tick(1), "Food"), Some("0/5"));

    let game = play_out(game);
    assert_eq!(winner(&game), Some(0));
    assert_eq!(game.score(), 100);
}

#[test]
fn a_roundabout_win_earns_one_star_and_leaves_a_better_one_alone() {
    use Direction::{Down, Left, Right, Up};

    for before in [0, 3] {
        let progress = progress_of(&[("campaign.stars.1", before)]);
        let mut game = remembering(progress, stage("1")).start();
        for direction in [Up, Left, Down, Right].repeat(40) {
            game.steer(direction).tick(1);
        }
        assert_eq!(stars(&play_out(game), "1"), before.max(1));
    }
}

#[test]
fn changed_rules_earn_nothing() {
    let changes: [fn(&mut RoundSpec); 4] = [
        |spec| spec.food = 600,
        |spec| spec.wrap = true,
        |spec| spec.tick_ms = Some(1000),
        |spec| spec.modifiers.extend(["shield".to_owned()]),
    ];
    for change in changes {
        let game = play_out(stage("1").spec(change).start());
        assert_eq!(winner(&game), Some(0));
        assert_eq!(progress(&game), &Progress::default());
    }
}

#[test]
fn any_difficulty_is_a_stages_own() {
    let changes: [fn(&mut RoundSpec); 3] = [
        |spec| spec.difficulty = Difficulty::Easy,
        |spec| spec.difficulty = Difficulty::Hard,
        |spec| spec.tick_ms = Some(200),
    ];
    for change in changes {
        assert_eq!(stars(&play_out(stage("1").spec(change).start()), "1"), 3);
    }
}

#[test]
fn a_loss_or_a_bots_win_earns_nothing() {
    let mut lost = stage("1").start();
    assert_eq!(lost.tick(100).ending(), Some(Ending::Died));
    assert_eq!(progress(&lost), &Progress::default());

    let mut watched = stage("1").bot("greedy").start();
    assert_eq!(winner(watched.tick(1000)), Some(0));
    assert_eq!(progress(&watched), &Progress::default());
}

#[test]
fn a_duel_against_another_rival_earns_nothing() {
    let harmless = [Player::Human, Player::Human];
    let game = play_out(
        stage("14b")
            .spec(|spec| spec.players = harmless.into())
            .start(),
    );

    assert_eq!(winner(&game), Some(0));
    assert_eq!(progress(&game), &Progress::default());
}

#[test]
fn a_rival_that_eats_its_quota_first_wins() {
    use Direction::{Down, Left, Right, Up};

    let mut game = stage("10b").start();
    for direction in [Up, Left, Down, Right].repeat(200) {
        game.steer(direction).tick(1);
    }
    assert_eq!(panel(&game, "Rival"), Some("14/14"));
    assert_eq!(winner(&game), Some(1));
    assert_eq!(progress(&game), &Progress::default());
}

#[test]
fn the_clock_allows_as_many_moves_at_every_difficulty() {
    use Direction::{Down, Left, Right, Up};

    for (difficulty, time) in [(Difficulty::Easy, "1:00"), (Difficulty::Hard, "0:30")] {
        let mut game = stage("9b")
            .spec(|spec| spec.difficulty = difficulty)
            .start();
        assert_eq!(panel(&game, "Clock"), Some(time));

        for direction in [Up, Left, Down, Right].repeat(100) {
            game.steer(direction).tick(1);
        }
        assert_eq!(game.round().tick(), 300);
        assert_eq!(game.cause_of_death(), Some(Cause::Other("hunger")));
    }
}

#[test]
fn the_cellar_makes_the_snake_forty_long() {
    let game = stage("13b").start();
    assert_eq!(game.snake().length() + game.snake().growing() as usize, 40);
}

#[test]
fn a_completed_spec_is_accepted_again() {
    for number in STAGES {
        let completed = stage(number).start().round().spec().clone();
        let again = builder().spec(|spec| *spec = completed.clone()).start();
        assert_eq!(again.round().spec().options, completed.options);
        assert_eq!(again.round().spec().level, completed.level);
        assert_eq!(again.round().snakes().len(), completed.players.len());
    }
}

#[test]
fn the_default_is_the_furthest_stage_yet_to_be_won() {
    let cases: [(&[(&str, u64)], &str); 7] = [
        (&[], "1"),
        (&[("campaign.stars.1", 1)], "2"),
        (&[("campaign.cleared", 2), ("campaign.stars.3", 1)], "3b"),
        (&[("campaign.cleared", 3)], "4"),
        (&[("campaign.cleared", u64::MAX)], "14b"),
        (&[("campaign.cleared", 14), ("campaign.stars.14b", 1)], "15"),
        (&[("campaign.cleared", 14)], "14b"),
    ];
    for (entries, reached) in cases {
        let game = remembering(progress_of(entries), builder().mode("campaign")).start();
        assert_eq!(game.round().spec().option("stage"), Some(reached));
    }
}

#[test]
fn what_no_stage_takes_is_refused() {
    for number in ["0", "21", "1b", "two", ""] {
        assert!(refusal(stage(number)).contains("The stages are: 1, 2, 3, 3b"));
    }

    let garden = stage("1").start().round().spec().level.clone();
    for campaign in [builder().mode("campaign"), stage("2"), stage("12b")] {
        let reason = refusal(campaign.spec(|spec| spec.level = garden.clone()));
        assert!(reason.contains("choose a stage"), "{reason}");
    }

    let reason = refusal(stage("1").spec(|spec| spec.players.push(Player::Human)));
    assert!(reason.contains("is for one snake"), "{reason}");
}

#[test]
fn the_stars_in_reach_only_fall_and_never_below_the_stars_that_are_won() {
    use Direction::{Down, Left, Right, Up};
    let in_reach = |game: &TestGame| panel(game, "In reach").unwrap().matches('★').count() as u64;

    let mut endings = BTreeSet::new();
    for number in ["1", "3b", "5b", "6b", "7b"] {
        for idle_laps in [0, 6, 30] {
            let mut game = stage(number).seed(idle_laps as u64).start();
            let mut idling = [Up, Left, Down, Right].repeat(idle_laps).into_iter();
            let mut seen = Vec::new();

            while game.state() != GameState::Over {
                let way = toward_food(game.board(), game.snake().head());
                game.steer(idling.next().or(way).unwrap_or(Up));
                seen.push(in_reach(&game));
                game.tick(1);
            }
            seen.push(stars(&game, number));
            assert_eq!(seen[0], 3, "{number}");
            assert!(seen.iter().rev().is_sorted(), "{number}: {seen:?}");
            assert_eq!(panel(&game, "In reach"), None);
            endings.insert(stars(&game, number));
        }
    }
    assert_eq!(endings, BTreeSet::from([0, 1, 2, 3]));
}

#[test]
fn dawdling_puts_stars_out_of_reach_before_the_stage_ends() {
    use Direction::{Down, Left, Right, Up};

    let mut game = stage("1").start();
    for direction in [Up, Left, Down, Right].repeat(60) {
        game.steer(direction).tick(1);
    }
    assert_eq!(panel(&game, "In reach"), Some("★☆☆"));
}

#[test]
fn the_shortest_path_alone_mostly_loses_in_the_last_chapter() {
    for number in LAST_CHAPTER {
        let games = (0..20).map(|seed| play_out(stage(number).seed(seed).start()));
        let wins = games.filter(|game| winner(game) == Some(0)).count();
        assert!(wins < 10, "it won stage {number} {wins} times in 20");
    }
}
