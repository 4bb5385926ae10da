//! The game round the field, played through inputs on small maps.

mod answers;
mod blanks;
mod bosses;
mod bots;
mod choices;
mod difficulty;
pub mod front;
mod journeys;
mod legibility;
mod menus;
mod plots;
mod reading;
mod rematch;
mod rest;
mod screens;
mod sentences;
mod shrines;
mod texts;
mod viewer;

use std::sync::Arc;

use glam::{IVec2, Vec2};
use glyphbound::assets::Content;
use glyphbound::assets::story::Story;
use glyphbound::field::Hero;
use glyphbound::game::menu::Menu;
use glyphbound::game::{
    Campaign, Game, Opening, Play, Request, Save, Scene, SceneName, Script, Start, World,
};
use glyphbound::input::{Action, Input, Pointer};
use glyphbound::level::{GroundMap, Level, Object, ObjectId, Rect};

use crate::CONTENT;
use front::{Front, menu};

/// Every test map is one screen, with the hero starting here.
const START: Vec2 = Vec2::new(100.0, 100.0);
const CELLS: IVec2 = IVec2::new(80, 43);

/// An object at a point of its map.
pub fn object(class: &str, at: Vec2, properties: &[(&str, &str)]) -> Object {
    let properties = properties.iter().map(|&(name, value)| (name.into(), value.into())).collect();
    Object { class: class.into(), rect: Rect::new(at, Vec2::ZERO), properties, ..Object::default() }
}

/// An object that covers 32 px square round a point.
pub fn patch(class: &str, at: Vec2, properties: &[(&str, &str)]) -> Object {
    Object { rect: Rect::around(at, 16.0), ..object(class, at, properties) }
}

/// So far to the east of the start.
fn east(pixels: f32) -> Vec2 {
    START + Vec2::X * pixels
}

fn level_on(name: &str, ground: GroundMap, objects: &[Object]) -> Arc<Level> {
    let all = [object("hero", START, &[])].into_iter().chain(objects.iter().cloned());
    let numbered: Vec<_> = (1..).zip(all).map(|(id, object)| Object { id: ObjectId(id), ..object }).collect();
    let (level, problems) = Level::new(name, ground, &numbered);
    assert_eq!(problems, []);
    Arc::new(level)
}

/// A bare map whose left edge is at `x` in the world.
pub fn level(name: &str, x: i32, objects: &[Object]) -> Arc<Level> {
    level_on(name, GroundMap::new(IVec2::X * x, CELLS), objects)
}

/// The shipped art with these maps and texts.
pub fn content(levels: Vec<Arc<Level>>, text: &str) -> Content {
    let (mut script, mut story, mut content) = (Script::default(), Story::default(), CONTENT.clone());
    assert_eq!(story.add(&mut script, "test.txt", text, &content.looks.font), []);
    (content.world, content.story) =
        (Arc::new(World { levels, script, ..World::default() }), Arc::new(story));
    content
}

fn world(levels: Vec<Arc<Level>>, text: &str) -> Arc<World> {
    content(levels, text).world
}

/// The middle of an item's button.
fn place_of<Item: PartialEq>(menu: &Menu<Item>, item: Item) -> IVec2 {
    menu.buttons.iter().find(|button| button.item == item).unwrap().rect.centre()
}

/// A game, and all that it has asked of the runner.
struct Player {
    game: Game,
    world: Arc<World>,
    requests: Vec<Request>,
}

impl Player {
    fn start(world: Arc<World>, start: &Start) -> Self {
        Self { game: Game::new(Arc::clone(&world), start).unwrap(), world, requests: Vec::new() }
    }

    /// Straight into play on the world's first map.
    fn on(world: Arc<World>, gifts: &[&str]) -> Self {
        let opening = Opening::Level(world.levels[0].name.clone());
        let gifts = gifts.iter().map(|gift| gift.parse().unwrap()).collect();
        Self::start(world, &Start { opening, gifts, ..Start::default() })
    }

    fn among(objects: &[Object], text: &str, gifts: &[&str]) -> Self {
        Self::on(world(vec![level("forest", 0, objects)], text), gifts)
    }

    /// Another game, continued from a save that has been through a file's text.
    fn continued(&self, save: &Save) -> Self {
        let save = serde_json::from_str(&serde_json::to_string(save).unwrap()).unwrap();
        Self::start(Arc::clone(&self.world), &Start { save: Some(save), ..Start::default() })
    }

    fn step(&mut self, input: Input) -> &mut Self {
        self.game.step(&[input]);
        self.requests.extend_from_slice(self.game.requests());
        self
    }

    fn hold(&mut self, actions: &[Action], ticks: u32) -> &mut Self {
        (0..ticks).fold(self, |player, _| player.step(Input::holding(actions.iter().copied())))
    }

    fn wait(&mut self, ticks: u32) -> &mut Self {
        self.hold(&[], ticks)
    }

    /// Presses and releases each in turn.
    fn tap(&mut self, actions: &[Action]) -> &mut Self {
        actions.iter().fold(self, |player, &action| player.hold(&[action], 1).wait(1))
    }

    /// Holds the actions until `done`, and returns how many ticks that took.
    fn hold_until(&mut self, actions: &[Action], done: impl Fn(&Self) -> bool) -> u32 {
        const PATIENCE: u32 = 3000;
        let ticks = (0..PATIENCE).find(|_| {
            done(self) || {
                self.hold(actions, 1);
                false
            }
        });
        ticks.unwrap_or_else(|| panic!("still waiting, in scene {:?}", self.scene()))
    }

    fn reach(&mut self, actions: &[Action], scene: SceneName) -> u32 {
        self.hold_until(actions, |player| player.scene() == scene)
    }

    fn point(&mut self, at: IVec2, button_down: bool) -> &mut Self {
        let pointer = Some(Pointer { x: at.x as i16, y: at.y as i16 });
        self.step(Input { pointer, ..Input::holding(button_down.then_some(Action::Click)) })
    }

    fn click(&mut self, at: IVec2) -> &mut Self {
        self.point(at, false).point(at, true).point(at, false)
    }

    fn scene(&self) -> SceneName {
        self.game.scene()
    }

    fn campaign(&self) -> &Campaign {
        self.game.campaign().unwrap()
    }

    fn play(&self) -> &Play {
        self.game.play().unwrap()
    }

    fn hero(&self) -> &Hero {
        self.play().field.party.heroes.leader()
    }

    /// A field of what `simulate` would print, by its JSON pointer.
    fn state(&self, path: &str) -> serde_json::Value {
        serde_json::to_value(self.game.state()).unwrap().pointer(path).unwrap().clone()
    }

    fn last_save(&self) -> &Save {
        let mut saves = self.requests.iter().filter_map(|request| match request {
            Request::Save(save) => Some(save.as_ref()),
            _ => None,
        });
        saves.next_back().unwrap()
    }
}
