//! Which sound each of the field's events makes. The match is whole, so a new event must choose one.

use super::words::word_cue;
use crate::assets::looks::{Defeat, Looks, PropLook};
use crate::field::hero::{InUse, Weapon};
use crate::field::{Event, Field, GroundChange, Hero, HeroEvent, HitKind, ZoneKind};
use crate::level::ThingKind;
use crate::rules::attack::Look;
use crate::rules::elements::Reaction;
use crate::rules::enemies::Shell;
use crate::rules::{Element, Form, Item, Size};
use crate::view::cue::Cue;

pub fn cue(event: &Event, field: &Field, looks: &Looks) -> Option<Cue> {
    let is_fire_floor = |id| matches!(field.level().thing(id).kind, ThingKind::FireFloor(_));
    Some(match *event {
        Event::Hero(_, HeroEvent::Died) if field.party.heroes.any_alive() => Cue::Knotted,
        Event::Hero(hero, event) => hero_cue(event, &field.party.heroes[hero], looks)?,
        Event::Word(event) => word_cue(event, looks)?,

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
        Event::ZoneStruck { kind: ZoneKind::Molten, .. }
        | Event::ZoneCleared { kind: ZoneKind::Snarl, .. } => Cue::Ignite,
        Event::DecoyRose { .. } => Cue::Decoy,
        Event::DecoyFell { .. } | Event::PutBack { .. } => Cue::Revert,

        Event::EnemyArrived { kind, .. } | Event::EnemyLeft { kind, .. } => looks.enemy(kind).sounds.arrive,
        Event::EnemyWoundUp { kind, .. } => looks.enemy(kind).sounds.wind_up,
        Event::EnemyLunged { kind, .. } => looks.enemy(kind).sounds.lunge,
        Event::EnemyFired { kind, .. } => looks.enemy(kind).sounds.fire,
        Event::EnemyKilled { kind, .. } => looks.enemy(kind).sounds.death,
        Event::EnemyHit { manner: HitKind::Ailment, element: Some(Element::Fire), .. } => Cue::Ignite,
        Event::EnemyHit { manner: HitKind::Ailment, .. } => Cue::Curse,
        Event::EnemyHit { heavy: true, .. } => Cue::HeavyHit,
        Event::EnemyHit { damage, .. } if damage.0 > 0.0 => Cue::Hit,
        Event::EnemyHit { element: None, .. } => Cue::Stun,
        Event::Deflected { .. } | Event::Glanced { .. } => Cue::Clink,
        Event::Staggered { .. } => Cue::Stun,
        Event::Mimicked { .. } => Cue::Mimic,
        Event::Reacted { reaction: Reaction::Quench | Reaction::Steam, .. }
        | Event::ShellBroke { shell: Shell::Hot, .. }
        | Event::GroundChanged {
            change: GroundChange::Burnt | GroundChange::Melted | GroundChange::Cooled,
            ..
        }
        | Event::HazardDoused(_) => Cue::Steam,
        Event::Reacted { reaction: Reaction::FlashFreeze, .. } | Event::Froze { .. } => Cue::Freeze,
        Event::Reacted { reaction: Reaction::Crack, .. } | Event::ShellBroke { .. } => Cue::Shatter,
        Event::Reacted { .. } | Event::Shocked { .. } | Event::WaterShocked { .. } => Cue::Shock,
        Event::BossWoke(kind) => looks.enemy(kind).sounds.arrive,
        Event::BossRoared { kind, .. } => looks.enemy(kind).sounds.roar,
        Event::PillarSet { .. } => Cue::Slam,
        Event::PillarBroke { .. } => Cue::Topple,
        Event::ShotSplit { projectile, .. } => looks.projectile(projectile).split?,
        Event::ZoneStruck { kind: ZoneKind::Rock, .. } => Cue::Crumble,
        Event::ZoneStruck { kind: ZoneKind::Spike, .. } => Cue::Erupt,
        Event::ZoneStruck { kind: ZoneKind::Silk, .. } => Cue::Twang,
        Event::ZoneStruck { kind: ZoneKind::Web, .. } => Cue::Thread,
        Event::ZoneStruck { kind: ZoneKind::Margin, .. } => Cue::InkFlood,
        Event::ZoneStruck { kind: ZoneKind::Slag, .. } => Cue::Ignite,
        Event::ZoneCleared { .. } => Cue::Steam,
        Event::BossEnraged { .. } => Cue::BossPhase,
        Event::BossBroke { pos } => match field.dying_bosses().find(|boss| boss.pos == pos) {
            Some(boss) if looks.enemy(boss.kind).defeat == Defeat::Collapse => Cue::Topple,
            _ => Cue::CometBurst,
        },

        Event::GroundChanged { change: GroundChange::Burning, .. } => Cue::Ignite,
        Event::Toggled { on: false, .. } => Cue::Revert,
        Event::Toggled { thing, .. } => switch_on_cue(looks.prop(&field.level().thing(thing).kind)?)?,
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
        | Event::ZoneStruck { kind: ZoneKind::Filings | ZoneKind::Noose | ZoneKind::Snarl, .. }
        | Event::RoomEntered(_)
        | Event::BossDefeated { .. } => return None,
    })
}

fn hero_cue(event: HeroEvent, hero: &Hero, looks: &Looks) -> Option<Cue> {
    Some(match event {
        HeroEvent::Switched(_) => Cue::Switch,
        HeroEvent::Swapped { .. } => Cue::Swap,
        HeroEvent::Reeled { .. } => Cue::ReelIn,
        HeroEvent::Revived => Cue::Revive,
        HeroEvent::Dashed | HeroEvent::Evaded { .. } => Cue::Dash,
        HeroEvent::Leapt => Cue::Leap,
        HeroEvent::Landed => Cue::Land,
        HeroEvent::Fell => Cue::Fall,
        HeroEvent::Refused(_) => Cue::Refuse,
        HeroEvent::Swung { charged: false, .. } => Cue::Sabre,
        HeroEvent::Swung { charged: true, .. } => Cue::SabreSpin,
        HeroEvent::ChargeBegan => charge_cue(hero),
        HeroEvent::ChargeFilled => Cue::ChargeFull,
        HeroEvent::Fired { look, .. } => shot_cue(look, looks)?,
        HeroEvent::Cast { spell, charged: true, .. } => looks.spell(spell).sounds.charged,
        HeroEvent::Cast { spell, .. } => looks.spell(spell).sounds.cast,
        HeroEvent::SpellChosen(_) => Cue::NextSpell,
        HeroEvent::EmpFired => Cue::Emp,
        HeroEvent::EnergyBlasted(_) => Cue::EnergyBlast,
        HeroEvent::ShieldRaised => Cue::GuardRaise,
        HeroEvent::UltimateReady(_) => Cue::UltimateReady,
        HeroEvent::UltimateBegan(Form::Fang) => Cue::FangUltimate,
        HeroEvent::UltimateBegan(Form::Onimaru) => Cue::OniUltimate,
        HeroEvent::Smote { .. } => Cue::UltimateStrike,
        HeroEvent::PowerFired(power) => looks.power(power).sound,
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

/// The sound of a shot as it sets off. Most spells, and the powers, sound only as they are cast.
fn shot_cue(look: Look, looks: &Looks) -> Option<Cue> {
    match look {
        Look::Rifle | Look::Punch => Some(Cue::Rifle),
        Look::Cannon => Some(Cue::Cannon),
        Look::Barrage => Some(Cue::Barrage),
        Look::Spell(spell, _) | Look::Charged(spell, _) => looks.spell(spell).sounds.shot,
        Look::Bullet
        | Look::Boss(_)
        | Look::Reflected
        | Look::Spray
        | Look::Flay(_)
        | Look::Comet(_)
        | Look::Word(_) => None,
    }
}

fn find_cue(item: Item) -> Cue {
    match item {
        Item::Gem(Size::Small) => Cue::Gem,
        Item::Soul(Size::Small) => Cue::Soul,
        Item::Heart(Size::Small) => Cue::Heart,
        Item::Rune => Cue::Rune,
        Item::Word(_) => Cue::WordFound,
        _ if item.is_treasure() => Cue::Treasure,
        _ => Cue::LargePickup,
    }
}

fn switch_on_cue(prop: PropLook) -> Option<Cue> {
    Some(match prop {
        PropLook::Fixture(look) => look.on.as_ref()?.sound,
        PropLook::Breakable(look) => look.sound,
        PropLook::Door(look) => look.sound,
        PropLook::Bridge(look) => look.sound,
    })
}

pub fn charge_cue(hero: &Hero) -> Cue {
    match hero.in_use() {
        Some(InUse::Weapon(Weapon::Sabre)) => Cue::SabreCharge,
        Some(InUse::Weapon(_)) => Cue::CannonCharge,
        _ => Cue::SpellCharge,
    }
}
