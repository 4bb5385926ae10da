//! Fighting: whom to strike, with what, from how far, and when to spend a power or a skill.

use glam::Vec2;

use super::forecast::{Forecast, is_shielded};
use super::hands::Hands;
use super::sight::Sight;
use super::tool::Tool;
use crate::field::hero::Powers;
use crate::field::{Capsule, Enemy, EnemyId, Guard, Hero, Pose};
use crate::input::Action;
use crate::level::{Ground, Rect};
use crate::rules::enemies::Affinity;
use crate::rules::skills::{EMP, STORM};
use crate::rules::weapons::{RIFLE, SABRE, TARGET_RANGE};
use crate::rules::{Element, EnemyKind, Energy, Form, Power, Spell};

/// How many enemies close together make a crowd.
const CROWD: usize = 4;
/// How near counts as close together, in pixels.
const HUDDLE: f32 = 70.0;
/// The S above which it spends on spells that it does not strictly need.
const PLENTY: Energy = Energy(70.0);
/// How many bullets nearby make Reflect or Time Distortion worth their cost.
const HAIL: usize = 8;
const CASTING_RANGE: f32 = 100.0;
/// How far inside a spell's range it stands.
const ARMS_LENGTH: f32 = 7.0;
/// How far inside the sabre's reach it stands.
const FOOTWORK: f32 = 5.0;
/// How wide of a turret a shot must go, in pixels.
const SHOT_LEEWAY: f32 = 5.0;

/// An enemy, and the tool for it.
#[derive(Clone, Copy)]
pub struct Engagement<'a> {
    pub id: EnemyId,
    pub enemy: &'a Enemy,
    pub tool: Tool,
    /// Whether it means to get within the sabre's reach, whatever it uses on the way.
    closes: bool,
}

impl<'a> Engagement<'a> {
    /// The enemy in sight that it is best to strike now. `quarry` is the one that it set out for.
    pub fn choose(sight: &'a Sight<'a>, quarry: Option<EnemyId>) -> Option<Self> {
        let (hero, stage) = (sight.hero, sight.stage);
        let remoteness = |&(id, enemy): &(EnemyId, &Enemy)| {
            let gap = enemy.pos.distance(hero.pos) - enemy.radius();
            if !sight.attention.answers {
                return gap;
            }
            // One of two leaves to the other what only the other can hurt.
            let is_partners =
                sight.partner.is_some_and(Hero::is_alive) && enemy.resisted_form() == Some(hero.form());
            let gap = if is_partners { gap + TARGET_RANGE } else { gap };
            gap * if enemy.ward.is_some() { 8.0 } else { 1.0 } * if Some(id) == quarry { 0.6 } else { 1.0 }
        };
        (sight.enemies_near(Rect::around(hero.pos, TARGET_RANGE)))
            .filter(|(_, enemy)| {
                enemy.kind.is_quarry() && enemy.is_vulnerable() && stage.screen().contains(enemy.pos)
            })
            .filter(|(_, enemy)| {
                enemy.pos.distance(hero.pos) <= TARGET_RANGE
                    && enemy.is_in_sight_from(hero.pos, &stage.terrain)
            })
            .filter(|(_, enemy)| !(sight.is_experts() && is_behind_a_turret(enemy, sight)))
            .min_by(|a, b| remoteness(a).total_cmp(&remoteness(b)))
            .map(|(id, enemy)| Self::with(id, enemy, sight))
    }

    /// The expert goes by expected damage, and the others by what is obvious or by nothing.
    fn with(id: EnemyId, enemy: &'a Enemy, sight: &'a Sight<'a>) -> Self {
        let (tool, closes) = if sight.partner.is_some() && !sight.attention.answers {
            let is_fang = sight.may_fight_as(Form::Fang);
            (if is_fang { Tool::Taps } else { Tool::Spell(Spell::Blast) }, is_fang)
        } else if sight.is_experts() || !sight.may_fight_as(Form::Fang) {
            let forecast = Forecast::new(enemy, sight);
            let tool = forecast.best(|form| sight.may_fight_as(form));
            (tool, sight.may_fight_as(Form::Fang) && forecast.is_worth_closing(tool))
        } else if sight.attention.answers && sight.may_fight_as(Form::Onimaru) {
            obvious_answer(enemy, sight)
        } else {
            (Tool::Taps, true)
        };
        Self { id, enemy, tool, closes }
    }

    /// The distance between centres that it wants to fight at.
    pub fn stand_off(&self, sight: &Sight) -> f32 {
        let gap = if self.closes {
            SABRE.reach(sight.build) - FOOTWORK
        } else {
            self.tool.range(sight.build).min(CASTING_RANGE) - ARMS_LENGTH
        };
        self.enemy.radius() + gap
    }

    /// The way to walk to hold that distance, and to get round a shield.
    pub fn footwork(&self, sight: &Sight) -> Vec2 {
        let offset = self.enemy.pos - sight.hero.pos;
        let toward = offset.normalize_or(Vec2::X);
        let closing = ((offset.length() - self.stand_off(sight)) / FOOTWORK).clamp(-1.0, 1.0);
        if !sight.attention.answers {
            return toward * closing.max(0.0);
        }
        let round = if self.is_shielded(toward) {
            toward.perp() * self.enemy.facing.perp_dot(toward).signum()
        } else {
            Vec2::ZERO
        };
        (toward * closing + round).clamp_length_max(1.0)
    }

    pub fn strike(&self, sight: &Sight, hands: &mut Hands) {
        let hero = sight.hero;
        let offset = self.enemy.pos - hero.pos;
        let gap = offset.length() - self.enemy.radius();
        if !sight.attention.answers {
            hands.aim(offset);
            if hands.take_up(self.tool, sight) && gap <= self.tool.range(sight.build) {
                hands.tap(Action::Attack);
            }
        } else if self.is_shielded(offset.normalize_or_zero()) || gap > self.tool.range(sight.build) {
            hands.take_up(self.tool, sight);
        } else if self.tool == Tool::Taps && gap < SABRE.reach(sight.build) {
            hands.aim(offset);
            if hands.take_up(self.tool, sight) {
                hands.tap(Action::Attack);
            }
        } else if self.tool == Tool::Taps && hero.vitals().s() < RIFLE.cost * 3.0 {
            // It keeps a little S for the spell that the next enemy may need.
            hands.aim(offset);
        } else {
            let lead = self.enemy.velocity * (gap / self.tool.speed(sight.build));
            hands.strike(self.tool, offset + lead.clamp_length_max(gap / 2.0), sight);
        }
    }

    pub fn use_powers(&self, sight: &Sight, hands: &mut Hands) {
        let hero = sight.hero;
        let near = |pos: Vec2| pos.distance(hero.pos) < HUDDLE;
        let bullets = sight.bullets().filter(|shot| near(shot.pos)).count();
        let worthy = self.enemy.resisted_form() != Some(hero.form())
            && (self.is_open_boss() || company(sight, self.enemy.pos, HUDDLE) >= CROWD);
        let wishes = [
            (Power::Time, bullets >= HAIL),
            (Power::Reflect, bullets >= HAIL / 2),
            (Power::Comet, worthy),
            (Power::Flay, worthy && near(self.enemy.pos)),
        ];
        let ready = |power: Power| {
            let unlocked = sight.build.loadout().powers[power].is_some() && hero.powers.rank(power).is_none();
            unlocked && hero.vitals().can_spend_l(power.cost(&sight.build.loadout()))
        };
        if let Some((power, _)) = wishes.into_iter().find(|&(power, wished)| wished && ready(power)) {
            hands.tap(Powers::key(power));
        }
    }

    pub fn use_skills(&self, sight: &Sight, hands: &mut Hands) {
        let hero = sight.hero;
        let boss_near = self.is_open_boss() && self.enemy.pos.distance(hero.pos) < STORM.radius / 2.0;
        if !sight.may_fight_as(hero.form()) || self.enemy.resisted_form() == Some(hero.form()) {
            return;
        }
        if hero.character.meters[hero.form()].is_full()
            && (boss_near || company(sight, hero.pos, STORM.radius) > CROWD)
        {
            hands.tap(Action::Ultimate);
        } else if hero.form() == Form::Fang
            && !hero.skills.emp_cooldown.is_running()
            && company(sight, hero.pos, EMP.radius) >= CROWD
        {
            hands.tap(Action::Skill2);
        }
    }

    fn is_open_boss(&self) -> bool {
        let Enemy { kind, casing, ward, stance, .. } = self.enemy;
        let is_guarded = casing.is_some() || ward.is_some() || stance.guard == Guard::Braced;
        kind.is_boss() && !is_guarded && stance.pose != Pose::Attacking
    }

    fn is_shielded(&self, toward: Vec2) -> bool {
        self.tool == Tool::Taps && is_shielded(self.enemy, toward)
    }
}

fn company(sight: &Sight, pos: Vec2, radius: f32) -> usize {
    let near = sight.enemies_near(Rect::around(pos, radius));
    near.filter(|(_, enemy)| {
        enemy.kind.is_quarry() && enemy.is_vulnerable() && enemy.pos.distance(pos) <= radius
    })
    .count()
}

/// The tool that a person would reach for, and whether they would go on to close with the sabre.
fn obvious_answer(enemy: &Enemy, sight: &Sight) -> (Tool, bool) {
    let (hero, build) = (sight.hero, sight.build);
    let known = |spell| build.spells.knows(spell).then_some(Tool::Spell(spell));
    let needed = match enemy.casing {
        Some(casing) => Tool::with_element(build, |element| casing.shell.wear(element) >= 1.0),
        None => Tool::with_element(build, |element| match enemy.kind.affinity(element) {
            Some(Affinity::Disable(..)) => !enemy.ailments.is_stunned(),
            Some(Affinity::Harm(extra)) => extra >= enemy.health && element != Element::Frost,
            _ => false,
        }),
    };
    match enemy.resisted_form() {
        Some(Form::Fang) => {
            let spell = || Forecast::new(enemy, sight).best(|form| form == Form::Onimaru);
            return (
                needed.filter(|tool| tool.cost(build) <= hero.vitals().s()).unwrap_or_else(spell),
                false,
            );
        }
        Some(Form::Onimaru) => return (Tool::Taps, true),
        None => {}
    }
    // With S to spare, Onimaru softens a crowd or a boss before Fang gets to it.
    let far = enemy.pos.distance(hero.pos) > HUDDLE;
    let dry = sight.stage.terrain.ground().at(hero.pos) != Ground::Water;
    let luxury = match enemy.kind.is_boss() {
        _ if !far || hero.vitals().s() < PLENTY => None,
        true => known(Spell::Slash),
        false if company(sight, enemy.pos, HUDDLE) < CROWD - 1 => None,
        false => known(Spell::Bolt).filter(|_| dry).or(known(Spell::Slash)),
    };
    let tool = needed
        .or(luxury)
        .filter(|tool| enemy.casing.is_some() || tool.cost(build) <= hero.vitals().s())
        .unwrap_or(Tool::Taps);
    // Slash is only for the way there.
    (tool, matches!(tool, Tool::Taps | Tool::Spell(Spell::Slash)))
}

/// Whether a turret would take the shots that are meant for an enemy beyond the sabre's reach.
fn is_behind_a_turret(enemy: &Enemy, sight: &Sight) -> bool {
    let line = Capsule { from: sight.hero.pos, to: enemy.pos, radius: SHOT_LEEWAY };
    let is_in_the_way = |(_, other): (EnemyId, &Enemy)| {
        other.kind == EnemyKind::Turret
            && (other.pos - line.from).dot(line.to - line.from) > 0.0
            && line.touches(other.pos, other.radius())
    };
    let distance = line.from.distance(line.to);
    distance - enemy.radius() > SABRE.reach(sight.build)
        && sight.enemies_near(Rect::around(line.from, distance)).any(is_in_the_way)
}
