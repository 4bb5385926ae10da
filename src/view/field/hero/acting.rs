//! Which beat of which move a hero's body is in. A blow lands on the tick of its press, so the wind-up is short and
//! is shown after the fact, and the weight is in what follows.

use glam::Vec2;

use super::sabre::Sweep;
use crate::assets::looks::{Beat, HeroLook, Move, MovePose};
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
struct Gesture {
    kind: Move,
    heading: Vec2,
    age: u32,
    /// Whether it is a spell that keeps pouring out, which he can walk with.
    is_sustained: bool,
}

impl Gesture {
    fn timing(self) -> Timing {
        match self.kind {
            Move::Forehand | Move::Backhand => SWING,
            Move::Cast => CAST,
            Move::EnergyBlast => ENERGY_BLAST,
        }
    }

    fn beat(self) -> Beat {
        let timing = self.timing();
        match self.age {
            age if age < timing.wind_up => Beat::WindUp,
            age if age < timing.strike => Beat::Strike,
            age if age < timing.follow_through => Beat::FollowThrough,
            _ => Beat::Recovery,
        }
    }
}

/// A moment of a move.
#[derive(Clone, Copy, Debug)]
pub struct Act {
    pub kind: Move,
    pub beat: Beat,
    pub heading: Vec2,
}

impl Act {
    pub fn pose(self, look: &HeroLook) -> Option<MovePose> {
        look.moves.pose(self.kind, self.beat, self.heading)
    }
}

#[derive(Clone, Debug, Default)]
pub struct Acting {
    gesture: Option<Gesture>,
    /// The sabre's latest swing, which outlasts the one in the field.
    pub last_sweep: Option<Sweep>,
}

impl Acting {
    pub fn follow(&mut self, hero: &Hero, build: &Build, events: impl Iterator<Item = HeroEvent>) {
        self.gesture = (self.gesture.map(|gesture| Gesture { age: gesture.age + 1, ..gesture }))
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
    pub fn act(&self, hero: &Hero, is_walking: bool) -> Option<Act> {
        let sweep = hero.arms.swing.as_ref().map(Sweep::of);
        if let Some(sweep) = sweep.filter(Sweep::is_spin) {
            let heading = sweep.blade();
            return Some(Act { kind: Move::swing(sweep.clockwise, heading), beat: Beat::Strike, heading });
        }
        if sweep.is_none() && hero.arms.in_use() == Some(Weapon::Sabre) && hero.skills.emp.is_none() {
            let kind = Move::swing(self.next_is_clockwise(), hero.aim);
            return (!is_walking).then_some(Act { kind, beat: Beat::WindUp, heading: hero.aim });
        }
        let gesture = self.gesture?;
        let walks_on = is_walking && (gesture.is_sustained || gesture.age >= gesture.timing().walking);
        (sweep.is_some() || !walks_on).then_some(Act {
            kind: gesture.kind,
            beat: gesture.beat(),
            heading: gesture.heading,
        })
    }

    /// The way that the next swing will go, so that he draws the sabre back on the side that it starts from.
    pub fn next_is_clockwise(&self) -> bool {
        !self.last_sweep.is_some_and(|sweep| sweep.clockwise)
    }

    fn after(&self, event: HeroEvent, hero: &Hero, build: &Build) -> Option<Gesture> {
        // One that was charged has had its wind-up.
        let begin = |kind, heading, is_wound_up: bool| {
            let gesture = Gesture { kind, heading, age: 0, is_sustained: false };
            Some(Gesture { age: if is_wound_up { gesture.timing().wind_up } else { 0 }, ..gesture })
        };
        match event {
            HeroEvent::Swung { area, charged } => {
                let sweep = self.last_sweep.filter(|sweep| !sweep.is_spin())?;
                begin(Move::swing(sweep.clockwise, area.direction), area.direction, charged)
            }
            HeroEvent::Cast { spell, charged, .. } => match self.gesture.map(|old| (old.kind, old.beat())) {
                Some((Move::EnergyBlast, beat)) if beat < Beat::Recovery => self.gesture,
                Some((Move::Cast, beat)) if beat < Beat::Recovery && build.spell_row(spell).streams => {
                    Some(Gesture {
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
