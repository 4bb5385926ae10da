//! The words that are lent to blanks act in their rings, and come home when the heroes leave the lock box.

use glam::Vec2;

use crate::field::hit::Attack;
use crate::field::outbox::Outbox;
use crate::field::shape::heading;
use crate::field::{Area, Event, Heroes, HitKind, Party, Pickups, Stage, Target, Until, Voice};
use crate::level::{DOT_RADIUS, LiveRings, ThingKind};
use crate::rules::attack::Payload;
use crate::rules::skills::HERO_RADIUS;
use crate::rules::words::Guise;
use crate::rules::{Element, Ticks};

/// How often a lent word bursts. It is well within the time that ice and crust last.
const PULSE: Ticks = Ticks::secs(3.0);
/// How hard a dot shoulders a hero aside. He can still squeeze past, so it never shuts him in.
const JOSTLE: f32 = 0.1;

pub fn run(stage: &mut Stage, party: &mut Party, pickups: &mut Pickups, elapsed: Ticks, out: &mut Outbox) {
    let has_left = std::mem::replace(&mut stage.blanks.lock, stage.lock) != stage.lock;
    if has_left {
        stage.blanks.loans.clear();
    }
    if std::mem::take(&mut stage.blanks.starts_again) || has_left {
        send_home(stage, pickups, out);
    }
    jostle(stage, &mut party.heroes);
    let is_changed = stage.blanks.loans != stage.blanks.answered;
    if is_changed {
        hand_over(stage, &mut party.voice, out);
        // No floe outlasts its word, or a hero could cross on it and be left with no way back.
        if !has_left {
            stage.terrain.thaw();
        }
    }
    if is_changed || !stage.blanks.loans.is_empty() {
        let live = LiveRings::new(&stage.level().rings().collect::<Vec<_>>(), &stage.blanks.loans);
        work_things(&live, stage, out);
        if stage.blanks.rest.run(elapsed) || is_changed {
            stage.blanks.rest = PULSE;
            burst(&live, out);
        }
        if elapsed.is_running() {
            roll_dots(&live, stage, out);
            drift_treasures(&live, stage, pickups);
        }
    }
    sink_dots(stage, out);
}

/// Silences in the party's sentences the words that have been lent, and restores those that have come back.
fn hand_over(stage: &mut Stage, voice: &mut Voice, out: &mut Outbox) {
    let (before, now) = (std::mem::take(&mut stage.blanks.answered), stage.blanks.loans.clone());
    for loan in before.iter().filter(|loan| !now.contains(loan)) {
        voice.restore(loan.word.into(), out);
        stage.switch(loan.blank, false, out);
    }
    for loan in now.iter().filter(|loan| !before.contains(loan)) {
        voice.silence(loan.word.into(), Until::Lifted, out);
        stage.switch(loan.blank, true, out);
    }
    stage.blanks.answered = now;
}

fn work_things(live: &LiveRings, stage: &mut Stage, out: &mut Outbox) {
    let level = stage.level().clone();
    for (id, thing) in level.things() {
        let was_on = stage.props[id].on;
        match thing.kind {
            ThingKind::Written { kind, .. } if live.switches(kind, thing.pos(), was_on) != was_on => {
                stage.switch(id, !was_on, out)
            }
            ThingKind::Breakable { kind, .. } if !was_on && live.breaks(kind, thing.rect) => {
                stage.switch(id, true, out)
            }
            _ => {}
        }
    }
}

fn burst(live: &LiveRings, out: &mut Outbox) {
    for (ring, word) in live.iter() {
        out.utter(word, ring.centre, Vec2::Y);
        if let Some(effect) = out.spoken.last_mut().filter(|effect| effect.guise() == Guise::Burst) {
            effect.radius = ring.radius;
        }
        // The ground is seen to in this very tick, so that what the thaw took is back before it is missed.
        if let Some(element) = word.row().payload.element.filter(|&element| element != Element::Shock) {
            let touch = Attack::of_world(Payload::HARMLESS.of(element), HitKind::Burst);
            out.strike(touch, Target::Ground(Area::circle(ring.centre, ring.radius)), Vec2::Y);
        }
    }
}

fn is_open(stage: &Stage, point: Vec2) -> bool {
    stage.room().contains(point) && !stage.terrain.is_solid(stage.terrain.ground().cell_at(point))
}

fn roll_dots(live: &LiveRings, stage: &mut Stage, out: &mut Outbox) {
    let mut dots = std::mem::take(&mut stage.blanks.dots);
    dots.retain_mut(|dot| {
        let bears = |point| is_open(stage, point) && stage.terrain.ground().at(point).is_firm();
        dot.pos = live.roll(dot.pos, stage.level().thing(dot.thing).pos(), bears);
        let cup = stage.present().find(|&(id, stem)| stem.catches(dot.pos) && !stage.props[id].on);
        let Some((stem, _)) = cup else { return true };
        stage.switch(dot.thing, true, out);
        stage.switch(stem, true, out);
        false
    });
    stage.blanks.dots = dots;
}

fn drift_treasures(live: &LiveRings, stage: &Stage, pickups: &mut Pickups) {
    for pickup in &mut pickups.lying {
        if let Some(thing) = pickup.thing.map(|id| stage.level().thing(id)).filter(|thing| thing.is_loose()) {
            pickup.pos = live.roll(pickup.pos, thing.pos(), |point| is_open(stage, point));
        }
    }
}

/// A dot whose ice or crust has gone from under it comes up again where it began.
fn sink_dots(stage: &mut Stage, out: &mut Outbox) {
    let level = stage.level().clone();
    let Stage { blanks, terrain, .. } = stage;
    for dot in blanks.dots.iter_mut().filter(|dot| !terrain.ground().at(dot.pos).is_firm()) {
        put_back(&mut dot.pos, level.thing(dot.thing).pos(), out);
    }
}

fn send_home(stage: &mut Stage, pickups: &mut Pickups, out: &mut Outbox) {
    let level = stage.level().clone();
    for dot in &mut stage.blanks.dots {
        put_back(&mut dot.pos, level.thing(dot.thing).pos(), out);
    }
    for pickup in &mut pickups.lying {
        if let Some(thing) = pickup.thing.map(|id| level.thing(id)).filter(|thing| thing.is_loose()) {
            put_back(&mut pickup.pos, thing.pos(), out);
        }
    }
}

fn put_back(pos: &mut Vec2, home: Vec2, out: &mut Outbox) {
    if *pos != home {
        out.emit(Event::PutBack { from: std::mem::replace(pos, home), to: home });
    }
}

fn jostle(stage: &Stage, heroes: &mut Heroes) {
    for dot in &stage.blanks.dots {
        for hero in heroes.iter_mut().filter(|hero| hero.pos.distance(dot.pos) < DOT_RADIUS + HERO_RADIUS) {
            hero.drift += heading(dot.pos, hero.pos) * JOSTLE;
        }
    }
}
