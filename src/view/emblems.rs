//! Which small picture stands for each upgrade, item, lesson and emote.

use strum::IntoEnumIterator;

use crate::assets::looks::{Animation, Art, Looks};
use crate::game::script::Emote;
use crate::rules::tree::Benefit;
use crate::rules::{EnemyKind, Form, Item, Orb, Power, Size};

/// The Unwritten's name, in `charset/pictures/`.
pub const UNWRITTEN_LOGO: &str = "unwritten";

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

/// The name of a boss's portrait in `charset/pictures/`.
pub fn boss_portrait(boss: EnemyKind) -> String {
    match boss {
        EnemyKind::BigCharger => "portrait-button".into(),
        _ => format!("portrait-{}", boss.to_string().replace('_', "-")),
    }
}

pub fn item(item: Item) -> Art {
    match item {
        Item::Gem(Size::Small) => Art::Gem,
        Item::Gem(Size::Large) => Art::GemLarge,
        Item::Soul(Size::Small) => Art::Soul,
        Item::Soul(Size::Large) => Art::SoulLarge,
        Item::Heart(Size::Small) => Art::Heart,
        Item::Heart(Size::Large) => Art::HeartLarge,
        Item::Rune => Art::Rune,
        Item::DashItem => Art::DashItem,
        Item::Spell(_) => Art::Scroll,
        Item::Orb(kind) => orb(kind),
        Item::Word(_) => Art::WordScrap,
        Item::Line => Art::RuledLine,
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

/// What a lesson on that topic is about, if it can be pictured.
pub fn topic<'a>(looks: &'a Looks, topic: &str) -> Option<&'a Animation> {
    let spell = topic.parse().ok().map(|spell| &looks.spell(spell).emblem);
    let orb = topic.parse().ok().map(|found| &looks[orb(found)]);
    let power =
        Power::iter().find(|power| power.to_string() == topic).map(|power| &looks.power(power).emblem);
    match topic {
        "dash_item" => Some(&looks[Art::DashItem]),
        "sentence" | "spare_word" | "owed_words" | "blank" => Some(&looks[Art::WordScrap]),
        "line" => Some(&looks[Art::RuledLine]),
        "rune" => Some(&looks[Art::Rune]),
        "waystone" => Some(&looks[Art::WaystoneLesson]),
        "onimaru" => Some(&looks.hero(Form::Onimaru).face),
        _ => spell.or(orb).or(power),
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
