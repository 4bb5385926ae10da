//! How to play: six cards, and a page on scoring. A shrine's offer is the same cards under its own terms.

use glam::IVec2;
use strum::IntoEnumIterator;

use crate::assets::looks::{Art, palette};
use crate::console::{Anchor, Rect};
use crate::game::menu::trial::{LESSON_PANEL, SCORING_PANEL};
use crate::game::script::Words;
use crate::rules::trial::*;
use crate::rules::yaku::{Charge, Yaku};
use crate::view::duel::wording::{self, points};
use crate::view::menus::{DIM, back_only, choose_or_back};
use crate::view::widgets::{BRIGHT, FAINT, LEADING, PLAIN, QUIET, Typeset, Ui};

/// In the order of their pictures. Each is set in three lines at most.
const CARDS: [&str; 6] = [
    "{left} {right} move and {confirm} *jumps*. {down} twice in the air falls fast.",
    "*Hold* {attack}, and let go at level 3. Too long, and it goes off at 2.",
    "Charge in the air to *hover*. After a strong hit, jump and repeat.",
    "*Pink* shows where he strikes. His body is harmless: slip past.",
    "{skill1} or a double tap *dashes*. The shield guards one dash.",
    "{up} bets 5,000 on *Riichi*: your next hit in 8 s pays far more.",
];
const PICTURE: IVec2 = IVec2::new(184, 80);
const PITCH: IVec2 = IVec2::new(198, 131);
const CAPTION: Typeset = Typeset { leading: 13, ..Typeset::new(22, PLAIN).centred() };

pub fn cards(ui: &mut Ui, course: Course) {
    let (name, task) = wording::course(course);
    ui.dim(DIM / 2.0);
    ui.panel(LESSON_PANEL, name);
    ui.text(&task, (LESSON_PANEL.centre().x, LESSON_PANEL.min.y + 22), BRIGHT.centred());
    for (card, caption) in (0..).zip(CARDS) {
        let picture =
            Rect::at(LESSON_PANEL.min + IVec2::new(18, 39) + PITCH * IVec2::new(card % 3, card / 3), PICTURE);
        ui.wash(picture.grown(2), palette::INK, 1.0);
        ui.wash(picture.grown(1), palette::STONE, 1.0);
        ui.canvas
            .overlay(ui.looks()[Art::TrialLessons].frame(card as u32), picture.centre())
            .anchor(Anchor::Centre);
        let words = Words::parse(caption).expect("the cards name real controls");
        ui.words(&words, IVec2::new(picture.centre().x, picture.max.y + 7), CAPTION);
    }
    choose_or_back(ui, "Choose");
}

pub fn scoring(ui: &mut Ui) {
    let (corner, right) = (SCORING_PANEL.min + IVec2::new(22, 28), SCORING_PANEL.max.x - 22);
    let line = |row: i32| corner.y + row * LEADING;
    ui.dim(DIM / 2.0);
    ui.panel(SCORING_PANEL, "Scoring");
    ui.text("A hit scores the sum of its yaku", corner, BRIGHT);
    for (row, yaku) in (1..).zip(Yaku::iter()) {
        let ((name, when), y) = (wording::yaku(yaku), line(row) + 4);
        ui.text(name, (corner.x, y), PLAIN);
        ui.text(&yaku.worth().0.to_string(), (corner.x + 116, y), BRIGHT.right());
        ui.text(when, (corner.x + 128, y), QUIET);
    }
    let left = corner.x + 300;
    ui.text("times its charge", (left, corner.y), BRIGHT);
    ui.text("in Riichi", (right, line(1) + 4), FAINT.right());
    for (row, level) in (2..).zip(Charge::iter()) {
        ui.text(&format!("Level {}", u8::from(level)), (left, line(row) + 4), PLAIN);
        for (in_riichi, edge) in [(false, left + 116), (true, right)] {
            ui.text(&format!("x{}", level.blow(in_riichi).multiplier), (edge, line(row) + 4), BRIGHT.right());
        }
    }
    ui.paragraph(
        "Level 3 knocks an oni back, out of his attack.",
        IVec2::new(left, line(7) + 4),
        Typeset::new(27, QUIET),
    );
    ui.stitches(corner.x, right, line(10) - 4);
    let [first, second, third] = EXTRA_LIVES_AT.map(points);
    let rewards = [
        ("Extra lives", format!("at {first}, {second} and {third}")),
        ("Life bonus", format!("{} for each life left at the end", points(LIFE_BONUS))),
        ("Dash shield", format!("returns {} points after it breaks", points(SHIELD_RETURNS_AFTER))),
        ("Riichi", format!("returns {} points after it ends", points(RIICHI_RETURNS_AFTER))),
        ("Dash speed", "is kept in a jump while you hold left or right".into()),
    ];
    for (row, (name, when)) in (11..).zip(rewards) {
        ui.text(name, (corner.x, line(row) - 6), PLAIN);
        ui.text(&when, (corner.x + 128, line(row) - 6), QUIET);
    }
    back_only(ui);
}
