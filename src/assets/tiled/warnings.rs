//! Groups like warnings, so that a hundred objects with one fault take one line.

use std::collections::BTreeMap;

use crate::problem::Problem;

/// The most warnings that are kept for one file.
const MOST_A_FILE: usize = 100;
/// How many of the others a grouped warning gives the lines of.
const MOST_LINES: usize = 5;

/// The same problems in the same order, with each later warning that is like an earlier one counted in that one.
pub fn grouped(problems: Vec<Problem>) -> Vec<Problem> {
    let (mut kept, mut known) = (Vec::<(Problem, Vec<Option<usize>>)>::new(), BTreeMap::<_, usize>::new());
    let mut counts = BTreeMap::<String, usize>::new();
    for problem in problems {
        if problem.is_error() {
            kept.push((problem, Vec::new()));
            continue;
        }
        let key = (problem.file.clone(), complaint(&problem.message).to_owned());
        if let Some(&index) = known.get(&key) {
            let (first, others) = &mut kept[index];
            others.extend((*first != problem).then_some(problem.line));
            continue;
        }
        let count = counts.entry(problem.file.clone()).or_default();
        *count += 1;
        if *count <= MOST_A_FILE {
            known.insert(key, kept.len());
            kept.push((problem, Vec::new()));
        }
    }
    let overflow = counts.into_iter().filter(|&(_, count)| count > MOST_A_FILE).map(|(file, count)| {
        Problem::warning(&file, format!("it has {} more warnings", count - MOST_A_FILE))
    });
    kept.into_iter().map(|(first, others)| with_others(first, &others)).chain(overflow).collect()
}

/// A message without the object or the layer that it is about.
fn complaint(message: &str) -> &str {
    let of_object = message.strip_prefix("object ").and_then(|rest| rest.split_once(": "));
    let of_layer = message.strip_prefix("layer \"").and_then(|rest| rest.split_once("\" "));
    of_object.or(of_layer).map_or(message, |(_, complaint)| complaint)
}

fn with_others(first: Problem, others: &[Option<usize>]) -> Problem {
    let mut lines = Vec::from_iter(others.iter().flatten().filter(|&&line| Some(line) != first.line));
    lines.dedup();
    let named = Vec::from_iter(lines.iter().take(MOST_LINES).map(ToString::to_string)).join(", ");
    let place = match lines.len() {
        0 => String::new(),
        1 => format!(", on line {named}"),
        count => format!(", on lines {named}{}", if count > MOST_LINES { " and others" } else { "" }),
    };
    match others.len() {
        0 => first,
        count => Problem { message: format!("{} (and {count} more like it{place})", first.message), ..first },
    }
}
