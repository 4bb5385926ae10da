//! The part of the state that a top-down mode adds: the place, the heroes, the enemies and the progress.

use glam::{IVec2, Vec2};
use serde::Serialize;

use crate::field::hero::InUse;
use crate::field::{Activity, Enemy, Field, Hero, Party};
use crate::game::script::TextKind;
use crate::game::{Game, Play, Reading, Rematch};
use crate::level::ObjectId;
use crate::rules::elements::Status;
use crate::rules::words::Word;
use crate::rules::{Build, Difficulty, EnemyKind, Energy, Form, Health, Power, Spell, Upgrade};

#[derive(Debug, Serialize)]
pub(super) struct PlayState<'a> {
    area: &'a str,
    difficulty: Difficulty,
    offset: IVec2,
    lock: [i32; 4],
    viewport: IVec2,
    /// Whether a fight or a boss has sealed the lock box.
    sealed: bool,
    /// The id of the text that shows.
    text: Option<&'a str>,
    text_kind: Option<TextKindName>,
    /// Whether that text is a bark, which takes no press.
    bark: bool,
    /// The first of `heroes`.
    hero: HeroState<'a>,
    heroes: Vec<HeroState<'a>>,
    enemies: Vec<EnemyState>,
    /// The words that are in no sentence.
    words: Vec<Word>,
    /// The words of each sentence that there is room for.
    sentences: Vec<Vec<Word>>,
    progress: ProgressState,
    #[serde(skip_serializing_if = "Option::is_none")]
    rematch: Option<RematchState<'a>>,
}

#[derive(Debug, Serialize)]
struct RematchState<'a> {
    boss: EnemyKind,
    /// The ticks on the clock.
    time: u64,
    /// The ticks that each beaten boss took.
    splits: &'a [u32],
}

#[derive(Debug, Serialize)]
#[serde(rename_all = "lowercase")]
enum TextKindName {
    Dialogue,
    Note,
    Tutorial,
    Plot,
}

impl From<TextKind> for TextKindName {
    fn from(kind: TextKind) -> Self {
        match kind {
            TextKind::Dialogue | TextKind::Bark => Self::Dialogue,
            TextKind::Note | TextKind::Tip => Self::Note,
            TextKind::Tutorial => Self::Tutorial,
            TextKind::Plot | TextKind::Credits => Self::Plot,
        }
    }
}

#[derive(Debug, Serialize)]
struct HeroState<'a> {
    form: Form,
    pos: Vec2,
    health: Health,
    max_health: Health,
    l: Energy,
    s: Energy,
    level: u16,
    upgrades: &'a [Upgrade],
    offer: Vec<Upgrade>,
    attack: Option<InUse>,
    glyphs: Vec<Power>,
    spell: Option<Spell>,
}

#[derive(Debug, Serialize)]
struct EnemyState {
    id: Option<ObjectId>,
    kind: EnemyKind,
    pos: Vec2,
    health: Health,
    state: Activity,
    status: Vec<Status>,
}

#[derive(Debug, Serialize)]
struct ProgressState {
    plots: u32,
    bosses: u32,
    deaths: u32,
    finished: bool,
}

impl<'a> PlayState<'a> {
    pub(super) fn of(game: &'a Game, plot: Option<&'a Reading>) -> Option<Self> {
        let Play { field, popups, .. } = game.play()?;
        let Party { build, heroes, .. } = &field.party;
        let room = field.stage.room();
        let reading = plot.or(popups.open().map(|popup| &popup.reading)).or(popups.bark());
        Some(Self {
            area: field.level().area(),
            difficulty: field.stage.difficulty,
            offset: -field.level().origin(),
            lock: [room.min.x, room.min.y, room.max.x, room.max.y].map(|edge| edge.round() as i32),
            viewport: field.stage.camera.corner(),
            sealed: field.stage.fight.is_some(),
            text: reading.map(|reading| reading.text.id.as_str()),
            text_kind: reading.map(|reading| reading.text.kind.into()),
            bark: reading.is_some_and(|reading| reading.text.kind == TextKind::Bark),
            hero: HeroState::of(heroes.leader(), build),
            heroes: heroes.iter().map(|hero| HeroState::of(hero, build)).collect(),
            enemies: field.crowd.iter().map(|(_, enemy)| EnemyState::of(enemy, field)).collect(),
            words: build.words.loose().collect(),
            sentences: build.words.sentences().iter().map(|sentence| sentence.words().collect()).collect(),
            progress: ProgressState::of(game)?,
            rematch: game.rematch().map(|rematch| RematchState {
                boss: rematch.boss(),
                time: rematch.splits.total(),
                splits: &rematch.splits.0[..rematch.beaten],
            }),
        })
    }
}

impl ProgressState {
    fn of(game: &Game) -> Option<Self> {
        let finished = game.is_won();
        if let Some(Rematch { beaten, deaths, .. }) = game.rematch() {
            return Some(Self { plots: 0, bosses: *beaten as u32, deaths: deaths.iter().sum(), finished });
        }
        if let Some(run) = game.endless().map(|endless| &endless.run) {
            return Some(Self { plots: 0, bosses: run.tally.bosses, deaths: run.is_over.into(), finished });
        }
        let progress = &game.campaign()?.progress;
        Some(Self { plots: progress.plots, bosses: progress.bosses, deaths: progress.deaths, finished })
    }
}

impl<'a> HeroState<'a> {
    fn of(hero: &Hero, build: &'a Build) -> Self {
        let vitals = hero.vitals();
        Self {
            form: hero.form(),
            pos: hero.pos,
            health: vitals.health,
            max_health: build.loadout().max_health(),
            l: vitals.l(),
            s: vitals.s(),
            level: build.level,
            upgrades: &build.upgrades,
            offer: build.offer(),
            attack: hero.in_use(),
            glyphs: hero.powers.iter().collect(),
            spell: build.spells.chosen(),
        }
    }
}

impl EnemyState {
    fn of(enemy: &Enemy, field: &Field) -> Self {
        Self {
            id: enemy.thing.map(|thing| field.level().thing(thing).object),
            kind: enemy.kind,
            pos: enemy.pos,
            health: enemy.health,
            state: enemy.activity(),
            status: enemy.ailments.statuses().collect(),
        }
    }
}
