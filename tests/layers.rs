//! A folder's place says what it may touch. These tests read the paths that the source names.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

/// Each layer, and what it must not know.
const FORBIDDEN: &[(&str, &[&str])] = &[
    ("core", &["console", "platform", "train", "ui", "worker"]),
    ("worker", &["console", "platform", "train", "ui"]),
    ("platform", &["console", "train", "ui"]),
    ("console", &["platform", "ui"]),
    ("ui/kit", &["ui/doudizhu", "ui/labs", "ui/shell"]),
    ("ui/labs", &["ui/doudizhu", "ui/shell"]),
    ("ui/doudizhu", &["ui/labs", "ui/shell"]),
    ("ui/doudizhu/board", &["core/doudizhu/bot", "core/doudizhu/coach", "worker", "ui/kit/job"]),
    ("ui/doudizhu/board", &["ui/doudizhu/pages", "ui/doudizhu/seat", "ui/doudizhu/store"]),
    ("ui/doudizhu/seat", &["ui/doudizhu/pages"]),
    ("ui/doudizhu/store", &["ui/doudizhu/pages"]),
];

fn source_root() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("src")
}

/// Every module of the library outside its tests, as a path such as `ui/kit/route`, with each path it names.
fn imports(folder: &Path) -> Vec<(PathBuf, PathBuf)> {
    let mut found = Vec::new();
    for entry in fs::read_dir(source_root().join(folder)).unwrap() {
        let file = folder.join(entry.unwrap().file_name());
        if source_root().join(&file).is_dir() {
            found.extend(imports(&file));
        } else if file.extension().is_some_and(|it| it == "rs") && !file.ends_with("tests.rs") {
            let module = if file.ends_with("mod.rs") { folder.to_owned() } else { file.with_extension("") };
            let source = fs::read_to_string(source_root().join(&file)).unwrap();
            found.extend(paths_in(&source, &module).into_iter().map(|path| (module.clone(), path)));
        }
    }
    found
}

/// The paths in `source` that start at `crate` or `super`, with their braces multiplied out.
fn paths_in(source: &str, module: &Path) -> Vec<PathBuf> {
    let code = source.split("#[cfg(test)]\nmod tests {").next().unwrap();
    let code: String = code.lines().flat_map(|line| [line.split("//").next().unwrap(), "\n"]).collect();
    let starts = code.match_indices("crate::").chain(code.match_indices("super::"));
    let mut paths = Vec::new();
    for (at, _) in starts.filter(|&(at, _)| !code[..at].ends_with(':')) {
        read_tree(&code[at..], module.to_owned(), &mut paths);
    }
    paths
}

/// Reads `a::b` or `a::{b, c::d}` onto `path`, and gives the text after it.
fn read_tree<'a>(text: &'a str, mut path: PathBuf, paths: &mut Vec<PathBuf>) -> &'a str {
    let text = text.trim_start();
    if let Some(mut rest) = text.strip_prefix('{') {
        loop {
            rest = read_tree(rest, path.clone(), paths);
            let (before, after) = rest.split_at(rest.find([',', '}']).unwrap() + 1);
            rest = after;
            if before.ends_with('}') {
                return rest;
            }
        }
    }
    let (name, rest) = text.split_at(text.find(|c: char| !c.is_alphanumeric() && c != '_').unwrap());
    match name {
        "crate" => path.clear(),
        "super" => _ = path.pop(),
        "self" | "" => {}
        _ => path.push(name),
    }
    if let Some(rest) = rest.strip_prefix("::") {
        return read_tree(rest, path, paths);
    }
    paths.push(path);
    rest
}

/// The two sibling folders, if any, that an import leads from and to.
fn siblings(from: &Path, to: &Path) -> Option<(PathBuf, PathBuf)> {
    let shared = from.iter().zip(to).take_while(|(a, b)| a == b).count();
    let folder = |path: &Path| {
        let folder: PathBuf = path.iter().take(shared + 1).collect();
        (path.iter().count() > shared && source_root().join(&folder).is_dir()).then_some(folder)
    };
    folder(from).zip(folder(to))
}

/// The edges that lie on a ring, or between two.
fn rings<T: Ord + Clone>(mut edges: BTreeSet<(T, T)>) -> BTreeSet<(T, T)> {
    loop {
        let (sources, targets): (BTreeSet<_>, BTreeSet<_>) = edges.iter().cloned().unzip();
        let before = edges.len();
        edges.retain(|(from, to)| targets.contains(from) && sources.contains(to));
        if edges.len() == before {
            return edges;
        }
    }
}

#[test]
fn layers_point_one_way() {
    let forbidden = |from: &Path, to: &Path| {
        let rules = FORBIDDEN.iter().filter(|(layer, _)| from.starts_with(layer));
        rules.flat_map(|(_, others)| *others).any(|other| to.starts_with(other))
    };
    let mut imports = imports(Path::new(""));
    imports.retain(|(from, to)| forbidden(from, to));
    assert!(imports.is_empty(), "these imports point the wrong way: {imports:#?}");
}

#[test]
fn no_sibling_folders_of_the_page_import_each_other_directly_or_in_a_ring() {
    let imports = imports(Path::new("ui"));
    let examples: BTreeMap<_, _> =
        imports.iter().filter_map(|import| Some((siblings(&import.0, &import.1)?, import))).collect();
    assert!(examples.contains_key(&("ui/shell".into(), "ui/kit".into())));
    let ring: Vec<_> = rings(examples.keys().cloned().collect()).iter().map(|edge| examples[edge]).collect();
    assert!(ring.is_empty(), "these imports make a ring: {ring:#?}");
}

#[test]
fn no_page_imports_another() {
    let pages = Path::new("ui/doudizhu/pages");
    let page = |path: &Path| Some(path.strip_prefix(pages).ok()?.iter().next()?.to_owned());
    let mut imports = imports(pages);
    assert!(imports.iter().any(|(from, to)| page(from).is_some() && page(from) == page(to)));
    imports.retain(|(from, to)| to.starts_with(pages) && page(from) != page(to));
    assert!(imports.is_empty(), "these imports lead to another page: {imports:#?}");
}

#[test]
fn paths_are_found_in_every_form() {
    let source = "use super::super::{a::{B as C, self}, d};\n// crate::no\nfn f() { crate::e::g::<u8>(); }";
    let found = paths_in(source, Path::new("ui/x/y"));
    assert_eq!(found, ["e/g", "ui/a/B", "ui/a", "ui/d"].map(PathBuf::from));
}

#[test]
fn a_ring_is_found_and_a_diamond_is_not() {
    assert_eq!(rings([(0, 1), (1, 2), (2, 3), (3, 1)].into()), [(1, 2), (2, 3), (3, 1)].into());
    assert!(rings([(0, 1), (0, 2), (1, 3), (2, 3)].into()).is_empty());
}
