//! Names and times that no line of the wording holds.

use crate::assets::story::Story;
use crate::assets::wording::{Line, Wording};
use crate::rules::SECOND;

/// `old_mill` as `Old mill`.
fn capitalised(id: impl ToString) -> String {
    let name = id.to_string().replace('_', " ");
    name.chars().take(1).flat_map(char::to_uppercase).chain(name.chars().skip(1)).collect()
}

/// The title of the text `area.NAME`, or else the map's own name.
pub fn area_name(story: &Story, area: &str) -> String {
    let title = story.get(&format!("area.{area}")).and_then(|text| text.title.clone());
    title.unwrap_or_else(|| capitalised(area))
}

/// Hours, minutes and seconds.
pub fn play_time(ticks: u64) -> String {
    let seconds = ticks / u64::from(SECOND);
    format!("{}:{:02}:{:02}", seconds / 3600, seconds / 60 % 60, seconds % 60)
}

/// Minutes, seconds and hundredths.
pub fn race_time(ticks: u64) -> String {
    let (seconds, hundredths) =
        (ticks / u64::from(SECOND), ticks % u64::from(SECOND) * 100 / u64::from(SECOND));
    format!("{}:{:02}.{hundredths:02}", seconds / 60, seconds % 60)
}

/// How far `ticks` is ahead of or behind `before`, with its sign.
pub fn race_gap(ticks: u64, before: u64) -> String {
    format!("{}{}", if ticks <= before { '-' } else { '+' }, race_time(ticks.abs_diff(before)))
}

/// A number with the language's mark between thousands.
pub fn grouped(wording: &Wording, number: u64) -> String {
    match number {
        0..1000 => number.to_string(),
        _ => format!(
            "{}{}{:03}",
            grouped(wording, number / 1000),
            wording.line(Line::ThousandsMark),
            number % 1000
        ),
    }
}

/// Each amount's share of them all, rounded so that the shares come to 100: those that lose most by rounding down go up.
pub fn percentages(amounts: &[f32]) -> Vec<u32> {
    let whole: f32 = amounts.iter().sum();
    let exact: Vec<_> = amounts.iter().map(|amount| 100.0 * amount / whole).collect();
    let mut shares: Vec<_> = exact.iter().map(|&share| share as u32).collect();
    let mut by_loss: Vec<_> = (0..shares.len()).collect();
    by_loss.sort_by(|&a, &b| exact[b].fract().total_cmp(&exact[a].fract()));
    let short = shares.iter().fold(100_u32, |short, &share| short.saturating_sub(share));
    by_loss
        .into_iter()
        .take(short as usize)
        .for_each(|index| shares[index] = shares[index].saturating_add(1));
    shares
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn percentages_come_to_a_hundred() {
        assert_eq!(percentages(&[1.0, 1.0, 1.0]), [34, 33, 33]);
        assert_eq!(percentages(&[506.0, 247.0, 247.0]), [50, 25, 25]);
    }
}
