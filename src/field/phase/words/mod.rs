//! Words at work: sentences and worn words are spoken, what is spoken is laid out as effects, and those strike.

mod audience;
mod hostile;
mod layout;
mod sentences;
mod strokes;

use glam::Vec2;

use crate::field::outbox::Outbox;
use crate::field::{Effect, Event, WordEvent};
use crate::rules::Ticks;
use crate::rules::words::Guise;

pub use audience::Audience;

/// The share of a hero's speed at which an enemy's effect seeks.
const HOSTILE_CHASE: f32 = 0.5;

/// Enemies' effects keep the world's time, and all others the heroes'. While play is `held` nobody speaks.
pub fn run(effects: &mut Vec<Effect>, mut audience: Audience, held: bool, elapsed: Ticks, out: &mut Outbox) {
    sentences::run(audience.party, audience.crowd, held, out);
    if !held {
        hostile::speak(audience.crowd, &audience.party.heroes, elapsed, out);
    }
    let time = |effect: &Effect| if effect.is_hostile() { elapsed } else { Ticks::ONE };
    for mut spoken in std::mem::take(&mut out.spoken) {
        if spoken.wait.run(time(&spoken)) {
            layout::lay_out(spoken, &audience, effects, out);
        } else {
            out.spoken.push(spoken);
        }
    }
    let mut offshoots = Vec::new();
    effects.retain_mut(|effect| {
        let stays = go_on(effect, time(effect), &mut audience, &mut offshoots, out);
        if !stays && effect.life.is_running() && !effect.is_waiting() {
            out.emit(Event::Word(WordEvent::Ended { clause: effect.clause, pos: effect.pos }));
        }
        stays
    });
    effects.append(&mut offshoots);
}

/// Runs an effect for `time`, and says whether it stays.
fn go_on(
    effect: &mut Effect,
    time: Ticks,
    audience: &mut Audience,
    offshoots: &mut Vec<Effect>,
    out: &mut Outbox,
) -> bool {
    let speaker = audience.stand_of(effect);
    // An enemy's words die with it.
    if effect.is_hostile() && speaker.is_none() {
        return false;
    }
    if let Some(stand) = speaker.filter(|_| effect.follows) {
        effect.pos = stand.pos;
    }
    let warning_pace = if effect.is_hostile() { audience.stage.difficulty.warning_pace() } else { 1.0 };
    if !effect.wait.run(time * warning_pace) || !time.is_running() {
        return true;
    }
    let Effect { speaker, clause, pos, .. } = *effect;
    if !effect.age.is_running() && (effect.life.is_running() || effect.guise() == Guise::Letters) {
        out.emit(Event::Word(WordEvent::Began { speaker, clause, pos }));
    }
    chase(effect, time, audience);
    let is_due = effect.age >= effect.row.pulse * f32::from(effect.strokes);
    let is_spent = if effect.is_hostile() {
        hostile::strike(effect, is_due, audience, out)
    } else {
        strokes::strike(effect, is_due, audience, offshoots, out)
    };
    effect.strokes += u16::from(is_due);
    let stays = !is_spent && effect.age < effect.life;
    effect.age += time;
    stays
}

/// Moves a seeking effect toward its quarry, until that is where it strikes best.
fn chase(effect: &mut Effect, time: Ticks, audience: &Audience) {
    let speed = effect.row.chase * time.0 * if effect.is_hostile() { HOSTILE_CHASE } else { 1.0 };
    if speed > 0.0
        && let Some(quarry) = audience.quarry_of(effect)
    {
        let stand_off = match effect.guise() {
            Guise::Blades => effect.radius,
            Guise::Double => effect.radius / 2.0,
            _ => 0.0,
        };
        let way = (quarry - effect.pos).normalize_or(Vec2::Y);
        let step = (quarry.distance(effect.pos) - stand_off).clamp(0.0, speed);
        effect.pos = audience.short_of_walls(effect.pos, effect.pos + way * step);
    }
}
