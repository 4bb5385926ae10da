//! The name of each kind of enemy, and the kinds that a game adds.

use std::cmp::Ordering;
use std::fmt;

use serde::{Serialize, Serializer};
use strum::{EnumDiscriminants, EnumIter, EnumString, IntoStaticStr};

use super::{Bullets, Species};

/// Iterating over it, or parsing a name, gives only the built-in kinds.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Serialize,
    EnumDiscriminants,
    EnumIter,
    EnumString,
    IntoStaticStr,
)]
#[strum(serialize_all = "snake_case", ascii_case_insensitive)]
#[strum_discriminants(name(Place), vis(pub(self)))]
#[serde(rename_all = "snake_case")]
pub enum EnemyKind {
    Dummy,
    Rambler,
    Spitter,
    Burrower,
    Turret,
    Flyer,
    Charger,
    Cinder,
    Bulwark,
    Rime,
    Ladle,
    Bellows,
    Lodestone,
    Sort,
    Blot,
    /// Half of a blot.
    Blotlet,
    Needle,
    Spinner,
    Thimble,
    Bobbin,
    Tangle,
    Ditto,
    BigCharger,
    Kiln,
    MothQueen,
    Redactor,
    /// One of the Redactor's two hands.
    Shear,
    /// What the Moth Queen lays. It wards her, and hatches mothlings.
    Cocoon,
    Mothling,
    /// A class that a game's `cart.toml` adds.
    #[strum(disabled)]
    #[serde(untagged)]
    Own(&'static Breed),
}

impl EnemyKind {
    /// The built-in kind whose brain it has.
    pub fn like(self) -> Self {
        if let Self::Own(breed) = self { breed.like } else { self }
    }

    /// The place of that kind among the built-in ones.
    pub(crate) fn index(self) -> usize {
        Place::from(self.like()) as usize
    }

    /// Its class in a map.
    pub fn name(self) -> &'static str {
        if let Self::Own(breed) = self { &breed.name } else { self.into() }
    }
}

impl fmt::Display for EnemyKind {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.pad(self.name())
    }
}

/// A built-in enemy's brain, with numbers and a look of a game's own.
#[derive(PartialEq)]
pub struct Breed {
    pub name: String,
    pub like: EnemyKind,
    pub species: Species,
    pub bullets: Option<Bullets>,
    pub shown: Portrayal,
}

/// What is only ever seen or heard of a breed. No rule reads it.
#[derive(Debug, PartialEq, Eq)]
pub struct Portrayal {
    pub name: String,
    pub epithet: String,
    /// Its row in the looks. If there is no such row, it has that of the kind that it is like.
    pub look: String,
    pub bullet_look: Option<String>,
    pub music: Option<String>,
}

/// A map's digest is made from this, so it leaves out what is only shown.
impl fmt::Debug for Breed {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let Self { name, like, species, bullets, shown: _ } = self;
        (name, like, species, bullets).fmt(out)
    }
}

/// None of its numbers can be NaN.
impl Eq for Breed {}

/// No two breeds of one game have the same name.
impl Ord for Breed {
    fn cmp(&self, other: &Self) -> Ordering {
        self.name.cmp(&other.name)
    }
}

impl PartialOrd for Breed {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl Serialize for Breed {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&self.name)
    }
}
