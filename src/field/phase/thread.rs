//! The thread between two heroes keeps them together, and sweeps the enemies that it passes over.

use glam::Vec2;

use crate::field::hero::Motion;
use crate::field::hit::Attack;
use crate::field::outbox::Outbox;
use crate::field::shape::heading;
use crate::field::thread::{reel_in, set_beside};
use crate::field::{Capsule, Crowd, Hero, HeroId, HitKind, Means, Party, Stage, Target};
use crate::rules::coop::{self, HAUL, KNOT_SLIDES, REVIVAL_REACH, SPAN, SWEEP_REST, THREAD_RADIUS};
use crate::rules::{Form, Ticks};

/// Reels in a hero who is hauled on, left too far behind, or fallen where he cannot be reached.
pub fn draw_in(party: &mut Party, stage: &Stage, out: &mut Outbox) {
    let Party { heroes, thread, .. } = party;
    thread.swap_rest.run(Ticks::ONE);
    // The companion comes first, so that where either could be reeled in, he is.
    for id in [HeroId::COMPANION, HeroId::LEADER] {
        let Some((hero, anchor)) = heroes.with_partner(id) else { return };
        if hero.is_towed {
            set_beside(hero, anchor, stage);
        } else if anchor.is_alive() && !anchor.is_towed {
            let is_hauled = thread.pulls[anchor.id.index()] >= HAUL;
            if is_hauled || is_left_behind(hero, anchor) || is_lost_knot(hero, anchor, stage) {
                thread.pulls = Default::default();
                reel_in(hero, anchor, stage, out);
            }
        }
    }
}

/// Of two who are too far apart, the one in the air is let finish his leap.
fn is_left_behind(hero: &Hero, anchor: &Hero) -> bool {
    let is_leaping = |hero: &Hero| matches!(hero.motion, Motion::Leaping { .. });
    (hero.pos - anchor.pos).abs().cmpgt(SPAN).any() && (is_leaping(anchor) || !is_leaping(hero))
}

fn is_lost_knot(hero: &Hero, anchor: &Hero, stage: &Stage) -> bool {
    let Motion::Dead { since } = hero.motion else { return false };
    let has_lain_long = since.is_running() && since.0 % KNOT_SLIDES.0 == 0.0;
    !stage.terrain.ground().at(hero.pos).is_firm()
        || (has_lain_long && hero.pos.distance(anchor.pos) > REVIVAL_REACH)
}

/// It sweeps only while both heroes stand and one of them moves. Its hits count for Onimaru.
pub fn sweep(party: &mut Party, stage: &Stage, crowd: &Crowd, elapsed: Ticks, out: &mut Outbox) {
    let Some([first, second]) = party.heroes.pair() else { return };
    let (element, ends) = (party.thread_element(), [first.pos, second.pos]);
    let thread = &mut party.thread;
    thread.swept.retain_mut(|(_, rest)| !rest.run(elapsed));
    let has_moved = std::mem::replace(&mut thread.ends, ends) != ends;
    if !has_moved || [first, second].iter().any(|hero| !hero.is_alive() || hero.is_towed) {
        return;
    }
    let onimaru = if first.form() == Form::Onimaru { first } else { second };
    let attack = Attack::new(coop::sweep(element), HitKind::Burst, onimaru.usual_credit(Means::Thread));
    let line = Capsule { from: first.pos, to: second.pos, radius: THREAD_RADIUS };
    for (id, enemy) in crowd.near(line.bounds()) {
        if enemy.is_vulnerable()
            && line.touches(enemy.pos, enemy.radius())
            && thread.swept.iter().all(|&(swept, _)| swept != id)
            && ends.iter().any(|&end: &Vec2| enemy.is_in_sight_from(end, &stage.terrain))
        {
            thread.swept.push((id, SWEEP_REST));
            out.strike(attack, Target::Enemy(id), heading(line.nearest(enemy.pos), enemy.pos));
        }
    }
}
