//! The heroes answer their players' buttons.

mod aim;
mod arms;
mod bolt;
mod casting;
mod legs;
mod pair;
mod powers;
mod skills;
mod surroundings;
mod trigger;

use crate::field::hero::{Motion, Weapon};
use crate::field::outbox::Outbox;
use crate::field::{FieldAssists, Hero, HeroEvent, HeroId, Heroes, Target, Thread};
use crate::input::{Action, Buttons};
use crate::rules::{Build, Form, Loadout, Ticks};
use trigger::Trigger;

pub use surroundings::Surroundings;

/// How long the heroes are still safe once a boss's scene has let them go.
const GRACE_AFTER_SCENE: Ticks = Ticks::secs(0.2);

/// Gives each hero the buttons of his seat. A hero with none stands idle. While play is `held` they all do, unharmed.
pub fn run<'a>(
    heroes: &mut Heroes,
    thread: &mut Thread,
    seats: impl IntoIterator<Item = &'a mut Buttons>,
    held: bool,
    assists: FieldAssists,
    mut around: Surroundings,
    out: &mut Outbox,
) {
    let mut seats = seats.into_iter().filter(|_| !held);
    let assists = FieldAssists { auto_fire: assists.auto_fire && !held, ..assists };
    let seated = heroes.iter().len();
    for id in HeroId::ALL.into_iter().take(seated) {
        let mut idle = Buttons::default();
        let buttons = seats.next().unwrap_or(&mut idle);
        match heroes.with_partner(id) {
            None => act(&mut heroes[id], buttons, assists, &mut around, out),
            Some((hero, _)) if hero.is_towed => {}
            Some((hero, partner)) => {
                pair::answer(hero, partner, buttons, thread, out);
                let before = hero.pos;
                act(hero, buttons, assists, &mut around, out);
                pair::hold(hero, partner, before, buttons.input().direction(), thread, around.stage);
            }
        }
        if held {
            heroes[id].protect(GRACE_AFTER_SCENE);
        }
    }
}

/// Lets one hero answer one tick of input.
fn act(
    hero: &mut Hero,
    buttons: &mut Buttons,
    assists: FieldAssists,
    around: &mut Surroundings,
    out: &mut Outbox,
) {
    let loadout = around.build.loadout();
    recover(hero, &loadout);
    let able = matches!(hero.motion, Motion::Walking | Motion::Dashing { .. } | Motion::Leaping { .. });
    let free = able && hero.skills.ultimate.is_none();
    aim::turn(hero, buttons.input());
    if free {
        switch(hero, buttons, around.build, out);
        legs::confirm(hero, buttons, around, out);
        skills::dash(hero, buttons, out);
    }
    legs::go(hero, buttons.input().direction(), around.stage, out);
    legs::leave_floe(hero, around, out);
    aim::take(hero, buttons.input(), around);
    casting::browse(hero, buttons, &mut around.build.spells, out);
    powers::run(hero, free.then_some(&mut *buttons), &loadout, out);
    skills::run(hero, free.then_some(&mut *buttons), around, out);

    let free = free && hero.skills.ultimate.is_none();
    let assisted = free && assists.auto_fire && matches!(hero.target, Some(Target::Enemy(_)));
    let trigger = if assisted { Trigger::Automatic } else { Trigger::Manual };
    arms::run(hero, (free && hero.form() == Form::Fang).then_some(&mut *buttons), trigger, around, out);
    casting::run(hero, (free && hero.form() == Form::Onimaru).then_some(buttons), trigger, around, out);
}

fn recover(hero: &mut Hero, loadout: &Loadout) {
    hero.grace.run(Ticks::ONE);
    hero.flinch.run(Ticks::ONE);
    skills::cool(&mut hero.skills);
    if hero.is_alive() {
        hero.character.vitals.regenerate(loadout.regeneration);
        if hero.arms.charging().is_none_or(|charge| charge.weapon != Weapon::Cannon) {
            hero.character.vitals.recharge();
        }
    }
}

fn switch(hero: &mut Hero, buttons: &mut Buttons, build: &Build, out: &mut Outbox) {
    if build.has_onimaru() && buttons.take(Action::Switch) {
        hero.character.form = hero.form().other();
        out.report(hero.id, HeroEvent::Switched(hero.form()));
    }
}
