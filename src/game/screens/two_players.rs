//! Who has the second seat. It only asks for changes, since the runner keeps the seats.

use glam::IVec2;
use serde::Serialize;

use super::controls::ControlsScreen;
use crate::console::Rect;
use crate::game::menu::layout::{self, ROW_HEIGHT};
use crate::game::menu::{Context, Interactive, Menu};
use crate::game::{Joiner, PartyChange, Request};
use crate::rules::Players;

pub(crate) const PANEL: Rect = layout::centred(496, 216);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum TwoPlayersItem {
    Join(Joiner),
    Trade,
    Leave,
    Controls,
    Back,
}

#[derive(Clone, Debug, Serialize)]
pub struct TwoPlayersScreen {
    pub menu: Menu<TwoPlayersItem>,
    /// Whether there are heroes beneath it, who can be traded. There are none before a run has begun.
    has_heroes: bool,
}

impl TwoPlayersScreen {
    pub(crate) fn in_play(players: Players) -> Self {
        Self::new(players, true)
    }

    pub(crate) fn before_play(players: Players) -> Self {
        Self::new(players, false)
    }

    fn new(players: Players, has_heroes: bool) -> Self {
        use TwoPlayersItem::*;
        let joins = [Joiner::OwnDevice, Joiner::SharedKeys, Joiner::Bot].map(Join);
        let first = Rect::at(PANEL.min + IVec2::new(28, 30), IVec2::new(164, ROW_HEIGHT));
        let rows = layout::run(first, IVec2::Y * 24, joins.into_iter().chain([Trade, Leave, Controls, Back]));
        let mut screen = Self { menu: Menu::new(rows).backing_out_to(Back), has_heroes };
        screen.suit(players);
        screen.menu.move_to(&Trade);
        screen
    }

    /// Enables what this many players can do. A player may join by holding Start while the screen is open.
    fn suit(&mut self, players: Players) {
        for button in &mut self.menu.buttons {
            button.enabled = match button.item {
                TwoPlayersItem::Trade => players == Players::Two && self.has_heroes,
                TwoPlayersItem::Leave => players == Players::Two,
                _ => true,
            };
        }
        if self.menu.focus().is_some_and(|button| !button.enabled) {
            self.menu.move_to(&TwoPlayersItem::Back);
        }
    }
}

impl<Any: From<ControlsScreen>> Interactive<Any> for TwoPlayersScreen {
    fn step(&mut self, context: &mut Context<Any>) {
        self.suit(context.controls.players);
        match self.menu.step(context.controls, context.out) {
            Some(TwoPlayersItem::Join(joiner)) => context.out.ask(Request::Join(joiner)),
            Some(TwoPlayersItem::Trade) => context.out.ask(Request::ChangeParty(PartyChange::Trade)),
            Some(TwoPlayersItem::Leave) => context.out.ask(Request::ChangeParty(PartyChange::Leave)),
            Some(TwoPlayersItem::Controls) => context.open(ControlsScreen::for_two()),
            Some(TwoPlayersItem::Back) => context.close(),
            None => {}
        }
    }
}
