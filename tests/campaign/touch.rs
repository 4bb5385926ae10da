//! The campaign and the Unwritten by fingers alone. The expert decides, and the game gets only what the touch
//! controls make of the fingers that carry that out: there is no aiming stick, and spells come from the wheel.

use glam::{IVec2, Vec2};
use glyphbound::bot::Bot;
use glyphbound::game::{Game, Opening, Start};
use glyphbound::input::{Action, Input, Stick};
use glyphbound::rules::Power;
use glyphbound::rules::unwritten::{Code, Errata, Pool};
use glyphbound::touch::{Layout, Touch, TouchButton, TouchPhase, Touches, WheelItem, spokes};

use crate::{CONTENT, MINUTE, campaign};

/// The fingers: one for the stick, one for menus and the wheel, and one for each of `BUTTONS`.
const THUMB: usize = 0;
const POINTER: usize = 1;
const BUTTONS: [(Action, TouchButton); 5] = [
    (Action::Attack, TouchButton::Attack),
    (Action::Skill1, TouchButton::Skill1),
    (Action::Skill2, TouchButton::Skill2),
    (Action::Confirm, TouchButton::Confirm),
    (Action::Pause, TouchButton::Corner),
];
const STICK: Vec2 = Vec2::new(100.0, 200.0);

struct Player {
    game: Game,
    bot: Bot,
    touches: Touches,
    fingers: [Option<Vec2>; 7],
    /// Where the pointing finger is to be in each of the next ticks, last first.
    gesture: Vec<Option<Vec2>>,
}

impl Player {
    fn new(start: &Start) -> Self {
        let game = Game::new(CONTENT.world.clone(), start).unwrap();
        Self {
            game,
            bot: Bot::default(),
            touches: Touches::default(),
            fingers: [None; 7],
            gesture: Vec::new(),
        }
    }

    fn tick(&mut self) {
        let wish = self.bot.input(&self.game, &CONTENT.story);
        let (layout, mut places) = (Layout::of(&self.game), [None; 7]);
        if layout.has_stick() {
            places[THUMB] = Some(if self.fingers[THUMB].is_some() { STICK + lean(wish) } else { STICK });
        }
        for (finger, (action, button)) in (POINTER + 1..).zip(BUTTONS) {
            let is_there = layout.buttons(&self.game).any(|shown| shown == button);
            let goes_back =
                action == Action::Pause && !layout.has_stick() && wish.held.contains(Action::Skill1);
            places[finger] = (is_there && (wish.held.contains(action) || goes_back)).then(|| button.centre());
        }
        if self.gesture.is_empty() {
            self.gesture = self.gesture_for(wish, layout);
            self.gesture.reverse();
        }
        places[POINTER] = self.gesture.pop().flatten();
        places.into_iter().enumerate().for_each(|(finger, place)| self.put(finger, place));
        let input = self.touches.take(&self.game);
        self.game.step(&[input]);
    }

    fn gesture_for(&self, wish: Input, layout: Layout) -> Vec<Option<Vec2>> {
        let tap = |at: Vec2| vec![Some(at), None, None];
        let pointer = wish.pointer.map(|pointer| IVec2::from(pointer).as_vec2());
        match (layout, self.game.screen()) {
            (Layout::Field, _) if wish.held.contains(Action::Switch) => tap(TouchButton::Wheel.centre()),
            (Layout::Field, _) => self
                .spoke_for(wish)
                .map(|spoke| vec![Some(TouchButton::Wheel.centre()), Some(spoke), None, None])
                .unwrap_or_default(),
            (Layout::Scene, _) if wish.held.contains(Action::Confirm) => tap(Vec2::new(320.0, 200.0)),
            (Layout::Dragging, _) if wish.held.contains(Action::Click) => vec![pointer],
            (Layout::Dragging, _) if self.fingers[POINTER].is_some() => vec![pointer, None],
            (Layout::Menu { .. }, Some(screen)) => {
                // The finger rests on the item to which the bot's keys would have brought the cursor.
                let mut by_keys = self.game.clone();
                by_keys.step(&[wish]);
                let picks = wish.held.contains(Action::Confirm);
                let focus = if picks { screen.focus() } else { by_keys.screen().and_then(|it| it.focus()) };
                let at = focus.map(|rect| rect.centre().as_vec2());
                if picks {
                    vec![at, None, None]
                } else {
                    vec![at.filter(|_| !wish.held.is_empty()).or(self.fingers[POINTER])]
                }
            }
            _ => Vec::new(),
        }
    }

    fn spoke_for(&self, wish: Input) -> Option<Vec2> {
        let party = &self.game.play()?.field.party;
        let spells: Vec<_> = party.build.spells.known().collect();
        let beside = |step: usize| {
            let chosen = spells.iter().position(|&spell| Some(spell) == party.build.spells.chosen())?;
            Some(WheelItem::Spell(spells[(chosen + step) % spells.len()]))
        };
        let item = wish.held.iter().find_map(|action| match action {
            Action::NextSpell => beside(1),
            Action::PrevSpell => beside(spells.len() - 1),
            Action::Ultimate => Some(WheelItem::Ultimate),
            Action::Quick => Some(WheelItem::Power(Power::Quick)),
            Action::Reflect => Some(WheelItem::Power(Power::Reflect)),
            Action::Flay => Some(WheelItem::Power(Power::Flay)),
            Action::Time => Some(WheelItem::Power(Power::Time)),
            Action::Comet => Some(WheelItem::Power(Power::Comet)),
            _ => None,
        })?;
        spokes(party).into_iter().find(|spoke| spoke.item == item).map(|spoke| spoke.centre)
    }

    fn put(&mut self, finger: usize, place: Option<Vec2>) {
        let (phase, at) = match (std::mem::replace(&mut self.fingers[finger], place), place) {
            (None, Some(at)) => (TouchPhase::Landed, at),
            (Some(_), Some(at)) => (TouchPhase::Moved, at),
            (Some(at), None) if finger == THUMB => (TouchPhase::Cancelled, at),
            (Some(at), None) => (TouchPhase::Lifted, at),
            (None, None) => return,
        };
        self.touches.feed(Touch { finger: finger as u64, phase, at });
    }
}

/// How far the thumb is from where it landed. To face something while standing, it leans a little that way.
fn lean(wish: Input) -> Vec2 {
    let way = match wish.direction() {
        Vec2::ZERO if wish.aim != Stick::CENTRED => Input { movement: wish.aim, ..wish }.direction() * 0.1,
        way => way,
    };
    way.normalize_or_zero() * 4.0 + way * 16.0
}

#[test]
fn the_whole_campaign_is_played_by_touch() {
    let mut player = Player::new(&Start::default());
    while !campaign(&player.game).progress.finished {
        assert!(player.game.tick() < 120 * MINUTE, "it got no further than {:?}", player.game.state());
        player.tick();
    }
    assert_eq!(campaign(&player.game).progress.bosses, 4);
}

#[test]
fn a_floor_of_the_unwritten_is_played_by_touch() {
    let opening = Opening::Unwritten(Code::new(1, Pool::WHOLE, Errata::NONE));
    let mut player = Player::new(&Start { opening, ..Start::default() });
    while player.game.endless().unwrap().run.depth().floor_in_loop() == 0 {
        assert!(player.game.tick() < 15 * MINUTE, "it got no further than {:?}", player.game.state());
        player.tick();
    }
    assert!(player.game.play().unwrap().build().words.sentences()[0].is_whole());
}
