//! What the field sounds and feels like: a cue for each event, the pad's rumble, and the music.

use glam::Vec2;

use super::pickups::is_treasure;
use crate::field::hero::{InUse, Weapon};
use crate::field::{Change, Event, Field, Hero, Manner, VIEW_SIZE, ZoneKind};
use crate::level::{Breakable, Ground, Mechanism, Thing, ThingKind};
use crate::rules::attack::Look;
use crate::rules::elements::Reaction;
use crate::rules::enemies::Shell;
use crate::rules::vitals::BAR;
use crate::rules::{Element, EnemyKind, Form, Glyph, Item, Size, Spell, Ticks};
use crate::view::cue::{Cue, Music};
use crate::view::{Feedback, Rumble};

/// How far to one side a sound at the screen's edge is.
const WIDEST_PAN: f32 = 0.6;
/// How far outside the screen a thing is still heard.
const EARSHOT: f32 = 48.0;
/// In ticks: the pace of the low-health beat, of wading, and of a timed switch's clock.
const HEARTBEAT: u32 = 70;
const WADING_PACE: u32 = 20;
const CLOCK_PACE: u32 = 30;

pub fn music(field: &Field) -> Music {
    let is_there = |wanted: fn(&ThingKind) -> bool| {
        field
            .level()
            .things
            .iter()
            .any(|thing| wanted(&thing.kind) && field.stage.room().contains(thing.pos()))
    };
    let is_village = || {
        is_there(|kind| matches!(kind, ThingKind::Villager { .. }))
            && !is_there(|kind| matches!(kind, ThingKind::Enemy(enemy) if enemy.kind != EnemyKind::Dummy))
    };
    match (field.boss().map(|boss| boss.kind), field.level().name.as_str()) {
        (Some(EnemyKind::Redactor), _) => Music::Final,
        (Some(_), _) => Music::Boss,
        (None, "dungeon") => Music::Dungeon,
        (None, "foundry") => Music::Foundry,
        (None, "loom") => Music::Loom,
        (None, _) if is_village() => Music::Village,
        (None, _) => Music::Forest,
    }
}

/// Remembers enough of the last tick to hear what has ended, since endings have no event.
#[derive(Clone, Debug, Default)]
pub struct Listener {
    charging: Option<Cue>,
    distorting: bool,
    skills_cooling: usize,
    dead: bool,
}

impl Listener {
    pub fn hear(&mut self, field: &Field, events: &[Event], feedback: &mut Feedback) {
        let screen = field.stage.camera.view();
        for event in events {
            let source = source(event, field).unwrap_or(field.hero.pos);
            if let Some(cue) = cue(event, field).filter(|_| screen.grown(EARSHOT).contains(source)) {
                let pan = ((source.x - screen.centre().x) / VIEW_SIZE.x * 2.0).clamp(-1.0, 1.0);
                feedback.play_panned(cue, pan * WIDEST_PAN);
            }
            if let Some(rumble) = rumble(event) {
                feedback.shake_pad(rumble);
            }
        }
        self.hear_endings(&field.hero, feedback);
        hear_beats(field, feedback);
    }

    fn hear_endings(&mut self, hero: &Hero, feedback: &mut Feedback) {
        let cooldowns = [hero.skills.dash_cooldown, hero.skills.emp_cooldown, hero.skills.blast_cooldown];
        let now = Self {
            charging: hero.charge().filter(|&share| share < 1.0).map(|_| charge_cue(hero)),
            distorting: hero.glyphs.rank(Glyph::Time).is_some(),
            skills_cooling: cooldowns.into_iter().filter(|cooldown| cooldown.is_running()).count(),
            dead: !hero.is_alive(),
        };
        feedback.stopped.extend(self.charging.filter(|_| now.charging.is_none()));
        let endings = [
            (self.distorting && !now.distorting, Cue::TimeResume),
            (self.skills_cooling > now.skills_cooling && !now.dead, Cue::SkillReady),
            (self.dead && !now.dead, Cue::Respawn),
        ];
        endings.into_iter().filter(|&(ended, _)| ended).for_each(|(_, cue)| feedback.play(cue));
        *self = now;
    }
}

/// Sounds that repeat for as long as something lasts.
fn hear_beats(field: &Field, feedback: &mut Feedback) {
    let (hero, stage, every) = (&field.hero, &field.stage, |pace| field.tick.is_multiple_of(pace));
    if every(HEARTBEAT) && hero.is_alive() && hero.vitals().health < BAR {
        feedback.play(Cue::LowHealth);
    }
    if every(WADING_PACE)
        && hero.velocity != Vec2::ZERO
        && stage.terrain.ground().at(hero.pos) == Ground::Water
    {
        feedback.play(Cue::Wade);
    }
    if every(CLOCK_PACE) && stage.present().any(|(id, _)| stage.props[id].hold > Ticks::ZERO) {
        feedback.play(Cue::TimerTick);
    }
}

fn charge_cue(hero: &Hero) -> Cue {
    match hero.in_use() {
        Some(InUse::Weapon(Weapon::Sabre)) => Cue::SabreCharge,
        Some(InUse::Weapon(_)) => Cue::CannonCharge,
        _ => Cue::SpellCharge,
    }
}

/// Where a sound comes from, if not from the hero. Doors and the like are heard wherever they are.
fn source(event: &Event, field: &Field) -> Option<Vec2> {
    match *event {
        Event::ShotEnded { pos, .. }
        | Event::Bounced { pos, .. }
        | Event::Burst { pos, .. }
        | Event::ZoneStruck { pos, .. }
        | Event::EnemyArrived { pos, .. }
        | Event::EnemyWoundUp { pos, .. }
        | Event::EnemyLunged { pos, .. }
        | Event::EnemyFired { pos, .. }
        | Event::EnemyCrashed { pos, .. }
        | Event::EnemyHit { pos, .. }
        | Event::EnemyKilled { pos, .. } => Some(pos),
        Event::HazardWarned(id) | Event::HazardFired(id) => {
            Some(field.level().thing(id).rect.nearest(field.hero.pos))
        }
        _ => None,
    }
}

fn cue(event: &Event, field: &Field) -> Option<Cue> {
    let is_fire_floor = |id| matches!(field.level().thing(id).kind, ThingKind::FireFloor(_));
    Some(match *event {
        Event::Switched(_) => Cue::Switch,
        Event::Dashed | Event::Evaded { .. } => Cue::Dash,
        Event::Leapt => Cue::Leap,
        Event::Landed => Cue::Land,
        Event::Fell => Cue::Fall,
        Event::Refused(_) => Cue::Refuse,
        Event::Swung { charged: false, .. } => Cue::Sabre,
        Event::Swung { charged: true, .. } => Cue::SabreSpin,
        Event::ChargeBegan => charge_cue(&field.hero),
        Event::ChargeFilled => Cue::ChargeFull,
        Event::Fired { look, .. } => shot_cue(look)?,
        Event::Cast { spell: Spell::Frost, charged: true, .. } => Cue::Gust,
        Event::Cast { spell: Spell::Blast, charged: true, .. } => Cue::ChargedBlast,
        Event::Cast { spell, .. } => spell_cue(spell),
        Event::SpellChosen(_) => Cue::NextSpell,
        Event::EmpFired => Cue::Emp,
        Event::EnergyBlasted(_) => Cue::EnergyBlast,
        Event::ShieldRaised => Cue::GuardRaise,
        Event::UltimateReady(_) => Cue::UltimateReady,
        Event::UltimateBegan(Form::Fang) => Cue::FangUltimate,
        Event::UltimateBegan(Form::Onimaru) => Cue::OniUltimate,
        Event::Smote { .. } => Cue::UltimateStrike,
        Event::GlyphFired(Glyph::Quick) => Cue::Quick,
        Event::GlyphFired(Glyph::Reflect) => Cue::Reflect,
        Event::GlyphFired(Glyph::Flay) => Cue::Flay,
        Event::GlyphFired(Glyph::Time) => Cue::TimeDistortion,
        Event::GlyphFired(Glyph::Comet) => Cue::Comet,
        Event::Rammed { .. } => Cue::Launch,

        Event::HeroHurt { .. } => Cue::Hurt,
        Event::HeroDied => Cue::Death,
        Event::Healed => Cue::Heart,
        Event::Reflected { .. } => Cue::Deflect,
        Event::ShieldStruck { broke: true, .. } | Event::BubbleStruck { broke: true } => Cue::GuardBreak,
        Event::ShieldStruck { .. } | Event::BubbleStruck { .. } => Cue::GuardBlock,
        Event::Collected { item, .. } => find_cue(item),
        Event::LevelGained => Cue::LevelUp,

        Event::ShotEnded { look: Look::Spell(..) | Look::Charged(..) | Look::Bullet, .. } => Cue::WallHit,
        Event::Bounced { .. } => Cue::Ricochet,
        Event::Burst { look: Some(Look::Comet(_)), .. } => Cue::CometBurst,
        Event::Burst { .. } => Cue::Explosion,
        Event::ZoneStruck { kind: ZoneKind::Slam | ZoneKind::Slug, .. } | Event::EnemyCrashed { .. } => {
            Cue::Slam
        }
        Event::ZoneStruck { kind: ZoneKind::Flame, .. } => Cue::Ignite,
        Event::ZoneStruck { kind: ZoneKind::Thread, .. } => Cue::Thread,
        Event::ZoneStruck { kind: ZoneKind::Strike, .. } => Cue::Shears,
        Event::DecoyRose { .. } => Cue::Decoy,
        Event::DecoyFell { .. } => Cue::Revert,

        Event::EnemyArrived { kind: EnemyKind::Blotlet, .. } => Cue::Split,
        Event::EnemyArrived { .. } => Cue::EnemySpawn,
        Event::EnemyWoundUp { kind: EnemyKind::Burrower, .. } => Cue::Burrow,
        Event::EnemyWoundUp { .. } => Cue::Tell,
        Event::EnemyLunged { kind, .. } => lunge_cue(kind),
        Event::EnemyFired { kind: EnemyKind::Spitter, .. } => Cue::Spit,
        Event::EnemyFired { kind, .. } if kind.is_boss() || kind == EnemyKind::Rime => Cue::EnemyVolley,
        Event::EnemyFired { .. } => Cue::EnemyShot,
        Event::EnemyHit { manner: Manner::Ailment, element: Some(Element::Fire), .. } => Cue::Ignite,
        Event::EnemyHit { manner: Manner::Ailment, .. } => Cue::Curse,
        Event::EnemyHit { heavy: true, .. } => Cue::HeavyHit,
        Event::EnemyHit { damage, .. } if damage.0 > 0.0 => Cue::Hit,
        Event::EnemyHit { element: None, .. } => Cue::Stun,
        Event::Deflected { .. } => Cue::Clink,
        Event::Reacted { reaction: Reaction::Quench | Reaction::Steam, .. }
        | Event::ShellBroke { shell: Shell::Hot, .. }
        | Event::GroundChanged { change: Change::Burnt | Change::Melted | Change::Cooled, .. }
        | Event::HazardDoused(_) => Cue::Steam,
        Event::Reacted { reaction: Reaction::FlashFreeze, .. } | Event::Froze { .. } => Cue::Freeze,
        Event::Reacted { reaction: Reaction::Crack, .. } | Event::ShellBroke { .. } => Cue::Shatter,
        Event::Reacted { .. } | Event::Shocked { .. } | Event::WaterShocked { .. } => Cue::Shock,
        Event::EnemyKilled { kind, .. } if kind.is_boss() => Cue::BossDeath,
        Event::EnemyKilled { .. } => Cue::Kill,
        Event::BossWoke(_) => Cue::BossRoar,
        Event::BossEnraged { .. } => Cue::BossPhase,
        Event::BossDefeated { .. } => Cue::CometBurst,

        Event::GroundChanged { change: Change::Burning, .. } => Cue::Ignite,
        Event::Toggled { thing, on } => toggle_cue(field.level().thing(thing), on),
        Event::HazardWarned(id) if is_fire_floor(id) => Cue::FloorGlow,
        Event::HazardWarned(_) => Cue::LaserUnfold,
        Event::HazardFired(id) if is_fire_floor(id) => Cue::FloorBurn,
        Event::HazardFired(_) => Cue::Laser,
        Event::FightBegan => Cue::Seal,
        Event::FightWon => Cue::FightWon,
        Event::WaystoneTouched(_) => Cue::Waystone,

        // These are heard through the event that comes with them, or belong to the game.
        Event::Arced { .. }
        | Event::ShotEnded { .. }
        | Event::EnemyHit { .. }
        | Event::GroundChanged { .. }
        | Event::RoomEntered(_)
        | Event::StoryReached(_)
        | Event::PassageEntered(_)
        | Event::EdgeReached { .. }
        | Event::Used(_) => return None,
    })
}

/// Spells and glyphs sound as they are cast. Slash sounds here too, for the decoy's sake.
fn shot_cue(look: Look) -> Option<Cue> {
    match look {
        Look::Rifle | Look::Punch => Some(Cue::Rifle),
        Look::Cannon => Some(Cue::Cannon),
        Look::Barrage => Some(Cue::Barrage),
        Look::Spell(Spell::Slash, _) => Some(Cue::Slash),
        _ => None,
    }
}

fn spell_cue(spell: Spell) -> Cue {
    match spell {
        Spell::Blast => Cue::Blast,
        Spell::Slash => Cue::Slash,
        Spell::Flame => Cue::Flame,
        Spell::Bolt => Cue::Bolt,
        Spell::Splash => Cue::Splash,
        Spell::Frost => Cue::Frost,
        Spell::Hex => Cue::Hex,
        Spell::Decoy => Cue::Decoy,
        Spell::Shield => Cue::Shield,
        Spell::Bounce => Cue::Bounce,
    }
}

fn find_cue(item: Item) -> Cue {
    match item {
        Item::Gem(Size::Small) => Cue::Gem,
        Item::Soul(Size::Small) => Cue::Soul,
        Item::Heart(Size::Small) => Cue::Heart,
        Item::Rune => Cue::Rune,
        _ if is_treasure(item) => Cue::Treasure,
        _ => Cue::LargePickup,
    }
}

fn lunge_cue(kind: EnemyKind) -> Cue {
    match kind {
        EnemyKind::Burrower => Cue::Erupt,
        EnemyKind::Flyer | EnemyKind::MothQueen => Cue::Flutter,
        EnemyKind::Rambler | EnemyKind::Cinder | EnemyKind::Blot | EnemyKind::Blotlet => Cue::Hop,
        EnemyKind::Needle => Cue::Stitch,
        EnemyKind::Shear | EnemyKind::Redactor => Cue::Shears,
        _ => Cue::Rush,
    }
}

fn toggle_cue(thing: &Thing, on: bool) -> Cue {
    match thing.kind {
        _ if !on => Cue::Revert,
        ThingKind::Door => Cue::Door,
        ThingKind::Bridge => Cue::Bridge,
        ThingKind::Plate { .. } => Cue::Plate,
        ThingKind::Mechanism { kind: Mechanism::Brazier, .. } => Cue::Brazier,
        ThingKind::Mechanism { kind: Mechanism::Coil, .. } => Cue::Coil,
        ThingKind::Mechanism { kind: Mechanism::Vane, .. } => Cue::Vane,
        ThingKind::Breakable { kind: Breakable::Pot, .. } => Cue::Pot,
        ThingKind::Breakable { kind: Breakable::Crate, .. } => Cue::Crate,
        ThingKind::Breakable { kind: Breakable::CrackedWall | Breakable::Bramble, .. } => Cue::Crumble,
        ThingKind::Breakable { kind: Breakable::IceBlock, .. } => Cue::Shatter,
        ThingKind::Breakable { kind: Breakable::Blaze, .. } => Cue::Steam,
        ThingKind::Waystone { .. } => Cue::Waystone,
        _ => Cue::Secret,
    }
}

fn rumble(event: &Event) -> Option<Rumble> {
    let (strength, ticks) = match *event {
        Event::HeroDied | Event::BossDefeated { .. } => (1.0, 36),
        Event::BossWoke(_) | Event::BossEnraged { .. } | Event::UltimateBegan(_) | Event::LevelGained => {
            (0.7, 24)
        }
        Event::HeroHurt { .. } => (0.8, 12),
        Event::EnemyCrashed { kind, .. } if kind.is_boss() => (0.7, 14),
        Event::Burst { radius, .. } => ((radius / 64.0).min(1.0), 12),
        Event::EmpFired | Event::EnergyBlasted(_) | Event::Smote { .. } | Event::FightBegan => (0.5, 10),
        Event::EnemyHit { heavy: true, .. } | Event::ShieldStruck { .. } | Event::BubbleStruck { .. } => {
            (0.45, 6)
        }
        Event::EnemyKilled { .. } | Event::ChargeFilled | Event::Dashed | Event::Landed => (0.3, 5),
        Event::EnemyHit { manner: Manner::Blow | Manner::Bullet | Manner::Burst, .. } => (0.15, 3),
        _ => return None,
    };
    Some(Rumble { strength, ticks })
}
