//! Typing and turning boxes, which the runner does outside the game.

use glyphbound::bot::Bot;
use glyphbound::field::hero::Motion;
use glyphbound::game::plot::SKIP_BUTTON;
use glyphbound::input::Action::{Click, Confirm, Right};
use glyphbound::level::Ground;
use glyphbound::runner::{ProfileStore, Runner, Seat, Show};
use glyphbound::view::cue::Cue;

use super::*;

/// Enough for three boxes of a dialogue or a plot.
fn long_speech() -> String {
    format!("Fang: {}", "and so on, ".repeat(35))
}

/// A run in which the text `it` begins at once, and all that has been heard in it.
struct Audience {
    runner: Runner,
    show: Show,
    heard: Vec<Cue>,
}

impl Audience {
    fn on(ground: GroundMap, objects: &[Object], text: &str, seat: Seat) -> Self {
        let objects = [&[patch("story", START, &[("plays", "it")])], objects].concat();
        let content = content(vec![level_on("forest", ground, &objects)], text);
        let gifts = vec!["dash_item".parse().unwrap()];
        let start = Start { opening: Opening::Level("forest".into()), gifts, ..Start::default() };
        let runner = Runner::new(content, &start, seat, ProfileStore::default()).unwrap();
        Self { show: Show::new(&runner), runner, heard: Vec::new() }
    }

    fn of(kind: &str, lines: &str, seat: Seat) -> Self {
        Self::on(GroundMap::new(IVec2::ZERO, CELLS), &[], &format!("[{kind} it]\n{lines}"), seat)
    }

    fn give(&mut self, input: Input, ticks: u32) -> &mut Self {
        for _ in 0..ticks {
            self.runner.tick(input);
            self.show.follow(&self.runner);
            self.heard.extend(self.show.feedback().played.iter().map(|sound| sound.cue));
        }
        self
    }

    fn wait(&mut self, ticks: u32) -> &mut Self {
        self.give(Input::default(), ticks)
    }

    /// A press that lasts as long as a person's.
    fn press(&mut self, action: Action) -> &mut Self {
        self.give(Input::holding([action]), 4).wait(1)
    }

    fn count(&self, cue: Cue) -> usize {
        self.heard.iter().filter(|&&heard| heard == cue).count()
    }

    fn is_reading(&self) -> bool {
        self.runner.game().readings().next().is_some()
    }

    fn ticks_until_read(&mut self) -> u32 {
        (1..5000).find(|_| !self.wait(1).is_reading()).expect("it should end")
    }

    fn picture(&mut self) -> image::RgbaImage {
        self.show.draw(&self.runner).console().picture()
    }
}

#[test]
fn a_press_finishes_the_typing_the_next_turns_the_box_and_only_the_last_reaches_the_game() {
    for (kind, action) in [("dialogue", Confirm), ("note", Click), ("plot", Confirm), ("plot", Click)] {
        let [mut reader, mut idler] = [(); 2].map(|()| Audience::of(kind, &long_speech(), Seat::Player));
        reader.wait(25);
        for turned in [0, 1, 1, 2, 2] {
            assert_eq!(reader.press(action).count(Cue::Page), turned, "{kind}");
        }
        assert_eq!(reader.runner.game().hash(), idler.wait(50).runner.game().hash(), "{kind}");
        assert!(reader.picture() != idler.picture());
        assert!(!reader.press(action).is_reading() && reader.count(Cue::Page) == 3, "{kind}");
    }
}

#[test]
fn a_box_is_typed_at_two_letters_a_tick_with_a_blip_in_the_speakers_voice_for_every_eight() {
    let mut audience = Audience::of("dialogue", &format!("Onimaru: {}", "x".repeat(40)), Seat::Player);
    assert_eq!(audience.wait(9).count(Cue::TextOnimaru), 2);
    assert_eq!(audience.wait(12).count(Cue::TextOnimaru), 5);
    assert!(!audience.press(Confirm).is_reading(), "it was typed, so one press ends it");
}

#[test]
fn a_press_on_the_tick_that_a_dialogue_opens_does_not_end_it_unread() {
    let mut audience = Audience::of("dialogue", &long_speech(), Seat::Player);
    assert!(audience.wait(1).is_reading() && audience.press(Confirm).is_reading());
}

#[test]
fn a_players_box_waits_for_a_press() {
    let mut audience = Audience::of("dialogue", &long_speech(), Seat::Player);
    assert!(audience.wait(2000).count(Cue::Page) == 0 && audience.is_reading());
}

#[test]
fn the_bot_takes_the_time_to_read_and_each_box_turns_by_itself_meanwhile() {
    let mut audience = Audience::of("dialogue", &long_speech(), Seat::Bot(Box::<Bot>::default()));
    assert_eq!([200, 200, 300].map(|ticks| audience.wait(ticks).count(Cue::Page)), [0, 1, 2]);
    assert!((40..100).contains(&audience.ticks_until_read()), "384 letters take about 768 ticks");
}

#[test]
fn facing_a_gap_confirm_is_a_leap_even_while_a_box_is_being_typed() {
    let mut ground = GroundMap::new(IVec2::ZERO, CELLS);
    for cell in ground.cells_under(Rect::new(START + Vec2::new(-24.0, 12.0), Vec2::new(48.0, 16.0))) {
        ground.set(cell, Ground::Gap);
    }
    let mut audience = Audience::on(ground, &[], &format!("[dialogue it]\n{}", long_speech()), Seat::Player);
    let blips = audience.wait(10).press(Confirm).count(Cue::TextFang);
    let hero = audience.runner.game().play().unwrap().field.party.heroes.leader();
    assert!(matches!(hero.motion, Motion::Leaping { .. }));
    assert!(audience.wait(10).count(Cue::TextFang) > blips, "the typing goes on");
}

#[test]
fn a_click_on_skip_ends_a_plot_in_the_middle_of_its_typing() {
    let at = SKIP_BUTTON.centre();
    let click =
        Input { pointer: Some(Pointer { x: at.x as i16, y: at.y as i16 }), ..Input::holding([Click]) };
    assert!(!Audience::of("plot", &long_speech(), Seat::Player).wait(25).give(click, 1).is_reading());
}

#[test]
fn a_dialogue_keeps_its_box_while_a_tutorial_cuts_in() {
    let text = format!("[dialogue it]\n{}\n[tutorial hint]\nMind the step.", long_speech());
    let hint = patch("story", east(80.0), &[("plays", "hint")]);
    let mut audience = Audience::on(GroundMap::new(IVec2::ZERO, CELLS), &[hint], &text, Seat::Player);
    audience.wait(100).press(Confirm).give(Input::holding([Right]), 100);
    assert_eq!(audience.runner.game().scene(), SceneName::Tutorial);
    audience.press(Confirm).wait(100).press(Confirm).wait(100);
    assert!(audience.is_reading() && !audience.press(Confirm).is_reading());
}

#[test]
fn a_timed_speech_lasts_its_stated_time_whatever_its_words_and_shows_every_box() {
    let timed = |speech: &str| Audience::of("plot", &format!("> timed 10\n{speech}"), Seat::Player);
    let (mut short, mut long) = (timed("Hm."), timed(&long_speech()));
    assert_eq!([short.ticks_until_read(), long.ticks_until_read()], [602; 2]);
    assert!(long.count(Cue::TextFang) >= 384 / 8, "all of it was typed");
}
