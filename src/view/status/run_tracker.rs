//! What a run of the Unwritten shows over play: how far it has got, its score, a boss's deadline and a line of help.

use glam::IVec2;

use crate::assets::looks::{Art, palette};
use crate::assets::story::Prompt;
use crate::assets::wording::Line;
use crate::console::{GLYPH, Rect, STATUS_HEIGHT};
use crate::field::{HeroId, Party};
use crate::game::endless::{Endless, RoomAct};
use crate::input::Action;
use crate::rules::unwritten::numbers::SENTENCE_DEPTHS;
use crate::rules::unwritten::{Depth, Prize};
use crate::rules::{Players, SECOND};
use crate::view::canvas::SCREEN;
use crate::view::company::SeatPicture;
use crate::view::widgets::{BRIGHT, PLAIN, QUIET, Ui};
use crate::view::wording::grouped;
use crate::view::{doors, prizes};

const AREA: Rect = Rect::new(SCREEN.max.x - 84, STATUS_HEIGHT, 84, 24);
/// The middle of the top of the line of help.
const HELP: IVec2 = IVec2::new(SCREEN.max.x / 2, SCREEN.max.y - 26);
/// The seconds before a deadline from which its clock is a warning.
const LAST_SECONDS: u32 = 20;
/// For how many ticks of a room the party is told that it has room for another sentence.
const NEWS_TICKS: u32 = 4 * SECOND;

pub fn run_tracker(ui: &mut Ui, endless: &Endless) {
    let (area, depth) = (AREA.moved(IVec2::NEG_X * ui.hud.corner_width()), endless.run.depth());
    let deadline = endless.ticks_to_deadline().filter(|_| matches!(endless.act, RoomAct::Fight));
    let (right, lines) = (area.max.x - 4, if deadline.is_some() { 12 } else { 0 });
    ui.wash(Rect { max: area.max + IVec2::Y * lines, ..area }, palette::INK, 0.7);
    ui.text(&grouped(ui.wording(), endless.run.score()), (right, area.min.y + 3), BRIGHT.right());
    for room in 0..Depth::A_FLOOR {
        let at = (right + 1 - (Depth::A_FLOOR - room) as i32 * (GLYPH + 1), area.min.y + 14);
        let pip = ui.canvas.overlay(if room <= depth.room() { Art::GemIcon } else { Art::EmptySlot }, at);
        if Depth(room).is_boss() {
            pip.flash(palette::EMBER, 0.8);
        }
    }
    if let Some(seconds) = deadline.map(|ticks| ticks.div_ceil(SECOND)) {
        clock(ui, seconds, Rect::new(area.min.x, area.max.y, area.size().x, lines));
    }
    if let Some(help) = help(ui, endless).filter(|_| endless.play.popups.open().is_none()) {
        let pen = PLAIN.centred().within(SCREEN.max.x - 2 * GLYPH);
        let half = pen.width(&help) / 2;
        ui.ribbon(Rect::new(HELP.x - half, HELP.y - 4, 2 * half, 16), 1.0);
        ui.text(&help, HELP, pen);
    } else if endless.run.depth().0 == 0 && matches!(endless.act, RoomAct::Doors(_)) && !ui.hud.is_watching {
        buttons(ui, &endless.play.field.party);
    }
    if ui.hud.is_watching {
        ui.text(Line::Watching, (6, SCREEN.max.y - 14), QUIET.outlined().opacity(0.5 + ui.pulse(90) / 2.0));
    }
}

/// A run can be a player's first game, so each is shown his buttons before the first fight. A touch screen's are
/// in sight already.
fn buttons(ui: &mut Ui, party: &Party) {
    let is_pair = party.heroes.pair().is_some();
    let uses = [
        (Action::Attack, Line::UseAttack),
        (Action::Skill1, Line::UseSkill1),
        (Action::Skill2, Line::UseSkill2),
        (Action::Confirm, Line::UseLeap),
        (Action::Switch, if is_pair { Line::UseSwap } else { Line::UseSwitch }),
    ];
    for hero in party.heroes.iter() {
        let is_held = !matches!(
            SeatPicture::of(hero.id, ui.hud, Players::Two),
            SeatPicture::Touch | SeatPicture::Bot | SeatPicture::Nobody | SeatPicture::Dropped
        );
        let lift = if is_pair && hero.id == HeroId::LEADER { 18 } else { 0 };
        ui.for_seat(hero.id, |ui| {
            if is_held {
                let hints = uses.map(|(action, does)| (ui.hud.label(Prompt::Action(action)), does));
                ui.hints_on_ribbon(&hints, HELP + IVec2::Y * (8 - lift));
            }
        });
    }
}

fn clock(ui: &mut Ui, seconds: u32, area: Rect) {
    let colour = match seconds {
        LAST_SECONDS.. => palette::WHITE,
        _ if ui.pulse(SECOND / 2) < 0.5 && ui.hud.options.flashes => palette::GOLD,
        _ => palette::EMBER,
    };
    let (at, pen) = (IVec2::new(area.max.x - 4, area.min.y + 1), PLAIN.colour(colour).right());
    ui.canvas.overlay(Art::Clock, area.min + IVec2::new(3, 1)).tint(colour);
    match seconds {
        0 => ui.text(Line::DeadlinePassed, at, pen.within(area.size().x - 18)),
        _ => ui.text(&format!("{}:{:02}", seconds / 60, seconds % 60), at, pen),
    }
}

fn help(ui: &Ui, endless: &Endless) -> Option<String> {
    let has_new_room =
        SENTENCE_DEPTHS.contains(&endless.run.depth().0) && endless.play.field.tick < NEWS_TICKS;
    match endless.act {
        RoomAct::Prize if endless.run.prize == Prize::FirstWords => Some(ui.say(Line::FirstWordsHelp, &[])),
        RoomAct::Fight if has_new_room => Some(ui.say(Line::SentenceGained, &[])),
        _ => doors::nearest(endless).map(|door| prizes::help(ui.wording(), door.shown())),
    }
}
