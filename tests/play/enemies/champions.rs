//! What sets a champion apart, and each one's trick.

use glam::IVec2;
use glyphbound::field::{Event, Pose};
use glyphbound::input::Action::Up;
use glyphbound::level::{GroundMap, Level, Object};
use glyphbound::rules::EnemyKind;
use glyphbound::rules::enemies::champion;

use super::{mash, until_pose};
use crate::arena::{Arena, Play, at, count};

fn with_champion(class: &str, x: i32) -> Arena {
    Arena::new().with(class, at(x, 0)).set("champion", "Old Thicket")
}

fn watching(class: &str, x: i32) -> Play {
    let mut play = with_champion(class, x).play();
    play.assists.damage_taken.0 = 0;
    play
}

#[test]
fn a_champion_is_larger_heavier_and_hardier_and_is_worth_more() {
    let mut play = watching("rambler", 40);
    let (own, usual) = (play.enemy(0), EnemyKind::Rambler.species());
    assert!(own.radius() > usual.radius && own.weight > usual.weight);
    assert_eq!(own.health, usual.health * champion::HEALTH);
    assert!(mash(&mut play, 900).is_dead(0));
    assert_eq!(play.build().experience, usual.experience * champion::EXPERIENCE);
}

#[test]
fn neither_the_aura_nor_the_launch_orb_kills_a_champion() {
    let arena = with_champion("rambler", 150).with("rambler", at(-150, 0));
    let gems = (0..4).fold(arena, |arena, _| arena.with("gem", at(0, 0)).set("large", true));
    let mut play = gems.play();
    assert!(play.wait(60).is_dead(1) && !play.is_dead(0));
    let mut play = with_champion("rambler", 40).give("launch").play();
    assert!(play.wait(1).attack().wait(30).damage(0) > 0.0 && !play.is_dead(0));
}

#[test]
fn a_champions_name_is_not_in_the_simulation() {
    let played = |name| {
        let mut play = Arena::new().with("charger", at(90, 0)).set("champion", name).play();
        postcard::to_allocvec(&play.wait(200).field).unwrap()
    };
    assert!(played("Old Dog-Ear") == played("Viejo"));
}

#[test]
fn a_champion_rambler_follows_its_butt_with_a_ring_of_spores() {
    let mut play = watching("rambler", 70);
    until_pose(until_pose(&mut play, Pose::Attacking), Pose::WindUp);
    assert!(play.until(|play| play.bullets() >= 10) >= 24);
}

#[test]
fn a_champion_charger_charges_three_times_before_it_is_winded() {
    let mut play = watching("charger", 100);
    assert_eq!(count!(until_pose(&mut play, Pose::Dazed), Event::EnemyLunged { .. }), 3);
}

#[test]
fn a_champion_ladle_pours_three_times_along_the_heros_way() {
    let mut play = watching("ladle", 140);
    until_pose(&mut play, Pose::Firing).hold(60, &[Up]);
    let rows: Vec<f32> = play.field.zones.iter().map(|zone| zone.shape.from.y).collect();
    assert!(rows.len() == 3 && rows.windows(2).all(|pair| pair[0] - pair[1] > 25.0), "{rows:?}");
}

#[test]
fn a_champion_thimble_sprays_pins_as_it_lands() {
    let mut play = watching("thimble", 120);
    until_pose(&mut play, Pose::Attacking).hold(40, &[Up]);
    assert_eq!(until_pose(&mut play, Pose::Dazed).wait(1).bullets(), 12);
}

#[test]
fn any_other_champion_calls_two_of_its_kind_once_when_it_is_hurt() {
    let mut play = watching("spitter", 40);
    assert_eq!(mash(&mut play, 54).field.crowd.iter().count(), 1);
    assert!(mash(&mut play, 600).is_dead(0));
    assert_eq!(count!(play, Event::EnemyArrived { kind: EnemyKind::Spitter, .. }), 2);
}

#[test]
fn a_bad_champion_or_only_is_refused_with_its_cause() {
    for (class, property, value, cause) in [
        ("rambler", "champion", "true", "must be its name"),
        ("rambler", "champion", "The Very Old Thicket of Fraywood", "24 characters or fewer"),
        ("kiln", "champion", "Big Kiln", "is no boss"),
        ("turret", "champion", "Watcher", "can be fought"),
        ("heart", "only", "easy", "one or more of story, normal and hard"),
        ("rambler", "only", "hard,,story", "one or more of story, normal and hard"),
        ("door", "only", "hard", "is for pickups, and for enemies"),
        ("kiln", "only", "hard", "other than bosses"),
    ] {
        let properties = [(property.into(), value.into())].into();
        let object = Object { class: class.into(), properties, ..Object::default() };
        let (level, faults) = Level::new("arena", GroundMap::new(IVec2::ZERO, IVec2::splat(8)), &[object]);
        assert!(level.things.is_empty() && faults[0].message.contains(cause), "{faults:?}");
    }
}
