//! Sets off on purpose the sentences that a fight would otherwise never speak: those after a leap and a full charge.

use glam::Vec2;

use super::combat::Engagement;
use super::hands::Hands;
use super::sight::Sight;
use super::tool::Tool;
use crate::input::Action;
use crate::level::Rect;
use crate::rules::Form;
use crate::rules::skills::{HERO_RADIUS, LEAP};
use crate::rules::words::When;

/// How near to an enemy a sentence is worth speaking, in pixels.
const AT_HAND: f32 = 72.0;

/// `wish` is the way that the hero is about to walk.
pub fn prompt(engagement: &Engagement, wish: Vec2, sight: &Sight, hands: &mut Hands) {
    let (hero, foe) = (sight.hero, engagement.enemy.pos);
    let has_sabre = hero.form() == Form::Fang && engagement.tool == Tool::Taps;
    if is_ready(When::Charge, sight)
        && has_sabre
        && hero.charge(sight.build).is_none_or(|charge| charge < 1.0)
    {
        return hands.hold(Action::Attack);
    }
    if is_ready(When::Leap, sight) && hero.can_leap(sight.build) && sight.field.usable(hero).is_none() {
        let (terrain, leap) = (&sight.stage.terrain, wish.normalize_or(hero.facing) * LEAP.distance);
        // A wall may cut the leap short, so all of its way must be safe.
        let is_safe = (1..=4).all(|part| {
            let feet = Rect::around(hero.pos + leap * part as f32 / 4.0, HERO_RADIUS);
            terrain.ground().cells_under(feet).all(|cell| terrain.is_safe(cell))
        });
        if is_safe && (hero.pos + leap).distance(foe) < AT_HAND {
            hands.tap(Action::Confirm);
        }
    }
}

fn is_ready(when: When, sight: &Sight) -> bool {
    let mut sentences = sight.build.words.sentences().iter().enumerate();
    sentences.any(|(index, sentence)| {
        sentence.when == Some(when)
            && sight.field.party.voice.heard(*sentence).is_whole()
            && sight.field.party.voice.readiness(sight.hero.id, index) >= 1.0
    })
}
