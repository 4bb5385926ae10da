//! Reads each module of the crate: what it defines, what it brings into scope and what paths it names.

use std::collections::{BTreeMap, BTreeSet};

use syn::buffer::{Cursor, TokenBuffer};
use syn::visit::{self, Visit};
use syn::{Attribute, ImplItem, Item, ItemMod, ItemUse, Macro, Meta, UseTree, Visibility};

/// The segments of a Rust path. A module's own path starts below `crate`.
pub type Path = Vec<String>;
pub type Modules = BTreeMap<Path, Module>;
/// Gives the text of a file, if there is one.
pub type Files<'a> = &'a dyn Fn(&str) -> Option<String>;

#[derive(Default)]
pub struct Module {
    pub file: String,
    pub defined: BTreeSet<String>,
    /// Each name that a `use` brings in, and the path that it stands for.
    pub aliases: Vec<(String, Path)>,
    /// The paths that stand before a `::*`.
    pub globs: Vec<Path>,
    /// The paths in its code and its private `use` lines.
    pub named: Vec<Path>,
}

pub fn read_crate(files: Files) -> Modules {
    let mut modules = Modules::new();
    let (file, items) = parse(files, ["src/lib.rs".into()]);
    read_module(files, Path::new(), file, &items, &mut modules);
    modules
}

/// The name and the items of the first of these files that exists.
fn parse<const N: usize>(files: Files, names: [String; N]) -> (String, Vec<Item>) {
    let found = names.iter().find_map(|name| Some((name.clone(), files(name)?)));
    let (name, text) = found.unwrap_or_else(|| panic!("none of {names:?} can be read"));
    let items = syn::parse_file(&text).unwrap_or_else(|error| panic!("{name}: {error}")).items;
    (name, items)
}

fn read_module(files: Files, path: Path, file: String, items: &[Item], modules: &mut Modules) {
    let mut module = Module { file, ..Module::default() };
    for item in items {
        let (attributes, name) = header(item);
        if is_for_tests(attributes) {
            continue;
        }
        module.defined.extend(name.map(ToString::to_string));
        let Item::Mod(ItemMod { ident, content, .. }) = item else {
            module.visit_item(item);
            continue;
        };
        let child = [path.as_slice(), &[ident.to_string()]].concat();
        if let Some((_, items)) = content {
            read_module(files, child, module.file.clone(), items, modules);
        } else {
            let stem = format!("src/{}", child.join("/"));
            let (file, items) = parse(files, [format!("{stem}.rs"), format!("{stem}/mod.rs")]);
            read_module(files, child, file, &items, modules);
        }
    }
    modules.insert(path, module);
}

/// An item's attributes, and the name that it defines unless it is a module.
fn header(item: &Item) -> (&[Attribute], Option<&syn::Ident>) {
    match item {
        Item::Const(item) => (&item.attrs, Some(&item.ident)),
        Item::Enum(item) => (&item.attrs, Some(&item.ident)),
        Item::Fn(item) => (&item.attrs, Some(&item.sig.ident)),
        Item::Impl(item) => (&item.attrs, None),
        Item::Macro(item) => (&item.attrs, item.ident.as_ref()),
        Item::Mod(item) => (&item.attrs, None),
        Item::Static(item) => (&item.attrs, Some(&item.ident)),
        Item::Struct(item) => (&item.attrs, Some(&item.ident)),
        Item::Trait(item) => (&item.attrs, Some(&item.ident)),
        Item::Type(item) => (&item.attrs, Some(&item.ident)),
        Item::Use(item) => (&item.attrs, None),
        _ => (&[], None),
    }
}

fn is_for_tests(attributes: &[Attribute]) -> bool {
    attributes.iter().any(|attribute| {
        matches!(&attribute.meta, Meta::List(list) if list.path.is_ident("cfg") && list.tokens.to_string() == "test")
    })
}

impl Module {
    fn read_use(&mut self, mut path: Path, tree: &UseTree, is_private: bool) {
        let (last, alias) = match tree {
            UseTree::Path(tree) => {
                path.push(tree.ident.to_string());
                return self.read_use(path, &tree.tree, is_private);
            }
            UseTree::Group(group) => {
                return group.items.iter().for_each(|tree| self.read_use(path.clone(), tree, is_private));
            }
            UseTree::Glob(_) => return self.globs.push(path),
            UseTree::Name(tree) => (&tree.ident, None),
            UseTree::Rename(tree) => (&tree.ident, Some(tree.rename.to_string())),
        };
        path.extend((last != "self").then(|| last.to_string()));
        self.named.extend(is_private.then(|| path.clone()));
        self.aliases.extend(alias.or(path.last().cloned()).map(|alias| (alias, path)));
    }

    /// A macro's body is only tokens, so any word in it that does not follow a dot may begin a path or name a type.
    fn read_tokens(&mut self, mut cursor: Cursor) {
        let mut before = String::new();
        while let Some((token, next)) = cursor.token_tree() {
            if let Some((inside, ..)) = cursor.any_group() {
                self.read_tokens(inside);
            }
            match (cursor.ident(), before.as_str(), self.named.last_mut()) {
                (Some((word, _)), "::", Some(path)) => path.push(word.to_string()),
                (Some((word, _)), "enum" | "struct", _) => _ = self.defined.insert(word.to_string()),
                (Some((word, _)), before, _) if before != "." => self.named.push(vec![word.to_string()]),
                _ => {}
            }
            let joins = cursor.punct().is_some() && before.ends_with(':');
            before = if joins { format!("{before}{token}") } else { token.to_string() };
            cursor = next;
        }
    }
}

impl Visit<'_> for Module {
    fn visit_item_use(&mut self, item: &ItemUse) {
        self.read_use(Path::new(), &item.tree, matches!(item.vis, Visibility::Inherited));
    }

    fn visit_impl_item(&mut self, item: &ImplItem) {
        if !matches!(item, ImplItem::Fn(method) if is_for_tests(&method.attrs)) {
            visit::visit_impl_item(self, item);
        }
    }

    fn visit_path(&mut self, path: &syn::Path) {
        self.named.push(path.segments.iter().map(|segment| segment.ident.to_string()).collect());
        visit::visit_path(self, path);
    }

    fn visit_macro(&mut self, call: &Macro) {
        self.read_tokens(TokenBuffer::new2(call.tokens.clone()).begin());
        self.visit_path(&call.path);
    }
}
