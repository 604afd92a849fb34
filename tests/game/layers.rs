//! Imports run one way: never in a circle.

use std::collections::{BTreeMap, BTreeSet};
use std::{fs, path::Path, path::PathBuf};

type Module = Vec<String>;

pub fn sources(folder: &Path) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder)
        .unwrap()
        .map(|entry| entry.unwrap().path());
    paths
        .flat_map(|path| {
            if path.is_dir() {
                sources(&path)
            } else {
                vec![path]
            }
        })
        .collect()
}

/// The folder of each crate.
pub fn crates() -> Vec<PathBuf> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let plugins = fs::read_dir(root.join("plugins"))
        .unwrap()
        .map(|entry| entry.unwrap().path());
    plugins.chain([root.to_owned()]).collect()
}

/// Every path in some code, with `a::{b, c}` written out.
fn paths(code: &str) -> Vec<Module> {
    let spaced = ["::", "{", "}", ","]
        .iter()
        .fold(code.to_owned(), |code, it| {
            code.replace(it, &format!(" {it} "))
        });
    let tokens = spaced
        .split(|c: char| !c.is_alphanumeric() && !"_:{},".contains(c))
        .filter(|it| !it.is_empty());
    let (mut found, mut prefixes, mut path, mut before) =
        (Vec::new(), Vec::<Module>::new(), Module::new(), "");
    for token in tokens {
        match token {
            "::" => {}
            "{" => prefixes.push(if before == "::" {
                path.clone()
            } else {
                Module::new()
            }),
            "}" => _ = prefixes.pop(),
            "," => {}
            _ => {
                if before != "::" {
                    path = prefixes.last().cloned().unwrap_or_default();
                }
                path.push(token.to_owned());
                found.push(path.clone());
            }
        }
        before = token;
    }
    found
}

/// Which of a crate's modules each one names, its parents aside.
fn imports(source: &Path) -> BTreeMap<Module, BTreeSet<Module>> {
    let module_of = |file: &Path| -> Module {
        let path = file.strip_prefix(source).unwrap().with_extension("");
        path.iter()
            .map(|it| it.to_str().unwrap().to_owned())
            .filter(|it| it != "mod" && it != "lib")
            .collect()
    };
    let modules: BTreeMap<_, _> = sources(source)
        .into_iter()
        .map(|file| (module_of(&file), file))
        .collect();
    let named = |(own, file): (&Module, &PathBuf)| {
        let text = fs::read_to_string(file).unwrap();
        let lines = text
            .split("\n#[cfg(test)]\nmod tests")
            .next()
            .unwrap()
            .lines();
        let code: Vec<_> = lines
            .filter(|line| !line.trim_start().starts_with("//"))
            .collect();
        let absolute =
            paths(&code.join("\n"))
                .into_iter()
                .filter_map(|path| match path[0].as_str() {
                    "crate" => Some(path[1..].to_vec()),
                    "super" => Some([&own[..own.len().checked_sub(1)?], &path[1..]].concat()),
                    _ => None,
                });
        (
            own.clone(),
            absolute
                .filter(|it| modules.contains_key(it) && !own.starts_with(it))
                .collect(),
        )
    };
    modules.iter().map(named).collect()
}

/// The modules that are left when those that import nothing are peeled away, over and over.
fn tangle(mut imports: BTreeMap<Module, BTreeSet<Module>>) -> Vec<String> {
    while let Some(leaf) = imports
        .iter()
        .find(|(_, used)| used.iter().all(|it| !imports.contains_key(it)))
    {
        imports.remove(&leaf.0.clone());
    }
    imports.keys().map(|module| module.join("::")).collect()
}

#[test]
fn no_crate_has_a_circle_of_imports() {
    for folder in crates() {
        assert_eq!(
            tangle(imports(&folder.join("src"))),
            [""; 0],
            "in {}",
            folder.display()
        );
    }
}

#[test]
fn a_circle_would_be_found() {
    let source = tempfile::tempdir().unwrap();
    for (name, code) in [
        ("a.rs", "use crate::{c, b::B};"),
        ("b.rs", "fn f() { super::a::g(); }"),
        ("c.rs", ""),
    ] {
        fs::write(source.path().join(name), code).unwrap();
    }
    assert_eq!(tangle(imports(source.path())), ["a", "b"]);
}

#[test]
fn our_plugins_use_only_what_an_outsider_has() {
    let is_host = |it: &&PathBuf| {
        ["core", "storage", "terminal", "ui", "python", "server"]
            .iter()
            .any(|host| it.ends_with(host))
    };
    for folder in crates()
        .iter()
        .filter(|it| it.parent().unwrap().ends_with("plugins") && !is_host(it))
    {
        for file in sources(&folder.join("src")) {
            for path in paths(&fs::read_to_string(&file).unwrap())
                .iter()
                .filter(|it| it.len() == 2)
            {
                let is_public =
                    ["prelude", "testing", "screen_api", "TestApp"].contains(&path[1].as_str());
                let is_ours = [
                    "ecsnake_core",
                    "ecsnake_ui",
                    "ecsnake_storage",
                    "ecsnake_terminal",
                ]
                .contains(&path[0].as_str());
                assert!(is_public || !is_ours, "{} uses {path:?}", file.display());
            }
        }
    }
}
