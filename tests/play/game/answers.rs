//! The world answers the story: things come and go as texts play, and the heroes remark on what they meet.

use glyphbound::input::Action::{Attack, Confirm, Left, Right, Up};
use glyphbound::level::{Ground, Reach, ThingKind};
use glyphbound::rules::Build;
use serde_json::json;

use super::*;

const TEXT: &str = "
[plot storm]
Fang: Rain.
[dialogue hello]
Fang: Hello.
[plot ending]
And.
[bark bark.spitter]
Fang: A flower.
[bark bark.champion.spitter]
Fang: A big flower.
[bark bark.big_charger.1]
Fang: A boar.
";
/// The id of Hemside's waystone in the shipped forest.
const VILLAGE_WAYSTONE: ObjectId = ObjectId(6);

fn story(pixels: f32, plays: &str) -> Object {
    patch("story", east(pixels), &[("plays", plays)])
}

/// Walks east into a plot of one speech, and reads it.
fn sit_through_plot(player: &mut Player) -> &mut Player {
    player.reach(&[Right], SceneName::Plot);
    player.wait(40).tap(&[Confirm]).wait(30)
}

fn runes(player: &Player) -> u32 {
    player.play().build().spells.runes.into()
}

fn count(player: &Player, wanted: fn(&ThingKind) -> bool) -> usize {
    player.play().field.level().things.iter().filter(|thing| wanted(&thing.kind)).count()
}

/// A game on `world` that goes on from a save in which `edit` has been made.
fn continued_with(world: &Arc<World>, edit: impl FnOnce(&mut serde_json::Value)) -> Player {
    let mut save = serde_json::to_value(Player::on(Arc::clone(world), &[]).game.save()).unwrap();
    edit(&mut save["progress"]);
    let save = serde_json::from_str(&save.to_string()).unwrap();
    Player::start(Arc::clone(world), &Start { save, ..Start::default() })
}

/// The text of each bark in the next `ticks`, in which `actions` are held.
fn barks(player: &mut Player, actions: &[Action], ticks: u32) -> Vec<String> {
    let bark = |_| Some(player.hold(actions, 1).play().popups.bark()?.text.id.clone());
    let mut heard: Vec<_> = (0..ticks).map(bark).collect();
    heard.dedup();
    heard.into_iter().flatten().collect()
}

#[test]
fn a_plot_changes_its_own_map_as_it_ends() {
    let barrier = [("when", "never"), ("before", "storm")];
    let objects = [
        Object { name: "never".into(), ..object("plate", Vec2::new(600.0, 300.0), &[]) },
        patch("door", east(-40.0), &barrier),
        object("rune", east(-80.0), &[("after", "storm")]),
        story(60.0, "storm"),
    ];
    let mut player = Player::among(&objects, TEXT, &[]);
    assert!(player.hold(&[Left], 60).hero().pos.x > east(-30.0).x);
    assert_eq!(runes(sit_through_plot(&mut player).hold(&[Left], 120)), 1);
}

#[test]
fn a_text_changes_other_maps_and_a_save_remembers_that_it_played() {
    let forest = [story(40.0, "hello"), patch("passage", east(100.0), &[("to", "cave:in")])];
    let cave = [
        Object { name: "in".into(), ..object("entry", START, &[]) },
        object("dummy", east(200.0), &[("before", "hello")]),
        object("spitter", east(400.0), &[("after", "hello")]),
    ];
    let mut player =
        Player::on(world(vec![level("forest", 0, &forest), level("cave", 4800, &cave)], TEXT), &[]);
    player.hold_until(&[Right], |player| player.campaign().area() == "cave");
    for player in [&player, &player.continued(player.last_save())] {
        let enemies = player.state("/enemies");
        assert_eq!((enemies.as_array().unwrap().len(), &enemies[0]["kind"]), (1, &json!("spitter")));
    }
}

#[test]
fn a_condition_waits_only_on_things_that_are_there() {
    let named = |object| Object { name: "guard".into(), ..object };
    let objects = [
        named(object("dummy", east(300.0), &[("after", "storm")])),
        named(object("plate", east(40.0), &[])),
        object("rune", START, &[("when", "guard")]),
    ];
    let mut player = Player::among(&objects, TEXT, &[]);
    assert_eq!(runes(player.wait(30)), 0);
    assert_eq!(runes(player.hold(&[Right], 30).hold(&[Left], 40)), 1);
}

#[test]
fn what_was_done_to_a_thing_is_kept_while_it_is_not_there() {
    let objects = [object("rune", START, &[("before", "storm")]), story(60.0, "storm")];
    let mut player = Player::among(&objects, TEXT, &[]);
    let save = sit_through_plot(&mut player).game.save().unwrap();
    let mut save = serde_json::to_value(save).unwrap();
    save["progress"]["seen"] = json!([]);
    let mut rewound = player.continued(&serde_json::from_str(&save.to_string()).unwrap());
    assert_eq!(count(&rewound, |kind| matches!(kind, ThingKind::Pickup(_))), 1);
    assert_eq!(runes(rewound.wait(30)), 1);
}

#[test]
fn a_finished_game_goes_on_from_where_the_story_began() {
    let forest = [object("sign", east(40.0), &[("says", "hello"), ("after", "ending")])];
    let world = world(vec![level("forest", 0, &forest), level("cave", 4800, &[story(60.0, "ending")])], TEXT);
    let mut player = continued_with(&world, |progress| progress["checkpoint"]["area"] = "cave".into());
    player.reach(&[Right], SceneName::Ending);
    player.wait(40).tap(&[Confirm]);
    let home = player.continued(player.last_save());
    assert_eq!((home.campaign().area(), home.hero().pos), ("forest", START));
    assert_eq!(count(&home, |kind| matches!(kind, ThingKind::Sign { .. })), 1);
}

#[test]
fn hemside_is_cut_after_plot_9_and_whole_after_the_ending_with_everything_in_reach() {
    let well = Vec2::new(216.0, 216.0);
    // A save of an earlier version says that the ending has played only by `finished`.
    for (seen, finished, ground) in
        [("plot8", false, Ground::Floor), ("plot9", false, Ground::Gap), ("plot9", true, Ground::Floor)]
    {
        for waystone in [None, Some(VILLAGE_WAYSTONE)] {
            let player = continued_with(&CONTENT.world, |progress| {
                progress["seen"] = json!(["plot8", seen]);
                progress["finished"] = finished.into();
                progress["checkpoint"] = json!({ "area": "forest", "waystone": waystone });
            });
            let level = player.play().field.level();
            assert_eq!(level.ground.at(well), ground);
            let reach = Reach::explore(level, &[player.hero().pos], &mut Build::default());
            let is_needed = |kind: &ThingKind| {
                matches!(
                    kind,
                    ThingKind::Villager { .. } | ThingKind::Waystone { .. } | ThingKind::Passage { .. }
                )
            };
            let stranded: Vec<_> = reach.missed().filter(|thing| is_needed(&thing.kind)).collect();
            assert!(stranded.is_empty(), "after {seen}: {stranded:?}");
        }
    }
}

#[test]
fn the_waystone_of_the_cut_village_still_offers_travel() {
    let mut player = continued_with(&CONTENT.world, |progress| {
        progress["seen"] = json!(["plot3", "plot8", "plot9", "tutorial.opening", "tutorial.waystone"]);
        progress["checkpoint"] = json!({ "area": "forest", "waystone": VILLAGE_WAYSTONE });
    });
    player.hold(&[Up], 2).wait(60).tap(&[Confirm]).wait(20).tap(&[Confirm]).wait(20).tap(&[Confirm]);
    assert_eq!(player.scene(), SceneName::Map);
}

#[test]
fn a_kind_of_enemy_and_its_champion_are_each_barked_at_once_in_a_campaign() {
    let flowers = [&[][..], &[], &[("champion", "Rose")]].map(|list| object("spitter", east(400.0), list));
    let world = world(vec![level("forest", 0, &flowers)], TEXT);
    let mut player = continued_with(&world, |_| {});
    assert_eq!(barks(&mut player, &[], 900), ["bark.spitter", "bark.champion.spitter"]);
    let mut again = player.continued(&player.game.save().unwrap());
    assert!(barks(&mut again, &[], 60).is_empty());
    assert!(barks(&mut Player::on(world, &[]), &[Attack], 60).is_empty(), "a single map has no such barks");
}

#[test]
fn a_boss_is_barked_at_once_its_entrance_is_over() {
    let objects = [patch("fight", START, &[]), object("big_charger", east(300.0), &[])];
    let mut player = continued_with(&world(vec![level("forest", 0, &objects)], TEXT), |_| {});
    player.hold_until(&[], |player| player.play().field.boss_scene().is_some());
    player.hold_until(&[], |player| player.play().popups.bark().is_some());
    assert!(player.play().field.boss_scene().is_none());
    assert_eq!(player.state("/text"), "bark.big_charger.1");
}
