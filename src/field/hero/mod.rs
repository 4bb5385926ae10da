//! One hero's body, which is Fang or Onimaru by turns.

mod arms;
mod casting;
mod powers;
mod shield;
mod skills;

use glam::Vec2;
use serde::Serialize;

use super::hit::Credit;
use super::outbox::Outbox;
use super::{Culprit, HeroEvent, HeroId, HitKind, Means, Stage, Target};
use crate::level::Rect;
use crate::rules::coop::{AFTER_REVIVAL, REVIVAL};
use crate::rules::powers::REFLECT_RADIUS;
use crate::rules::skills::{ENERGY_SHIELD, HERO_RADIUS};
use crate::rules::vitals::GRACE;
use crate::rules::words::GRAZE;
use crate::rules::{Build, Character, Form, Health, Loadout, Reward, Spell, Ticks, Vitals};

pub use arms::Weapon;

pub(crate) use arms::{Arms, HeldCharge, Swing};
pub(crate) use casting::{Casting, StandingBubble};
pub(crate) use powers::Powers;
pub(crate) use shield::Shield;
pub(crate) use skills::{Dome, Skills, Ultimate};

/// The distances ahead at which a gap counts as faced.
const GAP_PROBES: [f32; 4] = [4.0, 11.0, 18.0, 25.0];

/// How a hero is getting about.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub enum Motion {
    Walking,
    Dashing {
        direction: Vec2,
        left: Ticks,
    },
    Leaping {
        direction: Vec2,
        left: Ticks,
    },
    /// After a leap he can do nothing for a moment.
    Landing {
        left: Ticks,
    },
    Falling {
        left: Ticks,
    },
    Dead {
        since: Ticks,
    },
}

/// The weapon or spell that is in use.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(untagged)]
pub enum InUse {
    Weapon(Weapon),
    Spell(Spell),
}

#[derive(Clone, Debug, Serialize)]
pub struct Hero {
    pub id: HeroId,
    pub character: Character,
    pub pos: Vec2,
    /// How fast he is walking.
    pub velocity: Vec2,
    /// The way he last walked, or the way the right stick points.
    pub facing: Vec2,
    /// The way his attacks go.
    pub aim: Vec2,
    /// The enemy or mechanism under the reticle.
    pub target: Option<Target>,
    pub motion: Motion,
    pub arms: Arms,
    pub casting: Casting,
    pub skills: Skills,
    pub powers: Powers,
    /// While this runs, he cannot be hurt.
    pub grace: Ticks,
    /// How much longer his last wound shows, in his pose and his blinking.
    pub flinch: Ticks,
    /// Whether he is in a web.
    pub entangled: bool,
    /// Whether he hangs on the thread from his partner's leap, and can do and suffer nothing.
    pub is_towed: bool,
    /// What dealt his last wound.
    #[serde(skip)]
    pub wounded_by: Option<Culprit>,
    /// What is left of the last push.
    pub(super) drift: Vec2,
    /// The last firm ground that he stood on, to which a fall returns him.
    pub(super) foothold: Vec2,
    /// How much longer he counts as just reeled in.
    pub(super) reeled: Ticks,
    /// How long his partner has stood by him since he fell.
    pub(super) tended: Ticks,
}

impl Hero {
    pub(super) fn new(id: HeroId, character: Character, pos: Vec2) -> Self {
        Self {
            id,
            character,
            pos,
            velocity: Vec2::ZERO,
            facing: Vec2::Y,
            aim: Vec2::Y,
            target: None,
            motion: Motion::Walking,
            arms: Arms::default(),
            casting: Casting::default(),
            skills: Skills::default(),
            powers: Powers::default(),
            grace: Ticks::ZERO,
            flinch: Ticks::ZERO,
            entangled: false,
            wounded_by: None,
            drift: Vec2::ZERO,
            foothold: pos,
            is_towed: false,
            reeled: Ticks::ZERO,
            tended: Ticks::ZERO,
        }
    }

    pub fn form(&self) -> Form {
        self.character.form
    }

    pub fn vitals(&self) -> &Vitals {
        &self.character.vitals
    }

    /// The factor by which upgrades and L raise his damage.
    pub fn might(&self, build: &Build) -> f32 {
        build.loadout().damage_dealt.factor() * self.vitals().might()
    }

    /// The credit for an attack of his that pays `reward` for a kill.
    pub(super) fn credit(&self, means: Means, reward: Reward) -> Credit {
        Credit {
            hero: Some(self.id),
            reward: Some(reward),
            form: Some(self.form()),
            worded: false,
            means: Some(means),
        }
    }

    /// The credit for an ordinary attack, whose kills charge the ultimate of his present form.
    pub(super) fn usual_credit(&self, means: Means) -> Credit {
        self.credit(means, Reward::charging(self.form()))
    }

    /// The radius of his hit box.
    pub fn radius(&self) -> f32 {
        self.casting.bubble.as_ref().map_or(HERO_RADIUS, |bubble| bubble.spell.radius)
    }

    /// The square that walls stop.
    pub fn rect(&self) -> Rect {
        Rect::around(self.pos, HERO_RADIUS)
    }

    pub fn is_alive(&self) -> bool {
        !matches!(self.motion, Motion::Dead { .. })
    }

    /// How far his partner has got with reviving him, from 0 to 1.
    pub fn revival(&self) -> f32 {
        (self.tended / REVIVAL).min(1.0)
    }

    pub fn in_use(&self) -> Option<InUse> {
        self.arms.in_use().map(InUse::Weapon).or(self.casting.in_use().map(InUse::Spell))
    }

    /// How far the weapon or spell that he is holding has charged, from 0 to 1.
    pub fn charge(&self, build: &Build) -> Option<f32> {
        self.arms.charging().map(|charge| charge.share).or(self.casting.charge(build))
    }

    /// Whether an EMP or an ultimate is slowing him and keeping him from turning.
    pub(crate) fn is_busy(&self) -> bool {
        self.skills.emp.is_some() || self.skills.ultimate.is_some()
    }

    /// Whether a hit that arrives this way passes him by.
    pub(crate) fn eludes(&self, manner: HitKind) -> bool {
        match self.motion {
            _ if self.is_towed => true,
            Motion::Dead { .. } => true,
            Motion::Dashing { .. } | Motion::Falling { .. } => manner != HitKind::Doom,
            Motion::Leaping { .. } => matches!(manner, HitKind::Blow | HitKind::Ground),
            Motion::Walking | Motion::Landing { .. } => false,
        }
    }

    pub(crate) fn is_on_foot(&self) -> bool {
        !self.is_towed
            && matches!(self.motion, Motion::Walking | Motion::Dashing { .. } | Motion::Landing { .. })
    }

    pub(crate) fn can_leap(&self, build: &Build) -> bool {
        build.dash_item && self.motion == Motion::Walking && !self.is_busy()
    }

    pub(crate) fn faces_gap(&self, stage: &Stage) -> bool {
        GAP_PROBES.into_iter().any(|ahead| stage.terrain.ground().at(self.pos + self.facing * ahead).is_pit())
    }

    /// Whether he is in `room` to stay, so that not even a fall would put him outside it.
    pub(super) fn is_settled_in(&self, room: Rect) -> bool {
        self.is_on_foot()
            && room.encloses(self.rect())
            && room.encloses(Rect::around(self.foothold, HERO_RADIUS))
    }

    /// How far from him a bullet can meet his body or any of his defences, or graze him.
    pub(super) fn defended_radius(&self) -> f32 {
        let sabre = self.arms.swing.as_ref().map(|swing| swing.area.reach);
        [sabre, self.skills.clearing_radius(), Some(self.radius() + GRAZE)]
            .into_iter()
            .flatten()
            .fold(ENERGY_SHIELD.radius.max(REFLECT_RADIUS), f32::max)
    }

    pub(super) fn push(&mut self, velocity: Vec2) {
        self.drift = velocity;
    }

    /// Draws him along at `velocity`, unless something has just pushed him harder.
    pub(super) fn tug(&mut self, velocity: Vec2) {
        if self.drift.length() <= velocity.length() {
            self.drift = velocity;
        }
    }

    pub(super) fn protect(&mut self, time: Ticks) {
        self.grace = self.grace.max(time);
    }

    pub(super) fn heal(&mut self, amount: Health, loadout: &Loadout, out: &mut Outbox) {
        if self.is_alive() {
            self.character.vitals.heal(amount, loadout.max_health());
            out.report(self.id, HeroEvent::Healed);
        }
    }

    pub(super) fn revive(&mut self, loadout: &Loadout, out: &mut Outbox) {
        self.character.revive(loadout);
        (self.motion, self.tended, self.flinch) = (Motion::Walking, Ticks::ZERO, Ticks::ZERO);
        (self.velocity, self.drift) = (Vec2::ZERO, Vec2::ZERO);
        self.protect(AFTER_REVIVAL);
        out.report(self.id, HeroEvent::Revived);
    }

    /// Drops whatever he is doing that belongs to his form. His cooldowns go on.
    pub(super) fn break_off(&mut self) {
        self.arms = Arms::default();
        self.casting = Casting { cooldowns: self.casting.cooldowns, ..Casting::default() };
        (self.skills.emp, self.skills.ultimate, self.skills.shield.raised) = (None, None, None);
    }

    pub(super) fn wound(&mut self, damage: Health, out: &mut Outbox) {
        self.character.vitals.wound(damage);
        self.protect(GRACE);
        self.flinch = GRACE;
        if self.vitals().health == Health::ZERO {
            self.motion = Motion::Dead { since: Ticks::ZERO };
            (self.skills, self.powers) = Default::default();
            out.report(self.id, HeroEvent::Died);
        }
    }
}
