//! Follows `docs/tutorial.md` by reading its steps from the page, and plays the example quest.

use std::fmt::Write;
use std::fs;
use std::path::{Path, PathBuf};

use image::Rgba;

use crate::{Home, Run};

/// The folder that the tutorial makes.
const GAME: &str = "pumpkins/";
/// Ten minutes, in which the bot must finish either game.
const PATIENCE: u32 = 36_000;

fn in_repository(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

/// What is set in `code` in a piece of the page.
fn quoted(text: &str) -> Vec<&str> {
    text.split('`').skip(1).step_by(2).collect()
}

/// The files of the game that a piece of the page names.
fn files(text: &str) -> Vec<&str> {
    quoted(text).into_iter().filter(|span| span.starts_with(GAME)).collect()
}

/// The cells of each row of a table, after its heading.
fn rows(table: &str) -> impl Iterator<Item = Vec<&str>> {
    table.lines().skip(2).map(|row| row.split('|').skip(1).map(str::trim).collect())
}

fn pair(text: &str) -> (u32, u32) {
    let (x, y) = text.split_once(", ").unwrap();
    (x.parse().unwrap(), y.parse().unwrap())
}

#[track_caller]
fn assert_clean(run: &Run) {
    assert!(run.status == Some(0) && !run.err.contains("warning:"), "{run:?}");
}

#[track_caller]
fn assert_no_problems(check: &Run) {
    assert_clean(check);
    assert!(check.out.contains("0 errors, 0 warnings"), "{check:?}");
}

/// Someone who does as the page says, with the bot in place of the window.
struct Reader {
    home: Home,
    /// The map that is open in Tiled.
    map: String,
    /// Each command, with what it did.
    runs: Vec<(String, Run)>,
}

impl Reader {
    fn follow(page: &str) -> Self {
        let mut reader = Self { home: Home::new(), map: String::new(), runs: Vec::new() };
        let mut lead = "";
        for (index, piece) in page.split("```").enumerate() {
            if index % 2 == 1 {
                let (language, block) = piece.split_once('\n').unwrap();
                reader.block(lead, language, block);
            } else {
                for paragraph in piece.trim().split("\n\n") {
                    reader.paragraph(paragraph);
                    lead = paragraph;
                }
            }
        }
        reader
    }

    /// Types a code block where the paragraph that leads to it says.
    fn block(&mut self, lead: &str, language: &str, block: &str) {
        if language == "sh" {
            return block.lines().for_each(|line| self.command(line));
        }
        let file = files(lead).pop().unwrap_or_else(|| panic!("no file is named for:\n{block}"));
        let old = self.home.read(file);
        let new = if language == "diff" {
            let line = |sign| block.lines().find_map(|line| line.strip_prefix(sign)).unwrap();
            assert!(old.contains(line('-')), "{file} has no {}", line('-'));
            old.replace(line('-'), line('+'))
        } else if lead.contains("Add this at the end") {
            old + block
        } else {
            assert!(lead.contains("Replace everything"), "what is to be done with:\n{block}");
            block.into()
        };
        self.home.write(file, new);
    }

    fn command(&mut self, line: &str) {
        let arguments = line.strip_prefix("glyphbound ").unwrap();
        let opens_window = arguments.starts_with("--");
        let run = if opens_window {
            self.home.run(&format!("simulate --bot --every 60 --ticks {PATIENCE} {arguments}"))
        } else {
            self.home.run(arguments)
        };
        assert_clean(&run);
        self.runs.push((arguments.into(), run));
    }

    /// Does what a paragraph says to do in a pixel editor or in Tiled.
    fn paragraph(&mut self, text: &str) {
        if text.contains("Paint the pixel") {
            let [file, place, colour] = quoted(text)[..] else { panic!("{text}") };
            let [_, red, green, blue] = u32::from_str_radix(&colour[1..], 16).unwrap().to_be_bytes();
            let mut picture = image::open(self.home.path(file)).unwrap().into_rgba8();
            let (x, y) = pair(place);
            picture.put_pixel(x, y, Rgba([red, green, blue, u8::MAX]));
            picture.save(self.home.path(file)).unwrap();
        } else if text.contains("Open Project") {
            assert!(self.home.read(files(text)[0]).contains("gourdling"));
        } else if text.contains("Save As") {
            let [from, to] = files(text)[..] else { panic!("{text}") };
            self.home.write(to, self.home.read(from));
            self.map = to.into();
        } else if text.starts_with("| Picture | Save it as |") {
            for row in rows(text) {
                let link = row[0].rsplit_once('(').unwrap().1.trim_end_matches(')');
                self.home.write(files(row[1])[0], fs::read(in_repository("docs").join(link)).unwrap());
            }
        } else if text.starts_with("| Class | Name |") {
            self.place_objects(text);
        }
    }

    /// Puts a table's objects in place of those on the open map.
    fn place_objects(&self, table: &str) {
        let map = self.home.read(&self.map);
        let mut placed = map[..map.find("<object ").unwrap()].to_owned();
        for (id, row) in (100..).zip(rows(table)) {
            let (class, name, (x, y)) = (row[0].trim_matches('`'), row[1].trim_matches('`'), pair(row[2]));
            let (width, height) = if row[3].is_empty() { (0, 0) } else { pair(row[3]) };
            let place = format!(r#"x="{x}" y="{y}" width="{width}" height="{height}""#);
            write!(placed, r#"<object id="{id}" type="{class}" name="{name}" {place}><properties>"#).unwrap();
            for property in quoted(row[4]).chunks(2) {
                write!(placed, r#"<property name="{}" value="{}"/>"#, property[0], property[1]).unwrap();
            }
            placed += "</properties></object>\n";
        }
        self.home.write(&self.map, placed + &map[map.find("</objectgroup>").unwrap()..]);
    }
}

#[test]
fn the_tutorial_ends_with_a_cartridge_that_plays() {
    let page = fs::read_to_string(in_repository("docs/tutorial.md")).unwrap().replace("\r\n", "\n");
    let Reader { home, runs, .. } = Reader::follow(&page);
    assert_no_problems(&runs.iter().find(|(command, _)| command.starts_with("check")).unwrap().1);

    let (command, played) = runs.last().unwrap();
    assert_eq!(command, "--assets pumpkins.png");
    let last = played.state();
    assert!(last["area"] == "patch" && last["progress"]["finished"] == true, "{last}");
    for met in [r#""kind":"gourdling""#, r#""kind":"acorn""#, r#""text":"pip.hello""#] {
        assert!(played.out.contains(met), "the bot never met {met}");
    }
    // Only a file that the game reads is packed, and a zip names its files in plain text.
    let cartridge = String::from_utf8_lossy(&fs::read(home.path("pumpkins.png")).unwrap()).into_owned();
    for picture in ["acorn.png", "gourdling.png", "tallow-folk.png", "portrait-pip.png"] {
        assert!(cartridge.contains(picture), "{picture} was not packed");
    }
}

#[test]
fn the_example_quest_has_no_problems() {
    let example = in_repository("examples/pumpkin-night");
    assert_no_problems(&Home::new().run(&format!("check '{}'", example.display())));
}

#[test]
fn the_bot_finishes_the_example_quest_from_its_cartridge() {
    let (home, example) = (Home::new(), in_repository("examples/pumpkin-night"));
    assert_clean(&home.run(&format!("pack '{}' quest.png", example.display())));
    let play = |cartridge: &Path| {
        home.run(&format!("simulate --bot --ticks {PATIENCE} --assets '{}'", cartridge.display()))
    };
    let played = play(&home.path("quest.png"));
    assert_clean(&played);
    let last = played.state();
    assert!(last["area"] == "hill" && last["progress"]["finished"] == true, "{last}");
    assert_eq!(last["progress"]["bosses"], 1);

    let in_manual = play(&in_repository("docs/pictures/pumpkin-night.png")).state();
    assert_eq!(in_manual["hash"], last["hash"], "pack the example to docs/pictures/pumpkin-night.png again");
}
