//! The thread that joins two heroes, and the reeling in of one to the other.

use std::collections::{BTreeSet, VecDeque};

use glam::{IVec2, Vec2};
use serde::Serialize;

use super::hero::Motion;
use super::outbox::Outbox;
use super::{EnemyId, Gait, Hero, HeroEvent, HeroId, PerSeat, Stage};
use crate::level::{Rect, ThingKind};
use crate::rules::Ticks;
use crate::rules::coop::{AFTER_REELING, HAUL, SLACK, SWAP_REST};
use crate::rules::skills::HERO_RADIUS;

/// How far from a hero the other is set down, if there is room, and the farthest that a place is looked for, in pixels.
const ELBOW_ROOM: f32 = 20.0;
const FARTHEST: f32 = 32.0;
/// The pixels between two of the places that are tried. It is less than a body is wide, so no wall is stepped over.
const GRAIN: f32 = 4.0;
/// A hero who is this near to the other, with nothing between them, need not be reeled in.
const CLOSE_BY: f32 = 48.0;

#[derive(Clone, Debug, Default, Serialize)]
pub struct Thread {
    /// The time until the heroes can swap places again.
    pub(super) swap_rest: Ticks,
    /// How long each hero has been pulling against it.
    pub(super) pulls: PerSeat<Ticks>,
    /// Where the heroes were when it last looked for enemies.
    pub(super) ends: PerSeat<Vec2>,
    /// The enemies that it has swept, each with the time until it can again.
    pub(super) swept: Vec<(EnemyId, Ticks)>,
}

impl Thread {
    /// How much of its slack is taken up between two places, from 0 to 1.
    pub fn tautness_between(from: Vec2, to: Vec2) -> f32 {
        ((to - from).abs() / SLACK).max_element().min(1.0)
    }

    /// How near a hero's pulling is to reeling the other in, from 0 to 1.
    pub fn strain(&self) -> f32 {
        (self.pulls.into_iter().fold(Ticks::ZERO, Ticks::max) / HAUL).min(1.0)
    }

    /// How far the rest between two swaps is over, from 0 to 1.
    pub fn swap_readiness(&self) -> f32 {
        1.0 - self.swap_rest / SWAP_REST
    }
}

/// Reels `hero` in, unless he is beside `anchor` already and in the lock box to stay.
pub fn gather(hero: &mut Hero, anchor: &Hero, stage: &Stage, out: &mut Outbox) {
    let is_beside = hero.is_settled_in(stage.room())
        && hero.pos.distance(anchor.pos) <= CLOSE_BY
        && stage.hero_body(Gait::Careful).has_clear_run(hero.pos, anchor.pos);
    if !is_beside {
        reel_in(hero, anchor, stage, out);
    }
}

pub fn reel_in(hero: &mut Hero, anchor: &Hero, stage: &Stage, out: &mut Outbox) {
    out.report(hero.id, HeroEvent::Reeled { from: hero.pos });
    set_beside(hero, anchor, stage);
    hero.reeled = AFTER_REELING;
    hero.protect(AFTER_REELING);
}

/// Puts `hero` where `anchor` could walk to in a few steps. While `anchor` is in the air, he tows him instead.
pub fn set_beside(hero: &mut Hero, anchor: &Hero, stage: &Stage) {
    hero.is_towed = matches!(anchor.motion, Motion::Leaping { .. } | Motion::Falling { .. });
    let place = if hero.is_towed { None } else { place_beside(anchor.pos, hero.id, stage) };
    (hero.pos, hero.foothold) = place.map_or((anchor.pos, anchor.foothold), |place| (place, place));
    (hero.velocity, hero.drift) = (Vec2::ZERO, Vec2::ZERO);
    if hero.is_alive() {
        hero.motion = Motion::Walking;
    }
}

/// The best place on lasting ground in the lock box that can be walked to from `start`. The leader's is to the left.
fn place_beside(start: Vec2, hero: HeroId, stage: &Stage) -> Option<Vec2> {
    let (terrain, room, body) = (&stage.terrain, stage.room(), stage.hero_body(Gait::Careful));
    let (mut seen, mut edge) = (BTreeSet::from([[0, 0]]), VecDeque::from([IVec2::ZERO]));
    let mut reached = Vec::new();
    while let Some(step) = edge.pop_front() {
        for next in [IVec2::X, IVec2::NEG_X, IVec2::Y, IVec2::NEG_Y].map(|side| step + side) {
            let pos = start + next.as_vec2() * GRAIN;
            let is_open = || room.contains(pos) && terrain.ground().at(pos).is_firm() && body.fits(pos);
            if pos.distance(start) <= FARTHEST && seen.insert(next.to_array()) && is_open() {
                edge.push_back(next);
                reached.push(pos);
            }
        }
    }
    let is_fit = |&pos: &Vec2| {
        let rect = Rect::around(pos, HERO_RADIUS);
        let is_way_out_or_fire = |kind: &ThingKind| {
            matches!(kind, ThingKind::Passage { .. } | ThingKind::Mark(_) | ThingKind::FireFloor(_))
        };
        room.encloses(rect)
            && terrain.ground().cells_under(rect).all(|cell| terrain.is_safe(cell))
            && !stage.present().any(|(_, thing)| is_way_out_or_fire(&thing.kind) && thing.rect.overlaps(rect))
    };
    let wanted = start + Vec2::X * if hero == HeroId::LEADER { -ELBOW_ROOM } else { ELBOW_ROOM };
    let cost = |pos: &Vec2| 4.0 * (pos.distance(start) - ELBOW_ROOM).abs() + pos.distance(wanted);
    reached.sort_by(|a, b| cost(a).total_cmp(&cost(b)));
    reached.into_iter().find(is_fit)
}
