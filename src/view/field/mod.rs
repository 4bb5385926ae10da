//! Draws the top-down field, and turns its events into debris, shake and sound.

mod ailments;
mod ambience;
mod appearance;
mod blanks;
mod blocks;
mod bosses;
mod bow_wave;
mod contour;
mod cues;
mod enemies;
mod entrances;
mod figures;
mod focus;
mod gates;
mod ground;
mod guards;
mod hazards;
mod hero;
mod knots;
mod labels;
mod lair;
mod landing;
mod pickups;
mod poses;
mod props;
mod rig;
mod shots;
mod sounds;
mod spectacle;
mod spills;
mod tells;
mod thieves;
mod thread;
mod words;
mod zones;

use glam::Vec2;

pub(crate) use blanks::ink as blank_ink;
pub(crate) use focus::hero_colour;
pub(crate) use rig::Placing;
pub(crate) use sounds::{music, named_music};
pub(crate) use words::word_cue;

use super::Feedback;
use super::canvas::Canvas;
use super::effects::Effects;
use super::scenery;
use crate::assets::Content;
use crate::assets::looks::Looks;
use crate::field::{Event, Field, PerSeat};
use crate::game::Options;
use crate::rules::Percent;
use focus::Focus;
use ground::GroundView;
use hero::HeroView;
use knots::Knots;
use lair::LairView;
use landing::Landings;
use rig::Rigs;
use thread::ThreadView;
use words::WordsView;

#[derive(Clone, Default)]
pub struct FieldView {
    /// How many pixels photo mode has moved the view from the game's camera.
    pub pan: Vec2,
    pub(super) scenery: scenery::SceneryView,
    ground: GroundView,
    focus: Focus,
    effects: Effects,
    heroes: PerSeat<HeroView>,
    thread: ThreadView,
    knots: Knots,
    rigs: Rigs,
    lair: LairView,
    words: WordsView,
    landings: Landings,
    sounds: sounds::FieldSounds,
    /// The field's tick when last observed. One that does not follow on is a new field.
    tick: u32,
}

impl FieldView {
    /// Call it after each tick that the field has run, with that tick's events.
    pub fn observe(&mut self, field: &Field, events: &[Event], looks: &Looks, feedback: &mut Feedback) {
        if field.tick <= self.tick {
            (self.focus, self.effects, self.heroes, self.sounds) = Default::default();
            (self.rigs, self.lair, self.words, self.landings) = Default::default();
            (self.thread, self.knots) = Default::default();
        }
        self.tick = field.tick;
        self.focus.follow(field);
        self.effects.advance();
        for (view, hero) in self.heroes.iter_mut().zip(field.party.heroes.iter()) {
            view.follow(hero, field, events, looks, &mut self.effects);
        }
        self.thread.follow(field, events, looks, &mut self.effects, feedback);
        self.knots.follow(field, looks, &mut self.effects, feedback);
        self.rigs.follow(field, looks, &mut self.effects, feedback);
        self.lair.follow(field, events);
        self.words.follow(field, events, looks, &mut self.effects);
        spectacle::sustain(field, looks, &mut self.effects, feedback);
        shots::trail(field, looks, &mut self.effects);
        for event in &self.landings.follow(field, events) {
            spectacle::show(event, field, looks, &mut self.effects);
        }
        self.sounds.hear(field, events, looks, feedback);
    }

    pub fn draw(&mut self, field: &Field, content: &Content, options: &Options, canvas: &mut Canvas) {
        let shake = self.effects.jolt.offset(Percent(options.shake.into()).factor());
        let corner = field.stage.camera.view().min + shake;
        self.scenery.dimness = self.focus.dimness();
        self.draw_setting(field, content, corner, field.world_time as u32, canvas);
        gates::barrier(field, canvas, field.world_time as u32);
        if !field.stage.camera.is_sliding() {
            // The shade moves with the shake, or it would flicker along the edges of a full-screen room.
            let room = field.stage.room().shifted(shake);
            canvas.shade_outside(room.min, room.max);
        }
        self.draw_action(field, canvas, options.flashes);
        if options.flashes {
            self.effects.jolt.draw_flash(canvas);
        }
    }

    /// Draws the heroes, the enemies and all that they do, without the place that they do it in.
    pub(crate) fn draw_action(&self, field: &Field, canvas: &mut Canvas, flashes: bool) {
        self.lair.draw(field, canvas);
        self.words.draw(field, canvas);
        zones::draw(field, canvas);
        enemies::draw(field, &self.rigs, &self.landings, canvas, flashes);
        thieves::draw(field, canvas);
        props::invite(field, canvas);
        ailments::draw(field, canvas);
        canvas.essential(|canvas| {
            self.focus.draw_rings(field, canvas);
            self.thread.draw(field, canvas, flashes);
            knots::draw(field, canvas);
            hero::draw_party(&self.heroes, &self.focus, field, canvas);
            shots::draw_missiles(field, canvas);
        });
        self.effects.draw(canvas, flashes);
        enemies::draw_names(field, &self.rigs, canvas);
        canvas.essential(|canvas| self.focus.draw_pointers(field, canvas));
        self.thread.draw_tags(field, canvas);
        // Last, so that no firework ever hides what can hurt.
        canvas.essential(|canvas| shots::draw_bullets(field, canvas));
    }

    /// Draws the place and what stands in it, without the heroes or the fighting. A plot is played in front of this.
    pub(crate) fn draw_place(
        &mut self,
        field: &Field,
        content: &Content,
        corner: Vec2,
        tick: u32,
        canvas: &mut Canvas,
    ) {
        self.scenery.dimness = 0.0;
        self.draw_setting(field, content, corner, tick, canvas);
        // A barrier that has begun to fall would hang there, since the field stands still.
        if field.stage.fight.is_some() {
            gates::barrier(field, canvas, tick);
        }
    }

    fn draw_setting(
        &mut self,
        field: &Field,
        content: &Content,
        corner: Vec2,
        tick: u32,
        canvas: &mut Canvas,
    ) {
        let level = field.level();
        canvas.look_at(corner + self.pan, -level.origin());
        self.scenery.show(content, level, tick.into(), canvas.console());
        self.ground.draw(&field.stage.terrain, canvas, tick, self.scenery.dimness);
        let things = &blocks::things_in_view(field, canvas);
        hazards::draw(field, things, canvas, tick);
        blanks::draw(field, things, &content.story, canvas, tick);
        props::draw(field, things, canvas, tick, self.scenery.dimness);
        pickups::draw(field, canvas, tick);
        ambience::draw(canvas, level, tick);
    }
}
