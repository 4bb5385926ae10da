//! Live reload: loads the content again, on a thread of its own, whenever a file of it is saved.

use std::path::Path;
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;
use std::time::Duration;

use notify_debouncer_full::notify::{self, RecursiveMode};
use notify_debouncer_full::{DebounceEventResult, new_debouncer};

use crate::assets::{Loaded, Loader};
use crate::problem::Problem;

/// Long enough for an editor's write and rename to count as one change.
const SETTLING: Duration = Duration::from_millis(40);

pub struct Watcher {
    loads: Receiver<Loaded>,
    /// Whether any file is on disk, to be edited.
    pub is_watching: bool,
}

impl Watcher {
    pub fn start(loader: Loader) -> Self {
        let (sender, loads) = mpsc::channel();
        let folder = loader.folders().pop_first();
        let is_watching = folder.is_some();
        if let Some(folder) = folder {
            thread::spawn(move || {
                if let Err(error) = watch(loader, &sender) {
                    sender.send(Err(unwatchable(&folder, &error))).ok();
                }
            });
        }
        Self { loads, is_watching }
    }

    /// The newest load since the last call.
    pub fn latest(&self) -> Option<Loaded> {
        self.loads.try_iter().last()
    }
}

fn watch(mut loader: Loader, loads: &Sender<Loaded>) -> notify::Result<()> {
    let (alarm, changes) = mpsc::channel();
    let mut debouncer = new_debouncer(SETTLING, None, move |events: DebounceEventResult| {
        // Loading opens the files, and must not set off another load.
        if !events.is_ok_and(|events| events.iter().all(|event| event.kind.is_access())) {
            alarm.send(()).ok();
        }
    })?;
    loop {
        // Folders, since a watch on a file dies when it is saved by rename; and each time, since folders
        // come and go. Loading after that leaves no moment in which a save could be missed.
        let folders = loader.folders();
        for folder in &folders {
            debouncer
                .watch(folder, RecursiveMode::NonRecursive)
                .or_else(|error| if folder.exists() { Err(error) } else { Ok(()) })?;
        }
        let is_unheard = loads.send(loader.load()).is_err();
        // A map may now name a file in a folder that is not yet watched.
        if is_unheard || loader.folders().is_subset(&folders) && changes.recv().is_err() {
            return Ok(());
        }
        changes.try_iter().for_each(drop);
    }
}

fn unwatchable(folder: &Path, error: &notify::Error) -> Problem {
    Problem::error(&folder.display().to_string(), format!("changes here cannot be watched for: {error}"))
}
