//! A player made of code. It reads the game's state and gives the same `Input` that a person would.

mod attention;
mod blanks;
mod chart;
mod combat;
mod danger;
mod duel;
mod errand;
mod forecast;
mod glimpse;
mod hands;
mod itinerary;
mod partner;
mod person;
mod persona;
mod pilot;
mod prompting;
mod route;
mod scribe;
mod sight;
mod stall;
mod tool;
mod wayfaring;
pub mod words;

pub use duel::Duellist;
pub use persona::Persona;
pub use pilot::Care;

use crate::assets::story::{SpeechWords, Story};
use crate::field::{Event, HeroEvent, HeroId};
use crate::game::screens::Screen;
use crate::game::screens::pause::PauseItem;
use crate::game::screens::word_choice::{WordChoiceItem, WordChoiceScreen};
use crate::game::{Campaign, Game, Occasion, Phase, Play, Reading, Scene, Trial};
use crate::input::{Action, Input};
use crate::level::ThingId;
use crate::rules::{Form, Players};
use hands::Hands;
use itinerary::Itinerary;
use person::Person;
use pilot::Pilot;
use scribe::Scribe;
use sight::Sight;

/// How long it looks at a choice before it makes it, in ticks.
const DELIBERATION: u32 = 50;
/// The ticks between a person's presses in a menu.
const MENU_PACE: u32 = 10;

/// The default is the expert, playing the first seat.
#[derive(Clone, Debug, Default)]
pub struct Bot {
    pub care: Care,
    /// The one hero that it fights with, if it is held to one. It still uses the other on doors.
    pub only: Option<Form>,
    seat: HeroId,
    /// Whether it leaves all the leading to the other player, whichever hero it has.
    follows: bool,
    persona: Persona,
    /// The expert has none.
    person: Option<Person>,
    hands: Hands,
    pilot: Pilot,
    /// It has one in a game of an artist's own.
    itinerary: Option<Itinerary>,
    scribe: Scribe,
    duellist: Duellist,
    reading_time: ReadingTime,
    /// The mark that it wants to walk to, in a room of the Unwritten.
    destination: Option<ThingId>,
    /// What it has settled on, of the words on offer.
    pick: Option<WordChoiceItem>,
}

/// The speech that it is reading, and for how long it has been.
#[derive(Clone, Debug, Default)]
struct ReadingTime {
    text: String,
    beat: usize,
    ticks: u32,
}

impl Bot {
    /// A bot that plays the first seat as `persona` would, with dice of its own made from the run's `seed`.
    pub fn new(persona: Persona, seed: u64) -> Self {
        let Some(limits) = persona.limits() else { return Self::default() };
        let person = Some(Person::new(limits, seed));
        let care = if persona == Persona::Statue { Care::Rooted } else { Care::Careful };
        Self { care, persona, person, hands: Hands::slowed_to(limits.tap_ticks), ..Self::default() }
    }

    /// The same bot, playing the hero in `seat`.
    pub fn seated(mut self, seat: HeroId) -> Self {
        if seat != self.seat {
            self.person.iter_mut().for_each(Person::go_own_way);
        }
        Self { seat, ..self }
    }

    /// A bot for each of that many seats.
    pub fn team(persona: Persona, seed: u64, players: Players) -> Vec<Self> {
        let seats = HeroId::ALL.into_iter().take(players.count());
        seats.map(|seat| Self::new(persona, seed).seated(seat)).collect()
    }

    /// The same bot as a person's partner: it chooses no way, turns no text, and works only the menus that are its turn.
    pub fn following(self) -> Self {
        Self { follows: true, ..self }
    }

    pub(crate) fn persona(&self) -> Persona {
        self.persona
    }

    /// What to do in the game's next tick. It takes the time to read the words of `story`, as a person would.
    pub fn input(&mut self, game: &Game, story: &Story) -> Input {
        if let Some(campaign) = game.campaign().filter(|campaign| campaign.world().premise.is_own_game()) {
            self.itinerary.get_or_insert_default().follow(campaign);
        }
        let leads = game.play().map_or(self.seat == HeroId::LEADER, |play| self.leads(play));
        let is_heard = game.seat_in_charge().map_or(leads, |seat| seat == self.seat);
        let is_in_plot = game.campaign().is_some_and(|campaign| matches!(campaign.scene, Scene::Plot(_)));
        if !is_heard && (game.screen().is_some() || game.trial().is_some() || is_in_plot) {
            return self.hands.finish();
        }
        if let Some(trial) = game.trial() {
            self.stand(trial);
        } else if let Some(campaign) = game.campaign() {
            self.follow_campaign(campaign, story);
        } else if let Some(play) = game.play().filter(|_| !game.is_over()) {
            self.destination =
                game.endless().and_then(|endless| wayfaring::destination(endless, self.person.is_none()));
            self.play(play, story);
        }
        self.hands.finish()
    }

    /// Of two bots Onimaru leads, since nearly all that opens a way is a spell.
    fn leads(&self, play: &Play) -> bool {
        let heroes = &play.field.party.heroes;
        let is_onimaru = heroes.get(self.seat).is_some_and(|hero| hero.form() == Form::Onimaru);
        !self.follows && (heroes.pair().is_none() || is_onimaru)
    }

    fn follow_campaign(&mut self, campaign: &Campaign, story: &Story) {
        match &campaign.scene {
            Scene::Play => self.play(&campaign.play, story),
            Scene::Plot(plot) if self.has_read(&plot.reading, story) => self.hands.tap(Action::Confirm),
            _ => {}
        }
    }

    fn play(&mut self, play: &Play, story: &Story) {
        let Some(hero) = play.field.party.heroes.get(self.seat) else { return };
        if let Some(person) = &mut self.person {
            if play.is_running() {
                person.look(&play.field, hero);
            }
            if play.field_events().unwrap_or_default().contains(&Event::Hero(self.seat, HeroEvent::Died)) {
                person.learn_from_death(&play.field);
            }
        }
        let leads = self.leads(play);
        let has_rune_to_spend = leads && play.build().spells.can_raise();
        let words = &play.build().words;
        self.scribe.review(words, self.persona);
        let has_words_to_arrange = leads && self.scribe.has_work(words) && play.field.is_at_rest();
        match (&play.phase, play.screen()) {
            (_, Some(Screen::Sentences(screen))) => self.scribe.write(screen, words, &mut self.hands),
            (Phase::Running, _) if has_words_to_arrange && play.popups.is_quiet() && hero.is_alive() => {
                self.hands.tap(Action::Pause)
            }
            (_, Some(Screen::Pause(pause))) if has_words_to_arrange => {
                let is_on_sentences = pause.menu.focused_item() == Some(&PauseItem::Sentences);
                self.hands.tap(if is_on_sentences { Action::Confirm } else { Action::Down });
            }
            // A rune that the game has kept for it is spent from the pause menu.
            (Phase::Running, _) if has_rune_to_spend && play.popups.is_quiet() => {
                self.hands.tap(Action::Pause)
            }
            (_, Some(Screen::Pause(pause))) if has_rune_to_spend => {
                let is_on_runes = pause.menu.focused_item() == Some(&PauseItem::Runes);
                self.hands.tap(if is_on_runes { Action::Confirm } else { Action::Down });
            }
            (Phase::Running, _) => {
                let popup = play.popups.open();
                if play.is_running() && hero.is_alive() {
                    let mut sight = Sight::new(hero, &play.field, self.person.as_ref(), self.only);
                    (sight.destination, sight.leads) = (self.destination, leads);
                    sight.has_itinerary = self.itinerary.is_some();
                    let ways_out = self.itinerary.as_ref().map_or(&[][..], Itinerary::errands);
                    self.pilot.fly(&sight, ways_out, self.care, popup.is_some(), &mut self.hands);
                }
                if leads
                    && popup.is_some_and(|popup| self.has_read(&popup.reading, story))
                    && play.confirm_is_for_text(hero)
                {
                    self.hands.tap(Action::Confirm);
                }
            }
            (_, Some(Screen::Blank(screen)))
                if screen.menu.age >= DELIBERATION && screen.menu.age.is_multiple_of(MENU_PACE) =>
            {
                blanks::work_screen(screen, self.pilot.edit_for(screen.blank), &mut self.hands)
            }
            (_, Some(Screen::Blank(_))) => {}
            (_, Some(screen)) if !screen.is_choice() => self.hands.tap(Action::Pause),
            (_, Some(Screen::WordChoice(screen))) => self.choose_word(screen, play),
            (_, Some(screen)) if screen.age() >= DELIBERATION => self.choose(screen),
            _ => {}
        }
    }

    /// The expert takes the first upgrade or spell that is offered, and the others any.
    fn choose(&mut self, screen: &Screen) {
        let Some(person) = &mut self.person else { return self.hands.tap(Action::Confirm) };
        if screen.age().is_multiple_of(MENU_PACE) {
            self.hands.tap(if person.passes_over(screen) { Action::Right } else { Action::Confirm });
        }
    }

    fn choose_word(&mut self, screen: &WordChoiceScreen, play: &Play) {
        if screen.menu.age < DELIBERATION {
            self.pick = None;
        } else if screen.menu.age.is_multiple_of(MENU_PACE) {
            self.pick = self.pick.or_else(|| wayfaring::pick(screen, play.build(), self.persona));
            let is_on_it = screen.menu.focused_item() == self.pick.as_ref();
            self.hands.tap(if is_on_it { Action::Confirm } else { Action::Right });
        }
    }

    /// At a shrine it tries until it wins. The menus of a full trial are left to whoever watches.
    fn stand(&mut self, trial: &Trial) {
        match trial.screen() {
            None => self.duellist.actions(&trial.duel).iter().for_each(|action| self.hands.hold(action)),
            Some(screen) if screen.age() >= DELIBERATION && matches!(trial.occasion, Occasion::Shrine(_)) => {
                self.hands.tap(Action::Confirm);
            }
            Some(_) => {}
        }
    }

    fn has_read(&mut self, reading: &Reading, story: &Story) -> bool {
        let reading_time = &mut self.reading_time;
        if (&reading_time.text, reading_time.beat) != (&reading.text.id, reading.beat) {
            *reading_time = ReadingTime { text: reading.text.id.clone(), beat: reading.beat, ticks: 0 };
        }
        reading_time.ticks += 1;
        reading.speech().is_some()
            && reading_time.ticks >= story.speech(reading).map_or(0, SpeechWords::reading_ticks)
    }
}
