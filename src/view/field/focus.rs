//! What leads the eye in a fight: the scenery steps back, and the heroes are lit.

use glam::Vec2;

use crate::assets::looks::{Art, Glow, Looks, palette};
use crate::console::{Anchor, Rgb, Sprite};
use crate::field::{Field, Hero};
use crate::rules::Form;
use crate::view::canvas::Canvas;
use crate::view::motion::wave;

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
/// How many pixels the ring's line is set back, to be under all of the hero.
const BEHIND_HERO: i32 = 1;
/// Where the pointer is, from a hero's middle.
const OVERHEAD: Vec2 = Vec2::new(0.0, -17.0);
/// How many enemies on screen make a crowd.
const CROWD: usize = 5;
/// How many ticks the pointer stays after a crowd has thinned, so that it does not come and go with each kill.
const POINTING_TICKS: u32 = 90;

/// The colour that tells one of two heroes from the other. Onimaru's is paler than his glow, to show on dark floors.
pub fn hero_colour(form: Form, looks: &Looks) -> Rgb {
    let glow = looks.hero(form).glow;
    if glow == Glow::ONI { palette::LILAC } else { glow.bright }
}

#[derive(Clone, Debug, Default)]
pub struct Focus {
    /// Counts up to [`DIMMING_TICKS`] while the lock box is sealed, and down otherwise.
    sealed: u32,
    /// Counts up to [`LIGHTING_TICKS`] while there is anything to fight, and down otherwise.
    threatened: u32,
    /// Counts up to [`POINTING_TICKS`] while there is a crowd, and down otherwise.
    crowded: u32,
    is_pair: bool,
}

impl Focus {
    pub fn follow(&mut self, field: &Field) {
        let toward = |count: u32, rises: bool, most: u32| {
            if rises { most.min(count + 1) } else { count.saturating_sub(1) }
        };
        self.is_pair = field.party.heroes.pair().is_some();
        let is_sealed = field.stage.fight.is_some();
        let on_screen = field.crowd.near(field.stage.screen());
        let enemies = on_screen.filter(|(_, enemy)| !enemy.species().for_practice).take(CROWD).count();
        let is_crowded = enemies == CROWD || field.boss().is_some();
        self.crowded = toward(self.crowded, is_crowded, POINTING_TICKS);
        self.sealed = toward(self.sealed, is_sealed, DIMMING_TICKS);
        self.threatened = toward(self.threatened, is_sealed || enemies > 0, LIGHTING_TICKS);
    }

    /// How far the scenery has stepped back, from 0 to 1.
    pub fn dimness(&self) -> f32 {
        (self.sealed / DIMMING_STEP * DIMMING_STEP) as f32 / DIMMING_TICKS as f32
    }

    /// The light that a hero's body is drawn with.
    pub fn light(&self, hero: &Hero, looks: &Looks) -> HeroLight {
        let strength = if hero.is_alive() { self.threatened as f32 / LIGHTING_TICKS as f32 } else { 0.0 };
        // One colour always means the same player, so a player who is alone keeps Fang's through a Switch.
        let colour = hero_colour(if self.is_pair { hero.form() } else { Form::Fang }, looks);
        HeroLight { colour, strength, has_fallen: !hero.is_alive() }
    }

    /// Draws a ring under each hero who is standing on something.
    pub fn draw_rings(&self, field: &Field, canvas: &mut Canvas) {
        let is_over_pit = |hero: &Hero| field.stage.terrain.ground().at(hero.pos).is_pit();
        for hero in field.party.heroes.iter().filter(|hero| !is_over_pit(hero)) {
            let HeroLight { colour, strength, .. } = self.light(hero, canvas.looks);
            canvas.ground(Art::HeroRing, hero.pos + UNDERFOOT).tint(colour).opacity(strength);
            if field.boss().is_some() {
                // A boss covers the ground that he stands on, so the ring's line also goes among the actors.
                let line = canvas.sprite(Art::HeroRingLine, hero.pos + UNDERFOOT).anchor(Anchor::Centre);
                line.tint(colour).opacity(strength).silhouette(colour).forward(-BEHIND_HERO);
            }
        }
    }

    /// Draws a pointer over each hero while there is a crowd or a boss.
    pub fn draw_pointers(&self, field: &Field, canvas: &mut Canvas) {
        let presence = (self.crowded as f32 / LIGHTING_TICKS as f32).min(1.0);
        for hero in field.party.heroes.iter() {
            let HeroLight { colour, strength, .. } = self.light(hero, canvas.looks);
            let at = hero.pos + OVERHEAD + Vec2::Y * wave(field.tick, 50);
            canvas.mark(Art::HeroPointer, at).tint(colour).opacity(strength * presence);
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
            body.forward(CLEAR_OF_KILLER).rim(self.colour, 1.0);
        }
    }
}
