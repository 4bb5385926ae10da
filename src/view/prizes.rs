//! The picture, the colour and the words of each prize of the Unwritten, and of each erratum.

use super::emblems;
use crate::assets::looks::{Animation, Art, Looks, palette};
use crate::assets::wording::{Line, Wording};
use crate::console::Rgb;
use crate::rules::unwritten::{Errata, Erratum, Prize};
use crate::rules::{EnemyKind, Orb, Percent};

/// With no prize, each of these is that of a smudged door.
pub fn emblem(looks: &Looks, prize: Option<Prize>) -> &Animation {
    &looks[match prize {
        None => Art::SmudgeEmblem,
        Some(Prize::FirstWords | Prize::Word) => Art::WordScrap,
        Some(Prize::Rune) => Art::Rune,
        Some(Prize::Spell(spell)) => return &looks.spell(spell).emblem,
        Some(Prize::Orb(orb)) => emblems::orb(orb),
        Some(Prize::Heart) => Art::HeartLarge,
        Some(Prize::Champion(_)) => Art::ChampionEmblem,
        Some(Prize::Shrine) => Art::OniEmblem,
        Some(Prize::Bargain(..)) => Art::BargainEmblem,
        Some(Prize::Boss) => Art::BossEmblem,
    }]
}

pub fn colour(prize: Option<Prize>) -> Rgb {
    match prize {
        None => palette::MIST,
        Some(Prize::FirstWords | Prize::Word) => palette::GOLD,
        Some(Prize::Rune) => palette::PSI,
        Some(Prize::Spell(_) | Prize::Orb(_)) => palette::SKY,
        Some(Prize::Heart) => palette::BLUSH,
        Some(Prize::Champion(_) | Prize::Shrine) => palette::AMBER,
        Some(Prize::Bargain(..)) => palette::VIOLET,
        Some(Prize::Boss) => palette::EMBER,
    }
}

/// `boss` is that of the floor.
pub fn name(wording: &Wording, prize: Option<Prize>, boss: EnemyKind) -> String {
    let line = match prize {
        None => Line::PrizeSmudged,
        Some(Prize::FirstWords) => Line::PrizeFirstWords,
        Some(Prize::Word) => Line::PrizeWord,
        Some(Prize::Rune) => Line::PrizeRune,
        Some(Prize::Spell(spell)) => {
            return wording.say(Line::PrizeSpell, &[("spell", &wording.spell(spell))]);
        }
        Some(Prize::Orb(Orb::Launch)) => Line::PrizeOrbLaunch,
        Some(Prize::Orb(Orb::Seek)) => Line::PrizeOrbSeek,
        Some(Prize::Orb(Orb::Reach)) => Line::PrizeOrbReach,
        Some(Prize::Orb(Orb::Punch)) => Line::PrizeOrbPunch,
        Some(Prize::Heart) => Line::PrizeHeart,
        Some(Prize::Champion(_)) => Line::PrizeChampion,
        Some(Prize::Shrine) => Line::PrizeShrine,
        Some(Prize::Bargain(..)) => Line::PrizeBargain,
        Some(Prize::Boss) => return wording.boss(boss).into(),
    };
    wording.line(line).into()
}

/// A line on what lies behind a door.
pub fn help(wording: &Wording, prize: Option<Prize>) -> String {
    let line = match prize {
        None => Line::PrizeSmudgedHelp,
        Some(Prize::FirstWords | Prize::Word) => Line::PrizeWordHelp,
        Some(Prize::Rune) => Line::PrizeRuneHelp,
        Some(Prize::Spell(spell)) => {
            return wording.say(Line::PrizeSpellHelp, &[("does", &wording.spell_ranks(spell)[0])]);
        }
        Some(Prize::Orb(_)) => Line::PrizeOrbHelp,
        Some(Prize::Heart) => Line::PrizeHeartHelp,
        Some(Prize::Shrine) => Line::PrizeShrineHelp,
        Some(Prize::Boss) => Line::PrizeBossHelp,
        Some(Prize::Champion(then)) => {
            return wording.say(Line::PrizeChampionHelp, &[("word", &wording.word(then.into()).name)]);
        }
        Some(Prize::Bargain(word, curse)) => {
            let curse = wording.line(erratum(curse).0);
            return wording
                .say(Line::PrizeBargainHelp, &[("word", &wording.word(word).name), ("curse", &curse)]);
        }
    };
    wording.line(line).into()
}

/// An erratum's name, and a line on what it does.
pub fn erratum(erratum: Erratum) -> (Line, Line) {
    match erratum {
        Erratum::ThinPaper => (Line::ErratumThinPaper, Line::ErratumThinPaperHelp),
        Erratum::RunOn => (Line::ErratumRunOn, Line::ErratumRunOnHelp),
        Erratum::BoldType => (Line::ErratumBoldType, Line::ErratumBoldTypeHelp),
        Erratum::Smudged => (Line::ErratumSmudged, Line::ErratumSmudgedHelp),
        Erratum::Abridged => (Line::ErratumAbridged, Line::ErratumAbridgedHelp),
        Erratum::RushJob => (Line::ErratumRushJob, Line::ErratumRushJobHelp),
        Erratum::Heartless => (Line::ErratumHeartless, Line::ErratumHeartlessHelp),
        Erratum::SecondEdition => (Line::ErratumSecondEdition, Line::ErratumSecondEditionHelp),
    }
}

/// The names of the errata, in a list.
pub fn errata(wording: &Wording, errata: Errata) -> String {
    errata.iter().map(|one| wording.line(erratum(one).0)).collect::<Vec<_>>().join(", ")
}

/// As `1.25`.
pub fn factor(multiplier: Percent) -> String {
    format!("{:.2}", multiplier.factor())
}
