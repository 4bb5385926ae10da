//! The settings as they are read from their file and written to it.

use std::path::PathBuf;

use tempfile::TempDir;

use super::{Settings, SettingsFile};
use crate::field::HeroId;
use crate::game::{Binding, BindingPlace, Scheme};
use crate::input::Action;
use crate::platform::native::Disk;
use crate::problem::Problem;
use crate::storage::{self, Storage};
use crate::store::{PadButton, PadChord, PadKind};

struct Written(TempDir);

impl Written {
    fn new(text: &str) -> Self {
        let written = Self(TempDir::new().unwrap());
        Disk.replace(&written.path(), text.as_bytes(), None).unwrap();
        written
    }

    fn path(&self) -> PathBuf {
        self.0.path().join("settings.toml")
    }

    fn read(&self) -> (Settings, Vec<Problem>) {
        SettingsFile::new(&Disk, self.path()).read()
    }

    /// Changes the settings in the file, and gives its text.
    fn change(&self, change: impl FnOnce(&mut Settings)) -> String {
        let before = self.read().0;
        let mut after = before.clone();
        change(&mut after);
        SettingsFile::new(&Disk, self.path()).change(&before, &after).unwrap();
        assert_eq!(self.read().0, after);
        storage::read_text(&Disk, &self.path()).unwrap()
    }
}

const MAP: Binding = Binding { action: Action::Map, scheme: Scheme::Pad, place: BindingPlace::First };
const SELECT_UP: PadChord = PadChord { holding: Some(PadButton::Select), button: PadButton::Up };

#[test]
fn what_is_changed_is_written_and_nothing_else() {
    let text = Written::new("").change(|settings| {
        settings.options.assists.speed = 75;
        settings.crt_mut().curvature = 0.3;
        settings.keys.rebind(Action::Attack, BindingPlace::Second, "Semicolon".parse().unwrap());
        settings.rebind_pad(PadKind::Full, MAP, SELECT_UP);
    });
    let expected = "[crt]\ncurvature = 0.3\n\n[keys]\nattack = [\"Z\", \"Semicolon\"]\n\n\
                    [options.assists]\nspeed = 75\n\n[pad]\nmap = [\"Select+Up\"]\n";
    assert_eq!(text, expected);
}

#[test]
fn a_small_pads_bindings_are_kept_apart_and_reset_with_the_rest() {
    let file = Written::new("");
    file.change(|settings| settings.rebind_pad(PadKind::Small, MAP, SELECT_UP));
    assert_eq!(file.read().0.pad(HeroId::LEADER, PadKind::Full).of(Action::Map), [PadButton::Select.into()]);
    assert!(!file.change(Settings::reset_bindings).contains('='));
}

#[test]
fn each_of_two_players_has_bindings_of_his_own() {
    let text = Written::new("").change(|settings| {
        settings.rebind_pad(PadKind::Full, Binding { scheme: Scheme::SecondPad, ..MAP }, SELECT_UP);
        settings.rebind_key(Binding { scheme: Scheme::LeftKeys, ..MAP }, "M".parse().unwrap());
    });
    let expected = "[left_keys]\nmap = [\"M\"]\n\n[right_keys]\nmap = [\"X\"]\n\n\
                    [second_pad]\nmap = [\"Select+Up\"]\n";
    assert_eq!(text, expected);
}

#[test]
fn a_change_keeps_comments_order_spelling_and_mistakes() {
    let text = "# Mine\n[keys]\nATTACK = [\"space\"]   # thumb\nmap = [\"M\"\n\n\
                [options]\n# Quiet, for the evening\nmusic   =   20 # or 30\nmusci = 3\nshake = lots\n\
                assists = { speed = 80 }\n[crt\nglow = 1\n";
    let changed = Written::new(text).change(|settings| {
        (settings.options.music, settings.options.assists.speed) = (40, 90);
        settings.keys.rebind(Action::Attack, BindingPlace::First, "V".parse().unwrap());
        settings.keys.rebind(Action::Confirm, BindingPlace::Second, "B".parse().unwrap());
    });
    let expected = text.replace("20 #", "40 #").replace("80", "90").replace("\"space\"", "\"V\"");
    assert_eq!(changed.replace("confirm = [\"Enter\", \"B\"]\n", ""), expected);
}

#[test]
fn a_stated_key_is_taken_from_its_usual_action() {
    let keys = Written::new("\u{feff}[keys]\r\nATTACK = [\"space\"]\r\n").read().0.keys;
    assert_eq!(keys.actions("Space".parse().unwrap()).collect::<Vec<_>>(), [Action::Attack]);
    assert_eq!(keys.of(Action::Confirm), ["Enter".parse().unwrap()]);
}

#[test]
fn each_kind_of_typo_is_named_with_its_line_and_costs_only_its_own_value() {
    let good = "\n[options]\neffects = 10\n[keys]\nmap = [\"N\"]\n";
    let expected = Written::new(good).read().0;
    assert_ne!(expected, Settings::default());
    for (text, named) in [
        ("[options.assists]\nsped = 3", "sped"),
        ("[options.assists]\nspeed = fast", "`speed = fast`"),
        ("[options.assists]\nspeed = \"60\"", "string"),
        ("[options.assists] # the speed\nspeed = 0", "from 50 to 100"),
        ("[options.assists]\nspeed = 6000", "6000"),
        ("[crt]\nglow = nan", "glow"),
        ("[crt]\nglwo = 1", "glwo"),
        ("\n[crt\nglow = 1", "]"),
        ("[ctr]\nglow = 1", "ctr"),
        ("[pad]\natack = []", "atack"),
        ("[pad]\nattack = \"A\"", "list"),
        ("[pad]\nattack = [\"A\"", ""),
        ("[pad]\nattack = [\"RT\", \"LT+Q\"]", "`Q`"),
    ] {
        let (settings, problems) = Written::new(&format!("{text}{good}")).read();
        let is_named = |problem: &Problem| problem.line == Some(2) && problem.message.contains(named);
        assert!(matches!(&problems[..], [problem] if is_named(problem)), "{text}: {problems:?}");
        assert_eq!(settings, expected, "{text}");
    }
}

#[test]
fn a_file_that_is_not_settings_at_all_is_never_written_over() {
    let text = "These are my notes.\n".repeat(100);
    let file = Written::new(&text);
    let (settings, problems) = file.read();
    assert_eq!((&settings, problems.len()), (&Settings::default(), 1));
    assert!(SettingsFile::new(&Disk, file.path()).change(&settings, &settings).is_err());
    assert_eq!(storage::read_text(&Disk, &file.path()).unwrap(), text);
}
