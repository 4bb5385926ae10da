//! All the enemies of a field, which of them are awake, and which are near a place.

use std::ops::{Index, IndexMut};
use std::sync::Arc;

use glam::Vec2;
use serde::Serialize;
use slotmap::SlotMap;

use super::dice::Dice;
use super::grid::Grid;
use super::outbox::Outbox;
use super::{Enemy, EnemyId, Life, Stage};
use crate::level::{Placement, Rect, ThingId, ThingKind};
use crate::rules::EnemyKind;

/// How far outside the viewport enemies are active.
const WAKING_MARGIN: f32 = 64.0;

#[derive(Clone, Debug, Serialize)]
pub struct Crowd {
    /// Most enemies are asleep, so snapshots share each one until it changes.
    enemies: SlotMap<EnemyId, Arc<Enemy>>,
    /// The id, centre and radius of each enemy that takes part in this tick.
    #[serde(skip)]
    active: Vec<(EnemyId, Vec2, f32)>,
    #[serde(skip)]
    grid: Grid,
}

impl Crowd {
    pub(super) fn new(stage: &Stage, dice: &mut Dice) -> Self {
        let mut crowd = Self { enemies: SlotMap::with_key(), active: Vec::new(), grid: Grid::default() };
        stage.level().things().for_each(|(id, _)| _ = crowd.place(id, stage, dice));
        crowd.list_active(stage);
        crowd
    }

    pub fn get(&self, id: EnemyId) -> Option<&Enemy> {
        self.enemies.get(id).map(Arc::as_ref)
    }

    pub fn iter(&self) -> impl Iterator<Item = (EnemyId, &Enemy)> {
        self.enemies.iter().map(|(id, enemy)| (id, enemy.as_ref()))
    }

    /// The enemies that are awake.
    pub fn active(&self) -> impl Iterator<Item = (EnemyId, &Enemy)> {
        self.active.iter().map(|&(id, ..)| (id, &self[id]))
    }

    /// The boss in the heroes' lock box who is making his entrance, or dying.
    pub(super) fn boss_scene(&self, stage: &Stage) -> Option<&Enemy> {
        self.active().map(|(_, enemy)| enemy).find(|enemy| {
            let is_staged = matches!(enemy.life, Life::Arriving { .. } | Life::Dying { .. });
            is_staged && enemy.kind.is_boss() && enemy.lock == stage.lock
        })
    }

    /// The active enemies that may overlap `rect`.
    #[inline]
    pub(crate) fn near(&self, rect: Rect) -> impl Iterator<Item = (EnemyId, &Enemy)> {
        self.grid.near(rect).map(|id| (id, &self[id]))
    }

    /// The nearest vulnerable enemy within `range` that `wanted` accepts.
    pub(crate) fn nearest(
        &self,
        pos: Vec2,
        range: f32,
        wanted: impl Fn(EnemyId, &Enemy) -> bool,
    ) -> Option<(EnemyId, &Enemy)> {
        let mut best = (None, range);
        for (id, enemy) in self.near(Rect::around(pos, range)) {
            let distance = enemy.pos.distance(pos);
            if distance < best.1 && enemy.is_vulnerable() && wanted(id, enemy) {
                best = (Some((id, enemy)), distance);
            }
        }
        best.0
    }

    pub(super) fn get_mut(&mut self, id: EnemyId) -> Option<&mut Enemy> {
        self.enemies.get_mut(id).map(Arc::make_mut)
    }

    /// The ids of the enemies that are awake, for a loop that changes them.
    pub(super) fn active_ids(&self) -> Vec<EnemyId> {
        self.active.iter().map(|&(id, ..)| id).collect()
    }

    /// The id, centre and radius of each enemy that is awake, as they were when last listed.
    pub(super) fn bodies(&self) -> &[(EnemyId, Vec2, f32)] {
        &self.active
    }

    /// Adds one of the map's things, if it is a living enemy that no fight holds back for a later wave.
    pub(super) fn place(&mut self, id: ThingId, stage: &Stage, dice: &mut Dice) -> Option<&mut Enemy> {
        let (level, thing) = (stage.level(), stage.level().thing(id));
        let ThingKind::Enemy(placed) = thing.kind else { return None };
        if stage.props[id].on || (placed.wave > 0 && stage.props.awaits_fight(level, thing)) {
            return None;
        }
        let enemy = Enemy::new(placed, thing.pos(), level.lock_at(thing.pos()), stage, dice);
        let added = self.enemies.insert(Arc::new(Enemy { thing: Some(id), ..enemy }));
        self.get_mut(added)
    }

    /// Takes one of the map's things away, if it is here. The active ones must then be listed again.
    pub(super) fn withdraw(&mut self, thing: ThingId) {
        self.enemies.retain(|_, enemy| enemy.thing != Some(thing));
    }

    /// Takes an enemy out of the field. The active ones must be listed again before any are looked for.
    pub(super) fn remove(&mut self, id: EnemyId) -> Option<Arc<Enemy>> {
        self.enemies.remove(id)
    }

    /// Makes an enemy appear in the present lock box, with a moment's warning.
    pub(super) fn bring(
        &mut self,
        placed: Placement,
        pos: Vec2,
        thing: Option<ThingId>,
        stage: &Stage,
        out: &mut Outbox,
    ) -> EnemyId {
        let mut enemy = Enemy { thing, ..Enemy::new(placed, pos, stage.lock, stage, &mut out.dice) };
        enemy.arrive(out);
        self.enemies.insert(Arc::new(enemy))
    }

    /// Multiplies the health of every enemy, and the most that it can have, by the factor for its kind.
    pub(super) fn rescale(&mut self, factor: impl Fn(EnemyKind) -> f32) {
        for enemy in self.enemies.values_mut().map(Arc::make_mut) {
            enemy.health *= factor(enemy.kind);
            enemy.max_health *= factor(enemy.kind);
        }
    }

    /// Lists the enemies that are active now, and files them in the grid.
    pub(super) fn list_active(&mut self, stage: &Stage) {
        let (view, room) = (stage.camera.view().grown(WAKING_MARGIN), stage.room());
        // A flyer that was thrown far out of the room must not fall asleep where no one can follow.
        let is_near = |pos| view.contains(room.nearest(pos));
        let is_active = |enemy: &Enemy| {
            let roused = enemy.lock == stage.lock && (stage.fight.is_some() || is_near(enemy.pos));
            enemy.awake || roused || enemy.is_dying()
        };
        self.active.clear();
        let active = self.enemies.iter().filter(|(_, enemy)| is_active(enemy));
        self.active.extend(active.map(|(id, enemy)| (id, enemy.pos, enemy.radius())));
        self.grid.rebuild(&self.active);
    }
}

impl Index<EnemyId> for Crowd {
    type Output = Enemy;

    fn index(&self, id: EnemyId) -> &Enemy {
        &self.enemies[id]
    }
}

impl IndexMut<EnemyId> for Crowd {
    fn index_mut(&mut self, id: EnemyId) -> &mut Enemy {
        Arc::make_mut(&mut self.enemies[id])
    }
}
