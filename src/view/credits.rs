//! The credits, and the last page with the tally of the whole game.

use glam::IVec2;
use strum::IntoEnumIterator;

use super::canvas::SCREEN;
use super::widgets::{BRIGHT, LARGE, LEADING, PLAIN, QUIET, Typeset, Ui};
use super::{masthead, wording};
use crate::assets::Content;
use crate::assets::looks::{Art, palette};
use crate::assets::story::{Prose, Story, TextBox};
use crate::assets::wording::Line;
use crate::console::{Layer, Rect};
use crate::game::script::TextKind;
use crate::game::{Campaign, Collection, Count, Credits, Modes, World};
use crate::input::Action;
use crate::rules::Form;
use crate::rules::{Orb, Rank};

/// The pixels from one line to the next.
const LINE_PITCH: i32 = 18;
/// The further pixels that are left over a heading.
const SECTION_GAP: i32 = 28;
/// The band that the lines roll out from behind.
const FOOT: Rect = Rect::new(0, SCREEN.max.y - 22, SCREEN.max.x, 22);

fn cloth(ui: &mut Ui) {
    ui.dim(1.0);
    ui.canvas.tile(Layer::Viewport, Art::Weave, SCREEN);
    threads(ui);
}

pub fn roll(ui: &mut Ui, credits: &Credits, story: &Story) {
    cloth(ui);
    let speeches = story.get(&credits.text).into_iter().flat_map(|text| &text.speeches);
    rise(ui, credits, &speeches.flat_map(|speech| &speech.boxes).collect::<Vec<_>>());
    ui.wash(FOOT, palette::INK, 1.0);
    ui.canvas.log.enclose(FOOT, 0);
    ui.hints(&[(Action::Confirm, Line::Hurry), (Action::Pause, Line::Skip)], FOOT.centre() - IVec2::Y * 4);
}

/// Draws the lines on their way from under the screen to over it, which takes the credits' whole duration.
fn rise(ui: &mut Ui, credits: &Credits, lines: &[&Prose]) {
    let pitch = |line: &Prose| LINE_PITCH + if line.is_stressed() { SECTION_GAP } else { 0 };
    let start = SCREEN.max.y - SECTION_GAP - LINE_PITCH;
    let way = start + lines.iter().map(|line| pitch(line)).sum::<i32>() + LINE_PITCH + 1;
    let risen = i64::from(way) * i64::from(credits.rolled) / i64::from(credits.duration.max(1));
    let typeset = Typeset::new(TextBox::of(TextKind::Credits).columns, PLAIN).centred();
    let mut y = start - risen as i32;
    for line in lines {
        y += pitch(line);
        if (-LINE_PITCH..SCREEN.max.y).contains(&y) {
            ui.words(line, IVec2::new(SCREEN.centre().x, y), typeset);
        }
    }
}

/// The heroes' two threads, twining down each side.
fn threads(ui: &mut Ui) {
    const STEP: i32 = 2;
    for y in (0..SCREEN.max.y).step_by(STEP as usize) {
        let turn = (y as f32 + ui.tick as f32 / 2.0) / 22.0;
        let mut strands = [(1.0, palette::TEAL), (-1.0, palette::CRIMSON)];
        if libm::cosf(turn) < 0.0 {
            strands.reverse();
        }
        for (side, colour) in strands {
            for edge in [40, SCREEN.max.x - 42] {
                let x = edge + (libm::sinf(turn) * side * 12.0) as i32;
                ui.wash(Rect::new(x, y, STEP, STEP), colour, 1.0);
            }
        }
    }
}

pub fn last_page(ui: &mut Ui, credits: &Credits, campaign: &Campaign, content: &Content) {
    cloth(ui);
    let middle = SCREEN.centre().x;
    masthead::draw(ui, content, 28, 1.0);
    ui.text(Line::TheEnd, (middle, 150), LARGE.colour(palette::WHITE).within(144));
    let (build, progress, world) = (campaign.play.build(), &campaign.progress, &content.world);
    let is_own_game = world.premise.is_own_game();
    let second = (!is_own_game || build.has_onimaru()).then_some((76, Form::Onimaru));
    for (x, hero) in [(-108, Form::Fang)].into_iter().chain(second) {
        ui.canvas.overlay(&ui.looks().hero(hero).cheer, (middle + x, 140 - ui.bob())).zoom(2);
    }
    let found =
        |(what, Count { found, all })| (what, ui.say(Line::TallyFound, &[("found", &found), ("all", &all)]));
    let finds = if is_own_game { finds_on_maps(campaign, world) } else { finds_of_the_story(campaign) };
    let tally =
        [(Line::TallyTime, wording::play_time(progress.ticks)), (Line::TallyLevel, build.level.to_string())];
    let tally = tally.into_iter().chain(finds.into_iter().map(found));
    let tally: Vec<_> = tally.chain([(Line::Deaths, progress.deaths.to_string())]).collect();
    for (row, (what, figure)) in (0..).zip(tally) {
        let y = 192 + row * (LEADING + 2);
        ui.entry((what, QUIET), (&figure, PLAIN), IVec2::new(middle - 88, y), middle + 88);
    }
    if progress.finished && Modes::of(world).rematch {
        ui.text(Line::RematchOpened, (middle, 302), BRIGHT.centred());
    }
    ui.hints(&[(Action::Confirm, Line::ToTitle)], IVec2::new(middle, 330));
    ui.dim(1.0 - credits.rested as f32 / 45.0);
}

/// The built-in story has every spell, orb and rune to be found.
fn finds_of_the_story(campaign: &Campaign) -> Vec<(Line, Count)> {
    let build = campaign.play.build();
    let (spells, runes) = (build.spells.slots().len(), campaign.progress.runes_found as usize);
    vec![
        (Line::TallySpells, Count { found: build.spells.known().count(), all: spells }),
        (Line::TallyOrbs, Count { found: build.orbs.len(), all: Orb::iter().len() }),
        (Line::TallyRunes, Count { found: runes, all: spells * usize::from(Rank::TOP.0) }),
    ]
}

/// A game of its own has only what lies on its maps.
fn finds_on_maps(campaign: &Campaign, world: &World) -> Vec<(Line, Count)> {
    let count = |collection| {
        let counts = world.levels.iter().map(|level| campaign.progress.count(collection, level));
        counts.fold(Count { found: 0, all: 0 }, |sum, count| Count {
            found: sum.found + count.found,
            all: sum.all + count.all,
        })
    };
    let lines = [
        (Line::TallySecrets, Collection::Secrets),
        (Line::TallyRunes, Collection::Runes),
        (Line::TallyWords, Collection::Words),
    ];
    lines
        .into_iter()
        .map(|(line, collection)| (line, count(collection)))
        .filter(|(_, count)| count.all > 0)
        .collect()
}
