//! `new`: starts a small game in a folder, to be edited.

use std::hash::{BuildHasher, RandomState};
use std::path::{Path, PathBuf};
use std::{fs, path};

use clap::Args;

use super::outcome::Outcome;
use super::progress::ProgressBar;
use crate::assets::{self, LONGEST_TITLE};
use crate::platform::native::Disk;
use crate::problem::Problem;
use crate::storage::Storage;

#[derive(Args)]
pub struct NewArgs {
    /// The folder to make it in, after which it is titled; nothing in it is overwritten
    #[arg(value_name = "DIR")]
    folder: PathBuf,
}

impl NewArgs {
    pub fn run(self) -> Outcome {
        let title = title_of(&self.folder);
        let mut files = assets::starter(&title, &format!("game-{:016x}", RandomState::new().hash_one(())));
        // A copy of a tileset that `export` has left will serve as it is, repainted or not.
        let is_taken = |path: &Path| self.folder.join(path).symlink_metadata().is_ok();
        let is_scenery =
            |path: &Path| assets::built_in().any(|(shipped, bytes)| shipped == path && bytes == files[path]);
        let (kept, in_the_way): (Vec<_>, Vec<_>) =
            files.keys().filter(|path| is_taken(path)).cloned().partition(|path| is_scenery(path));
        if let Some(path) = in_the_way.first() {
            let message = "this is there already, and `new` overwrites nothing: name another folder";
            Err(Problem::in_file(&self.folder.join(path), message))?;
        }
        files.retain(|path, _| !kept.contains(path));
        let (bar, mut written) = (ProgressBar::new("Writing"), Vec::new());
        for (path, bytes) in &files {
            let path = self.folder.join(path);
            if let Err(error) = Disk.create(&path, bytes) {
                // Half a game would be in the way of the next try.
                written.into_iter().for_each(|path| drop(fs::remove_file(path)));
                return Err(Problem::unwritable(&path, error).into());
            }
            written.push(path);
            bar.show(written.len() as f32 / files.len() as f32, "Writing");
        }
        drop(bar);
        let folder = self.folder.display();
        println!("Started \"{title}\" in {folder}.");
        println!("To play it, and see your changes as you save them: glyphbound --assets {folder}");
        println!("To edit its maps, open this project in Tiled: {folder}/levels/glyphbound.tiled-project");
        println!("To share it: glyphbound pack {folder} game.png");
        Ok(())
    }
}

/// `pumpkin-night` is "Pumpkin Night".
fn title_of(folder: &Path) -> String {
    let whole = folder.canonicalize().or_else(|_| path::absolute(folder)).unwrap_or_default();
    let name = whole.file_name().unwrap_or_default().to_string_lossy();
    let words = name.split(|letter: char| "-_ ".contains(letter) || letter.is_control()).filter_map(|word| {
        let mut letters = word.chars();
        Some(letters.next()?.to_uppercase().chain(letters).collect::<String>())
    });
    let title: String = Vec::from_iter(words).join(" ").chars().take(LONGEST_TITLE).collect();
    if title.is_empty() { "My Game".into() } else { title.trim_end().into() }
}
