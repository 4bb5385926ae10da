//! What several screens show of a run of the Unwritten: where it is, its sentences, and the help that it had.

use glam::IVec2;

use crate::assets::story::Story;
use crate::assets::wording::Line;
use crate::game::Assists;
use crate::game::screens::sentences::TILE;
use crate::rules::unwritten::Depth;
use crate::rules::words::{Sentence, Slot};
use crate::view::widgets::Ui;
use crate::view::wording::area_name;
use crate::view::words;

pub fn run_place(ui: &Ui, depth: Depth, story: &Story) -> String {
    let (area, room) = (area_name(story, depth.floor().area), depth.room() + 1);
    match depth.loops_behind() {
        0 => ui.say(Line::RunPlace, &[("area", &area), ("room", &room), ("rooms", &Depth::A_FLOOR)]),
        behind => ui.say(Line::RunPlaceInLoop, &[("loop", &(behind + 1)), ("area", &area), ("room", &room)]),
    }
}

pub fn assists_used(ui: &Ui, assists: Assists) -> String {
    let Assists { speed, damage_taken, auto_fire, .. } = assists;
    if assists == Assists::default() {
        return ui.say(Line::RunUnassisted, &[]);
    }
    ui.say(Line::RunAssisted, &[("speed", &speed), ("damage", &damage_taken), ("auto", &u8::from(auto_fire))])
}

/// A row for each sentence, down from `corner`: its tiles, and a socket for each word that it lacks.
pub fn sentence_rows(ui: &mut Ui, sentences: &[Sentence], corner: IVec2) {
    for (row, sentence) in (0..).zip(sentences) {
        for (column, slot) in (0..).zip(Slot::ALL) {
            let at = corner + IVec2::new(column, row) * TILE;
            match sentence.at(slot) {
                Some(word) => words::tile(ui, word, at),
                None => words::socket(ui, slot.kind(), at),
            }
        }
    }
}
