//! `Line` has a variant for each message in `menus.ftl` and `trial.ftl`, and `Line::id` gives its name there.
//! `build.rs` writes both, so a line that the code wants and the files lack is a compile error.

include!(concat!(env!("OUT_DIR"), "/line.rs"));
