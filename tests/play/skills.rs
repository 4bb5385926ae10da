//! Switch, and the three skills of each hero.

use glam::Vec2;
use glyphbound::field::HeroEvent;
use glyphbound::field::{Activity, Event};
use glyphbound::input::Action::{self, Attack, Left, Right, Skill1, Skill2, Switch, Ultimate, Up};
use glyphbound::level::Ground;
use glyphbound::rules::Form;
use glyphbound::rules::attack::{Look, Push};
use glyphbound::rules::skills::{DASH, EMP, ENERGY_BLAST, ENERGY_SHIELD, STORM, WALK_SPEED};

use crate::arena::{Arena, NONE, Play, assert_near, at, count};

/// The ticks between two uses of a skill whose button is mashed.
fn cooldown(mut play: Play, key: Action, used: impl Fn(&Event) -> bool) -> u32 {
    (0..250).for_each(|_| _ = play.tap(key));
    let uses = play.ticks_of(used);
    uses[1] - uses[0]
}

fn charges(play: &Play) -> u8 {
    play.hero().skills.shield.charges
}

#[test]
fn switch_swaps_the_heroes_at_once_and_they_share_the_body() {
    assert_eq!(Arena::new().play().tap(Switch).hero().form(), Form::Fang, "Onimaru has not woken");
    let mut play = Arena::new().give("onimaru,health:300").play();
    play.hold(1, &[Switch]);
    assert_eq!((play.hero().form(), play.health(), play.pos()), (Form::Onimaru, 300.0, Vec2::ZERO));
}

#[test]
fn cooldowns_are_each_heros_own_and_run_while_he_is_away() {
    let mut play = Arena::new().give("onimaru").play();
    play.tap(Skill2).wait(30).tap(Switch).tap(Skill2);
    assert_eq!(
        (count!(play, by a hero: HeroEvent::EmpFired), count!(play, by a hero: HeroEvent::EnergyBlasted(_))),
        (1, 1)
    );
    play.wait(390).tap(Switch).tap(Skill2);
    assert_eq!(count!(play, by a hero: HeroEvent::EmpFired), 2);
}

#[test]
fn dash_is_near_instant_and_cools_down_in_two_seconds() {
    assert_near(Arena::new().play().hold(6, &[Skill1, Right]).pos().x, DASH.speed * DASH.time.0, 0.01);
    assert_eq!(
        cooldown(Arena::new().play(), Skill1, |event| matches!(event, Event::Hero(_, HeroEvent::Dashed))),
        120
    );
}

#[test]
fn nothing_hurts_during_a_dash_lasers_included() {
    let arena =
        Arena::new().area("laser", at(24, -64), at(16, 128)).set("beam", 9).with("spitter", at(48, 0));
    let mut play = arena.play();
    play.wait(50).hold(7, &[Skill1, Right]);
    assert!(play.pos().x > 60.0 && play.wounds().is_empty());
    assert_ne!(arena.play().wait(50).hold(20, &[Right]).wounds(), NONE);
}

#[test]
fn walls_and_gaps_cut_a_dash_short() {
    for ground in [Ground::Wall, Ground::Gap] {
        let mut play = Arena::new().band(ground, 32, 8).play();
        play.face(Vec2::X).tap(Skill1).wait(30);
        assert!((20.0..32.0).contains(&play.pos().x) && play.wounds().is_empty());
    }
}

#[test]
fn emp_stuns_what_its_dome_reaches_as_it_grows() {
    let edge = EMP.radius as i32 + 7;
    let mut play = Arena::new().post(at(20, 0)).post(at(-edge + 1, 0)).post(at(0, edge + 2)).play();
    let stunned = |play: &Play| [0, 1, 2].map(|n| play.enemy(n).activity() == Activity::Stunned);
    assert_eq!(stunned(play.tap(Skill2).wait(3)), [true, false, false]);
    assert_eq!(stunned(play.wait(25)), [true, true, false]);
    assert_near(play.until(|play| !stunned(play)[0]) as f32, 150.0, 10.0);
    assert_eq!(
        cooldown(Arena::new().play(), Skill2, |event| matches!(event, Event::Hero(_, HeroEvent::EmpFired))),
        420
    );
}

#[test]
fn a_stunned_enemy_does_not_move_or_attack() {
    let mut play = Arena::new().with("charger", at(50, 0)).play();
    let pos = play.tap(Skill2).wait(20).enemy_pos(0);
    assert_eq!((play.wait(140).enemy_pos(0), count!(play, Event::EnemyLunged { .. })), (pos, 0));
}

#[test]
fn emp_wipes_out_bullets_while_fang_is_slowed_and_cannot_turn() {
    let mut play = Arena::new().turret(200).play();
    play.face(Vec2::X).until(|play| play.bullet_gap() < 70.0);
    play.tap(Skill2).hold(15, &[Up]);
    assert_eq!((play.bullets(), play.hero().facing), (0, Vec2::X));
    assert!((1.0..8.0 * WALK_SPEED).contains(&-play.pos().y));
}

#[test]
fn twenty_kills_by_one_hero_charge_his_ultimate_alone() {
    let ring = |arena: Arena, n: i32| {
        arena.with("spitter", Vec2::from_angle(n as f32 * 0.3) * 30.0).set("health", 1)
    };
    let meters = |kills| {
        let arena = (0..kills).fold(Arena::new(), ring).give("onimaru").build(|build| build.level = 50);
        let mut play = arena.play();
        play.assists.damage_taken.0 = 0;
        play.charge().tap(Ultimate);
        assert_eq!(count!(play, Event::EnemyKilled { .. }), kills as usize);
        (
            count!(play, by a hero: HeroEvent::UltimateBegan(_)),
            play.hero().character.meters[Form::Onimaru].kills(),
        )
    };
    assert_eq!((meters(19), meters(20)), ((0, 0), (1, 0)));
}

#[test]
fn fangs_ultimate_smites_one_enemy_in_its_radius_every_fifth_of_a_second_for_five_seconds() {
    let arena = Arena::new().post(at(60, 0)).post(at(0, -90)).post(Vec2::NEG_X * (STORM.radius + 30.0));
    let mut play = arena.turret(220).give("ultimate").play();
    play.tap(Ultimate).wait(298);
    let smites = play.ticks_of(|event| matches!(event, Event::Hero(_, HeroEvent::Smote { .. })));
    assert!(smites.len() == 25 && smites.windows(2).all(|pair| pair[1] - pair[0] == 12));
    assert!(play.hits(0).contains(&STORM.strike.damage.0) && play.hits(1).contains(&STORM.strike.damage.0));
    assert!(
        play.damage(2) == 0.0 && count!(play, by a hero: HeroEvent::Fired { look: Look::Spray, .. }) > 100
    );
    assert!(
        count!(play, Event::EnemyFired { .. }) > 1 && play.wounds().is_empty(),
        "bullets vanish at its edge"
    );
    assert!(play.wait(1).hero().skills.ultimate.is_none());
}

#[test]
fn during_an_ultimate_the_hero_is_slowed_and_can_do_nothing_else() {
    let mut play = Arena::new().with("rambler", at(60, 0)).give("ultimate,onimaru").play();
    play.face(Vec2::X).tap(Ultimate).tap(Switch).tap(Skill1).tap(Skill2).attack().hold(50, &[Left]);
    assert_eq!(
        count!(
            play,
            Event::Hero(_, HeroEvent::Switched(_))
                | Event::Hero(_, HeroEvent::Dashed)
                | Event::Hero(_, HeroEvent::EmpFired)
                | Event::Hero(_, HeroEvent::Fired { look: Look::Rifle, .. })
        ),
        0
    );
    assert!(play.hero().facing == Vec2::X && (1.0..25.0 * WALK_SPEED).contains(&-play.pos().x));
    assert!(play.is_dead(0) && play.hero().character.meters[Form::Fang].kills() == 0);
}

#[test]
fn no_glyph_fires_during_an_ultimate() {
    let glyphs = [Action::Quick, Action::Reflect, Action::Flay, Action::Time, Action::Comet];
    for mut play in [
        Arena::new().give("ultimate,D,E,H,K,O,l:max").play(),
        Arena::new().give("ultimate,D,E,H,K,O,l:max").cast("blast"),
    ] {
        play.tap(Ultimate).hold(1, &glyphs).until(|play| play.hero().skills.ultimate.is_none());
        assert_eq!(count!(play.wait(10), by a hero: HeroEvent::PowerFired(_)), 0);
        assert_eq!(count!(play.tap(Action::Quick), by a hero: HeroEvent::PowerFired(_)), 1);
    }
}

#[test]
fn onimarus_ultimate_is_faster_more_frequent_and_stronger_than_blast() {
    let arena = Arena::new().post(at(60, 0)).give("ultimate");
    let (mut blast, mut barrage) = (arena.clone().cast("blast"), arena.cast("blast"));
    (0..150).for_each(|_| _ = blast.attack());
    barrage.tap(Ultimate);
    let speed = barrage.field.shots[0].velocity.length();
    barrage.wait(298);
    assert!(barrage.hits(0).len() > 2 * blast.hits(0).len() && barrage.hits(0)[0] > 2.0 * blast.hits(0)[0]);
    assert!(speed > blast.wait(12).attack().field.shots[0].velocity.length());
    let scattered = |event: &Event| matches!(event, Event::Hero(_, HeroEvent::Fired { direction, .. }) if direction.y.abs() > 0.05);
    assert!(!barrage.ticks_of(scattered).is_empty());
}

#[test]
fn the_energy_shield_takes_seven_bullets_and_then_drops() {
    let mut play = Arena::new().turret(100).cast("blast");
    play.hold_until(&[Skill1], |play| charges(play) == 0);
    assert_eq!((count!(play, by a hero: HeroEvent::ShieldStruck { .. }), play.wounds().len()), (7, 0));
    assert!(play.hero().skills.shield.raised.is_none());
    assert_eq!(play.hold(130, &[Skill1]).wounds().len(), 1);
}

#[test]
fn the_energy_shield_guards_only_the_front() {
    let mut play = Arena::new().turret(-100).cast("blast");
    play.hold_until(&[Skill1], |play| !play.wounds().is_empty());
    assert_eq!(charges(&play), 7);
}

#[test]
fn once_lowered_the_shield_regains_a_charge_every_three_seconds() {
    let mut play = Arena::new().with("spitter", at(100, 0)).set("health", 1).cast("blast");
    play.hold_until(&[Skill1], |play| charges(play) == 5);
    play.hold(1, &[Skill1, Attack]).hold(300, &[Skill1]);
    assert!(play.is_dead(0), "he casts from behind it");
    assert_eq!(charges(&play), 5, "it does not recharge while it is up");
    assert_eq!(play.until(|play| charges(play) == 6), 180 + ENERGY_SHIELD.delay.0 as u32);
    assert_eq!(play.until(|play| charges(play) == 7), 180);
}

#[test]
fn a_blow_on_the_shield_costs_one_charge_and_the_enemy_passes_through() {
    let mut play = Arena::new().with("charger", at(100, 0)).cast("blast");
    play.hold_until(&[Skill1], |play| play.enemy_pos(0).x < -20.0);
    assert_eq!((charges(&play), play.wounds().len()), (6, 0));
}

#[test]
fn energy_blast_pushes_each_enemy_in_30_degrees_the_same_distance_for_40_percent_of_a_blast() {
    let starts = [at(40, 0), at(80, 20), at(60, -30)];
    let arena = Arena::new()
        .with("dummy", starts[0])
        .with("dummy", starts[1])
        .set("weight", 5)
        .with("dummy", starts[2]);
    let mut play = arena.cast("blast");
    play.hold(1, &[Skill2]).wait(90);
    let Push::Distance(distance) = ENERGY_BLAST.payload.push else { panic!("it pushes a fixed distance") };
    for n in [0, 1] {
        assert!(play.enemy_pos(n).abs_diff_eq(starts[n] + starts[n].normalize() * distance, 0.1));
    }
    assert_eq!(play.enemy_pos(2), starts[2]);
    let blast = Arena::new().post(at(60, 0)).cast("blast").attack().wait(20).damage(0);
    assert_near(play.damage(0) / blast, 0.4, 0.001);
}

#[test]
fn onimaru_can_cast_during_energy_blast_and_it_cools_down_in_seven_seconds() {
    let mut play = Arena::new().cast("blast");
    play.hold(1, &[Skill2, Attack]);
    assert_eq!(
        (
            count!(play, by a hero: HeroEvent::EnergyBlasted(_)),
            count!(play, by a hero: HeroEvent::Cast { .. })
        ),
        (1, 1)
    );
    assert_eq!(
        cooldown(Arena::new().cast("blast"), Skill2, |event| matches!(
            event,
            Event::Hero(_, HeroEvent::EnergyBlasted(_))
        )),
        420
    );
}

#[test]
fn a_tap_during_an_emp_is_the_sabre_on_the_enemy_that_was_the_target() {
    let mut play = Arena::new().post(at(24, 0)).play();
    play.wait(1).tap(Skill2).attack();
    assert_eq!(
        (count!(play, by a hero: HeroEvent::Swung { .. }), play.hits(0).len(), play.s()),
        (1, 1, play.l())
    );
}

#[test]
fn a_shield_that_dropped_can_be_raised_on_its_first_charge() {
    let mut play = Arena::new().turret(100).cast("blast");
    play.hold_until(&[Skill1], |play| charges(play) == 0);
    play.hold(30, &[Up]).until(|play| charges(play) == 1);
    assert!(play.hold(1, &[Skill1]).hero().skills.shield.raised.is_some());
}

#[test]
fn onimarus_ultimate_holds_its_aim_for_five_seconds_and_he_can_do_nothing_else() {
    let mut play = Arena::new().with("spitter", at(80, 0)).give("ultimate").cast("blast");
    play.tap(Ultimate).tap(Switch).tap(Skill1).tap(Skill2).attack().hold(50, &[Left]);
    assert_eq!(
        count!(play, by a hero: HeroEvent::ShieldRaised | HeroEvent::EnergyBlasted(_) | HeroEvent::Cast { .. }),
        0
    );
    assert_eq!((play.hero().form(), play.hero().aim), (Form::Onimaru, Vec2::X));
    assert_near(play.until(|play| play.hero().skills.ultimate.is_none()) as f32, 240.0, 1.0);
    let meters = play.hero().character.meters;
    assert!(play.is_dead(0) && meters[Form::Onimaru].kills() == 0 && meters[Form::Fang].is_full());
}
