//! Measures every attack against one enemy and against a crowd, and checks that none is best at everything.
//! `cargo test --test play balance -- --nocapture` prints the manual's table.

use glyphbound::input::Action::Attack;
use glyphbound::rules::{Energy, Form};

use crate::arena::{Arena, at};

const SECONDS: u32 = 60;
const CLOSE: i32 = 28;
const FAR: i32 = 64;

/// How the button is worked: one tick down in every so many, or down for so many and then up for one.
#[derive(Clone, Copy)]
enum Rhythm {
    Tap(u32),
    Hold(u32),
}

struct Row {
    name: &'static str,
    /// The spell, as `--give` names it. Fang's weapons have none.
    spell: &'static str,
    range: i32,
    rhythm: Rhythm,
}

const fn row(name: &'static str, spell: &'static str, range: i32, rhythm: Rhythm) -> Row {
    Row { name, spell, range, rhythm }
}

const ROWS: [Row; 16] = {
    use Rhythm::{Hold, Tap};
    [
        row("Sabre", "", CLOSE, Tap(2)),
        row("Sabre, held", "", CLOSE, Hold(75)),
        row("Rifle", "", FAR, Tap(66)),
        row("Cannon", "", FAR, Hold(73)),
        row("Blast", "blast", FAR, Tap(2)),
        row("Blast 3, held", "blast:3", FAR, Hold(57)),
        row("Slash", "slash", FAR, Tap(2)),
        row("Slash 3", "slash:3", FAR, Tap(2)),
        row("Flame", "flame", FAR, Tap(2)),
        row("Flame 3", "flame:3", FAR, Tap(2)),
        row("Bolt", "bolt", FAR, Tap(2)),
        row("Bolt 3", "bolt:3", FAR, Tap(2)),
        row("Hex", "hex", FAR, Tap(600)),
        row("Hex 3, held", "hex:3", FAR, Hold(240)),
        row("Bounce", "bounce", FAR, Tap(2)),
        row("Bounce 3", "bounce:3", FAR, Tap(2)),
    ]
};

/// Damage a second with S kept full, damage a second on S as it recharges, and damage for a point of S.
#[derive(Clone, Copy)]
struct Measure {
    burst: f32,
    sustained: f32,
    for_s: Option<f32>,
}

impl Row {
    /// A minute against `side` by `side` immovable dummies. Returns the damage done and the S spent.
    fn play(&self, side: i32, refill: bool) -> (f32, f32) {
        let places = (0..side * side).map(|n| at(self.range + n / side * 18, (n % side - side / 2) * 18));
        let arena = places
            .fold(Arena::new(), |arena, pos| arena.with("dummy", pos).set("health", 1e6).set("weight", 1e4));
        let mut play = if self.spell.is_empty() { arena.play() } else { arena.cast(self.spell) };
        let mut spent = 0.0;
        for tick in 0..SECONDS * 60 {
            let down = match self.rhythm {
                Rhythm::Tap(every) => tick % every == 0,
                Rhythm::Hold(ticks) => tick % (ticks + 1) < ticks,
            };
            play.hold(1, if down { &[Attack] } else { &[] });
            if refill {
                spent += play.l() - play.s();
                play.hero_mut().character.vitals.gain_s(Energy(1000.0));
            }
        }
        ((0..side * side).map(|n| play.damage(n as usize)).sum(), spent)
    }

    fn measure(&self, side: i32) -> Measure {
        let ((burst, spent), (sustained, _)) = (self.play(side, true), self.play(side, false));
        let seconds = SECONDS as f32;
        Measure {
            burst: burst / seconds,
            sustained: sustained / seconds,
            for_s: (spent > 0.0).then(|| burst / spent),
        }
    }

    fn form(&self) -> Form {
        if self.spell.is_empty() { Form::Fang } else { Form::Onimaru }
    }
}

#[test]
fn neither_hero_and_no_single_attack_is_the_best_answer_to_everything() {
    let table = ROWS.each_ref().map(|row| (row, row.measure(1), row.measure(3)));
    println!("| Attack | One: burst | sustained | per S | Nine: burst | sustained | per S |");
    println!("| --- | --: | --: | --: | --: | --: | --: |");
    for (row, one, crowd) in &table {
        let cells = |m: &Measure| {
            let for_s = m.for_s.map_or("free".into(), |value| format!("{value:.1}"));
            format!("{:.0} | {:.0} | {for_s}", m.burst, m.sustained)
        };
        println!("| {} | {} | {} |", row.name, cells(one), cells(crowd));
    }
    let best = |value: &dyn Fn(&Measure, &Measure) -> f32| {
        table.iter().max_by(|a, b| value(&a.1, &a.2).total_cmp(&value(&b.1, &b.2))).unwrap().0
    };
    let winners = [
        best(&|one, _| one.sustained),
        best(&|one, _| one.for_s.unwrap_or_default()),
        best(&|_, crowd| crowd.burst),
        best(&|_, crowd| crowd.sustained),
    ];
    assert_eq!(winners[0].name, "Sabre", "nothing outlasts the sabre on one enemy");
    assert_eq!(winners[2].form(), Form::Onimaru, "a crowd falls fastest to a spell");
    let distinct: std::collections::BTreeSet<_> = winners.iter().map(|row| row.name).collect();
    assert!(distinct.len() >= 3, "{distinct:?}");
}
