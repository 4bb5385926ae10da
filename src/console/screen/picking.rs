//! What the console shows under a point, for the inspector and the painter.

use glam::IVec2;

use super::{Console, Layer};
use crate::console::{Located, Sighting, Sprite};

impl Console {
    /// The glyphs under a point of the viewport, from the front to the back.
    pub(crate) fn glyphs_at(&self, point: IVec2) -> Vec<Located<'_>> {
        let on_board = point - self.board_origin();
        let sprites = |layer: Layer, point: IVec2| {
            self.sprites_at(layer, point).filter_map(move |sprite| {
                let pages = self.pages_of(sprite)?;
                pages.locate(sprite.glyph_at(pages, point)?)
            })
        };
        let mut found: Vec<_> = sprites(Layer::Viewport, point).collect();
        if self.window().contains(point) {
            for layer in [Layer::Marks, Layer::Air, Layer::Actors, Layer::Ground] {
                found.extend(sprites(layer, on_board));
            }
            let shown = self.scene().glyphs_at(on_board).into_iter().filter(|_| !self.hide_planes);
            found.extend(shown.filter_map(|glyph| self.framebuffer.pages().locate(glyph)));
        }
        found
    }

    /// The sprites and tiles under a point of the viewport, with the one that a click there means first.
    pub(crate) fn sightings(&self, point: IVec2) -> Vec<Sighting> {
        let on_layer = |layer: Layer, origin: IVec2| {
            let sight = move |sprite: &Sprite| {
                Some(sprite.sighting(self.pages_of(sprite)?, point - origin)?.moved(origin))
            };
            self.sprites_at(layer, point - origin).filter_map(sight)
        };
        let (mut figures, mut ground) = (Vec::from_iter(on_layer(Layer::Viewport, IVec2::ZERO)), Vec::new());
        if self.window().contains(point) {
            let origin = self.board_origin();
            figures.extend(
                [Layer::Marks, Layer::Air, Layer::Actors]
                    .into_iter()
                    .flat_map(|layer| on_layer(layer, origin)),
            );
            ground.extend(on_layer(Layer::Ground, origin));
            let scenery = self.scene().sightings(point - origin).into_iter().filter(|_| !self.hide_planes);
            ground.extend(scenery.map(|sighting| sighting.moved(origin)));
        }
        Sighting::ranked(figures, ground)
    }

    /// The sprites that may paint a point of a layer, from the front to the back.
    fn sprites_at(&self, layer: Layer, point: IVec2) -> impl Iterator<Item = &Sprite> {
        let mut sprites: Vec<_> =
            self.sprites[layer].iter().filter(|sprite| sprite.shown().contains(point)).collect();
        if layer == Layer::Actors {
            sprites.sort_by_key(|sprite| sprite.feet);
        }
        sprites.into_iter().rev()
    }
}
