//! A party between fields: all that goes from one area to the next, and into a save.

use enum_map::EnumMap;
use serde::{Deserialize, Serialize};

use super::character::Meter;
use super::{Build, Character, Form, Players, Vitals};

/// The most heroes that a party holds.
pub const MOST_HEROES: usize = 2;

/// The shared build, and a character for each seat.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(from = "SavedRoster", into = "SavedRoster")]
pub struct Roster {
    pub build: Build,
    /// There is at least one, and there are at most [`MOST_HEROES`].
    characters: Vec<Character>,
}

impl Default for Roster {
    fn default() -> Self {
        Self::new(Build::default(), [])
    }
}

impl Roster {
    /// Characters beyond [`MOST_HEROES`] are left out. With none, the party is one new hero.
    pub fn new(build: Build, characters: impl IntoIterator<Item = Character>) -> Self {
        let mut characters: Vec<_> = characters.into_iter().take(MOST_HEROES).collect();
        if characters.is_empty() {
            characters.push(Character::default());
        }
        Self { build, characters }
    }

    /// The characters, in the order of their seats.
    pub fn characters(&self) -> &[Character] {
        &self.characters
    }

    pub fn characters_mut(&mut self) -> &mut [Character] {
        &mut self.characters
    }

    pub fn players(&self) -> Players {
        Players::of(self.characters.len())
    }

    /// Makes it a party for that many. One body keeps the better health of two, and both ultimate meters.
    pub fn seat(&mut self, players: Players) {
        let (mut leader, companion) = (self.characters[0], self.characters.get(1).copied());
        self.characters = match players {
            Players::One => {
                self.build.rest_onimaru();
                if let Some(companion) = companion {
                    leader.rejoin(&companion, &self.build);
                    leader.vitals.health = leader.vitals.health.max(companion.vitals.health);
                }
                vec![leader]
            }
            Players::Two => {
                self.build.rouse_onimaru();
                vec![leader, Character { form: leader.form.other(), ..companion.unwrap_or(leader) }]
            }
        };
    }

    /// Fills every hero's health and S.
    pub(crate) fn rest(&mut self) {
        let loadout = self.build.loadout();
        self.characters.iter_mut().for_each(|character| character.rest(&loadout));
    }

    /// Brings every value within what play can reach, which those of a save edited by hand may not be.
    pub(crate) fn mend(&mut self) {
        self.build.mend();
        let loadout = self.build.loadout();
        self.characters.iter_mut().for_each(|character| character.mend(&loadout));
    }
}

/// A roster as a save holds it: the leader's values stand beside the build, and any other hero's in a list.
#[derive(Serialize, Deserialize)]
struct SavedRoster {
    form: Form,
    build: Build,
    vitals: Vitals,
    meters: EnumMap<Form, Meter>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    companions: Vec<Character>,
}

impl From<SavedRoster> for Roster {
    fn from(SavedRoster { form, build, vitals, meters, companions }: SavedRoster) -> Self {
        Self::new(build, [Character { form, vitals, meters }].into_iter().chain(companions))
    }
}

impl From<Roster> for SavedRoster {
    fn from(Roster { build, mut characters }: Roster) -> Self {
        let Character { form, vitals, meters } = characters.remove(0);
        Self { form, build, vitals, meters, companions: characters }
    }
}
