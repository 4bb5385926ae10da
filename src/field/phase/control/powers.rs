//! Firing powers, and running those that are active.

use glam::Vec2;
use strum::IntoEnumIterator;

use crate::field::hero::Powers;
use crate::field::outbox::Outbox;
use crate::field::{Hero, HeroEvent, Means, Shortage};
use crate::input::Buttons;
use crate::rules::powers::{self, MOMENTUM_TIME};
use crate::rules::{Loadout, Power, Rank, Ticks};

/// With no `buttons`, no power can be fired, but those that are active go on.
pub fn run(hero: &mut Hero, buttons: Option<&mut Buttons>, loadout: &Loadout, out: &mut Outbox) {
    for active in hero.powers.active.values_mut() {
        active.take_if(|(_, left)| left.run(Ticks::ONE));
    }
    if let Some(buttons) = buttons {
        for power in Power::iter() {
            if let Some(rank) = loadout.powers[power].filter(|_| hero.powers.rank(power).is_none())
                && buttons.take(Powers::key(power))
            {
                fire(hero, power, rank, loadout, out);
            }
        }
    }
    let building = hero.powers.rank(Power::Quick).is_some() && hero.velocity != Vec2::ZERO;
    hero.powers.momentum =
        if building { (hero.powers.momentum + Ticks::ONE / MOMENTUM_TIME).min(1.0) } else { 0.0 };
    if let Some(flay) = hero.powers.rank(Power::Flay).map(powers::flay) {
        for _ in 0..flay.shots_a_tick {
            let direction = out.dice.direction();
            out.fire(flay.shot, hero.pos, direction, hero.usual_credit(Means::Power(Power::Flay)));
        }
    }
}

fn fire(hero: &mut Hero, power: Power, rank: Rank, loadout: &Loadout, out: &mut Outbox) {
    if !hero.character.vitals.spend_l(power.cost(loadout)) {
        return out.report(hero.id, HeroEvent::Refused(Shortage::L(power)));
    }
    hero.powers.active[power] = Some((rank, power.time(rank)));
    match power {
        Power::Reflect => hero.powers.reflections = powers::reflect(rank).count,
        Power::Comet => {
            out.fire(powers::comet(rank), hero.pos, hero.aim, hero.usual_credit(Means::Power(power)))
        }
        Power::Quick | Power::Flay | Power::Time => {}
    }
    out.report(hero.id, HeroEvent::PowerFired(power));
}
