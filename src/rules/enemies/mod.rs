//! The bestiary. An enemy is a name in `kind` and a row in `rows` or `bosses`, written in the terms of `species`.

mod affinity;
mod bosses;
mod bullets;
pub mod champion;
mod feats;
mod kind;
mod rows;
mod species;

pub use affinity::{Affinity, Shell};
pub use bosses::*;
pub use bullets::{Bullets, Scatter};
pub use feats::{ChargerFeat, Feat, KilnFeat, QueenFeat, RedactorFeat};
pub use kind::{Breed, EnemyKind, Portrayal};
pub use species::{AttackReach, Footing, Resists, Species, Stature};

use super::{Element, Health, Ticks};

/// The shortest warning that any attack gives.
pub(crate) const TELL: Ticks = Ticks(26.0);
/// The share of damage and force that a thrown enemy passes to one that it hits.
pub(crate) const CHAIN_SHARE: f32 = 0.6;
/// The share of damage that gets through a shell or a spinner's ward.
pub(crate) const SHELL_LEAK: f32 = 0.15;
/// The share of damage that gets through from the hero whom an enemy resists.
pub const RESISTED_LEAK: f32 = 0.15;
/// The share of its health that one hero must take from a mimic before it takes his likeness.
pub(crate) const MIMICRY_SHARE: f32 = 0.28;
/// The least damage, before the hero's might, with which a heavy hit staggers. A tap of the sabre has less.
pub(crate) const STRONG_HIT: Health = Health(40.0);
/// How far a spinner's threads reach.
pub(crate) const WARD_RANGE: f32 = 120.0;
/// The force of any enemy's body or blow.
pub(crate) const BLOW_FORCE: f32 = 7.0;

impl EnemyKind {
    pub fn species(self) -> &'static Species {
        match self {
            Self::Dummy => &rows::DUMMY,
            Self::Rambler => &rows::RAMBLER,
            Self::Spitter => &rows::SPITTER,
            Self::Burrower => &rows::BURROWER,
            Self::Turret => &rows::TURRET,
            Self::Flyer => &rows::FLYER,
            Self::Charger => &rows::CHARGER,
            Self::Cinder => &rows::CINDER,
            Self::Bulwark => &rows::BULWARK,
            Self::Rime => &rows::RIME,
            Self::Ladle => &rows::LADLE,
            Self::Bellows => &rows::BELLOWS,
            Self::Lodestone => &rows::LODESTONE,
            Self::Sort => &rows::SORT,
            Self::Blot => &rows::BLOT,
            Self::Blotlet => &rows::BLOTLET,
            Self::Needle => &rows::NEEDLE,
            Self::Spinner => &rows::SPINNER,
            Self::Thimble => &rows::THIMBLE,
            Self::Bobbin => &rows::BOBBIN,
            Self::Tangle => &rows::TANGLE,
            Self::Ditto => &rows::DITTO,
            Self::BigCharger => &bosses::BIG_CHARGER,
            Self::Kiln => &bosses::KILN,
            Self::MothQueen => &bosses::MOTH_QUEEN,
            Self::Redactor => &bosses::REDACTOR,
            Self::Shear => &bosses::SHEAR,
            Self::Cocoon => &bosses::COCOON,
            Self::Mothling => &bosses::MOTHLING,
            Self::Own(breed) => &breed.species,
        }
    }

    /// What it falls apart into when it dies.
    pub(crate) fn remains(self) -> &'static [Self] {
        if self.like() == Self::Blot { &[Self::Blotlet; 2] } else { &[] }
    }

    /// What a game's own class changes about the bullets of its brain.
    pub(crate) fn bullets(self) -> Bullets {
        if let Self::Own(breed) = self { breed.bullets.unwrap_or_default() } else { Bullets::default() }
    }

    /// Whether its brain ever winds up for an attack and then makes it.
    pub(crate) fn attacks(self) -> bool {
        !matches!(self.like(), Self::Dummy | Self::Flyer | Self::Cocoon)
    }

    /// Whether it has been given bullets that its brain has no time for, and so fires as each attack begins.
    pub(crate) fn fires_as_it_attacks(self) -> bool {
        let Self::Own(Breed { like, bullets: Some(_), .. }) = self else { return false };
        !like.is_boss()
            && !matches!(like, Self::Spitter | Self::Turret | Self::Rime | Self::Spinner | Self::Ditto)
    }

    pub(crate) fn is_boss(self) -> bool {
        self.species().stature == Stature::Boss
    }

    /// Whether it is a real opponent: one that a fight waits for, and whose death pays.
    pub(crate) fn is_quarry(self) -> bool {
        !self.species().for_practice && self.species().stature != Stature::Invulnerable
    }

    pub(crate) fn affinity(self, element: Element) -> Option<Affinity> {
        self.species().affinities.iter().find(|&&(own, _)| own == element).map(|&(_, affinity)| affinity)
    }
}
