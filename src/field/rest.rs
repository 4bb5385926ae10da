//! Whether the heroes are at rest, which is when there is time to talk.

use super::{Crowd, Enemy, Heroes, Life, Stage};

/// An enemy that is awake and nearer than this to a hero, in pixels, leaves him no rest.
const NEAR: f32 = 200.0;

/// No box is sealed, no boss is up, from his entrance to the end of his death, and no enemy is awake nearby.
pub fn is_at_rest(stage: &Stage, crowd: &Crowd, heroes: &Heroes) -> bool {
    let is_near = |enemy: &Enemy| heroes.heeded().any(|hero| hero.pos.distance(enemy.pos) < NEAR);
    let disturbs = |enemy: &Enemy| match enemy.life {
        Life::Dormant => false,
        _ if enemy.kind.is_boss() => true,
        Life::Dying { .. } => false,
        _ => !enemy.species().for_practice && is_near(enemy),
    };
    // One in the heroes' box that is near but asleep is only waiting for the camera to catch up.
    let mut present =
        crowd.iter().map(|(_, enemy)| enemy).filter(|enemy| enemy.lock == stage.lock || enemy.awake);
    stage.fight.is_none() && !present.any(disturbs)
}
