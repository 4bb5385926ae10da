//! Tests of the readers, on small files made here.

#![expect(
    clippy::disallowed_methods,
    clippy::disallowed_types,
    reason = "these tests make folders, as an artist would"
)]

mod collages;
mod damage;
mod faults;
mod folders;
mod grounds;
mod jobs;
mod json;
mod leniency;
mod looks;
mod objects;
mod pngs;
mod project;
mod sheets;
mod spans;

use std::io::Write;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use flate2::Compression;
use flate2::write::{GzEncoder, ZlibEncoder};
use glam::IVec2;
use image::{Rgba, RgbaImage};
use tempfile::TempDir;
use xxhash_rust::xxh3::xxh3_64;

use super::files::Files;
use super::png::Verify;
use super::reader::FileReader;
use super::tiled::{self, Map, MapFile};
use super::{Job, Loader, Source};
use crate::platform::native::Disk;
use crate::problem::Problem;

/// Four tiles of 8x8 in `tiles.png`, which every [`Folder`] has.
const TILESET: &str =
    r#"<tileset firstgid="1" name="t" tilewidth="8" tileheight="8"><image source="tiles.png"/></tileset>"#;

struct Folder(TempDir);

impl Folder {
    fn new() -> Self {
        let folder = Self(TempDir::new().unwrap());
        folder.paint("tiles.png", &noise(16, 16));
        folder
    }

    fn path(&self, name: &str) -> PathBuf {
        let path = self.0.path().join(name);
        std::fs::create_dir_all(path.parent().unwrap()).unwrap();
        path
    }

    fn write(&self, name: &str, bytes: impl AsRef<[u8]>) -> PathBuf {
        std::fs::write(self.path(name), bytes).unwrap();
        self.path(name)
    }

    fn paint(&self, name: &str, picture: &RgbaImage) {
        picture.save(self.path(name)).unwrap();
    }

    fn source(&self) -> Source {
        Source { folder: Some(self.0.path().into()), map: None }
    }

    fn loader(&self) -> Loader {
        Loader::new(Arc::new(Disk), self.source())
    }

    /// Reads `text` as a map, and gives its warnings or its first error.
    fn read(&self, text: impl AsRef<[u8]>) -> Result<(Map, Vec<Problem>), Problem> {
        read(&self.write("map.tmx", text))
    }
}

fn read(path: &Path) -> Result<(Map, Vec<Problem>), Problem> {
    let file = MapFile::at_origin(Files::Loose(Arc::new(Disk)), path.into());
    let mut reader = FileReader::new(&file.files);
    let map = Job::new(tiled::read_map(&file, Verify::Edited, &mut Default::default(), &mut reader)).finish();
    let problems = reader.problems;
    match problems.iter().find(|problem| problem.is_error()) {
        Some(error) => Err(error.clone()),
        None => Ok((map?, problems)),
    }
}

/// Opaque, and with no symmetry that could hide a wrong flip.
fn noise(width: u32, height: u32) -> RgbaImage {
    RgbaImage::from_fn(width, height, |x, y| {
        let [r, g, b, ..] = xxh3_64([x, y, width].map(u32::to_le_bytes).as_flattened()).to_le_bytes();
        Rgba([r, g, b, u8::MAX])
    })
}

/// A map of 4x2 tiles of 8x8. `attributes` replace its own.
fn map(attributes: &str, body: &str) -> String {
    let usual = [
        ("orientation", "orthogonal"),
        ("width", "4"),
        ("height", "2"),
        ("tilewidth", "8"),
        ("tileheight", "8"),
    ];
    let kept = usual.iter().filter(|(name, _)| !format!(" {attributes}").contains(&format!(" {name}=")));
    let usual: String = kept.map(|(name, value)| format!(r#" {name}="{value}""#)).collect();
    format!("<?xml version=\"1.0\"?>\n<map {attributes}{usual}>\n{body}\n</map>\n")
}

fn csv(gids: &[u32]) -> String {
    gids.iter().map(u32::to_string).collect::<Vec<_>>().join(",")
}

/// A layer for [`map`].
fn layer(attributes: &str, gids: [u32; 8]) -> String {
    format!(r#"<layer {attributes} width="4" height="2"><data encoding="csv">{}</data></layer>"#, csv(&gids))
}

/// A layer for [`map`], in base64.
fn packed_layer(compression: &str, gids: &[u32]) -> String {
    let bytes: Vec<u8> = gids.iter().flat_map(|gid| gid.to_le_bytes()).collect();
    let packed = match compression {
        "zlib" => zlib(&bytes),
        "gzip" => {
            let mut encoder = GzEncoder::new(Vec::new(), Compression::fast());
            encoder.write_all(&bytes).unwrap();
            encoder.finish().unwrap()
        }
        "zstd" => ruzstd::encoding::compress_to_vec(&bytes[..], ruzstd::encoding::CompressionLevel::Fastest),
        _ => bytes,
    };
    let data =
        format!(r#"<data encoding="base64" compression="{compression}">{}</data>"#, STANDARD.encode(packed));
    format!(r#"<layer name="packed" width="4" height="2">{data}</layer>"#)
}

fn zlib(bytes: &[u8]) -> Vec<u8> {
    let mut encoder = ZlibEncoder::new(Vec::new(), Compression::fast());
    encoder.write_all(bytes).unwrap();
    encoder.finish().unwrap()
}

#[track_caller]
fn assert_says(problem: &Problem, parts: &[&str]) {
    let message = problem.to_string();
    assert!(parts.iter().all(|part| message.contains(part)), "wanted {parts:?} in: {message}");
}
