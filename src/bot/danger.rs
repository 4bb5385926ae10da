//! Dodging: the bot tries each way of moving against all that it can see coming, and takes the safest.

use std::f32::consts::TAU;

use glam::Vec2;

use super::sight::Sight;
use crate::field::{Capsule, Effect, Gait, HazardPhase, Life, Pose};
use crate::level::{Rect, ThingKind};
use crate::rules::skills::{DASH, WALK_SPEED};
use crate::rules::words::Guise;

/// It looks this many moments ahead, each of this many ticks.
const MOMENTS: usize = 10;
const MOMENT: f32 = 3.0;
const HORIZON: f32 = MOMENTS as f32 * MOMENT;
const DIRECTIONS: u8 = 12;
/// A short move stops after this many moments, to slip into a gap and stay there.
const SHORT_MOVE: usize = 3;
/// The room that it likes to keep round its body.
const ELBOW_ROOM: f32 = 3.0;
/// How much a tick of being hit outweighs going the wrong way.
const FEAR: f32 = 6.0;
/// A hit that comes within this many moments can no longer be walked away from.
const IMMINENT: usize = 2;

enum Extent {
    Round(Capsule),
    Square(Rect),
}

/// Something that will hurt between two times, in the hero's ticks from now.
struct Threat {
    extent: Extent,
    velocity: Vec2,
    from: f32,
    until: f32,
}

impl Threat {
    fn moving(shape: Capsule, velocity: Vec2) -> Self {
        Self { extent: Extent::Round(shape), velocity, from: 0.0, until: HORIZON }
    }

    /// How far a point will be from it at a time, if it is harmful then.
    fn clearance(&self, point: Vec2, time: f32) -> Option<f32> {
        let point = point - self.velocity * time;
        (self.from - MOMENT..=self.until + MOMENT).contains(&time).then(|| match self.extent {
            // What moves is swept over the moment, so that nothing fast slips between two looks.
            Extent::Round(shape) if self.velocity != Vec2::ZERO => {
                Capsule { from: shape.from - self.velocity * MOMENT, ..shape }.clearance(point)
            }
            Extent::Round(shape) => shape.clearance(point),
            Extent::Square(rect) if rect.contains(point) => {
                -(point - rect.min).min(rect.max - point).min_element()
            }
            Extent::Square(rect) => rect.nearest(point).distance(point),
        })
    }
}

/// How bad a way of moving is.
#[derive(Clone, Copy, Default)]
struct Risk {
    harm: f32,
    /// A hit is about to land.
    imminent: bool,
}

pub struct Dodge {
    pub direction: Vec2,
    /// Even that way, a hit is about to land.
    pub cornered: bool,
}

pub struct Danger<'a> {
    sight: &'a Sight<'a>,
    threats: Vec<Threat>,
}

impl<'a> Danger<'a> {
    pub fn around(sight: &'a Sight<'a>) -> Self {
        let pace = sight.field.party.heroes.world_pace().0;
        let timed = |extent, from: f32, until: f32| Threat {
            extent,
            velocity: Vec2::ZERO,
            from: from / pace,
            until: until / pace,
        };
        let mut threats = Vec::new();
        for shot in sight.bullets() {
            threats.push(Threat::moving(
                Capsule::circle(shot.pos, shot.missile.radius),
                shot.velocity * pace * shot.pace(),
            ));
        }
        for (_, enemy) in
            sight.enemies().filter(|(_, enemy)| !enemy.is_dying() && enemy.life != Life::Dormant)
        {
            let harmless =
                matches!(enemy.stance.pose, Pose::Dazed | Pose::Hidden) || enemy.ailments.pace() == 0.0;
            if !harmless && (enemy.harm().0 > 0.0 || enemy.species().touch.0 > 0.0) {
                threats
                    .push(Threat::moving(Capsule::circle(enemy.pos, enemy.radius()), enemy.velocity * pace));
            }
            threats.extend(
                enemy.stance.threat.map(|shape| timed(Extent::Round(shape), HORIZON / 2.0, f32::MAX)),
            );
        }
        for zone in sight.zones().iter().filter(|zone| zone.damage.0 > 0.0) {
            let warning = (zone.kind.warning() - zone.age).0;
            threats.push(timed(
                Extent::Round(zone.shape),
                warning.min(HORIZON / 2.0),
                warning + zone.kind.life().0,
            ));
        }
        for effect in sight.effects() {
            // A wide mark takes longer to leave than the bot looks ahead, so it counts as striking soon.
            let (from, until) =
                (effect.wait.0.min(HORIZON / 2.0), (effect.wait + effect.life - effect.age).0);
            let mut lie = |shape| threats.push(timed(Extent::Round(shape), from, until));
            match effect.guise() {
                Guise::Bubble | Guise::Letters => {}
                Guise::Mine => lie(Capsule::circle(effect.pos, effect.tread())),
                Guise::Blades => lie(Capsule::circle(effect.pos, effect.radius + Effect::BLADE_RADIUS)),
                Guise::Burst | Guise::Double | Guise::Lines => effect.shapes().for_each(lie),
            }
        }
        for (id, thing) in sight.stage.present() {
            let Some(hazard) = sight.hazard(id) else { continue };
            let floor = matches!(thing.kind, ThingKind::FireFloor(_)).then_some(Extent::Square(thing.rect));
            match (hazard.beam(thing).map(Extent::Round).or(floor), hazard.phase) {
                (Some(extent), HazardPhase::Warning) => {
                    threats.push(timed(extent, hazard.left.0.min(HORIZON / 2.0), f32::MAX))
                }
                (Some(extent), HazardPhase::Live) => threats.push(timed(extent, 0.0, hazard.left.0)),
                _ => {}
            }
        }
        let near = |threat: &Threat| {
            let reach = (threat.velocity.length() + DASH.speed / 2.0) * HORIZON;
            threat
                .clearance(sight.hero.pos + threat.velocity * threat.from, threat.from)
                .is_some_and(|gap| gap < reach)
        };
        threats.retain(near);
        Self { sight, threats }
    }

    /// The safest way to walk, of those most like `wish`.
    pub fn dodge(&self, wish: Vec2) -> Dodge {
        let wished = self.risk(self.sight.hero.pos, wish, MOMENTS);
        let (mut best, mut least) =
            (Dodge { direction: wish, cornered: wished.imminent }, wished.harm * FEAR);
        if wished.harm > 0.0 {
            let moves = compass().flat_map(|direction| [(direction, MOMENTS), (direction, SHORT_MOVE)]);
            for (direction, moments) in moves.chain([(Vec2::ZERO, 0), (wish, SHORT_MOVE)]) {
                let risk = self.risk(self.sight.hero.pos, direction, moments);
                let cost = risk.harm * FEAR + direction.distance(wish) / 2.0;
                if cost < least {
                    (best, least) = (Dodge { direction, cornered: risk.imminent }, cost);
                }
            }
        }
        best
    }

    /// The way to dash that ends in the safest place.
    pub fn escape(&self, wish: Vec2) -> Vec2 {
        let cost = |direction: Vec2| {
            let body = self.sight.stage.hero_body(Gait::Careful);
            let end = body.slide(self.sight.hero.pos, direction * DASH.speed * DASH.time.0).pos;
            self.risk(end, Vec2::ZERO, 0).harm * FEAR + direction.distance(wish) / 2.0
        };
        compass().min_by(|&a, &b| cost(a).total_cmp(&cost(b))).unwrap_or(wish)
    }

    /// The risk of walking one way for some moments, and then standing.
    fn risk(&self, mut pos: Vec2, direction: Vec2, moments: usize) -> Risk {
        let hero = self.sight.hero;
        let body = self.sight.stage.hero_body(Gait::Careful);
        let step = direction * WALK_SPEED * hero.powers.haste() * MOMENT;
        let mut risk = Risk::default();
        for moment in (0..MOMENTS).filter(|_| !self.threats.is_empty()) {
            if moment < moments {
                pos = body.slide(pos, step).pos;
            }
            let time = (moment + 1) as f32 * MOMENT;
            let urgency = 1.2 - time / HORIZON;
            for gap in self
                .threats
                .iter()
                .filter_map(|threat| threat.clearance(pos, time))
                .map(|gap| gap - hero.radius())
            {
                if gap < 0.0 && time > hero.grace.0 {
                    // Deeper is worse, so that from inside a threat the way out is the best.
                    risk.harm += urgency * (1.0 - gap / 8.0);
                    risk.imminent |= moment < IMMINENT;
                } else if gap < ELBOW_ROOM {
                    risk.harm += urgency * 0.1;
                }
            }
        }
        risk
    }
}

fn compass() -> impl Iterator<Item = Vec2> {
    (0..DIRECTIONS).map(|point| Vec2::from_angle(TAU * f32::from(point) / f32::from(DIRECTIONS)))
}
