//! A frozen game in a folder of its own, and an artist's hands.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use glam::IVec2;
use glyphbound::assets::{Content, Loader, Source};
use glyphbound::console::Console;
use glyphbound::game::{Game, Opening, Start};
use glyphbound::input::{Action, Input};
use glyphbound::platform::native::Disk;
use glyphbound::studio::painter::{
    Command, FrozenGame, Gesture, Painter, PainterControl, PainterReport, button_of,
};
use glyphbound::view::{Hud, View};
use image::{Rgba, RgbaImage};
use tempfile::TempDir;

/// The colour in hand at first.
pub const GOLD: [u8; 4] = [255, 224, 102, 255];
pub const SHEET: &str = "tiles.png";
/// A point of the viewport on the plain tile, on the one that is turned a quarter clockwise, and on the hero.
pub const TILE: IVec2 = IVec2::new(323, 177);
pub const TURNED_TILE: IVec2 = IVec2::new(339, 177);
pub const HERO: IVec2 = IVec2::new(100, 114);
/// Where the tile that they both show begins on the sheet.
pub const CORNER: IVec2 = IVec2::new(19, 1);

/// The sheet has three tiles of 16 pixels, with a margin of 1 and 2 between them.
const ARENA: &str = r#"<map orientation="orthogonal" width="40" height="22" tilewidth="16" tileheight="16">
 <tileset firstgid="1" tilewidth="16" tileheight="16" margin="1" spacing="2"><image source="tiles.png"/></tileset>
 <layer width="2" height="1" offsetx="320" offsety="160"><data encoding="csv">2,2684354562</data></layer>
 <objectgroup id="1" name="things"><object id="1" type="hero" x="100" y="100"><point/></object></objectgroup>
</map>"#;

pub struct Studio {
    pub painter: Painter,
    pub content: Content,
    game: Game,
    view: View,
    console: Console,
    loader: Loader,
    folder: TempDir,
}

/// A sheet on which no two pixels are alike.
pub fn sheet() -> RgbaImage {
    RgbaImage::from_fn(54, 18, |x, y| Rgba([x as u8, y as u8, 200, 255]))
}

/// The pixels of `after` that are not as in `before`, row by row.
pub fn changes(before: &RgbaImage, after: &RgbaImage) -> Vec<(IVec2, [u8; 4])> {
    assert_eq!(before.dimensions(), after.dimensions());
    let changed = after.enumerate_pixels().filter(|&(x, y, pixel)| *pixel != before[(x, y)]);
    changed.map(|(x, y, pixel)| (IVec2::new(x as i32, y as i32), pixel.0)).collect()
}

impl Studio {
    /// The arena, with no folder of assets. `prepare` is given the folder first.
    pub fn after(prepare: impl FnOnce(&Path)) -> Self {
        let folder = TempDir::new().unwrap();
        fs::write(folder.path().join("arena.tmx"), ARENA).unwrap();
        sheet().save(folder.path().join(SHEET)).unwrap();
        prepare(folder.path());
        Self::open(folder, Opening::Level("arena".into()))
    }

    pub fn new() -> Self {
        Self::after(|_| {})
    }

    /// The arena, with its tile on the easel.
    pub fn at_tile() -> Self {
        let mut studio = Self::new();
        studio.click(TILE);
        studio
    }

    /// Somewhere in the built-in game.
    pub fn at(opening: Opening) -> Self {
        Self::open(Self::new().folder, opening)
    }

    /// The game as it is started another day.
    pub fn relaunched(self) -> Self {
        Self::open(self.folder, Opening::Level("arena".into()))
    }

    fn open(folder: TempDir, opening: Opening) -> Self {
        let assets =
            ["art", "quest.zip"].map(|name| folder.path().join(name)).into_iter().find(|path| path.exists());
        let source = Source { folder: assets, map: Some(folder.path().join("arena.tmx")) };
        let mut loader = Loader::for_profile(Arc::new(Disk), source, &folder.path().join("me"));
        let content = loader.load().unwrap().0;
        let start = Start { opening, ..Start::default() };
        let game = Game::new(Arc::clone(&content.world), &start).unwrap();
        let (painter, view, console) = Default::default();
        let mut studio = Self { painter, content, game, view, console, loader, folder };
        studio.play(90, []);
        studio
    }

    /// Plays on, and opens the painter afresh.
    pub fn play<const N: usize>(&mut self, ticks: u32, held: [Action; N]) {
        for _ in 0..ticks {
            self.game.step(&[Input::holding(held)]);
            self.view.observe(&self.game, &self.content);
        }
        self.painter.open(&self.content);
        self.game_frame();
    }

    /// The game as the painter shows it.
    pub fn game_frame(&mut self) -> RgbaImage {
        let mut canvas = self.view.draw(&self.game, &self.content, &Hud::default(), &mut self.console);
        self.painter.look_at(&mut canvas, &self.game);
        self.console.picture()
    }

    /// The game as its content alone has it.
    pub fn plain_frame(&mut self) -> RgbaImage {
        self.view.draw(&self.game, &self.content, &Hud::default(), &mut self.console).console().picture()
    }

    /// The painter's own screen.
    pub fn screen(&mut self, name: &str) -> RgbaImage {
        self.game_frame();
        let picture = self.painter.draw(&self.content, &Hud::default()).picture();
        if let Some(folder) = std::env::var_os("PAINTER_PICTURES") {
            picture.save(Path::new(&folder).join(format!("{name}.png"))).unwrap();
        }
        picture
    }

    /// Does what the window does when a file has changed.
    pub fn reload(&mut self) {
        self.content = self.loader.load().unwrap().0;
        self.painter.catch_up(&self.content);
    }

    pub fn feed(&mut self, gesture: Gesture) -> &mut Self {
        self.painter
            .feed(gesture, FrozenGame { game: &self.game, content: &self.content, console: &self.console });
        self
    }

    pub fn tap(&mut self, control: PainterControl) -> &mut Self {
        self.feed(Gesture::Press(control)).feed(Gesture::Release(control))
    }

    /// Taps keys by their labels. `+Space` only presses one, and `-Space` lets it go.
    pub fn keys(&mut self, labels: &str) -> &mut Self {
        for label in labels.split_whitespace() {
            let control = |label| PainterControl::of_key(label).expect(label);
            match label.split_at(1) {
                ("+", key) if !key.is_empty() => self.feed(Gesture::Press(control(key))),
                ("-", key) if !key.is_empty() => self.feed(Gesture::Release(control(key))),
                _ => self.tap(control(label)),
            };
        }
        self
    }

    pub fn click(&mut self, point: IVec2) -> &mut Self {
        self.feed(Gesture::Point(point)).tap(PainterControl::Pointer)
    }

    pub fn press(&mut self, command: Command) -> &mut Self {
        self.click(button_of(command).unwrap().centre())
    }

    /// Moves the mouse to a pixel of the picture.
    pub fn point(&mut self, pixel: IVec2) -> &mut Self {
        let point = self.painter.place_of(pixel).expect("a picture is on the easel").centre();
        self.feed(Gesture::Point(point))
    }

    /// Drags the mouse through these pixels of the tile.
    pub fn drag(&mut self, path: &[(i32, i32)]) -> &mut Self {
        self.point(CORNER + IVec2::from(path[0])).feed(Gesture::Press(PainterControl::Pointer));
        path.iter().for_each(|&pixel| _ = self.point(CORNER + IVec2::from(pixel)));
        self.feed(Gesture::Release(PainterControl::Pointer))
    }

    /// Saves, and gives the pixels of the sheet that have changed, measured from the tile's corner.
    pub fn saved(&mut self) -> Vec<((i32, i32), [u8; 4])> {
        self.keys("S");
        let changed = changes(&sheet(), &self.read(SHEET));
        changed.into_iter().map(|(at, colour)| ((at - CORNER).into(), colour)).collect()
    }

    /// The messages of the problems that have been reported since the last call.
    pub fn problems(&mut self) -> Vec<String> {
        let text = |report| {
            if let PainterReport::Problem(problem) = report { Some(problem.to_string()) } else { None }
        };
        self.painter.take_reports().into_iter().filter_map(text).collect()
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    pub fn read(&self, name: &str) -> RgbaImage {
        image::open(self.path(name)).unwrap().into_rgba8()
    }
}
