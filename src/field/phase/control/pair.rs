//! What a hero's buttons and steps do differently when he has a partner: Switch swaps them, and the thread holds him.

use glam::Vec2;

use crate::field::outbox::Outbox;
use crate::field::{Gait, Hero, HeroEvent, Shortage, Stage, Thread};
use crate::input::{Action, Buttons};
use crate::rules::coop::{AFTER_SWAP, SLACK, SWAP_REST};
use crate::rules::{Form, Ticks};

/// How much of a pull is lost in each tick without one.
const EASING: Ticks = Ticks(2.0);

/// Takes the presses that would make one body two heroes: Switch, and Fang's at the spell bar.
pub fn answer(
    hero: &mut Hero,
    partner: &mut Hero,
    buttons: &mut Buttons,
    thread: &mut Thread,
    out: &mut Outbox,
) {
    if hero.form() == Form::Fang {
        buttons.take(Action::NextSpell);
        buttons.take(Action::PrevSpell);
    }
    if !buttons.take(Action::Switch) || !hero.is_alive() {
        return;
    }
    if thread.swap_rest.is_running() || !hero.is_on_foot() || !partner.is_on_foot() {
        return out.report(hero.id, HeroEvent::Refused(Shortage::Readiness));
    }
    out.report(hero.id, HeroEvent::Swapped { from: hero.pos });
    std::mem::swap(&mut hero.pos, &mut partner.pos);
    std::mem::swap(&mut hero.foothold, &mut partner.foothold);
    thread.swap_rest = SWAP_REST;
    for hero in [hero, partner] {
        hero.drift = Vec2::ZERO;
        hero.protect(AFTER_SWAP);
    }
}

/// Takes back as much of a hero's step from `before` as the thread does not allow. A leap is never cut short.
pub fn hold(hero: &mut Hero, partner: &Hero, before: Vec2, wish: Vec2, thread: &mut Thread, stage: &Stage) {
    let (gap, gap_before) = (hero.pos - partner.pos, before - partner.pos);
    let is_holding = hero.is_on_foot() && partner.is_alive() && !partner.is_towed;
    let is_held = gap.abs().cmpgt(SLACK.max(gap_before.abs())) & glam::BVec2::splat(is_holding);
    if is_held.any() {
        let pos = Vec2::select(is_held, before, hero.pos);
        let is_firm = stage.hero_body(Gait::Careful).fits(pos) && stage.terrain.ground().at(pos).is_firm();
        hero.pos = if is_firm { pos } else { before };
        hero.velocity = Vec2::select(is_held, Vec2::ZERO, hero.velocity);
    }
    let pull = &mut thread.pulls[hero.id.index()];
    if (is_held & (wish * gap).cmpgt(Vec2::ZERO)).any() {
        *pull += Ticks::ONE;
    } else {
        pull.run(EASING);
    }
    // He may still be walking the way that he was, and would drag the other straight back.
    let walks_out = hero.is_on_foot() && stage.room().contains(before) && !stage.room().contains(hero.pos);
    if walks_out && hero.reeled.is_running() {
        hero.pos = before;
    }
    hero.reeled.run(Ticks::ONE);
}
