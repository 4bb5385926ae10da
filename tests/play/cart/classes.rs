//! What each key of a class does to the enemy, in play.

use glam::Vec2;
use glyphbound::field::{Activity, Event, Life};
use glyphbound::input::Action;
use glyphbound::rules::EnemyKind;
use strum::IntoEnumIterator;

use crate::arena::{Arena, Play, assert_near, at, count};

/// An arena with one enemy of a class that has these keys, so far to the hero's right.
fn arena(keys: &str, x: i32) -> Arena {
    Arena::new().classes(&format!("[enemies.mine]\n{}", keys.replace("; ", "\n"))).with("mine", at(x, 0))
}

/// The velocities of the first volley, in pixels a second.
fn first_volley(play: &mut Play) -> Vec<Vec2> {
    play.assists.damage_taken.0 = 0;
    play.until(|play| play.bullets() > 0);
    play.field.shots.iter().filter(|shot| shot.is_hostile()).map(|shot| shot.velocity * 60.0).collect()
}

fn first_wound(keys: &str, x: i32) -> f32 {
    let mut play = arena(keys, x).play();
    play.until(|play| !play.wounds().is_empty());
    play.wounds()[0]
}

#[test]
fn a_class_with_no_values_of_its_own_plays_just_as_the_enemy_that_it_is_like() {
    for kind in EnemyKind::iter() {
        let course = |arena: Arena| {
            let mut play = arena.play();
            play.wait(420);
            (play.find(0).map(|enemy| (enemy.pos, enemy.health)), play.wounds(), play.bullets())
        };
        let built_in = Arena::new().with(&kind.to_string(), at(70, 0));
        assert_eq!(course(arena(&format!("like = '{kind}'"), 70)), course(built_in), "{kind}");
    }
}

#[test]
fn health_is_what_it_takes_to_kill_and_experience_is_what_that_pays() {
    let mut play = arena("like = 'spitter'; health = 200; experience = 9", 20).play();
    let mut lost = 0.0;
    while !play.is_dead(0) {
        lost = play.damage(0);
        play.attack().wait(2);
    }
    assert!(lost < 200.0 && play.damage(0) >= 200.0, "{lost}");
    let mut usual = Arena::new().with("spitter", at(20, 0)).play();
    while !usual.is_dead(0) {
        usual.attack().wait(2);
    }
    assert_near(play.build().experience.0 / usual.build().experience.0, 9.0 / 6.0, 0.001);
}

#[test]
fn health_makes_a_turret_mortal() {
    let mut play = arena("like = 'turret'; health = 10", 20).play();
    assert!(play.face(Vec2::X).attack().wait(10).is_dead(0));
}

#[test]
fn speed_is_in_pixels_a_second() {
    let mut play = arena("like = 'rambler'; speed = 90", 250).play();
    let from = play.wait(2).enemy_pos(0);
    assert_near(play.wait(6).enemy_pos(0).distance(from), 9.0, 0.01);
}

#[test]
fn a_heavier_one_is_thrown_less_far() {
    let thrown = |weight| {
        arena(&format!("like = 'dummy'; weight = {weight}"), 20).play().charge().wait(60).enemy_pos(0).x
    };
    assert!(thrown(1.0) - 20.0 > 4.0 * (thrown(8.0) - 20.0), "{} {}", thrown(1.0), thrown(8.0));
}

#[test]
fn size_is_the_width_of_the_body_that_hurts() {
    let is_touched =
        |size| !arena(&format!("like = 'spitter'; size = {size}"), 30).play().wait(35).wounds().is_empty();
    assert_eq!([is_touched(40), is_touched(60)], [false, true]);
}

#[test]
fn damage_is_that_of_its_hardest_hit_or_of_each_by_name() {
    let unit = first_wound("like = 'spitter'", 120) / 35.0;
    assert_near(first_wound("like = 'spitter'; damage = 70", 120), 70.0 * unit, 0.01);
    assert_near(first_wound("like = 'spitter'; damage = 70", 8), 40.0 * unit, 0.01);
    assert_near(first_wound("like = 'spitter'; damage = { touch = 3 }", 8), 3.0 * unit, 0.01);
    assert_near(first_wound("like = 'spitter'; damage = { bullet = 5 }", 120), 5.0 * unit, 0.01);
    assert_near(first_wound("like = 'charger'; damage = { blow = 11 }", 120), 11.0 * unit, 0.01);
}

#[test]
fn an_element_can_be_made_harmless_harmful_stunning_or_usual() {
    let struck = |keys: &str, spell| {
        let mut play = arena(&format!("health = 5000; {keys}"), 40).cast(spell);
        play.attack().wait(25);
        (play.hits(0).first().copied().unwrap_or_default() / play.might(), play.enemy(0).activity())
    };
    let (usual, _) = struck("like = 'dummy'", "flame");
    assert_eq!(struck("like = 'dummy'; elements.fire = 'immune'", "flame"), (0.0, Activity::Moving));
    assert_near(struck("like = 'dummy'; elements.fire = 25", "flame").0, usual + 25.0, 1.0);
    assert_near(struck("like = 'spitter'; elements.water = 5", "flame").0, usual + 60.0, 1.0);
    assert_near(struck("like = 'spitter'; elements.fire = 'usual'", "flame").0, usual, 1.0);
    for (element, spell) in [("water", "splash"), ("shock", "bolt"), ("frost", "frost")] {
        let (damage, activity) =
            struck(&format!("like = 'dummy'; elements.{element} = {{ harm = 300, stun = 2 }}"), spell);
        assert!(damage >= 290.0 && activity == Activity::Stunned, "{element}: {damage} {activity:?}");
    }
}

#[test]
fn bullets_have_its_count_spread_and_speed() {
    let volley = first_volley(
        &mut arena("like = 'spitter'; bullets = { count = 5, spread = 10, speed = 200 }", 150).play(),
    );
    assert_eq!(volley.len(), 5);
    assert_near(volley[2].x, -200.0, 0.1);
    assert_near(volley[0].angle_to(volley[4]).to_degrees(), 40.0, 0.1);
}

#[test]
fn a_ring_stays_a_ring_unless_it_is_given_a_spread() {
    let ring = first_volley(&mut arena("like = 'turret'; bullets.count = 4", 150).play());
    assert_near(ring[0].angle_to(ring[1]).to_degrees(), 90.0, 0.1);
    let fan = first_volley(&mut arena("like = 'turret'; bullets = { count = 4, spread = 5 }", 150).play());
    assert_near(fan[0].angle_to(fan[1]).to_degrees(), 5.0, 0.1);
}

#[test]
fn every_enemy_that_has_an_attack_can_be_given_bullets() {
    // The ditto has bullets of its own, but only once it has taken a likeness.
    let has_none = [EnemyKind::Dummy, EnemyKind::Flyer, EnemyKind::Cocoon, EnemyKind::Ditto];
    let is_boss = |kind: &EnemyKind| kind.species().health.0 > 5000.0;
    for kind in EnemyKind::iter().filter(|kind| !has_none.contains(kind) && !is_boss(kind)) {
        let mut play = arena(&format!("like = '{kind}'; bullets = {{ count = 7, speed = 20 }}"), 60).play();
        // A hero who stood still would be hit by some as they appeared.
        let ticks = (0..1800).find(|tick| {
            play.hero_mut().character.vitals.health.0 = 500.0;
            play.hold(1, &[if tick / 45 % 2 == 0 { Action::Down } else { Action::Up }]).bullets() > 0
        });
        assert!(ticks.is_some(), "the {kind} never fired");
        assert!(play.field.shots.iter().all(|shot| shot.missile.payload.damage.0 > 0.0), "{kind}");
    }
}

#[test]
fn a_built_in_bosss_volleys_take_its_count_and_speed_too() {
    let mut play = arena("like = 'big_charger'; bullets = { count = 23, speed = 90 }", 150).play();
    let volley = first_volley(&mut play);
    assert_eq!(volley.len(), 23);
    assert!(volley.iter().all(|velocity| (60.0..=90.1).contains(&velocity.length())), "{volley:?}");
    play.wait(20);
    assert!(play.field.shots.iter().all(|shot| shot.velocity.length() * 60.0 <= 90.1));
}

#[test]
fn a_boss_enters_fires_more_in_each_phase_and_dies_as_a_boss_does() {
    let keys = "like = 'spitter'; boss = true; health = 900; bullets = { count = [1, 2, 4], speed = 20 }";
    let mut play = arena(keys, 200).play();
    play.assists.damage_taken.0 = 0;
    play.meet_boss();
    let mut volleys = std::collections::BTreeSet::new();
    while play.find(0).is_some_and(|boss| !boss.is_dying()) {
        let before = play.bullets();
        let added = play
            .hold(1, if play.field.tick.is_multiple_of(12) { &[Action::Attack] } else { &[] })
            .bullets()
            .saturating_sub(before);
        volleys.extend((added > 0).then(|| (play.enemy(0).phase(), added)));
        assert!(play.field.tick < 9000);
    }
    assert!([(0, 1), (1, 2), (2, 4)].iter().all(|volley| volleys.contains(volley)), "{volleys:?}");
    play.until(|play| play.is_dead(0));
    assert_eq!(
        (
            count!(play, Event::BossRoared { .. }),
            count!(play, Event::BossEnraged { .. }),
            count!(play, Event::BossDefeated { .. })
        ),
        (1, 2, 1)
    );
}

#[test]
fn any_enemy_can_be_a_boss_of_the_least_or_the_greatest_size_and_speed() {
    let extremes =
        ["size = 4; speed = 6; weight = 0.1; health = 1", "size = 96; speed = 360; health = 1000000"];
    for (kind, keys) in EnemyKind::iter().flat_map(|kind| extremes.map(|keys| (kind, keys))) {
        let mut play = arena(&format!("like = '{kind}'; boss = true; {keys}"), 90).play();
        play.assists.damage_taken.0 = 0;
        play.until(|play| play.field.boss().is_some_and(|boss| boss.life == Life::Alive));
        (0..30).for_each(|_| _ = play.attack().wait(8));
        assert!(play.field.crowd.iter().all(|(_, enemy)| enemy.pos.is_finite()), "{kind}: {keys}");
    }
}

#[test]
fn it_comes_in_waves_and_as_a_champion_who_calls_its_own_kind() {
    let fight = arena("like = 'spitter'; health = 100", 24).set("wave", 1).set("champion", "Big");
    let mut play = fight.area("fight", at(-40, -40), at(80, 80)).play();
    assert!(play.find(0).is_none());
    play.until(|play| play.find(0).is_some());
    assert_eq!((play.enemy(0).max_health.0, play.enemy(0).radius()), (500.0, 14.0));
    while play.field.crowd.iter().count() == 1 {
        play.attack().wait(4);
    }
    assert!(play.field.crowd.iter().all(|(_, enemy)| enemy.kind.to_string() == "mine"));
}
