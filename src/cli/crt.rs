//! `crt`: shows any PNG as on the CRT.

use std::path::PathBuf;
use std::sync::Arc;

use clap::Args;
use image::ImageFormat;

use super::look::LookArgs;
use super::outcome::Outcome;
use super::progress::ProgressBar;
use super::{inputs, picture, slips};
use crate::assets;
use crate::platform::native::Disk;
use crate::store::{Profile, Settings};

#[derive(Args)]
pub struct CrtArgs {
    #[arg(value_name = "IN.png")]
    source: PathBuf,
    #[arg(value_name = "OUT.png", value_parser = slips::name_for(ImageFormat::Png))]
    out: PathBuf,
    #[command(flatten)]
    look: LookArgs,
    /// Take the tube and its knobs from the settings.toml in this folder
    #[arg(long, value_name = "DIR")]
    profile: Option<PathBuf>,
}

impl CrtArgs {
    pub fn run(self) -> Outcome {
        inputs::spare("source", &self.source, &self.out)?;
        let settings = self.settings()?;
        let source = ProgressBar::during("Reading", || assets::read_picture(&Disk, &self.source))?;
        let look = self.look.on_a_crt();
        let size = look.size(source.dimensions().into(), &settings);
        Ok(picture::write(&self.out, &source, look.crt(&settings), size)?)
    }

    fn settings(&self) -> Outcome<Settings> {
        let Some(folder) = &self.profile else { return Ok(Settings::default()) };
        if !folder.is_dir() {
            Err(format!("{}: a profile is a folder, and there is none of that name", folder.display()))?;
        }
        let (settings, problems) = Profile::at(Arc::new(Disk), folder).settings().read();
        problems.iter().for_each(|problem| eprintln!("warning: {problem}"));
        Ok(settings)
    }
}
