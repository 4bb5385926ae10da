//! What a bot does for the other hero: it revives him, and unless it leads, keeps to his side.

use glam::Vec2;

use super::errand::{Errand, Objective, Task, handicap};
use super::sight::Sight;
use super::tool::Tool;
use crate::field::{Hero, Thread};
use crate::level::{CELL, Rect, ThingKind};
use crate::rules::Item;
use crate::rules::coop::REVIVAL_REACH;

/// How near to the leader a follower stands, in pixels.
const AT_HEEL: f32 = 44.0;
/// The share of the thread's slack within which a follower finds things to do, unless a fight seals them in.
const ROAMING: f32 = 0.6;
/// The share of the slack past which a follower takes no step away.
const TAUT: f32 = 0.97;

/// Adds the errand that the partner is. A follower first drops all those that are the leader's to choose.
pub fn share_out(errands: &mut Vec<Errand>, sight: &Sight) {
    let Some(partner) = sight.partner else { return };
    if !sight.leads {
        errands.retain(|errand| is_for_follower(errand, partner, sight));
    }
    let (range, handicap) = match partner.is_alive() {
        false => (REVIVAL_REACH / 2.0, handicap::RACE),
        true if sight.leads => return,
        true => (AT_HEEL, handicap::COMPANY),
    };
    let rect = Rect::around(partner.pos, 0.0);
    errands.push(Errand {
        objective: Objective::Partner,
        task: Task::Join,
        rect,
        range,
        lock: None,
        handicap,
    });
}

/// A follower fights, picks up drops and hearts, and casts what a door near by waits for. It leaves blanks alone,
/// so it never undoes the leader's work.
fn is_for_follower(errand: &Errand, partner: &Hero, sight: &Sight) -> bool {
    let pos = errand.rect.centre();
    let is_free = sight.stage.fight.is_some() || !partner.is_alive();
    let is_near = is_free || Thread::tautness_between(partner.pos, pos) <= ROAMING;
    let is_its_work = match (errand.task, errand.objective) {
        (Task::Fight, _) | (Task::Enter, Objective::Drop) => true,
        (Task::Enter, Objective::Thing(id)) => {
            matches!(sight.level.thing(id).kind, ThingKind::Pickup(Item::Heart(_)))
        }
        (Task::Strike(tool @ Tool::Spell(_)), _) => sight.can_wield(tool),
        _ => false,
    };
    is_its_work && is_near && sight.stage.room().contains(pos)
}

/// What is left of a follower's `wish` without the part that would take the leader out of the box, or haul on him.
pub fn restrain(wish: Vec2, sight: &Sight) -> Vec2 {
    let Some(leader) = sight.partner.filter(|_| !sight.leads) else { return wish };
    let (pos, room) = (sight.hero.pos, sight.stage.room());
    let is_allowed = |step: Vec2| {
        let away = pos - leader.pos;
        let along = away * step.normalize_or_zero().abs();
        let hauls =
            leader.is_alive() && away.dot(step) > 0.0 && Thread::tautness_between(Vec2::ZERO, along) >= TAUT;
        let leaves = sight.stage.fight.is_none() && !room.contains(pos + step.normalize_or_zero() * CELL);
        !hauls && !leaves
    };
    [wish.with_y(0.0), wish.with_x(0.0)].into_iter().filter(|&step| is_allowed(step)).sum()
}
