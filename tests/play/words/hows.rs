//! What each how makes of a then.

use glyphbound::rules::words::{ECHO, MORSEL};

use super::*;

/// All that a player could see of a clause, spoken while hurt among three posts, and then walked away from.
fn sight_of(then: Then, how: Option<How>) -> String {
    let clause = Clause { then, hows: [how, None] };
    let arena = at_health(300.0, post().post(at(0, 60)).post(at(-120, 0)));
    let next = if then == Then::Push { "dash+pull" } else { "dash+push" };
    let mut play = say(arena.give(next), &clause.to_string());
    let mut seen = String::new();
    for tick in 0..=row(&then.to_string()).life.0 as u32 + 50 {
        let shapes: Vec<_> = play.field.effects.iter().flat_map(|effect| effect.shapes()).collect();
        let shots: Vec<_> = play.field.shots.iter().map(|shot| shot.pos).collect();
        seen += &format!("{shapes:?} {shots:?} {:?} {}", play.statuses(0), play.health());
        play.hold(1, if (30..40).contains(&tick) { &[Up] } else { &[] });
    }
    seen + &format!("{:?}", [0, 1, 2].map(|n| play.hits(n).len())) + &format!("{:?}", play.shapes_struck())
}

#[test]
fn every_how_that_fits_a_then_changes_more_than_its_damage() {
    for then in Then::iter() {
        let plain = sight_of(then, None);
        for how in How::iter().filter(|how| how.fits(then)) {
            assert!(sight_of(then, Some(how)) != plain, "{then}+{how}");
        }
        assert!(How::iter().filter(|how| how.fits(then)).count() >= 7, "{then}");
    }
}

#[test]
fn two_hows_give_the_same_effect_in_either_order() {
    for (then, first) in Then::iter().flat_map(|then| How::iter().map(move |how| (then, how))) {
        for second in How::iter().filter(|&second| !first.clashes_with(second)) {
            let [one, other] =
                [[first, second], [second, first]].map(|hows| Clause { then, hows: hows.map(Some) }.row());
            assert_near(one.rest.0, other.rest.0, 0.01);
            assert_eq!(one, EffectRow { rest: one.rest, ..other }, "{then}+{first}+{second}");
        }
    }
}

#[test]
fn twice_happens_again_wherever_the_hero_has_got_to() {
    let mut play = Arena::new().post(at(-30, 0)).post(at(120, 0)).give("dash+flame+twice").play();
    play.hold(6, &[Skill1, Right]).wait(20);
    let times = strokes(&play);
    assert_near((times[1] - times[0]) as f32, ECHO.0, 1.0);
    assert_eq!([play.hits(0), play.hits(1)], [[damage("flame")]; 2]);
}

#[test]
fn wide_reaches_further_with_more_blades_letters_and_lines() {
    let far = || Arena::new().post(at(row("flame").radius as i32 + 20, 0));
    assert!(say(far(), "flame").damage(0) == 0.0 && say(far(), "flame+wide").damage(0) > 0.0);
    assert_eq!(say(far(), "blades+wide").field.effects[0].shapes().count(), 5);
    assert_eq!(say(far(), "letters+wide").field.shots.len(), 6);
    assert_eq!(strokes(&say(far(), "underline+wide")).len(), 3);
}

#[test]
fn lingering_leaves_a_burst_pulsing_where_it_was_and_doubles_what_lasts() {
    let mut play = say(post(), "bolt+lingering");
    assert_eq!(play.hold(200, &[Left]).hits(0), [damage("bolt") / 2.0; 4]);
    let lasts = |clause| say(post(), clause).until(|play| play.field.effects.is_empty()) as f32;
    assert_near(lasts("slow+lingering"), lasts("slow") * 2.0, 2.0);
}

#[test]
fn afar_happens_at_the_nearest_enemy_or_with_none_along_the_aim() {
    let play = say(Arena::new().post(at(0, 150)).post(at(-180, 0)), "flame+afar");
    assert_eq!([0, 1].map(|n| play.hits(n).len()), [1, 0]);
    let lake = Arena::new().band(Ground::Deep, 120, 16);
    assert_eq!(say(lake, "frost+afar").ground(at(128, 0)), Ground::Ice);
}

#[test]
fn from_afar_a_line_is_struck_across_its_enemy() {
    let play = say(Arena::new().post(at(100, 0)).post(at(100, 70)).post(at(100, -70)), "underline+afar");
    assert_eq!([0, 1, 2].map(|n| play.hits(n).len()), [1; 3]);
}

#[test]
fn onward_marches_along_the_aim_and_stops_at_a_wall() {
    let posts = || post().post(at(140, 0)).post(at(-50, 0));
    let reached = |arena| {
        let mut play = say(arena, "bolt+onward");
        [0, 1, 2].map(|n| play.wait(10).damage(n) > 0.0)
    };
    assert_eq!(reached(posts()), [true, true, false]);
    assert_eq!(reached(posts().band(Ground::Wall, 104, 8)), [true, false, false]);
}

#[test]
fn later_marks_the_floor_and_strikes_there_harder_and_wider_after_a_second() {
    let mut play = say(Arena::new().post(at(row("bolt").radius as i32 + 12, 0)), "bolt+later");
    assert!(play.field.effects[0].is_waiting() && play.hold(55, &[Left]).hits(0) == NONE);
    assert!(play.hold(10, &[Left]).damage(0) > damage("bolt") * 1.5);
}

#[test]
fn dearly_doubles_the_damage_for_health_that_is_no_wound() {
    let play = say(post().give("hurt+push"), "bolt+dearly");
    assert_eq!((play.hits(0), play.wounds(), spoken(&play).len()), (vec![damage("bolt") * 2.0], vec![], 1));
    assert_near(play.health(), 500.0 - row("bolt+dearly").price.0, 0.2);
}

#[test]
fn a_hero_who_cannot_pay_speaks_plainly() {
    let play = say(at_health(3.0, post()), "bolt+dearly");
    assert!(play.hits(0) == [damage("bolt")] && play.health() >= 3.0);
}

#[test]
fn spreading_passes_from_those_it_strikes_to_their_neighbours_and_no_further() {
    let line = [55, 85, 120].into_iter().fold(Arena::new(), |arena, x| arena.post(at(x, 0)));
    let mut play = say(line, "bolt+spreading");
    play.wait(90);
    assert_eq!([0, 1, 2].map(|n| play.hits(n).len()), [2, 1, 0]);
}

#[test]
fn seeking_takes_what_lasts_to_an_enemy() {
    for then in ["blades", "double", "stop"] {
        let struck = |clause: &str| say(Arena::new().post(at(120, 60)), clause).wait(150).damage(0) > 0.0;
        assert!(!struck(then) && struck(&format!("{then}+seeking")), "{then}");
    }
}

#[test]
fn burning_and_soaking_lend_an_element() {
    assert_eq!(say(post(), "blades+burning").wait(20).statuses(0), [Burning]);
    assert_eq!(say(post(), "letters+soaking").wait(20).statuses(0), [Wet]);
    let meadow = Arena::new().band(Ground::Grass, 96, 32);
    assert_eq!(say(meadow, "underline+burning").ground(at(112, 0)), Ground::Floor);
}

#[test]
fn feeding_heals_for_each_enemy_struck_up_to_three() {
    let healed = |posts: i32| {
        let arena = (0..posts).fold(Arena::new(), |arena, n| arena.post(at(36, n * 16 - 32)));
        say(at_health(200.0, arena), "bolt+feeding").health() - 200.0
    };
    for (posts, morsels) in [(0, 0.0), (1, 1.0), (5, 3.0)] {
        assert_near(healed(posts), morsels * MORSEL.0, 0.2);
    }
}
