//! One hero's body, which is Fang or Onimaru by turns, and the order in which it answers a tick's input.

mod aim;
mod arms;
mod bolt;
mod casting;
mod legs;
mod powers;
mod shield;
mod skills;

use glam::Vec2;
use serde::Serialize;

pub use arms::Weapon;
pub use legs::Motion;

pub(crate) use arms::Arms;
pub(crate) use casting::Casting;
pub(crate) use powers::Powers;
pub(crate) use shield::Shield;
pub(crate) use skills::Skills;

use super::hit::Credit;
use super::outbox::Outbox;
use super::{Crowd, Decoy, FieldAssists, HeroEvent, HeroId, Manner, Shot, Stage, Target};
use crate::input::{Action, Buttons};
use crate::level::Rect;
use crate::rules::powers::REFLECT_RADIUS;
use crate::rules::skills::{ENERGY_SHIELD, HERO_RADIUS};
use crate::rules::vitals::GRACE;
use crate::rules::{Build, Character, Form, Health, Loadout, Reward, Spell, Ticks, Vitals};

/// What a hero acts upon: the field round him, and the build that he shares.
pub(super) struct Surroundings<'a> {
    pub build: &'a mut Build,
    pub stage: &'a Stage,
    pub crowd: &'a Crowd,
    pub shots: &'a [Shot],
    pub decoys: &'a [Decoy],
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
    /// Counts down after a wound, for its pose and its blinking.
    pub flinch: Ticks,
    /// What is left of the last push.
    drift: Vec2,
    /// The last firm ground that he stood on, to which a fall returns him.
    foothold: Vec2,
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
            drift: Vec2::ZERO,
            foothold: pos,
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
    pub(super) fn credit(&self, reward: Reward) -> Credit {
        Credit { hero: Some(self.id), reward: Some(reward) }
    }

    /// The credit for an ordinary attack, whose kills charge the ultimate of his present form.
    pub(super) fn usual_credit(&self) -> Credit {
        self.credit(Reward::charging(self.form()))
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
    pub(crate) fn eludes(&self, manner: Manner) -> bool {
        match self.motion {
            Motion::Dead { .. } => true,
            Motion::Dashing { .. } | Motion::Falling { .. } => manner != Manner::Doom,
            Motion::Leaping { .. } => matches!(manner, Manner::Blow | Manner::Ground),
            Motion::Walking | Motion::Landing { .. } => false,
        }
    }

    /// Answers one tick of input.
    pub(super) fn act(
        &mut self,
        buttons: &mut Buttons,
        assists: FieldAssists,
        around: &mut Surroundings,
        out: &mut Outbox,
    ) {
        let loadout = around.build.loadout();
        self.recover(&loadout);
        let able = matches!(self.motion, Motion::Walking | Motion::Dashing { .. } | Motion::Leaping { .. });
        let free = able && self.skills.ultimate.is_none();
        aim::turn(self, buttons.input());
        if free {
            self.switch(buttons, around.build, out);
            legs::confirm(self, buttons, around, out);
            skills::dash(self, buttons, out);
        }
        legs::go(self, buttons.input().direction(), around.stage, out);
        aim::take(self, buttons.input(), around);
        casting::browse(self, buttons, &mut around.build.spells, out);
        powers::run(self, able.then_some(&mut *buttons), &loadout, out);
        skills::run(self, free.then_some(&mut *buttons), around, out);

        let free = free && self.skills.ultimate.is_none();
        let assisted = free && assists.auto_fire && matches!(self.target, Some(Target::Enemy(_)));
        let trigger = if assisted { Trigger::Automatic } else { Trigger::Manual };
        arms::run(self, (free && self.form() == Form::Fang).then_some(&mut *buttons), trigger, around, out);
        casting::run(self, (free && self.form() == Form::Onimaru).then_some(buttons), trigger, around, out);
    }

    fn recover(&mut self, loadout: &Loadout) {
        self.grace.run(Ticks::ONE);
        self.flinch.run(Ticks::ONE);
        skills::cool(&mut self.skills);
        if self.is_alive() {
            self.character.vitals.regenerate(loadout);
            if self.arms.charging().is_none_or(|charge| charge.weapon != Weapon::Cannon) {
                self.character.vitals.recharge();
            }
        }
    }

    fn switch(&mut self, buttons: &mut Buttons, build: &Build, out: &mut Outbox) {
        if build.has_onimaru() && buttons.take(Action::Switch) {
            self.character.form = self.form().other();
            out.report(self.id, HeroEvent::Switched(self.form()));
        }
    }

    /// How far from him a bullet can meet his body or any of his defences.
    pub(super) fn defended_radius(&self) -> f32 {
        let sabre = self.arms.swing.as_ref().map(|swing| swing.area.reach);
        [sabre, self.skills.clearing_radius()]
            .into_iter()
            .flatten()
            .fold(ENERGY_SHIELD.radius.max(REFLECT_RADIUS), f32::max)
    }

    pub(super) fn push(&mut self, velocity: Vec2) {
        self.drift = velocity;
    }

    pub(super) fn protect(&mut self, time: Ticks) {
        self.grace = self.grace.max(time);
    }

    pub(super) fn heal(&mut self, amount: Health, loadout: &Loadout, out: &mut Outbox) {
        if self.is_alive() {
            self.character.vitals.heal(amount, loadout);
            out.report(self.id, HeroEvent::Healed);
        }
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

/// Who pulls the trigger.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Trigger {
    Manual,
    /// The auto-fire assist taps whenever it can, unless the button is held.
    Automatic,
}

impl Trigger {
    fn taps(self, buttons: &Buttons) -> bool {
        self == Self::Automatic && !buttons.held(Action::Attack)
    }
}
