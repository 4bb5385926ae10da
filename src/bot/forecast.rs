//! Expected damage: what each tool would do to an enemy and those round it, for its time and its S.

use glam::Vec2;

use super::sight::Sight;
use super::tool::Tool;
use crate::field::{Area, Capsule, Enemy, Guard};
use crate::level::{Ground, Rect};
use crate::rules::attack::{Affliction, Chain, Cone, Contact, Missile, Payload};
use crate::rules::elements::{PSI_BONUS, Status};
use crate::rules::enemies::{BRACED_LEAK, RESISTED_LEAK, SHELL_LEAK};
use crate::rules::skills::WALK_SPEED;
use crate::rules::spells::Delivery;
use crate::rules::weapons::{RIFLE, SABRE, TARGET_RANGE};
use crate::rules::{Energy, Form, Health, Spell, Ticks};

/// The spells that lie on the main path. A bot casts no secret one, so that its figures do not rest on any.
const SPELLS: [Spell; 6] =
    [Spell::Blast, Spell::Slash, Spell::Flame, Spell::Bolt, Spell::Splash, Spell::Frost];
/// How far ahead it counts what a burn, a soaking, a dropped shield or a broken shell will bring.
const OUTLOOK: Ticks = Ticks::secs(2.0);
/// The time that it reckons a change of hero or of spell to cost.
const CHANGING: Ticks = Ticks(4.0);
/// The damage for which it would spend its last point of S. The fuller S is, the less it asks.
const DEAREST_S: Health = Health(5.0);

/// One use of a tool.
struct Use {
    damage: Health,
    cost: Energy,
    time: Ticks,
}

/// The reckoning for one enemy.
pub struct Forecast<'a> {
    sight: &'a Sight<'a>,
    enemy: &'a Enemy,
    /// The way from the hero to the enemy.
    aim: Vec2,
    /// The pixels from the hero to the enemy's edge.
    gap: f32,
    /// The opponents that an attack on it might also strike, and itself.
    near: Vec<&'a Enemy>,
    might: f32,
}

impl<'a> Forecast<'a> {
    pub fn new(enemy: &'a Enemy, sight: &'a Sight<'a>) -> Self {
        let offset = enemy.pos - sight.hero.pos;
        let near = sight.enemies_near(Rect::around(sight.hero.pos, TARGET_RANGE)).map(|(_, other)| other);
        Self {
            sight,
            enemy,
            aim: offset.normalize_or(Vec2::X),
            gap: offset.length() - enemy.radius(),
            near: near.filter(|other| other.kind.is_quarry() && other.is_vulnerable()).collect(),
            might: sight.hero.might(sight.build),
        }
    }

    /// The tool that would do the most from here, of those of the heroes that `allowed` lets it play.
    pub fn best(&self, allowed: impl Fn(Form) -> bool) -> Tool {
        let spells = SPELLS.into_iter().filter(|&spell| self.sight.build.spells.knows(spell));
        let tools = spells.map(Tool::Spell).chain([Tool::Taps]).filter(|tool| allowed(tool.form()));
        let rated = tools.map(|tool| (tool, self.rate(tool)));
        rated.max_by(|a, b| a.1.total_cmp(&b.1)).map_or(Tool::Taps, |(tool, _)| tool)
    }

    /// Whether the sabre, once in reach, would do more than `tool` does from here.
    pub fn is_worth_closing(&self, tool: Tool) -> bool {
        let swing = self.harm(self.enemy, SABRE.cut(self.sight.build, 0.0).payload, Form::Fang);
        tool == Tool::Taps || swing.0 / SABRE.cooldown.0 > self.rate(tool)
    }

    /// The damage in a tick, less what the S is worth, with the time that it takes to get ready counted in.
    fn rate(&self, tool: Tool) -> f32 {
        let (hero, build) = (self.sight.hero, self.sight.build);
        let Use { damage, cost, time } = match tool {
            Tool::Spell(spell) => self.cast(spell),
            Tool::Taps | Tool::Charge => self.tap(),
        };
        let vitals = hero.vitals();
        if cost > vitals.s() {
            return -1.0;
        }
        let want = 1.0 - vitals.s() / vitals.l();
        let price = DEAREST_S * (want * want * cost.0 * self.might);
        let other_spell = matches!(tool, Tool::Spell(spell) if build.spells.chosen() != Some(spell));
        let changes = u8::from(hero.form() != tool.form()) + u8::from(other_spell);
        let walk = Ticks((self.gap - tool.range(build)).max(0.0) / WALK_SPEED);
        // When nothing is worth its S, the cheapest way to go on doing harm is still better than none.
        let gain = (damage - price).max(damage * (0.01 / (1.0 + cost.0)));
        gain.0 / (time + walk + CHANGING * f32::from(changes)).0
    }

    fn tap(&self) -> Use {
        let build = self.sight.build;
        if self.gap < SABRE.reach(build) {
            let damage = self.sweep(SABRE.cut(build, 0.0), Form::Fang);
            return Use { damage, cost: Energy::ZERO, time: SABRE.cooldown };
        }
        let stream = RIFLE.shot(build).payload.scaled(RIFLE.stream / RIFLE.interval);
        Use { damage: self.harm(self.enemy, stream, Form::Fang), cost: RIFLE.cost, time: RIFLE.stream }
    }

    fn cast(&self, spell: Spell) -> Use {
        let row = self.sight.build.spell_row(spell);
        let damage = match row.delivery {
            Delivery::Missile(_) if is_shielded(self.enemy, self.aim) => Health::ZERO,
            Delivery::Missile(missile) => self.shoot(missile),
            Delivery::Chain(chain) => self.arc(chain),
            Delivery::Cone(cone) => self.sweep(cone, Form::Onimaru),
            Delivery::Decoy(_) | Delivery::Bubble(_) => Health::ZERO,
        };
        Use { damage, cost: row.cost, time: row.cooldown }
    }

    fn sweep(&self, cone: Cone, form: Form) -> Health {
        let area = Area::of(&cone, self.sight.hero.pos, self.aim);
        self.harm_all(cone.payload, form, |other| area.touches(other.pos, other.radius()))
    }

    fn shoot(&self, missile: Missile) -> Health {
        let from = self.sight.hero.pos;
        let path = Capsule { from, to: from + self.aim * TARGET_RANGE, radius: missile.radius };
        let direct = match missile.contact {
            Contact::Pierce => {
                self.harm_all(missile.payload, Form::Onimaru, |other| path.touches(other.pos, other.radius()))
            }
            Contact::Stop | Contact::Glance(_) => self.harm(self.enemy, missile.payload, Form::Onimaru),
        };
        missile.burst.map_or(direct, |burst| {
            let is_near = |other: &Enemy| other.pos.distance(self.enemy.pos) <= burst.radius + other.radius();
            direct + self.harm_all(burst.payload, Form::Onimaru, is_near)
        })
    }

    fn arc(&self, chain: Chain) -> Health {
        // In water, the lightning would come back to the hero.
        if self.sight.stage.terrain.ground().at(self.sight.hero.pos) == Ground::Water {
            return Health::ZERO;
        }
        let mut unstruck = self.near.clone();
        let (mut from, mut power, mut damage) = (self.enemy.pos, 1.0, Health::ZERO);
        while power > 0.0 {
            let distances = unstruck.iter().map(|other| other.pos.distance(from)).enumerate();
            let nearest = distances.filter(|&(_, hop)| hop <= chain.hop).min_by(|a, b| a.1.total_cmp(&b.1));
            let Some(struck) = nearest.map(|(index, _)| unstruck.swap_remove(index)) else { break };
            damage += self.harm(struck, chain.payload.scaled(power), Form::Onimaru);
            (from, power) = (struck.pos, power - chain.loss);
        }
        damage
    }

    fn harm_all(&self, payload: Payload, form: Form, is_struck: impl Fn(&Enemy) -> bool) -> Health {
        let struck = self.near.iter().filter(|other| is_struck(other));
        Health(struck.map(|other| self.harm(other, payload, form).0).sum())
    }

    /// The health that a payload would take from an enemy, at once and through what it leaves behind.
    fn harm(&self, enemy: &Enemy, payload: Payload, form: Form) -> Health {
        let affinity = payload.element.and_then(|element| enemy.kind.affinity(element));
        let payload = affinity.map_or(payload, |affinity| affinity.rewrite(payload));
        let (payload, _) = enemy.ailments.clone().react(payload);
        let cutting = (SABRE.damage * (self.might * (OUTLOOK / SABRE.cooldown))).min(enemy.health);
        let later = match (enemy.casing.zip(payload.element), payload.affliction) {
            (Some((casing, element)), _) => {
                cutting * (casing.shell.wear(element) / casing.thickness).min(1.0) * 2.0
            }
            (_, Some(Affliction::Stun(_)))
                if enemy.stance.guard == Guard::Front && enemy.ailments.pace() > 0.0 =>
            {
                cutting
            }
            (_, Some(Affliction::Burn(burn))) if !enemy.ailments.has(Status::Burning) => {
                burn.per_second * (burn.time.min(OUTLOOK).as_secs() * self.might * share_taken(enemy, form))
            }
            (_, Some(Affliction::Soak(_))) if !enemy.ailments.has(Status::Wet) => {
                cutting * (1.0 - 1.0 / PSI_BONUS) * share_taken(enemy, Form::Fang)
            }
            _ => Health::ZERO,
        };
        (payload.damage * (self.might * share_taken(enemy, form)) + later).min(enemy.health)
    }
}

/// The share of a hero's damage that gets through to an enemy.
fn share_taken(enemy: &Enemy, form: Form) -> f32 {
    let leaks = [
        (enemy.casing.is_some() || enemy.ward.is_some(), SHELL_LEAK),
        (enemy.stance.guard == Guard::Braced && enemy.ailments.pace() > 0.0, BRACED_LEAK),
        (enemy.resisted_form() == Some(form), RESISTED_LEAK),
        (true, 1.0 - enemy.species().defence),
    ];
    leaks.into_iter().filter(|&(applies, _)| applies).map(|(_, leak)| leak).product()
}

/// Whether an enemy's shield would turn a blow or a shot that goes along `toward`.
pub fn is_shielded(enemy: &Enemy, toward: Vec2) -> bool {
    enemy.stance.guard == Guard::Front && enemy.ailments.pace() > 0.0 && toward.dot(enemy.facing) < -0.3
}
