//! Each word's numbers. A then is a row, a how is an edit to that row, and a when is a factor on the rest.

use serde::Serialize;

use super::{How, Then, When};
use crate::rules::attack::{Affliction, Burn, Burst, Payload};
use crate::rules::skills::{HERO_RADIUS, WALK_SPEED};
use crate::rules::{Element, Energy, Health, Ticks};

/// The least that any sentence rests.
pub const SHORTEST_REST: Ticks = Ticks::secs(1.0);
/// How long after the first time `twice` happens again.
pub const ECHO: Ticks = Ticks(21.0);
/// How long after its sentence `and` sets off the next.
pub const AND_PAUSE: Ticks = Ticks(12.0);
/// How far off `afar` and `seeking` look for an enemy, and within which one wakes `still` and `stride`.
pub const EARSHOT: f32 = 200.0;
/// How near to a hero's body a bullet must pass to graze him.
pub const GRAZE: f32 = 12.0;
/// How long a hero must stand for `still`.
pub const STILLNESS: Ticks = Ticks::secs(1.0);
/// How far a hero must walk for `stride`.
pub const STRIDE: f32 = 160.0;
/// What each enemy's statuses blow up into.
pub const DETONATION: Burst = Burst { radius: 28.0, payload: Payload::damage(90.0).force(2.0) };
/// The radius of one blade, in pixels.
pub const BLADE_RADIUS: f32 = 8.0;
/// How far off a double draws enemies.
pub const DOUBLE_LURE: f32 = 120.0;
/// The S that `sip` draws from each enemy.
pub const SIP: Energy = Energy(10.0);
/// The health that `feeding` draws from each enemy.
pub const MORSEL: Health = Health(2.5);
/// The share of their speed that `slow` leaves to enemies and bullets.
pub const SLOWED_PACE: f32 = 0.4;
/// How long they stay slow after a pulse of its bubble.
pub const SLOWING: Ticks = Ticks(10.0);

/// The form that an effect takes in the world.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum Guise {
    /// It strikes all within its radius.
    Burst,
    /// `count` blades circle at its radius.
    Blades,
    /// It draws enemies, and strikes all within its radius whenever one is there.
    Double,
    /// It holds all within its radius, bullets too.
    Bubble,
    /// It strikes all within its radius once an enemy comes near, or its life ends.
    Mine,
    /// `count` homing shots fly off.
    Letters,
    /// `count` lines, as long as its radius, fan out along the aim.
    Lines,
}

/// What a burst does beside delivering its payload.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum Knack {
    Pull,
    Detonate,
    Erase,
    Sip,
}

/// All that the field needs to know of a then and its hows.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct EffectRow {
    pub guise: Guise,
    pub knack: Option<Knack>,
    pub payload: Payload,
    pub radius: f32,
    pub count: u8,
    /// How long it stays after its first stroke.
    pub life: Ticks,
    /// The time from one stroke to the next, while it stays.
    pub pulse: Ticks,
    /// The rest that follows it, before the when has had its say.
    pub rest: Ticks,
    /// How long it waits, as a mark on the floor.
    pub delay: Ticks,
    /// How many of it stand in a row along the aim. A single one stands on the speaker.
    pub paces: u8,
    pub echoes: bool,
    pub afar: bool,
    pub spreads: bool,
    /// How fast it goes after enemies, in pixels a tick.
    pub chase: f32,
    /// The health that speaking it costs.
    pub price: Health,
    /// How many more enemies it may feed on.
    pub appetite: u8,
}

impl EffectRow {
    const fn new(guise: Guise, radius: f32, payload: Payload, rest_seconds: f32) -> Self {
        Self {
            guise,
            knack: None,
            payload,
            radius,
            count: 1,
            life: Ticks::ZERO,
            pulse: Ticks(40.0),
            rest: Ticks::secs(rest_seconds),
            delay: Ticks::ZERO,
            paces: 1,
            echoes: false,
            afar: false,
            spreads: false,
            chase: 0.0,
            price: Health::ZERO,
            appetite: 0,
        }
    }

    const fn burst(radius: f32, payload: Payload, rest_seconds: f32) -> Self {
        Self::new(Guise::Burst, radius, payload, rest_seconds)
    }

    const fn with(self, knack: Knack) -> Self {
        Self { knack: Some(knack), ..self }
    }

    const fn lasting(self, seconds: f32, pulse: Ticks) -> Self {
        Self { life: Ticks::secs(seconds), pulse, ..self }
    }

    /// The small copy of it that `spreading` gives off, which spreads no further.
    pub fn offshoot(self) -> Self {
        let (radius, payload) = (self.radius * 0.6, self.payload.scaled(0.5));
        Self { radius, payload, life: Ticks::ZERO, spreads: false, appetite: 0, ..self }
    }
}

const BURN: Affliction = Affliction::Burn(Burn::SHORT);
const SOAK: Affliction = Affliction::Soak(Ticks::secs(6.0));

impl Then {
    pub fn row(self) -> EffectRow {
        use EffectRow as Row;
        let harm = Payload::damage;
        match self {
            Self::Flame => Row::burst(56.0, harm(48.0).of(Element::Fire).causing(BURN), 2.0),
            Self::Frost => {
                Row::burst(60.0, harm(44.0).of(Element::Frost).causing(Affliction::Chill(0.7)), 2.0)
            }
            Self::Bolt => {
                let paralysis = Affliction::Paralyse { time: Ticks::secs(1.0), stun: Ticks::ZERO };
                Row::burst(56.0, harm(56.0).of(Element::Shock).causing(paralysis), 2.0)
            }
            Self::Splash => Row::burst(68.0, harm(28.0).force(2.0).of(Element::Water).causing(SOAK), 1.75),
            Self::Push => Row::burst(60.0, harm(44.0).force(7.0), 1.75),
            Self::Pull => Row::burst(104.0, harm(24.0), 1.75).with(Knack::Pull),
            Self::Shout => Row::burst(72.0, harm(24.0).causing(Affliction::Stun(Ticks::secs(1.2))), 3.5),
            Self::Detonate => Row::burst(96.0, harm(16.0), 2.5).with(Knack::Detonate),
            Self::Erase => Row::burst(80.0, Payload::HARMLESS, 2.5).with(Knack::Erase),
            Self::Sip => Row::burst(80.0, harm(24.0), 2.5).with(Knack::Sip),
            Self::Blades => {
                Row { count: 3, ..Row::new(Guise::Blades, 34.0, harm(24.0), 4.0).lasting(3.0, Ticks(20.0)) }
            }
            Self::Double => {
                Row::new(Guise::Double, 32.0, harm(28.0).force(1.0), 6.0).lasting(4.0, Ticks(30.0))
            }
            Self::Slow => {
                let drag = Payload::HARMLESS.causing(Affliction::Slow(SLOWING));
                Row::new(Guise::Bubble, 60.0, drag, 5.0).lasting(4.0, Ticks(6.0))
            }
            Self::Stop => {
                Row::new(Guise::Mine, 44.0, harm(100.0).force(3.0).heavy(), 3.0).lasting(6.0, Ticks::ONE)
            }
            Self::Letters => Row { count: 4, ..Row::new(Guise::Letters, 12.0, harm(20.0), 2.5) },
            Self::Underline => Row::new(Guise::Lines, 170.0, harm(64.0).force(1.0), 2.5),
        }
    }
}

impl How {
    /// Whether it would change a then. One that would not cannot be placed on it.
    pub fn fits(self, then: Then) -> bool {
        let EffectRow { guise, payload, life, .. } = then.row();
        let harms = payload.damage > Health::ZERO;
        match self {
            Self::Wide | Self::And | Self::Later => true,
            Self::Twice => guise != Guise::Bubble,
            Self::Lingering => guise != Guise::Mine,
            Self::Afar => guise != Guise::Letters,
            Self::Onward => matches!(guise, Guise::Burst | Guise::Bubble | Guise::Mine),
            Self::Dearly | Self::Feeding => harms,
            Self::Spreading => harms && guise == Guise::Burst,
            Self::Seeking => life.is_running(),
            Self::Burning | Self::Soaking => harms && payload.affliction.is_none(),
        }
    }

    /// Whether the two cannot stand in one sentence.
    pub fn clashes_with(self, other: Self) -> bool {
        matches!((self, other), (Self::Burning, Self::Soaking) | (Self::Soaking, Self::Burning))
    }

    /// The factor by which it lengthens the rest.
    fn burden(self) -> f32 {
        match self {
            Self::Dearly | Self::Later => 1.0,
            Self::Afar | Self::Seeking | Self::Soaking | Self::Feeding => 1.1,
            Self::Wide | Self::Onward | Self::Spreading | Self::Burning => 1.2,
            Self::Twice | Self::Lingering | Self::And => 1.4,
        }
    }

    /// Edits a row. Two hows give the same row in either order.
    pub(super) fn edit(self, row: &mut EffectRow, then: Then) {
        row.rest *= self.burden();
        match self {
            Self::Twice => row.echoes = true,
            Self::Wide if matches!(row.guise, Guise::Letters | Guise::Lines) => row.count += 2,
            Self::Wide if row.guise == Guise::Blades => (row.count, row.radius) = (5, row.radius * 1.5),
            Self::Wide => row.radius *= 1.5,
            Self::And => {}
            Self::Lingering if then.row().life.is_running() => row.life *= 2.0,
            Self::Lingering => (row.life, row.payload) = (row.pulse * 3.0, row.payload.scaled(0.5)),
            Self::Afar => row.afar = true,
            Self::Onward => (row.paces, row.radius) = (3, row.radius * 0.625),
            Self::Later => {
                (row.delay, row.radius) = (Ticks::secs(1.0), row.radius * 1.25);
                row.payload = row.payload.scaled(1.75);
            }
            Self::Dearly => (row.payload, row.price) = (row.payload.scaled(2.0).heavy(), Health(8.0)),
            Self::Spreading => row.spreads = true,
            Self::Seeking => row.chase = 1.5,
            Self::Burning => row.payload = row.payload.of(Element::Fire).causing(BURN),
            Self::Soaking => row.payload = row.payload.of(Element::Water).causing(SOAK),
            Self::Feeding => row.appetite = 3,
        }
    }
}

impl When {
    /// The factor on a sentence's rest, which is larger the more often the trigger comes, or can be made to.
    pub fn commonness(self) -> f32 {
        match self {
            Self::Hurt | Self::Parry => 0.4,
            Self::Block | Self::React | Self::Graze => 0.5,
            Self::Charge | Self::Kill => 0.6,
            Self::Dash | Self::Still | Self::Leap => 0.8,
            Self::Switch | Self::Cut => 1.0,
            Self::Stride => 1.1,
            Self::Cast => 1.2,
        }
    }
}

/// How long an enemy's words are shown before they act: time to see the mark, and then to walk out from its middle.
pub fn fair_warning(row: &EffectRow) -> Ticks {
    const NOTICING: Ticks = Ticks::secs(0.5);
    const LEAST: Ticks = Ticks::secs(0.9);
    let way_out = match row.guise {
        // The way out of a fan of lines is across one of them.
        Guise::Lines if row.count > 1 => row.radius / 4.0,
        Guise::Lines | Guise::Letters => 0.0,
        Guise::Blades => row.radius + BLADE_RADIUS,
        Guise::Burst | Guise::Double | Guise::Bubble | Guise::Mine => row.radius,
    };
    (NOTICING + Ticks((way_out + HERO_RADIUS) / WALK_SPEED)).max(LEAST)
}

/// The time from one speaking of an enemy's words to the next, which leaves a quiet spell between the two.
pub fn worn_rest(row: &EffectRow) -> Ticks {
    const QUIET: Ticks = Ticks::secs(1.0);
    QUIET + row.rest + row.delay + row.life + fair_warning(row) * if row.echoes { 2.0 } else { 1.0 }
}

/// What a payload does to a hero: enough to matter, and never more than a heavy blow.
pub fn worn_payload(payload: Payload) -> Payload {
    const LEAST: Health = Health(30.0);
    const MOST: Health = Health(120.0);
    Payload { damage: payload.damage.max(LEAST).min(MOST), ..payload }
}
