//! The way in from the title, how to play, the pause, the results and the score table.

use glyphbound::bot::Bot;
use glyphbound::console::Console;
use glyphbound::game::screens::hall::HallItem;
use glyphbound::game::screens::lesson::LessonItem;
use glyphbound::game::screens::results::ResultsItem;
use glyphbound::game::screens::scoring::ScoringItem;
use glyphbound::game::screens::title::TitleItem;
use glyphbound::game::screens::trial_pause::TrialPauseItem;
use glyphbound::game::{Device, Occasion, SceneName, Standing, Trial};
use glyphbound::input::Action::Pause;
use glyphbound::runner::{ProfileStore, Runner, Seat};
use glyphbound::view::{Hud, View};
use image::RgbaImage;
use serde_json::json;

use super::*;
use crate::game::front::{Front, menu};

/// A player at the devices, with no profile.
struct Visitor(Runner);

impl Visitor {
    fn at(opening: Opening) -> Self {
        let start = Start { opening, ..Start::default() };
        Self(Runner::new(CONTENT.clone(), &start, Seat::Player, ProfileStore::default()).unwrap())
    }

    fn hold(&mut self, actions: &[Action], ticks: u32) -> &mut Self {
        (0..ticks).for_each(|_| self.0.tick(Input::holding(actions.iter().copied())));
        self
    }

    fn tap(&mut self, actions: &[Action]) -> &mut Self {
        actions.iter().fold(self, |visitor, &action| visitor.hold(&[action], 1).hold(&[], 1))
    }

    /// Moves the cursor to the item, and picks it.
    fn pick(&mut self, item: impl serde::Serialize) -> &mut Self {
        for step in [Down, Down, Down, Down, Down, Right, Right] {
            if self.front().focus != json!(item) {
                self.tap(&[step]);
            }
        }
        assert_eq!(self.front().focus, json!(item));
        self.tap(&[Confirm])
    }

    /// Fights well for so long, then stands still until the results have been counted up.
    fn fight(&mut self, ticks: u32) -> &mut Self {
        let mut bot = Bot::default();
        (0..ticks).for_each(|_| self.0.tick(bot.input(self.0.game(), &CONTENT.story)));
        while !self.0.game().is_over() {
            self.hold(&[], 1);
        }
        self.hold(&[], 120)
    }

    fn trial(&self) -> &Trial {
        self.0.game().trial().unwrap()
    }

    fn front(&self) -> Front {
        Front::of(self.0.game())
    }

    fn table(&self) -> &[Standing] {
        let Occasion::Hall(table) = &self.trial().occasion else { panic!("not in the hall") };
        table
    }

    fn scene(&self) -> SceneName {
        self.0.game().scene()
    }

    /// The strip of the screen that begins so far down and is a button high.
    fn strip(&self, top: i32, hud: &Hud) -> RgbaImage {
        let mut console = Console::new();
        View::new().draw(self.0.game(), &CONTENT, hud, &mut console);
        image::imageops::crop_imm(&console.picture(), 0, top as u32, 640, 16).to_image()
    }
}

#[test]
fn the_title_leads_to_the_hall_and_back() {
    let mut visitor = Visitor::at(Opening::Title(Default::default()));
    assert_eq!(visitor.pick(TitleItem::Trial).scene(), SceneName::Hall);
    assert_eq!(visitor.tap(&[Pause]).scene(), SceneName::Title);
}

#[test]
fn a_press_that_is_still_held_does_nothing_in_the_game_that_it_began() {
    let mut visitor = Visitor::at(Opening::Title(Default::default()));
    assert_eq!(visitor.tap(&[Down, Down]).hold(&[Confirm], 8).front().name, "Hall");
    visitor.hold(&[], 1).tap(&[Up]).hold(&[Confirm], 8);
    assert!(!visitor.trial().duel.hero.body.is_airborne());
    visitor.hold(&[], 1).tap(&[Pause, Up]).hold(&[Confirm], 8);
    assert_eq!(visitor.front().name, "Hall");
    assert_eq!(visitor.hold(&[], 1).tap(&[Confirm]).front().name, "Lesson");
}

#[test]
fn a_newcomer_who_only_confirms_is_shown_how_to_play_before_a_full_trial() {
    let mut visitor = Visitor::at(Opening::Title(Default::default()));
    visitor.pick(TitleItem::Trial).tap(&[Confirm]);
    assert_eq!(visitor.front().name, "Lesson");
    assert_eq!(visitor.tap(&[Confirm]).scene(), SceneName::Duel);
    assert_eq!((visitor.trial().duel.course, visitor.trial().is_playing()), (Course::Full, true));
}

#[test]
fn the_pause_stops_time_and_has_how_to_play_and_scoring_and_resuming_is_no_jump() {
    let mut visitor = Visitor::at(Opening::Duel);
    assert_eq!(visitor.hold(&[], 10).tap(&[Pause]).scene(), SceneName::Pause);
    assert_eq!(visitor.pick(TrialPauseItem::Lesson).front().name, "Lesson");
    assert_eq!(visitor.pick(LessonItem::Scoring).front().name, "Scoring");
    assert_eq!(visitor.pick(ScoringItem::Back).pick(LessonItem::Back).tap(&[Up]).trial().duel.tick, 10);
    let duel = &visitor.hold(&[Confirm], 6).trial().duel;
    assert_eq!((duel.tick, duel.hero.body.is_airborne()), (15, false));
}

#[test]
fn how_to_play_and_scoring_name_their_keys_at_the_foot() {
    let mut visitor = Visitor::at(Opening::Duel);
    let on_a_pad = Hud { device: Device::Pad, ..Hud::default() };
    visitor.tap(&[Pause]);
    for page in [json!(TrialPauseItem::Lesson), json!(LessonItem::Scoring)] {
        visitor.pick(page.clone());
        assert!(visitor.strip(342, &on_a_pad) != visitor.strip(342, &Hud::default()), "{page:?}");
    }
}

#[test]
fn the_results_offer_the_best_scores_only_if_there_are_any() {
    let mut visitor = Visitor::at(Opening::Duel);
    let buttons = menu!(visitor.fight(0).0.game(), Results).buttons[0].rect.min.y;
    let with_a_score = Hud { scores: vec![Points(640)], ..Hud::default() };
    assert!(visitor.strip(buttons, &with_a_score) != visitor.strip(buttons, &Hud::default()));
}

#[test]
fn a_trial_that_is_given_up_leaves_no_score() {
    let mut visitor = Visitor::at(Opening::Duel);
    visitor.hold(&[Right], 70).hold(&[Attack], 30).hold(&[], 10);
    assert!(visitor.trial().duel.tally.score > Points::ZERO);
    assert_eq!(visitor.tap(&[Pause]).pick(TrialPauseItem::GiveUp).table(), []);
}

#[test]
fn a_late_press_of_jump_does_not_dismiss_the_results() {
    let mut visitor = Visitor::at(Opening::Duel);
    while !visitor.0.game().is_over() {
        visitor.hold(&[], 1);
    }
    assert_eq!(visitor.tap(&[Confirm, Skill1, Confirm]).front().name, "Results");
    assert!(visitor.hold(&[], 120).pick(ResultsItem::Retry).trial().is_playing());
}

#[test]
fn scores_are_listed_best_first_and_each_can_be_watched_from_the_table() {
    let mut visitor = Visitor::at(Opening::Duel);
    let lesser = visitor.fight(300).trial().standing();
    let greater = visitor.pick(ResultsItem::Retry).fight(900).trial().standing();
    assert_eq!(visitor.pick(ResultsItem::Leave).table(), [greater, lesser]);
    for (place, standing) in [greater, lesser].into_iter().enumerate() {
        visitor.tap(&[Right]).pick(HallItem::Watch(place));
        // What the watcher presses changes nothing.
        visitor.hold(&[Left, Attack], 200).fight(0);
        assert_eq!(visitor.trial().standing(), standing);
        assert_eq!(visitor.pick(ResultsItem::Leave).table(), [greater, lesser]);
    }
    assert_eq!(visitor.tap(&[Right, Confirm]).hold(&[], 50).tap(&[Pause]).scene(), SceneName::Hall);
}

#[test]
fn the_duel_state_has_the_score_lives_riichi_and_the_last_hit() {
    let mut visitor = Visitor::at(Opening::Duel);
    let state = |visitor: &Visitor| {
        let state = serde_json::to_value(visitor.0.game().state()).unwrap();
        assert_eq!(state["scene"], "duel");
        json!(["score", "lives", "riichi", "finished", "last_hit"].map(|field| &state["duel"][field]))
    };
    assert_eq!(state(&visitor), json!([0, 3, false, false, null]));
    visitor.hold(&[Right], 60).hold(&[Attack], 44).hold(&[], 1);
    let hit = visitor.trial().duel.tally.last_hit.clone().unwrap();
    let (yaku, points) = (json!({"base": 20, "clean": 50, "attacking": 70}), 140 * 128);
    let hit =
        json!({"tick": hit.tick, "level": 3, "yaku": yaku, "multiplier": 128, "points": points, "damage": 2});
    assert_eq!(state(&visitor), json!([points, 3, false, false, hit]));
    assert_eq!(state(visitor.hold(&[Up], 20)), json!([points - 5_000, 3, true, false, hit]));
    assert_eq!(state(visitor.fight(0)), json!([points - 5_000, 0, false, true, hit]));
}

#[test]
fn the_yaku_have_their_published_ids() {
    let ids = json!(<Yaku as strum::IntoEnumIterator>::iter().collect::<Vec<_>>());
    assert_eq!(ids, json!(["base", "air", "clean", "wrong_way", "moving", "attacking", "combo", "riichi"]));
}
