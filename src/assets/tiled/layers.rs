//! Flattens a map's tree of layers, passing each group's offset, parallax, opacity and visibility down.

use std::fmt::Display;
use std::sync::Arc;

use glam::{Affine2, BVec2, IVec2, Vec2};

use super::data::LayerData;
use super::project::ClassDefaults;
use super::tileset::{ObjectTile, TileImage};
use super::tsx::Image;
use super::xml::{FileLine, XmlElement};
use crate::assets::reader::FileReader;
use crate::console::{Ink, MAX_PLANES};
use crate::level::{Span, unknown_properties};
use crate::problem::Problem;

const DEEPEST_GROUP: usize = 32;
/// The most layers that hold anything. There are never more objects than this to put on them.
const MOST_LAYERS: usize = 20_000;
/// The most characters in the id of a text. Every layer in a group holds a copy of the group's.
const LONGEST_ID: usize = 256;
/// The greatest parallax factor. At this a layer crosses the view while the hero takes a step.
const MOST_PARALLAX: f32 = 100.0;
/// How the name of a room's optional group begins.
const OPTIONAL: &str = "maybe ";

/// What a layer has from its own attributes and those of the groups round it.
#[derive(Clone)]
pub struct LayerStyle {
    pub is_visible: bool,
    pub is_canopy: bool,
    /// How far what it holds is moved, in pixels.
    pub offset: Vec2,
    /// How fast it scrolls, where the ground's speed is 1.
    pub parallax: Vec2,
    pub opacity: f32,
    tint: Ink,
    pub span: Span,
}

impl LayerStyle {
    const TOP: Self = Self {
        is_visible: true,
        is_canopy: false,
        offset: Vec2::ZERO,
        parallax: Vec2::ONE,
        opacity: 1.0,
        tint: Ink::PLAIN,
        span: Span::ALWAYS,
    };

    pub fn ink(&self) -> Ink {
        // Tiled takes an opacity down to the 256th below, and that down to the 255th below.
        let level = (self.opacity * 256.0) as u32 * 255 / 256;
        self.tint.faded(level as f32 / 255.0)
    }

    pub fn has_parallax(&self) -> bool {
        self.parallax != Vec2::ONE
    }

    fn within(&self, layer: XmlElement, span: Span) -> Result<Self, Problem> {
        // A layer that comes later can be kept out of sight in Tiled, which then shows the story's beginning.
        let is_hidden = layer.text("visible") == Some("0") && span.after == self.span.after;
        // Early versions of Tiled gave an image layer a position instead of an offset.
        let position =
            if layer.tag() == "imagelayer" { layer.pair(["x", "y"], Vec2::ZERO)? } else { Vec2::ZERO };
        let parallax = self.parallax * layer.pair(["parallaxx", "parallaxy"], Vec2::ONE)?;
        let mut style = Self {
            is_visible: self.is_visible && !is_hidden,
            is_canopy: self.is_canopy || name(layer).trim().to_lowercase().starts_with("canopy"),
            offset: self.offset + layer.pair(["offsetx", "offsety"], position)?,
            parallax: parallax.clamp(Vec2::splat(-MOST_PARALLAX), Vec2::splat(MOST_PARALLAX)),
            opacity: self.opacity * layer.number("opacity")?.unwrap_or(1.0).clamp(0.0, 1.0),
            tint: self.tint,
            span,
        };
        if let Some((colour, alpha)) = layer.colour("tintcolor")? {
            style.tint = style.tint.multiplied(colour);
            style.opacity *= f32::from(alpha) / 255.0;
        }
        Ok(style)
    }
}

pub struct MapLayer {
    name: Arc<str>,
    pub line: FileLine,
    pub style: LayerStyle,
    pub art: LayerContent,
}

/// What a layer shows.
pub enum LayerContent {
    /// `is_on_cells` says that every tile stays on whole cells, so that planes can show them.
    Tiles { data: LayerData, is_on_cells: bool },
    /// It has a `picture` once its image has been opened.
    Image { image: Image, picture: Option<TileImage>, repeats: BVec2 },
    /// Each tile, with what takes its pixels to the board's. They are sorted by their feet if `is_top_down`.
    Objects { tiles: Vec<(ObjectTile, Affine2)>, is_top_down: bool },
}

impl MapLayer {
    /// `fault` ends a sentence that starts with the layer's name.
    pub fn error(&self, fault: impl Display) -> Problem {
        self.line.error(format!("layer \"{}\" {fault}", self.name))
    }

    pub fn warning(&self, fault: impl Display) -> Problem {
        self.line.warning(format!("layer \"{}\" {fault}", self.name))
    }

    /// A layer that stands for some of this one's objects.
    pub fn part(&self, style: LayerStyle, art: LayerContent) -> Self {
        Self { name: Arc::clone(&self.name), line: self.line.clone(), style, art }
    }
}

/// An `<object>`, and its layer's place in [`Layers::list`].
pub struct LayerObject<'a> {
    pub element: XmlElement<'a>,
    pub layer: usize,
}

#[derive(Default)]
pub struct Layers<'a> {
    /// From the bottom up. Image layers that are hidden, and layers with nothing on them, are left out.
    pub list: Vec<MapLayer>,
    pub objects: Vec<LayerObject<'a>>,
    tile_layers: usize,
}

/// What reading a layer needs to know of its map.
pub struct MapFacts<'a> {
    pub is_infinite: bool,
    /// Whether the map is a room of the Unwritten.
    pub is_room: bool,
    /// The size of the map's tiles, in cells.
    pub square: IVec2,
    pub defaults: &'a ClassDefaults,
}

fn name(layer: XmlElement<'_>) -> &str {
    layer.text("name").unwrap_or_default()
}

impl<'a> Layers<'a> {
    pub fn read(map: XmlElement<'a>, facts: &MapFacts, reader: &mut FileReader) -> Result<Self, Problem> {
        let mut layers = Self::default();
        layers.add_group(map, &LayerStyle::TOP, 0, facts, reader)?;
        Ok(layers)
    }

    fn add_group(
        &mut self,
        group: XmlElement<'a>,
        outer: &LayerStyle,
        depth: usize,
        facts: &MapFacts,
        reader: &mut FileReader,
    ) -> Result<(), Problem> {
        if depth > DEEPEST_GROUP {
            return Err(group.error(format!("groups are nested more than {DEEPEST_GROUP} deep")));
        }
        let is_layer =
            |child: &XmlElement| matches!(child.tag(), "group" | "layer" | "objectgroup" | "imagelayer");
        for element in group.elements().filter(is_layer) {
            let style = outer.within(element, span(element, &outer.span, facts, reader)?)?;
            if style.is_visible && element.text("mode").is_some_and(|mode| mode != "normal") {
                let message = format!("layer \"{}\" has a blend mode, but is drawn as normal", name(element));
                reader.problems.push(element.warning(message));
            }
            if element.tag() == "group" {
                self.add_group(element, &style, depth + 1, facts, reader)?;
            } else if let Some(art) = self.art(element, &style, facts, reader)? {
                self.list.push(MapLayer { name: name(element).into(), line: element.line(), style, art });
            }
            if self.list.len() > MOST_LAYERS {
                return Err(element.error("the map has more than the limit of 20,000 layers"));
            }
        }
        Ok(())
    }

    fn art(
        &mut self,
        layer: XmlElement<'a>,
        style: &LayerStyle,
        facts: &MapFacts,
        reader: &mut FileReader,
    ) -> Result<Option<LayerContent>, Problem> {
        Ok(match layer.tag() {
            "objectgroup" => {
                let index = self.list.len();
                self.objects
                    .extend(layer.children("object").map(|element| LayerObject { element, layer: index }));
                let is_top_down = layer.text("draworder") != Some("index");
                layer.child("object").map(|_| LayerContent::Objects { tiles: Vec::new(), is_top_down })
            }
            "imagelayer" => {
                let image =
                    layer.child("image").filter(|image| style.is_visible && image.text("source") != Some(""));
                let repeats = BVec2::from(["repeatx", "repeaty"].map(|axis| layer.text(axis) == Some("1")));
                let image = image.map(Image::read).transpose().unwrap_or_else(|problem| {
                    reader.problems.push(problem.survived("it is not shown"));
                    None
                });
                image.map(|image| LayerContent::Image { image, picture: None, repeats })
            }
            _ if self.tile_layers == MAX_PLANES => {
                return Err(
                    layer.error(format!("the map has more than the limit of {MAX_PLANES} tile layers"))
                );
            }
            _ => {
                self.tile_layers += 1;
                let data = reader.or_report(LayerData::read(layer, facts.is_infinite, facts.square));
                Some(LayerContent::Tiles { data: data.unwrap_or_default(), is_on_cells: true })
            }
        })
    }
}

/// Reads a layer's properties, which say when it is there.
fn span(layer: XmlElement, outer: &Span, facts: &MapFacts, reader: &mut FileReader) -> Result<Span, Problem> {
    let about = |fault: &str| format!("layer \"{:.60}\" {fault}", name(layer));
    let mut properties = layer.properties();
    let unknown = unknown_properties(&properties, &Span::NAMES);
    reader.problems.extend(unknown.map(|fault| layer.warning(about(&fault))));
    for name in Span::NAMES {
        if let Some(id) = facts.defaults.get(layer.class().unwrap_or_default(), name) {
            properties.entry(name.into()).or_insert_with(|| id.clone());
        }
    }
    let mut span = Span::read(&properties, outer).map_err(|fault| layer.error(about(&fault)))?;
    // A run turns an optional group on as the story would a layer that comes after a text of its name.
    if facts.is_room && layer.tag() == "group" && name(layer).to_lowercase().starts_with(OPTIONAL) {
        span.after = Some(name(layer).trim().into());
    }
    if span.ends().any(|(_, id)| id.len() > LONGEST_ID) {
        return Err(layer.error(about(&format!("names a text of over {LONGEST_ID} characters"))));
    }
    Ok(span)
}
