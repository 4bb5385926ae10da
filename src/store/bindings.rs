//! Which controls of one device do what.

use enum_map::EnumMap;

use crate::game::BindingPlace;
use crate::input::Action;

/// What sets off each action on one device, the main one first.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Bindings<T>(pub(super) EnumMap<Action, Vec<T>>);

impl<T: Copy + PartialEq> Bindings<T> {
    pub fn of(&self, action: Action) -> &[T] {
        &self.0[action]
    }

    pub fn actions(&self, control: T) -> impl Iterator<Item = Action> {
        self.0.iter().filter(move |(_, bound)| bound.contains(&control)).map(|(action, _)| action)
    }

    /// Puts `control` in that place among the action's own. Another action that had nothing else gets one of
    /// this action's in exchange, so that none can be put out of reach.
    pub(crate) fn rebind(&mut self, action: Action, place: BindingPlace, control: T) {
        let (place, mut own) = (place as usize, std::mem::take(&mut self.0[action]));
        if let Some(old_place) = own.iter().position(|&other| other == control) {
            let place = place.min(own.len() - 1);
            own.swap(old_place, place);
        } else {
            let mut spare = (place < own.len()).then(|| own.remove(place));
            for bound in self.0.values_mut().filter(|bound| bound.contains(&control)) {
                bound.retain(|&other| other != control);
                if bound.is_empty() {
                    spare = spare.or_else(|| own.pop());
                    bound.extend(spare);
                }
            }
            own.insert(place.min(own.len()), control);
        }
        self.0[action] = own;
    }

    /// Unbinds `control`. An action that had nothing else gets `spare` in exchange.
    pub(super) fn give_up(&mut self, control: T, spare: Option<T>) {
        for bound in self.0.values_mut().filter(|bound| bound.contains(&control)) {
            bound.retain(|&other| other != control);
            if bound.is_empty() {
                bound.extend(spare);
            }
        }
    }

    /// These bindings with some stated outright. The others give up whatever those use.
    pub(super) fn with(self, stated: Vec<(Action, Vec<T>)>) -> Self {
        let mut bindings = self.without(&stated);
        bindings.0.extend(stated);
        bindings
    }

    /// These bindings, less the controls that those rows use.
    pub(super) fn without(mut self, rows: &[(Action, Vec<T>)]) -> Self {
        for bound in self.0.values_mut() {
            bound.retain(|control| !rows.iter().any(|(_, controls)| controls.contains(control)));
        }
        self
    }
}
