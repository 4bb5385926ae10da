//! The name of a place, shown for a while on entering it.

use glam::IVec2;

use super::canvas::SCREEN;
use super::text;
use super::widgets::{PLAIN, Ui};
use super::wording;
use crate::assets::looks::Art;
use crate::assets::story::Story;
use crate::console::{Rect, STATUS_HEIGHT};
use crate::game::script::TextKind;
use crate::game::{Phase, Play};

const SHOWN_TICKS: u32 = 170;
const FADE_TICKS: f32 = 24.0;
/// The top of its first line. A bark has the room between that and the status bar.
const TOP: i32 = STATUS_HEIGHT + 32;

#[derive(Clone, Default)]
pub struct Banner {
    /// The name of the map that play was last seen on.
    area: Option<String>,
    /// The title of the last lock box that had one. Boxes with the same title are one place.
    place: String,
    /// Whether the area is named above the place.
    names_area: bool,
    ticks_left: u32,
    /// Whether the banner stands still while the field runs, as it does over the fallen.
    is_held: bool,
}

impl Banner {
    /// Follows one tick. The area in which play begins is named only with `names_first_area`.
    pub fn observe(&mut self, play: &Play, names_first_area: bool) {
        if self.area.is_none() {
            self.look_round(play, names_first_area);
        }
        if play.field_events().is_some() && !self.is_held {
            self.ticks_left = self.ticks_left.saturating_sub(1);
        }
        self.is_held = matches!(play.phase, Phase::Mourning { .. });
        self.look_round(play, true);
        // A boss has a card of its own.
        if play.field.boss().is_some() {
            self.ticks_left = 0;
        }
    }

    fn look_round(&mut self, play: &Play, names_area: bool) {
        let level = play.field.level();
        let title = play.field.stage.lock.map_or("", |lock| &level.locks[lock.0].title);
        if !title.is_empty() && title != self.place {
            (self.place, self.names_area, self.ticks_left) = (title.into(), false, SHOWN_TICKS);
        }
        if self.area.as_deref() != Some(level.area()) {
            self.area = Some(level.area().into());
            if names_area {
                (self.names_area, self.ticks_left) = (true, SHOWN_TICKS);
            }
        }
    }

    /// Draws nothing while a text needs the top of the screen.
    pub fn draw(&self, ui: &mut Ui, play: &Play, story: &Story) {
        if self.ticks_left == 0 || play.popups.open().is_some_and(|popup| popup.kind() != TextKind::Dialogue)
        {
            return;
        }
        let opacity = (self.ticks_left.min(SHOWN_TICKS - self.ticks_left) as f32 / FADE_TICKS).min(1.0);
        let mut at = IVec2::new(SCREEN.centre().x, TOP);
        if self.names_area {
            text::large(ui, &wording::area_name(story, play.field.level().area()), at, opacity);
            at.y += 28;
        }
        if self.place.is_empty() {
            return;
        }
        let place = ui.wording().title(&self.place);
        let half = PLAIN.width(place) / 2 + 8;
        ui.ribbon(Rect::new(at.x - half, at.y - 4, 2 * half, 16), opacity);
        ui.text(place, at, PLAIN.centred().opacity(opacity));
        for (x, mirrored) in [(-half - 8, false), (half, true)] {
            ui.canvas.overlay(Art::BossEnd, at + IVec2::X * x).mirror(mirrored).opacity(opacity);
        }
    }
}
