//! What sets a champion apart from the rest of its kind. Each is a factor on the kind's own number.

pub const RADIUS: f32 = 2.0;
pub const WEIGHT: f32 = 4.0;
pub const HEALTH: f32 = 5.0;
pub const EXPERIENCE: f32 = 4.0;
