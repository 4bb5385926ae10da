//! Rematch: the order of the bosses, and the party that meets each.

use strum::IntoEnumIterator;

use super::vitals::L_MAX;
use super::{EnemyKind, Gift, Orb, Rank, Roster, Spell, Upgrade};

/// How many bosses a run has.
pub const BOUTS: usize = 4;
/// The orbs, in the order of the areas that hold them.
const ORBS: [Orb; 4] = [Orb::Reach, Orb::Punch, Orb::Seek, Orb::Launch];

/// One boss, and about what the campaign has given by the time that he is met.
pub struct Bout {
    pub boss: EnemyKind,
    /// The party has the first upgrades of the tree, one for each level after the first.
    pub level: u16,
    /// Each spell with its rank. The first is the chosen one.
    spells: &'static [(Spell, u8)],
    /// How many of the orbs it has.
    orbs: usize,
}

const LOOM_SPELLS: &[(Spell, u8)] = &[
    (Spell::Blast, 2),
    (Spell::Slash, 2),
    (Spell::Splash, 2),
    (Spell::Flame, 2),
    (Spell::Frost, 2),
    (Spell::Bolt, 2),
];

pub const CARD: [Bout; BOUTS] = [
    Bout {
        boss: EnemyKind::BigCharger,
        level: 10,
        orbs: 2,
        spells: &[(Spell::Blast, 2), (Spell::Slash, 2), (Spell::Splash, 0)],
    },
    Bout {
        boss: EnemyKind::Kiln,
        level: 15,
        orbs: 3,
        spells: &[
            (Spell::Blast, 2),
            (Spell::Slash, 2),
            (Spell::Splash, 1),
            (Spell::Flame, 1),
            (Spell::Frost, 1),
            (Spell::Bolt, 1),
        ],
    },
    Bout { boss: EnemyKind::MothQueen, level: 19, orbs: 4, spells: LOOM_SPELLS },
    Bout { boss: EnemyKind::Redactor, level: 20, orbs: 4, spells: LOOM_SPELLS },
];

impl Bout {
    /// The party, rested, and with full L and both ultimates ready.
    pub(crate) fn party(&self) -> Roster {
        let upgrades = Upgrade::iter().take(usize::from(self.level - 1)).map(Gift::Upgrade);
        let spells = self.spells.iter().map(|&(spell, rank)| Gift::Spell(spell, Rank(rank)));
        let finds = ORBS[..self.orbs].iter().copied().map(Gift::Orb).chain([Gift::DashItem]);
        let mut roster = Roster::default();
        roster.build.level = self.level;
        roster.receive(
            &upgrades.chain(spells).chain(finds).chain([Gift::Ultimate, Gift::L(L_MAX)]).collect::<Vec<_>>(),
        );
        roster
    }
}
