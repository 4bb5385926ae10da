//! What more than one screen is drawn with.

mod bosses;
mod buttons;
mod difficulty;
mod runs;
mod spells;
mod upgrades;

pub use bosses::boss_portrait;
pub use buttons::{
    DIM, HINTS, back_only, baseline, choose_or_back, dim_for_choice, highlight, named_buttons, needle,
    pen_for,
};
pub use difficulty::difficulty_lines;
pub use runs::{assists_used, run_place, sentence_rows};
pub use spells::{ADVICE, spell_details, spell_square};
pub use upgrades::change_figures;
