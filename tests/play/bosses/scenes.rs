//! A boss's entrance, his changes of phase and his death, and what he shrugs off.

use glyphbound::field::{Activity, Event, HeroEvent, Life, Pose};
use glyphbound::input::Action::{Attack, Comet, Left, Right, Skill2, Switch, Ultimate};
use glyphbound::rules::elements::Status;
use glyphbound::rules::{Difficulty, Form, Item, Size};

use super::{BOSSES, sealed_with};
use crate::arena::{Arena, NONE, Play, at, count};

fn is_held(play: &Play) -> bool {
    play.field.boss_scene().is_some()
}

#[test]
fn a_boss_waits_for_its_fight_and_its_death_heals_everything() {
    let arena = Arena::new().with("big_charger", at(80, 0)).area("fight", at(40, -176), at(16, 352));
    let mut play = arena.give("health:100").play();
    assert!(play.attack().wait(200).field.boss().is_none() && play.enemy(0).life == Life::Dormant);
    play.hold(28, &[Right]);
    assert!(matches!(play.boss().life, Life::Arriving { .. }));
    assert_eq!(play.meet_boss().fell_boss().health(), 500.0);
}

#[test]
fn play_is_held_for_an_entrance_in_which_nothing_moves_or_harms_and_he_roars_once() {
    for class in BOSSES {
        let arena = sealed_with(class).turret(-40).with("rambler", at(0, 30));
        let mut play = arena.area("fire_floor", at(-16, -16), at(32, 32)).play();
        play.until(is_held);
        let rambler = play.enemy_pos(2);
        let ticks = play.hold_until(&[Left, Attack], |play| !is_held(play));
        assert!(ticks > 200 && count!(play, Event::BossRoared { .. }) == 1, "{class}");
        assert_eq!((play.pos(), play.wounds(), play.hits(0)), (at(0, 0), vec![], vec![]), "{class}");
        assert!(play.enemy_pos(2).distance(rambler) < 1.0 && play.bullets() == 0, "{class}");
        assert!(play.hold(10, &[Left]).pos().x < 0.0, "{class}");
    }
}

#[test]
fn the_camera_goes_to_a_boss_for_his_entrance_and_then_comes_back() {
    let mut play =
        Arena::sized(200, 44).area("fight", at(-16, -16), at(32, 32)).with("kiln", at(700, 0)).play();
    play.until(|play| count!(play, Event::BossRoared { .. }) == 1);
    assert!(play.field.stage.screen().centre().distance(play.boss().pos) < 8.0);
    assert!(play.meet_boss().wait(60).field.stage.screen().contains(play.hero().pos));
}

#[test]
fn a_save_at_any_tick_of_an_entrance_keeps_the_party_and_the_whole_fight() {
    for class in BOSSES {
        let arena = sealed_with(class).give("l:250,ultimate");
        let mut play = arena.play();
        let brought = play.field.roster().characters()[0];
        play.until(is_held);
        while is_held(play.wait(1)) {
            let mut later = arena.play_recalling(&play.field.memory());
            assert!(is_held(later.wait(3)) && later.field.stage.fight.is_some(), "{class}");
            let saved = play.field.roster().characters()[0];
            assert!(saved.vitals == brought.vitals && saved.meters[Form::Fang].is_full(), "{class}");
        }
    }
}

#[test]
fn between_phases_a_boss_cannot_be_hurt_his_bullets_go_and_he_sheds_souls() {
    for class in BOSSES {
        let mut play = sealed_with(class).fight(0);
        play.until(|play| play.bullets() > 0);
        let health = play.bring_to_phase(1).boss().health;
        let souls = play.field.pickups.iter().filter(|pickup| pickup.item == Item::Soul(Size::Small));
        assert_eq!((souls.count(), play.bullets(), is_held(&play)), (4, 0, false), "{class}");
        assert_eq!(play.stand_off(10.0).attack().wait(40).boss().health, health, "{class}");
    }
}

#[test]
fn at_each_phase_he_sheds_a_large_heart_on_story_a_small_one_on_normal_and_none_on_hard() {
    let hearts = [Difficulty::Story, Difficulty::Normal, Difficulty::Hard].map(|difficulty| {
        let mut play = sealed_with("kiln").difficulty(difficulty).fight(0);
        play.bring_to_phase(1)
            .field
            .pickups
            .iter()
            .map(|pickup| pickup.item)
            .find(|item| matches!(item, Item::Heart(_)))
    });
    assert_eq!(hearts, [Some(Item::Heart(Size::Large)), Some(Item::Heart(Size::Small)), None]);
}

#[test]
fn on_story_every_boss_lies_open_longer() {
    for class in BOSSES {
        let [story, normal] = [Difficulty::Story, Difficulty::Normal].map(|difficulty| {
            let mut play = sealed_with(class).give("splash,l:max").difficulty(difficulty).fight(0);
            play.tap(Switch);
            while play.boss().casing.is_some() {
                play.stand_off(24.0).attack().wait(28);
            }
            play.await_pose(Pose::Dazed).until(|play| play.boss().stance.pose != Pose::Dazed)
        });
        assert!(story as f32 > 1.4 * normal as f32, "{class}: {story}, {normal}");
    }
}

#[test]
fn a_death_plays_out_whole_before_any_aura_or_choice_even_if_a_gem_brings_a_level_meanwhile() {
    for class in BOSSES {
        let arena = sealed_with(class).set("name", "boss");
        let gems = (0..5).fold(arena, |arena, _| arena.with("gem", at(-200, 0)).set("large", true));
        let mut play = gems.fight(2);
        play.fell_boss().stand_at(crate::arena::START + at(-200, 0));
        let (pos, wounds) = (play.pos(), play.wounds().len());
        let ticks = play.hold_until(&[Right], |play| {
            assert!(!is_held(play) || (play.field.aura.is_none() && !play.field.owes_choice()), "{class}");
            assert!(!is_held(play) || play.field.stage.fight.is_some(), "{class}");
            !is_held(play)
        });
        assert!(ticks > 240 && play.pos().distance(pos) < 24.0 && play.wounds().len() == wounds, "{class}");
        let broke = play.ticks_of(|event| matches!(event, Event::BossBroke { .. }));
        assert!(broke.len() == 1 && broke[0] + 60 < play.field.tick, "{class}");
        assert!(count!(play, by a hero: HeroEvent::LevelGained) > 0 && play.field.aura.is_some(), "{class}");
        play.until(|play| play.field.owes_choice());
    }
}

#[test]
fn from_the_killing_blow_a_boss_is_remembered_as_dead_even_in_a_fight_that_goes_on() {
    for class in BOSSES {
        let lair = Arena::sized(200, 44).area("fight", at(-16, -16), at(32, 32)).with(class, at(100, 0));
        let boss = lair.set("name", "boss").with("spitter", at(900, 0));
        let spoils = boss.with("rune", at(-32, 0)).set("when", "boss");
        let arena = spoils.area("door", at(200, -16), at(16, 32)).set("name", "door").set("when", "boss");
        let mut play = arena.fight(0);
        let level = play.fell_boss().field.roster().build.level;
        while count!(play, Event::BossDefeated { .. }) == 0 {
            let mut later = arena.play_recalling(&play.field.memory());
            assert!(later.find(0).is_none() && later.find(1).is_some(), "{class}");
            assert!(later.hold(20, &[Left]).prop("door").on && later.build().spells.runes == 1, "{class}");
            assert_eq!(play.field.roster().build.level, level, "{class}");
            play.wait(1);
        }
        assert!(play.build().level == level && (level > 1 || class == "redactor"), "{class}");
    }
}

#[test]
fn a_retry_restores_l_and_the_meters_to_what_they_were_on_entry() {
    let open = Arena::new().with("big_charger", at(250, 0));
    for arena in [open.clone().area("fight", at(-16, -16), at(32, 32)), open] {
        let mut play = arena.give("O,l:250,ultimate,health:1").play();
        play.meet_boss().tap(Comet).tap(Ultimate).until(|play| !play.hero().is_alive());
        let retry = play.field.roster_for_retry().characters()[0];
        assert!(play.l() < 250.0 && retry.vitals.l().0 == 250.0 && retry.meters[Form::Fang].is_full());
    }
}

#[test]
fn a_boss_barely_moves_when_hit() {
    let mut play = sealed_with("big_charger").give("O,l:max").fight(0);
    let before = play.await_pose(Pose::Dazed).boss().pos;
    play.stand_off(20.0).tap(Comet).wait(30);
    assert!(play.hits(0) != NONE && play.boss().pos.distance(before) < 4.0);
}

#[test]
fn a_stun_on_a_boss_is_brief_and_is_followed_by_immunity() {
    let mut play = Arena::new().with("big_charger", at(50, 0)).give("bolt:1").play();
    let stunned = |play: &Play| play.enemy(0).activity() == Activity::Stunned;
    play.meet_boss().tap(Skill2).until(stunned);
    assert!(play.until(|play| !stunned(play)) < 60);
    play.tap(Switch).attack();
    assert!(play.damage(0) > 0.0 && !stunned(&play) && play.statuses(0).is_empty());
}

#[test]
fn a_freeze_on_a_boss_is_brief_and_is_followed_by_immunity() {
    let mut play = Arena::new().with("big_charger", at(60, 0)).give("l:max,frost").fight(0);
    let frozen = |play: &Play| play.statuses(0) == [Status::Frozen];
    play.tap(Switch).hold_until(&[Attack], frozen);
    assert!(play.hold_until(&[Attack], |play| !frozen(play)) < 60);
    assert_eq!(count!(play.hold(180, &[Attack]), Event::Froze { .. }), 1);
}
