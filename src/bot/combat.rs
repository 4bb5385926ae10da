//! Fighting: whom to strike, with what, from how far, and when to spend a glyph or a skill.

use glam::Vec2;

use super::hands::Hands;
use super::tool::Tool;
use crate::field::hero::Glyphs;
use crate::field::{Enemy, EnemyId, Field, Guard, Pose};
use crate::input::Action;
use crate::level::{Ground, Rect};
use crate::rules::enemies::Affinity;
use crate::rules::skills::{EMP, STORM};
use crate::rules::weapons::{RIFLE, SABRE, TARGET_RANGE};
use crate::rules::{Element, Energy, Form, Glyph, Spell};

/// How many enemies close together make a crowd.
const CROWD: usize = 4;
const HUDDLE: f32 = 70.0;
/// The S above which it spends on spells that it does not strictly need.
const PLENTY: Energy = Energy(70.0);
/// How many bullets nearby make Reflect or Time Distortion worth their cost.
const HAIL: usize = 8;
const CASTING_RANGE: f32 = 100.0;
/// How far inside the sabre's reach it stands.
const FOOTWORK: f32 = 5.0;

/// An enemy, and the tool for it.
#[derive(Clone, Copy)]
pub struct Engagement<'a> {
    pub id: EnemyId,
    pub enemy: &'a Enemy,
    pub tool: Tool,
}

impl<'a> Engagement<'a> {
    /// The enemy in sight that it is best to strike now. `quarry` is the one that it set out for.
    pub fn choose(field: &'a Field, quarry: Option<EnemyId>) -> Option<Self> {
        let (hero, stage) = (&field.hero, &field.stage);
        let remoteness = |&(id, enemy): &(EnemyId, &Enemy)| {
            let gap = enemy.pos.distance(hero.pos) - enemy.radius();
            gap * if enemy.ward.is_some() { 8.0 } else { 1.0 } * if Some(id) == quarry { 0.6 } else { 1.0 }
        };
        (field.crowd.near(Rect::around(hero.pos, TARGET_RANGE)))
            .filter(|(_, enemy)| {
                enemy.kind.is_quarry() && enemy.is_vulnerable() && stage.screen().contains(enemy.pos)
            })
            .filter(|(_, enemy)| {
                enemy.pos.distance(hero.pos) <= TARGET_RANGE
                    && enemy.is_in_sight_from(hero.pos, &stage.terrain)
            })
            .min_by(|a, b| remoteness(a).total_cmp(&remoteness(b)))
            .map(|(id, enemy)| Self { id, enemy, tool: tool_for(enemy, field) })
    }

    /// The distance between centres that it wants to fight at.
    pub fn stand_off(&self, field: &Field) -> f32 {
        match self.tool {
            // Slash is only for the way there.
            Tool::Spell(spell) if spell != Spell::Slash => {
                self.tool.range(field.hero.build()).min(CASTING_RANGE)
            }
            _ => self.enemy.radius() + SABRE.reach(field.hero.build()) - FOOTWORK,
        }
    }

    /// The way to walk to hold that distance, and to get round a shield.
    pub fn footwork(&self, field: &Field) -> Vec2 {
        let offset = self.enemy.pos - field.hero.pos;
        let toward = offset.normalize_or(Vec2::X);
        let closing = ((offset.length() - self.stand_off(field)) / FOOTWORK).clamp(-1.0, 1.0);
        let round = if self.is_shielded(toward) {
            toward.perp() * self.enemy.facing.perp_dot(toward).signum()
        } else {
            Vec2::ZERO
        };
        (toward * closing + round).clamp_length_max(1.0)
    }

    pub fn strike(&self, field: &Field, hands: &mut Hands) {
        let hero = &field.hero;
        let offset = self.enemy.pos - hero.pos;
        let gap = offset.length() - self.enemy.radius();
        if self.is_shielded(offset.normalize_or_zero()) || gap > self.tool.range(hero.build()) {
            hands.take_up(self.tool, hero);
        } else if self.tool == Tool::Taps && gap < SABRE.reach(hero.build()) {
            hands.aim(offset);
            if hands.take_up(self.tool, hero) {
                hands.tap(Action::Attack);
            }
        } else if self.tool == Tool::Taps && hero.vitals().s() < RIFLE.cost * 3.0 {
            // It keeps a little S for the spell that the next enemy may need.
            hands.aim(offset);
        } else {
            let lead = self.enemy.velocity * (gap / RIFLE.shot.speed);
            hands.strike(self.tool, offset + lead.clamp_length_max(gap / 2.0), hero);
        }
    }

    pub fn use_glyphs(&self, field: &Field, hands: &mut Hands) {
        let hero = &field.hero;
        let near = |pos: Vec2| pos.distance(hero.pos) < HUDDLE;
        let bullets = field.shots.iter().filter(|shot| shot.is_hostile() && near(shot.pos)).count();
        let worthy = self.is_open_boss() || company(field, self.enemy.pos, HUDDLE) >= CROWD;
        let wishes = [
            (Glyph::Time, bullets >= HAIL),
            (Glyph::Reflect, bullets >= HAIL / 2),
            (Glyph::Comet, worthy),
            (Glyph::Flay, worthy && near(self.enemy.pos)),
        ];
        let ready = |glyph: Glyph| {
            let unlocked = hero.loadout().glyphs[glyph].is_some() && hero.glyphs.rank(glyph).is_none();
            unlocked && hero.vitals().can_spend_l(glyph.cost(hero.loadout()))
        };
        if let Some((glyph, _)) = wishes.into_iter().find(|&(glyph, wished)| wished && ready(glyph)) {
            hands.tap(Glyphs::key(glyph));
        }
    }

    pub fn use_skills(&self, field: &Field, hands: &mut Hands) {
        let hero = &field.hero;
        let boss_near = self.is_open_boss() && self.enemy.pos.distance(hero.pos) < STORM.radius / 2.0;
        if hero.character().meters[hero.form()].is_full()
            && (boss_near || company(field, hero.pos, STORM.radius) > CROWD)
        {
            hands.tap(Action::Ultimate);
        } else if hero.form() == Form::Fang
            && !hero.skills.emp_cooldown.is_running()
            && company(field, hero.pos, EMP.radius) >= CROWD
        {
            hands.tap(Action::Skill2);
        }
    }

    fn is_open_boss(&self) -> bool {
        self.enemy.kind.is_boss() && self.enemy.casing.is_none() && self.enemy.stance.pose != Pose::Attacking
    }

    fn is_shielded(&self, toward: Vec2) -> bool {
        let guards = self.enemy.stance.guard == Guard::Front && self.enemy.ailments.pace() > 0.0;
        guards && self.tool == Tool::Taps && toward.dot(self.enemy.facing) < -0.3
    }
}

fn company(field: &Field, pos: Vec2, radius: f32) -> usize {
    let near = field.crowd.near(Rect::around(pos, radius));
    near.filter(|(_, enemy)| {
        enemy.kind.is_quarry() && enemy.is_vulnerable() && enemy.pos.distance(pos) <= radius
    })
    .count()
}

fn tool_for(enemy: &Enemy, field: &Field) -> Tool {
    let (hero, build) = (&field.hero, field.hero.build());
    let known = |spell| build.spells.knows(spell).then_some(Tool::Spell(spell));
    let needed = match enemy.casing {
        Some(casing) => Tool::with_element(build, |element| casing.shell.wear(element) >= 1.0),
        None => Tool::with_element(build, |element| match enemy.kind.affinity(element) {
            Some(Affinity::ShortCircuit(..)) => !enemy.ailments.is_stunned(),
            Some(Affinity::Harm(extra)) => extra >= enemy.health && element != Element::Frost,
            _ => false,
        }),
    };
    // With S to spare, Onimaru softens a crowd or a boss before Fang gets to it.
    let far = enemy.pos.distance(hero.pos) > HUDDLE;
    let dry = field.stage.terrain.ground().at(hero.pos) != Ground::Water;
    let luxury = match enemy.kind.is_boss() {
        _ if !far || hero.vitals().s() < PLENTY => None,
        true => known(Spell::Slash),
        false if company(field, enemy.pos, HUDDLE) < CROWD - 1 => None,
        false => known(Spell::Bolt).filter(|_| dry).or(known(Spell::Slash)),
    };
    needed
        .or(luxury)
        .filter(|tool| enemy.casing.is_some() || tool.cost(build) <= hero.vitals().s())
        .unwrap_or(Tool::Taps)
}
