//! What the game knows of its texts: their ids, speeches and stage directions. The words are in `assets::story`.

mod direction;
mod text;

use std::collections::BTreeMap;
use std::sync::Arc;

pub use direction::{ActorPose, Direction, Emote, Facing, Figure, HERO_LABEL, Spot};
pub use text::{Beat, Speech, Text, TextKind};

/// The id of the plot that opens a new game.
pub(crate) const INTRO: &str = "intro";
/// The id of the plot that finishes the game.
pub(crate) const ENDING: &str = "ending";
/// What begins the id of each lesson that the game gives by itself. The rest is its topic.
pub(crate) const LESSON_PREFIX: &str = "tutorial.";

/// All texts, by id.
#[derive(Clone, Debug, Default)]
pub struct Script {
    texts: BTreeMap<String, Arc<Text>>,
}

impl Script {
    pub(crate) fn insert(&mut self, text: Text) {
        self.texts.insert(text.id.clone(), Arc::new(text));
    }

    /// A digest of all that in the texts can change how the game plays.
    pub(crate) fn digest(&self) -> u64 {
        let bytes = postcard::to_allocvec(&self.texts).expect("every sequence in a text knows its length");
        xxhash_rust::xxh3::xxh3_64(&bytes)
    }

    /// The text of that id, in any letter case.
    pub fn get(&self, id: &str) -> Option<&Arc<Text>> {
        self.texts.get(&id.to_ascii_lowercase())
    }

    pub fn texts(&self) -> impl Iterator<Item = &Text> {
        self.texts.values().map(Arc::as_ref)
    }

    /// Every picture that a stage direction names, and the text that names it.
    pub(crate) fn pictures(&self) -> impl Iterator<Item = (String, &Text)> {
        self.directions().flat_map(|(direction, text)| direction.pictures().map(move |name| (name, text)))
    }

    /// The id of the speaker of each speech that has one.
    pub(crate) fn speakers(&self) -> impl Iterator<Item = &str> {
        self.texts().flat_map(|text| &text.beats).filter_map(|beat| match beat {
            Beat::Say(speech) => speech.speaker.as_deref(),
            Beat::Direct(_) => None,
        })
    }

    /// Every stage direction, and the text that gives it.
    pub(crate) fn directions(&self) -> impl Iterator<Item = (&Direction, &Text)> {
        self.texts().flat_map(|text| {
            text.beats.iter().filter_map(move |beat| match beat {
                Beat::Direct(direction) => Some((direction, text)),
                Beat::Say(_) => None,
            })
        })
    }
}
