//! GIF's LZW compression, for pixels that may be written in either of two ways.
//!
//! A pixel that has not changed looks the same as its own colour or as the clear one. The first suits a scrolling
//! scene and the second a still one, so each string takes whichever the dictionary can go on with. No library's
//! encoder can be given that choice.

/// A code has at most 12 bits.
const CODES: u32 = 4096;
/// The size of the dictionary's hash table. It is a quarter full at most, and fits the nearest caches.
const SLOTS: usize = 16_384;
/// So many pixels in a row that have not changed are always written clear.
const LONG_RUN: usize = 16;

/// The index that leaves a pixel as the last frame had it.
pub const CLEAR: u8 = 0;

/// What is known of one pixel: twice the number of its colour, plus one if it looks as it did.
pub type PixelNote = u16;

/// The two indices that a pixel may be written as, of which the first is preferred. They are often the same.
pub type Choice = [u8; 2];

/// A frame's image data: the size of an index in bits, then the codes. The palette has that many `colours`, and
/// `choices` has a row for each note.
pub fn compress(notes: &[PixelNote], choices: &[Choice], colours: usize) -> Vec<u8> {
    let index_bits = colours.max(4).next_power_of_two().trailing_zeros();
    let (restart, end) = (1 << index_bits, (1 << index_bits) + 1);
    let mut out = Bits { bytes: vec![index_bits as u8], pending: 0, count: 0 };
    let mut dictionary = Dictionary::new(end);
    out.push(restart, dictionary.last);
    let (mut string, mut at) = dictionary.longest(notes, choices, false);
    while let Some(&next) = notes.get(at) {
        out.push(string, dictionary.last);
        let is_long_run = notes[at..].first_chunk().is_some_and(are_unchanged);
        if dictionary.last == CODES - 1 {
            out.push(restart, dictionary.last);
            dictionary = Dictionary::new(end);
        } else {
            dictionary.add(string, if is_long_run { CLEAR } else { choices[usize::from(next)][0] });
        }
        let (code, length) = dictionary.longest(&notes[at..], choices, is_long_run);
        (string, at) = (code, at + length);
    }
    out.push(string, dictionary.last);
    // A decoder has made one more entry by now.
    out.push(end, (dictionary.last + 1).min(CODES - 1));
    out.finish()
}

fn are_unchanged(notes: &[PixelNote; LONG_RUN]) -> bool {
    notes.iter().fold(1, |all, note| all & note) == 1
}

/// The strings of indices that have codes.
struct Dictionary {
    /// For each string but the single indices: its last index, the code of the rest, and its own code, in 8, 12 and
    /// 12 bits. An empty slot is 0.
    slots: Box<[u32; SLOTS]>,
    /// The codes of one clear pixel, of two, and so on. Most of a still frame is crossed by these.
    runs: Vec<u32>,
    /// The last code that has a meaning. It decides how wide they all are.
    last: u32,
}

impl Dictionary {
    fn new(last: u32) -> Self {
        let slots = vec![0; SLOTS].try_into().expect("there are that many slots");
        Self { slots, runs: vec![CLEAR.into()], last }
    }

    /// The code and the length of the longest string that `notes` can begin with.
    #[inline(always)]
    fn longest(&self, notes: &[PixelNote], choices: &[Choice], is_long_run: bool) -> (u32, usize) {
        let (mut string, mut length) = (choices[usize::from(notes[0])][0].into(), 1);
        if is_long_run {
            let within = &notes[..self.runs.len().min(notes.len())];
            length = LONG_RUN * within.as_chunks().0.iter().take_while(|notes| are_unchanged(notes)).count();
            length += within[length..].iter().take_while(|&note| note & 1 == 1).count();
            string = self.runs[length - 1];
        }
        for &note in &notes[length..] {
            let [first, second] = choices[usize::from(note)];
            string = match self.find(string, first) {
                Ok(code) => code,
                Err(_) if let Ok(code) = self.find(string, second) => code,
                Err(_) => break,
            };
            length += 1;
        }
        (string, length)
    }

    /// The code of `string` with `index` added, or else the slot where it would go.
    #[inline(always)]
    fn find(&self, string: u32, index: u8) -> Result<u32, usize> {
        let key = u32::from(index) << 12 | string;
        let mut slot = (string << 2 ^ u32::from(index).wrapping_mul(0x9e37_79b1) >> 18) as usize;
        loop {
            match self.slots[slot % SLOTS] {
                0 => return Err(slot % SLOTS),
                entry if entry / CODES == key => return Ok(entry % CODES),
                _ => slot += 1,
            }
        }
    }

    #[inline(always)]
    fn add(&mut self, string: u32, index: u8) {
        self.last += 1;
        if let Err(slot) = self.find(string, index) {
            self.slots[slot] = (u32::from(index) << 12 | string) * CODES + self.last;
        }
        if index == CLEAR && self.runs.last() == Some(&string) {
            self.runs.push(self.last);
        }
    }
}

/// Codes, packed from the lowest bit up.
struct Bits {
    bytes: Vec<u8>,
    pending: u64,
    /// How many bits of `pending` are in use.
    count: u32,
}

impl Bits {
    /// Adds `code`, in as many bits as `widest` takes.
    #[inline]
    fn push(&mut self, code: u32, widest: u32) {
        self.pending |= u64::from(code) << self.count;
        self.count += u32::BITS - widest.leading_zeros();
        if self.count >= 32 {
            self.bytes.extend_from_slice(&(self.pending as u32).to_le_bytes());
            (self.pending, self.count) = (self.pending >> 32, self.count - 32);
        }
    }

    fn finish(mut self) -> Vec<u8> {
        self.bytes.extend_from_slice(&self.pending.to_le_bytes()[..self.count.div_ceil(8) as usize]);
        self.bytes
    }
}
