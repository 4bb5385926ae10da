//! What a `<tileset>` element says, before any of its images is opened. Maps that name the same file share this.

use std::collections::BTreeMap;

use glam::{IVec2, Vec2};

use super::figure::{ObjectFigure, Shape};
use super::xml::{ENTRY_BYTES, FileLine, MOST_HELD, XmlElement, bytes_held};
use crate::assets::png::MOST_PIXELS;
use crate::console::{GLYPH, Rgb};
use crate::level::Ground;
use crate::problem::Problem;

pub const MOST_TILES: u64 = MOST_PIXELS / (GLYPH * GLYPH) as u64;

pub struct Tsx {
    /// The one image that holds all its tiles, unless it is a collection of images.
    pub sheet: Option<SheetImage>,
    /// The tiles that have an image each.
    pub collection: Vec<SingleImage>,
    /// The traits of each tile that has any, by its id.
    pub traits: BTreeMap<u32, Traits>,
    /// Roughly how many bytes those traits hold.
    pub bytes_held: usize,
    /// How far its tiles are drawn from their places, in pixels.
    pub offset: IVec2,
    /// The point of a tile object that its position gives, as a fraction of its size.
    pub anchor: Vec2,
    pub warnings: Vec<Problem>,
    /// The line that the element starts on.
    pub line: FileLine,
}

pub struct SheetImage {
    pub image: Image,
    /// The image's size in pixels when the tileset was saved, if it says.
    pub saved_size: Option<IVec2>,
    /// The size of a tile, in pixels.
    pub tile_size: IVec2,
    /// The pixels before the first tile, each way.
    pub margin: i32,
    /// The pixels between one tile and the next.
    pub spacing: i32,
}

pub struct SingleImage {
    pub image: Image,
    pub id: u32,
    /// The pixel at which the tile begins.
    pub corner: IVec2,
    /// The tile's width and height in pixels, where they are not the image's.
    pub size: [Option<i32>; 2],
}

pub struct Image {
    /// The path of the PNG, from the file that holds the tileset.
    pub link: String,
    /// The colour that stands for clear.
    pub key_colour: Option<[u8; 3]>,
    pub line: FileLine,
}

/// What a `<tile>` element adds to a tile.
pub struct Traits {
    pub class: String,
    pub ground: Option<Ground>,
    /// A list takes a fifth of the memory that a map would, and a tileset can have very many.
    pub properties: Vec<(String, String)>,
    pub frames: Vec<FrameEntry>,
    /// Its collision shapes, in pixels from its corner, with the ground that each makes.
    pub shapes: Box<[(ObjectFigure, Ground)]>,
}

/// One `<frame>` of a tile's animation.
pub struct FrameEntry {
    /// The id of the tile that it shows.
    pub tile: u32,
    /// Milliseconds from the start of the animation to the end of this frame.
    pub ends: u64,
    pub line: usize,
}

impl Tsx {
    pub fn read(element: XmlElement) -> Result<Self, Problem> {
        if let Some(count) = element.get::<u64>("tilecount")?.filter(|&count| count > MOST_TILES) {
            return Err(
                element.error(format!("tilecount {count} is more tiles than the limit of {MOST_TILES}"))
            );
        }
        let (mut warnings, mut offset) = (Vec::new(), IVec2::ZERO);
        if element.text("tilerendersize") == Some("grid") {
            warnings.push(element.warning("tiles are drawn at their own size, not scaled to the grid"));
        }
        if element.text("fillmode").is_some_and(|mode| mode != "stretch") {
            warnings
                .push(element.warning("tile objects are stretched to their size, whatever the fill mode"));
        }
        if let Some(shift) = element.child("tileoffset") {
            offset = shift.pair(["x", "y"], Vec2::ZERO)?.round().as_ivec2();
        }
        let sheet = element.child("image").map(|image| SheetImage::read(element, image)).transpose()?;
        let (mut collection, mut traits, mut bytes_held) = (Vec::new(), BTreeMap::new(), 0);
        for tile in element.children("tile") {
            collection.extend(tile.child("image").map(|image| SingleImage::read(tile, image)).transpose()?);
            let id = tile.require("id")?;
            if let Some(own) = Traits::read(tile, &mut warnings)? {
                bytes_held += own.bytes_held();
                check_held(bytes_held, &tile.line())?;
                traits.insert(id, own);
            }
        }
        Ok(Self {
            sheet,
            collection,
            traits,
            bytes_held,
            offset,
            anchor: anchor(element),
            warnings,
            line: element.line(),
        })
    }
}

impl SheetImage {
    /// The columns and rows of tiles on an image of `size` pixels.
    pub fn tiles_in(&self, size: IVec2) -> IVec2 {
        ((size - self.margin + self.spacing) / (self.tile_size + self.spacing)).max(IVec2::ZERO)
    }

    fn read(tileset: XmlElement, image: XmlElement) -> Result<Self, Problem> {
        let side = |attribute| match tileset.require::<u16>(attribute)? {
            0 => Err(tileset.error(format!("{attribute} is 0, but a tile must have a size"))),
            pixels => Ok(i32::from(pixels)),
        };
        let saved = |attribute| pixels(image, attribute).ok()?.filter(|&pixels| pixels > 0);
        Ok(Self {
            saved_size: saved("width").zip(saved("height")).map(IVec2::from),
            tile_size: IVec2::new(side("tilewidth")?, side("tileheight")?),
            margin: pixels(tileset, "margin")?.unwrap_or(0),
            spacing: pixels(tileset, "spacing")?.unwrap_or(0),
            image: Image::read(image)?,
        })
    }
}

impl SingleImage {
    fn read(tile: XmlElement, image: XmlElement) -> Result<Self, Problem> {
        Ok(Self {
            id: tile.require("id")?,
            image: Image::read(image)?,
            corner: IVec2::new(pixels(tile, "x")?.unwrap_or(0), pixels(tile, "y")?.unwrap_or(0)),
            size: [pixels(tile, "width")?, pixels(tile, "height")?],
        })
    }
}

impl Image {
    pub fn read(image: XmlElement) -> Result<Self, Problem> {
        let link =
            image.text("source").ok_or_else(|| image.error("the image must be a PNG file, not embedded"))?;
        let key_colour = image.colour("trans")?.map(|(Rgb(r, g, b), _)| [r, g, b]);
        Ok(Self { link: link.into(), key_colour, line: image.line() })
    }
}

impl Traits {
    /// Whether it has a class or a property that means nothing on a tile layer.
    pub fn has_unread_parts(&self) -> bool {
        self.ground.is_none() && !self.class.is_empty() || !self.properties.is_empty()
    }

    fn bytes_held(&self) -> usize {
        ENTRY_BYTES
            + self.class.len()
            + bytes_held(self.properties.iter().map(|(name, value)| (name, value)))
            + size_of_val(&self.frames[..])
            + self.shapes.iter().map(|(figure, _)| ENTRY_BYTES + size_of_val(figure.points())).sum::<usize>()
    }

    /// Gives nothing for a tile that has no class, property, frame or shape.
    fn read(tile: XmlElement, warnings: &mut Vec<Problem>) -> Result<Option<Self>, Problem> {
        let mut frames: Vec<FrameEntry> = Vec::new();
        for frame in tile.child("animation").into_iter().flat_map(|animation| animation.children("frame")) {
            let ends =
                frames.last().map_or(0, |last| last.ends) + u64::from(frame.require::<u32>("duration")?);
            frames.push(FrameEntry { tile: frame.require("tileid")?, ends, line: frame.line_number() });
        }
        let (class, properties) =
            (tile.class().unwrap_or_default().trim(), Vec::from_iter(tile.properties()));
        let ground = class.parse().ok();
        let objects = tile.children("objectgroup").flat_map(|group| group.children("object"));
        let read = |object| {
            collision(object, ground).unwrap_or_else(|problem| {
                warnings.push(problem.survived("the collision shape is left out"));
                None
            })
        };
        let shapes: Box<[_]> = objects.filter_map(read).collect();
        let is_plain = class.is_empty() && properties.is_empty() && frames.is_empty() && shapes.is_empty();
        Ok((!is_plain).then(|| Self { class: class.into(), ground, properties, frames, shapes }))
    }
}

/// A shape from Tiled's collision editor is a wall, unless its class is another ground. On a tile that cannot be walked
/// on as it is, it adds nothing. Neither does a point, which marks a place.
fn collision(object: XmlElement, tile: Option<Ground>) -> Result<Option<(ObjectFigure, Ground)>, Problem> {
    let mut figure = ObjectFigure::default();
    figure.amend(object)?;
    let is_wall = tile.is_none_or(Ground::is_firm) && !matches!(figure.shape, Shape::Point);
    let own = object.class().and_then(|class| class.trim().parse().ok());
    Ok(own.or(is_wall.then_some(Ground::Wall)).map(|ground| (figure, ground)))
}

pub fn check_held(bytes: usize, line: &FileLine) -> Result<(), Problem> {
    let message = "the tiles' classes, properties and animations come to over 32 MB";
    if bytes > MOST_HELD { Err(line.error(message)) } else { Ok(()) }
}

fn pixels(element: XmlElement, attribute: &str) -> Result<Option<i32>, Problem> {
    Ok(element.get::<u16>(attribute)?.map(i32::from))
}

fn anchor(tileset: XmlElement) -> Vec2 {
    let name = tileset.text("objectalignment").filter(|&name| name != "unspecified").unwrap_or("bottomleft");
    let along = |start, end| match (name.contains(start), name.contains(end)) {
        (true, _) => 0.0,
        (_, true) => 1.0,
        _ => 0.5,
    };
    Vec2::new(along("left", "right"), along("top", "bottom"))
}
