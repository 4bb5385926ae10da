//! The quantities that the rules speak in. Distances are plain pixels, and speeds pixels a tick.

use std::fmt;
use std::ops::{Add, AddAssign, Div, Mul, MulAssign, Sub, SubAssign};

use serde::{Deserialize, Serialize};

/// A second in ticks, for times that are counted whole.
pub const SECOND: u32 = 60;

macro_rules! quantity {
    ($(#[$doc:meta])* $name:ident) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, Default, PartialEq, PartialOrd, Serialize, Deserialize)]
        pub struct $name(pub f32);

        impl $name {
            pub const ZERO: Self = Self(0.0);

            pub fn min(self, other: Self) -> Self {
                Self(self.0.min(other.0))
            }

            pub fn max(self, other: Self) -> Self {
                Self(self.0.max(other.0))
            }

            /// The value that lies `share` of the way to `other`.
            pub fn lerp(self, other: Self, share: f32) -> Self {
                self + (other - self) * share
            }
        }

        impl Add for $name {
            type Output = Self;
            fn add(self, other: Self) -> Self {
                Self(self.0 + other.0)
            }
        }

        impl Sub for $name {
            type Output = Self;
            fn sub(self, other: Self) -> Self {
                Self(self.0 - other.0)
            }
        }

        impl Mul<f32> for $name {
            type Output = Self;
            fn mul(self, factor: f32) -> Self {
                Self(self.0 * factor)
            }
        }

        impl Div for $name {
            type Output = f32;
            fn div(self, other: Self) -> f32 {
                self.0 / other.0
            }
        }

        impl AddAssign for $name {
            fn add_assign(&mut self, other: Self) {
                self.0 += other.0;
            }
        }

        impl SubAssign for $name {
            fn sub_assign(&mut self, other: Self) {
                self.0 -= other.0;
            }
        }

        impl MulAssign<f32> for $name {
            fn mul_assign(&mut self, factor: f32) {
                self.0 *= factor;
            }
        }
    };
}

quantity! {
    /// Health, and the damage that takes it away.
    Health
}
quantity! {
    /// Soul energy, L or S.
    Energy
}
quantity! {
    /// Progress toward the next level.
    Experience
}
quantity! {
    /// A throw: the speed that it gives to a body of weight 1.
    Force
}
quantity! {
    /// The full width of an arc or a cone.
    Degrees
}
quantity! {
    /// A span of time in sixtieths of a second. It is fractional because time can be slowed.
    Ticks
}

impl Ticks {
    pub(crate) const ONE: Self = Self(1.0);
    pub(crate) const PER_SECOND: f32 = SECOND as f32;

    pub(crate) const fn secs(seconds: f32) -> Self {
        Self(seconds * Self::PER_SECOND)
    }

    pub(crate) fn as_secs(self) -> f32 {
        self.0 / Self::PER_SECOND
    }

    /// Whether this, as a countdown, has time left.
    pub(crate) fn is_running(self) -> bool {
        self.0 > 0.0
    }

    /// Counts down by `elapsed`, and says whether no time is left.
    pub fn run(&mut self, elapsed: Ticks) -> bool {
        *self = (*self - elapsed).max(Self::ZERO);
        !self.is_running()
    }
}

impl Degrees {
    pub(crate) const FULL_TURN: Self = Self(360.0);

    pub(crate) fn radians(self) -> f32 {
        self.0.to_radians()
    }
}

/// A share of some base value.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Percent(pub u16);

impl Percent {
    pub(crate) const WHOLE: Self = Self(100);

    pub fn factor(self) -> f32 {
        f32::from(self.0) / 100.0
    }
}

impl fmt::Display for Percent {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}%", self.0)
    }
}

/// How far a power has been raised: 1 to 3 for a power, and 0 to 3 upgrades for a spell.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Rank(pub u8);

impl Rank {
    pub(crate) const TOP: Self = Self(3);
}
