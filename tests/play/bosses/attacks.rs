//! What holds for all the bosses' attacks, and how their projectiles fly.

use std::collections::BTreeSet;

use glam::Vec2;
use glyphbound::field::{Event, Pose, Shot};
use glyphbound::input::Action::{Down, Left, Right, Up};
use glyphbound::rules::attack::Look;
use glyphbound::rules::enemies::GIANT_REACH;
use glyphbound::rules::{Difficulty, Projectile};
use strum::IntoEnumIterator;

use super::{BOSSES, sealed_with};
use crate::arena::{Play, START, at, count};

/// Long enough for any boss to go through all that a phase has.
const ROUND: u32 = 3600;

/// Watches a phase for a whole round of attacks, with a hero who stands still.
fn watch(class: &str, phase: u8, difficulty: Difficulty, mut see: impl FnMut(&Play)) {
    let mut play = sealed_with(class).difficulty(difficulty).fight(phase);
    (0..ROUND).for_each(|_| see(play.wait(1)));
}

/// The first shot of a kind that a boss fires, on each tick until it ends. The hero keeps out of its way.
fn flight(class: &str, phase: u8, projectile: Projectile) -> (Vec<Shot>, Play) {
    let mut play = sealed_with(class).fight(phase);
    play.until(|play| play.shots_of(projectile).next().is_some());
    let shot = play.shots_of(projectile).next().unwrap().clone();
    play.stand_at(START + at(-280, 140));
    play.field.shots.push(Shot::clone(&shot));
    play.field.shots[0].pos = START;
    let mut ticks = vec![shot];
    while let Some(shot) =
        play.wait(1).field.shots.first().filter(|shot| shot.age >= ticks[ticks.len() - 1].age)
    {
        // Through hit-stop it does not age.
        if shot.age > ticks[ticks.len() - 1].age {
            ticks.push(shot.clone());
        }
    }
    (ticks, play)
}

#[test]
fn hard_gives_each_phase_one_more_attack_and_each_attack_is_announced() {
    for (class, phase) in BOSSES.into_iter().flat_map(|class| [0, 1, 2].map(|phase| (class, phase))) {
        let [normal, hard] = [Difficulty::Normal, Difficulty::Hard].map(|difficulty| {
            let (mut feats, mut warned, mut before) = (BTreeSet::new(), 0, Pose::Idle);
            watch(class, phase, difficulty, |play| {
                let stance = play.boss().stance;
                feats.extend(stance.feat.map(|feat| format!("{feat:?}")));
                if matches!(stance.pose, Pose::Attacking | Pose::Firing) && stance.pose != before {
                    assert!(warned >= 24, "{class} gave {warned} ticks for {:?}", stance.feat);
                }
                (warned, before) = (if stance.pose == Pose::WindUp { warned + 1 } else { 0 }, stance.pose);
            });
            feats
        });
        assert!(hard.is_superset(&normal) && hard.len() == normal.len() + 1, "{class}: {normal:?} {hard:?}");
    }
}

#[test]
fn each_boss_has_projectiles_of_its_own_and_between_them_they_use_all() {
    let mut all = Vec::new();
    for class in BOSSES {
        let mut own = BTreeSet::new();
        for phase in 0..3 {
            // The Kiln goes through both its shells only where they burst by themselves.
            watch(class, phase, Difficulty::Story, |play| {
                for shot in play.field.shots.iter().filter(|shot| shot.is_hostile()) {
                    let Look::Boss(projectile) = shot.missile.look else {
                        panic!("{class} fired a plain bullet")
                    };
                    own.insert(projectile);
                }
            });
        }
        all.extend(own);
    }
    assert_eq!(all, Projectile::iter().collect::<Vec<_>>());
}

#[test]
fn shards_slow_down_embers_speed_up_and_scales_curve() {
    let change = |class, projectile| {
        let (ticks, _) = flight(class, 0, projectile);
        let (first, later) = (ticks[0].velocity, ticks[50].velocity);
        (later.length() / first.length(), first.angle_to(later).abs())
    };
    let (shard, ember) = (change("big_charger", Projectile::Shard), change("kiln", Projectile::Ember));
    assert!(shard.0 < 0.6 && ember.0 > 2.0 && shard.1 + ember.1 < 0.01, "{shard:?} {ember:?}");
    assert!(change("moth_queen", Projectile::Scale).1 > 0.5);
}

#[test]
fn an_eyespot_turns_after_the_hero_and_a_full_stop_halts_and_then_darts_at_him() {
    let heads_for_hero =
        |shot: &Shot, play: &Play| shot.direction().dot((play.hero().pos - shot.pos).normalize());
    let (ticks, play) = flight("moth_queen", 1, Projectile::Eyespot);
    assert!(heads_for_hero(&ticks[160], &play) > 0.95);
    let (ticks, play) = flight("redactor", 0, Projectile::FullStop);
    assert!(ticks[60].velocity.length() < 0.1 && ticks[90].velocity.length() > 2.0);
    assert!(heads_for_hero(&ticks[90], &play) > 0.99);
}

#[test]
fn an_asterisk_bursts_into_a_ring_of_commas() {
    let (ticks, mut play) = flight("redactor", 1, Projectile::Asterisk);
    assert_eq!(count!(play, Event::ShotSplit { projectile: Projectile::Asterisk, .. }), 1);
    let commas: Vec<Vec2> = play.wait(1).shots_of(Projectile::Comma).map(|comma| comma.pos).collect();
    let mean = commas.iter().sum::<Vec2>() / 8.0;
    assert!(commas.len() == 8 && mean.distance(ticks[ticks.len() - 1].pos) < 1.0);
}

#[test]
fn all_of_a_large_boss_stays_on_screen_whichever_corner_the_hero_hides_in() {
    for class in ["kiln", "moth_queen", "redactor"] {
        let mut play = sealed_with(class).fight(1);
        for corner in [[Up, Left], [Up, Right], [Down, Right], [Down, Left]] {
            for _ in 0..900 {
                let (pos, screen) = (play.hold(1, &corner).boss().pos, play.field.stage.screen().grown(4.0));
                let [before, after] = GIANT_REACH.map(Vec2::from);
                assert!(screen.contains(pos - before) && screen.contains(pos + after), "{class} at {pos}");
            }
        }
    }
}

#[test]
fn a_hero_cannot_walk_under_a_dazed_boss() {
    let mut play = sealed_with("moth_queen").fight(0);
    play.await_pose(Pose::Dazed);
    play.stand_at(play.boss().pos - Vec2::X * 40.0).hold(90, &[Right]);
    assert!(play.boss().pos.x - play.hero().pos.x > play.boss().radius() - 4.0);
}
