//! The sound and the rumble of each of the duel's events.

use crate::duel::{Duel, Event, MIDDLE, TrialEnd};
use crate::game::Trial;
use crate::rules::oni::OniMove;
use crate::rules::yaku::Charge;
use crate::view::cue::{Cue, Music};
use crate::view::{Feedback, Rumble};

/// The tune gives way to the fanfare at the end.
pub fn music(trial: &Trial) -> Option<Music> {
    trial.duel.outcome.is_none().then_some(Music::Trial)
}

pub fn hear(duel: &Duel, events: &[Event], feedback: &mut Feedback) {
    if duel.tick == 1 {
        feedback.play(Cue::TrialStart);
    }
    for &event in events {
        let is_onis = matches!(event, Event::OniAnnounced(_) | Event::OniAttacked(_) | Event::OniJumped);
        let source = if is_onis { duel.oni.body } else { duel.hero.body };
        if let Some(cue) = cue(event, duel) {
            feedback.play_panned(cue, source.feet.x / MIDDLE - 1.0);
        }
        let strength = match (event, &duel.tally.last_hit) {
            (Event::Hit { .. }, Some(hit)) => f32::from(u8::from(hit.level)) / 3.0,
            (Event::Wounded, _) => 1.0,
            (Event::OniArrived | Event::ShieldBroke, _) => 0.5,
            (Event::Charged(Charge::Three), _) => 0.25,
            _ => continue,
        };
        feedback.shake_pad(Rumble { strength, ticks: duel.stop.max(5) });
    }
}

fn cue(event: Event, duel: &Duel) -> Option<Cue> {
    Some(match event {
        Event::Jumped => Cue::Jump,
        Event::Landed => Cue::Land,
        Event::Dashed => Cue::Dash,
        Event::FellFast => Cue::FastFall,
        Event::Charged(Charge::Zero | Charge::One) => Cue::ChargeOne,
        Event::Charged(Charge::Two) => Cue::ChargeTwo,
        Event::Charged(Charge::Three) => Cue::ChargeThree,
        Event::Swung(_) => Cue::Strike,
        Event::Hit { .. } => match duel.tally.last_hit.as_ref()? {
            hit if hit.is_perfect() => Cue::PerfectStrike,
            hit if hit.level >= Charge::Two => Cue::HeavyHit,
            hit if hit.level == Charge::One => Cue::Hit,
            _ => Cue::Clink,
        },
        Event::Missed => return None,
        Event::Wounded if duel.tally.lives == 0 => Cue::Death,
        Event::Wounded => Cue::Hurt,
        Event::ShieldBroke => Cue::GuardBreak,
        Event::ShieldReturned => Cue::GuardRaise,
        Event::LifeGained => Cue::ExtraLife,
        Event::RiichiDeclared => Cue::Riichi,
        Event::RiichiRefused => Cue::Refuse,
        Event::RiichiEnded if duel.hero.can_cancel() => return None,
        Event::RiichiEnded => Cue::RiichiEnd,
        Event::OniArrived => Cue::BossRoar,
        Event::OniJumped => Cue::Hop,
        Event::OniLanded if duel.oni.is_attacking() => Cue::Slam,
        Event::OniLanded => Cue::Land,
        Event::OniAnnounced(_) => Cue::Tell,
        Event::OniAttacked(attack) => match attack {
            OniMove::Smash | OniMove::Stomp => Cue::Slam,
            OniMove::Lunge | OniMove::Draw => Cue::Rush,
            OniMove::Skewer | OniMove::Crescent => Cue::Slash,
            OniMove::Pounce | OniMove::Plunge => Cue::Leap,
            OniMove::Whirl => Cue::Gust,
            OniMove::Thunder => Cue::Bolt,
            OniMove::Drumroll => Cue::EnemyVolley,
        },
        Event::OniFell => Cue::OniDefeated,
        Event::Finished(TrialEnd::Won) => Cue::TrialWon,
        Event::Finished(TrialEnd::Lost | TrialEnd::FellShort) => Cue::TrialLost,
    })
}
