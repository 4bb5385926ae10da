//! How to play the Oni Trial, on six cards. A shrine's offer is the same cards under its own terms.

use glam::IVec2;

use super::parts::{DIM, choose_or_back, named_buttons};
use crate::assets::looks::{Art, palette};
use crate::assets::story::Prose;
use crate::assets::wording::Line;
use crate::console::{Anchor, Rect};
use crate::game::Game;
use crate::game::screens::lesson::{LessonItem, LessonScreen, PANEL};
use crate::view::duel::wording;
use crate::view::widgets::{BRIGHT, PLAIN, Typeset, Ui};

/// The captions, in the order of their pictures. Each is set in three lines at most.
const CARDS: [Line; 6] = [
    Line::LessonMove,
    Line::LessonCharge,
    Line::LessonHover,
    Line::LessonDanger,
    Line::LessonDash,
    Line::LessonRiichi,
];
const PICTURE: IVec2 = IVec2::new(184, 80);
const PITCH: IVec2 = IVec2::new(198, 131);
const CAPTION: Typeset = Typeset { leading: 13, ..Typeset::new(22, PLAIN).centred().rows(3) };

pub fn draw(ui: &mut Ui, LessonScreen { menu }: &LessonScreen, game: &Game) {
    let Some(trial) = game.trial() else { return };
    let (course, task) = wording::course(trial.duel.course);
    ui.dim(DIM / 2.0);
    ui.panel(PANEL, course);
    ui.text(
        &ui.say(task, &[("target", &wording::points(ui.wording(), trial.duel.course.target()))]),
        (PANEL.centre().x, PANEL.min.y + 22),
        BRIGHT.centred(),
    );
    for (card, caption) in (0..).zip(CARDS) {
        let picture =
            Rect::at(PANEL.min + IVec2::new(18, 39) + PITCH * IVec2::new(card % 3, card / 3), PICTURE);
        ui.wash(picture.grown(2), palette::INK, 1.0);
        ui.wash(picture.grown(1), palette::STONE, 1.0);
        ui.canvas
            .overlay(ui.looks()[Art::TrialLessons].frame(card as u32), picture.centre())
            .anchor(Anchor::Centre);
        let words = Prose::lenient(ui.wording().line(caption));
        ui.words(&words, IVec2::new(picture.centre().x, picture.max.y + 7), CAPTION);
    }
    choose_or_back(ui, Line::Choose);
    named_buttons(ui, menu, name);
}

fn name(item: &LessonItem) -> Option<Line> {
    Some(match item {
        LessonItem::Begin => Line::Begin,
        LessonItem::Scoring => Line::Scoring,
        LessonItem::Back => Line::Back,
    })
}
