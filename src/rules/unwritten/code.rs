//! The twelve letters that name a run, such as `0001-AG00-2XKQ`.
//!
//! They are sixty bits in Crockford's base 32: the seed, the pool, the errata and the players, and then a check that
//! makes the whole a multiple of a prime. No one wrong letter and no swap of neighbours leaves it one.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};
use xxhash_rust::xxh3::xxh3_64;

use super::numbers::LOCKED_WORDS;
use super::{Day, Errata, Pool};
use crate::rules::Players;

const BITS_A_LETTER: u32 = 5;
/// The width in bits of each part, in order.
const SEED_BITS: u32 = 30;
const POOL_BITS: u32 = 6;
const ERRATA_BITS: u32 = 8;
const PLAYERS_BITS: u32 = 1;
const CHECK_BITS: u32 = 15;
/// The largest prime that the check's bits can hold.
const PRIME: u64 = 32_749;

/// With the maps, this decides every room, wave, door and offer of a run.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Code {
    seed: u32,
    pub pool: Pool,
    pub errata: Errata,
    has_companion: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
pub enum BadCode {
    #[error("a run's code has 12 letters and digits, and this has {0}")]
    Length(u32),
    #[error("a run's code never has `{}` in it", .0.escape_debug())]
    Letter(char),
    #[error("this is no run's code: a letter of it is wrong, or two are swapped")]
    Mistyped,
    #[error("this run has words that only a newer version of the game knows")]
    Newer,
}

impl Code {
    pub const LETTERS: usize = 12;
    /// It leaves out I, L and O, which are read as 1, 1 and 0, and U.
    pub const ALPHABET: &str = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";

    /// A run for one player. Only the lowest 30 bits of the seed count.
    pub fn new(seed: u64, pool: Pool, errata: Errata) -> Self {
        Self { seed: (seed % (1 << SEED_BITS)) as u32, pool, errata, has_companion: false }
    }

    /// The run that is the same for everyone on that day.
    pub fn daily(day: Day) -> Self {
        Self::new(xxh3_64(&day.0.to_le_bytes()), Pool::WHOLE, Errata::NONE)
    }

    pub fn with_companion(self) -> Self {
        Self { has_companion: true, ..self }
    }

    pub fn seed(self) -> u64 {
        self.seed.into()
    }

    pub fn players(self) -> Players {
        if self.has_companion { Players::Two } else { Players::One }
    }

    /// The letter of the alphabet that a typed one stands for.
    pub fn letter(typed: char) -> Option<char> {
        match typed.to_ascii_uppercase() {
            'I' | 'L' => Some('1'),
            'O' => Some('0'),
            letter => Some(letter).filter(|&letter| Self::ALPHABET.contains(letter)),
        }
    }

    fn bits(self) -> u64 {
        let pool = match self.pool {
            Pool::Wordless => 0,
            Pool::Unlocked(count) => u64::from(count) + 1,
        };
        let parts = [
            (POOL_BITS, pool),
            (ERRATA_BITS, self.errata.0.into()),
            (PLAYERS_BITS, self.has_companion.into()),
            (CHECK_BITS, 0),
        ];
        parts
            .into_iter()
            .fold(self.seed(), |bits, (width, part)| bits << width | part)
            .next_multiple_of(PRIME)
    }

    fn from_bits(mut bits: u64) -> Result<Self, BadCode> {
        let is_multiple = bits.is_multiple_of(PRIME);
        let [check, companion, errata, pool] =
            [CHECK_BITS, PLAYERS_BITS, ERRATA_BITS, POOL_BITS].map(|width| {
                let part = bits % (1 << width);
                bits >>= width;
                part
            });
        let pool = match pool {
            _ if !is_multiple || check >= PRIME => return Err(BadCode::Mistyped),
            0 => Pool::Wordless,
            _ if pool - 1 > LOCKED_WORDS.len() as u64 => return Err(BadCode::Newer),
            _ => Pool::Unlocked(pool as u8 - 1),
        };
        Ok(Self { seed: bits as u32, pool, errata: Errata(errata as u8), has_companion: companion == 1 })
    }
}

impl fmt::Display for Code {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        (0..Self::LETTERS as u32).rev().try_for_each(|place| {
            let value = (self.bits() >> (place * BITS_A_LETTER)) % (1 << BITS_A_LETTER);
            let hyphen = if place > 0 && place.is_multiple_of(4) { "-" } else { "" };
            write!(out, "{}{hyphen}", char::from(Self::ALPHABET.as_bytes()[value as usize]))
        })
    }
}

/// Letter case, hyphens and spaces make no difference.
impl FromStr for Code {
    type Err = BadCode;

    fn from_str(text: &str) -> Result<Self, BadCode> {
        let value = |typed| Self::letter(typed).and_then(|letter| Self::ALPHABET.find(letter));
        let typed = text.chars().filter(|&typed| typed != '-' && !typed.is_whitespace());
        let values: Vec<_> =
            typed.map(|typed| value(typed).ok_or(BadCode::Letter(typed))).collect::<Result<_, _>>()?;
        if values.len() != Self::LETTERS {
            return Err(BadCode::Length(values.len() as u32));
        }
        Self::from_bits(values.into_iter().fold(0, |bits, value| bits << BITS_A_LETTER | value as u64))
    }
}

impl TryFrom<String> for Code {
    type Error = BadCode;

    fn try_from(text: String) -> Result<Self, BadCode> {
        text.parse()
    }
}

impl From<Code> for String {
    fn from(code: Code) -> Self {
        code.to_string()
    }
}

#[cfg(test)]
mod tests {
    use strum::IntoEnumIterator;

    use super::*;
    use crate::rules::unwritten::Erratum;

    fn codes() -> [Code; 4] {
        [
            Code::new(0, Pool::Wordless, Errata::NONE),
            Code::new(u64::MAX, Pool::WHOLE, Erratum::iter().collect()).with_companion(),
            Code::new(987_654_321, Pool::FIRST, Errata::NONE.with(Erratum::Smudged)),
            Code::daily(Day(20_818)),
        ]
    }

    #[test]
    fn a_code_is_read_back_however_it_is_cased_or_spaced() {
        for code in codes() {
            let sloppy =
                code.to_string().to_lowercase().replace('-', " ").replace('0', "O").replace('1', "l");
            assert_eq!([code.to_string().parse(), sloppy.parse()], [Ok(code); 2]);
        }
    }

    #[test]
    fn every_wrong_letter_and_every_swap_of_neighbours_is_caught() {
        for code in codes() {
            let letters: Vec<_> = code.to_string().replace('-', "").chars().collect();
            let is_caught = |typed: Vec<char>| {
                typed == letters || String::from_iter(typed).parse::<Code>() == Err(BadCode::Mistyped)
            };
            for place in 0..Code::LETTERS {
                let mut swapped = letters.clone();
                swapped.swap(place, place.saturating_sub(1));
                assert!(is_caught(swapped));
                for letter in Code::ALPHABET.chars() {
                    assert!(is_caught([&letters[..place], &[letter], &letters[place + 1..]].concat()));
                }
            }
        }
    }

    #[test]
    fn each_other_fault_is_told_apart() {
        let newer = Code::new(1, Pool::Unlocked(60), Errata::NONE).to_string();
        let faults = ["ABCD", "ABCD-EFGH-JKMU", &newer].map(str::parse::<Code>);
        assert_eq!(faults, [BadCode::Length(4), BadCode::Letter('U'), BadCode::Newer].map(Err));
    }
}
