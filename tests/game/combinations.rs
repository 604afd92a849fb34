//! Modes, modifiers, levels and bots in every mix.

use ecsnake::{BundledPlugins, prelude::*, testing::TestGame};
use ecsnake_core::host::{Kind, Registry};

pub fn random_spec(dice: &mut Stream, registry: &Registry, with_a_person: bool) -> RoundSpec {
    let ids = |kind| {
        registry
            .entries(kind)
            .map(|entry| entry.id.clone())
            .collect::<Vec<_>>()
    };
    let mut spec = RoundSpec::default();
    spec.mode.clone_from(dice.pick(&ids(Kind::Mode)).unwrap());
    spec.modifiers = ids(Kind::Modifier)
        .into_iter()
        .filter(|_| dice.below(3) == 0)
        .collect();
    spec.size = Size::new(4 + dice.below(20), 4 + dice.below(14)).unwrap();
    if dice.below(5) == 0 {
        spec.level = registry
            .level(dice.pick(&ids(Kind::Level)).unwrap())
            .ok()
            .cloned();
    }
    if spec.mode == "daily" {
        spec.set_option("date", format!("2030-01-{:02}", 1 + dice.below(28)));
    }
    spec.wrap = dice.below(3) == 0;
    spec.food = 1 + dice.below(3) as u32;
    spec.seed = dice.bits();
    if spec.mode != "battlesnake" {
        spec.modifiers.remove("royale");
    } else if dice.below(4) > 0 {
        spec.level = None;
        spec.modifiers.retain(|modifier| modifier == "royale");
    }
    let (least, most) = registry.players(&spec.mode).unwrap().into_inner();
    let seats = least + dice.below(most + 1 - least);
    spec.players = (0..seats)
        .map(|_| Player::Bot(dice.pick(&ids(Kind::Bot)).unwrap().clone()))
        .collect();
    if !seats.is_multiple_of(2) || seats < 4 {
        spec.modifiers.remove("teams");
    }
    if with_a_person {
        spec.players[0] = Player::Human;
    }
    spec
}

#[test]
fn any_mix_keeps_the_invariants_and_replays_or_is_refused_with_a_reason() {
    let builder = || TestGame::builder().plugin(BundledPlugins::default());
    let catalogue = builder().start();
    let mut played = 0;
    for seed in 0..280 {
        let spec = random_spec(
            &mut Stream::new(seed, "mix"),
            catalogue.world().resource(),
            false,
        );
        match builder().spec(|chosen| *chosen = spec).try_start() {
            Ok(mut game) => {
                for _ in 0..25 {
                    game.tick(7).assert_invariants();
                }
                game.assert_replays();
                played += 1;
            }
            Err(reason) => assert!(
                [
                    "cycle",
                    "level",
                    "portals",
                    "high",
                    "boost",
                    "closing",
                    "Closing",
                    "teams",
                    "is for one snake",
                    "battlesnake"
                ]
                .iter()
                .any(|word| reason.contains(word)),
                "{reason}"
            ),
        }
    }
    assert!(played > 120, "only {played} mixes could be played");
}
