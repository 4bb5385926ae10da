//! Ditto: an ink copy that takes the likeness of whichever hero has been hurting it, and then resists him and fights
//! as he does. The answer is to switch.

use serde::Serialize;

use super::{Brain, Intent, Turn};
use crate::field::dice::Seconds;
use crate::field::{Area, AttackFigure, Pose};
use crate::rules::{Degrees, Form, Ticks};

const POISE_TIME: Ticks = Ticks(30.0);
const LUNGE_RANGE: f32 = 72.0;
const LUNGE_SPEED: f32 = 4.2;
/// How far beyond its own radius its sabre reaches.
const SABRE_REACH: f32 = 40.0;
const SABRE_ARC: Degrees = Degrees(100.0);
/// As Fang, it shoots at a hero who is farther than this, and runs at one who is nearer.
const RIFLE_RANGE: f32 = 130.0;
const RIFLE_INTERVAL: Ticks = Ticks(6.0);
const RIFLE_SPEED: f32 = 3.4;
/// How far off it stays as Onimaru.
const STAND_OFF: f32 = 110.0;
const SHOOTING_RANGE: f32 = 230.0;
const SPELL_INTERVAL: Ticks = Ticks(24.0);
const SPELL_BULLETS: u16 = 3;
const SPELL_SPREAD: Degrees = Degrees(18.0);
const SPELL_SPEED: f32 = 2.2;
const REST_TIME: Ticks = Ticks::secs(0.5);
/// How long it stalks between attacks.
const RESPITE: Seconds = 0.3..0.8;

#[derive(Clone, Copy, Debug, Serialize)]
pub enum Strike {
    /// It does this while it is like neither hero.
    Lunge,
    Sabre,
    Rifle,
    Spell,
}

impl Strike {
    fn time(self) -> Ticks {
        match self {
            Self::Lunge => Ticks(18.0),
            Self::Sabre => Ticks(10.0),
            Self::Rifle => RIFLE_INTERVAL * 5.0,
            Self::Spell => SPELL_INTERVAL * 2.0,
        }
    }
}

#[derive(Clone, Copy, Debug, Default, Serialize)]
pub enum Ditto {
    #[default]
    Stalking,
    Poising(Strike),
    Striking(Strike),
    Resting,
}

impl Brain for Ditto {
    fn think(&mut self, turn: &mut Turn) -> Intent {
        let (facing, reach) = (turn.me.facing, turn.me.radius() + SABRE_REACH);
        let cut = AttackFigure::Cut(Area { centre: turn.me.pos, reach, direction: facing, arc: SABRE_ARC });
        match *self {
            Self::Stalking => {
                let (strike, range) = match turn.me.likeness.form {
                    None => (Strike::Lunge, LUNGE_RANGE),
                    Some(Form::Fang) if turn.distance() > RIFLE_RANGE => (Strike::Rifle, SHOOTING_RANGE),
                    Some(Form::Fang) => (Strike::Sabre, reach * 0.8),
                    Some(Form::Onimaru) => (Strike::Spell, SHOOTING_RANGE),
                };
                if turn.is_due() && turn.can_attack(range) {
                    *self = turn.begin(Self::Poising(strike), POISE_TIME);
                }
                let velocity = match strike {
                    Strike::Spell => turn.keep_at(STAND_OFF),
                    _ => turn.approach(turn.prey - turn.toward() * reach * 0.6, turn.speed()),
                };
                Intent::moving(Pose::Moving, velocity).facing(turn.toward())
            }
            Self::Poising(strike) => {
                if turn.is_due() {
                    *self = turn.begin(Self::Striking(strike), strike.time());
                }
                let poised = Intent::still(Pose::WindUp);
                match strike {
                    Strike::Lunge => poised.threatening(turn.lane(facing, LUNGE_SPEED * strike.time().0)),
                    Strike::Sabre => poised.tracing(cut),
                    Strike::Rifle | Strike::Spell => poised.facing(turn.toward()),
                }
            }
            Self::Striking(_) if turn.is_due() => {
                turn.next_round();
                *self = turn.begin(Self::Resting, REST_TIME);
                Intent::still(Pose::Idle)
            }
            Self::Striking(Strike::Lunge) => Intent::moving(Pose::Attacking, facing * LUNGE_SPEED),
            Self::Striking(Strike::Sabre) => Intent::still(Pose::Attacking).tracing(cut),
            Self::Striking(Strike::Rifle) => {
                let shot = turn.beat(RIFLE_INTERVAL).map(|_| turn.ring(facing, 1, RIFLE_SPEED));
                Intent::still(Pose::Firing).doing(shot.into_iter().flatten())
            }
            Self::Striking(Strike::Spell) => {
                let fan = |_| turn.fan(turn.toward(), SPELL_BULLETS, SPELL_SPREAD, SPELL_SPEED);
                let volley = turn.beat(SPELL_INTERVAL).map(fan);
                Intent::still(Pose::Firing).facing(turn.toward()).doing(volley.into_iter().flatten())
            }
            Self::Resting => {
                if turn.is_due() {
                    *self = turn.linger(Self::Stalking, RESPITE);
                }
                Intent::still(Pose::Idle)
            }
        }
    }
}
