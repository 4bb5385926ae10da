//! The field as the player in one seat sees it. Any bot knows its own hero and the map as they are. All else
//! comes through the methods here, which give the expert the truth and the other bots what they believe.

use super::attention::Attention;
use super::person::Person;
use super::tool::Tool;
use crate::field::{Effect, Enemy, EnemyId, Field, Hazard, Hero, Shot, Stage, Zone};
use crate::level::{Level, Rect, ThingId};
use crate::rules::{Build, Form};

pub struct Sight<'a> {
    /// The hero whom the bot plays.
    pub hero: &'a Hero,
    /// The other hero, if there are two.
    pub partner: Option<&'a Hero>,
    /// Whether it is the one to choose where the party goes.
    pub leads: bool,
    pub build: &'a Build,
    pub level: &'a Level,
    pub stage: &'a Stage,
    pub field: &'a Field,
    pub attention: Attention,
    /// The mark that it wants to walk to, in a room of the Unwritten.
    pub destination: Option<ThingId>,
    /// Whether an itinerary chooses its ways out of the map.
    pub has_itinerary: bool,
    /// The one hero that the bot fights with, if it is held to one.
    only: Option<Form>,
    person: Option<&'a Person>,
}

impl<'a> Sight<'a> {
    /// With no `person`, it is the expert's sight.
    pub fn new(hero: &'a Hero, field: &'a Field, person: Option<&'a Person>, only: Option<Form>) -> Self {
        Self {
            hero,
            partner: field.party.heroes.partner_of(hero.id),
            leads: true,
            build: &field.party.build,
            level: field.level(),
            stage: &field.stage,
            field,
            attention: person.map_or(Attention::FULL, |person| person.attention),
            destination: None,
            has_itinerary: false,
            only,
            person,
        }
    }

    pub fn is_experts(&self) -> bool {
        self.person.is_none()
    }

    /// Whether it may fight as that hero. Until Onimaru wakes there is only Fang, and one of two is who he is.
    pub fn may_fight_as(&self, form: Form) -> bool {
        match self.partner {
            None if self.build.has_onimaru() => self.only.is_none_or(|only| only == form),
            None => form == Form::Fang,
            Some(_) => form == self.hero.form(),
        }
    }

    /// Whether it can do a tool's work. With a partner Fang has no spells, and Onimaru uses Blast for Fang's weapons.
    pub fn can_wield(&self, tool: Tool) -> bool {
        self.partner.is_none() || self.hero.form() == Form::Onimaru || tool.form() == Form::Fang
    }

    /// The enemies that are awake.
    pub fn enemies(&self) -> impl Iterator<Item = (EnemyId, &'a Enemy)> {
        self.believed_or(self.field.crowd.active())
    }

    /// The enemies that are awake and may overlap `rect`.
    pub fn enemies_near(&self, rect: Rect) -> impl Iterator<Item = (EnemyId, &'a Enemy)> {
        self.believed_or(self.field.crowd.near(rect))
    }

    /// Whether it has come across an enemy, and so can find the way back to it.
    pub fn has_met(&self, enemy: EnemyId) -> bool {
        self.person.is_none_or(|person| person.met.contains(&enemy))
    }

    /// The enemies' shots.
    pub fn bullets(&self) -> impl Iterator<Item = &'a Shot> {
        let shots = self.person.map_or(&self.field.shots, |person| &person.belief.shots);
        shots.iter().filter(|shot| shot.is_hostile())
    }

    pub fn zones(&self) -> &'a [Zone] {
        self.person.map_or(&self.field.zones, |person| &person.belief.zones)
    }

    /// What the words that enemies wear have set going.
    pub fn effects(&self) -> impl Iterator<Item = &'a Effect> {
        let effects = self.person.map_or(&self.field.effects, |person| &person.belief.effects);
        effects.iter().filter(|effect| effect.is_hostile())
    }

    /// The state of a thing as a hazard, if it can tell.
    pub fn hazard(&self, thing: ThingId) -> Option<&'a Hazard> {
        let Some(person) = self.person else { return Some(&self.stage.props[thing].hazard) };
        person.belief.hazards.iter().find(|&&(id, _)| id == thing).map(|(_, hazard)| hazard)
    }

    fn believed_or(
        &self,
        truth: impl Iterator<Item = (EnemyId, &'a Enemy)>,
    ) -> impl Iterator<Item = (EnemyId, &'a Enemy)> {
        let believed = self.person.into_iter().flat_map(|person| &person.belief.enemies);
        believed
            .map(|(id, enemy)| (*id, enemy))
            .chain(self.is_experts().then_some(truth).into_iter().flatten())
    }
}
