//! What a map must have to be a room, and where in it those things are.

use serde::Serialize;

use super::rooms::BOSS_ROOM;
use crate::level::{Level, RoomMark, ThingId, ThingKind};
use crate::rules::EnemyKind;
use crate::rules::unwritten::numbers::FLOORS;

/// How many exits a room has.
const EXITS: usize = 3;
/// The most optional groups in a room. `check` explores every combination of them.
const MOST_GROUPS: usize = 6;

#[derive(Clone, Debug, Serialize)]
pub struct Marks {
    /// The exits, from left to right.
    pub exits: [ThingId; EXITS],
    pub spawns: Vec<ThingId>,
    pub reward: ThingId,
}

/// Why a map cannot be a room.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum RoomFault {
    #[error(
        "a room of the Unwritten needs {wanted} of the class `{class}` outside its `maybe` groups, and this has {found}"
    )]
    Count { class: String, wanted: &'static str, found: usize },
    #[error("a room of the Unwritten may have at most {MOST_GROUPS} `maybe` groups")]
    Groups,
    #[error("the Unwritten adds a room's fight itself, so the map can have no `fight`")]
    Fight,
    #[error(
        "this area's boss room needs a `{0}` outside its `maybe` groups, and no other room can have a boss"
    )]
    Boss(EnemyKind),
}

impl Marks {
    /// The marks of a map as it was drawn, if it is fit to be a room.
    pub fn of(level: &Level) -> Result<Self, RoomFault> {
        if level.optional_groups().len() > MOST_GROUPS {
            return Err(RoomFault::Groups);
        }
        if level.things.iter().any(|thing| thing.kind == ThingKind::Fight) {
            return Err(RoomFault::Fight);
        }
        if let Some(floor) = FLOORS.iter().find(|floor| floor.area == level.area()) {
            let bosses = level.things.iter().filter_map(|thing| match thing.kind {
                ThingKind::Enemy(placed) if placed.kind.is_boss() => {
                    Some((placed.kind, thing.span.is_always()))
                }
                _ => None,
            });
            if !bosses.eq(is_boss_room(level).then_some((floor.boss, true))) {
                return Err(RoomFault::Boss(floor.boss));
            }
        }
        Self::find(level)
    }

    /// The marks of a room, whatever has become of its boss.
    pub(super) fn find(level: &Level) -> Result<Self, RoomFault> {
        let always = || level.things().filter(|(_, thing)| thing.span.is_always());
        let all = |kind: ThingKind| -> Vec<_> {
            always().filter(|(_, thing)| thing.kind == kind).map(|(id, _)| id).collect()
        };
        let lack = |class: &dyn ToString, wanted, found| RoomFault::Count {
            class: class.to_string(),
            wanted,
            found,
        };
        let [mut exits, spawns, rewards] =
            [RoomMark::Exit, RoomMark::Spawn, RoomMark::Reward].map(|mark| all(ThingKind::Mark(mark)));
        exits.sort_by(|&a, &b| level.thing(a).pos().x.total_cmp(&level.thing(b).pos().x));
        for (class, found) in
            [("lock", level.locks.len()), ("hero", all(ThingKind::Hero).len()), ("reward", rewards.len())]
        {
            if found != 1 {
                return Err(lack(&class, "one object", found));
            }
        }
        if spawns.is_empty() && !is_boss_room(level) {
            return Err(lack(&RoomMark::Spawn, "one or more objects", 0));
        }
        let exits =
            exits.try_into().map_err(|exits: Vec<_>| lack(&RoomMark::Exit, "three objects", exits.len()))?;
        Ok(Self { exits, spawns, reward: rewards[0] })
    }
}

fn is_boss_room(level: &Level) -> bool {
    level.name.split_once('/').is_some_and(|(_, own)| own == BOSS_ROOM)
}
