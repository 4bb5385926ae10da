//! The painter's screens, which are no part of the game's tour.

use glam::IVec2;
use glyphbound::assets::Content;
use glyphbound::console::Console;
use glyphbound::game::{Game, Opening, Start};
use glyphbound::studio::painter::{Command, EASEL, FrozenGame, Gesture, Painter, PainterControl, button_of};
use glyphbound::view::{Hud, View};

use crate::tour::Tour;

pub fn painter(tour: &mut Tour, content: &Content) {
    let start = Start { opening: Opening::Level("forest".into()), ..Start::default() };
    let game = Game::new(content.world.clone(), &start).unwrap();
    let (mut painter, mut console, hud) = (Painter::default(), Console::new(), Hud::default());
    painter.open(content);
    painter.look_at(&mut View::new().draw(&game, content, &hud, &mut console), &game);
    let mut point = |name: &str, at: IVec2, clicks: bool| {
        let click = [Gesture::Press(PainterControl::Pointer), Gesture::Release(PainterControl::Pointer)];
        for gesture in [Gesture::Point(at)].into_iter().chain(click.into_iter().filter(|_| clicks)) {
            painter.feed(gesture, FrozenGame { game: &game, content, console: &console });
        }
        tour.judge_canvas(name, painter.canvas(content, &hud), name != "painter-help");
    };
    let leave = button_of(Command::Leave).unwrap().centre();
    point("painter-picking", IVec2::new(320, 180), false);
    point("painter-easel", IVec2::new(320, 180), true);
    point("painter-stroke", EASEL.centre(), true);
    for spot in (30..320).step_by(20).flat_map(|y| [30, 70, 400].map(|x| IVec2::new(x, y))) {
        point("painter-help", spot, false);
    }
    point("painter-question", leave, true);
}
