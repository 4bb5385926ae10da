//! A spell's row: its icons, its glow, its sounds, and what it sends out at each rank.

use serde::Deserialize;

use super::animation::Animation;
use super::cue::Cue;
use super::cutter::Cutter;
use super::glow::Glow;
use super::table::TableReader;
use crate::rules::spells::Delivery;
use crate::rules::{Rank, Spell};

const MOST_SATELLITES: u8 = 16;

/// What a shot leaves behind it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Trail {
    None,
    #[default]
    Specks,
    Twinkles,
    /// An unbroken line of twinkles on the ground.
    Stardust,
    Fumes,
    Embers,
    Flames,
    Grit,
    Afterimages,
    Comet,
}

/// What a spell blows down the cone that it covers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum ConeFilling {
    Water,
    Snow,
}

#[derive(Clone, Debug)]
pub struct ShotLook {
    /// The lowest rank at which the shot looks like this.
    rank: Rank,
    pub animation: Animation,
    /// Whether each bounce moves it on a frame, in place of time.
    pub grows: bool,
    pub trail: Trail,
    /// How many sparks circle it: the sign of an upgrade that its shape does not show.
    pub satellites: u8,
}

#[derive(Clone, Copy, Debug)]
pub struct SpellSounds {
    pub cast: Cue,
    pub charged: Cue,
    /// Heard as a shot sets off, even one that a decoy fired.
    pub shot: Option<Cue>,
}

#[derive(Clone, Debug)]
pub struct SpellLook {
    /// One cell, for the status bar.
    pub icon: Animation,
    /// The picture for menus, of two cells by two.
    pub emblem: Animation,
    pub glow: Glow,
    pub sounds: SpellSounds,
    shots: Vec<ShotLook>,
    charged_shots: Vec<ShotLook>,
    pub cone: Option<ConeFilling>,
    /// Whether casting it makes a ring round the hero.
    pub shimmers: bool,
    /// Whether a ball of its glow grows in his hands as he charges it.
    pub charge_ball: bool,
}

impl SpellLook {
    /// Its shot at a rank. Only a spell that never shoots has none.
    pub fn shot(&self, rank: Rank, charged: bool) -> Option<&ShotLook> {
        let charged = at_rank(&self.charged_shots, rank).filter(|_| charged);
        charged.or_else(|| at_rank(&self.shots, rank))
    }

    pub(super) fn read(row: &mut TableReader, cutter: Cutter, spell: Spell) -> Self {
        let cutter = cutter.set_by(row);
        let [shots, charged_shots] = ["shots", "charged_shots"]
            .map(|key| row.list(key, 1 + usize::from(Rank::TOP.0), |shot| ShotLook::read(shot, cutter)));
        if shoots(spell) && at_rank(&shots, Rank(0)).is_none() {
            row.reject("shots", "must have a shot for rank 0");
        }
        Self {
            icon: Animation::under(row, "icon", cutter),
            emblem: Animation::under(row, "emblem", cutter),
            glow: Glow::read(row),
            sounds: row.row("sounds", |sounds| {
                let cast = Cue::read(sounds, "cast");
                let charged = Cue::read_optional(sounds, "charged").unwrap_or(cast);
                SpellSounds { cast, charged, shot: Cue::read_optional(sounds, "shot") }
            }),
            shots,
            charged_shots,
            cone: row.value("cone"),
            shimmers: row.value("shimmers").unwrap_or(false),
            charge_ball: row.value("charge_ball").unwrap_or(true),
        }
    }
}

impl ShotLook {
    fn read(table: &mut TableReader, cutter: Cutter) -> Self {
        Self {
            rank: Rank(table.number("rank", 0..=Rank::TOP.0).unwrap_or(0)),
            animation: Animation::read(table, cutter),
            grows: table.value("grows").unwrap_or(false),
            trail: table.value("trail").unwrap_or_default(),
            satellites: table.number("satellites", 0..=MOST_SATELLITES).unwrap_or(0),
        }
    }
}

fn at_rank(shots: &[ShotLook], rank: Rank) -> Option<&ShotLook> {
    shots.iter().filter(|shot| shot.rank <= rank).max_by_key(|shot| shot.rank)
}

/// Whether the rules give it a missile at any rank, charged or not.
fn shoots(spell: Spell) -> bool {
    let rows = (0..=Rank::TOP.0).map(|rank| spell.row(Rank(rank), 1));
    let mut deliveries = rows.flat_map(|row| [Some(row.delivery), row.charge.map(|charge| charge.delivery)]);
    deliveries.any(|delivery| matches!(delivery, Some(Delivery::Missile(_))))
}
