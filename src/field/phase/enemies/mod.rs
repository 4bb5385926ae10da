//! The enemies' part of a tick: each lives, thinks and moves, the dead are buried, and then bodies touch.

mod census;
mod contact;
mod figures;
mod flight;
mod strays;
mod turn;

use crate::field::outbox::Outbox;
use crate::field::{Crowd, Decoy, Effect, Enemy, Event, Party, Stage};
use crate::level::Placement;
use crate::rules::Ticks;
use crate::rules::words::Guise;

pub fn run(
    crowd: &mut Crowd,
    stage: &mut Stage,
    party: &mut Party,
    decoys: &[Decoy],
    effects: &[Effect],
    elapsed: Ticks,
    out: &mut Outbox,
) {
    strays::run(crowd, stage, &party.heroes, decoys, out);
    let mut census = census::Census::of(crowd);
    let held = crowd.boss_scene(stage).is_some();
    let doubles = effects.iter().filter(|effect| effect.guise() == Guise::Double && !effect.is_waiting());
    let doubles = &doubles.map(|double| double.pos).collect::<Vec<_>>();
    let context = turn::TurnContext { stage, heroes: &party.heroes, decoys, doubles, held, elapsed };
    let (mut summons, mut gone) = (Vec::new(), Vec::new());
    for id in crowd.active_ids() {
        if turn::take(id, &mut crowd[id], &context, &mut census, &mut summons, out) == turn::TurnResult::Gone
        {
            gone.extend(crowd.remove(id));
        }
    }
    for (kind, pos) in summons {
        crowd.bring(Placement::of(kind), pos, None, stage, out);
    }
    crowd.list_active(stage);
    for enemy in gone {
        bury(&enemy, crowd, stage, party, out);
    }
    contact::among_enemies(crowd, stage, elapsed, out);
    party.heroes.iter_mut().for_each(|hero| contact::with_hero(crowd, hero, out));
    figures::run(crowd, stage, &mut party.heroes, decoys, elapsed, out);
    contact::with_decoys(crowd, decoys, out);
}

/// Does what follows once an enemy's death has played out.
fn bury(enemy: &Enemy, crowd: &Crowd, stage: &mut Stage, party: &mut Party, out: &mut Outbox) {
    if enemy.is_launched() {
        flight::explode(enemy, stage, crowd, out);
    }
    if enemy.kind.is_boss() {
        if let Some(thing) = enemy.thing {
            stage.switch(thing, true, out);
        }
        let hero = party.heroes.nearest(enemy.pos);
        out.gain_levels(party.build.gain(enemy.species().experience), hero.id, hero.pos);
        out.emit(Event::BossDefeated { kind: enemy.kind, pos: enemy.pos });
    }
}
