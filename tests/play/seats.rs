//! Two players in the runner and on screen: who has the second seat, and what each is shown and made to feel.

use glyphbound::field::HeroId;
use glyphbound::game::{Joiner, Opening, PartyChange, SceneName, Start};
use glyphbound::input::{Action, Input, Inputs};
use glyphbound::rules::Players;
use glyphbound::runner::{ProfileStore, Runner, Seat, Show};
use glyphbound::view::cue::Cue;
use glyphbound::view::{Company, SecondPlayer};
use image::RgbaImage;

use crate::CONTENT;

struct Couch {
    runner: Runner,
    show: Show,
}

impl Couch {
    fn at(opening: Opening, players: Players) -> Self {
        let start = Start { opening, players, ..Start::default() };
        let runner = Runner::new(CONTENT.clone(), &start, Seat::Player, ProfileStore::default()).unwrap();
        Self { show: Show::new(&runner), runner }
    }

    fn in_forest(players: Players) -> Self {
        Self::at(Opening::Level("forest".into()), players)
    }

    fn hold(&mut self, ticks: u32, held: [&[Action]; 2]) -> &mut Self {
        for _ in 0..ticks {
            self.runner.tick(Inputs(held.map(|actions| Input::holding(actions.iter().copied()))));
            self.show.follow(&self.runner);
        }
        self
    }

    fn second_taps(&mut self, action: Action) -> &mut Self {
        self.hold(1, [&[], &[action]]).hold(1, [&[], &[]])
    }

    fn hears(&self, cue: Cue) -> bool {
        self.show.feedback().played.iter().any(|sound| sound.cue == cue)
    }

    fn picture(&mut self, company: Company) -> RgbaImage {
        self.show.company = Some(company);
        self.show.draw(&self.runner).console().picture()
    }
}

#[test]
fn a_hit_shakes_only_the_pad_of_the_one_who_was_hit() {
    let mut couch = Couch::at(Opening::Rematch, Players::Two);
    let health = |couch: &Couch| {
        let heroes = &couch.runner.game().play().unwrap().field.party.heroes;
        HeroId::ALL.map(|seat| heroes[seat].character.vitals.health)
    };
    couch.hold(60, [&[Action::Up], &[Action::Down]]);
    let hurt = (0..3000).find_map(|_| {
        let before = health(&couch);
        let after = health(couch.hold(1, [&[], &[]]));
        Some([0, 1].map(|seat| after[seat] < before[seat])).filter(|hurt| hurt[0] != hurt[1])
    });
    let is_hard =
        couch.show.feedback().rumbles.map(|rumble| rumble.is_some_and(|rumble| rumble.strength > 0.75));
    assert_eq!(hurt, Some(is_hard));
}

#[test]
fn a_menu_names_the_buttons_of_the_player_who_is_working_it() {
    let mut couch = Couch::in_forest(Players::Two);
    assert_eq!(couch.second_taps(Action::Pause).runner.game().scene(), SceneName::Pause);
    let mut shown = |second, last_seat| couch.picture(Company { second, last_seat, ..Company::default() });
    let [first, second] = HeroId::ALL;
    assert!(shown(SecondPlayer::Pad, first) == shown(SecondPlayer::Bot, first));
    assert!(shown(SecondPlayer::Pad, first) != shown(SecondPlayer::Pad, second));
    assert!(shown(SecondPlayer::RightHalf, first) != shown(SecondPlayer::RightHalf, second));
}

#[test]
fn a_press_of_the_second_players_that_only_finishes_the_typing_is_kept_from_the_game() {
    let mut couch = Couch::at(Opening::Campaign, Players::Two);
    let presses = (0..600).filter(|_| {
        couch.hold(1, [&[], &[]]).hold(1, [&[], &[Action::Confirm]]);
        !couch.runner.last_inputs().0[1].held.contains(Action::Confirm)
    });
    assert!(presses.count() > 0, "every press reached the game");
}

#[test]
fn joining_swapping_and_leaving_are_heard() {
    let mut couch = Couch::in_forest(Players::One);
    couch.runner.join(Joiner::OwnDevice);
    assert!(couch.hold(1, [&[], &[]]).hears(Cue::Join));
    assert!(couch.hold(60, [&[], &[]]).hold(1, [&[], &[Action::Switch]]).hears(Cue::Swap));
    couch.runner.change_party(PartyChange::Leave);
    assert!(couch.hold(1, [&[], &[]]).hears(Cue::Part));
}

#[test]
fn the_bot_follows_in_the_second_seat_and_leaves_the_first_to_the_player() {
    let mut couch = Couch::in_forest(Players::One);
    couch.runner.join(Joiner::Bot);
    let places = |couch: &Couch| {
        let heroes = &couch.runner.game().play().unwrap().field.party.heroes;
        HeroId::ALL.map(|seat| heroes[seat].pos.x)
    };
    let before = places(&couch);
    assert_eq!(places(couch.hold(60, [&[], &[Action::Right]]))[0], before[0]);
    let after = places(couch.hold(120, [&[Action::Left], &[Action::Right]]));
    assert!(after[1] < before[1] - 50.0, "{before:?} to {after:?}");
}
