//! No sealed fight stalls.

use glyphbound::field::Event;
use glyphbound::level::Ground;
use glyphbound::rules::EnemyKind;
use glyphbound::rules::enemies::{Footing, Stature};
use strum::IntoEnumIterator;

use super::sealed;
use crate::arena::{Arena, Play, at, count};

/// The kinds that keep to the ground and that a fight waits for.
fn grounded() -> impl Iterator<Item = String> {
    let is_wanted = |kind: &EnemyKind| {
        let species = kind.species();
        let is_armed = species.blow.0 + species.bullet.0 > 0.0;
        is_armed
            && matches!(species.stature, Stature::Small | Stature::Large)
            && species.footing != Footing::Flies
    };
    EnemyKind::iter().filter(is_wanted).map(|kind| kind.to_string())
}

/// Whether the hero has the first enemy under his reticle.
fn is_in_reach(play: &Play) -> bool {
    play.hero().target.is_some()
}

#[test]
fn any_enemy_that_is_walled_off_is_within_reach_in_under_five_seconds() {
    for class in grounded() {
        let mut play = sealed().band(Ground::Wall, 120, 16).with(&class, at(200, 0)).play();
        let ticks = play.until(|play| is_in_reach(play) && play.enemy_pos(0).x < 120.0);
        assert!(ticks < 300, "a {class} took {ticks} ticks");
    }
}

#[test]
fn a_walker_beyond_a_gap_goes_back_into_a_tear_and_arrives_a_fair_way_from_the_hero() {
    let mut play = sealed().band(Ground::Gap, 40, 24).with("bulwark", at(100, 0)).play();
    assert!((120..240).contains(&play.until(|play| count!(play, Event::EnemyLeft { .. }) == 1)));
    play.until(|play| count!(play, Event::EnemyArrived { .. }) == 1);
    assert!(play.enemy_pos(0).x < 40.0 && (72.0..120.0).contains(&play.enemy_pos(0).length()));
}

#[test]
fn a_walker_goes_round_an_obstacle_where_there_is_a_way() {
    let cup = sealed().ground(Ground::Wall, at(48, -64), at(16, 128));
    let cup = cup.ground(Ground::Wall, at(48, -64), at(64, 16)).ground(Ground::Gap, at(48, 48), at(64, 16));
    for class in ["rambler", "burrower", "charger", "cinder", "bulwark", "bellows", "blot", "sort", "ditto"] {
        let mut play = cup.clone().with(class, at(88, 0)).play();
        let ticks = play.until(|play| !play.wounds().is_empty());
        assert!(ticks < 720 && count!(play, Event::EnemyLeft { .. }) == 0, "a {class} took {ticks} ticks");
    }
}

#[test]
fn one_that_can_shoot_and_be_shot_across_a_gap_stays_there() {
    for class in ["spitter", "rime", "ladle"] {
        let mut play = sealed().band(Ground::Gap, 40, 24).with(class, at(130, 0)).play();
        play.assists.damage_taken.0 = 0;
        assert_eq!(count!(play.wait(600), Event::EnemyLeft { .. }), 0, "{class}");
    }
}

#[test]
fn with_no_sealed_fight_an_enemy_stays_where_the_map_shut_it_in() {
    let mut play = Arena::new().band(Ground::Wall, 120, 16).with("charger", at(200, 0)).play();
    assert!(play.wait(900).enemy_pos(0).x > 136.0);
}
