//! Each menu's buttons and where they lie. The pointer is part of the input, so places are the game's to know.

use glam::{IVec2, Vec2};
use strum::{IntoEnumIterator, VariantArray};

use super::{Button, Item, Menu, Page};
use crate::console::{Rect, VIEWPORT};
use crate::game::{Binding, BindingPlace, Device, Motors, Setting, Shelf, Slot, SlotState};
use crate::input::Action;
use crate::level::{CELL, Level, ObjectId};
use crate::rules::spellbook::SLOTS;
use crate::rules::{Spellbook, Upgrade};

pub(crate) const SLOTS_PANEL: Rect = centred(448, 256);
pub(crate) const QUESTION_PANEL: Rect = centred(352, 136);
pub(crate) const PAUSE_PANEL: Rect = centred(496, 216);
pub(crate) const OPTIONS_PANEL: Rect = tall(448);
pub(crate) const CONTROLS_PANEL: Rect = tall(528);
pub(crate) const SPELLS_PANEL: Rect = centred(496, 224);
pub(crate) const TREE_PANEL: Rect = centred(560, 312);
pub(crate) const MAP_PANEL: Rect = tall(560);
/// The part of the map's panel that shows the board.
pub(crate) const MAP_WINDOW: Rect = Rect::new(MAP_PANEL.min.x + 12, MAP_PANEL.min.y + 38, 536, 256);

const ROW: i32 = 18;

pub(super) const fn centred(width: i32, height: i32) -> Rect {
    Rect::new((VIEWPORT.x - width) / 2, (VIEWPORT.y - height) / 2, width, height)
}

/// As tall as a panel can be, between its label and the line of hints.
pub(super) const fn tall(width: i32) -> Rect {
    Rect::new((VIEWPORT.x - width) / 2, 12, width, 326)
}

/// Buttons like `first`, each `pitch` on from the last.
pub(super) fn run(first: Rect, pitch: IVec2, items: impl IntoIterator<Item = Item>) -> Vec<Button> {
    (0..).zip(items).map(|(index, item)| Button::new(item, first.moved(pitch * index))).collect()
}

/// A list down the middle of the screen.
pub(super) fn list(top: i32, width: i32, items: impl IntoIterator<Item = Item>) -> Vec<Button> {
    run(Rect::new((VIEWPORT.x - width) / 2, top, width, ROW - 2), IVec2::Y * ROW, items)
}

/// A row across the middle of the screen.
pub(super) fn row(top: i32, size: IVec2, gap: i32, items: Vec<Item>) -> Vec<Button> {
    let width = items.len() as i32 * (size.x + gap) - gap;
    run(Rect::at(IVec2::new((VIEWPORT.x - width) / 2, top), size), IVec2::X * (size.x + gap), items)
}

fn back(panel: Rect) -> Vec<Button> {
    list(panel.max.y - 26, 96, [Item::Back])
}

pub(crate) fn title(shelf: &Shelf) -> Menu {
    let mut buttons = list(196, 144, [Item::Continue, Item::NewGame, Item::Trial, Item::Options, Item::Quit]);
    buttons[0].enabled = shelf.slots.iter().any(|slot| *slot != SlotState::Empty);
    Menu::new(Page::Title, buttons)
}

fn slots(item: fn(Slot) -> Item) -> Vec<Button> {
    let first = Rect::at(SLOTS_PANEL.min + IVec2::new(20, 36), IVec2::new(408, 56));
    [run(first, IVec2::Y * 62, Slot::ALL.map(item)), back(SLOTS_PANEL)].concat()
}

pub fn load(shelf: &Shelf) -> Menu {
    let mut buttons = slots(Item::Load);
    for (button, slot) in buttons.iter_mut().zip(&shelf.slots) {
        button.enabled = matches!(slot, SlotState::Saved(_) | SlotState::Previous(_));
    }
    Menu::new(Page::Load, buttons).at(&Item::Load(shelf.latest.unwrap_or(Slot::ALL[0])))
}

pub(crate) fn new_game(shelf: &Shelf) -> Menu {
    let empty = Slot::ALL.into_iter().find(|slot| shelf.slots[slot.index()] == SlotState::Empty);
    Menu::new(Page::NewGame, slots(Item::Begin)).at(&Item::Begin(empty.unwrap_or(Slot::ALL[0])))
}

pub(crate) fn overwrite(slot: Slot) -> Menu {
    Menu::new(
        Page::Overwrite(slot),
        list(QUESTION_PANEL.max.y - 50, 208, [Item::Back, Item::Overwrite(slot)]),
    )
}

pub(crate) fn pause(spells: &Spellbook) -> Menu {
    let items = [Item::Resume, Item::SpellOrder, Item::Tree, Item::Map, Item::Options, Item::Leave];
    let first = Rect::at(PAUSE_PANEL.min + IVec2::new(28, 48), IVec2::new(128, ROW - 2));
    let mut buttons = run(first, IVec2::Y * 24, items);
    buttons[1].enabled = spells.chosen().is_some();
    Menu::new(Page::Pause, buttons)
}

pub(crate) fn leave() -> Menu {
    Menu::new(Page::Leave, list(QUESTION_PANEL.max.y - 66, 208, [Item::ToTitle, Item::Quit, Item::Back]))
}

pub fn options(motors: Motors) -> Menu {
    const ASSISTS_HEADING: i32 = 20;
    let is_offered = |&setting: &Setting| setting != Setting::Rumble || motors == Motors::Present;
    let mut items: Vec<_> = Setting::VARIANTS.iter().copied().filter(is_offered).map(Item::Setting).collect();
    let assists = items.iter().take_while(|&item| *item != Item::Setting(Setting::Speed)).count();
    items.insert(assists, Item::Controls);
    let first = Rect::at(OPTIONS_PANEL.min + IVec2::new(28, 28), IVec2::new(396, ROW - 2));
    let mut buttons = run(first, IVec2::Y * (ROW - 2), items);
    for button in &mut buttons[assists + 1..] {
        button.rect = button.rect.moved(IVec2::Y * ASSISTS_HEADING);
    }
    Menu::new(Page::Options, [buttons, back(OPTIONS_PANEL)].concat())
}

/// The part of a setting's row that shows its value.
pub fn slider(row: Rect) -> Rect {
    Rect::new(row.max.x - 168, row.min.y, 100, row.size().y)
}

pub(crate) fn controls() -> Menu {
    let column = |left: i32, width: i32, device: Device, place: BindingPlace| {
        let actions = Action::iter().filter(|&action| action != Action::Click);
        let first = Rect::at(CONTROLS_PANEL.min + IVec2::new(left, 32), IVec2::new(width, 14));
        run(first, IVec2::Y * 14, actions.map(|action| Item::Binding(Binding { action, device, place })))
    };
    let foot = Rect::new(CONTROLS_PANEL.min.x + 184, CONTROLS_PANEL.max.y - 26, 152, ROW - 2);
    let foot = run(foot, IVec2::X * 172, [Item::ResetBindings, Item::Back]);
    let first_keys = column(184, 92, Device::Keyboard, BindingPlace::First);
    let second_keys = column(280, 92, Device::Keyboard, BindingPlace::Second);
    let buttons = column(376, 132, Device::Pad, BindingPlace::First);
    Menu::new(Page::Controls, [first_keys, second_keys, buttons, foot].concat())
}

fn spell_row(items: Vec<Item>) -> Vec<Button> {
    row(SPELLS_PANEL.min.y + 40, IVec2::splat(42), 4, items)
}

pub(crate) fn spell_order() -> Menu {
    let slots = spell_row((0..SLOTS).map(Item::SpellSlot).collect());
    Menu::new(Page::SpellOrder(None), [slots, back(SPELLS_PANEL)].concat())
}

pub(crate) fn rune(spells: &Spellbook) -> Menu {
    let mut buttons = spell_row(spells.known().map(Item::Raise).collect());
    for (button, spell) in buttons.iter_mut().zip(spells.known()) {
        button.enabled = spells.raisable().any(|raisable| raisable == spell);
    }
    Menu::new(Page::Rune, buttons)
}

pub(crate) fn level_up(offer: &[Upgrade]) -> Menu {
    Menu::new(
        Page::LevelUp,
        row(92, IVec2::new(120, 216), 4, offer.iter().copied().map(Item::Offer).collect()),
    )
}

/// Each line of upgrades hangs in a column, the long lines first.
pub(crate) fn tree() -> Menu {
    let after = |last: &Upgrade| Upgrade::iter().find(|next| next.needs() == [*last]);
    let roots = Upgrade::iter().filter(|upgrade| upgrade.needs().len() != 1);
    let mut lines: Vec<Vec<_>> =
        roots.map(|root| std::iter::successors(Some(root), after).collect()).collect();
    lines.sort_by_key(|line| std::cmp::Reverse(line.len()));
    let columns = (0..).zip(lines).flat_map(|(column, line)| {
        let first = Rect::at(TREE_PANEL.min + IVec2::new(32 + column * 52, 38), IVec2::splat(28));
        run(first, IVec2::Y * 36, line.into_iter().map(Item::Node))
    });
    Menu::new(Page::Tree, columns.chain(back(TREE_PANEL)))
}

/// How a level lies in the map's window.
#[derive(Clone, Copy, Debug)]
pub struct Chart {
    pub corner: IVec2,
    /// Pixels to a cell.
    pub zoom: i32,
    origin: Vec2,
}

impl Chart {
    pub fn of(level: &Level) -> Self {
        const CLOSEST: i32 = 4;
        let cells = level.ground.size().max(IVec2::ONE);
        let zoom = (MAP_WINDOW.size() / cells).min_element().clamp(1, CLOSEST);
        Self { corner: MAP_WINDOW.centre() - cells * zoom / 2, zoom, origin: level.bounds().min }
    }

    /// Where a point of the world is on screen.
    pub(crate) fn place(&self, point: Vec2) -> IVec2 {
        self.corner + ((point - self.origin) / CELL * self.zoom as f32).as_ivec2()
    }
}

/// The map of `level`, under a tab for each area visited.
pub fn map(level: &Level, areas: Vec<String>, waystones: &[ObjectId], travel: bool) -> Menu {
    let chart = Chart::of(level);
    let marks = waystones.iter().filter_map(|&id| {
        let at = chart.place(level.thing(level.find(id)?).pos());
        Some(Button::new(Item::Waystone(id), Rect::at(at, IVec2::ZERO).grown(8)))
    });
    let tab = IVec2::new((MAP_WINDOW.size().x / areas.len().max(1) as i32 - 2).min(176), ROW - 2);
    let tabs = row(MAP_PANEL.min.y + 16, tab, 2, areas.into_iter().map(Item::Area).collect());
    Menu::new(Page::Map { area: level.name.clone(), travel }, tabs.into_iter().chain(marks))
        .at(&Item::Area(level.name.clone()))
}
