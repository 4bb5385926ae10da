//! The Oni Trial, played through inputs.

mod attacking;
mod bot;
mod hall;
mod lives;
mod moving;
mod oni;
mod riichi;
mod scoring;
mod senses;

use glyphbound::duel::{Body, Duel, DuelControls, Event, Hit, Oni, hero};
use glyphbound::game::{Game, Opening, Start};
use glyphbound::input::Action::{self, Attack, Confirm, Down, Left, Right, Skill1, Up};
use glyphbound::input::{Input, Stick};
use glyphbound::rules::oni::{OniKind, OniMove};
use glyphbound::rules::trial::Course;
use glyphbound::rules::yaku::{Charge, Points, Yaku};

use crate::CONTENT;

/// From the hero to the oni: where the blade's inner part meets him, and where none of it does.
const NEAR: f32 = 40.0;
const AFAR: f32 = 300.0;
/// More health than any test takes.
const STOUT: u32 = 1000;

fn full_trial(seed: u64) -> Game {
    Game::new(CONTENT.world.clone(), &Start { opening: Opening::Duel, seed, ..Start::default() }).unwrap()
}

/// A duel whose oni does only what a test tells him to, and all that has happened in it.
#[derive(Clone)]
struct Dojo {
    duel: Duel,
    duel_controls: DuelControls,
    events: Vec<Event>,
}

impl Dojo {
    /// With the oni left to themselves.
    fn open(seed: u64) -> Self {
        Self {
            duel: Duel::new(Course::Full, seed),
            duel_controls: DuelControls::default(),
            events: Vec::new(),
        }
    }

    /// With Aka standing that far in front of the hero.
    fn new(distance: f32) -> Self {
        let mut dojo = Self::open(0);
        dojo.duel.oni.health = STOUT;
        dojo.pose(distance);
        dojo
    }

    /// With enough points for Riichi, and the oni near.
    fn rich() -> Self {
        let mut dojo = Self::new(NEAR);
        dojo.earn(5_000);
        dojo
    }

    /// Stands the oni that far in front of the hero, facing him, for good.
    fn pose(&mut self, distance: f32) -> &mut Self {
        let Body { feet, facing, .. } = self.body();
        self.duel.oni.begin(glyphbound::duel::oni::Act::Stand, u32::MAX);
        self.duel.oni.body = Body::standing(feet.x + distance * facing.sign(), facing.other());
        self
    }

    fn provoke(&mut self, attack: OniMove) -> &mut Self {
        self.duel.oni.announce(attack, &self.duel.hero.body);
        self
    }

    fn give(&mut self, input: Input, ticks: u32) -> &mut Self {
        for _ in 0..ticks {
            self.duel.step(self.duel_controls.read(&input));
            self.events.extend_from_slice(self.duel.events());
        }
        self
    }

    fn hold(&mut self, actions: &[Action], ticks: u32) -> &mut Self {
        self.give(Input::holding(actions.iter().copied()), ticks)
    }

    fn tilt(&mut self, x: i8, y: i8, ticks: u32) -> &mut Self {
        self.give(Input { movement: Stick { x, y }, ..Input::default() }, ticks)
    }

    fn wait(&mut self, ticks: u32) -> &mut Self {
        self.hold(&[], ticks)
    }

    /// Presses and releases each in turn.
    fn tap(&mut self, actions: &[Action]) -> &mut Self {
        actions.iter().fold(self, |dojo, &action| dojo.hold(&[action], 1).wait(1))
    }

    #[track_caller]
    fn hold_until(&mut self, actions: &[Action], done: impl Fn(&Duel) -> bool) -> &mut Self {
        const PATIENCE: u32 = 6000;
        for _ in 0..PATIENCE {
            if done(&self.duel) {
                return self;
            }
            self.hold(actions, 1);
        }
        panic!("still waiting: {:?}", self.duel);
    }

    /// Waits until the hero stands free on the floor.
    fn settle(&mut self) -> &mut Self {
        self.hold_until(&[], |Duel { hero, stop, .. }| {
            hero.act == hero::Act::Free && !hero.body.is_airborne() && *stop == 0
        })
    }

    /// Charges just to that level, lets go, and waits out the pause of the blow.
    fn strike(&mut self, level: Charge) -> &mut Self {
        self.hold(&[Attack], level.ticks().max(1)).wait(1).hold_until(&[], |duel| duel.stop == 0)
    }

    /// A hit from the floor, with nothing fine about it.
    fn hit(&mut self, level: Charge) -> &mut Self {
        self.pose(NEAR).strike(level).settle().pose(NEAR)
    }

    fn miss(&mut self) -> &mut Self {
        self.pose(AFAR).strike(Charge::One).settle().pose(NEAR)
    }

    /// Scores just that many points, by hits that earn the base alone.
    fn earn(&mut self, points: u32) -> &mut Self {
        let goal = self.score() + points;
        for (level, worth) in [(Charge::Three, 2_560), (Charge::Two, 640), (Charge::One, 20)] {
            while self.score() + worth <= goal {
                self.hit(level).miss();
            }
        }
        assert_eq!(self.score(), goal);
        self
    }

    /// Stands under Aka's club.
    fn take_a_wound(&mut self) -> &mut Self {
        self.pose(NEAR).hold_until(&[], |duel| duel.hero.mercy == 0).provoke(OniMove::Smash);
        self.hold_until(&[], |duel| duel.events().contains(&Event::Wounded)).pose(AFAR);
        if self.duel.tally.lives > 0 { self.settle().pose(NEAR) } else { self }
    }

    /// Jumps, and rises to where the blade still reaches the oni after any charge.
    fn hop(&mut self) -> &mut Self {
        self.hold(&[Confirm], 1).wait(6)
    }

    fn body(&self) -> Body {
        self.duel.hero.body
    }

    fn oni(&self) -> &Oni {
        &self.duel.oni
    }

    fn score(&self) -> u32 {
        self.duel.tally.score.0
    }

    fn last_hit(&self) -> &Hit {
        self.duel.tally.last_hit.as_ref().unwrap()
    }

    fn count(&self, event: Event) -> usize {
        self.events.iter().filter(|&&other| other == event).count()
    }

    /// The level of each strike so far.
    fn swings(&self) -> Vec<u8> {
        let level = |event: &Event| if let Event::Swung(level) = *event { Some(level.into()) } else { None };
        self.events.iter().filter_map(level).collect()
    }

    /// How far the hero goes to the right in the next tick.
    fn speed(&mut self, actions: &[Action]) -> f32 {
        let from = self.body().feet.x;
        ((self.hold(actions, 1).body().feet.x - from) * 100.0).round() / 100.0
    }
}
