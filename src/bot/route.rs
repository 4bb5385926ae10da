//! Finds the cheapest errand and the way to it, and follows that way step by step.

use std::ops::ControlFlow;

use glam::Vec2;

use super::chart::Chart;
use super::errand::Errand;
use super::sight::Sight;
use super::tool::Tool;
use crate::field::Gait;
use crate::level::{CELL, Corner, ThingKind, Ways};
use crate::rules::skills::LEAP;

/// How many corners ahead it looks for something in the way.
const FORESIGHT: usize = 3;
/// How near a corner counts as being at it.
const ARRIVED: f32 = 3.0;
/// How far off the route it may stray before it needs a new one.
const ASTRAY: f32 = 28.0;

#[derive(Clone, Debug)]
pub struct Route {
    pub errand: Errand,
    /// What is left of the way, last corner first.
    corners: Vec<Corner>,
}

pub enum Step {
    Walk(Vec2),
    Leap(Vec2),
    /// Something at this point has to be broken, frozen or cooled first.
    Clear(Tool, Vec2),
    Arrived,
    Lost,
}

impl Route {
    /// The route to whichever errand is nearest, counting its handicap.
    pub fn to_nearest(errands: &[Errand], sight: &Sight) -> Option<Self> {
        let ground = sight.stage.terrain.ground();
        let chart = Chart::of(sight);
        let mut ways = Ways::new(ground, sight.build.dash_item, |cell| chart.going(cell));
        let mut pending: Vec<&Errand> = errands.iter().collect();
        pending.sort_by_key(|errand| errand.handicap);
        let mut best: Option<(u32, &Errand, Corner)> = None;
        ways.search(sight.hero.pos, |corner, cost| {
            let (pos, limit) = (corner.pos(ground), best.map_or(u32::MAX, |(score, ..)| score));
            let mut hopeful = pending.iter().take_while(|errand| cost + errand.handicap < limit).peekable();
            if hopeful.peek().is_none() {
                return ControlFlow::Break(());
            }
            if let Some(errand) = hopeful.find(|errand| errand.can_be_done_from(pos, sight)) {
                best = Some((cost + errand.handicap, errand, corner));
            }
            ControlFlow::Continue(())
        });
        let (_, &errand, end) = best?;
        Some(Self { errand, corners: ways.path_to(end).into_iter().rev().collect() })
    }

    pub fn is_walked(&self) -> bool {
        self.corners.is_empty()
    }

    pub fn next_step(&mut self, sight: &Sight) -> Step {
        let (hero, ground) = (sight.hero, sight.stage.terrain.ground());
        if let Some(step) = self.obstacle(sight) {
            return step;
        }
        while let [.., after, next] = self.corners[..] {
            let (next, after) = (next.pos(ground), after.pos(ground));
            if next.distance(after) <= 2.0 * CELL {
                // Past a corner, or at it, it heads for the one after.
                if hero.pos.distance(next) > ARRIVED && hero.pos.distance(after) > next.distance(after) {
                    break;
                }
            } else if hero.pos.distance(after) > CELL {
                let direction = (after - next).normalize();
                let lined_up = hero.pos.distance(next) <= ARRIVED
                    && hero.can_leap(sight.build)
                    && lands_well(direction, sight);
                if lined_up {
                    return Step::Leap(direction);
                }
                break;
            }
            self.corners.pop();
        }
        let Some(next) = self.corners.last().map(|corner| corner.pos(ground)) else { return Step::Arrived };
        match hero.pos.distance(next) {
            distance if distance > ASTRAY && hero.is_on_foot() => Step::Lost,
            distance if distance <= ARRIVED / 2.0 && self.corners.len() == 1 => {
                self.corners.clear();
                Step::Arrived
            }
            _ => Step::Walk(((next - hero.pos) / ARRIVED * 2.0).clamp_length_max(1.0)),
        }
    }

    /// The first thing just ahead that has to be dealt with.
    fn obstacle(&self, sight: &Sight) -> Option<Step> {
        let (terrain, build) = (&sight.stage.terrain, sight.build);
        let ground = terrain.ground();
        let ahead = self
            .corners
            .iter()
            .rev()
            .take(FORESIGHT)
            .filter(|corner| corner.pos(ground).distance(sight.hero.pos) <= ASTRAY);
        ahead.flat_map(|corner| corner.cells()).find_map(|cell| {
            let centre = ground.centre_of(cell);
            let tool = if terrain.is_solid(cell) {
                let mut fillers =
                    sight.stage.strikable().filter(|(_, thing)| thing.rect.grown(1.0).contains(centre));
                fillers.find_map(|(_, thing)| match thing.kind {
                    ThingKind::Breakable { kind, .. } => Tool::to_break(kind, build),
                    _ => None,
                })
            } else {
                Tool::to_cross(ground.get(cell), build)
            };
            let in_sight = terrain.sees_thing(sight.hero.pos, centre, ground.rect_of(cell).grown(CELL));
            tool.filter(|&tool| in_sight && sight.can_wield(tool)).map(|tool| Step::Clear(tool, centre))
        })
    }
}

fn lands_well(direction: Vec2, sight: &Sight) -> bool {
    let landing = sight.stage.hero_body(Gait::Headlong).slide(sight.hero.pos, direction * LEAP.distance).pos;
    sight.stage.terrain.ground().at(landing).is_firm()
}
