//! `ecsnake sim`, as scripts and bot authors rely on it.

use std::fs;
use std::io::Read;
use std::path::Path;
use std::process::Stdio;

use ecsnake::{BundledPlugins, prelude::*};
use serde_json::json;
use tempfile::tempdir;

use crate::commands::{command, run, run_in};

const DUEL: &str = "sim --mode battlesnake --bot greedy --bot random --rotate";

#[test]
fn results_are_the_same_for_any_jobs_and_any_split() {
    let sim = |rest: &str| {
        let round = "--size 8x7 --with bonus --with obstacles";
        run(&format!("sim --json {round} --max-moves 900 {rest}")).lines()
    };
    let whole = sim("--games 24 --seed 5 --jobs 1");
    assert_eq!(whole, sim("--games 24 --seed 5 --jobs 5"));
    assert_eq!(whole[23..], sim("--seed 28"));
}

#[test]
fn seats_follow_the_seed_so_a_game_is_the_same_alone() {
    let both = run(&format!("{DUEL} --json --games 2")).lines();
    assert_eq!(both[1]["snakes"][0]["bot"], "random");
    assert_eq!(both[1..], run(&format!("{DUEL} --json --seed 1")).lines());
}

#[test]
fn a_trace_follows_the_contract() {
    let lines = run("sim --trace --bot cycle --size 10x10 --seed 7 --max-moves 2").lines();
    let food = &lines[0]["food"];
    let start = json!({"event": "start", "seed": 7, "width": 10, "height": 10, "wrap": false,
        "walls": [], "food": food, "snakes": [{"body": [[5, 5], [4, 5], [3, 5]], "growing": 0}]});
    let tick = json!({"event": "tick", "tick": 1, "food": food,
        "snakes": [{"direction": "right", "head": [6, 5], "length": 3, "score": 0, "alive": true}]});
    let result = json!({"event": "result", "seed": 7, "outcome": "timeout", "moves": 2,
        "winner": null, "snakes": [{"bot": "cycle", "length": 3, "score": 0, "cause": null}]});

    assert_eq!(lines.len(), 4);
    assert_eq!(lines[0], start);
    assert_eq!(lines[1], tick);
    assert_eq!(lines[3], result);
}

#[test]
fn the_table_agrees_with_the_json() {
    let args = "sim --bot random --games 50";
    let results = run(&format!("{args} --json")).lines();
    let moves = results.iter().map(|game| game["moves"].as_f64().unwrap());
    let mean = moves.clone().sum::<f64>() / 50.0;
    let variance = moves.map(|moves| (moves - mean).powi(2)).sum::<f64>() / 49.0;
    let error = (variance / 50.0).sqrt();

    let table = run(args).out;
    assert!(table.contains(&format!("{mean:.1} +/- {error:.1}")));
    assert!(table.contains("wall "), "{table}");
}

#[test]
fn the_summary_lists_the_seeds_that_each_bot_lost() {
    let args = format!("{DUEL} --games 12 --seed 3");
    let mut lost_by_random = Vec::new();
    for game in run(&format!("{args} --json")).lines() {
        let winner = game["winner"].as_u64().map(|seat| seat as usize);
        if winner.is_some_and(|seat| game["snakes"][seat]["bot"] == "greedy") {
            lost_by_random.push(game["seed"].to_string());
        }
    }

    let table = run(&args).out;
    let row = format!("\nrandom       {}\n", lost_by_random.join(" "));
    assert!(table.ends_with(&row), "{table}");
}

#[test]
fn a_lone_bot_loses_no_seeds_and_is_shown_its_shortest_lives() {
    let args = "sim --mode battlesnake --bot random --games 30";
    let mut games = run(&format!("{args} --json")).lines();
    games.sort_by_key(|game| game["moves"].as_u64());

    let mut expected = "\nShortest lives\n".to_owned();
    for game in &games[..10] {
        let cause = game["snakes"][0]["cause"].as_str().unwrap();
        expected += &format!(
            "Seed {}: died on turn {} ({cause})\n",
            game["seed"], game["moves"]
        );
    }

    let table = run(args).out;
    assert!(table.ends_with(&expected), "{table}");
    assert!(!table.contains("lost"), "{table}");
}

#[cfg(unix)]
#[test]
fn ctrl_c_prints_the_summary_so_far() {
    use rustix::process::{Pid, Signal, kill_process};

    let home = tempdir().unwrap();
    let args = "sim --bot random --games 1000000000 --record out";
    let mut sim = command(home.path(), args);
    let child = sim.stdout(Stdio::piped()).spawn().unwrap();
    while !home.path().join("out/seed-2.json").exists() {
        std::thread::sleep(std::time::Duration::from_millis(5));
    }
    kill_process(Pid::from_child(&child), Signal::INT).unwrap();

    let output = child.wait_with_output().unwrap();
    let replays = fs::read_dir(home.path().join("out")).unwrap().count();
    let table = String::from_utf8(output.stdout).unwrap();
    assert_eq!(output.status.code(), Some(130));
    assert!(table.starts_with(&format!("Games           {replays}\n")));
}

#[test]
fn a_closed_pipe_is_no_error() {
    let home = tempdir().unwrap();
    let mut child = command(home.path(), "sim --trace --games 1000")
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    let mut pipe = child.stdout.take().unwrap();
    pipe.read_exact(&mut [0; 10]).unwrap();
    drop(pipe);

    let output = child.wait_with_output().unwrap();
    assert_eq!(output.status.code(), Some(0));
    assert_eq!(output.stderr, b"");
}

#[test]
fn a_simulation_that_repeats_one_game_says_so() {
    let sim = |mode: &str| run(&format!("sim --mode {mode} --games 3 --max-moves 5")).err;
    assert!(sim("daily").contains("all 3 games are the same game"));
    assert_eq!(sim("classic"), "");
}

#[test]
fn a_replay_is_overwritten_only_by_force() {
    let home = tempdir().unwrap();
    let sim = |flags: &str| run_in(home.path(), &format!("sim --size 6x6 --record r {flags}"));
    let replay = || fs::read(home.path().join("r/seed-2.json")).unwrap();
    assert_eq!(sim("--seed 2").status, 0);
    let first = replay();

    sim("--bot random --games 3").fails(1, "seed-2.json exists already");
    assert_eq!(replay(), first);
    assert!(!home.path().join("r/seed-0.json").exists());

    assert_eq!(sim("--bot random --games 2").status, 0);
    assert_eq!(sim("--bot random --games 3 --force").status, 0);
    assert_ne!(replay(), first);
}

#[test]
fn a_game_too_long_to_record_is_refused_at_the_start() {
    run("sim --max-moves 50000001 --record r").fails(2, "at most 50000000");
}

#[test]
fn a_bots_name_and_options_go_with_it_from_seat_to_seat() {
    let duel = "sim --mode battlesnake --size 7x7 --max-moves 60 --seed 1 --trace";
    let sim = |bots: &str| run(&format!("{duel} {bots}")).lines();
    let efforts = "--option weak.effort=1 --option strong.effort=30";

    let rotated = sim(&format!(
        "--bot weak=rival --bot strong=rival --rotate {efforts}"
    ));
    let swapped = sim(&format!("--bot strong=rival --bot weak=rival {efforts}"));
    let unswapped = sim(&format!("--bot weak=rival --bot strong=rival {efforts}"));
    assert_eq!(rotated, swapped);
    assert_ne!(
        rotated[..rotated.len() - 1],
        unswapped[..unswapped.len() - 1]
    );

    let first = &rotated.last().unwrap()["snakes"][0];
    assert_eq!(first["name"], "strong");
    assert_eq!(first["bot"], "rival");
    run("sim --bot ann=random").prints("\nann ");
}

#[test]
fn a_name_or_an_option_that_cannot_be_meant_is_refused() {
    let sim = |flags: &str| run(&format!("sim --bot a=rival --bot b=greedy {flags}"));
    sim("--option effort=1 --option effort=2").fails(2, "effort is given twice");
    sim("--option c.effort=1").fails(2, "no bot is called c");
    sim("--option b.effort=1").fails(2, "greedy has no option \"effort\"");
    sim("--option a.effort=0").fails(2, "effort");
    sim("--bot A=random").fails(2, "two bots are called A");
    sim("--bot 7=random").fails(2, "a name is a letter");
}

#[test]
fn a_death_names_its_turn_and_its_killer_and_the_trace_shows_health() {
    let crowd = "--mode battlesnake --size 7x7".to_owned() + &" --bot random".repeat(8);
    let lines = run(&format!("sim {crowd} --trace")).lines();
    assert_eq!(lines[0]["snakes"][0]["health"], 100);
    assert_eq!(lines[1]["snakes"][0]["health"], 99);

    let snakes = lines.last().unwrap()["snakes"].as_array().unwrap();
    let is_head_to_head = |seat: &usize| snakes[*seat]["death"]["head_to_head"] == true;
    let seat = (0..8).find(is_head_to_head).unwrap();
    let turn = snakes[seat]["death"]["turn"].as_u64().unwrap() as usize;
    assert_eq!(lines[turn]["snakes"][seat]["alive"], false);
    assert_ne!(lines[turn - 1]["snakes"][seat]["alive"], false);
    assert!(snakes[seat]["death"]["killer"].is_u64());
}

/// Lets a bot play a day's round until it dies or has gold. Returns how many medals it passed.
fn medals_won(game: &mut Game, bot: &str, date: &str) -> usize {
    let mut spec = RoundSpec::default();
    spec.mode = "daily".to_owned();
    spec.players = vec![Player::Bot(bot.to_owned())];
    spec.set_option("date", date);
    game.start(spec).unwrap();

    let medals = |game: &Game| {
        let hud = game.world().resource::<Hud>();
        let labels = ["Bronze at", "Silver at", "Gold at", "Medal"];
        labels.iter().position(|label| hud.get(label).is_some())
    };
    while medals(game) != Some(3) && game.step() {}
    medals(game).unwrap()
}

#[test]
fn a_careless_bot_mostly_wins_daily_bronze_and_gold_takes_a_careful_one() {
    let mut game = Game::new(BundledPlugins::default()).unwrap();
    let mut play_months = |bot, months| {
        let mut results = Vec::new();
        for month in 1..=months {
            for day in 1..=28 {
                let date = format!("2027-{month:02}-{day:02}");
                results.push(medals_won(&mut game, bot, &date));
            }
        }
        results
    };
    let percent_with = |results: &[usize], least: usize| {
        100 * results.iter().filter(|&&medals| medals >= least).count() / results.len()
    };

    let careless = play_months("easy", 5);
    assert!(percent_with(&careless, 1) >= 80, "{careless:?}");
    assert!(
        (3..=20).contains(&percent_with(&careless, 2)),
        "{careless:?}"
    );
    assert!(percent_with(&careless, 3) <= 2, "{careless:?}");

    let careful = play_months("medium", 1);
    assert!(percent_with(&careful, 3) >= 85, "{careful:?}");
}

#[test]
fn a_solo_battlesnake_plays_on_when_the_board_is_full_but_an_old_replay_ends_there() {
    let file = "tests/fixtures/feaeb5b/battlesnake/filled.json";
    let old = ecsnake::read_replay(Path::new(env!("CARGO_MANIFEST_DIR")).join(file)).unwrap();
    let mut game = Game::new(BundledPlugins::default()).unwrap();
    game.verify(&old).unwrap();
    assert_eq!(game.round().outcome().unwrap().ending, Ending::Filled);

    game.start(old.spec).unwrap();
    game.play_out();
    assert_eq!(game.snake(0).length(), 64);
    // It still grows from its last meal, so its tail does not make way.
    assert_eq!(game.snake(0).death().unwrap().cause, Cause::OwnBody);
    game.verify(&game.recording().unwrap()).unwrap();
}
