//! What stage directions have put before the player: pictures, actors, the camera and the curtain.

use glam::Vec2;
use serde::Serialize;

use crate::game::script::{ActorPose, Direction, Emote, Facing, Figure, HERO_LABEL, Spot};
use crate::rules::Form;

pub const EMOTE_TICKS: u32 = 80;
/// How long the view takes to ease from the player to the scene.
const OPENING_PAN: u32 = 40;

/// A value on its way from one to another. It is a function of time, so skipping ahead costs nothing.
#[derive(Clone, Copy, Debug, Serialize)]
pub struct Tween<T> {
    from: T,
    to: T,
    began: u32,
    ticks: u32,
    eased: bool,
}

impl<T> Tween<T>
where
    T: Copy + std::ops::Add<Output = T> + std::ops::Sub<Output = T> + std::ops::Mul<f32, Output = T>,
{
    fn still(value: T) -> Self {
        Self { from: value, to: value, began: 0, ticks: 0, eased: true }
    }

    pub fn at(&self, now: u32) -> T {
        if !self.is_moving(now) {
            return self.to;
        }
        let share = now.saturating_sub(self.began) as f32 / self.ticks as f32;
        let share = if self.eased { share * share * (3.0 - 2.0 * share) } else { share };
        self.from + (self.to - self.from) * share
    }

    pub(crate) fn is_moving(&self, now: u32) -> bool {
        now < self.ends()
    }

    fn ends(&self) -> u32 {
        self.began.saturating_add(self.ticks)
    }

    fn aim(&mut self, to: T, now: u32, ticks: u32) {
        *self = Self { from: self.at(now), to, began: now, ticks, eased: self.eased };
    }
}

#[derive(Clone, Debug, Serialize)]
pub enum PieceLook {
    Picture { frames: Vec<String>, frame_ticks: u32, on_field: bool },
    Actor(Figure),
}

/// A picture or an actor. What stands on the field is placed in world pixels, the rest in the viewport's.
#[derive(Clone, Debug, Serialize)]
pub struct Piece {
    label: String,
    pub guise: PieceLook,
    pub pos: Tween<Vec2>,
    pub opacity: Tween<f32>,
    pub facing: Facing,
    pub pose: ActorPose,
    /// The speed at which it scrolls, in pixels a second.
    pub drift: Vec2,
    /// The reach of its sway, and the ticks of one swing.
    pub sway: Option<(Vec2, u32)>,
    /// Its bubble, and the time at which that appeared.
    pub emote: Option<(Emote, u32)>,
    pub appeared: u32,
}

impl Piece {
    fn new(label: &str, guise: PieceLook, pos: Vec2, now: u32, fade_in: u32) -> Self {
        let mut opacity = Tween::still(0.0);
        opacity.aim(1.0, now, fade_in);
        Self {
            label: label.into(),
            // People walk at an even pace.
            pos: Tween { eased: !matches!(guise, PieceLook::Actor(_)), ..Tween::still(pos) },
            guise,
            opacity,
            facing: Facing::Down,
            pose: ActorPose::Stand,
            drift: Vec2::ZERO,
            sway: None,
            emote: None,
            appeared: now,
        }
    }

    pub(crate) fn is_on_field(&self) -> bool {
        !matches!(self.guise, PieceLook::Picture { on_field: false, .. })
    }
}

#[derive(Clone, Debug, Serialize)]
pub struct Set {
    /// Ticks since the plot began.
    pub now: u32,
    /// The pieces on stage, from the back to the front.
    pub pieces: Vec<Piece>,
    /// The world point in the middle of the view, before the lock box has its say.
    pub camera: Tween<Vec2>,
    /// How far the scene is covered, from 0 to 1.
    pub curtain: Tween<f32>,
    pub white_curtain: bool,
    /// The number of the card that was put up last, and how far through its time it is.
    pub card: Option<(usize, Tween<f32>)>,
    /// The strength of the shake, dying away from 1.
    pub shake: Tween<f32>,
    pub flash: Tween<f32>,
    /// The tune or the silence that was called for, if any was.
    pub music: Option<Option<String>>,
    origin: Vec2,
}

impl Set {
    /// A set round `origin`, with the hero on it, first seen with `view` in the middle.
    pub(in crate::game) fn new(origin: Vec2, view: Vec2, form: Form, hero: Vec2, facing: Vec2) -> Self {
        let figure = if form == Form::Fang { Figure::Fang } else { Figure::Onimaru };
        let hero =
            Piece { facing: toward(facing), ..Piece::new(HERO_LABEL, PieceLook::Actor(figure), hero, 0, 0) };
        let mut camera = Tween::still(view);
        camera.aim(origin, 0, OPENING_PAN);
        Self {
            now: 0,
            pieces: vec![hero],
            camera,
            curtain: Tween::still(0.0),
            white_curtain: false,
            card: None,
            shake: Tween::still(0.0),
            flash: Tween::still(0.0),
            music: None,
            origin,
        }
    }

    /// The time by which everything will have stopped.
    pub(super) fn still_at(&self) -> u32 {
        let pieces = self.pieces.iter().flat_map(|piece| [piece.pos.ends(), piece.opacity.ends()]);
        let card = self.card.iter().map(|(_, progress)| progress.ends());
        pieces.chain(card).fold(self.camera.ends().max(self.curtain.ends()), u32::max)
    }

    pub(super) fn follow(&mut self, direction: &Direction) {
        const FLASH_TICKS: u32 = 24;
        let now = self.now;
        let passing = |from, to, ticks| Tween { from, to, began: now, ticks, eased: false };
        match *direction {
            Direction::Picture { ref label, at, ticks, frame_ticks, on_field, .. } => {
                let guise =
                    PieceLook::Picture { frames: direction.pictures().collect(), frame_ticks, on_field };
                self.put(Piece::new(label, guise, if on_field { self.origin + at } else { at }, now, ticks));
            }
            Direction::Actor { figure, ref label, ref at, ticks, facing } => {
                let at = self.resolve(at, self.origin, self.place_of(label));
                self.put(Piece { facing, ..Piece::new(label, PieceLook::Actor(figure), at, now, ticks) });
            }
            Direction::Move { ref label, ref to, ticks } => self.send(label, to, ticks),
            Direction::Hide { ref label, ticks } => {
                self.edit(label, |piece| piece.opacity.aim(0.0, now, ticks))
            }
            Direction::Opacity { ref label, opacity, ticks } => {
                self.edit(label, |piece| piece.opacity.aim(opacity, now, ticks));
            }
            Direction::Clear { ticks } => {
                let pictures = self.pieces.iter_mut().filter(|piece| !piece.is_on_field());
                pictures.for_each(|piece| piece.opacity.aim(0.0, now, ticks));
            }
            Direction::Drift { ref label, velocity } => self.edit(label, |piece| piece.drift = velocity),
            Direction::Sway { ref label, reach, ticks } => {
                self.edit(label, |piece| piece.sway = (ticks > 0).then_some((reach, ticks)));
            }
            Direction::Face { ref label, facing } => self.edit(label, |piece| piece.facing = facing),
            Direction::Pose { ref label, pose } => self.edit(label, |piece| piece.pose = pose),
            Direction::Emote { ref label, emote } => {
                self.edit(label, |piece| piece.emote = Some((emote, now)))
            }
            Direction::Camera { ref to, ticks } => {
                self.camera.aim(self.resolve(to, self.origin, self.camera.to), now, ticks);
            }
            Direction::Fade { out, white, ticks } => {
                self.white_curtain = white || (self.white_curtain && !out);
                self.curtain.aim(f32::from(out), now, ticks);
            }
            Direction::Card { number, ticks } => self.card = Some((number, passing(0.0, 1.0, ticks))),
            Direction::Shake { ticks } => self.shake = passing(1.0, 0.0, ticks),
            Direction::Flash => self.flash = passing(1.0, 0.0, FLASH_TICKS),
            Direction::Music(ref tune) => self.music = Some(tune.clone()),
            Direction::Wait { .. } | Direction::Settle | Direction::Sound(_) | Direction::GrantOnimaru => {}
        }
    }

    /// A label that is still in sight keeps its layer; any other goes in front.
    fn put(&mut self, piece: Piece) {
        let now = self.now;
        self.pieces.retain(|old| old.label != piece.label || old.opacity.at(now) > 0.0);
        match self.pieces.iter_mut().find(|old| old.label == piece.label) {
            Some(old) => *old = piece,
            None => self.pieces.push(piece),
        }
    }

    fn send(&mut self, label: &str, to: &Spot, ticks: u32) {
        let on_field = self.pieces.iter().any(|piece| piece.label == label && piece.is_on_field());
        let to = self.resolve(to, if on_field { self.origin } else { Vec2::ZERO }, self.place_of(label));
        let now = self.now;
        self.edit(label, |piece| {
            let way = to - piece.pos.at(now);
            if ticks > 0 && way != Vec2::ZERO {
                piece.facing = toward(way);
            }
            piece.pos.aim(to, now, ticks);
        });
    }

    fn edit(&mut self, label: &str, edit: impl FnOnce(&mut Piece)) {
        if let Some(piece) = self.pieces.iter_mut().find(|piece| piece.label == label) {
            edit(piece);
        }
    }

    /// Where a piece is, or is bound for.
    fn place_of(&self, label: &str) -> Vec2 {
        self.pieces.iter().find(|piece| piece.label == label).map_or(self.origin, |piece| piece.pos.to)
    }

    fn resolve(&self, spot: &Spot, origin: Vec2, here: Vec2) -> Vec2 {
        match spot {
            Spot::At(at) => origin + *at,
            Spot::By(by) => here + *by,
            Spot::Beside(label, by) => self.place_of(label) + *by,
        }
    }
}

fn toward(way: Vec2) -> Facing {
    match (way.x.abs() >= way.y.abs(), way.x < 0.0, way.y < 0.0) {
        (true, true, _) => Facing::Left,
        (true, false, _) => Facing::Right,
        (false, _, true) => Facing::Up,
        (false, _, false) => Facing::Down,
    }
}
