//! Races every damaging spell, at every rank, in seven situations, and checks that each has one of its own.
//! `cargo test --test play situations -- --nocapture` prints the manual's table.

use glyphbound::input::Action::{Attack, Down};
use glyphbound::rules::Energy;

use crate::arena::{Arena, Play, at};

const SPELLS: [&str; 7] = ["blast", "slash", "flame", "bolt", "hex", "decoy", "bounce"];
const LEVEL: u16 = 15;
const MOST_TICKS: u32 = 60 * 60;
/// Long enough for any spell's full charge.
const HOLD: u32 = 62;

struct Situation {
    name: &'static str,
    arena: Arena,
    enemies: usize,
    starts_dry: bool,
    /// After one press the hero steps aside, and casts no more.
    casts_once: bool,
}

fn dummies(name: &'static str, health: u32, places: &[(i32, i32)]) -> Situation {
    let arena = places.iter().fold(Arena::new(), |arena, &(x, y)| {
        arena.with("dummy", at(x, y)).set("health", health).set("weight", 10_000)
    });
    Situation { name, arena, enemies: places.len(), starts_dry: false, casts_once: false }
}

fn situations() -> [Situation; 7] {
    [
        Situation { starts_dry: true, ..dummies("One weak enemy, with S run dry", 30, &[(64, 0)]) },
        dummies("Five in a file", 80, &[(40, 0), (90, 0), (140, 0), (190, 0), (240, 0)]),
        dummies("One tough enemy", 700, &[(64, 0)]),
        dummies("Five weak ones, scattered", 40, &[(90, 0), (130, -70), (50, -110), (-30, -90), (-100, -40)]),
        Situation {
            casts_once: true,
            ..dummies("One sturdy enemy, with time for one cast", 170, &[(64, 0)])
        },
        Situation { casts_once: true, ..dummies("One tough enemy, with time for one cast", 900, &[(64, 0)]) },
        dummies("Two tough enemies together", 700, &[(64, 0), (64, 40)]),
    ]
}

impl Situation {
    /// The ticks in which a spell kills them all, if it does. Each press lasts `press` ticks.
    fn race(&self, spell: &str, press: u32) -> Option<u32> {
        let mut play = self.arena.clone().build(|build| build.level = LEVEL).cast(spell);
        if self.starts_dry {
            play.hero_mut().character.vitals.gain_s(Energy(-1000.0));
        }
        let is_won =
            |play: &Play| (0..self.enemies).all(|n| play.find(n).is_none_or(|enemy| enemy.is_dying()));
        (0..MOST_TICKS).find(|&tick| {
            match tick {
                _ if self.casts_once && tick > press => {
                    play.hold(1, if tick < press + 12 { &[Down] } else { &[] })
                }
                _ if tick % (press + 1) < press => play.hold(1, &[Attack]),
                _ => play.wait(1),
            };
            is_won(&play)
        })
    }

    /// Each spell that can win, with its best time and the lowest rank that gives it, the quickest first.
    fn ranking(&self) -> Vec<(u32, u8, &'static str)> {
        let best = |spell| {
            let ways = (0..=3).flat_map(|rank| [(rank, 1), (rank, HOLD)]);
            ways.filter_map(|(rank, press)| {
                Some((self.race(&format!("{spell}:{rank}"), press)?, rank, spell))
            })
            .min()
        };
        let mut ranking: Vec<_> = SPELLS.into_iter().filter_map(best).collect();
        ranking.sort();
        ranking
    }
}

#[test]
fn each_damaging_spell_is_the_best_in_some_situation_and_none_in_over_half() {
    println!("| Situation | Quickest | Next |\n| --- | --- | --- |");
    let winners = situations().map(|situation| {
        let ranking = situation.ranking();
        let cell = |place: usize| {
            ranking.get(place).map_or("none kills it".into(), |(ticks, rank, spell)| {
                format!("`{spell}:{rank}`, {:.1} s", *ticks as f32 / 60.0)
            })
        };
        println!("| {} | {} | {} |", situation.name, cell(0), cell(1));
        assert!(ranking.get(1).is_none_or(|next| next.0 > ranking[0].0), "{} is a tie", situation.name);
        ranking[0].2
    });
    for spell in SPELLS {
        let wins = winners.iter().filter(|&&winner| winner == spell).count();
        assert!((1..=winners.len() / 2).contains(&wins), "{spell} is the best in {wins}");
    }
}
