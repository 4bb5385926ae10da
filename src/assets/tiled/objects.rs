//! A map's objects, with what each inherits from its template, its tile and its class.

use std::collections::btree_map::Entry;
use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use glam::Vec2;

use super::data::Gid;
use super::decor::Decor;
use super::figure::{ObjectFigure, Shape};
use super::layers::Layers;
use super::project::ClassDefaults;
use super::tileset::{ObjectTile, Tile, TilesetCache, Tilesets};
use super::xml::{MOST_HELD, Properties, XmlElement, XmlFile, bytes_held};
use crate::assets::job::pause;
use crate::assets::png::Verify;
use crate::assets::reader::FileReader;
use crate::level::{Object, ObjectFault, ObjectId, Span, unknown_properties};
use crate::problem::Problem;

const MOST_OBJECTS: usize = 20_000;
const MOST_TEMPLATES: usize = 500;
const MOST_LINKS: usize = 500_000;

/// Everything about an object but its id.
#[derive(Clone, Default)]
struct ObjectDraft {
    name: String,
    class: String,
    figure: ObjectFigure,
    tile: Option<ObjectTile>,
    is_hidden: bool,
    opacity: Option<f32>,
    properties: Properties,
}

impl ObjectDraft {
    /// Lays what `element` says over what is inherited.
    fn amend(&mut self, element: XmlElement, tilesets: &Tilesets) -> Result<(), Problem> {
        self.figure.amend(element)?;
        if let Some(gid) = element.get("gid")?.map(Gid).filter(|gid| gid.number() != 0) {
            let unknown = |cause| {
                element.error(format!("the object shows tile {}, which no tileset has{cause}", gid.number()))
            };
            // A tileset that could not be opened is reported by itself.
            if let Some(tile) = tilesets.tile(gid).map_err(unknown)? {
                self.take_tile(tile);
            }
        }
        self.name = element.text("name").unwrap_or(&self.name).to_owned();
        self.class = element.class().unwrap_or(&self.class).to_owned();
        self.is_hidden = element.text("visible").map_or(self.is_hidden, |visible| visible == "0");
        self.opacity = element.number("opacity")?.or(self.opacity);
        self.properties.extend(element.properties());
        Ok(())
    }

    fn take_tile(&mut self, tile: Tile) {
        if self.figure.size == Vec2::ZERO {
            self.figure.size = tile.image.size.as_vec2();
        }
        (self.figure.anchor, self.tile) = (tile.tileset.tsx.anchor, Some(tile.for_object()));
        if let Some(traits) = tile.traits {
            if self.class.is_empty() {
                self.class.clone_from(&traits.class);
            }
            let own = std::mem::replace(&mut self.properties, traits.properties.iter().cloned().collect());
            self.properties.extend(own);
        }
    }

    fn bytes(&self) -> usize {
        self.name.len() + self.class.len() + bytes_held(&self.properties)
    }
}

/// The objects of a map.
#[derive(Default)]
pub struct Objects {
    /// The objects that may be things or lock boxes.
    pub list: Vec<Object>,
    /// Those that have a tile or a ground, in the order of their layers. One with an unknown class is in both lists.
    pub decor: Vec<Decor>,
    /// What is wrong with those that are not in `list`.
    pub faults: Vec<ObjectFault>,
    /// The line that each is on.
    pub lines: BTreeMap<ObjectId, usize>,
}

impl Objects {
    /// `outer` is the span of the object's layer, whose place among the map's is `layer`.
    fn add(&mut self, id: ObjectId, draft: ObjectDraft, layer: usize, outer: &Span) {
        let ObjectDraft { name, class, figure, tile, is_hidden, opacity, properties } = draft;
        let object = Object { id, name, class, rect: figure.rect(), properties };
        let (ground, has_class) = (object.class.trim().parse().ok(), !object.class.trim().is_empty());
        let is_text = matches!(figure.shape, Shape::Text);
        let is_only_decor = ground.is_some() || !has_class && (tile.is_some() || is_text);
        let span = Span::read(&object.properties, outer);
        let mut report = |fault| self.faults.push(ObjectFault::warning(&object, fault));
        if is_text && !is_hidden {
            report("it is text, which is not shown".into());
        }
        if is_only_decor {
            unknown_properties(&object.properties, &Span::NAMES)
                .for_each(|fault| report(format!("it {fault}")));
            span.as_ref().err().into_iter().for_each(|fault| report(format!("it {fault}")));
        }
        if let Some(span) = span.ok().filter(|_| ground.is_some() || tile.is_some()) {
            // As with a layer, one that comes later can be kept out of sight in Tiled.
            let opacity =
                if is_hidden && span.after == outer.after { 0.0 } else { opacity.unwrap_or(1.0).min(1.0) };
            self.decor.push(Decor { id, layer, figure, ground, tile, span, opacity, is_thing: false });
        }
        if !is_only_decor {
            self.list.push(object);
        }
    }

    /// Measures them all from this pixel of the map.
    pub fn measure_from(&mut self, corner: Vec2) {
        self.list.iter_mut().for_each(|object| object.rect = object.rect.shifted(-corner));
        self.decor.iter_mut().for_each(|decor| decor.figure.position -= corner);
    }
}

pub async fn read(
    layers: &Layers<'_>,
    tilesets: &Tilesets,
    defaults: &ClassDefaults,
    cache: &mut TilesetCache,
    reader: &mut FileReader,
) -> Result<Objects, Problem> {
    let placed = &layers.objects;
    if let Some(over) = placed.get(MOST_OBJECTS) {
        return Err(over
            .element
            .error(format!("the map has {} objects, over the limit of 20,000", placed.len())));
    }
    let taken: BTreeSet<u32> = placed.iter().filter_map(|object| object.element.get("id").ok()?).collect();
    let mut spare_ids = (1..).filter(|id| !taken.contains(id));
    let (mut objects, mut templates, mut bytes) = (Objects::default(), Templates::default(), 0);
    for object in placed {
        let (element, style) = (object.element, &layers.list[object.layer].style);
        let inherited = templates.inherited(element, cache, reader).await;
        if templates.drafts.len() > MOST_TEMPLATES {
            return Err(
                element.error(format!("the map has more than the limit of {MOST_TEMPLATES} templates"))
            );
        }
        let Some(mut draft) = inherited else { continue };
        let id = draft.amend(element, tilesets).and_then(|()| element.get::<u32>("id"));
        let Some(id) = reader.or_report(id.map_err(|problem| problem.survived("the object is left out")))
        else {
            continue;
        };
        defaults.complete(&draft.class, &mut draft.properties);
        for (name, text) in style.span.ends() {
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
            reader.problems.push(element.warning(format!("object {id}: another object has its id too")));
        }
        let id = ObjectId(free.or_else(|| spare_ids.next()).unwrap_or_default());
        draft.figure.position += style.offset;
        objects.lines.insert(id, element.line_number());
        objects.add(id, draft, object.layer, &style.span);
    }
    reader.problems.extend(templates.tilesets.values().flat_map(Tilesets::losses));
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

/// The templates that one map has read so far.
#[derive(Default)]
struct Templates {
    /// What each template's file gives its objects, if it could be read.
    drafts: BTreeMap<PathBuf, Option<ObjectDraft>>,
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
    ) -> Option<ObjectDraft> {
        let Some(link) = object.text("template") else { return Some(ObjectDraft::default()) };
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
    ) -> Result<ObjectDraft, Problem> {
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
            // Only the tile's size and traits are kept, so its image is not decoded, nor counted with the map's,
            // unless the map comes to draw it.
            Entry::Vacant(new) => {
                new.insert(Tilesets::read(top, Verify::Nothing, &mut self.bytes_held, cache, reader).await?)
            }
        };
        let mut draft = ObjectDraft::default();
        draft.amend(object, tilesets)?;
        Ok(draft)
    }
}
