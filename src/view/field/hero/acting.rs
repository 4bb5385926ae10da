//! Which beat of which move a hero's body is in. A blow lands on the tick of its press, so the wind-up is short and
//! is shown after the fact, and the weight is in what follows.

use glam::Vec2;

use super::sabre::Sweep;
use crate::assets::looks::{HeroLook, Move, MoveBeat, MovePose};
use crate::field::hero::{Motion, Weapon};
use crate::field::{Hero, HeroEvent};
use crate::rules::Build;

/// The ticks from a press until his palm is thrust out, which is when it flashes.
pub const CAST_WIND_UP: u32 = 2;
/// The same for both palms, in the Energy blast.
pub const BLAST_WIND_UP: u32 = 3;

/// The ages, in ticks, at which the beats of a move end.
struct Timing {
    wind_up: u32,
    strike: u32,
    follow_through: u32,
    recovery: u32,
    /// When he takes up his stride again, if he is walking.
    walking: u32,
}

const SWING: Timing =
    Timing { wind_up: Sweep::WIND_UP, strike: 5, follow_through: 11, recovery: 16, walking: 0 };
const CAST: Timing =
    Timing { wind_up: CAST_WIND_UP, strike: 8, follow_through: 12, recovery: 17, walking: 8 };
const ENERGY_BLAST: Timing =
    Timing { wind_up: BLAST_WIND_UP, strike: 10, follow_through: 19, recovery: 26, walking: 15 };

/// A move that is under way.
#[derive(Clone, Copy, Debug)]
struct HeroGesture {
    kind: Move,
    heading: Vec2,
    age: u32,
    /// Whether it is a spell that keeps pouring out, which he can walk with.
    is_sustained: bool,
}

impl HeroGesture {
    fn timing(self) -> Timing {
        match self.kind {
            Move::Forehand | Move::Backhand => SWING,
            Move::Cast => CAST,
            Move::EnergyBlast => ENERGY_BLAST,
        }
    }

    fn beat(self) -> MoveBeat {
        let timing = self.timing();
        match self.age {
            age if age < timing.wind_up => MoveBeat::WindUp,
            age if age < timing.strike => MoveBeat::Strike,
            age if age < timing.follow_through => MoveBeat::FollowThrough,
            _ => MoveBeat::Recovery,
        }
    }
}

/// A moment of a move.
#[derive(Clone, Copy, Debug)]
pub struct MoveMoment {
    pub kind: Move,
    pub beat: MoveBeat,
    pub heading: Vec2,
}

impl MoveMoment {
    pub fn pose(self, look: &HeroLook) -> Option<MovePose> {
        look.moves.pose(self.kind, self.beat, self.heading)
    }
}

#[derive(Clone, Debug, Default)]
pub struct Acting {
    gesture: Option<HeroGesture>,
    /// The sabre's latest swing, which outlasts the one in the field.
    pub last_sweep: Option<Sweep>,
}

impl Acting {
    pub fn follow(&mut self, hero: &Hero, build: &Build, events: impl Iterator<Item = HeroEvent>) {
        self.gesture = (self.gesture.map(|gesture| HeroGesture { age: gesture.age + 1, ..gesture }))
            .filter(|gesture| gesture.age < gesture.timing().recovery);
        self.last_sweep = hero.arms.swing.as_ref().map(Sweep::of).or(self.last_sweep.map(Sweep::aged));
        for event in events {
            self.gesture = self.after(event, hero, build);
        }
        let has_gun_out = matches!(hero.arms.in_use(), Some(Weapon::Rifle | Weapon::Cannon));
        if hero.motion != Motion::Walking || hero.skills.ultimate.is_some() || has_gun_out {
            self.gesture = None;
        }
    }

    /// What his body is doing, if it is in a move.
    pub fn moment(&self, hero: &Hero, is_walking: bool) -> Option<MoveMoment> {
        let sweep = hero.arms.swing.as_ref().map(Sweep::of);
        if let Some(sweep) = sweep.filter(Sweep::is_spin) {
            let heading = sweep.blade();
            return Some(MoveMoment {
                kind: Move::swing(sweep.clockwise, heading),
                beat: MoveBeat::Strike,
                heading,
            });
        }
        if sweep.is_none() && hero.arms.in_use() == Some(Weapon::Sabre) && hero.skills.emp.is_none() {
            let kind = Move::swing(self.next_is_clockwise(), hero.aim);
            return (!is_walking).then_some(MoveMoment { kind, beat: MoveBeat::WindUp, heading: hero.aim });
        }
        let gesture = self.gesture?;
        let walks_on = is_walking && (gesture.is_sustained || gesture.age >= gesture.timing().walking);
        (sweep.is_some() || !walks_on).then_some(MoveMoment {
            kind: gesture.kind,
            beat: gesture.beat(),
            heading: gesture.heading,
        })
    }

    /// The way that the next swing will go, so that he draws the sabre back on the side that it starts from.
    pub fn next_is_clockwise(&self) -> bool {
        !self.last_sweep.is_some_and(|sweep| sweep.clockwise)
    }

    fn after(&self, event: HeroEvent, hero: &Hero, build: &Build) -> Option<HeroGesture> {
        // One that was charged has had its wind-up.
        let begin = |kind, heading, is_wound_up: bool| {
            let gesture = HeroGesture { kind, heading, age: 0, is_sustained: false };
            Some(HeroGesture { age: if is_wound_up { gesture.timing().wind_up } else { 0 }, ..gesture })
        };
        match event {
            HeroEvent::Swung { area, charged } => {
                let sweep = self.last_sweep.filter(|sweep| !sweep.is_spin())?;
                begin(Move::swing(sweep.clockwise, area.direction), area.direction, charged)
            }
            HeroEvent::Cast { spell, charged, .. } => match self.gesture.map(|old| (old.kind, old.beat())) {
                Some((Move::EnergyBlast, beat)) if beat < MoveBeat::Recovery => self.gesture,
                Some((Move::Cast, beat)) if beat < MoveBeat::Recovery && build.spell_row(spell).streams => {
                    Some(HeroGesture {
                        kind: Move::Cast,
                        heading: hero.aim,
                        age: CAST.wind_up,
                        is_sustained: true,
                    })
                }
                _ => begin(Move::Cast, hero.aim, charged),
            },
            HeroEvent::EnergyBlasted(area) => begin(Move::EnergyBlast, area.direction, false),
            HeroEvent::Switched(_) | HeroEvent::EmpFired | HeroEvent::Hurt { .. }
                if hero.arms.swing.is_none() =>
            {
                None
            }
            _ => self.gesture,
        }
    }
}
