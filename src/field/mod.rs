//! The top-down simulation of one area. It takes buttons, and gives state and events.
//! The files here hold what a field is made of, and those in `phase` say what happens to it in a tick.

mod assists;
mod aura;
mod blanks;
mod brain;
mod camera;
mod crowd;
mod culprit;
mod decoy;
mod dice;
mod effect;
mod enemy;
mod event;
mod grid;
mod ground_change;
mod hazard;
pub mod hero;
mod hit;
mod ids;
mod lair;
mod likeness;
mod means;
mod motion;
mod outbox;
mod party;
mod paths;
mod phase;
mod pickup;
mod pickups;
mod props;
mod quarry;
mod rest;
mod retry;
mod second_hero;
mod shape;
mod shared_list;
mod shot;
mod stage;
mod stance;
mod terrain;
mod thread;
mod voice;
mod zone;

use std::sync::Arc;

use glam::Vec2;
use serde::Serialize;

pub use assists::FieldAssists;
pub use blanks::Blanks;
pub use camera::VIEW_SIZE;
pub use culprit::{Culprit, Peril};
pub use effect::{Effect, Speaker, Worn};
pub use enemy::{Activity, Enemy, Life};
pub use event::{Event, Gain, HeroEvent, Shortage, WordEvent};
pub use hazard::HazardPhase;
pub use hero::Hero;
pub use hit::{Credit, Target};
pub(crate) use ids::PerSeat;
pub use ids::{EnemyId, HeroId};
pub use lair::{Lair, Pillar, PillarKind};
pub use means::Means;
pub use motion::Gait;
pub use party::{Heroes, Party};
pub use props::{Memory, Prop};
pub use quarry::Quarry;
pub use shot::{Shot, ShotSide};
pub use stance::{AttackFigure, Guard, Pose};
pub use thread::Thread;
pub use voice::{Silence, Until, Voice};
pub use zone::ZoneKind;

pub(crate) use aura::Aura;
pub(crate) use camera::{Camera, confine};
pub(crate) use crowd::Crowd;
pub(crate) use decoy::Decoy;
pub(crate) use dice::Dice;
pub(crate) use ground_change::GroundChange;
pub(crate) use hazard::Hazard;
pub(crate) use hit::HitKind;
pub(crate) use motion::Body;
pub(crate) use pickup::Pickup;
pub(crate) use pickups::Pickups;
pub(crate) use props::Props;
pub(crate) use shape::{Area, Capsule, turned};
pub(crate) use stage::{Fight, Stage};
pub(crate) use stance::{ShellState, Stance};
pub(crate) use terrain::Terrain;
pub(crate) use zone::Zone;

use crate::input::Buttons;
use crate::level::{Edit, Level, Position, Puzzle, Thing, ThingId, ThingKind};
use crate::rules::attack::Payload;
use crate::rules::words::{Clause, When, Word};
use crate::rules::{Difficulty, EnemyKind, Health, Item, MOST_HEROES, Roster, Ticks};
use hit::Attack;
use outbox::Outbox;
use phase::control::Surroundings;
use phase::resolve::Victims;
use phase::shots::Obstacles;
use phase::words::Audience;
use retry::BossRetry;

#[derive(Clone, Debug, Serialize)]
pub struct Field {
    pub stage: Stage,
    pub party: Party,
    pub crowd: Crowd,
    pub shots: Vec<Shot>,
    pub zones: Vec<Zone>,
    pub decoys: Vec<Decoy>,
    /// What sentences, blanks and worn words have set going.
    pub effects: Vec<Effect>,
    pub pickups: Pickups,
    pub aura: Option<Aura>,
    /// Ticks run in this field.
    pub tick: u32,
    /// How long the world has run. It lags `tick` under Time Distortion, and scenery can animate by it.
    pub world_time: f64,
    retry: Option<BossRetry>,
    out: Outbox,
}

impl Field {
    /// Sets a level up as `memory` recalls it, with the party at `arrival`, or else at the level's start.
    pub fn new(
        level: Arc<Level>,
        roster: Roster,
        difficulty: Difficulty,
        memory: &Memory,
        arrival: Option<Vec2>,
        seed: u64,
    ) -> Self {
        let mut out = Outbox::new(seed);
        let wanted = arrival.unwrap_or_else(|| level.start());
        let (stage, pos) = Stage::new(level, difficulty, roster.players(), memory, wanted);
        let crowd = Crowd::new(&stage, &mut out.dice);
        Self {
            party: Party::new(roster, pos, &stage),
            pickups: Pickups::new(&stage),
            crowd,
            stage,
            shots: Vec::new(),
            zones: Vec::new(),
            decoys: Vec::new(),
            effects: Vec::new(),
            aura: None,
            tick: 0,
            world_time: 0.0,
            retry: None,
            out,
        }
    }

    /// Runs one tick, with the buttons of each seat in turn. Presses that it answers are taken from them, and
    /// a hero with no buttons stands idle.
    pub fn step<'a>(&mut self, seats: impl IntoIterator<Item = &'a mut Buttons>, assists: FieldAssists) {
        let scene = self.boss_scene().map(|boss| boss.pos);
        let Self { stage, party, crowd, shots, zones, decoys, effects, pickups, aura, retry, out, .. } = self;
        out.events.clear();
        let stopped = out.hit_stop.is_running() || stage.camera.is_sliding();
        let elapsed = if stopped { Ticks::ZERO } else { party.heroes.world_pace() };
        out.hit_stop.run(Ticks::ONE);

        phase::placing::run(stage, crowd, pickups, out);
        retry::update(retry, stage, crowd, &party.heroes);
        let around = Surroundings { build: &mut party.build, stage, crowd, shots };
        phase::control::run(
            &mut party.heroes,
            &mut party.thread,
            seats,
            scene.is_some(),
            assists,
            around,
            out,
        );
        phase::thread::draw_in(party, stage, out);
        phase::follow::run(stage, &mut party.heroes, scene, out);
        phase::props::run(stage, party, elapsed, out);
        phase::blanks::run(stage, party, pickups, elapsed, out);
        phase::fight::run(stage, &mut party.heroes, crowd, *aura, out);
        phase::hazards::run(stage, &party.heroes, crowd, elapsed, out);
        phase::decoys::run(decoys, stage, &party.heroes, crowd, elapsed, out);
        phase::lair::run(stage, crowd, &party.heroes, zones, elapsed, out);
        phase::enemies::run(crowd, stage, party, decoys, effects, elapsed, out);
        phase::thread::sweep(party, stage, crowd, elapsed, out);
        phase::theft::run(crowd, party, out);
        phase::zones::run(zones, stage.difficulty, &mut party.heroes, decoys, elapsed, out);
        phase::shots::run(shots, Obstacles { stage, crowd, party, decoys }, elapsed, out);
        let audience = Audience { stage, crowd, party, shots, zones, pickups };
        phase::words::run(effects, audience, scene.is_some(), elapsed, out);
        phase::aura::run(aura, stage, crowd, &mut party.heroes, out);
        phase::resolve::run(Victims { stage, crowd, party, decoys, zones }, assists, out);
        phase::pickups::run(pickups, stage, party, out);
        phase::revival::run(party, stage, crowd, out);
        self.clear_the_air();

        self.tick += 1;
        self.world_time += f64::from(elapsed.0);
    }

    /// Starts an aura that is due, and removes the enemy attacks that an aura or a truce sweeps away.
    fn clear_the_air(&mut self) {
        if self.boss_scene().is_none()
            && let Some(centre) = self.out.aura.take()
        {
            self.aura = Some(Aura { centre, radius: 0.0 });
        }
        let truce = std::mem::take(&mut self.out.truce);
        if truce || self.aura.is_some() {
            let swept = |pos| truce || self.aura.is_some_and(|aura| aura.covers(pos));
            for shots in [&mut self.shots, &mut self.out.shots] {
                shots.retain(|shot| !(shot.is_hostile() && swept(shot.pos)));
            }
            self.zones.retain(|zone| zone.kind.is_lasting() || !swept(zone.shape.from));
            for effects in [&mut self.effects, &mut self.out.spoken] {
                effects.retain(|effect| !(effect.is_hostile() && swept(effect.pos)));
            }
        }
    }

    /// Sets off a hero's sentences that begin with `when` in the next tick, as if it had come to pass.
    pub fn prompt(&mut self, hero: HeroId, when: When) {
        self.out.prompts.push((hero, when));
    }

    /// Makes a clause happen at a place in the next tick, for nobody.
    pub fn utter(&mut self, clause: impl Into<Clause>, pos: Vec2, direction: Vec2) {
        self.out.utter(clause, pos, direction);
    }

    /// Silences one of the party's words.
    pub fn silence(&mut self, word: Word, until: Until) {
        self.party.voice.silence(word, until, &mut self.out);
    }

    /// What happened in the last tick.
    pub fn events(&self) -> &[Event] {
        &self.out.events
    }

    /// The hero whose fall in the last tick left none standing, if there was one.
    pub fn last_to_fall(&self) -> Option<HeroId> {
        let mut fallen = self.events().iter().filter_map(|event| match *event {
            Event::Hero(hero, HeroEvent::Died) => Some(hero),
            _ => None,
        });
        fallen.next_back().filter(|_| !self.party.heroes.any_alive())
    }

    pub fn level(&self) -> &Arc<Level> {
        self.stage.level()
    }

    /// The bosses that have had their killing blow, but whose death scenes have not ended.
    pub(crate) fn dying_bosses(&self) -> impl Iterator<Item = &Enemy> {
        self.crowd.iter().map(|(_, enemy)| enemy).filter(|enemy| enemy.kind.is_boss() && enemy.is_dying())
    }

    /// What has changed here for good. A dying boss counts as dead, and a fight with no one left in it as won.
    pub fn memory(&self) -> Memory {
        let mut props = self.stage.props.clone();
        let dying = self.dying_bosses().filter_map(|boss| boss.thing);
        dying
            .chain(phase::fight::as_good_as_won(&self.stage, &self.crowd))
            .for_each(|thing| props[thing].on = true);
        props.memory(self.level())
    }

    /// The party as it would leave the field now, with the experience that any dying boss still owes it.
    pub fn roster(&self) -> Roster {
        let mut roster = self.party.roster();
        self.dying_bosses().for_each(|boss| _ = roster.build.gain(boss.species().experience));
        roster
    }

    /// The party to come back with after a death: rested, and if a boss is unbeaten, with the L and the
    /// ultimate meters that it brought to him.
    pub fn roster_for_retry(&self) -> Roster {
        let mut roster = self.roster();
        if let Some(retry) = self.retry.as_ref().filter(|_| retry::is_due(&self.stage, &self.crowd)) {
            retry.restore(&mut roster);
        }
        roster.rest();
        roster
    }

    /// Whether play should stop now for a level-up's choice.
    pub fn owes_choice(&self) -> bool {
        let is_calm = self.aura.is_none() && self.boss_scene().is_none();
        self.party.build.choices > 0 && is_calm && self.party.heroes.any_alive()
    }

    /// Whether no fight is on or near, so that there is time to talk.
    pub fn is_at_rest(&self) -> bool {
        rest::is_at_rest(&self.stage, &self.crowd, &self.party.heroes)
    }

    /// Pays out a shrine's rune, once.
    pub(crate) fn win_shrine(&mut self, shrine: ThingId) {
        if !self.stage.props[shrine].on {
            self.stage.switch(shrine, true, &mut self.out);
            self.party.build.collect(Item::Rune);
        }
    }

    /// Gives the party at once the words and lines that are on their way to it, and returns them.
    pub(crate) fn take_gifts(&mut self) -> Vec<Item> {
        let level = Arc::clone(self.level());
        self.pickups.reveal(&self.stage);
        let gift = |pickup: &Pickup| pickup.thing.and_then(|id| Some((id, level.thing(id).gift()?)));
        let gifts: Vec<_> = self.pickups.iter().filter_map(gift).collect();
        for &(id, item) in &gifts {
            self.pickups.withdraw(id);
            self.stage.switch(id, true, &mut self.out);
            self.party.build.collect(item);
        }
        gifts.into_iter().map(|(_, item)| item).collect()
    }

    /// Whether an edit at a blank would do anything. A word that is lent or stolen cannot be lent again.
    pub fn allows(&self, blank: ThingId, edit: Edit) -> bool {
        let (blanks, level) = (&self.stage.blanks, self.level());
        let has_moved = |id, pos| level.thing(id).is_loose() && level.thing(id).pos() != pos;
        match edit {
            Edit::Lend(word) => {
                self.party.build.words.owns(word.into())
                    && !self.party.voice.is_silenced(word.into())
                    && blanks.loans().iter().all(|loan| loan.word != word)
            }
            Edit::TakeBack => blanks.word_in(blank).is_some(),
            Edit::StartAgain => {
                blanks.dots().iter().any(|dot| has_moved(dot.thing, dot.pos))
                    || self
                        .pickups
                        .iter()
                        .any(|pickup| pickup.thing.is_some_and(|id| has_moved(id, pickup.pos)))
            }
        }
    }

    /// How a puzzle stands now.
    pub fn position_of(&self, puzzle: &Puzzle) -> Position {
        let (mut position, blanks) = (puzzle.at_rest(|id| self.stage.props[id].on), &self.stage.blanks);
        let treasures = self.pickups.iter().filter_map(|pickup| Some((pickup.thing?, pickup.pos)));
        for (thing, pos) in blanks.dots().iter().map(|dot| (dot.thing, dot.pos)).chain(treasures) {
            position.loose.entry(thing).and_modify(|place| *place = pos);
        }
        position
            .loans
            .extend(blanks.loans().iter().filter(|loan| puzzle.blanks().any(|id| id == loan.blank)));
        position
    }

    /// Makes an edit at a blank, if it is allowed. It takes effect in the next tick.
    pub fn edit_blank(&mut self, blank: ThingId, edit: Edit) {
        let is_blank =
            |(id, thing): (ThingId, &Thing)| id == blank && matches!(thing.kind, ThingKind::Blank { .. });
        if self.stage.present().any(is_blank) && self.allows(blank, edit) {
            self.stage.blanks.edit(blank, edit);
        }
    }

    /// Lays an item at a hero's feet, for him to pick up on the next tick. Of a heart, each hero gets one.
    pub(crate) fn hand_over(&mut self, item: Item) {
        let count = if matches!(item, Item::Heart(_)) { MOST_HEROES } else { 1 };
        let takers = self.party.heroes.heeded().take(count);
        self.out.drops.extend(takers.map(|hero| Pickup::dropped(item, hero.pos)));
    }

    /// Wounds every hero on the next tick, through any guard.
    pub(crate) fn wound_heroes(&mut self, damage: Health, peril: Peril) {
        let attack = Attack::of_world(Payload::damage(damage.0), HitKind::Doom).blaming(peril);
        self.out.strike_all(attack, self.party.heroes.iter().map(|hero| (Target::Hero(hero.id), Vec2::ZERO)));
    }

    /// Whether a hero's press of confirm would be a leap over a gap, which comes before any open text.
    pub(crate) fn leap_comes_first(&self, hero: &Hero) -> bool {
        hero.can_leap(&self.party.build) && hero.faces_gap(&self.stage)
    }

    /// The villager, sign, blank, waystone or shrine that a hero's confirm would use now.
    pub(crate) fn usable(&self, hero: &Hero) -> Option<ThingId> {
        self.stage.usable_from(hero.pos).filter(|_| !self.leap_comes_first(hero))
    }

    /// The boss that is being fought.
    pub fn boss(&self) -> Option<&Enemy> {
        self.crowd
            .active()
            .map(|(_, enemy)| enemy)
            .find(|enemy| enemy.kind.is_boss() && enemy.life != Life::Dormant)
    }

    /// The boss for whose entrance or death play is held.
    pub fn boss_scene(&self) -> Option<&Enemy> {
        self.crowd.boss_scene(&self.stage)
    }

    /// Says that the party has just lost to this boss, so that he does not keep it waiting again.
    pub fn recall_boss(&mut self, kind: Option<EnemyKind>) {
        self.stage.familiar_boss = kind;
    }

    /// The first of the level's goals that has not been reached.
    pub(crate) fn goal(&self) -> Option<&Thing> {
        let open = |thing: &&Thing| {
            matches!(thing.kind, ThingKind::Goal { .. }) && !self.stage.props.has_ended(thing)
        };
        self.level().things.iter().find(open)
    }
}
