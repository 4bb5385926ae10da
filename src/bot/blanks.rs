//! The bot's errands at blanks: it works out each room's puzzle, and makes the first edit of the answer.

use std::collections::BTreeMap;

use super::errand::{Errand, Task};
use super::hands::Hands;
use super::sight::Sight;
use crate::game::screens::blank::{BlankItem, BlankScreen};
use crate::input::Action;
use crate::level::{Edit, LockId, Position, Puzzle, ThingId};
use crate::rules::words::Then;

/// All that an answer depends on: how the puzzle stands, the party's words, whether it can leap, and
/// whether it is in the room.
type PuzzleQuestion = (Position, Vec<Then>, bool, bool);

/// The first edit of an answer, with its blank, unless there is none to make.
type NextEdit = Option<(ThingId, Edit)>;

/// What it last worked out in each lock box, since a search is too slow to repeat at every plan.
#[derive(Clone, Debug, Default)]
pub struct Answers(BTreeMap<Option<LockId>, (PuzzleQuestion, NextEdit)>);

impl Answers {
    pub fn errands(&mut self, sight: &Sight) -> Vec<Errand> {
        let words: Vec<Then> = sight.build.words.thens().collect();
        if words.is_empty() || sight.stage.fight.is_some() {
            return Vec::new();
        }
        let puzzles = Puzzle::all(sight.level);
        puzzles.filter_map(|(lock, puzzle)| self.errand(lock, &puzzle, &words, sight)).collect()
    }

    fn errand(
        &mut self,
        lock: Option<LockId>,
        puzzle: &Puzzle,
        words: &[Then],
        sight: &Sight,
    ) -> Option<Errand> {
        let (is_here, blanks) = (lock == sight.stage.lock, &sight.stage.blanks);
        let (position, first) = (sight.field.position_of(puzzle), puzzle.blanks().next()?);
        if is_here && (blanks.is_stirred() || puzzle.settled(position.clone()) != position) {
            return Some(Errand::watching(blanks.loans().last().map_or(first, |loan| loan.blank), sight));
        }
        let from = if is_here { sight.hero.pos } else { sight.level.thing(first).pos() };
        let question = (position, words.to_vec(), sight.build.dash_item, is_here);
        if self.0.get(&lock).is_none_or(|(asked, _)| *asked != question) {
            let answer = puzzle.solve(&question.0, from, words, question.2);
            self.0.insert(lock, (question, answer.and_then(|answer| answer.edits.first().copied())));
        }
        let (blank, edit) = self.0[&lock].1?;
        Some(Errand::at(blank, Task::Edit(edit), sight))
    }
}

/// Walks the cursor of a blank's screen to the edit that it came to make, and makes it.
pub fn work_screen(screen: &BlankScreen, edit: Option<Edit>, hands: &mut Hands) {
    let wanted = screen
        .menu
        .buttons
        .iter()
        .find(|button| button.enabled && edit.is_some_and(|edit| button.item == BlankItem::Edit(edit)));
    let Some((wanted, focus)) = wanted.zip(screen.menu.focus()) else { return hands.tap(Action::Skill1) };
    hands.tap(match (wanted.rect.centre() - focus.rect.centre()).to_array() {
        [0, 0] => Action::Confirm,
        [i32::MIN..0, 0] => Action::Left,
        [_, 0] => Action::Right,
        [_, i32::MIN..0] => Action::Up,
        _ => Action::Down,
    });
}
