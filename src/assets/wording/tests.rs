//! The wording as it is read from Fluent files.

use std::sync::Arc;

use tempfile::TempDir;

use super::{Line, Wording, list, read};
use crate::assets::files::Files;
use crate::assets::job::Job;
use crate::assets::reader::FileReader;
use crate::platform::native::Disk;
use crate::problem::Problem;
use crate::rules::Spell;
use crate::storage::Storage;

fn with_file(name: &str, text: &str) -> (Wording, Vec<Problem>) {
    let folder = TempDir::new().unwrap();
    Disk.replace(&folder.path().join("levels/text").join(name), text.as_bytes(), None).unwrap();
    let files = Files::Folder(Arc::new(Disk), folder.path().into());
    let mut reader = FileReader::new(&files);
    let wording = Job::new(read(&list(&files).unwrap(), &mut reader)).finish();
    (wording, reader.problems)
}

#[test]
fn a_folders_file_of_any_name_rewords_the_lines_that_it_has_and_no_others() {
    let text = "\u{feff}back = Return\r\nspell-flame = Fire\r\n\
                runes-kept = { $runes ->\r\n  [one] One rune\r\n *[other] { $runes } runes\r\n}\r\n";
    for name in ["menus.ftl", "a-mod.ftl"] {
        let (wording, problems) = with_file(name, text);
        assert_eq!(problems, []);
        assert_eq!([wording.line(Line::Back), wording.line(Line::Quit)], ["Return", "Quit"]);
        assert_eq!(
            (wording.spell(Spell::Flame), wording.spell_ranks(Spell::Flame)[3]),
            ("Fire", "Explodes on impact")
        );
        assert_eq!(
            [1, 2].map(|runes| wording.say(Line::RunesKept, &[("runes", &runes)])),
            ["One rune", "2 runes"]
        );
    }
}

#[test]
fn each_kind_of_mistake_is_named_with_its_line() {
    let nested = format!("back = {}", "{".repeat(100_000));
    for (text, is_error, named) in [
        ("back Return", true, "="),
        ("level = Rank { $rank }", true, "$rank"),
        ("back = { back }", true, "yclic"),
        (&nested, true, "100 brackets"),
        ("bakc = Return", false, "bakc"),
    ] {
        let (_, problems) = with_file("mine.ftl", &format!("# Mine\n{text}\n"));
        let fits = |problem: &Problem| {
            (problem.is_error(), problem.line) == (is_error, Some(2)) && problem.message.contains(named)
        };
        assert!(matches!(&problems[..], [problem] if fits(problem)), "{named}: {problems:?}");
    }
}
