//! The screens, one to a file. Each is a menu with its own items, and is drawn by its namesake in `view/menus`.

pub mod best_runs;
pub mod blank;
pub mod cartridges;
pub mod code;
pub mod controls;
pub mod errata;
pub mod give_up;
pub mod hall;
pub mod leave;
pub mod lesson;
pub mod level_up;
pub mod lobby;
pub mod map;
pub mod options;
pub mod overwrite;
pub mod pause;
pub mod rematch;
pub mod results;
pub mod run_end;
pub mod rune;
pub mod scoring;
pub mod sentences;
pub mod slots;
pub mod spell_order;
pub mod splits;
mod stack;
pub mod title;
pub mod tools;
pub mod tree;
pub mod trial_pause;
pub mod two_players;
pub mod word_choice;

use serde::Serialize;

pub use stack::ScreenStack;

use super::menu::{Context, Interactive};
use crate::console::Rect;

/// Declares [`Screen`], and passes its methods on to the screen that it holds.
macro_rules! screens {
    ($($variant:ident($screen:ty),)*) => {
        /// Any one screen.
        #[derive(Clone, Debug, Serialize, strum::IntoStaticStr, strum::VariantNames)]
        pub enum Screen {
            $($variant($screen),)*
        }

        $(impl From<$screen> for Screen {
            fn from(screen: $screen) -> Self {
                Self::$variant(screen)
            }
        })*

        impl Screen {
            /// The ticks that the screen has spent in front.
            pub fn age(&self) -> u32 {
                match self {
                    $(Self::$variant(screen) => screen.menu.age,)*
                }
            }

            /// Where the buttons that can be picked are.
            pub fn targets(&self) -> Vec<Rect> {
                match self {
                    $(Self::$variant(screen) => screen.menu.targets(),)*
                }
            }

            /// Where the cursor is.
            pub fn focus(&self) -> Option<Rect> {
                match self {
                    $(Self::$variant(screen) => screen.menu.focus().map(|button| button.rect),)*
                }
            }

            pub(crate) fn has_way_back(&self) -> bool {
                match self {
                    $(Self::$variant(screen) => screen.menu.has_way_back(),)*
                }
            }

            fn step(&mut self, context: &mut Context<Self>) {
                match self {
                    $(Self::$variant(screen) => screen.step(context),)*
                }
            }
        }
    };
}

screens! {
    Blank(blank::BlankScreen),
    BestRuns(best_runs::BestRunsScreen),
    Cartridges(cartridges::CartridgesScreen),
    Code(code::CodeScreen),
    Controls(controls::ControlsScreen),
    Errata(errata::ErrataScreen),
    GiveUp(give_up::GiveUpScreen),
    Hall(hall::HallScreen),
    Leave(leave::LeaveScreen),
    Lesson(lesson::LessonScreen),
    LevelUp(level_up::LevelUpScreen),
    Lobby(lobby::LobbyScreen),
    Map(map::MapScreen),
    Options(options::OptionsScreen),
    Overwrite(overwrite::OverwriteScreen),
    Pause(pause::PauseScreen),
    Rematch(rematch::RematchScreen),
    Results(results::ResultsScreen),
    RunEnd(run_end::RunEndScreen),
    Rune(rune::RuneScreen),
    Scoring(scoring::ScoringScreen),
    Sentences(sentences::SentencesScreen),
    Slots(slots::SlotsScreen),
    SpellOrder(spell_order::SpellOrderScreen),
    Splits(splits::SplitsScreen),
    Title(title::TitleScreen),
    Tools(tools::ToolsScreen),
    Tree(tree::TreeScreen),
    TrialPause(trial_pause::TrialPauseScreen),
    TwoPlayers(two_players::TwoPlayersScreen),
    WordChoice(word_choice::WordChoiceScreen),
}

impl Screen {
    /// Whether the screen asks how the party is to grow.
    pub(crate) fn is_choice(&self) -> bool {
        matches!(self, Self::LevelUp(_) | Self::Rune(_) | Self::WordChoice(_))
    }
}
