//! Which pose of its row shows an enemy now, and which frame of that pose.

use glam::Vec2;

use crate::assets::looks::{Art, Bearing, EnemyLook, EnemyPose, Entrance, Frame};
use crate::field::{Enemy, Life, Pose};
use crate::view::motion::{hump, wave};

/// The share of an entrance after which a boss roars.
pub const ROAR: f32 = 1.0 - Life::ROAR.0 / Life::ENTRANCE.0;
/// The share of a death scene after which a boss lies broken.
pub const BREAK: f32 = 1.0 - Life::BOSS_RUIN.0 / Life::BOSS_DEATH.0;
/// The shares of its coming into view for which a boss that wakes lies still, and after which any gathers itself to roar.
const STIRRING: f32 = 0.35;
const GATHERING: f32 = 0.78;
/// The share of a change of phase after which it roars.
pub const OUTBURST: f32 = 0.26;
/// The share of a daze that is spent emerging, by an enemy that has that pose.
const EMERGENCE: f32 = 0.18;

#[derive(Clone, Copy, Debug)]
pub struct Posture {
    pub frame: Frame,
    /// How many pixels the frame floats above its shadow.
    pub lift: f32,
    pub shadow: Option<Art>,
    /// How many times its size the frame is drawn: 2 for a champion with no pictures of its own.
    pub zoom: i32,
}

/// How an enemy holds itself now. `tick` is its own, so that one which is slowed or stunned looks it.
pub fn posture(enemy: &Enemy, look: &EnemyLook, tick: u32) -> Posture {
    let Bearing { pose, shell, phase, .. } = bearing(enemy, look);
    let progress = enemy.stance.progress / if pose == EnemyPose::Emerging { EMERGENCE } else { 1.0 };
    let as_champion = look.champion_pose(pose).filter(|_| enemy.champion);
    let shown = as_champion
        .or_else(|| look.likeness_pose(pose, enemy.likeness.form?))
        .unwrap_or_else(|| look.pose(pose, shell, phase));
    let zoom = if enemy.champion && as_champion.is_none() { 2 } else { 1 };
    let hover = shown.hover;
    let lift = hover.lift + hover.bob * wave(tick, hover.bob_ticks) + hover.hop * hump(progress);
    let frame = look.scarred(shown.animation.looped_toward(tick, enemy.facing), phase);
    Posture { frame, lift, shadow: hover.shadow, zoom }
}

pub fn bearing(enemy: &Enemy, look: &EnemyLook) -> Bearing {
    Bearing {
        pose: boss_scene_pose(enemy, look).unwrap_or_else(|| pose_in_play(enemy, look)),
        shell: enemy.casing.map(|casing| casing.shell),
        phase: enemy.phase(),
        feat: enemy.stance.feat.filter(|_| enemy.life == Life::Alive),
        is_struck: enemy.since_wound.is_some_and(|since| since < Enemy::FLINCH),
    }
}

/// An enemy's own clock, which slows and stops with it, and runs on through a boss's death.
pub fn own_tick(enemy: &Enemy) -> u32 {
    // Its place in the map sets it out of step with its neighbours.
    let lag = enemy.thing.map_or(0, |thing| thing.0 as u32 * 7);
    let dead_for = match enemy.life {
        Life::Dying { left } if enemy.kind.is_boss() => (Life::BOSS_DEATH - left).0,
        _ => 0.0,
    };
    (enemy.age.0 + dead_for) as u32 + lag
}

/// How far through its death throes a boss is. It breaks at 1.
pub fn throes(enemy: &Enemy) -> Option<f32> {
    match enemy.life {
        Life::Dying { left } if enemy.kind.is_boss() => Some((1.0 - left / Life::BOSS_DEATH) / BREAK),
        _ => None,
    }
}

/// The middle of the bottom edge of its picture, before any lift.
pub fn feet(enemy: &Enemy, look: &EnemyLook) -> Vec2 {
    let foot = look.foot.map(|foot| foot * enemy.radius() / enemy.species().radius);
    enemy.pos + Vec2::Y * foot.unwrap_or(enemy.radius() + 1.0)
}

/// A boss's pose while its brain is not in charge.
fn boss_scene_pose(enemy: &Enemy, look: &EnemyLook) -> Option<EnemyPose> {
    Some(match enemy.life {
        _ if !enemy.kind.is_boss() => return None,
        Life::Alive | Life::Leaving { .. } => return None,
        Life::Dormant => EnemyPose::Dormant,
        Life::Arriving { left } => match (1.0 - left / Life::ENTRANCE) / ROAR {
            ..STIRRING if look.entrance == Entrance::Wake => EnemyPose::Dormant,
            ..GATHERING => EnemyPose::Idle,
            ..1.0 => EnemyPose::WindUp,
            _ => EnemyPose::Firing,
        },
        Life::Raging { left } if 1.0 - left / Life::RAGE < OUTBURST => EnemyPose::WindUp,
        Life::Raging { .. } => EnemyPose::Firing,
        Life::Dying { left } if left <= Life::BOSS_RUIN => EnemyPose::Broken,
        Life::Dying { .. } if look.has(EnemyPose::Dying) => EnemyPose::Dying,
        Life::Dying { .. } => EnemyPose::Dazed,
    })
}

fn pose_in_play(enemy: &Enemy, look: &EnemyLook) -> EnemyPose {
    let is_struck = enemy.since_wound.is_some() || enemy.flinch.is_running() || enemy.throw.is_some();
    match enemy.stance.pose {
        _ if is_struck && look.has(EnemyPose::Struck) => EnemyPose::Struck,
        Pose::Dazed if enemy.stance.progress <= EMERGENCE && look.has(EnemyPose::Emerging) => {
            EnemyPose::Emerging
        }
        Pose::Idle => EnemyPose::Idle,
        Pose::Moving => EnemyPose::Moving,
        Pose::WindUp => EnemyPose::WindUp,
        Pose::Attacking => EnemyPose::Attacking,
        Pose::Firing => EnemyPose::Firing,
        Pose::Dazed => EnemyPose::Dazed,
        Pose::Hidden => EnemyPose::Hidden,
    }
}

#[cfg(test)]
mod tests {
    use std::sync::Arc;

    use glam::IVec2;
    use strum::IntoEnumIterator;

    use super::*;
    use crate::assets::Content;
    use crate::field::{Field, FieldAssists, Memory};
    use crate::level::{Condition, GroundMap, Level, ObjectId, Placement, Rect, Span, Thing, ThingKind};
    use crate::rules::{EnemyKind, Percent, Roster};

    /// Each pose and picture that an enemy shows in ten seconds beside a hero who stands still.
    fn shown_by(kind: EnemyKind, look: &EnemyLook) -> Vec<(Pose, Frame)> {
        let (mut level, _) = Level::new("arena", GroundMap::new(IVec2::ZERO, IVec2::new(80, 43)), &[]);
        level.things.push(Thing {
            object: ObjectId(1),
            name: String::new(),
            kind: ThingKind::Enemy(Placement::of(kind)),
            rect: Rect::around(level.start() - Vec2::Y * 40.0, 8.0),
            when: Condition::default(),
            until: None,
            only: Vec::new(),
            span: Span::ALWAYS,
            champion_name: None,
        });
        let mut field =
            Field::new(Arc::new(level), Roster::default(), Default::default(), &Memory::default(), None, 1);
        let mut shown = Vec::new();
        for tick in 0..600 {
            field.step([], FieldAssists { damage_taken: Percent(0), ..FieldAssists::default() });
            let placed =
                field.crowd.iter().filter(|(_, enemy)| enemy.thing.is_some() && enemy.life == Life::Alive);
            shown.extend(placed.map(|(_, enemy)| (enemy.stance.pose, posture(enemy, look, tick).frame)));
        }
        shown
    }

    #[test]
    fn every_wind_up_has_a_picture_that_no_calm_pose_shares() {
        let looks = Content::built_in().looks;
        for kind in EnemyKind::iter().filter(|kind| !matches!(kind, EnemyKind::Dummy | EnemyKind::Flyer)) {
            let shown = shown_by(kind, looks.enemy(kind));
            let mut warnings = shown.iter().filter(|(pose, _)| *pose == Pose::WindUp).peekable();
            assert!(warnings.peek().is_some(), "the {kind} never wound up");
            let is_calm =
                |frame| [Pose::Idle, Pose::Moving].iter().any(|&pose| shown.contains(&(pose, frame)));
            assert!(!warnings.any(|&(_, frame)| is_calm(frame)), "the {kind} winds up unseen");
        }
    }
}
