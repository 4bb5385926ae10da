//! Turns a picture into a GIF's frame: what has changed, in the shared palette or one of its own, compressed.

use std::ops::Range;

use image::RgbaImage;

use super::lzw::{self, CLEAR, Choice, PixelNote};
use super::numbering::Numbering;
use super::palette::{self, Palette, Pixel};
use super::stand_ins::SharedPalette;

/// A frame is still if fewer than one of so many pixels have changed.
const STILLNESS: usize = 7;

/// A frame that is ready to be written.
pub struct PackedFrame(pub(super) gif::Frame<'static>);

/// A frame depends on nothing but its picture and the one before, so any number of these can share a GIF.
pub struct Packer(Numbering);

impl Packer {
    pub fn new(palette: SharedPalette) -> Self {
        Self(Numbering::new(palette))
    }

    /// The frame that turns `old` into `new`, and shows for `hundredths` of a second.
    pub fn pack(&mut self, old: Option<&RgbaImage>, new: &RgbaImage, hundredths: u16) -> PackedFrame {
        let whole = (0..new.width() as usize, 0..new.height() as usize);
        // A frame in which nothing has changed still needs a pixel.
        let (across, down) = old.map_or(whole, |old| changed_area(old, new).unwrap_or((0..1, 0..1)));
        let part = |picture, y| &row(picture, y)[across.clone()];
        let Self(numbering) = self;
        numbering.take(across.len(), down.clone().map(|y| (old.map(|old| part(old, y)), part(new, y))));
        let own = numbering.tallies().map(|tallies| Palette::for_colours(&tallies));
        let colours = own.as_ref().map_or(numbering.shared_colours(), |own| &own.colours);
        let choices = choices(own.as_ref(), is_still(&numbering.notes));
        PackedFrame(gif::Frame {
            delay: hundredths,
            dispose: gif::DisposalMethod::Keep,
            transparent: old.map(|_| CLEAR),
            left: across.start as u16,
            top: down.start as u16,
            width: across.len() as u16,
            height: down.len() as u16,
            buffer: lzw::compress(&numbering.notes, &choices, colours.len()).into(),
            palette: own.is_some().then(|| palette::table(colours)),
            ..gif::Frame::default()
        })
    }
}

fn is_still(notes: &[PixelNote]) -> bool {
    let unchanged: u32 = notes.iter().map(|&note| u32::from(note & 1)).sum();
    (notes.len() - unchanged as usize) * STILLNESS < notes.len()
}

/// How a pixel may be written, by its note. One that has not changed may have its colour, if the palette has that.
fn choices(own: Option<&Palette>, is_still: bool) -> Vec<Choice> {
    let entries: Vec<_> = match own {
        Some(own) => {
            own.nearest.iter().zip(&own.errors).map(|(&entry, &error)| (entry as u8, error)).collect()
        }
        None => (0..=u8::MAX).map(|entry| (entry, 0.0)).collect(),
    };
    let of_colours = entries.into_iter().skip(1).flat_map(|(entry, error)| {
        let kept = if error == 0.0 { entry } else { CLEAR };
        [[entry, entry], if is_still { [CLEAR, kept] } else { [kept, CLEAR] }]
    });
    [[CLEAR; 2]; 2].into_iter().chain(of_colours).collect()
}

fn row(picture: &RgbaImage, y: usize) -> &[Pixel] {
    let width = picture.width() as usize;
    &picture.as_chunks().0[y * width..][..width]
}

/// The columns and the rows that hold every difference, if there is any.
fn changed_area(old: &RgbaImage, new: &RgbaImage) -> Option<(Range<usize>, Range<usize>)> {
    let mut changed = (0..new.height() as usize).filter(|&y| row(old, y) != row(new, y));
    let top = changed.next()?;
    let down = top..changed.next_back().unwrap_or(top) + 1;
    let (mut left, mut right) = (new.width() as usize, 0);
    for (old, new) in down.clone().map(|y| (row(old, y), row(new, y))) {
        // Comparing two slices is far quicker than searching them.
        if old[..left] != new[..left] {
            left = (0..left).find(|&x| old[x] != new[x]).unwrap_or(left);
        }
        if old[right..] != new[right..] {
            right = (right..new.len()).rfind(|&x| old[x] != new[x]).map_or(right, |x| x + 1);
        }
    }
    Some((left..right, down))
}
