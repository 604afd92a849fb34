//! Imports run one way, and our own plugins use only what an outsider has.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

use syn::visit::{self, Visit};
use syn::{ItemMod, ItemUse, UseTree};

/// The crates that make up the game itself. Every other one is a plugin like anyone's.
const HOSTS: [&str; 6] = ["core", "storage", "terminal", "ui", "python", "server"];
/// What the `ecsnake` crate passes on from them.
const PUBLIC: [&str; 4] = ["prelude", "testing", "screen_api", "TestApp"];

/// A path such as `board::hooks`, from the root of a crate.
type ModulePath = Vec<String>;
type Imports = BTreeMap<ModulePath, BTreeSet<ModulePath>>;

/// Every file under a folder.
pub fn sources(folder: &Path) -> Vec<PathBuf> {
    let mut files = Vec::new();
    for entry in fs::read_dir(folder).unwrap() {
        let path = entry.unwrap().path();
        if path.is_dir() {
            files.extend(sources(&path));
        } else {
            files.push(path);
        }
    }
    files
}

/// The folder of each crate.
pub fn crates() -> Vec<PathBuf> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let mut folders = plugin_crates();
    folders.push(root.to_owned());
    folders
}

fn plugin_crates() -> Vec<PathBuf> {
    let plugins = Path::new(env!("CARGO_MANIFEST_DIR")).join("plugins");
    let entries = fs::read_dir(plugins).unwrap();
    entries.map(|entry| entry.unwrap().path()).collect()
}

/// Collects the paths in a file, outside its tests, with `a::{b, c}` written out.
#[derive(Default)]
struct Paths(Vec<Vec<String>>);

impl Paths {
    fn in_file(file: &Path) -> Vec<Vec<String>> {
        let code = syn::parse_file(&fs::read_to_string(file).unwrap()).unwrap();
        let mut paths = Self::default();
        paths.visit_file(&code);
        paths.0
    }

    fn add_tree(&mut self, mut prefix: Vec<String>, tree: &UseTree) {
        match tree {
            UseTree::Path(path) => {
                prefix.push(path.ident.to_string());
                return self.add_tree(prefix, &path.tree);
            }
            UseTree::Group(group) => {
                for tree in &group.items {
                    self.add_tree(prefix.clone(), tree);
                }
                return;
            }
            UseTree::Name(name) => prefix.push(name.ident.to_string()),
            UseTree::Rename(rename) => prefix.push(rename.ident.to_string()),
            UseTree::Glob(_) => {}
        }
        self.0.push(prefix);
    }
}

impl Visit<'_> for Paths {
    fn visit_item_use(&mut self, item: &ItemUse) {
        self.add_tree(Vec::new(), &item.tree);
    }

    fn visit_path(&mut self, path: &syn::Path) {
        let names = path.segments.iter().map(|part| part.ident.to_string());
        self.0.push(names.collect());
        visit::visit_path(self, path);
    }

    fn visit_item_mod(&mut self, module: &ItemMod) {
        if module.ident != "tests" {
            visit::visit_item_mod(self, module);
        }
    }
}

fn modules(source: &Path) -> BTreeMap<ModulePath, PathBuf> {
    let mut modules = BTreeMap::new();
    for file in sources(source) {
        let relative = file.strip_prefix(source).unwrap().with_extension("");
        let names = relative
            .iter()
            .map(|name| name.to_str().unwrap().to_owned());
        let module: ModulePath = names
            .filter(|name| name != "mod" && name != "lib")
            .collect();

        let is_rust = file.extension().is_some_and(|extension| extension == "rs");
        if is_rust && !module.iter().any(|name| name == "tests") {
            modules.insert(module, file);
        }
    }
    modules
}

/// The path from the crate's root, if it leads into this crate.
fn absolute(path: &[String], from: &ModulePath) -> Option<ModulePath> {
    let supers = path.iter().take_while(|name| *name == "super").count();
    match path.first()?.as_str() {
        "crate" => Some(path[1..].to_vec()),
        "super" => Some([&from[..from.len().checked_sub(supers)?], &path[supers..]].concat()),
        _ => None,
    }
}

/// Which modules use which. A folder counts as one module to whatever is outside it.
fn imports(source: &Path) -> Imports {
    let modules = modules(source);
    let mut imports = Imports::new();
    for (user, file) in &modules {
        for path in Paths::in_file(file) {
            let Some(used) = absolute(&path, user) else {
                continue;
            };
            // The two siblings at which the paths part.
            let shared = user.iter().zip(&used).take_while(|(a, b)| a == b).count();
            if let Some(user) = user.get(..=shared)
                && let Some(used) = used.get(..=shared)
                && modules.contains_key(used)
            {
                let used_by_it = imports.entry(user.to_vec()).or_default();
                used_by_it.insert(used.to_vec());
            }
        }
    }
    imports
}

/// The imports that lie on a circle, or between two. It removes modules that use none of the
/// rest, or that none of the rest use, until there are no such.
fn circles(mut imports: Imports) -> Vec<String> {
    loop {
        let before = imports.clone();
        let is_used = |module: &ModulePath| before.values().any(|used| used.contains(module));
        imports.retain(|module, used| {
            used.retain(|other| before.contains_key(other));
            !used.is_empty() && is_used(module)
        });
        if imports == before {
            break;
        }
    }

    let mut lines = Vec::new();
    for (module, used) in imports {
        for other in used {
            lines.push(format!("{} uses {}", module.join("::"), other.join("::")));
        }
    }
    lines
}

#[test]
fn no_crate_has_a_circle_of_imports() {
    let mut found = Vec::new();
    for folder in crates() {
        for line in circles(imports(&folder.join("src"))) {
            found.push(format!("{}: {line}", folder.display()));
        }
    }
    assert!(found.is_empty(), "{found:#?}");
}

#[test]
fn a_circle_between_folders_would_be_found() {
    let source = tempfile::tempdir().unwrap();
    fs::create_dir(source.path().join("b")).unwrap();
    for (name, code) in [
        ("a.rs", "use crate::{c, b::one::One};"),
        ("b/mod.rs", ""),
        ("b/one.rs", ""),
        ("b/two.rs", "fn f() { super::super::a::g(); }"),
        ("c.rs", ""),
    ] {
        fs::write(source.path().join(name), code).unwrap();
    }
    assert_eq!(circles(imports(source.path())), ["a uses b", "b uses a"]);
}

#[test]
fn our_plugins_use_only_what_an_outsider_has() {
    let is_host = |name: &str| HOSTS.iter().any(|host| name == format!("ecsnake_{host}"));
    let mut plugins = plugin_crates();
    plugins.retain(|folder| !HOSTS.iter().any(|host| folder.ends_with(host)));

    for folder in plugins {
        for file in modules(&folder.join("src")).values() {
            for path in Paths::in_file(file) {
                if let [krate, item, ..] = &path[..] {
                    let is_allowed = !is_host(krate) || PUBLIC.contains(&item.as_str());
                    assert!(is_allowed, "{} uses {krate}::{item}", file.display());
                }
            }
        }
    }
}
