//! A desktop's background work, of which a page has none.

use super::reserve::make_room_for_more_content;
use crate::assets::{Content, Job, pause};

/// A page's content is all decoded behind the loading bar.
pub struct DecodeAhead;

impl DecodeAhead {
    pub fn start(_: &Content) -> Self {
        Self
    }

    /// A cartridge's content is likewise all decoded before it is played.
    pub fn before_play(content: &Content) -> Option<Job<'static, ()>> {
        Some(decode_beside_play(content))
    }
}

/// Leaves nothing of this content for a frame to decode or read, in any language.
pub fn decode_all(content: &Content) -> Job<'static, ()> {
    let content = content.clone();
    Job::new(async move {
        content.prepare_for_whole_story().await;
        for code in Vec::from_iter(content.languages.codes()) {
            while !content.read_more_of(&code) {
                pause().await;
            }
        }
    })
}

/// The same, while other content is in play.
pub(super) fn decode_beside_play(content: &Content) -> Job<'static, ()> {
    let decoding = decode_all(content);
    Job::new(async move {
        make_room_for_more_content().await;
        decoding.await;
    })
}
