//! What holds under any input, with every power, enemy, hazard and kind of ground in play.

use glyphbound::field::{Field, Gait};
use glyphbound::input::{Action, Input, Stick};
use glyphbound::level::{Ground, Rect};
use glyphbound::rules::EnemyKind;
use glyphbound::rules::enemies::{Footing, Stature};
use glyphbound::rules::vitals::{L_FLOOR, L_MAX};
use proptest::prelude::*;
use strum::IntoEnumIterator;

use crate::arena::{Arena, START, at};
use crate::seeded;

const EVERYTHING: &str = "X,Z,AB,AD,AF,AN,AM,l:max,ultimate,dash_item,launch,seek,reach,punch,\
                          blast:3,slash:3,flame:3,bolt:3,splash:3,frost:3,hex:3,decoy:3,shield:3,bounce:3";

/// Two lock boxes, strewn with patches of ground and with things.
pub fn wilderness() -> impl Strategy<Value = Arena> {
    let place = || (-36..110i32, -20..20i32).prop_map(|(x, y)| at(x * 8, y * 8));
    let patch = (prop::sample::select(Ground::iter().collect::<Vec<_>>()), place(), 1..9i32, 1..9i32);
    let things = [
        "pot",
        "bramble",
        "brazier",
        "coil",
        "vane",
        "laser",
        "pylons",
        "fire_floor",
        "fight",
        "soul",
        "heart",
    ];
    let classes: Vec<String> =
        EnemyKind::iter().map(|kind| kind.to_string()).chain(things.map(String::from)).collect();
    let thing = (prop::sample::select(classes), place(), prop::bool::weighted(0.2));
    let gifts = prop::sample::select(vec!["", "onimaru,dash_item", EVERYTHING, EVERYTHING]);
    (prop::collection::vec(patch, 60), prop::collection::vec(thing, 40), gifts, any::<u64>()).prop_map(
        |(patches, things, gifts, seed)| {
            let rooms = Arena::sized(160, 60).area("lock", -START, at(480, 352)).area(
                "lock",
                at(160, -176),
                at(800, 440),
            );
            let land = patches
                .into_iter()
                .fold(rooms, |arena, (ground, corner, w, h)| arena.ground(ground, corner, at(w * 8, h * 8)));
            things
                .into_iter()
                .fold(land, |arena, (class, corner, is_champion)| {
                    let can_be_champion = class.parse::<EnemyKind>().is_ok_and(|kind| {
                        matches!(kind.species().stature, Stature::Small | Stature::Large)
                            && !kind.species().for_practice
                    });
                    let arena = arena.area(&class, corner, at(48, 32));
                    if is_champion && can_be_champion { arena.set("champion", "Champion") } else { arena }
                })
                .give(gifts)
                .seed(seed)
        },
    )
}

/// An input, and how long it is held.
pub fn stretch() -> impl Strategy<Value = (Input, u32)> {
    let stick = || prop_oneof![Just(Stick::CENTRED), any::<(i8, i8)>().prop_map(|(x, y)| Stick { x, y })];
    let held = prop::sample::subsequence(Action::iter().collect::<Vec<_>>(), 0..7);
    (held, stick(), stick(), 1..70u32)
        .prop_map(|(held, movement, aim, ticks)| (Input { movement, aim, ..Input::holding(held) }, ticks))
}

pub fn check(field: &Field) -> Result<(), TestCaseError> {
    let (hero, stage) = (field.party.heroes.leader(), &field.stage);
    let vitals = hero.vitals();
    prop_assert!(stage.hero_body(Gait::Headlong).fits(hero.pos), "the hero is in a wall at {}", hero.pos);
    prop_assert!(stage.room().contains(hero.pos));
    prop_assert!(
        0.0 <= vitals.s().0 && vitals.s() <= vitals.l() && L_FLOOR <= vitals.l() && vitals.l() <= L_MAX
    );
    prop_assert!(0.0 <= vitals.health.0 && vitals.health <= field.party.build.loadout().max_health());
    prop_assert!(hero.skills.shield.charges <= 7);
    let (room, view) = (stage.room(), stage.camera.view());
    let spare = Rect {
        min: room.min.min(room.centre() - view.size() / 2.0),
        max: room.max.max(room.centre() + view.size() / 2.0),
    };
    prop_assert!(stage.camera.is_sliding() || spare.encloses(view));
    for (_, enemy) in field.crowd.iter() {
        prop_assert!(enemy.pos.is_finite() && enemy.health.0 >= 0.0 && enemy.health <= enemy.max_health);
        prop_assert!(
            enemy.species().footing != Footing::Walks
                || field.level().room(enemy.lock).grown(1.0).contains(enemy.pos)
        );
    }
    prop_assert!(field.shots.iter().all(|shot| shot.pos.is_finite()));
    Ok(())
}

proptest! {
    #![proptest_config(seeded(96))]

    #[test]
    fn under_any_input_the_hero_keeps_out_of_walls_and_in_his_box_and_s_stays_within_l(
        arena in wilderness(),
        script in prop::collection::vec(stretch(), 60),
        mortal in any::<bool>(),
    ) {
        let mut play = arena.play();
        play.assists.damage_taken.0 = if mortal { 100 } else { 0 };
        for (input, ticks) in script {
            for _ in 0..ticks {
                check(&play.step(&input).field)?;
            }
        }
    }

    #[test]
    fn a_cloned_field_plays_on_exactly_as_its_original(arena in wilderness(), script in prop::collection::vec(stretch(), 16)) {
        let run = |play: &mut crate::arena::Play, script: &[(Input, u32)]| {
            script.iter().for_each(|(input, ticks)| (0..*ticks).for_each(|_| _ = play.step(input)));
            postcard::to_allocvec(&play.field).unwrap()
        };
        let mut original = arena.play();
        run(&mut original, &script[..8]);
        let mut clone = original.clone();
        prop_assert!(run(&mut original, &script[8..]) == run(&mut clone, &script[8..]));
    }
}
