//! Which small picture stands for each upgrade, orb and emote.

use crate::assets::looks::{Animation, Art, Looks};
use crate::game::script::Emote;
use crate::rules::Orb;
use crate::rules::tree::Benefit;

/// The game's name, in `charset/pictures/`.
pub const LOGO: &str = "logo";

pub fn benefit(looks: &Looks, benefit: Benefit) -> &Animation {
    match benefit {
        Benefit::DamageTaken(_) => &looks[Art::ToughnessEmblem],
        Benefit::DamageDealt(_) => &looks[Art::StrengthEmblem],
        Benefit::Regeneration(_) => &looks[Art::RegenerationEmblem],
        Benefit::PowerCost(_) => &looks[Art::ThriftEmblem],
        Benefit::HealthBars(_) => &looks[Art::HealthEmblem],
        Benefit::Power(power, _) => &looks.power(power).emblem,
    }
}

pub fn orb(orb: Orb) -> Art {
    match orb {
        Orb::Launch => Art::OrbLaunch,
        Orb::Seek => Art::OrbSeek,
        Orb::Reach => Art::OrbReach,
        Orb::Punch => Art::OrbPunch,
    }
}

pub fn emote(emote: Emote) -> Art {
    match emote {
        Emote::Surprise => Art::EmoteSurprise,
        Emote::Question => Art::EmoteQuestion,
        Emote::Silence => Art::EmoteSilence,
        Emote::Anger => Art::EmoteAnger,
        Emote::Love => Art::EmoteLove,
        Emote::Sweat => Art::EmoteSweat,
        Emote::Song => Art::EmoteSong,
    }
}
