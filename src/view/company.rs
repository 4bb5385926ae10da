//! What the interface adds for two players: whose buttons a prompt names, whose turn a choice is, and the signs
//! for joining and for a pad that has dropped out.

use std::f32::consts::TAU;

use glam::IVec2;

use super::brush::{Brush, CircleArc};
use super::canvas::SCREEN;
use super::field::hero_colour;
use super::hud::{Hud, SecondPlayer};
use super::widgets::{BRIGHT, PLAIN, QUIET, Ui};
use crate::assets::looks::{Art, Frame, Looks, palette};
use crate::assets::story::{Mark, Prompt};
use crate::assets::wording::Line;
use crate::console::{Anchor, Layer, Rect, STATUS_HEIGHT};
use crate::field::{Hero, HeroId};
use crate::game::screens::Screen;
use crate::game::{Device, Game, Play};
use crate::input::Action;
use crate::rules::unwritten::Prize;
use crate::rules::{Form, Players};

/// The top of a sign in its usual place and at the foot, the pixels between it and the screen's side, and its height.
const SIGN_TOP: i32 = STATUS_HEIGHT + 4;
const SIGN_LOW: i32 = SCREEN.max.y - SIGN_MARGIN - SIGN_HEIGHT;
const SIGN_MARGIN: i32 = 4;
const SIGN_HEIGHT: i32 = 42;
/// The pixels at the left of a sign that hold its picture.
const PICTURE_ROOM: i32 = 48;
const RING_RADIUS: f32 = 14.0;

/// The frames of [`Art::SeatDevices`].
#[derive(Clone, Copy)]
pub enum SeatPicture {
    Keyboard,
    LeftHalf,
    RightHalf,
    Pad,
    Touch,
    Bot,
    Nobody,
    Dropped,
}

impl SeatPicture {
    /// What that seat is played with.
    pub fn of(seat: HeroId, hud: &Hud, players: Players) -> Self {
        match (seat, hud.company.second, hud.first_device()) {
            _ if players == Players::Two && hud.company.dropped == Some(seat) => Self::Dropped,
            (HeroId::LEADER, SecondPlayer::RightHalf, Device::Keyboard) => Self::LeftHalf,
            (HeroId::LEADER, _, Device::Keyboard) => Self::Keyboard,
            (HeroId::LEADER, _, Device::Pad) => Self::Pad,
            (HeroId::LEADER, _, Device::Touch) => Self::Touch,
            _ if players == Players::One => Self::Nobody,
            (_, SecondPlayer::Awaited, _) => Self::Nobody,
            (_, SecondPlayer::Pad, _) => Self::Pad,
            (_, SecondPlayer::Keyboard, _) => Self::Keyboard,
            (_, SecondPlayer::RightHalf, _) => Self::RightHalf,
            (_, SecondPlayer::Bot, _) => Self::Bot,
        }
    }

    pub fn frame(self, looks: &Looks) -> Frame {
        looks[Art::SeatDevices].frame(self as u32)
    }
}

impl Ui<'_, '_> {
    /// Draws with that player's own buttons in the prompts.
    pub fn for_seat(&mut self, seat: HeroId, draw: impl FnOnce(&mut Ui)) {
        let hud = self.hud.for_seat(seat);
        draw(&mut Ui { canvas: self.canvas, hud: &hud, tick: self.tick });
    }
}

/// The player whose buttons a menu, a scene or the trial names: the one who is in charge, or else the last to press.
pub fn prompted_seat(game: &Game, hud: &Hud) -> HeroId {
    // A finger needs its menus laid out for it before it lands.
    let last = Some(hud.company.last_seat).filter(|_| hud.device != Device::Touch);
    game.seat_in_charge().or(last).filter(|_| game.players() == Players::Two).unwrap_or(HeroId::LEADER)
}

/// The second player's button for turning a speech, ending at `right`, unless it is the one that is shown already.
pub fn second_players_confirm(ui: &mut Ui, right: IVec2) {
    let confirm = |hud: &Hud| hud.menu_label(Action::Confirm).map(|label| (label, hud.device));
    let theirs = confirm(&ui.hud.for_seat(HeroId::COMPANION));
    if let Some((label, device)) = theirs.filter(|theirs| Some(theirs) != confirm(ui.hud).as_ref()) {
        ui.key(&label, device, right - IVec2::X * ui.key_width(&label, device));
    }
}

/// Under a lesson's box, the second player's buttons for its prompts, in the order in which it names them.
pub fn second_players_keys(ui: &mut Ui, play: &Play, marks: &[Mark], lesson: Rect) {
    const GAP: i32 = 6;
    let Some([_, second]) = play.field.party.heroes.pair() else { return };
    let prompts =
        marks.iter().filter_map(|mark| if let Mark::Prompt(prompt) = *mark { Some(prompt) } else { None });
    let prompts: Vec<Prompt> = prompts.collect();
    let labels =
        |hud: &Hud| (hud.device, prompts.iter().map(|&prompt| hud.label(prompt)).collect::<Vec<_>>());
    let (device, theirs) = labels(&ui.hud.for_seat(second.id));
    if theirs.is_empty() || (device, theirs.clone()) == labels(ui.hud) {
        return;
    }
    let width = 32 + theirs.iter().map(|label| ui.key_width(label, device) + GAP).sum::<i32>();
    let is_low = lesson.centre().y > SCREEN.centre().y;
    let top = if is_low { lesson.min.y - 34 } else { lesson.max.y + 12 };
    let plate = Rect::new(lesson.centre().x - width / 2, top, width, 24);
    ui.frame(Art::CardFrame, plate);
    ui.canvas.overlay(&ui.looks().hero(second.form()).face, plate.min + IVec2::new(6, 4));
    let mut at = plate.min + IVec2::new(28, 8);
    for label in &theirs {
        ui.key(label, device, at);
        at.x += ui.key_width(label, device) + GAP;
    }
}

/// Draws whichever sign is due, over the menus.
pub fn draw_signs(ui: &mut Ui, game: &Game) {
    let (company, second) = (ui.hud.company, HeroId::COMPANION);
    let is_two = game.players() == Players::Two;
    let is_choice = ui.hud.shown(game.screen()).is_some_and(Screen::is_choice);
    let chooser = game.seat_in_charge().filter(|_| is_two && is_choice);
    if let Some(hero) = chooser.and_then(|seat| game.play()?.field.party.heroes.get(seat)) {
        // The choice of a run's first words has its heading and its help from side to side.
        let is_first = game.endless().is_some_and(|endless| endless.run.prize == Prize::FirstWords);
        turn_sign(ui, hero, if is_first { SIGN_LOW } else { SIGN_TOP });
    }
    // These signs stay for as long as a device is missing, so they keep to the screens with a corner to spare.
    // In play, the status bar asks for the device.
    let has_room = matches!(
        ui.hud.shown(game.screen()),
        Some(
            Screen::Title(_)
                | Screen::Lobby(_)
                | Screen::Pause(_)
                | Screen::TrialPause(_)
                | Screen::TwoPlayers(_)
        )
    );
    if let Some(share) = company.joining {
        joining_sign(ui, game, share);
    } else if let Some(seat) = company.dropped.filter(|_| is_two && has_room) {
        let title = ui.say(Line::PadDropped, &[("player", &(seat.0 + 1))]);
        let at = sign(ui, seat, SIGN_TOP, &title, Line::PadDroppedHelp);
        ui.canvas.overlay(SeatPicture::Dropped.frame(ui.looks()), at).anchor(Anchor::Centre);
    } else if is_two && has_room && company.second == SecondPlayer::Awaited {
        let at = sign(ui, second, SIGN_TOP, &player_name(ui, second), Line::AwaitedHelp);
        let glint = 0.4 * ui.pulse(60);
        ui.canvas
            .overlay(SeatPicture::Pad.frame(ui.looks()), at)
            .anchor(Anchor::Centre)
            .flash(palette::WHITE, glint);
    }
}

/// What is asked of one of two players who has no device.
pub fn request_for_device(hud: &Hud, seat: HeroId) -> Option<Line> {
    match SeatPicture::of(seat, hud, Players::Two) {
        SeatPicture::Dropped => Some(Line::PadWanted),
        SeatPicture::Nobody => Some(Line::AwaitedHelp),
        _ => None,
    }
}

/// Marks a panel whose scores, times or games are those of two players, on its top edge.
pub fn for_two_tag(ui: &mut Ui, panel: Rect, players: Players) {
    if players == Players::Two {
        let tag = Rect::new(panel.max.x - 46, panel.min.y - 7, 34, 20);
        ui.frame(Art::CardFrame, tag);
        ui.text(Line::ForTwo, (tag.centre().x, tag.min.y + 6), PLAIN.colour(palette::LILAC).centred());
    }
}

pub fn player_name(ui: &Ui, seat: HeroId) -> String {
    ui.say(Line::PlayerNumber, &[("player", &(seat.0 + 1))])
}

fn turn_sign(ui: &mut Ui, hero: &Hero, top: i32) {
    let help = match (hero.id, SeatPicture::of(hero.id, ui.hud, Players::Two)) {
        (_, SeatPicture::Bot) => Line::BotChooses,
        (HeroId::COMPANION, SeatPicture::Nobody | SeatPicture::Dropped) => Line::FirstChooses,
        _ => Line::YourChoice,
    };
    let at = sign(ui, hero.id, top, &player_name(ui, hero.id), help);
    let (face, colour) = (&ui.looks().hero(hero.form()).face, hero_colour(hero.form(), ui.looks()));
    let at = at - IVec2::Y * (ui.bob() - 1);
    ui.canvas.overlay(face, at).anchor(Anchor::Centre).zoom(2).rim(colour, 1.0);
}

/// A ring fills round the face of the hero who is coming.
fn joining_sign(ui: &mut Ui, game: &Game, share: f32) {
    let form = game.play().map_or(Form::Fang, |play| play.field.party.heroes.leader().form()).other();
    let at = sign(ui, HeroId::COMPANION, SIGN_TOP, &player_name(ui, HeroId::COMPANION), Line::JoiningHelp);
    let (brush, colour) = (Brush::new(Layer::Viewport, palette::INK), hero_colour(form, ui.looks()));
    brush.disc(ui.canvas, at.as_vec2(), RING_RADIUS + 1.0);
    brush.colour(palette::SLATE).ring(ui.canvas, at.as_vec2(), RING_RADIUS, 3.0);
    let arc = CircleArc { centre: at.as_vec2(), start: -TAU / 4.0, turn: TAU * share };
    brush.colour(colour).sweep(ui.canvas, arc, |_| (RING_RADIUS - 3.0, RING_RADIUS));
    let face = ui.canvas.overlay(&ui.looks().hero(form).face, at);
    face.anchor(Anchor::Centre).flash(palette::SLATE, 1.0 - share);
}

/// Two lines on a card at that player's side of the screen. It returns the middle of the room for a picture.
fn sign(ui: &mut Ui, seat: HeroId, top: i32, title: &str, help: Line) -> IVec2 {
    let width = PICTURE_ROOM + PLAIN.width(title).max(PLAIN.width(ui.wording().line(help))) + 12;
    let left = if seat == HeroId::LEADER { SIGN_MARGIN } else { SCREEN.max.x - SIGN_MARGIN - width };
    let card = Rect::new(left, top, width, SIGN_HEIGHT);
    ui.frame(Art::ClothFrame, card);
    ui.text(title, card.min + IVec2::new(PICTURE_ROOM, 11), BRIGHT);
    ui.text(help, card.min + IVec2::new(PICTURE_ROOM, 23), QUIET);
    IVec2::new(card.min.x + PICTURE_ROOM / 2 + 1, card.centre().y)
}
