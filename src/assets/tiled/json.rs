//! Rewrites a JSON map, tileset or template as the XML that Tiled would have saved, so that one reader serves both.
//! Each element lands on the line of the object that it came from, and a fault is then told by the file's own lines.

use std::borrow::Cow;
use std::cell::Cell;
use std::collections::BTreeSet;
use std::fmt::{self, Write};

use serde::de::{self, DeserializeSeed, MapAccess, SeqAccess, Visitor};
use serde_json::Number;

use crate::problem::Problem;

/// The most values in a file, apart from tile numbers. It is ample for the most objects allowed.
const MOST_VALUES: usize = 750_000;
/// The most bytes of XML. Only a file that is nearly all `&` and `<` grows this much.
const LONGEST_XML: usize = 40 << 20;

/// The keys that are attributes of the same name in XML, and that the reader looks at.
const ATTRIBUTES: &str = "backgroundcolor class columns draworder duration fillmode firstgid gid height id infinite \
    margin mode name objectalignment offsetx offsety opacity orientation parallaxoriginx parallaxoriginy parallaxx \
    parallaxy renderorder repeatx repeaty rotation source spacing template tilecount tileheight tileid \
    tilerendersize tilewidth tintcolor visible width x y";

pub fn is_json(text: &str) -> bool {
    text.trim_start().starts_with('{')
}

pub fn to_xml(file: &str, text: &str) -> Result<String, Problem> {
    let (mut json, values) = (serde_json::Deserializer::from_str(text), Cell::new(0));
    let top = ValueReader { values: &values }.deserialize(&mut json).and_then(|top| json.end().map(|()| top));
    let top = top.map_err(|error| {
        let message = match error {
            _ if error.is_eof() => "the file is truncated: its JSON ends early".into(),
            _ if values.get() > MOST_VALUES => format!("it has more than {MOST_VALUES} JSON values"),
            _ => format!("this is not well-formed JSON: {error}"),
        };
        Problem::error(file, message).at_line(error.line())
    })?;
    let tag = match top.text("type").as_deref() {
        Some("tileset") => "tileset",
        Some("template") => "template",
        Some("map") => "map",
        _ if top.get("layers").is_some() => "map",
        _ if top.get("object").is_some() => "template",
        _ => "tileset",
    };
    let mut writer = Writer { json: text, written_to: 0, xml: String::new() };
    writer.element(tag, &top, None);
    if writer.xml.len() > LONGEST_XML {
        return Err(Problem::error(file, "its names and properties are too long"));
    }
    Ok(writer.xml)
}

/// A value. Unlike `serde_json`'s own, it knows where its keys are in the file, and holds tile numbers compactly.
enum Json<'a> {
    Null,
    Flag(bool),
    Number(Number),
    Text(Cow<'a, str>),
    /// A list of numbers and nothing else, as CSV.
    Numbers(String),
    List(Box<[Json<'a>]>),
    Object(Box<[JsonField<'a>]>),
}

type JsonField<'a> = (Cow<'a, str>, Json<'a>);

impl<'a> Json<'a> {
    fn fields(&self) -> &[JsonField<'a>] {
        if let Self::Object(fields) = self { fields } else { &[] }
    }

    fn items(&self) -> &[Self] {
        if let Self::List(items) = self { items } else { &[] }
    }

    fn get(&self, key: &str) -> Option<&Self> {
        self.fields().iter().find(|(name, _)| name == key).map(|(_, value)| value)
    }

    fn text(&self, key: &str) -> Option<Cow<'_, str>> {
        self.get(key)?.as_text()
    }

    fn as_text(&self) -> Option<Cow<'_, str>> {
        match self {
            Self::Flag(flag) => Some(if *flag { "1" } else { "0" }.into()),
            Self::Number(number) => Some(number.to_string().into()),
            Self::Text(text) => Some(Cow::Borrowed(text)),
            Self::Numbers(text) => Some(Cow::Borrowed(text)),
            Self::Null | Self::List(_) | Self::Object(_) => None,
        }
    }
}

/// Reads a value, and counts all that it holds.
#[derive(Clone, Copy)]
struct ValueReader<'c> {
    values: &'c Cell<usize>,
}

impl ValueReader<'_> {
    fn count<E: de::Error>(self) -> Result<(), E> {
        self.values.set(self.values.get() + 1);
        if self.values.get() > MOST_VALUES { Err(E::custom("too many values")) } else { Ok(()) }
    }
}

impl<'a> DeserializeSeed<'a> for ValueReader<'_> {
    type Value = Json<'a>;

    fn deserialize<D: de::Deserializer<'a>>(self, json: D) -> Result<Json<'a>, D::Error> {
        json.deserialize_any(self)
    }
}

impl<'a> Visitor<'a> for ValueReader<'_> {
    type Value = Json<'a>;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("any value")
    }

    fn visit_unit<E>(self) -> Result<Json<'a>, E> {
        Ok(Json::Null)
    }

    fn visit_bool<E>(self, flag: bool) -> Result<Json<'a>, E> {
        Ok(Json::Flag(flag))
    }

    fn visit_i64<E>(self, number: i64) -> Result<Json<'a>, E> {
        Ok(Json::Number(number.into()))
    }

    fn visit_u64<E>(self, number: u64) -> Result<Json<'a>, E> {
        Ok(Json::Number(number.into()))
    }

    fn visit_f64<E>(self, number: f64) -> Result<Json<'a>, E> {
        // Some programs write 16 as 16.0.
        let is_whole = f64::from(number as u32) == number;
        Ok(if is_whole { Some((number as u32).into()) } else { Number::from_f64(number) }
            .map_or(Json::Null, Json::Number))
    }

    fn visit_borrowed_str<E>(self, text: &'a str) -> Result<Json<'a>, E> {
        Ok(Json::Text(text.into()))
    }

    fn visit_str<E>(self, text: &str) -> Result<Json<'a>, E> {
        Ok(Json::Text(text.to_owned().into()))
    }

    fn visit_seq<A: SeqAccess<'a>>(self, mut list: A) -> Result<Json<'a>, A::Error> {
        let (mut numbers, mut items) = (String::new(), Vec::new());
        while let Some(item) = list.next_element_seed(self)? {
            if let Json::Number(number) = item {
                _ = write!(numbers, "{}{number}", if numbers.is_empty() { "" } else { "," });
            } else {
                self.count::<A::Error>()?;
                items.push(item);
            }
        }
        Ok(if items.is_empty() { Json::Numbers(numbers) } else { Json::List(items.into()) })
    }

    fn visit_map<A: MapAccess<'a>>(self, mut object: A) -> Result<Json<'a>, A::Error> {
        let mut fields = Vec::new();
        while let Some((Json::Text(key), value)) = object.next_entry_seed(self, self)? {
            self.count::<A::Error>()?;
            fields.push((key, value));
        }
        Ok(Json::Object(fields.into()))
    }
}

struct Writer<'a> {
    json: &'a str,
    /// The byte of `json` whose line the XML has reached.
    written_to: usize,
    xml: String,
}

impl Writer<'_> {
    /// Older versions of Tiled keep a tile's `id` outside it, as its key.
    fn element(&mut self, tag: &str, object: &Json, id: Option<&str>) {
        self.open(tag, object);
        for name in ATTRIBUTES.split(' ') {
            self.attribute(name, object.text(name).as_deref().or(id.filter(|_| name == "id")));
        }
        // Elsewhere, `type` says what kind of element it is.
        if matches!(tag, "object" | "tile") {
            self.attribute("type", object.text("type").as_deref());
        }
        self.xml.push('>');
        let mut seen = BTreeSet::new();
        for (key, value) in object.fields().iter().filter(|(key, _)| seen.insert(key.clone())) {
            self.child(key, value, object);
        }
        self.close(tag);
    }

    fn child(&mut self, key: &str, value: &Json, parent: &Json) {
        match key {
            "layers" => value.items().iter().for_each(|layer| self.element(layer_tag(layer), layer, None)),
            "tilesets" => self.each("tileset", value),
            "objects" => self.each("object", value),
            "tiles" => self.each("tile", value),
            "tileset" | "object" | "objectgroup" | "tileoffset" | "text" => self.element(key, value, None),
            "animation" => {
                self.xml.push_str("<animation>");
                self.each("frame", value);
                self.close("animation");
            }
            "properties" => {
                self.xml.push_str("<properties>");
                for property in value.items() {
                    self.property("property", property.text("name").as_deref(), property.get("value"));
                }
                // Older versions of Tiled keep them in an object, by name.
                for (name, value) in value.fields() {
                    self.property("property", Some(name), Some(value));
                }
                self.close("properties");
            }
            "image" if value.as_text().is_some_and(|link| !link.is_empty()) => {
                self.xml.push_str("<image");
                let keys = ["image", "imagewidth", "imageheight", "transparentcolor"];
                for (name, key) in ["source", "width", "height", "trans"].into_iter().zip(keys) {
                    self.attribute(name, parent.text(key).as_deref());
                }
                self.xml.push_str("/>");
            }
            "data" | "chunks" => self.data(value, parent),
            "ellipse" | "point" if matches!(value, Json::Flag(true)) => _ = write!(self.xml, "<{key}/>"),
            "polygon" | "polyline" => {
                let pair = |point: &Json| {
                    let [x, y] = ["x", "y"].map(|axis| point.text(axis).unwrap_or_default().into_owned());
                    format!("{x},{y} ")
                };
                self.open(key, value);
                self.attribute("points", Some(&String::from_iter(value.items().iter().map(pair))));
                self.xml.push_str("/>");
            }
            _ => {}
        }
    }

    fn each(&mut self, tag: &str, list: &Json) {
        list.items().iter().for_each(|item| self.element(tag, item, None));
        list.fields().iter().for_each(|(id, item)| self.element(tag, item, Some(id)));
    }

    /// `tiles` is a layer's tiles, or a list of its chunks.
    fn data(&mut self, tiles: &Json, layer: &Json) {
        self.xml.push_str("<data");
        self.attribute("encoding", layer.text("encoding").as_deref().or(Some("csv")));
        self.attribute("compression", layer.text("compression").as_deref());
        self.xml.push('>');
        self.escaped(&tiles.as_text().unwrap_or_default());
        for chunk in tiles.items().iter().filter(|chunk| !chunk.fields().is_empty()) {
            self.open("chunk", chunk);
            for name in ["x", "y", "width", "height"] {
                self.attribute(name, chunk.text(name).as_deref());
            }
            self.xml.push('>');
            self.escaped(&chunk.text("data").unwrap_or_default());
            self.close("chunk");
        }
        self.close("data");
    }

    /// A `<property>`, or an `<item>` of one that is a list.
    fn property(&mut self, tag: &str, name: Option<&str>, value: Option<&Json>) {
        let value = value.unwrap_or(&Json::Null);
        self.open(tag, &Json::Null);
        self.attribute("name", name);
        match value {
            Json::Flag(flag) => self.attribute("value", Some(&flag.to_string())),
            _ => self.attribute("value", value.as_text().as_deref()),
        }
        self.xml.push('>');
        value.items().iter().for_each(|item| self.property("item", None, item.get("value").or(Some(item))));
        self.close(tag);
    }

    /// Begins a tag, on the line of the first key of `object`.
    fn open(&mut self, tag: &str, object: &Json) {
        if let Some((Cow::Borrowed(key), _)) = object.fields().first()
            && let start = key.as_ptr().addr() - self.json.as_ptr().addr()
            && let Some(passed) = self.json.get(self.written_to..start)
        {
            self.xml.extend(passed.matches('\n'));
            self.written_to = start;
        }
        _ = write!(self.xml, "<{tag}");
    }

    fn close(&mut self, tag: &str) {
        _ = write!(self.xml, "</{tag}>");
    }

    fn attribute(&mut self, name: &str, value: Option<&str>) {
        if let Some(value) = value {
            _ = write!(self.xml, " {name}=\"");
            self.escaped(value);
            self.xml.push('"');
        }
    }

    fn escaped(&mut self, text: &str) {
        for letter in text.chars() {
            match letter {
                _ if self.xml.len() > LONGEST_XML => return,
                '&' | '<' | '>' | '"' | '=' | '\n' | '\t' => _ = write!(self.xml, "&#{};", u32::from(letter)),
                // XML has no way to write these.
                '\0'..' ' | '\u{fffe}' | '\u{ffff}' => self.xml.push(' '),
                _ => self.xml.push(letter),
            }
        }
    }
}

fn layer_tag(layer: &Json) -> &'static str {
    let kind = layer.text("type").unwrap_or_default();
    ["group", "objectgroup", "imagelayer"].into_iter().find(|&tag| tag == kind).unwrap_or("layer")
}
