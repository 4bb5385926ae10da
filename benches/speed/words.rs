//! The worst that sentences can do to a step. It searches every clause for the costliest.

use std::sync::Arc;
use std::time::Duration;

use glam::{IVec2, Vec2};
use glyphbound::field::{Field, FieldAssists, HeroId, Memory};
use glyphbound::level::{Ground, GroundMap, Level, Object, ObjectId, Rect};
use glyphbound::rules::words::{Clause, How, MOST_SENTENCES, Sentence, Slot, Then, When};
use glyphbound::rules::{Build, Character, Gift, Percent, Roster};
use strum::IntoEnumIterator;

use crate::measure::{against_clock, quickest_steps, report, time};
use crate::playing::WALKERS;

const ENEMIES: u32 = 200;
/// The when words after which a sentence rests least.
const QUICKEST: [When; MOST_SENTENCES] = [When::Hurt, When::Parry, When::Graze, When::Block];
/// The ticks for which each clause is tried in the search, and for which the worst four are then played.
const TRYING: usize = 150;
const PLAYING: usize = 600;

pub fn run() {
    let level = crowded_pool();
    let mut worst: Vec<Sentence> = Vec::new();
    // Each is tried beside those already chosen, since a cheap one can set up a costly one: `pull` heaps the enemies.
    for when in QUICKEST {
        let is_free = |word| worst.iter().flat_map(|it| it.words()).all(|used| used != word);
        let free = every_clause().filter(|clause| clause.words().all(is_free));
        let costliest = free
            .map(|clause| Sentence::new(when, clause))
            .max_by_key(|&next| slowest_step(&level, &[&worst[..], &[next]].concat(), TRYING, 2));
        worst.extend(costliest);
    }
    let taken = slowest_step(&level, &worst, PLAYING, 5);
    against_clock("The slowest step with the worst sentences", Duration::from_millis(2), taken);
    report("  with no sentences", slowest_step(&level, &[], PLAYING, 5));
    println!(
        "  of {} clauses: {}",
        every_clause().count(),
        Vec::from_iter(worst.iter().map(Sentence::to_string)).join(" ")
    );
}

/// Every then with every pair of hows that it takes.
fn every_clause() -> impl Iterator<Item = Clause> {
    let pairs =
        || How::iter().flat_map(|first| How::iter().filter(move |&it| it > first).map(move |it| (first, it)));
    Then::iter().flat_map(move |then| {
        pairs().filter_map(move |(first, second)| {
            let begun = Sentence::new(QUICKEST[0], then).with(first.into(), Slot::FirstHow).ok()?;
            begun.with(second.into(), Slot::SecondHow).ok()?.clause()
        })
    })
}

/// One screen, half of it shallow water, packed with enemies who cannot die. A tenth of them wear words.
fn crowded_pool() -> Arc<Level> {
    let mut ground = GroundMap::new(IVec2::ZERO, IVec2::new(80, 43));
    ground
        .cells_under(Rect::new(Vec2::ZERO, Vec2::new(320.0, 344.0)))
        .for_each(|cell| ground.set(cell, Ground::Water));
    let centre = Vec2::new(320.0, 172.0);
    let object = |n: u32| {
        let spot = centre + ((Vec2::new(0.754_877_7, 0.569_840_3) * n as f32).fract() - 0.5) * 300.0;
        let wears = if n.is_multiple_of(10) { "underline+wide+lingering" } else { "" };
        Object {
            id: ObjectId(n),
            class: WALKERS[n as usize % WALKERS.len()].to_string(),
            rect: Rect::around(spot, 0.0),
            properties: [("health".into(), "1e9".into()), ("wears".into(), wears.into())].into(),
            ..Object::default()
        }
    };
    let hero = Object {
        id: ObjectId(ENEMIES),
        class: "hero".into(),
        rect: Rect::around(centre, 0.0),
        ..Object::default()
    };
    Arc::new(Level::new("words", ground, &Vec::from_iter((0..ENEMIES).map(object).chain([hero]))).0)
}

/// Two heroes speak the sentences at every chance. Each step counts at its quickest of `plays`.
fn slowest_step(level: &Arc<Level>, sentences: &[Sentence], ticks: usize, plays: usize) -> Duration {
    let mut roster = Roster::new(Build::default(), [Character::default(); 2]);
    roster.receive(&Vec::from_iter(sentences.iter().map(|&sentence| Gift::Sentence(sentence))));
    let play = || {
        let mut field =
            Field::new(level.clone(), roster.clone(), Default::default(), &Memory::default(), None, 0);
        let assists = FieldAssists { damage_taken: Percent(0), auto_fire: false };
        let step = |_| {
            When::iter()
                .for_each(|when| [0, 1].into_iter().for_each(|seat| field.prompt(HeroId(seat), when)));
            time(|| field.step([], assists))
        };
        (0..ticks).map(step).collect::<Vec<_>>()
    };
    quickest_steps(plays, play).into_iter().max().unwrap_or_default()
}
