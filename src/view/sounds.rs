//! The sounds of menus and text, and the tune for each scene.

use super::cue::{Cue, Music};
use super::{Feedback, duel, field};
use crate::assets::Content;
use crate::game::endless::Endless;
use crate::game::{Event, Game, Mode, PartyChange, Phase, Play, Scene};

/// The sounds that last for as long as a button is held.
pub(super) const CHARGES: [Cue; 3] = [Cue::SabreCharge, Cue::CannonCharge, Cue::SpellCharge];

pub fn music(game: &Game, content: &Content) -> Option<Music> {
    let campaign = match game.mode() {
        Mode::Title(title) if title.rolling.is_some() => return Some(Music::Ending),
        Mode::Title(title) if title.is_lobby() => return Some(Music::Margin),
        Mode::Title(_) => return Some(Music::Title),
        Mode::Trial(trial) => return duel::music(trial),
        Mode::Rematch(rematch) if rematch.is_finished() => return Some(Music::Ending),
        Mode::Rematch(rematch) => return play_music(&rematch.play, content),
        Mode::Endless(endless) => return run_music(endless, content),
        Mode::Campaign(campaign) => campaign,
    };
    match &campaign.scene {
        Scene::Plot(plot) => match &plot.set.music {
            Some(called) => called.as_ref()?.parse().ok().map(Music::named),
            None => Some(if plot.is_ending() { Music::Ending } else { Music::Plot }),
        },
        Scene::Trial(trial) => duel::music(trial),
        Scene::Credits(_) => Some(Music::Ending),
        Scene::Play => play_music(&campaign.play, content),
    }
}

/// A floor's tune plays on from room to room. The quiet one is for before the first fight and after a boss's or the last.
fn run_music(endless: &Endless, content: &Content) -> Option<Music> {
    const FLOORS: [Music; 4] =
        [Music::UnwrittenForest, Music::UnwrittenDungeon, Music::UnwrittenFoundry, Music::UnwrittenLoom];
    if let Some(trial) = &endless.trial {
        return duel::music(trial);
    }
    let (run, usual) = (&endless.run, play_music(&endless.play, content)?);
    Some(match endless.play.field.boss() {
        _ if run.is_over || run.route.is_empty() => Music::Margin,
        Some(_) => usual,
        None if run.depth().is_boss() => Music::Margin,
        None if field::named_music(&endless.play.field).is_some() => usual,
        None => FLOORS[run.depth().floor_in_loop() as usize],
    })
}

fn play_music(play: &Play, content: &Content) -> Option<Music> {
    (!matches!(play.phase, Phase::Mourning { .. })).then(|| field::music(&play.field, &content.looks))
}

pub fn hear(game: &Game, feedback: &mut Feedback) {
    game.events().iter().filter_map(cue).for_each(|cue| feedback.play(cue));
    // A charge's whine would otherwise sound on while time is stopped.
    if !game.is_playing() {
        feedback.stopped.extend(CHARGES);
    }
}

fn cue(event: &Event) -> Option<Cue> {
    Some(match event {
        Event::CursorMoved => Cue::MenuMove,
        Event::Picked => Cue::MenuConfirm,
        Event::Refused => Cue::Refuse,
        Event::WentBack => Cue::MenuBack,
        Event::MenuOpened | Event::ChoiceOpened => Cue::Pause,
        Event::TutorialOpened => Cue::Tutorial,
        Event::Barked => Cue::Text,
        Event::SpeechEnded => Cue::Page,
        Event::UpgradeChosen(_) | Event::UpgradeGiven(_) | Event::SpellRaised(_) => Cue::Upgrade,
        Event::WordLifted => Cue::TileLift,
        Event::WordSet => Cue::TileSet,
        Event::SentenceMade => Cue::SentenceMade,
        Event::SoundCalled(name) => Cue::named(name.parse().ok()?),
        Event::Travelled => Cue::Travel,
        Event::Revived => Cue::Respawn,
        Event::PartyChanged(PartyChange::Join) => Cue::Join,
        Event::PartyChanged(PartyChange::Leave) => Cue::Part,
        Event::PartyChanged(PartyChange::Trade) => Cue::Swap,
        Event::PrizeAppeared => Cue::Secret,
        Event::DoorsOpened => Cue::Door,
        Event::WordChosen(_) => Cue::WordFound,
        Event::SentenceGained => Cue::Treasure,
    })
}
