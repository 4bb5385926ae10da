//! The trial's names and figures, as the screen spells them.

use crate::assets::wording::{Line, Wording};
use crate::rules::oni::OniKind;
use crate::rules::trial::{Course, Grade};
use crate::rules::yaku::{Points, Yaku};
use crate::view::wording::grouped;

/// The points, with a mark between thousands.
pub fn points(wording: &Wording, Points(points): Points) -> String {
    grouped(wording, points.into())
}

/// A yaku's name, and when it is earned.
pub fn yaku(yaku: Yaku) -> (Line, Line) {
    match yaku {
        Yaku::Base => (Line::YakuBase, Line::YakuBaseWhen),
        Yaku::Air => (Line::YakuAir, Line::YakuAirWhen),
        Yaku::Clean => (Line::YakuClean, Line::YakuCleanWhen),
        Yaku::WrongWay => (Line::YakuWrongWay, Line::YakuWrongWayWhen),
        Yaku::Moving => (Line::YakuMoving, Line::YakuMovingWhen),
        Yaku::Attacking => (Line::YakuCounter, Line::YakuCounterWhen),
        Yaku::Combo => (Line::Combo, Line::YakuComboWhen),
        Yaku::Riichi => (Line::Riichi, Line::InRiichi),
    }
}

pub fn grade(grade: Grade) -> Line {
    match grade {
        Grade::Novice => Line::GradeNovice,
        Grade::Swordsman => Line::GradeSwordsman,
        Grade::OniHunter => Line::GradeOniHunter,
        Grade::Master => Line::GradeMaster,
        Grade::MoonCutter => Line::GradeMoonCutter,
    }
}

/// An oni's name, and what he is known as.
pub fn oni(kind: OniKind) -> (Line, Line) {
    match kind {
        OniKind::Aka => (Line::OniAka, Line::OniAkaKnownAs),
        OniKind::Ao => (Line::OniAo, Line::OniAoKnownAs),
        OniKind::Kaze => (Line::OniKaze, Line::OniKazeKnownAs),
        OniKind::Rai => (Line::OniRai, Line::OniRaiKnownAs),
        OniKind::Onimaru => (Line::OniOnimaru, Line::OniOnimaruKnownAs),
    }
}

/// A course's name, and what it asks, which may name its `$target`.
pub fn course(course: Course) -> (Line, Line) {
    match course {
        Course::Full => (Line::HowToPlay, Line::TaskFull),
        Course::Club => (Line::CourseClub, Line::TaskClub),
        Course::Spear => (Line::CourseSpear, Line::TaskSpear),
        Course::Storm => (Line::CourseStorm, Line::TaskStorm),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn thousands_are_set_apart() {
        let wording = crate::assets::Content::built_in().wording;
        assert_eq!(
            [0, 999, 5_000, 1_020_034].map(|score| points(&wording, Points(score))),
            ["0", "999", "5,000", "1,020,034"]
        );
    }
}
