//! The way in to the Unwritten: its name, a door for each floor, and what each item leads to.

use glam::IVec2;

use super::parts::{choose_or_back, named_buttons, run_place};
use crate::assets::looks::{Art, palette};
use crate::assets::story::Story;
use crate::assets::wording::Line;
use crate::console::Layer;
use crate::game::endless::Lobby;
use crate::game::screens::lobby::{LobbyItem, LobbyScreen, PANEL};
use crate::rules::unwritten::{Pool, Prize};
use crate::rules::words::Then;
use crate::rules::{Players, Spell};
use crate::view::canvas::SCREEN;
use crate::view::company::for_two_tag;
use crate::view::emblems::UNWRITTEN_LOGO;
use crate::view::motion::wave;
use crate::view::prizes;
use crate::view::widgets::{BRIGHT, FAINT, LARGE, LEADING, PLAIN, QUIET, Typeset, Ui};
use crate::view::wording::{grouped, play_time};

const LOGO_TOP: i32 = 26;
/// What the four doors promise.
const SAMPLES: [Prize; 4] =
    [Prize::Word, Prize::Spell(Spell::Flame), Prize::Champion(Then::Flame), Prize::Boss];
const DOOR_PITCH: i32 = 104;
const HELP: IVec2 = IVec2::new(PANEL.min.x + 184, PANEL.min.y + 22);
const HELP_RIGHT: i32 = PANEL.max.x - 24;

pub fn draw(ui: &mut Ui, LobbyScreen { menu, lobby }: &LobbyScreen, players: Players, story: &Story) {
    ui.dim(0.66);
    let corner = IVec2::new(
        SCREEN.centre().x - ui.canvas.picture_size(UNWRITTEN_LOGO).unwrap_or_default().x / 2,
        LOGO_TOP,
    );
    ui.canvas.picture(Layer::Viewport, UNWRITTEN_LOGO, corner);
    ui.text(Line::UnwrittenArticle, corner + IVec2::new(128, 14), LARGE.colour(palette::WHITE));
    doors(ui);
    ui.frame(Art::ClothFrame, PANEL);
    for_two_tag(ui, PANEL, players);
    named_buttons(ui, menu, |&item| Some(lines(item).0));
    if let Some(&item) = menu.focused_item() {
        let help = ui.say(lines(item).1, &[("day", &lobby.today)]);
        ui.paragraph(&help, HELP, Typeset::new(36, PLAIN).rows(4));
    }
    foot(ui, lobby, story);
    choose_or_back(ui, Line::Choose);
}

fn lines(item: LobbyItem) -> (Line, Line) {
    match item {
        LobbyItem::Continue => (Line::Continue, Line::ContinueRunHelp),
        LobbyItem::GiveUp => (Line::GiveUp, Line::GiveUpHelp),
        LobbyItem::NewRun => (Line::NewRun, Line::NewRunHelp),
        LobbyItem::Daily => (Line::DailyRun, Line::DailyRunHelp),
        LobbyItem::Code => (Line::EnterCode, Line::EnterCodeHelp),
        LobbyItem::TwoPlayers => (Line::TwoPlayers, Line::TwoPlayersRunHelp),
        LobbyItem::Best => (Line::BestRuns, Line::BestRunsHelp),
        LobbyItem::Back => (Line::Back, Line::LeaveLobbyHelp),
    }
}

/// They stand on the panel's top edge.
fn doors(ui: &mut Ui) {
    let looks = ui.looks();
    for (floor, prize) in (0..).zip(SAMPLES) {
        let (arch, tick) = (looks[Art::DoorArches].frame(floor), ui.tick + 17 * floor);
        let middle = SCREEN.centre().x + DOOR_PITCH * (2 * floor as i32 - 3) / 2;
        let corner = IVec2::new(middle - arch.pixels().x / 2, PANEL.min.y + 2 - arch.pixels().y);
        ui.canvas.overlay(looks[Art::DoorLight].looped(tick), corner).tint(prizes::colour(Some(prize)));
        ui.canvas.overlay(arch, corner);
        let at = corner + IVec2::new(16, 26 + (1.5 * wave(tick, 72)).round() as i32);
        ui.canvas.overlay(prizes::emblem(looks, Some(prize)).looped(tick), at);
    }
}

/// The unfinished run, or else how many words have been unlocked.
fn foot(ui: &mut Ui, lobby: &Lobby, story: &Story) {
    let top = HELP + IVec2::Y * 74;
    ui.stitches(HELP.x, HELP_RIGHT, top.y - 10);
    if let Some(run) = &lobby.unfinished {
        ui.text(&run_place(ui, run.depth, story), top, QUIET);
        ui.text(&play_time(run.ticks), top + IVec2::Y * LEADING, FAINT);
        return ui.text(&grouped(ui.wording(), run.score), (HELP_RIGHT, top.y + LEADING), BRIGHT.right());
    }
    let [found, all] = [lobby.pool, Pool::WHOLE].map(|pool| pool.words().count());
    let count = ui.say(Line::TallyFound, &[("found", &found), ("all", &all)]);
    ui.entry((Line::WordsUnlocked, QUIET), (&count, BRIGHT), top, HELP_RIGHT);
    let (bar, width) = (top + IVec2::Y * LEADING, HELP_RIGHT - HELP.x - 2);
    ui.trough(bar, width);
    ui.fill(Art::GoldFill, bar, width, found as f32 / all as f32);
}
