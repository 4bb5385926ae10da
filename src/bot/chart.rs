//! What each cell of the map is to the bot, when it looks for a way.

use super::sight::Sight;
use super::tool::Tool;
use crate::level::{Cell, Ground, Passability, Rect, ThingKind};
use crate::sparse::Sparse;

/// What each step through something costs, in pixels of walking.
const BREAKING_TOLL: u32 = 40;
const CROSSING_TOLL: u32 = 30;
const FIRE_TOLL: u32 = 12;

pub struct Chart<'a> {
    sight: &'a Sight<'a>,
    /// The lock boxes that it may walk in, its own first. With none, it may walk anywhere.
    rooms: Vec<Rect>,
    /// What the cells are that things make costly.
    marks: Sparse<Option<Passability>>,
}

impl<'a> Chart<'a> {
    pub fn of(sight: &'a Sight<'a>) -> Self {
        let (stage, ground) = (sight.stage, sight.stage.terrain.ground());
        let may_roam = stage.fight.is_none() && sight.leads;
        let others = sight.level.locks.iter().filter(|_| may_roam).map(|lock| lock.rect);
        let rooms = [stage.room()].into_iter().chain(others).filter(|_| stage.lock.is_some()).collect();
        let mut marks = Sparse::default();
        for (id, thing) in
            sight.level.things().filter(|(_, thing)| may_roam || thing.rect.overlaps(stage.room()))
        {
            let (toll, burns) = match thing.kind {
                ThingKind::Breakable { kind, .. }
                    if !stage.props[id].on
                        && Tool::to_break(kind, sight.build).is_some_and(|tool| sight.can_wield(tool)) =>
                {
                    (BREAKING_TOLL, false)
                }
                ThingKind::FireFloor(_) if !stage.props.has_ended(thing) => (FIRE_TOLL, true),
                _ => continue,
            };
            for cell in ground.cells_filled_by(thing.rect) {
                let is_crossable = ground.get(cell).is_firm() && !(burns && stage.terrain.is_solid(cell));
                let going = if is_crossable { Passability::Costly(toll) } else { by_its_ground(cell, sight) };
                if let Some(index) = ground.index(cell) {
                    marks.replace(index, Some(going));
                }
            }
        }
        Self { sight, rooms, marks }
    }

    pub fn going(&self, cell: Cell) -> Passability {
        let ground = self.sight.stage.terrain.ground();
        let Some(index) = ground.index(cell) else { return Passability::Barred };
        self.marks.get(index).unwrap_or_else(|| {
            let centre = ground.centre_of(cell);
            let is_allowed = self.rooms.is_empty() || self.rooms.iter().any(|room| room.contains(centre));
            if is_allowed { by_its_ground(cell, self.sight) } else { Passability::Barred }
        })
    }
}

fn by_its_ground(cell: Cell, sight: &Sight) -> Passability {
    let terrain = &sight.stage.terrain;
    match terrain.ground().get(cell) {
        _ if terrain.is_solid(cell) => Passability::Barred,
        ground if ground.is_firm() => Passability::Open,
        ground if Tool::to_cross(ground, sight.build).is_some_and(|tool| sight.can_wield(tool)) => {
            Passability::Costly(CROSSING_TOLL)
        }
        Ground::Deep => Passability::Barred,
        _ => Passability::Pit,
    }
}
