//! Gems, souls, hearts, drops and the four bonus orbs.

use glam::Vec2;
use glyphbound::field::HeroEvent;
use glyphbound::input::Action::{Attack, Right};
use glyphbound::input::Input;
use glyphbound::rules::pickups::{LARGE_SOUL_L, SMALL_GEM, SMALL_SOUL_L, SMALL_SOUL_S};
use glyphbound::rules::weapons::{LAUNCH_BURST, RIFLE, SABRE};
use glyphbound::rules::{Energy, Item, Orb, Size};

use crate::arena::{Arena, Play, assert_near, at, count};

/// A hurt and drained hero, one tick after standing on a pickup.
fn collect(class: &str, large: bool) -> Play {
    let arena = Arena::new().with(class, at(0, 0)).set("large", large).give("health:200");
    arena.character(|character| character.vitals.gain_s(Energy(-100.0))).play().wait(1).clone()
}

/// Plays an arena without an orb, and with it lying under the hero.
fn without_and_with(orb: &str, arena: Arena) -> [Play; 2] {
    [arena.clone(), arena.with("orb", at(0, 0)).set("kind", orb)].map(|arena| arena.play().wait(1).clone())
}

#[test]
fn a_small_gem_gives_a_little_experience_and_a_large_one_a_quarter_of_a_level() {
    assert_eq!(collect("gem", false).build().experience, SMALL_GEM);
    let play = collect("gem", true);
    assert_eq!(play.build().experience / play.build().level_cost(), 0.25);
}

#[test]
fn a_small_soul_gives_a_little_l_and_s_and_a_large_one_fills_s() {
    let (small, large) = (collect("soul", false), collect("soul", true));
    assert_eq!(
        (small.l(), large.l(), large.s()),
        (100.0 + SMALL_SOUL_L.0, 100.0 + LARGE_SOUL_L.0, large.l())
    );
    assert_near(small.s(), SMALL_SOUL_S.0, 0.3);
}

#[test]
fn a_small_heart_gives_100_health_and_a_large_one_all() {
    assert_eq!((collect("heart", false).health(), collect("heart", true).health()), (300.0, 500.0));
}

#[test]
fn a_placed_heart_waits_for_a_hero_who_needs_it() {
    assert_eq!(
        Arena::new().with("heart", at(20, 0)).play().hold(30, &[Right]).field.pickups.iter().count(),
        1
    );
}

#[test]
fn most_kills_drop_nothing_and_the_rest_drop_something_small() {
    let drop = |seed| {
        let mut play = Arena::new().with("rambler", at(30, 0)).set("health", 1).seed(seed).play();
        play.attack().field.pickups.iter().next().map(|pickup| pickup.item)
    };
    let drops: Vec<Item> = (0..300).filter_map(drop).collect();
    let small = [Item::Gem(Size::Small), Item::Soul(Size::Small), Item::Heart(Size::Small)];
    assert!(drops.len() < 150 && small.iter().all(|item| drops.contains(item)));
    assert!(drops.iter().all(|item| small.contains(item)));
}

#[test]
fn the_launch_orb_kills_a_small_enemy_outright_and_it_explodes_among_the_others() {
    let arena = Arena::new().with("rambler", at(26, 0)).set("health", 900).post(at(100, 0)).post(at(100, 22));
    let [mut plain, mut orb] = without_and_with("launch", arena);
    assert!(!plain.attack().wait(25).is_dead(0) && plain.damage(1) == 0.0);
    assert!(orb.attack().wait(25).is_dead(0));
    assert_near(orb.damage(2) / orb.might(), LAUNCH_BURST.payload.damage.0, 0.01);

    let [_, mut orb] = without_and_with("launch", Arena::new().with("charger", at(26, 0)));
    assert!(!orb.attack().is_dead(0), "a large enemy is only cut");
}

#[test]
fn the_seek_orb_bends_the_cannons_shot() {
    let damages = without_and_with("seek", Arena::new().post(at(120, 90))).map(|mut play| {
        let aiming = |actions: &[_]| Input { aim: Vec2::X.into(), ..Input::holding(actions.iter().copied()) };
        (0..80).for_each(|_| _ = play.step(&aiming(&[Attack])));
        play.step(&aiming(&[])).wait(80).damage(0)
    });
    assert!(damages[0] == 0.0 && damages[1] > 0.0);
}

#[test]
fn the_reach_orb_lengthens_the_sabre_and_the_range_at_which_it_is_chosen() {
    let swings_at = |gap: f32| {
        without_and_with("reach", Arena::new().post(Vec2::X * (gap + 7.0))).map(|mut play| {
            (count!(play.attack(), by a hero: HeroEvent::Swung { .. }), play.damage(0) == SABRE.damage.0)
        })
    };
    assert_eq!(swings_at(SABRE.reach), [(1, true), (1, true)]);
    assert_eq!(swings_at(SABRE.orb_reach), [(0, false), (1, true)]);
    assert_eq!(swings_at(SABRE.orb_reach + 1.0), [(0, false), (0, false)]);
}

#[test]
fn the_punch_orb_makes_the_rifle_stronger_and_push() {
    let [mut plain, mut orb] = without_and_with("punch", Arena::new().with("dummy", at(90, 0)));
    assert_eq!(plain.attack().wait(90).hits(0)[0], RIFLE.shot.payload.damage.0);
    assert_eq!(orb.attack().wait(90).hits(0)[0], RIFLE.orb_shot.payload.damage.0);
    assert!(orb.damage(0) > plain.damage(0) && orb.enemy_pos(0).x > 110.0 && plain.enemy_pos(0).x == 90.0);
    assert!(orb.build().orbs.contains(&Orb::Punch));
}
