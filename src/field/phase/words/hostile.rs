//! The words that enemies wear: when they are spoken, and what they do to the heroes.

use super::Audience;
use crate::field::hit::{Attack, Credit};
use crate::field::motion::FRICTION;
use crate::field::outbox::Outbox;
use crate::field::shape::heading;
use crate::field::{
    Capsule, Crowd, Effect, Event, Hero, Heroes, HitKind, Life, Shot, ShotSide, Speaker, Target, WordEvent,
};
use crate::rules::attack::{Look, Missile, Payload, Push};
use crate::rules::words::{EARSHOT, Guise, Knack, worn_payload, worn_rest};
use crate::rules::{Energy, Ticks};

const LETTER_SPEED: f32 = 1.5;
const LETTER_LIFE: Ticks = Ticks::secs(5.0);
/// The S that `sip` takes from a hero.
const DRAIN: Energy = Energy(30.0);
/// The share of the way to its middle that `pull` drags a hero.
const PULL_SHARE: f32 = 0.5;

/// An enemy's words rest while it is up and about, and are spoken once it is on screen with a hero near.
pub fn speak(crowd: &mut Crowd, heroes: &Heroes, elapsed: Ticks, out: &mut Outbox) {
    let wearers = crowd.active().filter(|(_, enemy)| enemy.worn.is_some() && enemy.life == Life::Alive);
    for id in wearers.map(|(id, _)| id).collect::<Vec<_>>() {
        let enemy = &mut crowd[id];
        let (pos, culprit, pace) = (enemy.pos, enemy.culprit(), enemy.ailments.pace());
        let is_heard = heroes.any_alive() && heroes.nearest(pos).pos.distance(pos) <= EARSHOT;
        let is_able = pace > 0.0 && enemy.is_announced() && enemy.is_tangible();
        if let Some(worn) = &mut enemy.worn
            && worn.rest.run(elapsed * pace)
            && is_heard
            && is_able
        {
            worn.rest = worn_rest(&worn.clause.row());
            let mut effect = Effect::new(worn.clause, Speaker::Enemy(id), Credit::WORLD, pos, enemy.facing);
            (effect.culprit, effect.row.payload) = (Some(culprit), worn_payload(effect.row.payload));
            out.speak(effect, None);
        }
    }
}

/// Lets an effect act for a tick, in which a stroke `is_due` or not, and says whether that has used it up.
pub fn strike(effect: &Effect, is_due: bool, audience: &mut Audience, out: &mut Outbox) -> bool {
    let (terrain, heroes) = (&audience.stage.terrain, &mut audience.party.heroes);
    let reaches = |shape: Capsule, hero: &Hero| {
        shape.touches(hero.pos, hero.radius()) && terrain.sees(effect.pos, hero.pos)
    };
    let Effect { speaker, clause, .. } = *effect;
    let guise = effect.guise();
    let strikes = match guise {
        Guise::Blades | Guise::Bubble => true,
        Guise::Mine => heroes.iter().any(|hero| reaches(Capsule::circle(effect.pos, effect.tread()), hero)),
        Guise::Burst | Guise::Double | Guise::Lines | Guise::Letters => is_due,
    };
    for shape in effect.shapes().filter(|_| strikes) {
        let reached = heroes.iter_mut().filter(|hero| reaches(shape, hero));
        match guise {
            Guise::Letters => write(effect, out),
            Guise::Bubble => reached.for_each(|hero| hero.entangled = true),
            Guise::Blades => reached.for_each(|hero| wound(effect, shape, hero, out)),
            Guise::Burst | Guise::Double | Guise::Lines | Guise::Mine => {
                out.emit(Event::Word(WordEvent::Struck { speaker, clause, shape }));
                reached.for_each(|hero| wound(effect, shape, hero, out));
            }
        }
    }
    strikes && guise == Guise::Mine
}

fn wound(effect: &Effect, shape: Capsule, hero: &mut Hero, out: &mut Outbox) {
    let mut payload = effect.row.payload;
    let is_open = !hero.eludes(HitKind::Burst) && !hero.grace.is_running();
    match effect.row.knack.filter(|_| is_open) {
        Some(Knack::Pull) => {
            hero.push((effect.pos - hero.pos) * PULL_SHARE * FRICTION);
            payload = Payload { push: Push::None, ..payload };
        }
        Some(Knack::Sip) => hero.character.vitals.gain_s(Energy::ZERO - DRAIN),
        _ => {}
    }
    let attack = Attack { culprit: effect.culprit, ..Attack::of_world(payload, HitKind::Burst) };
    out.strike(attack, Target::Hero(hero.id), heading(shape.nearest(hero.pos), hero.pos));
}

/// An enemy's letters are bullets: they fly straight, and can be blocked or sent back.
fn write(effect: &Effect, out: &mut Outbox) {
    let Speaker::Enemy(writer) = effect.speaker else { return };
    let plain = Missile::new(Look::Word(effect.clause.then), LETTER_SPEED, effect.row.payload);
    let letter = Missile { life: LETTER_LIFE, ..plain };
    for way in effect.fan() {
        let shot = Shot::new(letter, effect.pos, way, ShotSide::Foe(writer));
        out.shots.push(Shot { culprit: effect.culprit, ..shot });
    }
}
