//! Where the work goes, what else in the file is kept, and what happens when another editor saves too.

use std::fs::{self, File};
use std::io::Write;
use std::path::Path;

use glam::IVec2;
use glyphbound::studio::painter::{Command, Leaving, PainterReport};
use image::Rgba;
use png::{BitDepth, ColorType};

use crate::studio::*;

const FANG: &str = "charset/player/fang.png";
const THEIRS: [u8; 4] = [1, 2, 3, 255];

/// Writes a sheet of this kind, whose samples take all sorts of values, with a note in it.
fn write_sheet(path: &Path, kind: ColorType, depth: BitDepth, clear: &[u8]) {
    let mut encoder = png::Encoder::new(File::create(path).unwrap(), 54, 18);
    encoder.set_color(kind);
    encoder.set_depth(depth);
    if kind == ColorType::Indexed {
        encoder.set_palette(Vec::from_iter((0..3 << depth as u32).map(|level| (level / 3) as u8)));
    }
    if !clear.is_empty() {
        encoder.set_trns(clear);
    }
    encoder.add_text_chunk("Author".into(), "An artist".into()).unwrap();
    let length = (54 * kind.samples() * depth as usize).div_ceil(8) * 18;
    let samples =
        (0..length).map(|index| if index % 11 < 6 && index % 7 < 3 { 0 } else { (index * 37) as u8 | 1 });
    encoder.write_header().unwrap().write_image_data(&Vec::from_iter(samples)).unwrap();
}

/// Another editor saves the sheet with this pixel of the tile changed.
fn save_elsewhere(studio: &Studio, pixel: (i32, i32)) -> Vec<u8> {
    let (mut theirs, at) = (studio.read(SHEET), (CORNER + IVec2::from(pixel)).as_uvec2());
    theirs[(at.x, at.y)] = Rgba(THEIRS);
    theirs.save(studio.path(SHEET)).unwrap();
    fs::read(studio.path(SHEET)).unwrap()
}

#[test]
fn no_other_pixel_changes_in_any_kind_of_png() {
    use BitDepth::*;
    use ColorType::*;
    let kinds: [(_, _, &[u8], _); 9] = [
        (Indexed, Two, &[0], Indexed),
        (Indexed, Eight, &[0, 128], Rgba),
        (Grayscale, Four, &[0, 0], Rgba),
        (Grayscale, Sixteen, &[], Rgba),
        (GrayscaleAlpha, Eight, &[], Rgba),
        (Rgb, Eight, &[0; 6], Rgba),
        (Rgb, Sixteen, &[0; 6], Rgba),
        (Rgba, Eight, &[], Rgba),
        (Rgba, Sixteen, &[], Rgba),
    ];
    let mut studio = Studio::at_tile();
    for (kind, depth, clear, saved_as) in kinds {
        write_sheet(&studio.path(SHEET), kind, depth, clear);
        let deep = |studio: &Studio| image::open(studio.path(SHEET)).unwrap().into_rgba16();
        let mut wanted = deep(&studio);
        wanted[(CORNER.x as u32 + 2, CORNER.y as u32 + 3)].0 = GOLD.map(|level| u16::from(level) * 257);
        studio.painter.catch_up(&studio.content);
        studio.drag(&[(2, 3)]).keys("S");
        assert!(deep(&studio) == wanted, "{kind:?} {depth:?}");
        let reader = png::Decoder::new(std::io::Cursor::new(fs::read(studio.path(SHEET)).unwrap()))
            .read_info()
            .unwrap();
        assert_eq!(
            (reader.info().color_type, &*reader.info().uncompressed_latin1_text[0].text),
            (saved_as, "An artist")
        );
    }
}

#[test]
fn with_a_folder_of_assets_it_saves_there_and_not_in_the_profile() {
    let mut studio = Studio::after(|folder| fs::create_dir_all(folder.join("art/charset")).unwrap());
    studio.click(HERO).keys("Space S");
    let listed =
        fs::read_dir(studio.path("art/charset/player")).unwrap().map(|entry| entry.unwrap().file_name());
    assert_eq!(Vec::from_iter(listed), ["fang.png"]);
    assert!(!studio.path("me").exists());
}

#[test]
fn the_profile_keeps_the_work_for_later_launches_until_the_original_is_brought_back() {
    let mut studio = Studio::new();
    let original = studio.plain_frame();
    studio.click(HERO).keys("Space S");
    let mut studio = studio.relaunched();
    assert_eq!(changes(&original, &studio.plain_frame()), [(HERO, GOLD)]);
    studio.click(HERO).press(Command::Original);
    assert!(studio.game_frame() == original);
    studio.keys("S");
    assert!(!studio.path("me/painted").join(FANG).exists());
    assert!(studio.relaunched().plain_frame() == original);
}

#[test]
fn a_painted_copy_that_is_broken_can_be_painted_afresh_and_its_bytes_are_kept() {
    let mut studio = Studio::new();
    let (original, copy) = (studio.plain_frame(), studio.path("me/painted").join(FANG));
    fs::create_dir_all(copy.parent().unwrap()).unwrap();
    fs::write(&copy, "torn").unwrap();
    let mut studio = studio.relaunched();
    assert!(studio.plain_frame() == original);
    studio.click(HERO).keys("Space S").reload();
    assert_eq!(changes(&original, &studio.plain_frame()), [(HERO, GOLD)]);
    assert_eq!(fs::read(copy.with_added_extension("broken")).unwrap(), b"torn");
}

#[test]
fn a_cartridge_is_painted_in_the_profile_and_a_new_one_is_made_of_both() {
    let palette = "GIMP Palette\r\n1 2 3 mine\r\n";
    let mut studio = Studio::after(|folder| {
        let mut zip = zip::ZipWriter::new(File::create(folder.join("quest.zip")).unwrap());
        zip.start_file("charset/palette.gpl", zip::write::SimpleFileOptions::default()).unwrap();
        zip.write_all(palette.as_bytes()).unwrap();
        for (name, text) in [("levels/text/mine.txt", "[note mine]\nMine."), ("diary.txt", "private")] {
            zip.start_file(name, zip::write::SimpleFileOptions::default()).unwrap();
            zip.write_all(text.as_bytes()).unwrap();
        }
        zip.finish().unwrap();
    });
    let original = studio.game_frame();
    studio.click(HERO).click(IVec2::new(104, 278)).keys("Space K");
    assert!(studio.painter.take_reports().ends_with(&[PainterReport::Cartridge]));
    studio.reload();
    assert_eq!(changes(&original, &studio.plain_frame()), [(HERO, THEIRS)]);
    let digest = xxhash_rust::xxh3::xxh3_64(&fs::read(studio.path("quest.zip")).unwrap()) >> 32;
    let painted = fs::read(studio.path(&format!("me/painted-{digest:08x}")).join(FANG)).unwrap();
    let wanted = [
        ("charset/palette.gpl".into(), palette.into()),
        ("levels/text/mine.txt".into(), "[note mine]\nMine.".into()),
        (FANG.into(), painted),
    ];
    assert!(studio.content.for_cartridge().unwrap().1 == wanted.into());
}

#[test]
fn the_reload_that_follows_a_save_leaves_later_strokes_and_undo_alone() {
    let mut studio = Studio::at_tile();
    studio.drag(&[(1, 1)]).keys("S").drag(&[(2, 2)]).reload();
    assert_eq!(studio.saved(), [((1, 1), GOLD), ((2, 2), GOLD)]);
    studio.reload();
    assert_eq!(studio.keys("Z Z").saved(), []);
}

#[test]
fn another_editors_save_is_merged_whether_or_not_the_watcher_has_told_of_it() {
    let mut studio = Studio::at_tile();
    studio.drag(&[(1, 1)]);
    save_elsewhere(&studio, (2, 2));
    studio.reload();
    save_elsewhere(&studio, (3, 3));
    assert_eq!(studio.saved(), [((1, 1), GOLD), ((2, 2), THEIRS), ((3, 3), THEIRS)]);
}

#[test]
fn a_newer_save_of_the_same_pixel_is_left_as_it_is_and_the_strokes_go_to_a_copy() {
    let mut studio = Studio::at_tile();
    studio.drag(&[(1, 1), (2, 1)]);
    let theirs = save_elsewhere(&studio, (1, 1));
    studio.keys("S S");
    assert!(fs::read(studio.path(SHEET)).unwrap() == theirs);
    let mine = changes(&sheet(), &studio.read("tiles.painted-1.png"));
    assert_eq!(mine, [(CORNER + 1, GOLD), (CORNER + IVec2::new(2, 1), GOLD)]);
    assert!(matches!(&studio.problems()[..], [problem] if problem.contains("tiles.painted-1.png")));
}

#[test]
fn a_newer_save_that_is_half_written_or_of_another_size_is_not_written_over() {
    let mut resized = std::io::Cursor::new(Vec::new());
    image::RgbaImage::new(8, 8).write_to(&mut resized, image::ImageFormat::Png).unwrap();
    for theirs in [&resized.get_ref()[..40], resized.get_ref()] {
        let mut studio = Studio::at_tile();
        studio.drag(&[(1, 1)]);
        fs::write(studio.path(SHEET), theirs).unwrap();
        studio.keys("S Space").screen("resized");
        assert_eq!(fs::read(studio.path(SHEET)).unwrap(), theirs);
        assert_eq!(changes(&sheet(), &studio.read("tiles.painted-1.png")), [(CORNER + 1, GOLD)]);
    }
}

#[test]
fn leaving_asks_about_unsaved_work_and_even_thrown_away_it_can_be_undone() {
    let mut studio = Studio::at_tile();
    let original = studio.game_frame();
    studio.drag(&[(1, 1)]).keys("Esc Esc Esc");
    assert!(studio.painter.is_open() && studio.painter.has_unsaved_work());
    studio.keys("Esc Down Space");
    assert!(!studio.painter.is_open() && studio.game_frame() == original);

    studio.play(0, []);
    studio.click(TILE).keys("Z").painter.leave(Leaving::Game);
    assert!(!studio.painter.take_reports().contains(&PainterReport::Quit));
    assert!(studio.keys("Space").painter.take_reports().ends_with(&[PainterReport::Quit]));
    assert_eq!(changes(&sheet(), &studio.read(SHEET)), [(CORNER + 1, GOLD)]);
}

#[test]
fn a_save_that_fails_says_so_and_keeps_the_painter_open() {
    let mut studio = Studio::after(|folder| fs::write(folder.join("me"), "not a folder").unwrap());
    studio.click(HERO).keys("Space").press(Command::Leave).keys("Space");
    assert!(studio.painter.is_open() && studio.painter.has_unsaved_work());
    assert!(
        matches!(&studio.problems()[..], [problem] if problem.contains("fang.png: could not be written"))
    );
}
