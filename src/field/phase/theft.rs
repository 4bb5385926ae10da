//! Enemies take words out of the party's sentences. Each word comes back when its thief is dead.

use crate::field::outbox::Outbox;
use crate::field::{Crowd, Enemy, EnemyId, Life, Party, Pose, Until, Voice};
use crate::rules::EnemyKind;
use crate::rules::words::{Sentence, Word};

/// How near to a hero a moth's dart must pass to snatch a word. A dodge by a hair is not enough.
const SNATCH_REACH: f32 = 22.0;

pub fn run(crowd: &Crowd, party: &mut Party, out: &mut Outbox) {
    for (id, enemy) in crowd.active().filter(|(_, enemy)| enemy.life == Life::Alive) {
        let word = match enemy.kind.like() {
            EnemyKind::Mothling if is_snatching(enemy, party) && held_by(id, &party.voice) == 0 => {
                whole_sentences(party).find_map(|sentence| sentence.then).map(Word::Then)
            }
            EnemyKind::Redactor if held_by(id, &party.voice) <= usize::from(enemy.phase()) => {
                // It trims the longest sentence from its end, as an editor would.
                let longest = whole_sentences(party).max_by_key(|sentence| sentence.words().count());
                longest.and_then(|sentence| sentence.words().last())
            }
            _ => None,
        };
        if let Some(word) = word {
            party.voice.silence(word, Until::Death(id), out);
        }
    }
}

fn is_snatching(moth: &Enemy, party: &Party) -> bool {
    moth.stance.pose == Pose::Attacking
        && party.heroes.nearest(moth.pos).pos.distance(moth.pos) <= SNATCH_REACH
}

fn held_by(thief: EnemyId, voice: &Voice) -> usize {
    voice.silences().iter().filter(|silence| silence.until == Until::Death(thief)).count()
}

/// The sentences that still work, without their silenced words.
fn whole_sentences(party: &Party) -> impl Iterator<Item = Sentence> {
    let heard = party.build.words.sentences().iter().map(|&sentence| party.voice.heard(sentence));
    heard.filter(|sentence| sentence.is_whole())
}
