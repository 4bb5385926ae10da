//! Nothing that a sentence does sets off another, except through `and`.

use super::*;

fn frail(arena: Arena, x: i32, health: f32) -> Arena {
    arena.with("dummy", at(x, 0)).set("health", health)
}

fn kills(play: &Play) -> usize {
    count!(play, Event::EnemyKilled { .. })
}

#[test]
fn a_sentences_kill_sets_off_nothing() {
    let mut play = say(frail(Arena::new(), 30, 1.0).give("kill+push"), "bolt");
    assert_eq!((kills(play.wait(10)), spoken(&play).len()), (1, 1));
}

#[test]
fn nor_does_a_kill_by_its_burn_even_after_the_hero_has_struck() {
    let health = damage("flame") + 10.0 + 8.0;
    let mut play = say(frail(Arena::new(), 30, health).give("kill+push"), "flame");
    assert_eq!(kills(play.attack().wait(15)), 0);
    assert_eq!((kills(play.wait(120)), spoken(&play).len()), (1, 1));
}

#[test]
fn nor_does_a_fall_that_it_causes() {
    let arena = frail(Arena::new(), 30, 999.0).band(Ground::Gap, 56, 64).give("kill+flame");
    let mut play = say(arena, "push");
    assert_eq!((kills(play.wait(60)), spoken(&play).len()), (1, 1));
}

#[test]
fn nor_does_a_reaction_that_it_makes_or_a_shock_that_it_gives_the_hero() {
    let mut play = ready(post().band(Ground::Water, -40, 120).give("react+push,hurt+pull"), "bolt");
    play.wait(5).tap(Switch).wait(10);
    assert!(count!(play, Event::Reacted { .. }) > 0 && play.wounds().len() == 1);
    assert_eq!(spoken(&play).len(), 1);
}

#[test]
fn and_sets_off_the_next_sentence_a_moment_later_whatever_its_when_and_its_rest() {
    let mut play = post().give("onimaru,switch+splash+and,hurt+bolt,dash+push").play();
    play.tap(Switch).wait(30);
    assert_eq!(play.hits(0), [damage("splash"), damage("bolt") * 2.0]);
    assert_eq!(play.field.party.voice.readiness(HeroId::LEADER, 1), 1.0);
}

#[test]
fn in_a_wet_heap_each_is_shocked_by_all_the_others_up_to_sixteen() {
    for (size, arcs) in [(10, 9), (40, 16)] {
        let heap = (0..size).fold(Arena::new(), |arena, _| arena.post(at(45, 0)));
        let mut play = heap.give("onimaru,switch+splash+and,hurt+bolt").play();
        play.tap(Switch).wait(30);
        // The first two hits are the splash and the bolt.
        assert!((0..size).all(|n| play.hits(n)[2..].len() == arcs), "{size}");
    }
}

#[test]
fn and_goes_round_from_the_last_sentence_to_the_first_but_never_to_itself() {
    assert_eq!(strokes(say(post().give("hurt+bolt"), "push+and").wait(200)).len(), 2);
    assert_eq!(strokes(say(post(), "push+and").wait(200)).len(), 1);
}

#[test]
fn an_and_with_no_sentence_after_it_costs_no_rest() {
    let [with, without] = ["dash+flame+and", "dash+flame"].map(|text| text.parse::<Sentence>().unwrap());
    assert_eq!(Sentence::rest_among(&[with, Sentence::default()], 0), without.rest());
    assert!(Sentence::rest_among(&[with, without], 0) > without.rest());
}

#[test]
fn a_sentence_with_and_rests_as_long_as_its_sequel_would() {
    let sentences: [Sentence; 2] = ["hurt+push+and", "cast+double+twice"].map(|text| text.parse().unwrap());
    assert_eq!(Sentence::rest_among(&sentences, 0), "hurt+double+twice".parse::<Sentence>().unwrap().rest());
}
