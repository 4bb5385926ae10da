//! Draws the screen in front. The game has placed its buttons, and its namesake here dresses them.

mod controls;
mod hall;
mod leave;
mod legend;
mod lesson;
mod level_up;
mod map;
mod options;
mod overwrite;
mod parts;
mod pause;
mod rematch;
mod results;
mod rune;
mod scoring;
mod slots;
mod spell_order;
mod splits;
mod title;
mod tools;
mod tree;
mod trial_pause;

use super::widgets::Ui;
use crate::assets::Content;
use crate::game::screens::Screen;
use crate::game::{Device, Game};
use crate::touch;

pub fn draw(ui: &mut Ui, game: &Game, content: &Content) {
    let Some(screen) = ui.hud.shown(game.screen()) else { return };
    let spread = (ui.hud.device == Device::Touch).then(|| touch::spread(screen)).flatten();
    title::bars(ui, game);
    match spread.as_ref().unwrap_or(screen) {
        Screen::Controls(screen) => controls::draw(ui, screen),
        Screen::Hall(screen) => hall::draw(ui, screen, game),
        Screen::Leave(screen) => leave::draw(ui, screen, game),
        Screen::Lesson(screen) => lesson::draw(ui, screen, game),
        Screen::LevelUp(screen) => level_up::draw(ui, screen, game),
        Screen::Map(screen) => map::draw(ui, screen, game, content),
        Screen::Options(screen) => options::draw(ui, screen),
        Screen::Overwrite(screen) => overwrite::draw(ui, screen, &content.story),
        Screen::Pause(screen) => pause::draw(ui, screen, game, &content.story),
        Screen::Rematch(screen) => rematch::draw(ui, screen),
        Screen::Results(screen) => results::draw(ui, screen, game),
        Screen::Rune(screen) => rune::draw(ui, screen, game),
        Screen::Scoring(screen) => scoring::draw(ui, screen),
        Screen::Slots(screen) => slots::draw(ui, screen, content),
        Screen::SpellOrder(screen) => spell_order::draw(ui, screen, game),
        Screen::Splits(screen) => splits::draw(ui, screen, game),
        Screen::Title(screen) => title::draw(ui, screen, game),
        Screen::Tools(screen) => tools::draw(ui, screen),
        Screen::Tree(screen) => tree::draw(ui, screen, game),
        Screen::TrialPause(screen) => trial_pause::draw(ui, screen),
    }
}
