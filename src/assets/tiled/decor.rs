//! The objects that are part of a map's scenery or its ground, where the rest become things: tile objects that the
//! game does not draw itself, and shapes whose class is a ground.

use glam::{Affine2, Vec2};

use super::figure::{ObjectFigure, bounds, flipping};
use super::layers::{LayerContent, MapLayer};
use super::tileset::{ObjectTile, Tile, Tilesets};
use crate::console::BOARD_CELLS;
use crate::level::{CELL, Ground, Level, ObjectId, Rect, Span, ThingKind};
use crate::problem::Problem;

/// How many times over a map's image layers and tile objects may cover the board. A frame draws them all afresh.
const MOST_COVER: f32 = 16.0;
/// The most layers of images and of tile objects.
const MOST_LAYERS: usize = 250;

pub struct Decor {
    pub id: ObjectId,
    /// Its layer's place among the map's.
    pub layer: usize,
    pub figure: ObjectFigure,
    pub ground: Option<Ground>,
    pub tile: Option<ObjectTile>,
    pub span: Span,
    /// It is 0 if the object is hidden.
    pub opacity: f32,
    /// Whether it is a thing as well, whose tile then lays no ground.
    pub is_thing: bool,
}

impl Decor {
    /// Takes the pixels of its tile to the map's.
    pub fn placement(&self, tile: &Tile) -> Affine2 {
        let scale = self.figure.size / tile.flip.size(tile.image.size).as_vec2().max(Vec2::ONE);
        let corner = self.figure.upright().min + tile.tileset.tsx.offset.as_vec2() * scale;
        self.figure.placement()
            * Affine2::from_translation(corner)
            * Affine2::from_scale(scale)
            * flipping(tile.flip, tile.image.size)
    }
}

/// Drops the tiles of the things that the game draws itself. Those that it never draws keep theirs, so that a passage
/// can look like stairs.
pub fn yield_to_things(decor: &mut Vec<Decor>, level: &Level) {
    decor.retain_mut(|decor| {
        let Some(thing) = level.find(decor.id) else { return true };
        decor.is_thing = true;
        match level.thing(thing).kind {
            ThingKind::Mark(_) => !level.is_room(),
            ThingKind::Entry
            | ThingKind::Passage { .. }
            | ThingKind::Story { .. }
            | ThingKind::Goal { .. }
            | ThingKind::Fight
            | ThingKind::Trigger => true,
            _ => false,
        }
    });
}

/// The layers that show the tiles among one object layer's `decor`: one for each run of them that is there at the
/// same time, and is equally opaque.
pub fn layers_of(layer: &MapLayer, decor: &[Decor], tilesets: &Tilesets) -> Vec<MapLayer> {
    let mut shown = Vec::from_iter(decor.iter().filter(|decor| decor.tile.is_some() && decor.opacity > 0.0));
    shown.retain(|_| layer.style.is_visible);
    if matches!(layer.art, LayerContent::Objects { is_top_down: true, .. }) {
        shown.sort_by(|a, b| a.figure.position.y.total_cmp(&b.figure.position.y));
    }
    let placed = |decor: &&Decor| {
        let tile = decor.tile.as_ref()?;
        Some((tile.clone(), decor.placement(&tilesets.object_tile(tile)?)))
    };
    let part = |run: &[&Decor]| {
        let mut style = layer.style.clone();
        (style.span, style.opacity) = (run[0].span.clone(), style.opacity * run[0].opacity);
        layer.part(
            style,
            LayerContent::Objects { tiles: run.iter().filter_map(placed).collect(), is_top_down: false },
        )
    };
    shown.chunk_by(|a, b| (&a.span, a.opacity) == (&b.span, b.opacity)).map(part).collect()
}

/// The rectangle round a picture of `size` pixels, once it is placed.
pub fn area(size: Vec2, placement: Affine2) -> Rect {
    bounds(Rect::new(Vec2::ZERO, size).corners().map(|corner| placement.transform_point2(corner)))
}

/// Holds the image layers and tile objects of a map to their limits, and warns of those that the board cuts off.
/// `corner` is the pixel of Tiled's map at which the board begins.
pub fn check(layers: &[MapLayer], tilesets: &Tilesets, map: Rect, corner: Vec2) -> Vec<Problem> {
    let board = Rect::new(Vec2::ZERO, BOARD_CELLS.as_vec2() * CELL);
    let (mut problems, mut cover) = (Vec::new(), 0.0);
    for (count, layer) in
        layers.iter().filter(|layer| !matches!(layer.art, LayerContent::Tiles { .. })).enumerate()
    {
        let areas = match &layer.art {
            &LayerContent::Image { picture: Some(picture), repeats, .. } => {
                let own = Rect::new(layer.style.offset - corner, picture.size.as_vec2());
                let [min, max] = [(Vec2::ZERO, own.min), (map.size(), own.max)]
                    .map(|(all, own)| Vec2::select(repeats, all, own));
                vec![Rect { min, max }]
            }
            LayerContent::Objects { tiles, .. } => {
                let placed = |(tile, placement): &(ObjectTile, Affine2)| {
                    Some(area(tilesets.object_tile(tile)?.image.size.as_vec2(), *placement))
                };
                tiles.iter().filter_map(placed).collect()
            }
            _ => Vec::new(),
        };
        cover += areas
            .iter()
            .map(|area| (area.size().min(board.size()) / board.size()).element_product())
            .sum::<f32>();
        if count == MOST_LAYERS {
            problems.push(
                layer.error(format!("is over the limit of {MOST_LAYERS} layers of images and tile objects")),
            );
            break;
        }
        if cover > MOST_COVER {
            problems.push(
                layer.error(format!(
                    "takes the images and tile objects over the limit of {MOST_COVER} boards"
                )),
            );
            break;
        }
        if !layer.style.has_parallax() && areas.iter().any(|&area| !board.grown(0.5).encloses(area)) {
            problems.push(layer.warning("has pictures beyond the board's edge, which are cut off"));
        }
    }
    problems
}
