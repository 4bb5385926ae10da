//! What happened in a tick, in the past tense. The view makes sound and debris of it.

use glam::Vec2;

use super::{Area, Capsule, EnemyId, GroundChange, HeroId, HitKind, Means, PillarKind, Speaker, ZoneKind};
use crate::level::{Cell, LockId, ThingId};
use crate::rules::attack::Look;
use crate::rules::elements::{Reaction, Status};
use crate::rules::enemies::Shell;
use crate::rules::words::{Clause, When, Word};
use crate::rules::{Element, EnemyKind, Form, Health, Item, Power, Projectile, Rank, Spell};

/// Why a press did nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shortage {
    S,
    L(Power),
    /// A cooldown, a meter or a charge is not ready.
    Readiness,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    /// A hero did something, or something befell him.
    Hero(HeroId, HeroEvent),
    Word(WordEvent),

    // Shots and areas.
    /// A shot hit something, or was wiped out. One that only ran out of time ends with no event.
    ShotEnded {
        look: Look,
        pos: Vec2,
    },
    /// A boss's projectile broke into smaller ones.
    ShotSplit {
        projectile: Projectile,
        pos: Vec2,
    },
    Bounced {
        pos: Vec2,
        bounces: u8,
    },
    /// A shot burst, or with no `look`, a launched enemy did.
    Burst {
        look: Option<Look>,
        pos: Vec2,
        radius: f32,
    },
    ZoneStruck {
        kind: ZoneKind,
        pos: Vec2,
    },
    /// An element put a zone out, or a lasting one went with its boss's phase.
    ZoneCleared {
        kind: ZoneKind,
        shape: Capsule,
    },
    DecoyRose {
        pos: Vec2,
    },
    DecoyFell {
        pos: Vec2,
    },

    // Enemies.
    EnemyArrived {
        kind: EnemyKind,
        pos: Vec2,
    },
    /// It began to go back into a tear, to arrive nearer the heroes.
    EnemyLeft {
        kind: EnemyKind,
        pos: Vec2,
    },
    /// It began to announce an attack.
    EnemyWoundUp {
        kind: EnemyKind,
        pos: Vec2,
    },
    EnemyLunged {
        kind: EnemyKind,
        pos: Vec2,
    },
    EnemyFired {
        kind: EnemyKind,
        pos: Vec2,
    },
    /// A charge or a throw ended against a wall.
    EnemyCrashed {
        kind: EnemyKind,
        pos: Vec2,
    },
    EnemyHit {
        enemy: EnemyId,
        /// The hero whom the hit counts for.
        by: Option<HeroId>,
        /// The form that he attacked in, and with what.
        means: Option<(Form, Means)>,
        pos: Vec2,
        direction: Vec2,
        damage: Health,
        /// The damage, up to the health that the enemy had left.
        health_lost: Health,
        element: Option<Element>,
        manner: HitKind,
        heavy: bool,
    },
    /// A shield, a shell or a ward turned a hit, or the enemy cannot be hurt.
    Deflected {
        pos: Vec2,
    },
    /// A hit that came along `direction` glanced off an enemy that resists the hero who made it.
    Glanced {
        pos: Vec2,
        direction: Vec2,
    },
    /// A strong hit knocked an enemy out of its wind-up.
    Staggered {
        pos: Vec2,
    },
    /// A mimic took a hero's likeness.
    Mimicked {
        form: Form,
        pos: Vec2,
    },
    Reacted {
        reaction: Reaction,
        pos: Vec2,
    },
    /// Lightning jumped to something that touched a wet target.
    Shocked {
        from: Vec2,
        to: Vec2,
    },
    Froze {
        pos: Vec2,
    },
    ShellBroke {
        shell: Shell,
        pos: Vec2,
    },
    EnemyKilled {
        /// The hero whom the kill counts for.
        by: Option<HeroId>,
        kind: EnemyKind,
        pos: Vec2,
    },
    BossWoke(EnemyKind),
    /// A boss had come into view, and his name is due.
    BossRoared {
        kind: EnemyKind,
        pos: Vec2,
    },
    /// A boss entered its second or third phase, counted from 0.
    BossEnraged {
        kind: EnemyKind,
        phase: u8,
        pos: Vec2,
    },
    /// A boss's death scene reached its height.
    BossBroke {
        pos: Vec2,
    },
    /// A boss's death scene ended.
    BossDefeated {
        kind: EnemyKind,
        pos: Vec2,
    },

    // The place.
    /// A pillar of a boss's lair finished rising or falling.
    PillarSet {
        kind: PillarKind,
        pos: Vec2,
    },
    PillarBroke {
        kind: PillarKind,
        pos: Vec2,
    },
    GroundChanged {
        cell: Cell,
        change: GroundChange,
    },
    WaterShocked {
        cells: Vec<Cell>,
    },
    /// A door, bridge, plate, mechanism, breakable, waystone or shrine changed its state.
    Toggled {
        thing: ThingId,
        on: bool,
    },
    /// A dot or a treasure went back to where the map has it.
    PutBack {
        from: Vec2,
        to: Vec2,
    },
    HazardWarned(ThingId),
    HazardFired(ThingId),
    HazardDoused(ThingId),
    RoomEntered(Option<LockId>),
    FightBegan,
    FightWon,
}

impl Event {
    /// What this says of one hero, if it is his.
    pub fn of_hero(&self, hero: HeroId) -> Option<HeroEvent> {
        match *self {
            Self::Hero(subject, event) if subject == hero => Some(event),
            _ => None,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum HeroEvent {
    // What the hero did.
    Switched(Form),
    /// He changed places with his partner, who now stands at `from`.
    Swapped {
        from: Vec2,
    },
    Dashed,
    Leapt,
    Landed,
    Fell,
    Refused(Shortage),
    Swung {
        area: Area,
        charged: bool,
    },
    ChargeBegan,
    ChargeFilled,
    /// A shot left the hero or one of his decoys.
    Fired {
        look: Look,
        pos: Vec2,
        direction: Vec2,
    },
    /// A spell was cast. One that covers a cone gives it as `area`.
    Cast {
        spell: Spell,
        rank: Rank,
        charged: bool,
        area: Option<Area>,
    },
    /// Bolt struck once, with this share of its strength left.
    Arced {
        from: Vec2,
        to: Vec2,
        power: f32,
        rank: Rank,
    },
    SpellChosen(Spell),
    EmpFired,
    EnergyBlasted(Area),
    ShieldRaised,
    UltimateReady(Form),
    UltimateBegan(Form),
    /// Fang's ultimate struck one of its huge hits.
    Smote {
        from: Vec2,
        to: Vec2,
    },
    PowerFired(Power),
    /// Quick's momentum passed to an enemy.
    Rammed {
        pos: Vec2,
    },

    // What befell the hero.
    Hurt {
        damage: Health,
        direction: Vec2,
    },
    /// His health ran out. It is a death only if no other hero stands.
    Died,
    Revived,
    /// The thread drew him to his partner.
    Reeled {
        from: Vec2,
    },
    Healed,
    Evaded {
        pos: Vec2,
    },
    Reflected {
        pos: Vec2,
    },
    ShieldStruck {
        pos: Vec2,
        broke: bool,
    },
    BubbleStruck {
        broke: bool,
    },
    Collected {
        item: Item,
        pos: Vec2,
    },
    /// He earned the party a level, and its aura set off from him.
    LevelGained,

    // For the game to act on.
    WaystoneTouched(ThingId),
    StoryReached(ThingId),
    PassageEntered(ThingId),
    /// The hero pushed against the map's edge, toward this world point outside it.
    EdgeReached {
        beyond: Vec2,
    },
    /// Confirm was pressed at a villager, a sign, a blank, a waystone or a shrine.
    Used(ThingId),
}

impl HeroEvent {
    /// The when word that it always answers to. Those that words can bring about themselves are not among these.
    pub(super) fn when(self) -> Option<When> {
        match self {
            Self::Dashed => Some(When::Dash),
            Self::Switched(_) | Self::Swapped { .. } => Some(When::Switch),
            Self::Cast { .. } => Some(When::Cast),
            Self::Reflected { .. } => Some(When::Parry),
            Self::ChargeFilled => Some(When::Charge),
            Self::ShieldStruck { .. } | Self::BubbleStruck { .. } => Some(When::Block),
            Self::Landed => Some(When::Leap),
            Self::Swung { .. } => Some(When::Cut),
            _ => None,
        }
    }
}

/// What words did, whoever spoke them.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum WordEvent {
    /// A clause was set off. `sentence` is its place among the party's, if it is one of those.
    Spoken {
        speaker: Speaker,
        sentence: Option<u8>,
        clause: Clause,
        pos: Vec2,
    },
    /// A burst, a pulse, a line, a double's cut or a full stop's blast covered `shape`.
    Struck {
        speaker: Speaker,
        clause: Clause,
        shape: Capsule,
    },
    /// Something that lasts appeared, or letters flew off.
    Began {
        speaker: Speaker,
        clause: Clause,
        pos: Vec2,
    },
    /// Something that lasts came to its end.
    Ended {
        clause: Clause,
        pos: Vec2,
    },
    /// An enemy's status blew up.
    Detonated {
        status: Status,
        pos: Vec2,
    },
    /// A bullet was rubbed out.
    Erased {
        pos: Vec2,
    },
    /// A hero drew something out of an enemy.
    Drew {
        from: Vec2,
        hero: HeroId,
        gain: Gain,
    },
    /// A hero paid for a sentence in health.
    Paid {
        hero: HeroId,
    },
    Silenced(Word),
    Restored(Word),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gain {
    S,
    Health,
}
