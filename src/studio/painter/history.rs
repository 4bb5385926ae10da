//! A picture, and the edits that can be taken back from it.

use std::collections::VecDeque;

use glam::{IVec2, UVec2};
use image::{Rgba, RgbaImage};

use crate::console::Rect;

/// Red, green, blue and alpha.
pub type Colour = [u8; 4];
pub const CLEAR: Colour = [0; 4];

/// The most changed pixels that are remembered, besides those of the latest edit. Each takes 16 bytes.
const MOST_CHANGES: usize = 4 << 20;

#[derive(Clone, Copy)]
struct PixelChange {
    at: IVec2,
    before: Colour,
    after: Colour,
}

/// What one undo takes back.
type UndoStep = Vec<PixelChange>;

pub struct History {
    picture: RgbaImage,
    /// What its file holds.
    saved: RgbaImage,
    /// How many pixels differ between the two.
    unsaved: usize,
    /// The edit that is being made.
    open: UndoStep,
    done: VecDeque<UndoStep>,
    undone: Vec<UndoStep>,
    /// The box round the pixels that the game's own copy of the picture may lack.
    pub touched: Option<Rect>,
    /// Whether any pixel has changed since this was last cleared.
    pub has_changed: bool,
}

pub fn colour_at(picture: &RgbaImage, at: IVec2) -> Colour {
    picture[(at.x as u32, at.y as u32)].0
}

pub fn bounds_of(picture: &RgbaImage) -> Rect {
    Rect::at(IVec2::ZERO, UVec2::from(picture.dimensions()).as_ivec2())
}

/// Clear pixels look alike, whatever colours they have been saved with.
pub fn look_alike(one: Colour, other: Colour) -> bool {
    one == other || (one[3] == 0 && other[3] == 0)
}

impl History {
    pub fn of(saved: RgbaImage) -> Self {
        let (open, done, undone, touched, has_changed) = Default::default();
        Self { picture: saved.clone(), saved, unsaved: 0, open, done, undone, touched, has_changed }
    }

    pub fn picture(&self) -> &RgbaImage {
        &self.picture
    }

    pub fn bounds(&self) -> Rect {
        bounds_of(&self.picture)
    }

    pub fn is_unsaved(&self) -> bool {
        self.unsaved > 0
    }

    pub fn can_undo(&self) -> bool {
        !self.done.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.undone.is_empty()
    }

    /// Paints a pixel as part of the open edit, unless it is off the picture or would look no different.
    pub fn paint(&mut self, at: IVec2, colour: Colour) {
        if self.bounds().contains(at) && !look_alike(colour_at(&self.picture, at), colour) {
            self.change(at, colour);
        }
    }

    /// Makes the whole picture `other`, which is of its size, in one edit.
    pub fn become_like(&mut self, other: &RgbaImage) {
        for at in self.bounds().points() {
            if colour_at(&self.picture, at) != colour_at(other, at) {
                self.change(at, colour_at(other, at));
            }
        }
        self.commit();
    }

    /// Goes back to what is saved, in one edit.
    pub fn discard(&mut self) {
        self.become_like(&self.saved.clone());
    }

    /// Ends the open edit.
    pub fn commit(&mut self) {
        if self.open.is_empty() {
            return;
        }
        let mut kept: usize = self.done.iter().map(Vec::len).sum();
        while let Some(oldest) = self.done.pop_front_if(|_| kept > MOST_CHANGES) {
            kept -= oldest.len();
        }
        self.done.push_back(std::mem::take(&mut self.open));
        self.undone.clear();
    }

    /// Takes the open edit back.
    pub fn cancel(&mut self) {
        std::mem::take(&mut self.open).iter().rev().for_each(|change| self.set(change.at, change.before));
    }

    pub fn undo(&mut self) {
        let Some(edit) = self.done.pop_back() else { return };
        edit.iter().rev().for_each(|change| self.set(change.at, change.before));
        self.undone.push(edit);
    }

    pub fn redo(&mut self) {
        let Some(edit) = self.undone.pop() else { return };
        edit.iter().for_each(|change| self.set(change.at, change.after));
        self.done.push_back(edit);
    }

    pub fn note_saved(&mut self) {
        self.saved.clone_from(&self.picture);
        self.unsaved = 0;
    }

    /// Whether the file, which is now `theirs`, has changed in a way that leaves no room for the unsaved strokes.
    pub fn clashes_with(&self, theirs: &RgbaImage) -> bool {
        let mut pixels = self.saved.pixels().zip(self.picture.pixels()).zip(theirs.pixels());
        let is_disputed = |((old, mine), theirs): ((&Rgba<u8>, &Rgba<u8>), &Rgba<u8>)| {
            mine != old && !look_alike(theirs.0, old.0) && !look_alike(theirs.0, mine.0)
        };
        self.is_unsaved() && (theirs.dimensions() != self.saved.dimensions() || pixels.any(is_disputed))
    }

    /// Takes in what another editor has saved, under any unsaved strokes. They must not clash.
    pub fn take_in(&mut self, theirs: RgbaImage) {
        if theirs.dimensions() != self.saved.dimensions() {
            *self = Self { has_changed: true, ..Self::of(theirs) };
            return;
        }
        for at in self.bounds().points() {
            let old = colour_at(&self.saved, at);
            if colour_at(&self.picture, at) == old && colour_at(&theirs, at) != old {
                self.set(at, colour_at(&theirs, at));
            }
        }
        self.unsaved =
            self.picture.pixels().zip(theirs.pixels()).filter(|(mine, theirs)| mine != theirs).count();
        self.saved = theirs;
    }

    fn change(&mut self, at: IVec2, after: Colour) {
        self.open.push(PixelChange { at, before: colour_at(&self.picture, at), after });
        self.set(at, after);
    }

    fn set(&mut self, at: IVec2, colour: Colour) {
        let saved = colour_at(&self.saved, at);
        let before = std::mem::replace(&mut self.picture[(at.x as u32, at.y as u32)].0, colour);
        self.unsaved = self.unsaved + usize::from(colour != saved) - usize::from(before != saved);
        let Rect { min, max } = self.touched.unwrap_or(Rect::at(at, IVec2::ONE));
        self.touched = Some(Rect { min: min.min(at), max: max.max(at + 1) });
        self.has_changed = true;
    }
}
