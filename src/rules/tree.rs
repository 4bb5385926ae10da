//! The upgrade tree: forty upgrades, what each needs, and the loadout that they fold into.

use enum_map::EnumMap;
use serde::{Deserialize, Serialize};
use strum::{Display, EnumIter, EnumString, IntoEnumIterator};

use super::vitals::{BAR, STARTING_BARS};
use super::{Glyph, Health, Percent, Rank};

/// How many upgrades a level-up offers.
pub const OFFER_SIZE: usize = 5;

/// An upgrade's id. They are offered in this order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Display, EnumIter, EnumString)]
#[derive(Serialize, Deserialize)]
#[strum(ascii_case_insensitive)]
#[rustfmt::skip]
pub enum Upgrade {
    A, B, C, D, E, F, G, H, I, J, K, L, M, N, O, P, Q, R, S, T, U, V, W, X, Y, Z,
    AA, AB, AC, AD, AE, AF, AG, AH, AI, AJ, AK, AL, AM, AN,
}

/// What an upgrade sets.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Benefit {
    DamageTaken(Percent),
    DamageDealt(Percent),
    Regeneration(Percent),
    GlyphCost(Percent),
    HealthBars(u8),
    Glyph(Glyph, Rank),
}

impl Upgrade {
    pub(crate) fn benefit(self) -> Benefit {
        self.row().0
    }

    /// The upgrades of which any one opens this one. With none, it is open from the start.
    pub(crate) fn needs(self) -> &'static [Upgrade] {
        self.row().1
    }

    /// Whether this can be taken next by someone who has `taken`.
    pub(crate) fn is_eligible(self, taken: &[Upgrade]) -> bool {
        let needs = self.needs();
        !taken.contains(&self) && (needs.is_empty() || needs.iter().any(|need| taken.contains(need)))
    }

    fn row(self) -> (Benefit, &'static [Upgrade]) {
        use Benefit::{DamageDealt, DamageTaken, GlyphCost, HealthBars, Regeneration};
        use Upgrade::*;
        let glyph = |glyph, rank| Benefit::Glyph(glyph, Rank(rank));
        match self {
            A => (DamageTaken(Percent(85)), &[]),
            B => (DamageDealt(Percent(120)), &[]),
            C => (Regeneration(Percent(130)), &[]),
            D => (glyph(Glyph::Quick, 1), &[]),
            E => (glyph(Glyph::Reflect, 1), &[]),
            F => (GlyphCost(Percent(90)), &[D, E, H, K, O]),
            G => (HealthBars(6), &[]),
            H => (glyph(Glyph::Flay, 1), &[]),
            I => (glyph(Glyph::Quick, 2), &[D]),
            J => (glyph(Glyph::Reflect, 2), &[E]),
            K => (glyph(Glyph::Time, 1), &[]),
            L => (DamageTaken(Percent(70)), &[A]),
            M => (DamageDealt(Percent(140)), &[B]),
            N => (Regeneration(Percent(160)), &[C]),
            O => (glyph(Glyph::Comet, 1), &[]),
            P => (GlyphCost(Percent(80)), &[F]),
            Q => (HealthBars(7), &[G]),
            R => (glyph(Glyph::Flay, 2), &[H]),
            S => (DamageTaken(Percent(55)), &[L]),
            T => (glyph(Glyph::Time, 2), &[K]),
            U => (DamageDealt(Percent(160)), &[M]),
            V => (glyph(Glyph::Comet, 2), &[O]),
            W => (Regeneration(Percent(190)), &[N]),
            X => (glyph(Glyph::Quick, 3), &[I]),
            Y => (GlyphCost(Percent(70)), &[P]),
            Z => (glyph(Glyph::Reflect, 3), &[J]),
            AA => (HealthBars(8), &[Q]),
            AB => (glyph(Glyph::Flay, 3), &[R]),
            AC => (DamageTaken(Percent(40)), &[S]),
            AD => (glyph(Glyph::Time, 3), &[T]),
            AE => (DamageDealt(Percent(180)), &[U]),
            AF => (glyph(Glyph::Comet, 3), &[V]),
            AG => (Regeneration(Percent(220)), &[W]),
            AH => (GlyphCost(Percent(60)), &[Y]),
            AI => (HealthBars(9), &[AA]),
            AJ => (DamageTaken(Percent(25)), &[AC]),
            AK => (DamageDealt(Percent(200)), &[AE]),
            AL => (Regeneration(Percent(250)), &[AG]),
            AM => (GlyphCost(Percent(50)), &[AH]),
            AN => (HealthBars(10), &[AI]),
        }
    }
}

/// What a level-up offers to someone who has `taken`.
pub fn offer(taken: &[Upgrade]) -> Vec<Upgrade> {
    Upgrade::iter().filter(|upgrade| upgrade.is_eligible(taken)).take(OFFER_SIZE).collect()
}

/// The whole effect of a set of upgrades. The simulation reads this, never an upgrade's id.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Loadout {
    pub damage_taken: Percent,
    pub damage_dealt: Percent,
    pub regeneration: Percent,
    pub glyph_cost: Percent,
    pub health_bars: u8,
    pub glyphs: EnumMap<Glyph, Option<Rank>>,
}

impl Loadout {
    /// Folds upgrades, in any order: the best of each line counts.
    pub fn of(upgrades: &[Upgrade]) -> Self {
        let bare = Self {
            damage_taken: Percent::WHOLE,
            damage_dealt: Percent::WHOLE,
            regeneration: Percent::WHOLE,
            glyph_cost: Percent::WHOLE,
            health_bars: STARTING_BARS,
            glyphs: EnumMap::default(),
        };
        upgrades.iter().fold(bare, |loadout, upgrade| loadout.with(upgrade.benefit()))
    }

    pub fn with(mut self, benefit: Benefit) -> Self {
        match benefit {
            Benefit::DamageTaken(share) => self.damage_taken = self.damage_taken.min(share),
            Benefit::DamageDealt(share) => self.damage_dealt = self.damage_dealt.max(share),
            Benefit::Regeneration(share) => self.regeneration = self.regeneration.max(share),
            Benefit::GlyphCost(share) => self.glyph_cost = self.glyph_cost.min(share),
            Benefit::HealthBars(bars) => self.health_bars = self.health_bars.max(bars),
            Benefit::Glyph(glyph, rank) => self.glyphs[glyph] = self.glyphs[glyph].max(Some(rank)),
        }
        self
    }

    pub fn max_health(&self) -> Health {
        BAR * f32::from(self.health_bars)
    }
}
