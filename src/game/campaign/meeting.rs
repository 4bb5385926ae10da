//! Which bark an enemy calls for.

use serde::Serialize;

use crate::field::Enemy;
use crate::rules::EnemyKind;

/// What an enemy on screen may be remarked on as.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
pub(super) enum Meeting {
    Ordinary(EnemyKind),
    Champion(EnemyKind),
    /// The phase is counted from 1, as a writer counts.
    Boss(EnemyKind, u8),
}

impl Meeting {
    pub fn with(enemy: &Enemy) -> Self {
        match enemy.kind {
            kind if kind.is_boss() => Self::Boss(kind, enemy.phase() + 1),
            kind if enemy.champion => Self::Champion(kind),
            kind => Self::Ordinary(kind),
        }
    }

    pub fn text_id(self) -> String {
        match self {
            Self::Ordinary(kind) => format!("bark.{kind}"),
            Self::Champion(kind) => format!("bark.champion.{kind}"),
            Self::Boss(kind, phase) => format!("bark.{kind}.{phase}"),
        }
    }
}
