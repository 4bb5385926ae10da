//! Health, experience, the aura and all forty upgrades.

use glyphbound::field::Event;
use glyphbound::input::Action::{Attack, Comet, Right};
use glyphbound::rules::{Build, Experience, Upgrade};
use proptest::prelude::*;
use strum::IntoEnumIterator;

use crate::arena::{Arena, assert_near, at, count};
use crate::seeded;
use glyphbound::field::HeroEvent;

/// Each upgrade in order, with what it needs: the tree as a player reads it.
const TREE: &str = "A B C D E F:D,E,H,K,O G H I:D J:E K L:A M:B N:C O P:F Q:G R:H S:L T:K U:M V:O W:N X:I Y:P Z:J \
                    AA:Q AB:R AC:S AD:T AE:U AF:V AG:W AH:Y AI:AA AJ:AC AK:AE AL:AG AM:AH AN:AI";

/// Checks that each upgrade of a line makes `measure` the stated percentage of what it is with none.
fn assert_line(line: &[(&str, f32)], measure: impl Fn(&str) -> f32) {
    let base = measure("");
    for &(upgrade, percent) in line {
        assert_near(100.0 * measure(upgrade) / base, percent, 0.2);
    }
}

fn nearly_levelled(arena: Arena) -> Arena {
    arena.build(|build| build.experience = build.level_cost() - Experience(1.0))
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn the_offer_is_the_first_five_eligible_upgrades_until_all_forty_are_taken(picks in prop::collection::vec(0..5usize, 40)) {
        let mut build = Build::default();
        for pick in picks {
            let taken = |id: &str| build.upgrades.iter().any(|upgrade| upgrade.to_string() == id);
            let rows = TREE.split_whitespace().map(|row| row.split_once(':').unwrap_or((row, "")));
            let eligible = rows.filter(|(id, needs)| !taken(id) && (needs.is_empty() || needs.split(',').any(taken)));
            let expected: Vec<Upgrade> = eligible.take(5).map(|(id, _)| id.parse().unwrap()).collect();
            prop_assert_eq!(build.offer(), expected.clone());
            build.upgrades.push(expected[pick % expected.len()]);
        }
        prop_assert!(Upgrade::iter().all(|upgrade| build.upgrades.contains(&upgrade)) && build.offer().is_empty());
    }
}

#[test]
fn damage_taken_upgrades_lessen_a_wound() {
    let line = [("A", 85.0), ("L", 70.0), ("S", 55.0), ("AC", 40.0), ("AJ", 25.0)];
    assert_line(&line, |gifts| Arena::new().turret(100).give(gifts).play().wait(200).wounds()[0]);
}

#[test]
fn damage_dealt_upgrades_deepen_a_cut() {
    let line = [("B", 120.0), ("M", 140.0), ("U", 160.0), ("AE", 180.0), ("AK", 200.0)];
    assert_line(&line, |gifts| Arena::new().post(at(24, 0)).give(gifts).play().attack().damage(0));
}

#[test]
fn regeneration_upgrades_speed_healing() {
    let line = [("C", 130.0), ("N", 160.0), ("W", 190.0), ("AG", 220.0), ("AL", 250.0)];
    assert_line(&line, |gifts| Arena::new().give(gifts).give("health:310").play().wait(300).health() - 310.0);
}

#[test]
fn power_cost_upgrades_cheapen_a_power() {
    let line = [("F", 90.0), ("P", 80.0), ("Y", 70.0), ("AH", 60.0), ("AM", 50.0)];
    assert_line(&line, |gifts| 250.0 - Arena::new().give(gifts).give("O,l:250").play().tap(Comet).l());
}

#[test]
fn health_upgrades_add_bars_that_a_large_heart_fills() {
    for (upgrade, health) in
        [("", 500.0), ("G", 600.0), ("Q", 700.0), ("AA", 800.0), ("AI", 900.0), ("AN", 1000.0)]
    {
        let arena = Arena::new().with("heart", at(20, 0)).set("large", true).give(upgrade).give("health:50");
        assert_eq!(arena.play().hold(12, &[Right]).health(), health);
    }
}

#[test]
fn only_a_part_filled_bar_regenerates() {
    assert_eq!(Arena::new().give("health:350").play().wait(3000).health(), 400.0);
}

#[test]
fn l_never_recharges_and_s_recharges_up_to_l() {
    let mut play = Arena::new().give("l:150").play();
    play.charge();
    assert!(play.s() < 150.0);
    assert_eq!((play.wait(600).s(), play.l()), (150.0, 150.0));
}

#[test]
fn a_hit_gives_a_short_invulnerability() {
    let mut play =
        Arena::new().area("fire_floor", at(-64, -64), at(128, 128)).set("burn", 3).set("every", 9).play();
    let wounds = play.wait(240).ticks_of(|event| matches!(event, Event::Hero(_, HeroEvent::Hurt { .. })));
    assert!(wounds.len() > 2 && wounds.windows(2).all(|pair| (30..60).contains(&(pair[1] - pair[0]))));
}

#[test]
fn a_new_level_clears_the_screen_but_for_bosses_and_the_invulnerable_and_then_asks_for_a_choice() {
    let arena = Arena::sized(200, 44).with("gem", at(0, 0)).with("rambler", at(200, 100)).turret(-250);
    let mut play = nearly_levelled(arena.with("big_charger", at(0, -140)).with("rambler", at(350, 0))).play();
    let earned = (play.wait(1).build().experience, play.l());
    assert!(play.build().level == 2 && !play.field.owes_choice());
    play.until(|play| play.field.owes_choice());
    assert_eq!([0, 1, 2, 3].map(|n| play.is_dead(n)), [true, false, false, false]);
    assert_eq!((play.build().experience, play.l()), earned, "aura kills give nothing");
    assert_eq!(play.hero().character.meters.values().map(|meter| meter.kills()).max(), Some(0));
}

#[test]
fn a_kill_gives_experience_and_a_dummy_gives_nothing() {
    let kill = |class| {
        let mut play = Arena::new().with(class, at(24, 0)).set("health", 1).play();
        play.hold(1, &[Attack]);
        assert_eq!(count!(play, Event::EnemyKilled { .. }), 1);
        (play.build().experience.0, play.l())
    };
    assert_eq!(kill("dummy"), (0.0, 100.0));
    assert!(kill("rambler").0 > 0.0);
}

#[test]
fn several_levels_at_once_owe_several_choices() {
    let mut play = Arena::new().with("big_charger", at(30, 0)).set("health", 1).play();
    play.meet_boss().attack().until(|play| play.field.owes_choice());
    let levels = play.build().level - 1;
    assert!(levels > 1);
    for _ in 0..levels {
        assert!(play.field.owes_choice());
        let first = play.build().offer()[0];
        play.field.party.choose(first);
    }
    assert!(!play.field.owes_choice());
}
