//! The way in to the Unwritten.

use glam::IVec2;
use serde::Serialize;

use super::best_runs::BestRunsScreen;
use super::code::CodeScreen;
use super::errata::ErrataScreen;
use super::give_up::GiveUpScreen;
use super::two_players::TwoPlayersScreen;
use crate::console::Rect;
use crate::game::Request;
use crate::game::endless::{Lobby, RunChoice};
use crate::game::menu::layout::{self, ROW_HEIGHT};
use crate::game::menu::{Context, Interactive, Menu};
use crate::rules::unwritten::Errata;

pub(crate) const PANEL: Rect = Rect::new(72, 186, 496, 142);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum LobbyItem {
    Continue,
    GiveUp,
    NewRun,
    Daily,
    Code,
    TwoPlayers,
    Best,
    Back,
}

#[derive(Clone, Debug, Serialize)]
pub struct LobbyScreen {
    pub menu: Menu<LobbyItem>,
    pub lobby: Box<Lobby>,
}

impl LobbyScreen {
    /// There is one run at a time, so no other can begin while one is unfinished.
    pub(crate) fn new(lobby: Box<Lobby>) -> Self {
        use LobbyItem::*;
        let ways: &[_] =
            if lobby.unfinished.is_some() { &[Continue, GiveUp] } else { &[NewRun, Daily, Code] };
        let first = Rect::at(PANEL.min + IVec2::new(28, 14), IVec2::new(128, ROW_HEIGHT));
        let mut buttons =
            layout::run(first, IVec2::Y * 20, ways.iter().copied().chain([TwoPlayers, Best, Back]));
        buttons[ways.len() + 1].enabled = !lobby.best.is_empty();
        Self { menu: Menu::new(buttons).backing_out_to(Back), lobby }
    }
}

impl<Any> Interactive<Any> for LobbyScreen
where
    Any: From<BestRunsScreen>
        + From<CodeScreen>
        + From<ErrataScreen>
        + From<GiveUpScreen>
        + From<TwoPlayersScreen>,
{
    fn step(&mut self, context: &mut Context<Any>) {
        let begin = Request::BeginRun;
        match (self.menu.step(context.controls, context.out), self.lobby.errata) {
            (Some(LobbyItem::Continue), _) => context.out.ask(begin(RunChoice::Continue)),
            (Some(LobbyItem::GiveUp), _) => context.open(GiveUpScreen::new()),
            (Some(LobbyItem::NewRun), Some(errata)) => context.open(ErrataScreen::new(errata)),
            (Some(LobbyItem::NewRun), None) => context.out.ask(begin(RunChoice::New(Errata::NONE))),
            (Some(LobbyItem::Daily), _) => context.out.ask(begin(RunChoice::Daily(self.lobby.today))),
            (Some(LobbyItem::Code), _) => context.open(CodeScreen::new()),
            (Some(LobbyItem::TwoPlayers), _) => {
                context.open(TwoPlayersScreen::before_play(context.controls.players))
            }
            (Some(LobbyItem::Best), _) => context.open(BestRunsScreen::new(self.lobby.best.clone())),
            (Some(LobbyItem::Back), _) => context.out.ask(Request::Title),
            (None, _) => {}
        }
    }
}
