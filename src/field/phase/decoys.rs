//! Decoys rise, turn, fire and fall.

use std::f32::consts::FRAC_PI_2;

use glam::Vec2;

use crate::field::outbox::Outbox;
use crate::field::{Crowd, Decoy, Event, Heroes, Stage};
use crate::rules::spells::Hologram;
use crate::rules::{Health, Ticks};

/// How far its caster must step from a sigil for it to rise.
const STEP_OFF: f32 = 14.0;

pub fn run(
    decoys: &mut Vec<Decoy>,
    stage: &Stage,
    heroes: &Heroes,
    crowd: &Crowd,
    elapsed: Ticks,
    out: &mut Outbox,
) {
    decoys.append(&mut out.decoys);
    let surplus = decoys.len().saturating_sub(Hologram::MOST);
    decoys[..surplus].iter_mut().for_each(|oldest| oldest.health = Health::ZERO);
    decoys.retain_mut(|decoy| {
        if decoy.standing {
            // One that was left behind waits, rather than fight where nobody sees it.
            let is_seen = stage.screen().contains(decoy.pos);
            stand(decoy, crowd, if is_seen { elapsed } else { Ticks::ZERO }, out);
        } else if decoy.pos.distance(heroes[decoy.caster].pos) >= STEP_OFF {
            decoy.standing = true;
            out.emit(Event::DecoyRose { pos: decoy.pos });
        }
        let lasts = decoy.health > Health::ZERO;
        if !lasts {
            out.emit(Event::DecoyFell { pos: decoy.pos });
        }
        lasts
    });
}

fn stand(decoy: &mut Decoy, crowd: &Crowd, elapsed: Ticks, out: &mut Outbox) {
    decoy.age += elapsed;
    if decoy.hologram.turns
        && let Some((_, enemy)) = crowd.nearest(decoy.pos, decoy.hologram.lure, |_, _| true)
    {
        let compass_point = ((enemy.pos - decoy.pos).to_angle() / FRAC_PI_2).round();
        decoy.facing = Vec2::from_angle(compass_point * FRAC_PI_2);
    }
    if let Some(shot) = decoy.hologram.shot
        && decoy.reload.run(elapsed)
    {
        decoy.reload = decoy.hologram.interval;
        out.fire(shot, decoy.pos, decoy.facing, decoy.credit);
    }
}
