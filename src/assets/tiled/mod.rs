//! Reads Tiled's files: a map into a level to play and scenery to show, and a world into the places of its maps.
//! Every size that a file declares is checked before anything is allocated for it.

mod data;
mod decor;
mod figure;
mod filling;
mod grid;
mod ground;
mod json;
mod layers;
mod map;
mod objects;
mod paint;
mod placing;
mod project;
mod sceneries;
mod tileset;
mod tsx;
mod warnings;
mod world;
mod xml;

pub use map::{Map, MapFile, Site, read_map};
pub use tileset::TilesetCache;
pub use warnings::grouped;
pub use world::{list_maps, maps_in};
