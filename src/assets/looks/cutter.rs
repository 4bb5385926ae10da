//! Cuts frames from the charset's pages, where the keys `page`, `size` and `cell` say.

use glam::IVec2;
use rustc_hash::FxHashSet;

use super::frame::{Frame, Sequence};
use super::notes::Notes;
use super::table::TableReader;
use crate::console::{Bank, Charset, PageKey, Rect};

/// The most cells along one side of a frame.
const LARGEST: u16 = 512;

#[derive(Clone, Copy)]
enum PageChoice {
    /// No table has named a page yet.
    Unmade,
    /// The page named cannot be used, and that has been reported.
    Faulty,
    Page {
        key: PageKey,
        cells: IVec2,
        is_picture: bool,
    },
}

/// The pages and pictures that a looks file can name.
pub struct PageSupply<'a> {
    charset: &'a Charset,
    /// Whether every file of the charset could be read. If not, an absent page may only be a broken one.
    is_whole: bool,
    /// The pages that have been named so far.
    pub named: Notes<FxHashSet<PageKey>>,
    /// Every view of every animation that has been read so far.
    pub sequences: Notes<Vec<Sequence>>,
}

impl<'a> PageSupply<'a> {
    pub fn new(charset: &'a Charset, is_whole: bool) -> Self {
        Self { charset, is_whole, named: Notes::default(), sequences: Notes::default() }
    }

    /// `name` is a file's path under `charset/`, without its extension.
    fn find(&self, name: &str) -> Option<PageChoice> {
        let (folder, stem) = name.split_once('/')?;
        let is_picture = folder.eq_ignore_ascii_case("pictures");
        let key = if is_picture {
            PageKey::picture(stem)
        } else {
            PageKey::page(
                Bank::ALL.into_iter().find(|bank| bank.folder().eq_ignore_ascii_case(folder))?,
                stem,
            )
        };
        self.named.open().insert(key);
        Some(PageChoice::Page { key, cells: self.charset.get(key)?.size(), is_picture })
    }
}

/// Holds the `page` and `size` in force, which a row passes on to the animations inside it.
#[derive(Clone, Copy)]
pub struct Cutter<'a> {
    pub supply: &'a PageSupply<'a>,
    choice: PageChoice,
    size: IVec2,
}

impl<'a> Cutter<'a> {
    pub fn new(supply: &'a PageSupply) -> Self {
        Self { supply, choice: PageChoice::Unmade, size: IVec2::ONE }
    }

    /// Takes on the `page` and the `size` that the table gives, if any.
    pub fn set_by(mut self, table: &mut TableReader) -> Self {
        if let Some(name) = table.value::<String>("page") {
            self.choice = self.choose(table, "page", &name);
        }
        match table.pair("size") {
            Some(size) if size.iter().all(|side| (1..=LARGEST).contains(side)) => {
                self.size = size.map(i32::from).into();
            }
            Some(_) => table.reject("size", format!("must be from 1 to {LARGEST} cells each way")),
            None => {}
        }
        self
    }

    /// The pages that the table lists under `key`, of which there may be `most`.
    pub fn pages(self, table: &mut TableReader, key: &str, most: usize) -> Vec<PageKey> {
        let names: Vec<String> = table.value(key).unwrap_or_default();
        if names.len() > most {
            table.reject(key, format!("must list at most {most} pages"));
        }
        let page = |name: &String| match self.choose(table, key, name) {
            PageChoice::Page { key, .. } => Some(key),
            PageChoice::Unmade | PageChoice::Faulty => None,
        };
        names.iter().take(most).filter_map(page).collect()
    }

    fn choose(self, table: &mut TableReader, key: &str, name: &str) -> PageChoice {
        self.supply.find(name).unwrap_or_else(|| {
            if self.supply.is_whole {
                table.reject(key, format!("is \"{name}\", but there is no charset/{name}.png"));
            }
            PageChoice::Faulty
        })
    }

    /// `count` frames from the table's `cell` on. They run rightwards, and one that would cross the page's edge
    /// starts the next row of that height, at column 0.
    pub fn cut(self, table: &mut TableReader, count: usize) -> Vec<Frame> {
        let cell = table.require("cell").pair("cell");
        let (Some(cell), PageChoice::Page { key, cells, is_picture }) = (cell, self.choice) else {
            if matches!(self.choice, PageChoice::Unmade) {
                table.require("page");
            }
            return vec![Frame::BLANK; count];
        };
        let next = |&place: &Rect| {
            let fits = place.max.x + self.size.x <= cells.x;
            let corner = if fits { place.min.with_x(place.max.x) } else { IVec2::new(0, place.max.y) };
            Some(Rect::at(corner, self.size))
        };
        let first = Rect::at(cell.map(i32::from).into(), self.size);
        let places: Vec<Rect> = std::iter::successors(Some(first), next).take(count).collect();
        if let Some(frame) = places.iter().position(|place| place.max.cmpgt(cells).any()) {
            let fault = format!("puts frame {frame} off its page, which is {}x{} cells", cells.x, cells.y);
            // A picture may be saved at any size, and the game shows what there is of it.
            if is_picture { table.warn("cell", fault) } else { table.reject("cell", fault) }
        }
        places.into_iter().map(|place| Frame::new(key, place)).collect()
    }
}
