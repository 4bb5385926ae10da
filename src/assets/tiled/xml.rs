//! Tiled's XML, read so that every complaint names its file and line.

use std::fmt::Display;
use std::path::{Path, PathBuf};
use std::str::FromStr;

use roxmltree::{Document, Node, ParsingOptions};

use crate::assets::files::Reader;
use crate::console::Rgb;
use crate::problem::Problem;

/// Of nodes, and of attributes: ample for the most objects allowed, and a bound on the memory that a document takes.
const MOST_NODES: u32 = 750_000;

/// A file's text, kept for as long as its elements are in use.
pub struct XmlFile {
    path: PathBuf,
    name: String,
    text: String,
    line_starts: Vec<u32>,
}

impl XmlFile {
    pub fn read(reader: &mut Reader, path: &Path) -> Result<Self, Problem> {
        let (name, text) = (reader.files.name(path), reader.text(path)?);
        if text.trim_start().starts_with('{') {
            return Err(Problem::error(
                &name,
                "Tiled's JSON formats are not read: save it as TMX, TSX or TX",
            ));
        }
        let line_starts = text.match_indices('\n').map(|(at, _)| at as u32 + 1).collect();
        Ok(Self { path: path.into(), name, text, line_starts })
    }

    /// Hands `read` the top element, which must be a `<root>`.
    pub fn parse<T>(
        &self,
        root: &str,
        read: impl FnOnce(Element) -> Result<T, Problem>,
    ) -> Result<T, Problem> {
        let options = ParsingOptions { allow_dtd: true, nodes_limit: MOST_NODES, ..Default::default() };
        // Old versions of Tiled wrote a DOCTYPE, but none writes entities, which can expand without bound.
        if self.text.contains("<!ENTITY") {
            return Err(Problem::error(&self.name, "XML entity declarations are not read"));
        }
        if self.text.bytes().filter(|&byte| byte == b'=').count() > MOST_NODES as usize {
            return Err(Problem::error(&self.name, format!("it has more than {MOST_NODES} XML attributes")));
        }
        let document = Document::parse_with_options(&self.text, options).map_err(|error| {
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
        let top = Element { file: self, node: document.root_element() };
        if top.tag() != root {
            return Err(top.error(format!("it holds a <{}> where a <{root}> is wanted", top.tag())));
        }
        read(top)
    }
}

#[derive(Clone, Copy)]
pub struct Element<'a> {
    file: &'a XmlFile,
    node: Node<'a, 'a>,
}

impl<'a> Element<'a> {
    pub fn tag(self) -> &'a str {
        self.node.tag_name().name()
    }

    pub fn path(self) -> &'a Path {
        &self.file.path
    }

    pub fn file(self) -> &'a str {
        &self.file.name
    }

    pub fn line(self) -> usize {
        1 + self.file.line_starts.partition_point(|&start| start as usize <= self.node.range().start)
    }

    pub fn error(self, message: impl Display) -> Problem {
        Problem::error(self.file(), message).at_line(self.line())
    }

    pub fn warning(self, message: impl Display) -> Problem {
        Problem::warning(self.file(), message).at_line(self.line())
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

    /// Tiled has called it `type`, then `class`, then `type` again.
    pub fn class(self) -> Option<&'a str> {
        ["type", "class"].into_iter().filter_map(|name| self.text(name)).find(|class| !class.is_empty())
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
        const LARGEST: f32 = 10_000_000.0;
        match self.get::<f32>(attribute)? {
            Some(number) if !(-LARGEST..=LARGEST).contains(&number) => {
                Err(self.error(format!("{attribute}=\"{number}\" is out of range")))
            }
            number => Ok(number),
        }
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
