//! What the title has to offer beside the campaign. A game of its own offers only what it has made its own.

use serde::Serialize;

use super::World;
use super::credits::CREDITS;
use crate::level::ThingKind;
use crate::rules::rematch::CARD;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Modes {
    pub unwritten: bool,
    pub trial: bool,
    /// These two are offered once the story has been finished.
    pub rematch: bool,
    pub credits: bool,
}

impl Modes {
    pub fn of(world: &World) -> Self {
        if !world.premise.is_own_game() {
            return Self { unwritten: true, trial: true, rematch: true, credits: true };
        }
        let things = || world.levels.iter().flat_map(|level| &level.things).map(|thing| &thing.kind);
        let has = |boss| things().any(|kind| matches!(kind, ThingKind::Enemy(placed) if placed.kind == boss));
        Self {
            unwritten: world.premise.has_rooms,
            trial: things().any(|kind| matches!(kind, ThingKind::Shrine { .. })),
            rematch: CARD.iter().all(|bout| has(bout.boss)),
            credits: world.script.get(CREDITS).is_some(),
        }
    }
}
