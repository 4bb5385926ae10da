//! What a bot wants in the Unwritten: which door, and which word.

use super::persona::Persona;
use super::words;
use crate::field::Dice;
use crate::game::endless::{Endless, RoomAct};
use crate::game::screens::word_choice::{WordChoiceItem, WordChoiceScreen};
use crate::level::ThingId;
use crate::rules::Build;
use crate::rules::unwritten::Prize;

/// The share of its health below which the expert takes a heart before anything else.
const EXPERT_HURT: f32 = 0.6;
/// The same for the others, who otherwise take any door.
const OTHERS_HURT: f32 = 0.5;

/// The mark to walk to once the fight is over: the prize, and then a door.
pub fn destination(endless: &Endless, is_expert: bool) -> Option<ThingId> {
    if matches!(endless.act, RoomAct::Prize) {
        return Some(endless.reward());
    }
    let (doors, party) = (endless.doors(), &endless.play.field.party);
    let mut health =
        party.heroes.iter().map(|hero| hero.vitals().health / party.build.loadout().max_health());
    let is_hurt = health.any(|share| share < if is_expert { EXPERT_HURT } else { OTHERS_HURT });
    let heart = doors.iter().find(|door| is_hurt && door.shown() == Some(Prize::Heart));
    let otherwise = if is_expert {
        doors.iter().copied().min_by_key(|door| door.shown().map(preference))
    } else {
        // The same dice all through the room, or it would never make up its mind.
        Dice::new(endless.run.code.seed() << u32::BITS | u64::from(endless.run.depth().0)).pick(doors)
    };
    heart.copied().or(otherwise).map(|door| door.exit)
}

/// The expert's order of prizes, the best first.
fn preference(prize: Prize) -> u8 {
    match prize {
        Prize::Boss | Prize::FirstWords => 0,
        Prize::Champion(_) => 1,
        Prize::Word => 2,
        Prize::Shrine => 3,
        Prize::Orb(_) => 4,
        Prize::Spell(_) => 5,
        Prize::Rune => 6,
        Prize::Bargain(..) => 7,
        Prize::Heart => 8,
    }
}

/// The word to take. A bot that has gone through a bargain's door means to strike it.
pub fn pick(screen: &WordChoiceScreen, build: &Build, persona: Persona) -> Option<WordChoiceItem> {
    let offered: Vec<_> = screen.words().collect();
    words::choose(&build.words, &offered, persona).or(offered.first().copied()).map(WordChoiceItem::Take)
}
