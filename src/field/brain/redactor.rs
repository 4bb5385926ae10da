//! The Redactor: a mask that strikes out one hero's name at a time, so that only the other can hurt it, while its
//! shears hunt them. Later it borrows the Kiln's shells and the Loom's blots, and blacks out the page's margins.

use glam::Vec2;
use serde::Serialize;

use super::boss::{Repertoire, Volley};
use super::{Brain, Deed, Intent, Turn};
use crate::field::dice::Seconds;
use crate::field::lair::LairPiece;
use crate::field::shot::Spin;
use crate::field::{Capsule, Pose, ShellState, ZoneKind, turned};
use crate::rules::enemies::RedactorFeat::{self, Brackets, Crosshatch, Ellipsis, Footnote, Rule, Strike};
use crate::rules::enemies::{Feat, Shell};
use crate::rules::{Degrees, Difficulty, EnemyKind, Form, Projectile, Ticks};

const EDITS: Repertoire<RedactorFeat> = Repertoire {
    phases: [
        &[Strike, Ellipsis, Rule],
        &[Footnote, Strike, Rule, Ellipsis],
        &[Crosshatch, Footnote, Rule, Strike, Ellipsis],
    ],
    hard: [Footnote, Crosshatch, Brackets],
};
const COVERS: [&[Cover]; 3] = {
    const FANG: Cover = Cover::Struck(Form::Fang);
    const ONIMARU: Cover = Cover::Struck(Form::Onimaru);
    [
        &[FANG, ONIMARU],
        &[FANG, ONIMARU, Cover::Shell(Shell::Ice)],
        &[FANG, Cover::Shell(Shell::Hot), ONIMARU, FANG, Cover::Shell(Shell::Ice), ONIMARU],
    ]
};
/// How many edits it makes before it sags. On story it sags after each.
const EDITS_IN_A_ROW: u8 = 2;
/// The share of the floor, each way, over which it drifts. That is clear of its deepest margins.
const TEXT_BLOCK: Vec2 = Vec2::new(0.42, 0.3);
const HAND_SPAN: Vec2 = Vec2::new(72.0, 0.0);
/// How long it drifts before each edit.
const DRIFT_TIME: Seconds = 1.3..1.8;
/// It drifts no nearer to its prey than this.
const STAND_OFF: f32 = 56.0;
const FROWN_TIME: Ticks = Ticks(42.0);
const EDIT_TIME: Ticks = Ticks::secs(2.4);
const SAG_TIME: Ticks = Ticks::secs(2.4);
const STRIKE_INTERVAL: [Ticks; 3] = [Ticks(40.0), Ticks(32.0), Ticks(26.0)];
const STRIKE_RADIUS: f32 = 5.0;
const HATCH_INTERVAL: Ticks = Ticks(80.0);
const HATCH_SPACING: f32 = 64.0;
const RULE_INTERVAL: [Ticks; 3] = [Ticks(150.0), Ticks(90.0), Ticks(75.0)];
const RULE_SPACING: f32 = 13.0;
/// Half the width of the hole in a ruled line.
const RULE_GAP: f32 = 26.0;
/// How far from the hero a ruled line starts, if the floor has room.
const RULE_RUN_UP: f32 = 190.0;
const ELLIPSIS_INTERVAL: Ticks = Ticks(50.0);
const FULL_STOPS: [u16; 3] = [7, 8, 10];
/// How far each ring of full stops is turned from the one before.
const ELLIPSIS_TWIST: Degrees = Degrees(20.0);
const FOOTNOTE_INTERVAL: Ticks = Ticks(50.0);
const FOOTNOTE_GAP: Degrees = Degrees(60.0);
const SHELL_THICKNESS: f32 = 5.0;
/// It summons no blots while this many opponents stand.
const MOST_COMPANY: usize = 2;

/// What guards it until it next sags.
#[derive(Clone, Copy, Debug)]
enum Cover {
    /// It has struck out this hero's name.
    Struck(Form),
    Shell(Shell),
}

#[derive(Clone, Copy, Debug, Default, Serialize)]
pub enum Redactor {
    #[default]
    Choosing,
    /// It takes its next cover.
    Covering,
    Drifting {
        to: Vec2,
    },
    Frowning(RedactorFeat),
    Editing(RedactorFeat),
    Sagging,
}

impl Brain for Redactor {
    const LAIR: [&[LairPiece]; 3] = [
        &[],
        &[LairPiece::Margin(Vec2::NEG_X, 0.13), LairPiece::Margin(Vec2::X, 0.13)],
        &[
            LairPiece::Margin(Vec2::NEG_X, 0.17),
            LairPiece::Margin(Vec2::X, 0.17),
            LairPiece::Margin(Vec2::NEG_Y, 0.12),
            LairPiece::Margin(Vec2::Y, 0.12),
        ],
    ];

    fn change_phase(&mut self) {
        *self = Self::Covering;
    }

    fn think(&mut self, turn: &mut Turn) -> Intent {
        let is_covered = !matches!(self, Self::Covering | Self::Sagging);
        match cover(turn) {
            None => *self = Self::Covering,
            Some(Cover::Shell(_)) if is_covered && turn.me.casing.is_none() => {
                *self = turn.open_up(Self::Sagging, SAG_TIME);
            }
            Some(_) => {}
        }
        let intent = self.act(turn);
        match cover(turn) {
            Some(Cover::Struck(form)) if intent.stance.pose != Pose::Dazed => intent.resisting(Some(form)),
            _ => intent,
        }
    }
}

impl Redactor {
    fn act(&mut self, turn: &mut Turn) -> Intent {
        match *self {
            Self::Covering => {
                *self = Self::Choosing;
                Intent::still(Pose::Idle).doing(take_cover(turn))
            }
            Self::Choosing => {
                let (floor, place) = (turn.floor(), Vec2::new(turn.dice.spread(0.5), turn.dice.spread(0.5)));
                let to = turn.in_view(floor.centre() + floor.size() * TEXT_BLOCK * place);
                *self = turn.linger(Self::Drifting { to }, DRIFT_TIME);
                Intent::still(Pose::Idle)
            }
            Self::Drifting { to } => {
                if turn.is_due() {
                    let next = if turn.me.is_announced() {
                        Self::Frowning(EDITS.next(turn))
                    } else {
                        Self::Choosing
                    };
                    *self = turn.begin(next, FROWN_TIME);
                }
                let velocity = turn.approach(to, turn.speed());
                let is_blocked = turn.distance() < STAND_OFF && velocity.dot(turn.toward()) > 0.0;
                Intent::moving(Pose::Moving, if is_blocked { Vec2::ZERO } else { velocity })
            }
            Self::Frowning(feat) => {
                if turn.is_due() {
                    *self = turn.begin(Self::Editing(feat), EDIT_TIME);
                }
                Intent::still(Pose::WindUp).performing(Feat::Redactor(feat))
            }
            Self::Editing(feat) => {
                let deeds = edit(feat, turn);
                if turn.is_due() {
                    let tires = turn.rounds().is_multiple_of(EDITS_IN_A_ROW)
                        || turn.stage.difficulty == Difficulty::Story;
                    *self = if tires { turn.open_up(Self::Sagging, SAG_TIME) } else { Self::Choosing };
                }
                Intent::still(Pose::Firing).performing(Feat::Redactor(feat)).doing(deeds)
            }
            Self::Sagging => {
                if turn.is_due() {
                    *self = Self::Covering;
                }
                Intent::still(Pose::Dazed).doing([Deed::Uncase])
            }
        }
    }
}

/// The cover that it took last, if it has taken any.
fn cover(turn: &Turn) -> Option<Cover> {
    let covers = turn.by_phase(COVERS);
    Some(covers[usize::from(turn.guards().checked_sub(1)?) % covers.len()])
}

/// Moves on to its next cover. With the first come its hands, and in its last phase, a blot with each.
fn take_cover(turn: &mut Turn) -> Vec<Deed> {
    let pos = turn.me.pos;
    let mut deeds = Vec::new();
    if turn.next_guard() == 0 {
        deeds.extend([pos - HAND_SPAN, pos + HAND_SPAN].map(|at| Deed::Summon(EnemyKind::Shear, at)));
    }
    if turn.by_phase([false, false, true]) && turn.company < MOST_COMPANY {
        deeds.push(Deed::Summon(EnemyKind::Blot, pos + turn.toward().perp() * HAND_SPAN.x));
    }
    deeds.push(match cover(turn) {
        Some(Cover::Shell(shell)) => Deed::Encase(ShellState { shell, thickness: SHELL_THICKNESS }),
        _ => Deed::Uncase,
    });
    deeds
}

fn edit(feat: RedactorFeat, turn: &mut Turn) -> Vec<Deed> {
    let across = |beat: u16| if beat.is_multiple_of(2) { Vec2::X } else { Vec2::Y };
    match feat {
        Strike if let Some(beat) = turn.beat(turn.by_phase(STRIKE_INTERVAL)) => {
            bar(turn.prey, across(beat), turn).into_iter().collect()
        }
        Crosshatch if turn.beat(HATCH_INTERVAL).is_some() => {
            let places = (-2..=2).map(|n: i8| turn.prey + f32::from(n) * HATCH_SPACING);
            let lines =
                places.flat_map(|at| [(turn.prey.with_y(at.y), Vec2::X), (turn.prey.with_x(at.x), Vec2::Y)]);
            lines.filter_map(|(through, way)| bar(through, way, turn)).collect()
        }
        Rule if turn.beat(turn.by_phase(RULE_INTERVAL)).is_some() => rule(Vec2::X, turn),
        Brackets if let Some(beat) = turn.beat(ELLIPSIS_INTERVAL) => rule(across(beat), turn),
        Ellipsis if let Some(beat) = turn.beat(ELLIPSIS_INTERVAL) => {
            let lead = turned(turn.toward(), ELLIPSIS_TWIST * f32::from(beat));
            turn.volley(Projectile::FullStop).ring(lead, turn.by_phase(FULL_STOPS))
        }
        Footnote if let Some(beat) = turn.beat(FOOTNOTE_INTERVAL) => {
            let (count, spin) =
                if beat.is_multiple_of(2) { (1, Spin::Clockwise) } else { (2, Spin::Anticlockwise) };
            turn.volley(Projectile::Asterisk).spinning(spin).fan(turn.toward(), count, FOOTNOTE_GAP)
        }
        _ => Vec::new(),
    }
}

/// A bar right across the screen, if the point that it goes through is on that.
fn bar(through: Vec2, way: Vec2, turn: &Turn) -> Option<Deed> {
    let screen = turn.stage.screen();
    let [from, to] = [-way, way].map(|way| screen.exit(through, way));
    screen.contains(through).then(|| turn.zone(ZoneKind::Strike, Capsule { from, to, radius: STRIKE_RADIUS }))
}

/// A wall of dashes that crosses the floor along `axis` from the side farther from the hero, with a hole near him.
fn rule(axis: Vec2, turn: &mut Turn) -> Vec<Deed> {
    let (floor, along) = (turn.floor(), axis.perp().abs());
    let direction = axis * (turn.prey - floor.centre()).dot(axis).signum();
    let through = floor.grown(-RULE_SPACING).nearest(turn.prey - direction * RULE_RUN_UP);
    // The hole lies toward the middle of the page, so that it is never in a margin.
    let inward = (floor.centre() - turn.prey).dot(along).signum();
    let hole = turn.prey.dot(along) + inward * turn.dice.between(RULE_GAP, 2.5 * RULE_GAP);
    (0..(floor.size().dot(along) / RULE_SPACING) as u16)
        .map(|row| floor.min.dot(along) + (f32::from(row) + 0.5) * RULE_SPACING)
        .filter(|place| (place - hole).abs() > RULE_GAP)
        .map(|place| Volley::at(through * axis + along * place, Projectile::Dash).one(direction))
        .collect()
}
