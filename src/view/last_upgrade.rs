//! Names the upgrade that a level gave without asking, because no other was left.

use glam::IVec2;

use super::canvas::SCREEN;
use super::widgets::{BRIGHT, PLAIN, Ui};
use super::{benefits, emblems};
use crate::console::{Anchor, Rect};
use crate::game::Event;
use crate::rules::{SECOND, Upgrade};

const SHOWN_TICKS: u32 = 4 * SECOND;
const FADE_TICKS: f32 = 12.0;
/// The middle of the top of its two lines.
const PLACE: IVec2 = IVec2::new(SCREEN.max.x / 2, 96);

/// The upgrade, and the ticks for which it is still to show.
#[derive(Clone, Default)]
pub struct LastUpgrade(Option<(Upgrade, u32)>);

impl LastUpgrade {
    pub fn observe(&mut self, events: &[Event]) {
        self.0 = self.0.and_then(|(upgrade, left)| Some((upgrade, left.checked_sub(1)?)));
        for event in events {
            if let Event::UpgradeGiven(upgrade) = *event {
                self.0 = Some((upgrade, SHOWN_TICKS));
            }
        }
    }

    pub fn draw(&self, ui: &mut Ui) {
        let Some((upgrade, left)) = self.0 else { return };
        let opacity = (left.min(SHOWN_TICKS - left) as f32 / FADE_TICKS).min(1.0);
        let (benefit, wording) = (upgrade.benefit(), ui.wording());
        let blurb = wording.line(benefits::blurb(benefit));
        let half = PLAIN.width(blurb) / 2 + 24;
        ui.ribbon(Rect::new(PLACE.x - half, PLACE.y - 6, 2 * half, 32), opacity);
        let emblem = emblems::benefit(ui.looks(), benefit);
        ui.canvas.overlay(emblem, PLACE + IVec2::new(8 - half, 10)).anchor(Anchor::Centre).opacity(opacity);
        ui.text(&benefits::name(wording, benefit), PLACE, BRIGHT.centred().opacity(opacity));
        ui.text(blurb, PLACE + IVec2::Y * 12, PLAIN.centred().opacity(opacity));
    }
}
