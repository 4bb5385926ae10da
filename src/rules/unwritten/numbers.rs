//! Every number that tunes the Unwritten. `playtest --unwritten` measures what they come to.

use super::{Errata, Erratum};
use crate::rules::EnemyKind::{self, *};
use crate::rules::trial::Course;
use crate::rules::words::{How, Then, When, Word};
use crate::rules::{Health, Percent, SECOND, Spell};
use Role::{Heavy, Rusher, Shooter, Trickster};

// The floors.

pub const ROOMS_BEFORE_A_BOSS: u32 = 7;

pub struct Floor {
    /// The name of the campaign's area, which is that of the folder of its rooms.
    pub area: &'static str,
    pub cast: &'static [CastMember],
    /// What the director has to spend on the floor's first room and on its last.
    pub budget: [f32; 2],
    /// The share of their usual health that its ordinary enemies have.
    pub enemy_health: Percent,
    /// The share of each wound that the heroes take, in its ordinary rooms and in the boss's.
    pub wounds: [Percent; 2],
    /// The share of their usual damage that the party's sentences do, likewise.
    pub emphasis: [Percent; 2],
    pub champion: EnemyKind,
    pub shrine: Course,
    pub boss: EnemyKind,
    pub boss_health: Health,
    /// How many how words its champions and its boss wear with their then word.
    pub worn_hows: usize,
    /// The ticks of the fight with the boss after which the heroes bleed.
    pub deadline: u32,
    /// What the boss pays besides a word: the answer to what lies ahead.
    pub spell: Spell,
}

/// What an enemy does for a wave. Each wave has several of these, so that no one answer serves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// It comes in numbers, and keeps the heroes moving.
    Rusher,
    Shooter,
    /// It takes a while to kill, and punishes carelessness.
    Heavy,
    /// It flanks, wards or resists.
    Trickster,
}

/// One kind of enemy as a floor's director can use it.
#[derive(Clone, Copy, Debug)]
pub struct CastMember {
    pub kind: EnemyKind,
    pub role: Role,
    pub cost: f32,
    /// The first room of the floor in which it appears, in the first loop.
    pub from_room: u32,
}

const fn cast(kind: EnemyKind, role: Role, cost: f32, from_room: u32) -> CastMember {
    CastMember { kind, role, cost, from_room }
}

pub const FLOORS: [Floor; 4] = [
    Floor {
        area: "forest",
        cast: &[
            cast(Rambler, Rusher, 1.0, 0),
            cast(Spitter, Shooter, 1.2, 0),
            cast(Burrower, Trickster, 1.6, 2),
            cast(Flyer, Rusher, 0.9, 3),
            cast(Charger, Heavy, 3.0, 4),
        ],
        budget: [22.0, 46.0],
        enemy_health: Percent(100),
        wounds: [Percent(100), Percent(40)],
        emphasis: [Percent(125), Percent(200)],
        champion: Rambler,
        shrine: Course::Club,
        boss: BigCharger,
        boss_health: Health(5200.0),
        worn_hows: 0,
        deadline: 90 * SECOND,
        spell: Spell::Splash,
    },
    Floor {
        area: "dungeon",
        cast: &[
            cast(Flyer, Rusher, 0.9, 0),
            cast(Rambler, Rusher, 1.0, 0),
            cast(Cinder, Rusher, 2.2, 1),
            cast(Spitter, Shooter, 1.2, 0),
            cast(Charger, Heavy, 3.0, 0),
            cast(Bulwark, Heavy, 4.0, 2),
            cast(Burrower, Trickster, 1.6, 0),
            cast(Lodestone, Trickster, 3.5, 4),
        ],
        budget: [48.0, 72.0],
        enemy_health: Percent(110),
        wounds: [Percent(75), Percent(35)],
        emphasis: [Percent(150), Percent(275)],
        champion: Charger,
        shrine: Course::Spear,
        boss: MothQueen,
        boss_health: Health(8000.0),
        worn_hows: 1,
        deadline: 150 * SECOND,
        spell: Spell::Flame,
    },
    Floor {
        area: "foundry",
        cast: &[
            cast(Sort, Rusher, 1.2, 0),
            cast(Cinder, Rusher, 2.2, 0),
            cast(Ladle, Shooter, 3.0, 0),
            cast(Rime, Shooter, 3.5, 1),
            cast(Bulwark, Heavy, 4.0, 0),
            cast(Bellows, Heavy, 4.5, 2),
            cast(Lodestone, Trickster, 3.5, 1),
        ],
        budget: [68.0, 96.0],
        enemy_health: Percent(130),
        wounds: [Percent(45), Percent(55)],
        emphasis: [Percent(175), Percent(325)],
        champion: Ladle,
        shrine: Course::Club,
        boss: Kiln,
        boss_health: Health(10_000.0),
        worn_hows: 1,
        deadline: 120 * SECOND,
        spell: Spell::Bolt,
    },
    Floor {
        area: "loom",
        cast: &[
            cast(Blot, Rusher, 2.6, 0),
            cast(Sort, Rusher, 1.2, 0),
            cast(Bobbin, Rusher, 4.0, 2),
            cast(Tangle, Shooter, 4.5, 0),
            cast(Ladle, Shooter, 3.0, 0),
            cast(Needle, Heavy, 4.0, 0),
            cast(Thimble, Heavy, 5.0, 1),
            cast(Spinner, Trickster, 6.0, 1),
            cast(Ditto, Trickster, 6.0, 3),
        ],
        budget: [88.0, 120.0],
        enemy_health: Percent(150),
        wounds: [Percent(35), Percent(40)],
        emphasis: [Percent(200), Percent(400)],
        champion: Thimble,
        shrine: Course::Spear,
        boss: Redactor,
        boss_health: Health(18_000.0),
        worn_hows: 2,
        deadline: 70 * SECOND,
        spell: Spell::Frost,
    },
];

// Each loop after the first.

/// What it adds to the budget of every room.
pub const LOOP_BUDGET: f32 = 40.0;
/// What it adds to the share of their health that enemies have, and of each wound that the heroes take.
pub const LOOP_HEALTH: f32 = 0.6;
pub const LOOP_WOUNDS: f32 = 0.6;

// The director.

/// The share of a room's budget that each of its waves has.
pub const WAVE_SHARES: [f32; 3] = [0.28, 0.32, 0.4];
/// How many enemies may still stand when the next wave comes.
pub const WAVE_OVERLAP: u8 = 2;
/// The most roles in a wave. Each has one kind of enemy.
pub const ROLES_A_WAVE: usize = 3;
pub const MOST_IN_A_WAVE: usize = 24;
/// The share of its budget that a room keeps if it has a champion too, or a shrine.
pub const BUDGET_BESIDE_CHAMPION: f32 = 0.75;
pub const BUDGET_BESIDE_SHRINE: f32 = 0.5;
/// The chance that each optional group of a room is there.
pub const GROUP_CHANCE: f32 = 0.5;

// The deadline.

/// How often it wounds every hero once it has passed, in ticks, and by what share of his full health.
pub const DEADLINE_BEAT: u32 = 2 * SECOND;
pub const DEADLINE_WOUND: Percent = Percent(12);

// The doors.

/// The chance of a third door.
pub const THIRD_DOOR: f32 = 0.6;
/// How likely each prize is to be behind a door, against the others.
pub mod weight {
    pub const WORD: f32 = 3.0;
    pub const RUNE: f32 = 2.0;
    pub const SPELL: f32 = 2.0;
    pub const ORB: f32 = 1.0;
    pub const HEART: f32 = 2.2;
    pub const CHAMPION: f32 = 1.0;
    pub const SHRINE: f32 = 0.4;
    pub const BARGAIN: f32 = 0.7;
}

// Words.

pub const WORDS_OFFERED: usize = 3;
/// How many words of the pool a loop deals in: everyday whens, other whens, thens and hows. Each loop draws one of
/// these rows. The first leaves no when to spare and the last no then, so that a party sometimes has to build on an awkward one.
pub const LEXICONS: [[usize; 4]; 3] = [[3, 1, 7, 5], [3, 2, 7, 5], [3, 3, 4, 5]];
/// How likely a common, an uncommon and a rare word each are to be among those, against the others.
pub const RARITY_WEIGHTS: [f32; 3] = [1.0, 0.9, 0.6];
/// The when words that a party with nothing else can set off all the time. A run's first choice is among them.
pub const EVERYDAY_WHENS: [When; 7] =
    [When::Dash, When::Switch, When::Kill, When::Hurt, When::Cast, When::Cut, When::Stride];
/// The depths at which the party gains room for another sentence.
pub const SENTENCE_DEPTHS: [u32; 3] = [3, 8, 16];

/// The words that a first run lacks, in the order in which they are unlocked.
pub const LOCKED_WORDS: [Word; 16] = [
    Word::Then(Then::Double),
    Word::When(When::Graze),
    Word::How(How::Onward),
    Word::Then(Then::Stop),
    Word::When(When::React),
    Word::How(How::Seeking),
    Word::Then(Then::Detonate),
    Word::When(When::Still),
    Word::How(How::Dearly),
    Word::Then(Then::Underline),
    Word::When(When::Parry),
    Word::How(How::Spreading),
    Word::Then(Then::Slow),
    Word::When(When::Leap),
    Word::How(How::Feeding),
    Word::How(How::And),
];
/// A run unlocks one word for this many rooms, if it gets so far, and one for each boss.
pub const ROOMS_FOR_AN_UNLOCK: u32 = 4;

// The score.

/// These three are multiplied by the floor's number, counted on through the loops.
pub const ROOM_POINTS: u64 = 100;
pub const UNHURT_POINTS: u64 = 50;
pub const BOSS_POINTS: u64 = 1000;
pub const KILL_POINTS: u64 = 5;
/// The points for each second by which a deadline is met.
pub const EARLY_POINTS: u64 = 10;
pub const RUNS_KEPT: usize = 10;

// The errata.

impl Erratum {
    /// What it multiplies the score by, if the run began with it.
    pub fn multiplier(self) -> Percent {
        Percent(match self {
            Self::Smudged | Self::Abridged => 110,
            Self::Heartless | Self::RushJob => 115,
            Self::RunOn | Self::SecondEdition => 120,
            Self::ThinPaper | Self::BoldType => 125,
        })
    }
}

impl Errata {
    /// What they multiply the score by between them.
    pub fn multiplier(self) -> Percent {
        let whole = u32::from(Percent::WHOLE.0);
        Percent(self.iter().fold(whole, |so_far, erratum| so_far * u32::from(erratum.multiplier().0) / whole)
            as u16)
    }

    pub fn wounds(self) -> f32 {
        self.factor(Erratum::ThinPaper, 1.3)
    }

    pub fn budget(self) -> f32 {
        self.factor(Erratum::RunOn, 1.3)
    }

    pub fn enemy_health(self) -> f32 {
        self.factor(Erratum::BoldType, 1.2)
    }

    pub fn deadline(self) -> f32 {
        self.factor(Erratum::RushJob, 0.85)
    }

    pub fn words_offered(self) -> usize {
        WORDS_OFFERED - usize::from(self.has(Erratum::Abridged))
    }

    fn factor(self, erratum: Erratum, factor: f32) -> f32 {
        if self.has(erratum) { factor } else { 1.0 }
    }
}
