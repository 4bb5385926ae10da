//! An enemy's row: its poses, how it sits on the ground, how it arrives, and its sounds.

use enum_map::EnumMap;
use serde::Deserialize;

use super::animation::{Animation, MOST_TICKS};
use super::art::Art;
use super::cue::{Cue, Music};
use super::cutter::Cutter;
use super::enemy_pose::EnemyPose;
use super::frame::Frame;
use super::glow::Glow;
use super::parts::Part;
use super::table::TableReader;
use crate::assets::mention::NameKind;
use crate::console::PageKey;
use crate::rules::Form;
use crate::rules::enemies::{BOSS_PHASES, Shell};

/// The farthest that a row may move a picture from its body, in pixels.
const FARTHEST: f32 = 256.0;

#[derive(Clone, Debug)]
pub struct PoseLook {
    pub animation: Animation,
    pub hover: Hover,
}

/// A picture's shadow, and how far above that it is, in pixels.
#[derive(Clone, Copy, Debug)]
pub struct Hover {
    pub shadow: Option<Art>,
    pub lift: f32,
    /// How far it swings above and below `lift`, once in `bob_ticks`.
    pub bob: f32,
    pub bob_ticks: u32,
    /// The height of one jump that lasts as long as the pose.
    pub hop: f32,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Entrance {
    /// It steps out of a small tear in the cloth.
    #[default]
    Tear,
    Hop,
    /// It shudders out of the dark.
    Wake,
    /// It comes down from above the screen.
    Descent,
    /// A great rip opens, and leaves it behind.
    Rift,
}

/// How a boss ends.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Defeat {
    /// Light of its own glow breaks out of it, and it bursts.
    #[default]
    Burst,
    /// It reels, and falls whole in the dust.
    Collapse,
}

/// What an enemy wears or leaves behind while it attacks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Streak {
    BowWave,
    Thread,
}

#[derive(Clone, Copy, Debug)]
pub struct EnemySounds {
    pub arrive: Cue,
    /// A boss's, as it is named.
    pub roar: Cue,
    pub wind_up: Cue,
    pub lunge: Cue,
    pub fire: Cue,
    pub death: Cue,
}

impl EnemySounds {
    const USUAL: Self = Self {
        arrive: Cue::EnemySpawn,
        roar: Cue::BossRoar,
        wind_up: Cue::Tell,
        lunge: Cue::Rush,
        fire: Cue::EnemyShot,
        death: Cue::Kill,
    };

    fn read(table: &mut TableReader) -> Self {
        let (usual, mut cue) = (Self::USUAL, |key, usual| Cue::read_optional(table, key).unwrap_or(usual));
        Self {
            arrive: cue("arrive", usual.arrive),
            roar: cue("roar", usual.roar),
            wind_up: cue("wind_up", usual.wind_up),
            lunge: cue("lunge", usual.lunge),
            fire: cue("fire", usual.fire),
            death: cue("death", usual.death),
        }
    }
}

type EnemyPoses = EnumMap<EnemyPose, Option<PoseLook>>;

#[derive(Clone, Debug)]
pub struct EnemyLook {
    idle: PoseLook,
    /// The poses other than `idle`.
    poses: EnemyPoses,
    /// The poses that it takes instead in a hot shell, in an icy one, and in its second and third phases.
    hot: Option<EnemyPoses>,
    ice: Option<EnemyPoses>,
    later_phases: [Option<EnemyPoses>; 2],
    /// The poses that it takes instead in each hero's likeness.
    likenesses: EnumMap<Form, Option<EnemyPoses>>,
    /// All the poses of a champion, if it has pictures of its own.
    champion: Option<EnemyPoses>,
    /// How far below its centre the picture ends, in pixels, if not at the edge of its body.
    pub foot: Option<f32>,
    /// What is fixed to the picture of its pose, if it is large.
    pub parts: Vec<Part>,
    /// The pages that stand in for its own in each phase after the first.
    damaged: Vec<PageKey>,
    pub entrance: Entrance,
    pub defeat: Defeat,
    pub streak: Option<Streak>,
    /// Whether it shakes as it winds up.
    pub trembles: bool,
    /// Whether a boss's shell is drawn as pieces that circle it.
    pub shell_orbits: bool,
    /// The colours of its death.
    pub glow: Glow,
    pub sounds: EnemySounds,
    /// The tune of its fight, if it is a boss.
    pub music: Music,
}

impl EnemyLook {
    /// Whether the row has a picture for this very pose.
    pub fn has(&self, pose: EnemyPose) -> bool {
        self.poses[pose].is_some()
    }

    /// A pose in a shell or none, and in a phase counted from 0.
    pub fn pose(&self, pose: EnemyPose, shell: Option<Shell>, phase: u8) -> &PoseLook {
        let in_shell = shell.and_then(|shell| match shell {
            Shell::Hot => self.hot.as_ref(),
            Shell::Ice => self.ice.as_ref(),
        });
        let in_phase = || self.later_phases.get(usize::from(phase).checked_sub(1)?)?.as_ref();
        let special = |pose: EnemyPose| in_shell.or_else(in_phase)?[pose].as_ref();
        special(pose).or(self.poses[pose].as_ref()).or_else(|| special(EnemyPose::Idle)).unwrap_or(&self.idle)
    }

    /// A champion's own picture for a pose, if the row has a champion.
    pub fn champion_pose(&self, pose: EnemyPose) -> Option<&PoseLook> {
        own_or_idle(self.champion.as_ref()?, pose)
    }

    /// The picture for a pose in a hero's likeness, if the row has that likeness.
    pub fn likeness_pose(&self, pose: EnemyPose, form: Form) -> Option<&PoseLook> {
        own_or_idle(self.likenesses[form].as_ref()?, pose)
    }

    /// A frame of its own or of a part, with the damage of a phase that is counted from 0.
    pub fn scarred(&self, frame: Frame, phase: u8) -> Frame {
        self.damaged.iter().take(phase.into()).next_back().map_or(frame, |&page| frame.on_page(page))
    }

    pub(super) fn read(row: &mut TableReader, cutter: Cutter) -> Self {
        let (cutter, hover) = (cutter.set_by(row), Hover::NONE.set_by(row));
        let read_pose = |table: &mut TableReader, cutter: Cutter| PoseLook {
            animation: Animation::read(table, cutter),
            hover: hover.set_by(table),
        };
        let idle = row.row("idle", |table| read_pose(table, cutter));
        let poses = EnemyPoses::from_fn(|pose| {
            (pose != EnemyPose::Idle).then(|| row.table(pose.into(), |table| read_pose(table, cutter)))?
        });
        let sets = ["hot", "ice", "phase_2", "phase_3", "fang", "onimaru", "champion"];
        let [hot, ice, second, third, fang, onimaru, champion] = sets.map(|key| {
            row.table(key, |set| {
                let cutter = cutter.set_by(set);
                EnemyPoses::from_fn(|pose| set.table(pose.into(), |table| read_pose(table, cutter)))
            })
        });
        Self {
            idle,
            poses,
            hot,
            ice,
            later_phases: [second, third],
            likenesses: EnumMap::from_array([fang, onimaru]),
            champion: champion.filter(|poses| poses[EnemyPose::Idle].is_some()),
            foot: row.number("foot", -FARTHEST..=FARTHEST),
            parts: Part::read_all(row, cutter),
            damaged: cutter.pages(row, "damaged", usize::from(BOSS_PHASES) - 1),
            entrance: row.value("entrance").unwrap_or_default(),
            defeat: row.value("defeat").unwrap_or_default(),
            streak: row.value("streak"),
            trembles: row.value("trembles").unwrap_or(true),
            shell_orbits: row.value("shell_orbits").unwrap_or(false),
            glow: Glow::read(row),
            sounds: row.table("sounds", EnemySounds::read).unwrap_or(EnemySounds::USUAL),
            music: row.mention("music", NameKind::Tune).map_or(Music::Boss, Music::named),
        }
    }
}

fn own_or_idle(poses: &EnemyPoses, pose: EnemyPose) -> Option<&PoseLook> {
    poses[pose].as_ref().or(poses[EnemyPose::Idle].as_ref())
}

impl Hover {
    const NONE: Self = Self { shadow: None, lift: 0.0, bob: 0.0, bob_ticks: 60, hop: 0.0 };

    /// Takes on whichever of its keys the table gives.
    fn set_by(self, table: &mut TableReader) -> Self {
        let mut pixels = |key, usual| table.number(key, -FARTHEST..=FARTHEST).unwrap_or(usual);
        Self {
            lift: pixels("lift", self.lift),
            bob: pixels("bob", self.bob),
            hop: pixels("hop", self.hop),
            shadow: table.named("shadow", "row in [animations]").or(self.shadow),
            bob_ticks: table.number("bob_ticks", 1..=MOST_TICKS).unwrap_or(self.bob_ticks),
        }
    }
}
