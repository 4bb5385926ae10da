//! What each then does, to enemies and to the place.

use glyphbound::field::Activity;
use glyphbound::rules::words::{DETONATION, SIP, SLOWED_PACE};

use super::*;

#[test]
fn a_burst_strikes_all_round_within_its_radius_and_nothing_beyond_it_or_behind_a_wall() {
    for then in ["flame", "frost", "bolt", "splash", "push", "pull", "shout", "detonate", "sip"] {
        let edge = row(then).radius as i32;
        let arena = post().post(at(-edge, 0)).post(at(0, edge + 12)).post(at(0, -44));
        let play = say(arena.ground(Ground::Wall, at(-16, -24), at(32, 8)), then);
        assert_eq!([0, 1, 2, 3].map(|n| play.damage(n)), [damage(then), damage(then), 0.0, 0.0], "{then}");
    }
}

#[test]
fn the_four_elements_leave_their_statuses() {
    let left = |then| say(post(), then).statuses(0);
    assert_eq!(["flame", "bolt", "splash"].map(left), [[Burning], [Paralysed], [Wet]]);
    assert!(say(post(), "frost").enemy(0).ailments.pace() < 0.6);
    assert_eq!(say(post(), "frost+twice").wait(30).statuses(0), [Frozen]);
}

#[test]
fn they_react_as_spells_do() {
    let mut play = post().give("splash,dash+bolt").play();
    play.tap(Switch).attack().tap(Switch).hold(1, &[Skill1, Up]);
    assert_eq!(count!(play, Event::Reacted { reaction: Reaction::Conduct, .. }), 1);
    assert_eq!(play.hits(0), [damage("bolt") * 2.0]);
}

#[test]
fn they_open_doors_as_spells_do() {
    for (then, mechanism) in
        [("flame", "brazier"), ("bolt", "coil"), ("frost", "vane"), ("push+burning", "brazier")]
    {
        let arena = Arena::new().with(mechanism, at(32, 0)).set("name", "key");
        let arena = arena.area("door", at(120, -16), at(16, 32)).set("name", "door").set("when", "key");
        assert!(say(arena.clone(), then).wait(5).prop("door").on, "{then}");
        assert!(!say(arena, "push").wait(5).prop("door").on);
    }
}

#[test]
fn they_change_the_ground_as_spells_do() {
    let after = |ground, then| say(Arena::new().band(ground, 24, 24), then).ground(at(32, 0));
    assert_eq!(after(Ground::Deep, "frost"), Ground::Ice);
    assert_eq!(after(Ground::Ice, "flame"), Ground::Water);
    assert_eq!(after(Ground::Grass, "flame"), Ground::Floor);
    assert_eq!(after(Ground::Lava, "splash"), Ground::Floor);
    assert_eq!(after(Ground::Lava, "push"), Ground::Lava);
}

#[test]
fn bolt_runs_through_water_that_it_reaches_to_an_enemy_that_it_does_not() {
    let play = say(Arena::new().post(at(100, 0)).band(Ground::Water, 40, 80), "bolt");
    assert!(play.damage(0) > 0.0 && play.wounds() == NONE);
}

#[test]
fn push_throws_enemies_off_and_over_edges() {
    let dummy = Arena::new().with("dummy", at(30, 0));
    assert!(say(dummy.clone(), "push").wait(60).enemy_pos(0).x > 80.0);
    assert_eq!(count!(say(dummy.band(Ground::Gap, 56, 64), "push").wait(60), Event::EnemyKilled { .. }), 1);
}

#[test]
fn pull_brings_enemies_of_any_weight_to_just_short_of_the_hero() {
    let mut play = say(Arena::new().post(at(95, 0)).with("dummy", at(0, -60)), "pull");
    play.wait(60);
    [0, 1].into_iter().for_each(|n| assert_near(play.enemy_pos(n).length(), 25.0, 2.0));
}

#[test]
fn pull_brings_in_what_has_dropped() {
    let pot = || Arena::new().with("pot", at(80, 0)).set("holds", "soul");
    let mut play = ready(pot(), "pull");
    play.field.utter(Then::Push, START + at(100, 0), Vec2::X);
    assert_eq!(play.wait(60).field.pickups.iter().count(), 1);
    assert_eq!(
        count!(play.tap(Switch).wait(40), by a hero: glyphbound::field::HeroEvent::Collected { .. }),
        1
    );
}

#[test]
fn shout_stuns_for_a_second_or_so() {
    let mut play = say(Arena::new().with("rambler", at(50, 0)), "shout");
    let stunned = play.until(|play| play.enemy(0).activity() != Activity::Stunned);
    assert!((55..90).contains(&stunned), "{stunned}");
}

#[test]
fn detonate_spends_a_status_on_a_blast_that_catches_the_neighbours() {
    let mut play = ready(Arena::new().post(at(60, 0)).post(at(60, 24)).post(at(-60, 0)), "detonate");
    play.field.utter(Then::Splash, START + at(60, -row("splash").radius as i32), Vec2::X);
    assert_eq!((play.wait(1).statuses(0), play.statuses(1)), (vec![Wet], vec![]));
    play.tap(Switch);
    let (blast, plain) = (DETONATION.payload.damage.0, damage("detonate"));
    assert_eq!((play.hits(1), play.hits(2)), (vec![blast, plain], vec![plain]));
    assert_eq!(play.statuses(0), []);
}

#[test]
fn erase_rubs_out_the_bullets_within_its_reach() {
    let mut play = ready(Arena::new().turret(200), "erase");
    play.until(|play| play.bullet_gap() < 50.0);
    let before = play.bullets();
    assert_eq!(play.tap(Switch).bullets(), before - 1);
    assert_eq!((count!(play, Event::Word(WordEvent::Erased { .. })), play.wait(30).wounds()), (1, vec![]));
}

#[test]
fn sip_gives_s_for_each_enemy_up_to_three_and_none_without() {
    let gain = |posts: i32| {
        let arena = (0..posts).fold(Arena::new(), |arena, n| arena.post(at(40, n * 16 - 32)));
        say(arena.character(|character| character.vitals.gain_s(Energy(-100.0))), "sip").s()
    };
    for (posts, sips) in [(0, 0.0), (1, 1.0), (2, 2.0), (5, 3.0)] {
        assert_near(gain(posts), sips * SIP.0, 1.0);
    }
}

#[test]
fn blades_go_round_with_the_hero_and_cut_again_and_again_until_they_end() {
    let mut play = say(Arena::new().post(at(34, 80)), "blades");
    assert_eq!(play.wait(20).hits(0), NONE);
    assert!(play.hold(50, &[Down]).wait(80).hits(0).len() >= 3);
    let cuts = play.wait(60).hits(0).len();
    assert!(play.field.effects.is_empty() && play.wait(60).hits(0).len() == cuts);
}

#[test]
fn a_double_stays_behind_draws_enemies_and_cuts_them() {
    let charger = || Arena::new().with("blot", at(70, 0)).set("health", 9999);
    let flee = |then| say(charger(), then).hold(70, &[Up]).wait(160).clone();
    let (doubled, alone) = (flee("double"), flee("erase"));
    assert!(doubled.enemy_pos(0).y > -30.0 && alone.enemy_pos(0).y < -50.0);
    assert!(doubled.hits(0).len() >= 2);
}

#[test]
fn slow_holds_back_the_enemies_and_bullets_in_its_bubble_while_it_lasts() {
    let mut play = ready(post().post(at(0, 120)).turret(-200), "slow");
    play.until(|play| play.bullet_gap() < 56.0);
    let step = |play: &mut Play| play.bullet_gap() - play.wait(1).bullet_gap();
    let speed = step(&mut play);
    assert_near(step(play.tap(Switch)), speed * SLOWED_PACE, 0.01);
    assert_eq!([0, 1].map(|n| play.enemy(n).ailments.pace()), [SLOWED_PACE, 1.0]);
    assert_eq!(play.wait(300).enemy(0).ailments.pace(), 1.0);
}

#[test]
fn a_full_stop_waits_for_an_enemy_to_tread_on_it() {
    let mut play = say(Arena::new().with("blot", at(90, 0)).set("health", 9999), "stop");
    assert!(strokes(play.hold(30, &[Left])).is_empty());
    play.until(|play| !strokes(play).is_empty());
    assert!(play.enemy_pos(0).length() < 32.0 && play.hits(0) == [damage("stop")]);
    assert!(play.field.effects.is_empty());
}

#[test]
fn a_full_stop_that_nobody_treads_on_goes_off_in_the_end_and_cracks_a_wall() {
    let mut play = say(Arena::new().area("cracked_wall", at(24, -8), at(16, 16)).set("name", "wall"), "stop");
    assert_near(play.until(|play| play.prop("wall").on) as f32, row("stop").life.0, 2.0);
}

#[test]
fn letters_find_an_enemy_far_off() {
    let mut play = say(Arena::new().post(at(150, 60)), "letters");
    assert_eq!(play.wait(90).hits(0), vec![damage("letters"); row("letters").count.into()]);
}

#[test]
fn underline_strikes_all_along_the_aim_as_far_as_a_wall() {
    let arena = post().post(at(100, 0)).post(at(150, 0)).post(at(60, 40)).post(at(-60, 0));
    let play = say(arena.band(Ground::Wall, 120, 8), "underline");
    assert_eq!([0, 1, 2, 3, 4].map(|n| play.hits(n).len()), [1, 1, 0, 0, 0]);
}

#[test]
fn a_sentence_grows_with_its_heros_might_and_its_damage_and_its_burn_are_credited_to_its_then() {
    let mut play = say(post().give("l:max"), "flame");
    assert_eq!(play.hits(0), [damage("flame") * 1.5]);
    play.attack().wait(130);
    let by_flame = count!(play, Event::EnemyHit { means: Some((_, Means::Word(Then::Flame))), .. });
    assert_eq!(by_flame, play.hits(0).len() - 1, "all but the one Blast");
    assert!(by_flame >= 4);
}

#[test]
fn a_then_uttered_for_nobody_acts_at_its_place_and_cannot_hurt_a_hero() {
    let mut play = Arena::new().post(at(70, 0)).post(at(-120, 0)).band(Ground::Water, -16, 64).play();
    play.field.utter(Then::Bolt, START + at(40, 0), Vec2::X);
    assert_eq!((play.wait(1).hits(0), play.hits(1)), (vec![damage("bolt")], vec![]));
    assert_eq!((count!(play, Event::WaterShocked { .. }), play.wounds()), (1, vec![]));
}
