//! The six skills. Their cooldowns run whichever form the hero is in.

use super::Surroundings;
use crate::field::hero::{Dome, Motion, Skills, Ultimate};
use crate::field::hit::Attack;
use crate::field::outbox::Outbox;
use crate::field::phase::reach;
use crate::field::shape::heading;
use crate::field::{Area, Hero, HeroEvent, HeroId, HitKind, Means, Shortage, Target, turned};
use crate::input::{Action, Buttons};
use crate::level::Rect;
use crate::rules::character::Meter;
use crate::rules::skills::{BARRAGE, DASH, EMP, ENERGY_BLAST, ENERGY_BLAST_COOLDOWN, STORM, ULTIMATE_TIME};
use crate::rules::{Degrees, Form, Reward, Ticks};

/// Whether a skill's button was pressed and the skill is ready. If so, its cooldown starts.
fn invoke(
    hero: HeroId,
    buttons: &mut Buttons,
    action: Action,
    cooldown: &mut Ticks,
    time: Ticks,
    out: &mut Outbox,
) -> bool {
    if cooldown.0 > f32::from(Buttons::EARLY_TICKS) && buttons.take(action) {
        out.report(hero, HeroEvent::Refused(Shortage::Readiness));
    }
    let invoked = !cooldown.is_running() && buttons.take(action);
    if invoked {
        *cooldown = time;
    }
    invoked
}

pub fn cool(skills: &mut Skills) {
    for cooldown in [&mut skills.dash_cooldown, &mut skills.emp_cooldown, &mut skills.blast_cooldown] {
        cooldown.run(Ticks::ONE);
    }
}

/// Comes before the hero's step, so that a dash moves him on the tick of its press.
pub fn dash(hero: &mut Hero, buttons: &mut Buttons, out: &mut Outbox) {
    let able = hero.form() == Form::Fang && hero.motion == Motion::Walking && !hero.is_busy();
    if able && invoke(hero.id, buttons, Action::Skill1, &mut hero.skills.dash_cooldown, DASH.cooldown, out) {
        let direction = buttons.input().direction().normalize_or(hero.facing);
        hero.motion = Motion::Dashing { direction, left: DASH.time };
        out.report(hero.id, HeroEvent::Dashed);
    }
}

/// With no `buttons`, no skill can begin, but those under way go on.
pub fn run(hero: &mut Hero, buttons: Option<&mut Buttons>, around: &Surroundings, out: &mut Outbox) {
    hero.skills.emp.take_if(|dome| dome.age >= EMP.time);
    hero.skills.ultimate.take_if(|ultimate| ultimate.age >= ULTIMATE_TIME);
    let mut shielding = false;
    if let Some(buttons) = buttons {
        begin_ultimate(hero, buttons, out);
        if hero.skills.ultimate.is_none() {
            begin_second_skill(hero, buttons, around, out);
            shielding = hero.form() == Form::Onimaru && buttons.held(Action::Skill1);
        }
    }
    hero.skills.shield.run(shielding, hero.facing, hero.id, out);
    grow_dome(hero, around, out);
    if let Some(ultimate) = hero.skills.ultimate {
        let every = |interval: Ticks| ultimate.age.0 % interval.0 == 0.0;
        match ultimate.form {
            Form::Fang => storm(hero, every, around, out),
            Form::Onimaru if every(BARRAGE.interval) => {
                let direction = turned(hero.aim, Degrees(out.dice.spread(BARRAGE.scatter.0 / 2.0)));
                out.fire(BARRAGE.shot, hero.pos, direction, hero.credit(Means::Barrage, Reward::PLAIN));
            }
            Form::Onimaru => {}
        }
        hero.skills.ultimate = Some(Ultimate { age: ultimate.age + Ticks::ONE, ..ultimate });
    }
}

fn begin_second_skill(hero: &mut Hero, buttons: &mut Buttons, around: &Surroundings, out: &mut Outbox) {
    let skills = &mut hero.skills;
    match hero.character.form {
        Form::Fang
            if invoke(hero.id, buttons, Action::Skill2, &mut skills.emp_cooldown, EMP.cooldown, out) =>
        {
            skills.emp = Some(Dome::default());
            out.report(hero.id, HeroEvent::EmpFired);
        }
        Form::Onimaru
            if invoke(
                hero.id,
                buttons,
                Action::Skill2,
                &mut skills.blast_cooldown,
                ENERGY_BLAST_COOLDOWN,
                out,
            ) =>
        {
            let area = Area::of(&ENERGY_BLAST, hero.pos, hero.aim);
            let attack =
                Attack::new(ENERGY_BLAST.payload, HitKind::Burst, hero.usual_credit(Means::EnergyBlast));
            out.strike_all(attack, reach::enemies_in(area, around.stage, around.crowd));
            out.report(hero.id, HeroEvent::EnergyBlasted(area));
        }
        _ => {}
    }
}

fn begin_ultimate(hero: &mut Hero, buttons: &mut Buttons, out: &mut Outbox) {
    if !buttons.take(Action::Ultimate) {
        return;
    }
    let form = hero.form();
    if hero.character.meters[form].is_full() {
        hero.character.meters[form] = Meter::default();
        hero.skills.ultimate = Some(Ultimate { form, age: Ticks::ZERO });
        out.report(hero.id, HeroEvent::UltimateBegan(form));
    } else {
        out.report(hero.id, HeroEvent::Refused(Shortage::Readiness));
    }
}

/// The dome passes through walls, as its picture does.
fn grow_dome(hero: &mut Hero, around: &Surroundings, out: &mut Outbox) {
    // It is still Fang's dome if he has switched since.
    let credit = hero.credit(Means::Emp, Reward::charging(Form::Fang));
    let Some(dome) = &mut hero.skills.emp else { return };
    dome.age += Ticks::ONE;
    let area = Area::circle(hero.pos, dome.radius());
    for (id, enemy) in around.crowd.near(area.bounds()) {
        if area.touches(enemy.pos, enemy.radius()) && !dome.struck.contains(&id) {
            dome.struck.push(id);
            let attack = Attack::new(EMP.payload, HitKind::Burst, credit);
            out.strike(attack, Target::Enemy(id), heading(hero.pos, enemy.pos));
        }
    }
}

fn storm(hero: &Hero, every: impl Fn(Ticks) -> bool, around: &Surroundings, out: &mut Outbox) {
    if every(STORM.spray_interval) {
        let direction = out.dice.direction();
        out.fire(STORM.spray, hero.pos, direction, hero.credit(Means::Storm, Reward::PLAIN));
    }
    if !every(STORM.strike_interval) {
        return;
    }
    let near = around.crowd.near(Rect::around(hero.pos, STORM.radius));
    let within: Vec<_> = near
        .filter(|(_, enemy)| enemy.is_vulnerable() && enemy.pos.distance(hero.pos) <= STORM.radius)
        .collect();
    if let Some((id, enemy)) = out.dice.pick(&within) {
        let attack = Attack::new(STORM.strike, HitKind::Burst, hero.credit(Means::Storm, Reward::PLAIN));
        out.strike(attack, Target::Enemy(id), heading(hero.pos, enemy.pos));
        out.report(hero.id, HeroEvent::Smote { from: hero.pos, to: enemy.pos });
    }
}
