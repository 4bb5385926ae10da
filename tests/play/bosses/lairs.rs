//! What a boss brings to his room, and that it never traps a hero nor outlasts the fight.

use glyphbound::field::{Event, Gait, PillarKind, ZoneKind};
use glyphbound::input::Action::{self, Left};
use glyphbound::input::Input;
use glyphbound::level::{Ground, Rect};
use proptest::prelude::*;

use super::{BOSSES, sealed_with};
use crate::arena::{Arena, Play, START, at, count};
use crate::seeded;

/// The places of the pillars, the lasting zones and the ice.
fn furniture(play: &Play) -> Vec<glam::Vec2> {
    let ground = play.field.stage.terrain.ground();
    let places = (-40..40).flat_map(|x| (-21..21).map(move |y| START + at(x * 8, y * 8)));
    let zones = play.field.zones.iter().filter(|zone| zone.kind.is_lasting());
    (play.pillars().iter().map(|pillar| pillar.rect.centre()))
        .chain(zones.map(|zone| zone.shape.from))
        .chain(places.filter(|&place| ground.at(place) == Ground::Ice))
        .collect()
}

fn can_stand_at(play: &Play, pos: glam::Vec2) -> bool {
    play.field.stage.hero_body(Gait::Headlong).fits(pos)
}

#[test]
fn each_bosss_room_changes_with_each_phase_and_is_bare_again_when_he_is_dead() {
    for class in BOSSES {
        let mut play = sealed_with(class).fight(0);
        let first = furniture(&play);
        let second = furniture(play.bring_to_phase(1).meet_boss());
        let third = furniture(play.bring_to_phase(2).meet_boss());
        assert!(first != second && second != third && !third.is_empty(), "{class}");
        play.fell_boss().until(|play| count!(play, Event::BossDefeated { .. }) == 1);
        assert_eq!(furniture(&play), [], "{class}");
        assert!(play.field.zones.is_empty() && play.field.crowd.iter().count() == 0, "{class}");
        assert!(
            first
                .iter()
                .chain(&second)
                .chain(&third)
                .all(|&pos| { !Rect::around(START, 160.0).contains(pos) || can_stand_at(&play, pos) })
        );
    }
}

#[test]
fn a_lair_fits_the_open_floor_and_leaves_a_doorway_out() {
    let walls = [
        (-320, -176, 640, 56),
        (-320, 120, 640, 56),
        (200, -176, 120, 352),
        (-320, -176, 120, 152),
        (-320, 24, 120, 152),
    ];
    let room = (walls.into_iter()).fold(sealed_with("big_charger"), |arena, (x, y, w, h)| {
        arena.ground(Ground::Wall, at(x, y), at(w, h))
    });
    let play = room.fight(0);
    let floor = play.field.stage.lair.as_ref().unwrap().floor;
    assert_eq!(floor, Rect::new(START - at(200, 120), at(400, 240)));
    assert!(play.pillars().len() == 4 && play.pillars().iter().all(|pillar| floor.encloses(pillar.rect)));
}

#[test]
fn no_pillar_is_put_where_it_could_block_a_passage() {
    let walls = sealed_with("big_charger").band(Ground::Wall, -200, 16).band(Ground::Wall, -136, 16);
    let play = walls.ground(Ground::Floor, at(-320, -16), at(640, 32)).fight(0);
    assert!(play.pillars().len() == 2 && play.pillars().iter().all(|pillar| pillar.rect.min.x > START.x));
}

#[test]
fn a_block_that_falls_on_a_hero_hurts_him_and_breaks() {
    let mut play = sealed_with("big_charger").fight(1);
    play.bring_to_phase(2).wait(2);
    let (blocks, wounds) = (play.pillars(), play.wounds().len());
    assert!(blocks.iter().all(|block| block.kind == PillarKind::Block && !block.stands()));
    play.stand_at(blocks[0].rect.centre()).meet_boss();
    assert!(play.wounds().len() == wounds + 1 && can_stand_at(&play, blocks[0].rect.centre()));
    assert!(play.pillars().iter().all(|block| !can_stand_at(&play, block.rect.centre())));
}

#[test]
fn a_lair_goes_when_the_heroes_leave_an_unsealed_boss_behind() {
    let boxes =
        Arena::sized(160, 44).area("lock", -START, at(280, 352)).area("lock", at(-40, -176), at(640, 352));
    let mut play = boxes.with("big_charger", at(300, 0)).fight(0);
    let pillars = play.pillars();
    play.hold_until(&[Left], |play| play.field.stage.lair.is_none());
    assert!(pillars.len() == 4 && count!(play, Event::PillarBroke { .. }) == 4);
}

#[test]
fn a_levels_aura_leaves_a_lair_as_it_is() {
    let gems =
        (0..5).fold(sealed_with("redactor"), |arena, _| arena.with("gem", at(-160, 120)).set("large", true));
    let mut play = gems.fight(1);
    play.stand_at(START + at(-160, 120)).until(|play| play.field.owes_choice());
    assert_eq!(play.zones(ZoneKind::Margin).len(), 2);
}

/// A boss in a room of any size, with walls and gaps strewn about it.
fn odd_room() -> impl Strategy<Value = Arena> {
    let place = (-36..36, -20..20).prop_map(|(x, y)| at(x * 8, y * 8));
    let patch = (prop::sample::select(&[Ground::Wall, Ground::Gap][..]), place, 1..6, 1..6);
    let parts = (prop::sample::select(&BOSSES[..]), 16..40, 6..22, prop::collection::vec(patch, 0..10));
    parts.prop_map(|(class, wide, high, patches)| {
        let room = sealed_with(class).area("lock", at(wide, high) * -8.0, at(wide, high) * 16.0);
        let strewn = patches
            .into_iter()
            .fold(room, |room, (ground, at_, w, h)| room.ground(ground, at_, at(w, h) * 8.0));
        strewn.ground(Ground::Floor, at(-16, -40), at(144, 80)).give("dash_item")
    })
}

proptest! {
    #![proptest_config(seeded(24))]

    #[test]
    fn in_any_room_and_under_any_input_no_change_of_phase_leaves_a_hero_in_a_wall(
        room in odd_room(),
        script in prop::collection::vec((any::<(i8, i8)>(), any::<bool>()), 30),
    ) {
        let mut play = room.fight(0);
        for (step, ((x, y), leaps)) in script.into_iter().enumerate() {
            play.set_boss_health([1.0, 0.5, 0.2][step / 10]);
            let mut input = Input::holding(leaps.then_some(Action::Confirm));
            (input.movement.x, input.movement.y) = (x, y);
            for _ in 0..30 {
                play.step(&input);
                prop_assert!(can_stand_at(&play, play.hero().pos), "in a wall at {}", play.pos());
            }
        }
    }
}
