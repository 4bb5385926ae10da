//! Finds the room in which a boss is fought, and makes it ready for him at once.

use std::sync::Arc;

use glam::Vec2;

use crate::field::Memory;
use crate::game::World;
use crate::game::script::TextKind;
use crate::level::{Level, Rect, Thing, ThingId, ThingKind};
use crate::rules::EnemyKind;

/// How far inside the edge of the fight's rectangle the party starts, in pixels.
const INSET: f32 = 24.0;

#[derive(Clone, Debug)]
pub struct Venue {
    pub level: Arc<Level>,
    pub boss: ThingId,
    /// All that the boss's fight waits for, as already done, and the words that he gives, as already taken.
    pub memory: Memory,
    /// Where the party starts: inside the fight, so that it begins on the first tick.
    pub arrival: Vec2,
}

impl Venue {
    /// The room in which the story meets that boss: the one where his death brings a plot, and not a pen in the
    /// practice yard. With none such, it is the first where he stands.
    pub fn of(boss: EnemyKind, world: &World) -> Option<Self> {
        let is_him = |thing: &Thing| matches!(thing.kind, ThingKind::Enemy(placed) if placed.kind == boss);
        let places =
            world.levels.iter().flat_map(|level| level.things().map(move |(id, thing)| (level, id, thing)));
        let his = places.filter(|&(.., thing)| is_him(thing));
        let (level, id, _) = his.min_by_key(|&(level, id, _)| !brings_a_plot(id, level, world))?;
        Some(Self::round(id, level))
    }

    fn round(id: ThingId, level: &Arc<Level>) -> Self {
        let boss = level.thing(id);
        let lock = level.lock_at(boss.pos());
        let is_his = |thing: &&Thing| thing.kind == ThingKind::Fight && level.lock_at(thing.pos()) == lock;
        let fight = level.things.iter().find(is_his);
        let awaited = fight.iter().flat_map(|fight| &fight.when.terms);
        let to_change = awaited.filter(|term| term.on != level.thing(term.thing).kind.starts_on());
        // With no fight, a boss wakes on being seen.
        let floor = fight.map_or(Rect::around(boss.pos(), 128.0), |fight| fight.rect);
        let gifts = level.things.iter().filter(|thing| thing.gift().is_some());
        let done = to_change.map(|term| level.thing(term.thing)).chain(gifts);
        Self {
            level: Arc::clone(level),
            boss: id,
            memory: Memory(done.map(|thing| thing.object).collect()),
            arrival: far_side(floor.intersection(level.room(lock)), boss.pos(), level),
        }
    }
}

fn brings_a_plot(boss: ThingId, level: &Level, world: &World) -> bool {
    let waiting = level.things.iter().filter(|thing| thing.when.terms.iter().any(|term| term.thing == boss));
    waiting.filter_map(|thing| world.script.get(thing.kind.text()?)).any(|text| text.kind == TextKind::Plot)
}

/// The middle of whichever side of `floor` is firm and farthest from the boss.
fn far_side(floor: Rect, boss: Vec2, level: &Level) -> Vec2 {
    let reach = (floor.size() / 2.0 - INSET).max(Vec2::ZERO);
    let sides = [Vec2::NEG_Y, Vec2::X, Vec2::NEG_X, Vec2::Y].map(|way| floor.centre() + way * reach);
    let firm = sides.into_iter().filter(|&pos| level.ground.at(pos).is_firm());
    firm.max_by(|a, b| a.distance(boss).total_cmp(&b.distance(boss))).unwrap_or(floor.centre())
}
