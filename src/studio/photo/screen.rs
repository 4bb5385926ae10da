//! Photo mode as the photographer meets it: what he does, and the picture with the panel over it.

use std::sync::Arc;

use glam::{IVec2, Vec2};
use image::RgbaImage;

use super::choices::Choices;
use super::controls::{Keys, PhotoCommand};
use super::draw::{self, Panel};
use super::framing::{Framing, MomentBounds};
use super::layout::PanelLayout;
use super::pointers::{PhotoGesture, Pointers};
use super::size::PictureSize;
use crate::assets::Content;
use crate::console::{Console, Miniature};
use crate::game::{Device, Game};
use crate::input::Input;
use crate::store::Settings;
use crate::touch::Touch;
use crate::view::canvas::{Canvas, SCREEN};
use crate::view::widgets::Ui;
use crate::view::{self, Hud};

/// How fast the view pans, in pixels of the viewport a tick.
const PAN_SPEED: f32 = 4.0;
/// The ticks for which it says how to bring back a panel that has just been hidden.
const REMINDER_TICKS: u32 = 90;
/// The ticks for which a shot shows the whole picture, with no panel over it.
const REVIEW_TICKS: u32 = 24;

pub struct Photo {
    choices: Choices,
    keys: Keys,
    pointers: Pointers,
    /// What the pointers have asked for since the last tick.
    gestures: Vec<PhotoGesture>,
    /// The panel as it was last drawn, which is what a pointer aims at.
    layout: PanelLayout,
    /// The ticks for which the panel has been hidden.
    hidden_for: u32,
    /// The ticks that are left of [`REVIEW_TICKS`].
    review: u32,
    /// The part of a frame that is on show, and how many times it is enlarged.
    shown: Option<(Arc<Miniature>, i32)>,
    console: Console,
}

impl Photo {
    /// `size` is the one that was picked when the mode was last open.
    pub(crate) fn new(size: Option<PictureSize>, game: &Game) -> Self {
        let mut choices = Choices::default();
        choices.size = size;
        let layout = PanelLayout::of(Device::Keyboard);
        Self {
            choices,
            keys: Keys::default(),
            pointers: Pointers::default(),
            gestures: Vec::new(),
            // A duel is fought along the foot of the screen.
            layout: if game.trial().is_some() { layout.high() } else { layout },
            hidden_for: 0,
            review: 0,
            shown: None,
            console: Console::new(),
        }
    }

    pub fn framing(&self) -> Framing {
        self.choices.framing
    }

    /// The size that has been picked, if any has.
    pub fn picked_size(&self) -> Option<PictureSize> {
        self.choices.size
    }

    /// Where the controls are, unless the panel is hidden. It makes way while the picture is being dragged.
    pub fn layout(&self) -> Option<PanelLayout> {
        Some(self.layout).filter(|_| !self.choices.is_panel_hidden && !self.pointers.is_dragging())
    }

    /// Takes in what a finger or [the mouse](super::MOUSE) has done, for the next tick.
    pub fn touch(&mut self, touch: Touch) {
        let gestures = self.pointers.follow(touch, self.layout());
        self.gestures.extend(gestures);
    }

    /// The mouse's wheel has turned this many notches towards the photographer, at this point of the viewport.
    pub fn wheel(&mut self, notches: i32, at: Vec2) {
        self.gestures.extend(self.pointers.wheel(notches, at, self.layout()));
    }

    /// Forgets the pointers, as when the window is left with one of them down.
    pub(crate) fn let_go(&mut self) {
        self.pointers = Pointers::default();
    }

    /// Says how many moments there are to choose from.
    pub(crate) fn offer(&mut self, moments: usize) {
        self.choices.offer(moments);
    }

    /// Takes note of the moment that is on show, which may move the framing after the hero.
    pub(crate) fn look_at(&mut self, game: &Game) {
        self.choices.look_at(MomentBounds::of(game));
    }

    /// Answers one tick of input, some of which changes the CRT in `settings`. It gives back all that was
    /// commanded, since shooting and leaving are not its own to do.
    pub(crate) fn step(&mut self, input: &Input, settings: &mut Settings) -> Vec<PhotoCommand> {
        let pressed = self.keys.commands(input);
        if !pressed.is_empty() || input.direction() != Vec2::ZERO {
            self.pointers.mouse = None;
        }
        self.choices.pan(input.direction() * PAN_SPEED);
        self.gestures.extend(pressed.into_iter().chain(self.pointers.repeats()).map(PhotoGesture::Give));
        let mut commands = Vec::new();
        for gesture in self.gestures.drain(..) {
            self.choices.answer(gesture, settings);
            if let PhotoGesture::Give(command) = gesture {
                commands.push(command);
            }
        }
        self.hidden_for = if self.choices.is_panel_hidden { self.hidden_for.saturating_add(1) } else { 0 };
        self.review = if commands.contains(&PhotoCommand::Shoot) {
            REVIEW_TICKS
        } else {
            self.review.saturating_sub(1)
        };
        commands
    }

    /// Whether what it draws will stay the same until the photographer does something.
    pub(crate) fn is_at_rest(&self) -> bool {
        self.pointers.is_idle() && self.gestures.is_empty() && !self.is_reminding() && self.review == 0
    }

    pub(crate) fn size(&self, settings: &Settings) -> PictureSize {
        self.choices.size(settings)
    }

    /// Puts on show what [`Framing::cut`] has left of a frame.
    pub(crate) fn show(&mut self, part: &RgbaImage) {
        self.shown = Some((Arc::new(Miniature::of(part)), self.framing().zoom()));
    }

    /// What is on show, with nothing over it.
    pub(crate) fn frame(&mut self, content: &Content) -> RgbaImage {
        Self::backdrop(&self.shown, &mut self.console, content).console().picture()
    }

    /// Draws what is on show with the panel and any message over it, on a console of its own.
    pub fn draw<'a>(&'a mut self, content: &'a Content, hud: &Hud, settings: &Settings) -> Canvas<'a> {
        let (has_panel, is_reminding) = (self.layout().is_some(), self.is_reminding());
        let mut canvas = Self::backdrop(&self.shown, &mut self.console, content);
        let (choices, keys, pointers) = (&self.choices, &self.keys, &self.pointers);
        let ui = &mut Ui { canvas: &mut canvas, hud, tick: 0 };
        ui.for_seat(hud.company.last_seat, |ui| {
            self.layout = self.layout.fitted(ui.hud, choices.framing.is_bare);
            if has_panel && self.review == 0 {
                Panel { layout: self.layout, choices, keys, pointers, settings }.draw(ui);
            } else if is_reminding {
                draw::reminder(ui, pointers);
            }
        });
        if let Some(toast) = &hud.toast {
            let floor = match (has_panel, is_reminding) {
                (true, _) => self.layout.floor(),
                (false, true) => draw::REMINDER.min.y,
                (false, false) => SCREEN.max.y,
            };
            view::toast_above(ui, toast, floor);
        }
        canvas
    }

    /// The console that it last drew on.
    pub(crate) fn console(&self) -> &Console {
        &self.console
    }

    fn is_reminding(&self) -> bool {
        (1..REMINDER_TICKS).contains(&self.hidden_for)
    }

    fn backdrop<'a>(
        shown: &Option<(Arc<Miniature>, i32)>,
        console: &'a mut Console,
        content: &'a Content,
    ) -> Canvas<'a> {
        let mut canvas = Canvas::new(console, content);
        if let Some((part, zoom)) = shown {
            canvas.miniature(part, IVec2::ZERO).zoom(*zoom);
        }
        canvas
    }
}
