//! The thread: it swaps the heroes, sweeps enemies, holds them within a screen and reels one in.

use glyphbound::field::Means;
use glyphbound::rules::coop::SLACK;
use glyphbound::rules::elements::Status;
use proptest::prelude::*;

use super::together::{Stretch, Watch, stretch};
use super::*;
use crate::invariants::wilderness;
use crate::seeded;

/// Two lock boxes that meet 120 px to the right of the start.
fn two_rooms() -> Arena {
    Arena::new().area("lock", -START, at(440, 352)).area("lock", at(120, -176), at(200, 352))
}

#[test]
fn switch_swaps_their_places_and_then_rests_for_both() {
    let mut play = apart(Arena::new());
    assert_eq!(play.tap(Switch).places(), [at(80, 0), at(-80, 0)]);
    assert_eq!(play.each(Hero::form), [Form::Fang, Form::Onimaru]);
    assert_eq!(play.wait(80).hold_both(1, [&[], &[Switch]]).places(), [at(80, 0), at(-80, 0)]);
    assert_eq!(play.wait(10).hold_both(1, [&[], &[Switch]]).places(), [at(-80, 0), at(80, 0)]);
}

#[test]
fn nobody_is_swapped_into_the_air() {
    let mut play = apart(Arena::new().give("dash_item"));
    play.tap(Confirm).hold_both(1, [&[], &[Switch]]);
    assert_eq!(count!(play, by a hero: HeroEvent::Swapped { .. }), 0);
}

#[test]
fn the_thread_sweeps_what_it_passes_over_once_a_second_for_onimaru() {
    let mut play = apart(Arena::new().post(at(0, 30)).post(at(0, -60)));
    play.hold_both(19, [&[Down], &[Down]]).wait(120);
    assert_eq!((play.hits(0), play.hits(1)), (vec![6.0], vec![]));
    assert_eq!(count!(play, Event::EnemyHit { by: Some(SECOND), means: Some((_, Means::Thread)), .. }), 1);
    assert_eq!(play.hold_both(70, [&[Left], &[]]).hits(0).len(), 3);
}

#[test]
fn the_thread_carries_the_element_of_onimarus_chosen_spell_which_fang_cannot_change() {
    for (spell, status) in [("flame", Status::Burning), ("splash", Status::Wet), ("bolt", Status::Paralysed)]
    {
        let mut play = apart(Arena::new().post(at(0, 30)).give(spell));
        play.tap(Action::NextSpell).hold_both(19, [&[Down], &[Down]]);
        assert_eq!(play.statuses(0), [status]);
    }
}

#[test]
fn it_holds_them_on_one_screen_until_one_has_pulled_for_a_second() {
    let mut play = Arena::sized(240, 120).for_two().play();
    for (way, slack) in [(Right, SLACK.x), (Down, SLACK.y)] {
        play.hold_both_until([&[way], &[]], |play| play.field.party.thread.strain() > 0.0);
        let view = play.field.stage.camera.view();
        assert!(
            (play.gap() - slack).abs() < 4.0 && play.each(|hero| view.encloses(hero.rect())) == [true; 2]
        );
        assert_eq!(1 + play.hold_both_until([&[way], &[]], |play| play.gap() < 32.0), 60);
    }
    assert_eq!(count!(play, Event::Hero(SECOND, HeroEvent::Reeled { .. })), 2);
}

#[test]
fn either_takes_the_other_into_the_next_lock_box_who_does_not_drag_him_straight_back() {
    let mut play = apart(two_rooms());
    play.hold_both_until([&[Left], &[Right]], |play| play.gap() < 32.0);
    play.hold_both(40, [&[Left], &[]]);
    assert_eq!(play.each(|hero| play.field.stage.room().contains(hero.pos)), [true, true]);
    assert_eq!(count!(play, Event::RoomEntered(_)), 1);
}

#[test]
fn a_fight_that_one_starts_has_both_in_it() {
    let mut play = apart(Arena::new().area("fight", at(100, -32), at(64, 64)).with("spitter", at(300, 150)));
    play.hold_both_until([&[], &[Right]], |play| play.field.stage.fight.is_some());
    assert!(play.gap() < 32.0 && play.places()[0].x > 60.0);
}

#[test]
fn nobody_is_reeled_into_a_wall_or_a_gap_or_past_a_shut_door() {
    // The second hero walks a ledge, with a gap on one side and a shut door on the other, and open floor past each.
    let ledge = Arena::new().ground(Ground::Gap, at(96, 8), at(96, 8)).area("door", at(96, -16), at(96, 8));
    let arena = ledge.set("when", "never").with("plate", at(-200, 100)).set("name", "never");
    let mut play = apart(arena.area("fight", at(144, -8), at(16, 16)).with("spitter", at(300, 150)));
    play.hold_both_until([&[], &[Right]], |play| play.field.stage.fight.is_some());
    assert!(play.gap() < 32.0 && play.places()[0].y.abs() <= 3.0, "{:?}", play.places());
}

#[test]
fn one_who_leaps_into_the_next_box_tows_the_other_over_the_gap() {
    let mut play = apart(two_rooms().band(Ground::Gap, 104, 32).give("dash_item"));
    play.hold_both(10, [&[], &[Right]]).hold_both(1, [&[], &[Right, Confirm]]);
    play.until(|play| play.hero().is_towed);
    play.wait(60);
    assert!(play.places().iter().all(|place| place.x > 136.0) && play.wounds().is_empty());
}

proptest! {
    #![proptest_config(seeded(32))]

    #[test]
    fn under_any_inputs_both_keep_out_of_walls_in_the_box_and_on_screen(
        arena in wilderness(),
        script in prop::collection::vec(stretch(), 24),
    ) {
        let (mut play, mut watch) = (arena.for_two().play(), Watch::default());
        for Stretch { change, inputs, ticks } in script {
            match change.filter(|_| play.field.party.heroes.any_alive()) {
                Some(PartyChange::Join) => play.field.seat(Players::Two),
                Some(PartyChange::Leave) => play.field.seat(Players::One),
                Some(PartyChange::Trade) => play.field.trade(),
                None => {}
            }
            (0..ticks).for_each(|_| watch.check(&play.step_both(inputs).field));
        }
    }
}
