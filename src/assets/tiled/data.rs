//! Decodes a tile layer's data, trusting nothing that it says about its own size.

use std::io::{self, Read};

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use glam::{IVec2, UVec2};

use super::xml::{FileLine, XmlElement};
use crate::console::{BOARD_CELLS, Flip, GLYPH, Rect};
use crate::problem::Problem;

/// The most tiles in a layer: enough for a full board in chunks that overhang it on every side.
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

/// A layer's tiles as its file has them, which is far smaller than they are once decoded.
#[derive(Default)]
pub struct LayerData {
    name: String,
    chunks: Vec<EncodedChunk>,
}

struct EncodedChunk {
    area: Rect,
    /// What the file calls it: a layer or a chunk.
    tag: &'static str,
    line: FileLine,
    tiles: Encoded,
}

enum Encoded {
    Csv(String),
    Packed { compression: String, bytes: Vec<u8> },
}

impl LayerData {
    /// `square` is the size of the map's tiles, in cells.
    pub fn read(layer: XmlElement, infinite: bool, square: IVec2) -> Result<Self, Problem> {
        let name = layer.text("name").unwrap_or_default();
        let data = layer.child("data").ok_or_else(|| layer.error(format!("layer \"{name}\" has no data")))?;
        let is_chunked = data.child("chunk").is_some()
            || infinite && data.content().trim().is_empty() && data.child("tile").is_none();
        let (tag, parts): (_, Vec<_>) = match is_chunked {
            true => ("chunk", data.children("chunk").map(|chunk| (chunk, chunk)).collect()),
            false => ("layer", vec![(layer, data)]),
        };
        let mut allowance = MOST_TILES as u64;
        let read = |(measured, holder): (XmlElement, XmlElement)| {
            let coordinate = |axis| measured.number(axis).map(|squares| squares.unwrap_or(0.0) as i32);
            let corner = IVec2::new(coordinate("x")?, coordinate("y")?);
            let (width, height): (u32, u32) = (measured.require("width")?, measured.require("height")?);
            let fault = |message: String| holder.error(format!("layer \"{name}\" {message}"));
            let count = u64::from(width.max(1)) * u64::from(height.max(1));
            allowance = allowance.checked_sub(count).ok_or_else(|| {
                fault(match is_chunked {
                    true => format!("has more chunks than fit the map: {}", limit(square)),
                    false => too_large(UVec2::new(width, height), square),
                })
            })?;
            let area = Rect::at(corner, IVec2::new(width as i32, height as i32));
            let tiles = Encoded::read(data, holder).map_err(fault)?;
            Ok(EncodedChunk { area, tag, line: holder.line(), tiles })
        };
        Ok(Self { name: name.into(), chunks: parts.into_iter().map(read).collect::<Result<_, Problem>>()? })
    }

    pub fn decode(&self) -> Result<Vec<Chunk>, Problem> {
        let decode = |chunk: &EncodedChunk| {
            chunk.decode().map_err(|message| chunk.line.error(format!("layer \"{}\" {message}", self.name)))
        };
        self.chunks.iter().map(decode).collect()
    }
}

impl EncodedChunk {
    fn decode(&self) -> Result<Chunk, String> {
        let (size, count) = (self.area.size(), self.area.size().element_product() as usize);
        let gids = self.tiles.decode(count)?;
        let wanted = || format!("a {}x{} {} needs", size.x, size.y, self.tag);
        match gids.len() {
            found if found < count => Err(format!("is too short: {found} tiles where {} {count}", wanted())),
            found if found > count => {
                Err(format!("has too much data: more tiles than the {count} {}", wanted()))
            }
            _ => Ok(Chunk { area: self.area, gids }),
        }
    }
}

impl Encoded {
    /// `holder` is the `<data>` itself, or one of its chunks.
    fn read(data: XmlElement, holder: XmlElement) -> Result<Self, String> {
        let text = holder.content();
        match data.text("encoding") {
            Some("csv") => Ok(Self::Csv(text.into())),
            Some("base64") => {
                let bytes = STANDARD.decode(text.split_ascii_whitespace().collect::<String>());
                let bytes = bytes.map_err(|error| format!("is not valid base64: {error}"))?;
                // Every chunk keeps a copy of the name, so a long one, which can only be wrong, is cut short.
                let compression = format!("{:.20}", data.text("compression").unwrap_or_default());
                Ok(Self::Packed { compression, bytes })
            }
            Some(other) => Err(format!("has the unknown encoding \"{other}\"")),
            None => {
                let gids = holder.children("tile").flat_map(|tile| [tile.text("gid").unwrap_or("0"), ","]);
                Ok(Self::Csv(gids.collect()))
            }
        }
    }

    /// Stops at one tile more than `count`, so that a compressed layer cannot expand without bound.
    fn decode(&self, count: usize) -> Result<Vec<Gid>, String> {
        match self {
            Self::Csv(text) => {
                let fields = text.split(',').map(str::trim).filter(|field| !field.is_empty()).take(count + 1);
                let invalid = |field: &str| format!("holds \"{field:.20}\" where a tile number should be");
                fields.map(|field| field.parse().map(Gid).map_err(|_| invalid(field))).collect()
            }
            Self::Packed { compression, bytes: packed } => {
                let mut bytes = Vec::with_capacity((count + 1) * 4);
                unpacker(compression, packed)
                    .and_then(|unpacker| unpacker.take((count as u64 + 1) * 4).read_to_end(&mut bytes))
                    .map_err(|error| format!("cannot be decompressed: {error}"))?;
                Ok(bytes.as_chunks().0.iter().map(|&gid| Gid(u32::from_le_bytes(gid))).collect())
            }
        }
    }
}

/// The end of a sentence about a map or a layer of `size` tiles, each of `square` cells, that does not fit the board.
pub fn too_large(size: UVec2, square: IVec2) -> String {
    format!("is too large, at {}x{} tiles: {}", size.x, size.y, limit(square))
}

fn limit(square: IVec2) -> String {
    let (most, pixels) = (BOARD_CELLS / square, square * GLYPH);
    format!("the limit is {}x{} tiles of {}x{} pixels", most.x, most.y, pixels.x, pixels.y)
}

fn unpacker<'a>(compression: &str, packed: &'a [u8]) -> io::Result<Box<dyn Read + 'a>> {
    Ok(match compression {
        "" => Box::new(packed),
        "zlib" => Box::new(flate2::bufread::ZlibDecoder::new(packed)),
        "gzip" => Box::new(flate2::bufread::GzDecoder::new(packed)),
        "zstd" => Box::new(ruzstd::decoding::StreamingDecoder::new(packed).map_err(io::Error::other)?),
        other => return Err(io::Error::other(format!("\"{other}\" is not zlib, gzip or zstd"))),
    })
}
