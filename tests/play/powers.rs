//! The five powers, each at its three ranks.

use glam::Vec2;
use glyphbound::field::{Event, Shortage};
use glyphbound::input::Action::{self, Comet, Flay, Quick, Reflect, Right, Switch, Time};
use glyphbound::rules::powers::{QUICK_PACE, comet, distortion, flay, quick, reflect};
use glyphbound::rules::skills::WALK_SPEED;
use glyphbound::rules::weapons::RIFLE;
use glyphbound::rules::{Power, Rank};

use crate::arena::{Arena, NONE, Play, assert_near, at, count};
use glyphbound::field::HeroEvent;

/// Measures a power at each rank, and checks that each rank improves on the last.
fn by_rank(upgrades: [&str; 3], measure: impl Fn(Arena, Rank) -> f32) {
    let values = [0, 1, 2].map(|n| measure(Arena::new().give(upgrades[n]).give("l:max"), Rank(n as u8 + 1)));
    assert!(values[0] < values[1] && values[1] < values[2], "{values:?}");
}

fn lasts(play: &mut Play, key: Action) -> f32 {
    play.hold(1, &[key]).until(|play| play.hero().powers.iter().next().is_none()) as f32
}

/// How far a turret's bullet goes in ten ticks after `key` is pressed.
fn bullet_travel(arena: Arena, key: Action) -> f32 {
    let mut play = arena.turret(250).play();
    play.until(|play| play.bullets() == 1);
    let before = play.tap(key).bullet_gap();
    before - play.wait(10).bullet_gap()
}

/// Turrets all round, each aiming at the hero.
fn besieged(arena: Arena) -> Arena {
    (0..24)
        .fold(arena, |arena, n| arena.with("turret", Vec2::from_angle(n as f32 * 15f32.to_radians()) * 90.0))
}

#[test]
fn a_power_that_would_take_l_under_its_floor_does_not_fire() {
    let mut play = Arena::new().give("O,l:120").play();
    play.tap(Comet);
    assert_eq!((play.l(), play.field.shots.len()), (120.0, 0));
    assert_eq!(count!(play, by a hero: HeroEvent::Refused(Shortage::L(Power::Comet))), 1);
}

#[test]
fn spending_l_cuts_s_and_both_heroes_can_do_it() {
    let mut play = Arena::new().give("O,onimaru,l:max").play();
    play.tap(Comet).wait(40).tap(Switch).tap(Comet);
    assert_eq!(count!(play, by a hero: HeroEvent::PowerFired(_)), 2);
    assert!(play.l() < 300.0 && play.s() == play.l());
}

#[test]
fn a_power_that_has_not_been_taken_does_nothing() {
    assert_eq!(Arena::new().give("l:max").play().tap(Flay).l(), 300.0);
}

#[test]
fn quick_hastens_the_hero_and_slows_bullets_a_little() {
    by_rank(["D", "I", "X"], |arena, rank| {
        let walked = arena.play().tap(Quick).hold(50, &[Right]).pos().x;
        assert_near(walked, 50.0 * WALK_SPEED * quick(rank).speed.factor(), 0.1);
        walked
    });
    let slowed = bullet_travel(Arena::new().give("D,l:max"), Quick);
    assert_near(slowed / bullet_travel(Arena::new(), Quick), QUICK_PACE.factor(), 0.01);
}

#[test]
fn quick_makes_a_share_of_bullets_miss() {
    by_rank(["D", "I", "X"], |arena, rank| {
        let (mut missed, mut landed) = (0, 0);
        for seed in 0..12 {
            let mut play = besieged(arena.clone().seed(seed)).play();
            play.assists.damage_taken.0 = 0;
            play.tap(Quick).wait(420);
            missed += count!(play, by a hero: HeroEvent::Evaded { .. });
            let near_hero = |event: &Event| matches!(event, Event::ShotEnded { pos, .. } if pos.distance(play.hero().pos) < 40.0);
            landed += play.ticks_of(near_hero).len();
        }
        let share = missed as f32 / (missed + landed) as f32;
        assert_near(share, quick(rank).evasion.factor(), 0.06);
        share
    });
}

#[test]
fn quicks_momentum_passes_to_an_enemy_at_no_harm_to_the_hero() {
    let ram = |run_up| {
        let mut play = Arena::new().with("spitter", at(run_up, 0)).set("health", 900).give("D,l:max").play();
        play.wait(26).tap(Quick).hold_until(&[Right], |play| play.damage(0) > 0.0);
        assert_eq!(play.hold(4, &[Right]).wounds(), NONE);
        play.damage(0)
    };
    assert!(ram(40) < ram(70));
    let mut play = Arena::new().with("dummy", at(100, 0)).give("D,l:max").play();
    assert!(play.tap(Quick).hold(46, &[Right]).wait(60).enemy_pos(0).x > 130.0);
}

#[test]
fn reflect_sends_a_bullet_straight_back_at_whoever_fired_it() {
    let mut play = Arena::new().with("spitter", at(100, 70)).set("health", 900).give("E,l:max").play();
    play.tap(Reflect).until(|play| play.damage(0) > 0.0);
    assert_eq!(play.wounds(), NONE);
}

#[test]
fn reflect_lasts_until_its_time_or_its_count_runs_out() {
    by_rank(["E", "J", "Z"], |arena, rank| {
        let time = lasts(&mut arena.play(), Reflect);
        assert_eq!(time, reflect(rank).time.0);
        time
    });
    by_rank(["E", "J", "Z"], |arena, rank| {
        let mut play = besieged(arena).play();
        assert!(lasts(&mut play, Reflect) < reflect(rank).time.0);
        assert_eq!(count!(play, by a hero: HeroEvent::Reflected { .. }), usize::from(reflect(rank).count));
        count!(play, by a hero: HeroEvent::Reflected { .. }) as f32
    });
}

#[test]
fn flay_is_a_storm_in_all_directions_that_each_rank_makes_longer_denser_faster_and_harder() {
    let ranks = ["H", "R", "AB"];
    let sides = [at(50, 0), at(-50, 0), at(0, 50), at(0, -50)];
    by_rank(ranks, |arena, rank| {
        let time = lasts(&mut arena.play(), Flay);
        assert_eq!(time, flay(rank).time.0);
        time
    });
    by_rank(ranks, |arena, rank| {
        let shots = arena.play().hold(1, &[Flay]).field.shots.len();
        assert_eq!(shots, usize::from(flay(rank).shots_a_tick));
        shots as f32
    });
    by_rank(ranks, |arena, rank| {
        let flown = arena.play().hold(1, &[Flay]).field.shots[0].pos.distance(crate::arena::START);
        assert_near(flown, flay(rank).shot.speed, 0.01);
        flown
    });
    by_rank(ranks, |arena, rank| {
        let mut play = sides.into_iter().fold(arena, Arena::post).play();
        play.tap(Flay).wait(150);
        assert!((0..4).all(|n| play.damage(n) > 0.0));
        let damage = play.hits(0)[0] / play.might();
        assert_near(damage, flay(rank).shot.payload.damage.0, 0.01);
        assert!(damage > RIFLE.shot.payload.damage.0);
        damage
    });
}

#[test]
fn time_distortion_slows_everything_but_the_hero() {
    let ranks = ["K", "T", "AD"];
    by_rank(ranks, |arena, rank| {
        assert_near(arena.play().tap(Time).hold(10, &[Right]).pos().x, 10.0 * WALK_SPEED, 0.01);
        let pace = bullet_travel(arena, Time) / bullet_travel(Arena::new(), Time);
        assert_near(pace, distortion(rank).pace.factor(), 0.01);
        1.0 - pace
    });
    by_rank(ranks, |arena, rank| {
        let time = lasts(&mut arena.play(), Time);
        assert_eq!(time, distortion(rank).time.0);
        time
    });
}

#[test]
fn comet_bursts_with_great_force_and_each_rank_is_faster_and_harder() {
    let ranks = ["O", "V", "AF"];
    let fire = |arena: Arena| {
        let mut play = arena.post(at(150, 0)).with("dummy", at(160, 36)).play();
        let ticks = play.face(Vec2::X).tap(Comet).until(|play| play.damage(0) > 0.0);
        play.wait(60);
        (play, ticks)
    };
    by_rank(ranks, |arena, _| 1.0 / fire(arena).1 as f32);
    by_rank(ranks, |arena, rank| {
        let (play, _) = fire(arena);
        assert_near(play.hits(0)[0] / play.might(), comet(rank).payload.damage.0, 0.01);
        play.hits(0)[0]
    });
    by_rank(ranks, |arena, rank| {
        let (play, _) = fire(arena);
        assert_near(play.damage(1) / play.might(), comet(rank).burst.unwrap().payload.damage.0, 0.01);
        assert!(play.enemy_pos(1).distance(at(160, 36)) > 60.0);
        play.damage(1)
    });
}

#[test]
fn quick_and_time_distortion_slow_enemies_and_hazards_as_they_do_bullets() {
    let paces = |gifts, key| {
        let arena = Arena::new().with("charger", at(280, 0)).area("laser", at(-90, -64), at(16, 128));
        let mut play = arena.set("name", "laser").set("delay", 9).give(gifts).give("l:max").play();
        let measure = |play: &Play| Vec2::new(play.enemy_pos(0).x, play.prop("laser").hazard.left.0);
        let before = measure(play.tap(key));
        before - measure(play.wait(20))
    };
    for (gift, key, pace) in [("D", Quick, QUICK_PACE), ("K", Time, distortion(Rank(1)).pace)] {
        assert!((paces(gift, key) / paces("", key)).abs_diff_eq(Vec2::splat(pace.factor()), 0.01), "{key}");
    }
}
