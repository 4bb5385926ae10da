//! Fang's three weapons on one button.

use super::trigger::Trigger;
use super::{Surroundings, aim};
use crate::field::hero::{HeldCharge, Swing, Weapon};
use crate::field::hit::Attack;
use crate::field::outbox::Outbox;
use crate::field::phase::reach;
use crate::field::{Area, Hero, HeroEvent, HitKind, Means, Shortage};
use crate::input::{Action, Buttons};
use crate::rules::weapons::{CANNON, HOLD, RIFLE, SABRE};
use crate::rules::{Build, Reward, Ticks};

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
        out.fire(RIFLE.shot(around.build), hero.pos, hero.aim, hero.usual_credit(Means::Rifle));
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
        arms.charge = Some(HeldCharge { weapon, share: 0.0, held: Ticks::ZERO });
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
            out.report(hero.id, HeroEvent::Refused(Shortage::S));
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
        Some(HeldCharge { weapon: Weapon::Sabre, share, .. }) => swing(hero, share, build, out),
        Some(HeldCharge { share, .. }) => {
            out.fire(CANNON.shot(build, share), hero.pos, hero.aim, hero.usual_credit(Means::Cannon))
        }
        None => {}
    }
}

fn swing(hero: &mut Hero, charge: f32, build: &Build, out: &mut Outbox) {
    let cone = SABRE.cut(build, charge);
    let area = Area::of(&cone, hero.pos, hero.aim);
    let attack = Attack::new(cone.payload, HitKind::Blow, hero.credit(Means::Sabre, Reward::SABRE));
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
    let reached = reach::enemies_in(swing.area, around.stage, around.crowd)
        .chain(reach::things_in(swing.area, around.stage));
    for (target, direction) in reached {
        if !swing.struck.contains(&target) {
            swing.struck.push(target);
            out.strike(swing.attack, target, direction);
        }
    }
}
