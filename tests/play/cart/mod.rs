//! A game of one's own: `cart.toml`, and what a folder can add under names of its own.

mod classes;
mod games;
mod manifest;
mod names;

use std::fs;
use std::sync::Arc;

use glyphbound::assets::{Content, Loaded, Loader, Source};
use glyphbound::bot::Bot;
use glyphbound::console::Console;
use glyphbound::game::{Game, Opening, Start};
use glyphbound::input::Input;
use glyphbound::platform::native::Disk;
use glyphbound::view::{Hud, View};
use image::RgbaImage;
use tempfile::TempDir;

const ENDING: &str = "[plot ending]\nAnd so to bed.\n[credits credits]\n> timed 1\nMine";

/// An object at a point, in Tiled's XML. A `name` among the properties is the object's own.
fn point(class: &str, [x, y]: [i32; 2], properties: &[(&str, &str)]) -> String {
    area(class, [x, y, 0, 0], properties)
}

fn area(class: &str, [x, y, width, height]: [i32; 4], properties: &[(&str, &str)]) -> String {
    let (names, properties): (Vec<_>, Vec<_>) = properties.iter().partition(|(name, _)| *name == "name");
    let name = names.first().map_or("", |(_, name): &(&str, &str)| name);
    let place = format!(r#"x="{x}" y="{y}" width="{width}" height="{height}""#);
    format!(r#"<object name="{name}" type="{class}" {place}>{}</object>"#, listed(&properties))
}

fn listed(properties: &[(&str, &str)]) -> String {
    let property = |(name, value): &(&str, &str)| format!(r#"<property name="{name}" value="{value}"/>"#);
    format!("<properties>{}</properties>", properties.iter().map(property).collect::<String>())
}

/// An assets folder.
struct Folder(TempDir);

impl Folder {
    fn of(manifest: &str) -> Self {
        Self(TempDir::new().unwrap()).with("cart.toml", manifest)
    }

    fn with(self, file: &str, bytes: impl AsRef<[u8]>) -> Self {
        let path = self.0.path().join(file);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, bytes).unwrap();
        self
    }

    fn with_picture(self, file: &str, picture: &RgbaImage) -> Self {
        let folder = self.with(file, "");
        picture.save(folder.0.path().join(file)).unwrap();
        folder
    }

    /// Adds a bare map of one screen.
    fn with_map(self, name: &str, properties: &[(&str, &str)], objects: &[String]) -> Self {
        let (properties, objects) = (listed(properties), objects.concat());
        let size = r#"width="80" height="43" tilewidth="8" tileheight="8""#;
        self.with(
            &format!("levels/{name}.tmx"),
            format!("<map {size}>{properties}<objectgroup>{objects}</objectgroup></map>"),
        )
    }

    fn load(&self) -> Loaded {
        Loader::new(Arc::new(Disk), Source { folder: Some(self.0.path().into()), ..Source::default() }).load()
    }

    #[track_caller]
    fn content(&self) -> Content {
        let (content, warnings) = self.load().unwrap();
        assert_eq!(warnings, []);
        content
    }

    /// Its error, or else its warnings.
    fn faults(&self) -> String {
        let problems = self.load().map_or_else(|error| vec![error], |(_, warnings)| warnings);
        problems.iter().map(|problem| format!("{problem}\n")).collect()
    }
}

/// A game, with somebody looking at it.
struct Sitting {
    content: Content,
    game: Game,
    view: View,
}

impl Sitting {
    fn of(content: Content, opening: Opening) -> Self {
        let game = Game::new(Arc::clone(&content.world), &Start { opening, ..Start::default() }).unwrap();
        Self { content, game, view: View::new() }
    }

    fn new_game(folder: &Folder) -> Self {
        Self::of(folder.content(), Opening::Campaign)
    }

    /// Straight into play, with no lesson.
    fn in_cave(folder: &Folder) -> Self {
        Self::of(folder.content(), Opening::Level("cave".into()))
    }

    fn step(&mut self, input: Input) {
        self.game.step(&[input]);
        self.view.observe(&self.game, &self.content);
    }

    fn wait(&mut self, ticks: u32) -> &mut Self {
        (0..ticks).for_each(|_| self.step(Input::default()));
        self
    }

    /// Lets the bot play to the end of the credits, and gives the maps that it went through and the texts that showed.
    #[track_caller]
    fn finish(&mut self) -> (Vec<String>, Vec<String>) {
        let (mut bot, mut areas, mut texts) = (Bot::default(), Vec::<String>::new(), Vec::<String>::new());
        while !self.game.is_over() {
            assert!(self.game.tick() < 20_000, "the bot is stuck, after {areas:?}");
            let input = bot.input(&self.game, &self.content.story);
            self.game.step(&[input]);
            let state = self.state();
            areas.extend(state["area"].as_str().map(String::from));
            texts.extend(state["text"].as_str().map(String::from));
            areas.dedup();
            texts.dedup();
        }
        (areas, texts)
    }

    fn state(&self) -> serde_json::Value {
        serde_json::to_value(self.game.state()).unwrap()
    }

    fn picture(&mut self) -> RgbaImage {
        let mut console = Console::new();
        self.view.draw(&self.game, &self.content, &Hud::default(), &mut console);
        console.picture()
    }

    /// How many pixels on screen have this colour.
    fn pixels_of(&mut self, colour: [u8; 4]) -> usize {
        self.picture().pixels().filter(|pixel| pixel.0 == colour).count()
    }
}
