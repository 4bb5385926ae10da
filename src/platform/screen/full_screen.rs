//! Keeps the option and the window in step, when either can change by itself.

/// What must be done to bring the two together.
#[derive(Debug, PartialEq, Eq)]
pub enum Mend {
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
    pub fn compare(&mut self, wanted: bool, is_full: bool) -> Option<Mend> {
        let before = std::mem::replace(self, Self { wanted, is_full });
        if wanted != before.wanted {
            Some(Mend::SetWindow(wanted))
        } else {
            (is_full != before.is_full && is_full != wanted).then_some(Mend::SetOption(is_full))
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn whichever_of_the_option_and_the_window_changed_leads() {
        let mut full = FullScreen::default();
        assert_eq!(full.compare(true, false), Some(Mend::SetWindow(true)));
        assert_eq!(
            [false, true].map(|is_full| full.compare(true, is_full)),
            [None, None],
            "it takes a while"
        );
        assert_eq!(full.compare(true, false), Some(Mend::SetOption(false)), "the green button");
        assert_eq!(full.compare(false, false), Some(Mend::SetWindow(false)));
        assert_eq!(full.compare(true, false), Some(Mend::SetWindow(true)), "one press of F11 is enough");
    }
}
