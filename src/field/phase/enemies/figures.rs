//! What the wedges in front of enemies do: a breath draws the heroes in, and a blast or a cut strikes them.

use glam::Vec2;

use super::contact::{SPENT, blow};
use crate::field::outbox::Outbox;
use crate::field::shape::heading;
use crate::field::{Area, AttackFigure, Crowd, Decoy, Heroes, Pose, Stage, Target};
use crate::rules::Ticks;

/// How fast a breath draws a hero in, in pixels a tick. He walks about twice as fast.
const DRAUGHT_SPEED: f32 = 0.75;
/// It lets go of him this many pixels short of the body that it comes from, so that he is not drawn against that.
const DRAUGHT_GAP: f32 = 10.0;

pub fn run(
    crowd: &mut Crowd,
    stage: &Stage,
    heroes: &mut Heroes,
    decoys: &[Decoy],
    elapsed: Ticks,
    out: &mut Outbox,
) {
    let reaches = |area: Area, pos: Vec2, radius: f32| {
        area.touches(pos, radius) && stage.terrain.sees(area.centre, pos)
    };
    for index in 0..crowd.bodies().len() {
        let (id, ..) = crowd.bodies()[index];
        let stance = crowd[id].stance;
        match (stance.figure, stance.pose) {
            (Some(AttackFigure::Breath(area)), Pose::WindUp) => {
                let draught = Area { reach: area.reach * AttackFigure::DRAUGHT_REACH, ..area };
                let speed = DRAUGHT_SPEED * elapsed.0 * stage.difficulty.warning_pace();
                for hero in heroes.iter_mut().filter(|hero| reaches(draught, hero.pos, hero.radius())) {
                    if hero.pos.distance(area.centre) > crowd[id].radius() + hero.radius() + DRAUGHT_GAP {
                        hero.tug(heading(hero.pos, area.centre) * speed);
                    }
                }
            }
            (Some(AttackFigure::Breath(area) | AttackFigure::Cut(area)), Pose::Attacking | Pose::Firing) => {
                for hero in heroes.iter().filter(|hero| reaches(area, hero.pos, hero.radius())) {
                    blow(id, &crowd[id], Target::Hero(hero.id), heading(area.centre, hero.pos), out);
                }
                for (place, decoy) in decoys.iter().enumerate() {
                    let is_reached = decoy.standing && reaches(area, decoy.pos, Decoy::RADIUS);
                    if is_reached && blow(id, &crowd[id], Target::Decoy(place), area.direction, out) {
                        crowd[id].spent = SPENT;
                    }
                }
            }
            _ => {}
        }
    }
}
