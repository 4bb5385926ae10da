//! The quick way to draw a flat tube at a whole zoom. Every source pixel then meets the same beam and mask, so a
//! table takes one channel's light straight to its bytes in a whole patch of the picture.

use std::array::from_fn;
use std::ops::RangeInclusive;

use image::RgbaImage;

use super::light::{CHANNELS, KEYS, Line, key_of, keyed_lights, level_of, mix};
use super::lines::Lines;
use super::look::{Mask, Optics, Signal};
use crate::console::vectors::widest_of_all;

/// Smaller patterns do not follow the source, and larger tables would take longer to fill than they save.
const ZOOMS: RangeInclusive<f32> = 3.0..=16.0;
/// The height of a patch, in the picture's pixels.
const ROWS: usize = 3;
/// A table has keys for the even source pixels, and then for the odd ones.
const ENTRIES: usize = 2 * KEYS;

/// Four pixels, which is what one instruction moves.
type Quad = [u32; QUAD];
const QUAD: usize = 4;

/// Four quads, which fill one line of the processor's cache.
#[derive(Clone, Copy, Default)]
#[repr(align(64))]
struct CacheLine([Quad; QUAD]);

/// For each channel, every entry in turn: a wide strip's takes a line, and a column's a quad. Only that channel's
/// bytes, and alpha, are set.
type Tables = [Vec<CacheLine>; CHANNELS];

/// Columns of a source pixel that lie side by side and show the same light. If there is one, its patch is a quad that
/// runs downwards. If there are three or four, it is a quad for each row.
struct Columns {
    first: usize,
    width: usize,
    /// The light is `share` of the way from the source pixel at this offset to the next.
    offset: isize,
    share: f32,
    /// Each patch's top row within a line, and its tables.
    patches: Vec<(usize, Tables)>,
}

pub struct Stamps {
    zoom: usize,
    /// The wide ones come first, because a strip of three columns spills into a fourth.
    strips: Vec<Columns>,
    /// It is 1 if the mask differs between even and odd source pixels, or else 0.
    parity: u32,
}

impl Stamps {
    /// There are none for a look that differs from one source pixel to another, or that mixes lines or channels.
    pub fn new(look: &Optics) -> Option<Self> {
        let is_even = look.bulge == 0.0 && look.vignette == 0.0;
        let is_whole = look.zoom.fract() == 0.0 && ZOOMS.contains(&look.zoom);
        let mixes = look.halation > 0.0 || look.sharpness.y < look.zoom || look.signal == Signal::Mono;
        (is_even && is_whole && !mixes).then(|| {
            let (zoom, parity) = (look.zoom as usize, u32::from(look.mask != Mask::Grille));
            let mut strips = strips_of(look);
            for strip in &mut strips {
                let tops = (0..zoom).step_by(ROWS).map(|top| top.min(zoom - ROWS));
                let tables = |top| from_fn(|channel| strip.table(look, channel, top, parity));
                strip.patches = tops.map(|top| (top, tables(top))).collect();
            }
            Self { zoom, strips, parity }
        })
    }

    #[inline(always)]
    pub fn draw(&self, look: &Optics, frame: &RgbaImage, first_row: usize, mut rows: &mut [&mut [[u8; 4]]]) {
        let (width, zoom) = (frame.width() as usize, self.zoom);
        let (mut y, mut skipped) = (first_row / zoom, first_row % zoom);
        let mut lines = Lines::starting_at(frame, look, y);
        let mut keys = from_fn(|_| vec![0; width]);
        while !rows.is_empty() {
            let (wanted, rest) = rows.split_at_mut((zoom - skipped).min(rows.len()));
            let line = lines.read(y, look.bloom);
            if wanted.len() == zoom {
                self.draw_line(line, &mut keys, wanted);
            } else {
                let mut aside = vec![[0; 4]; width * zoom * zoom];
                let mut whole: Vec<_> = aside.chunks_mut(width * zoom).collect();
                self.draw_line(line, &mut keys, &mut whole);
                wanted.iter_mut().zip(&whole[skipped..]).for_each(|(row, drawn)| row.copy_from_slice(drawn));
            }
            (rows, y, skipped) = (rest, y + 1, 0);
        }
    }

    #[inline(always)]
    fn draw_line(&self, line: &Line, keys: &mut [Vec<u32>; CHANNELS], rows: &mut [&mut [[u8; 4]]]) {
        for strip in &self.strips {
            let (share, odd_keys) = (strip.share, self.parity * KEYS as u32);
            for (keys, light) in keys.iter_mut().zip(line) {
                if (share, odd_keys) == (0.0, 0) {
                    keys.iter_mut().zip(light.inside()).for_each(|(key, &light)| *key = key_of(light));
                    continue;
                }
                let neighbours =
                    light.starting_at(strip.offset).iter().zip(light.starting_at(strip.offset + 1));
                for (x, (key, (&left, &right))) in keys.iter_mut().zip(neighbours).enumerate() {
                    *key = key_of(mix(left, right, share)) | ((x as u32 * KEYS as u32) & odd_keys);
                }
            }
            for (top, tables) in &strip.patches {
                let [upper, middle, lower, ..] = &mut rows[*top..] else {
                    unreachable!("a patch is inside its line")
                };
                let rows = [&mut upper[strip.first..], &mut middle[strip.first..], &mut lower[strip.first..]];
                if strip.width == 1 {
                    stamp_column(tables, keys, rows, self.zoom);
                } else {
                    stamp_wide(tables, keys, rows, self.zoom);
                }
            }
        }
    }
}

impl Columns {
    fn table(&self, look: &Optics, channel: usize, top: usize, parity: u32) -> Vec<CacheLine> {
        let quads = if self.width == 1 { 1 } else { QUAD };
        let mut table = vec![[0; QUAD]; ENTRIES * quads];
        for (odd, entries) in (0..=parity as usize).zip(table.chunks_mut(KEYS * quads)) {
            for (row, column) in (0..ROWS).flat_map(|row| (0..self.width).map(move |column| (row, column))) {
                let x = odd as f32 * look.zoom + (self.first + column) as f32 + 0.5;
                let y = (top + row) as f32 + 0.5;
                let waves = look.waves(channel, (x, y), (x / look.zoom, y / look.zoom));
                let (quad, lane) = if self.width == 1 { (0, row) } else { (row, column) };
                for (entry, light) in entries.chunks_mut(quads).zip(keyed_lights()) {
                    entry[quad][lane] =
                        u32::from(level_of(look.lit(light, waves))) << (8 * channel) | 0xff00_0000;
                }
            }
        }
        table.as_chunks().0.iter().map(|&quads| CacheLine(quads)).collect()
    }
}

/// A source pixel's strips, with no patches yet.
fn strips_of(look: &Optics) -> Vec<Columns> {
    let columns: Vec<_> = (0..look.zoom as usize)
        .map(|column| {
            let from_centre = (column as f32 + 0.5) / look.zoom - 0.5;
            let share = Optics::share(from_centre - from_centre.floor(), look.sharpness.x);
            let is_blended = (0.0001..0.9999).contains(&share);
            (column, if is_blended { (from_centre.floor() as isize, share) } else { (0, 0.0) })
        })
        .collect();
    let runs = columns.chunk_by(|a, b| a.1 == b.1).flat_map(|run| run.chunks(QUAD));
    let runs = runs.flat_map(|run| run.chunks(if run.len() >= QUAD - 1 { QUAD } else { 1 }));
    let strip = |run: &[(usize, (isize, f32))]| {
        let (first, (offset, share)) = run[0];
        Columns { first, width: run.len(), offset, share, patches: Vec::new() }
    };
    let mut strips: Vec<_> = runs.map(strip).collect();
    strips.sort_by_key(|strip| strip.width == 1);
    strips
}

/// Out of line, like [`stamp_wide`].
#[inline(never)]
fn stamp_column(tables: &Tables, keys: &[Vec<u32>; CHANNELS], rows: [&mut [[u8; 4]]; ROWS], zoom: usize) {
    let [reds, greens, blues] = tables.each_ref().map(|table| &table[..ENTRIES / QUAD]);
    let quad = |table: &[CacheLine], key: u32| table[entry(key) / QUAD].0[entry(key) % QUAD];
    let length = rows[0].len();
    let [upper, middle, lower] = rows.map(|row| &mut row[..length]);
    for (x, ((&red, &green), &blue)) in keys[0].iter().zip(&keys[1]).zip(&keys[2]).enumerate() {
        let patch = merged([&quad(reds, red), &quad(greens, green), &quad(blues, blue)]);
        [upper[x * zoom], middle[x * zoom], lower[x * zoom], _] = patch;
    }
}

/// Out of line, its loop has all the registers to itself.
#[inline(never)]
fn stamp_wide(tables: &Tables, keys: &[Vec<u32>; CHANNELS], rows: [&mut [[u8; 4]]; ROWS], zoom: usize) {
    widest_of_all(
        #[inline(always)]
        move || stamp_quads(tables, keys, rows, zoom),
    );
}

#[inline(always)]
fn stamp_quads(tables: &Tables, keys: &[Vec<u32>; CHANNELS], rows: [&mut [[u8; 4]]; ROWS], zoom: usize) {
    let [reds, greens, blues] = tables.each_ref().map(|table| &table[..ENTRIES]);
    let (length, last) = (rows[0].len(), keys[0].len() - 1);
    let [upper, middle, lower] = rows.map(|row| &mut row[..length]);
    let mut left = 0;
    for ((&red, &green), &blue) in keys[0][..last].iter().zip(&keys[1]).zip(&keys[2]) {
        let (red, green, blue) = (&reds[entry(red)].0, &greens[entry(green)].0, &blues[entry(blue)].0);
        let columns = left..left + QUAD;
        upper[columns.clone()].copy_from_slice(&merged([&red[0], &green[0], &blue[0]]));
        middle[columns.clone()].copy_from_slice(&merged([&red[1], &green[1], &blue[1]]));
        lower[columns].copy_from_slice(&merged([&red[2], &green[2], &blue[2]]));
        left += zoom;
    }
    // The last source pixel may have no column to spill into.
    let [red, green, blue] = keys.each_ref().map(|keys| entry(keys[last]));
    for (y, row) in [upper, middle, lower].into_iter().enumerate() {
        let quad = merged([&reds[red].0[y], &greens[green].0[y], &blues[blue].0[y]]);
        row[left..].iter_mut().zip(quad).for_each(|(pixel, stamped)| *pixel = stamped);
    }
}

/// The remainder changes no key, and spares a test of the table's bounds.
#[inline(always)]
fn entry(key: u32) -> usize {
    key as usize % ENTRIES
}

#[inline(always)]
fn merged([red, green, blue]: [&Quad; CHANNELS]) -> [[u8; 4]; QUAD] {
    from_fn(|lane| (red[lane] | green[lane] | blue[lane]).to_le_bytes())
}
