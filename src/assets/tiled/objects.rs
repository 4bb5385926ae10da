//! A map's objects, with what each inherits from its template and its tile.

use std::collections::btree_map::Entry;
use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use glam::Vec2;

use super::data::Gid;
use super::layers::LayerObject;
use super::tileset::{TilesetCache, Tilesets};
use super::xml::{MOST_HELD, Properties, XmlElement, XmlFile, bytes_held};
use crate::assets::job::pause;
use crate::assets::png::Verify;
use crate::assets::reader::FileReader;
use crate::level::{Object, ObjectId, Rect};
use crate::problem::Problem;

const MOST_OBJECTS: usize = 20_000;
const MOST_TEMPLATES: usize = 500;
const MOST_LINKS: usize = 500_000;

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
    fn amend(&mut self, element: XmlElement, tilesets: &Tilesets) -> Result<(), Problem> {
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
        self.properties.extend(element.properties());
        if let Some(outline) = element.child("polygon").or(element.child("polyline")) {
            let bounds = bounds(points(outline)?);
            self.size = bounds.size();
            self.anchor = -bounds.min / self.size.max(Vec2::splat(f32::EPSILON));
        }
        Ok(())
    }

    fn take_tile(&mut self, gid: Gid, tilesets: &Tilesets) -> Option<()> {
        // A broken tileset has been reported already.
        let (Some(tileset), id) = tilesets.find(gid)? else { return Some(()) };
        let glyphs = tileset.image(id)?.glyphs;
        if self.size == Vec2::ZERO {
            self.size = glyphs.size().as_vec2() * crate::level::CELL;
        }
        self.anchor = tileset.anchor();
        if let Some(traits) = tileset.traits(id) {
            if self.class.is_empty() {
                self.class.clone_from(&traits.class);
            }
            let own = std::mem::replace(&mut self.properties, traits.properties.iter().cloned().collect());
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
        self.name.len() + self.class.len() + bytes_held(&self.properties)
    }
}

fn points(outline: XmlElement) -> Result<Vec<Vec2>, Problem> {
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

pub async fn read(
    placed: &[LayerObject<'_>],
    tilesets: &Tilesets,
    cache: &mut TilesetCache,
    reader: &mut FileReader,
) -> Result<Objects, Problem> {
    if let Some(LayerObject { element, .. }) = placed.get(MOST_OBJECTS) {
        return Err(element.error(format!("the map has {} objects, over the limit of 20,000", placed.len())));
    }
    let ids: Vec<Option<u32>> =
        placed.iter().map(|object| object.element.get("id")).collect::<Result<_, _>>()?;
    let taken: BTreeSet<u32> = ids.iter().flatten().copied().collect();
    let mut spare_ids = (1..).filter(|id| !taken.contains(id));
    let (mut objects, mut templates, mut bytes) = (Objects::default(), Templates::default(), 0);
    for (&LayerObject { element, shift, ref span }, id) in placed.iter().zip(ids) {
        let inherited = templates.inherited(element, cache, reader).await;
        if templates.drafts.len() > MOST_TEMPLATES {
            return Err(
                element.error(format!("the map has more than the limit of {MOST_TEMPLATES} templates"))
            );
        }
        let Some(mut draft) = inherited else { continue };
        let position = draft.amend(element, tilesets).and_then(|()| position(element));
        let Some(position) = reader.or_report(position) else { continue };
        for (name, text) in span.ends() {
            let own = draft.properties.entry(name.into()).or_default();
            if own.trim().is_empty() {
                text.clone_into(own);
            }
        }
        // Objects copy what they inherit, so a large template that is used often could fill memory.
        bytes += draft.bytes();
        if bytes > MOST_HELD {
            return Err(element.error("the objects' properties come to over 32 MB"));
        }
        let free = id.filter(|&id| !objects.lines.contains_key(&ObjectId(id)));
        if let (Some(id), None) = (id, free) {
            reader.problems.push(element.warning(format!("another object has the id {id} too")));
        }
        let id = ObjectId(free.or_else(|| spare_ids.next()).unwrap_or_default());
        let rect = draft.rect_at(position + shift);
        objects.lines.insert(id, element.line_number());
        objects.list.push(Object {
            id,
            name: draft.name,
            class: draft.class,
            rect,
            properties: draft.properties,
        });
    }
    match placed.first() {
        Some(first) if most_links(&objects.list) > MOST_LINKS => Err(first.element.error(format!(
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

fn position(object: XmlElement) -> Result<Vec2, Problem> {
    Ok(Vec2::new(object.number("x")?.unwrap_or(0.0), object.number("y")?.unwrap_or(0.0)))
}

/// The templates that one map has read so far.
#[derive(Default)]
struct Templates {
    /// What each template's file gives its objects, if it could be read.
    drafts: BTreeMap<PathBuf, Option<Draft>>,
    /// The templates' tilesets, by the first number and the file of each. Many templates name the same ones, which
    /// are read, and count toward the map's size, only once.
    tilesets: BTreeMap<Vec<(String, PathBuf)>, Tilesets>,
    /// How many bytes the traits of those tilesets hold.
    bytes_held: usize,
}

impl Templates {
    /// Gives nothing if the object's template cannot be read, which is reported at its first use.
    async fn inherited(
        &mut self,
        object: XmlElement<'_>,
        cache: &mut TilesetCache,
        reader: &mut FileReader,
    ) -> Option<Draft> {
        let Some(link) = object.text("template") else { return Some(Draft::default()) };
        let path = reader.files.follow(object.path(), link);
        if let Some(known) = self.drafts.get(&path) {
            return known.clone();
        }
        pause().await;
        let draft = self.read(&path, cache, reader).await;
        let draft = reader.or_report(draft.map_err(|problem| object.error(format!("template {problem}"))));
        self.drafts.entry(path).or_insert(draft).clone()
    }

    async fn read(
        &mut self,
        path: &Path,
        cache: &mut TilesetCache,
        reader: &mut FileReader,
    ) -> Result<Draft, Problem> {
        let file = XmlFile::read(reader, path)?;
        let document = file.parse("template")?;
        let top = document.top();
        let object = top.child("object").ok_or_else(|| top.error("it has no object"))?;
        if let Some(link) = object.text("template") {
            return Err(
                object.error(format!("it names the template {link}, and templates cannot nest or loop"))
            );
        }
        let named = |tileset: XmlElement| {
            let file = tileset.text("source").map_or(path.into(), |link| reader.files.follow(path, link));
            (tileset.text("firstgid").unwrap_or_default().to_owned(), file)
        };
        let named = top.children("tileset").map(named).collect();
        let tilesets = match self.tilesets.entry(named) {
            Entry::Occupied(known) => known.into_mut(),
            // Only the tile's size and traits are kept, so its image is never decoded, nor counted with the map's.
            Entry::Vacant(new) => {
                new.insert(Tilesets::read(top, Verify::Nothing, &mut self.bytes_held, cache, reader).await?)
            }
        };
        let mut draft = Draft::default();
        draft.amend(object, tilesets)?;
        Ok(draft)
    }
}
