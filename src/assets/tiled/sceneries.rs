//! A map's scenery at each point of the story. Each is painted only when it is first wanted.

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex};

use super::layers::MapLayer;
use super::paint::{self, PaintPlan};
use crate::assets::scenery::Scenery;
use crate::console::Rgb;
use crate::level::Played;

pub struct Sceneries {
    plan: Arc<PaintPlan>,
    /// The scenery before any text has played.
    opening: Arc<Scenery>,
    /// The others that have been asked for, by whether each layer is there.
    later: Mutex<BTreeMap<Vec<bool>, Arc<Scenery>>>,
}

impl Sceneries {
    pub fn new(plan: PaintPlan, backdrop: Option<Rgb>) -> Self {
        let plan = Arc::new(plan);
        Self { opening: scenery(&plan, backdrop, Played::new()), plan, later: Mutex::default() }
    }

    pub fn layers(&self) -> &[MapLayer] {
        &self.plan.layers
    }

    /// The scenery once `played` have played.
    pub fn after(&self, played: &Played) -> Arc<Scenery> {
        let there = |played| self.layers().iter().map(move |layer| layer.style.span.holds(played));
        let none = Played::new();
        if there(played).eq(there(&none)) {
            return Arc::clone(&self.opening);
        }
        let mut later = self.later.lock().expect("no earlier lookup has panicked");
        let new = || scenery(&self.plan, self.opening.backdrop(), played.clone());
        Arc::clone(later.entry(there(played).collect()).or_insert_with(new))
    }

    /// The scenery after each text that changes it, if those play in the order in which the layers name them.
    pub fn in_turn(&self) -> Vec<Arc<Scenery>> {
        let ends = self.layers().iter().flat_map(|layer| [&layer.style.span.after, &layer.style.span.before]);
        let (mut played, mut sceneries) = (Played::new(), Vec::new());
        for text in ends.flatten() {
            if played.insert(text.clone()) {
                sceneries.push(self.after(&played));
            }
        }
        sceneries
    }
}

fn scenery(plan: &Arc<PaintPlan>, backdrop: Option<Rgb>, played: Played) -> Arc<Scenery> {
    let plan = Arc::clone(plan);
    // A map that cannot be painted has been refused by now, and is never shown.
    let painted =
        async move { paint::paint(&plan, |layer| layer.style.span.holds(&played)).await.unwrap_or_default() };
    Arc::new(Scenery::new(backdrop, painted))
}
