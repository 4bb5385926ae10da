//! The barks that no map places: at the first sight of each kind of enemy, and as each phase of a boss begins.

use serde::Serialize;

use super::Campaign;
use crate::field::{Enemy, Life};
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
    fn with(enemy: &Enemy) -> Self {
        match enemy.kind {
            kind if kind.is_boss() => Self::Boss(kind, enemy.phase() + 1),
            kind if enemy.champion => Self::Champion(kind),
            kind => Self::Ordinary(kind),
        }
    }

    fn text_id(self) -> String {
        match self {
            Self::Ordinary(kind) => format!("bark.{kind}"),
            Self::Champion(kind) => format!("bark.champion.{kind}"),
            Self::Boss(kind, phase) => format!("bark.{kind}.{phase}"),
        }
    }
}

impl Campaign {
    pub(super) fn bark_at_strangers(&mut self) {
        let (field, screen) = (&self.play.field, self.play.field.stage.screen());
        let seen = field.crowd.active().map(|(_, enemy)| enemy).filter(|enemy| {
            matches!(enemy.life, Life::Alive | Life::Raging { .. }) && screen.contains(enemy.pos)
        });
        let new: Vec<_> = seen.map(Meeting::with).filter(|&meeting| self.met.insert(meeting)).collect();
        new.into_iter().for_each(|meeting| self.show_once(&meeting.text_id()));
    }
}
