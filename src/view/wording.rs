//! The names that menus give to things, and what each upgrade changes in plain numbers.

use crate::field::hero::Powers;
use crate::game::{Setting, World};
use crate::input::Action;
use crate::rules::tree::Benefit;
use crate::rules::{Loadout, Percent, Power, Rank, SECOND, Ticks, powers};

/// One number that an upgrade sets.
#[derive(Debug, PartialEq, Eq)]
pub struct Change {
    pub what: &'static str,
    /// A new power has nothing to compare with.
    pub before: Option<String>,
    pub after: String,
}

impl Change {
    pub fn figures(&self) -> String {
        match &self.before {
            Some(before) => format!("{before} > {}", self.after),
            None => self.after.clone(),
        }
    }
}

/// What `benefit` changes for someone who has `loadout`.
pub fn changes(benefit: Benefit, loadout: &Loadout) -> Vec<Change> {
    let before = figures(benefit, loadout);
    let after = figures(benefit, &loadout.with(benefit)).into_iter().enumerate();
    let before = |index: usize| before.get(index).map(|(_, figure)| figure.clone());
    after.map(|(index, (what, after))| Change { what, before: before(index), after }).collect()
}

/// The numbers of the line that `benefit` belongs to, as they stand in `loadout`.
fn figures(benefit: Benefit, loadout: &Loadout) -> Vec<(&'static str, String)> {
    match benefit {
        Benefit::DamageTaken(_) => vec![("Damage taken", loadout.damage_taken.to_string())],
        Benefit::DamageDealt(_) => vec![("Damage dealt", loadout.damage_dealt.to_string())],
        Benefit::Regeneration(_) => vec![("Regeneration", loadout.regeneration.to_string())],
        Benefit::PowerCost(_) => vec![("Glyph cost", loadout.power_cost.to_string())],
        Benefit::HealthBars(_) => {
            vec![
                ("Health bars", loadout.health_bars.to_string()),
                ("Health", loadout.max_health().0.to_string()),
            ]
        }
        Benefit::Power(power, _) => {
            loadout.powers[power].map(|rank| power_figures(power, rank)).unwrap_or_default()
        }
    }
}

fn power_figures(power: Power, rank: Rank) -> Vec<(&'static str, String)> {
    let lasts = ("Seconds", power.time(rank).as_secs().to_string());
    let speed = |pixels_a_tick: f32| ("Speed, px/s", (pixels_a_tick * Ticks::PER_SECOND).round().to_string());
    match power {
        Power::Quick => {
            let quick = powers::quick(rank);
            vec![("Speed", quick.speed.to_string()), ("Bullets miss", quick.evasion.to_string())]
        }
        Power::Reflect => vec![lasts, ("Bullets", powers::reflect(rank).count.to_string())],
        Power::Flay => {
            let flay = powers::flay(rank);
            let shots = ("Shots/second", (f32::from(flay.shots_a_tick) * Ticks::PER_SECOND).to_string());
            vec![lasts, shots, speed(flay.shot.speed), ("Damage", flay.shot.payload.damage.0.to_string())]
        }
        Power::Time => {
            vec![lasts, ("Slows by", Percent(Percent::WHOLE.0 - powers::distortion(rank).pace.0).to_string())]
        }
        Power::Comet => {
            let comet = powers::comet(rank);
            let area = comet.burst.map(|burst| ("Area damage", burst.payload.damage.0.to_string()));
            [speed(comet.speed), ("Damage", comet.payload.damage.0.to_string())]
                .into_iter()
                .chain(area)
                .collect()
        }
    }
}

pub fn benefit_name(benefit: Benefit) -> String {
    match benefit {
        Benefit::DamageTaken(_) => "Thick Weave".into(),
        Benefit::DamageDealt(_) => "Keen Edge".into(),
        Benefit::Regeneration(_) => "Mending".into(),
        Benefit::PowerCost(_) => "Thrift".into(),
        Benefit::HealthBars(_) => "Long Thread".into(),
        Benefit::Power(power, Rank(1)) => action_name(Powers::key(power)).into(),
        Benefit::Power(power, Rank(rank)) => format!("{} {rank}", action_name(Powers::key(power))),
    }
}

pub fn benefit_blurb(benefit: Benefit) -> &'static str {
    match benefit {
        Benefit::DamageTaken(_) => "Every hit hurts you less.",
        Benefit::DamageDealt(_) => "Every attack hits harder.",
        Benefit::Regeneration(_) => "A part-filled bar heals faster.",
        Benefit::PowerCost(_) => "Glyphs spend less L.",
        Benefit::HealthBars(_) => "One more bar, already full.",
        Benefit::Power(Power::Quick, _) => "Run fast, ram foes, slip bullets.",
        Benefit::Power(Power::Reflect, _) => "Send bullets back where they began.",
        Benefit::Power(Power::Flay, _) => "A storm of shots, all round.",
        Benefit::Power(Power::Time, _) => "Everything slows but you.",
        Benefit::Power(Power::Comet, _) => "One heavy shot that bursts.",
    }
}

pub fn action_name(action: Action) -> &'static str {
    match action {
        Action::Up => "Up",
        Action::Down => "Down",
        Action::Left => "Left",
        Action::Right => "Right",
        Action::Attack => "Attack",
        Action::Skill1 => "Skill 1, back",
        Action::Skill2 => "Skill 2",
        Action::Confirm => "Confirm, leap",
        Action::Switch => "Switch",
        Action::Ultimate => "Ultimate",
        Action::PrevSpell => "Previous spell",
        Action::NextSpell => "Next spell",
        Action::Quick => "Quick",
        Action::Reflect => "Reflect",
        Action::Flay => "Flay",
        Action::Time => "Time Distortion",
        Action::Comet => "Comet",
        Action::Map => "Map",
        Action::Pause => "Pause",
        Action::Click => "Click",
    }
}

/// A setting's name, and a line on what it does.
pub fn setting(setting: Setting) -> (&'static str, &'static str) {
    match setting {
        Setting::Music => ("Music", "How loud the tunes are."),
        Setting::Effects => ("Effects", "How loud everything else is."),
        Setting::FullScreen => ("Full screen", "F11 does the same at any time."),
        Setting::WholeMultiples => ("Whole multiples", "Every pixel the same size, with borders."),
        Setting::Crt => ("CRT", "Scan lines and glow. F2 does the same."),
        Setting::Shake => ("Screen shake", "How hard big hits shake the view."),
        Setting::Flashes => ("Flashes", "Bright flashes over the whole screen."),
        Setting::Rumble => ("Rumble", "The pad shakes on hits."),
        Setting::DeadZone => ("Dead zone", "How far a stick tilts before it counts."),
        Setting::Timer => ("Speedrun timer", "Shows the time played."),
        Setting::Speed => ("Game speed", "Slows play down, but not menus or text."),
        Setting::DamageTaken => ("Damage taken", "At 0% nothing hurts."),
        Setting::AutoFire => ("Auto-fire", "Attacks by itself while there is a target."),
    }
}

/// `big_charger` as `Big charger`.
pub fn capitalised(id: impl ToString) -> String {
    let mut name = id.to_string().replace('_', " ");
    if let Some(first) = name.get_mut(..1) {
        first.make_ascii_uppercase();
    }
    name
}

/// The title of the text `area.NAME`, or else the map's own name.
pub fn area_name(world: &World, area: &str) -> String {
    let title = world.script.get(&format!("area.{area}")).and_then(|text| text.title.clone());
    title.unwrap_or_else(|| capitalised(area))
}

/// Hours, minutes and seconds.
pub fn play_time(ticks: u64) -> String {
    let seconds = ticks / u64::from(SECOND);
    format!("{}:{:02}:{:02}", seconds / 3600, seconds / 60 % 60, seconds % 60)
}

#[cfg(test)]
mod tests {
    use strum::IntoEnumIterator;

    use super::*;
    use crate::rules::Upgrade;

    #[test]
    fn an_upgrade_shows_the_number_before_and_after() {
        let changes = changes(Upgrade::ThickWeave2.benefit(), &Loadout::of(&[Upgrade::ThickWeave1]));
        assert_eq!((changes[0].what, changes[0].figures().as_str()), ("Damage taken", "85% > 70%"));
    }

    #[test]
    fn every_number_shown_changes_and_fits_a_card() {
        for upgrade in Upgrade::iter() {
            let changes = changes(upgrade.benefit(), &Loadout::of(upgrade.needs()));
            assert!(!changes.is_empty(), "{upgrade}");
            for change in changes {
                assert_ne!(change.before.as_ref(), Some(&change.after), "{upgrade}");
                assert!(change.what.len().max(change.figures().len()) <= 13, "{upgrade}: {change:?}");
            }
        }
    }
}
