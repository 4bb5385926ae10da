//! What leads the eye in a fight: the scenery steps back, and the heroes are lit.

use glam::Vec2;

use crate::assets::looks::{Art, Looks, palette};
use crate::console::{Rgb, Sprite};
use crate::field::{Field, Hero};
use crate::rules::Form;
use crate::view::canvas::Canvas;

/// How many ticks the scenery takes to step back, or forward again.
const DIMMING_TICKS: u32 = 32;
/// It moves only once in this many ticks, because the console must then flatten the whole view afresh.
const DIMMING_STEP: u32 = 4;
/// How many ticks the light on the heroes takes to rise, or to fall.
const LIGHTING_TICKS: u32 = 20;
/// The colour of an enemy that is seen through something.
pub const ENEMY_SILHOUETTE: Rgb = palette::EMBER;
/// How many pixels a fallen hero is brought forward, so that whatever stands over him does not hide his fall.
const CLEAR_OF_KILLER: i32 = 128;
/// Where the ring is, from a hero's middle.
const UNDERFOOT: Vec2 = Vec2::new(0.0, 6.0);

#[derive(Clone, Debug, Default)]
pub struct Focus {
    /// Counts up to [`DIMMING_TICKS`] while the lock box is sealed, and down otherwise.
    sealed: u32,
    /// Counts up to [`LIGHTING_TICKS`] while there is anything to fight, and down otherwise.
    threatened: u32,
}

impl Focus {
    pub fn follow(&mut self, field: &Field) {
        let toward = |count: u32, rises: bool, most: u32| {
            if rises { most.min(count + 1) } else { count.saturating_sub(1) }
        };
        let is_sealed = field.stage.fight.is_some();
        let mut on_screen = field.crowd.near(field.stage.screen());
        let is_threatened = is_sealed || on_screen.any(|(_, enemy)| !enemy.species().for_practice);
        self.sealed = toward(self.sealed, is_sealed, DIMMING_TICKS);
        self.threatened = toward(self.threatened, is_threatened, LIGHTING_TICKS);
    }

    /// How far the scenery has stepped back, from 0 to 1.
    pub fn dimness(&self) -> f32 {
        (self.sealed / DIMMING_STEP * DIMMING_STEP) as f32 / DIMMING_TICKS as f32
    }

    /// The light that a hero's body is drawn with.
    pub fn light(&self, hero: &Hero, looks: &Looks) -> HeroLight {
        let strength = if hero.is_alive() { self.threatened as f32 / LIGHTING_TICKS as f32 } else { 0.0 };
        // One colour always means the player, and Onimaru's own is too near the pink of danger.
        HeroLight { colour: looks.hero(Form::Fang).glow.bright, strength, has_fallen: !hero.is_alive() }
    }

    /// Draws a ring under each hero who is standing on something.
    pub fn draw_rings(&self, field: &Field, canvas: &mut Canvas) {
        let is_over_pit = |hero: &Hero| field.stage.terrain.ground().at(hero.pos).is_pit();
        for hero in field.party.heroes.iter().filter(|hero| !is_over_pit(hero)) {
            let HeroLight { colour, strength, .. } = self.light(hero, canvas.looks);
            canvas.ground(Art::HeroRing, hero.pos + UNDERFOOT).tint(colour).opacity(strength);
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub struct HeroLight {
    colour: Rgb,
    /// From 0, with no enemy about, to 1.
    strength: f32,
    has_fallen: bool,
}

impl HeroLight {
    pub fn shine_on(self, body: &mut Sprite) {
        body.silhouette(self.colour).rim(self.colour, self.strength);
        if self.has_fallen {
            body.forward(CLEAR_OF_KILLER);
        }
    }
}
