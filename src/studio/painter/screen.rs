//! The painter as a whole: picking, painting, and the question on leaving.

use std::sync::Arc;

use glam::IVec2;

use super::controls::{Command, Gesture, Held, PainterControl};
use super::draw::{self, ANSWERS, Answer};
use super::easel::Easel;
use super::folio::{Folio, PainterReport};
use super::layout::{self, WAY_OUT};
use super::picking::Picking;
use super::workbench::{Pane, Workbench};
use crate::assets::Content;
use crate::assets::wording::Line;
use crate::console::{Console, Miniature, Rect};
use crate::game::Game;
use crate::view::canvas::{Canvas, SCREEN};
use crate::view::widgets::Ui;
use crate::view::{self, Hud};

/// The frozen game.
#[derive(Clone, Copy)]
pub struct FrozenGame<'a> {
    pub game: &'a Game,
    pub content: &'a Content,
    /// It holds the frame that the painter last looked at.
    pub console: &'a Console,
}

/// What is left, once nothing is unsaved.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Leaving {
    Painter,
    Game,
}

struct SaveQuestion {
    leaving: Leaving,
    /// The place in [`ANSWERS`] of the one in focus.
    answer: usize,
}

#[derive(Default)]
pub struct Painter {
    is_open: bool,
    folio: Folio,
    picking: Picking,
    /// There is none while something is being picked.
    easel: Option<Easel>,
    question: Option<SaveQuestion>,
    workbench: Workbench,
    held: Held,
    /// Where the pointer last was.
    pointer: Option<IVec2>,
    /// The game as it was last looked at, unless something has happened to it since.
    game: Option<Arc<Miniature>>,
    tick: u32,
    console: Console,
}

impl Painter {
    pub fn is_open(&self) -> bool {
        self.is_open
    }

    /// Whether a picture is on the easel.
    pub fn is_painting(&self) -> bool {
        self.easel.is_some()
    }

    pub fn has_unsaved_work(&self) -> bool {
        self.folio.unsaved().next().is_some()
    }

    /// Where a pixel of the picture on the easel is in the viewport.
    pub fn place_of(&self, pixel: IVec2) -> Option<Rect> {
        Some(self.easel.as_ref()?.lens.place(Rect::at(pixel, IVec2::ONE)))
    }

    pub fn open(&mut self, content: &Content) {
        (self.is_open, self.picking, self.held, self.game) =
            (true, Picking::default(), Held::default(), None);
        self.workbench.colours.set_palette(&content.palette());
        self.catch_up(content);
    }

    /// Closes, or first asks what is to become of the unsaved work. Whoever asks twice to leave the game does.
    pub fn leave(&mut self, leaving: Leaving) {
        self.let_go();
        let insists = self.question.as_ref().is_some_and(|question| question.leaving == Leaving::Game);
        if !self.has_unsaved_work() || insists && leaving == Leaving::Game {
            self.close(leaving);
        } else {
            self.question = Some(SaveQuestion { leaving, answer: 0 });
        }
    }

    pub fn feed(&mut self, gesture: Gesture, scene: FrozenGame) {
        self.tick = self.tick.wrapping_add(u32::from(gesture == Gesture::Tick));
        let gesture = self.held.follow(gesture);
        if let Gesture::Point(point) = gesture {
            self.pointer = Some(point);
        }
        if self.question.is_some() {
            self.feed_question(gesture, scene.content);
        } else if let Some(easel) = &mut self.easel {
            let history = &mut self.folio.documents[easel.document].history;
            let command = self.workbench.feed(gesture, self.held.is_shifted, easel, history);
            command.into_iter().for_each(|command| self.obey(command, scene.content));
        } else if self.is_open {
            self.feed_picking(gesture, scene);
        }
    }

    /// Saves all that is unsaved, without being asked.
    pub fn save(&mut self, content: &Content) {
        self.let_go();
        self.folio.save(content);
    }

    /// Writes all that is unsaved beside its files, as the game ends.
    pub fn keep_aside(&mut self, content: &Content) {
        self.let_go();
        self.folio.keep_aside(content);
    }

    /// Takes in what other editors have saved. Call it whenever the content has been loaded again.
    pub fn catch_up(&mut self, content: &Content) {
        self.game = None;
        for index in 0..self.folio.documents.len() {
            let Some(newer) = self.folio.documents[index].newer_save() else { continue };
            self.let_go();
            if let Some(outcome) = self.folio.documents[index].take_in(newer).transpose() {
                self.folio.tell(index, outcome, content);
            }
        }
        self.mind_size();
    }

    pub fn take_reports(&mut self) -> Vec<PainterReport> {
        std::mem::take(&mut self.folio.reports)
    }

    /// Shows what has been painted on a finished frame of the game, until its content has been loaded with that.
    pub fn touch_up(&mut self, game: &mut Console) {
        self.folio.touch_up(game);
    }

    /// Whether the game should be drawn again for [`Self::look_at`].
    pub fn needs_a_look(&self) -> bool {
        self.game.is_none() || self.folio.documents.iter().any(|document| document.history.has_changed)
    }

    /// Keeps a finished frame of the game. The first puts the cross on the hero.
    pub fn look_at(&mut self, canvas: &mut Canvas, game: &Game) {
        let hero = game.play().map(|play| canvas.to_viewport(play.field.party.heroes.leader().pos));
        self.touch_up(canvas.console());
        self.game = Some(Arc::new(Miniature::of(&canvas.console().picture())));
        let point = self.picking.point.or(hero).unwrap_or(SCREEN.centre());
        self.picking.point_at(point, canvas.console());
    }

    /// Draws the painter, on a console of its own.
    pub fn draw(&mut self, content: &Content, hud: &Hud) -> &Console {
        self.canvas(content, hud);
        &self.console
    }

    /// The same, but it gives the canvas that was drawn on.
    pub fn canvas<'a>(&'a mut self, content: &'a Content, hud: &Hud) -> Canvas<'a> {
        let mut canvas = Canvas::new(&mut self.console, content);
        let ui = &mut Ui { canvas: &mut canvas, hud, tick: self.tick };
        if let Some(game) = &self.game {
            ui.canvas.miniature(game, IVec2::ZERO);
            match &self.easel {
                Some(easel) => draw::workbench(ui, &self.workbench, easel, &self.folio, game),
                None if self.question.is_none() => draw::picking(ui, &self.picking),
                None => {}
            }
        }
        if let Some(question) = &self.question {
            draw::question(ui, &self.folio, question.answer);
        }
        if let Some(toast) = &hud.toast {
            view::toast(ui, toast);
        }
        canvas
    }

    fn feed_picking(&mut self, gesture: Gesture, scene: FrozenGame) {
        let is_at_way_out = self.pointer.is_some_and(|point| WAY_OUT.contains(point));
        match gesture {
            Gesture::Point(point) => self.picking.point_at(point, scene.console),
            Gesture::Press(PainterControl::Arrow(way)) => {
                self.picking.step(way, self.held.is_shifted, scene.console)
            }
            Gesture::Press(PainterControl::Next) => {
                self.picking.turn(if self.held.is_shifted { -1 } else { 1 })
            }
            Gesture::Wheel(notches) => self.picking.turn(notches),
            Gesture::Press(PainterControl::Pointer) if is_at_way_out => self.leave(Leaving::Painter),
            Gesture::Press(control @ (PainterControl::Pointer | PainterControl::Act)) => {
                self.workbench.pointer = self.pointer.filter(|_| control == PainterControl::Pointer);
                self.easel = self.easel_for_sighting(scene);
            }
            Gesture::Press(PainterControl::Back) => self.leave(Leaving::Painter),
            Gesture::Press(PainterControl::Command(command)) => self.obey(command, scene.content),
            _ => {}
        }
    }

    fn easel_for_sighting(&mut self, FrozenGame { game, content, .. }: FrozenGame) -> Option<Easel> {
        let (sighting, point) = (self.picking.sighting()?, self.picking.point?);
        let document = self.folio.open(&sighting.page.file, content)?;
        let bounds = self.folio.documents[document].history.bounds();
        let flipbooks = content.flipbooks(&sighting.page, game.play().map(|play| &**play.field.level()));
        self.workbench.pane = Pane::Easel;
        // The file may have shrunk since the game read it.
        bounds.contains(sighting.pixel).then(|| Easel::new(document, bounds, sighting, point, flipbooks))
    }

    fn feed_question(&mut self, gesture: Gesture, content: &Content) {
        let Some(SaveQuestion { leaving, answer }) = &mut self.question else { return };
        let pointed = (0..ANSWERS.len())
            .find(|&index| self.pointer.is_some_and(|at| layout::answer(index).contains(at)));
        let given = match gesture {
            Gesture::Point(_) => return *answer = pointed.unwrap_or(*answer),
            Gesture::Press(PainterControl::Arrow(way)) => {
                return *answer = (*answer as i32 + way.y).rem_euclid(ANSWERS.len() as i32) as usize;
            }
            Gesture::Press(PainterControl::Pointer) => pointed.map(|index| ANSWERS[index].0),
            Gesture::Press(PainterControl::Act) => Some(ANSWERS[*answer].0),
            Gesture::Press(PainterControl::Back) => Some(Answer::Stay),
            _ => None,
        };
        let (Some(given), leaving) = (given, *leaving) else { return };
        self.question = None;
        match given {
            Answer::Save if self.folio.save(content) => self.close(leaving),
            Answer::Save | Answer::Stay => self.mind_size(),
            Answer::Discard => {
                self.folio.discard();
                self.close(leaving);
            }
        }
    }

    fn obey(&mut self, command: Command, content: &Content) {
        match (command, &self.easel) {
            (Command::Copy, Some(_)) => self.folio.notice(Line::PainterCopied, content),
            (Command::Save, _) if !self.has_unsaved_work() => {
                self.folio.notice(Line::PainterNothingToSave, content)
            }
            (Command::Save, _) => _ = self.folio.save(content),
            (Command::Original, Some(easel)) => {
                let differs = self.folio.documents[easel.document].restore();
                self.folio
                    .notice(if differs { Line::PainterRestored } else { Line::PainterIsOriginal }, content);
            }
            (Command::Cartridge, _) => {
                let is_saved = self.folio.save(content);
                self.folio.reports.extend(is_saved.then_some(PainterReport::Cartridge));
            }
            (Command::PickAnother, _) => self.easel = None,
            (Command::Leave, _) => self.leave(Leaving::Painter),
            _ => {}
        }
        self.mind_size();
    }

    /// Takes a picture off the easel if another editor has changed its size.
    fn mind_size(&mut self) {
        self.easel.take_if(|easel| easel.bounds != self.folio.documents[easel.document].history.bounds());
    }

    fn let_go(&mut self) {
        if let Some(easel) = &mut self.easel {
            self.workbench.let_go(easel, &mut self.folio.documents[easel.document].history);
        }
    }

    fn close(&mut self, leaving: Leaving) {
        (self.is_open, self.easel, self.question, self.game) = (false, None, None, None);
        self.folio.reports.extend((leaving == Leaving::Game).then_some(PainterReport::Quit));
    }
}
