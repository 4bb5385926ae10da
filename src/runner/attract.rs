//! The game that the bot plays behind the title.

use std::sync::Arc;

use crate::assets::Content;
use crate::bot::Bot;
use crate::game::{Game, Opening, Scene, Start};
use crate::rules::SECOND;
use crate::view::View;

/// Maps, each with what a player would bring to it. The last area is left for players to find.
const TOUR: [(&str, &str); 3] =
    [("forest", ""), ("dungeon", "onimaru A D"), ("foundry", "slash:2 splash:2 dash_item A B D E")];
const TICKS_A_STOP: u64 = 75 * SECOND as u64;

pub struct Attract {
    pub game: Game,
    pub view: View,
    bot: Bot,
    stop: usize,
}

impl Attract {
    /// There is none if the content has lost that stop's map.
    pub fn at(stop: usize, content: &Content) -> Option<Self> {
        // A game of its own shows only its first map.
        let own = content.world.premise.start.as_deref().map(|start| (start, ""));
        let (level, gifts) = own.unwrap_or(TOUR[stop % TOUR.len()]);
        let start = Start {
            opening: Opening::Level(level.into()),
            seed: stop as u64,
            gifts: gifts
                .split_whitespace()
                .map(|gift| gift.parse().expect("the tour names real gifts"))
                .collect(),
            ..Start::default()
        };
        let game = Game::new(Arc::clone(&content.world), &start).ok()?;
        Some(Self { game, view: View::new(), bot: Bot::default(), stop })
    }

    /// Nothing that this game asks for is carried out.
    pub fn step(mut self, content: &Content) -> Option<Self> {
        if self.game.tick() >= TICKS_A_STOP || self.would_spoil(content) {
            return Self::at(self.stop + 1, content);
        }
        let input = self.bot.input(&self.game, content.english_story());
        self.game.step(&[input]);
        self.view.observe(&self.game, content);
        Some(self)
    }

    /// Whether a game of its own has left its first map, or come to its ending on it.
    fn would_spoil(&self, content: &Content) -> bool {
        let Some((start, campaign)) = content.world.premise.start.as_ref().zip(self.game.campaign()) else {
            return false;
        };
        let is_ending = matches!(&campaign.scene, Scene::Plot(plot) if plot.is_ending());
        is_ending || matches!(campaign.scene, Scene::Credits(_)) || campaign.area() != start
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_stop_of_the_tour_can_be_played() {
        let content = Content::built_in();
        assert!((0..TOUR.len()).all(|stop| Attract::at(stop, &content).is_some()));
    }
}
