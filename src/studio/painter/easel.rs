//! The picture on the easel: the frame and the cursor in it, and what each tool does there.

use glam::IVec2;
use image::{RgbaImage, imageops};

use super::controls::DrawingTool;
use super::history::{CLEAR, Colour, History, bounds_of, colour_at};
use super::layout::{EASEL, PAGE};
use super::lens::Lens;
use super::shapes;
use crate::assets::Flipbook;
use crate::console::{Flip, GLYPH, Rect, Sighting};

const ZOOMS: [i32; 9] = [1, 2, 3, 4, 6, 8, 12, 16, 24];
/// The zooms at which a frame may open, the best first. One that fits at none opens in part, at the last.
const OPENING_ZOOMS: [i32; 5] = [12, 8, 6, 4, 3];

/// Pixels that have been copied.
#[derive(Clone)]
pub struct Clipping {
    pixels: RgbaImage,
    /// Whether it is a whole frame, and so lands squarely on another.
    is_frame: bool,
}

/// What the cursor's moves are doing.
#[derive(Clone)]
pub enum Drag {
    Painting(Colour),
    Line { from: IVec2, colour: Colour },
    Selecting { from: IVec2 },
    Pasting(Clipping),
}

pub struct Easel {
    /// The picture's place in the folio.
    pub document: usize,
    pub lens: Lens,
    /// The sprite or tile that is being worked on.
    pub frame: Rect,
    /// The pixel that a tool acts on. It may be off the picture.
    pub cursor: IVec2,
    pub selection: Option<Rect>,
    pub drag: Option<Drag>,
    /// The middle of what was picked, in the game's viewport.
    pub spot: IVec2,
    /// The picture's bounds.
    pub bounds: Rect,
    /// The animations that are cut from the picture.
    flipbooks: Vec<Flipbook>,
    /// The frame that was picked. Where no animation says otherwise, the others are laid out as it is.
    picked: Rect,
    /// The pixels between one frame and the next.
    spacing: IVec2,
}

impl Easel {
    pub fn new(
        document: usize,
        bounds: Rect,
        sighting: &Sighting,
        point: IVec2,
        flipbooks: Vec<Flipbook>,
    ) -> Self {
        let holds = |frame: &Rect| frame.intersect(sighting.frame) == sighting.frame;
        let frames = flipbooks.iter().flat_map(Flipbook::frames).filter(holds);
        let picked = frames.min_by_key(|frame| frame.size().element_product()).unwrap_or(sighting.frame);
        let frame = picked.intersect(bounds);
        // A tile of one glyph is only a scrap of something, so its neighbours get room too.
        let room = if frame.size().max_element() <= GLYPH { frame.size() * 3 } else { frame.size() };
        let fits = |zoom: &i32| (room * *zoom).cmple(EASEL.size() - 12).all();
        let zoom = OPENING_ZOOMS.into_iter().find(fits).unwrap_or(OPENING_ZOOMS[OPENING_ZOOMS.len() - 1]);
        let is_small = sighting.place.size().max_element() <= 64;
        let mut easel = Self {
            document,
            lens: Lens::centred(EASEL, zoom, frame),
            frame,
            cursor: sighting.pixel,
            selection: None,
            drag: None,
            spot: if is_small { sighting.place.centre() } else { point },
            bounds,
            flipbooks,
            picked,
            spacing: sighting.spacing,
        };
        easel.turn_to(sighting.pixel, frame);
        easel
    }

    /// The longest animation that shows the frame.
    pub fn flipbook(&self) -> Option<&Flipbook> {
        let shows =
            |flipbook: &&Flipbook| flipbook.frames().any(|frame| frame.intersect(self.bounds) == self.frame);
        self.flipbooks.iter().rev().filter(shows).max_by_key(|flipbook| flipbook.frames().count())
    }

    /// The whole page, or as much of a large picture as fits round what is on the easel.
    pub fn page_lens(&self) -> Lens {
        let zoom = (PAGE.size() / self.bounds.size()).min_element().clamp(1, 4);
        Lens::centred(PAGE, zoom, self.lens.in_view()).filled_with(self.bounds)
    }

    /// Brings the frame that holds this pixel to the middle of the easel.
    pub fn visit(&mut self, pixel: IVec2) {
        let pixel = pixel.clamp(self.bounds.min, self.bounds.max - 1);
        self.turn_to(pixel, self.frame_at(pixel));
    }

    /// Turns to the next frame in this direction, or to the next part of one that is larger than the easel.
    pub fn visit_toward(&mut self, way: IVec2) {
        let stride = (self.frame.size() + self.spacing).min(self.lens.in_view().size());
        let pixel = self.cursor.clamp(self.frame.min, self.frame.max - 1) + way * stride;
        if self.bounds.contains(pixel) {
            self.visit(pixel);
        }
    }

    pub fn zoom_by(&mut self, steps: i32) {
        let step = ZOOMS.iter().position(|&zoom| zoom == self.lens.zoom).unwrap_or(0) as i32 + steps;
        let pixel = self.cursor.clamp(self.bounds.min, self.bounds.max - 1);
        self.lens.zoom_about(pixel, ZOOMS[step.clamp(0, ZOOMS.len() as i32 - 1) as usize]);
        self.lens.reveal(pixel);
    }

    /// Moves the cursor by the arrows, which keep it on the picture and in view.
    pub fn step(&mut self, by: IVec2, history: &mut History) {
        self.move_to((self.cursor + by).clamp(self.bounds.min, self.bounds.max - 1), history);
        self.lens.reveal(self.cursor);
    }

    pub fn move_to(&mut self, pixel: IVec2, history: &mut History) {
        let from = std::mem::replace(&mut self.cursor, pixel);
        if from != pixel {
            self.drag_from(from, history);
        }
    }

    /// The colour under the cursor.
    pub fn colour(&self, history: &History) -> Option<Colour> {
        self.bounds.contains(self.cursor).then(|| colour_at(history.picture(), self.cursor))
    }

    /// Puts a tool to the picture, at the cursor.
    pub fn begin(&mut self, tool: DrawingTool, colour: Colour, history: &mut History) {
        let (from, is_on_picture) = (self.cursor, self.bounds.contains(self.cursor));
        if is_on_picture && !self.frame.contains(from) {
            self.frame = self.frame_at(from);
        }
        self.drag = match tool {
            DrawingTool::Pencil => Some(Drag::Painting(colour)),
            DrawingTool::Eraser => Some(Drag::Painting(CLEAR)),
            DrawingTool::Line => Some(Drag::Line { from, colour }),
            DrawingTool::Select => Some(Drag::Selecting { from }),
            DrawingTool::Fill if is_on_picture => {
                let bounds =
                    self.selection.filter(|selection| selection.contains(from)).unwrap_or(self.frame);
                shapes::patch(history.picture(), from, bounds)
                    .into_iter()
                    .for_each(|at| history.paint(at, colour));
                history.commit();
                None
            }
            DrawingTool::Fill | DrawingTool::Picker => None,
        };
        self.drag_from(from, history);
    }

    /// Whether a line or a selection has its first end, and is still only that pixel.
    pub fn is_anchored(&self) -> bool {
        matches!(self.drag, Some(Drag::Line { from, .. } | Drag::Selecting { from }) if from == self.cursor)
    }

    /// Keeps what is being drawn, selected or pasted. A selection of one pixel is none.
    pub fn finish(&mut self, history: &mut History) {
        match self.drag.take() {
            Some(Drag::Selecting { from }) if from == self.cursor => self.selection = None,
            Some(Drag::Pasting(_)) => self.selection = None,
            _ => {}
        }
        history.commit();
    }

    /// Takes back what is being drawn, selected or pasted.
    pub fn abandon(&mut self, history: &mut History) {
        (self.drag, self.selection) = (None, None);
        history.cancel();
    }

    /// Ends any drag before something else is done. A clipping that has not been put down is taken away.
    pub fn settle(&mut self, history: &mut History) {
        if matches!(self.drag, Some(Drag::Pasting(_))) { self.abandon(history) } else { self.finish(history) }
    }

    /// The selection, or else the frame.
    pub fn copy(&self, history: &History) -> Clipping {
        let Rect { min, max } = self.selection.unwrap_or(self.frame);
        let (corner, size) = (min.as_uvec2(), (max - min).as_uvec2());
        let pixels = imageops::crop_imm(history.picture(), corner.x, corner.y, size.x, size.y).to_image();
        Clipping { pixels, is_frame: self.selection.is_none() }
    }

    /// Hangs a clipping on the cursor, until it is put down.
    pub fn paste(&mut self, clipping: Clipping, history: &mut History) {
        self.drag = Some(Drag::Pasting(clipping));
        self.drag_from(self.cursor, history);
    }

    /// Flips the clipping that is being pasted, or else the selection, or else the frame.
    pub fn flip(&mut self, flip: Flip, history: &mut History) {
        if let Some(Drag::Pasting(clipping)) = &mut self.drag {
            clipping.pixels = flipped(&clipping.pixels, flip);
            return self.drag_from(self.cursor, history);
        }
        self.finish(history);
        let pixels = flipped(&self.copy(history).pixels, flip);
        stamp(&pixels, self.selection.unwrap_or(self.frame).min, history);
        history.commit();
    }

    fn turn_to(&mut self, pixel: IVec2, frame: Rect) {
        let fits = (frame.size() * self.lens.zoom).cmple(EASEL.size());
        let part =
            Rect { min: IVec2::select(fits, frame.min, pixel), max: IVec2::select(fits, frame.max, pixel) };
        (self.frame, self.cursor, self.selection) = (frame, pixel, None);
        self.lens = Lens::centred(EASEL, self.lens.zoom, part);
        if !fits.all() && frame == self.bounds {
            self.lens = self.lens.filled_with(self.bounds);
        }
    }

    /// The frame that holds a pixel of the picture.
    fn frame_at(&self, pixel: IVec2) -> Rect {
        let pitch = (self.picked.size() + self.spacing).max(IVec2::ONE);
        let square = Rect::at(
            self.picked.min + (pixel - self.picked.min).div_euclid(pitch) * pitch,
            self.picked.size(),
        );
        let frames = self.flipbooks.iter().flat_map(Flipbook::frames).filter(|frame| frame.contains(pixel));
        let frame = frames.min_by_key(|&frame| frame != square).unwrap_or(square);
        // The gap between two tiles is in no frame.
        Rect { max: frame.max.max(pixel + 1), ..frame }.intersect(self.bounds)
    }

    /// Carries the drag on from `last` to the cursor.
    fn drag_from(&mut self, last: IVec2, history: &mut History) {
        match &self.drag {
            Some(Drag::Painting(colour)) => {
                shapes::line(last, self.cursor).for_each(|at| history.paint(at, *colour))
            }
            Some(Drag::Line { from, colour }) => {
                history.cancel();
                shapes::line(*from, self.cursor).for_each(|at| history.paint(at, *colour));
            }
            Some(Drag::Selecting { from }) => {
                let selection = shapes::between(*from, self.cursor).intersect(self.bounds);
                self.selection = Some(selection).filter(|selection| !selection.is_empty());
            }
            Some(Drag::Pasting(Clipping { pixels, is_frame })) => {
                let pixel = self.cursor.clamp(self.bounds.min, self.bounds.max - 1);
                let corner = if *is_frame { self.frame_at(pixel).min } else { pixel };
                history.cancel();
                stamp(pixels, corner, history);
                self.selection = Some(bounds_of(pixels).moved(corner).intersect(self.bounds));
            }
            None => {}
        }
    }
}

fn flipped(pixels: &RgbaImage, flip: Flip) -> RgbaImage {
    if flip == Flip::X { imageops::flip_horizontal(pixels) } else { imageops::flip_vertical(pixels) }
}

fn stamp(pixels: &RgbaImage, corner: IVec2, history: &mut History) {
    bounds_of(pixels).points().for_each(|at| history.paint(corner + at, colour_at(pixels, at)));
}
