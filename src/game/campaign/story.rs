//! When each text plays: what things in the map say, what finds teach, and the plots.

use std::sync::Arc;

use super::checkpoint::Checkpoint;
use super::progress::OwedPlot;
use super::{Campaign, Scene};
use crate::field::{self, HeroEvent};
use crate::game::credits::{CREDITS, Credits};
use crate::game::outbox::Outbox;
use crate::game::play::{Play, PopupSource};
use crate::game::plot::{Plot, Set};
use crate::game::script::{LESSON_PREFIX, Text, TextKind};
use crate::level::{ThingId, ThingKind};
use crate::rules::tree::Benefit;
use crate::rules::{Form, Item, Upgrade};

impl Campaign {
    /// Plays the text that a villager, a sign or a story rectangle names.
    pub(super) fn tell(&mut self, thing: ThingId) {
        let Some(text) = self.text_of(thing).cloned() else { return };
        let thing = self.play.field.level().thing(thing);
        let source = match thing.kind {
            ThingKind::Story { .. } => PopupSource::Place { area: self.area().into(), story: thing.object },
            _ => PopupSource::Asked,
        };
        if text.kind != TextKind::Plot {
            self.progress.see(&text.id);
        }
        match text.kind {
            TextKind::Plot => {
                self.progress.owed.push_back(OwedPlot { text: text.id.clone(), origin: Some(thing.pos()) })
            }
            TextKind::Credits => self.scene = Scene::Credits(Credits::new(Some(&text))),
            TextKind::Dialogue | TextKind::Tutorial | TextKind::Tip | TextKind::Note | TextKind::Bark => {
                self.play.popups.show(text, source)
            }
        }
    }

    fn text_of(&self, thing: ThingId) -> Option<&Arc<Text>> {
        self.world.script.get(self.play.field.level().thing(thing).kind.text()?)
    }

    /// Settles what becomes of the texts that wait, before any that the last tick reached join them.
    pub(super) fn keep_lines_in_order(&mut self) {
        let reaches_plot = self.play.field.events().iter().any(|event| match *event {
            field::Event::Hero(_, HeroEvent::StoryReached(thing) | HeroEvent::Used(thing)) => {
                self.text_of(thing).is_some_and(|text| text.kind == TextKind::Plot)
            }
            _ => false,
        });
        let Play { field, popups, .. } = &mut self.play;
        if reaches_plot {
            popups.give_way_to_plot();
        } else if !self.progress.owed.is_empty() {
            popups.hush();
        }
        let level = field.level();
        popups.come_back(&level.name, |story| {
            let Some(story) = level.find(story).map(|id| level.thing(id)) else { return false };
            field.party.heroes.heeded().any(|hero| hero.is_alive() && story.rect.overlaps(hero.rect()))
        });
    }

    /// Shows the lesson on a topic, unless it has been shown before.
    pub(super) fn teach(&mut self, topic: &str) {
        self.show_once(&format!("{LESSON_PREFIX}{topic}"));
    }

    /// Shows the lines for the `count`th find of a kind, whichever that find is.
    fn remark(&mut self, kind: &str, count: usize) {
        self.show_once(&format!("note.{kind}.{count}"));
    }

    pub(super) fn show_once(&mut self, id: &str) {
        if let Some(text) = self.world.script.get(id)
            && self.progress.see(id)
        {
            self.play.popups.show(Arc::clone(text), PopupSource::Find);
        }
    }

    /// Teaches what a find is for, remarks on it, and saves.
    pub(super) fn find(&mut self, item: Item, out: &mut Outbox) {
        let build = self.play.build();
        // Blast comes with Onimaru, and is no find.
        let (spells, orbs) = (build.spells.known().count().saturating_sub(1), build.orbs.len());
        match item {
            Item::Gem(_) | Item::Soul(_) | Item::Heart(_) => return,
            Item::DashItem => self.teach("dash_item"),
            Item::Spell(spell) => {
                self.teach(&spell.to_string());
                self.remark("spell", spells);
                self.play.reconsider_runes();
            }
            Item::Orb(orb) => {
                self.teach(&orb.to_string());
                self.remark("orb", orbs);
            }
            Item::Word(word) => {
                self.show_once(&format!("note.word.{word}"));
                self.teach_sentence();
                if self.play.build().words.place_of(word).is_none() {
                    self.teach("spare_word");
                }
            }
            Item::Line => {
                self.teach("line");
                self.remark("line", self.play.build().words.sentences().len());
            }
            Item::Rune => {
                self.progress.runes_found = self.progress.runes_found.saturating_add(1);
                self.teach("rune");
                self.remark("rune", self.progress.runes_found as usize);
                self.play.reconsider_runes();
            }
        }
        self.ask_to_save(out);
    }

    /// Teaches what a sentence is, once the party has a whole one.
    pub(super) fn teach_sentence(&mut self) {
        if self.play.build().words.sentences().iter().any(|sentence| sentence.is_whole()) {
            self.teach("sentence");
        }
    }

    /// Teaches the power that an upgrade gives, if it gives one, and remarks on the level.
    pub(super) fn explain(&mut self, upgrade: Upgrade) {
        if self.is_guided {
            if let Benefit::Power(power, _) = upgrade.benefit() {
                self.teach(&power.to_string());
            }
            self.remark("level", self.play.build().upgrades.len());
        }
    }

    pub(super) fn begin_owed_plot(&mut self) {
        let script = &self.world.script;
        self.progress.owed.retain(|owed| script.get(&owed.text).is_some());
        let Some(owed) = self.progress.owed.front() else { return };
        let Some(text) = script.get(&owed.text) else { return };
        let heroes = &self.play.field.party.heroes;
        let first_there = heroes.nearest(owed.origin.unwrap_or(heroes.leader().pos)).id;
        self.play.field.gather_round(first_there);
        let (heroes, stage) = (&self.play.field.party.heroes, &self.play.field.stage);
        // A plot has one part for the hero. Of two, Fang plays it.
        let hero = heroes.iter().find(|hero| hero.form() == Form::Fang).unwrap_or(heroes.leader());
        // After a death or a load the hero may be far from where the plot was reached.
        let origin = owed.origin.filter(|&origin| stage.room().contains(origin)).unwrap_or(hero.pos);
        let set = Set::new(origin, stage.camera.view().centre(), hero.form(), hero.pos, hero.facing);
        self.scene = Scene::Plot(Box::new(Plot::new(Arc::clone(text), set)));
    }

    pub(super) fn end_plot(&mut self, out: &mut Outbox) {
        let Scene::Plot(plot) = std::mem::replace(&mut self.scene, Scene::Play) else { return };
        self.progress.owed.pop_front();
        if plot.grants_onimaru() {
            self.play.field.party.build.wake_onimaru();
            self.teach("onimaru");
        }
        let is_new = self.progress.see(&plot.reading.text.id);
        if plot.is_ending() {
            self.progress.finished = true;
            // Play does not go on here, so what the last fight and the ending give has no time to fly over.
            for item in self.play.field.take_gifts() {
                self.find(item, out);
            }
            if self.is_guided {
                // A finished game goes on from where it began, to see what the story has made of the place.
                self.progress.checkpoint = Checkpoint::start_of(self.world.premise.first_area());
            }
            self.scene = Scene::Credits(Credits::new(self.world.script.get(CREDITS).map(Arc::as_ref)));
        } else if plot.is_intro() {
            self.teach("opening");
        } else if is_new {
            self.progress.plots = self.progress.plots.saturating_add(1);
        }
        self.renew_field();
        self.play.resume();
        self.ask_to_save(out);
    }
}
