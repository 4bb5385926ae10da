//! Menus, scenes and texts.

use glyphbound::game::screens::lesson::LessonItem;
use glyphbound::game::screens::map::MapItem;
use glyphbound::game::screens::options::{OptionsItem, slider};
use glyphbound::game::screens::pause::PauseItem;
use glyphbound::game::screens::sentences::SentencesItem;
use glyphbound::game::screens::spell_order::SpellOrderItem;
use glyphbound::game::screens::trial_pause::TrialPauseItem;
use glyphbound::game::{SaveSlots, Setting};
use glyphbound::input::Action;
use glyphbound::rules::Spell;
use glyphbound::rules::words::{Place, Slot};

use super::*;

#[test]
fn a_new_game_is_started_from_the_title_and_played_by_touch_alone() {
    let mut phone = Phone::start(Opening::Title(SaveSlots::default()), "");
    let (new_game, first_slot, skip) =
        (Vec2::new(320.0, 222.0), Vec2::new(320.0, 144.0), Vec2::new(580.0, 30.0));
    phone.tap(new_game).shoot("slots");
    assert_eq!(phone.tap(first_slot).wait(60).scene(), SceneName::Intro);
    phone.shoot("intro");
    assert_eq!(phone.tap(skip).wait(2).tap(skip).wait(90).scene(), SceneName::Tutorial);
    phone.shoot("tutorial");
    assert_eq!(phone.tap(Vec2::new(400.0, 200.0)).scene(), SceneName::Field);
    phone.walk_to(phone.hero().pos + Vec2::X * 24.0);
    assert!(phone.land(RIGHT_THUMB, TouchButton::Attack.centre()).hero().arms.in_use().is_some());
}

#[test]
fn a_finger_moves_the_cursor_and_picks_only_where_it_lifts() {
    let mut phone = Phone::in_yard("");
    phone.press(TouchButton::Corner);
    let (tree, map) = (place!(phone, Pause, PauseItem::Tree), place!(phone, Pause, PauseItem::Map));
    phone.land(RIGHT_THUMB, tree).wait(5);
    assert_eq!(menu!(phone.game(), Pause).focused_item(), Some(&PauseItem::Tree));
    assert_eq!(phone.lift(RIGHT_THUMB, Vec2::new(400.0, 200.0)).scene(), SceneName::Pause);
    assert_eq!(phone.drag(tree, map + Vec2::X * 72.0).scene(), SceneName::Map, "a near miss counts");
}

#[test]
fn the_corner_goes_back_from_every_screen_of_the_pause_menu() {
    let mut phone = Phone::in_yard("flame");
    phone.press(TouchButton::Corner).shoot("pause");
    use PauseItem::*;
    for item in [SpellOrder, Tree, Map, Options, Leave, Tools] {
        pick!(phone, Pause, item);
        assert!(!matches!(phone.game().screen(), Some(Screen::Pause(_)) | None), "{item:?}");
        phone.shoot(&format!("{item:?}").to_lowercase());
        assert!(
            matches!(phone.press(TouchButton::Corner).game().screen(), Some(Screen::Pause(_))),
            "{item:?}"
        );
    }
    assert_eq!(phone.press(TouchButton::Corner).scene(), SceneName::Field);
}

#[test]
fn a_slider_is_set_where_the_finger_lifts() {
    let mut phone = Phone::in_yard("");
    phone.press(TouchButton::Corner);
    pick!(phone, Pause, PauseItem::Options);
    let music = slider(shown!(phone, Options, OptionsItem::Setting(Setting::Music)));
    phone.drag(music.centre().as_vec2(), (music.centre() - IVec2::X * 30).as_vec2()).picture();
    assert_eq!(phone.show.hud.options.music, 20);
}

#[test]
fn a_finger_that_is_two_millimetres_off_still_finds_each_option() {
    let mut phone = Phone::in_yard("");
    phone.press(TouchButton::Corner);
    pick!(phone, Pause, PauseItem::Options);
    let items: Vec<_> = menu!(phone.game(), Options).buttons.iter().map(|button| button.item).collect();
    phone.land(RIGHT_THUMB, Vec2::ZERO);
    for (item, miss) in items.into_iter().flat_map(|item| [(item, -11.0), (item, 11.0)]) {
        let at = place!(phone, Options, item) + Vec2::Y * miss;
        assert_eq!(menu!(phone.slide(RIGHT_THUMB, at).game(), Options).focused_item(), Some(&item));
    }
    // The game's own first row is here, where the touch screen shows nothing.
    phone.lift(RIGHT_THUMB, Vec2::new(400.0, 40.0)).picture();
    assert_eq!(phone.show.hud.options, Default::default());
}

#[test]
fn a_tip_that_gives_way_to_the_hero_stays_clear_of_the_buttons() {
    let story = crate::game::patch("story", Vec2::splat(100.0), &[("plays", "hint")]);
    let tip = format!("[tip hint]{}", "\nA long line of advice, as wide as the box can go.".repeat(3));
    let [without, with] = ["", &tip].map(|text| {
        let mut phone = Phone::among(std::slice::from_ref(&story), text, "");
        phone.land(LEFT_THUMB, Vec2::splat(100.0)).slide(LEFT_THUMB, Vec2::new(130.0, 100.0)).wait(40);
        assert_eq!(phone.play().popups.open().is_some(), !text.is_empty());
        let picture = phone.shoot("tip");
        [160, 280].map(|top| image::imageops::crop_imm(&picture, 200, top, 240, 50).to_image())
    });
    assert_eq!([0, 1].map(|band| with[band] != without[band]), [true, false], "in the middle, at the foot");
}

#[test]
fn a_spell_is_dragged_along_the_bar() {
    let mut phone = Phone::in_yard("blast flame");
    phone.press(TouchButton::Corner);
    pick!(phone, Pause, PauseItem::SpellOrder);
    let [from, to] = [0, 4].map(|index| place!(phone, SpellOrder, SpellOrderItem::Place(index)));
    assert_eq!(phone.drag(from, to).play().build().spells.slots()[4], Some(Spell::Blast));
}

#[test]
fn a_sentence_is_written_by_dragging_and_by_tapping() {
    let mut phone = Phone::in_yard("word:dash word:flame word:twice");
    phone.press(TouchButton::Corner);
    pick!(phone, Pause, PauseItem::Sentences);
    let [dash, flame] =
        ["dash", "flame"].map(|id| place!(phone, Sentences, SentencesItem::Word(id.parse().unwrap())));
    let [when, then] = [Slot::When, Slot::Then]
        .map(|slot| place!(phone, Sentences, SentencesItem::Slot(Place { sentence: 0, slot })));
    phone.drag(dash, when).tap(flame).shoot("sentences");
    assert_eq!(phone.tap(then).play().build().words.sentences()[0].to_string(), "dash+flame");
    assert!(matches!(phone.press(TouchButton::Corner).game().screen(), Some(Screen::Pause(_))));
}

impl Phone {
    /// On a bare map with these objects and texts.
    fn among(objects: &[glyphbound::level::Object], text: &str, gifts: &str) -> Self {
        let mut phone = Self::in_yard("");
        let content = crate::game::content(vec![crate::game::level("forest", 0, objects)], text);
        let gifts = gifts.split_whitespace().map(|gift| gift.parse().unwrap()).collect();
        let start = Start { opening: Opening::Level("forest".into()), gifts, ..Start::default() };
        phone.runner = Runner::new(content, &start, Seat::Player, ProfileStore::default()).unwrap();
        phone.wait(2);
        phone
    }
}

#[test]
fn a_waystone_is_travelled_to_by_its_mark_on_the_map() {
    let [near, far] = [Vec2::new(100.0, 160.0), Vec2::new(400.0, 160.0)];
    let mut phone = Phone::among(&[near, far].map(|at| crate::game::object("waystone", at, &[])), "", "");
    phone.walk_to(near - Vec2::Y * 14.0).walk_to(Vec2::new(120.0, 120.0)).walk_to(far - Vec2::Y * 14.0);
    assert_eq!(phone.press(TouchButton::Confirm).scene(), SceneName::Map);
    let marks =
        menu!(phone.game(), Map).buttons.iter().filter(|mark| matches!(mark.item, MapItem::Waystone(_)));
    let west = marks.map(|mark| mark.rect.centre()).min_by_key(|at| at.x).unwrap();
    assert!(phone.tap(west.as_vec2()).wait(30).hero().pos.distance(near) < 32.0);
}

#[test]
fn a_shrines_trial_is_begun_and_given_up() {
    let shrine = crate::game::object("shrine", Vec2::new(120.0, 100.0), &[("trial", "club")]);
    let mut phone = Phone::among(&[shrine], "", "");
    assert_eq!(phone.wait(60).press(TouchButton::Confirm).wait(30).scene(), SceneName::Hall);
    pick!(phone, Lesson, LessonItem::Begin);
    assert!(phone.wait(120).press(TouchButton::Confirm).game().trial().unwrap().duel.hero.body.is_airborne());
    phone.press(TouchButton::Corner);
    pick!(phone, TrialPause, TrialPauseItem::GiveUp);
    assert_eq!(phone.wait(30).scene(), SceneName::Field);
}

#[test]
fn a_tap_on_either_half_reads_on_and_a_walk_does_not() {
    let story = crate::game::patch("story", Vec2::splat(100.0), &[("plays", "talk")]);
    let mut phone = Phone::among(&[story], "[dialogue talk]\nFang: One.\nFang: Two.\nFang: Three.", "");
    let speech = |phone: &mut Phone| phone.wait(20).play().popups.open().map(|popup| popup.reading.beat);
    assert_eq!(speech(phone.wait(60)), Some(0));
    phone.shoot("dialogue");
    assert_eq!(speech(phone.drag(Vec2::splat(100.0), Vec2::splat(130.0))), Some(0));
    assert_eq!(speech(phone.tap(Vec2::splat(100.0))), Some(1));
    assert_eq!(speech(phone.tap(Vec2::new(400.0, 100.0))), Some(2));
    assert_eq!(speech(phone.press(TouchButton::Confirm)), None);
}

#[test]
fn a_thumb_that_is_still_attacking_takes_no_upgrade() {
    let gem = crate::game::object("gem", Vec2::splat(100.0), &[("large", "true")]);
    let mut phone = Phone::among(&vec![gem; 5], "", "");
    // This is on both the attack button and the last card.
    let at = TouchButton::Attack.centre() - Vec2::Y * 20.0;
    for _ in 0..30 {
        phone.tap(at).wait(6);
    }
    assert_eq!(phone.scene(), SceneName::LevelUp);
    phone.shoot("level-up");
    assert!(!phone.take_held().contains(Action::Click));
    assert_ne!(phone.wait(30).tap(at).scene(), SceneName::LevelUp);
}
