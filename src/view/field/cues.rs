//! Which sound each of the field's events makes. The match is whole, so a new event must choose one.

use super::pickups::is_treasure;
use crate::field::hero::{InUse, Weapon};
use crate::field::{Change, Event, Field, Hero, HeroEvent, Manner, ZoneKind};
use crate::level::{Breakable, Mechanism, Thing, ThingKind};
use crate::rules::attack::Look;
use crate::rules::elements::Reaction;
use crate::rules::enemies::Shell;
use crate::rules::{Element, EnemyKind, Form, Item, Power, Size, Spell};
use crate::view::cue::Cue;

pub fn cue(event: &Event, field: &Field) -> Option<Cue> {
    let is_fire_floor = |id| matches!(field.level().thing(id).kind, ThingKind::FireFloor(_));
    Some(match *event {
        Event::Hero(hero, event) => hero_cue(event, &field.party.heroes[hero])?,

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
        Event::BossBroke { .. } => Cue::CometBurst,

        Event::GroundChanged { change: Change::Burning, .. } => Cue::Ignite,
        Event::Toggled { thing, on } => toggle_cue(field.level().thing(thing), on),
        Event::HazardWarned(id) if is_fire_floor(id) => Cue::FloorGlow,
        Event::HazardWarned(_) => Cue::LaserUnfold,
        Event::HazardFired(id) if is_fire_floor(id) => Cue::FloorBurn,
        Event::HazardFired(_) => Cue::Laser,
        Event::FightBegan => Cue::Seal,
        Event::FightWon => Cue::FightWon,

        // These are heard through the event that comes with them, or belong to the game.
        Event::ShotEnded { .. }
        | Event::EnemyHit { .. }
        | Event::GroundChanged { .. }
        | Event::RoomEntered(_)
        | Event::BossDefeated { .. } => return None,
    })
}

fn hero_cue(event: HeroEvent, hero: &Hero) -> Option<Cue> {
    Some(match event {
        HeroEvent::Switched(_) => Cue::Switch,
        HeroEvent::Dashed | HeroEvent::Evaded { .. } => Cue::Dash,
        HeroEvent::Leapt => Cue::Leap,
        HeroEvent::Landed => Cue::Land,
        HeroEvent::Fell => Cue::Fall,
        HeroEvent::Refused(_) => Cue::Refuse,
        HeroEvent::Swung { charged: false, .. } => Cue::Sabre,
        HeroEvent::Swung { charged: true, .. } => Cue::SabreSpin,
        HeroEvent::ChargeBegan => charge_cue(hero),
        HeroEvent::ChargeFilled => Cue::ChargeFull,
        HeroEvent::Fired { look, .. } => shot_cue(look)?,
        HeroEvent::Cast { spell: Spell::Frost, charged: true, .. } => Cue::Gust,
        HeroEvent::Cast { spell: Spell::Blast, charged: true, .. } => Cue::ChargedBlast,
        HeroEvent::Cast { spell, .. } => spell_cue(spell),
        HeroEvent::SpellChosen(_) => Cue::NextSpell,
        HeroEvent::EmpFired => Cue::Emp,
        HeroEvent::EnergyBlasted(_) => Cue::EnergyBlast,
        HeroEvent::ShieldRaised => Cue::GuardRaise,
        HeroEvent::UltimateReady(_) => Cue::UltimateReady,
        HeroEvent::UltimateBegan(Form::Fang) => Cue::FangUltimate,
        HeroEvent::UltimateBegan(Form::Onimaru) => Cue::OniUltimate,
        HeroEvent::Smote { .. } => Cue::UltimateStrike,
        HeroEvent::PowerFired(Power::Quick) => Cue::Quick,
        HeroEvent::PowerFired(Power::Reflect) => Cue::Reflect,
        HeroEvent::PowerFired(Power::Flay) => Cue::Flay,
        HeroEvent::PowerFired(Power::Time) => Cue::TimeDistortion,
        HeroEvent::PowerFired(Power::Comet) => Cue::Comet,
        HeroEvent::Rammed { .. } => Cue::Launch,

        HeroEvent::Hurt { .. } => Cue::Hurt,
        HeroEvent::Died => Cue::Death,
        HeroEvent::Healed => Cue::Heart,
        HeroEvent::Reflected { .. } => Cue::Deflect,
        HeroEvent::ShieldStruck { broke: true, .. } | HeroEvent::BubbleStruck { broke: true } => {
            Cue::GuardBreak
        }
        HeroEvent::ShieldStruck { .. } | HeroEvent::BubbleStruck { .. } => Cue::GuardBlock,
        HeroEvent::Collected { item, .. } => find_cue(item),
        HeroEvent::LevelGained => Cue::LevelUp,
        HeroEvent::WaystoneTouched(_) => Cue::Waystone,

        // These are heard through the event that comes with them, or belong to the game.
        HeroEvent::Arced { .. }
        | HeroEvent::StoryReached(_)
        | HeroEvent::PassageEntered(_)
        | HeroEvent::EdgeReached { .. }
        | HeroEvent::Used(_) => return None,
    })
}

/// Spells and powers sound as they are cast. Slash sounds here too, for the decoy's sake.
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

pub fn charge_cue(hero: &Hero) -> Cue {
    match hero.in_use() {
        Some(InUse::Weapon(Weapon::Sabre)) => Cue::SabreCharge,
        Some(InUse::Weapon(_)) => Cue::CannonCharge,
        _ => Cue::SpellCharge,
    }
}
