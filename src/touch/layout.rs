//! Which touch controls each part of the game has, and where they lie.

use glam::Vec2;

use super::spread::spread;
use crate::console::{Rect, VIEWPORT};
use crate::game::plot::{OPTIONS_BUTTON, SKIP_BUTTON};
use crate::game::screens::Screen;
use crate::game::{Game, Mode, Occasion, Play, Scene};
use crate::input::{Action, Pointer};

/// A touch this many pixels outside a button's rim still presses it.
const BUTTON_REACH: f32 = 24.0;
/// A touch this many pixels outside an item of a menu is moved onto it.
const ITEM_REACH: f32 = 14.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TouchButton {
    Attack,
    Skill1,
    Skill2,
    Confirm,
    /// A tap switches heroes. Holding it, or sliding off it, opens the wheel.
    Wheel,
    /// It pauses play, goes back from a menu, and skips what rolls by itself.
    Corner,
}

impl TouchButton {
    pub const ALL: [Self; 6] =
        [Self::Attack, Self::Skill1, Self::Skill2, Self::Confirm, Self::Wheel, Self::Corner];

    pub const fn centre(self) -> Vec2 {
        match self {
            Self::Attack => Vec2::new(594.0, 310.0),
            Self::Skill1 => Vec2::new(526.0, 324.0),
            Self::Skill2 => Vec2::new(610.0, 244.0),
            Self::Confirm => Vec2::new(546.0, 262.0),
            Self::Wheel => Vec2::new(610.0, 182.0),
            Self::Corner => Vec2::new(621.0, 35.0),
        }
    }

    pub const fn radius(self) -> f32 {
        match self {
            Self::Attack => 32.0,
            Self::Corner => 16.0,
            _ => 24.0,
        }
    }

    /// What a finger on it holds. The wheel's button acts only as the finger lifts.
    pub(super) fn action(self) -> Option<Action> {
        match self {
            Self::Attack => Some(Action::Attack),
            Self::Skill1 => Some(Action::Skill1),
            Self::Skill2 => Some(Action::Skill2),
            Self::Confirm => Some(Action::Confirm),
            Self::Wheel => None,
            Self::Corner => Some(Action::Pause),
        }
    }

    /// How many pixels a point is outside its rim. A point on a border counts as on the nearest edge of the frame.
    pub(super) fn gap(self, point: Vec2) -> f32 {
        within_frame(point).distance(self.centre()) - self.radius()
    }

    pub(super) fn is_in_reach(self, point: Vec2) -> bool {
        self.gap(point) <= BUTTON_REACH
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Layout {
    /// Top-down play.
    Field,
    /// The Oni Trial.
    Duel,
    /// A finger moves the cursor, and picks as it lifts, since rows are thinner than a fingertip.
    Menu { has_way_back: bool },
    /// A menu in which a finger carries something from where it lands to where it lifts.
    Dragging,
    /// A touch anywhere is a click.
    #[default]
    Scene,
    /// The credits, or a trial that is being watched. A finger anywhere holds confirm.
    Rolling,
}

impl Layout {
    pub fn of(game: &Game) -> Self {
        let scene = game.campaign().map(|campaign| &campaign.scene);
        match (game.mode(), game.screen(), game.trial(), scene) {
            (Mode::Title(title), ..) if title.dozed > 0 => Self::Scene,
            (_, Some(Screen::SpellOrder(_) | Screen::Sentences(_)), ..) => Self::Dragging,
            (_, Some(screen), ..) => Self::Menu { has_way_back: screen.has_way_back() },
            (_, _, Some(trial), _) if matches!(trial.occasion, Occasion::Rerun(_)) => Self::Rolling,
            (_, _, Some(_), _) => Self::Duel,
            (Mode::Title(_), ..) | (.., Some(Scene::Credits(_))) => Self::Rolling,
            (.., Some(Scene::Plot(_))) => Self::Scene,
            _ => Self::Field,
        }
    }

    pub fn has_stick(self) -> bool {
        matches!(self, Self::Field | Self::Duel)
    }

    /// The buttons that have a use at this moment.
    pub fn buttons(self, game: &Game) -> impl Iterator<Item = TouchButton> {
        TouchButton::ALL.into_iter().filter(move |&button| match (self, button) {
            (Self::Field, TouchButton::Confirm) => game.play().is_some_and(has_use_for_confirm),
            (Self::Field, _) => true,
            (Self::Duel, _) => !matches!(button, TouchButton::Skill2 | TouchButton::Wheel),
            (Self::Menu { has_way_back: false } | Self::Scene, _) => false,
            (Self::Menu { .. } | Self::Dragging | Self::Rolling, _) => button == TouchButton::Corner,
        })
    }

    /// The button that a touch at `point` is meant for. In a menu, an item that is right under it comes first.
    pub(super) fn button_at(self, game: &Game, point: Vec2) -> Option<TouchButton> {
        let is_on_item =
            !self.has_stick() && targets(game).iter().any(|item| item.shown.contains(point.as_ivec2()));
        let near = self.buttons(game).filter(|button| button.is_in_reach(point) && !is_on_item);
        near.min_by(|one, other| one.gap(point).total_cmp(&other.gap(point)))
    }
}

fn has_use_for_confirm(play: &Play) -> bool {
    let is_at_something = play.field.usable(play.field.party.heroes.leader()).is_some();
    play.build().dash_item || is_at_something || play.popups.open().is_some()
}

/// Whether a touch there is the left thumb's.
pub(super) fn is_on_the_left(point: Vec2) -> bool {
    point.x < VIEWPORT.x as f32 / 2.0
}

pub(super) fn within_frame(point: Vec2) -> Vec2 {
    point.clamp(Vec2::ZERO, (VIEWPORT - 1).as_vec2())
}

/// The pointer that a finger stands for: on whatever can be clicked nearest to it, if that is near enough.
pub(super) fn pointer_at(game: &Game, finger: Vec2) -> Pointer {
    let targets = targets(game);
    let distance = |target: &TouchTarget| onto(target.shown, finger).distance(finger);
    let near = targets.iter().filter(|target| distance(target) <= ITEM_REACH);
    let at = match near.min_by(|one, other| distance(one).total_cmp(&distance(other))) {
        Some(&TouchTarget { shown, real }) if shown == real => onto(real, finger),
        // Sliders are at a row's right end, so places are measured from there. The game's rows may overlap.
        Some(&TouchTarget { shown, real }) => {
            Vec2::new(onto(shown, finger).x + (real.max.x - shown.max.x) as f32, real.centre().y as f32)
        }
        // The finger is on nothing, though the game may have an item there that is shown elsewhere.
        None if targets.iter().any(|target| target.real.contains(finger.as_ivec2())) => Vec2::ZERO,
        None => within_frame(finger),
    };
    Pointer { x: at.x as i16, y: at.y as i16 }
}

fn onto(rect: Rect, point: Vec2) -> Vec2 {
    point.clamp(rect.min.as_vec2(), (rect.max - 1).as_vec2())
}

/// Something that can be clicked: where a touch screen shows it, and where the game has it.
struct TouchTarget {
    shown: Rect,
    real: Rect,
}

fn targets(game: &Game) -> Vec<TouchTarget> {
    let real = match (game.screen(), game.campaign().map(|campaign| &campaign.scene)) {
        (Some(screen), _) => screen.targets(),
        (None, Some(Scene::Plot(_))) => vec![OPTIONS_BUTTON, SKIP_BUTTON],
        (None, _) => Vec::new(),
    };
    let shown = game.screen().and_then(spread).map_or_else(|| real.clone(), |screen| screen.targets());
    shown.into_iter().zip(real).map(|(shown, real)| TouchTarget { shown, real }).collect()
}
