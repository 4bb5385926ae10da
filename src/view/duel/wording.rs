//! The trial's names and figures, as the screen spells them.

use crate::rules::oni::OniKind;
use crate::rules::trial::{Course, Grade};
use crate::rules::yaku::{Points, Yaku};

/// With a comma between thousands.
pub fn points(Points(points): Points) -> String {
    match points {
        0..1000 => points.to_string(),
        _ => format!("{},{:03}", self::points(Points(points / 1000)), points % 1000),
    }
}

/// Its name, and when it is earned.
pub fn yaku(yaku: Yaku) -> (&'static str, &'static str) {
    match yaku {
        Yaku::Base => ("Base hit", "always"),
        Yaku::Air => ("Air hit", "from the air"),
        Yaku::Clean => ("Clean hit", "with the tip"),
        Yaku::WrongWay => ("Wrong way!", "from behind"),
        Yaku::Moving => ("Moving", "as he moves"),
        Yaku::Attacking => ("Counter", "as he attacks"),
        Yaku::Combo => ("Combo", "each hit in a row"),
        Yaku::Riichi => ("Riichi", "in Riichi"),
    }
}

pub fn grade(grade: Grade) -> &'static str {
    match grade {
        Grade::Novice => "Novice",
        Grade::Swordsman => "Swordsman",
        Grade::OniHunter => "Oni Hunter",
        Grade::Master => "Master",
        Grade::MoonCutter => "Moon Cutter",
    }
}

/// His name, and what he is known as.
pub fn oni(kind: OniKind) -> (&'static str, &'static str) {
    match kind {
        OniKind::Aka => ("AKA", "the Iron Club"),
        OniKind::Ao => ("AO", "the Long Spear"),
        OniKind::Kaze => ("KAZE", "the Two Sickles"),
        OniKind::Rai => ("RAI", "the Thunder Drum"),
        OniKind::Onimaru => ("ONIMARU", "as first written"),
    }
}

/// Its name, and what it asks.
pub fn course(course: Course) -> (&'static str, String) {
    let target = points(course.target());
    match course {
        Course::Full => ("How to play", "Fell five oni in turn, as finely as you can.".into()),
        Course::Club => ("Trial of the Club", "Fell Aka to win a rune. Losing costs nothing.".into()),
        Course::Spear => {
            ("Trial of the Spear", format!("Fell Ao and score {target} for a rune. Losing costs nothing."))
        }
        Course::Storm => (
            "Trial of the Storm",
            format!("Fell Kaze and Rai and score {target} for a rune. Losing costs nothing."),
        ),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn thousands_are_set_apart() {
        assert_eq!([0, 999, 5_000, 1_020_034].map(Points).map(points), ["0", "999", "5,000", "1,020,034"]);
    }
}
