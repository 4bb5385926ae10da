//! Walking, the leap, falls, lock boxes and the camera.

use glam::Vec2;
use glyphbound::field::HeroEvent;
use glyphbound::field::VIEW_SIZE;
use glyphbound::field::hero::Motion;
use glyphbound::input::Action::{Attack, Confirm, Down, Left, Right};
use glyphbound::level::Ground;
use glyphbound::rules::hazards::FALL;
use glyphbound::rules::skills::{HERO_RADIUS, LEAP, WALK_SPEED};

use crate::arena::{Arena, NONE, START, assert_near, at, count};

#[test]
fn the_hero_moves_on_the_tick_of_the_press_and_stops_on_the_tick_of_release() {
    let mut play = Arena::new().play();
    assert_near(play.hold(1, &[Right]).pos().x, WALK_SPEED, 0.001);
    assert_near(play.wait(5).pos().x, WALK_SPEED, 0.001);
}

#[test]
fn a_wall_stops_the_hero_and_he_slides_round_a_corner_that_he_only_clips() {
    let blocked = Arena::new().band(Ground::Wall, 32, 8).play().hold(60, &[Right]).pos();
    assert_near(blocked.x, 32.0 - HERO_RADIUS, 0.5);
    let clipped = Arena::new().ground(Ground::Wall, at(32, 0), at(16, 80)).play().hold(60, &[Right]).pos();
    assert!(clipped.x > 60.0 && clipped.y < 0.0, "{clipped}");
}

#[test]
fn ice_carries_the_hero_on_and_deep_water_stops_him_but_not_his_shots() {
    let mut play = Arena::new().band(Ground::Ice, -80, 240).play();
    let let_go = play.hold(40, &[Right]).pos().x;
    assert!(play.wait(30).pos().x > let_go + 10.0);

    let mut play = Arena::new().band(Ground::Deep, 16, 40).post(at(120, 0)).play();
    assert!(play.attack().hold(60, &[Right]).pos().x < 16.0);
    assert!(play.damage(0) > 0.0);
}

#[test]
fn a_fall_costs_health_and_returns_the_hero_to_the_edge() {
    for pit in [Ground::Gap, Ground::Lava] {
        let mut play = Arena::new().band(pit, 32, 32).play();
        play.hold_until(&[Right], |play| count!(play, by a hero: HeroEvent::Fell) == 1);
        play.wait(60);
        assert_eq!(play.wounds(), [FALL.damage.0]);
        assert_near(play.pos().x, 32.0 - HERO_RADIUS, 2.0);
    }
}

#[test]
fn only_with_the_dash_item_does_confirm_leap_a_gap() {
    let leap = |gifts| {
        Arena::new().band(Ground::Gap, 8, 32).give(gifts).play().face(Vec2::X).tap(Confirm).wait(40).clone()
    };
    assert_eq!(leap("").pos(), Vec2::ZERO);
    let play = leap("dash_item");
    assert_near(play.pos().x, LEAP.distance, 0.1);
    assert_eq!(play.wounds(), NONE);
}

#[test]
fn bodies_miss_a_leaping_hero_but_bullets_and_lasers_hit() {
    let leap = |arena: Arena, ready: &dyn Fn(&crate::arena::Play) -> bool| {
        let mut play = arena.give("dash_item").play();
        play.face(Vec2::X).until(ready);
        play.tap(Confirm).wait(LEAP.time.0 as u32 - 2).wounds().len()
    };
    assert_eq!(leap(Arena::new().with("spitter", at(28, 0)), &|play| play.field.tick > 27), 0);
    assert_eq!(leap(Arena::new().turret(200), &|play| play.bullet_gap() < 50.0), 1);
    let laser = Arena::new().area("laser", at(20, -64), at(16, 128)).set("beam", 9);
    assert_eq!(leap(laser, &|play| play.field.tick > 60), 1);
}

#[test]
fn the_landing_leaves_the_hero_open_for_a_moment() {
    let mut play = Arena::new().give("dash_item").play();
    play.tap(Confirm).until(|play| matches!(play.hero().motion, Motion::Landing { .. }));
    let landed = play.pos();
    play.hold(3, &[Right, Attack]);
    assert_eq!((play.pos(), count!(play, by a hero: HeroEvent::Fired { .. })), (landed, 0));
    assert!(play.hold(12, &[Right]).pos().x > landed.x);
}

#[test]
fn confirm_talks_before_it_leaps_unless_the_hero_faces_a_gap() {
    let arena = Arena::new().with("sign", at(0, -20)).set("says", "text").give("dash_item");
    let mut play = arena.play();
    play.face(Vec2::X).tap(Confirm);
    assert_eq!(
        (count!(play, by a hero: HeroEvent::Used(_)), count!(play, by a hero: HeroEvent::Leapt)),
        (1, 0)
    );
    let mut play = arena.band(Ground::Gap, 16, 16).play();
    play.face(Vec2::X).tap(Confirm);
    assert_eq!(
        (count!(play, by a hero: HeroEvent::Used(_)), count!(play, by a hero: HeroEvent::Leapt)),
        (0, 1)
    );
}

#[test]
fn the_hero_cannot_leave_a_lock_box_and_a_small_one_is_centred() {
    let mut play = Arena::sized(200, 100).area("lock", at(-80, -40), at(320, 176)).play();
    play.hold(300, &[Right, Down]);
    assert!(play.pos().abs_diff_eq(at(240, 136) - HERO_RADIUS, 0.5));
    assert_eq!(play.field.stage.camera.view().centre(), START + at(80, 48));
}

#[test]
fn an_open_way_leads_into_the_next_box_and_the_viewport_slides_over() {
    let room = at(640, 352);
    let mut play = Arena::sized(160, 44).area("lock", -START, room).area("lock", at(320, -176), room).play();
    let still = play.field.stage.camera.corner();
    play.hold_until(&[Right, Down], |play| play.pos().x > 319.0);
    assert_eq!(
        play.field.stage.camera.corner(),
        still,
        "in a box a cell larger than it, the viewport holds still"
    );
    let corners: Vec<i32> = (0..40).map(|_| play.hold(1, &[Right]).field.stage.camera.corner().x).collect();
    assert!(corners.is_sorted() && corners.iter().filter(|&&x| x > 0 && x < 640).count() > 10);
    assert_eq!(corners.last(), Some(&640));
}

#[test]
fn the_camera_leads_the_hero_without_jitter() {
    let mut play = Arena::sized(400, 44).play();
    let mut frames = Vec::new();
    for _ in 0..500 {
        let camera = play.hold(1, &[Right]).field.stage.camera.corner().x;
        frames.push((camera, play.hero().pos.x.round() as i32 - camera));
    }
    assert!(frames.is_sorted_by_key(|&(camera, _)| camera));
    assert!(frames[300..].iter().all(|&(_, on_screen)| on_screen == frames[300].1), "he is steady on screen");
    assert!((frames[300].1 as f32) < VIEW_SIZE.x / 2.0, "more shows ahead of him than behind");
    play.hold(900, &[Left]).wait(60);
    assert_eq!(play.field.stage.camera.corner().x, 0);
}

#[test]
fn onimaru_leaps_as_fang_does() {
    let mut play = Arena::new().band(Ground::Gap, 8, 32).give("dash_item").cast("blast");
    assert_near(play.tap(Confirm).wait(40).pos().x, LEAP.distance, 0.1);
    assert_eq!(play.wounds(), NONE);
}
