//! Bots as partners, to each other and to a person.

use glyphbound::bot::{Bot, Persona};
use glyphbound::game::Request;

use super::*;
use crate::CONTENT;

impl Couch {
    /// Lets a bot have the second seat while the first player holds `held`.
    fn beside_bot(&mut self, bot: &mut Bot, ticks: u32, held: &[Action]) -> &mut Self {
        for _ in 0..ticks {
            let second = bot.input(&self.game, &CONTENT.story);
            self.game.step(&[Input::holding(held.iter().copied()), second]);
        }
        self
    }
}

fn companion() -> Bot {
    Bot::default().seated(SECOND).following()
}

#[test]
fn a_persons_partner_follows_him_takes_no_way_out_and_leaves_his_menu_alone() {
    let mut couch = Couch::among(&[patch("passage", east(-70.0), &[("to", "cave:mouth")])], "", "");
    let mut bot = companion();
    let places =
        couch.beside_bot(&mut bot, 200, &[Right]).beside_bot(&mut bot, 200, &[]).each(|hero| hero.pos);
    assert!(places[0].distance(places[1]) < 60.0 && couch.game.campaign().unwrap().area() == "forest");
    assert_eq!(couch.beside_bot(&mut bot, 120, &[Action::Pause]).game.scene(), SceneName::Pause);
}

#[test]
fn a_bot_comes_to_revive_its_partner() {
    let lurker = object("turret", east(100.0) + Vec2::Y * 100.0, &[("facing", "down")]);
    let mut couch = Couch::among(&[fire(east(-14.0)), lurker], "", "health:1");
    couch.hold(60, [&[], &[Right]]).hold_until([&[], &[]], |couch| !couch.each(Hero::is_alive)[0]);
    let mut bot = companion();
    assert!((0..400).any(|_| couch.beside_bot(&mut bot, 1, &[]).each(Hero::revival)[0] > 0.9));
    assert!((0..60).any(|_| couch.beside_bot(&mut bot, 1, &[]).each(Hero::is_alive)[0]));
}

#[test]
fn two_bots_win_a_rematch_whose_time_is_kept_as_one_for_two() {
    let room = |(index, boss): (i32, &str)| {
        let fight = Object {
            rect: glyphbound::level::Rect::new(at(64, 64), at(512, 216)),
            ..object("fight", HOME, &[])
        };
        level(boss, 1000 * index, &[object(boss, at(320, 170), &[("health", "30")]), fight])
    };
    let rooms = (0..).zip(["big_charger", "kiln", "moth_queen", "redactor"]).map(room).collect();
    let start = Start { opening: Opening::Rematch, ..Start::default() };
    let mut couch = Couch::start(content(rooms, "").world, &start);
    couch.change(PartyChange::Join).change(PartyChange::Trade);
    let mut bots = Bot::team(Persona::Expert, 1, Players::Two);
    assert!((0..20_000).any(|_| {
        let inputs: Vec<_> = bots.iter_mut().map(|bot| bot.input(&couch.game, &CONTENT.story)).collect();
        couch.game.step(&inputs);
        matches!(couch.game.requests(), [Request::KeepTime(_, Players::Two, _)])
    }));
    assert_eq!(couch.each(Hero::form), [Form::Onimaru, Form::Fang]);
}
