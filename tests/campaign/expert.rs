//! The expert bot plays from a new game to the ending, and its way there is watched.

use std::collections::{BTreeMap, BTreeSet};
use std::slice;

use glyphbound::bot::{Bot, Care};
use glyphbound::field::{Enemy, Event, Field, HeroEvent, Life};
use glyphbound::game::{Campaign, Game, Scene, Start};
use glyphbound::level::ThingKind;
use glyphbound::rules::{Build, EnemyKind, Item, Size};
use serde_json::Value;

use crate::{AREAS, CONTENT, MINUTE, SECOND, campaign, step_until};

/// An enemy within this many pixels is near.
const NEAR: f32 = 160.0;

/// What is seen of one run.
#[derive(Default)]
struct Log {
    ticks_by_area: BTreeMap<String, u64>,
    met: BTreeSet<String>,
    last_novelty: u64,
    /// The longest time with nothing new, and where it ended.
    lull: (u64, String),
    deaths_in_act_one: u32,
    /// The ticks at which the player first had control, was first sealed in, and first had Onimaru.
    control: Option<u64>,
    first_fight: Option<u64>,
    onimaru: Option<u64>,
    /// The tick at which the lesson on sentences opened.
    sentence: Option<u64>,
    /// Each boss, with the game and the bot as they were when it woke.
    entrances: Vec<(EnemyKind, Game, Bot)>,
}

impl Log {
    fn watch(&mut self, game: &Game, bot: &Bot) {
        let campaign = campaign(game);
        *self.ticks_by_area.entry(campaign.area().into()).or_default() += 1;
        if campaign.progress.bosses == 0 {
            self.deaths_in_act_one = campaign.progress.deaths;
        }
        let field = &campaign.play.field;
        let lesson = campaign.play.popups.open().map(|popup| popup.reading.text.id.as_str());
        for (first, is_so) in [
            (&mut self.control, campaign.is_playing()),
            (&mut self.first_fight, field.stage.fight.is_some()),
            (&mut self.onimaru, field.party.build.spells.chosen().is_some()),
            (&mut self.sentence, lesson == Some("tutorial.sentence")),
        ] {
            *first = first.or(is_so.then_some(game.tick()));
        }
        if let (Scene::Play, Some(popup)) = (&campaign.scene, campaign.play.popups.open()) {
            assert!(
                !is_in_danger(field),
                "{} is open in a fight, at tick {}",
                popup.reading.text.id,
                game.tick()
            );
        }
        for event in campaign.play.field_events().unwrap_or_default() {
            if let Event::BossWoke(boss) = *event
                && self.entrances.iter().all(|(met, ..)| *met != boss)
            {
                self.entrances.push((boss, game.clone(), bot.clone()));
            }
        }
        for novelty in sights(campaign) {
            if self.met.insert(format!("{} {novelty}", campaign.area())) {
                self.last_novelty = game.tick();
            }
        }
        if game.tick() - self.last_novelty > self.lull.0 {
            let place = field.stage.lock.map(|lock| field.level().locks[lock.0].title.clone());
            self.lull = (game.tick() - self.last_novelty, place.unwrap_or_default());
        }
    }
}

fn is_in_danger(field: &Field) -> bool {
    let hero = field.party.heroes.leader();
    let is_near = |enemy: &Enemy| {
        let is_up = !matches!(enemy.life, Life::Dormant | Life::Dying { .. });
        is_up && enemy.kind != EnemyKind::Dummy && enemy.pos.distance(hero.pos) < NEAR
    };
    field.stage.fight.is_some() || field.crowd.active().any(|(_, enemy)| is_near(enemy))
}

/// The rooms, fights, bosses' deeds, finds, puzzles and lines of this tick, each named so that it counts only once.
fn sights(campaign: &Campaign) -> Vec<String> {
    let reading = match &campaign.scene {
        Scene::Plot(plot) => Some(&plot.reading),
        _ => campaign.play.popups.open().map(|popup| &popup.reading),
    };
    let line = reading
        .filter(|reading| reading.speech().is_some())
        .map(|reading| format!("line {} {}", reading.text.id, reading.beat));
    let deed = campaign.play.field.boss().map(|boss| match boss.is_dying() {
        true => format!("fall {}", boss.kind),
        false => format!("attack {} {:?}", boss.kind, boss.stance.feat),
    });
    let stage = &campaign.play.field.stage;
    let sight = |event: &Event| match *event {
        Event::RoomEntered(lock) => Some(format!("room {lock:?}")),
        Event::FightBegan | Event::EnemyArrived { .. } => {
            stage.fight.as_ref().map(|fight| format!("wave {:?} {}", fight.thing, fight.wave))
        }
        Event::BossEnraged { kind, phase, .. } => Some(format!("phase {kind} {phase}")),
        Event::Hero(
            _,
            HeroEvent::Collected {
                item: Item::Gem(Size::Small) | Item::Soul(Size::Small) | Item::Heart(Size::Small),
                ..
            },
        ) => None,
        Event::Hero(_, HeroEvent::Collected { pos, .. }) => Some(format!("find {pos}")),
        Event::Toggled { thing, .. } => {
            let is_puzzle = !matches!(stage.level().thing(thing).kind, ThingKind::Breakable { .. });
            is_puzzle.then(|| format!("puzzle {thing:?}"))
        }
        _ => None,
    };
    campaign
        .play
        .field_events()
        .unwrap_or_default()
        .iter()
        .filter_map(sight)
        .chain(line)
        .chain(deed)
        .collect()
}

/// Takes over a boss fight from its entrance, and says whether the hero dies before the boss.
fn reckless_bot_loses(mut game: Game, mut bot: Bot) -> bool {
    bot.care = Care::Reckless;
    let before = campaign(&game).progress.clone();
    for _ in 0..10 * MINUTE {
        game.step(&[bot.input(&game, &CONTENT.story)]);
        let progress = &campaign(&game).progress;
        if (progress.deaths, progress.bosses) != (before.deaths, before.bosses) {
            return progress.deaths > before.deaths;
        }
    }
    panic!("the fight did not end in ten minutes");
}

/// A game continued from `game`'s save, once that has been through a file's text and `edit`.
fn continued(game: &Game, edit: impl FnOnce(&mut Value)) -> Game {
    let mut save = serde_json::to_value(game.save()).unwrap();
    edit(&mut save["progress"]);
    let save = serde_json::from_str(&save.to_string()).unwrap();
    Game::new(CONTENT.world.clone(), &Start { save, ..Start::default() }).unwrap()
}

/// All the experience that the party has ever gained.
fn experience(game: &Game) -> f32 {
    let build = campaign(game).play.build();
    let spent = (1..build.level).map(|level| Build { level, ..Build::default() }.level_cost().0);
    spent.sum::<f32>() + build.experience.0
}

/// Beats a boss from its entrance, and quits at each tick from the killing blow until just after it is counted.
fn quitting_as_a_boss_dies_loses_nothing(boss: EnemyKind, mut game: Game, mut bot: Bot) {
    let before = campaign(&game).progress.clone();
    let miscounted = continued(&game, |progress| progress["bosses"] = (before.bosses + 1).into());
    assert_eq!(campaign(&miscounted).progress.bosses, before.bosses, "{boss} is counted, and not dead");

    let is_dying = |campaign: &Campaign| campaign.play.field.boss().is_some_and(Enemy::is_dying);
    step_until(&mut game, slice::from_mut(&mut bot), is_dying);
    let (killed_at, mut ticks_since_counted) = (game.tick(), 0);
    while ticks_since_counted < 4 {
        let mut next = continued(&game, |_| {});
        let owed = if is_dying(campaign(&game)) { boss.species().experience.0 } else { 0.0 };
        assert_eq!(campaign(&next).progress.bosses, before.bosses + 1, "{boss}, tick {}", game.tick());
        assert!(
            campaign(&next).play.field.crowd.iter().all(|(_, enemy)| enemy.kind != boss),
            "{boss} is back"
        );
        assert!((experience(&next) - experience(&game) - owed).abs() < 0.01, "{boss}, tick {}", game.tick());
        ticks_since_counted += campaign(&game).progress.bosses - before.bosses;
        if game.tick() == killed_at || ticks_since_counted == 1 {
            // Each boss's death opens a plot, or the ending.
            let told =
                |campaign: &Campaign| campaign.progress.plots > before.plots || campaign.progress.finished;
            step_until(&mut next, &mut [Bot::default()], told);
            assert_eq!(campaign(&next).progress.bosses, before.bosses + 1);
        }
        game.step(&[bot.input(&game, &CONTENT.story)]);
    }
}

fn the_bot_finishes_the_campaign(seed: u64) {
    let mut game = Game::new(CONTENT.world.clone(), &Start { seed, ..Start::default() }).unwrap();
    let (mut bot, mut log) = (Bot::default(), Log::default());
    while !campaign(&game).progress.finished && game.tick() < 60 * MINUTE {
        game.step(&[bot.input(&game, &CONTENT.story)]);
        log.watch(&game, &bot);
    }
    let (progress, level) = (&campaign(&game).progress, campaign(&game).play.build().level);
    let minutes = |ticks: u64| ticks as f32 / MINUTE as f32;
    let areas = AREAS.map(|area| minutes(log.ticks_by_area.get(area).copied().unwrap_or_default()));
    println!(
        "seed {seed}: {:.1} min {areas:.1?}, level {level}, {} deaths, {} plots, {} bosses, longest lull {} s ({})",
        minutes(game.tick()),
        progress.deaths,
        progress.plots,
        progress.bosses,
        log.lull.0 / SECOND,
        log.lull.1,
    );
    let (wait, onimaru) = (log.first_fight.unwrap() - log.control.unwrap(), log.onimaru.unwrap());
    println!("  first fight after {} s of control, Onimaru after {:.1} min", wait / SECOND, minutes(onimaru));
    assert!(wait <= MINUTE && onimaru <= 4 * MINUTE);
    let words = &campaign(&game).play.build().words;
    assert!(log.sentence.unwrap() <= 4 * MINUTE);
    assert_eq!((words.owned().count(), words.sentences().len()), (18, 4));
    assert!(progress.finished && (progress.plots, progress.bosses) == (12, 4));
    assert!((18..=22).contains(&level) && game.tick() >= 20 * MINUTE);
    assert!(progress.deaths <= 10 && log.deaths_in_act_one <= 4);
    assert!(areas.iter().all(|&minutes| minutes >= 4.0));
    assert!(log.lull.0 < 30 * SECOND);
    assert_eq!(log.entrances.len(), 4);
    for (boss, game, bot) in log.entrances {
        quitting_as_a_boss_dies_loses_nothing(boss, game.clone(), bot.clone());
        assert!(reckless_bot_loses(game, bot), "{boss} fell to a bot that neither dodges nor uses skills");
    }
}

#[test]
fn the_bot_finishes_the_campaign_on_seed_1() {
    the_bot_finishes_the_campaign(1);
}

#[test]
#[ignore = "`make campaign` plays these"]
fn the_bot_finishes_the_campaign_on_seeds_2_to_5() {
    (2..=5).for_each(the_bot_finishes_the_campaign);
}
