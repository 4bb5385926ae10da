//! What a bot does when a minute of its usual ways has come to nothing: it tries anything.

use glam::Vec2;

use super::combat::Engagement;
use super::hands::Hands;
use super::sight::Sight;
use super::tool::Tool;
use crate::field::{Event, HeroEvent};
use crate::level::CELL;
use crate::rules::SECOND;

/// The ticks in one room, with nothing won and no wound dealt, after which it is stalled.
const LIMIT: u32 = 60 * SECOND;
/// It then takes turns of this many ticks at something new and at its usual ways.
const TURN: u32 = 3 * SECOND;
/// The angle from one direction that it tries to the next, which never comes round to the same.
const GOLDEN_ANGLE: f32 = 2.4;

#[derive(Clone, Debug, Default)]
pub struct Stall {
    ticks: u32,
}

impl Stall {
    /// Gives the way to walk, in the ticks in which it tries something new.
    pub fn break_out(
        &mut self,
        engagement: Option<Engagement>,
        sight: &Sight,
        hands: &mut Hands,
    ) -> Option<Vec2> {
        let is_progress = |event: &Event| match event {
            // Once it is stalled, it keeps on with whatever wounds until that has killed.
            Event::EnemyHit { .. } => self.ticks < LIMIT,
            Event::EnemyKilled { .. } | Event::Toggled { .. } | Event::RoomEntered(_) => true,
            Event::Hero(_, event) => matches!(event, HeroEvent::Collected { .. } | HeroEvent::Used(_)),
            _ => false,
        };
        self.ticks = if sight.field.events().iter().any(is_progress) { 0 } else { self.ticks + 1 };
        let turn = Some(self.ticks.checked_sub(LIMIT)? / TURN).filter(|turn| turn.is_multiple_of(2))?;
        let pos = sight.hero.pos;
        if let Some(Engagement { enemy, .. }) = engagement.filter(|_| turn.is_multiple_of(4)) {
            hands.strike(Tool::Taps, enemy.pos - pos, sight);
            return Some((enemy.pos - pos).normalize_or_zero());
        }
        let way = Vec2::from_angle(turn as f32 * GOLDEN_ANGLE);
        let ahead = sight.stage.terrain.ground().at(pos + way * 2.0 * CELL);
        Tool::to_cross(ahead, sight.build).into_iter().for_each(|tool| hands.strike(tool, way, sight));
        Some(way)
    }
}
