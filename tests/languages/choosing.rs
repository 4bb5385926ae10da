//! Choosing a language, in the options and on the command line.

use std::fs;
use std::process::{Command, Output};
use std::sync::Arc;

use glyphbound::game::screens::Screen;
use glyphbound::game::screens::options::OptionsItem;
use glyphbound::game::{Opening, Start};
use glyphbound::input::{Action, Input};
use glyphbound::platform::native::Disk;
use glyphbound::runner::{ProfileStore, Runner, Seat, Show};
use glyphbound::store::Profile;
use serde_json::json;

use crate::Folder;

const ROOM: &str = r#"<map orientation="orthogonal" width="80" height="43" tilewidth="8" tileheight="8"><objectgroup>
<object id="1" type="hero" x="100" y="100"/><object id="2" type="story" x="60" y="60" width="80" height="80">
<properties><property name="plays" value="dungeon.scribe_gate"/></properties></object></objectgroup></map>"#;

struct Player {
    runner: Runner,
    show: Show,
}

impl Player {
    fn hold(&mut self, actions: &[Action], ticks: u32) -> &mut Self {
        for _ in 0..ticks {
            self.runner.tick(Input::holding(actions.iter().copied()));
            self.show.follow(&self.runner);
        }
        self
    }

    fn tap(&mut self, action: Action) -> &mut Self {
        self.hold(&[action], 1).hold(&[], 1)
    }

    fn go_down_to(&mut self, is_there: impl Fn(&Screen) -> bool) -> &mut Self {
        assert!((0..20).any(|_| is_there(self.tap(Action::Down).runner.game().screen().unwrap())));
        self
    }

    fn reads(&mut self, words: &str) -> bool {
        self.hold(&[], 90);
        self.show.draw(&self.runner).written().iter().any(|line| line.text.contains(words))
    }
}

fn is_on_language(screen: &Screen) -> bool {
    matches!(screen, Screen::Options(options) if options.menu.focused_item() == Some(&OptionsItem::Language))
}

fn run(folder: &Folder, arguments: &str) -> Output {
    let mut game = Command::new(env!("CARGO_BIN_EXE_glyphbound"));
    game.args(arguments.split(' ')).current_dir(&folder.0).env("LANGUAGE", "es").env("LC_ALL", "es_MX.UTF-8");
    game.output().unwrap()
}

#[test]
fn the_options_list_each_language_by_its_own_name_and_change_it_in_the_middle_of_a_dialogue() {
    let folder = Folder::with([("ru/language.ftl", "language-name = Русский\n")]);
    folder.write("levels/room.tmx", ROOM);
    let store = ProfileStore::open(Profile::at(Arc::new(Disk), &folder.0.path().join("profile")));
    let start = Start { opening: Opening::Level("room".into()), ..Start::default() };
    let runner = Runner::new(folder.load().0, &start, Seat::Player, store).unwrap();
    let mut player = Player { show: Show::new(&runner), runner };
    assert!(player.reads("Visitors!"));

    let is_on_options = |screen: &Screen| matches!(screen, Screen::Pause(pause) if json!(pause.menu.focused_item()) == json!("Options"));
    player.tap(Action::Pause).go_down_to(is_on_options).tap(Action::Confirm).go_down_to(is_on_language);
    assert!(player.reads("English"));
    assert!(player.tap(Action::Left).reads("Русский"));
    assert!(player.tap(Action::Left).reads("Español") && player.reads("Opciones"));
    assert!(player.tap(Action::Skill1).tap(Action::Skill1).reads("¡Visitas!"));
    let settings = fs::read_to_string(folder.0.path().join("profile/settings.toml")).unwrap();
    assert!(settings.contains("language = \"es\""), "{settings}");
}

#[test]
fn the_language_can_be_changed_in_the_intro_which_goes_on_from_the_same_speech() {
    let folder = Folder::with([("unused.ftl", "")]);
    let store = ProfileStore::open(Profile::at(Arc::new(Disk), &folder.0.path().join("profile")));
    let runner = Runner::new(crate::ENGLISH.clone(), &Start::default(), Seat::Player, store).unwrap();
    let mut player = Player { show: Show::new(&runner), runner };
    assert!(player.hold(&[], 30).reads("The world is a tale"));
    assert!(player.tap(Action::Map).go_down_to(is_on_language).tap(Action::Right).reads("Español"));
    assert!(player.tap(Action::Skill1).reads("El mundo es"));
}

#[test]
fn a_headless_run_is_in_english_whatever_the_system_unless_a_flag_or_a_named_profile_says_otherwise() {
    let folder = Folder::with([("unused.ftl", "")]);
    folder.write("title.txt", "start title\n1\n");
    folder.write("mine/settings.toml", "[options]\nlanguage = \"es\"\n");
    let title = |flags: &str| {
        let run = run(&folder, format!("screenshot out.png --replay title.txt {flags}").trim());
        assert!(run.status.success() && run.stderr.is_empty(), "{run:?}");
        fs::read(folder.0.path().join("out.png")).unwrap()
    };
    let (english, spanish) = (title(""), title("--language ES"));
    assert!(english != spanish && title("--profile mine") == spanish);
    assert!(title("--profile mine --language en") == english);
    let refusal = String::from_utf8(run(&folder, "simulate --language tlh").stderr).unwrap();
    assert!(refusal.contains("there is no language `tlh`; the languages are en, es"), "{refusal}");
}

#[test]
fn the_bot_and_its_recording_give_the_same_hashes_in_every_language() {
    let folder = Folder::with([("unused.ftl", "")]);
    let states = |flags: &str| {
        let run = run(&folder, &format!("simulate --ticks 4000 --every 500 {flags}"));
        assert!(run.status.success() && run.stderr.is_empty(), "{run:?}");
        String::from_utf8(run.stdout).unwrap()
    };
    let english = states("--bot --record run.txt");
    assert!(english.contains("\"hash\""));
    assert_eq!(states("--bot --language es"), english);
    assert_eq!(states("--replay run.txt --language es"), english);
}

#[test]
fn check_counts_the_lines_that_a_folders_language_lacks() {
    let folder =
        Folder::with([("mine.txt", "[dialogue mine]\nElder: Hello.\n"), ("es/mine.ftl", "back = Atrás\n")]);
    let report = String::from_utf8(run(&folder, "check .").stderr).unwrap();
    assert!(report.contains("levels/text/es: 1 line is missing, so the English shows: `mine`"), "{report}");
}
