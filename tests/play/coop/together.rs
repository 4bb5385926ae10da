//! What must be so of two heroes whatever their players do, and players who do anything.

use glyphbound::field::{Field, Gait};
use glyphbound::game::PartyChange;
use glyphbound::input::{Action, Input, Stick};
use glyphbound::rules::skills::HERO_RADIUS;
use proptest::prelude::*;
use strum::IntoEnumIterator;

/// The ticks that the camera may take to come back from a boss, or to find a hero who has climbed out of a gap.
const CAMERA_LAG: u32 = 12;

/// What two players hold for a while, after a change to the party or none.
#[derive(Clone, Debug)]
pub struct Stretch {
    pub change: Option<PartyChange>,
    pub inputs: [Input; 2],
    pub ticks: u32,
}

pub fn stretch() -> impl Strategy<Value = Stretch> {
    let input = || {
        let stick = || any::<(i8, i8)>().prop_map(|(x, y)| Stick { x, y });
        let held = prop::sample::subsequence(Action::iter().collect::<Vec<_>>(), 0..4);
        (held, stick(), stick()).prop_map(|(held, movement, aim)| Input {
            movement,
            aim,
            ..Input::holding(held)
        })
    };
    let changes =
        vec![PartyChange::Join, PartyChange::Join, PartyChange::Join, PartyChange::Leave, PartyChange::Trade];
    let change = prop::option::weighted(0.4, prop::sample::select(changes));
    (change, [input(), input()], 1..120u32).prop_map(|(change, inputs, ticks)| Stretch {
        change,
        inputs,
        ticks,
    })
}

#[derive(Default)]
pub struct Watch {
    /// For how many ticks on end a hero has been off the screen.
    unseen: u32,
}

impl Watch {
    /// Takes in a tick that the field has run.
    #[track_caller]
    pub fn check(&mut self, field: &Field) {
        let (stage, heroes) = (&field.stage, &field.party.heroes);
        for hero in heroes.iter() {
            let place = (&field.level().name, field.tick, hero.id, hero.pos);
            assert!(stage.hero_body(Gait::Headlong).fits(hero.pos), "in a wall: {place:?}");
            assert!(stage.room().contains(hero.pos), "out of the lock box: {place:?}");
            assert!(hero.vitals().s() <= hero.vitals().l());
            assert!(hero.vitals().health <= field.party.build.loadout().max_health());
        }
        assert!(heroes.pair().is_none_or(|[first, second]| first.form() != second.form()));
        let is_elsewhere = stage.camera.is_sliding() || field.boss_scene().is_some() || !heroes.any_alive();
        // A lock box may be a cell larger than the view, so in a doorway only part of a hero shows.
        let is_seen = heroes.iter().all(|hero| stage.camera.view().grown(HERO_RADIUS).contains(hero.pos));
        self.unseen = if is_seen || is_elsewhere || heroes.pair().is_none() { 0 } else { self.unseen + 1 };
        assert!(self.unseen <= CAMERA_LAG, "off the screen in {} at tick {}", field.level().name, field.tick);
    }
}
