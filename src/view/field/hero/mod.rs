//! A hero on screen: his pose, what he holds, and what his movement kicks up.

mod acting;
mod auras;
mod gear;
mod sabre;
mod scarf;

use glam::Vec2;

use super::focus::{Focus, HeroLight};
use super::{bow_wave, knots, pickups};
use crate::assets::looks::{Art, Frame, Glow, HeroLook, Looks, Move, MoveBeat, MovePose, palette};
use crate::field::hero::{InUse, Motion, Weapon};
use crate::field::{Event, Field, Hero, HeroEvent, PerSeat, Target};
use crate::level::Ground;
use crate::rules::hazards::FALL_TIME;
use crate::rules::skills::{DASH, EMP, LEAP};
use crate::rules::vitals::GRACE;
use crate::rules::{Build, Form, Item, Power, Ticks};
use crate::view::brush::Brush;
use crate::view::canvas::Canvas;
use crate::view::effects::{self, Effects, Motif, Particle};
use crate::view::motion::{ease_out, hump};
use acting::Acting;
pub use acting::{BLAST_WIND_UP, CAST_WIND_UP};
use gear::SabreGrip;
pub use gear::{FEET, MUZZLE};
use scarf::Scarf;

const NECK: Vec2 = Vec2::new(0.0, 0.5);
/// How many pixels he walks in one beat of his stride.
const STRIDE: f32 = 10.0;
const LEAP_HEIGHT: f32 = 12.0;
/// How many pixels his picture slides into a pit as he falls.
const SLIP: f32 = 8.0;
/// How long a wound shows in his pose.
const WINCE: Ticks = Ticks(12.0);
/// How long he kneels before he lies dead.
const KNEELING: Ticks = Ticks(24.0);
/// How many ticks he holds up a treasure.
const SHOWING_OFF: u32 = 60;
/// How many ticks a Switch leaves him alight.
const AFTERGLOW: u32 = 10;
/// How many ticks he cheers on being revived, if he is left to.
const CHEERING: u32 = 36;

#[derive(Clone, Debug, Default)]
pub struct HeroView {
    scarf: Scarf,
    acting: Acting,
    /// How far he has walked without stopping, in beats of his stride.
    walked: f32,
    /// The auto-target, and for how many ticks it has been that.
    mark: Option<(Target, u32)>,
    /// A treasure just found, and for how many more ticks he shows it.
    prize: Option<(Item, u32)>,
    afterglow: u32,
    cheering: u32,
    last_pos: Vec2,
    dash_start: Vec2,
}

impl HeroView {
    pub fn follow(
        &mut self,
        hero: &Hero,
        field: &Field,
        events: &[Event],
        looks: &Looks,
        effects: &mut Effects,
    ) {
        self.afterglow = self.afterglow.saturating_sub(1);
        self.cheering = self.cheering.saturating_sub(1);
        self.prize = self.prize.and_then(|(item, left)| Some((item, left.checked_sub(1)?)));
        self.mark = hero.target.map(|target| match self.mark {
            Some((old, held)) if old == target => (target, held + 1),
            _ => (target, 0),
        });
        let own_events = events.iter().filter_map(|event| event.of_hero(hero.id));
        self.acting.follow(hero, &field.party.build, own_events.clone());
        for event in own_events {
            match event {
                HeroEvent::Dashed => self.dash_start = self.last_pos,
                HeroEvent::Switched(_) | HeroEvent::Swapped { .. } | HeroEvent::Reeled { .. } => {
                    self.afterglow = AFTERGLOW
                }
                HeroEvent::Revived => (self.afterglow, self.cheering) = (AFTERGLOW, CHEERING),
                HeroEvent::Collected { item, .. } if item.is_treasure() => {
                    self.prize = Some((item, SHOWING_OFF))
                }
                _ => {}
            }
        }
        if let Some(moment) =
            self.acting.moment(hero, is_moving(hero)).filter(|moment| moment.beat == MoveBeat::Strike)
        {
            self.scarf.whip(moment.heading);
        }
        let neck = self.move_pose(hero, looks).and_then(|pose| pose.neck).map_or(NECK, |neck| FEET + neck);
        self.scarf.follow(hero.pos + neck - Vec2::Y * height(hero), looking(hero));
        self.tread(hero, field, effects);
        self.trail(hero, field, looks, effects);
        self.last_pos = hero.pos;
    }

    /// Each footfall marks the ground in its own way.
    fn tread(&mut self, hero: &Hero, field: &Field, effects: &mut Effects) {
        let before = self.walked as u32 / 2;
        let walking = hero.motion == Motion::Walking && is_moving(hero);
        self.walked = if walking { self.walked + hero.velocity.length() / STRIDE } else { 0.0 };
        if self.walked as u32 / 2 > before {
            let feet = hero.pos + FEET - Vec2::Y;
            match field.stage.terrain.ground().at(hero.pos) {
                Ground::Water => {
                    effects.emit(effects::RIPPLE, feet);
                    effects.scatter(effects::DROPLET, feet, 4.0);
                }
                Ground::Ice => effects.emit(effects::TWINKLE.on_ground(), feet),
                Ground::Grass => effects.shatter(feet, palette::LEAF, 2),
                _ => effects.emit(effects::DUST.moving(hero.velocity * -0.15), feet),
            }
        }
    }

    /// What a dash, Quick and the EMP leave in the air.
    fn trail(&self, hero: &Hero, field: &Field, looks: &Looks, effects: &mut Effects) {
        let frame = self.frame(hero, looks.hero(hero.form()), &field.party.build, field.tick);
        let ghost = |life, colour| Particle::still(frame, life).silhouette(colour).on_ground();
        if matches!(hero.motion, Motion::Dashing { .. }) {
            effects.emit(ghost(12.0, palette::PSI).fading(0.6), self.last_pos);
        } else if let Some(rank) = hero.powers.rank(Power::Quick)
            && is_moving(hero)
            && field.tick.is_multiple_of(3)
        {
            let colour = palette::PSI.mix(palette::GOLD, hero.powers.momentum.floor());
            effects.emit(ghost(6.0 + 4.0 * f32::from(rank.0), colour).fading(0.5), hero.pos);
        }
        if let Motion::Dashing { direction, left } = hero.motion
            && !left.is_running()
        {
            let streak = Motif::Streak { to: hero.pos.move_towards(self.dash_start, 9.0), width: 12.0 };
            effects.flourish(streak, self.dash_start, Glow::PSI, 2 * DASH.time.0 as u32);
            effects.emit(effects::DUST.moving(direction), hero.pos + FEET);
        }
        if hero.skills.emp.as_ref().is_some_and(|dome| dome.age >= EMP.time) {
            let radius = EMP.radius;
            effects.flourish(
                Motif::Ring { from: radius, to: radius, thickness: 3.0 },
                hero.pos,
                Glow::PSI,
                14,
            );
        }
    }

    fn draw_body(&self, hero: &Hero, light: HeroLight, field: &Field, canvas: &mut Canvas) {
        let tick = field.tick;
        let (feet, lift) = (hero.pos + FEET + slip(hero, field), height(hero));
        let (frame, footroom) = match self.move_pose(hero, canvas.looks) {
            Some(pose) => (pose.frame, MovePose::FOOTROOM),
            None => (self.frame(hero, canvas.looks.hero(hero.form()), &field.party.build, tick), 0),
        };
        if !matches!(hero.motion, Motion::Falling { .. }) {
            canvas.ground(Art::ShadowMedium, feet - Vec2::Y);
            if hero.form() == Form::Fang && hero.is_alive() {
                // A field can be drawn before its first tick, when the scarf has yet to find him.
                let mut scarf = self.scarf.clone();
                if self.last_pos != hero.pos {
                    scarf.follow(hero.pos + NECK, hero.facing);
                }
                scarf.draw(canvas, feet.y - 1.0, tick);
            }
        }
        if matches!(hero.motion, Motion::Dashing { .. }) {
            Brush::ground(palette::PSI).taper(canvas, (self.dash_start, 1.0), (hero.pos, 9.0));
        }
        let body = canvas.sprite(frame, feet).nudge(0, footroom - lift.round() as i32);
        light.shine_on(body);
        if is_wincing(hero) {
            body.flash(palette::EMBER, 0.7 * (1.0 - (GRACE - hero.flinch) / WINCE));
        } else if self.afterglow > 0 {
            body.flash(palette::WHITE, self.afterglow as f32 / AFTERGLOW as f32);
        } else if hero.is_alive() && hero.flinch.is_running() && (tick / 4).is_multiple_of(2) {
            body.opacity(0.45);
        }
        if let Motion::Leaping { direction, .. } = hero.motion {
            bow_wave::draw(canvas, hero.pos - Vec2::Y * lift, direction, tick);
        }
        if let Some((item, _)) = self.prize {
            pickups::draw_held(canvas, item, hero.pos - Vec2::Y * 19.0, tick);
        }
    }

    /// His picture while he swings or casts, if he has one for that.
    fn move_pose(&self, hero: &Hero, looks: &Looks) -> Option<MovePose> {
        let moment = self.acting.moment(hero, is_moving(hero)).filter(|_| hero.motion == Motion::Walking)?;
        moment.pose(looks.hero(hero.form()))
    }

    fn grip(&self, hero: &Hero, looks: &Looks) -> SabreGrip {
        SabreGrip {
            hand: self.move_pose(hero, looks).and_then(|pose| pose.hand),
            last_sweep: self.acting.last_sweep,
            next_is_clockwise: self.acting.next_is_clockwise(),
        }
    }

    /// His picture when he is in no move, or has no pictures of it.
    fn frame(&self, hero: &Hero, look: &HeroLook, build: &Build, tick: u32) -> Frame {
        match hero.motion {
            Motion::Dead { since } => look.death.frame(u32::from(since > KNEELING)),
            Motion::Falling { left } => look.fall.played(1.0 - left / FALL_TIME),
            Motion::Dashing { direction, .. } if direction.x != 0.0 => {
                look.dash.looped_toward(tick, direction)
            }
            Motion::Leaping { direction, .. } | Motion::Dashing { direction, .. } => {
                look.leap.looped_toward(tick, direction)
            }
            Motion::Landing { .. } => look.wind_up.looped_toward(tick, hero.facing),
            Motion::Walking => self.frame_on_foot(hero, look, build, tick),
        }
    }

    fn frame_on_foot(&self, hero: &Hero, look: &HeroLook, build: &Build, tick: u32) -> Frame {
        const BLINK_EVERY: u32 = 200;
        let blast =
            self.acting.moment(hero, is_moving(hero)).filter(|moment| moment.kind == Move::EnergyBlast);
        let looking = blast.map_or(looking(hero), |moment| moment.heading);
        let casts = matches!(hero.in_use(), Some(InUse::Spell(_))) && hero.charge(build).is_none();
        let standing = look.stand.toward(looking);
        let blinks = standing == look.stand.toward(Vec2::Y) && tick % BLINK_EVERY > BLINK_EVERY - 8;
        let pose = match hero.skills.ultimate.map(|ultimate| ultimate.form) {
            Some(Form::Fang) => &look.ultimate,
            Some(Form::Onimaru) if (tick / 3).is_multiple_of(2) => &look.strike,
            Some(Form::Onimaru) => &look.wind_up,
            None if hero.skills.emp.is_some() => &look.skill,
            None if hero.arms.swing.is_some() || blast.is_some() => &look.strike,
            None if is_wincing(hero) => return look.hurt.looped(tick).flipped(standing.flip),
            // On the move his legs keep walking, whatever his hands are doing.
            None if is_moving(hero) => return look.walk.frame_toward(self.walked as u32, looking),
            None if casts => &look.strike,
            None if hero.charge(build).is_some() || hero.skills.shield.raised.is_some() => &look.wind_up,
            None if self.prize.is_some() || self.cheering > 0 => &look.cheer,
            None if blinks => &look.blink,
            None => &look.stand,
        };
        pose.looped_toward(tick, looking)
    }
}

/// Draws every hero who is neither lost in a pit nor a knot, with all that he holds and has conjured.
pub fn draw_party(views: &PerSeat<HeroView>, focus: &Focus, field: &Field, canvas: &mut Canvas) {
    let is_lost = |hero: &Hero| !hero.is_alive() && field.stage.terrain.ground().at(hero.pos).is_pit();
    let shown: Vec<_> = views
        .iter()
        .zip(field.party.heroes.iter())
        .filter(|(_, hero)| !is_lost(hero) && knots::knotted_for(hero, field).is_none())
        .collect();
    for &(view, hero) in &shown {
        view.draw_body(hero, focus.light(hero, canvas.looks), field, canvas);
        gear::draw(hero, view.grip(hero, canvas.looks), field, canvas);
    }
    if let Some(aura) = field.aura.filter(|_| !shown.is_empty()) {
        gear::draw_level_aura(aura, canvas);
    }
    for (target, held) in shown.iter().filter_map(|(view, _)| view.mark) {
        gear::draw_reticle(field, target, held, canvas);
    }
}

/// How many more ticks his sabre is shown winding up, in a swing that the field has begun already.
pub fn ticks_until_strike(hero: &Hero) -> u32 {
    hero.arms.swing.as_ref().map_or(0, |swing| sabre::Sweep::of(swing).ticks_until_strike())
}

/// He looks where he aims while he attacks, and otherwise where he walks.
fn looking(hero: &Hero) -> Vec2 {
    match (&hero.arms.swing, hero.in_use()) {
        (Some(swing), Some(InUse::Weapon(Weapon::Sabre))) => swing.area.direction,
        (_, Some(_)) => hero.aim,
        _ if hero.skills.ultimate.is_some() => hero.aim,
        _ => hero.facing,
    }
}

fn height(hero: &Hero) -> f32 {
    match hero.motion {
        Motion::Leaping { left, .. } => LEAP_HEIGHT * hump(left / LEAP.time),
        _ => 0.0,
    }
}

/// A fall begins on the lip of a pit, so his picture slides in from there.
fn slip(hero: &Hero, field: &Field) -> Vec2 {
    let Motion::Falling { left } = hero.motion else { return Vec2::ZERO };
    let is_pit = |way: &Vec2| field.stage.terrain.ground().at(hero.pos + *way * SLIP).is_pit();
    let inwards: Vec2 = [Vec2::X, Vec2::NEG_X, Vec2::Y, Vec2::NEG_Y].into_iter().filter(is_pit).sum();
    inwards * SLIP * ease_out(1.0 - left / FALL_TIME)
}

fn is_moving(hero: &Hero) -> bool {
    hero.velocity.length() > 0.2
}

fn is_wincing(hero: &Hero) -> bool {
    hero.flinch > GRACE - WINCE
}
