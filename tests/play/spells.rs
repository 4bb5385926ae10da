//! Each of the ten spells at each of its four ranks, and the spell bar.

use glam::Vec2;
use glyphbound::field::{Activity, Event};
use glyphbound::input::Action::{Attack, Down, Left, NextSpell, PrevSpell, Right};
use glyphbound::input::Input;
use glyphbound::level::Ground;
use glyphbound::rules::elements::Status::{self, Burning, Cursed, Frozen, Paralysed, Wet};
use glyphbound::rules::{Rank, Spell};
use strum::IntoEnumIterator;

use crate::arena::{Arena, NONE, Play, START, assert_near, at, count};

fn post() -> Arena {
    Arena::new().post(at(60, 0))
}

fn dummy() -> Arena {
    Arena::new().with("dummy", at(40, 0))
}

fn at_level(level: u16, arena: Arena) -> Arena {
    arena.character(|character| character.build.level = level)
}

/// One tap, and the time for it to play out.
fn once(arena: Arena, spell: &str) -> Play {
    arena.cast(spell).attack().wait(60).clone()
}

/// Holds attack for `ticks` with the stick to the right, whatever the auto-target would choose.
fn straight(arena: Arena, spell: &str, ticks: u32) -> Play {
    let mut play = arena.cast(spell);
    let aim = Vec2::X.into();
    (0..ticks).for_each(|_| _ = play.step(&Input { aim, ..Input::holding([Attack]) }));
    play.step(&Input { aim, ..Input::default() }).wait(70).clone()
}

fn cost(spell: &str) -> f32 {
    100.0 - Arena::new().cast(spell).hold(1, &[Attack]).s()
}

fn pushed(spell: &str) -> f32 {
    once(dummy(), spell).enemy_pos(0).x - 40.0
}

/// How long a status lasts on the first enemy after one tap.
fn duration(arena: Arena, spell: &str, status: Status) -> u32 {
    let mut play = arena.cast(spell);
    play.attack().until(|play| play.statuses(0).contains(&status));
    play.until(|play| !play.statuses(0).contains(&status))
}

/// Casts Decoy and steps off its sigil.
fn decoyed(arena: Arena, spell: &str) -> Play {
    arena.cast(spell).attack().hold(12, &[Left]).clone()
}

fn bubble(play: &Play) -> Option<f32> {
    play.field.hero.casting.bubble.map(|bubble| bubble.health.0)
}

#[test]
fn blast_is_the_cheapest_and_weakest_shot() {
    assert!(Spell::iter().all(|spell| cost("blast") <= cost(&spell.to_string())));
    let damage = |spell| once(post(), spell).hits(0)[0];
    assert!(
        ["slash", "flame", "bolt", "hex", "bounce"].into_iter().all(|spell| damage("blast") <= damage(spell))
    );
}

#[test]
fn blast_1_holds_for_a_strong_shot() {
    assert_eq!(post().cast("blast").charge().wait(30).hits(0).len(), 1);
    let hits = post().cast("blast:1").charge().wait(30).hits(0);
    assert!(hits.len() == 2 && hits[1] > 5.0 * hits[0]);
}

#[test]
fn blast_2_knocks_back() {
    assert!(pushed("blast:1") == 0.0 && pushed("blast:2") > 10.0);
}

#[test]
fn blast_3_homes_with_a_full_charge() {
    let damage = |spell, ticks| straight(Arena::new().post(at(110, 80)), spell, ticks).damage(0);
    assert!(damage("blast:2", 60) == 0.0 && damage("blast:3", 30) == 0.0 && damage("blast:3", 60) > 0.0);
}

#[test]
fn slash_is_a_strong_wide_blade_that_flies_until_a_wall() {
    assert!(
        straight(Arena::new().post(at(80, 14)), "slash", 1).damage(0) > 4.0 * once(post(), "blast").damage(0)
    );
    assert!(pushed("slash") > 10.0 && cost("slash") > cost("blast"));
    assert!(straight(Arena::new().post(at(300, 0)), "slash", 1).wait(60).damage(0) > 0.0);
    assert_eq!(straight(post().band(Ground::Wall, 32, 8), "slash", 1).damage(0), 0.0);
}

#[test]
fn with_no_wall_in_its_way_slash_ends_far_off_screen() {
    let mut play = Arena::sized(300, 44).cast("slash");
    play.attack().until(|play| play.field.shots[0].pos.x > play.field.stage.screen().max.x + 48.0);
    assert!(play.until(|play| play.field.shots.is_empty()) < 30);
}

#[test]
fn slash_1_is_bigger() {
    let damage = |spell| straight(Arena::new().post(at(80, 19)), spell, 1).damage(0);
    assert!(damage("slash") == 0.0 && damage("slash:1") > 0.0);
}

#[test]
fn slash_2_is_much_faster_and_pierces() {
    let speed = |spell| Arena::new().cast(spell).attack().field.shots[0].velocity.length();
    assert!(speed("slash:2") > 1.8 * speed("slash:1"));
    let second = |spell| once(post().post(at(120, 0)), spell).hits(1).len();
    assert_eq!((second("slash:1"), second("slash:2")), (0, 1));
}

#[test]
fn slash_3_knocks_back_heavily() {
    assert!(pushed("slash:3") > 2.0 * pushed("slash:2"));
}

#[test]
fn flame_leaves_a_short_burn() {
    let mut play = once(post(), "flame");
    assert_eq!(play.statuses(0), [Burning]);
    assert!(play.wait(120).hits(0).len() > 3 && play.statuses(0).is_empty());
}

#[test]
fn flame_1_burns_harder_and_longer() {
    assert!(duration(post(), "flame:1", Burning) > duration(post(), "flame", Burning));
    assert!(once(post(), "flame:1").hits(0)[1] > once(post(), "flame").hits(0)[1]);
}

#[test]
fn flame_2_spreads_by_touch_and_then_dies_out() {
    let huddle = || post().post(at(74, 0)).post(at(88, 0)).post(at(130, 0));
    let burning = |play: &Play| [1, 2, 3].map(|n| play.statuses(n) == [Burning]);
    assert_eq!(burning(&once(huddle(), "flame:1")), [false; 3]);
    let mut play = once(huddle(), "flame:2");
    assert_eq!(burning(&play), [true, true, false]);
    assert_eq!(burning(play.wait(300)), [false; 3]);
}

#[test]
fn flame_3_explodes_on_impact() {
    let beside = |spell| once(post().post(at(60, 28)), spell).damage(1);
    assert!(beside("flame:2") == 0.0 && beside("flame:3") > 0.0);
}

fn line(step: i32, count: i32) -> Arena {
    (0..count).fold(Arena::new(), |arena, n| arena.post(at(40 + step * n, 0)))
}

#[test]
fn bolt_hops_to_the_nearest_enemy_weaker_each_time_until_nothing_is_left() {
    let play = once(line(30, 6), "bolt");
    let damages: Vec<f32> = (0..6).map(|n| play.damage(n)).collect();
    assert!(
        damages[..5].windows(2).all(|pair| pair[0] > pair[1]) && damages[4..] == [0.0, 0.0],
        "{damages:?}"
    );
    assert_eq!(play.statuses(3), [Paralysed]);
}

#[test]
fn paralysis_interrupts_an_attack_and_slows() {
    let mut play = Arena::new().with("charger", at(120, 0)).set("health", 900).cast("bolt");
    let pace = |play: &mut Play| play.enemy_pos(0).distance(play.wait(5).enemy_pos(0));
    let usual = pace(&mut play);
    play.until(|play| play.enemy(0).activity() == Activity::Attacking);
    play.attack();
    assert!((0.1..0.6).contains(&(pace(&mut play) / usual)));
    assert_eq!(count!(play.wait(60), Event::EnemyLunged { .. }), 0);
}

#[test]
fn bolt_1_stuns_for_a_moment() {
    let activity = |spell, ticks| post().cast(spell).attack().wait(ticks).enemy(0).activity();
    assert_eq!(
        [activity("bolt", 5), activity("bolt:1", 5), activity("bolt:1", 40)],
        [Activity::Moving, Activity::Stunned, Activity::Moving]
    );
}

#[test]
fn bolt_2_loses_less_at_each_hop() {
    let (before, after) = (once(line(30, 6), "bolt:1"), once(line(30, 6), "bolt:2"));
    assert!(
        after.damage(0) == before.damage(0) && after.damage(1) > before.damage(1) && after.damage(5) > 0.0
    );
}

#[test]
fn bolt_3_hops_farther() {
    assert!(once(line(80, 2), "bolt:2").damage(1) == 0.0 && once(line(80, 2), "bolt:3").damage(1) > 0.0);
}

#[test]
fn splash_wets_and_knocks_back_a_spread_for_no_damage() {
    let play = once(dummy().with("dummy", at(50, 22)).with("dummy", at(50, -22)), "splash");
    assert!((0..3).all(|n| play.statuses(n) == [Wet] && play.damage(n) == 0.0 && play.enemy_pos(n).x > 60.0));
}

#[test]
fn splash_1_and_frost_1_are_longer_and_wider() {
    let reached = |spell, pos| {
        let play = straight(Arena::new().post(pos), spell, 1);
        count!(play, Event::EnemyHit { .. }) > 0
    };
    for (base, raised, far, wide) in
        [("splash", "splash:1", at(100, 0), at(48, 40)), ("frost", "frost:1", at(116, 0), at(70, 36))]
    {
        assert!([far, wide].into_iter().all(|pos| !reached(base, pos) && reached(raised, pos)));
    }
}

#[test]
fn splash_2_wets_for_longer() {
    assert!(duration(post(), "splash:2", Wet) > duration(post(), "splash:1", Wet) + 120);
}

#[test]
fn splash_3_knocks_back_harder() {
    assert!(pushed("splash:3") > 1.5 * pushed("splash:2"));
}

#[test]
fn frost_is_a_costly_stream_whose_slowing_stacks_until_frozen_and_then_wears_off() {
    let mut play = post().cast("frost");
    let paces: Vec<f32> = (0..5).map(|_| play.hold(6, &[Attack]).enemy(0).ailments.pace()).collect();
    assert!(paces.windows(2).all(|pair| pair[0] > pair[1]), "{paces:?}");
    assert!(play.hold(30, &[Attack]).statuses(0) == [Frozen] && play.damage(0) == 0.0 && play.s() < 80.0);
    play.until(|play| play.statuses(0).is_empty());
    let thawing = [10, 60, 180].map(|ticks| play.wait(ticks).enemy(0).ailments.pace());
    assert!(thawing[0] < thawing[1] && thawing[1] < thawing[2] && thawing[2] == 1.0, "{thawing:?}");
    assert!(straight(dummy(), "frost", 60).enemy_pos(0).x > 90.0);
}

#[test]
fn frost_2_blows_a_gust_after_a_long_hold_that_turns_small_enemies_round() {
    let gust = |spell, ticks| count!(straight(Arena::new(), spell, ticks), Event::Cast { charged: true, .. });
    assert_eq!([gust("frost:1", 70), gust("frost:2", 30), gust("frost:2", 70)], [0, 0, 1]);
    // On an islet beyond the stream's reach, but within the gust's.
    let islet = Arena::new().band(Ground::Deep, 112, 64).ground(Ground::Floor, at(128, -16), at(24, 32));
    for seed in 0..5 {
        let mut play = islet.clone().with("rambler", at(140, 0)).seed(seed).cast("frost:2");
        assert!(play.hold(62, &[Attack]).wait(1).enemy(0).facing.x > 0.95);
    }
}

#[test]
fn frost_3s_gust_freezes_at_once() {
    let statuses = |spell| straight(Arena::new().post(at(140, 0)), spell, 70).statuses(0);
    assert_eq!((statuses("frost:2"), statuses("frost:3")), (vec![], vec![Frozen]));
}

#[test]
fn hex_drains_beside_any_other_status_and_more_as_the_hero_grows() {
    let mut play = post().give("splash").cast("hex");
    play.attack().wait(45).choose("splash").attack();
    assert_eq!(play.statuses(0), [Wet, Cursed]);
    let drain = |level| once(at_level(level, post()), "hex").hits(0)[1];
    assert!(drain(10) > drain(1) && cost("hex") > cost("slash"));
}

#[test]
fn a_curse_lasts_less_on_an_enemy_with_high_defence() {
    let armoured = Arena::new().with("bulwark", at(0, 60)).set("health", 9000);
    assert!(duration(armoured, "hex", Cursed) + 120 < duration(post(), "hex", Cursed));
}

#[test]
fn hex_1_charges_a_big_ball_that_hits_several() {
    let cursed = |spell| post().post(at(110, 16)).cast(spell).charge().wait(60).statuses(1);
    assert_eq!((cursed("hex"), cursed("hex:1")), (vec![], vec![Cursed]));
}

#[test]
fn hex_2_stacks_in_drain_and_time() {
    let twice = |spell| {
        let mut play = post().cast(spell);
        let curses = play.attack().wait(45).attack().wait(30).enemy(0).ailments.curses();
        let time = play.until(|play| play.statuses(0).is_empty());
        (time, *play.hits(0).last().unwrap(), curses)
    };
    let (plain, stacked) = (twice("hex:1"), twice("hex:2"));
    assert!(stacked.0 > plain.0 + 300 && stacked.1 == 2.0 * plain.1);
    assert_eq!((plain.2, stacked.2), (1, 2));
}

#[test]
fn hex_3s_charged_ball_heals_25_on_its_first_hit() {
    let health = |spell| post().post(at(110, 0)).give("health:300").cast(spell).charge().wait(50).health();
    assert_eq!(health("hex:2"), 300.0);
    assert_near(health("hex:3"), 325.0, 3.0);
    let mut play =
        Arena::new().with("turret", at(60, 0)).set("facing", "up").give("health:300").cast("hex:3");
    assert_eq!(play.charge().wait(50).health(), 300.0, "what cannot be hurt gives nothing");
}

#[test]
fn a_decoy_rises_once_the_hero_steps_off_and_several_may_stand() {
    let mut play = Arena::new().cast("decoy");
    assert!(!play.attack().wait(60).field.decoys[0].standing);
    play.hold(20, &[Down]).attack().hold(20, &[Down]);
    assert_eq!(play.field.decoys.iter().filter(|decoy| decoy.standing).count(), 2);
    let health = |level| decoyed(at_level(level, Arena::new()), "decoy").field.decoys[0].health;
    assert!(health(10) > health(1) && cost("decoy") > cost("slash"));
}

#[test]
fn a_decoy_draws_enemies_until_they_break_it_but_not_bosses() {
    let mut play = decoyed(Arena::new().with("spitter", at(100, 0)), "decoy");
    play.hold(60, &[Down]).until(|play| play.field.decoys.is_empty());
    assert!(play.field.tick < 900 && play.wounds().is_empty());

    let mut play = decoyed(Arena::new().with("big_charger", at(150, 0)), "decoy");
    play.hold(70, &[Down]).until(|play| play.enemy(0).activity() == Activity::Attacking);
    assert!(play.enemy(0).facing.dot((play.pos() - play.enemy_pos(0)).normalize()) > 0.99);
}

#[test]
fn an_enemy_that_strikes_the_ground_can_break_a_decoy() {
    for class in ["blot", "bulwark"] {
        let mut play = decoyed(Arena::new().with(class, at(0, -70)), "decoy");
        let stood = play.hold(90, &[Left]).until(|play| play.field.decoys.is_empty());
        assert!(stood < 600 && play.wounds().is_empty(), "{class}: {stood}");
    }
}

#[test]
fn decoy_1_fires_base_slash_ahead_slowly() {
    let hits = |spell| decoyed(post(), spell).wait(300).hits(0);
    assert_eq!((hits("decoy"), hits("decoy:1")), (vec![], vec![once(post(), "slash").damage(0); 2]));
}

#[test]
fn decoy_2_turns_to_the_compass_point_of_the_nearest_enemy() {
    let facing = |spell| decoyed(Arena::new().post(at(50, -60)), spell).wait(5).field.decoys[0].facing;
    assert!(facing("decoy:1") == Vec2::X && facing("decoy:2").abs_diff_eq(at(1, -1).normalize(), 0.001));
}

#[test]
fn decoy_3_fires_the_bigger_slash() {
    let damage = |spell| decoyed(Arena::new().post(at(80, 19)), spell).wait(90).damage(0);
    assert!(damage("decoy:2") == 0.0 && damage("decoy:3") > 0.0);
}

#[test]
fn shield_absorbs_bullets_and_blows_until_its_health_is_gone() {
    for arena in [Arena::new().turret(-100), Arena::new().with("charger", at(-100, 0))] {
        let mut play = arena.cast("shield");
        play.attack().until(|play| bubble(play).is_none());
        assert!(play.wounds().is_empty() && count!(play, Event::BubbleStruck { .. }) > 0);
    }
    let health = |level| bubble(&once(at_level(level, Arena::new()), "shield"));
    assert!(health(10) > health(1) && cost("shield") > cost("slash"));
}

#[test]
fn shield_enlarges_the_hit_box() {
    let grazing = || Arena::new().with("turret", at(100, 12)).set("facing", "left");
    assert_eq!(grazing().play().wait(200).wounds(), NONE);
    assert_eq!(count!(once(grazing(), "shield").wait(140), Event::BubbleStruck { .. }), 1);
}

#[test]
fn shield_1_knocks_attackers_back() {
    let recoil = |spell| {
        let mut play = Arena::new().with("rambler", at(30, 0)).cast(spell);
        play.attack().until(|play| count!(play, Event::BubbleStruck { .. }) == 1);
        play.wait(20).enemy_pos(0).x
    };
    assert!(recoil("shield:1") > recoil("shield") + 20.0);
}

#[test]
fn shield_2_returns_weak_bullets_which_then_harm_enemies() {
    let returned =
        |spell| once(Arena::new().with("spitter", at(100, 0)).set("health", 900), spell).wait(160).damage(0);
    assert!(returned("shield:1") == 0.0 && returned("shield:2") > 0.0);
}

#[test]
fn shield_2_absorbs_a_strong_bullet_instead() {
    let mut play = at_level(99, Arena::new().with("kiln", at(200, 0))).cast("shield:2");
    let on_the_bubble =
        |event: &Event| matches!(event, Event::ShotEnded { pos, .. } if pos.distance(START) < 20.0);
    play.attack().until(|play| !play.ticks_of(on_the_bubble).is_empty());
    assert!(count!(play, Event::Reflected { .. }) == 0 && play.wounds().is_empty());
}

#[test]
fn only_shield_3_can_be_recast_while_it_stands_and_that_refills_it() {
    let recast = |spell| {
        let mut play = Arena::new().with("rambler", at(30, 0)).cast(spell);
        let full = bubble(play.attack());
        play.until(|play| bubble(play) < full);
        play.hold(100, &[Left]).attack();
        (count!(play, Event::Cast { .. }), bubble(&play) == full)
    };
    assert_eq!((recast("shield:2"), recast("shield:3")), ((1, false), (2, true)));
}

fn pair() -> Arena {
    post().post(at(60, 60))
}

#[test]
fn bounce_glances_toward_the_nearest_other_enemy_four_times_doubling_each_time() {
    let mut play = pair().cast("bounce");
    let speed = play.attack().field.shots[0].velocity.length();
    play.until(|play| count!(play, Event::Bounced { .. }) == 1);
    assert_near(play.field.shots[0].velocity.length(), 2.0 * speed, 0.01);
    play.wait(90);
    let base = once(post(), "blast").damage(0);
    assert_eq!(
        (play.hits(0), play.hits(1)),
        (vec![base, 4.0 * base, 16.0 * base], vec![2.0 * base, 8.0 * base])
    );
    assert!(once(at_level(10, post()), "bounce").hits(0)[0] > base);
}

#[test]
fn bounce_glances_off_walls_and_breakables_which_it_cannot_break() {
    let mut play =
        Arena::new().with("pot", at(40, 0)).set("name", "pot").band(Ground::Wall, -48, 8).cast("bounce:1");
    play.attack().wait(180);
    assert!(count!(play, Event::Bounced { .. }) == 4 && !play.prop("pot").on && play.field.shots.is_empty());
}

#[test]
fn only_a_few_bounces_fly_at_once_and_none_for_over_three_seconds() {
    let mut play = Arena::sized(200, 44).cast("bounce");
    (0..40).for_each(|_| _ = play.attack());
    assert_eq!(play.field.shots.len(), 3);
    assert!(play.wait(180).field.shots.is_empty());
}

#[test]
fn bounces_cost_rises_with_rank_and_its_gain_is_capped_against_bosses() {
    assert!(
        ["bounce", "bounce:1", "bounce:2", "bounce:3"].map(cost).windows(2).all(|pair| pair[0] < pair[1])
    );
    let mut play = Arena::new().with("big_charger", at(60, 0)).post(at(60, 60)).cast("bounce:2");
    let hits = play.meet_boss().face(Vec2::X).attack().wait(60).hits(0);
    assert_near(hits[1] / hits[0], 2.0, 0.001);
}

#[test]
fn bounce_1_explodes_at_the_end() {
    let bursts = |spell| count!(once(pair(), spell).wait(60), Event::Burst { .. });
    assert_eq!((bursts("bounce"), bursts("bounce:1")), (0, 1));
}

#[test]
fn bounce_2_triples_instead() {
    let play = once(pair(), "bounce:2");
    assert_eq!(play.hits(1)[0], 3.0 * play.hits(0)[0]);
}

#[test]
fn bounce_3_charges_a_double_strength_diamond_that_splits_in_four() {
    let mut play = post().give("l:200").cast("bounce:3");
    play.hold(200, &[Attack]);
    let (tapped, earlier) = (play.hits(0)[0], play.hits(0).len());
    play.wait(1).until(|play| play.hits(0).len() > earlier);
    assert_eq!((play.hits(0)[earlier], play.wait(1).field.shots.len()), (2.0 * tapped, 4));
}

#[test]
fn next_and_previous_spell_skip_empty_slots_and_wrap() {
    let mut play =
        Arena::new().give("flame,hex").character(|character| character.build.spells.swap(2, 7)).play();
    let mut press = |key| play.tap(key).field.hero.build().spells.chosen().unwrap();
    assert_eq!(
        [NextSpell, NextSpell, PrevSpell, PrevSpell].map(&mut press),
        [Spell::Hex, Spell::Blast, Spell::Hex, Spell::Flame]
    );
}

#[test]
fn a_rune_raises_one_known_spell_and_is_kept_while_there_is_nothing_to_raise() {
    let arena = Arena::new().with("rune", at(0, 0)).with("spell", at(40, 0)).set("kind", "slash");
    let mut play = arena.give("blast:3").play();
    assert!(!play.wait(1).field.hero.build().spells.can_raise());
    assert!(play.hold(30, &[Right]).field.hero.build().spells.can_raise());
    play.field.hero.edit(|character| character.build.spells.raise(Spell::Slash));
    let spells = &play.field.hero.build().spells;
    assert_eq!((spells.rank(Spell::Slash), spells.runes), (Rank(1), 0));
}
