//! What a code generates: rooms, waves, doors and offers.

use std::collections::BTreeSet;
use std::fmt::Write;

use glyphbound::game::endless::offers::{Wanted, offer};
use glyphbound::game::endless::{ReadyRoom, director, doors};
use glyphbound::level::ThingKind;
use glyphbound::rules::unwritten::numbers::{FLOORS, LOCKED_WORDS, MOST_IN_A_WAVE};
use glyphbound::rules::unwritten::{Day, Depth, Erratum};
use glyphbound::rules::words::Word;

use super::*;

const CATALOGUE: &str = "tests/play/unwritten/catalogue.txt";
const REWRITE: &str = "REWRITE_CATALOGUE";

/// Each room of the first loop, for a party that takes the first door and the first word every time.
fn first_loop(code: Code) -> Vec<Run> {
    let next = |run: &Run| {
        let mut next = Run { prize: doors::prizes(run, &run.roster.build)[0], ..run.clone() };
        next.route.push(run.prize);
        if let (Prize::Word | Prize::Boss, Some(&word)) = (run.prize, offered(run).first()) {
            next.roster.build.words.adopt(word);
        }
        Some(next)
    };
    std::iter::successors(Some(Run::new(code)), next).take(Depth::A_LOOP as usize).collect()
}

fn offered(run: &Run) -> Vec<Word> {
    offer(run, &run.roster.build.words, Wanted::Any)
}

fn ready_room(run: &Run) -> ReadyRoom {
    ReadyRoom::of(run, &CONTENT.world.rooms).unwrap()
}

/// What the room's champion or boss wears.
fn worn(run: &Run) -> Option<String> {
    ready_room(run).level.things.iter().find_map(|thing| match thing.kind {
        ThingKind::Enemy(placed) => placed.wears.map(|clause| clause.to_string()),
        _ => None,
    })
}

fn describe(code: Code) -> String {
    let list = |items: Vec<String>| items.join(", ");
    let mut text = format!("{code}\n");
    for run in first_loop(code) {
        let ReadyRoom { map, groups, .. } = ready_room(&run);
        writeln!(text, "{:2} {} [{}] {:?}", run.depth().0, map.name, list(Vec::from_iter(groups)), run.prize)
            .unwrap();
        let squads = |wave: &director::Wave| {
            list(wave.iter().map(|squad| format!("{} {}", squad.count, squad.kind)).collect())
        };
        let fight: Vec<_> = director::waves(&run).iter().map(squads).chain(worn(&run)).collect();
        let doors =
            list(doors::prizes(&run, &run.roster.build).iter().map(|prize| prize.id().into()).collect());
        let words = list(offered(&run).iter().map(Word::to_string).collect());
        writeln!(text, "   {} | words: {words} | doors: {doors}", fight.join("; ")).unwrap();
    }
    text
}

#[test]
fn the_catalogue_of_seeds_generates_what_it_always_has() {
    let handicapped =
        Code::new(123_456_789, Pool::FIRST, [Erratum::RunOn, Erratum::Abridged].into_iter().collect());
    let text = [code(1), Code::daily(Day(20_819)), handicapped].map(describe).join("\n");
    if std::env::var_os(REWRITE).is_some() {
        std::fs::write(CATALOGUE, &text).unwrap();
    }
    let pinned = std::fs::read_to_string(CATALOGUE).unwrap();
    let advice = format!(
        "shared codes now give other runs. If that is meant: {REWRITE}=1 cargo test --test play catalogue"
    );
    text.lines().zip(pinned.lines()).for_each(|(now, then)| assert_eq!(now, then, "{advice}"));
    assert_eq!(text.lines().count(), pinned.lines().count());
}

#[test]
fn no_room_comes_twice_in_a_loop_and_every_room_comes_in_some() {
    let mut seen = BTreeSet::new();
    for seed in 0..12 {
        let names: BTreeSet<_> =
            first_loop(code(seed)).iter().map(|run| ready_room(run).map.name.clone()).collect();
        assert_eq!(names.len(), Depth::A_LOOP as usize);
        seen.extend(names);
    }
    assert!(seen.len() >= 44 && seen.iter().eq(CONTENT.world.rooms.names()));
}

#[test]
fn every_wave_mixes_roles_and_the_budget_rises_through_floors_and_loops() {
    let cost_at = |depth: u32, seed| {
        let (run, mut cost) = (run_at(code(seed), depth, Prize::Word), 0.0);
        for wave in director::waves(&run) {
            let cast = run.depth().floor().cast;
            let castings: Vec<_> =
                wave.iter().map(|squad| cast.iter().find(|one| one.kind == squad.kind).unwrap()).collect();
            assert!(wave.len() >= 2 && castings.windows(2).all(|pair| pair[0].role != pair[1].role));
            assert!(wave.iter().map(|squad| squad.count).sum::<usize>() <= MOST_IN_A_WAVE);
            cost += wave
                .iter()
                .zip(castings)
                .map(|(squad, casting)| squad.count as f32 * casting.cost)
                .sum::<f32>();
        }
        cost
    };
    let costs = |depths: &[u32]| {
        depths.iter().map(|&depth| (0..8).map(|seed| cost_at(depth, seed)).sum()).collect::<Vec<f32>>()
    };
    for depths in [&[1, 3, 6, 14, 22, 30, 62][..], &[1, 33]] {
        assert!(costs(depths).is_sorted_by(|earlier, later| earlier < later), "{:?}", costs(depths));
    }
}

#[test]
fn a_room_has_two_or_three_different_doors_but_for_the_one_to_the_boss_and_every_prize_is_dealt() {
    let mut dealt = BTreeSet::new();
    for run in (0..6).flat_map(|seed| first_loop(code(seed))) {
        let prizes: Vec<_> = doors::prizes(&run, &run.roster.build).into_iter().map(Prize::id).collect();
        if run.depth().next().is_boss() {
            assert_eq!(prizes, ["boss"]);
        } else {
            assert!((2..=3).contains(&prizes.len()) && BTreeSet::from_iter(&prizes).len() == prizes.len());
        }
        dealt.extend(prizes);
    }
    assert!(
        dealt
            .into_iter()
            .eq(["bargain", "boss", "champion", "heart", "orb", "rune", "shrine", "spell", "word"])
    );
}

#[test]
fn bosses_wear_other_words_in_other_runs_and_a_champion_wears_his_doors() {
    for floor in 1..=FLOORS.len() as u32 {
        let boss = |seed| worn(&run_at(code(seed), floor * Depth::A_FLOOR - 1, Prize::Boss)).unwrap();
        assert!((0..10).map(boss).collect::<BTreeSet<_>>().len() >= 4);
    }
    assert_eq!(worn(&run_at(code(0), 2, Prize::Champion("frost".parse().unwrap()))).unwrap(), "frost");
}

#[test]
fn an_offer_is_of_three_words_that_the_party_lacks_and_the_pool_has() {
    for run in (0..6).flat_map(|seed| first_loop(Code::new(seed, Pool::FIRST, Errata::NONE))) {
        let words = offered(&run);
        assert_eq!(BTreeSet::from_iter(&words).len(), 3);
        assert!(words.iter().all(|word| !run.roster.build.words.owns(*word) && !LOCKED_WORDS.contains(word)));
    }
    assert_eq!(offered(&Run::new(Code::new(0, Pool::Wordless, Errata::NONE))), []);
    assert!(Pool::WHOLE.words().eq(Word::all()));
}

#[test]
fn a_champions_door_names_a_word_that_his_room_offers_even_across_a_loop() {
    let mut doors_seen = 0;
    for mut run in (0..20).flat_map(|seed| first_loop(Code::new(seed, Pool::FIRST, Errata::NONE))) {
        let prizes = doors::prizes(&run, &run.roster.build);
        run.route.push(run.prize);
        for prize in prizes {
            let Prize::Champion(then) = prize else { continue };
            assert!(
                offer(&run, &run.roster.build.words, Wanted::Including(then.into())).contains(&then.into())
            );
            doors_seen += 1;
        }
    }
    assert!(doors_seen > 20);
}
