//! Turns the state of the game and its events into a frame on the console.

mod banner;
mod bark;
mod benefits;
mod brush;
pub mod canvas;
mod cartridge;
mod company;
mod credits;
mod death;
mod doors;
mod duel;
mod effects;
mod emblems;
mod feedback;
pub mod field;
mod hud;
mod last_upgrade;
mod masthead;
mod menus;
mod motion;
mod pen;
mod plot;
mod preview;
mod prizes;
mod reader;
mod rewind;
pub mod scenery;
mod sight;
mod sounds;
mod status;
mod strip;
mod text;
mod text_log;
mod titles;
mod touch;
pub(crate) mod widgets;
mod wording;
mod words;

pub use crate::assets::looks::cue;
pub use feedback::{Feedback, Rumble};
pub use hud::{Company, Hardware, Hud, RunNews, SecondPlayer, Shelf, Toast};
pub(crate) use reader::{SpeechReader, Turning};
pub use sounds::music;
pub use touch::draw_touches;

pub(crate) use cartridge::{letter_cartridge, part_of};
pub(crate) use rewind::{RewindStatus, RewindView};
pub(crate) use sight::draw_sight;
pub(crate) use text::{toast, toast_above};

use crate::assets::Content;
use crate::console::Console;
use crate::field::{HeroId, VIEW_SIZE, confine};
use crate::game::plot::Plot;
use crate::game::{Campaign, Game, Mode, Play, Scene};
use banner::Banner;
use canvas::Canvas;
use duel::DuelView;
use field::FieldView;
use last_upgrade::LastUpgrade;
use preview::Preview;
use status::StatusBar;
use widgets::Ui;

/// All that is seen and heard but changes nothing. Each game has its own.
#[derive(Clone, Default)]
pub struct View {
    field: FieldView,
    duel: DuelView,
    status: StatusBar,
    banner: Banner,
    last_upgrade: LastUpgrade,
    preview: Preview,
    reader: SpeechReader,
    feedback: Feedback,
}

impl View {
    pub fn new() -> Self {
        Self::default()
    }

    /// Call it after every step. Speeches are typed and turned at the pace at which they can be read.
    pub fn observe(&mut self, game: &Game, content: &Content) {
        self.reader.follow(game, &content.story, Turning::ByItself);
        self.take_in(game, content);
    }

    /// Call it instead of [`Self::observe`] when another reader has followed the step.
    pub(crate) fn observe_with(&mut self, reader: &SpeechReader, game: &Game, content: &Content) {
        self.reader.clone_from(reader);
        self.take_in(game, content);
    }

    fn take_in(&mut self, game: &Game, content: &Content) {
        self.feedback.clear();
        if let Some(play) = game.play() {
            self.banner.observe(
                play,
                game.endless().is_some() || game.campaign().is_some_and(|campaign| campaign.is_guided),
            );
            if let Some(events) = play.field_events() {
                self.field.observe(&play.field, events, &content.looks, &mut self.feedback);
                self.status.observe(&play.field, events);
            }
        }
        if let Some(trial) = game.trial() {
            self.duel.observe(trial, &mut self.feedback);
        }
        self.preview.observe(game, &content.looks, &mut self.feedback);
        self.last_upgrade.observe(game.events());
        sounds::hear(game, &mut self.feedback);
        self.reader.cues().iter().for_each(|&cue| self.feedback.play(cue));
    }

    /// The sounds and the rumble of the tick last observed.
    pub fn feedback(&self) -> &Feedback {
        &self.feedback
    }

    /// Moves the camera from where the game has it, for photo mode.
    pub(crate) fn pan(&mut self, by: glam::Vec2) {
        self.field.pan = by;
    }

    /// Trades what two views know of the console's board. A past moment's view borrows the present's to be drawn on
    /// the same console, or the whole area would be loaded again at each step back.
    pub(crate) fn swap_board(&mut self, other: &mut Self) {
        std::mem::swap(&mut self.field.scenery, &mut other.field.scenery);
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
        if let Some(play) = game.play() {
            self.status
                .draw(&mut Ui { canvas: &mut canvas, hud, tick: game.tick() as u32 }, &play.field.party);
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

    /// Starts a frame with the scene and none of the interface: the field, and any pictures that a plot lays over it.
    pub(crate) fn draw_wordless<'a>(
        &mut self,
        game: &Game,
        content: &'a Content,
        hud: &Hud,
        console: &'a mut Console,
    ) -> Canvas<'a> {
        let mut canvas = self.draw_bare(game, content, hud, console);
        if let Some(Scene::Plot(plot)) = game.campaign().map(|campaign| &campaign.scene) {
            plot::wordless(&mut Ui { canvas: &mut canvas, hud, tick: game.tick() as u32 }, &plot.set);
        }
        canvas
    }

    /// Draws the bars, texts and menus over a frame that has been started.
    pub(crate) fn draw_over(&self, game: &Game, content: &Content, hud: &Hud, canvas: &mut Canvas) {
        let ui = &mut Ui { canvas, hud, tick: game.tick() as u32 };
        let prompted = company::prompted_seat(game, hud);
        // The status bar and the texts over play have both players' buttons, and begin from the first's.
        let is_field = game.trial().is_none()
            && game.campaign().is_none_or(|campaign| matches!(campaign.scene, Scene::Play));
        ui.for_seat(if is_field { HeroId::LEADER } else { prompted }, |ui| self.draw_mode(ui, game, content));
        ui.for_seat(prompted, |ui| menus::draw(ui, game, content, &self.preview));
        company::draw_signs(ui, game);
        if let Some(toast) = &hud.toast {
            text::toast_above(ui, toast, menus::top_of_hints(game));
        }
    }

    fn draw_mode(&self, ui: &mut Ui, game: &Game, content: &Content) {
        let hud = ui.hud;
        match game.mode() {
            Mode::Title(title) => {
                title.rolling.iter().for_each(|rolling| credits::roll(ui, rolling, &content.story))
            }
            Mode::Rematch(rematch) => {
                self.draw_play(ui, &rematch.play, content);
                if hud.shown(rematch.play.screen()).is_none() {
                    status::race_clock(ui, rematch);
                }
            }
            Mode::Endless(endless) => match &endless.trial {
                Some(trial) => self.duel.draw_over(ui, trial),
                None => {
                    self.draw_play(ui, &endless.play, content);
                    if hud.shown(endless.play.screen()).is_none() {
                        status::run_tracker(ui, endless);
                    }
                }
            },
            Mode::Trial(trial) => self.duel.draw_over(ui, trial),
            Mode::Campaign(campaign) => self.draw_scene(ui, campaign, content),
        }
    }

    fn draw_world(&mut self, game: &Game, content: &Content, hud: &Hud, canvas: &mut Canvas) {
        if let Some(trial) = game.trial() {
            return self.duel.draw(trial, &hud.options, canvas);
        }
        let Some(play) = game.play() else {
            canvas.console().hide_planes = true;
            return;
        };
        match game.campaign().map(|campaign| &campaign.scene) {
            Some(Scene::Plot(plot)) => self.draw_plot(play, plot, content, hud, canvas),
            _ => self.field.draw(&play.field, content, &hud.options, canvas),
        }
        game.endless()
            .into_iter()
            .for_each(|endless| canvas.essential(|canvas| doors::draw(canvas, endless)));
        canvas.console().fade = play.darkness();
    }

    fn draw_plot(&mut self, play: &Play, plot: &Plot, content: &Content, hud: &Hud, canvas: &mut Canvas) {
        let (field, set) = (&play.field, &plot.set);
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

    fn draw_scene(&self, ui: &mut Ui, campaign: &Campaign, content: &Content) {
        match &campaign.scene {
            Scene::Plot(plot) => plot::on_screen(ui, plot, &self.reader, &content.story),
            Scene::Credits(rolling) if rolling.have_rolled() => {
                credits::last_page(ui, rolling, campaign, content)
            }
            Scene::Credits(rolling) => credits::roll(ui, rolling, &content.story),
            Scene::Trial(trial) => self.duel.draw_over(ui, trial),
            Scene::Play => {
                self.draw_play(ui, &campaign.play, content);
                if ui.hud.options.timer && ui.hud.shown(campaign.play.screen()).is_none() {
                    status::timer(ui, campaign.progress.ticks);
                }
            }
        }
    }

    /// Draws what every top-down mode has over its field. Under a menu, that is only the status bar.
    fn draw_play(&self, ui: &mut Ui, play: &Play, content: &Content) {
        let field = &play.field;
        if ui.hud.shown(play.screen()).is_none() {
            if let Some(boss) = field.boss() {
                self.status.boss.draw(ui, boss);
            }
            self.status.sentences.draw(ui, &field.party);
            self.banner.draw(ui, play, &content.story);
            self.last_upgrade.draw(ui);
            bark::draw(ui, play, &content.story);
            bark::draw_excuse(ui, play);
            text::over_play(ui, play, &self.reader, &content.story);
            death::draw(ui, play);
        }
        self.status.draw(ui, &field.party);
    }
}
