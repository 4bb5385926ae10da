//! The marks on the map, and the column beside it that explains them and counts what has been found.

use glam::IVec2;
use strum::IntoEnumIterator;

use crate::assets::looks::{Art, Frame, palette};
use crate::assets::wording::Line;
use crate::console::Rect;
use crate::game::screens::map::{LEGEND, MapFit};
use crate::game::{Campaign, Collection, Count};
use crate::level::{Level, ThingKind};
use crate::rules::{Item, Spell};
use crate::view::emblems;
use crate::view::widgets::{BRIGHT, PLAIN, QUIET, Ui};

/// Pixels from one mark of the legend to the next.
const MARK_PITCH: i32 = 20;
/// Pixels from one count to the next.
const COUNT_PITCH: i32 = 28;

/// Marks each find of the level that has been seen and left.
pub fn mark_finds(ui: &mut Ui, level: &Level, fit: MapFit, campaign: &Campaign) {
    for find in campaign.progress.left_behind(level) {
        let (art, spell) = match find.kind {
            ThingKind::Pickup(item @ Item::Spell(spell)) => (emblems::item(item), Some(spell)),
            ThingKind::Pickup(item) => (emblems::item(item), None),
            ThingKind::Shrine { .. } => (Art::ShrineEmblem, None),
            _ => continue,
        };
        mark(ui, art, spell, fit.place(find.pos()) - 8);
    }
}

pub fn draw(ui: &mut Ui, level: &Level, campaign: &Campaign) {
    let (mut at, Rect { max, .. }) = (LEGEND.min + IVec2::Y * 2, LEGEND);
    let face: Frame = ui.looks().hero(campaign.play.field.party.heroes.leader().form()).face.frame(0);
    for (picture, name) in [
        (face, Line::LegendYou),
        (ui.looks()[Art::Star].frame(0), Line::LegendGoal),
        (ui.looks()[Art::WaystoneEmblem].frame(0), Line::LegendWaystone),
    ] {
        ui.canvas.overlay(picture, at);
        explain(ui, name, &mut at);
    }
    for (art, spell, name) in [
        (Art::Rune, None, Line::LegendRune),
        (Art::Scroll, Some(Spell::Blast), Line::LegendSpell),
        (Art::OrbLaunch, None, Line::LegendOrb),
        (Art::GemLarge, None, Line::LegendTreasure),
        (Art::ShrineEmblem, None, Line::LegendShrine),
    ] {
        mark(ui, art, spell, at);
        explain(ui, name, &mut at);
    }
    at.y += 4;
    ui.stitches(at.x, max.x, at.y);
    at.y += 10;
    for collection in Collection::iter() {
        let Count { found, all } = campaign.progress.count(collection, level);
        if all > 0 {
            let count = ui.say(Line::TallyFound, &[("found", &found), ("all", &all)]);
            ui.text(name(collection), at, QUIET);
            ui.text(&count, at + IVec2::Y * 11, if found == all { BRIGHT } else { PLAIN });
            at.y += COUNT_PITCH;
        }
    }
}

fn name(collection: Collection) -> Line {
    match collection {
        Collection::Runes => Line::TallyRunes,
        Collection::Secrets => Line::TallySecrets,
        Collection::Words => Line::TallyWords,
    }
}

/// Names the mark at `at`, and moves on to the next row.
fn explain(ui: &mut Ui, name: Line, at: &mut IVec2) {
    ui.text(name, *at + IVec2::new(22, 4), QUIET);
    at.y += MARK_PITCH;
}

/// A find's picture, edged in white to stand out from the land. A spell's scroll bears its icon.
fn mark(ui: &mut Ui, art: Art, spell: Option<Spell>, corner: IVec2) {
    for side in [IVec2::X, IVec2::Y, IVec2::NEG_X, IVec2::NEG_Y] {
        ui.canvas.overlay(art, corner + side).flash(palette::WHITE, 1.0);
    }
    ui.canvas.overlay(art, corner);
    if let Some(spell) = spell {
        ui.canvas.overlay(&ui.looks().spell(spell).icon, corner + 4);
    }
}
