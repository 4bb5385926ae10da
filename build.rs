//! Names each line of the built-in wording in Rust, rebuilds the binary when a file that it embeds changes, and has
//! a page supply its memory.

use std::path::Path;
use std::{env, fs, io};

/// The files whose messages the code asks for by name. Those of `rules.ftl` are found by the rules' own ids.
const NAMED_LINES: &[&str] = &[
    "levels/text/language.ftl",
    "levels/text/menus.ftl",
    "levels/text/painter.ftl",
    "levels/text/trial.ftl",
    "levels/text/unwritten.ftl",
];
/// What begins the names of those among their messages that are found by an id too.
const FOUND_BY_ID: [&str; 2] = ["cap-", "knob-"];

#[expect(clippy::disallowed_methods, reason = "this runs when the game is built, and is no part of it")]
fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=charset");
    println!("cargo::rerun-if-changed=levels");
    println!("cargo::rerun-if-changed=examples/starter");
    // A page makes the program's memory ready in slices, before the embedded files are copied into it.
    if env::var("CARGO_CFG_TARGET_FAMILY").is_ok_and(|family| family == "wasm") {
        println!("cargo::rustc-link-arg=--import-memory");
    }

    let (mut variants, mut ids) = (String::new(), String::new());
    for file in NAMED_LINES {
        let text = fs::read_to_string(file)?;
        let messages = text.lines().filter(|line| line.starts_with(|first: char| first.is_ascii_lowercase()));
        let ids_here = messages.filter_map(|line| Some(line.split_once(" =")?.0));
        for id in ids_here.filter(|id| !FOUND_BY_ID.iter().any(|prefix| id.starts_with(prefix))) {
            let variant: String = id.split('-').map(|word| word[..1].to_uppercase() + &word[1..]).collect();
            variants += &format!("{variant},");
            ids += &format!("Self::{variant} => {id:?},");
        }
    }
    let code = format!(
        "#[derive(Clone, Copy, Debug, PartialEq, Eq)] pub(crate) enum Line {{ {variants} }}
         impl Line {{ pub(super) fn id(self) -> &'static str {{ match self {{ {ids} }} }} }}"
    );
    fs::write(Path::new(&env::var_os("OUT_DIR").expect("cargo sets it")).join("line.rs"), code)
}
