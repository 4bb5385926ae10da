//! A tap of the sabre does its harm at once, while Fang's picture is still winding up. What the blow does is kept from
//! the screen until the blade is seen to strike.

use std::borrow::Cow;

use super::hero;
use crate::field::{Enemy, EnemyId, Event, Field, Life, Means};
use crate::rules::{Health, Ticks};

#[derive(Clone, Debug, Default)]
pub struct Landings {
    wounds: Vec<Wound>,
    /// Each event that waits, and for how many more ticks.
    held: Vec<(Event, u32)>,
}

#[derive(Clone, Copy, Debug)]
struct Wound {
    enemy: EnemyId,
    health_lost: Health,
    /// How long ago the blade was seen to strike. It is below zero until then.
    since: Ticks,
}

impl Landings {
    /// Call it once a tick, with that tick's events. It gives those that are to be shown now.
    pub fn follow(&mut self, field: &Field, events: &[Event]) -> Vec<Event> {
        self.wounds.retain_mut(|wound| {
            wound.since += Ticks::ONE;
            wound.since < Enemy::FLINCH
        });
        self.held.iter_mut().for_each(|(_, left)| *left -= 1);
        let mut longest = 0;
        for event in events {
            if let Event::EnemyHit {
                enemy, by: Some(by), means: Some((_, Means::Sabre)), health_lost, ..
            } = *event
                && let wait @ 1.. = hero::ticks_until_strike(&field.party.heroes[by])
            {
                self.wounds.push(Wound { enemy, health_lost, since: Ticks(-(wait as f32)) });
                longest = longest.max(wait);
            }
        }
        let wait = |event: &Event| if follows_from_blow(event) { longest } else { 0 };
        self.held.extend(events.iter().map(|event| (event.clone(), wait(event))));
        self.held.extract_if(.., |(_, left)| *left == 0).map(|(event, _)| event).collect()
    }

    /// The enemy as it is to be drawn: whole until the blade reaches it, and flinching from then on.
    pub fn as_shown<'a>(&self, id: EnemyId, enemy: &'a Enemy) -> Cow<'a, Enemy> {
        let Some(wound) = self.wounds.iter().rfind(|wound| wound.enemy == id) else {
            return Cow::Borrowed(enemy);
        };
        let mut shown = enemy.clone();
        if wound.since < Ticks::ZERO {
            (shown.since_wound, shown.flinch, shown.throw) = (None, Ticks::ZERO, None);
            shown.health = enemy.health + wound.health_lost;
            shown.life = if enemy.is_dying() { Life::Alive } else { enemy.life };
        } else {
            shown.since_wound = enemy.since_wound.map(|since| since.min(wound.since));
        }
        Cow::Owned(shown)
    }
}

fn follows_from_blow(event: &Event) -> bool {
    matches!(
        event,
        Event::EnemyHit { .. }
            | Event::EnemyKilled { .. }
            | Event::Glanced { .. }
            | Event::Staggered { .. }
            | Event::Reacted { .. }
    )
}
