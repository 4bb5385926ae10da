//! Colour: packed pixels, alpha blending, and the tints that recolour a glyph as it is drawn.

/// RGBA with red in the low byte. Colour is premultiplied by alpha, which makes blending one multiplication.
pub(super) type Pixel = u32;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rgb(pub u8, pub u8, pub u8);

impl Rgb {
    /// The white that tintable glyphs are painted in. A tint turns exactly this colour into its own.
    pub const WHITE: Self = Self(251, 248, 238);

    /// The colour `amount` (0 to 1) of the way to `other`.
    pub(crate) fn mix(self, other: Self, amount: f32) -> Self {
        let amount = amount.clamp(0.0, 1.0);
        let mix = |a: u8, b: u8| (f32::from(a) + (f32::from(b) - f32::from(a)) * amount + 0.5) as u8;
        Self(mix(self.0, other.0), mix(self.1, other.1), mix(self.2, other.2))
    }

    /// Rounds as Tiled does, which now and then is one level under the nearest.
    pub(super) fn with_alpha(self, alpha: u8) -> Pixel {
        let level = |level: u8| {
            let product = u32::from(level) * u32::from(alpha);
            (product + (product >> 8) + 0x80) >> 8
        };
        level(self.0) | level(self.1) << 8 | level(self.2) << 16 | u32::from(alpha) << 24
    }
}

/// A fraction from 0 to 1 as a byte.
pub(super) fn byte(fraction: f32) -> u8 {
    (fraction * 255.0 + 0.5) as u8
}

/// Every channel times `factor / 255`, to the nearest level, two channels to a multiplication.
#[inline(always)]
pub(super) fn scale(pixel: Pixel, factor: u8) -> Pixel {
    const PAIR: u32 = 0x00ff_00ff;
    let scaled = |pair: u32| {
        let product = pair.wrapping_mul(u32::from(factor)).wrapping_add(0x0080_0080);
        (product.wrapping_add((product >> 8) & PAIR) >> 8) & PAIR
    };
    scaled(pixel & PAIR) | scaled((pixel >> 8) & PAIR) << 8
}

#[inline(always)]
pub(super) fn alpha(pixel: Pixel) -> u8 {
    (pixel >> 24) as u8
}

#[inline(always)]
pub(super) fn over(top: Pixel, under: Pixel) -> Pixel {
    top.wrapping_add(scale(under, !alpha(top)))
}

/// [`over`] for a `top` that is wholly opaque or wholly clear.
#[inline(always)]
pub(super) fn cut_out(top: Pixel, under: Pixel) -> Pixel {
    top | (under & !((top as i32 >> 31) as u32))
}

/// A gain of 1 in 8.8 fixed point.
const UNITY: u16 = 256;

/// How a glyph's colours change as it is drawn: tinted, then flashed, then made translucent.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ink {
    gain: [u16; 3],
    flash_colour: Rgb,
    flash: u8,
    opacity: u8,
}

impl Ink {
    /// What is painted is what shows.
    pub(crate) const PLAIN: Self =
        Self { gain: [UNITY; 3], flash_colour: Rgb::WHITE, flash: 0, opacity: u8::MAX };

    /// Multiplies colours so that [`Rgb::WHITE`] becomes `colour`.
    pub(crate) fn tinted(self, colour: Rgb) -> Self {
        self.with_gain(colour, Rgb::WHITE)
    }

    /// Multiplies colours so that pure white becomes `colour`, as a layer's tint does in Tiled.
    pub(crate) fn multiplied(self, colour: Rgb) -> Self {
        self.with_gain(colour, Rgb(u8::MAX, u8::MAX, u8::MAX))
    }

    /// Moves every colour `amount` (0 to 1) of the way to `colour`.
    pub(crate) fn flashed(self, colour: Rgb, amount: f32) -> Self {
        Self { flash_colour: colour, flash: byte(amount), ..self }
    }

    /// Multiplies the opacity by `opacity` (0 to 1).
    pub(crate) fn faded(self, opacity: f32) -> Self {
        Self { opacity: byte(f32::from(self.opacity) / 255.0 * opacity.min(1.0)), ..self }
    }

    pub(super) fn is_translucent(self) -> bool {
        self.opacity < u8::MAX
    }

    fn with_gain(self, colour: Rgb, white: Rgb) -> Self {
        let gain = |old: u16, to: u8, from: u8| {
            ((u32::from(old) * u32::from(to) + u32::from(from) / 2) / u32::from(from)) as u16
        };
        let [r, g, b] = self.gain;
        Self {
            gain: [gain(r, colour.0, white.0), gain(g, colour.1, white.1), gain(b, colour.2, white.2)],
            ..self
        }
    }

    #[inline(always)]
    pub(super) fn apply(self, pixels: &mut [Pixel]) {
        if self.gain != [UNITY; 3] {
            for pixel in pixels.iter_mut() {
                let (source, limit) = (*pixel, *pixel >> 24);
                let channel = |index: usize| {
                    let level = (source >> (8 * index)) & 0xff;
                    (level.wrapping_mul(u32::from(self.gain[index])).wrapping_add(128) >> 8).min(limit)
                        << (8 * index)
                };
                *pixel = channel(0) | channel(1) | channel(2) | limit << 24;
            }
        }
        if self.flash > 0 {
            let flash = self.flash_colour.with_alpha(self.flash);
            for pixel in pixels.iter_mut() {
                let mixed = scale(*pixel, !self.flash).wrapping_add(scale(flash, alpha(*pixel)));
                *pixel = mixed & 0x00ff_ffff | *pixel & 0xff00_0000;
            }
        }
        if self.is_translucent() {
            for pixel in pixels {
                *pixel = scale(*pixel, self.opacity);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn inked(ink: Ink, pixel: Pixel) -> Pixel {
        let mut pixels = [pixel];
        ink.apply(&mut pixels);
        pixels[0]
    }

    #[test]
    fn a_tint_turns_white_into_exactly_its_colour() {
        for level in 0..=u8::MAX {
            let colour = Rgb(level, level, level);
            assert_eq!(inked(Ink::PLAIN.tinted(colour), Rgb::WHITE.with_alpha(255)), colour.with_alpha(255));
        }
    }

    #[test]
    fn a_full_flash_keeps_only_the_shape() {
        let ink = Ink::PLAIN.flashed(Rgb(200, 10, 30), 1.0);
        assert_eq!(inked(ink, Rgb(1, 99, 250).with_alpha(255)), Rgb(200, 10, 30).with_alpha(255));
        assert_eq!(inked(ink, 0), 0);
    }

    #[test]
    fn blending_over_an_opaque_pixel_stays_opaque() {
        let white = Rgb(255, 255, 255);
        for alpha in 0..=u8::MAX {
            assert_eq!(over(white.with_alpha(alpha), white.with_alpha(255)), u32::MAX);
        }
    }
}
