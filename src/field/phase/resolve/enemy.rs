//! A hit on an enemy: immunity, reaction, damage, force, status and death, in that order.

use glam::Vec2;

use super::arcs::Arcs;
use super::{Victims, kill};
use crate::field::enemy::Throw;
use crate::field::hit::{Attack, Hit};
use crate::field::motion::FRICTION;
use crate::field::outbox::Outbox;
use crate::field::{Enemy, EnemyId, Event, Guard, HitKind, Life, Pickup, Pose};
use crate::rules::attack::{Affliction, Payload, Push};
use crate::rules::elements::{Reaction, Status};
use crate::rules::enemies::{
    Affinity, BRACED_LEAK, Footing, PHASE_SOULS, RESISTED_LEAK, Resists, SHELL_LEAK, STRONG_HIT, Stature,
};
use crate::rules::weapons::LAUNCH_SPEED;
use crate::rules::words::When;
use crate::rules::{Difficulty, Form, Health, Item, Size, Ticks};

const HIT_STOP: Ticks = Ticks(3.0);
/// A shield in front covers hits that come more nearly head on than this cosine.
const SHIELD_COVER: f32 = 0.35;
/// No throw is faster than this, however light the body.
const FASTEST_THROW: f32 = 16.0;
/// How far from a boss's edge its souls land.
const SOUL_SCATTER: f32 = 22.0;

pub fn take(hit: &Hit, id: EnemyId, victims: &mut Victims, arcs: &mut Arcs, out: &mut Outbox) {
    let Attack { manner, credit, .. } = hit.attack;
    let Some(enemy) = victims.crowd.get_mut(id).filter(|enemy| !enemy.is_dying()) else { return };
    if manner == HitKind::Doom {
        return kill::kill(id, credit, victims, out);
    }
    // These two are no blows, so no guard turns them, and they take nothing from the credit for a kill.
    if let Some(affliction @ (Affliction::Slow(_) | Affliction::Purge)) = hit.attack.payload.affliction {
        return afflict(enemy, affliction, out);
    }
    let Some(payload) = get_through(hit, enemy, out) else { return };
    let (payload, reaction) = enemy.ailments.react(payload);
    let glancing = resist(hit, payload, enemy, out);
    let payload = glancing.unwrap_or(payload);
    if credit.hero.is_some() {
        enemy.credit = credit;
    }

    let might = credit.hero.map_or(1.0, |hero| victims.party.heroes[hero].might(&victims.party.build));
    let emphasis = if credit.worded { victims.party.emphasis.factor() } else { 1.0 };
    let damage = payload.damage * (might * emphasis * (1.0 - enemy.species().defence));
    let (phase, health_lost) = (enemy.phase(), damage.min(enemy.health));
    enemy.health = (enemy.health - damage).max(Health::ZERO);
    credit.hero.into_iter().for_each(|hero| enemy.quarry.resent(hero, damage));
    let pos = enemy.pos;
    if damage > Health::ZERO && glancing.is_none() {
        enemy.since_wound = Some(Ticks::ZERO);
    }
    if damage > Health::ZERO || payload.element.is_some() {
        enemy.flinch = Enemy::FLINCH;
        let Payload { element, heavy, .. } = payload;
        out.emit(Event::EnemyHit {
            enemy: id,
            by: credit.hero,
            means: credit.form.zip(credit.means),
            pos,
            direction: hit.direction,
            damage,
            health_lost,
            element,
            manner,
            heavy,
        });
    }
    if payload.heavy {
        out.stop_time(HIT_STOP);
    }

    throw(enemy, hit, &payload);
    if let Some(affliction) = payload.affliction {
        if matches!(affliction, Affliction::Burn(_) | Affliction::Curse(_)) {
            enemy.afflicted_by = credit;
        }
        afflict(enemy, affliction, out);
    }
    if enemy.health == Health::ZERO {
        kill::kill(id, credit, victims, out);
    } else if enemy.kind.is_boss() {
        (phase..enemy.phase())
            .for_each(|passed| enrage(enemy, passed + 1, hit, victims.stage.difficulty, out));
    } else if manner != HitKind::Ailment {
        stagger(enemy, &payload, out);
        credit.form.into_iter().for_each(|form| mimic(enemy, form, health_lost, out));
    }
    if let Some(reaction) = reaction {
        out.emit(Event::Reacted { reaction, pos });
        out.prompt(credit, When::React);
        if reaction == Reaction::Conduct {
            arcs.conduct(hit, id, victims, out);
        }
    }
}

/// What is left of a payload after the enemy's nature, shield, shell and ward have met it.
fn get_through(hit: &Hit, enemy: &mut Enemy, out: &mut Outbox) -> Option<Payload> {
    let Attack { payload, manner, .. } = hit.attack;
    let affinity = payload.element.and_then(|element| enemy.kind.affinity(element));
    let mut payload = affinity.map_or(payload, |affinity| affinity.rewrite(payload));
    let deflected = Event::Deflected { pos: enemy.pos - hit.direction * enemy.radius() };
    if !enemy.is_tangible() && manner != HitKind::Ailment {
        return None;
    }
    if enemy.species().stature == Stature::Invulnerable {
        if let Some(stun @ Affliction::Stun(_)) = payload.affliction {
            afflict(enemy, stun, out);
        }
        out.emit(deflected);
        return None;
    }
    let head_on =
        hit.direction.dot(enemy.facing) < -SHIELD_COVER && matches!(manner, HitKind::Blow | HitKind::Bullet);
    let shield_up = enemy.stance.guard == Guard::Front && enemy.ailments.pace() > 0.0;
    if shield_up && head_on && !matches!(affinity, Some(Affinity::Disable(..))) {
        out.emit(deflected);
        return None;
    }
    if let Some(casing) = &mut enemy.casing {
        casing.thickness -= payload.element.map_or(0.0, |element| casing.shell.wear(element));
        payload
            .affliction
            .take_if(|affliction| !matches!(affliction, Affliction::Stun(_) | Affliction::Curse(_)));
    }
    if let Some(broken) = enemy.casing.take_if(|casing| casing.thickness <= 0.0) {
        out.emit(Event::ShellBroke { shell: broken.shell, pos: enemy.pos });
        enemy.interrupt();
    }
    if enemy.casing.is_some() || enemy.ward.is_some() {
        payload = Payload { heavy: false, ..payload.scaled(SHELL_LEAK) };
        if let Push::Launch(force) = payload.push {
            payload.push = Push::Force(force);
        }
        out.emit(deflected);
    } else if enemy.stance.guard == Guard::Braced && enemy.ailments.pace() > 0.0 {
        payload = Payload { heavy: false, ..payload.scaled(BRACED_LEAK) };
        out.emit(deflected);
    }
    Some(payload)
}

/// What is left of a payload, if the enemy resists its hero. It can still soak, chill, stun and shift it.
fn resist(hit: &Hit, payload: Payload, enemy: &Enemy, out: &mut Outbox) -> Option<Payload> {
    let Attack { manner, credit, .. } = hit.attack;
    // A burn or a curse that has taken hold counts for whoever struck last, so it is no hero's own doing.
    let form = credit.form.filter(|_| manner != HitKind::Ailment)?;
    if enemy.resisted_form() != Some(form) || payload.damage == Health::ZERO {
        return None;
    }
    out.emit(Event::Glanced { pos: enemy.pos - hit.direction * enemy.radius(), direction: hit.direction });
    Some(Payload {
        push: if matches!(payload.push, Push::Distance(_)) { payload.push } else { Push::None },
        affliction: payload.affliction.filter(|affliction| {
            matches!(affliction, Affliction::Soak(_) | Affliction::Chill(_) | Affliction::Stun(_))
        }),
        heavy: false,
        ..payload.scaled(RESISTED_LEAK)
    })
}

/// Lets a strong hit knock a small enemy out of its wind-up.
fn stagger(enemy: &mut Enemy, payload: &Payload, out: &mut Outbox) {
    let is_strong = payload.heavy && payload.damage >= STRONG_HIT;
    if is_strong && enemy.is_small() && enemy.stance.pose == Pose::WindUp && enemy.mind.can_be_staggered() {
        enemy.forget_plans();
        enemy.mind.stagger();
        out.emit(Event::Staggered { pos: enemy.pos });
    }
}

fn mimic(enemy: &mut Enemy, form: Form, health_lost: Health, out: &mut Outbox) {
    if enemy.species().resists == Resists::ItsLikeness
        && enemy.likeness.study(form, health_lost / enemy.max_health)
    {
        out.emit(Event::Mimicked { form, pos: enemy.pos });
    }
}

fn throw(enemy: &mut Enemy, hit: &Hit, payload: &Payload) {
    let species = enemy.species();
    let small = enemy.is_small();
    let launched = small && matches!(payload.push, Push::Launch(_));
    let helpless = matches!(payload.push, Push::Distance(_)) && species.stature != Stature::Boss;
    let speed = match payload.push {
        Push::None => return,
        _ if launched => LAUNCH_SPEED,
        _ if species.footing == Footing::Rooted => return,
        Push::Distance(distance) if helpless => distance * FRICTION,
        Push::Distance(distance) => distance * FRICTION / enemy.weight,
        Push::Force(force) | Push::Launch(force) | Push::Gust(force) => {
            (force.0 / enemy.weight).min(FASTEST_THROW)
        }
    };
    if launched {
        enemy.health = Health::ZERO;
    }
    if small && matches!(payload.push, Push::Gust(_)) {
        enemy.forget_plans();
        enemy.facing = hit.direction;
    }
    // A light touch does not take over a body that is already flying faster.
    if enemy.throw.as_ref().is_none_or(|throw| throw.velocity.length() <= speed || helpless || launched) {
        let spared = hit.attack.by.into_iter().collect();
        enemy.throw = Some(Throw {
            velocity: hit.direction * speed,
            damage: payload.damage,
            launched,
            helpless,
            spared,
        });
    }
}

fn afflict(enemy: &mut Enemy, affliction: Affliction, out: &mut Outbox) {
    let was_frozen = enemy.ailments.has(Status::Frozen);
    if enemy.ailments.suffer(affliction, enemy.species().resistance()) {
        enemy.interrupt();
    }
    if !was_frozen && enemy.ailments.has(Status::Frozen) {
        out.emit(Event::Froze { pos: enemy.pos });
    }
}

fn enrage(boss: &mut Enemy, phase: u8, hit: &Hit, difficulty: Difficulty, out: &mut Outbox) {
    boss.forget_plans();
    boss.mind.change_phase();
    boss.life = Life::Raging { left: Life::RAGE };
    out.truce = true;
    for _ in 0..PHASE_SOULS {
        let pos = boss.pos + out.dice.direction() * (boss.radius() + SOUL_SCATTER);
        out.drops.push(Pickup::dropped(Item::Soul(Size::Small), pos));
    }
    // The heart lands on the side that the hit came from.
    let pos = boss.pos - hit.direction.normalize_or(Vec2::NEG_Y) * (boss.radius() + SOUL_SCATTER);
    out.drops.extend(difficulty.phase_heart().map(|size| Pickup::dropped(Item::Heart(size), pos)));
    out.emit(Event::BossEnraged { kind: boss.kind, phase, pos: boss.pos });
}
