//! Dialogue is for rest: what fights, death, plots and journeys do to the texts, and barks and tips.

use glyphbound::bot::Bot;
use glyphbound::field::Life;
use glyphbound::field::hero::Motion;
use glyphbound::input::Action::{Attack, Confirm, Left, Pause, Right};
use glyphbound::rules::EnemyKind;
use serde_json::{Value, json};

use super::*;

const TEXT: &str = "
[dialogue first]
Fang: One.
Onimaru: Two.
[dialogue second]
Fang: Three.
[note aside]
A remark.
[tutorial hint]
Press {attack}.
[tip tutorial.flame]
> title Flame
Burn.
And go on burning.
[bark shout]
Fang: Look out!
[bark answer]
> timed 1
Onimaru: I am looking.
[plot scene]
Fang: Later.
";

fn story(at: Vec2, plays: &str) -> Object {
    patch("story", at, &[("plays", plays)])
}

/// It never dies, and fires away from the hero's row.
fn watcher(x: f32) -> Object {
    object("turret", east(x) + Vec2::Y * 40.0, &[("facing", "down")])
}

/// It fires along the hero's row.
fn killer(x: f32) -> Object {
    object("turret", east(x), &[("facing", "left")])
}

fn text(player: &Player) -> Value {
    player.state("/text")
}

/// Each text that opens while the actions are held, read to its end.
fn heard(player: &mut Player, actions: &[Action], ticks: u32) -> Vec<String> {
    let mut texts: Vec<String> = Vec::new();
    for tick in 0..ticks {
        texts.extend(text(player).as_str().map(String::from));
        let confirm = (tick % 20 == 19 && !text(player).is_null()).then_some(Confirm);
        player.step(Input::holding(actions.iter().copied().chain(confirm)));
    }
    texts.dedup();
    texts
}

fn walk_to(player: &mut Player, x: f32) {
    let way = if player.hero().pos.x < east(x).x { Right } else { Left };
    player.hold_until(&[way], |player| (player.hero().pos.x - east(x).x).abs() < 3.0);
}

fn die(player: &mut Player) {
    player.reach(&[], SceneName::Death);
    player.reach(&[], SceneName::Field);
}

#[test]
fn texts_wait_while_an_enemy_is_awake_nearby_and_then_come_in_order() {
    let objects = [watcher(0.0), story(START, "first"), story(east(60.0), "second")];
    let mut player = Player::among(&objects, TEXT, &[]);
    walk_to(&mut player, 150.0);
    assert_eq!(heard(&mut player, &[], 120), [""; 0]);
    assert_eq!(heard(&mut player, &[Right], 300), ["first", "second"]);
}

#[test]
fn a_dummy_keeps_nobody_from_talking() {
    let mut player = Player::among(&[object("dummy", east(40.0), &[]), story(START, "first")], TEXT, &[]);
    assert_eq!((text(player.wait(2)), player.state("/text_kind")), (json!("first"), json!("dialogue")));
}

#[test]
fn a_dialogue_steps_aside_for_a_sealed_fight_and_comes_back_at_its_speech() {
    let foe = object("rambler", east(400.0), &[("wave", "1"), ("health", "1")]);
    let objects = [story(START, "first"), patch("fight", east(60.0), &[]), foe];
    let mut player = Player::among(&objects, TEXT, &["dash_item"]);
    player.wait(20).tap(&[Confirm]);
    player.hold_until(&[Right], |player| player.state("/sealed") == true);
    assert_eq!((text(&player), player.state("/text_kind")), (Value::Null, Value::Null));
    assert!(
        matches!(player.tap(&[Confirm]).hero().motion, Motion::Leaping { .. }),
        "confirm is a leap again"
    );

    let mut bot = Bot::default();
    for _ in 0..3000 {
        if player.state("/sealed") == true {
            assert_eq!(text(&player), Value::Null);
            player.step(bot.input(&player.game, &CONTENT.story));
        }
    }
    player.hold_until(&[], |player| text(player) == "first");
    assert_eq!(player.play().popups.open().unwrap().reading.speaker(), Some("onimaru"));
}

/// How many of three brushes with an enemy a text comes back from, when it has first been open for `ticks`.
fn comebacks(id: &str, ticks: u32) -> usize {
    let mut player = Player::among(&[story(START, id), watcher(230.0)], TEXT, &[]);
    player.hold_until(&[], |player| text(player) == id);
    player.wait(ticks);
    let comes_back = |_: &u32| {
        walk_to(&mut player, 50.0);
        assert_eq!(text(&player), Value::Null);
        walk_to(&mut player, 25.0);
        text(player.wait(48)) == id
    };
    (0..3).take_while(comes_back).count()
}

#[test]
fn talk_that_was_seen_is_dropped_at_its_second_interruption_but_no_tip_is() {
    assert_eq!(["first", "aside", "tutorial.flame"].map(|id| comebacks(id, 130)), [1, 1, 3]);
    assert_eq!(comebacks("first", 1), 3, "it was never open for long enough to be seen");
}

#[test]
fn a_tutorial_does_not_open_in_a_fight() {
    let mut player = Player::among(&[watcher(0.0), story(START, "hint")], TEXT, &[]);
    assert!((0..120).all(|_| text(player.wait(1)).is_null()));
    player.reach(&[Right], SceneName::Tutorial);
    assert_eq!(player.state("/text_kind"), "tutorial");
}

#[test]
fn no_boss_makes_his_entrance_under_a_text_of_any_kind() {
    for before in ["first", "tutorial.flame", "shout"] {
        let (boss, fight) = (object("redactor", east(400.0), &[]), patch("fight", east(60.0), &[]));
        let objects =
            [story(START, before), story(east(60.0), "answer"), story(east(60.0), "hint"), fight, boss];
        let mut player = Player::among(&objects, TEXT, &[]);
        assert_eq!(text(player.wait(20)), before);
        player.hold_until(&[Right], |player| player.play().field.boss().is_some());
        while player.play().field.boss_scene().is_some() {
            assert_eq!(text(&player), Value::Null);
            player.wait(1);
        }
        assert_eq!(text(player.wait(2)), "answer", "a bark may follow it");
    }
}

#[test]
fn death_clears_a_dialogue_that_was_seen() {
    let mut player = Player::among(&[story(START, "first"), killer(400.0)], TEXT, &["health:1"]);
    assert_eq!(text(player.wait(130)), "first");
    walk_to(&mut player, 220.0);
    die(&mut player);
    assert_eq!(heard(&mut player, &[], 120), [""; 0]);
}

/// Dead and back at the start, with `first` reached 300 px to the east but never seen. The killer is dead too.
fn dead_with_a_line_unheard(more: &[Object]) -> Player {
    let foe = object("rambler", east(420.0), &[("health", "1")]);
    let waystone = object("waystone", east(-20.0), &[]);
    let objects = [&[story(east(300.0), "first"), foe, waystone], more].concat();
    let mut player = Player::among(&objects, TEXT, &["health:1"]);
    walk_to(&mut player, 300.0);
    assert_eq!(text(player.wait(2)), Value::Null);
    player.hold_until(&[], |player| player.scene() == SceneName::Death);
    player.reach(&[], SceneName::Field);
    assert_eq!(heard(&mut player, &[], 60), [""; 0], "it is not told out of its place");
    player
}

fn clear_the_field(player: &mut Player) {
    for _ in 0..600 {
        if player.state("/enemies") == json!([]) {
            return;
        }
        player.tap(&[Attack]).hold(&[], 8);
    }
    panic!("the enemy lives");
}

#[test]
fn a_dialogue_that_was_never_seen_outlasts_death_and_a_save_and_waits_at_its_place() {
    let revived = dead_with_a_line_unheard(&[]);
    let continued = revived.continued(revived.last_save());
    for mut player in [revived, continued] {
        walk_to(&mut player, 250.0);
        clear_the_field(&mut player);
        assert_eq!(heard(&mut player, &[], 90), [""; 0]);
        assert_eq!(heard(&mut player, &[Right], 150), ["first"]);
    }
}

#[test]
fn a_dialogue_that_death_put_by_is_told_before_any_later_one() {
    let mut player = dead_with_a_line_unheard(&[story(east(-70.0), "second")]);
    walk_to(&mut player, 250.0);
    clear_the_field(&mut player);
    assert_eq!(heard(&mut player, &[Left], 400), ["first", "second"]);
}

#[test]
fn a_plot_drops_the_talk_before_it_but_no_lesson_and_no_door() {
    let named = Object { name: "talk".into(), ..story(START, "first") };
    let door = Object { name: "door".into(), ..patch("door", east(120.0), &[("when", "talk")]) };
    let after = story(east(60.0), "second");
    let objects = [watcher(0.0), named, story(START, "hint"), after, story(east(60.0), "scene"), door];
    let mut player = Player::among(&objects, TEXT, &[]);
    assert_eq!(heard(&mut player, &[Right], 500), ["scene", "hint", "second"]);
    assert!(player.hero().pos.x > east(200.0).x);
}

#[test]
fn talk_that_is_left_in_one_area_is_not_told_in_the_next() {
    let forest =
        [watcher(0.0), story(START, "first"), patch("passage", east(80.0), &[("to", "cave:way_in")])];
    let cave =
        [Object { name: "way_in".into(), ..object("entry", START, &[]) }, story(east(150.0), "second")];
    let mut player =
        Player::on(world(vec![level("forest", 0, &forest), level("cave", 4800, &cave)], TEXT), &[]);
    assert_eq!(heard(&mut player, &[Right], 400), ["second"]);
}

#[test]
fn barks_show_in_a_fight_one_after_another_take_no_press_and_leave_by_themselves() {
    let objects = [watcher(0.0), story(START, "shout"), story(START, "answer")];
    let mut player = Player::among(&objects, TEXT, &["dash_item"]);
    player.wait(2);
    let state = ["/text", "/text_kind", "/bark"].map(|path| player.state(path));
    assert_eq!(state, [json!("shout"), json!("dialogue"), json!(true)]);
    assert!(matches!(player.tap(&[Confirm]).hero().motion, Motion::Leaping { .. }));
    assert_eq!(2 + player.hold_until(&[], |player| text(player) == "answer"), 210);
    assert_eq!(player.hold_until(&[], |player| text(player).is_null()), 60);
}

#[test]
fn a_bark_does_not_talk_over_a_dialogue() {
    let mut player = Player::among(&[story(START, "first"), story(east(30.0), "shout")], TEXT, &[]);
    assert_eq!(heard(&mut player, &[Right], 100), ["first", "shout"]);
}

#[test]
fn time_runs_under_the_tip_that_explains_a_find() {
    let mut player = Player::among(&[object("spell", START, &[("kind", "flame")])], TEXT, &["onimaru"]);
    player.wait(60).hold(&[Right], 30);
    assert_eq!((text(&player), player.state("/text_kind")), (json!("tutorial.flame"), json!("note")));
    assert!(player.scene() == SceneName::Field && player.hero().pos.x > START.x + 30.0);
    assert_eq!(text(player.tap(&[Confirm])), Value::Null, "one press closes all its lines");
}

#[test]
fn a_tip_lets_the_open_dialogue_end_but_goes_ahead_of_the_next() {
    let objects = [story(START, "first"), story(START, "second"), story(east(30.0), "tutorial.flame")];
    let mut player = Player::among(&objects, TEXT, &[]);
    assert_eq!(heard(&mut player, &[Right], 150), ["first", "tutorial.flame", "second"]);
}

#[test]
fn none_of_the_shipped_texts_for_finds_stops_time() {
    for (class, kind) in
        [("spell", "flame"), ("orb", "reach"), ("dash_item", ""), ("rune", ""), ("waystone", "")]
    {
        let kind = [("kind", kind)];
        let find = object(class, START, if kind[0].1.is_empty() { &[] } else { &kind });
        let script = CONTENT.world.script.clone();
        let mut player = Player::on(
            Arc::new(World { levels: vec![level("forest", 0, &[find])], script, ..World::default() }),
            &[],
        );
        assert_eq!(player.wait(60).state("/text_kind"), "note", "{class}");
    }
}

#[test]
fn through_the_bot_s_first_minutes_no_text_is_open_with_an_enemy_awake_nearby() {
    let mut player = Player::start(Arc::clone(&CONTENT.world), &Start::default());
    player.tap(&[Pause]);
    let (mut bot, mut ticks_open, mut ticks_near) = (Bot::default(), 0, 0);
    for _ in 0..4 * 60 * 60 {
        player.step(bot.input(&player.game, &CONTENT.story));
        let field = &player.play().field;
        let is_near = field.crowd.iter().any(|(_, enemy)| {
            let is_foe = enemy.kind != EnemyKind::Dummy && enemy.life == Life::Alive;
            is_foe && enemy.lock == field.stage.lock && enemy.pos.distance(player.hero().pos) < 180.0
        });
        let is_open = player.play().popups.open().is_some();
        assert!(!is_open || !(is_near || field.stage.fight.is_some()), "{}", text(&player));
        (ticks_open, ticks_near) = (ticks_open + u32::from(is_open), ticks_near + u32::from(is_near));
    }
    assert!(ticks_open > 600 && ticks_near > 600, "{ticks_open} and {ticks_near} ticks");
}
