//! All that the bot could usefully do in an area, read from the field's state.

use std::collections::BTreeSet;

use glam::Vec2;

use super::sight::Sight;
use super::tool::Tool;
use crate::field::{Enemy, EnemyId, Life};
use crate::level::{CELL, Condition, Edit, Level, LockId, Rect, Thing, ThingId, ThingKind};
use crate::rules::pickups::REACH;
use crate::rules::{Item, Size};

/// How much nearer or farther each sort of errand seems, in pixels of walking.
pub mod handicap {
    pub const RACE: u32 = 0;
    pub const FOE: u32 = 150;
    pub const USUAL: u32 = 400;
    /// An enemy that can only be shot from afar.
    pub const SNIPE: u32 = 600;
    pub const OTHER_ROOM: u32 = 500;
    /// The expert looks into a side room that has a blank before it goes on.
    pub const BLANK_NEXT_DOOR: u32 = 100;
    /// A follower's keeping to the leader's side.
    pub const COMPANY: u32 = 900;
    /// Leaving the area comes last.
    pub const DEPARTURE: u32 = 2400;
}

/// How far to either side of a line of fire must be clear too, in pixels.
const LEEWAY: f32 = 3.0;
/// How near it stands to talk.
const TALKING_RANGE: f32 = 15.0;
/// How near to an enemy's edge counts as having reached it.
const CLOSE_QUARTERS: f32 = 22.0;

/// What an errand is about. It names the same errand from one plan to the next.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Objective {
    Thing(ThingId),
    Enemy(EnemyId),
    Drop,
    /// A way across the edge of the map, by its number.
    Edge(u32),
    /// The other hero.
    Partner,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Task {
    /// The hero walks into it.
    Enter,
    Talk,
    /// The hero opens a blank's screen, to make this edit.
    Edit(Edit),
    /// The hero waits for a lent word to do its work.
    Watch,
    Strike(Tool),
    Fight,
    /// The hero stands by the other, and strikes at whatever comes.
    Join,
}

#[derive(Clone, Copy, Debug)]
pub struct Errand {
    pub objective: Objective,
    pub task: Task,
    pub rect: Rect,
    /// How far from `rect` it can be done.
    pub range: f32,
    /// The lock box that the hero must be in, if that matters.
    pub lock: Option<LockId>,
    pub handicap: u32,
}

impl Errand {
    pub fn at(blank: ThingId, task: Task, sight: &Sight) -> Self {
        errand(blank, sight.level.thing(blank), task, sight)
    }

    pub fn to_read(id: ThingId, sign: &Thing) -> Self {
        let (objective, handicap) = (Objective::Thing(id), handicap::DEPARTURE);
        Self { objective, task: Task::Talk, rect: sign.rect, range: TALKING_RANGE, lock: None, handicap }
    }

    pub fn watching(blank: ThingId, sight: &Sight) -> Self {
        Self { range: 2.0 * TALKING_RANGE, ..Self::at(blank, Task::Watch, sight) }
    }

    pub fn can_be_done_from(&self, pos: Vec2, sight: &Sight) -> bool {
        let nearest = self.rect.nearest(pos);
        let inside = |lock| sight.level.room(Some(lock)).grown(-CELL).contains(pos);
        let aim = if matches!(self.task, Task::Strike(_)) { self.mark(pos) } else { nearest };
        let terrain = &sight.stage.terrain;
        let sees = |from| terrain.sees_thing(from, aim, self.rect);
        // It will not stand exactly on `pos`, so a line of fire that only just clears a corner is no good.
        let leeway = if matches!(self.task, Task::Strike(_)) {
            (aim - pos).normalize_or_zero().perp() * LEEWAY
        } else {
            Vec2::ZERO
        };
        aim.distance_squared(pos) <= self.range * self.range
            && self.lock.is_none_or(inside)
            && (self.task != Task::Join || terrain.is_safe(terrain.ground().cell_at(pos)))
            && (self.task == Task::Enter || (sees(pos + leeway) && sees(pos - leeway)))
    }

    /// The point to aim at from `pos`: well inside its edge.
    pub fn mark(&self, pos: Vec2) -> Vec2 {
        self.rect.grown(-CELL).nearest(pos)
    }
}

/// `errands` are those that it has already: the ones at blanks.
pub fn all(sight: &Sight, talked_to: &BTreeSet<ThingId>, mut errands: Vec<Errand>) -> Vec<Errand> {
    errands.extend(sight.level.things().filter_map(|(id, thing)| visit(id, thing, sight, talked_to)));
    for (id, thing) in sight.level.things().filter(|&(id, _)| !sight.stage.props[id].on) {
        if !matches!(
            thing.kind,
            ThingKind::Laser(_) | ThingKind::Pylons(_) | ThingKind::FireFloor(_) | ThingKind::Goal { .. }
        ) {
            errands
                .extend(solve(&thing.when, sight).filter(|errand| errand.objective != Objective::Thing(id)));
        } else if let Some(until) = thing.until.as_ref().filter(|_| !sight.stage.props.has_ended(thing)) {
            errands.extend(solve(until, sight).filter(|errand| !is_timed(errand, sight)));
        }
    }
    errands.extend(pickups(sight));
    errands.extend(sight.field.crowd.iter().flat_map(|(id, enemy)| fight(id, enemy, sight)).flatten());
    let room = sight.stage.room();
    for errand in
        errands.iter_mut().filter(|errand| errand.handicap != handicap::RACE && !errand.rect.overlaps(room))
    {
        let is_next_door = |lock| sight.level.room(Some(lock)).overlaps(room.grown(CELL));
        let is_tempting = matches!(errand.task, Task::Edit(_)) && errand.lock.is_some_and(is_next_door);
        errand.handicap +=
            if is_tempting && sight.is_experts() { handicap::BLANK_NEXT_DOOR } else { handicap::OTHER_ROOM };
    }
    errands
}

fn errand(id: ThingId, thing: &Thing, task: Task, sight: &Sight) -> Errand {
    let lock = sight.level.lock_at(thing.pos());
    let (rect, range, lock) = match task {
        Task::Strike(tool) => (thing.rect, tool.range(sight.build), lock),
        Task::Talk => (thing.rect, TALKING_RANGE, lock),
        Task::Edit(_) => (thing.rect, CELL / 2.0, lock),
        _ => (thing.rect, 2.0, lock.filter(|_| thing.kind == ThingKind::Fight)),
    };
    Errand { objective: Objective::Thing(id), task, rect, range, lock, handicap: handicap::USUAL }
}

/// The errand that a thing is for its own sake.
fn visit(id: ThingId, thing: &Thing, sight: &Sight, talked_to: &BTreeSet<ThingId>) -> Option<Errand> {
    if sight.stage.props[id].on || !sight.stage.props.holds(&thing.when) {
        return None;
    }
    let with = |task| errand(id, thing, task, sight);
    match &thing.kind {
        ThingKind::Story { .. } | ThingKind::Fight => Some(with(Task::Enter)),
        // What has been dropped is picked up before a door is taken.
        ThingKind::Mark(_) if sight.destination == Some(id) => {
            Some(Errand { handicap: handicap::DEPARTURE, ..with(Task::Enter) })
        }
        ThingKind::Waystone { .. } => Some(Errand { range: 2.0 * CELL, ..with(Task::Enter) }),
        ThingKind::Villager { .. } if !talked_to.contains(&id) => Some(with(Task::Talk)),
        ThingKind::Breakable { kind, holds: Some(_) } if thing.rect.overlaps(sight.stage.room()) => {
            Tool::to_break(*kind, sight.build)
                .map(|tool| Errand { range: 4.0 * CELL, ..with(Task::Strike(tool)) })
        }
        ThingKind::Passage { .. } if !sight.has_itinerary && !leads_back(thing, sight.level) => {
            Some(Errand { handicap: handicap::DEPARTURE, ..with(Task::Enter) })
        }
        _ => None,
    }
}

/// The built-in areas lie in a row, and a passage in the lock box where one starts is the way that the hero came.
fn leads_back(passage: &Thing, level: &Level) -> bool {
    level.lock_at(passage.pos()).is_some_and(|lock| Some(lock) == level.lock_at(level.start()))
}

/// What is left to do to make a condition hold. There is nothing if some part is beyond the hero yet.
fn solve(condition: &Condition, sight: &Sight) -> impl Iterator<Item = Errand> + use<> {
    let (build, props) = (sight.build, &sight.stage.props);
    let racing = condition.terms.iter().any(|term| props[term.thing].hold.is_running());
    let mut errands = Vec::new();
    for term in condition.terms.iter().filter(|term| props[term.thing].on != term.on) {
        let thing = sight.level.thing(term.thing);
        let task = match thing.kind {
            ThingKind::Mechanism { kind, .. } => Tool::to_switch(kind, term.on, build).map(Task::Strike),
            // What is broken cannot be mended. The built-in story was measured with a bot that tries all the same.
            ThingKind::Breakable { .. } if !term.on && sight.has_itinerary => None,
            ThingKind::Breakable { kind, .. } => Tool::to_break(kind, build).map(Task::Strike),
            ThingKind::Plate { .. } | ThingKind::Trigger if term.on && props.holds(&thing.when) => {
                Some(Task::Enter)
            }
            _ => continue,
        };
        let Some(task) = task else { return Vec::new().into_iter() };
        let handicap = if racing { handicap::RACE } else { handicap::USUAL };
        errands.push(Errand { handicap, ..errand(term.thing, thing, task, sight) });
    }
    errands.into_iter()
}

fn is_timed(errand: &Errand, sight: &Sight) -> bool {
    matches!(errand.objective, Objective::Thing(id) if sight.level.thing(id).kind.hold().is_some())
}

fn pickups(sight: &Sight) -> impl Iterator<Item = Errand> {
    let hero = sight.hero;
    let hurt = hero.vitals().health / sight.build.loadout().max_health();
    sight.field.pickups.iter().filter_map(move |pickup| {
        let in_room = sight.stage.room().contains(pickup.pos);
        let handicap = match pickup.item {
            Item::Heart(_) if in_room && hurt < 0.5 && sight.attention.answers => handicap::RACE,
            Item::Heart(_) if !in_room || hurt > 0.85 => return None,
            Item::Gem(Size::Small) | Item::Soul(Size::Small) if !in_room => return None,
            // The expert's figures must not rest on a secret spell.
            Item::Spell(spell) if spell.is_secret() && sight.is_experts() => return None,
            _ => handicap::USUAL,
        };
        let objective = pickup.thing.map_or(Objective::Drop, Objective::Thing);
        let rect = Rect::around(pickup.pos, 0.0);
        Some(Errand { objective, task: Task::Enter, rect, range: REACH - 1.0, lock: None, handicap })
    })
}

/// Two ways to reach an enemy: close, or failing that, within shot.
fn fight(id: EnemyId, enemy: &Enemy, sight: &Sight) -> Option<[Errand; 2]> {
    let here = enemy.lock == sight.stage.lock;
    let awaited =
        sight.stage.fight.is_some() || enemy.thing.is_some_and(|id| !sight.level.thing(id).name.is_empty());
    // Flyers come to the hero, so chasing one is only worth it when something waits on its death.
    let elusive = enemy.flies() && !enemy.kind.is_boss();
    if !enemy.kind.is_quarry() || enemy.is_dying() || enemy.life == Life::Dormant || (elusive && !awaited) {
        return None;
    }
    if !awaited && !sight.has_met(id) {
        return None;
    }
    let near = here && (sight.stage.screen().contains(enemy.pos) || sight.stage.fight.is_some());
    let mut handicap = if near { handicap::FOE } else { handicap::USUAL };
    if (enemy.ward.is_some() && sight.attention.answers) || elusive {
        handicap += handicap::USUAL;
    }
    let rect = Rect::around(enemy.pos, 0.0);
    let range = if elusive { Tool::Taps.range(sight.build) } else { enemy.radius() + CLOSE_QUARTERS };
    let close = Errand {
        objective: Objective::Enemy(id),
        task: Task::Fight,
        rect,
        range,
        lock: enemy.lock,
        handicap,
    };
    Some([
        close,
        Errand { range: Tool::Taps.range(sight.build), handicap: handicap + handicap::SNIPE, ..close },
    ])
}
