//! An enemy's bullet, and all the ways in which a hero can stop it, dodge it or send it back.

use super::obstacles::Fate;
use super::{Obstacles, course};
use crate::field::hit::Attack;
use crate::field::outbox::Outbox;
use crate::field::shape::heading;
use crate::field::{Decoy, EnemyId, Event, Hero, HeroEvent, HitKind, Means, Shot, ShotSide, Target};
use crate::rules::Ticks;
use crate::rules::powers::REFLECT_RADIUS;
use crate::rules::weapons::REFLECTED;
use crate::rules::words::{GRAZE, When};

/// A bullet this young passes through walls, so that a turret can be set into one.
const MUZZLE_TIME: Ticks = Ticks(5.0);

enum BulletAnswer {
    Ignored,
    Stopped,
    SentBack,
}

/// `defences` gives, for each hero, how far from him anything of his can meet a bullet.
pub fn fly(
    shot: &mut Shot,
    firer: EnemyId,
    obstacles: &mut Obstacles,
    defences: &[f32],
    elapsed: Ticks,
    out: &mut Outbox,
) -> Fate {
    let elapsed = elapsed * shot.pace();
    shot.slowed.run(Ticks::ONE);
    course::steer(shot, &obstacles.party.heroes, elapsed);
    let to = shot.pos + shot.velocity * elapsed.0;
    shot.age += elapsed;
    if shot.age > shot.missile.life || !obstacles.stage.room().contains(to) {
        course::split(shot, out);
        return Fate::Ends;
    }
    let terrain = &obstacles.stage.terrain;
    let leaving_wall = shot.age <= MUZZLE_TIME && terrain.is_solid(terrain.ground().cell_at(shot.pos));
    if !leaving_wall && let Some(impact) = terrain.trace(shot.pos, to) {
        shot.pos = impact.point;
        return if course::split(shot, out) { Fate::Ends } else { end(shot, out) };
    }
    shot.pos = to;

    for (hero, defence) in obstacles.party.heroes.iter_mut().zip(defences) {
        let reach = defence + shot.missile.radius;
        let near = shot.pos.distance_squared(hero.pos) <= reach * reach;
        match if near { meet_hero(shot, hero, out) } else { BulletAnswer::Ignored } {
            BulletAnswer::Stopped => return end(shot, out),
            BulletAnswer::SentBack => {
                let back = obstacles
                    .crowd
                    .get(firer)
                    .map_or(-shot.direction(), |firer| heading(shot.pos, firer.pos));
                *shot = Shot::new(
                    REFLECTED,
                    shot.pos,
                    back,
                    ShotSide::Hero(hero.usual_credit(Means::ReturnedShot)),
                );
                out.report(hero.id, HeroEvent::Reflected { pos: shot.pos });
                return Fate::FliesOn;
            }
            BulletAnswer::Ignored => {}
        }
    }
    let struck =
        |decoy: &Decoy| decoy.standing && decoy.pos.distance(shot.pos) <= Decoy::RADIUS + shot.missile.radius;
    let Some(decoy) = obstacles.decoys.iter().position(struck) else { return Fate::FliesOn };
    land(shot, Target::Decoy(decoy), out);
    end(shot, out)
}

/// The hero's defences, from the outermost in.
fn meet_hero(shot: &mut Shot, hero: &mut Hero, out: &mut Outbox) -> BulletAnswer {
    let (offset, radius) = (shot.pos - hero.pos, shot.missile.radius);
    let within = |reach: f32| offset.length() <= reach + radius;
    if hero.skills.clearing_radius().is_some_and(within) {
        return BulletAnswer::Stopped;
    }
    if hero.arms.swing.as_ref().is_some_and(|swing| swing.area.touches(shot.pos, radius)) {
        return BulletAnswer::SentBack;
    }
    if within(REFLECT_RADIUS) && hero.powers.spend_reflection() {
        return BulletAnswer::SentBack;
    }
    if hero.skills.shield.stops(offset, shot.velocity, radius) {
        hero.skills.shield.take_hit(shot.pos, hero.id, out);
        return BulletAnswer::Stopped;
    }
    if !within(hero.radius()) || shot.evaded || hero.eludes(HitKind::Bullet) {
        let has_passed = within(hero.radius() + GRAZE) && shot.velocity.dot(offset) > 0.0;
        out.prompts.extend(has_passed.then_some((hero.id, When::Graze)));
        return BulletAnswer::Ignored;
    }
    if hero.powers.evasion().is_some_and(|chance| out.dice.chance(chance.factor())) {
        shot.evaded = true;
        out.report(hero.id, HeroEvent::Evaded { pos: shot.pos });
        return BulletAnswer::Ignored;
    }
    let damage = shot.missile.payload.damage;
    if hero.casting.bubble.as_ref().is_some_and(|bubble| damage <= bubble.spell.returns_up_to) {
        return BulletAnswer::SentBack;
    }
    land(shot, Target::Hero(hero.id), out);
    BulletAnswer::Stopped
}

fn land(shot: &Shot, target: Target, out: &mut Outbox) {
    let attack = Attack::of_world(shot.missile.payload, HitKind::Bullet);
    out.strike(Attack { culprit: shot.culprit, ..attack }, target, shot.direction());
}

fn end(shot: &Shot, out: &mut Outbox) -> Fate {
    out.emit(Event::ShotEnded { look: shot.missile.look, pos: shot.pos });
    Fate::Ends
}
