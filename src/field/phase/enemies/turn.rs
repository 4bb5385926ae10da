//! One enemy's own part of a tick: its ailments, its brain's intent, and its step.

use glam::Vec2;

use super::census::Census;
use super::flight;
use crate::field::brain::{Deed, Intent, Senses};
use crate::field::hit::{Attack, Credit};
use crate::field::outbox::Outbox;
use crate::field::{
    Decoy, Enemy, EnemyId, Event, Gait, Guard, Heroes, HitKind, Life, Pose, Shot, ShotSide, Stage, Stance,
    Target, Zone,
};
use crate::level::Ground;
use crate::rules::attack::Payload;
use crate::rules::elements::Status;
use crate::rules::enemies::{Footing, TELL};
use crate::rules::hazards::WADE;
use crate::rules::words::DOUBLE_LURE;
use crate::rules::{EnemyKind, Health, Ticks};

/// What is the same for every enemy in a tick.
pub struct TurnContext<'a> {
    pub stage: &'a Stage,
    pub heroes: &'a Heroes,
    pub decoys: &'a [Decoy],
    /// Where the doubles of ink stand.
    pub doubles: &'a [Vec2],
    /// Whether a boss's scene is holding play.
    pub held: bool,
    pub elapsed: Ticks,
}

#[derive(PartialEq, Eq)]
pub enum TurnResult {
    Stays,
    Gone,
}

pub fn take(
    id: EnemyId,
    enemy: &mut Enemy,
    context: &TurnContext,
    census: &mut Census,
    summons: &mut Vec<(EnemyKind, Vec2)>,
    out: &mut Outbox,
) -> TurnResult {
    let TurnContext { stage, elapsed, .. } = *context;
    enemy.flinch.run(Ticks::ONE);
    enemy.since_wound =
        enemy.since_wound.map(|since| since + Ticks::ONE).filter(|&since| since < Enemy::REEL);
    enemy.spent.run(elapsed);
    enemy.ward = None;
    // Through hit-stop it keeps the velocity that it will go on with.
    if elapsed.is_running() {
        enemy.velocity = Vec2::ZERO;
    }
    enemy.seen =
        if stage.screen().contains(enemy.pos) { (enemy.seen + Ticks::ONE).min(TELL) } else { Ticks::ZERO };
    let tumbling = flight::fly(enemy, stage, elapsed, out);
    if let Life::Dying { left } = &mut enemy.life {
        let whole = *left > Life::BOSS_RUIN;
        let gone = left.run(elapsed);
        if whole && *left <= Life::BOSS_RUIN {
            out.emit(Event::BossBroke { pos: enemy.pos });
        }
        return if gone { TurnResult::Gone } else { TurnResult::Stays };
    }
    suffer(id, enemy, stage, elapsed, out);

    let own_time = elapsed * pace(enemy, stage);
    enemy.age += own_time;
    match &mut enemy.life {
        Life::Dormant => wake_boss(enemy, stage, out),
        Life::Arriving { left } if enemy.kind.is_boss() => {
            let is_familiar = stage.familiar_boss == Some(enemy.kind);
            let unseen = *left > Life::ROAR;
            let done = left.run(elapsed * if is_familiar { Life::RETRY_PACE } else { 1.0 });
            if unseen && *left <= Life::ROAR {
                out.emit(Event::BossRoared { kind: enemy.kind, pos: enemy.pos });
            }
            if done {
                enemy.life = Life::Alive;
            }
        }
        Life::Arriving { left } | Life::Raging { left } => {
            if left.run(elapsed) {
                enemy.life = Life::Alive;
            }
        }
        Life::Leaving { left, to } => {
            if left.run(elapsed) {
                (enemy.pos, enemy.throw) = (*to, None);
                enemy.arrive(out);
            }
        }
        Life::Alive if own_time.is_running() && !context.held => {
            let intent = think(enemy, context, census, own_time, out);
            step(enemy, if tumbling { Vec2::ZERO } else { intent.velocity }, stage, own_time, out);
            carry_out(id, enemy, intent, summons, out);
        }
        Life::Alive | Life::Dying { .. } => {}
    }
    TurnResult::Stays
}

/// The share of the world's time that passes for an enemy. Ailments slow it, and an easy difficulty its warnings.
fn pace(enemy: &Enemy, stage: &Stage) -> f32 {
    enemy.ailments.pace() * if enemy.stance.is_warning() { stage.difficulty.warning_pace() } else { 1.0 }
}

/// Burns, curses, and the ground underfoot.
fn suffer(id: EnemyId, enemy: &mut Enemy, stage: &Stage, elapsed: Ticks, out: &mut Outbox) {
    let me = Target::Enemy(id);
    let damage = enemy.ailments.endure(elapsed);
    if damage > Health::ZERO {
        out.strike(
            Attack::new(Payload { damage, ..Payload::HARMLESS }, HitKind::Ailment, enemy.drain_credit()),
            me,
            Vec2::ZERO,
        );
    }
    if !enemy.is_grounded() {
        return;
    }
    match stage.terrain.ground().at(enemy.pos) {
        Ground::Gap | Ground::Lava | Ground::Deep if enemy.species().footing == Footing::Walks => {
            out.strike(Attack::doom(enemy.credit), me, Vec2::ZERO);
        }
        Ground::Water if enemy.ailments.has(Status::Burning) => {
            out.strike(Attack::of_world(WADE, HitKind::Ground), me, Vec2::ZERO);
        }
        // Without its element, so that wading wets without acting as a Splash.
        Ground::Water if enemy.ailments.statuses().all(|status| status == Status::Cursed) => {
            out.strike(Attack::of_world(Payload { element: None, ..WADE }, HitKind::Ground), me, Vec2::ZERO);
        }
        _ if stage.terrain.is_burning(enemy.pos) => enemy.stand_in_fire(id, out),
        _ => {}
    }
}

/// A boss wakes when its fight begins, or in a room with no fight, when it comes on screen.
fn wake_boss(boss: &mut Enemy, stage: &Stage, out: &mut Outbox) {
    let level = stage.level();
    let waits = boss.thing.is_some_and(|thing| stage.props.awaits_fight(level, level.thing(thing)));
    let fought = stage.fight.is_some() && boss.lock == stage.lock;
    if fought || (!waits && (boss.awake || boss.seen.is_running())) {
        boss.life = Life::Arriving { left: Life::ENTRANCE };
        out.truce |= boss.lock == stage.lock;
        out.emit(Event::BossWoke(boss.kind));
    }
}

fn think(
    enemy: &mut Enemy,
    context: &TurnContext,
    census: &mut Census,
    elapsed: Ticks,
    out: &mut Outbox,
) -> Intent {
    let TurnContext { stage, heroes, decoys, doubles, .. } = *context;
    let double = doubles.iter().copied().rfind(|double| double.distance(enemy.pos) <= DOUBLE_LURE);
    let lure = Decoy::nearest_to_lure(decoys, enemy.pos).map(|decoy| decoy.pos).or(double);
    choose_quarry(enemy, heroes, elapsed);
    let pursued = heroes.pursued_by(&enemy.quarry, enemy.pos);
    let prey = lure.filter(|_| !enemy.kind.is_boss()).unwrap_or(pursued.pos);
    let most_attackers = stage.difficulty.most_attackers().saturating_add(stage.players.extra_attackers());
    let is_its_turn = census.attackers < most_attackers || enemy.kind.is_boss();
    let senses = Senses {
        me: enemy,
        prey,
        stage,
        company: census.company,
        pack: census.place_in_pack(enemy.kind),
        may_attack: is_its_turn && enemy.straying.waypoint.is_none(),
        elapsed,
    };
    let mut mind = enemy.mind;
    let intent = mind.think(senses, &mut out.dice);
    census.attackers += u16::from(mind.is_attacking() && !enemy.mind.is_attacking());
    enemy.mind = mind;
    intent
}

/// It keeps to one of two heroes from an attack's warning to its end, so that it strikes at the one whom it faces.
fn choose_quarry(enemy: &mut Enemy, heroes: &Heroes, elapsed: Ticks) {
    if heroes.pair().is_some() {
        enemy.quarry.run(elapsed);
        if !matches!(enemy.stance.pose, Pose::WindUp | Pose::Attacking | Pose::Firing) {
            enemy.quarry.choose(heroes.heeded(), enemy.pos, enemy.kind.is_boss());
        }
    }
}

fn step(enemy: &mut Enemy, velocity: Vec2, stage: &Stage, time: Ticks, out: &mut Outbox) {
    enemy.bumped = false;
    if velocity == Vec2::ZERO {
        return;
    }
    enemy.velocity += velocity * pace(enemy, stage);
    if enemy.flies() || enemy.stance.guard == Guard::Aloft {
        enemy.pos += velocity * time.0;
        return;
    }
    let moved = enemy.body(stage, Gait::Careful).slide(enemy.pos, velocity * time.0);
    (enemy.pos, enemy.bumped) = (moved.pos, moved.bumped);
    if moved.bumped && enemy.stance.pose == Pose::Attacking {
        out.emit(Event::EnemyCrashed { kind: enemy.kind, pos: enemy.pos });
    }
}

fn carry_out(
    id: EnemyId,
    enemy: &mut Enemy,
    intent: Intent,
    summons: &mut Vec<(EnemyKind, Vec2)>,
    out: &mut Outbox,
) {
    let (kind, pos) = (enemy.kind, enemy.pos);
    enemy.facing = intent.facing.unwrap_or(enemy.facing);
    let Stance { pose: before, .. } = std::mem::replace(&mut enemy.stance, intent.stance);
    match enemy.stance.pose {
        pose if pose == before => {}
        Pose::WindUp => out.emit(Event::EnemyWoundUp { kind, pos }),
        Pose::Attacking => out.emit(Event::EnemyLunged { kind, pos }),
        _ => {}
    }
    let begins_to_fire = enemy.stance.pose == Pose::Firing && before != Pose::Firing && !kind.is_boss();
    if begins_to_fire
        || intent.deeds.iter().any(|deed| matches!(deed, Deed::Fire { .. } | Deed::Launch { .. }))
    {
        out.emit(Event::EnemyFired { kind, pos });
    }
    for deed in intent.deeds {
        match deed {
            Deed::Fire { from, direction, speed } => {
                let shot = Shot::new(enemy.species().bullet(speed), from, direction, ShotSide::Foe(id));
                out.shots.push(Shot { culprit: Some(enemy.culprit()), ..shot });
            }
            Deed::Lay(zone) => out.zones.push(Zone { culprit: Some(enemy.culprit()), ..zone }),
            Deed::Summon(kind, pos) => summons.push((kind, pos)),
            Deed::Encase(casing) => enemy.casing = Some(casing),
            Deed::Uncase => {
                out.events.extend(enemy.casing.take().map(|old| Event::ShellBroke { shell: old.shell, pos }))
            }
            Deed::Launch { projectile, from, direction, spin } => {
                let plain = Shot::new(enemy.species().bullet(0.0), from, direction, ShotSide::Foe(id));
                let mut shot = Shot { culprit: Some(enemy.culprit()), ..plain };
                shot.haste =
                    kind.bullets().speed.map_or(1.0, |speed| speed / projectile.flight().top_speed());
                out.shots.push(shot.launch(projectile, spin, direction));
            }
            Deed::Work(work) => out.works.push(work),
            Deed::Perish => out.strike(Attack::doom(Credit::NOBODY), Target::Enemy(id), Vec2::ZERO),
        }
    }
}
