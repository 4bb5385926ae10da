//! The words for each difficulty.

use crate::assets::wording::Line;
use crate::rules::Difficulty;

/// A difficulty's name, and a line on what it means.
pub fn difficulty_lines(difficulty: Difficulty) -> (Line, Line) {
    match difficulty {
        Difficulty::Story => (Line::DifficultyStory, Line::DifficultyStoryHelp),
        Difficulty::Normal => (Line::DifficultyNormal, Line::DifficultyNormalHelp),
        Difficulty::Hard => (Line::DifficultyHard, Line::DifficultyHardHelp),
    }
}
