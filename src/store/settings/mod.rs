//! `settings.toml`: the options, the look of the CRT and the bindings.

mod document;
mod entries;
mod file;
mod values;

pub use file::SettingsFile;
pub use values::Settings;

#[cfg(test)]
mod tests;
