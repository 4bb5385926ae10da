//! Decodes a tile layer's data, trusting nothing that it says about its own size.

use std::io::{self, Read};

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use glam::IVec2;

use super::xml::Element;
use crate::console::{BOARD_CELLS, Flip, Rect};
use crate::problem::Problem;

/// Enough for a full board in chunks that overhang it on every side.
const MOST_TILES: usize = 2 * (BOARD_CELLS.x * BOARD_CELLS.y) as usize;

/// A tile's number across all of a map's tilesets, with its flips in the top bits. Number 0 is no tile.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Gid(pub u32);

impl Gid {
    pub fn number(self) -> u32 {
        self.0 & 0x0fff_ffff
    }

    pub fn flip(self) -> Flip {
        Flip::new(self.0 >> 31 & 1 == 1, self.0 >> 30 & 1 == 1, self.0 >> 29 & 1 == 1)
    }
}

/// A rectangle of a layer's tiles, row by row. A finite layer is one chunk.
pub struct Chunk {
    pub area: Rect,
    gids: Vec<Gid>,
}

impl Chunk {
    /// The places that hold a tile.
    pub fn tiles(&self) -> impl Iterator<Item = (IVec2, Gid)> {
        let rows = (self.area.min.y..).zip(self.gids.chunks(self.area.size().x.max(1) as usize));
        rows.flat_map(move |(y, gids)| {
            let filled = (self.area.min.x..).zip(gids).filter(|(_, gid)| gid.number() != 0);
            filled.map(move |(x, &gid)| (IVec2::new(x, y), gid))
        })
    }
}

pub fn chunks(layer: Element, infinite: bool) -> Result<Vec<Chunk>, Problem> {
    let name = layer.text("name").unwrap_or_default();
    let data = layer.child("data").ok_or_else(|| layer.error(format!("layer \"{name}\" has no data")))?;
    let is_chunked = data.child("chunk").is_some() || infinite && data.content().trim().is_empty();
    let parts: Vec<_> = match is_chunked {
        true => data.children("chunk").map(|chunk| (chunk, chunk)).collect(),
        false => vec![(layer, data)],
    };
    let mut allowance = MOST_TILES;
    let read = |(frame, holder): (Element, Element)| {
        let corner =
            IVec2::new(frame.number("x")?.unwrap_or(0.0) as i32, frame.number("y")?.unwrap_or(0.0) as i32);
        let (width, height): (u32, u32) = (frame.require("width")?, frame.require("height")?);
        let fault = |message: String| holder.error(format!("layer \"{name}\" {message}"));
        let count = u64::from(width.max(1)) * u64::from(height.max(1));
        allowance = (allowance as u64).checked_sub(count).ok_or_else(|| fault(super::too_large()))? as usize;
        let count = (width * height) as usize;
        let gids = decode(data, holder.content(), count).map_err(fault)?;
        let wanted = format!("a {width}x{height} {} needs", frame.tag());
        match gids.len() {
            found if found < count => {
                Err(fault(format!("is too short: {found} tiles where {wanted} {count}")))
            }
            found if found > count => {
                Err(fault(format!("has too much data: more tiles than the {count} {wanted}")))
            }
            _ => Ok(Chunk { area: Rect::at(corner, IVec2::new(width as i32, height as i32)), gids }),
        }
    };
    parts.into_iter().map(read).collect()
}

/// Stops at one tile more than `count`, so that a compressed layer cannot expand without bound.
fn decode(data: Element, text: &str, count: usize) -> Result<Vec<Gid>, String> {
    match data.text("encoding") {
        Some("csv") => {
            let fields = text.split(',').map(str::trim).filter(|field| !field.is_empty()).take(count + 1);
            let invalid = |field: &str| format!("holds \"{field:.20}\" where a tile number should be");
            fields.map(|field| field.parse().map(Gid).map_err(|_| invalid(field))).collect()
        }
        Some("base64") => {
            let packed = STANDARD.decode(text.split_ascii_whitespace().collect::<String>());
            let packed = packed.map_err(|error| format!("is not valid base64: {error}"))?;
            let mut bytes = Vec::with_capacity((count + 1) * 4);
            unpacker(data.text("compression").unwrap_or_default(), &packed)
                .and_then(|unpacker| unpacker.take((count as u64 + 1) * 4).read_to_end(&mut bytes))
                .map_err(|error| format!("cannot be decompressed: {error}"))?;
            Ok(bytes.as_chunks().0.iter().map(|&gid| Gid(u32::from_le_bytes(gid))).collect())
        }
        Some(other) => Err(format!("has the unknown encoding \"{other}\"")),
        None => {
            Err("is saved as XML <tile> elements: set the map's Tile Layer Format to CSV or Base64".into())
        }
    }
}

fn unpacker<'a>(compression: &str, packed: &'a [u8]) -> io::Result<Box<dyn Read + 'a>> {
    Ok(match compression {
        "" => Box::new(packed),
        "zlib" => Box::new(flate2::bufread::ZlibDecoder::new(packed)),
        "gzip" => Box::new(flate2::bufread::GzDecoder::new(packed)),
        "zstd" => Box::new(zstd::Decoder::with_buffer(packed)?),
        other => return Err(io::Error::other(format!("\"{other}\" is not zlib, gzip or zstd"))),
    })
}
