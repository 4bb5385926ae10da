//! Turns the state of the game and its events into a frame on the console.

mod brush;
pub mod canvas;
mod caption;
mod credits;
mod duel;
mod effects;
mod emblems;
mod feedback;
pub mod field;
mod hud;
mod menus;
mod motion;
mod plot;
pub mod scenery;
mod sounds;
mod status;
mod text;
mod widgets;
mod wording;

pub use crate::assets::looks::cue;
pub use feedback::{Feedback, Rumble};
pub use hud::{Hardware, Hud};
pub use sounds::music;

pub(crate) use caption::{Caption, caption};
pub(crate) use hud::Toast;

use crate::assets::Content;
use crate::console::Console;
use crate::field::{VIEW_SIZE, confine};
use crate::game::plot::Plot;
use crate::game::{Campaign, Game, Mode, Scene, Trial};
use canvas::Canvas;
use duel::DuelView;
use field::FieldView;
use status::Status;
use widgets::Ui;

/// All that is seen and heard but changes nothing. Each game has its own.
#[derive(Clone, Default)]
pub struct View {
    field: FieldView,
    duel: DuelView,
    status: Status,
    feedback: Feedback,
}

impl View {
    pub fn new() -> Self {
        Self::default()
    }

    /// Call it after every step.
    pub fn observe(&mut self, game: &Game, content: &Content) {
        self.feedback.clear();
        if let Some(campaign) = game.campaign()
            && let Some(events) = campaign.field_events()
        {
            self.field.observe(&campaign.field, events, &content.looks, &mut self.feedback);
            self.status.observe(&campaign.field, events);
        }
        if let Some(trial) = game.trial() {
            self.duel.observe(trial, &mut self.feedback);
        }
        sounds::hear(game, &mut self.feedback);
    }

    /// The sounds and the rumble of the tick last observed.
    pub fn feedback(&self) -> &Feedback {
        &self.feedback
    }

    /// Moves the camera from where the game has it, for screenshot mode.
    pub(crate) fn pan(&mut self, by: glam::Vec2) {
        self.field.pan = by;
    }

    /// Draws a whole frame, and returns the canvas for anything more.
    pub fn draw<'a>(
        &mut self,
        game: &Game,
        content: &'a Content,
        hud: &Hud,
        console: &'a mut Console,
    ) -> Canvas<'a> {
        let mut canvas = Canvas::new(console, content);
        self.draw_world(game, content, hud, &mut canvas);
        self.draw_over(game, content, hud, &mut canvas);
        canvas
    }

    /// Starts a frame with the field and the status bar alone: what plays behind the title.
    pub(crate) fn draw_backdrop<'a>(
        &mut self,
        game: &Game,
        content: &'a Content,
        hud: &Hud,
        console: &'a mut Console,
    ) -> Canvas<'a> {
        let mut canvas = Canvas::new(console, content);
        self.draw_world(game, content, hud, &mut canvas);
        if let Some(campaign) = game.campaign() {
            self.status
                .draw(&mut Ui { canvas: &mut canvas, hud, tick: game.tick() as u32 }, &campaign.field.party);
        }
        canvas
    }

    /// Starts a frame with the field alone, to the top of the screen.
    pub(crate) fn draw_bare<'a>(
        &mut self,
        game: &Game,
        content: &'a Content,
        hud: &Hud,
        console: &'a mut Console,
    ) -> Canvas<'a> {
        let mut canvas = Canvas::new(console, content);
        self.draw_world(game, content, hud, &mut canvas);
        canvas.console().hide_status_rows = true;
        canvas
    }

    /// Draws the bars, texts and menus over a frame that has been started.
    pub(crate) fn draw_over(&self, game: &Game, content: &Content, hud: &Hud, canvas: &mut Canvas) {
        let ui = &mut Ui { canvas, hud, tick: game.tick() as u32 };
        match game.mode() {
            Mode::Title(title) => menus::title(ui, title, &content.world),
            Mode::Trial(trial) => self.draw_trial(ui, trial),
            Mode::Campaign(campaign) => self.draw_scene(ui, campaign, content),
        }
        if let Some(toast) = &hud.toast {
            text::toast(ui, toast);
        }
    }

    fn draw_world(&mut self, game: &Game, content: &Content, hud: &Hud, canvas: &mut Canvas) {
        if let Some(trial) = game.trial() {
            return self.duel.draw(trial, &hud.options, canvas);
        }
        let Some(campaign) = game.campaign() else {
            canvas.console().hide_planes = true;
            return;
        };
        match &campaign.scene {
            Scene::Plot(plot) => self.draw_stage(campaign, plot, content, hud, canvas),
            _ => self.field.draw(&campaign.field, content, &hud.options, canvas),
        }
        canvas.console().fade = campaign.darkness();
    }

    fn draw_stage(
        &mut self,
        campaign: &Campaign,
        plot: &Plot,
        content: &Content,
        hud: &Hud,
        canvas: &mut Canvas,
    ) {
        let (field, set) = (&campaign.field, &plot.set);
        let jolt = plot::jolt(set, hud.options.shake);
        let room = field.stage.room();
        let corner = confine(set.camera.at(set.now) - VIEW_SIZE / 2.0, room) + jolt;
        self.field.draw_place(
            field,
            content,
            corner,
            (field.world_time as u32).wrapping_add(set.now),
            canvas,
        );
        canvas.shade_outside(room.min + jolt, room.max + jolt);
        canvas.essential(|canvas| plot::on_field(canvas, set));
    }

    fn draw_trial(&self, ui: &mut Ui, trial: &Trial) {
        self.duel.draw_over(ui, trial);
        menus::trial(ui, trial);
    }

    fn draw_scene(&self, ui: &mut Ui, campaign: &Campaign, content: &Content) {
        let field = &campaign.field;
        match &campaign.scene {
            Scene::Plot(plot) => plot::on_screen(ui, plot),
            Scene::Credits(rolling) => credits::credits(ui, rolling, campaign),
            Scene::Trial(trial) => self.draw_trial(ui, trial),
            Scene::Menu(open) => {
                self.status.draw(ui, &field.party);
                if let Some(menu) = open.front() {
                    menus::in_play(ui, menu, campaign, content);
                }
            }
            Scene::Field | Scene::Transit(_) => {
                if let Some(boss) = field.boss() {
                    self.status.boss.draw(ui, boss, field);
                }
                text::over_play(ui, campaign, &content.world);
                self.status.draw(ui, &field.party);
                if ui.hud.options.timer {
                    status::timer(ui, campaign.progress.ticks);
                }
            }
        }
    }
}
