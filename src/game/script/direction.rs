//! Stage directions: the `>` lines of a plot.

use glam::Vec2;
use serde::Serialize;
use strum::{EnumString, VariantNames};

use crate::name::Name;

/// The actor that every plot starts with, standing where the player stood.
pub const HERO_LABEL: &str = "hero";

/// None of them holds the scene up but `Wait` and `Settle`: the rest start something and go on.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub enum Direction {
    /// A picture on the screen, over those before it. With several frames they are `NAME-1`, `NAME-2`...
    Picture {
        name: String,
        label: String,
        at: Vec2,
        ticks: u32,
        frames: u32,
        frame_ticks: u32,
        on_field: bool,
    },
    Actor {
        figure: Figure,
        label: String,
        at: Spot,
        ticks: u32,
        facing: Facing,
    },
    Move {
        label: String,
        to: Spot,
        ticks: u32,
    },
    Hide {
        label: String,
        ticks: u32,
    },
    /// Hides every picture on the screen.
    Clear {
        ticks: u32,
    },
    /// Scrolls a picture for ever, in pixels a second, repeating it along that way.
    Drift {
        label: String,
        velocity: Vec2,
    },
    /// Swings to and fro by `reach`, once in `ticks`.
    Sway {
        label: String,
        reach: Vec2,
        ticks: u32,
    },
    Opacity {
        label: String,
        opacity: f32,
        ticks: u32,
    },
    Face {
        label: String,
        facing: Facing,
    },
    Pose {
        label: String,
        pose: ActorPose,
    },
    Emote {
        label: String,
        emote: Emote,
    },
    Camera {
        to: Spot,
        ticks: u32,
    },
    Fade {
        out: bool,
        white: bool,
        ticks: u32,
    },
    /// Large words in the middle of the screen. A plot's cards are numbered from 0.
    Card {
        number: usize,
        ticks: u32,
    },
    Wait {
        ticks: u32,
    },
    /// Waits until everything has stopped moving and fading.
    Settle,
    Shake {
        ticks: u32,
    },
    Flash,
    Music(Option<String>),
    Sound(String),
    GrantOnimaru,
}

/// Where something goes: from the stage's origin, from where it is, or from another on stage.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub enum Spot {
    At(Vec2),
    By(Vec2),
    Beside(String, Vec2),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, Serialize)]
#[strum(serialize_all = "snake_case")]
pub enum Figure {
    Fang,
    Onimaru,
    Tsumugi,
    Elder,
    Smith,
    Child,
    Weaver,
    Fisher,
    Scribe,
    Founder,
    BigCharger,
    Kiln,
    MothQueen,
    Redactor,
    /// Any other row of the villagers or the enemies in the looks.
    #[strum(disabled)]
    Own(Name),
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, EnumString, VariantNames, Serialize)]
#[strum(serialize_all = "snake_case")]
pub enum Facing {
    #[default]
    Down,
    Up,
    Left,
    Right,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, EnumString, VariantNames, Serialize)]
#[strum(serialize_all = "snake_case")]
pub enum ActorPose {
    #[default]
    Stand,
    Attack,
    Hurt,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, VariantNames, Serialize)]
#[strum(serialize_all = "snake_case")]
pub enum Emote {
    Surprise,
    Question,
    Silence,
    Anger,
    Love,
    Sweat,
    Song,
}

impl Direction {
    /// The label that this puts on stage.
    pub(crate) fn introduces(&self) -> Option<&str> {
        match self {
            Self::Picture { label, .. } | Self::Actor { label, .. } => Some(label),
            _ => None,
        }
    }

    /// The labels that must be on stage already.
    pub(crate) fn refers_to(&self) -> impl Iterator<Item = &String> {
        let subject = match self {
            Self::Move { label, .. }
            | Self::Hide { label, .. }
            | Self::Drift { label, .. }
            | Self::Sway { label, .. }
            | Self::Opacity { label, .. }
            | Self::Face { label, .. }
            | Self::Pose { label, .. }
            | Self::Emote { label, .. } => Some(label),
            _ => None,
        };
        let landmark = match self {
            Self::Actor { at: Spot::Beside(label, _), .. }
            | Self::Move { to: Spot::Beside(label, _), .. }
            | Self::Camera { to: Spot::Beside(label, _), .. } => Some(label),
            _ => None,
        };
        subject.into_iter().chain(landmark)
    }

    /// The names of the pictures that this shows, frame by frame.
    pub(crate) fn pictures(&self) -> impl Iterator<Item = String> {
        let (name, frames) = match self {
            Self::Picture { name, frames, .. } => (name.as_str(), *frames),
            _ => ("", 0),
        };
        (1..=frames).map(move |frame| if frames == 1 { name.to_owned() } else { format!("{name}-{frame}") })
    }
}
