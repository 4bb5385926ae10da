//! What a stretch of play cost, and how its damage was dealt.

use std::collections::BTreeMap;

use serde::Serialize;

use crate::field::{Event, HeroEvent, HitKind, Means};
use crate::game::Play;
use crate::rules::{Form, SECOND};

/// Amounts of damage, by name.
#[derive(Clone, Debug, Default, Serialize)]
pub struct Damage(BTreeMap<String, f64>);

impl Damage {
    /// The part of the whole that has this name, from 0 to 1.
    pub fn share(&self, name: &str) -> f64 {
        self.0.get(name).map_or(0.0, |amount| amount / self.0.values().sum::<f64>())
    }

    /// Each name with its share, the largest first.
    pub fn ranked(&self) -> Vec<(&str, f64)> {
        let mut shares: Vec<_> = self.0.keys().map(|name| (name.as_str(), self.share(name))).collect();
        shares.sort_by(|a, b| b.1.total_cmp(&a.1));
        shares
    }

    fn add(&mut self, name: String, amount: f64) {
        *self.0.entry(name).or_default() += amount;
    }

    fn add_all(&mut self, other: &Self, weight: f64) {
        other.0.iter().for_each(|(name, amount)| self.add(name.clone(), amount * weight));
    }
}

/// The counts are fractions because they can be means.
#[derive(Clone, Debug, Default, Serialize)]
pub struct Figures {
    pub seconds: f64,
    pub health_lost: f64,
    /// The times that no hero was left standing.
    pub deaths: f64,
    /// The times that one of two heroes was revived.
    pub revivals: f64,
    /// The health that the heroes took from enemies.
    pub damage_by_attack: Damage,
    pub damage_by_hero: Damage,
}

impl Figures {
    /// Counts one tick, with what happened in it.
    pub fn count(&mut self, play: &Play) {
        self.seconds += 1.0 / f64::from(SECOND);
        self.deaths += f64::from(u8::from(play.last_to_fall().is_some()));
        for event in play.field_events().unwrap_or_default() {
            match *event {
                Event::Hero(_, HeroEvent::Hurt { damage, .. }) => self.health_lost += f64::from(damage.0),
                Event::Hero(_, HeroEvent::Revived) => self.revivals += 1.0,
                Event::EnemyHit { means: Some((form, means)), manner, health_lost, .. }
                    if health_lost.0 > 0.0 =>
                {
                    // The game credits a drain to whatever struck last, but words apart, it is spells that cause one.
                    let (form, attack) = match manner {
                        HitKind::Ailment if !matches!(means, Means::Word(_)) => {
                            (Form::Onimaru, "burn_or_curse".into())
                        }
                        _ => (form, means.to_string()),
                    };
                    self.damage_by_attack.add(attack, health_lost.0.into());
                    self.damage_by_hero.add(hero_name(form).into(), health_lost.0.into());
                }
                _ => {}
            }
        }
    }

    /// The sum of `all`, shared among `count`.
    pub fn mean<'a>(all: impl IntoIterator<Item = &'a Self>, count: usize) -> Self {
        let (mut mean, weight) = (Self::default(), 1.0 / count as f64);
        for figures in all {
            mean.seconds += figures.seconds * weight;
            mean.health_lost += figures.health_lost * weight;
            mean.deaths += figures.deaths * weight;
            mean.revivals += figures.revivals * weight;
            mean.damage_by_attack.add_all(&figures.damage_by_attack, weight);
            mean.damage_by_hero.add_all(&figures.damage_by_hero, weight);
        }
        mean
    }

    /// The part of the damage that a hero dealt, from 0 to 1.
    pub fn share_of(&self, form: Form) -> f64 {
        self.damage_by_hero.share(hero_name(form))
    }

    /// The time, as minutes and seconds.
    pub fn time(&self) -> String {
        minutes_and_seconds(self.seconds.round() as u32)
    }
}

pub fn minutes_and_seconds(seconds: u32) -> String {
    format!("{}:{:02}", seconds / 60, seconds % 60)
}

fn hero_name(form: Form) -> &'static str {
    match form {
        Form::Fang => "fang",
        Form::Onimaru => "onimaru",
    }
}
