//! What sets a sentence off, and how it then rests.

use super::*;

/// A scene in which `when` has not yet come to pass, though something like it may have, and then its coming.
fn act_out(when: When, then: Then) -> (Play, Play) {
    let begin = |arena: Arena, gifts: &str| arena.give(&format!("{when}+{then},{gifts}")).play();
    let until_spoken =
        |play: &mut Play, held: &[_]| _ = play.hold_until(held, |play| !spoken(play).is_empty());
    let far_post = || Arena::new().post(at(0, -150));
    let mut play = match when {
        When::Dash | When::Switch => begin(far_post(), "onimaru").hold(20, &[Right]).attack().clone(),
        When::Kill => begin(Arena::new().with("dummy", at(20, 0)).set("health", 50).set("weight", 999), "")
            .attack()
            .wait(30)
            .clone(),
        When::Hurt => begin(Arena::new().turret(150), ""),
        // The post is there for the sabre to be drawn on.
        When::Parry => begin(Arena::new().turret(150).post(at(24, 4)), ""),
        When::Graze => begin(Arena::new().with("turret", at(150, 14)).set("facing", "left"), ""),
        When::Block => begin(Arena::new().turret(150), "onimaru").tap(Switch).face(Vec2::X).clone(),
        When::Cast => begin(far_post(), "onimaru").attack().tap(Switch).clone(),
        When::Charge => begin(far_post(), "").hold(40, &[Attack]).clone(),
        When::React => begin(post(), "splash,bolt").tap(Switch).attack().wait(40).choose("bolt").clone(),
        When::Leap => begin(far_post(), "dash_item").tap(Confirm).wait(10).clone(),
        When::Cut => begin(Arena::new().post(at(70, 0)), "").attack().hold(30, &[Right]).clone(),
        When::Still => begin(far_post(), "").wait(50).hold(2, &[Left]).wait(50).clone(),
        When::Stride => begin(far_post(), "").hold(45, &[Left]).hold(45, &[Right]).clone(),
    };
    let before = play.clone();
    match when {
        When::Dash => _ = play.tap(Skill1),
        When::Switch => _ = play.tap(Switch),
        When::Kill | When::Cast | When::React | When::Cut => _ = play.attack().wait(2),
        When::Parry => {
            play.until(|play| play.bullet_gap() < 28.0);
            play.attack().wait(2);
        }
        When::Block => until_spoken(&mut play, &[Skill1]),
        When::Charge => until_spoken(&mut play, &[Attack]),
        When::Stride => until_spoken(&mut play, &[Right]),
        When::Hurt | When::Graze | When::Leap | When::Still => until_spoken(&mut play, &[]),
    }
    (before, play)
}

#[test]
fn every_when_sets_off_every_then_once_and_not_before_it_comes_to_pass() {
    for (when, then) in When::iter().flat_map(|when| Then::iter().map(move |then| (when, then))) {
        let (before, mut after) = act_out(when, then);
        assert_eq!((spoken(&before).len(), spoken(&after).len()), (0, 1), "{when}+{then}");
        let acts = count!(after.wait(1), Event::Word(WordEvent::Struck { .. } | WordEvent::Began { .. }));
        assert!(acts > 0, "{when}+{then}");
    }
}

#[test]
fn hurt_needs_a_wound_and_parry_block_and_graze_need_none() {
    let wounds = |when| act_out(when, Then::Push).1.wounds().len();
    assert_eq!([When::Hurt, When::Parry, When::Block, When::Graze].map(wounds), [1, 0, 0, 0]);
}

#[test]
fn a_bullet_that_passes_wide_or_lands_is_no_graze() {
    for y in [0, 40] {
        let turret = Arena::new().with("turret", at(150, y)).set("facing", "left");
        let mut play = turret.give("graze+push").play();
        assert!(count!(play.wait(400), Event::EnemyFired { .. }) > 0 && spoken(&play).is_empty(), "{y}");
    }
}

#[test]
fn standing_and_striding_count_only_near_an_enemy() {
    let mut play = Arena::new().give("still+flame,stride+frost").play();
    assert!(spoken(play.wait(200).hold(150, &[Right]).hold(150, &[Left])).is_empty());
}

#[test]
fn a_sentence_rests_for_its_stated_time_however_often_its_trigger_comes() {
    let mut play = ready(post(), "flame");
    (0..300).for_each(|_| _ = play.tap(Switch));
    let (rest, times) = ("switch+flame".parse::<Sentence>().unwrap().rest().unwrap(), spoken(&play));
    assert!(times.len() >= 2);
    times.windows(2).for_each(|pair| assert_near((pair[1] - pair[0]) as f32, rest.0 + 1.0, 1.0));
}

#[test]
fn its_readiness_rises_from_nothing_through_the_rest() {
    let mut play = say(post(), "flame");
    let readiness = |play: &Play| play.field.party.voice.readiness(HeroId::LEADER, 0);
    assert_near(readiness(&play), 0.0, 0.02);
    assert_near(readiness(play.wait(row("flame").rest.0 as u32 / 2)), 0.5, 0.02);
    assert_eq!(readiness(play.wait(row("flame").rest.0 as u32)), 1.0);
}

#[test]
fn a_stronger_sentence_and_a_commoner_trigger_rest_longer() {
    let rest = |text: &str| text.parse::<Sentence>().unwrap().rest().unwrap();
    assert!(rest("dash+flame") < rest("dash+flame+twice"));
    assert!(rest("dash+flame+twice") < rest("dash+flame+twice+wide"));
    assert!(rest("dash+push") < rest("dash+blades"));
    assert!(rest("hurt+flame") < rest("dash+flame") && rest("dash+flame") < rest("cast+flame"));
}

#[test]
fn each_of_two_heroes_speaks_and_rests_for_himself() {
    use glyphbound::input::Input;
    let mut play = post().paired().give("dash+push").play();
    play.tap(Skill1).step_both([Input::default(), Input::holding([Skill1])]);
    let by = |seat| {
        let hero = Speaker::Hero(HeroId(seat));
        play.ticks_of(
            |event| matches!(event, Event::Word(WordEvent::Spoken { speaker, .. }) if *speaker == hero),
        )
    };
    assert_eq!([by(0).len(), by(1).len()], [1, 1]);
}

#[test]
fn a_silenced_when_or_then_stops_a_sentence_and_a_silenced_how_is_skipped() {
    let strokes_without = |word: &str| {
        let mut play = ready(post(), "push+twice");
        play.field.silence(word.parse().unwrap(), Until::Lifted);
        strokes(play.tap(Switch).wait(60)).len()
    };
    assert_eq!(["switch", "push", "twice", "flame"].map(strokes_without), [0, 0, 1, 2]);
}

#[test]
fn a_silence_ends_with_its_thief_and_leaves_the_sentence_as_it_was() {
    let mut play = ready(Arena::new().with("dummy", at(20, 0)).set("health", 1), "push");
    let (thief, _) = play.field.crowd.iter().next().unwrap();
    let (push, words) = (Word::Then(Then::Push), play.build().words.clone());
    play.field.silence(push, Until::Death(thief));
    play.field.silence(When::Switch.into(), Until::Death(thief));
    assert_eq!(play.wait(200).field.party.voice.silences().len(), 2);
    assert_eq!(count!(play.attack().wait(2), Event::Word(WordEvent::Restored(_))), 2);
    assert_eq!((spoken(play.tap(Switch)).len(), &play.build().words), (1, &words));
}
