//! `crt`: shows any PNG as on the CRT.

use std::path::PathBuf;

use clap::Args;

use super::outcome::Outcome;
use super::picture::{self, CRT_SCALE, LARGEST_SCALE};
use crate::platform::native::Disk;
use crate::{assets, console};

#[derive(Args)]
pub struct Crt {
    #[arg(value_name = "IN.png")]
    source: PathBuf,
    #[arg(value_name = "OUT.png")]
    out: PathBuf,
    /// Make it this many times as large
    #[arg(long, value_name = "N", default_value_t = CRT_SCALE)]
    #[arg(value_parser = clap::value_parser!(u32).range(1..=LARGEST_SCALE))]
    scale: u32,
}

impl Crt {
    pub fn run(self) -> Outcome {
        let source = assets::read_picture(&Disk, &self.source)?;
        Ok(picture::write(&self.out, &source, self.scale, Some(console::crt::Crt::default()))?)
    }
}
