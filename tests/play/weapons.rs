//! Fang's sabre, rifle and cannon, the auto-target, force and the energies.

use glam::Vec2;
use glyphbound::field::HeroEvent;
use glyphbound::field::hero::{InUse, Weapon};
use glyphbound::field::{Event, Shortage, Target};
use glyphbound::input::Action::{Attack, Left, Right};
use glyphbound::input::Input;
use glyphbound::level::Ground;
use glyphbound::rules::Energy;
use glyphbound::rules::rewards::{KILL_L, Reward};
use glyphbound::rules::vitals::L_FLOOR;
use glyphbound::rules::weapons::{CANNON, RIFLE, SABRE};

use crate::arena::{Arena, NONE, Play, assert_near, at, count};

fn target(play: &Play) -> Option<Vec2> {
    let Some(Target::Enemy(id)) = play.hero().target else { return None };
    Some(play.field.crowd[id].pos - crate::arena::START)
}

fn weapon(play: &Play) -> Option<Weapon> {
    let Some(InUse::Weapon(weapon)) = play.hero().in_use() else { return None };
    Some(weapon)
}

#[test]
fn a_tap_within_sabre_range_cuts_on_that_tick_and_costs_nothing() {
    let mut play = Arena::new().post(at(24, 0)).play();
    play.hold(1, &[Attack]);
    assert_eq!(play.hits(0), [SABRE.damage.0]);
    assert_eq!(weapon(&play), Some(Weapon::Sabre));
    assert_eq!(play.s(), play.l());
}

#[test]
fn a_tap_cuts_75_degrees_and_a_full_hold_cuts_all_round() {
    let bearing = |degrees: f32| Vec2::from_angle(degrees.to_radians()) * 34.0;
    // A dummy is 12 degrees wide to each side at that distance.
    let mut play =
        Arena::new().post(at(20, 0)).post(bearing(47.0)).post(bearing(-52.0)).post(at(-30, 0)).play();
    play.face(Vec2::X).attack().wait(30);
    assert_eq!([0, 1, 2, 3].map(|n| play.hits(n).len()), [1, 1, 0, 0]);
    play.hold(80, &[Attack]);
    assert_eq!(play.hits(3), NONE, "it swings on release");
    play.wait(1);
    assert_eq!(play.hits(3), [SABRE.charged_damage.0]);
}

#[test]
fn the_press_chooses_the_row_wherever_the_target_then_goes() {
    let mut play = Arena::new().post(at(24, 0)).play();
    play.hold(1, &[Attack]).hold(70, &[Attack, Left]);
    assert_eq!(weapon(&play), Some(Weapon::Sabre));
    let mut play = Arena::new().post(at(90, 0)).play();
    play.hold(1, &[Attack]).hold(40, &[Attack, Right]);
    assert_eq!(weapon(&play), Some(Weapon::Cannon));
}

#[test]
fn a_press_up_to_six_ticks_early_is_kept() {
    let swings = |early: u32| {
        let mut play = Arena::new().post(at(24, 0)).play();
        play.hold(1, &[Attack]).wait(SABRE.cooldown.0 as u32 - 1 - early).hold(1, &[Attack]).wait(30);
        play.hits(0).len()
    };
    assert_eq!((swings(6), swings(7)), (2, 1));
}

#[test]
fn the_sabre_sends_back_a_bullet_that_it_sweeps() {
    let mut play = Arena::new().post(at(24, 12)).with("spitter", at(150, 0)).play();
    play.until(|play| play.bullet_gap() < 30.0);
    play.attack().wait(45);
    assert_eq!(play.wounds(), NONE);
    assert!(play.damage(1) > 0.0);
}

#[test]
fn the_sabre_cannot_hold_off_a_heavy_enemy() {
    let mut play = Arena::new().with("charger", at(34, 0)).set("health", 9000).play();
    for _ in 0..20 {
        play.attack().wait(16);
    }
    assert_ne!(play.wounds(), NONE);
}

#[test]
fn a_sabre_kill_gives_double_l_and_some_s() {
    let kill = |x| {
        let drained = |character: &mut glyphbound::rules::Character| character.vitals.gain_s(Energy(-60.0));
        let mut play = Arena::new().with("spitter", at(x, 0)).set("health", 1).character(drained).play();
        play.hold(1, &[Attack]).until(|play| play.is_dead(0));
        (play.l() - L_FLOOR.0, play.s())
    };
    let ((sabre_l, sabre_s), (rifle_l, _)) = (kill(24), kill(100));
    assert_eq!((rifle_l, sabre_l), (KILL_L.0, 2.0 * KILL_L.0));
    assert_near(sabre_s, 40.0 + Reward::SABRE.s.0, 0.5);
}

#[test]
fn one_rifle_tap_a_second_never_breaks_the_stream_and_pushes_nothing() {
    let mut play = Arena::new().with("dummy", at(100, 0)).play();
    play.hold(1, &[Attack]);
    assert_eq!(play.s(), L_FLOOR.0 - RIFLE.cost.0);
    for _ in 0..4 {
        play.wait(59).hold(1, &[Attack]);
    }
    let shots = play.ticks_of(|event| matches!(event, Event::Hero(_, HeroEvent::Fired { .. })));
    assert!(shots.len() > 30 && shots.windows(2).all(|pair| pair[1] - pair[0] == RIFLE.interval.0 as u32));
    assert_eq!(play.enemy_pos(0), at(100, 0));
    assert_near(play.until(|play| weapon(play).is_none()) as f32, 60.0, 10.0);
}

#[test]
fn the_rifle_is_refused_without_s() {
    let mut play = Arena::new().character(|character| character.vitals.gain_s(Energy(-99.0))).play();
    play.attack();
    assert_eq!(
        (
            count!(play, by a hero: HeroEvent::Refused(Shortage::S)),
            count!(play, by a hero: HeroEvent::Fired { .. })
        ),
        (1, 0)
    );
}

#[test]
fn the_cannon_drains_s_as_it_charges_and_s_does_not_recharge_meanwhile() {
    let mut play = Arena::new().play();
    play.hold(13, &[Attack]);
    let before = play.s();
    play.hold(70, &[Attack]);
    let charged = play.s();
    assert_near(before - charged, CANNON.cost.0, 1.0);
    assert_eq!(play.hold(60, &[Attack]).s(), charged);
    assert!(play.wait(30).s() > charged);
}

#[test]
fn the_cannons_damage_force_and_radius_follow_the_charge() {
    let fire = |ticks| {
        let mut play = Arena::new().with("dummy", at(100, 0)).post(at(100, 38)).play();
        play.face(Vec2::X).hold(ticks, &[Attack]).wait(90);
        (play.hits(0).into_iter().fold(0.0, f32::max), play.enemy_pos(0).x - 100.0, play.damage(1))
    };
    let (weak, full) = (fire(20), fire(80));
    assert_eq!(full.0, CANNON.damage[1].0);
    assert!(weak.0 < full.0 / 2.0 && weak.1 > 0.0 && weak.1 < full.1 / 2.0);
    assert_eq!((weak.2, full.2), (0.0, CANNON.damage[1].0));
}

#[test]
fn force_is_divided_by_weight() {
    let thrown = |weight| {
        Arena::new().with("dummy", at(24, 0)).set("weight", weight).play().attack().wait(90).enemy_pos(0).x
            - 24.0
    };
    assert_near(thrown(1) / thrown(3), 3.0, 0.05);
}

#[test]
fn a_thrown_enemy_passes_lessened_damage_down_the_chain() {
    let line = [24, 40, 56]
        .into_iter()
        .fold(Arena::new(), |arena, x| arena.with("dummy", at(x + 6, 0)).set("weight", 0.3));
    let mut play = line.play();
    play.attack().wait(90);
    let damages = [0, 1, 2].map(|n| play.hits(n)[0]);
    assert!(damages[0] > damages[1] && damages[1] > damages[2], "{damages:?}");
    assert!(play.enemy_pos(2).x > 64.0);
}

#[test]
fn the_auto_target_favours_the_way_faced_and_does_not_flicker() {
    let mut play = Arena::new().post(at(-70, 0)).post(at(90, 0)).play();
    assert_eq!(target(play.hold(1, &[Right])), Some(at(90, 0)));
    assert_eq!(target(play.hold(1, &[Left])), Some(at(-70, 0)));

    let mut play = Arena::new().post(at(100, 30)).post(at(100, -30)).play();
    let first = target(play.hold(1, &[Right]));
    for wobble in [0.1, -0.1].repeat(10) {
        let input = Input { movement: Vec2::new(0.3, wobble).into(), ..Input::default() };
        assert_eq!(target(play.step(&input)), first);
    }
}

#[test]
fn the_auto_target_skips_the_hidden_and_the_invulnerable() {
    let mut play = Arena::new().band(Ground::Wall, 32, 8).post(at(60, 0)).turret(-40).post(at(0, 120)).play();
    assert_eq!(target(play.hold(1, &[Right])), Some(at(0, 120)));
}

#[test]
fn the_auto_target_takes_in_a_mechanism_only_when_it_is_faced() {
    let mut play = Arena::new().with("coil", at(80, 16)).play();
    assert_eq!(play.wait(1).hero().target, None);
    assert!(matches!(play.hold(1, &[Right]).hero().target, Some(Target::Thing(_))));
}

#[test]
fn the_right_stick_overrides_the_target_and_the_facing() {
    let mut play = Arena::new().post(at(60, 0)).play();
    play.step(&Input { aim: Vec2::NEG_Y.into(), ..Input::holding([Attack, Right]) });
    assert_eq!(play.field.shots[0].direction(), Vec2::NEG_Y);
}

#[test]
fn more_l_means_more_damage() {
    let cut = |gifts| Arena::new().post(at(24, 0)).give(gifts).play().attack().damage(0);
    assert!(cut("l:max") > cut("l:200") && cut("l:200") > cut(""));
}

#[test]
fn the_auto_fire_assist_attacks_only_while_an_enemy_is_the_target() {
    let shots = |arena: Arena| {
        let mut play = arena.play();
        play.assists.auto_fire = true;
        count!(play.wait(60), by a hero: HeroEvent::Fired { .. })
    };
    assert!(shots(Arena::new().post(at(90, 0))) > 5);
    assert_eq!(shots(Arena::new()), 0);
}

#[test]
fn a_held_sabre_is_in_use_from_the_press_to_the_release() {
    let mut play = Arena::new().post(at(20, 0)).play();
    for _ in 0..60 {
        assert_eq!(play.hold(1, &[Attack]).hero().in_use(), Some(InUse::Weapon(Weapon::Sabre)));
    }
}

#[test]
fn the_sabres_arc_grows_with_the_hold() {
    let arcs = [1, 25, 40, 80].map(|ticks| {
        let mut play = Arena::new().post(at(24, 0)).play();
        play.hold(ticks, &[Attack]).wait(1).hero().arms.swing.as_ref().unwrap().area.arc.0
    });
    assert!(arcs[0] == 75.0 && arcs.is_sorted_by(|a, b| a < b) && arcs[3] == 360.0, "{arcs:?}");
}

#[test]
fn a_heavy_hit_stops_the_world_for_a_few_ticks_and_input_is_still_answered() {
    let mut play = Arena::new().post(at(24, 0)).play();
    let struck_at = play.hold(1, &[Attack]).field.world_time;
    let stopped = play.hold_until(&[Left], |play| play.field.world_time > struck_at);
    assert!((3..=6).contains(&stopped) && play.pos().x < -4.0);
}

#[test]
fn a_force_pushes_the_hero_much_less_than_an_enemy() {
    let mut play = Arena::new().turret(100).play();
    play.until(|play| !play.wounds().is_empty());
    let pushed = -play.wait(60).pos().x;
    // A bullet has the force of a Splash.
    let thrown = Arena::new().with("dummy", at(40, 0)).cast("splash").attack().wait(60).enemy_pos(0).x - 40.0;
    assert!(0.0 < pushed && pushed < thrown / 2.0, "{pushed}, {thrown}");
}
