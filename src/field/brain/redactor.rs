//! The Redactor: a mask that strikes lines out of the room and rules it with bullets, while its shears hunt the
//! hero. From its second phase it borrows the Kiln's shells, and in its last, the Loom's creatures.

use glam::Vec2;
use serde::Serialize;

use super::{Brain, Deed, Intent, Turn};
use crate::field::dice::Seconds;
use crate::field::{Capsule, Pose, ShellState, ZoneKind, turned};
use crate::level::Rect;
use crate::rules::enemies::Shell;
use crate::rules::{Degrees, EnemyKind, Ticks};

/// How far inside the screen it keeps.
const MARGIN: f32 = 90.0;
const HAND_SPAN: Vec2 = Vec2::new(64.0, 0.0);
const FROWN_TIME: Ticks = Ticks(36.0);
const EDIT_TIME: Ticks = Ticks::secs(2.4);
const STRIKE_INTERVAL: [Ticks; 3] = [Ticks(40.0), Ticks(30.0), Ticks(24.0)];
const STRIKE_RADIUS: f32 = 5.0;
const RULE_INTERVAL: [Ticks; 3] = [Ticks(150.0), Ticks(75.0), Ticks(60.0)];
const RULE_SPACING: f32 = 13.0;
/// Half the width of the hole in a ruled line.
const RULE_GAP: f32 = 26.0;
/// How far from the hero a ruled line starts.
const RULE_RUN_UP: f32 = 200.0;
const BLOOM_INTERVAL: Ticks = Ticks(30.0);
/// How far each ring is turned from the one before.
const BLOOM_TWIST: Degrees = Degrees(7.0);
const BLOOM_BULLETS: [u16; 3] = [14, 18, 22];
const BULLET_SPEED: f32 = 1.6;
const SHELL_THICKNESS: f32 = 3.0;
/// It summons no blots while this many opponents stand.
const MOST_COMPANY: usize = 5;
/// How long it drifts before each edit.
const DRIFT_TIME: Seconds = 1.2..1.8;

#[derive(Clone, Copy, Debug, Serialize)]
pub enum Edit {
    /// It strikes beams through where its prey stands.
    Strike,
    /// It sends walls of bullets, each with one hole.
    Rule,
    /// It fires rings of bullets.
    Bloom,
}

#[derive(Clone, Copy, Debug, Default, Serialize)]
pub enum Redactor {
    #[default]
    Choosing,
    Drifting {
        to: Vec2,
    },
    Frowning(Edit),
    Editing(Edit),
}

impl Brain for Redactor {
    fn think(&mut self, turn: &mut Turn) -> Intent {
        match *self {
            Self::Choosing => {
                let page = turn.stage.screen().grown(-MARGIN);
                let to = page.min + page.size() * Vec2::new(turn.dice.unit(), turn.dice.unit());
                *self = turn.linger(Self::Drifting { to }, DRIFT_TIME);
                Intent::still(Pose::Idle).doing(reinforce(turn))
            }
            Self::Drifting { to } => {
                if turn.is_due() {
                    let edit = [Edit::Strike, Edit::Bloom, Edit::Rule][usize::from(turn.rounds() % 3)];
                    let next = if turn.me.is_announced() { Self::Frowning(edit) } else { Self::Choosing };
                    *self = turn.begin(next, FROWN_TIME);
                }
                Intent::moving(Pose::Moving, turn.approach(to, turn.speed()))
            }
            Self::Frowning(edit) => {
                if turn.is_due() {
                    *self = turn.begin(Self::Editing(edit), EDIT_TIME);
                }
                Intent::still(Pose::WindUp)
            }
            Self::Editing(edit) => {
                if turn.is_due() {
                    *self = Self::Choosing;
                }
                Intent::still(Pose::Firing).doing(edit.make(turn))
            }
        }
    }
}

/// What it brings to a new round: its hands at first, and later a shell or some company.
fn reinforce(turn: &mut Turn) -> Vec<Deed> {
    let (pos, phase) = (turn.me.pos, turn.me.phase());
    // The count skips zero when it wraps, so that the hands are only ever summoned once.
    let round = turn.next_round();
    if round == u8::MAX {
        turn.next_round();
    }
    let beside = |kind| [pos - HAND_SPAN, pos + HAND_SPAN].map(|at| Deed::Summon(kind, at)).to_vec();
    let encase = |shell| vec![Deed::Encase(ShellState { shell, thickness: SHELL_THICKNESS })];
    match round % 8 {
        _ if round == 0 => beside(EnemyKind::Shear),
        1 if phase > 0 => encase(Shell::Ice),
        5 if phase > 0 => encase(Shell::Hot),
        3 | 7 if phase > 1 && turn.company < MOST_COMPANY => beside(EnemyKind::Blot),
        _ => Vec::new(),
    }
}

impl Edit {
    fn make(self, turn: &mut Turn) -> Vec<Deed> {
        let screen = turn.stage.screen();
        match self {
            Self::Strike if let Some(beat) = turn.beat(turn.by_phase(STRIKE_INTERVAL)) => {
                let at = screen.nearest(turn.prey);
                let (from, to) = match beat % 2 {
                    0 => (at.with_x(screen.min.x), at.with_x(screen.max.x)),
                    _ => (at.with_y(screen.min.y), at.with_y(screen.max.y)),
                };
                vec![turn.zone(ZoneKind::Strike, Capsule { from, to, radius: STRIKE_RADIUS })]
            }
            Self::Rule if turn.beat(turn.by_phase(RULE_INTERVAL)).is_some() => rule(turn, screen),
            Self::Bloom if let Some(beat) = turn.beat(BLOOM_INTERVAL) => {
                let lead = turned(turn.toward(), BLOOM_TWIST * f32::from(beat));
                turn.ring(lead, turn.by_phase(BLOOM_BULLETS), BULLET_SPEED).collect()
            }
            _ => Vec::new(),
        }
    }
}

/// A wall of bullets that crosses the screen from the side farther from the hero, with a hole near him.
fn rule(turn: &mut Turn, screen: Rect) -> Vec<Deed> {
    let inner = screen.grown(-RULE_GAP);
    let direction = if turn.prey.x > inner.centre().x { Vec2::X } else { Vec2::NEG_X };
    let x = turn.prey.x - direction.x * RULE_RUN_UP;
    let hole = inner.nearest(turn.prey + Vec2::Y * turn.dice.spread(3.0 * RULE_GAP)).y;
    let rows = (0..(screen.size().y / RULE_SPACING) as u16)
        .map(|row| screen.min.y + (f32::from(row) + 0.5) * RULE_SPACING);
    let solid = rows.filter(|y| (y - hole).abs() > RULE_GAP);
    solid.map(|y| Deed::Fire { from: Vec2::new(x, y), direction, speed: BULLET_SPEED }).collect()
}
