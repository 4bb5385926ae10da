//! Follows each path that a module names to the file that defines its item.

use std::collections::{BTreeMap, BTreeSet};

use crate::source::{self, Files, Modules, Path};

/// The items that one file, the first of the pair, imports from another.
pub type Imports = BTreeMap<(String, String), BTreeSet<String>>;

/// Where a path leads: a module, and the item in it unless the path names the module itself.
type Target = (Path, Option<String>);

pub fn of_crate() -> Imports {
    of(&|file| std::fs::read_to_string(file).ok())
}

pub fn of(files: Files) -> Imports {
    let modules = source::read_crate(files);
    let mut imports = Imports::new();
    for (scope, module) in &modules {
        for path in &module.named {
            if let Some((home, Some(item))) = resolve(&modules, scope, path, &[])
                && modules[&home].file != module.file
            {
                imports.entry((module.file.clone(), modules[&home].file.clone())).or_default().insert(item);
            }
        }
    }
    imports
}

/// Where `path` leads from the module `scope`, if it stays in the crate. `trail` holds the names that are
/// being looked up already, since globs may run in a ring.
fn resolve(modules: &Modules, scope: &[String], path: &[String], trail: &[Path]) -> Option<Target> {
    let Some((name, rest)) = path.split_first() else { return Some((scope.to_vec(), None)) };
    let (module, here) = (&modules[scope], [scope, &path[..1]].concat());
    let mut aliases = module.aliases.iter().filter(|(alias, _)| alias == name).peekable();
    // A module may share its name with a function, which is what the end of a path then means.
    let may_be_module = !rest.is_empty() || (aliases.peek().is_none() && !module.defined.contains(name));
    match name.as_str() {
        "crate" => resolve(modules, &[], rest, trail),
        "self" => resolve(modules, scope, rest, trail),
        "super" => resolve(modules, scope.split_last()?.1, rest, trail),
        _ if may_be_module && modules.contains_key(&here) => resolve(modules, &here, rest, trail),
        _ if module.defined.contains(name) => Some((scope.to_vec(), Some(name.clone()))),
        _ if trail.contains(&here) => None,
        _ => {
            let trail = &[trail, &[here]].concat();
            let by_glob = |glob: &Path| match resolve(modules, scope, glob, trail)? {
                (source, None) => resolve(modules, &source, path, trail),
                (_, Some(_enum)) => None,
            };
            let by_alias =
                aliases.find_map(|(_, full)| resolve(modules, scope, &[full, rest].concat(), trail));
            by_alias.or_else(|| module.globs.iter().find_map(by_glob))
        }
    }
}
