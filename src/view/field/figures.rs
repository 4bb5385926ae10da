//! Which picture shows each enemy in each of its poses, and how it sits on the ground.

use glam::Vec2;

use super::{bosses, turned};
use crate::console::Flip;
use crate::field::{Enemy, Guard, Pose};
use crate::rules::EnemyKind;
use crate::view::art::Strip;
use crate::view::art::enemies::*;
use crate::view::art::heroes::Sides;
use crate::view::art::particles::{SHADOW_LARGE, SHADOW_MEDIUM, SHADOW_SMALL};
use crate::view::motion::{hump, wave};

const RAMBLER_IDLE: Sides = Sides { down: RAMBLER_IDLE_DOWN, up: RAMBLER_IDLE_UP, right: RAMBLER_IDLE_RIGHT };
const RAMBLER_WALK: Sides = Sides { down: RAMBLER_WALK_DOWN, up: RAMBLER_WALK_UP, right: RAMBLER_WALK_RIGHT };
const TURRET_IDLE: Sides = Sides { down: TURRET_IDLE_DOWN, up: TURRET_IDLE_UP, right: TURRET_IDLE_RIGHT };
const TURRET_READY: Sides = Sides { down: TURRET_READY_DOWN, up: TURRET_READY_UP, right: TURRET_READY_RIGHT };
const BULWARK_WALK: Sides = Sides { down: BULWARK_WALK_DOWN, up: BULWARK_WALK_UP, right: BULWARK_WALK_RIGHT };
const BULWARK_RAISE: Sides =
    Sides { down: BULWARK_RAISE_DOWN, up: BULWARK_RAISE_UP, right: BULWARK_RAISE_RIGHT };
const BULWARK_SLAM: Sides = Sides { down: BULWARK_SLAM_DOWN, up: BULWARK_SLAM_UP, right: BULWARK_SLAM_RIGHT };

/// The share of a burrower's daze that it spends leaping out of the ground.
const ERUPTION: f32 = 0.18;

/// One frame of an enemy.
#[derive(Clone, Copy, Debug)]
pub struct Figure {
    pub strip: Strip,
    pub flip: Flip,
    /// How far below the enemy's centre the picture ends, if not at the edge of its body.
    pub foot: Option<f32>,
    /// How far it floats above its shadow.
    pub lift: f32,
    pub shadow: Option<Strip>,
}

impl Figure {
    pub fn new(strip: Strip) -> Self {
        Self { strip, flip: Flip::NONE, foot: None, lift: 0.0, shadow: Some(SHADOW_MEDIUM) }
    }

    /// From a turned strip, pointing along `heading` and centred on the enemy.
    pub fn pointing(strip: Strip, heading: Vec2) -> Self {
        let (strip, flip) = turned::toward(strip, heading);
        Self { flip, foot: Some(strip.pixels().y as f32 / 2.0), ..Self::new(strip) }
    }

    fn side(sides: Sides, facing: Vec2, frame: u32) -> Self {
        let (strip, mirrored) = sides.toward(facing);
        Self::new(strip.frame(frame)).mirrored(mirrored)
    }

    pub fn mirrored(self, mirrored: bool) -> Self {
        Self { flip: Flip::new(mirrored, false, false), ..self }
    }

    pub fn lifted(self, lift: f32) -> Self {
        Self { lift, ..self }
    }

    pub fn over(self, shadow: Strip) -> Self {
        Self { shadow: Some(shadow), ..self }
    }

    /// `tick` is the enemy's own, so that one which is slowed or stunned looks it.
    pub fn of(enemy: &Enemy, tick: u32) -> Self {
        let (pose, facing) = (enemy.stance.pose, enemy.facing);
        match enemy.kind {
            EnemyKind::Dummy => dummy(enemy, tick),
            EnemyKind::Rambler => rambler(pose, facing, tick),
            EnemyKind::Spitter => spitter(pose, tick).mirrored(facing.x < 0.0),
            EnemyKind::Burrower => burrower(enemy, tick),
            EnemyKind::Turret => {
                Self::side(if pose == Pose::Idle { TURRET_IDLE } else { TURRET_READY }, facing, 0)
            }
            EnemyKind::Flyer => flyer(tick),
            EnemyKind::Charger => charger(pose, tick).mirrored(facing.x < 0.0),
            EnemyKind::Cinder => cinder(pose, tick),
            EnemyKind::Bulwark => bulwark(pose, facing, tick).over(SHADOW_LARGE),
            EnemyKind::Rime => rime(enemy, tick),
            EnemyKind::Blot => blot(enemy, tick),
            EnemyKind::Blotlet => blotlet(pose, tick).over(SHADOW_SMALL),
            EnemyKind::Needle => needle(pose, facing, tick).over(SHADOW_SMALL),
            EnemyKind::Spinner => spinner(pose, tick).over(SHADOW_LARGE),
            EnemyKind::BigCharger => bosses::big_charger(enemy, tick),
            EnemyKind::Kiln => bosses::kiln(enemy, tick),
            EnemyKind::MothQueen => bosses::moth_queen(enemy, tick),
            EnemyKind::Redactor => bosses::redactor(enemy, tick),
            EnemyKind::Shear => bosses::shear(enemy, tick),
        }
    }
}

fn dummy(enemy: &Enemy, tick: u32) -> Figure {
    let rocks = enemy.since_wound.is_some() || enemy.flinch.is_running() || enemy.throw.is_some();
    Figure::new(if rocks { DUMMY_WOBBLE.looped(tick, 4) } else { DUMMY_IDLE })
}

fn rambler(pose: Pose, facing: Vec2, tick: u32) -> Figure {
    match pose {
        Pose::Moving => Figure::side(RAMBLER_WALK, facing, tick / 11),
        Pose::WindUp => Figure::new(RAMBLER_READY),
        Pose::Attacking => Figure::new(RAMBLER_LUNGE).lifted(2.0),
        _ => Figure::side(RAMBLER_IDLE, facing, 0),
    }
}

fn spitter(pose: Pose, tick: u32) -> Figure {
    Figure::new(match pose {
        Pose::WindUp => SPITTER_READY,
        Pose::Firing => SPITTER_FIRE,
        _ => SPITTER_IDLE.looped(tick, 24),
    })
}

fn burrower(enemy: &Enemy, tick: u32) -> Figure {
    let strip = match enemy.stance.pose {
        Pose::WindUp => BURROWER_READY.looped(tick, 4),
        _ if enemy.stance.guard == Guard::Hidden => BURROWER_MOUND.looped(tick, 6),
        Pose::Dazed if enemy.stance.progress > ERUPTION => BURROWER_DAZED.looped(tick, 14),
        Pose::Dazed => return Figure::new(BURROWER_OUT).lifted(9.0 * hump(enemy.stance.progress / ERUPTION)),
        _ => BURROWER_OUT,
    };
    Figure { shadow: None, ..Figure::new(strip) }
}

fn flyer(tick: u32) -> Figure {
    let beat = [FLYER_WINGS.frame(0), FLYER_IDLE, FLYER_WINGS.frame(1), FLYER_IDLE];
    Figure::new(beat[(tick / 5) as usize % beat.len()]).lifted(4.0 + wave(tick, 20)).over(SHADOW_SMALL)
}

fn charger(pose: Pose, tick: u32) -> Figure {
    Figure::new(match pose {
        Pose::Moving => CHARGER_WALK.looped(tick, 12),
        Pose::WindUp => CHARGER_READY.looped(tick, 5),
        Pose::Attacking => CHARGER_CHARGE.looped(tick, 3),
        Pose::Dazed => CHARGER_DAZED,
        _ => CHARGER_IDLE.looped(tick, 30),
    })
}

fn cinder(pose: Pose, tick: u32) -> Figure {
    Figure::new(match pose {
        Pose::WindUp => CINDER_CROUCH,
        Pose::Attacking => CINDER_HOP,
        _ => CINDER_IDLE.looped(tick, 7),
    })
}

fn bulwark(pose: Pose, facing: Vec2, tick: u32) -> Figure {
    match pose {
        Pose::Moving => Figure::side(BULWARK_WALK, facing, tick / 10),
        Pose::WindUp => Figure::side(BULWARK_RAISE, facing, 0),
        Pose::Attacking | Pose::Dazed => Figure::side(BULWARK_SLAM, facing, 0),
        _ => Figure::side(BULWARK_WALK, facing, 0),
    }
}

fn rime(enemy: &Enemy, tick: u32) -> Figure {
    let casts = matches!(enemy.stance.pose, Pose::WindUp | Pose::Firing);
    let strip = match (enemy.casing.is_some(), casts) {
        (true, true) => RIME_SHELLED_CAST,
        (true, false) => RIME_SHELLED,
        (false, true) => RIME_BARE_CAST,
        (false, false) => RIME_BARE,
    };
    Figure { foot: Some(10.0), ..Figure::new(strip.looped(tick, 16)).lifted(1.0 + wave(tick, 70)) }
}

fn blot(enemy: &Enemy, tick: u32) -> Figure {
    match enemy.stance.pose {
        Pose::WindUp => Figure::new(BLOT_READY),
        Pose::Attacking => Figure::new(BLOT_LEAP).lifted(5.0 * hump(enemy.stance.progress)),
        _ => Figure::new(BLOT_MOVE.looped(tick, 14)),
    }
}

fn blotlet(pose: Pose, tick: u32) -> Figure {
    match pose {
        Pose::WindUp => Figure::new(BLOTLET_READY),
        Pose::Attacking => Figure::new(BLOTLET_MOVE).lifted(4.0),
        _ => Figure::new(BLOTLET_MOVE.looped(tick, 8)),
    }
}

fn needle(pose: Pose, facing: Vec2, tick: u32) -> Figure {
    match pose {
        Pose::WindUp | Pose::Attacking => Figure::pointing(NEEDLE_READY, facing).lifted(2.0),
        // Stuck in the floor by its point.
        Pose::Dazed => Figure::pointing(NEEDLE, Vec2::Y),
        _ => Figure::pointing(NEEDLE, facing).lifted(2.0 + wave(tick, 40)),
    }
}

fn spinner(pose: Pose, tick: u32) -> Figure {
    Figure::new(match pose {
        Pose::WindUp => SPINNER_READY,
        Pose::Firing => SPINNER_CAST,
        _ => SPINNER_WALK.looped(tick, 7),
    })
}

#[cfg(test)]
mod tests {
    use std::sync::Arc;

    use glam::IVec2;
    use strum::IntoEnumIterator;

    use super::*;
    use crate::field::{Field, FieldAssists, Memory};
    use crate::level::{Condition, GroundMap, Level, ObjectId, Placement, Rect, Thing, ThingKind};
    use crate::rules::{Percent, Roster};

    /// Each pose and picture that an enemy shows in ten seconds beside a hero who stands still.
    fn shown_by(kind: EnemyKind) -> Vec<(Pose, Strip)> {
        let (mut level, _) = Level::new("arena", GroundMap::new(IVec2::ZERO, IVec2::new(80, 43)), &[]);
        level.things.push(Thing {
            object: ObjectId(1),
            name: String::new(),
            kind: ThingKind::Enemy(Placement::of(kind)),
            rect: Rect::around(level.start() - Vec2::Y * 40.0, 8.0),
            when: Condition::default(),
            until: None,
        });
        let mut field = Field::new(Arc::new(level), Roster::default(), &Memory::default(), None, 1);
        let mut shown = Vec::new();
        for tick in 0..600 {
            field.step([], FieldAssists { damage_taken: Percent(0), ..FieldAssists::default() });
            let placed = field.crowd.iter().filter(|(_, enemy)| enemy.thing.is_some());
            shown.extend(placed.map(|(_, enemy)| (enemy.stance.pose, Figure::of(enemy, tick).strip)));
        }
        shown
    }

    #[test]
    fn every_wind_up_has_a_picture_that_no_calm_pose_shares() {
        for kind in EnemyKind::iter().filter(|kind| !matches!(kind, EnemyKind::Dummy | EnemyKind::Flyer)) {
            let shown = shown_by(kind);
            let mut warnings = shown.iter().filter(|(pose, _)| *pose == Pose::WindUp).peekable();
            assert!(warnings.peek().is_some(), "the {kind} never wound up");
            let is_calm =
                |strip| [Pose::Idle, Pose::Moving].iter().any(|&pose| shown.contains(&(pose, strip)));
            assert!(!warnings.any(|&(_, strip)| is_calm(strip)), "the {kind} winds up unseen");
        }
    }
}
