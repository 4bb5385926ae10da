//! A picture enlarged into a box of the viewport.

use glam::IVec2;

use crate::console::Rect;

#[derive(Clone, Copy)]
pub struct Lens {
    /// The box.
    pub area: Rect,
    pub zoom: i32,
    /// Where the picture's top left corner lies in the viewport.
    origin: IVec2,
}

impl Lens {
    /// Puts the middle of `part` of the picture in the middle of the box.
    pub fn centred(area: Rect, zoom: i32, part: Rect) -> Self {
        Self { area, zoom, origin: area.centre() - (part.min + part.max) * zoom / 2 }
    }

    /// Moved as little as it takes to fill the box with a picture, or to centre one that is too small for that.
    pub fn filled_with(self, picture: Rect) -> Self {
        let slack = self.area.size() - picture.size() * self.zoom;
        let inside = self.origin.max(self.area.min + slack).min(self.area.min);
        Self { origin: IVec2::select(slack.cmpgt(IVec2::ZERO), self.area.min + slack / 2, inside), ..self }
    }

    /// The picture's pixel at a point of the viewport. Either may be outside its bounds.
    pub fn pixel_at(self, point: IVec2) -> IVec2 {
        (point - self.origin).div_euclid(IVec2::splat(self.zoom))
    }

    /// Where a part of the picture is in the viewport.
    pub fn place(self, part: Rect) -> Rect {
        Rect { min: self.origin + part.min * self.zoom, max: self.origin + part.max * self.zoom }
    }

    /// The pixels that show in the box, whole or in part.
    pub fn in_view(self) -> Rect {
        Rect { min: self.pixel_at(self.area.min), max: self.pixel_at(self.area.max - 1) + 1 }
    }

    /// Changes the zoom, and leaves the middle of this pixel where it is.
    pub fn zoom_about(&mut self, pixel: IVec2, zoom: i32) {
        let middle = self.place(Rect::at(pixel, IVec2::ONE)).centre();
        (self.zoom, self.origin) = (zoom, middle - pixel * zoom - zoom / 2);
    }

    /// Scrolls as little as it takes to show this pixel whole.
    pub fn reveal(&mut self, pixel: IVec2) {
        let place = self.place(Rect::at(pixel, IVec2::ONE));
        self.origin +=
            (self.area.min - place.min).max(IVec2::ZERO) + (self.area.max - place.max).min(IVec2::ZERO);
    }
}
