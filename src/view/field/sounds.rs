//! What the field sounds and feels like: where and when cues play, the pad's rumble, and the music.

use glam::Vec2;

use super::cues::{charge_cue, cue};
use super::words::word_source;
use crate::assets::looks::Looks;
use crate::field::{Event, Field, Hero, HeroEvent, HeroId, HitKind, PerSeat, VIEW_SIZE, ZoneKind};
use crate::level::{AreaStyle, Ground, ThingKind};
use crate::rules::vitals::BAR;
use crate::rules::{Build, Power, Ticks};
use crate::view::cue::{Cue, Music};
use crate::view::{Feedback, Rumble};

/// How many pixels outside the screen a thing is still heard.
const EARSHOT: f32 = 48.0;
/// The ticks between two beats of the low-health warning.
const HEARTBEAT: u32 = 70;
/// The ticks between two splashes of a wading hero.
const WADING_PACE: u32 = 20;
/// The ticks between two beats of a timed switch's clock.
const CLOCK_PACE: u32 = 30;
/// The fewest ticks between two sounds of refusal.
const REFUSAL_REST: u32 = 20;

/// The tune that the present lock box names, or else its map.
pub fn named_music(field: &Field) -> Option<Music> {
    let level = field.level();
    field.stage.lock.and_then(|lock| level.locks[lock.0].music).or(level.music).map(Music::named)
}

pub fn music(field: &Field, looks: &Looks) -> Music {
    let is_there = |wanted: fn(&ThingKind) -> bool| {
        field
            .level()
            .things
            .iter()
            .any(|thing| wanted(&thing.kind) && field.stage.room().contains(thing.pos()))
    };
    let is_village = || {
        is_there(|kind| matches!(kind, ThingKind::Villager { .. }))
            && !is_there(|kind| matches!(kind, ThingKind::Enemy(enemy) if !enemy.kind.species().for_practice))
    };
    match (field.boss().map(|boss| boss.kind), field.level().style) {
        (Some(boss), _) => looks.music_of(boss),
        (None, _) if let Some(named) = named_music(field) => named,
        (None, AreaStyle::Dungeon) => Music::Dungeon,
        (None, AreaStyle::Foundry) => Music::Foundry,
        (None, AreaStyle::Loom) => Music::Loom,
        (None, _) if is_village() => Music::Village,
        (None, _) => Music::Forest,
    }
}

/// Turns the field's events into sound and rumble.
#[derive(Clone, Debug, Default)]
pub struct FieldSounds {
    ongoing: PerSeat<ActionsUnderWay>,
    /// The ticks until a refusal may sound again, so that a mashed button does not drone.
    hush: u32,
}

/// What one hero had under way on the last tick. Endings have no event, so they are heard by comparing.
#[derive(Clone, Debug, Default)]
struct ActionsUnderWay {
    charging: Option<Cue>,
    distorting: bool,
    skills_cooling: usize,
}

impl FieldSounds {
    pub fn hear(&mut self, field: &Field, events: &[Event], looks: &Looks, feedback: &mut Feedback) {
        let screen = field.stage.camera.view();
        for event in events {
            match event {
                Event::Hero(_, HeroEvent::Refused(_)) if self.hush > 0 => continue,
                Event::Hero(_, HeroEvent::Refused(_)) => self.hush = REFUSAL_REST,
                _ => {}
            }
            let source = source(event, field).unwrap_or_else(|| field.party.heroes.centre());
            if let Some(cue) = cue(event, field, looks).filter(|_| screen.grown(EARSHOT).contains(source)) {
                let pan = ((source.x - screen.centre().x) / VIEW_SIZE.x * 2.0).clamp(-1.0, 1.0);
                feedback.play_panned(cue, pan);
            }
            match (rumble(event), felt_by(event)) {
                (Some(rumble), Some(hero)) => feedback.shake_pad_of(hero, rumble),
                (Some(rumble), None) => feedback.shake_pad(rumble),
                (None, _) => {}
            }
        }
        self.hush = self.hush.saturating_sub(1);
        for (ongoing, hero) in self.ongoing.iter_mut().zip(field.party.heroes.iter()) {
            ongoing.hear_endings(hero, &field.party.build, feedback);
        }
        hear_beats(field, feedback);
    }
}

impl ActionsUnderWay {
    fn hear_endings(&mut self, hero: &Hero, build: &Build, feedback: &mut Feedback) {
        let cooldowns = [hero.skills.dash_cooldown, hero.skills.emp_cooldown, hero.skills.blast_cooldown];
        let now = Self {
            charging: hero.charge(build).filter(|&share| share < 1.0).map(|_| charge_cue(hero)),
            distorting: hero.powers.rank(Power::Time).is_some(),
            skills_cooling: cooldowns.into_iter().filter(|cooldown| cooldown.is_running()).count(),
        };
        feedback.stopped.extend(self.charging.filter(|_| now.charging.is_none()));
        let endings = [
            (self.distorting && !now.distorting, Cue::TimeResume),
            (self.skills_cooling > now.skills_cooling && hero.is_alive(), Cue::SkillReady),
        ];
        endings.into_iter().filter(|&(ended, _)| ended).for_each(|(_, cue)| feedback.play(cue));
        *self = now;
    }
}

/// Sounds that repeat for as long as something lasts.
fn hear_beats(field: &Field, feedback: &mut Feedback) {
    let (heroes, stage, every) = (&field.party.heroes, &field.stage, |pace| field.tick.is_multiple_of(pace));
    if every(HEARTBEAT) && heroes.iter().any(|hero| hero.is_alive() && hero.vitals().health < BAR) {
        feedback.play(Cue::LowHealth);
    }
    if every(WADING_PACE)
        && heroes
            .iter()
            .any(|hero| hero.velocity != Vec2::ZERO && stage.terrain.ground().at(hero.pos) == Ground::Water)
    {
        feedback.play(Cue::Wade);
    }
    if every(CLOCK_PACE) && stage.present().any(|(id, _)| stage.props[id].hold > Ticks::ZERO) {
        feedback.play(Cue::TimerTick);
    }
}

/// Where a sound comes from, if not from the middle of the party. Doors and the like are heard wherever they are.
fn source(event: &Event, field: &Field) -> Option<Vec2> {
    match *event {
        Event::Hero(hero, _) => Some(field.party.heroes[hero].pos),
        Event::Word(event) => word_source(event),
        Event::ShotEnded { pos, .. }
        | Event::Bounced { pos, .. }
        | Event::Burst { pos, .. }
        | Event::ZoneStruck { pos, .. }
        | Event::EnemyArrived { pos, .. }
        | Event::EnemyLeft { pos, .. }
        | Event::EnemyWoundUp { pos, .. }
        | Event::EnemyLunged { pos, .. }
        | Event::EnemyFired { pos, .. }
        | Event::EnemyCrashed { pos, .. }
        | Event::EnemyHit { pos, .. }
        | Event::EnemyKilled { pos, .. } => Some(pos),
        Event::HazardWarned(id) | Event::HazardFired(id) => {
            Some(field.level().thing(id).rect.nearest(field.party.heroes.centre()))
        }
        _ => None,
    }
}

/// The one hero whose player feels it. What shakes the whole field, or befalls the party, is felt by both.
fn felt_by(event: &Event) -> Option<HeroId> {
    match *event {
        Event::Hero(_, HeroEvent::LevelGained | HeroEvent::Swapped { .. } | HeroEvent::Revived) => None,
        Event::Hero(hero, _) => Some(hero),
        Event::EnemyHit { by, .. } | Event::EnemyKilled { by, .. } => by,
        _ => None,
    }
}

fn rumble(event: &Event) -> Option<Rumble> {
    let (strength, ticks) = match *event {
        Event::Hero(_, HeroEvent::Died) | Event::BossBroke { .. } => (1.0, 36),
        Event::BossRoared { .. }
        | Event::BossEnraged { .. }
        | Event::Hero(_, HeroEvent::UltimateBegan(_) | HeroEvent::LevelGained) => (0.7, 24),
        Event::Hero(_, HeroEvent::Hurt { .. }) => (0.8, 12),
        Event::EnemyCrashed { kind, .. } if kind.is_boss() => (0.7, 14),
        Event::Hero(_, HeroEvent::Revived) => (0.5, 20),
        Event::Hero(_, HeroEvent::Swapped { .. } | HeroEvent::Reeled { .. }) => (0.35, 8),
        Event::PillarBroke { .. } => (0.9, 18),
        Event::PillarSet { .. } | Event::ZoneStruck { kind: ZoneKind::Rock | ZoneKind::Slam, .. } => (0.4, 8),
        Event::Burst { radius, .. } => ((radius / 64.0).min(1.0), 12),
        Event::Hero(_, HeroEvent::EmpFired | HeroEvent::EnergyBlasted(_) | HeroEvent::Smote { .. })
        | Event::FightBegan => (0.5, 10),
        Event::EnemyHit { heavy: true, .. }
        | Event::Hero(_, HeroEvent::ShieldStruck { .. } | HeroEvent::BubbleStruck { .. }) => (0.45, 6),
        Event::EnemyKilled { .. }
        | Event::Hero(_, HeroEvent::ChargeFilled | HeroEvent::Dashed | HeroEvent::Landed) => (0.3, 5),
        Event::EnemyHit { manner: HitKind::Blow | HitKind::Bullet | HitKind::Burst, .. } => (0.15, 3),
        _ => return None,
    };
    Some(Rumble { strength, ticks })
}
