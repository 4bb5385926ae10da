//! Draws the Oni Trial, and turns its events into debris, shake and sound.

mod announcer;
mod backdrop;
mod bar;
mod fang;
mod line_up;
mod moon;
mod oni;
mod perfect;
mod sounds;
mod spectacle;
mod strokes;
pub mod wording;

use glam::Vec2;

pub use sounds::music;

use super::Feedback;
use super::canvas::Canvas;
use super::effects::Effects;
use super::widgets::Ui;
use crate::console::STATUS_HEIGHT;
use crate::game::{Occasion, Options, Trial};
use crate::rules::Percent;
use announcer::Announcer;
use backdrop::Backdrop;
use fang::FangView;
use line_up::line_up;
use perfect::PerfectStill;

#[derive(Clone, Default)]
pub struct DuelView {
    backdrop: Backdrop,
    fang: FangView,
    effects: Effects,
    announcer: Announcer,
    /// A count of ticks that runs on behind menus, so that the leaves keep falling.
    clock: u32,
    /// The duel's tick when last observed. One that goes back is a new duel.
    tick: u32,
}

impl DuelView {
    /// Call it after each of the trial's ticks.
    pub fn observe(&mut self, trial: &Trial, feedback: &mut Feedback) {
        let duel = &trial.duel;
        if duel.tick < self.tick {
            *self = Self::default();
        }
        (self.tick, self.clock) = (duel.tick, self.clock.wrapping_add(1));
        self.effects.advance();
        self.backdrop.follow(duel);
        self.fang.follow(duel, self.clock);
        self.announcer.follow(duel);
        let Some(events) = trial.duel_events() else { return };
        spectacle::trail(duel, &mut self.effects);
        for &event in events {
            spectacle::show(event, duel, &mut self.effects);
            self.announcer.note(event, duel);
        }
        sounds::hear(duel, events, feedback);
        if self.announcer.is_naming_a_yaku() {
            feedback.play(super::cue::Cue::Yaku);
        }
    }

    /// Draws the stage and all that is on it. It fills the screen, so its pixels are the viewport's.
    pub fn draw(&self, trial: &Trial, options: &Options, canvas: &mut Canvas) {
        let duel = &trial.duel;
        let shake = self.effects.jolt.offset(Percent(options.shake.into()).factor());
        canvas.look_at(Vec2::Y * STATUS_HEIGHT as f32 + shake, Vec2::ZERO);
        (canvas.console().hide_planes, canvas.console().hide_status_rows) = (true, true);
        if let Some(perfect) = PerfectStill::of(duel) {
            return perfect.draw(duel, &self.fang, options.flashes, canvas);
        }
        self.backdrop.draw(duel, self.clock, canvas);
        if matches!(trial.occasion, Occasion::Hall(_)) {
            line_up(self.clock, canvas);
        } else {
            oni::draw(duel, options.flashes, canvas);
        }
        self.fang.draw(duel, self.clock, canvas);
        self.effects.draw(canvas, options.flashes);
        // Last, so that no firework ever hides what can hurt.
        oni::draw_harm(duel, canvas);
        if options.flashes {
            self.effects.jolt.draw_flash(canvas);
        }
    }

    /// Draws the score, the gauges and the yaku.
    pub fn draw_over(&self, ui: &mut Ui, trial: &Trial) {
        if trial.duel.tick == 0 {
            return;
        }
        if let Some(perfect) = PerfectStill::of(&trial.duel).filter(|_| trial.is_playing()) {
            perfect.draw_over(ui, &trial.duel);
            self.announcer.draw_yaku(ui);
        } else if trial.is_playing() {
            self.announcer.draw(ui, &trial.duel);
            bar::foe(ui, trial);
        }
        bar::status(ui, trial, self.announcer.shown_score());
    }
}
