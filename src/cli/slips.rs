//! Slips in a command line that would otherwise be obeyed, and write a file that was not meant.

use std::ffi::OsString;
use std::path::PathBuf;

use clap::builder::{PathBufValueParser, TypedValueParser};
use image::ImageFormat;
use strum::VariantNames;

use crate::bot::Persona;
use crate::console::crt::Preset;

/// The flags whose value may be left out, and so must follow `=`.
const OPTIONAL_VALUES: [(&str, &[&str]); 2] = [("--crt", Preset::VARIANTS), ("--bot", Persona::VARIANTS)];

/// What to write in place of the likes of `--crt arcade`, where `arcade` would be taken for a file.
pub fn forgotten_equals(arguments: &[OsString]) -> Option<String> {
    arguments.array_windows().find_map(|[flag, next]| {
        let (flag, values) = OPTIONAL_VALUES.iter().find(|(name, _)| flag == name)?;
        let value = values.iter().find(|value| next.eq_ignore_ascii_case(value))?;
        Some(format!("write {flag}={value}, with `=` in place of the space"))
    })
}

/// Reads the name of a picture to write in that `format`. It may have any extension but another format's.
pub fn name_for(format: ImageFormat) -> impl TypedValueParser<Value = PathBuf> {
    PathBufValueParser::new().try_map(move |path| match ImageFormat::from_path(&path) {
        Ok(named) if named != format => {
            Err(format!("this writes only .{} files", format.extensions_str()[0]))
        }
        _ => Ok(path),
    })
}
