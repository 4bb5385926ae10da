//! Where and when a spoken clause comes to stand, and how many of it.

use super::Audience;
use crate::field::outbox::Outbox;
use crate::field::{Effect, Speaker};
use crate::rules::Ticks;
use crate::rules::words::{ECHO, EffectRow, Guise, How, fair_warning};

/// How far along the aim `afar` goes when there is no enemy.
const THROW: f32 = 96.0;
/// The distance between two of an `onward` row, in radii, and the time between them.
const PACE: f32 = 1.5;
const PACE_TIME: Ticks = Ticks(6.0);
/// How far ahead the second of two things that stay is set, so that it does not hide the first.
const ECHO_STEP: f32 = 20.0;

pub fn lay_out(mut effect: Effect, audience: &Audience, effects: &mut Vec<Effect>, out: &mut Outbox) {
    let Some(stand) = audience.stand_of(&effect) else { return };
    (effect.pos, effect.direction) = (stand.pos, stand.aim);
    let row = effect.row;
    let warning = row.delay + if effect.is_hostile() { fair_warning(&row) } else { Ticks::ZERO };
    if row.echoes {
        // An enemy's echo is aimed afresh as the first strikes, with a warning of its own.
        let wait = if effect.is_hostile() { warning } else { ECHO };
        out.spoken.push(Effect { wait, row: EffectRow { echoes: false, ..row }, ..effect.clone() });
    }

    let ahead =
        |effect: &Effect, by: f32| audience.short_of_walls(effect.pos, effect.pos + effect.direction * by);
    if row.afar {
        let quarry = audience.quarry_of(&effect);
        effect.pos =
            quarry.map_or_else(|| ahead(&effect, THROW), |at| audience.short_of_walls(effect.pos, at));
    } else if row.paces == 1 {
        effect.radius += stand.bulk;
    }
    match row.guise {
        Guise::Lines => {
            // From afar it is struck across its quarry.
            if row.afar {
                effect.direction = effect.direction.perp();
                effect.pos = ahead(&effect, -effect.radius / 2.0);
            }
            effect.radius = ahead(&effect, effect.radius).distance(effect.pos);
        }
        Guise::Mine | Guise::Double if effect.clause.has(How::Twice) && !row.echoes => {
            effect.pos = ahead(&effect, ECHO_STEP);
        }
        Guise::Blades => {
            let is_set_down = row.afar || row.chase > 0.0 || row.delay.is_running();
            effect.follows = !is_set_down && effect.speaker != Speaker::World;
        }
        _ => {}
    }

    let lead = if row.paces > 1 && !row.afar { stand.bulk + effect.radius * PACE / 2.0 } else { 0.0 };
    effects.extend((0..row.paces).map(f32::from).map(|pace| {
        let distance = lead + effect.radius * PACE * pace;
        let wait = warning + PACE_TIME * pace;
        Effect {
            pos: if distance > 0.0 { ahead(&effect, distance) } else { effect.pos },
            wait,
            warning: if warning.is_running() { wait } else { Ticks::ZERO },
            ..effect.clone()
        }
    }));
}
