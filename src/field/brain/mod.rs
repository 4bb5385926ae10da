//! Enemies' brains, one a file, and which kind of enemy has which.

mod boss;
mod intent;
mod mind;
mod thinking;
mod turn;

mod bellows;
mod big_charger;
mod blot;
mod bobbin;
mod bulwark;
mod burrower;
mod charger;
mod cinder;
mod cocoon;
mod ditto;
mod dummy;
mod flyer;
mod kiln;
mod ladle;
mod lodestone;
mod moth_queen;
mod mothling;
mod needle;
mod rambler;
mod redactor;
mod rime;
mod shear;
mod sort;
mod spinner;
mod spitter;
mod tangle;
mod thimble;
mod turret;

use serde::Serialize;

pub use intent::{Deed, Intent};
pub use mind::Mind;
pub use turn::{Pack, Senses};

use super::ShellState;
use super::lair::LairPiece;
use crate::level::Placement;
use crate::rules::EnemyKind;
use thinking::Brain;
use turn::Turn;

/// Makes `AnyBrain`, which holds the brain of any kind of enemy and passes each call of [`Brain`] on to it. A kind
/// that is left out does not compile. It is an enum, where a trait object could not be copied or hashed.
macro_rules! brains {
    ($($kind:ident: $brain:ty,)*) => {
        #[derive(Clone, Copy, Debug, Serialize)]
        enum AnyBrain {
            $($kind($brain),)*
        }

        impl AnyBrain {
            fn first(placed: Placement) -> Self {
                match placed.kind {
                    $(EnemyKind::$kind => Self::$kind(Brain::first(placed)),)*
                    EnemyKind::Own(breed) => Self::first(Placement { kind: breed.like, ..placed }),
                }
            }

            fn casing(&self) -> Option<ShellState> {
                match self {
                    $(Self::$kind(_) => <$brain>::CASING,)*
                }
            }

            fn lair(&self, phase: u8) -> &'static [LairPiece] {
                match self {
                    $(Self::$kind(_) => <$brain>::LAIR[usize::from(phase)],)*
                }
            }

            fn has_trick(&self) -> bool {
                match self {
                    $(Self::$kind(_) => <$brain>::HAS_TRICK,)*
                }
            }

            fn think(&mut self, turn: &mut Turn) -> Intent {
                match self {
                    $(Self::$kind(brain) => brain.think(turn),)*
                }
            }

            fn change_phase(&mut self) {
                match self {
                    $(Self::$kind(brain) => brain.change_phase(),)*
                }
            }
        }
    };
}

brains! {
    Dummy: dummy::Dummy,
    Rambler: rambler::Rambler,
    Spitter: spitter::Spitter,
    Burrower: burrower::Burrower,
    Turret: turret::Turret,
    Flyer: flyer::Flyer,
    Charger: charger::Charger,
    Cinder: cinder::Cinder,
    Bulwark: bulwark::Bulwark,
    Rime: rime::Rime,
    Ladle: ladle::Ladle,
    Bellows: bellows::Bellows,
    Lodestone: lodestone::Lodestone,
    Sort: sort::Sort,
    Blot: blot::Blot,
    Blotlet: blot::Blot,
    Needle: needle::Needle,
    Spinner: spinner::Spinner,
    Thimble: thimble::Thimble,
    Bobbin: bobbin::Bobbin,
    Tangle: tangle::Tangle,
    Ditto: ditto::Ditto,
    BigCharger: big_charger::BigCharger,
    Kiln: kiln::Kiln,
    MothQueen: moth_queen::MothQueen,
    Redactor: redactor::Redactor,
    Shear: shear::Shear,
    Cocoon: cocoon::Cocoon,
    Mothling: mothling::Mothling,
}
