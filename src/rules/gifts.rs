//! Things that a run can start with: the items of `--give`.

use std::fmt;
use std::str::FromStr;

use enum_map::EnumMap;
use serde::{Deserialize, Serialize};

use super::character::Meter;
use super::vitals::L_MAX;
use super::words::{BadSentence, MOST_SENTENCES, Misfit, Sentence, UnknownWord, Word};
use super::{Character, Energy, Health, Orb, Rank, Roster, Spell, Upgrade};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Gift {
    Upgrade(Upgrade),
    Onimaru,
    Spell(Spell, Rank),
    DashItem,
    Orb(Orb),
    /// Both ultimate meters, filled.
    Ultimate,
    Health(Health),
    L(Energy),
    /// A word, loose.
    Word(Word),
    /// A sentence, with its words and room for it.
    Sentence(Sentence),
}

#[derive(Debug, thiserror::Error)]
pub enum BadGift {
    #[error(
        "`{0}` is nothing to give: name an upgrade (A to AN), onimaru, a spell (flame, or flame:0 to flame:3), \
         dash_item, an orb (launch, seek, reach, punch), ultimate, health:N, l:N, l:max, a word (word:pull) \
         or a sentence (dash+flame+twice)"
    )]
    Unknown(String),
    #[error(transparent)]
    Word(UnknownWord),
    #[error("`{0}` is not a sentence: {1}")]
    Sentence(String, BadSentence),
    #[error("`{0}` cannot be given too: {1}")]
    Shared(Sentence, Misfit),
    #[error("`{0}` cannot be given too: a party has room for {MOST_SENTENCES} sentences")]
    Surplus(Sentence),
}

impl Gift {
    /// Checks that a party could hold all the sentences among `gifts` at once.
    pub fn check_together(gifts: &[Self]) -> Result<(), BadGift> {
        let mut given: Vec<Sentence> = Vec::new();
        for gift in gifts {
            let &Self::Sentence(sentence) = gift else { continue };
            let is_used =
                |word: &Word| given.iter().flat_map(|other| other.words()).any(|used| used == *word);
            if let Some(word) = sentence.words().find(is_used) {
                return Err(BadGift::Shared(sentence, Misfit::Repeated(word)));
            }
            if given.len() == MOST_SENTENCES {
                return Err(BadGift::Surplus(sentence));
            }
            given.push(sentence);
        }
        Ok(())
    }
}

impl FromStr for Gift {
    type Err = BadGift;

    fn from_str(text: &str) -> Result<Self, BadGift> {
        let amount = |text: &str| text.parse().ok().filter(|value: &f32| value.is_finite() && *value > 0.0);
        let lower = text.trim().to_lowercase();
        let gift = match lower.split_once(':') {
            Some(("health", value)) => amount(value).map(|value| Self::Health(Health(value))),
            Some(("l", "max")) => Some(Self::L(L_MAX)),
            Some(("l", value)) => amount(value).map(|value| Self::L(Energy(value))),
            Some(("word", id)) => Some(Self::Word(id.parse().map_err(BadGift::Word)?)),
            Some((spell, rank)) => {
                let rank = rank.parse().ok().map(Rank).filter(|&rank| rank <= Rank::TOP);
                spell.parse().ok().zip(rank).map(|(spell, rank)| Self::Spell(spell, rank))
            }
            None if lower.contains('+') => {
                Some(Self::Sentence(lower.parse().map_err(|why| BadGift::Sentence(text.to_owned(), why))?))
            }
            None => match lower.as_str() {
                "onimaru" => Some(Self::Onimaru),
                "dash_item" => Some(Self::DashItem),
                "ultimate" => Some(Self::Ultimate),
                name => (name.parse().ok().map(Self::Upgrade))
                    .or_else(|| name.parse().ok().map(Self::Orb))
                    .or_else(|| name.parse().ok().map(|spell| Self::Spell(spell, Rank(0)))),
            },
        };
        gift.ok_or_else(|| BadGift::Unknown(text.to_owned()))
    }
}

impl fmt::Display for Gift {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Upgrade(upgrade) => write!(f, "{upgrade}"),
            Self::Onimaru => write!(f, "onimaru"),
            Self::Spell(spell, rank) => write!(f, "{spell}:{}", rank.0),
            Self::DashItem => write!(f, "dash_item"),
            Self::Orb(orb) => write!(f, "{orb}"),
            Self::Ultimate => write!(f, "ultimate"),
            Self::Health(health) => write!(f, "health:{}", health.0),
            Self::L(l) => write!(f, "l:{}", l.0),
            Self::Word(word) => write!(f, "word:{word}"),
            Self::Sentence(sentence) => write!(f, "{sentence}"),
        }
    }
}

impl Roster {
    /// Hands gifts to the party. The first spell named is chosen, and a stated health holds wherever it stands.
    pub fn receive(&mut self, gifts: &[Gift]) {
        let (mut first_spell, mut health) = (None, None);
        for &gift in gifts {
            match gift {
                Gift::Upgrade(upgrade) => {
                    let (gained, loadout) = (self.build.take(upgrade), self.build.loadout());
                    self.give_each(|character| character.vitals.heal(gained, loadout.max_health()));
                }
                Gift::Onimaru => self.build.wake_onimaru(),
                Gift::Spell(spell, rank) => {
                    self.build.wake_onimaru();
                    self.build.spells.learn_at(spell, rank);
                    first_spell.get_or_insert(spell);
                }
                Gift::DashItem => self.build.dash_item = true,
                Gift::Orb(orb) => _ = self.build.orbs.insert(orb),
                Gift::Ultimate => {
                    self.give_each(|character| character.meters = EnumMap::from_fn(|_| Meter::FULL))
                }
                Gift::Health(amount) => health = Some(amount),
                Gift::L(l) => self.give_each(|character| {
                    character.vitals.set_l(l);
                    character.vitals.gain_s(l);
                }),
                Gift::Word(word) => _ = self.build.words.learn(word),
                Gift::Sentence(sentence) => self.build.words.write(sentence),
            }
        }
        if let Some(spell) = first_spell {
            self.build.spells.choose(spell);
        }
        if let Some(health) = health {
            let health = health.min(self.build.loadout().max_health());
            self.give_each(|character| character.vitals.health = health);
        }
    }

    fn give_each(&mut self, give: impl FnMut(&mut Character)) {
        self.characters_mut().iter_mut().for_each(give);
    }
}
