//! Reactions, special effects, and what the elements do to ground and mechanisms.

use glam::Vec2;
use glyphbound::field::Activity;
use glyphbound::field::HeroEvent;
use glyphbound::input::Action::{Attack, Right, Switch};
use glyphbound::level::Ground;
use glyphbound::rules::elements::Status::{Burning, Frozen, Paralysed, Wet};

use crate::arena::{Arena, NONE, Play, at, count};

/// Taps each spell in turn, and gives each a moment to land.
fn cast(arena: Arena, spells: &[&str]) -> Play {
    let mut play = arena.give("flame,bolt,splash,frost").cast("blast");
    for spell in spells {
        play.choose(spell).attack().wait(28);
    }
    play
}

fn post() -> Arena {
    Arena::new().post(at(50, 0))
}

#[test]
fn splash_or_frost_ends_a_burn_and_leaves_the_target_neutral() {
    assert_eq!(cast(post(), &["flame"]).statuses(0), [Burning]);
    for douser in ["splash", "frost"] {
        let mut play = cast(post(), &["flame"]);
        play.choose(douser).attack();
        assert_eq!((play.statuses(0), play.enemy(0).ailments.pace()), (vec![], 1.0));
    }
}

#[test]
fn flame_dries_the_wet_and_does_not_light_them() {
    assert_eq!(cast(post(), &["splash"]).wait(60).statuses(0), [Wet]);
    let dried = cast(post(), &["splash", "flame"]);
    assert_eq!((dried.statuses(0), dried.hits(0).len()), (vec![], 1));
}

#[test]
fn frost_freezes_the_wet_at_once() {
    assert_eq!(cast(post(), &["frost"]).statuses(0), []);
    assert_eq!(cast(post(), &["splash", "frost"]).statuses(0), [Frozen]);
}

#[test]
fn bolt_does_extra_to_the_wet_and_shocks_all_that_touch_it_the_hero_too() {
    let huddle = || Arena::new().post(at(16, 0)).post(at(16, 15));
    let (dry, wet) = (cast(huddle(), &["bolt"]), cast(huddle(), &["splash", "bolt"]));
    assert!(wet.hits(0)[0] > 1.5 * dry.hits(0)[0] && wet.hits(1).len() > dry.hits(1).len());
    assert_eq!((dry.wounds().len(), wet.wounds().len()), (0, 1));
    assert_eq!(cast(post(), &["splash", "bolt"]).wounds(), NONE);
}

#[test]
fn flame_thaws_the_frozen_and_the_cracking_ice_does_extra() {
    let cracked = cast(post(), &["splash", "frost", "flame"]);
    assert!(cracked.hits(0)[0] > 2.0 * cast(post(), &["flame"]).hits(0)[0]);
    assert_eq!((cracked.statuses(0), cracked.enemy(0).ailments.pace()), (vec![], 1.0));
}

#[test]
fn statuses_outlast_switch_and_fang_does_more_to_the_wet() {
    let cut = |spells| {
        let mut play = cast(Arena::new().post(at(28, 0)), spells);
        play.tap(Switch).attack();
        (play.statuses(0), play.damage(0))
    };
    let (dry, wet) = (cut(&[]), cut(&["splash"]));
    assert!(wet.0 == [Wet] && wet.1 > 1.3 * dry.1);
}

#[test]
fn each_element_has_a_special_effect_on_some_enemy() {
    let facing = |class| Arena::new().with(class, at(50, 0));
    assert!(cast(facing("spitter"), &["flame"]).is_dead(0));
    assert!(cast(facing("cinder"), &["splash"]).is_dead(0));
    assert!(cast(facing("flyer"), &["frost"]).is_dead(0));
    assert_eq!(cast(facing("bulwark"), &["bolt"]).wait(60).enemy(0).activity(), Activity::Stunned);
    assert_eq!(cast(facing("cinder"), &["flame"]).damage(0), 0.0);
}

#[test]
fn flame_melts_ice() {
    let play = cast(Arena::new().band(Ground::Ice, 40, 32), &["flame"]);
    assert_eq!((play.ground(at(50, 2)), play.ground(at(50, 60))), (Ground::Water, Ground::Ice));
}

#[test]
fn flame_burns_grass_and_the_fire_spreads_to_what_stands_in_it() {
    let meadow = Arena::new().ground(Ground::Grass, at(40, -8), at(24, 104)).ground(
        Ground::Grass,
        at(80, 40),
        at(16, 16),
    );
    let mut play = cast(
        meadow.post(at(-90, 0)).band(Ground::Wall, -48, 8).post(at(52, 88)).ground(
            Ground::Wall,
            at(16, 24),
            at(16, 72),
        ),
        &["flame"],
    );
    play.until(|play| play.statuses(1) == [Burning]);
    assert_eq!((play.wait(120).ground(at(60, 90)), play.ground(at(88, 48))), (Ground::Floor, Ground::Grass));
}

#[test]
fn bolt_shocks_all_who_stand_in_connected_water_nearby() {
    let pools = Arena::new().ground(Ground::Water, at(-16, -16), at(200, 32)).ground(
        Ground::Water,
        at(-48, -80),
        at(32, 32),
    );
    let play = cast(
        pools.post(at(60, 0)).post(at(130, 0)).post(at(-30, -60)).post(at(175, 0)).post(at(60, 70)),
        &["bolt"],
    );
    assert_eq!([1, 2, 3, 4].map(|n| play.damage(n) > 0.0), [true, false, false, false]);
    assert_eq!((play.statuses(1), play.wounds().len()), (vec![Paralysed], 1));
}

#[test]
fn splash_and_frost_cool_lava_into_floor_for_a_while() {
    for spell in ["splash", "frost"] {
        let mut play = cast(Arena::new().band(Ground::Lava, 24, 40), &[spell]);
        assert!(play.hold(60, &[Right]).pos().x > 70.0 && play.wounds().is_empty());
        assert!(play.until(|play| play.ground(at(44, 0)) == Ground::Lava) > 240);
    }
}

#[test]
fn frost_freezes_water_shallow_or_deep_for_a_while() {
    for water in [Ground::Water, Ground::Deep] {
        let mut play = cast(Arena::new().band(water, 32, 40), &["frost"]);
        assert_eq!(play.ground(at(50, 0)), Ground::Ice);
        assert!(play.hold(70, &[Right]).pos().x > 80.0);
        play.until(|play| play.ground(at(50, 0)) == water);
    }
}

#[test]
fn a_hero_left_adrift_with_no_frost_comes_back_ashore_unhurt() {
    let mut play = cast(Arena::new().band(Ground::Deep, 32, 96), &["frost"]);
    let health = play.hold(70, &[Right]).hero().vitals().health;
    assert!(play.wait(1200).pos().x > 48.0, "one who has Frost is left to use it");
    play.field.party.build.spells = Default::default();
    play.until(|play| play.pos().x < 32.0);
    assert_eq!(play.hero().vitals().health, health);
}

#[test]
fn braziers_coils_and_vanes_answer_their_elements_and_open_doors() {
    let puzzles = [
        ("brazier", false, "flame", "it"),
        ("brazier", true, "splash", "!it"),
        ("coil", false, "bolt", "it"),
        ("vane", false, "frost", "it"),
    ];
    for (class, lit, spell, when) in puzzles {
        let arena = Arena::new().with(class, at(48, 0)).set("name", "it");
        let arena = if lit { arena.set("lit", true) } else { arena };
        let arena = arena.area("door", at(-48, -32), at(16, 64)).set("name", "door").set("when", when);
        assert!(!cast(arena.clone(), &["blast"]).prop("door").on);
        assert!(cast(arena, &[spell]).prop("door").on, "{spell} on a {class}");
    }
}

#[test]
fn each_obstacle_yields_to_its_own_element() {
    for (class, breaker, other) in
        [("bramble", "flame", "bolt"), ("ice_block", "flame", "splash"), ("blaze", "splash", "flame")]
    {
        let arena = Arena::new().area(class, at(40, -16), at(16, 32)).set("name", "it");
        assert!(!cast(arena.clone(), &[other]).prop("it").on && cast(arena, &[breaker]).prop("it").on);
    }
}

#[test]
fn pots_break_to_anything_and_cracked_walls_only_to_a_heavy_hit() {
    let mut play = Arena::new().with("pot", at(48, 0)).set("holds", "gem").play();
    play.face(Vec2::X).attack().wait(20).hold(30, &[Right]);
    assert_eq!(count!(play, by a hero: HeroEvent::Collected { .. }), 1);

    let mut play = Arena::new().area("cracked_wall", at(40, -16), at(16, 32)).set("name", "it").play();
    assert!(!play.face(Vec2::X).attack().wait(70).prop("it").on);
    assert!(play.hold(30, &[Attack]).wait(20).prop("it").on);
}
