//! A map's objects, with what each inherits from its template and its tile.

use std::collections::{BTreeMap, BTreeSet};
use std::path::PathBuf;

use glam::Vec2;

use super::data::Gid;
use super::tileset::Tilesets;
use super::xml::{Element, XmlFile};
use super::{Detail, Session};
use crate::assets::png::MOST_PIXELS;
use crate::console::Pages;
use crate::level::{Object, ObjectId, Rect};
use crate::problem::Problem;

const MOST_OBJECTS: usize = 20_000;
const MOST_TEMPLATES: usize = 500;
const MOST_LINKS: usize = 500_000;
/// Objects copy what they inherit, so a large template used often is bounded as a large file is.
const MOST_BYTES: usize = 32 << 20;
/// Roughly what holding a property costs, besides its text.
const PROPERTY_BYTES: usize = 100;

/// Values as text, under their names in lower case.
pub type Properties = BTreeMap<String, String>;

pub fn properties(owner: Element) -> Properties {
    let all = owner.children("properties").flat_map(|list| list.children("property"));
    let entry = |property: Element| {
        let name = property.text("name").unwrap_or_default().trim().to_lowercase();
        (name, property.text("value").unwrap_or(property.content()).to_owned())
    };
    all.map(entry).collect()
}

/// Everything about an object but its id and position.
#[derive(Clone, Default)]
struct Draft {
    name: String,
    class: String,
    size: Vec2,
    /// The point that the position gives, as a fraction of the size.
    anchor: Vec2,
    degrees: f32,
    properties: Properties,
}

impl Draft {
    /// Lays what `element` says over what is inherited.
    fn amend(&mut self, element: Element, tilesets: &Tilesets) -> Result<(), Problem> {
        if let Some(gid) = element.get("gid")?.map(Gid).filter(|gid| gid.number() != 0) {
            self.take_tile(gid, tilesets).ok_or_else(|| {
                element.error(format!("the object shows tile {}, which no tileset has", gid.number()))
            })?;
        }
        self.name = element.text("name").unwrap_or(&self.name).to_owned();
        self.class = element.class().unwrap_or(&self.class).to_owned();
        self.size.x = element.number("width")?.unwrap_or(self.size.x);
        self.size.y = element.number("height")?.unwrap_or(self.size.y);
        self.degrees = element.number("rotation")?.unwrap_or(self.degrees);
        self.properties.extend(properties(element));
        if let Some(outline) = element.child("polygon").or(element.child("polyline")) {
            let bounds = bounds(points(outline)?);
            self.size = bounds.size();
            self.anchor = -bounds.min / self.size.max(Vec2::splat(f32::EPSILON));
        }
        Ok(())
    }

    fn take_tile(&mut self, gid: Gid, tilesets: &Tilesets) -> Option<()> {
        let (tileset, id) = tilesets.find(gid)?;
        if tileset.is_broken {
            return Some(());
        }
        let glyphs = tileset.glyphs(id)?;
        if self.size == Vec2::ZERO {
            self.size = glyphs.size().as_vec2() * crate::level::CELL;
        }
        self.anchor = tileset.anchor;
        if let Some(traits) = tileset.traits(id) {
            if self.class.is_empty() {
                self.class.clone_from(&traits.class);
            }
            let own = std::mem::replace(&mut self.properties, traits.properties.clone());
            self.properties.extend(own);
        }
        Some(())
    }

    /// The upright rectangle round the object, which Tiled rotates about its position.
    fn rect_at(&self, position: Vec2) -> Rect {
        let turn = Vec2::from_angle(self.degrees.to_radians());
        // Quarter turns must leave whole numbers whole.
        let turn = if self.degrees % 90.0 == 0.0 { turn.round() } else { turn };
        bounds(Rect::new(-self.anchor * self.size, self.size).corners().map(|corner| turn.rotate(corner)))
            .shifted(position)
    }

    fn bytes(&self) -> usize {
        let properties =
            self.properties.iter().map(|(name, value)| PROPERTY_BYTES + name.len() + value.len());
        self.name.len() + self.class.len() + properties.sum::<usize>()
    }
}

fn points(outline: Element) -> Result<Vec<Vec2>, Problem> {
    let point = |pair: &str| {
        let (x, y) = pair.split_once(',')?;
        Some(Vec2::new(x.parse().ok()?, y.parse().ok()?)).filter(|point| point.is_finite())
    };
    let points: Option<_> =
        outline.text("points").unwrap_or_default().split_whitespace().map(point).collect();
    points.ok_or_else(|| outline.error("the outline's points are not pairs of numbers"))
}

fn bounds(points: impl IntoIterator<Item = Vec2>) -> Rect {
    let join = |a: Rect, b: Rect| Rect { min: a.min.min(b.min), max: a.max.max(b.max) };
    points.into_iter().map(|point| Rect::new(point, Vec2::ZERO)).reduce(join).unwrap_or_default()
}

/// The objects of a map, and the line that each is on.
#[derive(Default)]
pub struct Objects {
    pub list: Vec<Object>,
    pub lines: BTreeMap<ObjectId, usize>,
}

/// `placed` holds each `<object>` with how far its layer moves it.
pub fn read(
    placed: &[(Element, Vec2)],
    tilesets: &Tilesets,
    session: &mut Session,
) -> Result<Objects, Problem> {
    if let Some((element, _)) = placed.get(MOST_OBJECTS) {
        return Err(element.error(format!("the map has {} objects, over the limit of 20,000", placed.len())));
    }
    let ids: Vec<Option<u32>> =
        placed.iter().map(|(element, _)| element.get("id")).collect::<Result<_, _>>()?;
    let taken: BTreeSet<u32> = ids.iter().flatten().copied().collect();
    let mut spare_ids = (1..).filter(|id| !taken.contains(id));
    let (mut objects, mut templates, mut bytes) = (Objects::default(), BTreeMap::new(), 0);
    for (&(element, shift), id) in placed.iter().zip(ids) {
        let inherited = inherited(element, &mut templates, session);
        if templates.len() > MOST_TEMPLATES {
            return Err(
                element.error(format!("the map has more than the limit of {MOST_TEMPLATES} templates"))
            );
        }
        let Some(mut draft) = inherited else { continue };
        let position = draft.amend(element, tilesets).and_then(|()| position(element));
        let Some(position) = session.or_report(position) else { continue };
        bytes += draft.bytes();
        if bytes > MOST_BYTES {
            return Err(element.error("the objects' properties come to over 32 MB"));
        }
        let free = id.filter(|&id| !objects.lines.contains_key(&ObjectId(id)));
        if let (Some(id), None) = (id, free) {
            session.problems.push(element.warning(format!("another object has the id {id} too")));
        }
        let id = ObjectId(free.or_else(|| spare_ids.next()).unwrap_or_default());
        let rect = draft.rect_at(position + shift);
        objects.lines.insert(id, element.line());
        objects.list.push(Object {
            id,
            name: draft.name,
            class: draft.class,
            rect,
            properties: draft.properties,
        });
    }
    match placed.first() {
        Some((first, _)) if most_links(&objects.list) > MOST_LINKS => Err(first.error(format!(
            "so many objects share a name that `when` and `until` make over {MOST_LINKS} links"
        ))),
        _ => Ok(objects),
    }
}

/// A name in a condition links to every object that has it, so links can grow as the square of the objects.
fn most_links(objects: &[Object]) -> usize {
    let mut sharing = BTreeMap::<String, usize>::new();
    for name in objects.iter().map(|object| object.name.trim()).filter(|name| !name.is_empty()) {
        *sharing.entry(name.to_lowercase()).or_default() += 1;
    }
    let lists = objects.iter().flat_map(|object| ["when", "until"].map(|list| object.properties.get(list)));
    let names: usize = lists.flatten().map(|list| list.split(',').count()).sum();
    names.saturating_mul(sharing.into_values().max().unwrap_or(1))
}

fn position(object: Element) -> Result<Vec2, Problem> {
    Ok(Vec2::new(object.number("x")?.unwrap_or(0.0), object.number("y")?.unwrap_or(0.0)))
}

/// Gives nothing if the object's template cannot be read, which is reported at its first use.
fn inherited(
    object: Element,
    templates: &mut BTreeMap<PathBuf, Option<Draft>>,
    session: &mut Session,
) -> Option<Draft> {
    let Some(link) = object.text("template") else { return Some(Draft::default()) };
    let known =
        templates.entry(session.reader.files.follow(object.path(), link)).or_insert_with_key(|path| {
            let draft = XmlFile::read(session.reader, path)
                .and_then(|file| file.parse("template", |top| template(top, session)));
            session.or_report(draft.map_err(|problem| object.error(format!("template {problem}"))))
        });
    known.clone()
}

fn template(top: Element, session: &mut Session) -> Result<Draft, Problem> {
    let object = top.child("object").ok_or_else(|| top.error("it has no object"))?;
    if let Some(link) = object.text("template") {
        return Err(object.error(format!("it names the template {link}, and templates cannot nest or loop")));
    }
    // Only the tile's size and traits are kept, so its image is not decoded, nor counted toward the map's limit.
    let (reader, problems) = (&mut *session.reader, &mut *session.problems);
    let mut own = Session { reader, problems, pixels: MOST_PIXELS, detail: Detail::Rules };
    let tilesets = Tilesets::read(top, &mut Pages::default(), &mut own);
    let mut draft = Draft::default();
    draft.amend(object, &tilesets?)?;
    Ok(draft)
}
