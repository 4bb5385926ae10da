//! Works out what to lend to the blanks of one lock box. It uses words alone, and waits for all to come to rest
//! between edits, so a player may find ways that it does not.

use std::collections::{BTreeMap, BTreeSet, VecDeque};
use std::ops::ControlFlow;

use glam::Vec2;

use super::{
    CELL, Cell, Corner, Edit, Ground, Level, LiveRings, Loan, LockId, Passability, Rect, Ring, Thing,
    ThingId, ThingKind, Ways,
};
use crate::rules::pickups::REACH;
use crate::rules::words::Then;

/// How many positions a search tries before it gives up.
const MOST_POSITIONS: usize = 4000;
/// The most ticks that anything is followed as it rolls.
const LONGEST_ROLL: u32 = 2000;

/// How a lock box's puzzle stands.
#[derive(Clone, Debug, PartialEq)]
pub struct Position {
    pub loans: Vec<Loan>,
    /// The things of the puzzle that are on.
    pub on: BTreeSet<ThingId>,
    /// Where each dot and treasure is that has not been used or taken.
    pub loose: BTreeMap<ThingId, Vec2>,
}

impl Position {
    /// Two positions that differ by less than a pixel count as one.
    fn key(&self) -> (Vec<Loan>, BTreeSet<ThingId>, Vec<[i32; 2]>) {
        let places = self.loose.values().map(|pos| pos.round().as_ivec2().to_array());
        (self.loans.clone(), self.on.clone(), places.collect())
    }
}

/// The shortest way to something new.
#[derive(Clone, Debug)]
pub struct PuzzleAnswer {
    /// Each edit with its blank. There are none if a treasure can be walked to already.
    pub edits: Vec<(ThingId, Edit)>,
    /// What is then broken, what has its `when`, or what can be walked to.
    pub prize: ThingId,
}

pub struct Puzzle<'a> {
    level: &'a Level,
    room: Rect,
    rings: Vec<Ring>,
    /// The things of the lock box, and all that they wait on.
    parts: BTreeSet<ThingId>,
}

impl<'a> Puzzle<'a> {
    /// The puzzle of each lock box that has a blank with a ring.
    pub fn all(level: &'a Level) -> impl Iterator<Item = (Option<LockId>, Self)> {
        let mut by_lock = BTreeMap::<_, Vec<Ring>>::new();
        for ring in level.rings() {
            by_lock.entry(level.lock_at(level.thing(ring.blank).pos())).or_default().push(ring);
        }
        by_lock.into_iter().map(move |(lock, rings)| {
            let room = level.room(lock);
            let inside = level.things().filter(|(_, thing)| {
                room.contains(thing.pos()) && !matches!(thing.kind, ThingKind::Enemy(_))
            });
            let parts =
                inside.flat_map(|(id, thing)| thing.when.terms.iter().map(|term| term.thing).chain([id]));
            (lock, Self { level, room, rings, parts: parts.collect() })
        })
    }

    pub fn blanks(&self) -> impl Iterator<Item = ThingId> + use<> {
        self.rings.iter().map(|ring| ring.blank).collect::<BTreeSet<_>>().into_iter()
    }

    /// The position in which no word is lent and nothing has been moved.
    pub fn at_rest(&self, is_on: impl Fn(ThingId) -> bool) -> Position {
        let loose = self
            .things()
            .filter(|&(id, thing)| thing.is_loose() && self.room.contains(thing.pos()) && !is_on(id));
        Position {
            loans: Vec::new(),
            loose: loose.map(|(id, thing)| (id, thing.pos())).collect(),
            on: self.parts.iter().copied().filter(|&id| is_on(id)).collect(),
        }
    }

    /// The fewest edits with `words` that win something, for a hero who stands at `from`.
    pub fn solve(&self, start: &Position, from: Vec2, words: &[Then], leaps: bool) -> Option<PuzzleAnswer> {
        let prizes: Vec<_> = self.prizes(start).collect();
        if prizes.is_empty() {
            return None;
        }
        let edits = self.worth_trying(start, words);
        let (mut seen, mut walks) = (BTreeSet::from([start.key()]), BTreeMap::new());
        let mut open = VecDeque::from([(start.clone(), Vec::<(ThingId, Edit)>::new())]);
        while let Some((position, made)) = open.pop_front() {
            let at = made.last().map(|&(blank, _)| blank);
            let stands: &BTreeSet<Corner> = walks.entry((at, self.footing(&position))).or_insert_with(|| {
                self.walk(&position, at.map_or(from, |blank| self.level.thing(blank).pos()), leaps)
            });
            let is_near = |pos: Vec2| {
                let cells = self.level.ground.cells_under(Rect::around(pos, REACH));
                let corners = cells
                    .map(|cell| Corner::nearest(&self.level.ground, self.level.ground.rect_of(cell).min));
                corners
                    .filter(|corner| stands.contains(corner))
                    .any(|corner| corner.pos(&self.level.ground).distance(pos) <= REACH - 2.0)
            };
            let is_won = |&&id: &&ThingId| match self.level.thing(id) {
                Thing { kind: ThingKind::Breakable { .. }, .. } => position.on.contains(&id),
                thing if thing.is_loose() => position.loose.get(&id).is_some_and(|&pos| is_near(pos)),
                thing => thing.when.holds(|id| position.on.contains(&id)),
            };
            if let Some(&prize) = prizes.iter().find(is_won) {
                return Some(PuzzleAnswer { edits: made, prize });
            }
            for &(blank, edit) in edits.iter().filter(|&&(blank, _)| is_near(self.level.thing(blank).pos())) {
                let next = self.after(&position, blank, edit);
                if seen.len() < MOST_POSITIONS && seen.insert(next.key()) {
                    open.push_back((next, [&made[..], &[(blank, edit)]].concat()));
                }
            }
        }
        None
    }

    /// The position once an edit has been made, and all has come to rest.
    pub fn after(&self, position: &Position, blank: ThingId, edit: Edit) -> Position {
        let mut next = position.clone();
        edit.apply(blank, &mut next.loans);
        if edit == Edit::StartAgain {
            next.loose.iter_mut().for_each(|(&id, pos)| *pos = self.level.thing(id).pos());
        }
        self.settled(next)
    }

    /// The position once the words that are lent have done all that they will.
    pub fn settled(&self, mut position: Position) -> Position {
        let live = LiveRings::new(&self.rings, &position.loans);
        for (id, thing) in self.things() {
            let was_on = position.on.contains(&id);
            let is_on = match thing.kind {
                ThingKind::Blank { .. } => position.loans.iter().any(|loan| loan.blank == id),
                ThingKind::Written { kind, .. } => live.switches(kind, thing.pos(), was_on),
                ThingKind::Breakable { kind, .. } => was_on || live.breaks(kind, thing.rect),
                _ => was_on,
            };
            _ = if is_on { position.on.insert(id) } else { position.on.remove(&id) };
        }
        for (id, pos) in position.loose.clone() {
            let (thing, obstacles) = (self.level.thing(id), self.obstacles(&position));
            let is_dot = thing.kind == ThingKind::Dot;
            let is_open = |point| match self.going(self.level.ground.cell_at(point), &obstacles, &live) {
                None => false,
                Some(going) => !is_dot || going == Passability::Open,
            };
            let stems: Vec<_> = self
                .things()
                .filter(|(id, stem)| is_dot && stem.kind == ThingKind::Stem && !position.on.contains(id))
                .collect();
            let cup = |pos| stems.iter().find(|(_, stem)| stem.catches(pos)).map(|&(id, _)| id);
            let mut pos = if is_open(pos) { pos } else { thing.pos() };
            for _ in 0..LONGEST_ROLL {
                let next = live.roll(pos, thing.pos(), is_open);
                if next == pos || cup(pos).is_some() {
                    break;
                }
                pos = next;
            }
            position.loose.insert(id, pos);
            if let Some(stem) = cup(pos) {
                position.on.extend([id, stem]);
                position.loose.remove(&id);
            }
        }
        position
    }

    fn things(&self) -> impl Iterator<Item = (ThingId, &'a Thing)> {
        self.parts.iter().map(|&id| (id, self.level.thing(id)))
    }

    /// What is left to win: loose treasures, whatever waits on the puzzle, and what a word could clear away.
    fn prizes(&self, position: &Position) -> impl Iterator<Item = ThingId> {
        let is_on = |id| position.on.contains(&id);
        let waits = move |thing: &Thing| {
            thing.when.terms.iter().any(|term| self.level.thing(term.thing).kind.answers_words_alone())
                && !thing.when.holds(is_on)
        };
        let is_prize = move |&(id, thing): &(ThingId, &Thing)| match thing.kind {
            _ if is_on(id) => false,
            ThingKind::Breakable { .. } => self.rings.iter().any(|ring| ring.touches(thing.rect)),
            ThingKind::Pickup(_) if thing.is_loose() => self.rings.iter().any(|ring| ring.holds(thing.pos())),
            ThingKind::Pickup(_) | ThingKind::Door | ThingKind::Bridge => waits(thing),
            _ => false,
        };
        self.things().filter(is_prize).map(|(id, _)| id)
    }

    /// The edits that could change anything, which keeps the search small.
    fn worth_trying(&self, position: &Position, words: &[Then]) -> Vec<(ThingId, Edit)> {
        let ground = &self.level.ground;
        let can_act = |ring: &Ring, word: Then| match word.row().payload.element {
            None => matches!(word, Then::Push | Then::Pull) && !position.loose.is_empty(),
            Some(element) => {
                let answers = |(_, thing): (ThingId, &Thing)| match thing.kind {
                    ThingKind::Written { kind, .. } => {
                        kind.answer(element).is_some() && ring.holds(thing.pos())
                    }
                    ThingKind::Breakable { kind, .. } => {
                        kind.yields_to_element(element) && ring.touches(thing.rect)
                    }
                    _ => false,
                };
                let mut cells =
                    ground.cells_under(Rect::around(ring.centre, ring.radius).intersection(self.room));
                self.things().any(answers) || cells.any(|cell| ground.get(cell).is_firmed_by(element))
            }
        };
        let at = |blank: ThingId| {
            let rings = self.rings.iter().filter(move |ring| ring.blank == blank);
            let useful = words.iter().filter(move |&&word| rings.clone().any(|ring| can_act(ring, word)));
            let edits = useful.map(|&word| Edit::Lend(word)).chain([Edit::TakeBack, Edit::StartAgain]);
            edits.map(move |edit| (blank, edit))
        };
        self.blanks().flat_map(at).collect()
    }

    /// All of a position that decides where a hero can walk.
    fn footing(&self, position: &Position) -> (Vec<Loan>, Vec<ThingId>) {
        let ground = &self.level.ground;
        let is_soft = |ring: &Ring| {
            let mut cells =
                ground.cells_under(Rect::around(ring.centre, ring.radius).intersection(self.room));
            cells.any(|cell| matches!(ground.get(cell), Ground::Deep | Ground::Lava))
        };
        let changes_ground = |loan: &Loan| {
            loan.word.row().payload.element.is_some()
                && self.rings.iter().any(|ring| ring.blank == loan.blank && is_soft(ring))
        };
        let obstacles = self.obstacles(position).into_iter().map(|(id, _)| id);
        (position.loans.iter().copied().filter(changes_ground).collect(), obstacles.collect())
    }

    /// The things that fill their cells, and the bridges that are woven.
    fn obstacles(&self, position: &Position) -> Vec<(ThingId, &'a Thing)> {
        let counts = |&(id, thing): &(ThingId, &Thing)| {
            let is_on = position.on.contains(&id);
            thing.kind.is_solid(is_on) || (thing.kind == ThingKind::Bridge && is_on)
        };
        self.things().filter(counts).collect()
    }

    /// What a cell is to a walker, unless it is solid or outside the lock box.
    fn going(&self, cell: Cell, obstacles: &[(ThingId, &Thing)], live: &LiveRings) -> Option<Passability> {
        let (ground, middle) = (self.level.ground.get(cell), self.level.ground.centre_of(cell));
        let over = || obstacles.iter().map(|(_, thing)| thing).filter(|thing| thing.rect.contains(middle));
        if ground == Ground::Wall
            || !self.room.contains(middle)
            || over().any(|thing| thing.kind != ThingKind::Bridge)
        {
            return None;
        }
        Some(match ground {
            _ if ground.is_firm() || over().next().is_some() || live.firms(ground, middle) => {
                Passability::Open
            }
            _ if ground.is_pit() => Passability::Pit,
            _ => Passability::Barred,
        })
    }

    /// The corners of the lock box that a hero can get to.
    fn walk(&self, position: &Position, from: Vec2, leaps: bool) -> BTreeSet<Corner> {
        let (live, obstacles) = (LiveRings::new(&self.rings, &position.loans), self.obstacles(position));
        let going = |cell| self.going(cell, &obstacles, &live).unwrap_or(Passability::Barred);
        let mut stands = BTreeSet::new();
        let from = self.room.grown(-CELL).nearest(from);
        Ways::new(&self.level.ground, leaps, going).search(from, |corner, _| {
            stands.insert(corner);
            ControlFlow::Continue(())
        });
        stands
    }
}
