//! How a map's grid of tiles lies on the board. A square is one place of that grid.

use glam::{IVec2, Vec2};

use super::data::{self, Chunk};
use super::xml::XmlElement;
use crate::console::{BOARD_CELLS, GLYPH, Rect};
use crate::problem::Problem;

/// Tiled measures an infinite map in blocks of this many squares each way.
const BLOCK: i32 = 16;

#[derive(Clone, Copy)]
pub struct TileGrid {
    /// The size of a square, in cells.
    pub square: IVec2,
    /// The squares that the board shows.
    pub squares: Rect,
    /// Which way the tiles of a layer are drawn along each axis, where they overlap: 1 or -1.
    pub order: IVec2,
}

impl TileGrid {
    /// The size of a map's squares, in cells.
    pub fn square(map: XmlElement) -> Result<IVec2, Problem> {
        let cells = |attribute| match map.require::<u16>(attribute).map(i32::from)? {
            pixels if pixels > 0 && pixels % GLYPH == 0 => Ok(pixels / GLYPH),
            pixels => Err(map.error(format!(
                "{attribute} is {pixels}, but a map's tiles must be 8, 16 or another multiple of 8"
            ))),
        };
        Ok(IVec2::new(cells("tilewidth")?, cells("tileheight")?))
    }

    /// The pixel of Tiled's map at which the board begins. Only an infinite map's can be other than (0, 0).
    pub fn corner(self) -> Vec2 {
        self.squares.min.as_vec2() * (self.square * GLYPH).as_vec2()
    }

    /// `layers` holds the chunks of each tile layer. The squares that the map spans must fit the board.
    pub fn read(map: XmlElement, square: IVec2, layers: &[Vec<Chunk>]) -> Result<Self, Problem> {
        let most = BOARD_CELLS / square;
        let length =
            |attribute| map.require::<u32>(attribute).map(|length| length.min(i32::MAX as u32) as i32);
        let declared = Rect::new(0, 0, length("width")?, length("height")?);
        let squares =
            if map.is_infinite() { painted_extent(layers, most).unwrap_or(declared) } else { declared };
        if squares.is_empty() {
            return Err(map.error("the map's width and height must be above zero"));
        }
        if squares.size().cmpgt(most).any() {
            return Err(map.error(format!("the map {}", data::too_large(squares.size().as_uvec2(), square))));
        }
        let order = map.text("renderorder").unwrap_or_default();
        let sign = |is_backward| if is_backward { -1 } else { 1 };
        Ok(Self {
            square,
            squares,
            order: IVec2::new(sign(order.starts_with("left")), sign(order.ends_with("up"))),
        })
    }
}

/// What an infinite map's tiles span: in whole blocks, as Tiled has it, unless only the tiles themselves fit.
fn painted_extent(layers: &[Vec<Chunk>], most: IVec2) -> Option<Rect> {
    let tiles = layers.iter().flatten().flat_map(Chunk::tiles);
    let join = |a: Rect, b: Rect| Rect { min: a.min.min(b.min), max: a.max.max(b.max) };
    let tight = tiles.map(|(square, _)| Rect::at(square, IVec2::ONE)).reduce(join)?;
    let to_block = |squares: IVec2| squares.div_euclid(IVec2::splat(BLOCK)) * BLOCK;
    let min = IVec2::select((tight.max - to_block(tight.min)).cmple(most), to_block(tight.min), tight.min);
    Some(Rect { min, max: to_block(tight.max + BLOCK - 1).min(min + most).max(tight.max) })
}
