//! What a tick of the field adds to a run's tally.

use super::Run;
use crate::field::Event;
use crate::rules::Players;
use crate::rules::unwritten::numbers::{BOSS_POINTS, KILL_POINTS};

/// What the tally calls the damage that no hero's attack did.
const BY_THE_ROOM: &str = "room";

pub(super) fn count(run: &mut Run, events: &[Event], players: Players) {
    run.tally.ticks = run.tally.ticks.saturating_add(1);
    for event in events {
        match *event {
            Event::EnemyHit { means, health_lost, .. } if health_lost.0 > 0.0 => {
                let source = means.map_or_else(|| BY_THE_ROOM.into(), |(_, means)| means.to_string());
                *run.tally.damage.entry(source).or_default() += health_lost;
            }
            // What a boss summons without end is worth nothing, or he could be kept alive for it.
            Event::EnemyKilled { kind, .. } if kind.is_quarry() && !run.depth().is_boss() => {
                run.tally.kills = run.tally.kills.saturating_add(1);
                // Two heroes meet twice the enemies, and share one table of scores with one hero.
                if players == Players::One || run.tally.kills.is_multiple_of(2) {
                    run.earn(KILL_POINTS);
                }
            }
            Event::BossDefeated { .. } => {
                run.tally.bosses = run.tally.bosses.saturating_add(1);
                run.earn_by_floor(BOSS_POINTS);
            }
            _ => {}
        }
    }
}
