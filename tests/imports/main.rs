//! Imports point down the list of modules, and no two files import each other.
//!
//! A file imports another if its code names an item that the other defines, by whatever path. `mod` lines,
//! re-exports and test code do not count.

#![expect(clippy::disallowed_methods, reason = "it reads the source")]

mod graph;
mod source;

use graph::Imports;

/// The top-level modules. Each may import from its own row and from the rows below.
const LAYERS: &[&[&str]] = &[
    &["cli"],
    &["platform"],
    &["runner"],
    &["studio"],
    &["view"],
    &["bot", "touch"],
    &["store"],
    &["assets"],
    &["game"],
    &["field", "duel"],
    &["level"],
    &["rules"],
    &["console", "sound", "input", "storage", "problem", "name", "sparse"],
];

/// The top-level module that a file under `src/` belongs to.
fn module_of(file: &str) -> &str {
    file.split(['/', '.']).nth(1).unwrap_or(file)
}

fn may_import(importer: &str, imported: &str) -> bool {
    let row = |module| LAYERS.iter().position(|row| row.contains(&module));
    match (row(importer), row(imported)) {
        _ if importer == imported => true,
        (Some(above), Some(below)) => above <= below && importer != "rules",
        _ => false,
    }
}

fn upward(imports: &Imports) -> Vec<String> {
    let offenders = imports.iter().filter(|((from, to), _)| !may_import(module_of(from), module_of(to)));
    offenders.map(|((from, to), items)| format!("{from} may not import {items:?} from {to}")).collect()
}

fn mutual(imports: &Imports) -> Vec<String> {
    let offenders =
        imports.iter().filter(|((one, other), _)| one < other).filter_map(|((one, other), taken)| {
            let given = imports.get(&(other.clone(), one.clone()))?;
            Some(format!("{one} imports {taken:?} from {other}, which imports {given:?} from it"))
        });
    offenders.collect()
}

#[test]
fn imports_point_down_the_list_of_modules() {
    let offenders = upward(&graph::of_crate());
    assert!(offenders.is_empty(), "Imports must follow LAYERS, in {}:\n{}", file!(), offenders.join("\n"));
}

#[test]
fn no_two_files_import_each_other() {
    let offenders = mutual(&graph::of_crate());
    assert!(
        offenders.is_empty(),
        "Move an item to a file of its own, or pass less:\n{}",
        offenders.join("\n")
    );
}

#[test]
fn an_import_is_followed_to_the_file_that_defines_the_item() {
    let files = [
        ("src/lib.rs", "mod game; mod rules; #[cfg(test)] mod missing;"),
        ("src/rules.rs", "fn f() { assert!(matches!(x.Game, crate::game::Save)); } pub struct Spell;"),
        (
            "src/game/mod.rs",
            "mod save; mod slot; pub use save::*; pub use slot::Slot; pub struct Game(Save);",
        ),
        ("src/game/save.rs", "use super::{Game as Whole, Slot}; pub struct Save;"),
        (
            "src/game/slot.rs",
            "pub struct Slot(super::Game); #[cfg(test)] mod tests { use crate::game::Save; }",
        ),
    ];
    let imports = graph::of(&|path| files.iter().find(|file| file.0 == path).map(|file| file.1.to_owned()));
    assert_eq!(upward(&imports), [r#"src/rules.rs may not import {"Save"} from src/game/save.rs"#]);
    assert_eq!(
        mutual(&imports),
        [r#"src/game/mod.rs imports {"Save"} from src/game/save.rs, which imports {"Game"} from it"#]
    );
}
