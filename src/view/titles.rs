//! Looks up the titles that a map gives its objects, which the game knows only by their ids.

use glam::Vec2;

use crate::field::{Enemy, Field};
use crate::level::{Level, ObjectId, ThingKind};

/// The title of a waystone, if the map still has it.
pub fn waystone(level: &Level, id: ObjectId) -> Option<&str> {
    let ThingKind::Waystone { title } = &level.thing(level.find(id)?).kind else { return None };
    Some(title)
}

pub fn champion<'a>(level: &'a Level, enemy: &Enemy) -> Option<&'a str> {
    level.thing(enemy.thing?).champion_name.as_deref()
}

/// The next goal's title, and its place in world pixels.
pub fn goal(field: &Field) -> Option<(&str, Vec2)> {
    let goal = field.goal()?;
    let ThingKind::Goal { title } = &goal.kind else { return None };
    Some((title, goal.pos()))
}
