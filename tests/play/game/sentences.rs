//! The sentence screen, worked by keys and by the mouse.

use glyphbound::assets::looks::palette::{EMBER, GOLD};
use glyphbound::game::screens::Screen;
use glyphbound::game::screens::pause::PauseItem;
use glyphbound::game::screens::sentences::SentencesItem;
use glyphbound::input::Action::{Click, Confirm, Down, Left, Pause, Right, Skill1, Skill2, Up};
use glyphbound::input::Stick;
use glyphbound::rules::words::{Place, Slot};

use super::viewer::Viewer;
use super::*;

const FIRST_WORDS: [&str; 3] = ["word:dash", "word:flame", "word:twice"];
const TO_THE_SCREEN: [Action; 3] = [Pause, Down, Confirm];

fn writing(gifts: &[&str]) -> Player {
    let mut player = Player::among(&[], "", gifts);
    player.tap(&TO_THE_SCREEN);
    player
}

fn watching(gifts: &[&str]) -> Viewer {
    let mut viewer = Viewer::among(&[], gifts);
    TO_THE_SCREEN.into_iter().for_each(|action| _ = viewer.tap(action));
    viewer
}

impl Player {
    fn written(&self) -> Vec<String> {
        self.play().build().words.sentences().iter().map(ToString::to_string).collect()
    }

    fn tile(&self, word: &str) -> IVec2 {
        place_of(menu!(self.game, Sentences), SentencesItem::Word(word.parse().unwrap()))
    }

    fn slot(&self, sentence: usize, slot: Slot) -> IVec2 {
        place_of(menu!(self.game, Sentences), SentencesItem::Slot(Place { sentence, slot }))
    }

    fn drag(&mut self, from: IVec2, to: IVec2) -> &mut Self {
        self.point(from, false)
            .point(from, true)
            .point((from + to) / 2, true)
            .point(to, true)
            .point(to, false)
    }
}

#[test]
fn confirm_alone_writes_a_first_sentence_which_then_fires() {
    let mut player = writing(&FIRST_WORDS);
    assert_eq!(player.tap(&[Confirm; 4]).written(), ["dash+flame"]);
    assert_eq!(player.tap(&[Right, Confirm, Confirm, Confirm]).written(), ["dash+flame+twice"]);
    assert_eq!(player.tap(&[Skill1, Skill1]).scene(), SceneName::Field);
    let hero = player.hero().id;
    assert!(player.tap(&[Skill1]).wait(20).play().field.party.voice.readiness(hero, 0) < 1.0);
}

#[test]
fn a_pads_stick_carries_a_word_only_to_the_slots_that_take_it() {
    let mut player = writing(&["dash+flame", "kill+frost"]);
    let tilt = |player: &mut Player, x, y| {
        _ = player.step(Input { movement: Stick { x, y }, ..Input::default() }).wait(1)
    };
    tilt(&mut player, 100, 0);
    player.tap(&[Confirm]);
    assert_eq!(Front::of(&player.game).enabled_buttons, 3, "two slots and its place in the tray");
    tilt(&mut player, 0, 100);
    assert_eq!(player.tap(&[Confirm]).written(), ["dash+frost", "kill+flame"]);
}

#[test]
fn back_puts_a_word_back_before_it_leaves_and_the_second_skill_takes_one_out() {
    let mut player = writing(&["dash+flame"]);
    assert_eq!(player.tap(&[Confirm, Down, Skill1]).written(), ["dash+flame"]);
    assert_eq!(player.tap(&[Skill2]).written(), ["flame"]);
    assert_eq!(player.state("/words"), serde_json::json!(["dash"]));
    assert!(matches!(player.tap(&[Skill1]).game.screen(), Some(Screen::Pause(_))));
}

#[test]
fn a_word_is_dragged_to_anywhere_along_a_sentence_and_out_again() {
    let mut player = writing(&FIRST_WORDS);
    let [when, then, how] = [Slot::When, Slot::Then, Slot::SecondHow].map(|slot| player.slot(0, slot));
    let [dash, flame, twice] = ["dash", "flame", "twice"].map(|word| player.tile(word));
    assert_eq!(player.drag(dash, when).drag(flame, how).drag(twice, how).written(), ["dash+flame+twice"]);
    assert_eq!(player.drag(then, IVec2::new(500, 100)).written(), ["dash+flame+twice"], "dropped on nothing");
    assert_eq!(player.drag(then, twice).written(), ["dash+twice"]);
}

#[test]
fn one_click_picks_a_word_up_and_another_puts_it_down() {
    let mut player = writing(&FIRST_WORDS);
    let (flame, then) = (player.tile("flame"), player.slot(0, Slot::Then));
    assert_eq!(player.click(flame).written(), [""]);
    assert_eq!(player.click(then).written(), ["flame"]);
    let back = place_of(menu!(player.game, Sentences), SentencesItem::Back);
    assert!(matches!(player.click(back).game.screen(), Some(Screen::Pause(_))));
}

#[test]
fn a_how_that_would_change_nothing_is_refused_with_the_reason() {
    let mut viewer = watching(&["dash+flame", "word:seeking"]);
    let seeking = viewer.player.tile("seeking");
    assert_eq!(viewer.player.click(seeking).tap(&[Confirm, Confirm]).written(), ["dash+flame"]);
    assert!(viewer.look().says("would change nothing", EMBER, 1));
}

#[test]
fn the_pause_menu_offers_sentences_only_with_a_word_and_says_why_not_in_a_fight() {
    let offer = |class, gifts: &[&str]| {
        let mut viewer = Viewer::among(&[object(class, east(120.0), &[])], gifts);
        let is_explained = viewer.wait(2).tap(Pause).look().says("No writing in a fight", GOLD, 1);
        let buttons = &menu!(viewer.player.game, Pause).buttons;
        let is_enabled =
            buttons.iter().find(|button| button.item == PauseItem::Sentences).map(|button| button.enabled);
        let opens = matches!(viewer.tap(Down).tap(Confirm).player.game.screen(), Some(Screen::Sentences(_)));
        (is_enabled, opens, is_explained)
    };
    assert_eq!(offer("dummy", &[]), (None, false, false));
    assert_eq!(offer("dummy", &["word:dash"]), (Some(true), true, false));
    assert_eq!(offer("rambler", &["word:dash"]), (Some(false), false, true));
}

#[test]
fn the_preview_shows_the_sentence_at_work_and_leaves_the_game_alone() {
    let window = |sentence| {
        let mut viewer = watching(&[sentence]);
        let sight = viewer.wait(36).look();
        assert_eq!(viewer.player.game.hash(), {
            let mut unseen = Player::on(Arc::clone(&viewer.player.world), &[sentence]);
            unseen.tap(&TO_THE_SCREEN).wait(36).game.hash()
        });
        image::imageops::crop_imm(&sight.0, 404, 34, 196, 120).to_image()
    };
    let (flame, frost) = (window("dash+flame"), window("dash+frost"));
    assert!(flame.pixels().zip(frost.pixels()).filter(|(one, other)| one != other).count() > 1000);
}

#[test]
fn a_tag_hangs_from_the_status_bar_for_each_whole_sentence_and_darkens_as_it_rests() {
    let light = |viewer: &mut Viewer| {
        let sight = viewer.look();
        [12.0, 33.0].map(|x| sight.around(Vec2::new(x, 10.0), 8).map(super::viewer::brightness).sum::<u32>())
    };
    let [bare, _] = light(&mut Viewer::among(&[], &FIRST_WORDS));
    let mut viewer = Viewer::among(&[], &["dash+flame"]);
    let [ready, second] = light(viewer.wait(1));
    let [resting, _] = light(viewer.tap(Skill1).wait(20));
    assert!(second == bare && bare < resting && resting < ready);
    assert_eq!(light(viewer.wait(240))[0], ready);
}

proptest::proptest! {
    #![proptest_config(crate::seeded(24))]

    #[test]
    fn no_presses_or_drags_lose_a_word_or_trap_the_player(
        presses in proptest::collection::vec(
            (proptest::sample::select(&[Up, Down, Left, Right, Confirm, Confirm, Skill2, Click, Click]), 30..610i16, 20..290i16),
            120,
        ),
    ) {
        let mut player = writing(&["dash+flame+twice", "kill+blades", "word:seeking", "word:burning", "word:soaking", "word:erase"]);
        let owned = |player: &Player| player.play().build().words.owned().collect::<std::collections::BTreeSet<_>>();
        let before = owned(&player);
        for (action, x, y) in presses {
            let pointer = (action == Click).then_some(Pointer { x, y });
            player.step(Input { pointer, ..Input::holding([action]) });
            // Two clicks running are a drag.
            player.wait(u32::from(action != Click));
            if let Some(Screen::Sentences(screen)) = player.game.screen() {
                let draft = screen.draft();
                let written = player.play().build().words.sentences()[draft.line];
                assert!(draft.trying.is_some() || draft.sentence == written, "the screen has strayed from the party");
            } else {
                break;
            }
        }
        assert_eq!(owned(&player), before);
        assert!((0..4).any(|_| player.tap(&[Pause]).scene() == SceneName::Field));
    }
}
