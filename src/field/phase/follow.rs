//! The lock box and the camera follow the heroes.

use glam::Vec2;

use crate::field::outbox::Outbox;
use crate::field::{Event, Hero, Heroes, Stage};
use crate::level::LockId;
use crate::rules::skills::HERO_RADIUS;

/// The push that carries a hero clear of the edge on entering a box.
const THRESHOLD_PUSH: f32 = 1.2;

/// The box changes once the heroes all call for the same one. The camera leaves them for a boss's `scene`.
pub fn run(stage: &mut Stage, heroes: &mut Heroes, scene: Option<Vec2>, out: &mut Outbox) {
    let agreed =
        heroes.heeded().map(|hero| lock_for(stage, hero)).reduce(|a, b| if a == b { a } else { stage.lock });
    if let Some(lock) = agreed.filter(|&lock| lock != stage.lock) {
        stage.enter(lock);
        stage.camera.begin_slide();
        for hero in heroes.iter_mut() {
            let inwards = stage.room().grown(-2.0 * HERO_RADIUS).nearest(hero.pos) - hero.pos;
            hero.push(inwards.normalize_or_zero() * THRESHOLD_PUSH);
        }
        out.emit(Event::RoomEntered(lock));
    }
    let (focus, aim) = scene.map_or((heroes.centre(), heroes.mean(|hero| hero.aim)), |pos| (pos, Vec2::ZERO));
    stage.camera.follow(focus, aim, stage.room());
}

/// The lock box that a hero's place calls for.
fn lock_for(stage: &Stage, hero: &Hero) -> Option<LockId> {
    match stage.lock {
        Some(_) if stage.room().contains(hero.pos) => stage.lock,
        Some(_) => stage.level().lock_at(hero.pos),
        // From open map, a box closes round a hero only once he is wholly in it.
        None => stage
            .level()
            .lock_at(hero.pos)
            .filter(|&lock| stage.level().room(Some(lock)).encloses(hero.rect())),
    }
}
