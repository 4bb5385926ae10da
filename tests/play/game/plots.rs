//! The intro, plot scenes and the ending.

use glyphbound::game::plot::{OPTIONS_BUTTON, Plot, SKIP_BUTTON};
use glyphbound::input::Action::{Confirm, Map, Pause, Right, Switch};

use super::*;

const TEXT: &str = "
[plot intro]
> picture sky
Once upon a time.
> move sky to 0,-40 over 20
> wait
There was a hero.
Last of all.
[tutorial tutorial.opening]
Go.
[plot plot2]
> move hero by 40,0 over 1
> wait
Voice: Wake up.
> grant onimaru
Fang: No.
[plot ending]
And.
[credits credits]
Thanks.
";

fn new_game() -> Player {
    Player::start(world(vec![level("forest", 0, &[])], TEXT), &Start::default())
}

fn at_story(plays: &str) -> Player {
    let mut player = Player::among(&[patch("story", START, &[("plays", plays)])], TEXT, &[]);
    player.wait(1);
    player
}

fn plot(player: &Player) -> &Plot {
    let Scene::Plot(plot) = &player.campaign().scene else { panic!("in scene {:?}", player.scene()) };
    plot
}

#[test]
fn the_intro_plays_by_itself_and_leads_to_the_first_tutorial() {
    let mut player = new_game();
    assert_eq!(player.scene(), SceneName::Intro);
    player.reach(&[], SceneName::Tutorial);
    assert_eq!(player.state("/text"), "tutorial.opening");
    assert_eq!(player.state("/progress/plots"), 0);
}

#[test]
fn an_intro_speech_and_credits_that_state_no_time_take_a_fixed_one_whatever_their_words() {
    for words in ["Hm.".to_owned(), "On and on. ".repeat(40)] {
        let text = format!("[plot intro]\n{words}\n[credits roll]\n{words}");
        let forest = level("forest", 0, &[patch("story", START, &[("plays", "roll")])]);
        let mut player = Player::start(world(vec![forest], &text), &Start::default());
        assert_eq!(player.reach(&[], SceneName::Field), 4 * 60 + 1);
        player.reach(&[], SceneName::Ending);
        assert_eq!(player.hold_until(&[], |player| player.game.is_over()), 30 * 60 + 1);
    }
}

#[test]
fn skip_jumps_to_the_intros_last_beat_by_key_or_click() {
    let (mut by_key, mut by_click) = (new_game(), new_game());
    for player in [by_key.tap(&[Pause]), by_click.click(SKIP_BUTTON.centre())] {
        let Plot { reading, set, .. } = plot(player);
        assert_eq!(reading.beat, reading.text.beats.len() - 1);
        assert_eq!(set.pieces[1].pos.at(set.now), Vec2::new(0.0, -40.0), "the pan has arrived");
        assert_eq!(player.tap(&[Pause]).scene(), SceneName::Field);
    }
}

#[test]
fn the_options_open_over_a_plot_by_key_or_click_and_it_stands_still_until_they_close() {
    let (mut by_key, mut by_click) = (new_game(), new_game());
    for player in [by_key.wait(30).tap(&[Map]), by_click.wait(30).click(OPTIONS_BUTTON.centre())] {
        assert!(matches!(player.game.screen(), Some(glyphbound::game::screens::Screen::Options(_))));
        let place = |player: &Player| (plot(player).reading.beat, plot(player).set.now);
        let (beat, now) = place(player);
        assert_eq!(place(player.wait(600).tap(&[Confirm])), (beat, now));
        assert!(player.tap(&[Pause]).game.screen().is_none());
        assert_eq!(place(player).0, beat, "going back skips nothing");
        assert!(place(player.wait(10)).1 > now);
    }
}

#[test]
fn a_single_map_has_no_intro_or_opening_tutorial() {
    let mut player = Player::among(&[], TEXT, &[]);
    assert_eq!(player.wait(60).scene(), SceneName::Field);
    assert!(player.state("/text").is_null());
}

#[test]
fn a_plot_stops_time_moves_its_actors_and_waits_for_confirm() {
    let mut player = at_story("plot2");
    player.hold(&[Right], 600);
    let Plot { reading, set, .. } = plot(&player);
    assert_eq!(reading.speaker(), Some("voice"));
    assert_eq!(set.pieces[0].pos.at(set.now), east(40.0));
    assert_eq!(player.hero().pos, START);
    player.tap(&[Confirm]).wait(20).tap(&[Confirm]);
    assert_eq!((player.scene(), player.state("/progress/plots")), (SceneName::Field, 1.into()));
    assert_eq!(player.wait(60).scene(), SceneName::Field, "it plays once");
}

#[test]
fn a_skipped_plot_still_counts_and_grants_onimaru() {
    let mut player = at_story("plot2");
    player.tap(&[Pause, Switch]);
    assert_eq!(player.state("/hero/form"), "onimaru");
    assert_eq!(player.state("/progress/plots"), 1);
}

#[test]
fn quitting_in_the_middle_of_a_plot_plays_it_again_on_continuing() {
    let player = at_story("plot2");
    let mut continued = player.continued(&player.game.save().unwrap());
    assert_eq!(continued.state("/text"), "plot2");
    assert!(continued.tap(&[Pause]).play().build().has_onimaru());
}

#[test]
fn the_ending_finishes_the_game_and_its_credits_lead_to_the_title() {
    let mut player = at_story("ending");
    player.wait(40).tap(&[Confirm]);
    assert_eq!((player.scene(), player.state("/progress/finished")), (SceneName::Ending, true.into()));
    assert!(player.last_save().summary().finished && !player.game.is_over());
    player.hold_until(&[], |player| player.game.is_over());
    player.wait(90).tap(&[Confirm]);
    assert!(matches!(player.requests.last(), Some(Request::Title)));
}
