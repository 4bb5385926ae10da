//! The upgrade tree: forty upgrades, what each gives and what each needs.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};
use strum::{EnumIter, IntoEnumIterator};

use super::{Percent, Power, Rank};

/// How many upgrades a level-up offers.
pub const OFFER_SIZE: usize = 5;

/// An upgrade, named for its line and its step along that line. They are offered in this order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, EnumIter, Serialize, Deserialize)]
#[serde(into = "&str", try_from = "String")]
pub enum Upgrade {
    ThickWeave1,
    KeenEdge1,
    Mending1,
    Quick1,
    Reflect1,
    Thrift1,
    LongThread1,
    Flay1,
    Quick2,
    Reflect2,
    Time1,
    ThickWeave2,
    KeenEdge2,
    Mending2,
    Comet1,
    Thrift2,
    LongThread2,
    Flay2,
    ThickWeave3,
    Time2,
    KeenEdge3,
    Comet2,
    Mending3,
    Quick3,
    Thrift3,
    Reflect3,
    LongThread3,
    Flay3,
    ThickWeave4,
    Time3,
    KeenEdge4,
    Comet3,
    Mending4,
    Thrift4,
    LongThread4,
    ThickWeave5,
    KeenEdge5,
    Mending5,
    Thrift5,
    LongThread5,
}

/// One upgrade's place in the tree.
struct TreeNode {
    /// What saves, `--give` and the state call it.
    id: &'static str,
    benefit: Benefit,
    needs: &'static [Upgrade],
}

/// What an upgrade sets.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Benefit {
    DamageTaken(Percent),
    DamageDealt(Percent),
    Regeneration(Percent),
    PowerCost(Percent),
    HealthBars(u8),
    Power(Power, Rank),
}

impl Upgrade {
    pub(crate) fn benefit(self) -> Benefit {
        self.row().benefit
    }

    /// The upgrades of which any one opens this one. With none, it is open from the start.
    pub(crate) fn needs(self) -> &'static [Upgrade] {
        self.row().needs
    }

    /// Whether this can be taken next by someone who has `taken`.
    pub(crate) fn is_eligible(self, taken: &[Upgrade]) -> bool {
        let needs = self.needs();
        !taken.contains(&self) && (needs.is_empty() || needs.iter().any(|need| taken.contains(need)))
    }

    fn row(self) -> TreeNode {
        use Benefit::{DamageDealt, DamageTaken, HealthBars, PowerCost, Regeneration};
        use Upgrade::*;
        let row = |id, benefit, needs| TreeNode { id, benefit, needs };
        let power = |power, rank| Benefit::Power(power, Rank(rank));
        match self {
            ThickWeave1 => row("A", DamageTaken(Percent(85)), &[]),
            KeenEdge1 => row("B", DamageDealt(Percent(120)), &[]),
            Mending1 => row("C", Regeneration(Percent(130)), &[]),
            Quick1 => row("D", power(Power::Quick, 1), &[]),
            Reflect1 => row("E", power(Power::Reflect, 1), &[]),
            Thrift1 => row("F", PowerCost(Percent(90)), &[Quick1, Reflect1, Flay1, Time1, Comet1]),
            LongThread1 => row("G", HealthBars(6), &[]),
            Flay1 => row("H", power(Power::Flay, 1), &[]),
            Quick2 => row("I", power(Power::Quick, 2), &[Quick1]),
            Reflect2 => row("J", power(Power::Reflect, 2), &[Reflect1]),
            Time1 => row("K", power(Power::Time, 1), &[]),
            ThickWeave2 => row("L", DamageTaken(Percent(70)), &[ThickWeave1]),
            KeenEdge2 => row("M", DamageDealt(Percent(140)), &[KeenEdge1]),
            Mending2 => row("N", Regeneration(Percent(160)), &[Mending1]),
            Comet1 => row("O", power(Power::Comet, 1), &[]),
            Thrift2 => row("P", PowerCost(Percent(80)), &[Thrift1]),
            LongThread2 => row("Q", HealthBars(7), &[LongThread1]),
            Flay2 => row("R", power(Power::Flay, 2), &[Flay1]),
            ThickWeave3 => row("S", DamageTaken(Percent(55)), &[ThickWeave2]),
            Time2 => row("T", power(Power::Time, 2), &[Time1]),
            KeenEdge3 => row("U", DamageDealt(Percent(160)), &[KeenEdge2]),
            Comet2 => row("V", power(Power::Comet, 2), &[Comet1]),
            Mending3 => row("W", Regeneration(Percent(190)), &[Mending2]),
            Quick3 => row("X", power(Power::Quick, 3), &[Quick2]),
            Thrift3 => row("Y", PowerCost(Percent(70)), &[Thrift2]),
            Reflect3 => row("Z", power(Power::Reflect, 3), &[Reflect2]),
            LongThread3 => row("AA", HealthBars(8), &[LongThread2]),
            Flay3 => row("AB", power(Power::Flay, 3), &[Flay2]),
            ThickWeave4 => row("AC", DamageTaken(Percent(40)), &[ThickWeave3]),
            Time3 => row("AD", power(Power::Time, 3), &[Time2]),
            KeenEdge4 => row("AE", DamageDealt(Percent(180)), &[KeenEdge3]),
            Comet3 => row("AF", power(Power::Comet, 3), &[Comet2]),
            Mending4 => row("AG", Regeneration(Percent(220)), &[Mending3]),
            Thrift4 => row("AH", PowerCost(Percent(60)), &[Thrift3]),
            LongThread4 => row("AI", HealthBars(9), &[LongThread3]),
            ThickWeave5 => row("AJ", DamageTaken(Percent(25)), &[ThickWeave4]),
            KeenEdge5 => row("AK", DamageDealt(Percent(200)), &[KeenEdge4]),
            Mending5 => row("AL", Regeneration(Percent(250)), &[Mending4]),
            Thrift5 => row("AM", PowerCost(Percent(50)), &[Thrift4]),
            LongThread5 => row("AN", HealthBars(10), &[LongThread4]),
        }
    }
}

#[derive(Debug, thiserror::Error)]
#[error("no upgrade has the id `{0}`")]
pub struct UnknownUpgrade(String);

impl FromStr for Upgrade {
    type Err = UnknownUpgrade;

    fn from_str(id: &str) -> Result<Self, UnknownUpgrade> {
        Self::iter()
            .find(|upgrade| upgrade.row().id.eq_ignore_ascii_case(id))
            .ok_or_else(|| UnknownUpgrade(id.into()))
    }
}

impl TryFrom<String> for Upgrade {
    type Error = UnknownUpgrade;

    fn try_from(id: String) -> Result<Self, UnknownUpgrade> {
        id.parse()
    }
}

impl From<Upgrade> for &str {
    fn from(upgrade: Upgrade) -> Self {
        upgrade.row().id
    }
}

impl fmt::Display for Upgrade {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(self.row().id)
    }
}

/// What a level-up offers to someone who has `taken`.
pub fn offer(taken: &[Upgrade]) -> Vec<Upgrade> {
    Upgrade::iter().filter(|upgrade| upgrade.is_eligible(taken)).take(OFFER_SIZE).collect()
}
