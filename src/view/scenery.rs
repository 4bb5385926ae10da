//! Keeps the current area's scenery on the console's board, with its animated tiles moving.

use std::sync::Arc;

use glam::IVec2;

use crate::assets::{Content, Scenery};
use crate::console::{Console, Framebuffer, Heat};
use crate::level::{Cell, Ground, GroundMap, Level, Played};

/// Remembers what is on one console's board, so that it is loaded only on entering an area.
#[derive(Clone, Default)]
pub struct SceneryView {
    shown: Option<Arc<Scenery>>,
    /// The texts that had changed the map by then. They can move lava and leave the scenery as it is.
    played: Played,
    /// How far the scenery has stepped back, from 0 to 1.
    pub(super) dimness: f32,
}

impl SceneryView {
    /// Call it once the camera is placed, since only the tiles in view are moved.
    pub fn show(&mut self, content: &Content, level: &Level, tick: u64, console: &mut Console) {
        let Some(scenery) = content.scenery_of(level) else { return };
        let is_loaded = self.shown.as_ref().is_some_and(|shown| Arc::ptr_eq(shown, &scenery))
            && self.played == level.played
            && std::ptr::eq(console.framebuffer().pages(), scenery.framebuffer().pages());
        let in_view = console.cells_in_view();
        let cells = if console.is_seen_whole { Framebuffer::BOUNDS } else { in_view };
        if !is_loaded {
            console.load(scenery.framebuffer());
            console.backdrop = scenery.backdrop();
            (self.shown, self.played) = (Some(Arc::clone(&scenery)), level.played.clone());
        }
        scenery.animate(console.framebuffer_mut(), cells, tick);
        console.framebuffer_mut().dim(self.dimness);
        console.framebuffer_mut().flatten(in_view, |cell| heat(&level.ground, cell));
    }
}

/// Lava must look as deadly in a fight as out of one. Its picture runs a little beyond its cells.
fn heat(ground: &GroundMap, cell: IVec2) -> Heat {
    const REACH: i32 = 2;
    if ground.is_near(Cell { col: cell.x, row: cell.y }, REACH, Ground::Lava) {
        Heat::Glows
    } else {
        Heat::Dims
    }
}

#[cfg(test)]
mod tests {
    use image::{Rgba, RgbaImage};

    use super::*;
    use crate::assets::{Loader, Source};
    use crate::platform::native::Disk;

    /// One tile in the far corner of the first screen, which shows tile 1 and then tile 2 for 6 ticks each.
    const MAP: &str = r#"<map width="80" height="43" tilewidth="8" tileheight="8">
        <tileset firstgid="1" tilewidth="8" tileheight="8"><image source="tiles.png"/><tile id="0"><animation>
        <frame tileid="1" duration="100"/><frame tileid="2" duration="100"/></animation></tile></tileset>
        <layer offsetx="640" offsety="344" width="1" height="1"><data encoding="csv">1</data></layer></map>"#;

    #[test]
    fn tiles_at_the_very_edge_of_the_view_move_and_the_board_follows_the_area() {
        let folder = tempfile::tempdir().unwrap();
        let tiles = RgbaImage::from_fn(24, 8, |x, _| Rgba([x as u8 / 8, 0, 0, 255]));
        tiles.save(folder.path().join("tiles.png")).unwrap();
        crate::storage::Storage::create(&Disk, &folder.path().join("room.tmx"), MAP.as_bytes()).unwrap();
        let source = Source { folder: None, map: Some(folder.path().join("room.tmx")) };
        let (content, _) = Loader::new(Arc::new(Disk), source).load().unwrap();
        let (mut view, mut console) = (SceneryView::default(), Console::new());
        console.camera.scroll = glam::IVec2::ONE;
        let [first, second, forest, back] =
            [("room", 0), ("room", 6), ("forest", 6), ("room", 6)].map(|(area, tick)| {
                view.show(&content, content.world.level(area).unwrap(), tick, &mut console);
                console.picture()[(639, 359)].0
            });
        assert_eq!([first, second, back], [[1, 0, 0, 255], [2, 0, 0, 255], [2, 0, 0, 255]]);
        assert_ne!(forest, back);
    }
}
