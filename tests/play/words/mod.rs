//! Each word, played, and the rules that sentences keep whatever they are made of.

mod chains;
mod choosing;
mod hows;
mod invariants;
mod thens;
mod tiles;
mod whens;
mod worn;

use glam::Vec2;
use glyphbound::field::{Event, HeroId, Means, Speaker, Until, WordEvent};
use glyphbound::input::Action::{Attack, Confirm, Down, Left, Right, Skill1, Switch, Up};
use glyphbound::level::Ground;
use glyphbound::rules::Energy;
use glyphbound::rules::elements::Reaction;
use glyphbound::rules::elements::Status::{Burning, Frozen, Paralysed, Wet};
use glyphbound::rules::words::{Clause, EffectRow, How, Sentence, Then, When, Word};
use strum::IntoEnumIterator;

use crate::arena::{Arena, NONE, Play, START, assert_near, at, count};

/// A post within reach of every then.
fn post() -> Arena {
    Arena::new().post(at(30, 0))
}

fn row(clause: &str) -> EffectRow {
    clause.parse::<Clause>().unwrap().row()
}

fn damage(clause: &str) -> f32 {
    row(clause).payload.damage.0
}

/// Faces right, ready to set a clause off by switching.
fn ready(arena: Arena, clause: &str) -> Play {
    arena.give(&format!("onimaru,switch+{clause}")).play().face(Vec2::X).clone()
}

/// Sets a clause off once, and leaves it a tick.
fn say(arena: Arena, clause: &str) -> Play {
    ready(arena, clause).tap(Switch).clone()
}

/// The ticks on which a hero's sentences were spoken.
fn spoken(play: &Play) -> Vec<u32> {
    play.ticks_of(|event| matches!(event, Event::Word(WordEvent::Spoken { speaker: Speaker::Hero(_), .. })))
}

fn strokes(play: &Play) -> Vec<u32> {
    play.ticks_of(|event| matches!(event, Event::Word(WordEvent::Struck { .. })))
}

fn at_health(health: f32, arena: Arena) -> Arena {
    arena.character(|character| character.vitals.health.0 = health)
}
