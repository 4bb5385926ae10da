//! The texts shown over play: dialogues, notes and tutorials, each waiting its turn.

use std::collections::VecDeque;
use std::sync::Arc;

use serde::Serialize;

use crate::game::outbox::Outbox;
use crate::game::reading::Reading;
use crate::game::script::{Text, TextKind};
use crate::game::{Event, Script};
use crate::rules::{Item, Power};

/// The ticks that a box takes to slide in or out.
pub const SLIDE_TICKS: u32 = 12;

/// What a tutorial is about, to be pictured beside it.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub enum Subject {
    Item(Item),
    Power(Power),
    Onimaru,
    Waystone,
}

#[derive(Clone, Debug, Serialize)]
pub struct Popup {
    pub reading: Reading,
    pub subject: Option<Subject>,
    /// How far the box has slid in, from 0 to [`SLIDE_TICKS`].
    pub slid: u32,
}

impl Popup {
    pub(crate) fn kind(&self) -> TextKind {
        self.reading.text.kind
    }

    /// Whether confirm would end its speech. A tutorial must have slid in first.
    pub(in crate::game) fn heeds_confirm(&self) -> bool {
        self.kind() != TextKind::Tutorial || self.slid == SLIDE_TICKS
    }
}

#[derive(Clone, Debug, Default, Serialize)]
pub struct Popups {
    queue: VecDeque<Popup>,
    /// The text that was closed last, as it slides away.
    pub leaving: Option<Popup>,
}

impl Popups {
    pub fn open(&self) -> Option<&Popup> {
        self.queue.front()
    }

    /// The open text, and then those that wait.
    pub(in crate::game) fn iter(&self) -> impl Iterator<Item = &Popup> {
        self.queue.iter()
    }

    /// A tutorial stops time once it has slid in.
    pub(crate) fn stops_time(&self) -> bool {
        self.open().is_some_and(|popup| popup.kind() == TextKind::Tutorial && popup.slid == SLIDE_TICKS)
    }

    /// Tutorials go ahead of speeches, which a player may leave open for as long as they like.
    pub(in crate::game) fn show(&mut self, text: Arc<Text>, subject: Option<Subject>) {
        if self.queue.iter().any(|popup| popup.reading.text.id == text.id) {
            return;
        }
        let popup = Popup { reading: Reading::new(text), subject, slid: 0 };
        let mut place = self.queue.len();
        if popup.kind() == TextKind::Tutorial {
            place = self.queue.iter().take_while(|popup| popup.kind() == TextKind::Tutorial).count();
        }
        self.queue.insert(place, popup);
    }

    /// One tick, in which confirm was or was not pressed for the open text.
    pub(super) fn step(&mut self, confirmed: bool, out: &mut Outbox) {
        if let Some(leaving) = &mut self.leaving {
            leaving.slid = leaving.slid.saturating_sub(1);
        }
        self.leaving.take_if(|leaving| leaving.slid == 0);
        self.queue.retain(|popup| !popup.reading.is_over());
        let Some(popup) = self.queue.front_mut() else { return };
        if popup.slid == 0 && popup.kind() == TextKind::Tutorial {
            out.tell(Event::TutorialOpened);
        }
        let before = popup.clone();
        if confirmed && popup.heeds_confirm() {
            popup.reading.advance();
            out.tell(Event::SpeechEnded);
        }
        popup.slid = SLIDE_TICKS.min(popup.slid + 1);
        if popup.reading.is_over() {
            self.queue.pop_front();
            self.leaving = Some(before);
        }
    }

    pub(in crate::game) fn reload(&mut self, script: &Script) {
        self.queue.iter_mut().for_each(|popup| popup.reading.reload(script));
    }
}
