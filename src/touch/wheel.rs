//! The wheel: two half rings to the left of its button. Spells are on the outer, and all else on the inner.

use std::f32::consts::PI;

use glam::Vec2;

use super::layout::{TouchButton, within_frame};
use crate::field::Party;
use crate::input::Action;
use crate::rules::{Power, Spell, Spellbook};

/// The pixels from the button to the middle of the inner ring, and to that of the outer.
pub const WHEEL_RADII: [f32; 2] = [68.0, 110.0];
/// The angles between neighbours on the two rings. Each ring, when full, is half a turn.
const INNER_PITCH: f32 = PI / 6.0;
const OUTER_PITCH: f32 = PI / 9.0;
/// A finger within this many pixels of a spoke's middle is on it, unless another is nearer.
const REACH: f32 = 32.0;

/// The inner ring, from the top. Each has a place of its own, so that a thumb can learn the way to it.
const INNER: [WheelItem; 7] = [
    WheelItem::Map,
    WheelItem::Power(Power::Quick),
    WheelItem::Power(Power::Reflect),
    WheelItem::Ultimate,
    WheelItem::Power(Power::Flay),
    WheelItem::Power(Power::Time),
    WheelItem::Power(Power::Comet),
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WheelItem {
    Spell(Spell),
    Power(Power),
    Ultimate,
    Map,
}

/// An item, and where its middle is.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Spoke {
    pub item: WheelItem,
    pub centre: Vec2,
}

/// What the party has on its wheel. Spells are in the order of the bar, from the top.
pub fn spokes(party: &Party) -> Vec<Spoke> {
    let (hero, loadout) = (party.heroes.leader(), party.build.loadout());
    let has = |spoke: &Spoke| match spoke.item {
        WheelItem::Power(power) => loadout.powers[power].is_some(),
        WheelItem::Ultimate => hero.character.meters[hero.form()].kills() > 0,
        WheelItem::Map | WheelItem::Spell(_) => true,
    };
    let spells: Vec<_> = party.build.spells.known().map(WheelItem::Spell).collect();
    ring(&INNER, WHEEL_RADII[0], INNER_PITCH)
        .chain(ring(&spells, WHEEL_RADII[1], OUTER_PITCH))
        .filter(has)
        .collect()
}

fn ring(items: &[WheelItem], radius: f32, pitch: f32) -> impl Iterator<Item = Spoke> {
    let middle = (items.len() as f32 - 1.0) / 2.0;
    items.iter().enumerate().map(move |(place, &item)| {
        let way = Vec2::from_angle(PI + (middle - place as f32) * pitch);
        Spoke { item, centre: (TouchButton::Wheel.centre() + way * radius).round() }
    })
}

pub(super) fn item_at(party: &Party, finger: Vec2) -> Option<WheelItem> {
    let distance = |spoke: &Spoke| spoke.centre.distance(within_frame(finger));
    let near = spokes(party).into_iter().filter(|spoke| distance(spoke) <= REACH);
    near.min_by(|one, other| distance(one).total_cmp(&distance(other))).map(|spoke| spoke.item)
}

/// The press that brings the bar's cursor nearer to `wanted`, unless it is there.
pub(super) fn turn_toward(book: &Spellbook, wanted: Spell) -> Option<Action> {
    let place = |spell| book.known().position(|known| known == spell);
    let count = book.known().count();
    match (place(wanted)? + count - place(book.chosen()?)?) % count {
        0 => None,
        ahead if ahead <= count / 2 => Some(Action::NextSpell),
        _ => Some(Action::PrevSpell),
    }
}
