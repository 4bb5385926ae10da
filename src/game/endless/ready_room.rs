//! Makes the level of a run's present room: picks its map and its groups, and puts its fight in it.

use std::sync::Arc;

use glam::Vec2;

use super::director::{self, Wave};
use super::lots::{Lots, Question};
use super::{Marks, RoomState, Rooms, Run, offers};
use crate::level::{CELL, Condition, Level, Placement, Played, Rect, ThingKind};
use crate::rules::enemies::champion;
use crate::rules::unwritten::numbers::{GROUP_CHANCE, WAVE_OVERLAP};
use crate::rules::unwritten::{Depth, Prize};

/// How far from a spawn each enemy after the first arrives, in pixels, and how far round from the last, in radians.
const SPREAD: f32 = 15.0;
const GOLDEN_ANGLE: f32 = 2.4;

/// A room that is ready to be played.
#[derive(Clone, Debug)]
pub struct ReadyRoom {
    /// The map that it was made from, with all its groups.
    pub map: Arc<Level>,
    /// The names of the groups that are there.
    pub groups: Played,
    pub level: Arc<Level>,
    pub marks: Marks,
}

impl ReadyRoom {
    /// There is none if no map of the floor can be read.
    pub fn of(run: &Run, rooms: &Rooms) -> Option<Self> {
        let depth = run.depth();
        let names = rooms.of_area(depth.floor().area, depth.is_boss());
        let first_of_floor = Depth(depth.0 - depth.room());
        let order = Lots::new(run.code, first_of_floor, Question::RoomOrder).shuffled(names);
        let mut from_here = order.iter().cycle().skip(depth.room() as usize).take(order.len());
        let map = from_here.find_map(|name| rooms.level(name))?;
        let mut lots = Lots::new(run.code, depth, Question::Groups);
        let groups: Played =
            map.optional_groups().into_iter().filter(|_| lots.chance(GROUP_CHANCE)).collect();
        let (mut level, waves) = (Level::clone(&map.after(&groups)), director::waves(run));
        let has_fight = run.room == RoomState::Entered && (!waves.is_empty() || run.depth().is_boss());
        level.things = level.things_where(|thing| has_fight || !is_dangerous(&thing.kind));
        let marks = Marks::find(&level).ok()?;
        if has_fight {
            dress_boss(&mut level, run);
            add_fight(&mut level);
            add_waves(&mut level, &marks, &waves, run);
        }
        Some(Self { map, groups, level: Arc::new(level), marks })
    }
}

fn is_dangerous(kind: &ThingKind) -> bool {
    matches!(kind, ThingKind::Laser(_) | ThingKind::Pylons(_) | ThingKind::FireFloor(_) | ThingKind::Enemy(_))
}

fn dress_boss(level: &mut Level, run: &Run) {
    let floor = run.depth().floor();
    for thing in &mut level.things {
        if let ThingKind::Enemy(placed) = &mut thing.kind
            && placed.kind.is_boss()
        {
            placed.health = Some(floor.boss_health * run.enemy_health());
            placed.wears = offers::worn(run, None, floor.worn_hows + run.depth().loops_behind() as usize);
        }
    }
}

/// The fight fills the room, so it begins at once. Its end stops the hazards.
fn add_fight(level: &mut Level) {
    let fight = level.add(ThingKind::Fight, level.locks[0].rect);
    for thing in level.things.iter_mut().filter(|thing| is_dangerous(&thing.kind)) {
        thing.until.get_or_insert_with(|| Condition::on(fight));
    }
}

/// Deals each wave round the spawns. A champion comes with the second.
fn add_waves(level: &mut Level, marks: &Marks, waves: &[Wave], run: &Run) {
    let mut lots = Lots::new(run.code, run.depth(), Question::Spawns);
    for (number, squads) in (1..).zip(waves) {
        let spawns = lots.shuffled(marks.spawns.iter().map(|&spawn| level.thing(spawn).pos()));
        let kinds = squads.iter().flat_map(|squad| std::iter::repeat_n(squad.kind, squad.count));
        let leader = champion(run).filter(|_| number == 2);
        for (index, placed) in leader.into_iter().chain(kinds.map(Placement::of)).enumerate() {
            let health = placed.kind.species().health * if placed.champion { champion::HEALTH } else { 1.0 };
            let health = Some(health * run.depth().floor().enemy_health.factor() * run.enemy_health());
            let placed = Placement { health, wave: number, overlap: WAVE_OVERLAP, ..placed };
            let (ring, spawn) = (index / spawns.len(), spawns[index % spawns.len()]);
            let aside = Vec2::from_angle(GOLDEN_ANGLE * ring as f32) * if ring == 0 { 0.0 } else { SPREAD };
            level.add(ThingKind::Enemy(placed), Rect::around(spawn + aside, CELL));
        }
    }
}

fn champion(run: &Run) -> Option<Placement> {
    let (Prize::Champion(then), floor) = (run.prize, run.depth().floor()) else { return None };
    let wears = offers::worn(run, Some(then), floor.worn_hows);
    Some(Placement { champion: true, wears, ..Placement::of(floor.champion) })
}
