//! The top-down simulation of one area. It takes buttons, and gives state and events.

mod aura;
mod brain;
mod camera;
mod crowd;
mod decoy;
mod dice;
mod enemy;
mod event;
mod fight;
mod grid;
mod hazard;
pub mod hero;
mod hit;
mod motion;
mod outbox;
mod pickup;
mod props;
mod resolve;
mod shape;
mod shot;
mod stage;
mod stake;
mod terrain;
mod zone;

use std::sync::Arc;

use glam::Vec2;
use serde::Serialize;

pub use brain::Pose;
pub use camera::VIEW_SIZE;
pub use enemy::{Activity, Enemy, Life};
pub use event::{Event, Lack};
pub use hazard::HazardPhase;
pub use hero::Hero;
pub use hit::Target;
pub use motion::Gait;
pub use props::{Memory, Prop};
pub use shot::{Shot, Side};
pub use zone::ZoneKind;

pub(crate) use aura::Aura;
pub(crate) use brain::{Guard, Stance};
pub(crate) use camera::{Camera, confine};
pub(crate) use crowd::Crowd;
pub(crate) use decoy::Decoy;
pub(crate) use enemy::{Casing, EnemyId};
pub(crate) use fight::Fight;
pub(crate) use hazard::Hazard;
pub(crate) use hit::Manner;
pub(crate) use motion::Body;
pub(crate) use pickup::{Pickup, Pickups};
pub(crate) use props::Props;
pub(crate) use shape::{Area, Shape, turned};
pub(crate) use stage::Stage;
pub(crate) use terrain::{Change, Terrain};
pub(crate) use zone::Zone;

use crate::input::Buttons;
use crate::level::{Level, Thing, ThingId, ThingKind};
use crate::rules::{Character, Item, Percent, Ticks};
use outbox::Outbox;
use stake::Stake;

/// The assists that reach the simulation.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Help {
    pub damage_taken: Percent,
    /// The hero attacks by himself whenever an enemy is the target.
    pub auto_fire: bool,
}

impl Default for Help {
    fn default() -> Self {
        Self { damage_taken: Percent::WHOLE, auto_fire: false }
    }
}

#[derive(Clone, Debug, Serialize)]
pub struct Field {
    pub stage: Stage,
    pub hero: Hero,
    pub crowd: Crowd,
    pub shots: Vec<Shot>,
    pub zones: Vec<Zone>,
    pub decoys: Vec<Decoy>,
    pub pickups: Pickups,
    pub aura: Option<Aura>,
    /// Ticks run in this field.
    pub tick: u32,
    /// How long the world has run. It lags `tick` under Time Distortion, and scenery can animate by it.
    pub world_time: f64,
    stake: Option<Stake>,
    out: Outbox,
}

impl Field {
    /// Sets a level up as `memory` recalls it, with the hero at `arrival`, or else at the level's start.
    pub fn new(
        level: Arc<Level>,
        character: Character,
        memory: &Memory,
        arrival: Option<Vec2>,
        seed: u64,
    ) -> Self {
        let mut out = Outbox::new(seed);
        let wanted = arrival.unwrap_or_else(|| level.start());
        let (stage, pos) = Stage::new(level, memory, wanted);
        let crowd = Crowd::new(&stage, &mut out.dice);
        Self {
            hero: Hero::new(character, pos),
            pickups: Pickups::new(&stage),
            crowd,
            stage,
            shots: Vec::new(),
            zones: Vec::new(),
            decoys: Vec::new(),
            aura: None,
            tick: 0,
            world_time: 0.0,
            stake: None,
            out,
        }
    }

    /// Runs one tick. Presses that it answers are taken from `buttons`.
    pub fn step(&mut self, buttons: &mut Buttons, help: Help) {
        let Self { stage, hero, crowd, shots, zones, decoys, pickups, aura, stake, out, .. } = self;
        out.events.clear();
        let stopped = out.hit_stop.is_running() || stage.camera.is_sliding();
        let elapsed = if stopped { Ticks::ZERO } else { hero.glyphs.world_pace() };
        out.hit_stop.run(Ticks::ONE);

        stake::run(stake, stage, crowd, hero);
        hero.act(buttons, help, &hero::Surroundings { stage, crowd, shots, decoys }, out);
        stage.follow(hero, out);
        props::run(stage, hero, elapsed, out);
        fight::run(stage, hero, crowd, *aura, out);
        hazard::run(stage, hero, crowd, elapsed, out);
        decoy::run(decoys, hero, crowd, elapsed, out);
        crowd.run(stage, hero, decoys, elapsed, out);
        zone::run(zones, hero, decoys, elapsed, out);
        shot::run(shots, shot::Range { stage, crowd, hero, decoys }, elapsed, out);
        aura::run(aura, stage, crowd, hero, out);
        resolve::Victims { stage, crowd, hero, decoys, zones }.take_hits(help, out);
        pickups.run(stage, hero, out);
        self.clear_the_air();

        self.tick += 1;
        self.world_time += f64::from(elapsed.0);
    }

    /// Starts an aura that is due, and removes the enemy attacks that an aura or a boss's death sweeps away.
    fn clear_the_air(&mut self) {
        if std::mem::take(&mut self.out.aura) {
            self.aura = Some(Aura { centre: self.hero.pos, radius: 0.0 });
        }
        let truce = std::mem::take(&mut self.out.truce);
        if truce || self.aura.is_some() {
            let swept = |pos| truce || self.aura.is_some_and(|aura| aura.covers(pos));
            self.shots.retain(|shot| !(shot.is_hostile() && swept(shot.pos)));
            self.zones.retain(|zone| !swept(zone.shape.from));
        }
    }

    /// What happened in the last tick.
    pub fn events(&self) -> &[Event] {
        &self.out.events
    }

    pub fn level(&self) -> &Arc<Level> {
        self.stage.level()
    }

    /// What has changed here for good.
    pub fn memory(&self) -> Memory {
        self.stage.props.memory(self.level())
    }

    /// The character to come back with after a death: rested, and after a boss, with the L and the
    /// ultimate meters that it entered with.
    pub fn character_for_retry(&self) -> Character {
        let mut character = self.hero.character().clone();
        if let Some(stake) = &self.stake {
            stake.restore(&mut character);
        }
        character.rest();
        character
    }

    /// Whether play should stop now for a level-up's choice.
    pub fn owes_choice(&self) -> bool {
        self.hero.build().choices > 0 && self.aura.is_none() && self.hero.is_alive()
    }

    /// Pays out a shrine's rune, once.
    pub(crate) fn win_shrine(&mut self, shrine: ThingId) {
        if !self.stage.props[shrine].on {
            self.stage.switch(shrine, true, &mut self.out);
            self.hero.edit(|character| _ = character.collect(Item::Rune));
        }
    }

    /// Whether a press of confirm would be a leap over a gap, which comes before any open text.
    pub(crate) fn leap_comes_first(&self) -> bool {
        self.hero.can_leap() && self.hero.faces_gap(&self.stage)
    }

    /// The villager, sign, waystone or shrine that confirm would use now.
    pub(crate) fn usable(&self) -> Option<ThingId> {
        self.stage.usable_from(self.hero.pos).filter(|_| !self.leap_comes_first())
    }

    /// The boss that is being fought.
    pub fn boss(&self) -> Option<&Enemy> {
        self.crowd
            .active()
            .map(|(_, enemy)| enemy)
            .find(|enemy| enemy.kind.is_boss() && enemy.life != Life::Dormant)
    }

    /// The first of the level's goals that has not been reached.
    pub(crate) fn goal(&self) -> Option<&Thing> {
        let open = |thing: &&Thing| {
            matches!(thing.kind, ThingKind::Goal { .. }) && !self.stage.props.has_ended(thing)
        };
        self.level().things.iter().find(open)
    }
}
