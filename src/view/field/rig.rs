//! Moves and draws the parts of a large enemy. They trail behind it, ease from pose to pose, and can be thrown off.

use glam::{FloatExt, Vec2};
use slotmap::SecondaryMap;

use super::focus::ENEMY_SILHOUETTE;
use super::poses::{bearing, feet, own_tick, posture, throes};
use crate::assets::looks::{Art, Bearing, EnemyLook, Frame, Fume, Looks, Part, PartLook, palette};
use crate::console::{Ink, Layer};
use crate::field::{Enemy, EnemyId, Field, Life};
use crate::view::canvas::{Canvas, Point};
use crate::view::cue::Cue;
use crate::view::effects::{self as fx, Effects, Particle, Spray};
use crate::view::motion::{cycle, turn};
use crate::view::{Feedback, Rumble};

/// About how many ticks a trunk takes to rise or sink to its pose's height.
const TRUNK_SLACK: f32 = 5.0;
/// How many ticks a part's animation takes if it has no speed of its own, and so plays once.
const GESTURE_TICKS: f32 = 14.0;
/// The farthest that a part trails behind where it should be as its body moves, in pixels for each tick of slack.
const MOST_TRAIL: f32 = 1.2;
/// A part gives off one particle in this many ticks.
const FUME_TICKS: u32 = 7;
/// How many ticks a plate lies about when its shell is broken, and a part when its boss is dying.
const SHED_TICKS: [f32; 2] = [34.0, 220.0];

/// The rig of each waking enemy that has parts.
#[derive(Clone, Debug, Default)]
pub struct Rigs(SecondaryMap<EnemyId, Rig>);

/// Where one enemy's parts have got to. With none, each is just where its pose puts it.
#[derive(Clone, Debug, Default)]
pub struct Rig {
    /// How many pixels the trunk is above its shadow.
    pub lift: f32,
    feet: Vec2,
    joints: Vec<Joint>,
}

#[derive(Clone, Copy, Debug)]
struct Joint {
    /// How far it is from its place: through its pose, which a twin mirrors, and through the body's turning and moving.
    shift: Vec2,
    lean: Vec2,
    /// The first frame of the animation that it shows, if it shows, and the tick at which that began.
    showing: Option<(Frame, u32)>,
    has_fallen: bool,
}

/// A body that is about to be drawn.
#[derive(Clone, Copy, Debug)]
pub struct Placing<'a> {
    pub look: &'a EnemyLook,
    pub rig: Option<&'a Rig>,
    pub bearing: Bearing,
    pub tick: u32,
    /// The middle of the trunk's bottom edge, before and after the pose has lifted it.
    pub ground: Vec2,
    pub base: Vec2,
    pub layer: Layer,
    /// The row by which it is sorted, if that is the actors' layer.
    pub depth: f32,
    pub ink: Ink,
}

impl Placing<'_> {
    /// Draws the parts that go behind the trunk, or those that go in front.
    pub fn draw_parts(&self, canvas: &mut Canvas, behind: bool) {
        for (index, part) in self.look.parts.iter().enumerate().filter(|(_, part)| part.is_behind == behind) {
            let look = part.look(self.bearing);
            let settled = Joint::settled(look);
            let joint = self.rig.and_then(|rig| rig.joints.get(index)).unwrap_or(&settled);
            let Some(frame) = joint.frame(look, self.tick) else { continue };
            let frame = self.look.scarred(frame, self.bearing.phase);
            let origin = if part.is_planted { self.ground } else { self.base }.pixel();
            for side in sides(part) {
                let corner = origin + joint.place(part, look, side, self.tick).pixel() - frame.pixels() / 2;
                let sprite = canvas.draw(self.layer, frame, corner);
                sprite.mirror(side < 0.0).ink(self.ink).silhouette(ENEMY_SILHOUETTE);
                sprite.forward(self.depth.round() as i32 - corner.y);
            }
        }
    }
}

impl Rigs {
    pub fn of(&self, enemy: EnemyId) -> Option<&Rig> {
        self.0.get(enemy)
    }

    /// Call it once a tick.
    pub fn follow(&mut self, field: &Field, looks: &Looks, effects: &mut Effects, feedback: &mut Feedback) {
        let mut before = std::mem::take(&mut self.0);
        for (id, enemy) in field.crowd.active().filter(|(_, enemy)| !looks.enemy(enemy.kind).parts.is_empty())
        {
            let look = looks.enemy(enemy.kind);
            // A reload of the looks may have added parts or taken some away.
            let kept = before.remove(id).filter(|rig| rig.joints.len() == look.parts.len());
            let mut rig = kept.unwrap_or_else(|| Rig::settled(enemy, look));
            rig.follow(enemy, look, effects, feedback);
            self.0.insert(id, rig);
        }
    }
}

impl Rig {
    fn settled(enemy: &Enemy, look: &EnemyLook) -> Self {
        let joints = look.parts.iter().map(|part| Joint::settled(part.look(bearing(enemy, look)))).collect();
        Self { lift: posture(enemy, look, own_tick(enemy)).lift, feet: feet(enemy, look), joints }
    }

    fn follow(&mut self, enemy: &Enemy, body: &EnemyLook, effects: &mut Effects, feedback: &mut Feedback) {
        let (bearing, tick, feet) = (bearing(enemy, body), own_tick(enemy), feet(enemy, body));
        let moved = feet - std::mem::replace(&mut self.feet, feet);
        self.lift = self.lift.lerp(posture(enemy, body, tick).lift, 1.0 / TRUNK_SLACK);
        for (joint, part) in self.joints.iter_mut().zip(&body.parts) {
            let look = part.look(bearing);
            let lift = if part.is_planted { 0.0 } else { self.lift };
            let places = |joint: Joint| {
                sides(part)
                    .map(move |side| (side, feet + joint.place(part, look, side, tick) - Vec2::Y * lift))
            };
            if let Some(frame) = joint.sheds(part, look, enemy) {
                let life = SHED_TICKS[usize::from(enemy.is_dying())];
                for (side, at) in places(*joint) {
                    throw(effects, body.scarred(frame, bearing.phase).mirrored(side < 0.0), at, feet, life);
                }
                feedback.play(Cue::Wrench);
            }
            joint.ease(part, look, enemy.facing, moved, tick);
            for (side, at) in places(*joint).filter(|_| joint.showing.is_some()) {
                if let Some(fume) = look.gives_off.filter(|_| effects.rng.one_in(FUME_TICKS)) {
                    let size = look.animation.frame(0).pixels().as_vec2();
                    give_off(effects, fume, at, size);
                }
                let is_raised = |tick| swing(part, look, side, tick).y < 0.0;
                if part.is_planted
                    && moved != Vec2::ZERO
                    && is_raised(tick.saturating_sub(1))
                    && !is_raised(tick)
                {
                    effects.spray(fx::DUST, at.with_y(feet.y), Spray::around(6, 1.8));
                    effects.jolt.shake(2.0);
                    feedback.play(Cue::Footfall);
                    feedback.shake_pad(Rumble { strength: 0.25, ticks: 5 });
                }
            }
        }
    }
}

impl Joint {
    fn settled(look: PartLook) -> Self {
        let showing = (!look.is_hidden).then(|| (look.animation.frame(0), 0));
        Self { shift: look.shift, lean: Vec2::ZERO, showing, has_fallen: false }
    }

    fn frame(&self, look: PartLook, tick: u32) -> Option<Frame> {
        let (_, began) = self.showing?;
        Some(if look.animation.loops() {
            look.animation.looped(tick)
        } else {
            look.animation.played(tick.saturating_sub(began) as f32 / GESTURE_TICKS)
        })
    }

    /// Where the middle of the part is, or with a `side` of -1 of its twin, from the foot of the trunk.
    fn place(&self, part: &Part, look: PartLook, side: f32, tick: u32) -> Vec2 {
        (part.at + self.shift + swing(part, look, side, tick)).round() * Vec2::new(side, 1.0) + self.lean
    }

    /// The picture that comes off on this tick: a part whose time has come in a death, or one that its shell takes with it.
    fn sheds(&mut self, part: &Part, look: PartLook, enemy: &Enemy) -> Option<Frame> {
        let due = part.falls.filter(|_| !self.has_fallen)?;
        if look.is_hidden {
            return self.showing.map(|(frame, _)| frame).filter(|_| enemy.life != Life::Dormant);
        }
        self.has_fallen = throes(enemy).is_some_and(|share| share >= due);
        self.has_fallen.then(|| look.animation.played(1.0))
    }

    fn ease(&mut self, part: &Part, look: PartLook, facing: Vec2, moved: Vec2, tick: u32) {
        let first = look.animation.frame(0);
        if self.showing.is_none() && part.falls.is_some() {
            // What can be thrown off also flies on.
            self.shift = look.shift + part.at * 0.8;
        }
        let shown = self.showing.filter(|&(frame, _)| frame == first).unwrap_or((first, tick));
        self.showing = (!look.is_hidden && !self.has_fallen).then_some(shown);
        self.shift = self.shift.lerp(look.shift, 1.0 / part.slack);
        let gaze = facing * Vec2::new(1.0, 0.3) * part.gaze;
        self.lean = (self.lean - moved.clamp_length_max(MOST_TRAIL)).lerp(gaze, 1.0 / part.slack);
    }
}

fn sides(part: &Part) -> impl Iterator<Item = f32> + use<> {
    [1.0, -1.0].into_iter().take(1 + usize::from(part.is_pair))
}

/// A planted part never swings down into the ground, and its twin steps in turn with it.
fn swing(part: &Part, look: PartLook, side: f32, tick: u32) -> Vec2 {
    let turns = cycle(tick, look.sway_ticks) - cycle(part.lag, look.sway_ticks);
    let sway = look.sway * turn(turns).y;
    if part.is_planted { sway.with_y((sway.y * side).min(0.0)) } else { sway }
}

/// Throws a picture from `at`, away from a body that stands on `feet`.
fn throw(effects: &mut Effects, frame: Frame, at: Vec2, feet: Vec2, life: f32) {
    let aside = if at.x == feet.x { effects.rng.between(-1.0, 1.0) } else { at.x - feet.x }.signum();
    let velocity = Vec2::new(aside * effects.rng.between(2.6, 4.6), effects.rng.between(-1.4, 1.0));
    let piece = Particle::still(frame, life).tossed(2.6).tumbling().fading(1.0).moving(velocity);
    effects.emit(piece.at_height((feet.y - at.y).max(0.0)), at.with_y(feet.y));
    effects.emit(fx::IMPACT, at);
    effects.jolt.shake(4.0);
}

/// Emits one particle from a picture of `size` whose middle is `at`.
fn give_off(effects: &mut Effects, fume: Fume, at: Vec2, size: Vec2) {
    let (particle, height) = match fume {
        Fume::Smoke => (fx::SMOKE.rising(0.6).fading(0.8), -0.5),
        Fume::Embers => (fx::EMBER.rising(0.9), 0.0),
        Fume::Snow => (fx::SNOWFLAKE.rising(0.7), 0.0),
        Fume::Scales => (fx::TWINKLE.tinted(palette::GOLD).rising(-0.5), 0.1),
        Fume::Ink => (Particle::new(Art::Speck, 24.0).tinted(palette::PLUM).rising(-0.6), 0.3),
    };
    effects.scatter(particle, at + Vec2::Y * size.y * height, size.x / 4.0);
}
