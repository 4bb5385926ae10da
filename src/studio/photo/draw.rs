//! Draws the panel, with the frames and lettering of the game's menus.

use glam::IVec2;

use super::choices::Choices;
use super::controls::{Keys, PhotoCommand};
use super::layout::{Card, PanelLayout, PanelPart, TIMELINE_TICKS, columns};
use super::pointers::Pointers;
use crate::assets::looks::{Art, Frame, palette};
use crate::assets::story::Prompt;
use crate::assets::wording::Line;
use crate::console::{Anchor, GLYPH, Rect};
use crate::game::Device;
use crate::input::Action;
use crate::rules::SECOND;
use crate::store::Settings;
use crate::view::canvas::{Pen, Point, SCREEN};
use crate::view::widgets::{BRIGHT, FAINT, PLAIN, Phrase, QUIET, Ui};

/// The panel's letters stand a little closer than a menu's.
const ADVANCE: i32 = 7;
const NAME: Pen = QUIET.advance(ADVANCE);
const VALUE: Pen = PLAIN.advance(ADVANCE).centred();
/// The pixels round a name, and between two keys.
const PAD: i32 = 4;
const KEY_GAP: i32 = 2;
const ICON: i32 = 16;
/// The pixels before a name that has no icon.
const BARE_INDENT: i32 = PAD + 1;
/// How solid a control is that would do nothing.
const IDLE: f32 = 0.3;
/// The seam that stands for the timeline has this many crosses for each second.
const CROSSES_A_SECOND: usize = 4;
/// Where the line that says how to bring the panel back is.
pub(super) const REMINDER: Rect = Rect::new(200, 330, 240, 20);

/// In the order of the frames of `photo_icons`.
#[derive(Clone, Copy)]
enum Icon {
    Zoom,
    Tube,
    Knob,
    Size,
    Bar,
    Panel,
    Leave,
    Shoot,
    /// It points to the left, and is mirrored for a later moment.
    Step,
    /// One cross of the seam, and the holes where there is none.
    Cross,
    Holes,
}

impl Icon {
    fn frame(self, ui: &Ui) -> Frame {
        ui.looks()[Art::PhotoIcons].frame(self as u32)
    }
}

/// All that the panel shows.
pub(super) struct Panel<'a> {
    pub layout: PanelLayout,
    pub choices: &'a Choices,
    pub keys: &'a Keys,
    pub pointers: &'a Pointers,
    pub settings: &'a Settings,
}

impl Panel<'_> {
    pub fn draw(&self, ui: &mut Ui) {
        ui.frame(Art::ClothFrame, self.layout.panel());
        self.steps(ui);
        self.timeline(ui);
        self.clock(ui);
        self.advice(ui);
        self.zoom(ui);
        self.tube(ui);
        self.knob(ui);
        self.size(ui);
        self.buttons(ui);
    }

    fn steps(&self, ui: &mut Ui) {
        let (ticks_ago, [earlier, later]) = (self.choices.framing.ticks_ago, self.layout.steps());
        let steps = [
            (PhotoCommand::Earlier, earlier, ticks_ago < self.choices.oldest),
            (PhotoCommand::Later, later, ticks_ago > 0),
        ];
        for (command, place, is_possible) in steps {
            ui.frame(Art::CardFrame, place);
            self.light(ui, command, place);
            let (keys, is_later) = (labels(ui, &[command]), command == PhotoCommand::Later);
            // The icon is on the outer side, and the key on the timeline's.
            let width = keys_width(ui, &keys);
            let left = place.centre().x - (ICON + width) / 2;
            let (icon, key) = if is_later { (left + width, left + 1) } else { (left, left + ICON - 1) };
            let step = Icon::Step.frame(ui);
            let step = ui.canvas.overlay(step, (icon, place.centre().y - ICON / 2));
            step.mirror(is_later).opacity(if is_possible { 1.0 } else { IDLE });
            draw_keys(ui, &keys, baseline(place, key));
        }
    }

    /// The ten seconds as a seam. It is bright up to the needle, dull after it, and not sewn where nothing was played.
    fn timeline(&self, ui: &mut Ui) {
        let (layout, track) = (self.layout, self.layout.timeline());
        let [oldest, shown] = [self.choices.oldest, self.choices.framing.ticks_ago]
            .map(|ticks| layout.place_of_moment(ticks).pixel());
        let bed = Rect::new(track.min.x - 5, shown.y - 7, track.size().x + 10, 14);
        let is_in_hand = self.pointers.holds(PanelPart::Timeline) || self.is_under_mouse(PanelPart::Timeline);
        ui.wash(bed.grown(1), if is_in_hand { palette::ASH } else { palette::SLATE }, 1.0);
        ui.wash(bed, palette::INK, 1.0);
        let seconds = TIMELINE_TICKS / SECOND as usize;
        let pitch = track.size().x / (seconds * CROSSES_A_SECOND) as i32;
        let parts = [
            (Icon::Holes, columns(track, track.min.x, oldest.x), 1.0),
            (Icon::Cross, columns(track, oldest.x, shown.x), 1.0),
            (Icon::Cross, columns(track, shown.x, track.max.x), IDLE),
        ];
        for (icon, part, opacity) in parts {
            let stitch = icon.frame(ui);
            for x in (track.min.x..track.max.x).step_by(pitch as usize) {
                ui.canvas.overlay(stitch, (x, shown.y - ICON / 2)).clip(part).opacity(opacity);
            }
        }
        for second in 0..=seconds {
            let x = layout.place_of_moment(second * SECOND as usize).pixel().x;
            for y in [bed.min.y, bed.max.y - 2] {
                ui.wash(Rect::new(x, y, 1, 2), palette::ASH, 1.0);
            }
        }
        ui.canvas.overlay(Art::PhotoNeedle, shown).anchor(Anchor::Centre);
    }

    fn clock(&self, ui: &mut Ui) {
        let (ticks, place) = (self.choices.framing.ticks_ago as u32, self.layout.clock());
        let (tenths, hundredths) = (ticks % SECOND * 10 / SECOND, ticks % SECOND * 100 / SECOND % 10);
        let time = match ticks {
            0 => ui.say(Line::PhotoNow, &[]),
            _ => ui.say(
                Line::PhotoAgo,
                &[("seconds", &(ticks / SECOND)), ("tenths", &tenths), ("hundredths", &hundredths)],
            ),
        };
        ui.text(
            &time,
            baseline(place, place.centre().x),
            BRIGHT.advance(ADVANCE).centred().within(place.size().x),
        );
    }

    fn advice(&self, ui: &mut Ui) {
        let (place, device) = (self.layout.advice(), ui.hud.device);
        let end = baseline(place, place.max.x - KEY_GAP);
        if self.is_for_pointer(ui) {
            return ui.text(Line::PhotoDrag, end, NAME.right().within(place.size().x - PAD));
        }
        let key = ui.hud.label(Prompt::Move);
        let start = end.x - ui.key_width(&key, device);
        ui.key(&key, device, end.with_x(start));
        ui.text(Line::PhotoPan, end.with_x(start - PAD), NAME.right().within(start - 2 * PAD - place.min.x));
    }

    fn zoom(&self, ui: &mut Ui) {
        let framing = self.choices.framing;
        let commands = [PhotoCommand::ZoomOut, PhotoCommand::ZoomIn];
        let name = self.picker(ui, Card::Zoom, commands, framing.can_zoom(), &format!("{}×", framing.zoom()));
        heading(ui, name, (Icon::Zoom, Line::PhotoZoom), None, &commands);
    }

    fn tube(&self, ui: &mut Ui) {
        let (options, wording) = (self.settings.options, ui.wording());
        let value = if options.crt { wording.tube(options.tube).0 } else { wording.line(Line::Off) };
        let name = self.picker(
            ui,
            Card::Tube,
            [PhotoCommand::PreviousTube, PhotoCommand::NextTube],
            [true; 2],
            value,
        );
        self.light(ui, PhotoCommand::ToggleCrt, name);
        heading(
            ui,
            name,
            (Icon::Tube, Line::KeyCrt),
            Some(PhotoCommand::ToggleCrt),
            &[PhotoCommand::NextTube],
        );
    }

    fn knob(&self, ui: &mut Ui) {
        let (card, name, slider) =
            (self.layout.card(Card::Knob), self.layout.knob_name(), self.layout.slider());
        let (mut crt, is_on) = (self.settings.crt(), self.settings.options.crt);
        let (knob, value) = crt.knobs().map(|(knob, value)| (knob, *value))[self.choices.knob];
        ui.frame(Art::CardFrame, card);
        self.light(ui, PhotoCommand::NextKnob, name);
        let knob = (Icon::Knob, ui.wording().knob(knob));
        if self.is_for_pointer(ui) {
            // An arrow says that the name can be pressed.
            let room = columns(name, name.min.x, name.max.x - GLYPH - PAD);
            let end = room.max.x.min(name.min.x + title_width(ui, NAME.width(knob.1), &[]));
            let arrow = IVec2::new(end - KEY_GAP, name.centre().y - GLYPH / 2);
            heading(ui, room, knob, None, &[]);
            ui.canvas.overlay(Art::ArrowRight, arrow).tint(palette::GOLD);
        } else {
            heading(
                ui,
                name,
                knob,
                Some(PhotoCommand::NextKnob),
                &[PhotoCommand::TurnDown, PhotoCommand::TurnUp],
            );
        }
        if let Some(slider) = slider {
            let (corner, width) = (IVec2::new(slider.min.x, slider.centre().y - 3), slider.size().x);
            ui.trough(corner, width);
            if is_on {
                ui.fill(Art::GoldFill, corner, width, value);
            }
            ui.canvas.overlay(Art::Knob, corner + IVec2::new((value * width as f32) as i32 - 1, -1));
        }
        let pen = if is_on { PLAIN } else { FAINT }.advance(ADVANCE).right();
        ui.text(&format!("{:.0}%", value * 100.0), baseline(card, card.max.x - PAD - 1), pen);
    }

    fn size(&self, ui: &mut Ui) {
        let size = self.choices.size(self.settings).pixels();
        let value = format!("{}×{}", size.x, size.y);
        let name =
            self.picker(ui, Card::Size, [PhotoCommand::Smaller, PhotoCommand::Larger], [true; 2], &value);
        heading(ui, name, (Icon::Size, Line::PhotoSize), None, &[PhotoCommand::Larger]);
    }

    fn buttons(&self, ui: &mut Ui) {
        let is_bare = self.choices.framing.is_bare;
        let (bar, hide) =
            (if is_bare { Line::PhotoShowBar } else { Line::PhotoHideBar }, Some(PhotoCommand::HideMore));
        // One key hides the bar and then the panel, so its prompt is on whichever it would hide next.
        let buttons = [
            (Card::Bar, PhotoCommand::ToggleBar, Icon::Bar, bar, hide.filter(|_| !is_bare)),
            (Card::Panel, PhotoCommand::TogglePanel, Icon::Panel, Line::PhotoHide, hide.filter(|_| is_bare)),
            (Card::Leave, PhotoCommand::Leave, Icon::Leave, Line::PhotoLeave, Some(PhotoCommand::Leave)),
            (Card::Shoot, PhotoCommand::Shoot, Icon::Shoot, Line::PhotoShoot, Some(PhotoCommand::Shoot)),
        ];
        for (card, command, icon, name, key) in buttons {
            let place = self.layout.card(card);
            let (frame, pen) = match card {
                Card::Shoot => (Art::ChosenFrame, NAME.colour(palette::GOLD)),
                _ => (Art::CardFrame, NAME),
            };
            ui.frame(frame, place);
            self.light(ui, command, place);
            let (name, keys) = (ui.wording().line(name), labels(ui, key.as_slice()));
            let spare = (place.size().x - title_width(ui, pen.width(name), &keys)).max(0);
            // A pad has no way to press a button that has no prompt.
            let pen =
                if keys.is_empty() && ui.hud.device == Device::Pad { pen.colour(palette::ASH) } else { pen };
            title(ui, columns(place, place.min.x + spare / 2, place.max.x), (icon, name, pen), &keys);
        }
    }

    /// Draws a card with a value between two arrows, and gives the part of it that is left for its name.
    fn picker(
        &self,
        ui: &mut Ui,
        card: Card,
        arrows: [PhotoCommand; 2],
        can_go: [bool; 2],
        value: &str,
    ) -> Rect {
        let [name, back, middle, on] = self.layout.picker(card);
        ui.frame(Art::CardFrame, self.layout.card(card));
        for ((place, command), is_possible) in [back, on].into_iter().zip(arrows).zip(can_go) {
            self.light(ui, command, place);
            let arrow = ui.canvas.overlay(Art::ArrowRight, place.centre() - GLYPH / 2);
            arrow.mirror(place == back).tint(palette::GOLD).opacity(if is_possible { 1.0 } else { IDLE });
        }
        ui.text(value, baseline(middle, middle.centre().x), VALUE.within(middle.size().x));
        name
    }

    /// Brightens a button that is held, or that the mouse is over.
    fn light(&self, ui: &mut Ui, command: PhotoCommand, place: Rect) {
        let target = PanelPart::Button(command);
        if self.keys.holds(command) || self.pointers.holds(target) {
            ui.wash(place.grown(-2), palette::LILAC, 0.45);
        } else if self.is_under_mouse(target) {
            ui.wash(place.grown(-2), palette::LILAC, 0.2);
        }
    }

    /// Whether the photographer last used a finger or the mouse.
    fn is_for_pointer(&self, ui: &Ui) -> bool {
        ui.hud.device == Device::Touch || self.pointers.mouse.is_some()
    }

    fn is_under_mouse(&self, target: PanelPart) -> bool {
        self.pointers.is_idle()
            && self.pointers.mouse.and_then(|at| self.layout.target_at(at)) == Some(target)
    }
}

/// Says how to bring back the panel.
pub(super) fn reminder(ui: &mut Ui, pointers: &Pointers) {
    let top = baseline(REMINDER, SCREEN.centre().x);
    ui.ribbon(REMINDER, 1.0);
    match ui.hud.device {
        Device::Touch => ui.text(Line::PhotoTapToShow, top, QUIET.centred()),
        _ if pointers.mouse.is_some() => ui.text(Line::PhotoClickToShow, top, QUIET.centred()),
        _ => ui.hints(&[(Action::Map, Line::PhotoShow)], top),
    }
}

/// Names a card, with the key that presses the name. The keys that `change` its value stand next to the value.
fn heading(
    ui: &mut Ui,
    place: Rect,
    (icon, name): (Icon, impl Phrase),
    press: Option<PhotoCommand>,
    change: &[PhotoCommand],
) {
    let (own, keys) = (labels(ui, press.as_slice()), labels(ui, change));
    let right = place.max.x - keys_width(ui, &keys) + KEY_GAP;
    title(ui, columns(place, place.min.x, right + PAD), (icon, name.in_words(ui.wording()), NAME), &own);
    draw_keys(ui, &keys, baseline(place, right));
}

/// An icon, a name and its keys, from the left of `place`. A pad's wide prompts take the icon's room, and so
/// does a name that would not fit beside it.
fn title(ui: &mut Ui, place: Rect, (icon, name, pen): (Icon, &str, Pen), keys: &[String]) {
    let room = place.size().x - title_width(ui, 0, keys);
    let has_icon = ui.hud.device != Device::Pad && pen.within(room).width(name) <= room;
    if has_icon {
        let icon = icon.frame(ui);
        ui.canvas.overlay(icon, (place.min.x + PAD, place.centre().y - ICON / 2));
    }
    let gained = if has_icon { 0 } else { indent(ui) - BARE_INDENT };
    let (left, pen) = (place.min.x + indent(ui) - gained, pen.within(room + gained));
    ui.text(name, baseline(place, left), pen);
    draw_keys(ui, keys, baseline(place, left + pen.width(name) + PAD));
}

/// The pixels that a title takes with its margins, when its name takes `name_width`.
fn title_width(ui: &Ui, name_width: i32, keys: &[String]) -> i32 {
    indent(ui) + name_width + PAD + keys_width(ui, keys) + KEY_GAP
}

/// The pixels before a title's name.
fn indent(ui: &Ui) -> i32 {
    if ui.hud.device == Device::Pad { BARE_INDENT } else { PAD + ICON + 3 }
}

/// What to press for each command. Of chords that begin alike, only the first spells that out: `LT+X Y`.
fn labels(ui: &Ui, commands: &[PhotoCommand]) -> Vec<String> {
    let actions = commands.iter().filter_map(|command| command.prompt(ui.hud.device));
    let labels: Vec<_> = actions.map(|action| ui.hud.label(Prompt::Action(action))).collect();
    let held = labels.first().and_then(|first| first.find('+').map(|plus| &first[..=plus]));
    let shorten = |(index, label): (usize, &String)| {
        let rest = held.and_then(|held| label.strip_prefix(held));
        rest.filter(|_| index > 0 && ui.hud.device == Device::Pad).unwrap_or(label).to_owned()
    };
    labels.iter().enumerate().map(shorten).collect()
}

fn keys_width(ui: &Ui, keys: &[String]) -> i32 {
    keys.iter().map(|key| ui.key_width(key, ui.hud.device) + KEY_GAP).sum()
}

fn draw_keys(ui: &mut Ui, keys: &[String], mut at: IVec2) {
    for key in keys {
        ui.key(key, ui.hud.device, at);
        at.x += ui.key_width(key, ui.hud.device) + KEY_GAP;
    }
}

/// Where a line of text starts, to sit in the middle of a row's height.
fn baseline(row: Rect, x: i32) -> IVec2 {
    IVec2::new(x, row.centre().y - GLYPH / 2)
}
