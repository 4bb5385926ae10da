//! What the menus opened during play do to the game.

use std::sync::Arc;

use super::{Campaign, Scene};
use crate::game::controls::Controls;
use crate::game::event::Outbox;
use crate::game::menu::{Item, Menu, Menus, Page, layout};
use crate::game::{Event, Request};
use crate::level::Level;

impl Campaign {
    pub(super) fn open_menu(&mut self, menu: Menu, out: &mut Outbox) {
        out.tell(if menu.page.is_choice() { Event::ChoiceOpened } else { Event::MenuOpened });
        self.scene = Scene::Menu(Menus::new(menu));
    }

    pub(super) fn map(&mut self, level: Arc<Level>, travel: bool) -> Menu {
        self.progress.remember(&self.field);
        let mut visited: Vec<_> =
            self.world.levels.iter().filter(|level| self.progress.has_visited(level)).collect();
        visited.sort_by_key(|level| level.origin().to_array());
        let areas = visited.into_iter().map(|level| level.name.clone()).collect();
        let menu = layout::map(&level, areas, &self.progress.waystones(&level), travel);
        match self.progress.checkpoint.waystone {
            Some(here) if travel && self.progress.checkpoint.area == level.name => {
                menu.at(&Item::Waystone(here))
            }
            _ => menu,
        }
    }

    pub(super) fn work_menus(&mut self, controls: &mut Controls, out: &mut Outbox) {
        let Scene::Menu(mut menus) = std::mem::replace(&mut self.scene, Scene::Field) else { return };
        if let Some(menu) = menus.front_mut() {
            menu.reorder(&mut self.field.party.build.spells, controls, out);
        }
        if let Some(item) = menus.step(controls, out) {
            self.carry_out(item, &mut menus, out);
        }
        if menus.front().is_some() {
            self.scene = Scene::Menu(menus);
        } else {
            self.interrupt(out);
        }
    }

    fn carry_out(&mut self, item: Item, menus: &mut Menus, out: &mut Outbox) {
        let (shown, travel) = match menus.front().map(|menu| &menu.page) {
            Some(Page::Map { area, travel }) => (self.world.level(area).cloned(), *travel),
            _ => (None, false),
        };
        match item {
            Item::SpellOrder => menus.open(layout::spell_order()),
            Item::Tree => menus.open(layout::tree()),
            Item::Leave => menus.open(layout::leave()),
            Item::Map => menus.open(self.map(self.field.level().clone(), false)),
            Item::Area(ref area) => {
                if let (Some(level), Some(front)) = (self.world.level(area).cloned(), menus.front_mut()) {
                    *front = self.map(level, travel).at(&item);
                }
            }
            Item::Waystone(waystone) => {
                if let Some(level) = shown.filter(|_| travel) {
                    menus.close_all();
                    self.travel(&level, waystone, out);
                }
            }
            Item::Offer(upgrade) => {
                menus.close_all();
                self.field.party.choose(upgrade);
                self.explain(upgrade);
                out.tell(Event::UpgradeChosen(upgrade));
            }
            Item::Raise(spell) => {
                menus.close_all();
                self.field.party.build.spells.raise(spell);
                out.tell(Event::SpellRaised(spell));
            }
            Item::ToTitle => out.ask(Request::Title),
            Item::Quit => out.ask(Request::Quit),
            _ => {}
        }
    }
}
