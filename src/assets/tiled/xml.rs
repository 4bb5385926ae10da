//! Tiled's XML, read so that every complaint names its file and line. A JSON file is read as the same XML.

use std::collections::BTreeMap;
use std::fmt::Display;
use std::path::{Path, PathBuf};
use std::str::FromStr;
use std::sync::Arc;

use glam::Vec2;
use roxmltree::{Node, ParsingOptions};
use xxhash_rust::xxh3::xxh3_64;

use super::json;
use crate::assets::reader::FileReader;
use crate::console::Rgb;
use crate::problem::Problem;

/// The most nodes in a file, and the most attributes. It is ample for the most objects allowed, and bounds the memory
/// that a document takes.
const MOST_NODES: u32 = 750_000;

/// The largest number that is small enough to do sums with.
pub const LARGEST_NUMBER: f32 = 10_000_000.0;

/// Values as text, under their names in lower case.
pub type Properties = BTreeMap<String, String>;

/// The most bytes that the objects of a map may hold in names, classes and properties. Its tiles may hold as many.
pub const MOST_HELD: usize = 32 << 20;
/// Roughly how many bytes holding a property or a tile's traits costs, besides its text.
pub const ENTRY_BYTES: usize = 100;

/// Roughly how many bytes holding `properties` costs.
pub fn bytes_held<'a>(properties: impl IntoIterator<Item = (&'a String, &'a String)>) -> usize {
    properties.into_iter().map(|(name, value)| ENTRY_BYTES + name.len() + value.len()).sum()
}

/// A file's text, kept for as long as its elements are in use.
pub struct XmlFile {
    path: PathBuf,
    name: Arc<str>,
    text: String,
    line_starts: Vec<u32>,
}

impl XmlFile {
    pub fn read(reader: &mut FileReader, path: &Path) -> Result<Self, Problem> {
        let (name, text) = (reader.files.name(path), reader.text(path)?);
        let text = if json::is_json(&text) { json::to_xml(&name, &text)? } else { text };
        let line_starts = text.match_indices('\n').map(|(at, _)| at as u32 + 1).collect();
        Ok(Self { path: path.into(), name: name.into(), text, line_starts })
    }

    /// Its name and the digest of its text, which together tell it from any other file or version.
    pub fn identity(&self) -> (String, u64) {
        (self.name.to_string(), xxh3_64(self.text.as_bytes()))
    }

    /// The top element must be a `<root>`.
    pub fn parse(&self, root: &str) -> Result<Document<'_>, Problem> {
        let options = ParsingOptions { allow_dtd: true, nodes_limit: MOST_NODES, ..Default::default() };
        // Old versions of Tiled wrote a DOCTYPE, but none writes entities, which can expand without bound.
        if self.text.contains("<!ENTITY") {
            return Err(Problem::error(&self.name, "XML entity declarations are not read"));
        }
        if self.text.bytes().filter(|&byte| byte == b'=').count() > MOST_NODES as usize {
            return Err(Problem::error(&self.name, format!("it has more than {MOST_NODES} XML attributes")));
        }
        let tree = roxmltree::Document::parse_with_options(&self.text, options).map_err(|error| {
            use roxmltree::Error::*;
            let message = match error {
                UnclosedRootNode | UnexpectedEndOfStream => {
                    "the file is truncated: its XML ends early".into()
                }
                NodesLimitReached => format!("it has more than {MOST_NODES} XML nodes"),
                error => format!("this is not well-formed XML: {error}"),
            };
            Problem::error(&self.name, message)
        })?;
        let document = Document { file: self, tree };
        let top = document.top();
        if top.tag() != root {
            return Err(top.error(format!("it holds a <{}> where a <{root}> is wanted", top.tag())));
        }
        Ok(document)
    }
}

pub struct Document<'a> {
    file: &'a XmlFile,
    tree: roxmltree::Document<'a>,
}

impl Document<'_> {
    pub fn top(&self) -> XmlElement<'_> {
        XmlElement { file: self.file, node: self.tree.root_element() }
    }
}

/// A line of a file, which can be complained of after the file's text is gone.
#[derive(Clone)]
pub struct FileLine {
    file: Arc<str>,
    number: usize,
}

impl FileLine {
    pub fn error(&self, message: impl Display) -> Problem {
        Problem::error(&self.file, message).at_line(self.number)
    }

    pub fn warning(&self, message: impl Display) -> Problem {
        Problem::warning(&self.file, message).at_line(self.number)
    }
}

#[derive(Clone, Copy)]
pub struct XmlElement<'a> {
    file: &'a XmlFile,
    node: Node<'a, 'a>,
}

impl<'a> XmlElement<'a> {
    pub fn tag(self) -> &'a str {
        self.node.tag_name().name()
    }

    pub fn path(self) -> &'a Path {
        &self.file.path
    }

    pub fn file(self) -> &'a str {
        &self.file.name
    }

    pub fn line(self) -> FileLine {
        FileLine { file: Arc::clone(&self.file.name), number: self.line_number() }
    }

    pub fn line_number(self) -> usize {
        1 + self.file.line_starts.partition_point(|&start| start as usize <= self.node.range().start)
    }

    pub fn error(self, message: impl Display) -> Problem {
        self.line().error(message)
    }

    pub fn warning(self, message: impl Display) -> Problem {
        self.line().warning(message)
    }

    pub fn elements(self) -> impl Iterator<Item = Self> {
        self.node.children().filter(Node::is_element).map(move |node| Self { node, ..self })
    }

    pub fn children(self, tag: &'a str) -> impl Iterator<Item = Self> {
        self.elements().filter(move |child| child.tag() == tag)
    }

    pub fn child(self, tag: &'a str) -> Option<Self> {
        self.children(tag).next()
    }

    pub fn content(self) -> &'a str {
        self.node.text().unwrap_or_default()
    }

    pub fn text(self, attribute: &str) -> Option<&'a str> {
        self.node.attribute(attribute)
    }

    /// The class of a tile or an object. Tiled has called it `type`, then `class`, then `type` again.
    pub fn class(self) -> Option<&'a str> {
        ["type", "class"].into_iter().filter_map(|name| self.text(name)).find(|class| !class.is_empty())
    }

    pub fn properties(self) -> Properties {
        let all = self.children("properties").flat_map(|list| list.children("property"));
        let entry = |property: XmlElement| {
            let name = property.text("name").unwrap_or_default().trim().to_lowercase();
            (name, property.value())
        };
        all.map(entry).collect()
    }

    /// A property's value. That of a list is its items with commas between them, as they would be typed.
    fn value(self) -> String {
        let own = |part: Self| part.text("value").unwrap_or(part.content());
        match self.child("item") {
            Some(_) => Vec::from_iter(self.children("item").map(own)).join(", "),
            None => own(self).into(),
        }
    }

    /// Whether a map keeps its tiles in chunks, with no fixed size.
    pub fn is_infinite(self) -> bool {
        self.text("infinite") == Some("1")
    }

    pub fn get<T: FromStr>(self, attribute: &str) -> Result<Option<T>, Problem> {
        let invalid = |text| self.error(format!("{attribute}=\"{text}\" is not valid in a <{}>", self.tag()));
        self.text(attribute).map(|text| text.trim().parse().map_err(|_| invalid(text))).transpose()
    }

    pub fn require<T: FromStr>(self, attribute: &str) -> Result<T, Problem> {
        self.get(attribute)?.ok_or_else(|| self.error(format!("the <{}> has no {attribute}", self.tag())))
    }

    /// A number that is small enough to do sums with.
    pub fn number(self, attribute: &str) -> Result<Option<f32>, Problem> {
        match self.get::<f32>(attribute)? {
            Some(number) if !(-LARGEST_NUMBER..=LARGEST_NUMBER).contains(&number) => {
                Err(self.error(format!("{attribute}=\"{number}\" is out of range")))
            }
            number => Ok(number),
        }
    }

    /// Two numbers that go together, each of which may be left out.
    pub fn pair(self, [x, y]: [&str; 2], otherwise: Vec2) -> Result<Vec2, Problem> {
        Ok(Vec2::new(self.number(x)?.unwrap_or(otherwise.x), self.number(y)?.unwrap_or(otherwise.y)))
    }

    /// `#rrggbb` or `#aarrggbb`, with or without the `#`, as a colour and its alpha.
    pub fn colour(self, attribute: &str) -> Result<Option<(Rgb, u8)>, Problem> {
        let Some(text) = self.text(attribute) else { return Ok(None) };
        let digits = text.trim_start_matches('#');
        match (digits.len(), u32::from_str_radix(digits, 16).map(u32::to_be_bytes)) {
            (6, Ok([_, r, g, b])) => Ok(Some((Rgb(r, g, b), u8::MAX))),
            (8, Ok([alpha, r, g, b])) => Ok(Some((Rgb(r, g, b), alpha))),
            _ => Err(self.error(format!("{attribute}=\"{text}\" is not a colour"))),
        }
    }
}
