//! Who has the second seat: a card for each player, with the thread between them.

use glam::{IVec2, Vec2};

use super::parts::{DIM, choose_or_back, named_buttons};
use crate::assets::looks::{Art, palette};
use crate::assets::wording::Line;
use crate::console::{Anchor, Layer, Rect};
use crate::field::HeroId;
use crate::game::screens::two_players::{PANEL, TwoPlayersItem, TwoPlayersScreen};
use crate::game::{Game, Joiner};
use crate::rules::{Form, Players};
use crate::view::brush::Brush;
use crate::view::company::{SeatPicture, player_name};
use crate::view::field::hero_colour;
use crate::view::motion::{cycle, hump, turn, wave};
use crate::view::widgets::{BRIGHT, FAINT, PLAIN, Typeset, Ui};

const FIRST_CARD: Rect = Rect::new(PANEL.min.x + 216, PANEL.min.y + 26, 96, 98);
const CARD_PITCH: i32 = 160;
/// Where a hero's face is, from the top of his card.
const FACE_DROP: i32 = 44;
const HELP: IVec2 = IVec2::new(FIRST_CARD.min.x, FIRST_CARD.max.y + 14);

pub fn draw(ui: &mut Ui, TwoPlayersScreen { menu, .. }: &TwoPlayersScreen, game: &Game) {
    ui.dim(DIM);
    ui.panel(PANEL, Line::TwoPlayers);
    named_buttons(ui, menu, |&item| Some(lines(item).0));
    let first = game.play().map_or(Form::Fang, |play| play.field.party.heroes.leader().form());
    let forms = [first, first.other()];
    for (seat, form) in HeroId::ALL.into_iter().zip(forms) {
        card(ui, seat, form, game.players());
    }
    thread(ui, forms, game.players());
    if let Some(&item) = menu.focused_item() {
        ui.paragraph(lines(item).1, HELP, Typeset { leading: 12, ..Typeset::new(32, PLAIN) });
    }
    choose_or_back(ui, Line::Choose);
}

fn lines(item: TwoPlayersItem) -> (Line, Line) {
    match item {
        TwoPlayersItem::Join(Joiner::OwnDevice) => (Line::Join, Line::JoinHelp),
        TwoPlayersItem::Join(Joiner::SharedKeys) => (Line::ShareKeys, Line::ShareKeysHelp),
        TwoPlayersItem::Join(Joiner::Bot) => (Line::BotJoins, Line::BotJoinsHelp),
        TwoPlayersItem::Trade => (Line::Trade, Line::TradeHelp),
        TwoPlayersItem::Leave => (Line::LeaveSeat, Line::LeaveSeatHelp),
        TwoPlayersItem::Controls => (Line::Controls, Line::ControlsForTwoHelp),
        TwoPlayersItem::Back => (Line::Back, Line::TwoPlayersHelp),
    }
}

fn card(ui: &mut Ui, seat: HeroId, form: Form, players: Players) {
    let card = FIRST_CARD.moved(IVec2::X * CARD_PITCH * i32::from(seat.0));
    let (at, is_there) = (|y| IVec2::new(card.centre().x, card.min.y + y), seat.index() < players.count());
    ui.frame(Art::CardFrame, card);
    ui.text(&player_name(ui, seat), at(10), if is_there { BRIGHT } else { FAINT }.centred());
    let face = ui.canvas.overlay(&ui.looks().hero(form).face, at(FACE_DROP)).anchor(Anchor::Centre);
    face.zoom(2).flash(palette::SLATE, f32::from(!is_there));
    let device = SeatPicture::of(seat, ui.hud, players).frame(ui.looks());
    ui.canvas.overlay(device, at(78)).anchor(Anchor::Centre);
}

/// With one player, its end hangs loose.
fn thread(ui: &mut Ui, forms: [Form; 2], players: Players) {
    const DOTS: u32 = 110;
    let from = IVec2::new(FIRST_CARD.max.x - 1, FIRST_CARD.min.y + FACE_DROP).as_vec2();
    let (span, sway, tick) = ((CARD_PITCH - FIRST_CARD.size().x) as f32 + 1.0, wave(ui.tick, 140), ui.tick);
    for (ply, form) in forms.into_iter().enumerate() {
        let dots = (0..=DOTS).map(|dot| dot as f32 / DOTS as f32).map(|along| {
            let twist = 1.5 * turn(5.0 * along + ply as f32 / 2.0 - cycle(tick, 80)).y;
            from + match players {
                Players::One => {
                    Vec2::new((22.0 + 3.0 * sway) * hump(along / 2.0) + twist, 42.0 * along * along)
                }
                Players::Two => Vec2::new(span * along, (14.0 + 2.0 * sway) * hump(along) + twist),
            }
        });
        Brush::new(Layer::Viewport, hero_colour(form, ui.looks())).dots(ui.canvas, dots);
    }
}
