//! Every screen, box and bar, in English, in Spanish and in a language that is 40% longer.

use std::collections::BTreeSet;
use std::sync::Arc;

use glam::{IVec2, Vec2};
use glyphbound::assets::Content;
use glyphbound::field::HeroId;
use glyphbound::game::endless::{Lobby, Run, RunRecord};
use glyphbound::game::screens::Screen;
use glyphbound::game::script::TextKind;
use glyphbound::game::{Binding, BindingPlace, Game, Opening, Scene, Scheme, Standing, Start, World};
use glyphbound::input::{Action, Input};
use glyphbound::level::{GroundMap, Level, Object, ObjectId, Rect};
use glyphbound::rules::unwritten::{Code, Day, Erratum, Pool, Prize};
use glyphbound::rules::words::{Then, Word};
use glyphbound::rules::yaku::Points;
use glyphbound::rules::{Players, Spell, Upgrade};
use glyphbound::view::{Company, Hud, RunNews, SecondPlayer, Toast};
use serde_json::{from_value, json};
use strum::{IntoEnumIterator, VariantNames};

use crate::painter::painter;
use crate::photo::photo;
use crate::rewind::rewind;
use crate::tour::{Tour, Visit};
use crate::{ENGLISH, long, spanish};

const START: Vec2 = Vec2::new(320.0, 200.0);
const SENTENCES: [&str; 2] = ["still+underline+dearly+soaking", "react+flame+lingering+and"];

fn object(class: &str, at: Vec2, properties: &[(&str, &str)]) -> Object {
    let properties = properties.iter().map(|&(name, value)| (name.into(), value.into())).collect();
    Object { class: class.into(), rect: Rect::new(at, Vec2::ZERO), properties, ..Object::default() }
}

/// An object that covers the floor.
fn floor(class: &str, properties: &[(&str, &str)]) -> Object {
    Object { rect: Rect::new(Vec2::splat(64.0), Vec2::new(512.0, 216.0)), ..object(class, START, properties) }
}

fn named(name: &str, object: Object) -> Object {
    Object { name: name.into(), ..object }
}

/// A bare map of one screen. `place` counts the maps to its left.
fn level(name: &str, place: i32, objects: &[Object]) -> Arc<Level> {
    let all = [object("hero", START, &[])].into_iter().chain(objects.iter().cloned());
    let numbered: Vec<_> = (1..).zip(all).map(|(id, object)| Object { id: ObjectId(id), ..object }).collect();
    let (level, problems) =
        Level::new(name, GroundMap::new(IVec2::X * 1000 * place, IVec2::new(80, 43)), &numbered);
    assert_eq!(problems, []);
    Arc::new(level)
}

fn world(levels: Vec<Arc<Level>>) -> Arc<World> {
    Arc::new(World { levels, script: ENGLISH.world.script.clone(), ..World::default() })
}

fn start(opening: Opening, gifts: &[String]) -> Start {
    Start { opening, gifts: gifts.iter().map(|gift| gift.parse().unwrap()).collect(), ..Start::default() }
}

fn among<'a>(tour: &Tour<'a>, objects: &[Object], gifts: &[String]) -> Visit<'a> {
    tour.start(&world(vec![level("bare", 0, objects)]), &start(Opening::Level("bare".into()), gifts))
}

fn everything() -> Vec<String> {
    let spells = Spell::iter().map(|spell| spell.to_string());
    let words = Word::all().map(|word| format!("word:{word}"));
    let rest = SENTENCES.into_iter().chain(["ultimate", "dash_item"]).map(String::from);
    spells.chain(rest).chain(words).collect()
}

fn is_at_screen(game: &Game) -> bool {
    game.screen().is_some()
}

/// Taps confirm, over and over.
fn press_on(game: &Game) -> Input {
    Input::holding(game.tick().is_multiple_of(2).then_some(Action::Confirm))
}

fn title(tour: &mut Tour) {
    let summary = |finished| json!({ "area": "dungeon", "difficulty": "normal", "level": 18, "ticks": 3_000_000, "plots": 11, "finished": finished });
    let full =
        [json!({ "saved": summary(true) }), json!({ "previous": summary(false) }), json!("unreadable")];
    let begun = [json!({ "saved": summary(false) }), json!("empty"), json!("empty")];
    for slots in [full, begun] {
        let saves = from_value(json!({ "slots": slots, "latest": 1, "shelved": 6 })).unwrap();
        tour.explore("title", &mut tour.start(&ENGLISH.world, &start(Opening::Title(saves), &[])));
    }
}

fn campaign(tour: &mut Tour) {
    for (area, gifts, players) in [("forest", vec![], Players::One), ("foundry", everything(), Players::Two)]
    {
        let mut visit =
            tour.start(&ENGLISH.world, &Start { players, ..start(Opening::Level(area.into()), &gifts) });
        tour.hud.options.timer = true;
        tour.look(area, visit.wait(20));
        let mut playing = visit.clone();
        tour.explore(area, visit.tap(Action::Pause));
        tour.hud.is_saved = true;
        let signs = [(Some(0.5), None), (None, Some(HeroId::LEADER)), (None, None)];
        for (joining, dropped) in signs {
            tour.hud.company =
                Company { joining, dropped, second: SecondPlayer::Awaited, ..Company::default() };
            tour.look("signs", &mut playing);
        }
        tour.hud.company = Company { second: SecondPlayer::RightHalf, ..Company::default() };
    }
    let mut visit = among(tour, &[], &["dash+flame".into(), "word:push".into()]);
    tour.explore("few-words", visit.wait(1).tap(Action::Pause));
    tour.hud.listening =
        Some(Binding { action: Action::Up, scheme: Scheme::Pad, place: BindingPlace::First });
    tour.explore("binding", &mut visit);
    tour.hud = Hud::default();
}

fn choices(tour: &mut Tour) {
    let gems = vec![object("gem", START, &[("large", "true")]); 8];
    // Between them, these offer every line of upgrades.
    for taken in [0, 5, 10, 20, 30] {
        let gifts: Vec<_> = Upgrade::iter().take(taken).map(|upgrade| upgrade.to_string()).collect();
        let mut visit = among(tour, &gems, &gifts);
        tour.explore(&format!("level-up-{taken}"), visit.wait_until(is_at_screen));
    }
    let mut visit = among(tour, &[object("rune", START, &[])], &everything());
    tour.explore("rune", visit.until(press_on, is_at_screen));
    let ring = Object {
        rect: Rect::around(START + Vec2::Y * 80.0, 16.0),
        ..object("ring", START, &[("when", "gap")])
    };
    let blank = [named("gap", object("blank", START, &[("says", "forest.blank_shove")])), ring];
    for gifts in [vec![], everything()] {
        let mut visit = among(tour, &blank, &gifts);
        tour.explore("blank", visit.wait(2).tap(Action::Confirm));
    }
}

/// Each bark and lesson, since they are not cut into boxes, and one text of each other kind.
fn texts(tour: &mut Tour) {
    let samples = ["forest.sign_yard", "dungeon.scribe_gate", "note.word.and", "plot1"];
    for text in ENGLISH.world.script.texts() {
        if matches!(text.kind, TextKind::Bark | TextKind::Tip | TextKind::Tutorial)
            || samples.contains(&&*text.id)
        {
            let mut visit = among(tour, &[floor("story", &[("plays", &text.id)])], &[]);
            tour.look(&format!("text-{}", text.id), visit.wait(100));
        }
    }
    let mut visit = among(tour, &[floor("story", &[("plays", "ending")])], &[]);
    tour.explore("plot", visit.clone().wait(60).tap(Action::Map));
    let credits = |game: &Game| match &game.campaign()?.scene {
        Scene::Credits(credits) => Some((credits.rolled, credits.rested)),
        _ => None,
    };
    visit.wait(60).tap(Action::Pause).wait_until(|game| credits(game).is_some());
    for _ in 0..3 {
        tour.look_at_roll("credits", visit.wait(500));
    }
    tour.look("last-page", visit.wait_until(|game| credits(game).is_some_and(|(_, rested)| rested > 60)));
}

/// The longest that each kind can be. Any notice in any language is wrapped as these are.
fn toasts(tour: &mut Tour) {
    let (mut visit, words) =
        (among(tour, &[], &[]), format!("/{}.png: {}", "a".repeat(200), "so on ".repeat(99)));
    for toast in [Toast::Notice(words.clone()), Toast::Error(words)] {
        tour.hud.toast = Some(toast);
        tour.look("toast", visit.wait(1));
    }
    tour.hud = Hud::default();
}

/// What is added for a second player, with a device and without, over the screens that have the least room for it.
fn for_two(tour: &mut Tour) {
    let two = |start| Start { players: Players::Two, ..start };
    let run = Run::new(Code::new(1, Pool::WHOLE, Default::default()));
    let mut first_room = tour.start(&ENGLISH.world, &two(start(Opening::Resumed(Box::new(run)), &[])));
    let mut when = first_room.let_bots_play_until(is_at_screen).clone();
    let mut then = when.wait(60).clone();
    then.tap(Action::Confirm).wait_until(is_at_screen).wait(60);
    first_room.let_bots_play_until(|game| !game.endless().unwrap().doors().is_empty());
    let lesson = world(vec![level("bare", 0, &[floor("story", &[("plays", "tutorial.opening")])])]);
    let mut lesson = tour.start(&lesson, &two(start(Opening::Level("bare".into()), &[])));
    let mut title = tour.start(&ENGLISH.world, &two(start(Opening::Title(Default::default()), &[])));
    let mut paused = first_room.clone();
    paused.tap(Action::Pause);
    lesson.wait(60);
    for (second, dropped) in [
        (SecondPlayer::RightHalf, None),
        (SecondPlayer::Awaited, None),
        (SecondPlayer::Pad, Some(HeroId::COMPANION)),
    ] {
        tour.hud.company = Company { second, dropped, ..Company::default() };
        for visit in [&mut title, &mut lesson, &mut when, &mut then, &mut first_room, &mut paused] {
            tour.look("for-two", visit);
        }
    }
    tour.hud = Hud::default();
}

fn lair((place, boss): (i32, &str)) -> Arc<Level> {
    level(boss, place, &[object(boss, Vec2::new(320.0, 120.0), &[("health", "30")]), floor("fight", &[])])
}

fn bosses(tour: &mut Tour) {
    const BOSSES: [&str; 4] = ["big_charger", "kiln", "moth_queen", "redactor"];
    let lairs = world((0..).zip(BOSSES).map(lair).collect());
    for boss in BOSSES {
        let mut visit = tour.start(&lairs, &start(Opening::Level(boss.into()), &["health:1".into()]));
        let has_boss = |game: &Game| game.play().unwrap().field.boss().is_some();
        let is_fighting = |game: &Game| game.play().unwrap().field.boss_scene().is_none();
        let mut entered = visit.wait_until(has_boss).clone();
        let entrance = entered.wait_until(is_fighting).game.tick() - visit.game.tick();
        tour.look(&format!("{boss}-card"), visit.wait(entrance.saturating_sub(25) as u32));
        tour.look(&format!("{boss}-bar"), entered.wait(40));
        entered.wait_until(|game| !game.play().unwrap().field.party.heroes.any_alive());
        tour.look(&format!("{boss}-death"), entered.wait(50));
    }
    let mut visit = tour.start(&lairs, &start(Opening::Rematch, &[]));
    tour.look("rematch", visit.wait(5));
    tour.explore("rematch", visit.clone().tap(Action::Pause));
    tour.explore("rematch", visit.let_bot_play_until(Game::is_over).wait_until(is_at_screen));
}

fn trial(tour: &mut Tour) {
    let standing =
        |score| Standing { score: Points(score), felled: 5, best_hit: Points(123_456), best_row: 24 };
    let scores = [1_234_567, 400_000, 200_000, 100_000, 50_000, 900];
    tour.hud.scores = scores.map(Points).into();
    tour.explore(
        "hall",
        &mut tour.start(&ENGLISH.world, &start(Opening::Hall(scores.map(standing).into()), &[])),
    );
    let mut visit = tour.start(&ENGLISH.world, &start(Opening::Duel, &[]));
    tour.look("trial-entrance", visit.wait(40));
    tour.explore("trial", visit.clone().tap(Action::Pause));
    let mut fought = visit.clone();
    fought.let_bot_play_until(|game| game.trial().unwrap().duel.tally.row > 1);
    tour.look("trial-hit", fought.wait(40));
    tour.explore("trial", visit.wait_until(is_at_screen));
    tour.hud = Hud::default();
}

fn unwritten(tour: &mut Tour) {
    let errata = Erratum::iter().collect();
    let run = |depth: usize, prize| {
        let mut run =
            Run { route: vec![Prize::Heart; depth], prize, ..Run::new(Code::new(1, Pool::WHOLE, errata)) };
        let sources =
            ["onimarus_ultimate", "returned_shot", "energy_blast", "word:underline", "time", "room"];
        run.tally.damage = sources.map(|source| (source.into(), from_value(json!(100.0)).unwrap())).into();
        run.tally.points = 123_456;
        run
    };
    let assists = from_value(json!({ "speed": 50, "damage_taken": 50, "auto_fire": true })).unwrap();
    let sentences = SENTENCES.map(|sentence| sentence.parse().unwrap()).into();
    let record =
        RunRecord { sentences, day: Some(Day(300)), ..RunRecord::of(&run(42, Prize::Word), assists) };
    for unfinished in [None, Some(record.clone())] {
        let best = vec![record.clone(), RunRecord::of(&run(9, Prize::Word), Default::default())];
        let lobby = Lobby { pool: Pool::WHOLE, errata: Some(errata), today: Day(300), unfinished, best };
        tour.explore("lobby", &mut tour.start(&ENGLISH.world, &start(Opening::Lobby(Box::new(lobby)), &[])));
    }
    let resume = |run| start(Opening::Resumed(Box::new(run)), &[]);
    let mut first = tour.start(&ENGLISH.world, &resume(run(0, Prize::FirstWords)));
    tour.look("run-first-room", first.wait(40));
    tour.explore("run-first-words", first.let_bot_play_until(is_at_screen));
    first.let_bot_play_until(|game| !game.endless().unwrap().doors().is_empty());
    tour.look("run-doors", first.wait(60));
    let bargain = Prize::Bargain(Then::Detonate.into(), Erratum::SecondEdition);
    let gentle = Run { code: Code::new(1, Pool::WHOLE, Default::default()), ..run(1, bargain) };
    let mut visit = tour.start(&ENGLISH.world, &resume(gentle));
    visit.let_bot_play_until(|game| matches!(game.screen(), Some(Screen::WordChoice(_))));
    tour.explore("run-bargain", &mut visit);

    let unlocked =
        vec![Then::Underline.into(), Then::Detonate.into(), Then::Letters.into(), Then::Splash.into()];
    for unlocked in [vec![], unlocked] {
        tour.hud.run_news = Some(RunNews { place: Some(9), unlocked, opens_errata: true });
        let mut visit = tour.start(&ENGLISH.world, &resume(run(42, Prize::Word)));
        tour.explore("run", visit.wait(2).clone().tap(Action::Pause));
        tour.explore("run", visit.until(press_on, |game| matches!(game.screen(), Some(Screen::RunEnd(_)))));
    }
    tour.hud = Hud::default();
}

/// Fails unless all fits, and gives the texts that had to be tightened.
fn tour(content: &Content) -> BTreeSet<String> {
    let mut tour = Tour::of(content);
    for part in [title, campaign, choices, texts, toasts, for_two, bosses, trial, unwritten] {
        part(&mut tour);
    }
    painter(&mut tour, content);
    rewind(&mut tour, content, world(vec![lair((0, "big_charger"))]));
    photo(&mut tour, content);
    assert!(tour.faults.is_empty(), "{:#?}", tour.faults);
    let unseen: Vec<_> = Screen::VARIANTS.iter().filter(|&screen| !tour.screens.contains(screen)).collect();
    assert!(unseen.is_empty(), "the tour never comes to {unseen:?}");
    tour.squeezed
}

#[test]
fn english_fits_every_screen_with_no_tightening() {
    assert_eq!(tour(&ENGLISH), BTreeSet::new());
}

#[test]
fn spanish_fits_every_screen() {
    println!("tightened: {:#?}", tour(&spanish()));
}

#[test]
fn a_language_two_fifths_longer_fits_every_screen_by_tightening() {
    assert!(!tour(&long::content()).is_empty());
}

#[test]
fn the_pause_menu_gives_each_of_two_heroes_his_own_figures() {
    let (tour, opening) = (Tour::of(&ENGLISH), start(Opening::Level("bare".into()), &[]));
    let mut visit =
        tour.start(&world(vec![level("bare", 0, &[])]), &Start { players: Players::Two, ..opening });
    let lines = visit.wait(1).tap(Action::Pause).written(&Hud::default());
    let row = lines.iter().find(|line| line.text == "Health").unwrap().area.min.y;
    let figures = lines.iter().filter(|line| line.area.min.y == row && line.text.contains('/'));
    assert_eq!(figures.map(|line| &*line.text).collect::<Vec<_>>(), ["500/500"; 2]);
}

#[test]
fn a_bark_and_the_name_of_a_place_each_have_a_ribbon_of_their_own() {
    let bark = ENGLISH.world.script.texts().find(|text| text.kind == TextKind::Bark).unwrap();
    let lock = Object {
        rect: Rect::new(Vec2::ZERO, Vec2::new(640.0, 344.0)),
        ..floor("lock", &[("title", "Here")])
    };
    let mut visit = among(&Tour::of(&ENGLISH), &[lock, floor("story", &[("plays", &bark.id)])], &[]);
    let lines = visit.wait(40).written(&Hud::default());
    let ribbon = |text: &str| lines.iter().find(|line| line.text == text).unwrap().area.grown(4);
    let speaker = ENGLISH.story.get(&bark.id).unwrap().speeches[0].speaker.as_deref().unwrap();
    assert!(ribbon(speaker).max.y <= ribbon("Here").min.y);
}

#[test]
fn a_run_names_the_buttons_before_its_first_fight() {
    let run = Run::new(Code::new(1, Pool::WHOLE, Default::default()));
    let mut visit = Tour::of(&ENGLISH).start(&ENGLISH.world, &start(Opening::Resumed(Box::new(run)), &[]));
    let teaches =
        |visit: &mut Visit| visit.written(&Hud::default()).iter().any(|line| line.text == "Switch hero");
    assert!(teaches(visit.let_bot_play_until(|game| !game.endless().unwrap().doors().is_empty())));
    assert!(!teaches(visit.let_bot_play_until(|game| game.endless().unwrap().run.depth().0 == 1)));
}

#[test]
fn the_title_shows_when_a_second_player_has_joined() {
    for (players, is_marked) in [(Players::One, false), (Players::Two, true)] {
        let title = Start { players, ..start(Opening::Title(Default::default()), &[]) };
        let lines = Tour::of(&ENGLISH).start(&ENGLISH.world, &title).written(&Hud::default());
        assert_eq!(lines.iter().any(|line| line.text == "2P"), is_marked);
    }
}
