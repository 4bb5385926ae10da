//! What elements and afflictions do to an enemy: the statuses that they leave, and how those react.

use serde::Serialize;
use strum::Display;

use super::attack::{Affliction, Burn, Curse, Element, Payload};
use super::words::SLOWED_PACE;
use super::{Health, Ticks};

/// How long a freeze holds before it starts to wear off.
pub(crate) const FREEZE: Ticks = Ticks::secs(2.5);
/// How long a full chill takes to wear off.
pub(crate) const THAW: Ticks = Ticks::secs(3.0);
pub(crate) const PARALYSED_PACE: f32 = 0.45;
/// Burns and curses do their damage this often.
pub(crate) const PULSE: Ticks = Ticks(30.0);
/// The longest that a boss can be stunned, frozen or paralysed.
pub(crate) const BOSS_HOLD: Ticks = Ticks::secs(0.7);
/// How long a boss shrugs those off afterwards.
pub(crate) const BOSS_IMMUNITY: Ticks = Ticks::secs(8.0);
/// The factor on Fang's damage to a wet or frozen enemy.
pub(crate) const PSI_BONUS: f32 = 1.4;
/// What lightning does to those who touch a wet target, or share its water.
pub(crate) const SHOCK: Payload =
    Payload::damage(24.0).causing(Affliction::Paralyse { time: Ticks::secs(1.0), stun: Ticks::ZERO });

/// A status as the player sees it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, Serialize)]
#[strum(serialize_all = "snake_case")]
#[serde(rename_all = "snake_case")]
pub enum Status {
    Burning,
    Wet,
    Frozen,
    Paralysed,
    Cursed,
}

/// What happens when an element meets a status.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum Reaction {
    /// Water or frost ends a burn.
    Quench,
    /// Frost freezes the wet at once.
    FlashFreeze,
    /// Lightning does more to the wet, and jumps to all that touch them.
    Conduct,
    /// Fire thaws the frozen, and the cracking ice hurts.
    Crack,
    /// Fire dries the wet instead of burning them.
    Steam,
}

impl Reaction {
    fn between(status: Status, element: Element) -> Option<Self> {
        match (status, element) {
            (Status::Burning, Element::Water | Element::Frost) => Some(Self::Quench),
            (Status::Wet, Element::Frost) => Some(Self::FlashFreeze),
            (Status::Wet, Element::Shock) => Some(Self::Conduct),
            (Status::Wet, Element::Fire) => Some(Self::Steam),
            (Status::Frozen, Element::Fire) => Some(Self::Crack),
            _ => None,
        }
    }

    /// The payload that lands in place of `payload`.
    fn rewrite(self, payload: Payload) -> Payload {
        match self {
            Self::Quench | Self::Steam => Payload { affliction: None, ..payload },
            Self::FlashFreeze => payload.causing(Affliction::Chill(1.0)),
            Self::Conduct => payload.scaled(2.0),
            Self::Crack => Payload { affliction: None, ..payload.scaled(3.5).heavy() },
        }
    }
}

/// How well a target stands up to afflictions.
#[derive(Clone, Copy, Debug)]
pub struct Resistance {
    pub boss: bool,
    /// The share by which curses are shortened, from 0 to 1.
    pub defence: f32,
}

/// Everything that ails one enemy. Burning, wet, frozen and paralysed replace one another.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct Ailments {
    elemental: Option<(Status, Ticks)>,
    /// The latest burn; it counts only while the status is `Burning`.
    burn: Option<Burn>,
    /// What is left of a curse, with its drains added up.
    curse: Option<Curse>,
    /// How many curses have added up in it; it counts only while there is one.
    curses: u8,
    chill: f32,
    stun: Ticks,
    slow: Ticks,
    immunity: Ticks,
    since_pulse: Ticks,
}

impl Ailments {
    pub fn has(&self, status: Status) -> bool {
        self.statuses().any(|held| held == status)
    }

    pub fn statuses(&self) -> impl Iterator<Item = Status> + use<> {
        self.elemental.map(|(status, _)| status).into_iter().chain(self.curse.map(|_| Status::Cursed))
    }

    pub(crate) fn is_stunned(&self) -> bool {
        self.stun.is_running()
    }

    /// How many curses are stacked on it.
    pub fn curses(&self) -> u8 {
        self.curse.map_or(0, |_| self.curses)
    }

    /// How near to frozen it is, from 0 to 1.
    pub(crate) fn chill(&self) -> f32 {
        self.chill
    }

    /// The burn that it passes on by touch, if any, with the time that it has left.
    pub(crate) fn contagion(&self) -> Option<Burn> {
        let (burn, (status, time)) = self.burn.zip(self.elemental)?;
        (burn.spreads && status == Status::Burning).then_some(Burn { time, ..burn })
    }

    /// The share of its usual pace at which the enemy thinks and moves.
    pub fn pace(&self) -> f32 {
        let pace = match self.elemental {
            _ if self.is_stunned() => 0.0,
            Some((Status::Frozen, _)) => 0.0,
            Some((Status::Paralysed, _)) => PARALYSED_PACE,
            _ => 1.0 - 0.8 * self.chill,
        };
        if self.slow.is_running() { pace.min(SLOWED_PACE) } else { pace }
    }

    /// Lets a payload's element meet the present status. A reaction leaves the enemy neutral.
    pub(crate) fn react(&mut self, payload: Payload) -> (Payload, Option<Reaction>) {
        let Some(((status, _), element)) = self.elemental.zip(payload.element) else {
            return (payload, None);
        };
        match Reaction::between(status, element) {
            Some(reaction) => {
                (self.elemental, self.chill) = (None, 0.0);
                (reaction.rewrite(payload), Some(reaction))
            }
            None if element == Element::Psi && matches!(status, Status::Wet | Status::Frozen) => {
                (payload.scaled(PSI_BONUS), None)
            }
            None => (payload, None),
        }
    }

    /// Takes on an affliction, and says whether that interrupts what the enemy was doing.
    pub(crate) fn suffer(&mut self, affliction: Affliction, resistance: Resistance) -> bool {
        let frozen = self.has(Status::Frozen);
        match affliction {
            Affliction::Curse(curse) => self.add_curse(curse, resistance),
            Affliction::Stun(time) => {
                let Some(time) = self.hold_for(time, resistance) else { return false };
                self.stun = self.stun.max(time);
                return true;
            }
            // No boss is held for long, in any way.
            Affliction::Slow(_) if resistance.boss => {}
            Affliction::Slow(time) => self.slow = self.slow.max(time),
            Affliction::Purge => (self.elemental, self.curse, self.chill) = (None, None, 0.0),
            _ if frozen => {}
            Affliction::Burn(burn) => {
                (self.elemental, self.burn, self.chill) =
                    (Some((Status::Burning, burn.time)), Some(burn), 0.0);
            }
            Affliction::Soak(time) => self.elemental = Some((Status::Wet, time)),
            Affliction::Chill(_) if self.immunity.is_running() => {}
            Affliction::Chill(amount) => {
                self.chill = (self.chill + amount).min(1.0);
                if self.chill >= 1.0 {
                    self.elemental = self.hold_for(FREEZE, resistance).map(|time| (Status::Frozen, time));
                    return true;
                }
            }
            Affliction::Paralyse { time, stun } => {
                let Some(time) = self.hold_for(time, resistance) else { return false };
                self.elemental = Some((Status::Paralysed, time));
                self.stun = self.stun.max(stun.min(time));
                return true;
            }
        }
        false
    }

    /// Lets time pass, and returns the damage that burns and curses do in it.
    pub(crate) fn endure(&mut self, elapsed: Ticks) -> Health {
        let burn =
            self.burn.filter(|_| self.has(Status::Burning)).map_or(Health::ZERO, |burn| burn.per_second);
        let drain = burn + self.curse.map_or(Health::ZERO, |curse| curse.per_second);
        self.stun.run(elapsed);
        self.slow.run(elapsed);
        self.immunity.run(elapsed);
        self.elemental.take_if(|(_, left)| left.run(elapsed));
        self.curse.take_if(|curse| curse.time.run(elapsed));
        if !self.has(Status::Frozen) {
            self.chill = (self.chill - elapsed / THAW).max(0.0);
        }
        self.since_pulse = if drain > Health::ZERO { self.since_pulse + elapsed } else { Ticks::ZERO };
        if self.since_pulse < PULSE {
            return Health::ZERO;
        }
        self.since_pulse -= PULSE;
        drain * PULSE.as_secs()
    }

    /// How long a stun, freeze or paralysis of `time` holds, if it takes at all.
    fn hold_for(&mut self, time: Ticks, resistance: Resistance) -> Option<Ticks> {
        if !resistance.boss {
            return Some(time);
        }
        if self.immunity.is_running() {
            return None;
        }
        self.immunity = BOSS_HOLD + BOSS_IMMUNITY;
        Some(time.min(BOSS_HOLD))
    }

    fn add_curse(&mut self, curse: Curse, resistance: Resistance) {
        let time = curse.time * (1.0 - resistance.defence);
        let (old_drain, old_time) =
            self.curse.map_or_else(Default::default, |old| (old.per_second, old.time));
        self.curses = self.curse.map_or(1, |_| (self.curses + 1).min(curse.stacks));
        let stacks = f32::from(curse.stacks);
        self.curse = Some(Curse {
            per_second: (old_drain + curse.per_second).min(curse.per_second * stacks),
            time: (old_time + time).min(time * stacks),
            ..curse
        });
    }
}
