//! The party's sentences rest, hear what has come to pass, and are spoken.

use crate::field::hero::Motion;
use crate::field::hit::Credit;
use crate::field::outbox::Outbox;
use crate::field::voice::{Breath, Rest};
use crate::field::{Crowd, Effect, Event, Hero, Means, Party, Speaker, Until, Voice, WordEvent};
use crate::rules::Ticks;
use crate::rules::words::{AND_PAUSE, Clause, EARSHOT, How, STILLNESS, STRIDE, Sentence, When};

/// A hero who moves less than this in a tick, in pixels, is standing still.
const STANDSTILL: f32 = 0.1;

pub fn run(party: &mut Party, crowd: &Crowd, held: bool, out: &mut Outbox) {
    let Party { build, heroes, voice, .. } = party;
    lift_silences(voice, crowd, out);
    let prompts = std::mem::take(&mut out.prompts);
    let sentences: Vec<Sentence> = build.words.sentences().iter().map(|&line| voice.heard(line)).collect();
    let heeds_feet = sentences.iter().any(|line| matches!(line.when, Some(When::Still | When::Stride)));
    for hero in heroes.iter_mut().filter(|hero| hero.is_alive() && !held) {
        let (id, breath) = (hero.id, &mut voice.breaths[hero.id.index()]);
        breath.rests.iter_mut().for_each(|rest| _ = rest.left.run(Ticks::ONE));
        let footwork = heeds_feet.then(|| footwork(hero, breath, crowd)).flatten();
        let came_to_pass = |when| footwork == Some(when) || prompts.contains(&(id, when));
        for (index, (sentence, rest)) in sentences.iter().zip(&mut breath.rests).enumerate() {
            if !rest.left.is_running()
                && let Some(clause) = sentence.clause().filter(|_| sentence.when.is_some_and(came_to_pass))
                && let Some(time) = Sentence::rest_among(&sentences, index)
            {
                *rest = Rest { left: time, whole: time };
                speak(hero, index, clause, Ticks::ZERO, out);
                if let Some((index, clause)) = Sentence::sequel(&sentences, index) {
                    speak(hero, index, clause, AND_PAUSE, out);
                }
            }
        }
    }
}

fn lift_silences(voice: &mut Voice, crowd: &Crowd, out: &mut Outbox) {
    let is_over = |until| match until {
        Until::Death(thief) => crowd.get(thief).is_none_or(|thief| thief.is_dying()),
        Until::Lifted => false,
    };
    let lifted: Vec<_> =
        voice.silences.iter().filter(|silence| is_over(silence.until)).map(|silence| silence.word).collect();
    lifted.into_iter().for_each(|word| voice.restore(word, out));
}

/// Whether a hero has stood still, or strode, for long enough. Neither counts with no enemy near.
fn footwork(hero: &Hero, breath: &mut Breath, crowd: &Crowd) -> Option<When> {
    let is_heard = hero.motion == Motion::Walking && crowd.nearest(hero.pos, EARSHOT, |_, _| true).is_some();
    let speed = hero.velocity.length();
    breath.stood = if is_heard && speed < STANDSTILL { breath.stood + Ticks::ONE } else { Ticks::ZERO };
    breath.walked += if is_heard { speed } else { 0.0 };
    if breath.walked >= STRIDE {
        breath.walked = 0.0;
        return Some(When::Stride);
    }
    (breath.stood >= STILLNESS).then_some(When::Still)
}

fn speak(hero: &mut Hero, sentence: usize, mut clause: Clause, wait: Ticks, out: &mut Outbox) {
    let price = clause.row().price;
    if price >= hero.vitals().health {
        // No sentence kills its speaker: one that he cannot pay for is spoken plainly.
        clause.hows = clause.hows.map(|how| how.filter(|&how| how != How::Dearly));
    } else if price.0 > 0.0 {
        hero.character.vitals.wound(price);
        out.emit(Event::Word(WordEvent::Paid { hero: hero.id }));
    }
    let speaker = Speaker::Hero(hero.id);
    let credit = Credit { worded: true, ..hero.usual_credit(Means::Word(clause.then)) };
    out.speak(
        Effect { wait, ..Effect::new(clause, speaker, credit, hero.pos, hero.aim) },
        Some(sentence as u8),
    );
}
