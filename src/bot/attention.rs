//! What a bot has the presence of mind to do just now.

#[derive(Clone, Copy, Debug)]
pub struct Attention {
    /// Whether it steps out of harm's way in a fight.
    pub dodges: bool,
    /// Whether it uses the obvious answers: the right hero and element, skills and powers, getting round a
    /// shield, killing a Spinner first, and running for a heart. Otherwise it walks up and taps attack.
    pub answers: bool,
}

impl Attention {
    pub const FULL: Self = Self { dodges: true, answers: true };
}
