//! The last hit's yaku, named one by one and summed, and the trial's short announcements.

use glam::IVec2;

use super::fang::glow;
use super::perfect::PerfectStill;
use super::wording;
use crate::assets::looks::palette;
use crate::assets::wording::Line;
use crate::console::{Rect, Rgb};
use crate::duel::oni::Act;
use crate::duel::{Duel, Event, Hit, MIDDLE};
use crate::rules::yaku::{Points, Yaku};
use crate::view::canvas::{Pen, SCREEN};
use crate::view::motion::ease_out;
use crate::view::widgets::{BRIGHT, LARGE, PLAIN, QUIET, Ui};

const TICKS_A_YAKU: u32 = 4;
const SHOWN_TICKS: u32 = 190;
const FADE_TICKS: f32 = 16.0;
const NOTICE_TICKS: u32 = 80;
const WIDTH: i32 = 148;
const LINE: i32 = 11;
const TOP: i32 = 26;

#[derive(Clone, Debug)]
struct YakuList {
    hit: Hit,
    /// The list's left edge, in pixels. It goes on the side that the hero is not on.
    left: i32,
    age: u32,
}

#[derive(Clone, Copy, Debug)]
struct Notice {
    words: Line,
    colour: Rgb,
    age: u32,
}

#[derive(Clone, Debug, Default)]
pub struct Announcer {
    list: Option<YakuList>,
    notices: Vec<Notice>,
    /// The score on the bar, which rolls up to the real one.
    shown_score: Points,
    /// The number of hits in a row, as it was before this tick's events.
    row: u32,
}

impl Announcer {
    pub fn follow(&mut self, duel: &Duel) {
        let behind = duel.tally.score - self.shown_score;
        self.shown_score = (self.shown_score + Points(behind.0.div_ceil(6))).min(duel.tally.score);
        self.list.iter_mut().for_each(|list| list.age += 1);
        self.list.take_if(|list| list.age >= SHOWN_TICKS);
        // The still hides the notices, so they wait for its end.
        let passed = u32::from(PerfectStill::of(duel).is_none());
        self.notices.retain_mut(|notice| {
            notice.age += passed;
            notice.age < NOTICE_TICKS
        });
    }

    pub fn note(&mut self, event: Event, duel: &Duel) {
        let (words, colour) = match event {
            Event::Hit { .. } => {
                let left = if duel.hero.body.feet.x < MIDDLE { SCREEN.max.x - WIDTH - 14 } else { 14 };
                self.list = duel.tally.last_hit.clone().map(|hit| YakuList { hit, left, age: 0 });
                self.row = duel.tally.row;
                return;
            }
            Event::Missed | Event::Wounded if std::mem::take(&mut self.row) > 1 => {
                (Line::ComboEnded, palette::MIST)
            }
            Event::LifeGained => (Line::LifeGained, palette::EMBER),
            Event::ShieldBroke => (Line::ShieldBroke, palette::MIST),
            Event::ShieldReturned => (Line::ShieldReturned, palette::PSI),
            Event::RiichiEnded => return self.notices.retain(|notice| notice.words != Line::RiichiDeclared),
            Event::RiichiDeclared => (Line::RiichiDeclared, palette::GOLD),
            _ => return,
        };
        self.notices.push(Notice { words, colour, age: 0 });
    }

    pub fn shown_score(&self) -> Points {
        self.shown_score
    }

    /// Whether another line of the list appeared in this tick.
    pub fn is_naming_a_yaku(&self) -> bool {
        self.list.as_ref().is_some_and(|YakuList { hit, age, .. }| {
            age.is_multiple_of(TICKS_A_YAKU) && (1..hit.yaku.len() as u32).contains(&(age / TICKS_A_YAKU))
        })
    }

    pub fn draw_yaku(&self, ui: &mut Ui) {
        if let Some(list) = &self.list {
            list.draw(ui);
        }
    }

    pub fn draw(&self, ui: &mut Ui, duel: &Duel) {
        self.draw_yaku(ui);
        for (row, notice) in (0..).zip(&self.notices) {
            let pen = Pen::new(notice.colour).outlined().centred().opacity(fading(notice.age, NOTICE_TICKS));
            ui.text(notice.words, (SCREEN.centre().x, TOP + row * LINE), pen);
        }
        if duel.oni.act == Act::Enter {
            introduce(ui, duel);
        }
    }
}

impl YakuList {
    fn draw(&self, ui: &mut Ui) {
        let Self { hit, left, age } = self;
        let (opacity, right) = (fading(*age, SHOWN_TICKS), left + WIDTH);
        let lines = hit.yaku.len() as i32;
        let foot = TOP + lines * LINE + 4;
        let slip = Rect::new(left - 6, TOP - 5, WIDTH + 12, foot - TOP + 39);
        ui.wash(slip, palette::INK, 0.82 * opacity);
        for top in [slip.min.y, slip.max.y] {
            ui.wash(Rect::new(slip.min.x, top, slip.size().x, 1), glow(hit.level).deep, opacity);
        }
        let named = hit.yaku.iter().take((age / TICKS_A_YAKU + 1) as usize);
        for (row, (&yaku, points)) in (0..).zip(named.clone()) {
            let arriving = 1.0 - ease_out((age - row as u32 * TICKS_A_YAKU) as f32 / 6.0);
            let pen = if yaku == Yaku::Riichi { BRIGHT } else { PLAIN }.opacity(opacity);
            let name = match (yaku, ui.wording().line(wording::yaku(yaku).0)) {
                (Yaku::Combo, name) => format!("{name} {}", points.0 / yaku.worth().0),
                (_, name) => name.into(),
            };
            let (worth, at) =
                (points.0.to_string(), IVec2::new(left + (arriving * 14.0) as i32, TOP + row * LINE));
            ui.text(&name, at, pen.within(WIDTH - pen.width(&worth) - 4));
            ui.text(&worth, at.with_x(right), pen.right());
        }
        ui.wash(Rect::new(*left, foot - 4, WIDTH, 1), palette::STONE, opacity);
        let sum: Points = named.map(|(_, &points)| points).sum();
        let pen = PLAIN.colour(glow(hit.level).deep).opacity(opacity);
        ui.text(
            &format!("{}{}", ui.wording().line(Line::LevelShort), u8::from(hit.level)),
            (*left, foot),
            pen,
        );
        ui.text(&format!("{} x {}", sum.0, hit.multiplier), (right, foot), QUIET.opacity(opacity).right());
        let total = wording::points(ui.wording(), sum * hit.multiplier);
        ui.text(&total, IVec2::new(right, foot + 13), LARGE.right().opacity(opacity));
    }
}

fn introduce(ui: &mut Ui, duel: &Duel) {
    const BAND: Rect = Rect::new(236, 62, 168, 38);
    let oni = &duel.oni;
    let opacity = fading(oni.age, oni.span).min(oni.age as f32 / FADE_TICKS);
    let (name, known_as) = wording::oni(oni.kind);
    ui.ribbon(BAND, opacity);
    ui.text(name, (BAND.centre().x, BAND.min.y + 5), LARGE.opacity(opacity));
    ui.text(known_as, (BAND.centre().x, BAND.min.y + 25), PLAIN.centred().opacity(opacity));
}

fn fading(age: u32, life: u32) -> f32 {
    (life.saturating_sub(age) as f32 / FADE_TICKS).min(1.0)
}
