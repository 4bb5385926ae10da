//! An oni: he walks, jumps and turns after the hero, and announces each attack before he makes it.
//! Only attacks harm. His body can be walked through.

use glam::Vec2;
use rand_pcg::Pcg32;
use rand_pcg::rand_core::Rng;
use serde::Serialize;

use super::{Body, Event, FLOOR, MIDDLE, Shot, Side, WALLS};
use crate::level::Rect;
use crate::rules::oni::{Approach, OniKind, OniMove};
use crate::rules::yaku::Blow;

const GRAVITY: f32 = 0.5;
const JUMP: Vec2 = Vec2::new(2.6, -9.5);
/// How a blow that knocks back throws him, and how one that fells him does.
const KNOCKED: Vec2 = Vec2::new(3.4, -4.0);
const FELLED: Vec2 = Vec2::new(3.0, -7.0);
const REEL_TICKS: u32 = 28;
/// He drops in from above the screen, this far from its middle, and poses before he fights.
const ENTRANCE: Vec2 = Vec2::new(110.0, -20.0);
const ENTRANCE_TICKS: u32 = 100;
/// He walks no nearer than this.
const ARMS_LENGTH: f32 = 44.0;
const SHORTEST_WALK: u32 = 30;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Act {
    Enter,
    Stand,
    Walk,
    Turn,
    Jump,
    Tell(OniMove),
    Attack(OniMove),
    Recover(OniMove),
    Reel,
    Fallen,
}

#[derive(Clone, Debug, Serialize)]
pub struct Oni {
    pub kind: OniKind,
    pub body: Body,
    pub health: u32,
    pub act: Act,
    /// Ticks since the act began, and how many it lasts.
    pub age: u32,
    pub span: u32,
    /// Where the hero was as the last attack was announced.
    pub mark: Vec2,
    /// An attack harms once.
    is_spent: bool,
}

impl Oni {
    /// An oni who drops in on the side of the floor where the hero is not.
    pub fn entering(kind: OniKind, hero: &Body) -> Self {
        let side = Side::toward(hero.feet.x, MIDDLE);
        let feet = Vec2::new(MIDDLE + side.sign() * ENTRANCE.x, ENTRANCE.y);
        Self {
            kind,
            body: Body { feet, velocity: Vec2::ZERO, facing: side.other() },
            health: kind.rule().health,
            act: Act::Enter,
            age: 0,
            span: ENTRANCE_TICKS,
            mark: hero.feet,
            is_spent: false,
        }
    }

    pub(super) fn step(
        &mut self,
        hero: &Body,
        dice: &mut Pcg32,
        shots: &mut Vec<Shot>,
        events: &mut Vec<Event>,
    ) {
        self.age += 1;
        let has_arrived =
            self.act == Act::Walk && (self.body.distance(hero) < ARMS_LENGTH || !self.body.faces(hero));
        if (self.age >= self.span || has_arrived) && !self.body.is_airborne() {
            self.go_on(hero, dice, shots, events);
        }
        if self.body.is_airborne() {
            self.body.velocity.y += GRAVITY;
        }
        if self.body.travel() {
            self.body.velocity = Vec2::ZERO;
            events.push(if self.act == Act::Enter { Event::OniArrived } else { Event::OniLanded });
        }
    }

    /// Begins the act that follows the one just over.
    fn go_on(&mut self, hero: &Body, dice: &mut Pcg32, shots: &mut Vec<Shot>, events: &mut Vec<Event>) {
        match self.act {
            Act::Fallen => {}
            Act::Tell(attack) => {
                self.attack(attack, shots);
                events.push(Event::OniAttacked(attack));
            }
            Act::Attack(attack) => {
                if attack.rule().approach == Approach::Leap {
                    self.cast(attack, shots);
                }
                self.begin(Act::Recover(attack), attack.rule().recovery);
            }
            Act::Recover(_) => self.begin(Act::Stand, self.kind.rule().rest),
            Act::Turn => {
                self.body.facing = self.body.facing.other();
                self.choose(hero, dice, events);
            }
            Act::Enter | Act::Stand | Act::Walk | Act::Jump | Act::Reel => self.choose(hero, dice, events),
        }
    }

    fn choose(&mut self, hero: &Body, dice: &mut Pcg32, events: &mut Vec<Event>) {
        let (rule, distance) = (self.kind.rule(), self.body.distance(hero));
        if !self.body.faces(hero) {
            return self.begin(Act::Turn, rule.turn);
        }
        let mut roll = |sides: u32| dice.next_u32() % sides.max(1);
        let mut suited = rule.moves.iter().filter(|attack| attack.rule().range.contains(&distance));
        let attack = suited.nth(roll(suited.clone().count() as u32) as usize);
        let forwards = Vec2::new(self.body.facing.sign(), 1.0);
        if let Some(&attack) = attack.filter(|_| roll(100) < rule.temper) {
            self.announce(attack, hero);
            events.push(Event::OniAnnounced(attack));
        } else if distance < ARMS_LENGTH || roll(100) < rule.spring {
            self.begin(Act::Jump, 0);
            self.body.velocity = JUMP * forwards;
            events.push(Event::OniJumped);
        } else {
            self.begin(Act::Walk, SHORTEST_WALK + roll(SHORTEST_WALK));
            self.body.velocity.x = rule.walk_speed * forwards.x;
        }
    }

    /// Stops, and does this for `span` ticks.
    pub fn begin(&mut self, act: Act, span: u32) {
        (self.act, self.age, self.span, self.body.velocity) = (act, 0, span, Vec2::ZERO);
    }

    pub fn announce(&mut self, attack: OniMove, hero: &Body) {
        self.begin(Act::Tell(attack), attack.rule().tell);
        (self.mark, self.is_spent) = (hero.feet, false);
    }

    fn attack(&mut self, attack: OniMove, shots: &mut Vec<Shot>) {
        let rule = attack.rule();
        self.begin(Act::Attack(attack), rule.active);
        match rule.approach {
            Approach::Standing | Approach::Summons => self.cast(attack, shots),
            Approach::Rush(speed) => self.body.velocity.x = speed * self.body.facing.sign(),
            Approach::Leap => {
                let ticks = rule.active as f32;
                self.body.velocity =
                    Vec2::new((self.mark.x - self.body.feet.x) / ticks, -GRAVITY * (ticks - 1.0) / 2.0);
            }
        }
    }

    fn cast(&self, attack: OniMove, shots: &mut Vec<Shot>) {
        if let Some(missile) = attack.rule().missile {
            shots.extend(Shot::volley(missile, &self.body, self.mark));
        }
    }

    pub(super) fn suffer(&mut self, blow: Blow, away: Side, events: &mut Vec<Event>) {
        self.health = self.health.saturating_sub(blow.damage);
        let (act, thrown) = match self.health {
            0 => (Act::Fallen, FELLED),
            _ if blow.knocks_back => (Act::Reel, KNOCKED),
            _ => return,
        };
        self.begin(act, REEL_TICKS);
        self.body.velocity = thrown * Vec2::new(away.sign(), 1.0);
        if act == Act::Fallen {
            self.body.facing = away.other();
            events.push(Event::OniFell);
        }
    }

    pub(super) fn spend_attack(&mut self) {
        self.is_spent = true;
    }

    pub fn rect(&self) -> Rect {
        let rule = self.kind.rule();
        self.body.area(-rule.width / 2.0..rule.width / 2.0, 0.0..rule.height)
    }

    pub(crate) fn can_be_hit(&self) -> bool {
        self.act != Act::Fallen
    }

    /// Whether he is anywhere from an announcement to the last tick of harm.
    pub fn is_attacking(&self) -> bool {
        matches!(self.act, Act::Tell(_) | Act::Attack(_))
    }

    /// How much of the act is over, from 0 to 1.
    pub(crate) fn progress(&self) -> f32 {
        (self.age as f32 / self.span.max(1) as f32).min(1.0)
    }

    /// Where his attack harms in this tick.
    pub(crate) fn harm(&self) -> Option<Rect> {
        let Act::Attack(attack) = self.act else { return None };
        let x = if attack.rule().approach == Approach::Summons { self.mark.x } else { self.body.feet.x };
        (!self.is_spent).then(|| self.reach(attack, Vec2::new(x, self.body.feet.y)))
    }

    /// Where the attack that he is announcing will harm. For a leap, that is where it comes down.
    pub fn threat(&self) -> Option<Rect> {
        let (attack, is_coming) = match self.act {
            Act::Tell(attack) => (attack, true),
            Act::Attack(attack) => (attack, attack.rule().approach == Approach::Leap),
            _ => return None,
        };
        let (here, at) = (self.body.feet.x, |x| self.reach(attack, Vec2::new(x, FLOOR)));
        is_coming.then(|| match attack.rule().approach {
            Approach::Standing => at(here),
            Approach::Leap | Approach::Summons => at(self.mark.x),
            Approach::Rush(speed) => {
                let run = speed * attack.rule().active as f32 * self.body.facing.sign();
                let (first, last) = (at(here), at((here + run).clamp(WALLS.start, WALLS.end)));
                Rect { min: first.min.min(last.min), max: first.max.max(last.max) }
            }
        })
    }

    /// The shots that the attack which he is announcing will send, as they will start.
    pub fn volley_to_come(&self) -> Vec<Shot> {
        let (Act::Tell(attack) | Act::Attack(attack), Some(_)) = (self.act, self.threat()) else {
            return Vec::new();
        };
        let x = if attack.rule().approach == Approach::Leap { self.mark.x } else { self.body.feet.x };
        let from = Body::standing(x, self.body.facing);
        attack.rule().missile.map(|missile| Shot::volley(missile, &from, self.mark)).unwrap_or_default()
    }

    fn reach(&self, attack: OniMove, feet: Vec2) -> Rect {
        Body { feet, ..self.body }.area(attack.rule().ahead.clone(), 0.0..attack.rule().height)
    }
}
