//! What a word that is lent to a blank does in that blank's rings. The field plays by these rules, and
//! [`super::Puzzle`] reasons by them.

use glam::Vec2;
use serde::Serialize;

use super::{Breakable, CELL, Ground, Level, Mechanism, Rect, Thing, ThingId, ThingKind};
use crate::rules::Element;
use crate::rules::words::Then;

pub const DOT_RADIUS: f32 = 6.0;
/// How near to a stem's cup a dot must pass to drop in.
const CUP_REACH: f32 = 8.0;
/// How fast a dot rolls and a treasure drifts, in pixels a tick.
const ROLLING_SPEED: f32 = 1.25;
/// How far inside its ring a push leaves a thing, so that the same ring can pull it back.
const RIM: f32 = 2.0;

/// A word that a blank holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
pub struct Loan {
    pub blank: ThingId,
    pub word: Then,
}

/// What can be done at a blank.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum Edit {
    /// The word that the blank held comes back.
    Lend(Then),
    TakeBack,
    /// Every dot and treasure of the room goes back to where the map has it.
    StartAgain,
}

impl Edit {
    /// Changes `loans`, which are in the order that they were made. A word that another blank holds stays there.
    pub(crate) fn apply(self, blank: ThingId, loans: &mut Vec<Loan>) {
        match self {
            Self::Lend(word) if loans.iter().any(|loan| loan.word == word && loan.blank != blank) => {}
            Self::Lend(word) => {
                loans.retain(|loan| loan.blank != blank);
                loans.push(Loan { blank, word });
            }
            Self::TakeBack => loans.retain(|loan| loan.blank != blank),
            Self::StartAgain => {}
        }
    }
}

/// A circle in which a blank's word acts.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Ring {
    pub blank: ThingId,
    pub centre: Vec2,
    pub radius: f32,
}

impl Ring {
    pub(crate) fn holds(self, point: Vec2) -> bool {
        self.centre.distance(point) <= self.radius
    }

    pub(crate) fn touches(self, rect: Rect) -> bool {
        self.holds(rect.nearest(self.centre))
    }
}

impl Level {
    /// A ring belongs to each blank that its `when` names.
    pub fn rings(&self) -> impl Iterator<Item = Ring> {
        self.things.iter().filter(|thing| matches!(thing.kind, ThingKind::Ring)).flat_map(|ring| {
            let (centre, radius) = (ring.pos(), ring.rect.size().min_element() / 2.0);
            let named = ring.when.terms.iter().map(|term| term.thing);
            let blanks = named.filter(|&id| matches!(self.thing(id).kind, ThingKind::Blank { .. }));
            blanks.map(move |blank| Ring { blank, centre, radius })
        })
    }
}

impl Thing {
    /// Whether a ring can move it: a dot, or a treasure that lies in the open from the start.
    pub(crate) fn is_loose(&self) -> bool {
        match self.kind {
            ThingKind::Pickup(item) => item.is_treasure() && self.when.is_empty(),
            _ => self.kind == ThingKind::Dot,
        }
    }

    /// Whether it is a stem, and a dot at `pos` drops into its cup.
    pub(crate) fn catches(&self, pos: Vec2) -> bool {
        self.kind == ThingKind::Stem && self.pos().distance(pos) <= CUP_REACH
    }
}

/// The rings whose blanks hold a word, each with that word, in the order of the loans. Where two words disagree,
/// the one that was lent last has its way.
pub struct LiveRings(Vec<(Ring, Then)>);

impl LiveRings {
    pub fn new(rings: &[Ring], loans: &[Loan]) -> Self {
        let of = |&Loan { blank, word }: &Loan| {
            rings.iter().filter(move |ring| ring.blank == blank).map(move |&ring| (ring, word))
        };
        Self(loans.iter().flat_map(of).collect())
    }

    pub fn iter(&self) -> impl DoubleEndedIterator<Item = (Ring, Then)> {
        self.0.iter().copied()
    }

    /// The elements at work, the latest first.
    fn elements(&self) -> impl Iterator<Item = (Ring, Element)> {
        self.iter().rev().filter_map(|(ring, word)| Some((ring, word.row().payload.element?)))
    }

    /// Whether a written mechanism is on. A brazier stays as it was left, but a coil or a vane needs its word.
    pub(crate) fn switches(&self, kind: Mechanism, pos: Vec2, was_on: bool) -> bool {
        let mut over_it = self.elements().filter(|(ring, _)| ring.holds(pos));
        over_it.find_map(|(_, element)| kind.answer(element)).unwrap_or(was_on && kind == Mechanism::Brazier)
    }

    pub(crate) fn breaks(&self, kind: Breakable, rect: Rect) -> bool {
        self.elements().any(|(ring, element)| ring.touches(rect) && kind.yields_to_element(element))
    }

    /// Whether a cell of deep water or lava, given by its middle, is kept fit to walk on.
    pub(super) fn firms(&self, ground: Ground, middle: Vec2) -> bool {
        let melts = |element| element == Element::Fire && ground == Ground::Deep;
        let mut over_it =
            self.elements().filter(|(ring, _)| ring.centre.distance(middle) <= ring.radius + CELL * 0.75);
        over_it
            .find(|&(_, element)| ground.is_firmed_by(element) || melts(element))
            .is_some_and(|(_, e)| !melts(e))
    }

    /// Where a loose thing at `pos` is a tick later. Pull draws it to a ring's middle, and push drives it to the
    /// rim: from the very middle, toward its `home`. It stops short of any point that is not open to it.
    pub(crate) fn roll(&self, pos: Vec2, home: Vec2, is_open: impl Fn(Vec2) -> bool) -> Vec2 {
        let moves = |&(ring, word): &(Ring, Then)| matches!(word, Then::Push | Then::Pull) && ring.holds(pos);
        let Some((Ring { centre, radius, .. }, word)) = self.iter().rev().find(moves) else { return pos };
        let outward = (pos - centre).try_normalize().unwrap_or((home - centre).normalize_or(Vec2::Y));
        let next = match word {
            Then::Pull => pos.move_towards(centre, ROLLING_SPEED),
            _ if pos.distance(centre) + ROLLING_SPEED > radius - RIM => pos,
            _ => pos + outward * ROLLING_SPEED,
        };
        let front = next + (next - pos).normalize_or_zero() * DOT_RADIUS;
        if is_open(next) && is_open(front) { next } else { pos }
    }
}
