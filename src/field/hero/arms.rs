//! Fang's three weapons on one button.

use serde::Serialize;

use super::{Hero, Surroundings, Trigger, aim};
use crate::field::hit::{self, Attack};
use crate::field::outbox::Outbox;
use crate::field::{Area, HeroEvent, Lack, Manner, Target};
use crate::input::{Action, Buttons};
use crate::rules::weapons::{CANNON, HOLD, RIFLE, SABRE};
use crate::rules::{Build, Reward, Ticks};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Weapon {
    Sabre,
    Rifle,
    Cannon,
}

/// A press that is still held.
#[derive(Clone, Copy, Debug, Serialize)]
pub struct Charge {
    /// The sabre or the cannon, as the press chose.
    pub weapon: Weapon,
    /// From 0 to 1.
    pub share: f32,
    held: Ticks,
}

/// The sabre while it is out. It moves with the hero.
#[derive(Clone, Debug, Serialize)]
pub struct Swing {
    pub area: Area,
    /// Counts down from the sabre's swing time.
    pub left: Ticks,
    /// Swings go one way and then the other.
    pub clockwise: bool,
    attack: Attack,
    struck: Vec<Target>,
}

#[derive(Clone, Debug, Default, Serialize)]
pub struct Arms {
    pub swing: Option<Swing>,
    /// How much longer the rifle fires.
    pub stream: Ticks,
    charge: Option<Charge>,
    /// Whether the latest press chose the sabre's row.
    close: bool,
    clockwise: bool,
    sabre_cooldown: Ticks,
    rifle_reload: Ticks,
}

impl Arms {
    /// The charge, once the button has been held long enough to be more than a tap.
    pub(crate) fn charging(&self) -> Option<&Charge> {
        self.charge.as_ref().filter(|charge| charge.held > HOLD)
    }

    pub fn in_use(&self) -> Option<Weapon> {
        (self.charging().map(|charge| charge.weapon))
            .or(self.swing.as_ref().map(|_| Weapon::Sabre))
            .or((self.close && self.charge.is_some()).then_some(Weapon::Sabre))
            .or(self.stream.is_running().then_some(Weapon::Rifle))
    }
}

/// With no `buttons`, Fang cannot attack now, and what he had begun is dropped.
pub fn run(
    hero: &mut Hero,
    buttons: Option<&mut Buttons>,
    trigger: Trigger,
    around: &Surroundings,
    out: &mut Outbox,
) {
    hero.arms.sabre_cooldown.run(Ticks::ONE);
    hero.arms.rifle_reload.run(Ticks::ONE);
    hero.arms.swing.take_if(|swing| swing.left.run(Ticks::ONE));
    hero.arms.stream.run(Ticks::ONE);
    let Some(buttons) = buttons else {
        (hero.arms.charge, hero.arms.stream, hero.arms.swing) = (None, Ticks::ZERO, None);
        return;
    };
    press(hero, buttons, trigger, around, out);
    if buttons.held(Action::Attack) {
        hold(hero, out);
    } else {
        release(hero, around.build, out);
    }
    if hero.arms.stream.is_running() && !hero.arms.rifle_reload.is_running() {
        hero.arms.rifle_reload = RIFLE.interval;
        out.fire(RIFLE.shot(around.build), hero.pos, hero.aim, hero.usual_credit());
    }
    cut(hero, around, out);
}

fn press(hero: &mut Hero, buttons: &mut Buttons, trigger: Trigger, around: &Surroundings, out: &mut Outbox) {
    let automatic = trigger.taps(buttons);
    if automatic || (hero.arms.charge.is_none() && buttons.held(Action::Attack)) {
        let body = hero.target.and_then(|target| aim::body_of(target, around));
        hero.arms.close = body.is_some_and(|body| aim::within_sabre_range(hero, body, around.build));
    }
    let arms = &mut hero.arms;
    if buttons.held(Action::Attack) && arms.charge.is_none() {
        let weapon = if arms.close { Weapon::Sabre } else { Weapon::Cannon };
        arms.charge = Some(Charge { weapon, share: 0.0, held: Ticks::ZERO });
    }
    if arms.close {
        // A press that comes during the cooldown is left with the buttons, which keep it a little while.
        if !arms.sabre_cooldown.is_running() && (buttons.take(Action::Attack) || automatic) {
            swing(hero, 0.0, around.build, out);
        }
    } else if buttons.take(Action::Attack) || (automatic && !arms.stream.is_running()) {
        if hero.character.vitals.spend_s(RIFLE.cost) {
            arms.stream = RIFLE.stream;
        } else if !automatic {
            out.report(hero.id, HeroEvent::Refused(Lack::S));
        }
    }
}

fn hold(hero: &mut Hero, out: &mut Outbox) {
    let Some(charge) = &mut hero.arms.charge else { return };
    charge.held += Ticks::ONE;
    if charge.held <= HOLD || charge.share >= 1.0 {
        return;
    }
    let gain = Ticks::ONE / if charge.weapon == Weapon::Sabre { SABRE.charge } else { CANNON.charge };
    if charge.weapon == Weapon::Cannon && !hero.character.vitals.spend_s(CANNON.cost * gain) {
        return;
    }
    if charge.share == 0.0 {
        out.report(hero.id, HeroEvent::ChargeBegan);
    }
    charge.share += gain;
    if charge.share > 1.0 - gain / 2.0 {
        charge.share = 1.0;
        out.report(hero.id, HeroEvent::ChargeFilled);
    }
}

fn release(hero: &mut Hero, build: &Build, out: &mut Outbox) {
    match hero.arms.charge.take().filter(|charge| charge.share > 0.0) {
        Some(Charge { weapon: Weapon::Sabre, share, .. }) => swing(hero, share, build, out),
        Some(Charge { share, .. }) => {
            out.fire(CANNON.shot(build, share), hero.pos, hero.aim, hero.usual_credit())
        }
        None => {}
    }
}

fn swing(hero: &mut Hero, charge: f32, build: &Build, out: &mut Outbox) {
    let cone = SABRE.cut(build, charge);
    let area = Area::of(&cone, hero.pos, hero.aim);
    let attack = Attack::new(cone.payload, Manner::Blow, hero.credit(Reward::SABRE));
    let arms = &mut hero.arms;
    arms.clockwise = !arms.clockwise;
    arms.swing =
        Some(Swing { area, left: SABRE.swing, clockwise: arms.clockwise, attack, struck: Vec::new() });
    (arms.sabre_cooldown, arms.stream) = (SABRE.cooldown, Ticks::ZERO);
    out.report(hero.id, HeroEvent::Swung { area, charged: charge > 0.0 });
}

/// The blade strikes each thing that comes within it, once.
fn cut(hero: &mut Hero, around: &Surroundings, out: &mut Outbox) {
    let Some(swing) = &mut hero.arms.swing else { return };
    swing.area.centre = hero.pos;
    let reached = hit::enemies_in(swing.area, around.stage, around.crowd)
        .chain(hit::things_in(swing.area, around.stage));
    for (target, direction) in reached {
        if !swing.struck.contains(&target) {
            swing.struck.push(target);
            out.strike(swing.attack, target, direction);
        }
    }
}
