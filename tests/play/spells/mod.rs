//! Each of the ten spells at each of its four ranks, and the spell bar.

mod bar;
mod blast;
mod bolt;
mod bounce;
mod cones;
mod decoy;
mod flame;
mod hex;
mod shield;
mod slash;

use glam::Vec2;
use glyphbound::field::Activity;
use glyphbound::field::Event;
use glyphbound::input::Action::{Attack, Down, Left, NextSpell, PrevSpell, Right};
use glyphbound::input::Input;
use glyphbound::level::Ground;
use glyphbound::rules::elements::Status::{self, Burning, Cursed, Frozen, Paralysed, Wet};
use glyphbound::rules::{Rank, Spell};
use strum::IntoEnumIterator;

use crate::arena::{Arena, NONE, Play, START, assert_near, at, count};

fn post() -> Arena {
    Arena::new().post(at(60, 0))
}

fn dummy() -> Arena {
    Arena::new().with("dummy", at(40, 0))
}

fn at_level(level: u16, arena: Arena) -> Arena {
    arena.build(|build| build.level = level)
}

/// One tap, and the time for it to play out.
fn once(arena: Arena, spell: &str) -> Play {
    arena.cast(spell).attack().wait(60).clone()
}

/// Holds attack for `ticks` with the stick to the right, whatever the auto-target would choose.
fn straight(arena: Arena, spell: &str, ticks: u32) -> Play {
    let mut play = arena.cast(spell);
    let aim = Vec2::X.into();
    (0..ticks).for_each(|_| _ = play.step(&Input { aim, ..Input::holding([Attack]) }));
    play.step(&Input { aim, ..Input::default() }).wait(70).clone()
}

fn cost(spell: &str) -> f32 {
    100.0 - Arena::new().cast(spell).hold(1, &[Attack]).s()
}

fn pushed(spell: &str) -> f32 {
    once(dummy(), spell).enemy_pos(0).x - 40.0
}

/// How long a status lasts on the first enemy after one tap.
fn duration(arena: Arena, spell: &str, status: Status) -> u32 {
    let mut play = arena.cast(spell);
    play.attack().until(|play| play.statuses(0).contains(&status));
    play.until(|play| !play.statuses(0).contains(&status))
}
