//! The ground of a map whose tile layers come and go with the story.

use super::{Cell, Ground, GroundMap, Played, Span};

/// The ground that one run of tile layers with the same span lays over those under it.
#[derive(Clone, Debug, PartialEq)]
pub struct Stratum {
    pub span: Span,
    /// Row by row, what it makes of each cell of the map.
    cells: Vec<Option<Ground>>,
}

impl Stratum {
    /// One that leaves all of `map` as it is.
    pub fn over(map: &GroundMap, span: Span) -> Self {
        Self { span, cells: vec![None; map.size().element_product() as usize] }
    }

    /// `index` is the cell's [`GroundMap::index`].
    pub fn set(&mut self, index: usize, ground: Ground) {
        self.cells[index] = Some(ground);
    }

    pub fn cells(&self) -> &[Option<Ground>] {
        &self.cells
    }

    /// What those of `strata` that are there once `played` have played make of a floor with the bounds of `map`.
    pub fn lay(strata: &[Self], map: &GroundMap, played: &Played) -> GroundMap {
        let mut laid = GroundMap::new(map.origin(), map.size());
        for stratum in strata.iter().filter(|stratum| stratum.span.holds(played)) {
            let cells = (0..map.size().y).flat_map(|row| (0..map.size().x).map(move |col| Cell { row, col }));
            for (cell, ground) in
                cells.zip(&stratum.cells).filter_map(|(cell, &ground)| Some((cell, ground?)))
            {
                laid.set(cell, ground);
            }
        }
        laid
    }
}
