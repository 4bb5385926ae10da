//! One enemy: its body and its condition. What it chooses to do is its brain's business.

use glam::Vec2;
use serde::Serialize;

use super::brain::Mind;
use super::dice::Dice;
use super::hit::{Attack, Credit};
use super::likeness::Likeness;
use super::outbox::Outbox;
use super::{
    AttackFigure, Body, Culprit, EnemyId, Event, Gait, Guard, HitKind, Pose, Quarry, ShellState, Stage,
    Stance, Target, Terrain, Worn,
};
use crate::level::{LockId, Placement, ThingId};
use crate::rules::elements::{Ailments, Status};
use crate::rules::enemies::{BOSS_PHASES, Footing, Resists, Species, Stature, TELL, champion};
use crate::rules::hazards::KINDLE;
use crate::rules::{EnemyKind, Experience, Form, Health, Ticks};

/// How far a walker that was placed in a wall looks for room.
const PLACING_RANGE: f32 = 48.0;
/// The most that half the side of a champion's body can be, so that it fits wherever the heroes do.
const CHAMPION_GIRTH: f32 = 7.5;

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub enum Life {
    /// A boss before its fight.
    Dormant,
    /// A wave appearing, or a boss making its entrance. It does no harm yet.
    Arriving {
        left: Ticks,
    },
    Alive,
    /// It is going back into a tear, and will arrive at `to`.
    Leaving {
        left: Ticks,
        to: Vec2,
    },
    /// A boss between two phases.
    Raging {
        left: Ticks,
    },
    Dying {
        left: Ticks,
    },
}

impl Life {
    pub(crate) const ARRIVAL: Ticks = Ticks::secs(0.7);
    /// The end of an arrival, or the start of a leaving, for which the enemy is out of its tear and can be hit.
    const IN_VIEW: Ticks = Ticks::secs(0.4);
    pub(crate) const ENTRANCE: Ticks = Ticks::secs(4.0);
    /// How many times as fast a boss enters for heroes whom he has just beaten.
    pub(super) const RETRY_PACE: f32 = 2.5;
    /// The end of a boss's entrance, for which it roars and is named. Until then it is only coming into view.
    pub(crate) const ROAR: Ticks = Ticks::secs(2.0);
    pub(crate) const RAGE: Ticks = Ticks::secs(2.0);
    pub(crate) const DEATH: Ticks = Ticks::secs(0.3);
    pub(crate) const BOSS_DEATH: Ticks = Ticks::secs(4.5);
    /// The end of a boss's death scene, for which it lies broken.
    pub(crate) const BOSS_RUIN: Ticks = Ticks::secs(1.5);
}

/// The four states that an enemy shows from outside.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Activity {
    Moving,
    Attacking,
    Stunned,
    Dying,
}

/// The flight of an enemy that force has thrown.
#[derive(Clone, Debug, Serialize)]
pub struct Throw {
    pub velocity: Vec2,
    /// The damage of the hit that threw it, a share of which it passes on.
    pub damage: Health,
    /// It was killed by the launch orb, and will explode.
    pub launched: bool,
    /// It is being moved a fixed distance, so it may not walk.
    pub helpless: bool,
    /// The enemies that it has collided with already.
    pub spared: Vec<EnemyId>,
}

/// How an enemy stands that cannot get at the heroes in a sealed fight, or they at it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
pub struct Straying {
    pub time: Ticks,
    /// The next place on its way round to them, once it has set out.
    pub waypoint: Option<Vec2>,
}

#[derive(Clone, Debug, Serialize)]
pub struct Enemy {
    pub kind: EnemyKind,
    pub champion: bool,
    /// The map's thing that it is, unless it was summoned or split off.
    pub thing: Option<ThingId>,
    /// The lock box that it keeps to.
    pub lock: Option<LockId>,
    pub pos: Vec2,
    /// How far it moves in a tick of the world's time.
    pub velocity: Vec2,
    pub facing: Vec2,
    pub health: Health,
    pub max_health: Health,
    pub weight: f32,
    pub life: Life,
    pub stance: Stance,
    pub ailments: Ailments,
    pub casing: Option<ShellState>,
    pub likeness: Likeness,
    pub worn: Option<Worn>,
    /// The spinner whose thread shields it.
    pub ward: Option<EnemyId>,
    pub throw: Option<Throw>,
    /// How much longer it flinches from its last hit, even a harmless one.
    pub flinch: Ticks,
    /// How long ago a hit that did not glance off did it damage, while it still reels from that.
    pub since_wound: Option<Ticks>,
    /// Its own time, which slows and stops with it; frames can be chosen by it.
    pub age: Ticks,
    /// Which of two heroes it is after.
    pub quarry: Quarry,
    /// Whether it joined its wave only because there are two heroes. It brings them no experience.
    pub(super) is_extra: bool,
    pub(super) mind: Mind,
    pub(super) straying: Straying,
    /// Whether the map keeps it active wherever the heroes are.
    pub(super) awake: bool,
    /// The credit of the last hero's attack to touch it, which its burns, chains and falls take on.
    pub(super) credit: Credit,
    /// The credit of the attack that gave it its latest burn or curse.
    pub(super) afflicted_by: Credit,
    /// How long it has been on screen, up to the length of a tell.
    pub(super) seen: Ticks,
    /// While this runs, its body does no harm: its blow was spent.
    pub(super) spent: Ticks,
    /// Whether terrain stopped its last step.
    pub(super) bumped: bool,
}

impl Enemy {
    pub(crate) const FLINCH: Ticks = Ticks(8.0);
    pub(super) const REEL: Ticks = Ticks::secs(0.5);

    pub(super) fn new(
        placed: Placement,
        pos: Vec2,
        lock: Option<LockId>,
        stage: &Stage,
        dice: &mut Dice,
    ) -> Self {
        let species = placed.kind.species();
        let scale = |factor| if placed.champion { factor } else { 1.0 };
        let health = placed.health.unwrap_or(species.health * scale(champion::HEALTH));
        let health = health * stage.players.toughness(placed.kind);
        let mind = Mind::new(placed, dice);
        let mut enemy = Self {
            kind: placed.kind,
            champion: placed.champion,
            thing: None,
            lock,
            pos,
            velocity: Vec2::ZERO,
            facing: placed.facing.unwrap_or(Vec2::Y),
            health,
            max_health: health,
            weight: placed.weight.unwrap_or(species.weight * scale(champion::WEIGHT)),
            life: if placed.kind.is_boss() { Life::Dormant } else { Life::Alive },
            stance: Stance::default(),
            ailments: Ailments::default(),
            casing: mind.first_casing(),
            likeness: Likeness::default(),
            worn: placed.wears.filter(|clause| clause.can_be_worn()).map(Worn::new),
            ward: None,
            throw: None,
            flinch: Ticks::ZERO,
            since_wound: None,
            age: Ticks::ZERO,
            quarry: Quarry::default(),
            is_extra: false,
            mind,
            straying: Straying::default(),
            awake: placed.awake,
            credit: Credit::WORLD,
            afflicted_by: Credit::WORLD,
            seen: Ticks::ZERO,
            spent: Ticks::ZERO,
            bumped: false,
        };
        if species.footing == Footing::Walks {
            enemy.pos = enemy.body(stage, Gait::Careful).footing_near(pos, PLACING_RANGE).unwrap_or(pos);
        }
        enemy
    }

    pub fn species(&self) -> &'static Species {
        self.kind.species()
    }

    pub(super) fn culprit(&self) -> Culprit {
        Culprit::Enemy { kind: self.kind, thing: self.thing }
    }

    /// Whom the drain of its burn or its curse counts for. That is whoever struck last, except that words neither
    /// take over another's drain nor give up their own, so that theirs sets off no sentence.
    pub(super) fn drain_credit(&self) -> Credit {
        if self.credit.worded || self.afflicted_by.worded { self.afflicted_by } else { self.credit }
    }

    pub fn radius(&self) -> f32 {
        self.species().radius * if self.champion { champion::RADIUS } else { 1.0 }
    }

    pub fn experience(&self) -> Experience {
        if self.is_extra {
            return Experience::ZERO;
        }
        self.species().experience * if self.champion { champion::EXPERIENCE } else { 1.0 }
    }

    /// Whether it can be staggered, launched, or turned round by a gust.
    pub(crate) fn is_small(&self) -> bool {
        self.species().stature == Stature::Small && !self.champion
    }

    /// The hero whose attacks it now shrugs off.
    pub fn resisted_form(&self) -> Option<Form> {
        self.stance.resists.or(match self.species().resists {
            Resists::Neither => None,
            Resists::Always(form) => Some(form),
            Resists::ItsLikeness => self.likeness.form,
        })
    }

    pub(crate) fn flies(&self) -> bool {
        self.species().footing == Footing::Flies
    }

    /// Whether it has come in, and has neither fallen nor begun to leave. A boss between two phases is fighting.
    pub(crate) fn is_fighting(&self) -> bool {
        matches!(self.life, Life::Alive | Life::Raging { .. })
    }

    pub fn is_dying(&self) -> bool {
        matches!(self.life, Life::Dying { .. })
    }

    /// Whether the launch orb has sent it flying, to explode.
    pub(crate) fn is_launched(&self) -> bool {
        self.throw.as_ref().is_some_and(|throw| throw.launched)
    }

    /// Whether attacks meet it at all, even if they then do nothing.
    pub fn is_tangible(&self) -> bool {
        match self.life {
            Life::Dormant | Life::Raging { .. } | Life::Dying { .. } => false,
            Life::Arriving { .. } if self.kind.is_boss() => false,
            Life::Arriving { left } => left <= Life::IN_VIEW,
            Life::Leaving { left, .. } => left >= Life::ARRIVAL - Life::IN_VIEW,
            _ => !matches!(self.stance.guard, Guard::Hidden | Guard::Aloft),
        }
    }

    /// Whether attacks can hurt it now, so that it is worth aiming at.
    pub(crate) fn is_vulnerable(&self) -> bool {
        self.is_tangible() && self.species().stature != Stature::Invulnerable
    }

    /// Which of its phases a boss is in, counted from 0.
    pub fn phase(&self) -> u8 {
        let lost = 1.0 - self.health / self.max_health;
        ((lost * f32::from(BOSS_PHASES)) as u8).min(BOSS_PHASES - 1)
    }

    pub fn activity(&self) -> Activity {
        match self.stance.pose {
            _ if self.is_dying() => Activity::Dying,
            _ if self.ailments.pace() == 0.0 => Activity::Stunned,
            Pose::WindUp | Pose::Attacking | Pose::Firing => Activity::Attacking,
            _ => Activity::Moving,
        }
    }

    /// The damage that touching it would do now.
    pub(crate) fn harm(&self) -> Health {
        let able = self.life == Life::Alive && self.ailments.pace() > 0.0 && !self.spent.is_running();
        match self.stance.pose {
            _ if !able || !self.is_announced() || self.stance.guard == Guard::Aloft => Health::ZERO,
            Pose::Dazed | Pose::Hidden => Health::ZERO,
            Pose::Attacking => self.species().blow,
            Pose::Firing if matches!(self.stance.figure, Some(AttackFigure::Breath(_))) => {
                self.species().blow
            }
            _ => self.species().touch,
        }
    }

    /// Whether it has been on screen long enough to be allowed to do harm.
    pub(super) fn is_announced(&self) -> bool {
        self.seen >= TELL
    }

    pub(super) fn body<'a>(&self, stage: &'a Stage, gait: Gait) -> Body<'a> {
        let room = stage.level().room(self.lock);
        // A square inside its round hit box, so that it fits the ways that it looks as if it should.
        let radius = (self.radius() * 0.75).min(if self.champion { CHAMPION_GIRTH } else { f32::MAX });
        Body { terrain: &stage.terrain, radius, gait, room, exits: &[] }
    }

    /// Whether nothing solid stands between. A rooted enemy may be set into a wall, so its near side counts.
    pub(crate) fn is_in_sight_from(&self, point: Vec2, terrain: &Terrain) -> bool {
        terrain.trace(point, self.pos).is_none_or(|impact| {
            self.species().footing != Footing::Walks && impact.point.distance(self.pos) <= self.radius() + 2.0
        })
    }

    /// Whether floor hazards reach it.
    pub(super) fn is_grounded(&self) -> bool {
        !self.flies() && self.is_vulnerable() && self.stance.height == 0.0
    }

    pub(super) fn stand_in_fire(&self, id: EnemyId, out: &mut Outbox) {
        let unharmed =
            self.ailments.has(Status::Burning) || self.flinch.is_running() || self.casing.is_some();
        if self.is_grounded() && !unharmed {
            out.strike(Attack::of_world(KINDLE, HitKind::Ground), Target::Enemy(id), Vec2::ZERO);
        }
    }

    /// Comes into view where it stands, with a moment's warning. A boss waits to make his own entrance.
    pub(super) fn arrive(&mut self, out: &mut Outbox) {
        if self.life != Life::Dormant {
            self.life = Life::Arriving { left: Life::ARRIVAL };
        }
        out.emit(Event::EnemyArrived { kind: self.kind, pos: self.pos });
    }

    /// Breaks off an attack that it is announcing or making.
    pub(super) fn interrupt(&mut self) {
        if matches!(self.stance.pose, Pose::WindUp | Pose::Attacking | Pose::Firing)
            || self.stance.figure.is_some()
        {
            self.forget_plans();
        }
    }

    pub(super) fn forget_plans(&mut self) {
        self.mind.start_over();
        self.stance = Stance::default();
    }
}
