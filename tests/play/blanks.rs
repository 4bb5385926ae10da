//! What a word does in a blank's ring, and how words are found and stolen.

use glam::Vec2;
use glyphbound::field::{Event, Until, WordEvent};
use glyphbound::input::Action::{Left, Right, Skill1};
use glyphbound::level::{Edit, Ground};
use glyphbound::rules::words::{Then, Word};

use crate::arena::{Arena, Play, START, assert_near, at, count};

impl Arena {
    /// A blank under the hero, with a ring elsewhere.
    fn blank(self, name: &str, centre: Vec2, radius: f32) -> Self {
        let arena = self.with("blank", at(0, 0)).set("name", name).set("says", "any");
        arena.area("ring", centre - radius, Vec2::splat(2.0 * radius)).set("when", name)
    }

    fn wordy(self) -> Self {
        self.give("dash+flame,word:frost,word:bolt,word:splash,word:push,word:pull")
    }
}

impl Play {
    fn edit(&mut self, blank: &str, edit: Edit) -> &mut Self {
        let (id, _) = self.field.level().things().find(|(_, thing)| thing.name == blank).unwrap();
        self.field.edit_blank(id, edit);
        self.wait(120)
    }

    fn lend(&mut self, blank: &str, word: Then) -> &mut Self {
        self.edit(blank, Edit::Lend(word))
    }

    fn dot(&self) -> Vec2 {
        self.field.stage.blanks.dots()[0].pos - START
    }

    fn silenced(&self) -> Vec<String> {
        self.field.party.voice.silences().iter().map(|silence| silence.word.to_string()).collect()
    }
}

#[test]
fn a_lent_word_acts_in_the_ring_and_not_in_its_sentence_until_it_is_taken_back() {
    let thorns = |arena: Arena, x, name| arena.area("bramble", at(x, 96), at(16, 16)).set("name", name);
    let arena = thorns(thorns(Arena::new().wordy(), 152, "inside"), 240, "outside");
    let mut play = arena.blank("gap", at(160, 100), 32.0).play();
    let spoken = |play: &Play| count!(play, Event::Word(WordEvent::Spoken { sentence: Some(_), .. }));

    play.lend("gap", Then::Flame).tap(Skill1).wait(60);
    assert!(play.prop("inside").on && !play.prop("outside").on && spoken(&play) == 0);
    play.edit("gap", Edit::TakeBack).tap(Skill1).wait(10);
    assert_eq!(spoken(&play), 1);
}

#[test]
fn a_word_is_in_one_blank_at_a_time_and_only_if_it_is_owned() {
    let arena = Arena::new().wordy().blank("one", at(100, 0), 20.0).blank("two", at(-100, 0), 20.0);
    let mut play = arena.play();
    play.lend("one", Then::Push).lend("two", Then::Push).lend("two", Then::Shout);
    assert!(play.prop("one").on && !play.prop("two").on);
    assert_eq!(play.lend("one", Then::Pull).lend("two", Then::Push).silenced(), ["pull", "push"]);
}

#[test]
fn frost_holds_a_lake_for_as_long_as_it_is_lent_and_no_longer() {
    let arena = Arena::new().wordy().band(Ground::Deep, 64, 64);
    let mut play = arena.blank("gap", at(96, 0), 48.0).play();
    play.lend("gap", Then::Frost).wait(1200);
    assert_eq!(play.ground(at(96, 0)), Ground::Ice);
    play.edit("gap", Edit::TakeBack);
    assert_eq!(play.ground(at(96, 0)), Ground::Deep);
}

#[test]
fn push_rolls_a_dot_to_the_rim_pull_to_the_middle_and_the_later_word_has_its_way() {
    let arena = Arena::new().wordy().with("dot", at(120, 0));
    let mut play = arena.blank("one", at(100, 0), 60.0).blank("two", at(100, 0), 60.0).play();
    assert_near(play.lend("one", Then::Push).dot().x, 158.0, 1.5);
    assert_eq!(play.lend("two", Then::Pull).dot(), at(100, 0));
    assert_near(play.edit("two", Edit::TakeBack).dot().x, 158.0, 1.5);
    assert_eq!(play.edit("one", Edit::TakeBack).edit("one", Edit::StartAgain).dot(), at(120, 0));
}

#[test]
fn a_dot_stops_at_water_crosses_ice_and_comes_up_at_home_when_that_thaws() {
    let arena = Arena::new().wordy().band(Ground::Deep, 96, 64).with("dot", at(72, 0));
    let mut play = arena.blank("roll", at(128, 0), 64.0).blank("lake", at(128, 0), 48.0).play();
    assert!(play.lend("roll", Then::Pull).dot().x < 96.0);
    assert_eq!(play.lend("lake", Then::Frost).dot(), at(128, 0));
    assert_eq!(play.edit("roll", Edit::TakeBack).edit("lake", Edit::TakeBack).dot(), at(72, 0));
}

#[test]
fn a_dotted_i_is_remembered_and_a_loan_is_not() {
    let arena = Arena::new().wordy().with("dot", at(120, 0)).with("stem", at(140, 0)).set("name", "i");
    let arena = arena.blank("gap", at(100, 0), 60.0);
    let mut play = arena.play();
    play.lend("gap", Then::Push);
    let again = arena.play_recalling(&play.field.memory());
    assert!(again.prop("i").on && !again.prop("gap").on && again.field.stage.blanks.dots().is_empty());
}

#[test]
fn spells_pass_through_what_is_written_and_only_a_brazier_outlasts_its_word() {
    let arena = Arena::new().wordy().with("written_brazier", at(40, 0)).set("name", "lamp");
    let mut play = arena
        .with("written_coil", at(40, 24))
        .set("name", "coil")
        .blank("gap", at(40, 8), 32.0)
        .cast("flame");
    assert!(!play.attack().wait(60).prop("lamp").on);
    play.lend("gap", Then::Flame).lend("gap", Then::Bolt);
    assert!(play.prop("lamp").on && play.prop("coil").on);
    play.edit("gap", Edit::TakeBack);
    assert!(play.prop("lamp").on && !play.prop("coil").on);
}

#[test]
fn leaving_the_lock_box_brings_the_word_home_and_puts_the_dot_back() {
    let arena = Arena::new().wordy().area("lock", at(-320, -176), at(280, 352)).area(
        "lock",
        at(-40, -176),
        at(360, 352),
    );
    let mut play = arena.with("dot", at(120, 0)).blank("gap", at(100, 0), 60.0).play();
    assert_eq!(play.lend("gap", Then::Push).silenced(), ["push"]);
    play.hold(120, &[Left]);
    assert!(play.silenced().is_empty() && !play.prop("gap").on && play.dot() == at(120, 0));
}

#[test]
fn a_word_that_waits_on_something_flies_to_the_hero_and_fills_a_gap_in_his_sentence() {
    let arena = Arena::new().band(Ground::Wall, 96, 16).with("plate", at(32, 0)).set("name", "plate");
    let gift = |arena: Arena, word| arena.with("word", at(240, 0)).set("kind", word).set("when", "plate");
    let mut play = gift(gift(arena, "kill"), "push").with("line", at(0, 0)).play();
    assert_eq!(play.wait(200).build().words.owned().count(), 0);
    play.hold(30, &[Right]).wait(200);
    let sentences = play.build().words.sentences();
    assert_eq!((sentences[0].to_string().as_str(), sentences.len()), ("kill+push", 2));
}

#[test]
fn a_moth_carries_off_a_word_until_it_is_killed() {
    let mut play = Arena::new().give("dash+flame").with("mothling", at(60, 0)).play();
    play.until(|play| !play.silenced().is_empty());
    let silence = play.field.party.voice.silences()[0];
    assert!(silence.word == Word::Then(Then::Flame) && matches!(silence.until, Until::Death(_)));
    play.assists.auto_fire = true;
    play.until(|play| play.is_dead(0) || play.silenced() != ["flame"]);
    assert!(play.is_dead(0));
    assert!(play.wait(30).silenced().is_empty());
}
