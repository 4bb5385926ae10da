//! Turns what the bot wants into buttons and sticks, with a release between any two presses.

use glam::{IVec2, Vec2};

use super::sight::Sight;
use super::tool::Tool;
use crate::input::{Action, Actions, Input, Pointer};
use crate::rules::{Energy, Form, Spell};

/// How far it charges an attack that only has to be heavy.
const ENOUGH_CHARGE: f32 = 0.15;
/// The S that it wants before it begins to charge Blast, which pays for the tap and for the release.
const S_FOR_A_CHARGE: Energy = Energy(30.0);

#[derive(Clone, Debug, Default)]
pub struct Hands {
    before: Actions,
    now: Input,
    /// The fewest ticks from one tap of a button that is drummed on to the next.
    tap_ticks: u32,
    /// The ticks until it can tap such a button again.
    rest: u32,
}

impl Hands {
    /// Hands that tap attack, or step along the spell bar, at most once in `tap_ticks`.
    pub fn slowed_to(tap_ticks: u32) -> Self {
        Self { tap_ticks, ..Self::default() }
    }

    /// Hands over this tick's input, and starts on the next.
    pub fn finish(&mut self) -> Input {
        self.before = self.now.held;
        self.rest = self.rest.saturating_sub(1);
        std::mem::take(&mut self.now)
    }

    pub fn hold(&mut self, action: Action) {
        self.now.held.insert(action);
    }

    /// Presses afresh, which it can do on every other tick at best.
    pub fn tap(&mut self, action: Action) {
        let is_drummed = matches!(action, Action::Attack | Action::NextSpell | Action::PrevSpell);
        if self.before.contains(action) || (is_drummed && self.rest > 0) {
            return;
        }
        self.hold(action);
        if is_drummed {
            self.rest = self.tap_ticks;
        }
    }

    pub fn walk(&mut self, direction: Vec2) {
        self.now.movement = direction.into();
    }

    pub fn aim(&mut self, direction: Vec2) {
        self.now.aim = direction.normalize_or_zero().into();
    }

    /// Puts the pointer on a pixel of the viewport.
    pub fn point(&mut self, at: IVec2) {
        self.now.pointer = Some(Pointer { x: at.x as i16, y: at.y as i16 });
    }

    /// Switches hero and spell toward `tool`, and says whether it is in hand.
    pub fn take_up(&mut self, tool: Tool, sight: &Sight) -> bool {
        let right_hero = sight.hero.form() == tool.form();
        match sight.partner {
            _ if right_hero => {}
            None => self.tap(Action::Switch),
            Some(_) => return false,
        }
        let Tool::Spell(spell) = tool else { return right_hero };
        let spells = &sight.build.spells;
        let place = |wanted| spells.known().position(|known| Some(known) == wanted).unwrap_or_default();
        let count = spells.known().count();
        let forwards = (place(Some(spell)) + count - place(spells.chosen())) % count;
        match forwards {
            0 => return right_hero,
            _ if forwards <= count / 2 => self.tap(Action::NextSpell),
            _ => self.tap(Action::PrevSpell),
        }
        false
    }

    /// Uses `tool` on something that lies `toward` from the hero.
    pub fn strike(&mut self, tool: Tool, toward: Vec2, sight: &Sight) {
        let hero = sight.hero;
        self.aim(toward);
        match tool {
            _ if sight.partner.is_none() || hero.form() == Form::Fang => {}
            Tool::Taps => return self.strike(Tool::Spell(Spell::Blast), toward, sight),
            Tool::Charge => return self.charge_blast(sight),
            Tool::Spell(_) => {}
        }
        let charging = hero.charge(sight.build).is_some();
        if !self.take_up(tool, sight) || (hero.vitals().s() < tool.cost(sight.build) && !charging) {
            return;
        }
        match tool {
            Tool::Charge if hero.charge(sight.build).is_none_or(|charge| charge < ENOUGH_CHARGE) => {
                self.hold(Action::Attack)
            }
            Tool::Charge => {}
            Tool::Spell(spell) if sight.build.spell_row(spell).streams => self.hold(Action::Attack),
            Tool::Spell(spell) if hero.casting.cooldowns[spell].is_running() => {}
            // A tap during the stream would only waste S.
            Tool::Taps if hero.arms.stream.is_running() => {}
            Tool::Spell(_) | Tool::Taps => self.tap(Action::Attack),
        }
    }

    /// Onimaru's heavy attack.
    fn charge_blast(&mut self, sight: &Sight) {
        let hero = sight.hero;
        let can_pay = hero.casting.held.is_some() || hero.vitals().s() >= S_FOR_A_CHARGE;
        let is_full = hero.charge(sight.build).is_some_and(|charge| charge >= 1.0);
        if self.take_up(Tool::Spell(Spell::Blast), sight) && can_pay && !is_full {
            self.hold(Action::Attack);
        }
    }
}
