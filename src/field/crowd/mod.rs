//! All the enemies of a field, and the order of their turn: wake, live, think, move, touch.

mod contact;
mod flight;
mod turn;

use std::ops::Index;

use glam::Vec2;
use serde::Serialize;
use slotmap::SlotMap;

use super::dice::Dice;
use super::grid::Grid;
use super::outbox::Outbox;
use super::{Decoy, Enemy, EnemyId, Event, Life, Party, Stage};
use crate::level::{Placement, Rect, ThingId, ThingKind};
use crate::rules::{EnemyKind, Ticks};

pub use flight::FRICTION;

/// How far outside the viewport enemies are active.
const WAKING_MARGIN: f32 = 64.0;

#[derive(Clone, Debug, Serialize)]
pub struct Crowd {
    enemies: SlotMap<EnemyId, Enemy>,
    /// Id, centre and radius of those that take part in this tick.
    #[serde(skip)]
    active: Vec<(EnemyId, Vec2, f32)>,
    #[serde(skip)]
    grid: Grid,
}

impl Crowd {
    pub(super) fn new(stage: &Stage, dice: &mut Dice) -> Self {
        let mut crowd = Self { enemies: SlotMap::with_key(), active: Vec::new(), grid: Grid::default() };
        let level = stage.level();
        for (id, thing) in level.things() {
            let ThingKind::Enemy(placed) = thing.kind else { continue };
            let held_back = placed.wave > 0 && stage.props.awaits_fight(level, thing);
            if !stage.props[id].on && !held_back {
                let enemy = Enemy::new(placed, thing.pos(), level.lock_at(thing.pos()), stage, dice);
                crowd.enemies.insert(Enemy { thing: Some(id), ..enemy });
            }
        }
        crowd.muster(stage);
        crowd
    }

    pub fn get(&self, id: EnemyId) -> Option<&Enemy> {
        self.enemies.get(id)
    }

    pub fn iter(&self) -> impl Iterator<Item = (EnemyId, &Enemy)> {
        self.enemies.iter()
    }

    /// Those that are awake.
    pub(crate) fn active(&self) -> impl Iterator<Item = (EnemyId, &Enemy)> {
        self.active.iter().map(|&(id, ..)| (id, &self.enemies[id]))
    }

    /// The active enemies that may overlap `rect`.
    pub(crate) fn near(&self, rect: Rect) -> impl Iterator<Item = (EnemyId, &Enemy)> {
        self.grid.near(rect).map(|id| (id, &self.enemies[id]))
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
        self.enemies.get_mut(id)
    }

    /// Makes an enemy appear in the present lock box, with a moment's warning.
    pub(super) fn bring(
        &mut self,
        placed: Placement,
        pos: Vec2,
        thing: Option<ThingId>,
        stage: &Stage,
        out: &mut Outbox,
    ) {
        let mut enemy = Enemy { thing, ..Enemy::new(placed, pos, stage.lock, stage, &mut out.dice) };
        if enemy.life == Life::Alive {
            enemy.life = Life::Arriving { left: Life::ARRIVAL };
        }
        out.emit(Event::EnemyArrived { kind: enemy.kind, pos: enemy.pos });
        self.enemies.insert(enemy);
    }

    pub(super) fn run(
        &mut self,
        stage: &mut Stage,
        party: &mut Party,
        decoys: &[Decoy],
        elapsed: Ticks,
        out: &mut Outbox,
    ) {
        let mut summons: Vec<(EnemyKind, Vec2)> = Vec::new();
        let company = self.active().filter(|(_, enemy)| enemy.kind.is_quarry()).count();
        let scene = turn::Scene { stage, heroes: &party.heroes, decoys, company, elapsed };
        let mut gone = Vec::new();
        for &(id, ..) in &self.active {
            let enemy = &mut self.enemies[id];
            if turn::take(id, enemy, &scene, &mut summons, out) == turn::Outcome::Gone {
                gone.push(id);
            }
        }
        let gone: Vec<Enemy> = gone.into_iter().filter_map(|id| self.enemies.remove(id)).collect();
        for (kind, pos) in summons {
            self.bring(Placement::of(kind), pos, None, stage, out);
        }
        self.muster(stage);
        for enemy in gone {
            self.bury(&enemy, stage, party, out);
        }
        contact::among_enemies(self, stage, elapsed, out);
        party.heroes.iter_mut().for_each(|hero| contact::with_hero(self, hero, out));
        contact::with_decoys(self, decoys, out);
    }

    /// Lists the enemies that are active now, and files them in the grid.
    fn muster(&mut self, stage: &Stage) {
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

    /// What follows once an enemy's death has played out.
    fn bury(&self, enemy: &Enemy, stage: &mut Stage, party: &mut Party, out: &mut Outbox) {
        if enemy.is_launched() {
            flight::explode(enemy, stage, self, out);
        }
        if enemy.kind.is_boss() {
            if let Some(thing) = enemy.thing {
                stage.switch(thing, true, out);
            }
            out.gain_levels(party.build.gain(enemy.species().experience), party.heroes.nearest(enemy.pos));
            out.emit(Event::BossDefeated { kind: enemy.kind, pos: enemy.pos });
        }
    }
}

impl Index<EnemyId> for Crowd {
    type Output = Enemy;

    fn index(&self, id: EnemyId) -> &Enemy {
        &self.enemies[id]
    }
}
