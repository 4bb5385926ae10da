//! Bounce: a diamond that gains at each glance.

use super::*;

fn pair() -> Arena {
    post().post(at(60, 60))
}

#[test]
fn bounce_glances_toward_the_nearest_other_enemy_four_times_doubling_each_time() {
    let mut play = pair().cast("bounce");
    let speed = play.attack().field.shots[0].velocity.length();
    play.until(|play| count!(play, Event::Bounced { .. }) == 1);
    assert_near(play.field.shots[0].velocity.length(), 2.0 * speed, 0.01);
    play.wait(90);
    let base = once(post(), "blast").damage(0);
    assert_eq!(
        (play.hits(0), play.hits(1)),
        (vec![base, 4.0 * base, 16.0 * base], vec![2.0 * base, 8.0 * base])
    );
    assert!(once(at_level(10, post()), "bounce").hits(0)[0] > base);
}

#[test]
fn bounce_glances_off_walls_and_breakables_which_it_cannot_break() {
    let mut play =
        Arena::new().with("pot", at(40, 0)).set("name", "pot").band(Ground::Wall, -48, 8).cast("bounce:1");
    play.attack().wait(180);
    assert!(count!(play, Event::Bounced { .. }) == 4 && !play.prop("pot").on && play.field.shots.is_empty());
}

#[test]
fn only_a_few_bounces_fly_at_once_and_none_for_over_three_seconds() {
    let mut play = Arena::sized(200, 44).cast("bounce");
    (0..40).for_each(|_| _ = play.attack());
    assert_eq!(play.field.shots.len(), 4);
    assert!(play.wait(180).field.shots.is_empty());
}

#[test]
fn bounce_is_cheap_and_as_rapid_as_blast_at_every_rank() {
    let second_cast = |spell| {
        let mut play = Arena::sized(200, 44).cast(spell);
        (0..).find(|_| play.attack().field.shots.len() == 2)
    };
    for spell in ["bounce", "bounce:1", "bounce:2", "bounce:3"] {
        assert!(cost(spell) <= 2.0 * cost("blast") && second_cast(spell) == second_cast("blast"), "{spell}");
    }
}

#[test]
fn bounce_comes_back_from_a_wall_to_a_lone_boss() {
    let mut play = Arena::new().with("big_charger", at(60, 0)).band(Ground::Wall, -24, 8).cast("bounce:2");
    let hits = play.meet_boss().face(Vec2::X).attack().wait(60).hits(0);
    assert_eq!(hits[..3], [1.0, 2.0, 2.0].map(|gain| gain * hits[0]));
}

#[test]
fn bounces_gain_is_capped_against_bosses() {
    let mut play = Arena::new().with("big_charger", at(60, 0)).post(at(60, 60)).cast("bounce:2");
    let hits = play.meet_boss().face(Vec2::X).attack().wait(60).hits(0);
    assert_near(hits[1] / hits[0], 2.0, 0.001);
}

#[test]
fn bounce_1_explodes_at_the_end() {
    let bursts = |spell| count!(once(pair(), spell).wait(60), Event::Burst { .. });
    assert_eq!((bursts("bounce"), bursts("bounce:1")), (0, 1));
}

#[test]
fn bounce_2_triples_instead() {
    let play = once(pair(), "bounce:2");
    assert_eq!(play.hits(1)[0], 3.0 * play.hits(0)[0]);
}

#[test]
fn bounce_3_charges_a_double_strength_diamond_that_splits_into_four_ordinary_ones() {
    let mut play = post().give("l:200").cast("bounce:3");
    let ordinary = play.hold(1, &[Attack]).field.shots[0].missile;
    play.hold(200, &[Attack]);
    let (tapped, earlier) = (play.hits(0)[0], play.hits(0).len());
    play.wait(1).until(|play| play.hits(0).len() > earlier);
    assert_eq!((play.hits(0)[earlier], play.wait(1).field.shots.len()), (2.0 * tapped, 4));
    assert!(play.field.shots.iter().all(|shot| shot.missile == ordinary));
}
