//! The pages and pictures that sprites are drawn from, found by name.

use std::collections::BTreeMap;

use image::RgbaImage;

use super::{Bank, Block, Pages};

/// A page's bank and name, hashed at compile time so that drawing never compares strings.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct PageKey(u64);

impl PageKey {
    pub const fn page(bank: Bank, name: &str) -> Self {
        Self::hash(bank as u8, name)
    }

    pub const fn picture(name: &str) -> Self {
        Self::hash(u8::MAX, name)
    }

    /// 64-bit FNV-1a.
    const fn hash(kind: u8, name: &str) -> Self {
        const PRIME: u64 = 0x0100_0000_01b3;
        let mut hash = (0xcbf2_9ce4_8422_2325 ^ kind as u64).wrapping_mul(PRIME);
        let mut rest = name.as_bytes();
        while let [byte, tail @ ..] = rest {
            hash = (hash ^ *byte as u64).wrapping_mul(PRIME);
            rest = tail;
        }
        Self(hash)
    }
}

#[derive(Clone, Default)]
pub struct Charset {
    pages: Pages,
    named: BTreeMap<PageKey, Block>,
}

impl Charset {
    pub fn add(&mut self, key: PageKey, file: &str, bank: Bank, picture: &RgbaImage) {
        self.named.insert(key, self.pages.add(file, bank, picture));
    }

    pub fn get(&self, key: PageKey) -> Option<Block> {
        self.named.get(&key).copied()
    }

    pub fn pages(&self) -> &Pages {
        &self.pages
    }
}
