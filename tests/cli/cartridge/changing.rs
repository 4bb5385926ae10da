//! Changing games in the middle of a session, by a drop or from the title's shelf.

use std::fs;
use std::sync::{Arc, LazyLock};

use glyphbound::assets::{Content, Job, Loader, Source};
use glyphbound::game::screens::Screen;
use glyphbound::game::screens::title::TitleItem;
use glyphbound::game::{Opening, Slot, Start};
use glyphbound::input::Action::{self, Confirm, Down, Left, Right};
use glyphbound::input::Input;
use glyphbound::platform::native::Disk;
use glyphbound::problem::Problem;
use glyphbound::runner::{ChangerStep, GameChanger, ProfileStore, Runner, Seat, Show};
use glyphbound::store::Profile;

use super::{CARTRIDGE, TINY, zip_start, zipped};
use crate::Home;

static BUILT_IN: LazyLock<Content> = LazyLock::new(Content::built_in);

/// What a window has, less the window.
struct Player {
    runner: Runner,
    changer: GameChanger,
    refusals: Vec<Problem>,
}

impl Player {
    fn open(home: &Home, opening: impl FnOnce(&mut ProfileStore) -> Opening) -> Self {
        let mut store = ProfileStore::open(Profile::at(Arc::new(Disk), &home.path("me")));
        let start = Start { opening: opening(&mut store), ..Start::default() };
        let runner = Runner::new(BUILT_IN.clone(), &start, Seat::Player, store).unwrap();
        Self { runner, changer: GameChanger::new(Arc::new(Disk), None, |_| None), refusals: Vec::new() }
    }

    fn at_title(home: &Home) -> Self {
        Self::open(home, |store| Opening::Title(store.save_slots()))
    }

    fn in_a_slot(home: &Home) -> Self {
        let mut player = Self::open(home, |store| {
            store.resume(Slot::ALL[0], |_| false).unwrap();
            Opening::Level("forest".into())
        });
        player.press(&[Right]);
        player
    }

    fn drop_file(&mut self, home: &Home, name: &str) {
        self.refusals.extend(self.changer.insert(Some(home.path(name)), &self.runner).err());
        self.settle();
    }

    fn settle(&mut self) {
        loop {
            match self.changer.step(&mut self.runner) {
                ChangerStep::Idle => return,
                ChangerStep::Refused(problem) => self.refusals.push(problem),
                ChangerStep::Working | ChangerStep::Made(..) => {}
            }
        }
    }

    fn press(&mut self, actions: &[Action]) {
        for input in actions.iter().flat_map(|&action| [Input::holding([action]), Input::default()]) {
            self.runner.tick(input);
            self.changer.follow(&self.runner).unwrap();
            self.settle();
        }
    }

    /// The items of the title that can be picked.
    fn offered(&self) -> Vec<TitleItem> {
        let Some(Screen::Title(title)) = self.runner.game().screen() else {
            panic!("the title is not in front")
        };
        title.menu.buttons.iter().filter(|button| button.enabled).map(|button| button.item).collect()
    }

    fn pick(&mut self, item: TitleItem) {
        let place = self.offered().iter().position(|offered| *offered == item).unwrap();
        self.press(&[vec![Down; place], vec![Confirm]].concat());
    }

    fn area(&self) -> serde_json::Value {
        serde_json::to_value(self.runner.game().state()).unwrap()["area"].take()
    }
}

#[test]
fn a_drop_saves_the_game_being_played_and_opens_the_other_with_its_own_saves_and_a_way_back() {
    let home = Home::new();
    home.write("tiny.zip", zipped(TINY));
    assert!(!Player::at_title(&home).offered().contains(&TitleItem::Cartridges));
    let mut player = Player::in_a_slot(&home);
    player.drop_file(&home, "tiny.zip");
    let saved = home.read("me/slot1.json");
    assert!(saved.contains("forest") && !player.offered().contains(&TitleItem::Continue));

    player.pick(TitleItem::NewGame);
    player.press(&[Confirm, Right]);
    assert_eq!(player.area(), "room");
    player.drop_file(&home, "tiny.zip");
    assert!(home.read(&format!("me/games/{}/slot1.json", home.list("me/games")[0])).contains("room"));
    assert_eq!(home.read("me/slot1.json"), saved);

    player.pick(TitleItem::Cartridges);
    player.press(&[Confirm]);
    assert_eq!(player.runner.shelf(), [None, Some(home.path("tiny.zip"))]);
    player.pick(TitleItem::Continue);
    player.press(&[Confirm]);
    assert_eq!((player.area(), player.refusals), ("forest".into(), vec![]));
}

#[test]
fn coming_back_to_a_kept_game_reads_none_of_its_art_or_maps_again() {
    let home = Home::new();
    home.write("tiny.zip", zipped(TINY));
    let mut loader = Loader::new(Arc::new(Disk), Source::default());
    let (before, _) = loader.load().unwrap();
    let mut player = Player::at_title(&home);
    player.changer.keep_for_return(loader);
    player.drop_file(&home, "tiny.zip");
    assert!(player.runner.content().scenery("forest").is_none());

    player.pick(TitleItem::Cartridges);
    player.press(&[Confirm]);
    let after = player.runner.content();
    assert!(Arc::ptr_eq(&after.charset, &before.charset));
    assert!(Arc::ptr_eq(after.scenery("forest").unwrap(), before.scenery("forest").unwrap()));
}

#[test]
fn a_game_that_does_not_offer_the_unwritten_decodes_none_of_its_rooms() {
    let home = Home::new();
    home.write("tiny.zip", zipped(TINY));
    let mut player = Player::at_title(&home);
    player.drop_file(&home, "tiny.zip");
    let content = player.runner.content();
    content.prepare().finish();
    assert_eq!(steps_of(content.prepare_for_whole_story()), steps_of(content.prepare()));
}

fn steps_of(mut job: Job<()>) -> usize {
    let mut steps = 1;
    while let Some(rest) = job.step().continue_value() {
        (job, steps) = (rest, steps + 1);
    }
    steps
}

#[test]
fn play_goes_on_after_a_drop_that_is_refused_or_that_would_lose_it() {
    let home = Home::new();
    home.write("stripped.png", &CARTRIDGE[..zip_start(&CARTRIDGE)]);
    home.write("photos/cat.png", "");
    home.write("tiny.zip", zipped(TINY));
    let mut player = Player::in_a_slot(&home);
    player.drop_file(&home, "stripped.png");
    player.drop_file(&home, "photos");
    assert!(
        matches!(&player.refusals[..], [one, _] if one.message.contains("strip")),
        "{:?}",
        player.refusals
    );
    // A folder stands where the save would first be written.
    fs::create_dir_all(home.path("me/slot1.json.new")).unwrap();
    player.drop_file(&home, "tiny.zip");
    assert_eq!(player.area(), "forest");
}

#[test]
fn the_shelf_lists_the_profiles_cartridges_and_a_bad_one_spoils_no_other() {
    let home = Home::new();
    home.write("me/carts/a.png", &*CARTRIDGE);
    home.write("me/carts/B torn.PNG", &CARTRIDGE[..1000]);
    for name in ["c.zip", "d.zip", "._a.png", "notes.txt"] {
        home.write(&format!("me/carts/{name}"), zipped(TINY));
    }
    let mut player = Player::at_title(&home);
    player.pick(TitleItem::Cartridges);
    let shelf = player.changer.shelf(&player.runner);
    let labels =
        shelf.labels.values().map(|label| (&*label.title, label.picture.is_some(), label.is_refused));
    assert_eq!(
        Vec::from_iter(labels),
        [("Nut Case", true, false), ("B torn", false, true), ("Tiny", false, false)]
    );
    assert_eq!((shelf.playing, player.runner.shelf().len()), (Some(0), 5));

    player.press(&[Right]);
    let mut show = Show::new(&player.runner);
    let mut picture = |shelf| {
        show.hud.shelf = shelf;
        show.draw(&player.runner).console().picture()
    };
    assert!(picture(shelf) != picture(Default::default()));

    player.press(&[Right, Confirm]);
    assert!(matches!(&player.refusals[..], [torn] if torn.message.contains("cut short")));
    // Left from the first goes round to the second row.
    player.press(&[Left, Left, Left, Confirm]);
    player.pick(TitleItem::NewGame);
    player.press(&[Confirm]);
    assert_eq!(player.area(), "room");
}
