//! Sparks, puffs and debris: pictures that fly, fall and die.

use glam::Vec2;

use crate::assets::looks::{Art, Frame};
use crate::console::{Anchor, Flip, Layer, Rgb};
use crate::view::canvas::Canvas;

/// The share of its falling speed that debris keeps on hitting the ground.
const BOUNCE: f32 = 0.4;
/// A fading particle fades over this last share of its life.
const FADE_SHARE: f32 = 0.4;
/// How many ticks tumbling debris takes over a quarter of a turn.
const QUARTER_TURN: f32 = 7.0;

#[derive(Clone, Copy, Debug)]
enum ParticleLook {
    /// It loops if the animation has a speed. Otherwise it plays once in its life.
    Animated(Art),
    /// One frame of an animation, by its number.
    Variant(Art, u32),
    Still(Frame),
}

/// A kind of particle is a constant; the setters vary a copy of it.
#[derive(Clone, Copy, Debug)]
pub struct Particle {
    likeness: ParticleLook,
    layer: Layer,
    tint: Rgb,
    silhouette: bool,
    opacity: f32,
    fades: bool,
    pub(super) life: f32,
    /// Its age in ticks, which is negative while it waits to appear.
    age: f32,
    pub(super) pos: Vec2,
    pub(super) velocity: Vec2,
    /// The share of its velocity that it keeps each tick.
    glide: f32,
    height: f32,
    pub(super) rise: f32,
    gravity: f32,
    /// Whether it is still turning over, and how many ticks it has turned for.
    tumbles: bool,
    tumbled: f32,
}

impl Particle {
    /// It lives for `life` ticks.
    pub const fn new(art: Art, life: f32) -> Self {
        Self::of(ParticleLook::Animated(art), life)
    }

    /// One that shows only frame `index` of an animation.
    pub const fn variant(art: Art, index: u32, life: f32) -> Self {
        Self::of(ParticleLook::Variant(art, index), life)
    }

    /// One that copies a frame which something else has shown.
    pub const fn still(frame: Frame, life: f32) -> Self {
        Self::of(ParticleLook::Still(frame), life)
    }

    const fn of(likeness: ParticleLook, life: f32) -> Self {
        Self {
            likeness,
            layer: Layer::Air,

            tint: Rgb::WHITE,
            silhouette: false,
            opacity: 1.0,
            fades: false,
            life,
            age: 0.0,
            pos: Vec2::ZERO,
            velocity: Vec2::ZERO,
            glide: 0.9,
            height: 0.0,
            rise: 0.0,
            gravity: 0.0,
            tumbles: false,
            tumbled: 0.0,
        }
    }

    pub const fn on_ground(self) -> Self {
        Self { layer: Layer::Ground, ..self }
    }

    pub const fn tinted(self, tint: Rgb) -> Self {
        Self { tint, ..self }
    }

    /// Shows only its outline, filled with one colour: an afterimage.
    pub const fn silhouette(self, tint: Rgb) -> Self {
        Self { tint, silhouette: true, ..self }
    }

    /// Starts at this opacity, and fades out at the end.
    pub const fn fading(self, opacity: f32) -> Self {
        Self { opacity, fades: true, ..self }
    }

    pub const fn gliding(self, glide: f32) -> Self {
        Self { glide, ..self }
    }

    pub const fn moving(self, velocity: Vec2) -> Self {
        Self { velocity, ..self }
    }

    pub const fn rising(self, rise: f32) -> Self {
        Self { rise, ..self }
    }

    /// Thrown up at this speed, to fall and bounce.
    pub const fn tossed(self, rise: f32) -> Self {
        Self { rise, gravity: 0.16, glide: 0.95, ..self }
    }

    /// Starts this many pixels above the ground.
    pub const fn at_height(self, height: f32) -> Self {
        Self { height, ..self }
    }

    /// Turns over and over until it first lands.
    pub const fn tumbling(self) -> Self {
        Self { tumbles: true, ..self }
    }

    pub const fn after(self, ticks: f32) -> Self {
        Self { age: -ticks, ..self }
    }

    /// Moves it on a tick, and says whether it still lives.
    pub(super) fn advance(&mut self) -> bool {
        self.age += 1.0;
        if self.age > 0.0 {
            self.pos += self.velocity;
            self.velocity *= self.glide;
            self.height += self.rise;
            self.rise -= self.gravity;
            self.tumbled += f32::from(u8::from(self.tumbles));
            if self.height < 0.0 && self.gravity > 0.0 {
                (self.height, self.rise, self.tumbles) = (0.0, -self.rise * BOUNCE, false);
            }
        }
        self.age < self.life
    }

    pub(super) fn draw(&self, canvas: &mut Canvas) {
        if self.age < 0.0 {
            return;
        }
        let progress = self.age / self.life;
        let looks = canvas.looks;
        let frame = match self.likeness {
            ParticleLook::Animated(art) if looks[art].loops() => {
                looks[art].looped((self.age + self.life) as u32)
            }
            ParticleLook::Animated(art) => looks[art].played(progress),
            ParticleLook::Variant(art, index) => looks[art].frame(index),
            ParticleLook::Still(frame) => frame,
        };
        let fade = if self.fades { ((1.0 - progress) / FADE_SHARE).min(1.0) } else { 1.0 };
        let sprite = canvas.draw(self.layer, frame, self.pos - Vec2::Y * self.height);
        sprite.anchor(Anchor::Centre).opacity(self.opacity * fade);
        for _ in 0..(self.tumbled / QUARTER_TURN) as u32 % 4 {
            sprite.flip(Flip::new(true, false, true));
        }
        if self.silhouette {
            sprite.flash(self.tint, 1.0);
        } else {
            sprite.tint(self.tint);
        }
    }
}
