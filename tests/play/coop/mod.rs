//! Two players: the thread, falling and revival, the enemies, coming and going, and the traps of co-op.

mod bots;
mod enemies;
mod falling;
mod joining;
mod sharing;
mod thread;
mod together;
mod traps;

use std::sync::Arc;

use glam::Vec2;
use glyphbound::field::{Event, Field, Hero, HeroEvent, HeroId};
use glyphbound::game::{Game, Opening, PartyChange, SceneName, Start, World};
use glyphbound::input::Action::{self, Attack, Confirm, Down, Left, Right, Switch, Up};
use glyphbound::input::Input;
use glyphbound::level::{Ground, Object};
use glyphbound::rules::{Form, Players};

use crate::arena::{Arena, Play, START, at, count};
use crate::game::{content, level, object, patch};

const FIRST: HeroId = HeroId::LEADER;
const SECOND: HeroId = HeroId::COMPANION;
/// Where the first hero starts on a game's test map. The second is 20 px to the right of it.
const HOME: Vec2 = Vec2::new(100.0, 100.0);

type Held<'a> = [&'a [Action]; 2];

fn inputs(held: Held) -> [Input; 2] {
    held.map(|actions| Input::holding(actions.iter().copied()))
}

impl Play {
    fn hold_both(&mut self, ticks: u32, held: Held) -> &mut Self {
        (0..ticks).fold(self, |play, _| play.step_both(inputs(held)))
    }

    /// Holds each seat's actions until something is so, and returns how many ticks that took.
    #[track_caller]
    fn hold_both_until(&mut self, held: Held, done: impl Fn(&Self) -> bool) -> u32 {
        let ticks = (1..3600).find(|_| done(self.hold_both(1, held)));
        ticks.expect("it did not happen within a minute")
    }

    /// A value of each hero.
    fn each<T>(&self, value: impl Fn(&Hero) -> T) -> [T; 2] {
        self.field.party.heroes.pair().unwrap().map(value)
    }

    fn places(&self) -> [Vec2; 2] {
        self.each(|hero| (hero.pos - START).round())
    }

    fn gap(&self) -> f32 {
        self.places()[0].distance(self.places()[1])
    }
}

/// Two heroes who have walked apart: the first to 80 px left of the start, and the second to 80 px right of it.
fn walked_apart(arena: Arena) -> Play {
    let mut play = arena.play();
    play.field.party.heroes[SECOND].pos = START;
    play.hold_both(50, [&[Left], &[Right]]).clone()
}

/// Fang and Onimaru, who have walked apart.
fn apart(arena: Arena) -> Play {
    walked_apart(arena.for_two())
}

/// A whole game, with a player in each seat.
struct Couch {
    game: Game,
    world: Arc<World>,
}

impl Couch {
    fn start(world: Arc<World>, start: &Start) -> Self {
        Self { game: Game::new(Arc::clone(&world), start).unwrap(), world }
    }

    /// On a map with these objects. A passage `to` "cave:mouth" leads to a bare one.
    fn among(objects: &[Object], text: &str, gifts: &str) -> Self {
        let mouth = Object { name: "mouth".into(), ..object("entry", HOME, &[]) };
        let world = content(vec![level("forest", 0, objects), level("cave", 4800, &[mouth])], text).world;
        let gifts = gifts.split_terminator(',').map(|gift| gift.parse().unwrap()).collect();
        let opening = Opening::Level("forest".into());
        Self::start(world, &Start { opening, gifts, players: Players::Two, ..Start::default() })
    }

    /// Another game, continued by that many from a save that has been through a file's text.
    fn continued(&self, players: Players) -> Self {
        let save = serde_json::from_str(&serde_json::to_string(&self.game.save()).unwrap()).unwrap();
        Self::start(Arc::clone(&self.world), &Start { save, players, ..Start::default() })
    }

    fn hold(&mut self, ticks: u32, held: Held) -> &mut Self {
        (0..ticks).for_each(|_| self.game.step(&inputs(held)));
        self
    }

    fn wait(&mut self, ticks: u32) -> &mut Self {
        self.hold(ticks, [&[], &[]])
    }

    fn tap(&mut self, seat: HeroId, action: Action) -> &mut Self {
        let press: &[Action] = &[action];
        self.hold(1, if seat == FIRST { [press, &[]] } else { [&[], press] }).wait(1)
    }

    #[track_caller]
    fn hold_until(&mut self, held: Held, done: impl Fn(&Self) -> bool) -> &mut Self {
        assert!((0..3600).any(|_| done(self.hold(1, held))), "still in scene {:?}", self.game.scene());
        self
    }

    #[track_caller]
    fn reach(&mut self, held: Held, scene: SceneName) -> &mut Self {
        self.hold_until(held, |couch| couch.game.scene() == scene)
    }

    #[track_caller]
    fn change(&mut self, change: PartyChange) -> &mut Self {
        assert!(self.game.change_party(change), "{change} was refused");
        self
    }

    fn field(&self) -> &Field {
        &self.game.play().unwrap().field
    }

    /// A value of each hero that there is.
    fn each<T>(&self, value: impl Fn(&Hero) -> T) -> Vec<T> {
        self.field().party.heroes.iter().map(value).collect()
    }

    fn deaths(&self) -> u32 {
        self.game.campaign().unwrap().progress.deaths
    }
}

/// So far to the east of where the first hero starts on a game's test map.
fn east(pixels: f32) -> Vec2 {
    HOME + Vec2::X * pixels
}

/// A floor that is always on fire once it has warned.
fn fire(at: Vec2) -> Object {
    patch("fire_floor", at, &[("burn", "99"), ("every", "99")])
}
