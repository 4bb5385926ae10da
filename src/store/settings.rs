//! `settings.toml`: the options, the look of the CRT and the bindings.

use std::collections::BTreeMap;
use std::fmt::Display;
use std::path::Path;
use std::str::FromStr;

use serde::{Deserialize, Serialize};
use strum::IntoEnumIterator;
use toml::Spanned;

use super::disk::{Draft, problem, unwritable};
use super::{Bindings, Chord, Key};
use crate::console::crt::Crt;
use crate::game::Options;
use crate::input::Action;
use crate::platform::native::Disk;
use crate::problem::Problem;
use crate::storage;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Settings {
    pub options: Options,
    pub crt: Crt,
    pub keys: Bindings<Key>,
    pub pad: Bindings<Chord>,
}

/// The file's shape. Read, each name knows where it stood.
#[derive(Deserialize, Serialize)]
#[serde(default, deny_unknown_fields)]
struct Tables<Name: Ord> {
    options: Options,
    crt: Crt,
    keys: BTreeMap<Name, Vec<Name>>,
    pad: BTreeMap<Name, Vec<Name>>,
}

impl<Name: Ord> Default for Tables<Name> {
    fn default() -> Self {
        Self { options: Options::default(), crt: Crt::default(), keys: BTreeMap::new(), pad: BTreeMap::new() }
    }
}

/// Something wrong, and the byte of the text at which it is.
struct Fault {
    at: usize,
    cause: String,
}

impl Settings {
    /// A missing file, like a missing line, means the defaults.
    pub fn read(path: &Path) -> Result<Self, Problem> {
        if !path.exists() {
            return Ok(Self::default());
        }
        let text = storage::read_text(&Disk, path)?;
        let line_of = |byte| 1 + text.bytes().take(byte).filter(|&byte| byte == b'\n').count();
        Self::parse(&text).map_err(|fault| problem(path, fault.cause).at_line(line_of(fault.at)))
    }

    pub fn write(&self, path: &Path) -> Result<(), Problem> {
        let tables =
            Tables { options: self.options, crt: self.crt, keys: names(&self.keys), pad: names(&self.pad) };
        let text = toml::to_string(&tables).map_err(|error| unwritable(path, error))?;
        Draft::beside(path, &text)
            .and_then(|draft| draft.rename_to(path))
            .map_err(|error| unwritable(path, error))
    }

    fn parse(text: &str) -> Result<Self, Fault> {
        let Tables { options, crt, keys, pad } = toml::from_str(text).map_err(|error| Fault {
            at: error.span().map_or(0, |span| span.start),
            cause: error.message().to_owned(),
        })?;
        if let Some((setting, scale)) = options.out_of_range() {
            return Err(off_scale(text, &setting.to_string(), scale.least, scale.most));
        }
        if let Some((name, _)) = { crt }.knobs().into_iter().find(|(_, value)| !(0.0..=1.0).contains(*value))
        {
            return Err(off_scale(text, name, 0, 1));
        }
        Ok(Self { options, crt, keys: bindings(&keys)?, pad: bindings(&pad)? })
    }
}

fn off_scale(text: &str, name: &str, least: u8, most: u8) -> Fault {
    let sets_it = |line: &str| line.split('#').next().is_some_and(|code| code.contains(name));
    let at = text.split_inclusive('\n').take_while(|line| !sets_it(line)).map(str::len).sum();
    Fault { at, cause: format!("`{name}` must be from {least} to {most}") }
}

fn bindings<T>(table: &BTreeMap<Spanned<String>, Vec<Spanned<String>>>) -> Result<Bindings<T>, Fault>
where
    T: Copy + PartialEq + FromStr<Err = String>,
    Bindings<T>: Default,
{
    let fault = |name: &Spanned<String>, cause| Fault { at: name.span().start, cause };
    let rows = table.iter().map(|(name, controls)| {
        let action = name.get_ref().parse().map_err(|_| fault(name, format!("`{name}` is not an action")))?;
        let controls = controls.iter().map(|name| name.get_ref().parse().map_err(|cause| fault(name, cause)));
        Ok((action, controls.collect::<Result<_, _>>()?))
    });
    Ok(Bindings::default().with(rows.collect::<Result<_, _>>()?))
}

fn names<T: Copy + PartialEq + Display>(bindings: &Bindings<T>) -> BTreeMap<String, Vec<String>> {
    let actions = Action::iter().filter(|&action| action != Action::Click || !bindings.of(action).is_empty());
    actions
        .map(|action| (action.to_string(), bindings.of(action).iter().map(T::to_string).collect()))
        .collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::store::Button;

    fn read(text: &str) -> Result<Settings, Problem> {
        let file = tempfile::NamedTempFile::new().unwrap();
        std::fs::write(&file, text).unwrap();
        Settings::read(file.path())
    }

    #[test]
    fn what_is_written_is_read_back() {
        let mut settings = Settings::default();
        settings.options.assists.speed = 75;
        settings.crt.curvature = 0.3;
        settings.keys.rebind(Action::Attack, "Semicolon".parse().unwrap());
        settings.pad.rebind(Action::Map, Chord { holding: Some(Button::Select), button: Button::Up });
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("new/settings.toml");
        settings.write(&path).unwrap();
        assert_eq!(Settings::read(&path), Ok(settings));
    }

    #[test]
    fn a_stated_key_is_taken_from_its_usual_action() {
        let keys = read("\u{feff}[keys]\r\nATTACK = [\"space\"]\r\n").unwrap().keys;
        assert_eq!(keys.actions("Space".parse().unwrap()).collect::<Vec<_>>(), [Action::Attack]);
        assert_eq!(keys.of(Action::Confirm), ["Enter".parse().unwrap()]);
    }

    #[test]
    fn each_kind_of_typo_is_named_with_its_line() {
        for (text, named) in [
            ("[options]\nmusci = 3", "musci"),
            ("[options]\nmusic = loud", "string"),
            ("[options] # the dead_zone\ndead_zone = 90", "from 0 to 50"),
            ("[options.assists]\nspeed = 0", "from 50 to 100"),
            ("[crt]\nglow = nan", "glow"),
            ("[crt]\nglwo = 1", "glwo"),
            ("[keys]\natack = []", "atack"),
            ("[keys]\nattack = [\"Z\", \"Spcae\"]", "Spcae"),
            ("[pad]\nattack = [\"LT+Q\"]", "`Q`"),
        ] {
            let problem = read(text).unwrap_err();
            assert!(problem.line == Some(2) && problem.message.contains(named), "{text}: {problem}");
        }
    }
}
