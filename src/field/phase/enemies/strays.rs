//! No sealed fight stalls. An enemy that cannot get at the heroes, or they at it, walks round to them. If there is no
//! way, or it takes too long, it goes back into a tear and arrives near them.

use std::cell::LazyCell;
use std::ops::Range;

use glam::Vec2;

use crate::field::dice::Dice;
use crate::field::enemy::Straying;
use crate::field::outbox::Outbox;
use crate::field::paths::Paths;
use crate::field::{Crowd, Decoy, Enemy, Event, Gait, Heroes, Life, Pose, Stage};
use crate::rules::Ticks;
use crate::rules::enemies::{AttackReach, Footing};
use crate::rules::weapons::TARGET_RANGE;

/// The ticks between two looks at who has strayed.
const INTERVAL: u32 = 15;
/// How long a stray goes its own way before it sets out for the heroes.
const HESITATION: Ticks = Ticks::secs(0.75);
/// How long one with no way waits for its tear: when nobody is left to fight, and when somebody is.
const WAIT_ALONE: Ticks = Ticks::secs(2.5);
const WAIT_IN_COMPANY: Ticks = Ticks::secs(5.0);
/// How long one with a way may take over it.
const LONGEST_WALK: Ticks = Ticks::secs(8.0);
/// A body that can come within this many pixels of a hero's centre, beyond its own radius, can get at him.
const ARMS_LENGTH: f32 = 8.0;
/// How far from the nearest hero a tear opens, in pixels.
const ARRIVAL_RANGE: Range<f32> = 72.0..120.0;
/// How far inside the screen a tear opens, in pixels.
const ARRIVAL_MARGIN: f32 = 16.0;

pub fn run(crowd: &mut Crowd, stage: &Stage, heroes: &Heroes, decoys: &[Decoy], out: &mut Outbox) {
    if stage.fight.as_ref().is_none_or(|fight| !fight.age.is_multiple_of(INTERVAL)) {
        return;
    }
    let paths = LazyCell::new(|| Paths::to(heroes, stage));
    let way = |enemy: &Enemy| paths.waypoint(enemy.pos, enemy.body(stage, Gait::Careful));
    let fighters = crowd
        .active()
        .filter(|(_, enemy)| enemy.lock == stage.lock && enemy.kind.is_quarry() && enemy.life == Life::Alive);
    let (engaged, strays): (Vec<_>, Vec<_>) = fighters.map(|(id, _)| id).partition(|&id| {
        let enemy = &crowd[id];
        Decoy::nearest_to_lure(decoys, enemy.pos).is_some()
            || is_engaged(enemy, stage, heroes, || way(enemy).is_some())
    });
    engaged.iter().for_each(|&id| crowd[id].straying = Straying::default());
    let wait = if engaged.is_empty() { WAIT_ALONE } else { WAIT_IN_COMPANY };
    let mut arrivals = None;
    for id in strays {
        let enemy = &mut crowd[id];
        let time = enemy.straying.time + Ticks(INTERVAL as f32) * enemy.ailments.pace();
        let sets_out = enemy.species().footing == Footing::Walks && time >= HESITATION;
        enemy.straying = Straying { time, waypoint: sets_out.then(|| way(enemy)).flatten() };
        let patience = if enemy.straying.waypoint.is_some() { LONGEST_WALK } else { wait };
        if time >= patience && !enemy.mind.is_attacking() && enemy.stance.pose != Pose::WindUp {
            let places = arrivals.get_or_insert_with(|| places_to_arrive(&paths, stage, heroes));
            if let Some(to) = take_one(places, &mut out.dice) {
                leave(enemy, to, out);
            }
        }
    }
}

/// Whether it and the nearest hero can get at each other. Bosses, and those that fly, see to that themselves,
/// and what wards a boss soon hatches.
fn is_engaged(enemy: &Enemy, stage: &Stage, heroes: &Heroes, has_way: impl Fn() -> bool) -> bool {
    if enemy.kind.is_boss() || enemy.flies() || enemy.stance.wards_boss {
        return true;
    }
    let hero = heroes.nearest(enemy.pos).pos;
    let is_in_sight = || enemy.is_in_sight_from(hero, &stage.terrain);
    let is_near = stage.screen().contains(enemy.pos) && enemy.pos.distance(hero) <= TARGET_RANGE;
    is_near
        && match enemy.species().reach {
            AttackReach::Close => {
                let beside = hero.move_towards(enemy.pos, enemy.radius() + ARMS_LENGTH);
                is_in_sight() && enemy.body(stage, Gait::Careful).has_clear_run(enemy.pos, beside)
            }
            AttackReach::Sight => is_in_sight(),
            AttackReach::Overhead => is_in_sight() || has_way(),
        }
}

/// The places on screen and in sight of a hero that are a fair way off. In a tight spot, any that he can walk to.
fn places_to_arrive(paths: &Paths, stage: &Stage, heroes: &Heroes) -> Vec<Vec2> {
    let screen = stage.screen().grown(-ARRIVAL_MARGIN);
    let is_fair = |&place: &Vec2| {
        let hero = heroes.nearest(place).pos;
        ARRIVAL_RANGE.contains(&hero.distance(place))
            && screen.contains(place)
            && stage.terrain.sees(hero, place)
    };
    let fair: Vec<_> = paths.places().filter(is_fair).collect();
    let is_near = |&place: &Vec2| heroes.nearest(place).pos.distance(place) < ARRIVAL_RANGE.end;
    if fair.is_empty() { paths.places().filter(is_near).collect() } else { fair }
}

/// Picks a place, and drops those beside it so that two tears do not open on one spot.
fn take_one(places: &mut Vec<Vec2>, dice: &mut Dice) -> Option<Vec2> {
    const ELBOW_ROOM: f32 = 20.0;
    let place = dice.pick(places)?;
    places.retain(|other| other.distance(place) > ELBOW_ROOM);
    Some(place)
}

fn leave(enemy: &mut Enemy, to: Vec2, out: &mut Outbox) {
    enemy.forget_plans();
    (enemy.life, enemy.straying) = (Life::Leaving { left: Life::ARRIVAL, to }, Straying::default());
    out.emit(Event::EnemyLeft { kind: enemy.kind, pos: enemy.pos });
}
