//! The part of a bot that is like a person: it sees late, errs, lets its attention wander, and learns.

use std::collections::{BTreeMap, BTreeSet, VecDeque};

use super::attention::Attention;
use super::glimpse::Glimpse;
use super::persona::{ANSWER_SPAN, DODGE_SPAN, Limits, MOST_LESSONS};
use crate::field::{Dice, EnemyId, Field, Hero};
use crate::game::screens::Screen;
use crate::game::screens::rune::RuneItem;
use crate::level::ObjectId;

/// Mixed into the run's seed, so that a bot's dice do not roll as the field's do.
const SALT: u64 = 0x9e37_79b9_7f4a_7c15;

/// An area's name, and a lock box in it.
type LockBoxId = (String, Option<ObjectId>);

#[derive(Clone, Debug)]
pub struct Person {
    pub attention: Attention,
    /// What it takes to be on the screen now.
    pub belief: Glimpse,
    /// The enemies of this field that it has seen.
    pub met: BTreeSet<EnemyId>,
    limits: Limits,
    dice: Dice,
    /// The glimpses that have not reached it yet, the oldest first.
    unseen: VecDeque<Glimpse>,
    /// How many times as long as they are it takes distances to be.
    stretch: f32,
    /// The field's tick at its last look.
    last_look: u32,
    /// How many looks it has taken.
    looks: u32,
    deaths: BTreeMap<LockBoxId, u8>,
    /// How many more times it will move the cursor before it takes the choice that is open.
    cursor_moves: Option<usize>,
}

impl Person {
    pub fn new(limits: Limits, seed: u64) -> Self {
        Self {
            attention: Attention::FULL,
            belief: Glimpse::default(),
            met: BTreeSet::new(),
            limits,
            dice: Dice::new(seed ^ SALT),
            unseen: VecDeque::new(),
            stretch: 1.0,
            last_look: 0,
            looks: 0,
            deaths: BTreeMap::new(),
            cursor_moves: None,
        }
    }

    /// Takes other dice, so that two who began on one seed are not of one mind.
    pub fn go_own_way(&mut self) {
        self.dice = Dice::new(u64::from(self.dice.unit().to_bits()) ^ SALT);
    }

    /// Looks at the screen. Call it once for each tick of play.
    pub fn look(&mut self, field: &Field, hero: &Hero) {
        let is_new_field = field.tick < std::mem::replace(&mut self.last_look, field.tick);
        if is_new_field {
            (self.unseen, self.belief, self.met) = Default::default();
        }
        self.let_attention_wander(field);
        self.unseen.push_back(Glimpse::of(field, hero.pos));
        if self.unseen.len() > self.limits.reaction_ticks as usize
            && let Some(glimpse) = self.unseen.pop_front()
        {
            let elapsed = field.party.heroes.world_pace() * self.limits.reaction_ticks as f32;
            self.belief = glimpse.guess(elapsed, self.stretch, hero.pos, field);
            self.met.extend(self.belief.enemies.iter().map(|&(id, _)| id));
        }
    }

    /// Remembers that it has just died in the field's present lock box.
    pub fn learn_from_death(&mut self, field: &Field) {
        let deaths = self.deaths.entry(place(field)).or_default();
        *deaths = MOST_LESSONS.min(*deaths + 1);
    }

    /// Whether to move the cursor of a choice on, rather than take what is under it. Each option is as likely.
    pub fn passes_over(&mut self, screen: &Screen) -> bool {
        let options = match screen {
            Screen::LevelUp(screen) => screen.menu.buttons.len(),
            Screen::Rune(screen) => screen
                .menu
                .buttons
                .iter()
                .filter(|button| button.enabled && button.item != RuneItem::Keep)
                .count(),
            _ => 1,
        };
        let moves = self.cursor_moves.unwrap_or_else(|| (self.dice.unit() * options as f32) as usize);
        self.cursor_moves = moves.checked_sub(1);
        moves > 0
    }

    fn let_attention_wander(&mut self, field: &Field) {
        let Limits { distance_error, dodge_rate, answer_rate, lesson, .. } = self.limits;
        let learnt = || lesson * f32::from(self.deaths.get(&place(field)).copied().unwrap_or_default());
        if self.looks.is_multiple_of(DODGE_SPAN) {
            self.attention.dodges = self.dice.chance(dodge_rate + learnt());
            self.stretch = 1.0 + self.dice.spread(distance_error);
        }
        if self.looks.is_multiple_of(ANSWER_SPAN) {
            self.attention.answers = self.dice.chance(answer_rate + learnt());
        }
        self.looks += 1;
    }
}

fn place(field: &Field) -> LockBoxId {
    let level = field.level();
    (level.name.clone(), field.stage.lock.map(|lock| level.locks[lock.0].object))
}
