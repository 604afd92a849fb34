//! What keys do to a round.

use bevy_app::App;
use bevy_ecs::prelude::*;
use bevy_ecs::system::{SystemParam, SystemState};
use bevy_state::prelude::*;

use super::clock::{Speed, pilots_are_ready};
use super::feed::Followed;
use super::step::run_until;
use crate::keys::action::KeyPhase;
use crate::keys::bindings::{Action, Bindings, Hand};
use crate::keys::key::Key;
use crate::registry::Registry;
use crate::round::Round;
use crate::round::commands::RoundCommands;
use crate::round::messages::Announcement;
use crate::round::state::GameState::{self, Paused, Ready, Running};
use crate::round::state::{set_state, state};
use crate::say;
use crate::snake::Snake;
use crate::snake::motion::Revived;
use crate::spec::Player;
use crate::steering::controller::{Control, Controller, Source, player_mut};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Bindings>()
        .add_systems(OnEnter(Paused), release_keys)
        .add_observer(forget_last_lifes_keys);
}

/// Does what a key means to the round: steer, pause, step, hand over or change speed.
pub fn press(world: &mut World, key: Key) {
    with_controls(world, |controls| controls.press(key));
}

/// Passes a key on to its player's snake, if it is the key of one of the round's actions.
pub fn send_action_key(world: &mut World, key: Key, phase: KeyPhase) {
    with_controls(world, |controls| controls.send_action_key(key, phase));
}

/// Lets the round go on: at once if nobody has to steer, otherwise at the first direction key.
pub fn begin(world: &mut World) {
    with_controls(world, |controls| controls.begin());
}

/// Lends the controls of the round, if there is one, and then applies their commands.
pub(crate) fn with_controls(world: &mut World, act: impl FnOnce(&mut Controls)) {
    let mut state = SystemState::<Controls>::new(world);
    if let Ok(mut controls) = state.get_mut(world) {
        act(&mut controls);
    }
    state.apply(world);
}

/// The snakes of those at the keyboard.
#[derive(SystemParam)]
pub struct People<'w, 's> {
    round: Res<'w, Round>,
    players: Query<'w, 's, (&'static Snake, &'static Controller)>,
}

impl People<'_, '_> {
    /// Whether a snake that is still in is taking its turns from the keyboard.
    pub fn any_steers(&self) -> bool {
        any_takes_keys(&self.round, self.players)
    }
}

/// As [`People::any_steers`], where there is no system.
pub fn a_person_steers(world: &World) -> bool {
    let round = world.resource::<Round>();
    let snakes = round.snakes().iter();
    let players = snakes.filter_map(|&snake| world.get(snake).zip(world.get(snake)));
    any_takes_keys(round, players)
}

fn any_takes_keys<'a>(
    round: &Round,
    players: impl IntoIterator<Item = (&'a Snake, &'a Controller)>,
) -> bool {
    let mut players = players.into_iter();
    players.any(|(snake, controller)| round.is_still_in(snake) && controller.takes_keys())
}

/// All that a key can touch.
#[derive(SystemParam)]
pub(crate) struct Controls<'w, 's> {
    round: Res<'w, Round>,
    state: Res<'w, State<GameState>>,
    bindings: Res<'w, Bindings>,
    speed: ResMut<'w, Speed>,
    followed: Option<ResMut<'w, Followed>>,
    players: Query<'w, 's, (&'static Snake, &'static mut Controller)>,
    commands: Commands<'w, 's>,
}

impl Controls<'_, '_> {
    fn press(&mut self, key: Key) {
        let Some(action) = self.bindings.action(key) else {
            return self.send_action_key(key, KeyPhase::Tap);
        };
        if let Some((hand, direction)) = action.turn() {
            return self.send(hand, Control::Turn(direction));
        }
        if self.followed.is_some() {
            return;
        }

        match (action, **self.state) {
            (Action::Pause, Running) => self.set_state(Paused),
            (Action::Pause, Paused) => {
                self.forget_queued_turns();
                self.set_state(Running);
            }
            (Action::Step, Paused) => self.commands.queue(step_once),
            (Action::Handover, Ready | Running | Paused) => self.hand_over(),
            (Action::Faster, Running | Paused) if !self.a_person_steers() => self.speed.shift(1),
            (Action::Slower, Running | Paused) if !self.a_person_steers() => self.speed.shift(-1),
            _ => {}
        }
    }

    fn send_action_key(&mut self, key: Key, phase: KeyPhase) {
        if let Some((action, hand)) = self.bindings.rule_action(key, self.round.actions()) {
            let id = action.id();
            self.send(hand, Control::Action(id, phase));
        }
    }

    /// To this hand's snake, or to the game that leads this one.
    fn send(&mut self, hand: Hand, control: Control) {
        if let Some(followed) = &mut self.followed {
            followed.controls.push(control);
        } else if let Some(snake) = self.snake_of(hand) {
            self.queue(snake, control);
        }
    }

    /// The first turn starts a round that is waiting.
    pub fn queue(&mut self, snake: Entity, control: Control) {
        let Ok((snake, mut controller)) = self.players.get_mut(snake) else {
            return;
        };
        if !any_takes_keys(&self.round, [(snake, &*controller)]) {
            return;
        }
        controller.queue(snake, control);

        if let Control::Turn(direction) = control
            && **self.state == Ready
        {
            if snake.can_turn(direction) || !snake.is_alive() {
                self.set_state(Running);
            } else {
                self.commands.announce(say!("cannot-reverse"));
            }
        }
    }

    fn begin(&mut self) {
        if **self.state == Paused {
            self.forget_queued_turns();
        }
        if self.a_person_steers() {
            *self.speed = Speed::default();
            self.set_state(Ready);
        } else {
            self.set_state(Running);
        }
    }

    /// Lends the first person's snake to a bot, or takes it back.
    fn hand_over(&mut self) {
        if let Some(entity) = self.snake_of(Hand::First)
            && let Ok((snake, controller)) = self.players.get(entity)
            && self.round.is_still_in(snake)
            && !controller.is_scripted()
        {
            self.commands
                .queue(move |world: &mut World| change_pilot(world, entity));
        }
    }

    fn a_person_steers(&self) -> bool {
        any_takes_keys(&self.round, &self.players)
    }

    /// A lone person steers with either hand.
    fn snake_of(&self, hand: Hand) -> Option<Entity> {
        let seats = self.round.snakes().iter().zip(&self.round.spec().players);
        let mut people = seats
            .filter(|(_, player)| **player == Player::Human)
            .map(|(&snake, _)| snake);
        match hand {
            Hand::First => people.next(),
            Hand::Second => people.next_back(),
        }
    }

    /// Turns that were pressed during a pause are for stepping, and must not play when it ends.
    fn forget_queued_turns(&mut self) {
        for (_, mut controller) in &mut self.players {
            controller.turns.queue.clear();
        }
    }

    fn set_state(&mut self, next: GameState) {
        self.commands
            .queue(move |world: &mut World| set_state(world, next));
    }
}

/// It takes the whole world because it runs a tick.
fn step_once(world: &mut World) {
    if pilots_are_ready(world) {
        let mut round = world.resource_mut::<Round>();
        round.assisted = true;
        let next_tick = round.tick() + 1;
        run_until(world, next_tick);
    }
}

/// It takes the whole world because a new bot is shown all of the round.
fn change_pilot(world: &mut World, entity: Entity) {
    let (snake, controller) = player_mut(world, entity);
    let seat = snake.seat().index();
    let is_lent = !controller.takes_keys();
    let Some(bot) = world.resource::<Registry>().stand_in() else {
        return;
    };

    let (source, hint) = if is_lent {
        (Source::Queue, say!("taken-back"))
    } else {
        match bot.source_for(world, seat) {
            Ok(source) => (source, say!("lent-to-bot")),
            Err(refusal) => (Source::Queue, refusal.to_string()),
        }
    };

    let mut round = world.resource_mut::<Round>();
    round.assisted |= !matches!(source, Source::Queue);
    round.has_slow_pilots |= matches!(source, Source::Slow(_));

    let (snake, mut controller) = player_mut(world, entity);
    controller.source = source;
    controller.turns.queue.clear();
    controller.release_all(snake);

    world.insert_resource(Announcement(Some(hint)));
    world.insert_resource(Speed::default());
    if state(world) != Paused {
        begin(world);
    }
}

fn release_keys(mut players: Query<(&Snake, &mut Controller)>) {
    for (snake, mut controller) in &mut players {
        controller.release_all(snake);
    }
}

/// Turns that were meant for the last life must not steer the next.
fn forget_last_lifes_keys(revived: On<Revived>, mut players: Query<(&Snake, &mut Controller)>) {
    if let Ok((snake, mut controller)) = players.get_mut(revived.0) {
        controller.turns.queue.clear();
        controller.release_all(snake);
    }
}
