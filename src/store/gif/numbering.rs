//! Gives each pixel of a frame the number of its colour, and notes whether it has changed.
//!
//! The first numbers are the shared palette's entries. The rest are strays: colours for which it has no stand-in.

use super::lzw::{CLEAR, PixelNote};
use super::palette::{ColourCount, ENTRIES, Pixel, is_actors};
use super::stand_ins::{SLOTS, SharedPalette, StandIns, slot_of};

/// How many pixels in a row are passed over together when none of them has changed.
const SPAN: usize = 16;
/// Past so many strays in a frame, only actors' are still told apart exactly; and past twice as many, none are.
const MOST_EXACT: usize = 4096;
/// The bits by which strays are told apart after that. They are few enough for every number to fit in a note.
const COARSE: Pixel = [0xf8, 0xf8, 0xf0, 0];
/// The note of a pixel that has not changed, and whose colour is of no interest.
const PASSED_OVER: PixelNote = 1;

/// Keeps its memory from one frame to the next.
pub struct Numbering {
    /// A note for each pixel, row by row.
    pub notes: Vec<PixelNote>,
    stand_ins: StandIns,
    /// The strays in the order of their numbers, each with its slot in `numbers`.
    strays: Vec<(Pixel, u16)>,
    /// A hash table of the strays and their numbers. An empty slot's number is 0.
    numbers: Vec<(Pixel, u16)>,
}

impl Numbering {
    pub fn new(palette: SharedPalette) -> Self {
        let numbers = vec![Default::default(); SLOTS];
        Self { notes: Vec::new(), stand_ins: StandIns::new(palette), strays: Vec::new(), numbers }
    }

    pub fn shared_colours(&self) -> &[Pixel] {
        &self.stand_ins.palette.colours
    }

    /// Numbers the pixels of `rows`, each as it was, if it has been shown, and as it is.
    pub fn take<'a>(
        &mut self,
        width: usize,
        rows: impl ExactSizeIterator<Item = (Option<&'a [Pixel]>, &'a [Pixel])>,
    ) {
        self.strays.drain(..).for_each(|(_, slot)| self.numbers[usize::from(slot)].1 = 0);
        let mut notes = std::mem::take(&mut self.notes);
        notes.clear();
        notes.resize(width * rows.len(), PASSED_OVER);
        for (notes, (old, new)) in notes.chunks_mut(width).zip(rows) {
            match old {
                Some(old) => self.compare(old, new, notes),
                None => notes.iter_mut().zip(new).for_each(|(note, &new)| *note = 2 * self.number(new)),
            }
        }
        self.notes = notes;
    }

    /// If there are any strays: every colour by its number, with how many changed pixels have it.
    pub fn tallies(&self) -> Option<Vec<ColourCount>> {
        if self.strays.is_empty() {
            return None;
        }
        let mut counts = vec![0; 2 * (ENTRIES + self.strays.len())];
        for span in self.notes.chunks(SPAN).filter(|span| span.first_chunk() != Some(&[PASSED_OVER; SPAN])) {
            span.iter().for_each(|&note| counts[usize::from(note)] += 1);
        }
        let shared = (0..ENTRIES).map(|entry| self.shared_colours().get(entry).copied().unwrap_or_default());
        let colours = shared.chain(self.strays.iter().map(|&(colour, _)| colour));
        Some(
            colours
                .zip(counts.into_iter().step_by(2))
                .map(|(colour, count)| ColourCount { colour, count })
                .collect(),
        )
    }

    fn compare(&mut self, old: &[Pixel], new: &[Pixel], notes: &mut [PixelNote]) {
        for ((notes, old), new) in notes.chunks_mut(SPAN).zip(old.chunks(SPAN)).zip(new.chunks(SPAN)) {
            if new.first_chunk::<SPAN>().is_none_or(|new| old.first_chunk() != Some(new)) {
                for ((note, &old), &new) in notes.iter_mut().zip(old).zip(new) {
                    *note = self.note(old, new);
                }
            }
        }
    }

    #[inline(always)]
    fn note(&mut self, old: Pixel, new: Pixel) -> PixelNote {
        match self.stand_ins.entry(new) {
            CLEAR if old == new => PASSED_OVER,
            CLEAR => 2 * self.stray(new),
            entry => 2 * PixelNote::from(entry) + PixelNote::from(self.stand_ins.entry(old) == entry),
        }
    }

    fn number(&mut self, pixel: Pixel) -> u16 {
        match self.stand_ins.entry(pixel) {
            CLEAR => self.stray(pixel),
            entry => entry.into(),
        }
    }

    #[cold]
    fn stray(&mut self, pixel: Pixel) -> u16 {
        let is_exact = self.strays.len() < if is_actors(pixel) { 2 * MOST_EXACT } else { MOST_EXACT };
        let key =
            if is_exact { pixel } else { std::array::from_fn(|channel| pixel[channel] & COARSE[channel]) };
        let mut slot = slot_of(key);
        loop {
            match self.numbers[usize::from(slot)] {
                (_, 0) => {
                    self.numbers[usize::from(slot)] = (key, (ENTRIES + self.strays.len()) as u16);
                    self.strays.push((pixel, slot));
                }
                (found, number) if found == key => return number,
                _ => slot = slot.wrapping_add(1),
            }
        }
    }
}
