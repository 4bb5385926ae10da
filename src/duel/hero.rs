//! Fang, from the side: walking, jumping, dashing, charging and striking, and what cancels what.

use glam::Vec2;
use serde::Serialize;

use super::presses::Presses;
use super::{Body, Event, Side};
use crate::level::Rect;
use crate::rules::trial::*;
use crate::rules::yaku::Charge;

const START: f32 = 220.0;
/// The highest that his feet go, however many jumps he chains.
const CEILING: f32 = 72.0;
/// The share of his speed that he keeps each tick of a skid.
const SKID: f32 = 0.78;
/// How a wound throws him, away from it.
const THROWN: Vec2 = Vec2::new(2.6, -4.4);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Act {
    Free,
    /// The burst, then the recovery. `shielded` once the dash shield has broken for it.
    Dash {
        shielded: bool,
    },
    Charge,
    /// The cut, then the recovery.
    Strike {
        level: Charge,
        connected: bool,
    },
    Reel,
    Fallen,
}

#[derive(Clone, Debug, Serialize)]
pub struct Hero {
    pub body: Body,
    pub act: Act,
    /// Ticks since the act began.
    pub age: u32,
    /// The way in which he still has the dash's speed.
    pub carry: Option<Side>,
    /// Whether he has made the one attack of this stay in the air.
    pub has_attacked: bool,
    /// Ticks for which he cannot be wounded again.
    pub mercy: u32,
}

impl Default for Hero {
    fn default() -> Self {
        let body = Body::standing(START, Side::Right);
        Self { body, act: Act::Free, age: 0, carry: None, has_attacked: false, mercy: 0 }
    }
}

impl Hero {
    pub(super) fn step(&mut self, presses: &mut Presses, events: &mut Vec<Event>) {
        self.age = self.age.saturating_add(1);
        self.mercy = self.mercy.saturating_sub(1);
        let way = presses.way();
        self.carry = self.carry.filter(|&carried| way == Some(carried));
        self.decide(presses, events);
        self.steer(way);
        let may_fall_fast = self.body.is_airborne() && (self.act == Act::Free || self.is_recovering());
        if may_fall_fast && presses.take_fast_fall() {
            self.body.velocity.y = FAST_FALL_SPEED;
            events.push(Event::FellFast);
        }
        if self.body.travel() {
            self.has_attacked = false;
            events.push(Event::Landed);
        }
        self.body.feet.y = self.body.feet.y.max(CEILING);
    }

    fn decide(&mut self, presses: &mut Presses, events: &mut Vec<Event>) {
        let grounded = !self.body.is_airborne();
        match self.act {
            Act::Free | Act::Charge if grounded && presses.take_dash() => {
                self.body.facing = presses.way().unwrap_or(self.body.facing);
                self.begin(Act::Dash { shielded: false });
                events.push(Event::Dashed);
            }
            Act::Free if grounded && presses.take_jump() => self.jump(events),
            Act::Free if !self.has_attacked && presses.take_attack() => {
                self.body.facing = presses.way().unwrap_or(self.body.facing);
                self.begin(Act::Charge);
            }
            Act::Dash { .. } if presses.take_jump() => {
                self.carry = presses.way();
                self.jump(events);
            }
            Act::Dash { .. } if self.age >= DASH_TICKS + DASH_RECOVERY => self.begin(Act::Free),
            Act::Charge if self.age >= OVERHELD_TICKS => self.strike(OVERHELD_LEVEL, events),
            Act::Charge if !presses.holds_attack() => self.strike(Charge::after(self.age), events),
            Act::Charge if Charge::after(self.age).ticks() == self.age => {
                events.push(Event::Charged(Charge::after(self.age)));
            }
            Act::Strike { .. } if self.can_cancel() && presses.take_jump() => self.jump(events),
            Act::Strike { .. } if self.age >= STRIKE_TICKS + STRIKE_RECOVERY => self.begin(Act::Free),
            Act::Reel if self.age >= REEL_TICKS => self.begin(Act::Free),
            _ => {}
        }
    }

    /// Sets his velocity for what he is doing.
    fn steer(&mut self, way: Option<Side>) {
        let Body { velocity, facing, .. } = self.body;
        let (airborne, push) = (self.body.is_airborne(), way.map_or(0.0, Side::sign));
        let falling = if airborne { (velocity.y + GRAVITY).min(FAST_FALL_SPEED) } else { velocity.y };
        let (x, y) = match self.act {
            Act::Free if self.carry.is_some() => (push * DASH_SPEED, falling),
            Act::Free => (push * WALK_SPEED, falling),
            Act::Dash { .. } if self.age < DASH_TICKS => (facing.sign() * DASH_SPEED, 0.0),
            Act::Charge | Act::Strike { .. } if airborne && self.carry.is_some() => {
                (push * DASH_SPEED, falling)
            }
            Act::Charge if airborne => (0.0, DRIFT_SPEED),
            Act::Charge => (push * CREEP_SPEED, 0.0),
            Act::Strike { .. } if airborne && !self.is_recovering() => (0.0, 0.0),
            Act::Reel | Act::Fallen if airborne || velocity.y < 0.0 => (velocity.x, falling),
            Act::Dash { .. } | Act::Strike { .. } | Act::Reel | Act::Fallen => (velocity.x * SKID, falling),
        };
        self.body.velocity = Vec2::new(x, y);
        if self.act == Act::Free || (self.act == Act::Charge && !airborne) {
            self.body.facing = way.unwrap_or(facing);
        }
    }

    fn begin(&mut self, act: Act) {
        (self.act, self.age) = (act, 0);
    }

    fn jump(&mut self, events: &mut Vec<Event>) {
        self.begin(Act::Free);
        (self.body.velocity.y, self.has_attacked) = (-JUMP_SPEED, false);
        events.push(Event::Jumped);
    }

    fn strike(&mut self, level: Charge, events: &mut Vec<Event>) {
        self.begin(Act::Strike { level, connected: false });
        self.has_attacked = self.body.is_airborne();
        events.push(Event::Swung(level));
    }

    pub(super) fn drop_charge(&mut self) {
        if self.act == Act::Charge {
            self.begin(Act::Free);
        }
    }

    pub(super) fn connect(&mut self) {
        if let Act::Strike { connected, .. } = &mut self.act {
            *connected = true;
        }
    }

    pub(super) fn shield_dash(&mut self) {
        self.act = Act::Dash { shielded: true };
    }

    pub(super) fn reel(&mut self, away: Side, for_good: bool) {
        self.begin(if for_good { Act::Fallen } else { Act::Reel });
        self.body.velocity = THROWN * Vec2::new(away.sign(), 1.0);
        (self.body.facing, self.carry, self.mercy) = (away.other(), None, MERCY_TICKS);
    }

    pub fn rect(&self) -> Rect {
        self.body.area(-HERO_WIDTH / 2.0..HERO_WIDTH / 2.0, 0.0..HERO_HEIGHT)
    }

    /// The level that letting go now would strike at, if he is charging.
    pub fn charge(&self) -> Option<Charge> {
        (self.act == Act::Charge).then(|| Charge::after(self.age))
    }

    /// What a strike covers, until it connects or its cut is over.
    pub(crate) fn blade(&self) -> Option<(Charge, Rect)> {
        let Act::Strike { level, connected: false } = self.act else { return None };
        (!self.is_recovering()).then(|| (level, self.body.area(0.0..BLADE_REACH, -BLADE_BELOW..BLADE_ABOVE)))
    }

    /// Whether a jump would cancel the strike that he is in.
    pub(crate) fn can_cancel(&self) -> bool {
        matches!(self.act, Act::Strike { level, connected: true } if level >= Charge::Two)
    }

    pub(crate) fn is_dashing(&self) -> bool {
        matches!(self.act, Act::Dash { .. })
    }

    pub(super) fn is_standing(&self) -> bool {
        self.act != Act::Fallen
    }

    pub(super) fn can_be_hurt(&self) -> bool {
        self.mercy == 0 && self.is_standing() && self.act != Act::Dash { shielded: true }
    }

    pub(super) fn has_just_missed(&self) -> bool {
        matches!(self.act, Act::Strike { connected: false, .. }) && self.age == STRIKE_TICKS
    }

    fn is_recovering(&self) -> bool {
        matches!(self.act, Act::Strike { .. }) && self.age >= STRIKE_TICKS
    }
}
