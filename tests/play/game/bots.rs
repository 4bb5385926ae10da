//! How the bots that play like people differ from the expert, judged by the input that they give.

use std::collections::BTreeSet;

use glam::{IVec2, Vec2};
use glyphbound::bot::Bot;
use glyphbound::bot::Persona::{self, Casual, Expert, Masher, Novice};
use glyphbound::bot::words::arrange;
use glyphbound::field::{Event, Means};
use glyphbound::input::{Action, Input};
use glyphbound::level::{GroundMap, Object};

use super::{Player, START, east, level_on, object, patch, world};
use crate::CONTENT;

/// Lets `bot` play for some ticks, and returns its inputs.
fn watch(player: &mut Player, bot: &mut Bot, ticks: usize) -> Vec<Input> {
    let tick = |_| {
        let input = bot.input(&player.game, &CONTENT.story);
        player.step(input);
        input
    };
    (0..ticks).map(tick).collect()
}

/// The inputs of twenty seconds among `objects`.
fn inputs(persona: Persona, seed: u64, objects: &[Object], gifts: &[&str]) -> Vec<Input> {
    watch(&mut Player::among(objects, "", gifts), &mut Bot::new(persona, seed), 1200)
}

fn ticks_of(action: Action, inputs: &[Input]) -> Vec<usize> {
    (0..inputs.len()).filter(|&tick| inputs[tick].held.contains(action)).collect()
}

/// Enemies that outlast any test.
fn crowd(class: &str) -> Vec<Object> {
    [40.0, 50.0, 60.0, 70.0, 80.0].map(|x| object(class, east(x), &[("health", "100000")])).into()
}

#[test]
fn a_bot_first_strikes_as_late_as_it_sees() {
    let first_attack =
        |persona| ticks_of(Action::Attack, &inputs(persona, 0, &crowd("rambler")[..1], &[]))[0];
    assert_eq!([Expert, Casual, Novice, Masher].map(first_attack), [0, 15, 24, 15]);
}

#[test]
fn only_the_expert_goes_after_an_enemy_that_has_never_been_on_the_screen() {
    let wide = level_on(
        "forest",
        GroundMap::new(IVec2::ZERO, IVec2::new(240, 43)),
        &[object("rambler", east(1500.0), &[])],
    );
    let sets_off = |persona| {
        let mut player = Player::on(world(vec![wide.clone()], ""), &[]);
        watch(&mut player, &mut Bot::new(persona, 0), 300);
        player.hero().pos != START
    };
    assert_eq!([Expert, Casual, Novice, Masher].map(sets_off), [true, false, false, false]);
}

#[test]
fn a_bots_dice_come_from_its_seed() {
    let play = |seed| inputs(Casual, seed, &crowd("charger"), &[]);
    assert!(play(1) == play(1) && play(1) != play(2));
}

#[test]
fn in_a_fight_the_masher_presses_nothing_but_attack_and_at_a_persons_pace() {
    let fight = [crowd("cinder"), vec![patch("fight", START, &[])]].concat();
    let inputs = |persona| inputs(persona, 0, &fight, &["splash", "ultimate", "l:max"]);
    let pressed =
        |persona| inputs(persona)[..300].iter().flat_map(|input| input.held.iter()).collect::<BTreeSet<_>>();
    assert_eq!(pressed(Masher), [Action::Attack].into());
    assert!(pressed(Expert).contains(&Action::Ultimate));
    assert!(ticks_of(Action::Attack, &inputs(Masher)).windows(2).all(|taps| taps[1] - taps[0] >= 10));
}

#[test]
fn the_masher_casts_a_spell_to_open_a_door() {
    let brazier = Object { name: "fire".into(), ..object("brazier", east(80.0), &[]) };
    let objects = [brazier, patch("door", east(200.0), &[("when", "fire")])];
    let mut player = Player::among(&objects, "", &["flame"]);
    watch(&mut player, &mut Bot::new(Masher, 0), 600);
    let field = &player.play().field;
    assert!(field.stage.props[field.level().things().last().unwrap().0].on);
}

#[test]
fn the_expert_takes_the_same_upgrade_on_every_seed_and_the_casual_bot_does_not() {
    let gems = vec![object("gem", START, &[("large", "true")]); 4];
    let first_choice = |persona, seed| {
        let mut player = Player::among(&gems, "", &[]);
        watch(&mut player, &mut Bot::new(persona, seed), 600);
        format!("{:?}", player.play().build().upgrades[0])
    };
    let variety = |persona| (0..12).map(|seed| first_choice(persona, seed)).collect::<BTreeSet<_>>().len();
    assert!(variety(Expert) == 1 && variety(Casual) >= 3);
}

#[test]
fn each_bot_writes_the_sentences_that_it_thinks_best_through_the_menus_and_plays_on() {
    let gifts =
        ["leap+erase+later", "hurt+blades+seeking", "word:cut", "word:flame", "word:twice", "word:and"];
    for persona in [Expert, Casual, Novice, Masher] {
        let mut player = Player::among(&[], "", &gifts);
        let before = player.play().build().words.clone();
        watch(&mut player, &mut Bot::new(persona, 0), 300);
        let after = &player.play().build().words;
        assert_eq!(after.sentences(), arrange(&before, persona), "{persona}");
        assert!((*after == before) == (persona == Masher) && player.play().is_running(), "{persona}");
    }
}

#[test]
fn a_bot_keeps_the_sentences_that_it_is_given_and_opens_no_menu_in_a_fight() {
    let pauses =
        |objects: &[Object], gifts| ticks_of(Action::Pause, &inputs(Expert, 0, objects, gifts)).len();
    assert_eq!(pauses(&[], &["leap+flame", "cut+erase"]), 0);
    assert_eq!(pauses(&crowd("rambler")[..1], &["word:cut", "word:erase"]), 0);
}

#[test]
fn the_expert_steps_out_of_the_words_that_an_enemy_wears_and_the_masher_does_not() {
    let wearer = |clause| object("cocoon", east(60.0), &[("health", "100000"), ("wears", clause)]);
    for clause in ["flame", "bolt+afar+twice", "underline+wide", "push+onward"] {
        let is_unhurt = |persona| {
            let (mut player, mut bot) = (Player::among(&[wearer(clause)], "", &[]), Bot::new(persona, 0));
            (0..600).all(|_| {
                watch(&mut player, &mut bot, 1);
                player.hero().wounded_by.is_none()
            })
        };
        assert_eq!([Expert, Masher].map(is_unhurt), [true, false], "{clause}");
    }
}

/// The share of the expert's damage that its sentences do, in three waves of a mixed fight.
fn share_of(sentences: &[&str]) -> f32 {
    let kinds = ["rambler", "charger", "spitter", "blot", "needle"];
    let enemy = |n: usize| {
        let at = Vec2::new(160.0, 60.0) + Vec2::new(80.0 * (n % 5) as f32, 55.0 * (n * 3 % 5) as f32);
        object(kinds[n % 5], at, &[("wave", &(n / 5).to_string())])
    };
    let objects: Vec<_> = (0..15).map(enemy).chain([patch("fight", START, &[])]).collect();
    let gifts = [&["slash", "flame", "bolt"], sentences].concat();
    let (mut player, mut bot) = (Player::among(&objects, "", &gifts), Bot::default());
    let (mut by_words, mut by_all) = (0.0, 0.0);
    for _ in 0..3000 {
        watch(&mut player, &mut bot, 1);
        for event in player.play().field_events().unwrap_or_default() {
            if let Event::EnemyHit { means: Some((_, means)), health_lost, .. } = *event {
                by_all += health_lost.0;
                by_words += if matches!(means, Means::Word(_)) { health_lost.0 } else { 0.0 };
            }
        }
    }
    by_words / by_all
}

/// `cargo test --test play share_of_the_damage -- --nocapture` prints the manual's figures.
#[test]
fn sentences_do_a_real_share_of_the_damage_and_even_four_good_ones_leave_the_hero_his_work() {
    let plain =
        ["cut+flame", "kill+frost", "switch+bolt", "stride+letters"].map(|sentence| share_of(&[sentence]));
    let good =
        share_of(&["cut+flame+wide", "kill+blades+seeking", "switch+bolt+twice", "stride+letters+burning"]);
    println!("one plain sentence: {plain:.2?}; four good ones: {good:.2}");
    let mean = plain.iter().sum::<f32>() / plain.len() as f32;
    assert!((0.05..0.2).contains(&mean) && (0.25..0.55).contains(&good));
}

#[test]
fn the_novice_uses_its_skills_more_in_a_fight_that_it_has_lost() {
    let fight =
        [crowd("charger"), vec![patch("fight", START, &[]), object("kiln", START + Vec2::splat(120.0), &[])]]
            .concat();
    // For the first life and the sixth: the ticks lived, and the skills used.
    let mut lives = [(0, 0); 2];
    for seed in 0..8 {
        let (mut player, mut bot) = (Player::among(&fight, "", &[]), Bot::new(Novice, seed));
        while let deaths @ ..6 = player.campaign().progress.deaths {
            let held = watch(&mut player, &mut bot, 1)[0].held;
            // While a boss enters, a press uses nothing.
            let is_held = player.play().field.boss_scene().is_some();
            if let Some(life) = [0, 5].iter().position(|&life| life == deaths && !is_held) {
                lives[life].0 += 1;
                lives[life].1 += usize::from(held.contains(Action::Skill1) || held.contains(Action::Skill2));
            }
            assert!(player.game.tick() < 100_000, "it should have died six times by now");
        }
    }
    let [first, sixth] = lives.map(|(ticks, skills)| skills as f32 / ticks as f32);
    assert!(sixth > 1.5 * first, "{lives:?}");
}
