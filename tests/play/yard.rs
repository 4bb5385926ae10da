//! The shipped map on which everything can be tried.

use glyphbound::level::{Ground, Reach, ThingKind};
use glyphbound::rules::{Build, EnemyKind, Item, Orb, Spell};
use strum::IntoEnumIterator;

use crate::CONTENT;

#[test]
fn the_yard_holds_everything_and_all_of_it_can_be_reached() {
    let yard = CONTENT.world.level("yard").unwrap();
    let holds = |wanted: &dyn Fn(&ThingKind) -> bool| yard.things.iter().any(|thing| wanted(&thing.kind));
    for kind in EnemyKind::iter().filter(|kind| {
        !matches!(kind, EnemyKind::Blotlet | EnemyKind::Shear | EnemyKind::Cocoon | EnemyKind::Mothling)
    }) {
        assert!(
            holds(&|thing| matches!(thing, ThingKind::Enemy(placed) if placed.kind == kind)),
            "no {kind}"
        );
    }
    for item in
        Spell::iter().map(Item::Spell).chain(Orb::iter().map(Item::Orb)).chain([Item::Rune, Item::DashItem])
    {
        assert!(holds(&|thing| *thing == ThingKind::Pickup(item)), "no {item:?}");
    }
    for ground in Ground::iter() {
        assert!(
            yard.ground.cells_under(yard.bounds()).any(|cell| yard.ground.get(cell) == ground),
            "no {ground}"
        );
    }
    let reach = Reach::explore(yard, &[yard.start()], &mut Build::default());
    assert_eq!(reach.missed().map(|thing| thing.object).collect::<Vec<_>>(), []);
}
