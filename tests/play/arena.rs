//! One screen of floor with the hero in the middle. All positions are pixels from where he starts.

use std::sync::Arc;

use glam::{IVec2, Vec2};
use glyphbound::assets::Manifest;
use glyphbound::field::HeroEvent;
use glyphbound::field::{Enemy, Event, Field, FieldAssists, Hero, HeroId, Memory, Prop, WordEvent};
use glyphbound::input::{Action, Buttons, Input};
use glyphbound::level::{Ground, GroundMap, Level, Object, ObjectId, Rect, ThingId, ThingKind};
use glyphbound::problem::Severity;
use glyphbound::rules::elements::Status;
use glyphbound::rules::{Build, Character, Difficulty, EnemyKind, Gift, Players, Roster};

pub const START: Vec2 = Vec2::new(320.0, 176.0);
/// No hits, or no wounds.
pub const NONE: [f32; 0] = [];

pub fn at(x: i32, y: i32) -> Vec2 {
    IVec2::new(x, y).as_vec2()
}

#[track_caller]
pub fn assert_near(actual: f32, expected: f32, tolerance: f32) {
    assert!((actual - expected).abs() <= tolerance, "{actual} is not within {tolerance} of {expected}");
}

#[derive(Clone, Debug)]
pub struct Arena {
    ground: GroundMap,
    objects: Vec<Object>,
    /// The classes of enemy that are not built in.
    own: Vec<EnemyKind>,
    roster: Roster,
    difficulty: Difficulty,
    seed: u64,
}

impl Arena {
    pub fn new() -> Self {
        Self::sized(80, 44)
    }

    /// A map of this many cells. The hero starts in the middle of its first screen.
    pub fn sized(cols: i32, rows: i32) -> Self {
        let ground = GroundMap::new(IVec2::ZERO, IVec2::new(cols, rows));
        Self {
            ground,
            objects: Vec::new(),
            own: Vec::new(),
            roster: Roster::default(),
            difficulty: Difficulty::Normal,
            seed: 0,
        }
        .with("hero", at(0, 0))
    }

    /// Adds the classes of a `cart.toml`.
    pub fn classes(self, manifest: &str) -> Self {
        let (manifest, problems) = Manifest::parse("cart.toml", manifest);
        assert!(problems.iter().all(|problem| problem.severity == Severity::Warning), "{problems:?}");
        self.kinds(&manifest.classes)
    }

    pub fn kinds(self, own: &[EnemyKind]) -> Self {
        Self { own: own.into(), ..self }
    }

    pub fn with(self, class: &str, pos: Vec2) -> Self {
        self.area(class, pos, Vec2::ZERO)
    }

    pub fn area(mut self, class: &str, corner: Vec2, size: Vec2) -> Self {
        let id = ObjectId(self.objects.len() as u32);
        self.objects.push(Object {
            id,
            class: class.into(),
            rect: Rect::new(START + corner, size),
            ..Object::default()
        });
        self
    }

    /// Sets a property of the last object, or its name.
    pub fn set(mut self, property: &str, value: impl ToString) -> Self {
        let object = self.objects.last_mut().unwrap();
        match property {
            "name" => object.name = value.to_string(),
            _ => _ = object.properties.insert(property.into(), value.to_string()),
        }
        self
    }

    /// A dummy that nothing moves or kills.
    pub fn post(self, pos: Vec2) -> Self {
        self.with("dummy", pos).set("health", 100_000).set("weight", 10_000)
    }

    /// A turret that fires along the row toward the hero.
    pub fn turret(self, x: i32) -> Self {
        self.with("turret", at(x, 0)).set("facing", if x > 0 { "left" } else { "right" })
    }

    pub fn ground(mut self, ground: Ground, corner: Vec2, size: Vec2) -> Self {
        self.ground
            .cells_under(Rect::new(START + corner, size))
            .for_each(|cell| self.ground.set(cell, ground));
        self
    }

    /// A band of ground from the top of the screen to the bottom.
    pub fn band(self, ground: Ground, x: i32, width: i32) -> Self {
        self.ground(ground, at(x, -176), at(width, 352))
    }

    pub fn give(mut self, gifts: &str) -> Self {
        let gifts: Vec<Gift> =
            gifts.split(',').filter(|gift| !gift.is_empty()).map(|gift| gift.parse().unwrap()).collect();
        self.roster.receive(&gifts);
        self
    }

    pub fn character(mut self, change: impl FnMut(&mut Character)) -> Self {
        self.roster.characters_mut().iter_mut().for_each(change);
        self
    }

    pub fn build(mut self, change: impl FnOnce(&mut Build)) -> Self {
        change(&mut self.roster.build);
        self
    }

    /// Gives the leader a companion just like him.
    pub fn paired(self) -> Self {
        let leader = self.roster.characters()[0];
        Self { roster: Roster::new(self.roster.build, [leader, leader]), ..self }
    }

    /// Makes it a party of Fang and Onimaru.
    pub fn for_two(mut self) -> Self {
        self.roster.seat(Players::Two);
        self
    }

    pub fn difficulty(self, difficulty: Difficulty) -> Self {
        Self { difficulty, ..self }
    }

    pub fn seed(self, seed: u64) -> Self {
        Self { seed, ..self }
    }

    /// What is wrong with its objects, as a map's maker would be told.
    pub fn problems(&self) -> String {
        format!("{:?}", Level::new("arena", self.ground.clone(), &self.objects).1)
    }

    pub fn play(&self) -> Play {
        self.play_recalling(&Memory::default())
    }

    pub fn play_recalling(&self, memory: &Memory) -> Play {
        let (level, problems) = Level::with_classes("arena", self.ground.clone(), &self.objects, &self.own);
        assert_eq!(problems, []);
        let field =
            Field::new(Arc::new(level), self.roster.clone(), self.difficulty, memory, None, self.seed);
        Play { field, assists: FieldAssists::default(), buttons: Default::default(), events: Vec::new() }
    }

    /// Plays as Onimaru, facing right, with a spell given as `flame` or `flame:3`.
    pub fn cast(self, spell: &str) -> Play {
        let mut play = self.give(spell).play();
        play.tap(Action::Switch).face(Vec2::X);
        play
    }
}

#[derive(Clone)]
pub struct Play {
    pub field: Field,
    pub assists: FieldAssists,
    buttons: [Buttons; 2],
    /// All that has happened, each with its tick.
    events: Vec<(u32, Event)>,
}

impl Play {
    pub fn step(&mut self, input: &Input) -> &mut Self {
        self.step_both([*input, Input::default()])
    }

    /// Steps with an input for each of two seats.
    pub fn step_both(&mut self, inputs: [Input; 2]) -> &mut Self {
        self.buttons.iter_mut().zip(&inputs).for_each(|(buttons, input)| buttons.update(input));
        self.field.step(&mut self.buttons, self.assists);
        self.events.extend(self.field.events().iter().map(|event| (self.field.tick, event.clone())));
        self
    }

    pub fn hold(&mut self, ticks: u32, actions: &[Action]) -> &mut Self {
        let input = Input::holding(actions.iter().copied());
        (0..ticks).fold(self, |play, _| play.step(&input))
    }

    pub fn wait(&mut self, ticks: u32) -> &mut Self {
        self.hold(ticks, &[])
    }

    /// Presses for a tick and lets go for a tick.
    pub fn tap(&mut self, action: Action) -> &mut Self {
        self.hold(1, &[action]).wait(1)
    }

    pub fn attack(&mut self) -> &mut Self {
        self.tap(Action::Attack)
    }

    /// Holds attack long enough for any charge, and lets go.
    pub fn charge(&mut self) -> &mut Self {
        self.hold(80, &[Action::Attack]).wait(1)
    }

    pub fn face(&mut self, direction: Vec2) -> &mut Self {
        self.step(&Input { aim: direction.into(), ..Input::default() })
    }

    /// Steps along the spell bar to a spell.
    pub fn choose(&mut self, spell: &str) -> &mut Self {
        let spell = spell.parse().unwrap();
        assert!(self.build().spells.knows(spell));
        while self.build().spells.chosen() != Some(spell) {
            self.tap(Action::NextSpell);
        }
        self
    }

    /// Holds `actions` until something is so, and returns how many ticks that took.
    #[track_caller]
    pub fn hold_until(&mut self, actions: &[Action], done: impl Fn(&Self) -> bool) -> u32 {
        let ticks = (0..3600).find(|_| {
            done(self) || {
                self.hold(1, actions);
                false
            }
        });
        ticks.expect("it did not happen within a minute")
    }

    #[track_caller]
    pub fn until(&mut self, done: impl Fn(&Self) -> bool) -> u32 {
        self.hold_until(&[], done)
    }

    /// Waits until a boss's entrance has brought it within reach.
    pub fn meet_boss(&mut self) -> &mut Self {
        self.until(|play| play.field.boss().is_some_and(Enemy::is_tangible));
        self
    }

    /// The ticks on which matching events happened.
    pub fn ticks_of(&self, wanted: impl Fn(&Event) -> bool) -> Vec<u32> {
        self.events.iter().filter(|(_, event)| wanted(event)).map(|&(tick, _)| tick).collect()
    }

    /// The damage of each hit that the `n`th enemy has taken.
    pub fn hits(&self, n: usize) -> Vec<f32> {
        let thing = Some(self.enemy_thing(n));
        let id = self.field.crowd.iter().find(|(_, enemy)| enemy.thing == thing).unwrap().0;
        let damage = |(_, event): &(u32, Event)| match *event {
            Event::EnemyHit { enemy, damage, .. } if enemy == id && damage.0 > 0.0 => Some(damage.0),
            _ => None,
        };
        self.events.iter().filter_map(damage).collect()
    }

    /// What each stroke of any words has covered.
    pub fn shapes_struck(&self) -> Vec<String> {
        let shape = |(_, event): &(u32, Event)| match event {
            Event::Word(WordEvent::Struck { shape, .. }) => Some(format!("{shape:?}")),
            _ => None,
        };
        self.events.iter().filter_map(shape).collect()
    }

    /// The damage of each wound that the hero has taken.
    pub fn wounds(&self) -> Vec<f32> {
        let damage = |(_, event): &(u32, Event)| match event {
            Event::Hero(_, HeroEvent::Hurt { damage, .. }) => Some(damage.0),
            _ => None,
        };
        self.events.iter().filter_map(damage).collect()
    }

    /// The leader, who in most tests is the only hero.
    pub fn hero(&self) -> &Hero {
        self.field.party.heroes.leader()
    }

    pub fn hero_mut(&mut self) -> &mut Hero {
        &mut self.field.party.heroes[HeroId::LEADER]
    }

    pub fn build(&self) -> &Build {
        &self.field.party.build
    }

    pub fn might(&self) -> f32 {
        self.hero().might(self.build())
    }

    pub fn pos(&self) -> Vec2 {
        self.hero().pos - START
    }

    pub fn health(&self) -> f32 {
        self.hero().vitals().health.0
    }

    pub fn l(&self) -> f32 {
        self.hero().vitals().l().0
    }

    pub fn s(&self) -> f32 {
        self.hero().vitals().s().0
    }

    pub fn bullets(&self) -> usize {
        self.field.shots.iter().filter(|shot| shot.is_hostile()).count()
    }

    /// How far the nearest enemy bullet is from the hero.
    pub fn bullet_gap(&self) -> f32 {
        let bullets = self.field.shots.iter().filter(|shot| shot.is_hostile());
        bullets.map(|shot| shot.pos.distance(self.hero().pos)).fold(f32::MAX, f32::min)
    }

    fn enemy_thing(&self, n: usize) -> ThingId {
        self.field
            .level()
            .things()
            .filter(|(_, thing)| matches!(thing.kind, ThingKind::Enemy(_)))
            .nth(n)
            .unwrap()
            .0
    }

    /// The `n`th enemy that was placed, if it is in the field.
    pub fn find(&self, n: usize) -> Option<&Enemy> {
        let thing = Some(self.enemy_thing(n));
        self.field.crowd.iter().map(|(_, enemy)| enemy).find(|enemy| enemy.thing == thing)
    }

    #[track_caller]
    pub fn enemy(&self, n: usize) -> &Enemy {
        self.find(n).expect("that enemy is gone")
    }

    pub fn is_dead(&self, n: usize) -> bool {
        self.field.stage.props[self.enemy_thing(n)].on
    }

    pub fn damage(&self, n: usize) -> f32 {
        self.hits(n).iter().sum()
    }

    pub fn enemy_pos(&self, n: usize) -> Vec2 {
        self.enemy(n).pos - START
    }

    pub fn statuses(&self, n: usize) -> Vec<Status> {
        self.enemy(n).ailments.statuses().collect()
    }

    pub fn prop(&self, name: &str) -> &Prop {
        let (id, _) = self.field.level().things().find(|(_, thing)| thing.name == name).unwrap();
        &self.field.stage.props[id]
    }

    pub fn ground(&self, pos: Vec2) -> Ground {
        self.field.stage.terrain.ground().at(START + pos)
    }
}

/// How many events of a pattern have happened.
macro_rules! count {
    ($play:expr, by a hero: $pattern:pat) => {
        $play.ticks_of(|event| matches!(event, glyphbound::field::Event::Hero(_, $pattern))).len()
    };
    ($play:expr, $pattern:pat) => {
        $play.ticks_of(|event| matches!(event, $pattern)).len()
    };
}
pub(crate) use count;
