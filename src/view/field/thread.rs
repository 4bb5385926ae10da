//! The thread between two heroes: a ply of each one's colour, twisted together. It hangs and swings as a string
//! does, and draws straight as it comes to hold them.

use glam::{FloatExt, Vec2};

use super::focus::hero_colour;
use crate::assets::looks::{Art, Glow, Looks, palette};
use crate::field::{Event, Field, Hero, HeroEvent, HeroId};
use crate::rules::{Element, Form};
use crate::view::Feedback;
use crate::view::brush::Brush;
use crate::view::canvas::Canvas;
use crate::view::cue::Cue;
use crate::view::effects::{self as fx, Effects, Motif, Particle, Spray};
use crate::view::motion::{cycle, hump, turn, wave};

/// The points of the string, with both ends.
const POINTS: usize = 17;
const LAST: usize = POINTS - 1;
/// How hard each point is pulled to between its neighbours, and how much of its speed it keeps each tick.
const STIFFNESS: f32 = 0.55;
const GLIDE: f32 = 0.93;
/// How many pixels the middle hangs when the heroes stand together, and the most that it ever does.
const LEAST_SAG: f32 = 9.0;
const MOST_SAG: f32 = 24.0;
/// Where it is tied, from a hero's middle.
const WAIST: Vec2 = Vec2::new(0.0, 3.0);
/// The dots of one twist, and how far each ply strays from the middle of a slack thread.
const TWIST: f32 = 15.0;
const PLY_SPREAD: f32 = 1.3;
/// The pixels from one dot of a ply to the next. At a whole pixel, a twist would leave gaps.
const STEP: f32 = 0.8;
/// The most dots between two points of the string.
const LONGEST_LINK: f32 = 200.0;
/// How many ticks a swap leaves it alight, and a pluck leaves it humming.
const FLASH_TICKS: u32 = 16;
const HUM_TICKS: u32 = 24;
/// For how many ticks it is wound in after a hero who has been reeled, and the share of its slack that each takes.
const WINDING_TICKS: u32 = 18;
const WINDING_SHARE: f32 = 0.2;
/// The pixels that a bead of light travels in a tick.
const BEAD_SPEED: f32 = 1.6;
/// For how many ticks each hero wears his player's number, and over how many that fades.
const TAGGED_TICKS: u32 = 150;
const TAG_FADE: f32 = 20.0;
const TAG_PLACE: Vec2 = Vec2::new(0.0, -21.0);

#[derive(Clone, Debug, Default)]
pub struct ThreadView {
    /// The points of the thread, from the first hero to the second.
    points: [Vec2; POINTS],
    speeds: [Vec2; POINTS],
    /// Who the first player was when last there were two, or none since there has been one.
    first_form: Option<Form>,
    is_taut: bool,
    flash: u32,
    hum: u32,
    winding: u32,
    tagged: u32,
}

impl ThreadView {
    pub fn follow(
        &mut self,
        field: &Field,
        events: &[Event],
        looks: &Looks,
        effects: &mut Effects,
        feedback: &mut Feedback,
    ) {
        let Some(pair) = field.party.heroes.pair() else { return self.come_apart(effects) };
        [self.flash, self.hum, self.tagged] =
            [self.flash, self.hum, self.tagged].map(|left| left.saturating_sub(1));
        self.greet(pair, field, looks, effects);
        let glow = glow(field);
        for event in events {
            match *event {
                Event::Hero(_, HeroEvent::Swapped { .. }) => self.swap(pair, glow, looks, effects),
                Event::Hero(id, HeroEvent::Reeled { from }) => {
                    self.reel(&field.party.heroes[id], from, looks, effects)
                }
                Event::Hero(_, HeroEvent::Revived) => (self.flash, self.hum) = (FLASH_TICKS, HUM_TICKS),
                _ => {}
            }
        }
        let tautness = field.party.heroes.tautness();
        // It must slacken a good way before it twangs again.
        let is_taut = tautness >= if self.is_taut { 0.7 } else { 0.99 };
        if is_taut && !self.is_taut {
            self.hum = HUM_TICKS;
            feedback.play(Cue::Taut);
        }
        self.is_taut = is_taut;
        self.swing(ends(pair), tautness, field.tick);
        self.shed(field, pair, effects);
    }

    pub fn draw(&self, field: &Field, canvas: &mut Canvas, flashes: bool) {
        let Some(pair) = field.party.heroes.pair() else { return };
        let thread = &field.party.thread;
        let (tautness, glow) = (field.party.heroes.tautness(), glow(field));
        let path = self.path(ends(pair), tautness, thread.strain(), field.tick);
        let shadow = Vec2::Y * 3.0.lerp(6.0, tautness);
        Brush::ground(palette::INK).opacity(0.3).dots(canvas, path.iter().map(|&(at, _)| at + shadow));
        let flash = self.flash as f32 / FLASH_TICKS as f32;
        let halo = 2.6 + 1.5 * thread.strain() + if flashes { 5.0 * flash } else { 0.0 };
        let strength = 0.13 + 0.12 * tautness.max(flash) + 0.03 * wave(field.tick, 90);
        let middle = path.len() / 2;
        for (hero, half) in pair.into_iter().zip([&path[..middle], &path[middle.saturating_sub(1)..]]) {
            let edge = |offset: f32| half.iter().map(move |&(at, side)| at + side * offset);
            let outline: Vec<_> = edge(halo).chain(edge(-halo).rev()).collect();
            let colour = glow.map_or(hero_colour(hero.form(), canvas.looks), |glow| glow.bright);
            Brush::ground(colour).opacity(strength).polygon(canvas, &outline);
        }

        // While Switch rests, the light drains from the thread and comes back from its ends.
        let (length, readiness) = (path.len() as f32, thread.swap_readiness());
        let heat = flash.max(0.55 * tautness * tautness).max(thread.strain());
        for (is_front, is_lit) in [(false, false), (false, true), (true, false), (true, true)] {
            for (ply, hero) in pair.into_iter().enumerate() {
                let own = match glow {
                    Some(glow) if hero.form() == Form::Onimaru => glow.bright,
                    Some(glow) => glow.core,
                    None => hero_colour(hero.form(), canvas.looks),
                };
                let dimness = if is_front { 0.0 } else { 0.2 } + if is_lit { 0.0 } else { 0.35 };
                let colour = own.mix(palette::NIGHT, dimness).mix(palette::WHITE, heat);
                let dots = (0..).zip(&path).filter_map(|(pixel, &(at, side))| {
                    let twist = turn(pixel as f32 / TWIST + ply as f32 / 2.0 - cycle(field.tick, 80));
                    let is_reached = (2.0 * pixel as f32 / length - 1.0).abs() >= 1.0 - readiness;
                    let spread = PLY_SPREAD.lerp(0.5, tautness) + flash;
                    ((twist.x >= 0.0, is_reached) == (is_front, is_lit)).then(|| at + side * twist.y * spread)
                });
                Brush::ground(colour).dots(canvas, dots);
            }
        }
        if readiness >= 1.0 {
            beads(&path, pair, field.tick, canvas);
        }
    }

    /// Shows whose each hero is, for a while after that may have changed.
    pub fn draw_tags(&self, field: &Field, canvas: &mut Canvas) {
        for hero in field.party.heroes.pair().into_iter().flatten().filter(|_| self.tagged > 0) {
            let (tag, colour) =
                (canvas.looks[Art::SeatTags].frame(hero.id.0.into()), hero_colour(hero.form(), canvas.looks));
            let at = hero.pos + TAG_PLACE + Vec2::Y * wave(field.tick, 50);
            canvas.mark(tag, at).tint(colour).opacity((self.tagged as f32 / TAG_FADE).min(1.0));
        }
    }

    /// Marks a second hero's coming, and a trade.
    fn greet(&mut self, pair: [&Hero; 2], field: &Field, looks: &Looks, effects: &mut Effects) {
        let before = self.first_form.replace(pair[0].form());
        if before == self.first_form {
            return;
        }
        let [from, to] = ends(pair);
        self.points = std::array::from_fn(|point| from.lerp(to, share(point)));
        (self.speeds, self.tagged) = (Default::default(), TAGGED_TICKS);
        // On a field's first tick, they have only come in together.
        if field.tick > 1 {
            self.flash = FLASH_TICKS;
            for hero in pair.into_iter().filter(|hero| before.is_some() || hero.id != HeroId::LEADER) {
                let glow = looks.hero(hero.form()).glow;
                effects.flourish(Motif::Pillar { width: 20.0 }, hero.pos + WAIST, glow, 22);
                effects.shimmer(hero.pos, glow, 30.0);
            }
        }
    }

    /// When the second hero leaves, the thread runs back into the first as sparks.
    fn come_apart(&mut self, effects: &mut Effects) {
        if self.first_form.take().is_none() {
            return;
        }
        effects.shimmer(self.points[LAST], Glow::ONI, 22.0);
        for (point, &at) in self.points.iter().enumerate() {
            let spark = fx::TWINKLE.tinted(palette::LILAC).moving((self.points[0] - at) * 0.1);
            effects.emit(spark.after((LAST - point) as f32 / 2.0), at);
        }
    }

    fn swap(&mut self, pair: [&Hero; 2], glow: Option<Glow>, looks: &Looks, effects: &mut Effects) {
        self.points.reverse();
        self.speeds.reverse();
        (self.flash, self.hum) = (FLASH_TICKS, HUM_TICKS);
        for (hero, other) in [(pair[0], pair[1]), (pair[1], pair[0])] {
            let (own, aside) =
                (looks.hero(hero.form()).glow, (hero.pos - other.pos).normalize_or_zero().perp() * 4.0);
            effects.flourish(Motif::Streak { to: hero.pos + aside, width: 9.0 }, other.pos + aside, own, 12);
            effects.shimmer(hero.pos, own, 22.0);
        }
        let spark = fx::TWINKLE.tinted(glow.map_or(palette::WHITE, |glow| glow.bright)).rising(0.4);
        self.points.iter().step_by(2).for_each(|&at| effects.scatter(spark, at, 4.0));
    }

    /// The hero is there at once. His ghosts follow along the thread, which is wound in after him.
    fn reel(&mut self, hero: &Hero, from: Vec2, looks: &Looks, effects: &mut Effects) {
        const GHOSTS: u32 = 6;
        let look = looks.hero(hero.form());
        (self.flash, self.winding) = (FLASH_TICKS, WINDING_TICKS);
        effects.flourish(Motif::Streak { to: hero.pos, width: 8.0 }, from, look.glow, 14);
        effects.spray(fx::DUST, hero.pos + WAIST, Spray::around(6, 1.3));
        for step in (0..GHOSTS).filter(|_| hero.is_alive()) {
            let ghost = Particle::still(look.leap.toward(hero.pos - from), 5.0 + 2.5 * step as f32);
            let ghost = ghost.silhouette(hero_colour(hero.form(), looks)).fading(0.55);
            effects.emit(ghost, from.lerp(hero.pos, step as f32 / GHOSTS as f32));
        }
    }

    fn swing(&mut self, [from, to]: [Vec2; 2], tautness: f32, tick: u32) {
        let sag = (LEAST_SAG + from.distance(to) / 8.0).min(MOST_SAG) * (1.0 - tautness);
        // A string at rest under this weight hangs by `sag`. The breeze keeps one that runs down the screen from
        // lying straight.
        let weight = Vec2::new(0.35 * wave(tick, 260), 1.0) * 8.0 * STIFFNESS * sag / (LAST * LAST) as f32;
        (self.points[0], self.points[LAST]) = (from, to);
        // Left to itself, so long a string would whip far past them.
        if let Some(left) = self.winding.checked_sub(1) {
            (self.winding, self.speeds) = (left, Default::default());
            for (index, point) in self.points.iter_mut().enumerate() {
                *point = point
                    .lerp(from.lerp(to, share(index)) + Vec2::Y * sag * hump(share(index)), WINDING_SHARE);
            }
            return;
        }
        for (speed, three) in self.speeds[1..].iter_mut().zip(self.points.windows(3)) {
            *speed = (*speed + (three[0] + three[2] - 2.0 * three[1]) * STIFFNESS + weight) * GLIDE;
        }
        self.points.iter_mut().zip(self.speeds).take(LAST).skip(1).for_each(|(point, speed)| *point += speed);
    }

    /// An element drips, smoulders or crackles from it.
    fn shed(&self, field: &Field, pair: [&Hero; 2], effects: &mut Effects) {
        let mote = match field.party.thread_element() {
            Some(Element::Fire) => fx::EMBER,
            Some(Element::Water) => fx::DROPLET,
            Some(Element::Frost) => fx::SNOWFLAKE,
            Some(Element::Shock) => fx::ARC,
            Some(Element::Psi) => fx::TWINKLE.tinted(palette::PSI),
            None => return,
        };
        if effects.rng.between(0.0, 1200.0) < pair[0].pos.distance(pair[1].pos) {
            let at = self.points[effects.rng.bits() as usize % POINTS];
            effects.scatter(mote, at, 2.0);
        }
    }

    /// A place for about each pixel of its length, and the way across it there.
    fn path(&self, [from, to]: [Vec2; 2], tautness: f32, strain: f32, tick: u32) -> Vec<(Vec2, Vec2)> {
        let across = (to - from).normalize_or_zero().perp();
        let hum = 4.0 * self.hum as f32 / HUM_TICKS as f32 * wave(tick, 5) + 1.5 * strain * wave(tick, 3);
        // A hero who has joined behind a menu is drawn before the string has found him.
        let strayed = [from - self.points[0], to - self.points[LAST]];
        let points: [Vec2; POINTS] = std::array::from_fn(|point| {
            let along = share(point);
            let hanging = self.points[point] + strayed[0].lerp(strayed[1], along);
            hanging.lerp(from.lerp(to, along), tautness * tautness) + across * hum * hump(along)
        });
        let (mut path, mut overshoot) = (Vec::new(), 0.0);
        for link in points.windows(2) {
            let (way, length) = (link[1] - link[0]).normalize_and_length();
            let steps = ((length - overshoot) / STEP).ceil().clamp(0.0, LONGEST_LINK);
            path.extend(
                (0..steps as u32).map(|step| (link[0] + way * (overshoot + step as f32 * STEP), way.perp())),
            );
            overshoot += steps * STEP - length;
        }
        path
    }
}

/// A bead of light runs from each standing hero to the other, while they can swap.
fn beads(path: &[(Vec2, Vec2)], pair: [&Hero; 2], tick: u32, canvas: &mut Canvas) {
    const EVERY: u32 = 360;
    for (end, hero) in (0..).zip(pair).filter(|(_, hero)| hero.is_alive()) {
        let gone = (((tick + end * EVERY / 2) % EVERY) as f32 * BEAD_SPEED / STEP) as usize;
        let Some(&(at, _)) = (if end == 0 { path.get(gone) } else { path.iter().nth_back(gone) }) else {
            continue;
        };
        let colour = hero_colour(hero.form(), canvas.looks);
        Brush::ground(colour).opacity(0.45).disc(canvas, at, 3.5 + 0.5 * wave(tick, 20));
        Brush::ground(palette::WHITE).disc(canvas, at, 1.5);
    }
}

fn glow(field: &Field) -> Option<Glow> {
    field.party.thread_element().map(|element| Glow::of_element(Some(element)))
}

fn ends(pair: [&Hero; 2]) -> [Vec2; 2] {
    pair.map(|hero| hero.pos + WAIST)
}

/// How far along the string a point is, from 0 to 1.
fn share(point: usize) -> f32 {
    point as f32 / LAST as f32
}
