//! One take of the preview: a small field of dummies, in which a hero goes through a routine.

use std::sync::Arc;

use glam::{IVec2, Vec2};

use super::routine::{CUE, Routine};
use crate::field::{Event, Field, FieldAssists, Memory, Speaker, VIEW_SIZE, WordEvent};
use crate::input::Buttons;
use crate::level::{CELL, GroundMap, Level, Object, ObjectId, Rect};
use crate::rules::words::{Clause, Sentence, Then};
use crate::rules::{Difficulty, EnemyKind, Roster};

/// The middle of the field, and of the preview's window on it. The other places are measured from here.
pub const MIDDLE: Vec2 = Vec2::new(VIEW_SIZE.x / 2.0, VIEW_SIZE.y / 2.0);
const HERO: Vec2 = Vec2::new(-22.0, 0.0);
const VICTIM: Vec2 = Vec2::new(-2.0, 0.0);
const DUMMIES: [Vec2; 4] =
    [Vec2::new(22.0, -20.0), Vec2::new(-58.0, -36.0), Vec2::new(-48.0, 44.0), Vec2::new(58.0, 40.0)];
const TURRET_X: f32 = 86.0;
/// The line of fire for a then that needs bullets to work on, when the when has no use for them.
const NEAR_MISS: f32 = 24.0;
/// The ticks for which a take goes on once its sentence has been spoken and nothing is left of it.
const PAUSE: u32 = 90;
const LONGEST: u32 = 480;

/// What is to be shown: a sentence, and the clause that its `and` would set off.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PreviewScript {
    pub sentence: Sentence,
    pub sequel: Option<Clause>,
}

#[derive(Clone)]
pub struct Take {
    pub field: Field,
    script: PreviewScript,
    routine: Routine,
    buttons: Buttons,
    tick: u32,
    /// The last tick at which the sentence was spoken or still at work.
    last_busy: Option<u32>,
}

impl Take {
    pub fn new(script: PreviewScript) -> Self {
        let mut routine = script.sentence.when.map(Routine::of).unwrap_or_default();
        match script.sentence.then {
            Some(Then::Erase | Then::Slow) => _ = routine.line_of_fire.get_or_insert(NEAR_MISS),
            Some(Then::Detonate) => routine.is_soaked = true,
            _ => {}
        }
        let mut roster = Roster::default();
        roster.receive(&routine.gifts);
        let field = Field::new(
            stage(&routine),
            roster,
            Difficulty::Normal,
            &Memory::default(),
            Some(MIDDLE + HERO),
            0,
        );
        let mut take = Self { field, script, routine, buttons: Buttons::default(), tick: 0, last_busy: None };
        take.set_the_scene();
        let words = &mut take.field.party.build.words;
        words.write(script.sentence);
        if let Some(Clause { then, hows }) = script.sequel {
            words.write(Sentence { when: None, then: Some(then), hows });
        }
        take
    }

    /// Runs the field unseen, until the dummies are wet and a bullet is on its way.
    fn set_the_scene(&mut self) {
        if self.routine.is_soaked {
            // Each splash lands beyond its dummy, where it cannot reach the victim.
            let beyond = |at: Vec2| MIDDLE + at + (at - VICTIM).normalize() * Then::Splash.row().radius * 0.8;
            DUMMIES.into_iter().for_each(|at| self.field.utter(Then::Splash, beyond(at), Vec2::X));
        }
        for _ in 0..LONGEST {
            self.field.step([], FieldAssists::default());
            if self.routine.line_of_fire.is_none() || !self.field.shots.is_empty() {
                break;
            }
        }
    }

    pub fn step(&mut self) {
        // With no when to set it off, a clause is shown by itself.
        let lone_clause = self.script.sentence.clause().filter(|_| self.script.sentence.when.is_none());
        if let Some(clause) = lone_clause.filter(|_| self.tick == CUE) {
            self.field.utter(clause, self.field.party.heroes.leader().pos, Vec2::X);
            self.last_busy = Some(self.tick);
        }
        self.buttons.update(&self.routine.input(self.tick));
        self.field.step([&mut self.buttons], FieldAssists::default());
        if self.has_just_spoken() || !self.field.effects.is_empty() {
            self.last_busy = Some(self.tick);
        }
        self.tick += 1;
    }

    pub fn has_just_spoken(&self) -> bool {
        let is_speech =
            |event: &Event| matches!(event, Event::Word(WordEvent::Spoken { speaker: Speaker::Hero(_), .. }));
        self.field.events().iter().any(is_speech)
    }

    pub fn is_over(&self) -> bool {
        let idle_since = self.last_busy.or(self.script.sentence.then.is_none().then_some(PAUSE));
        self.tick >= LONGEST || idle_since.is_some_and(|since| self.tick > since + PAUSE)
    }
}

/// A bare floor of one screen, with what the routine needs on it.
fn stage(routine: &Routine) -> Arc<Level> {
    let dummies = DUMMIES.map(|at| (EnemyKind::Dummy, at, ("health", "100000")));
    let victim = routine.has_victim.then_some((EnemyKind::Dummy, VICTIM, ("health", "1")));
    let turret =
        routine.line_of_fire.map(|y| (EnemyKind::Turret, Vec2::new(TURRET_X, y), ("facing", "left")));
    let objects: Vec<_> = (1..)
        .zip(dummies.into_iter().chain(victim).chain(turret))
        .map(|(id, (kind, at, (property, value)))| Object {
            id: ObjectId(id),
            class: kind.to_string(),
            rect: Rect::new(MIDDLE + at, Vec2::ZERO),
            properties: [(property.into(), value.into())].into(),
            ..Object::default()
        })
        .collect();
    let ground = GroundMap::new(IVec2::ZERO, (VIEW_SIZE / CELL).as_ivec2());
    Arc::new(Level::new("preview", ground, &objects).0)
}
