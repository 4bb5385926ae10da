//! Writing sentences: pick a word up and put it in a slot, by button or by dragging.

pub mod layout;

use glam::IVec2;
use serde::Serialize;
use strum::IntoEnumIterator;

pub use layout::TILE;

use crate::game::Event;
use crate::game::menu::{Button, Context, Decision, Interactive, Menu};
use crate::input::Action;
use crate::rules::Ticks;
use crate::rules::words::{Clause, Misfit, Place, Sentence, Slot, Word, WordKind, Words};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum SentencesItem {
    /// A word's own place in the tray, which it keeps while it is in a sentence.
    Word(Word),
    Slot(Place),
    Back,
}

/// A word that has been picked up. It stays where it was in the party's words until it is put down.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Carried {
    pub word: Word,
    pub from: SentencesItem,
    /// Where the word is in the viewport, if it is being dragged.
    pub pointer: Option<IVec2>,
}

/// The sentence that the cursor is about, as it would be with the word that is being tried in it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Draft {
    /// Which of the party's sentences it is, counted from 0.
    pub line: usize,
    pub sentence: Sentence,
    /// What its `and` sets off.
    pub sequel: Option<Clause>,
    /// How long it rests, if it is whole.
    pub rest: Option<Ticks>,
    /// The word that is only being tried, and where.
    pub trying: Option<(Word, Slot)>,
}

#[derive(Clone, Debug, Serialize)]
pub struct SentencesScreen {
    pub menu: Menu<SentencesItem>,
    pub carry: Option<Carried>,
    /// Why the last press did nothing, until the cursor moves.
    #[serde(skip)]
    pub refusal: Option<Misfit>,
    /// A copy of the party's words, which each decision keeps in step with them.
    words: Words,
    /// The empty slot that the player is choosing a word for.
    wanted: Option<Place>,
}

impl SentencesScreen {
    /// The screen as the pause menu opens it, with the cursor on a word that has a slot waiting for it.
    pub(crate) fn new(words: &Words) -> Self {
        let mut buttons: Vec<_> = words
            .places()
            .map(|place| Button::new(SentencesItem::Slot(place), layout::slot(place)))
            .collect();
        for kind in WordKind::iter() {
            let owned: Vec<_> = Word::all().filter(|&word| word.kind() == kind && words.owns(word)).collect();
            let tray = layout::fill_tray(&owned);
            buttons.extend(tray.map(|(word, rect)| Button::new(SentencesItem::Word(word), rect)));
        }
        buttons.push(Button::new(SentencesItem::Back, layout::BACK));
        let mut menu = Menu::new(buttons).backing_out_to(SentencesItem::Back);
        if let Some(word) = words.loose().find(|&word| words.first_place_for(word).is_some()) {
            menu.move_to(&SentencesItem::Word(word));
        }
        Self { menu, carry: None, refusal: None, words: words.clone(), wanted: None }
    }

    /// The screen as it comes up by itself, when the player may be pressing for something else.
    pub(crate) fn unasked(words: &Words, found: Option<Word>) -> Self {
        let mut screen = Self::new(words);
        found.into_iter().for_each(|word| screen.menu.move_to(&SentencesItem::Word(word)));
        Self { menu: screen.menu.guarded(), ..screen }
    }

    /// The word that is in hand, or else under the cursor.
    pub fn word_in_focus(&self) -> Option<Word> {
        self.carry.map(|carried| carried.word).or_else(|| self.word_of(*self.menu.focused_item()?))
    }

    pub fn draft(&self) -> Draft {
        let word = self.word_in_focus();
        let aimed_at = match (self.carry, self.menu.focused_item()) {
            (Some(Carried { word, pointer: Some(pointer), .. }), _) => self.slot_under(pointer, word),
            (_, Some(&SentencesItem::Slot(place))) => Some(place),
            _ => None,
        };
        let place = aimed_at.or_else(|| self.words.place_of(word?).or_else(|| self.best_slot(word?).ok()));
        let mut words = self.words.clone();
        let trying = word
            .zip(place)
            .filter(|&(word, place)| words.at(place) != Some(word) && words.place(word, place).is_ok());
        let line = place.map_or(0, |place| place.sentence);
        Draft {
            line,
            sentence: words.sentences()[line],
            sequel: Sentence::sequel(words.sentences(), line).map(|(_, clause)| clause),
            rest: Sentence::rest_among(words.sentences(), line),
            trying: trying.map(|(word, place)| (word, place.slot)),
        }
    }

    fn word_of(&self, item: SentencesItem) -> Option<Word> {
        match item {
            SentencesItem::Word(word) => Some(word),
            SentencesItem::Slot(place) => self.words.at(place),
            SentencesItem::Back => None,
        }
    }

    /// Where a word would most likely be wanted, or why it can go nowhere.
    fn best_slot(&self, word: Word) -> Result<Place, Misfit> {
        let likely = [self.wanted, self.words.first_place_for(word)].into_iter().flatten();
        let mut places = likely.chain(self.words.places()).filter(|place| place.slot.kind() == word.kind());
        let first = places.next().ok_or(Misfit::NoRoom)?;
        let fits = |&place: &Place| self.words.check(word, place).is_ok();
        self.words.check(word, first).map(|()| first).or_else(|misfit| places.find(fits).ok_or(misfit))
    }

    /// The slot that a word goes to if it is dropped here. Anywhere along a sentence will do.
    fn slot_under(&self, pointer: IVec2, word: Word) -> Option<Place> {
        let is_open = |place: &Place| {
            place.slot.kind() == word.kind() && layout::line(place.sentence).contains(pointer)
        };
        let rank = |&place: &Place| (!layout::slot(place).contains(pointer), self.words.at(place).is_some());
        self.words.places().filter(is_open).min_by_key(rank)
    }

    fn hold(&mut self, carry: Option<Carried>) {
        self.carry = carry;
        for button in &mut self.menu.buttons {
            button.enabled = carry.is_none_or(|Carried { word, .. }| match button.item {
                SentencesItem::Slot(place) => self.words.check(word, place).is_ok(),
                item => item == SentencesItem::Word(word),
            });
        }
        if let Some(Carried { word, from: SentencesItem::Word(_), pointer: None }) = carry
            && let Ok(place) = self.best_slot(word)
        {
            self.menu.move_to(&SentencesItem::Slot(place));
        }
    }

    fn refuse<Any>(&mut self, misfit: Misfit, context: &mut Context<Any>) {
        self.refusal = Some(misfit);
        context.out.tell(Event::Refused);
    }

    /// Answers a press with nothing in hand. An empty slot sends the cursor to a word for it.
    fn browse<Any>(&mut self, context: &mut Context<Any>) {
        let controls = &mut *context.controls;
        let Some(&item) = self.menu.focused_item().filter(|&&item| item != SentencesItem::Back) else {
            return;
        };
        let is_clicked = self.menu.pointed(controls).is_some() && controls.take(Action::Click);
        let pointer = controls.pointer().filter(|_| is_clicked);
        let is_pressed = is_clicked || controls.take(Action::Confirm);
        match (self.word_of(item), item) {
            (Some(word), _) if is_pressed => match self.best_slot(word) {
                Ok(_) => {
                    self.refusal = None;
                    self.hold(Some(Carried { word, from: item, pointer }));
                    context.out.tell(Event::WordLifted);
                }
                Err(misfit) => self.refuse(misfit, context),
            },
            (Some(word), _) if controls.take(Action::Skill2) => self.take_out(word, context),
            (None, SentencesItem::Slot(place)) if is_pressed => {
                let is_found = self.seek_word_for(place);
                context.out.tell(if is_found { Event::Picked } else { Event::Refused });
            }
            _ => {}
        }
    }

    /// Moves the cursor to a loose word that fits an empty slot, and says whether there is one.
    fn seek_word_for(&mut self, place: Place) -> bool {
        let word = self.words.loose().find(|&word| self.words.check(word, place).is_ok());
        self.wanted = word.map(|_| place);
        word.inspect(|&word| self.menu.move_to(&SentencesItem::Word(word))).is_some()
    }

    /// Moves a dragged word with the pointer, until it is let go. Let go where it was, it stays in hand.
    fn drag<Any>(&mut self, carried: Carried, last: IVec2, context: &mut Context<Any>) {
        let pointer = context.controls.pointer().unwrap_or(last);
        let is_at_home = |button: &Button<_>| button.item == carried.from && button.rect.contains(pointer);
        if context.controls.buttons.held(Action::Click) {
            self.carry = Some(Carried { pointer: Some(pointer), ..carried });
        } else if self.menu.buttons.iter().any(is_at_home) {
            self.hold(Some(Carried { pointer: None, ..carried }));
        } else {
            self.drop_at(pointer, carried, context);
        }
    }

    /// Answers a press with a word in hand.
    fn steer_word<Any>(&mut self, carried: Carried, context: &mut Context<Any>) {
        let controls = &mut *context.controls;
        if let Some(pointer) = controls.pointer().filter(|_| controls.take(Action::Click)) {
            self.drop_at(pointer, carried, context);
        } else if controls.take(Action::Confirm) {
            match self.menu.focused_item() {
                Some(&SentencesItem::Slot(place)) => self.put(carried.word, place, context),
                _ => self.take_out(carried.word, context),
            }
        }
    }

    /// A word that is dropped among the trays comes loose, and one that is dropped on nothing goes back.
    fn drop_at<Any>(&mut self, pointer: IVec2, carried: Carried, context: &mut Context<Any>) {
        match self.slot_under(pointer, carried.word) {
            Some(place) => self.put(carried.word, place, context),
            None if pointer.y >= layout::tray(WordKind::When).min.y => self.take_out(carried.word, context),
            None => self.put_back(carried, context),
        }
    }

    fn put_back<Any>(&mut self, carried: Carried, context: &mut Context<Any>) {
        self.hold(None);
        self.menu.move_to(&carried.from);
        context.out.tell(Event::WentBack);
    }

    /// Puts a word in a slot. If its sentence still lacks something, the cursor goes on to a word for that.
    fn put<Any>(&mut self, word: Word, place: Place, context: &mut Context<Any>) {
        self.hold(None);
        let was_whole = self.words.sentences()[place.sentence].is_whole();
        if let Err(misfit) = self.words.place(word, place) {
            return self.refuse(misfit, context);
        }
        let sentence = self.words.sentences()[place.sentence];
        context.decide(Decision::PlaceWord(word, place));
        context.out.tell(if sentence.is_whole() && !was_whole {
            Event::SentenceMade
        } else {
            Event::WordSet
        });
        self.wanted = None;
        self.menu.move_to(&SentencesItem::Slot(place));
        if let Some(slot) = [Slot::When, Slot::Then].into_iter().find(|&slot| sentence.at(slot).is_none()) {
            self.seek_word_for(Place { slot, ..place });
        }
    }

    fn take_out<Any>(&mut self, word: Word, context: &mut Context<Any>) {
        self.hold(None);
        if let Some(place) = self.words.place_of(word) {
            self.words.take(place);
            context.decide(Decision::TakeWord(place));
        }
        context.out.tell(Event::WordSet);
    }
}

impl<Any> Interactive<Any> for SentencesScreen {
    fn step(&mut self, context: &mut Context<Any>) {
        let before = self.menu.focused_item().copied();
        self.menu.steer(context.controls, context.out);
        self.refusal = self.refusal.filter(|_| self.menu.focused_item() == before.as_ref());
        match self.carry {
            Some(carried) if context.controls.take_back() => self.put_back(carried, context),
            Some(carried @ Carried { pointer: Some(last), .. }) => self.drag(carried, last, context),
            Some(carried) => self.steer_word(carried, context),
            None if self.menu.is_ready() => self.browse(context),
            None => {}
        }
        if self.menu.pick(context.controls, context.out) == Some(SentencesItem::Back) {
            context.close();
        }
    }
}
