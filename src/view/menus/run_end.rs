//! How a run went: its score and code, its route, where its damage came from, its sentences, and what it unlocked.

use glam::IVec2;
use strum::IntoEnumIterator;

use super::parts::{HINTS, dim_for_choice, named_buttons, run_place, sentence_rows};
use crate::assets::looks::{Art, palette};
use crate::assets::story::Story;
use crate::assets::wording::{Line, Wording};
use crate::console::Rect;
use crate::field::Means;
use crate::game::Game;
use crate::game::endless::{Endless, Run};
use crate::game::screens::run_end::{PANEL, RunEndItem, RunEndScreen};
use crate::input::Action;
use crate::rules::tree::Benefit;
use crate::rules::unwritten::Depth;
use crate::rules::words::Then;
use crate::rules::{Power, Rank, Spell};
use crate::view::company::for_two_tag;
use crate::view::motion::ease_out;
use crate::view::widgets::{BRIGHT, FAINT, LARGE, PLAIN, QUIET, Typeset, Ui};
use crate::view::wording::{grouped, percentages, play_time};
use crate::view::{benefits, prizes};

const ROLLING_TICKS: f32 = 50.0;
const LEFT: i32 = PANEL.min.x + 24;
const RIGHT: i32 = PANEL.max.x - 24;
/// The top left of the heading of each part.
const ROUTE: IVec2 = IVec2::new(LEFT, PANEL.min.y + 70);
const DAMAGE: IVec2 = IVec2::new(LEFT + 272, ROUTE.y);
const SENTENCES: IVec2 = IVec2::new(LEFT, PANEL.min.y + 186);
/// The pixels from one room of the route to the next, across and down.
const ROUTE_PITCH: IVec2 = IVec2::new(31, 23);
const MOST_SOURCES: usize = 7;
const BAR_WIDTH: i32 = 112;

pub fn draw(ui: &mut Ui, RunEndScreen { menu, .. }: &RunEndScreen, game: &Game, story: &Story) {
    let Some(endless @ Endless { run, .. }) = game.endless() else { return };
    let told = ease_out(menu.age as f32 / ROLLING_TICKS);
    dim_for_choice(ui, menu.age);
    ui.panel(PANEL, if endless.is_won() { Line::RunWon } else { Line::RunLost });
    for_two_tag(ui, PANEL, run.code.players());
    heading(ui, run, told, story);
    [ROUTE, SENTENCES].iter().for_each(|part| ui.stitches(LEFT, RIGHT, part.y - 7));
    route(ui, run, told);
    damage(ui, run, told);
    sentence_rows(ui, run.roster.build.words.sentences(), SENTENCES + IVec2::Y * 4);
    news(ui, endless);
    named_buttons(ui, menu, |item| match item {
        RunEndItem::NewRun => Some(Line::NewRun),
        RunEndItem::SameRun => Some(Line::SameRun),
        RunEndItem::Leave => Some(Line::Back),
    });
    if menu.is_ready() {
        ui.hints(&[(Action::Confirm, Line::Choose)], HINTS + IVec2::Y * 2);
    }
}

fn heading(ui: &mut Ui, run: &Run, told: f32, story: &Story) {
    let top = PANEL.min.y + 20;
    let score =
        grouped(ui.wording(), if told < 1.0 { (run.score() as f32 * told) as u64 } else { run.score() });
    ui.text(&score, (LEFT + LARGE.zoom(3).width(&score) / 2, top), LARGE.zoom(3));
    let factor = prizes::factor(run.code.errata.multiplier());
    let errata =
        run.code.errata.iter().next().map(|_| ui.say(Line::ErrataMultiplier, &[("factor", &factor)]));
    let daily = run.day.map(|day| ui.say(Line::RunDaily, &[("day", &day)]));
    ui.text(&daily.or(errata).unwrap_or_default(), (LEFT, top + 28), FAINT);
    ui.text(
        &run_place(ui, run.depth(), story),
        (RIGHT, top),
        PLAIN.right().within(RIGHT - LEFT - LARGE.zoom(3).width(&score) - 8),
    );
    let level = ui.say(Line::Level, &[("level", &run.roster.build.level)]);
    ui.text(&format!("{level}, {}", play_time(run.tally.ticks)), (RIGHT, top + 14), QUIET.right());
    ui.text(
        &ui.say(Line::RunCode, &[("code", &run.code)]),
        (RIGHT, top + 28),
        PLAIN.colour(palette::PSI).right(),
    );
}

/// The last loop that was entered, a floor to a row, with a thread through the rooms that were left behind.
fn route(ui: &mut Ui, run: &Run, told: f32) {
    ui.text(Line::RunRoute, ROUTE, FAINT);
    let first = run.depth().loops_behind() * Depth::A_LOOP;
    let prizes: Vec<_> = run.route.iter().chain([&run.prize]).skip(first as usize).collect();
    let shown = (prizes.len() as f32 * told).ceil() as usize;
    for index in 0..Depth::A_LOOP {
        let place = IVec2::new(Depth(index).room() as i32, Depth(index).floor_in_loop() as i32);
        let square = Rect::at(ROUTE + IVec2::new(2, 16) + place * ROUTE_PITCH, IVec2::splat(16));
        let prize = prizes.get(index as usize).filter(|_| (index as usize) < shown);
        if place.x > 0 {
            let thread =
                Rect::new(square.min.x + 18 - ROUTE_PITCH.x, square.centre().y, ROUTE_PITCH.x - 20, 1);
            ui.wash(thread, if prize.is_some() { palette::CRIMSON } else { palette::SLATE }, 1.0);
        }
        match prize {
            Some(&&prize) => _ = ui.canvas.overlay(prizes::emblem(ui.looks(), Some(prize)), square.min),
            None if Depth(index).is_boss() => {
                _ = ui.canvas.overlay(Art::BossEmblem, square.min).flash(palette::SLATE, 1.0)
            }
            None => _ = ui.canvas.overlay(Art::EmptySlot, square.min + 4),
        }
        if index as usize + 1 == prizes.len() && prize.is_some() {
            ui.brackets(square.grown(2));
        }
    }
}

fn damage(ui: &mut Ui, run: &Run, told: f32) {
    ui.text(Line::RunDamage, DAMAGE, FAINT);
    let mut sources: Vec<_> =
        run.tally.damage.iter().map(|(id, amount)| (source(ui.wording(), id), amount.0)).collect();
    sources.sort_by(|a, b| b.1.total_cmp(&a.1));
    if sources.len() > MOST_SOURCES {
        let rest = sources.drain(MOST_SOURCES - 1..).map(|source| source.1).sum();
        sources.push(((ui.wording().line(Line::SourceRest).into(), false), rest));
    }
    let amounts: Vec<_> = sources.iter().map(|source| source.1).collect();
    let most = amounts.iter().copied().fold(0.0, f32::max);
    for (row, (((name, is_word), amount), share)) in (0..).zip(sources.into_iter().zip(percentages(&amounts)))
    {
        let at = DAMAGE + IVec2::Y * (16 + 13 * row);
        let bar = IVec2::new(RIGHT - BAR_WIDTH - 42, at.y + 1);
        ui.text(&name, at, if is_word { BRIGHT } else { PLAIN }.within(bar.x - at.x - 2));
        ui.trough(bar, BAR_WIDTH);
        ui.fill(if is_word { Art::GoldFill } else { Art::SFill }, bar, BAR_WIDTH, told * amount / most);
        ui.text(&format!("{share}%"), (RIGHT, at.y), QUIET.right());
    }
}

/// The name of the source that a tally has under `id`, and whether it is a word.
fn source(wording: &Wording, id: &str) -> (String, bool) {
    use Means::*;
    let plain = [Sabre, Rifle, Cannon, Emp, EnergyBlast, Storm, Barrage, ReturnedShot, Thread].into_iter();
    let mut all = plain
        .chain(self::Spell::iter().map(Spell))
        .chain(self::Power::iter().map(Power))
        .chain(Then::iter().map(Word));
    let line = match all.find(|means| means.to_string() == id) {
        Some(Word(then)) => {
            return (wording.say(Line::Quoted, &[("words", &wording.word(then.into()).name)]), true);
        }
        Some(Spell(spell)) => return (wording.spell(spell).into(), false),
        Some(Power(power)) => return (benefits::name(wording, Benefit::Power(power, Rank(1))), false),
        Some(Sabre) => Line::SourceSabre,
        Some(Rifle) => Line::SourceRifle,
        Some(Cannon) => Line::SourceCannon,
        Some(Emp) => Line::SourceEmp,
        Some(EnergyBlast) => Line::SourceEnergyBlast,
        Some(Storm) => Line::SourceUltimateFang,
        Some(Barrage) => Line::SourceUltimateOnimaru,
        Some(ReturnedShot) => Line::SourceReturned,
        Some(Thread) => Line::SourceThread,
        None => Line::SourceRoom,
    };
    (wording.line(line).into(), false)
}

/// What the run has changed for later ones.
fn news(ui: &mut Ui, endless: &Endless) {
    const COLUMNS: usize = 22;
    let mut at = IVec2::new(RIGHT - COLUMNS as i32 * 4, SENTENCES.y + 6);
    let mut tell = |ui: &mut Ui, words: &str, pen, rows| {
        let typeset = Typeset { leading: 10, ..Typeset::new(COLUMNS, pen).centred().rows(rows) };
        at.y += 6 + 10 * ui.paragraph(words, at, typeset);
    };
    if !endless.counts() {
        tell(ui, ui.wording().line(Line::RunGifted), QUIET, 1);
    }
    // There is no room for the errata as well as new words, which matter more.
    if ui.hud.run_news.as_ref().is_none_or(|news| news.unlocked.is_empty()) {
        tell(ui, &prizes::errata(ui.wording(), endless.run.errata()), PLAIN.colour(palette::EMBER), 5);
    }
    let Some(news) = &ui.hud.run_news else { return };
    if let Some(place) = news.place {
        tell(ui, &ui.say(Line::RunRanked, &[("place", &(place + 1))]), BRIGHT, 1);
    }
    if news.opens_errata {
        tell(ui, ui.wording().line(Line::RunOpensErrata), PLAIN.colour(palette::EMBER), 1);
    }
    if !news.unlocked.is_empty() {
        let names: Vec<_> = news.unlocked.iter().map(|&word| ui.wording().word(word).name).collect();
        tell(ui, ui.wording().line(Line::RunUnlocked), QUIET, 1);
        tell(ui, &names.join(", "), PLAIN.colour(palette::PSI), 4);
    }
}
