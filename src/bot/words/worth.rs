//! What sentences are worth, as damage in a second of an ordinary fight. What a word does beside damage is
//! counted as the damage that it would be traded for.

use crate::rules::Element;
use crate::rules::attack::{Affliction, Push};
use crate::rules::words::{Clause, DETONATION, EffectRow, Guise, Knack, MORSEL, SIP, Sentence, When};

/// The damage that a point of the hero's health, a point of S and a second of an enemy's time are worth.
const HEALTH: f32 = 3.0;
const ENERGY: f32 = 2.0;
const HOLD: f32 = 24.0;

/// What all of a party's sentences are worth together.
pub fn worth(sentences: &[Sentence]) -> f32 {
    let speaks = |index: usize| {
        let is_sequel = |other| Sentence::sequel(sentences, other).is_some_and(|(sequel, _)| sequel == index);
        sentences[index].is_whole() || (0..sentences.len()).any(is_sequel)
    };
    let spoken = (0..sentences.len()).filter(|&index| speaks(index));
    let statuses = SharedStatuses::of(spoken.filter_map(|index| sentences[index].clause()));
    let of = |index: usize| {
        let (when, rest) = (sentences[index].when?, Sentence::rest_among(sentences, index)?);
        let sequel = Sentence::sequel(sentences, index).map(|(_, clause)| clause);
        let Habit { wait, closeness } = Habit::of(when);
        let clauses = sentences[index].clause().into_iter().chain(sequel);
        Some(
            clauses.map(|clause| gain(&clause.row(), closeness, statuses)).sum::<f32>()
                / (rest.as_secs() + wait),
        )
    };
    (0..sentences.len()).filter_map(of).sum()
}

/// How a trigger comes about in the play of a bot, which only leaps and charges for a sentence's sake.
struct Habit {
    /// The seconds of fighting from the end of a rest to the next trigger.
    wait: f32,
    /// The chance that an enemy is then at hand.
    closeness: f32,
}

impl Habit {
    fn of(when: When) -> Self {
        let (wait, closeness) = match when {
            When::Cut => (4.0, 1.0),
            When::Kill => (2.7, 0.6),
            When::Cast => (4.0, 0.6),
            When::Switch => (3.4, 0.7),
            When::Stride => (2.5, 0.6),
            When::Graze => (10.0, 0.7),
            When::Dash => (30.0, 0.9),
            When::React => (10.0, 0.8),
            When::Still => (12.0, 0.9),
            When::Parry => (15.0, 0.9),
            When::Hurt => (20.0, 0.9),
            When::Block => (30.0, 0.8),
            When::Leap => (5.0, 0.9),
            When::Charge => (8.0, 0.9),
        };
        Self { wait, closeness }
    }
}

/// The statuses that a party's sentences leave for one another.
#[derive(Clone, Copy, Default)]
struct SharedStatuses {
    burns: bool,
    soaks: bool,
    chills: bool,
}

impl SharedStatuses {
    fn of(clauses: impl Iterator<Item = Clause>) -> Self {
        clauses.fold(Self::default(), |statuses, clause| match clause.element() {
            Some(Element::Fire) => Self { burns: true, ..statuses },
            Some(Element::Water) => Self { soaks: true, ..statuses },
            Some(Element::Frost) => Self { chills: true, ..statuses },
            _ => statuses,
        })
    }

    /// The factor on an element's worth, for the reactions that it will meet.
    fn favour(self, element: Option<Element>) -> f32 {
        match element {
            Some(Element::Shock | Element::Frost) if self.soaks => 1.3,
            Some(Element::Fire) if self.soaks => 0.8,
            Some(Element::Fire) if self.chills => 1.1,
            _ => 1.0,
        }
    }

    /// The share of enemies that have a status.
    fn ailing(self) -> f32 {
        if self.burns || self.soaks { 0.5 } else { 0.25 }
    }
}

/// What one speaking of a row is worth.
fn gain(row: &EffectRow, closeness: f32, statuses: SharedStatuses) -> f32 {
    let finds_its_own = row.afar || row.chase > 0.0 || row.guise == Guise::Letters;
    // By the end of a delay many have walked off or died.
    let at_hand =
        if finds_its_own { 1.0 } else { closeness } * if row.delay.is_running() { 0.6 } else { 1.0 };
    let within = |radius: f32| at_hand * (0.5 + radius / 80.0) + radius / 400.0;
    let strokes = 1.0 + row.life / row.pulse;
    // The enemies that it reaches, and how often it strikes each.
    let (reached, times) = match row.guise {
        Guise::Burst => (within(row.radius), 1.0 + (strokes - 1.0) * 0.6),
        Guise::Blades => (within(row.radius), strokes * 0.1 * f32::from(row.count.min(4))),
        Guise::Double => (within(row.radius), strokes * 0.45),
        Guise::Bubble => (within(row.radius), 1.0),
        Guise::Mine => (within(row.radius) * 0.8, 1.0),
        Guise::Letters => (1.0, strokes * f32::from(row.count) * 0.6),
        Guise::Lines => (at_hand * (0.8 + 0.4 * f32::from(row.count)), 1.0 + (strokes - 1.0) * 0.4),
    };
    let reached = reached * (1.0 + 0.3 * f32::from(row.paces - 1));
    let times = times * if row.echoes { 1.8 } else { 1.0 } * if row.spreads { 1.5 } else { 1.0 };
    let left = match row.payload.affliction {
        Some(Affliction::Burn(burn)) => burn.per_second.0 * burn.time.as_secs() * 0.5,
        Some(Affliction::Soak(_)) => 24.0,
        Some(Affliction::Chill(share)) => HOLD * share * times.min(2.0),
        Some(Affliction::Paralyse { time, .. }) => HOLD * time.as_secs() * 0.5,
        Some(Affliction::Stun(time)) => HOLD * time.as_secs() * 1.5,
        Some(Affliction::Slow(_)) => HOLD * row.life.as_secs() * 0.8,
        _ => 0.0,
    };
    let knack = match row.knack {
        Some(Knack::Detonate) => DETONATION.payload.damage.0 * statuses.ailing(),
        Some(Knack::Sip) => SIP.0 * ENERGY * times,
        Some(Knack::Erase) => 32.0 * times,
        Some(Knack::Pull) => 4.0,
        None if row.guise == Guise::Double => HOLD * row.life.as_secs() * 0.5,
        None if row.payload.push != Push::None => 4.0,
        None => 0.0,
    };
    let fed = (reached * times).min(row.appetite.into()) * MORSEL.0 * HEALTH;
    let each = (row.payload.damage.0 * times + left) * statuses.favour(row.payload.element) + knack;
    reached * each + fed - row.price.0 * HEALTH
}
