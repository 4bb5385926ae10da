//! A player with a screen in front of him, and ways to read its pixels.

use glyphbound::assets::{Loader, Source};
use glyphbound::console::{Console, Rgb, STATUS_HEIGHT};
use glyphbound::platform::native::Disk;
use glyphbound::view::{Hud, View};
use image::RgbaImage;

use super::*;

/// The colours of the tiles of [`Viewer::on_tiles`].
pub const FLOOR: Rgb = Rgb(74, 119, 87);
pub const LAVA: Rgb = Rgb(224, 98, 46);
pub const LEAVES: Rgb = Rgb(48, 94, 85);

pub struct Viewer {
    pub player: Player,
    content: Content,
    view: View,
    console: Console,
}

impl Viewer {
    pub fn of(player: Player) -> Self {
        let mut content = CONTENT.clone();
        content.world = Arc::clone(&player.world);
        Self { player, content, view: View::new(), console: Console::new() }
    }

    /// On a map with no scenery.
    pub fn among(objects: &[Object], gifts: &[&str]) -> Self {
        Self::of(Player::on(world(vec![level("bare", 0, objects)], ""), gifts))
    }

    /// On a floor with lava along its foot, and a canopy from x = 200 to 400. `objects` are in Tiled's XML.
    pub fn on_tiles(objects: &str) -> Self {
        let layer = |name: &str, tile: fn(IVec2) -> u8| {
            let tiles: Vec<_> =
                glyphbound::console::Rect::at(IVec2::ZERO, CELLS).points().map(tile).collect();
            let data = format!("{tiles:?}").replace(['[', ']'], "");
            format!(
                r#"<layer name="{name}" width="80" height="43"><data encoding="csv">{data}</data></layer>"#
            )
        };
        let map = format!(
            r#"<map width="80" height="43" tilewidth="8" tileheight="8"><tileset firstgid="1" tilewidth="8"
            tileheight="8"><image source="tiles.png"/><tile id="1" class="lava"/></tileset>{}{}
            <objectgroup><object id="1" class="hero" x="100" y="100"/>{objects}</objectgroup></map>"#,
            layer("ground", |cell| if cell.y < 36 { 1 } else { 2 }),
            layer("canopy", |cell| if (25..50).contains(&cell.x) { 3 } else { 0 }),
        );
        let folder = tempfile::tempdir().unwrap();
        let tiles = RgbaImage::from_fn(24, 8, |x, _| {
            let Rgb(red, green, blue) = [FLOOR, LAVA, LEAVES][x as usize / 8];
            [red, green, blue, 255].into()
        });
        tiles.save(folder.path().join("tiles.png")).unwrap();
        std::fs::write(folder.path().join("room.tmx"), map).unwrap();
        let source = Source { folder: None, map: Some(folder.path().join("room.tmx")) };
        let (content, _) = Loader::new(Arc::new(Disk), source).load().unwrap();
        let start = Start { opening: Opening::Level("room".into()), ..Start::default() };
        let player = Player::start(Arc::clone(&content.world), &start);
        Self { content, ..Self::of(player) }
    }

    pub fn hold(&mut self, actions: &[Action], ticks: u32) -> &mut Self {
        for _ in 0..ticks {
            self.view.observe(&self.player.hold(actions, 1).game, &self.content);
        }
        self
    }

    pub fn wait(&mut self, ticks: u32) -> &mut Self {
        self.hold(&[], ticks)
    }

    pub fn tap(&mut self, action: Action) -> &mut Self {
        self.hold(&[action], 1).wait(1)
    }

    pub fn hold_until(&mut self, actions: &[Action], done: impl Fn(&Player) -> bool) -> &mut Self {
        assert!((0..3000).any(|_| done(&self.hold(actions, 1).player)), "still waiting");
        self
    }

    pub fn look(&mut self) -> Sight {
        self.look_through(Hud::default())
    }

    pub fn look_through(&mut self, mut hud: Hud) -> Sight {
        (hud.options.shake, hud.options.flashes) = (0, false);
        self.view.draw(&self.player.game, &self.content, &hud, &mut self.console);
        Sight(self.console.picture())
    }
}

pub struct Sight(pub RgbaImage);

impl Sight {
    /// The colour at a point of a map whose corner is that of the view.
    pub fn at(&self, point: Vec2) -> Rgb {
        self.pixel(point.as_ivec2() + IVec2::Y * STATUS_HEIGHT)
    }

    /// The colours of the square that reaches this far from a point of the map.
    pub fn around(&self, point: Vec2, reach: i32) -> impl Iterator<Item = Rgb> {
        let square = glyphbound::console::Rect::new(0, 0, 0, 0).grown(reach);
        square.points().map(move |offset| self.at(point + offset.as_vec2()))
    }

    /// The colour at a point of the viewport.
    pub fn pixel(&self, at: IVec2) -> Rgb {
        let [red, green, blue, _] = self.0[(at.x as u32, at.y as u32)].0;
        Rgb(red, green, blue)
    }

    /// Whether these words are written anywhere, in the shipped font and one colour.
    pub fn says(&self, words: &str, colour: Rgb, zoom: i32) -> bool {
        let font = image::load_from_memory(include_bytes!("../../../charset/enemies/font.png"))
            .unwrap()
            .into_rgba8();
        let line = glyphbound::console::Rect::new(0, 0, 8 * words.len() as i32, 8);
        let is_lit = |at: &IVec2| {
            let letter = u32::from(words.as_bytes()[at.x as usize / 8] - b' ');
            font[(letter % 16 * 8 + at.x as u32 % 8, letter / 16 * 8 + at.y as u32)].0[3] > 0
        };
        let (lit, unlit): (Vec<_>, Vec<_>) = line.points().partition(is_lit);
        let mut corners =
            glyphbound::console::Rect::at(IVec2::ZERO, IVec2::new(640, 360) - line.max * zoom).points();
        corners.any(|corner| {
            let has_colour = |&at: &IVec2| self.pixel(corner + at * zoom) == colour;
            lit.iter().all(has_colour) && !unlit.iter().any(has_colour)
        })
    }
}

pub fn brightness(Rgb(red, green, blue): Rgb) -> u32 {
    [red, green, blue].map(u32::from).iter().sum()
}
