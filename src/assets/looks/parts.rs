//! The parts of a large enemy: pictures that are fixed to its trunk, each with a motion of its own.

use glam::Vec2;
use serde::Deserialize;

use super::animation::{Animation, MOST_TICKS};
use super::cutter::Cutter;
use super::enemy_pose::EnemyPose;
use super::table::TableReader;
use crate::rules::enemies::{BOSS_PHASES, Feat, Shell};

const MOST_PARTS: usize = 48;
const MOST_STATES: usize = 24;
/// The farthest that a part may be moved, in pixels.
const FARTHEST: f32 = 256.0;
const USUAL_SWAY_TICKS: u32 = 60;

/// All that the look of an enemy's parts can depend on.
#[derive(Clone, Copy, Debug)]
pub struct Bearing {
    pub pose: EnemyPose,
    pub shell: Option<Shell>,
    /// Its phase, counted from 0.
    pub phase: u8,
    pub feat: Option<Feat>,
    pub is_struck: bool,
}

impl Bearing {
    /// A pose in the first phase, with no shell and no attack.
    pub fn plain(pose: EnemyPose) -> Self {
        Self { pose, shell: None, phase: 0, feat: None, is_struck: false }
    }
}

/// What drifts away from a part.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Fume {
    Smoke,
    Embers,
    Snow,
    Scales,
    Ink,
}

#[derive(Clone, Debug)]
pub struct Part {
    /// Where its middle is, in pixels from the middle of the trunk's bottom edge.
    pub at: Vec2,
    pub is_behind: bool,
    /// Whether its mirror image is drawn on the other side.
    pub is_pair: bool,
    /// Whether it stands on the ground, whatever the trunk does.
    pub is_planted: bool,
    /// About how many ticks it takes to catch up with where it should be.
    pub slack: f32,
    /// How many ticks late it sways.
    pub lag: u32,
    /// How many pixels it leans toward where the enemy faces.
    pub gaze: f32,
    /// The share of a boss's death throes after which it is thrown off.
    pub falls: Option<f32>,
    /// The picture of the first state.
    picture: Animation,
    states: Vec<PartState>,
}

/// How a part looks in one bearing.
#[derive(Clone, Copy, Debug)]
pub struct PartLook<'a> {
    pub animation: &'a Animation,
    pub shift: Vec2,
    /// How far it swings to either side, once in `sway_ticks`.
    pub sway: Vec2,
    pub sway_ticks: u32,
    pub is_hidden: bool,
    pub gives_off: Option<Fume>,
}

/// Some changes to a part's look, and when they hold.
#[derive(Clone, Debug)]
struct PartState {
    when: PartCondition,
    animation: Option<Animation>,
    shift: Option<Vec2>,
    sway: Option<Vec2>,
    sway_ticks: Option<u32>,
    is_hidden: Option<bool>,
    gives_off: Option<Fume>,
}

/// What is left out may be anything.
#[derive(Clone, Debug, Default, PartialEq)]
struct PartCondition {
    poses: Option<Vec<EnemyPose>>,
    feats: Option<Vec<Feat>>,
    shell: Option<ShellWorn>,
    /// The first phase in which it holds, counted from 1 as players do.
    from_phase: Option<u8>,
    is_struck: Option<bool>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
enum ShellWorn {
    None,
    Hot,
    Ice,
}

impl Part {
    /// Every state that holds is laid over those before it.
    pub fn look(&self, bearing: Bearing) -> PartLook<'_> {
        let usual = PartLook {
            animation: &self.picture,
            shift: Vec2::ZERO,
            sway: Vec2::ZERO,
            sway_ticks: USUAL_SWAY_TICKS,
            is_hidden: false,
            gives_off: None,
        };
        self.states.iter().filter(|state| state.when.holds(bearing)).fold(usual, |under, state| PartLook {
            animation: state.animation.as_ref().unwrap_or(under.animation),
            shift: state.shift.unwrap_or(under.shift),
            sway: state.sway.unwrap_or(under.sway),
            sway_ticks: state.sway_ticks.unwrap_or(under.sway_ticks),
            is_hidden: state.is_hidden.unwrap_or(under.is_hidden),
            gives_off: state.gives_off.or(under.gives_off),
        })
    }

    /// Reads the `parts` of an enemy's row, if it has any.
    pub(super) fn read_all(row: &mut TableReader, cutter: Cutter) -> Vec<Self> {
        row.list("parts", MOST_PARTS, |part| Self::read(part, cutter)).into_iter().flatten().collect()
    }

    fn read(table: &mut TableReader, cutter: Cutter) -> Option<Self> {
        let cutter = cutter.set_by(table);
        let states = table.list("states", MOST_STATES, |state| PartState::read(state, cutter));
        let first = states.first().filter(|state| state.when == PartCondition::default());
        let picture = first.and_then(|state| state.animation.clone());
        if picture.is_none() {
            table.reject("states", "must begin with one that has a `cell` and always holds");
        }
        let [is_behind, is_pair, is_planted] =
            ["behind", "pair", "planted"].map(|key| table.value(key).unwrap_or(false));
        Some(Self {
            at: offset(table.require("at"), "at").unwrap_or_default(),
            is_behind,
            is_pair,
            is_planted,
            slack: table.number("slack", 1.0..=60.0).unwrap_or(1.0),
            lag: table.number("lag", 0..=MOST_TICKS).unwrap_or(0),
            gaze: table.number("gaze", -FARTHEST..=FARTHEST).unwrap_or(0.0),
            falls: table.number("falls", 0.0..=1.0),
            states,
            picture: picture?,
        })
    }
}

impl PartState {
    fn read(table: &mut TableReader, cutter: Cutter) -> Self {
        Self {
            when: PartCondition {
                poses: table.all_named("pose", "pose"),
                feats: table.all_named("attack", "attack of a boss"),
                shell: table.value("shell"),
                from_phase: table.number("phase", 1..=BOSS_PHASES),
                is_struck: table.value("struck"),
            },
            animation: table.has("cell").then(|| Animation::read(table, cutter)),
            shift: offset(table, "shift"),
            sway: offset(table, "sway"),
            sway_ticks: table.number("sway_ticks", 1..=MOST_TICKS),
            is_hidden: table.value("hidden"),
            gives_off: table.value("gives_off"),
        }
    }
}

impl PartCondition {
    fn holds(&self, bearing: Bearing) -> bool {
        let shell = match bearing.shell {
            None => ShellWorn::None,
            Some(Shell::Hot) => ShellWorn::Hot,
            Some(Shell::Ice) => ShellWorn::Ice,
        };
        self.poses.as_ref().is_none_or(|poses| poses.contains(&bearing.pose))
            && self.feats.as_ref().is_none_or(|feats| bearing.feat.is_some_and(|feat| feats.contains(&feat)))
            && self.shell.is_none_or(|wanted| wanted == shell)
            && self.from_phase.is_none_or(|first| bearing.phase + 1 >= first)
            && self.is_struck.is_none_or(|wanted| wanted == bearing.is_struck)
    }
}

/// A distance across and down, in pixels.
fn offset(table: &mut TableReader, key: &str) -> Option<Vec2> {
    match table.value::<Vec<f32>>(key)?[..] {
        [x, y] if x.abs() <= FARTHEST && y.abs() <= FARTHEST => Some(Vec2::new(x, y)),
        _ => {
            table.reject(key, format!("must be two numbers from -{FARTHEST} to {FARTHEST}, as in [12, -40]"));
            None
        }
    }
}
