//! The shape of every crate, checked on its source.
//!
//! Modules that lie side by side may not import each other in a circle. A module may still use its
//! parent's items, and a name that a parent passes on counts for the module that defines it.

use std::{
    collections::{BTreeMap, BTreeSet},
    fs,
    iter::Peekable,
    path::Path,
};

/// The packages, and the modules in them, whose children may import each other in a circle. A search
/// is compiled once for each vector kernel, so the kernel calls it and it calls the kernel.
const EXCUSED: &[(&str, &[&str])] = &[("engine", &["five::network", "four"])];

/// From the crate's root, or as it is written in the source.
type ItemPath = Vec<String>;

/// The paths that each module of a crate names, and beside each the name that a `use` gives it.
#[derive(Default)]
struct Crate(BTreeMap<ItemPath, Vec<(ItemPath, Option<String>)>>);

impl Crate {
    fn add_folder(&mut self, folder: &Path, module: &[String]) {
        for file in fs::read_dir(folder).unwrap().map(|file| file.unwrap().path()) {
            let name = file.file_stem().unwrap().to_str().unwrap();
            let child = [module, &[name.to_owned()]].concat();
            if name == "tests" || name == "bin" {
                continue;
            }
            if file.is_dir() {
                self.add_folder(&file, &child);
            } else if file.extension().is_some_and(|ending| ending == "rs") {
                let owner = if matches!(name, "lib" | "main" | "mod") { module } else { &child };
                self.add(owner, &fs::read_to_string(&file).unwrap());
            }
        }
    }

    fn add(&mut self, module: &[String], source: &str) {
        let code = source.split("\nmod tests {").next().unwrap().lines();
        let mut words = code.flat_map(|line| words(line.split("//").next().unwrap())).peekable();
        let named = self.0.entry(module.to_vec()).or_default();
        while let Some(&word) = words.peek() {
            let (is_use, starts_path) = (word == "use", matches!(word, "crate" | "super"));
            if !starts_path {
                words.next();
            }
            if is_use || starts_path {
                let paths = use_tree(&mut words, Vec::new()).into_iter();
                named.extend(paths.map(|(path, name)| (path, is_use.then_some(name))));
            }
        }
    }

    /// The module that defines what `module` calls `path`, unless that is in another crate.
    fn home(&self, module: &[String], path: &[String]) -> Option<ItemPath> {
        let mut at = module.to_vec();
        for (index, step) in path.iter().enumerate() {
            let child = [&at[..], std::slice::from_ref(step)].concat();
            match step.as_str() {
                "crate" => at.clear(),
                "super" => drop(at.pop()),
                "self" => {}
                _ if self.0.contains_key(&child) => at = child,
                _ if index == 0 => return None,
                _ => {
                    let used = self.0[&at].iter().find(|(_, name)| name.as_ref() == Some(step));
                    return used.map_or(Some(at.clone()), |(path, _)| self.home(&at, path));
                }
            }
        }
        Some(at)
    }

    /// The imports between modules of one parent that lie on a circle, or between two.
    fn circles(&self, excused: &[&str]) -> Vec<String> {
        let mut imports = BTreeSet::new();
        for (module, named) in &self.0 {
            for home in named.iter().filter_map(|(path, _)| self.home(module, path)) {
                if let Some(fork) = module.iter().zip(&home).position(|(a, b)| a != b)
                    && !excused.contains(&&*module[..fork].join("::"))
                {
                    imports.insert((module[..=fork].join("::"), home[..=fork].join("::")));
                }
            }
        }
        loop {
            let before = imports.clone();
            imports.retain(|(from, to)| {
                before.iter().any(|it| it.1 == *from) && before.iter().any(|it| it.0 == *to)
            });
            if imports == before {
                return imports.iter().map(|(from, to)| format!("{from} → {to}")).collect();
            }
        }
    }
}

/// Names, and each other character by itself, without spaces.
fn words(line: &str) -> impl Iterator<Item = &str> {
    let is_mark = |c: char| !c.is_alphanumeric() && c != '_';
    line.split_inclusive(is_mark)
        .flat_map(move |part| <[_; 2]>::from(part.split_at(part.trim_end_matches(is_mark).len())))
        .filter(|word| !word.trim().is_empty())
}

/// Takes a tree such as `a::{b, c::D as E}`, and gives each of its paths with the name that it binds.
fn use_tree<'a>(
    words: &mut Peekable<impl Iterator<Item = &'a str>>,
    mut path: ItemPath,
) -> Vec<(ItemPath, String)> {
    let mut found = Vec::new();
    if words.next_if_eq(&"{").is_some() {
        while words.next_if_eq(&"}").is_none() && words.peek().is_some() {
            found.extend(use_tree(words, path.clone()));
            words.next_if_eq(&",");
        }
        return found;
    }
    let Some(step) = words.next() else { return found };
    path.push(step.to_owned());
    if words.next_if_eq(&":").and_then(|_| words.next_if_eq(&":")).is_some() {
        return use_tree(words, path);
    }
    let name = words.next_if_eq(&"as").and_then(|_| words.next()).unwrap_or(step);
    vec![(path, name.to_owned())]
}

#[test]
fn no_modules_import_each_other_in_a_circle() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let mut packages: Vec<_> =
        fs::read_dir(root.join("crates")).unwrap().map(|it| it.unwrap().path()).collect();
    packages.extend(["src-tauri", "crates/browser/packer"].map(|it| root.join(it)));
    let mut circles = Vec::new();
    for package in packages.iter().filter(|package| package.is_dir()) {
        let mut source = Crate::default();
        source.add_folder(&package.join("src"), &[]);
        let name = package.file_name().unwrap().to_str().unwrap();
        let excused = EXCUSED.iter().find(|it| it.0 == name).map_or(&[][..], |it| it.1);
        circles.extend(source.circles(excused).iter().map(|import| format!("{name}: {import}")));
    }
    assert!(circles.is_empty(), "these imports form circles:\n{}", circles.join("\n"));
}

#[test]
fn a_circle_is_found_through_a_passed_on_name_and_inside_a_folder() {
    let mut source = Crate::default();
    for (module, code) in [
        ("", "pub use a::{One as Renamed};\npub struct Shared;"),
        ("a", "use crate::{Shared, b::{self, Two}};\npub(crate) struct One;"),
        ("b", "use std::fmt;\n// crate::c::Three"),
        ("b x", "fn f(one: crate::Renamed) { super::y::g() }"),
        ("b y", "use super::x::f;"),
        ("c", "use crate::{Renamed, b::Two};"),
    ] {
        source.add(&module.split_whitespace().map(String::from).collect::<Vec<_>>(), code);
    }
    assert_eq!(source.circles(&[]), ["a → b", "b → a", "b::x → b::y", "b::y → b::x"]);
    assert_eq!(source.circles(&["b"]), ["a → b", "b → a"]);
}
