//! The lock box and the camera follow the heroes.

use glam::Vec2;

use crate::field::outbox::Outbox;
use crate::field::{Event, Hero, Heroes, Stage, thread};
use crate::level::{LockId, Rect};
use crate::rules::skills::HERO_RADIUS;

/// The push that carries a hero clear of the edge on entering a box.
const THRESHOLD_PUSH: f32 = 1.2;
/// The room that the camera keeps round each of two heroes, in pixels.
const FRAMING: f32 = 15.0;

/// The box changes when any hero calls for another, and the other is reeled in. The camera leaves them for a boss's `scene`.
pub fn run(stage: &mut Stage, heroes: &mut Heroes, scene: Option<Vec2>, out: &mut Outbox) {
    let calls = heroes.heeded().filter(|hero| !hero.is_towed).map(|hero| (hero.id, lock_for(stage, hero)));
    let call = { calls }.find(|&(_, lock)| lock != stage.lock);
    if let Some((caller, lock)) = call {
        stage.enter(lock);
        if let Some((caller, other)) = heroes.with_partner(caller) {
            thread::gather(other, caller, stage, out);
        }
        stage.camera.begin_slide();
        for hero in heroes.iter_mut() {
            let inwards = stage.room().grown(-2.0 * HERO_RADIUS).nearest(hero.pos) - hero.pos;
            hero.push(inwards.normalize_or_zero() * THRESHOLD_PUSH);
        }
        out.emit(Event::RoomEntered(lock));
    }
    let (focus, aim) = scene.map_or((heroes.centre(), heroes.mean(|hero| hero.aim)), |pos| (pos, Vec2::ZERO));
    stage.camera.follow(focus, aim, stage.room());
    if let Some([first, second]) = heroes.pair().filter(|_| scene.is_none()) {
        let both = Rect { min: first.pos.min(second.pos), max: first.pos.max(second.pos) };
        stage.camera.keep_in_view(both.grown(FRAMING), stage.room());
    }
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
