//! Reads a frame's lines downwards as linear light, with the glow round each, and holds only as many as glow reaches.

use std::array::from_fn;

use image::RgbaImage;

use super::composite::Composite;
use super::light::{LightRow, Line, dark_line, filter, light_of, luminance, values_of, weigh};
use super::look::{Optics, Signal};

/// Glow is the mean light of blocks of pixels, blurred by this along each axis and enlarged smoothly.
const BLUR: [f32; 3] = [0.25, 0.5, 0.25];

/// The last few of a run of lines that are made in order.
struct Recent {
    lines: Vec<Line>,
    /// The number of the next line to be made.
    next: usize,
}

impl Recent {
    fn new(count: usize, width: usize, next: usize) -> Self {
        Self { lines: vec![dark_line(width); count], next }
    }

    #[inline(always)]
    fn line(&self, number: usize) -> &Line {
        &self.lines[number % self.lines.len()]
    }

    /// The next line, to be filled.
    #[inline(always)]
    fn add(&mut self) -> &mut Line {
        let place = self.next % self.lines.len();
        self.next += 1;
        &mut self.lines[place]
    }
}

/// Beyond its edges, the frame repeats them.
pub struct Lines<'a> {
    frame: &'a RgbaImage,
    look: &'a Optics,
    composite: Option<Composite>,
    decoded: Recent,
    /// The mean light of each block, a row of blocks to a line.
    blocks: Recent,
    /// The glow along the middle of each row of blocks, as wide as the frame.
    glows: Recent,
    /// Room for one channel of the frame's width, and for two of the blocks'.
    wide: LightRow,
    narrow: Line,
    /// What was last read.
    line: Line,
}

impl<'a> Lines<'a> {
    /// No line above `first` will be read.
    pub fn starting_at(frame: &'a RgbaImage, look: &'a Optics, first: usize) -> Self {
        let (width, block) = (frame.width() as usize, look.block);
        let (first_glow, blocks) = (first.saturating_sub(block / 2) / block, width.div_ceil(block));
        let first_blocks = first_glow.saturating_sub(1);
        let [wide, ..] = dark_line(width);
        Self {
            frame,
            look,
            composite: (look.signal == Signal::Composite).then(|| Composite::new(width)),
            decoded: Recent::new(BLUR.len() * block, width, first_blocks * block),
            blocks: Recent::new(BLUR.len(), blocks, first_blocks),
            glows: Recent::new(2, blocks * block, first_glow),
            wide,
            narrow: dark_line(blocks),
            line: dark_line(width),
        }
    }

    /// The line `y` with the share `glow` of its light scattered, and its margins filled. Lines are read in order.
    #[inline(always)]
    pub fn read(&mut self, y: usize, glow: f32) -> &Line {
        let block = self.look.block;
        let last = (self.frame.height() as usize - 1) / block;
        let below_middle = (2 * y + 1).saturating_sub(block);
        let above = below_middle / (2 * block);
        let (below, share) =
            ((above + 1).min(last), (below_middle % (2 * block)) as f32 / (2 * block) as f32);
        while self.glows.next <= below {
            let row = self.glows.next;
            while self.blocks.next <= (row + 1).min(last) {
                if block == 2 { self.add_blocks::<2>() } else { self.add_blocks::<5>() }
            }
            let near = [row.saturating_sub(1), row, (row + 1).min(last)];
            if block == 2 { self.add_glow::<2>(near) } else { self.add_glow::<5>(near) }
        }
        let parts = [self.decoded.line(y), self.glows.line(above), self.glows.line(below)];
        let weights = [1.0 - glow, glow * (1.0 - share), glow * share];
        for (channel, row) in self.line.iter_mut().enumerate() {
            weigh(from_fn(|part| parts[part][channel].inside()), weights, row.inside_mut());
            row.repeat_ends();
        }
        &self.line
    }

    #[inline(always)]
    fn decode(&mut self) {
        let (width, height) = (self.frame.width() as usize, self.frame.height() as usize);
        let pixels = &self.frame.as_chunks().0[self.decoded.next.min(height - 1) * width..][..width];
        let line = self.decoded.add();
        if let Some(composite) = &mut self.composite {
            return composite.transmit(pixels, line);
        }
        let [reds, greens, blues] = line.each_mut().map(|row| &mut row.inside_mut()[..width]);
        for (((red, green), blue), &pixel) in reds.iter_mut().zip(&mut *greens).zip(&mut *blues).zip(pixels) {
            let [r, g, b, alpha] = values_of(pixel);
            (*red, *green, *blue) = (light_of(r) * alpha, light_of(g) * alpha, light_of(b) * alpha);
        }
        if self.look.signal == Signal::Mono {
            for x in 0..width {
                [reds[x], greens[x], blues[x]] = [luminance([reds[x], greens[x], blues[x]]); 3];
            }
        }
    }

    #[inline(always)]
    fn add_blocks<const BLOCK: usize>(&mut self) {
        let top = self.decoded.next;
        for _ in 0..BLOCK {
            self.decode();
        }
        for (channel, means) in self.blocks.add().iter_mut().enumerate() {
            let rows = from_fn(|line| self.decoded.line(top + line)[channel].inside());
            weigh(rows, [1.0 / (BLOCK * BLOCK) as f32; BLOCK], self.wide.inside_mut());
            self.wide.repeat_ends();
            for (mean, columns) in
                means.inside_mut().iter_mut().zip(self.wide.starting_at(0).as_chunks::<BLOCK>().0)
            {
                *mean = columns.iter().sum();
            }
        }
    }

    /// Blurs the rows of blocks that are `near`, and enlarges the result to the frame's width.
    #[inline(always)]
    fn add_glow<const BLOCK: usize>(&mut self, near: [usize; 3]) {
        let [down, blurred, _] = &mut self.narrow;
        for (channel, glow) in self.glows.add().iter_mut().enumerate() {
            weigh(from_fn(|row| self.blocks.line(near[row])[channel].inside()), BLUR, down.inside_mut());
            down.repeat_ends();
            filter(down.starting_at(-1), BLUR, blurred.inside_mut());
            blurred.repeat_ends();
            let glow = glow.inside_mut().as_chunks_mut::<BLOCK>().0;
            let [left, middle, right] = [-1, 0, 1].map(|x| &blurred.starting_at(x)[..glow.len()]);
            for x in 0..glow.len() {
                glow[x] = from_fn(|column| {
                    let aside = (column as f32 + 0.5) / BLOCK as f32 - 0.5;
                    let other = if aside < 0.0 { left[x] } else { right[x] };
                    middle[x] + (other - middle[x]) * aside.abs()
                });
            }
        }
    }
}
