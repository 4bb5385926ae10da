//! Encodes GIFs.
//!
//! A `Survey` of a few pictures gives the palette that the frames share. A `Packer` then makes each frame from what
//! has changed since the picture before, and a `GifWriter` puts the frames in a file. Only that last step must be
//! done in order.

mod look;
mod lzw;
mod numbering;
mod packer;
mod palette;
mod stand_ins;
mod survey;
mod writer;

pub use look::GifLook;
pub use packer::{PackedFrame, Packer};
pub use palette::ACTOR_ALPHA;
pub use stand_ins::SharedPalette;
pub use survey::Survey;
pub use writer::{GifMaker, GifWriter};
