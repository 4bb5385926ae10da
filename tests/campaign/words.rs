//! The campaign's words, and each of its puzzles on its own map. This file gives the answers away.

use std::collections::BTreeSet;
use std::sync::Arc;

use glam::{IVec2, Vec2};
use glyphbound::bot::Bot;
use glyphbound::field::{Field, FieldAssists, Gait, HeroId, Memory};
use glyphbound::game::{Game, Opening, Start, World};
use glyphbound::level::{Edit, Ground, Level, ObjectId, Puzzle, Rect, ThingId, ThingKind};
use glyphbound::rules::enemies::Stature;
use glyphbound::rules::words::{MOST_SENTENCES, Then, Word, WordKind};
use glyphbound::rules::{Difficulty, Gift, Item, Roster};

use crate::{AREAS, CONTENT, MINUTE, areas, campaign};

const WORDS: [Then; 6] = [Then::Flame, Then::Frost, Then::Bolt, Then::Splash, Then::Push, Then::Pull];

/// A puzzle. Each try is a list of edits, as `blank:word`, or `blank:` to take the word back.
struct Case {
    area: &'static str,
    /// The Tiled id of what it clears away, opens or gives.
    prize: u32,
    /// Whether the prize lies in the open, so that it is won once it can be walked to.
    is_walked_to: bool,
    answers: &'static [&'static str],
    mistakes: &'static [&'static str],
}

const fn case(
    area: &'static str,
    prize: u32,
    answers: &'static [&'static str],
    mistakes: &'static [&'static str],
) -> Case {
    Case { area, prize, is_walked_to: false, answers, mistakes }
}

const fn in_the_open(case: Case) -> Case {
    Case { is_walked_to: true, ..case }
}

/// The map with no enemies or scenes, and with the hero starting at the first blank of the puzzle.
fn stage(case: &Case) -> Arc<Level> {
    let mut level = Level::clone(&CONTENT.world.level(case.area).unwrap().after(&BTreeSet::new()));
    let (first, _) = case.answers[0].split_once(':').unwrap();
    let start = Rect::around(level.thing(named(&level, first)).pos(), 8.0);
    for thing in &mut level.things {
        match thing.kind {
            ThingKind::Hero => thing.rect = start,
            ThingKind::Enemy(_) | ThingKind::Story { .. } | ThingKind::Fight => thing.kind = ThingKind::Entry,
            _ => {}
        }
    }
    Arc::new(level)
}

fn named(level: &Level, name: &str) -> ThingId {
    level.things().find(|(_, thing)| thing.name == name).unwrap_or_else(|| panic!("no {name}")).0
}

fn field(level: &Arc<Level>) -> Field {
    let mut roster = Roster::default();
    roster.receive(&WORDS.map(|word| Gift::Word(word.into())));
    Field::new(Arc::clone(level), roster, Difficulty::Normal, &Memory::default(), None, 0)
}

fn make(field: &mut Field, blank: ThingId, edit: Edit) {
    field.edit_blank(blank, edit);
    (0..150).for_each(|_| field.step([], FieldAssists::default()));
}

fn puzzle_in<'a>(level: &'a Level, field: &Field) -> Puzzle<'a> {
    Puzzle::all(level).find(|(lock, _)| *lock == field.stage.lock).unwrap().1
}

fn wins(case: &Case, level: &Arc<Level>, edits: &str) -> bool {
    let mut field = field(level);
    for (blank, word) in edits.split(' ').map(|edit| edit.split_once(':').unwrap()) {
        make(&mut field, named(level, blank), word.parse().map_or(Edit::TakeBack, Edit::Lend));
    }
    (0..120).for_each(|_| field.step([], FieldAssists::default()));
    let prize = level.find(ObjectId(case.prize)).unwrap();
    if field.stage.props[prize].on || !case.is_walked_to {
        return field.stage.props[prize].on;
    }
    let lies = field.pickups.iter().find(|pickup| pickup.thing == Some(prize)).unwrap().pos;
    walkable(&field).iter().any(|&[x, y]| Vec2::new(x as f32, y as f32).distance(lies) <= 8.0)
}

/// Every fourth pixel of the lock box that the hero can walk to, on the ground as it is now.
fn walkable(field: &Field) -> BTreeSet<[i32; 2]> {
    let body = field.stage.hero_body(Gait::Careful);
    let (mut seen, mut edge) = (BTreeSet::new(), vec![field.party.heroes.leader().pos.as_ivec2()]);
    while let Some(at) = edge.pop() {
        let pos = at.as_vec2();
        let is_pit = matches!(field.stage.terrain.ground().at(pos), Ground::Gap | Ground::Lava);
        if field.stage.room().contains(pos) && body.fits(pos) && !is_pit && seen.insert(at.to_array()) {
            edge.extend([[4, 0], [-4, 0], [0, 4], [0, -4]].map(|step| at + IVec2::from(step)));
        }
    }
    seen
}

/// Puts the hero on that place within his walk which has the least `cost`, and says where that is.
fn walk_to_least(field: &mut Field, cost: impl Fn(Vec2) -> f32) -> Vec2 {
    let inside = field.stage.room().grown(-24.0);
    let places =
        walkable(field).into_iter().map(|at| IVec2::from(at).as_vec2()).filter(|&at| inside.contains(at));
    let best =
        places.min_by(|&one, &other| cost(one).total_cmp(&cost(other))).expect("he has somewhere to stand");
    field.party.heroes[HeroId::LEADER].pos = best;
    best
}

fn its_answers_win_and_its_mistakes_do_not(case: &Case, level: &Arc<Level>) {
    for answer in case.answers {
        assert!(wins(case, level, answer), "{answer} does not win");
    }
    for mistake in case.mistakes {
        assert!(!wins(case, level, mistake), "{mistake} wins");
    }
}

fn the_bot_solves_it_through_the_screen(case: &Case, level: &Arc<Level>) {
    let world = Arc::new(World {
        levels: vec![Arc::clone(level)],
        script: CONTENT.world.script.clone(),
        ..World::default()
    });
    let gifts = WORDS.map(|word| Gift::Word(word.into())).into();
    let mut game =
        Game::new(world, &Start { opening: Opening::Level(case.area.into()), gifts, ..Start::default() })
            .unwrap();
    let (mut bot, prize, mut lent) =
        (Bot::default(), level.find(ObjectId(case.prize)).unwrap(), BTreeSet::new());
    while !campaign(&game).play.field.stage.props[prize].on {
        assert!(game.tick() < 2 * MINUTE, "it got no further than {:?}", game.state());
        game.step(&[bot.input(&game, &CONTENT.story)]);
        lent.extend(campaign(&game).play.field.stage.blanks.loans().iter().copied());
    }
    assert!(!lent.is_empty(), "it needed no word");
}

/// Makes every edit in turn, in a muddled order. After each the hero strays as far as it lets him, onto any ice
/// or past any door, and there must still be an answer from there.
fn no_muddle_leaves_it_unsolvable(case: &Case, level: &Arc<Level>) {
    let mut field = field(level);
    let (puzzle, prize) = (puzzle_in(level, &field), level.find(ObjectId(case.prize)).unwrap());
    let blanks: Vec<_> = puzzle.blanks().collect();
    for turn in 0..18 {
        let edit = WORDS.get(turn * 5 % 7).map_or(Edit::TakeBack, |&word| Edit::Lend(word));
        let blank = blanks[turn * turn / 2 % blanks.len()];
        let from_blank = |at: Vec2| at.distance(level.thing(blank).pos());
        if from_blank(walk_to_least(&mut field, from_blank)) < 16.0 {
            make(&mut field, blank, edit);
        }
        let home = level.thing(prize).pos();
        walk_to_least(&mut field, |at| if turn % 2 == 0 { at.distance(home) } else { -from_blank(at) });
        (0..60).for_each(|_| field.step([], FieldAssists::default()));
        let (props, awaited) = (&field.stage.props, &level.thing(prize).when.terms);
        if props[prize].on
            || (!awaited.is_empty() && awaited.iter().all(|term| props[term.thing].on == term.on))
        {
            return;
        }
        let (position, from) = (field.position_of(&puzzle), field.party.heroes.leader().pos);
        assert!(puzzle.solve(&position, from, &WORDS, false).is_some(), "turn {turn}: {position:?}");
    }
}

macro_rules! puzzles {
    ($($name:ident: $case:expr,)*) => {
        const CASES: &[Case] = &[$($case,)*];

        $(#[test]
        fn $name() {
            let (case, level) = ($case, stage(&$case));
            its_answers_win_and_its_mistakes_do_not(&case, &level);
            the_bot_solves_it_through_the_screen(&case, &level);
            no_muddle_leaves_it_unsolvable(&case, &level);
        })*
    };
}

puzzles! {
    the_thorns_on_the_maple_steps: case("forest", 5004, &["rose:flame"], &["rose:push"]),
    the_word_over_the_tear: in_the_open(case("forest", 5010, &["shove:push"], &["shove:pull", "shove:frost"])),
    the_pilgrims_i: case(
        "forest", 5016, &["dotted:flame dotted:push", "dotted:push dotted:flame dotted:push"], &["dotted:push", "dotted:flame dotted:pull"],
    ),
    the_line_on_the_flood: in_the_open(case("dungeon", 5002, &["leg:pull", "leg:frost"], &["leg:push", "leg:frost leg:"])),
    the_word_on_the_moon: in_the_open(case("dungeon", 5006, &["moon:frost", "moon:push"], &["moon:pull"])),
    the_warm_stair: case("dungeon", 5011, &["heat:splash", "heat:frost"], &["heat:flame"]),
    the_lamp_drill: case(
        "foundry",
        5011,
        &["first_lamps:flame first_lamps: last_lamps:flame middle_lamps:splash"],
        &["middle_lamps:splash first_lamps:flame first_lamps: last_lamps:flame"],
    ),
    the_dot_across_the_lava: case(
        "foundry",
        5020,
        &["rolling:flame rolling:splash moss:pull", "moss:flame moss:frost rolling:push"],
        &["rolling:flame rolling:push", "rolling:splash moss:pull", "rolling:flame rolling:splash rolling:push"],
    ),
    the_pincushions_i: case(
        "loom", 5007, &["pins:pull pins: hook:push hook: pins:push"], &["pins:pull hook:push hook: pins:push", "pins:push hook:pull"],
    ),
    the_sampler: case(
        "loom",
        5019,
        &["home:flame home:bolt bless:frost stitch:flame"],
        &["home:flame home:bolt stitch:flame bless:frost", "home:flame home:frost bless:flame stitch:bolt"],
    ),
}

#[test]
fn every_puzzle_of_the_campaign_is_played_here_and_every_area_has_two_or_more() {
    for (area, level) in AREAS.into_iter().zip(areas()) {
        let played = CASES.iter().filter(|case| case.area == area).count();
        assert!(played >= 2 && played == Puzzle::all(level).count(), "{area}");
    }
}

#[test]
fn the_campaign_holds_eighteen_words_with_one_from_each_boss_and_room_for_four_sentences() {
    let items = areas().flat_map(|level| &level.things).filter_map(|thing| match thing.kind {
        ThingKind::Pickup(item) => Some(item),
        _ => None,
    });
    let (mut roster, mut placed) = (Roster::default(), 0);
    for item in items {
        placed += usize::from(matches!(item, Item::Word(_) | Item::Line));
        roster.build.collect(item);
    }
    let words = &roster.build.words;
    let count = |kind| words.owned().filter(|word: &Word| word.kind() == kind).count();
    assert_eq!([WordKind::When, WordKind::Then, WordKind::How].map(count), [4, 9, 5]);
    assert_eq!((words.sentences().len(), placed), (MOST_SENTENCES, 18 + 3));

    for level in areas() {
        let is_boss = |kind: &ThingKind| matches!(kind, ThingKind::Enemy(placed) if placed.kind.species().stature == Stature::Boss);
        for (boss, thing) in level.things().filter(|(_, thing)| is_boss(&thing.kind)) {
            let mut gifts = level.things.iter().filter(|thing| matches!(thing.gift(), Some(Item::Word(_))));
            assert!(gifts.any(|gift| gift.when.terms[0].thing == boss), "{} gives none", thing.name);
        }
    }
}
