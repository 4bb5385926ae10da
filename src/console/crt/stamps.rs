//! The quick way to draw a flat tube at a whole zoom. Every source pixel then meets the same beam and mask, so a
//! table takes one channel's light straight to its bytes in a whole patch of the picture.

use std::array::from_fn;
use std::ops::RangeInclusive;

use image::RgbaImage;

use super::light::{CHANNELS, KEYS, Line, key_of, keyed_lights, level_of, mix};
use super::lines::Lines;
use super::look::{Mask, Optics, Signal};
use crate::console::vectors::{interleave, widest_of_all};

/// Smaller patterns do not follow the source, and larger tables would take longer to fill than they save.
const ZOOMS: RangeInclusive<f32> = 3.0..=16.0;
/// The size of a wide patch, in the picture's pixels. One instruction moves each of its rows.
const WIDE: usize = 4;
const ROWS: usize = 3;
/// The height of a patch that is one pixel wide, where a line has room for it.
const TALL: usize = 2 * ROWS;
/// A table has keys for the even source pixels, and then for the odd ones.
const ENTRIES: usize = 2 * KEYS;

/// One channel's levels in a patch, row by row. As bytes, the entries that a frame uses fit the nearest cache.
type Levels = [u8; 16];
/// For each channel, every entry in turn. With their length in the type, a look-up needs no test of it.
type Tables = [[Levels; ENTRIES]; CHANNELS];

/// Columns of a source pixel that lie side by side and show the same light: one, three or four.
struct Columns {
    first: usize,
    width: usize,
    /// The height of their patches.
    height: usize,
    /// The light is `share` of the way from the source pixel at this offset to the next.
    offset: isize,
    share: f32,
    /// Each patch's top row within a line, and its tables.
    patches: Vec<(usize, Box<Tables>)>,
}

pub struct Stamps {
    zoom: usize,
    /// The wide ones come first, because a group of three columns spills into a fourth.
    groups: Vec<Columns>,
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
            let mut groups = groups_of(look);
            for group in &mut groups {
                let tops = (0..zoom).step_by(group.height).map(|top| top.min(zoom - group.height));
                let tables = |top| Box::new(from_fn(|channel| group.table(look, channel, top, parity)));
                group.patches = tops.map(|top| (top, tables(top))).collect();
            }
            Self { zoom, groups, parity }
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
        for group in &self.groups {
            let (share, odd_keys) = (group.share, self.parity * KEYS as u32);
            for (keys, light) in keys.iter_mut().zip(line) {
                if (share, odd_keys) == (0.0, 0) {
                    keys.iter_mut().zip(light.inside()).for_each(|(key, &light)| *key = key_of(light));
                    continue;
                }
                let neighbours =
                    light.starting_at(group.offset).iter().zip(light.starting_at(group.offset + 1));
                for (x, (key, (&left, &right))) in keys.iter_mut().zip(neighbours).enumerate() {
                    *key = key_of(mix(left, right, share)) | ((x as u32 * KEYS as u32) & odd_keys);
                }
            }
            for (top, tables) in &group.patches {
                let (rows, first) = (&mut rows[*top..], group.first);
                match (group.width, group.height) {
                    (1, ROWS) => stamp::<1, ROWS>(tables, keys, rows, first, self.zoom),
                    (1, _) => stamp::<1, TALL>(tables, keys, rows, first, self.zoom),
                    _ => stamp::<WIDE, ROWS>(tables, keys, rows, first, self.zoom),
                }
            }
        }
    }
}

impl Columns {
    fn table(&self, look: &Optics, channel: usize, top: usize, parity: u32) -> [Levels; ENTRIES] {
        let mut table = [Levels::default(); ENTRIES];
        for (odd, entries) in (0..=parity as usize).zip(table.chunks_mut(KEYS)) {
            for (row, column) in
                (0..self.height).flat_map(|row| (0..self.width).map(move |column| (row, column)))
            {
                let x = odd as f32 * look.zoom + (self.first + column) as f32 + 0.5;
                let y = (top + row) as f32 + 0.5;
                let waves = look.waves(channel, (x, y), (x / look.zoom, y / look.zoom));
                let lane = if self.width == 1 { row } else { row * WIDE + column };
                for (entry, light) in entries.iter_mut().zip(keyed_lights()) {
                    entry[lane] = level_of(look.lit(light, waves));
                }
            }
        }
        table
    }
}

/// A source pixel's groups, with no patches yet.
fn groups_of(look: &Optics) -> Vec<Columns> {
    let columns: Vec<_> = (0..look.zoom as usize)
        .map(|column| {
            let from_centre = (column as f32 + 0.5) / look.zoom - 0.5;
            let share = Optics::share(from_centre - from_centre.floor(), look.sharpness.x);
            let is_blended = (0.0001..0.9999).contains(&share);
            (column, if is_blended { (from_centre.floor() as isize, share) } else { (0, 0.0) })
        })
        .collect();
    let runs = columns.chunk_by(|a, b| a.1 == b.1).flat_map(|run| run.chunks(WIDE));
    let runs = runs.flat_map(|run| run.chunks(if run.len() >= WIDE - 1 { WIDE } else { 1 }));
    let group = |run: &[(usize, (isize, f32))]| {
        let (first, (offset, share)) = run[0];
        let height = if run.len() == 1 && columns.len() >= TALL { TALL } else { ROWS };
        Columns { first, width: run.len(), height, offset, share, patches: Vec::new() }
    };
    let mut groups: Vec<_> = runs.map(group).collect();
    groups.sort_by_key(|group| group.width == 1);
    groups
}

/// Stamps a patch at column `first` of each source pixel. Out of line, its loop has all the registers to itself.
#[inline(never)]
fn stamp<const WIDTH: usize, const HEIGHT: usize>(
    tables: &Tables,
    keys: &[Vec<u32>; CHANNELS],
    rows: &mut [&mut [[u8; 4]]],
    first: usize,
    zoom: usize,
) {
    let (length, last) = (rows[0].len(), keys[0].len() - 1);
    let mut rows = rows
        .first_chunk_mut::<HEIGHT>()
        .expect("a patch is inside its line")
        .each_mut()
        .map(|row| &mut row[first..length]);
    widest_of_all(
        #[inline(always)]
        move || {
            // This leaves the loop one length to test.
            assert!(rows.iter().all(|row| row.len() == rows[0].len()));
            let mut left = 0;
            for ((&red, &green), &blue) in keys[0][..last].iter().zip(&keys[1]).zip(&keys[2]) {
                let patch = patch(tables, [red, green, blue]);
                for (y, row) in rows.iter_mut().enumerate() {
                    row[left..left + WIDTH].copy_from_slice(&patch[y * WIDTH..][..WIDTH]);
                }
                left += zoom;
            }
            // The last source pixel may have no column to spill into.
            let patch = patch(tables, keys.each_ref().map(|keys| keys[last]));
            for (row, stamped) in rows.iter_mut().zip(patch.chunks(WIDTH)) {
                row[left..].iter_mut().zip(stamped).for_each(|(pixel, stamped)| *pixel = *stamped);
            }
        },
    );
}

#[inline(always)]
fn patch([reds, greens, blues]: &Tables, [red, green, blue]: [u32; CHANNELS]) -> [[u8; 4]; 16] {
    interleave([&reds[entry(red)], &greens[entry(green)], &blues[entry(blue)]])
}

/// The remainder changes no key, and spares a test of the table's bounds.
#[inline(always)]
fn entry(key: u32) -> usize {
    key as usize % ENTRIES
}
