//! The map screen: an area's board as far as it has been explored, with the heroes, waystones, finds and the next goal.

use glam::IVec2;

use super::legend;
use super::parts::{DIM, back_only, baseline, choose_or_back};
use crate::assets::Content;
use crate::assets::looks::{Art, palette};
use crate::assets::wording::Line;
use crate::console::{Layer, Rect};
use crate::game::screens::map::{LEGEND, MapFit, MapItem, MapScreen, PANEL, WINDOW};
use crate::game::{Campaign, Game};
use crate::level::Level;
use crate::view::widgets::{BRIGHT, FAINT, PLAIN, Ui};
use crate::view::{titles, wording};

pub fn draw(ui: &mut Ui, screen: &MapScreen, game: &Game, content: &Content) {
    let Some(campaign) = game.campaign() else { return };
    let (menu, area) = (&screen.menu, screen.area.as_str());
    ui.dim(DIM);
    ui.panel(PANEL, if screen.may_travel { Line::Travel } else { Line::Map });
    let Some(level) = screen.level() else { return };
    let fit = MapFit::of(level);
    board(ui, level, fit, campaign, content);
    legend::mark_finds(ui, level, fit, campaign);
    legend::draw(ui, level, campaign);
    for button in &menu.buttons {
        let focused = menu.is_focused(button);
        match &button.item {
            MapItem::Area(name) => {
                let shown = name == area;
                ui.frame(if shown { Art::RowFrame } else { Art::CardFrame }, button.rect);
                let (name, pen) =
                    (wording::area_name(&content.story, name), if shown { PLAIN } else { FAINT });
                let at = baseline(button.rect, button.rect.centre().x);
                ui.text(&name, at, pen.centred().advance(7));
            }
            _ => _ = ui.canvas.overlay(Art::WaystoneEmblem, button.rect.min),
        }
        if focused {
            ui.brackets(button.rect.grown(1));
        }
    }
    if area == campaign.area() {
        whereabouts(ui, fit, campaign);
    }
    if let Some(focus) = menu.focus()
        && let MapItem::Waystone(id) = focus.item
        && let Some(title) = titles::waystone(level, id)
    {
        let title = ui.wording().title(title);
        let half = PLAIN.width(title) / 2 + 4;
        let x = focus.rect.centre().x.min(WINDOW.max.x - half).max(WINDOW.min.x + half);
        ui.frame(Art::CardFrame, Rect::new(x - half - 4, focus.rect.max.y + 4, 2 * half + 8, 18));
        ui.text(title, (x, focus.rect.max.y + 9), PLAIN.colour(palette::PSI).centred());
    }
    match menu.focused_item() {
        Some(MapItem::Area(name)) if name != area => choose_or_back(ui, Line::ShowArea),
        Some(MapItem::Waystone(_)) if screen.may_travel => choose_or_back(ui, Line::TravelHere),
        _ => back_only(ui),
    }
}

fn board(ui: &mut Ui, level: &Level, fit: MapFit, campaign: &Campaign, content: &Content) {
    ui.canvas.fill(Layer::Viewport, WINDOW, palette::INK);
    ui.canvas.tile(Layer::Viewport, Art::Weave, WINDOW);
    let Some(scenery) = content.scenery_of(level) else { return };
    let explored = campaign.progress.explored(level);
    let places: Vec<_> =
        explored.map(|room| Rect { min: fit.place(room.min), max: fit.place(room.max) }).collect();
    ui.canvas.clipped(WINDOW, |canvas| {
        for place in &places {
            canvas.fill(Layer::Viewport, place.grown(1), palette::SAND);
        }
        for &place in &places {
            canvas.fill(Layer::Viewport, place, palette::INK);
            canvas.miniature(scenery.miniature(), fit.corner).zoom(fit.zoom).clip(place);
        }
    });
}

fn whereabouts(ui: &mut Ui, fit: MapFit, campaign: &Campaign) {
    let glint = 0.6 * ui.pulse(40);
    if let Some((goal, at)) = titles::goal(&campaign.play.field) {
        ui.canvas.overlay(Art::Star, fit.place(at) - 8).flash(palette::WHITE, glint);
        let foot = IVec2::new(WINDOW.min.x + 22, PANEL.max.y - 20);
        ui.canvas.overlay(Art::Star, foot - IVec2::new(20, 5));
        ui.text(ui.wording().title(goal), foot, BRIGHT.within(LEGEND.max.x - foot.x));
    }
    // The face floats over the spot, so that it hides no waystone there.
    for hero in campaign.play.field.party.heroes.iter() {
        let spot = fit.place(hero.pos) - IVec2::Y * ui.bob();
        ui.canvas.overlay(&ui.looks().hero(hero.form()).face, spot + IVec2::new(-8, -28));
        ui.canvas.overlay(Art::More, spot + IVec2::new(-3, -12)).flash(palette::WHITE, 0.4 + glint);
    }
}
