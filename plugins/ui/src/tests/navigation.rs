//! What a screen is given, and where it may lead.

use bevy_app::App;
use bevy_ecs::prelude::*;
use ecsnake_core::prelude::Key::{Enter, Esc};
use ecsnake_core::prelude::*;
use tempfile::tempdir;

use super::support::*;
use crate::screen_api::*;
use crate::{TestApp, open_menu, open_root};

/// Shows its name, and goes home at any key.
struct Page {
    name: &'static str,
    is_open_to_guests: bool,
}

impl Page {
    fn public(name: &'static str) -> Self {
        Self {
            name,
            is_open_to_guests: true,
        }
    }

    fn private(name: &'static str) -> Self {
        Self {
            name,
            is_open_to_guests: false,
        }
    }
}

impl Screen<()> for Page {
    fn draw(&self, _: &(), paint: &mut Painter) {
        paint.page(self.name, "");
    }

    fn key(&mut self, _: &mut (), _: Key) -> Go {
        Go::Home
    }

    fn open_to_guests(&self) -> bool {
        self.is_open_to_guests
    }
}

#[derive(Component)]
struct Coin;

#[test]
fn a_screens_commands_are_applied_before_the_next_key() {
    type Data<'w, 's> = (Query<'w, 's, &'static Coin>, Commands<'w, 's>);
    struct Mint;

    impl Screen<Data<'_, '_>> for Mint {
        fn draw(&self, (coins, _): &Data, paint: &mut Painter) {
            paint.page(&format!("{} coins", coins.count()), "");
        }

        fn key(&mut self, (coins, commands): &mut Data, _: Key) -> Go {
            for _ in 0..=coins.count() {
                commands.spawn(Coin);
            }
            Go::Stay
        }
    }

    let home = tempdir().unwrap();
    let mut app = menu(&home);
    open_menu(app.world_mut(), Go::open(Mint));

    app.send("abc").assert_shows("7 coins");
}

#[test]
fn a_method_is_skipped_where_a_system_would_be() {
    struct Purse;

    impl Screen<Single<'_, '_, &'static Coin>> for Purse {
        fn draw(&self, _: &Single<&'static Coin>, paint: &mut Painter) {
            paint.page("One coin", "");
        }

        fn key(&mut self, _: &mut Single<&'static Coin>, _: Key) -> Go {
            Go::Stay
        }
    }

    let home = tempdir().unwrap();
    let mut app = menu(&home);
    open_menu(app.world_mut(), Go::open(Purse));
    app.press(Enter).assert_lacks("One coin");

    app.world_mut().spawn(Coin);
    app.press(Enter).assert_shows("One coin");
}

#[test]
fn a_system_can_open_a_screen() {
    fn plugin(app: &mut App) {
        let greet = |mut commands: Commands| commands.go(Go::Tell("Good luck".to_owned()));
        app.register_modifier(Modifier::new("polite", "Polite", "").on_start(greet));
    }

    let home = tempdir().unwrap();
    let mut app = TestApp::new(home.path(), plugin);
    let mut spec = RoundSpec::default();
    spec.modifiers.insert("polite".to_owned());

    app.start_round(spec).assert_shows("Good luck");
    app.press(Key::Up).assert_lacks("Good luck");
    assert_eq!(app.state(), GameState::Running);
}

#[test]
fn a_note_follows_what_its_system_reads() {
    fn plugin(app: &mut App) {
        let note = |coins: Query<&Coin>| format!("{} coins", coins.count());
        let open = |world: &mut World| {
            world.spawn(Coin);
            Go::Stay
        };
        app.register_entry(MenuEntry::new("bank", "Bank", open).note(note));
    }

    let home = tempdir().unwrap();
    let mut app = TestApp::new(home.path(), plugin);
    app.assert_shows("Bank 0 coins");
    app.choose("Bank").assert_shows("Bank 1 coins");
}

#[test]
fn a_guest_gets_only_the_entries_and_screens_that_say_so() {
    fn plugin(app: &mut App) {
        let cellar = |_: &mut World| Go::open(Page::private("In the cellar"));
        let garden = |_: &mut World| Go::open(Page::public("In the garden"));
        app.register_entry(MenuEntry::new("cellar", "Cellar", cellar))
            .register_entry(MenuEntry::new("hatch", "Hatch", cellar).open_to_guests())
            .register_entry(MenuEntry::new("garden", "Garden", garden).open_to_guests());
    }

    let home = tempdir().unwrap();
    let mut app = TestApp::new(home.path(), plugin);
    app.choose("Cellar").assert_shows("In the cellar");

    app.world_mut().insert_resource(Guest);
    app.press(Esc).assert_lacks("Cellar");
    app.choose("Hatch").assert_shows("not open to guests");
    app.press(Esc)
        .choose("Garden")
        .assert_shows("In the garden");
}

#[test]
fn a_guest_is_not_shown_where_the_settings_are() {
    let home = tempdir().unwrap();
    let mut app = menu(&home);
    app.choose("Settings").assert_shows("settings.toml");

    app.world_mut().insert_resource(Guest);
    app.press(Key::Down).assert_lacks("settings.toml");
}

#[test]
fn a_hosts_root_screen_stays_under_the_main_menu_and_its_rounds() {
    let home = tempdir().unwrap();
    let mut app = menu(&home);
    open_root(app.world_mut(), Page::public("Lobby"));

    app.press(Enter).choose("Classic");
    app.press(Esc).choose("Main menu").assert_lacks("Lobby");
    app.press(Esc).assert_shows("Lobby");
}

#[test]
fn the_form_can_hand_its_round_to_another_button() {
    let home = tempdir().unwrap();
    let mut app = menu(&home);
    let order = |round: RoundSpec| Go::Tell(format!("{} apples, please", round.food));
    let form = CustomGame::new(RoundSpec::default()).button("Order", order);
    open_menu(app.world_mut(), Go::open(form));

    app.advance(SECOND).select("Food").press(Key::Right);
    app.choose("Order").assert_shows("2 apples, please");
    assert_eq!(app.state(), GameState::Menu);
}
