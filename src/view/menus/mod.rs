//! Draws the screen in front. The game has placed its buttons, and its namesake here dresses them.

mod best_runs;
mod blank;
mod cartridges;
mod code;
mod controls;
mod errata;
mod give_up;
mod hall;
mod leave;
mod legend;
mod lesson;
mod level_up;
mod lobby;
mod map;
mod options;
mod overwrite;
mod parts;
mod pause;
mod rematch;
mod results;
mod run_end;
mod rune;
mod scoring;
mod sentences;
mod slots;
mod spell_order;
mod splits;
mod title;
mod tools;
mod tree;
mod trial_pause;
mod two_players;
mod word_choice;

use super::canvas::SCREEN;
use super::preview::Preview;
use super::widgets::Ui;
use crate::assets::Content;
use crate::game::screens::Screen;
use crate::game::{Device, Game};
use crate::touch;

pub fn draw(ui: &mut Ui, game: &Game, content: &Content, preview: &Preview) {
    let Some(screen) = ui.hud.shown(game.screen()) else { return };
    let spread = (ui.hud.device == Device::Touch).then(|| touch::spread(screen)).flatten();
    title::bars(ui, game);
    match spread.as_ref().unwrap_or(screen) {
        Screen::Blank(screen) => blank::draw(ui, screen, game, &content.story),
        Screen::BestRuns(screen) => best_runs::draw(ui, screen, &content.story),
        Screen::Cartridges(screen) => cartridges::draw(ui, screen),
        Screen::Code(screen) => code::draw(ui, screen),
        Screen::Controls(screen) => controls::draw(ui, screen),
        Screen::Errata(screen) => errata::draw(ui, screen),
        Screen::GiveUp(screen) => give_up::draw(ui, screen),
        Screen::Hall(screen) => hall::draw(ui, screen, game),
        Screen::Leave(screen) => leave::draw(ui, screen, game),
        Screen::Lesson(screen) => lesson::draw(ui, screen, game),
        Screen::LevelUp(screen) => level_up::draw(ui, screen, game),
        Screen::Lobby(screen) => lobby::draw(ui, screen, game.players(), &content.story),
        Screen::Map(screen) => map::draw(ui, screen, game, content),
        Screen::Options(screen) => options::draw(ui, screen, content.languages.name(&content.language)),
        Screen::Overwrite(screen) => overwrite::draw(ui, screen, &content.story),
        Screen::Pause(screen) => pause::draw(ui, screen, game, &content.story),
        Screen::Rematch(screen) => rematch::draw(ui, screen, game.players()),
        Screen::Results(screen) => results::draw(ui, screen, game),
        Screen::RunEnd(screen) => run_end::draw(ui, screen, game, &content.story),
        Screen::Rune(screen) => rune::draw(ui, screen, game),
        Screen::Scoring(screen) => scoring::draw(ui, screen),
        Screen::Sentences(screen) => sentences::draw(ui, screen, game, preview),
        Screen::Slots(screen) => slots::draw(ui, screen, content),
        Screen::SpellOrder(screen) => spell_order::draw(ui, screen, game),
        Screen::Splits(screen) => splits::draw(ui, screen, game),
        Screen::Title(screen) => title::draw(ui, screen, game, content),
        Screen::Tools(screen) => tools::draw(ui, screen),
        Screen::Tree(screen) => tree::draw(ui, screen, game),
        Screen::TrialPause(screen) => trial_pause::draw(ui, screen),
        Screen::TwoPlayers(screen) => two_players::draw(ui, screen, game),
        Screen::WordChoice(screen) => word_choice::draw(ui, screen, game),
    }
}

/// The row from which an open menu shows its buttons' prompts, or else the foot of the screen.
pub fn top_of_hints(game: &Game) -> i32 {
    if game.screen().is_some() { parts::HINTS.y } else { SCREEN.max.y }
}
