//! Draws the stick, the buttons and the wheel over a finished frame.

use std::f32::consts::{FRAC_PI_2, PI, TAU};

use glam::{IVec2, Vec2};

use super::faces::{self, ButtonFace};
use super::marks::TouchMark;
use crate::assets::looks::{Art, Frame, palette};
use crate::assets::wording::Line;
use crate::console::{Anchor, Layer, Sprite, VIEWPORT};
use crate::duel::Duel;
use crate::field::Party;
use crate::field::hero::Powers;
use crate::game::{Game, Play};
use crate::input::Action;
use crate::rules::SECOND;
use crate::touch::{Layout, ThumbStick, TouchButton, Touches, WHEEL_RADII, WheelItem, spokes};
use crate::view::Hud;
use crate::view::brush::{Brush, CircleArc};
use crate::view::canvas::Canvas;
use crate::view::widgets::Ui;

/// How solid a control is with someone right under it, and the pixels from its rim at which it begins to fade.
const FADED: f32 = 0.3;
const FADING_RANGE: f32 = 20.0;
/// How solid a button's cloth is. The field shows through it.
const CLOTH: f32 = 0.5;
/// The pixels from a plate's edge to its cloth.
const RIM: f32 = 4.0;
const STICK_RADIUS: f32 = 36.0;
/// The farthest that the stick's knob is drawn from its base, in pixels.
const KNOB_TRAVEL: f32 = 22.0;
const SPOKE_RADIUS: f32 = 16.0;
/// The ticks for which the buttons of a trial wear the marks that its lesson named them by.
const REMINDER_TICKS: u32 = 5 * SECOND;
const SHADE: Brush = Brush::new(Layer::Viewport, palette::INK);

pub fn draw_touches(canvas: &mut Canvas, hud: &Hud, touches: &Touches, game: &Game) {
    let ui = &mut Ui { canvas, hud, tick: game.tick() as u32 };
    let layout = touches.layout();
    let play = game.play().filter(|_| layout == Layout::Field);
    let duel = game.trial().map(|trial| &trial.duel).filter(|_| layout == Layout::Duel);
    let actors = play.map(|play| actors(ui.canvas, play)).or(duel.map(fighters)).unwrap_or_default();
    let presence = |centre: Vec2, radius: f32| {
        let gap = actors.iter().map(|actor| actor.distance(centre) - radius).fold(FADING_RANGE, f32::min);
        FADED + (1.0 - FADED) * gap.max(0.0) / FADING_RANGE
    };
    let is_named = duel.is_some_and(|duel| duel.tick < REMINDER_TICKS)
        || play.is_some_and(|play| play.popups.open().is_some() || play.popups.bark().is_some());
    if layout.has_stick() {
        let held = touches.stick();
        let shown = held.unwrap_or(ThumbStick::AT_REST);
        stick(
            ui,
            shown,
            presence(shown.base, STICK_RADIUS) * if held.is_some() || is_named { 0.95 } else { 0.6 },
        );
    }
    if let Some(play) = play.filter(|_| touches.is_wheel_open()) {
        return wheel(ui, &play.field.party, touches.pointed_item(&play.field.party));
    }
    for button in layout.buttons(game) {
        let (centre, radius) = (button.centre(), button.radius());
        let token = Token {
            centre,
            radius,
            plate: plate(button),
            face: faces::of_button(ui.looks(), button, layout, game),
            is_lit: touches.is_pressed(button),
            opacity: presence(centre, radius),
        };
        token.draw(ui);
        if let Some(mark) = TouchMark::of(button).filter(|_| is_named) {
            let badge = ui.looks()[Art::TouchMarks].frame(mark as u32);
            centred(ui, badge, centre - (radius - 2.0) * 0.7);
        }
    }
    if let Some(hero) = play.map(|play| play.field.party.heroes.leader())
        && hero.character.meters[hero.form()].is_full()
    {
        // The ultimate waits on the wheel, in the direction of this star.
        let at =
            TouchButton::Wheel.centre() - Vec2::X * (TouchButton::Wheel.radius() + 4.0 + ui.bob() as f32);
        let (star, glint) = (ui.looks()[Art::Star].frame(0), 0.45 * ui.pulse(36));
        centred(ui, star, at).flash(palette::WHITE, glint);
    }
}

/// Where in the viewport the heroes and the enemies are.
fn actors(canvas: &Canvas, Play { field, .. }: &Play) -> Vec<Vec2> {
    let places = field
        .party
        .heroes
        .iter()
        .map(|hero| hero.pos)
        .chain(field.crowd.active().map(|(_, enemy)| enemy.pos));
    places.map(|pos| canvas.to_viewport(pos).as_vec2()).collect()
}

/// The same in a duel, whose pixels are the viewport's.
fn fighters(duel: &Duel) -> Vec<Vec2> {
    const WAIST: Vec2 = Vec2::new(0.0, -20.0);
    vec![duel.hero.body.feet + WAIST, duel.oni.body.feet + WAIST]
}

fn plate(button: TouchButton) -> Art {
    match button {
        TouchButton::Attack => Art::TouchAttackPlate,
        TouchButton::Skill1 => Art::TouchFirstSkillPlate,
        TouchButton::Skill2 => Art::TouchSecondSkillPlate,
        TouchButton::Confirm => Art::TouchConfirmPlate,
        TouchButton::Wheel => Art::TouchWheelPlate,
        TouchButton::Corner => Art::TouchSmallPlate,
    }
}

fn centred<'a>(ui: &'a mut Ui, frame: Frame, centre: Vec2) -> &'a mut Sprite {
    ui.canvas.overlay(frame, centre).anchor(Anchor::Centre)
}

/// A base that is on a border is drawn at the frame's edge.
fn stick(ui: &mut Ui, ThumbStick { base, thumb }: ThumbStick, opacity: f32) {
    let centre = base.clamp(Vec2::splat(STICK_RADIUS), VIEWPORT.as_vec2() - STICK_RADIUS).round();
    let [plate, knob] = [Art::TouchStick, Art::TouchStickKnob].map(|art| ui.looks()[art].frame(0));
    SHADE.opacity(0.6 * CLOTH * opacity).disc(ui.canvas, centre, STICK_RADIUS - 2.0);
    centred(ui, plate, centre).opacity(opacity);
    centred(ui, knob, centre + (thumb - base).clamp_length_max(KNOB_TRAVEL)).opacity(opacity);
}

/// A round button, or an item of the wheel.
struct Token {
    centre: Vec2,
    radius: f32,
    plate: Art,
    face: ButtonFace,
    is_lit: bool,
    opacity: f32,
}

impl Token {
    fn draw(&self, ui: &mut Ui) {
        let Self { centre, radius, face, opacity, .. } = *self;
        let (is_waiting, glare) = (face.wait > 0.0, f32::from(self.is_lit));
        let cloth = SHADE.colour(if self.is_lit { palette::VIOLET } else { palette::INK });
        cloth.opacity(CLOTH * opacity).disc(ui.canvas, centre, radius - 2.0);
        let icon = centred(ui, face.icon, centre + Vec2::Y * glare).opacity(opacity);
        icon.zoom(if radius > SPOKE_RADIUS { 2 } else { 1 });
        icon.flash(palette::SLATE, if is_waiting { 0.3 } else { 0.0 });
        if is_waiting {
            // The shade draws back clockwise from the top.
            let turn = TAU * face.wait.min(1.0);
            let arc = CircleArc { centre, start: -FRAC_PI_2, turn: -turn };
            SHADE.opacity(0.5 * opacity).sweep(ui.canvas, arc, |_| (0.0, radius - RIM));
        }
        let plate = ui.looks()[self.plate].frame(0);
        let (tinge, amount) = if is_waiting { (palette::SLATE, 0.65) } else { (palette::WHITE, 0.5 * glare) };
        centred(ui, plate, centre).opacity(0.9 * opacity).flash(tinge, amount);
        if is_waiting {
            // Shade alone cannot be read on a dark floor, so a thread of light runs round the rim behind it.
            let arc = CircleArc { centre, start: -FRAC_PI_2, turn: TAU * (1.0 - face.wait).max(0.0) };
            SHADE
                .colour(palette::GOLD)
                .opacity(opacity)
                .sweep(ui.canvas, arc, |_| (radius - 3.4, radius - 1.0));
        }
        if let Some((left, most)) = face.charges {
            for charge in 0..most {
                let way = Vec2::from_angle(FRAC_PI_2 + 0.3 * (f32::from(most - 1) / 2.0 - f32::from(charge)));
                let bead = ui.looks()[Art::TouchBead].frame(0);
                let shade = if charge < left { 0.0 } else { 0.9 };
                centred(ui, bead, centre + way * (radius - 2.0))
                    .flash(palette::NIGHT, shade)
                    .opacity(opacity);
            }
        }
    }
}

fn wheel(ui: &mut Ui, party: &Party, pointed: Option<WheelItem>) {
    const BAND: f32 = 19.0;
    let hub = TouchButton::Wheel.centre();
    let rings = if party.build.spells.chosen().is_some() { &WHEEL_RADII[..] } else { &WHEEL_RADII[..1] };
    for &radius in rings {
        // The bands run on off the edge of the screen.
        let arc = CircleArc::facing(hub, Vec2::NEG_X, 1.5 * PI);
        SHADE.opacity(0.55).sweep(ui.canvas, arc, |_| (radius - BAND, radius + BAND));
        SHADE.colour(palette::AMBER).opacity(0.7).dithered().ring(ui.canvas, hub, radius + 1.0, 1.0);
    }
    let face = ButtonFace { icon: ui.looks()[Art::TouchWheel].frame(0), wait: 0.0, charges: None };
    let radius = TouchButton::Wheel.radius();
    Token { centre: hub, radius, plate: Art::TouchWheelPlate, face, is_lit: false, opacity: 1.0 }.draw(ui);
    let mut spokes = spokes(party);
    // The one that is pointed at is enlarged, and goes over its neighbours.
    spokes.sort_by_key(|spoke| Some(spoke.item) == pointed);
    for spoke in spokes {
        let is_lit = Some(spoke.item) == pointed;
        let is_chosen = party.build.spells.chosen().map(WheelItem::Spell) == Some(spoke.item);
        let (plate, radius) = match (is_lit, is_chosen) {
            (true, _) => (Art::TouchWheelPlate, radius),
            (false, true) => (Art::TouchChosenPlate, SPOKE_RADIUS),
            (false, false) => (Art::TouchSmallPlate, SPOKE_RADIUS),
        };
        SHADE.colour(palette::NIGHT).disc(ui.canvas, spoke.centre, radius - 2.0);
        let face = faces::of_item(ui.looks(), spoke.item, party);
        Token { centre: spoke.centre, radius, plate, face, is_lit, opacity: 1.0 }.draw(ui);
    }
    if let Some(item) = pointed {
        name(ui, item);
    }
}

/// Names an item above the wheel, since the thumb hides the item itself.
fn name(ui: &mut Ui, item: WheelItem) {
    const TOP: IVec2 = IVec2::new(504, 44);
    let words = ui.wording();
    let name = match item {
        WheelItem::Spell(spell) => words.spell(spell),
        WheelItem::Power(power) => words.action(Powers::key(power)),
        WheelItem::Ultimate => words.action(Action::Ultimate),
        WheelItem::Map => words.line(Line::Map),
    };
    ui.label(name, TOP, 2 * (VIEWPORT.x - TOP.x));
}
