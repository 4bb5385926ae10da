//! Links between things: the `when` and `until` properties.

use std::collections::BTreeMap;

use super::ThingId;

/// One thing that a condition waits on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Term {
    pub thing: ThingId,
    /// Whether it must be on, or off.
    pub on: bool,
}

/// Things that must all be in a given state at once. With none, it always holds.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Condition {
    pub terms: Vec<Term>,
}

impl Condition {
    /// The condition that one thing is on.
    pub(crate) fn on(thing: ThingId) -> Self {
        Self { terms: vec![Term { thing, on: true }] }
    }

    /// Reads a list such as `gate, !brazier`, and returns with it the names that nothing has.
    pub(super) fn parse(text: &str, named: &BTreeMap<String, Vec<ThingId>>) -> (Self, Vec<String>) {
        let (mut terms, mut dangling) = (Vec::new(), Vec::new());
        for word in text.split(',').map(str::trim).filter(|word| !word.is_empty()) {
            let name = word.trim_start_matches('!').trim();
            match named.get(&name.to_lowercase()) {
                Some(things) => {
                    terms.extend(things.iter().map(|&thing| Term { thing, on: !word.starts_with('!') }))
                }
                None => dangling.push(name.to_owned()),
            }
        }
        (Self { terms }, dangling)
    }

    /// The same condition among things that have other ids, without the terms of any that has none.
    pub(super) fn renumbered(&self, new_id: impl Fn(ThingId) -> Option<ThingId>) -> Self {
        let renumber = |&term: &Term| Some(Term { thing: new_id(term.thing)?, ..term });
        Self { terms: self.terms.iter().filter_map(renumber).collect() }
    }

    pub fn is_empty(&self) -> bool {
        self.terms.is_empty()
    }

    pub(crate) fn holds(&self, is_on: impl Fn(ThingId) -> bool) -> bool {
        self.terms.iter().all(|term| is_on(term.thing) == term.on)
    }
}
