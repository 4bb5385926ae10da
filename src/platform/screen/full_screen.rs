//! Keeps the option and the window in step, when either can change by itself.

/// What must be done to bring the two together.
#[derive(Debug, PartialEq, Eq)]
pub enum FullScreenChange {
    SetWindow(bool),
    /// The desktop changed the window, as macOS's green button does.
    SetOption(bool),
}

/// The option and the window as they were last seen.
#[derive(Default)]
pub struct FullScreen {
    wanted: bool,
    is_full: bool,
}

impl FullScreen {
    pub fn compare(&mut self, wanted: bool, is_full: bool) -> Option<FullScreenChange> {
        let before = std::mem::replace(self, Self { wanted, is_full });
        if wanted != before.wanted {
            Some(FullScreenChange::SetWindow(wanted))
        } else {
            (is_full != before.is_full && is_full != wanted).then_some(FullScreenChange::SetOption(is_full))
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn whichever_of_the_option_and_the_window_changed_leads() {
        let mut full = FullScreen::default();
        assert_eq!(full.compare(true, false), Some(FullScreenChange::SetWindow(true)));
        assert_eq!(
            [false, true].map(|is_full| full.compare(true, is_full)),
            [None, None],
            "it takes a while"
        );
        assert_eq!(full.compare(true, false), Some(FullScreenChange::SetOption(false)), "the green button");
        assert_eq!(full.compare(false, false), Some(FullScreenChange::SetWindow(false)));
        assert_eq!(
            full.compare(true, false),
            Some(FullScreenChange::SetWindow(true)),
            "one press of F11 is enough"
        );
    }
}
