//! A level's aura spreads, and dooms the lesser enemies that it passes.

use glam::Vec2;

use crate::field::hit::{Attack, Credit};
use crate::field::outbox::Outbox;
use crate::field::{Aura, Crowd, Heroes, Stage, Target, VIEW_SIZE};
use crate::rules::Ticks;
use crate::rules::enemies::Stature;

/// How fast its radius grows, in pixels a tick.
const SPEED: f32 = 20.0;
/// The invulnerability that it leaves, to cover the return from the level-up screen.
const GRACE: Ticks = Ticks::secs(0.7);

pub fn run(aura: &mut Option<Aura>, stage: &Stage, crowd: &Crowd, heroes: &mut Heroes, out: &mut Outbox) {
    let Some(ring) = aura else { return };
    ring.radius += SPEED;
    heroes.iter_mut().for_each(|hero| hero.protect(GRACE));
    let screen = stage.screen();
    let swept = crowd.near(screen).filter(|(_, enemy)| {
        let mortal = matches!(enemy.species().stature, Stature::Small | Stature::Large);
        mortal && !enemy.champion && screen.contains(enemy.pos) && ring.covers(enemy.pos)
    });
    out.strike_all(Attack::doom(Credit::NOBODY), swept.map(|(id, _)| (Target::Enemy(id), Vec2::ZERO)));
    aura.take_if(|ring| ring.radius >= VIEW_SIZE.length());
}
