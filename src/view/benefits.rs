//! What each upgrade is called, and what it changes in plain numbers.

use crate::assets::wording::{Line, Wording};
use crate::field::hero::Powers;
use crate::rules::tree::Benefit;
use crate::rules::{Loadout, Percent, Power, Rank, Ticks, powers};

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
    after.map(|(index, (what, after))| Improvement { what, before: before(index), after }).collect()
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
    let speed =
        |pixels_a_tick: f32| (Line::ShotSpeed, (pixels_a_tick * Ticks::PER_SECOND).round().to_string());
    match power {
        Power::Quick => {
            let quick = powers::quick(rank);
            vec![(Line::Speed, quick.speed.to_string()), (Line::BulletsMiss, quick.evasion.to_string())]
        }
        Power::Reflect => vec![lasts, (Line::Bullets, powers::reflect(rank).count.to_string())],
        Power::Flay => {
            let flay = powers::flay(rank);
            let shots = (Line::ShotsASecond, (f32::from(flay.shots_a_tick) * Ticks::PER_SECOND).to_string());
            vec![lasts, shots, speed(flay.shot.speed), (Line::Damage, flay.shot.payload.damage.0.to_string())]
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
            [speed(comet.speed), (Line::Damage, comet.payload.damage.0.to_string())]
                .into_iter()
                .chain(area)
                .collect()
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
