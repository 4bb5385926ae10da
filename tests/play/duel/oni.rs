//! What the oni do when left to themselves.

use glyphbound::duel::Shot;
use glyphbound::duel::oni::Act;
use strum::IntoEnumIterator;

use super::*;

/// All that an oni does in three minutes against a hero who paces up and down, with the tick that each began.
fn acts(kind: OniKind) -> Vec<(u32, Act)> {
    let (mut dojo, mut acts) = (Dojo::open(1), Vec::new());
    dojo.duel.oni = Oni::entering(kind, &dojo.body());
    dojo.duel.tally.lives = STOUT;
    for tick in 0..3 * 3600 {
        let pace = [&[Left][..], &[], &[Right], &[]][tick as usize / 130 % 4];
        acts.push((tick, dojo.hold(pace, 1).oni().act));
    }
    acts.dedup_by_key(|&mut (_, act)| act);
    acts
}

fn attacks(kind: OniKind) -> Vec<OniMove> {
    let acts = acts(kind);
    OniMove::iter().filter(|&attack| acts.iter().any(|&(_, act)| act == Act::Attack(attack))).collect()
}

#[test]
fn every_oni_walks_jumps_and_makes_each_of_his_attacks() {
    for kind in OniKind::iter() {
        let acts = acts(kind);
        assert!(
            [Act::Walk, Act::Jump].iter().all(|wanted| acts.iter().any(|(_, act)| act == wanted)),
            "{kind}"
        );
        assert_eq!(attacks(kind), kind.rule().moves);
    }
}

#[test]
fn no_two_oni_share_a_move() {
    assert_eq!(OniKind::iter().flat_map(attacks).collect::<Vec<_>>(), OniMove::iter().collect::<Vec<_>>());
}

#[test]
fn each_attack_is_announced_for_half_a_second_or_more() {
    for kind in OniKind::iter() {
        for pair in acts(kind).windows(2) {
            if let [(told, before), (made, Act::Attack(attack))] = *pair {
                assert!(before == Act::Tell(attack) && made - told >= 30, "{pair:?}");
            }
        }
    }
}

#[test]
fn each_attack_wounds_a_hero_who_stays_in_the_place_shown_and_none_who_is_outside_it() {
    for kind in OniKind::iter() {
        for &attack in kind.rule().moves {
            let mut dojo = Dojo::new(attack.rule().range.start.max(24.0));
            dojo.duel.oni.kind = kind;
            let shown = dojo.provoke(attack).oni().threat().unwrap();
            let is_wounded_at = |x: f32| {
                let mut dojo = dojo.clone();
                dojo.duel.hero.body.feet.x = x;
                while dojo.oni().is_attacking() {
                    dojo.wait(1).duel.shots.clear();
                }
                dojo.count(Event::Wounded) > 0
            };
            assert!(is_wounded_at(shown.centre().x), "{attack:?}");
            assert!(!is_wounded_at(shown.min.x - 10.0), "{attack:?}");
        }
    }
}

#[test]
fn the_shots_of_an_attack_are_foretold_where_they_then_start() {
    let paths = |shots: &[Shot]| shots.iter().map(|shot| shot.velocity).collect::<Vec<_>>();
    for attack in OniMove::iter().filter(|attack| attack.rule().missile.is_some()) {
        let mut dojo = Dojo::new(200.0);
        let foretold = dojo.provoke(attack).oni().volley_to_come();
        let shots = &dojo.hold_until(&[Left], |duel| !duel.shots.is_empty()).duel.shots;
        assert_eq!(paths(shots), paths(&foretold), "{attack:?}");
        assert!(shots[0].pos.distance(foretold[0].pos) < 12.0, "{attack:?}");
    }
}

#[test]
fn an_onis_body_does_no_harm() {
    assert_eq!(Dojo::new(NEAR).hold(&[Right], 60).duel.tally.lives, 3);
}

#[test]
fn knocking_an_oni_back_stops_the_attack_that_he_announced_and_a_weaker_hit_does_not() {
    let lives =
        |level: Charge| Dojo::new(NEAR).provoke(OniMove::Smash).strike(level).wait(40).duel.tally.lives;
    assert_eq!([Charge::Two, Charge::Three].map(lives), [2, 3]);
}
