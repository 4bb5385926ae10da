//! Sealed fights: the lock box shuts, waves arrive, and it opens when they are dead.

use std::cmp::Reverse;

use glam::Vec2;

use crate::field::hit::{Attack, Credit};
use crate::field::outbox::Outbox;
use crate::field::{Aura, Crowd, Enemy, EnemyId, Event, Fight, Hero, Heroes, Life, Stage, Target, thread};
use crate::level::{Placement, ThingId, ThingKind};
use crate::rules::enemies::Footing;

/// How far from its model's place an extra enemy arrives, in pixels.
const DOUBLE_OFFSET: f32 = 7.0;

pub fn run(stage: &mut Stage, heroes: &mut Heroes, crowd: &mut Crowd, aura: Option<Aura>, out: &mut Outbox) {
    match stage.fight.take() {
        None => stage.fight = begin(stage, heroes, crowd, out),
        Some(fight) => stage.fight = go_on(Fight { age: fight.age + 1, ..fight }, stage, crowd, aura, out),
    }
}

/// Any hero can start a fight, once he would not be shut out. The other is reeled in.
fn begin(stage: &Stage, heroes: &mut Heroes, crowd: &mut Crowd, out: &mut Outbox) -> Option<Fight> {
    let mut fights =
        stage.present().filter(|&(id, thing)| thing.kind == ThingKind::Fight && !stage.props[id].on);
    let (thing, starter) = fights.find_map(|(id, thing)| {
        let starts = |hero: &&Hero| thing.rect.overlaps(hero.rect()) && hero.is_settled_in(stage.room());
        let starter = heroes.heeded().find(starts)?;
        let is_due = stage.props.holds(&thing.when) && stage.level().lock_at(thing.pos()) == stage.lock;
        is_due.then_some((id, starter.id))
    })?;
    if let Some((starter, other)) = heroes.with_partner(starter) {
        thread::gather(other, starter, stage, out);
    }
    out.emit(Event::FightBegan);
    swell(0, stage, crowd, out);
    Some(Fight { thing, wave: 0, age: 0 })
}

fn go_on(
    fight: Fight,
    stage: &mut Stage,
    crowd: &mut Crowd,
    aura: Option<Aura>,
    out: &mut Outbox,
) -> Option<Fight> {
    let stands = |(_, enemy): &(EnemyId, &Enemy)| {
        let dying = matches!(enemy.life, Life::Dying { .. });
        enemy.lock == stage.lock && enemy.kind.is_quarry() && (!dying || enemy.kind.is_boss())
    };
    let standing = crowd.iter().filter(stands).count();
    // Of the next wave, the enemy with the greatest overlap says when it comes.
    let later = reserves(stage).map(|(_, placed)| placed).filter(|placed| placed.wave > fight.wave);
    let next = later.min_by_key(|placed| (placed.wave, Reverse(placed.overlap)));
    if standing > next.map_or(0, |placed| usize::from(placed.overlap)) {
        return Some(fight);
    }
    let Some(Placement { wave, .. }) = next else {
        stage.switch(fight.thing, true, out);
        out.emit(Event::FightWon);
        // Those that cannot be killed, such as turrets, go with the rest.
        let left =
            crowd.iter().filter(|(_, enemy)| enemy.lock == stage.lock && !enemy.species().for_practice);
        out.strike_all(Attack::doom(Credit::NOBODY), left.map(|(id, _)| (Target::Enemy(id), Vec2::ZERO)));
        return None;
    };
    // An aura clears only what was on screen, so the next wave waits until it has passed.
    if aura.is_some() {
        return Some(fight);
    }
    for (thing, placed) in reserves(stage).filter(|(_, placed)| placed.wave == wave) {
        crowd.bring(placed, stage.level().thing(thing).pos(), Some(thing), stage, out);
    }
    swell(wave, stage, crowd, out);
    Some(Fight { wave, ..fight })
}

/// Makes a wave larger for two heroes, with doubles of its rank and file, taken evenly from among them.
fn swell(wave: u8, stage: &Stage, crowd: &mut Crowd, out: &mut Outbox) {
    let can_be_doubled = |&(_, placed): &(ThingId, Placement)| {
        let is_ordinary = placed.kind.is_quarry() && !placed.kind.is_boss() && !placed.champion;
        placed.wave == wave && is_ordinary && placed.kind.species().footing != Footing::Rooted
    };
    let models: Vec<_> = reserves(stage).filter(can_be_doubled).collect();
    let count = stage.players.extra_enemies(models.len());
    for (thing, placed) in (0..count).map(|extra| models[extra * models.len() / count]) {
        let pos = stage.level().thing(thing).pos() + out.dice.direction() * DOUBLE_OFFSET;
        let extra = crowd.bring(placed, pos, None, stage, out);
        crowd[extra].is_extra = true;
    }
}

/// The enemies placed in the present lock box that have not been killed.
fn reserves(stage: &Stage) -> impl Iterator<Item = (ThingId, Placement)> {
    stage.level().things().filter_map(|(id, thing)| match thing.kind {
        ThingKind::Enemy(placed)
            if !stage.props[id].on && stage.level().lock_at(thing.pos()) == stage.lock =>
        {
            Some((id, placed))
        }
        _ => None,
    })
}

/// The sealed fight, if nothing is left of it but death scenes.
pub fn as_good_as_won(stage: &Stage, crowd: &Crowd) -> Option<ThingId> {
    let fight = stage.fight.as_ref()?;
    // What a boss summoned is doomed on the tick that he is, so it need not be told apart.
    let stands = crowd
        .iter()
        .any(|(_, enemy)| enemy.lock == stage.lock && enemy.kind.is_quarry() && !enemy.is_dying());
    (!stands && reserves(stage).all(|(_, placed)| placed.wave <= fight.wave)).then_some(fight.thing)
}
