//! The whole upgrade tree, to be looked at.

use glam::IVec2;
use serde::Serialize;
use strum::IntoEnumIterator;

use crate::console::Rect;
use crate::game::menu::{Context, Interactive, Menu, layout};
use crate::rules::Upgrade;

pub(crate) const PANEL: Rect = layout::centred(560, 312);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum TreeItem {
    Node(Upgrade),
    Back,
}

#[derive(Clone, Debug, Serialize)]
pub struct TreeScreen {
    pub menu: Menu<TreeItem>,
}

impl TreeScreen {
    /// Each line of upgrades hangs in a column, the long lines first.
    pub(crate) fn new() -> Self {
        let after = |last: &Upgrade| Upgrade::iter().find(|next| next.needs() == [*last]);
        let roots = Upgrade::iter().filter(|upgrade| upgrade.needs().len() != 1);
        let mut lines: Vec<Vec<_>> =
            roots.map(|root| std::iter::successors(Some(root), after).collect()).collect();
        lines.sort_by_key(|line| std::cmp::Reverse(line.len()));
        let nodes = (0..).zip(lines).flat_map(|(column, line)| {
            let first = Rect::at(PANEL.min + IVec2::new(32 + column * 52, 38), IVec2::splat(28));
            layout::run(first, IVec2::Y * 36, line.into_iter().map(TreeItem::Node))
        });
        let buttons = nodes.chain(layout::foot(PANEL, TreeItem::Back));
        Self { menu: Menu::new(buttons).backing_out_to(TreeItem::Back) }
    }
}

impl<Any> Interactive<Any> for TreeScreen {
    fn step(&mut self, context: &mut Context<Any>) {
        if self.menu.step(context.controls, context.out) == Some(TreeItem::Back) {
            context.close();
        }
    }
}
