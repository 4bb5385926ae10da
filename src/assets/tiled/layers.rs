//! Flattens a map's tree of layers, passing each group's offset, opacity and visibility down.

use std::fmt::Display;
use std::sync::Arc;

use glam::{IVec2, Vec2};

use super::data::LayerData;
use super::xml::{FileLine, XmlElement};
use crate::assets::reader::FileReader;
use crate::console::{Ink, MAX_PLANES};
use crate::level::Span;
use crate::problem::Problem;

const DEEPEST_GROUP: usize = 32;
/// How the name of a room's optional group begins.
const OPTIONAL: &str = "maybe ";

/// What a layer has from its own attributes and those of the groups round it.
struct LayerStyle {
    visible: bool,
    canopy: bool,
    offset: Vec2,
    opacity: f32,
    tint: Ink,
    span: Span,
}

impl LayerStyle {
    const TOP: Self = Self {
        visible: true,
        canopy: false,
        offset: Vec2::ZERO,
        opacity: 1.0,
        tint: Ink::PLAIN,
        span: Span::ALWAYS,
    };

    fn ink(&self) -> Ink {
        // Tiled takes an opacity down to the 256th below, and that down to the 255th below.
        let level = (self.opacity * 256.0) as u32 * 255 / 256;
        self.tint.faded(level as f32 / 255.0)
    }

    fn within(&self, layer: XmlElement, is_in_room: bool) -> Result<Self, Problem> {
        let number = |attribute, otherwise| layer.number(attribute).map(|value| value.unwrap_or(otherwise));
        let mut span = Span::read(&layer.properties(), &self.span)
            .map_err(|fault| layer.error(format!("layer \"{}\" {fault}", name(layer))))?;
        // A run turns an optional group on as the story would a layer that comes after a text of its name.
        if is_in_room && layer.tag() == "group" && name(layer).to_lowercase().starts_with(OPTIONAL) {
            span.after = Some(name(layer).trim().into());
        }
        // A layer that comes later can be kept out of sight in Tiled, which then shows the story's beginning.
        let is_hidden = layer.text("visible") == Some("0") && span.after == self.span.after;
        let mut style = Self {
            visible: self.visible && !is_hidden,
            canopy: self.canopy || name(layer).trim().to_lowercase().starts_with("canopy"),
            offset: self.offset + Vec2::new(number("offsetx", 0.0)?, number("offsety", 0.0)?),
            opacity: self.opacity * number("opacity", 1.0)?.clamp(0.0, 1.0),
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

pub struct TileLayer {
    name: String,
    pub line: FileLine,
    pub is_visible: bool,
    pub is_canopy: bool,
    /// How far its tiles are drawn from their places, in cells.
    pub offset: IVec2,
    pub ink: Ink,
    pub span: Span,
    pub data: LayerData,
}

impl TileLayer {
    /// `fault` ends a sentence that starts with the layer's name.
    pub fn error(&self, fault: impl Display) -> Problem {
        self.line.error(format!("layer \"{}\" {fault}", self.name))
    }

    pub fn warning(&self, fault: impl Display) -> Problem {
        self.line.warning(format!("layer \"{}\" {fault}", self.name))
    }
}

/// An `<object>`, with what its layer gives it.
pub struct LayerObject<'a> {
    pub element: XmlElement<'a>,
    /// How far it is moved, in pixels.
    pub shift: Vec2,
    pub span: Arc<Span>,
}

#[derive(Default)]
pub struct Layers<'a> {
    /// The tile layers, from the bottom up.
    pub tiles: Vec<TileLayer>,
    pub objects: Vec<LayerObject<'a>>,
    infinite: bool,
    /// Whether the map is a room of the Unwritten.
    is_room: bool,
}

fn name(layer: XmlElement<'_>) -> &str {
    layer.text("name").unwrap_or_default()
}

impl<'a> Layers<'a> {
    pub fn read(map: XmlElement<'a>, is_room: bool, reader: &mut FileReader) -> Result<Self, Problem> {
        let mut layers = Self { infinite: map.is_infinite(), is_room, ..Self::default() };
        layers.add_group(map, &LayerStyle::TOP, 0, reader)?;
        Ok(layers)
    }

    fn add_group(
        &mut self,
        group: XmlElement<'a>,
        outer: &LayerStyle,
        depth: usize,
        reader: &mut FileReader,
    ) -> Result<(), Problem> {
        if depth > DEEPEST_GROUP {
            return Err(group.error(format!("groups are nested more than {DEEPEST_GROUP} deep")));
        }
        let is_layer =
            |child: &XmlElement| matches!(child.tag(), "group" | "layer" | "objectgroup" | "imagelayer");
        for element in group.elements().filter(is_layer) {
            let style = outer.within(element, self.is_room)?;
            if style.visible {
                reader.problems.extend(beyond_the_console(element)?);
            }
            match element.tag() {
                "group" => self.add_group(element, &style, depth + 1, reader)?,
                "objectgroup" => {
                    let (shift, span) = (style.offset, Arc::new(style.span));
                    let placed = |element| LayerObject { element, shift, span: Arc::clone(&span) };
                    self.objects.extend(element.children("object").map(placed));
                }
                "layer" if self.tiles.len() == MAX_PLANES => {
                    return Err(
                        element.error(format!("the map has more than the limit of {MAX_PLANES} tile layers"))
                    );
                }
                "layer" => {
                    self.tiles.push(TileLayer {
                        name: name(element).into(),
                        line: element.line(),
                        is_visible: style.visible,
                        is_canopy: style.canopy,
                        offset: element.whole_cells(style.offset, &mut reader.problems),
                        ink: style.ink(),
                        span: style.span,
                        data: reader.or_report(LayerData::read(element, self.infinite)).unwrap_or_default(),
                    });
                }
                _ => {}
            }
        }
        Ok(())
    }
}

/// Names what a layer uses that the console cannot show.
fn beyond_the_console(layer: XmlElement) -> Result<Vec<Problem>, Problem> {
    let parallax = [layer.number("parallaxx")?, layer.number("parallaxy")?];
    let faults = [
        (layer.tag() == "imagelayer", "is an image layer, which is not shown: paint it with tiles"),
        (parallax.iter().flatten().any(|&factor| factor != 1.0), "has parallax, which is not shown"),
        (layer.text("mode").is_some_and(|mode| mode != "normal"), "has a blend mode, but is drawn as normal"),
    ];
    let found = faults.into_iter().filter(|&(present, _)| present);
    Ok(found.map(|(_, fault)| layer.warning(format!("layer \"{}\" {fault}", name(layer)))).collect())
}
