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
    alarm: Sender<()>,
    /// Whether any file is on disk, to be edited.
    pub is_watching: bool,
}

impl Watcher {
    pub fn start(mut loader: Loader) -> Self {
        let ((sender, loads), (alarm, changes)) = (mpsc::channel(), mpsc::channel());
        let folder = loader.folders().pop_first();
        let is_watching = folder.is_some();
        let own_alarm = folder.as_ref().map(|_| alarm.clone());
        thread::spawn(move || {
            if let Some((folder, own_alarm)) = folder.zip(own_alarm)
                && let Err(error) = watch(&mut loader, &sender, own_alarm, &changes)
            {
                sender.send(Err(unwatchable(&folder, &error))).ok();
            }
            while changes.recv().is_ok() && sender.send(loader.load()).is_ok() {}
        });
        Self { loads, alarm, is_watching }
    }

    /// Has the content loaded again, for a save in a folder that may not be watched.
    pub fn load_again(&self) {
        self.alarm.send(()).ok();
    }

    /// The newest load since the last call.
    pub fn latest(&self) -> Option<Loaded> {
        self.loads.try_iter().last()
    }
}

fn watch(
    loader: &mut Loader,
    loads: &Sender<Loaded>,
    alarm: Sender<()>,
    changes: &Receiver<()>,
) -> notify::Result<()> {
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
