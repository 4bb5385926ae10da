//! The shipped art keeps to the shipped palette.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

fn pictures(folder: &Path) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let all = paths.flat_map(|path| if path.is_dir() { pictures(&path) } else { vec![path] });
    all.filter(|path| path.extension().is_some_and(|extension| extension == "png")).collect()
}

#[test]
fn every_pixel_that_shows_is_a_colour_of_the_palette() {
    let charset = Path::new(env!("CARGO_MANIFEST_DIR")).join("charset");
    let levels = |line: &str| line.split_whitespace().take(3).map(|level| level.parse().ok()).collect();
    let palette: BTreeSet<Vec<u8>> =
        fs::read_to_string(charset.join("palette.gpl")).unwrap().lines().filter_map(levels).collect();
    let pictures = pictures(&charset);
    assert!(pictures.len() > 100 && pictures.contains(&charset.join("level/forest/trees.png")));
    for path in pictures {
        let picture = image::open(&path).unwrap().into_rgba8();
        let stray = picture.pixels().find(|pixel| pixel[3] > 0 && !palette.contains(&pixel.0[..3]));
        assert_eq!(stray, None, "{}", path.display());
    }
}
