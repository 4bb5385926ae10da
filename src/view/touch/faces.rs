//! What each touch button and each item of the wheel shows: what it would do now, and how soon it can.

use crate::assets::looks::{Art, Frame, Looks};
use crate::field::{Hero, Party};
use crate::game::{Game, Play};
use crate::rules::skills::{DASH, EMP, ENERGY_BLAST_COOLDOWN, ENERGY_SHIELD, ULTIMATE_KILLS};
use crate::rules::{Build, Form, Spell};
use crate::touch::{Layout, TouchButton, WheelItem};

#[derive(Clone, Copy)]
pub struct ButtonFace {
    /// Two cells by two.
    pub icon: Frame,
    /// The share of its cooldown that is still to run. It is 1 if it cannot be used, for however long.
    pub wait: f32,
    /// How many charges it has, and how many it can hold.
    pub charges: Option<(u8, u8)>,
}

impl ButtonFace {
    fn ready(icon: Frame) -> Self {
        Self { icon, wait: 0.0, charges: None }
    }

    fn of(looks: &Looks, art: Art) -> Self {
        Self::ready(looks[art].frame(0))
    }

    fn waiting(self, wait: f32) -> Self {
        Self { wait, ..self }
    }
}

pub fn of_button(looks: &Looks, button: TouchButton, layout: Layout, game: &Game) -> ButtonFace {
    let art = match (layout, button, game.play()) {
        (Layout::Field | Layout::Duel, TouchButton::Corner, _) => Art::TouchPause,
        (Layout::Rolling, ..) => Art::TouchSkip,
        (Layout::Field, _, Some(play)) => return in_field(looks, button, play),
        (Layout::Duel, TouchButton::Attack, _) => Art::TouchSabre,
        (Layout::Duel, TouchButton::Skill1, _) => Art::TouchDash,
        (Layout::Duel, ..) => Art::TouchJump,
        _ => Art::TouchBack,
    };
    ButtonFace::of(looks, art)
}

fn in_field(looks: &Looks, button: TouchButton, play: &Play) -> ButtonFace {
    let (hero, build) = (play.field.party.heroes.leader(), play.build());
    let (skills, face) = (&hero.skills, |art| ButtonFace::of(looks, art));
    match (button, hero.form()) {
        (TouchButton::Attack, form) => match build.spells.chosen().filter(|_| form == Form::Onimaru) {
            Some(spell) => of_spell(looks, spell, hero, build),
            None => face(Art::TouchSabre),
        },
        (TouchButton::Skill1, Form::Fang) => {
            face(Art::TouchDash).waiting(skills.dash_cooldown / DASH.cooldown)
        }
        (TouchButton::Skill2, Form::Fang) => face(Art::TouchEmp).waiting(skills.emp_cooldown / EMP.cooldown),
        (TouchButton::Skill1, Form::Onimaru) => ButtonFace {
            charges: Some((skills.shield.charges, ENERGY_SHIELD.charges)),
            ..face(Art::TouchShield).waiting(f32::from(skills.shield.charges == 0))
        },
        (TouchButton::Skill2, Form::Onimaru) => {
            face(Art::TouchPush).waiting(skills.blast_cooldown / ENERGY_BLAST_COOLDOWN)
        }
        (TouchButton::Confirm, _) if play.confirm_is_for_text(hero) => face(Art::TouchNext),
        (TouchButton::Confirm, _) if play.field.usable(hero).is_some() => face(Art::TouchTalk),
        (TouchButton::Confirm, _) => face(Art::TouchLeap).waiting(f32::from(!hero.can_leap(build))),
        (TouchButton::Wheel, form) if build.has_onimaru() => {
            ButtonFace::ready(looks.hero(form.other()).face.frame(0))
        }
        (TouchButton::Wheel, _) => face(Art::TouchWheel),
        (TouchButton::Corner, _) => face(Art::TouchPause),
    }
}

fn of_spell(looks: &Looks, spell: Spell, hero: &Hero, build: &Build) -> ButtonFace {
    let row = build.spell_row(spell);
    let wait = match hero.casting.cooldowns[spell] / row.cooldown {
        _ if hero.vitals().s() < row.cost => 1.0,
        // A stream cools down many times a second.
        _ if row.streams => 0.0,
        share => share,
    };
    ButtonFace::ready(looks.spell(spell).emblem.frame(0)).waiting(wait)
}

pub fn of_item(looks: &Looks, item: WheelItem, party: &Party) -> ButtonFace {
    let (hero, build) = (party.heroes.leader(), &party.build);
    match item {
        WheelItem::Spell(spell) => of_spell(looks, spell, hero, build),
        WheelItem::Power(power) => {
            let wait = match hero.powers.active[power] {
                Some((rank, left)) => left / power.time(rank),
                None => f32::from(!hero.vitals().can_spend_l(power.cost(&build.loadout()))),
            };
            ButtonFace::ready(looks.power(power).emblem.frame(0)).waiting(wait)
        }
        WheelItem::Ultimate => {
            let kills = hero.character.meters[hero.form()].kills();
            ButtonFace::of(looks, Art::Star).waiting(1.0 - f32::from(kills) / f32::from(ULTIMATE_KILLS))
        }
        WheelItem::Map => ButtonFace::of(looks, Art::TouchMap),
    }
}
