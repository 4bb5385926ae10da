//! What each upgrade is called, and what it changes in plain numbers.

use crate::assets::wording::{Line, Wording};
use crate::field::hero::Powers;
use crate::rules::tree::Benefit;
use crate::rules::{Loadout, Percent, Power, Rank, powers};

/// One number that an upgrade sets.
#[derive(Debug, PartialEq, Eq)]
pub struct Improvement {
    pub what: Line,
    /// A new power has nothing to compare with.
    pub before: Option<String>,
    pub after: String,
}

impl Improvement {
    pub fn figures(&self) -> String {
        match &self.before {
            Some(before) => format!("{before} > {}", self.after),
            None => self.after.clone(),
        }
    }
}

/// What `benefit` changes for someone who has `loadout`.
pub fn changes(benefit: Benefit, loadout: &Loadout) -> Vec<Improvement> {
    let before = figures(benefit, loadout);
    let after = figures(benefit, &loadout.with(benefit)).into_iter().enumerate();
    let before = |index: usize| before.get(index).map(|(_, figure)| figure.clone());
    let all = after.map(|(index, (what, after))| Improvement { what, before: before(index), after });
    all.filter(|change| change.what != Line::ShotSpeed || change.before.is_some()).collect()
}

/// The numbers of the line that `benefit` belongs to, as they stand in `loadout`.
fn figures(benefit: Benefit, loadout: &Loadout) -> Vec<(Line, String)> {
    match benefit {
        Benefit::DamageTaken(_) => vec![(Line::DamageTaken, loadout.damage_taken.to_string())],
        Benefit::DamageDealt(_) => vec![(Line::DamageDealt, loadout.damage_dealt.to_string())],
        Benefit::Regeneration(_) => vec![(Line::Regeneration, loadout.regeneration.to_string())],
        Benefit::PowerCost(_) => vec![(Line::GlyphCost, loadout.power_cost.to_string())],
        Benefit::HealthBars(_) => {
            vec![
                (Line::HealthBars, loadout.health_bars.to_string()),
                (Line::Health, loadout.max_health().0.to_string()),
            ]
        }
        Benefit::Power(power, _) => {
            loadout.powers[power].map(|rank| power_figures(power, rank)).unwrap_or_default()
        }
    }
}

fn power_figures(power: Power, rank: Rank) -> Vec<(Line, String)> {
    let lasts = (Line::Seconds, power.time(rank).as_secs().to_string());
    // A shot's speed means nothing by itself, so it is told against that of the first rank.
    let speed = |of: fn(Rank) -> f32| (Line::ShotSpeed, format!("{:.0}%", 100.0 * of(rank) / of(Rank(1))));
    match power {
        Power::Quick => {
            let quick = powers::quick(rank);
            vec![
                (Line::RunningSpeed, quick.speed.to_string()),
                (Line::BulletsMiss, quick.evasion.to_string()),
            ]
        }
        Power::Reflect => vec![lasts, (Line::Bullets, powers::reflect(rank).count.to_string())],
        Power::Flay => {
            let flay = powers::flay(rank);
            let shots = (Line::Shots, format!("{:.0}", f32::from(flay.shots_a_tick) * flay.time.0));
            let damage = (Line::DamageAShot, flay.shot.payload.damage.0.to_string());
            vec![lasts, shots, damage, speed(|rank| powers::flay(rank).shot.speed)]
        }
        Power::Time => {
            vec![
                lasts,
                (Line::SlowsBy, Percent(Percent::WHOLE.0 - powers::distortion(rank).pace.0).to_string()),
            ]
        }
        Power::Comet => {
            let comet = powers::comet(rank);
            let area = comet.burst.map(|burst| (Line::AreaDamage, burst.payload.damage.0.to_string()));
            let direct = (Line::DirectDamage, comet.payload.damage.0.to_string());
            [direct].into_iter().chain(area).chain([speed(|rank| powers::comet(rank).speed)]).collect()
        }
    }
}

pub fn name(wording: &Wording, benefit: Benefit) -> String {
    let line = match benefit {
        Benefit::DamageTaken(_) => Line::ThickWeave,
        Benefit::DamageDealt(_) => Line::KeenEdge,
        Benefit::Regeneration(_) => Line::Mending,
        Benefit::PowerCost(_) => Line::Thrift,
        Benefit::HealthBars(_) => Line::LongThread,
        Benefit::Power(power, Rank(1)) => return wording.action(Powers::key(power)).into(),
        Benefit::Power(power, Rank(rank)) => return format!("{} {rank}", wording.action(Powers::key(power))),
    };
    wording.line(line).into()
}

pub fn blurb(benefit: Benefit) -> Line {
    match benefit {
        Benefit::DamageTaken(_) => Line::ThickWeaveBlurb,
        Benefit::DamageDealt(_) => Line::KeenEdgeBlurb,
        Benefit::Regeneration(_) => Line::MendingBlurb,
        Benefit::PowerCost(_) => Line::ThriftBlurb,
        Benefit::HealthBars(_) => Line::LongThreadBlurb,
        Benefit::Power(Power::Quick, _) => Line::QuickBlurb,
        Benefit::Power(Power::Reflect, _) => Line::ReflectBlurb,
        Benefit::Power(Power::Flay, _) => Line::FlayBlurb,
        Benefit::Power(Power::Time, _) => Line::TimeBlurb,
        Benefit::Power(Power::Comet, _) => Line::CometBlurb,
    }
}

#[cfg(test)]
mod tests {
    use strum::IntoEnumIterator;

    use super::*;
    use crate::assets::Content;
    use crate::rules::Upgrade;

    #[test]
    fn an_upgrade_shows_the_number_before_and_after() {
        let changes = changes(Upgrade::ThickWeave2.benefit(), &Loadout::of(&[Upgrade::ThickWeave1]));
        assert_eq!((changes[0].what, changes[0].figures().as_str()), (Line::DamageTaken, "85% > 70%"));
    }

    #[test]
    fn a_shots_speed_is_told_only_against_what_it_was() {
        let speed = |upgrade: Upgrade| {
            let changes = changes(upgrade.benefit(), &Loadout::of(upgrade.needs()));
            changes.iter().find(|change| change.what == Line::ShotSpeed).map(Improvement::figures)
        };
        assert_eq!([Upgrade::Comet1, Upgrade::Comet2].map(speed), [None, Some("100% > 125%".into())]);
    }

    #[test]
    fn every_number_shown_changes_and_fits_a_card() {
        let wording = Content::built_in().wording;
        for upgrade in Upgrade::iter() {
            let changes = changes(upgrade.benefit(), &Loadout::of(upgrade.needs()));
            assert!(!changes.is_empty(), "{upgrade}");
            for change in changes {
                assert_ne!(change.before.as_ref(), Some(&change.after), "{upgrade}");
                assert!(
                    wording.line(change.what).len().max(change.figures().len()) <= 13,
                    "{upgrade}: {change:?}"
                );
            }
        }
    }
}
