//! The texts shown over play, each waiting its turn. All but barks are for rest, and step aside for a fight.

use std::collections::VecDeque;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::barks::Barks;
use crate::game::outbox::Outbox;
use crate::game::reading::Reading;
use crate::game::script::{Text, TextKind};
use crate::game::{Event, Script};
use crate::level::ObjectId;
use crate::rules::SECOND;

/// The ticks that a box takes to slide in or out.
pub const SLIDE_TICKS: u32 = 12;
/// The ticks of quiet after a fight before a text opens, so that a lull does not make it flicker.
const BREATHER_TICKS: u32 = 45;
/// The ticks for which a text must have been open to count as seen.
const SEEN_TICKS: u32 = 2 * SECOND;
/// Talk that has been seen does not come back after this many fights have cut into it.
const MOST_INTERRUPTIONS: u8 = 2;

/// What brought a text up.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum PopupSource {
    /// Something that the party found or gained. Such a text is true wherever it is read.
    Find,
    /// A villager or a sign, who can be asked again.
    Asked,
    /// A story rectangle, which fires only once.
    Place { area: String, story: ObjectId },
}

/// A text that the players have not seen yet, as a save keeps it.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Untold {
    text: String,
    source: PopupSource,
}

#[derive(Clone, Debug, Serialize)]
pub struct Popup {
    pub reading: Reading,
    /// How far the box has slid in, from 0 to [`SLIDE_TICKS`].
    pub slid: u32,
    source: PopupSource,
    /// The ticks for which it has been open, in all.
    shown: u32,
    /// How many fights have begun while it was open.
    interruptions: u8,
    /// Whether it waits for the heroes to come back to its place.
    is_put_by: bool,
}

impl Popup {
    fn new(text: Arc<Text>, source: PopupSource) -> Self {
        Self { reading: Reading::new(text), slid: 0, source, shown: 0, interruptions: 0, is_put_by: false }
    }

    pub(crate) fn kind(&self) -> TextKind {
        self.reading.text.kind
    }

    /// Whether confirm would end its speech. A lesson must have slid in first.
    pub(in crate::game) fn heeds_confirm(&self) -> bool {
        !self.kind().is_lesson() || self.slid == SLIDE_TICKS
    }

    fn is_seen(&self) -> bool {
        self.reading.beat > 0 || self.shown >= SEEN_TICKS
    }

    /// Whether it has come back so often that its moment has passed. A lesson never has, nor a dialogue that was
    /// asked for.
    fn is_stale(&self) -> bool {
        let is_passing = match self.kind() {
            TextKind::Note => true,
            TextKind::Dialogue => self.area().is_some(),
            _ => false,
        };
        is_passing && self.is_seen() && self.interruptions >= MOST_INTERRUPTIONS
    }

    /// Whether it belongs to one point of the story, and would be out of order after a later one.
    fn is_of_the_moment(&self) -> bool {
        self.source != PopupSource::Find && !self.kind().is_lesson()
    }

    fn area(&self) -> Option<&str> {
        let PopupSource::Place { area, .. } = &self.source else { return None };
        Some(area)
    }
}

#[derive(Clone, Debug, Default, Serialize)]
pub struct Popups {
    queue: VecDeque<Popup>,
    /// The text that was closed or stepped aside last, as it slides away.
    pub leaving: Option<Popup>,
    barks: Barks,
    /// The ticks of quiet that must still pass before a text may be open.
    hushed: u32,
}

impl Popups {
    /// The text that is open, and takes presses.
    pub fn open(&self) -> Option<&Popup> {
        self.open_index().map(|index| &self.queue[index])
    }

    /// The bark that shows. None does while another text is open.
    pub fn bark(&self) -> Option<&Reading> {
        self.barks.showing()
    }

    /// How many ticks the bark has shown for, and how many it has left.
    pub(crate) fn bark_ticks(&self) -> (u32, u32) {
        self.barks.ticks()
    }

    fn open_index(&self) -> Option<usize> {
        self.next_index().filter(|_| self.hushed == 0 && self.bark().is_none())
    }

    fn next_index(&self) -> Option<usize> {
        self.queue.iter().position(|popup| !popup.is_put_by)
    }

    /// The open text and those that wait.
    pub(crate) fn iter(&self) -> impl Iterator<Item = &Popup> {
        self.queue.iter()
    }

    /// Whether the fighting has been over for a while, and there is nothing left to read.
    pub(crate) fn is_quiet(&self) -> bool {
        self.hushed == 0 && self.next_index().is_none()
    }

    /// A tutorial stops time once it has slid in.
    pub(crate) fn stops_time(&self) -> bool {
        self.open().is_some_and(|popup| popup.kind() == TextKind::Tutorial && popup.slid == SLIDE_TICKS)
    }

    /// Puts a text in line, unless it is there already.
    pub(in crate::game) fn show(&mut self, text: Arc<Text>, source: PopupSource) {
        if text.kind == TextKind::Bark {
            return self.barks.add(text);
        }
        let popup = Popup::new(text, source);
        if let Some(area) = popup.area() {
            self.catch_up_in(area);
        }
        if self.queue.iter().any(|other| other.reading.text.id == popup.reading.text.id) {
            return;
        }
        let index = self.place_for(popup.kind());
        if self.open_index().is_some_and(|open| index <= open) {
            self.step_aside();
        }
        self.queue.insert(index, popup);
    }

    /// Lessons go ahead of the talk that waits. A tutorial cuts into talk that is open too, and a tip does not.
    fn place_for(&self, kind: TextKind) -> usize {
        let first = match kind {
            TextKind::Tutorial => 0,
            TextKind::Tip => self.open_index().map_or(0, |open| open + 1),
            _ => return self.queue.len(),
        };
        first + self.queue.range(first..).take_while(|popup| popup.kind().is_lesson()).count()
    }

    /// The story has gone on in `area`: what was put by there is told first, and it is too late for the rest.
    fn catch_up_in(&mut self, area: &str) {
        if self.queue.iter().any(|popup| popup.is_put_by) {
            self.step_aside();
        }
        self.queue
            .retain(|popup| !popup.is_put_by || !popup.is_of_the_moment() || popup.area() == Some(area));
        self.queue.iter_mut().for_each(|popup| popup.is_put_by = false);
    }

    /// One tick, in which confirm was or was not pressed for the open text.
    pub(super) fn step(&mut self, confirmed: bool, out: &mut Outbox) {
        if let Some(leaving) = &mut self.leaving {
            leaving.slid = leaving.slid.saturating_sub(1);
        }
        self.leaving.take_if(|leaving| leaving.slid == 0);
        self.queue.retain(|popup| !popup.reading.is_over());
        self.barks.step(self.open().is_none(), out);
        let Some(index) = self.open_index() else { return };
        let popup = &mut self.queue[index];
        if popup.slid == 0 && popup.kind().is_lesson() {
            out.tell(Event::TutorialOpened);
        }
        let before = popup.clone();
        if confirmed && popup.heeds_confirm() {
            popup.reading.advance();
            out.tell(Event::SpeechEnded);
        }
        popup.slid = SLIDE_TICKS.min(popup.slid + 1);
        popup.shown = popup.shown.saturating_add(1);
        if popup.reading.is_over() {
            self.queue.remove(index);
            self.leaving = Some(before);
        }
    }

    /// Sends the open text back to wait at the speech where it is, and keeps the others from opening.
    pub(in crate::game) fn hush(&mut self) {
        self.step_aside();
        self.hushed = BREATHER_TICKS;
    }

    /// Hushes the texts for a fight, and drops the open one if that has happened to it too often.
    pub(super) fn interrupt(&mut self) {
        let open = self.queue.iter().position(|popup| popup.slid > 0);
        self.hush();
        if let Some(index) = open {
            let popup = &mut self.queue[index];
            popup.interruptions = popup.interruptions.saturating_add(1);
            if popup.is_stale() {
                self.queue.remove(index);
            }
        }
    }

    /// Whether a sign or a villager has been asked, and has yet to finish answering.
    pub(crate) fn owes_answer(&self) -> bool {
        self.queue.iter().any(|popup| popup.source == PopupSource::Asked)
    }

    /// Keeps even barks off the screen, or lets them come again.
    pub(super) fn hold_barks(&mut self, is_held: bool) {
        self.barks.hold(is_held);
    }

    /// Counts one tick in which there was nothing to hush the texts for.
    pub(super) fn rest(&mut self) {
        self.hushed = self.hushed.saturating_sub(1);
    }

    fn step_aside(&mut self) {
        if let Some(popup) = self.queue.iter_mut().find(|popup| popup.slid > 0) {
            self.leaving = Some(popup.clone());
            popup.slid = 0;
        }
    }

    /// Drops the talk that a plot has overtaken.
    pub(in crate::game) fn give_way_to_plot(&mut self) {
        self.hush();
        self.queue.retain(|popup| !popup.is_of_the_moment());
        (self.leaving, self.barks) = (None, Barks::default());
    }

    /// Clears the screen at a death. What was not seen is kept.
    pub(super) fn clear_for_death(&mut self) {
        self.queue.retain(|popup| !popup.is_seen());
        self.leave_place();
        self.hush();
    }

    /// The heroes are taken elsewhere, so a place's texts are put by until they come back to it.
    pub(in crate::game) fn leave_place(&mut self) {
        self.queue.retain(|popup| popup.source != PopupSource::Asked);
        for popup in &mut self.queue {
            (popup.slid, popup.is_put_by) = (0, popup.area().is_some());
        }
        (self.leaving, self.barks) = (None, Barks::default());
    }

    /// Takes up again each text whose place `is_reached`, and any that came before it in the same area.
    pub(in crate::game) fn come_back(&mut self, here: &str, is_reached: impl Fn(ObjectId) -> bool) {
        let is_due = |popup: &Popup| {
            popup.is_put_by
                && matches!(&popup.source, PopupSource::Place { area, story } if area == here && is_reached(*story))
        };
        let Some(last) = self.queue.iter().rposition(is_due) else { return };
        self.step_aside();
        for popup in self.queue.range_mut(..=last).filter(|popup| popup.area() == Some(here)) {
            popup.is_put_by = false;
        }
    }

    /// The texts that would be lost for good if play ended now.
    pub(in crate::game) fn untold(&self) -> Vec<Untold> {
        let unseen = self.queue.iter().filter(|popup| !popup.is_seen() && popup.source != PopupSource::Asked);
        unseen
            .map(|popup| Untold { text: popup.reading.text.id.clone(), source: popup.source.clone() })
            .collect()
    }

    /// Puts a save's texts in line again, as after a death.
    pub(in crate::game) fn restore(&mut self, untold: Vec<Untold>, script: &Script) {
        for Untold { text, source } in untold {
            let text = script.get(&text).filter(|text| text.kind.waits_for_rest());
            self.queue.extend(text.map(|text| Popup::new(Arc::clone(text), source)));
        }
        self.leave_place();
    }

    pub(in crate::game) fn reload(&mut self, script: &Script) {
        self.queue.iter_mut().for_each(|popup| popup.reading.reload(script));
    }
}
