//! Imports run one way at every level, as `docs/architecture.md` says.

use std::fs;
use std::path::Path;

use syn::visit::Visit;
use syn::{ItemMod, ItemUse, UseTree};

/// Each folder with its modules, of which each may use only those before it.
const LAYERS: [(&str, &str); 3] = [
    ("crate", "games base pairing table db runtime wording app chat ntfy web cli"),
    (
        "crate::app",
        "players tables history ratings holidays drills learning alerts claims groups contests \
         reviews lobby inbox chat play accounts admin upkeep",
    ),
    ("crate::web", "http ui table games pages routes server"),
];
const GAMES: [&str; 3] = ["codebreaker", "hex", "words"];

/// A file of the program, less its tests.
struct Source {
    /// Such as `crate::app::lobby::sql`.
    module: String,
    /// All that it imports or names by a path, from the crate's root if it is ours.
    paths: Vec<String>,
    text: String,
}

impl Source {
    fn add(&mut self, path: &str) {
        let mut base = self.module.as_str();
        let mut rest = path;
        while let Some(after) = rest.strip_prefix("super::") {
            base = base.rsplit_once("::").map_or(base, |(parent, _)| parent);
            rest = after;
        }
        let path = if rest == path { path.to_owned() } else { format!("{base}::{rest}") };
        self.paths.push(path);
    }

    fn add_tree(&mut self, prefix: &str, tree: &UseTree) {
        match tree {
            UseTree::Path(path) => self.add_tree(&format!("{prefix}{}::", path.ident), &path.tree),
            UseTree::Name(name) => self.add(&format!("{prefix}{}", name.ident)),
            UseTree::Rename(rename) => self.add(&format!("{prefix}{}", rename.ident)),
            UseTree::Glob(_) => self.add(prefix),
            UseTree::Group(group) => {
                group.items.iter().for_each(|item| self.add_tree(prefix, item))
            }
        }
    }

    #[track_caller]
    fn must_not_use(&self, is_forbidden: impl Fn(&str) -> bool) {
        let found = self.paths.iter().find(|path| is_forbidden(path));
        assert_eq!(found, None, "in {}", self.module);
    }
}

impl Visit<'_> for Source {
    fn visit_item_use(&mut self, item: &ItemUse) {
        self.add_tree("", &item.tree);
    }

    fn visit_path(&mut self, path: &syn::Path) {
        let segments = path.segments.iter().map(|segment| segment.ident.to_string());
        self.add(&segments.collect::<Vec<_>>().join("::"));
        syn::visit::visit_path(self, path);
    }

    fn visit_item_mod(&mut self, item: &ItemMod) {
        if item.ident != "tests" {
            syn::visit::visit_item_mod(self, item);
        }
    }
}

fn read_folder(folder: &Path, module: &str) -> Vec<Source> {
    let mut sources = Vec::new();
    for path in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
        let name = path.file_stem().unwrap().to_str().unwrap();
        let module = if name == "mod" { module.into() } else { format!("{module}::{name}") };
        if name.starts_with("test") {
            continue;
        } else if path.is_dir() {
            sources.extend(read_folder(&path, &module));
        } else if path.extension().is_some_and(|extension| extension == "rs") {
            let whole = fs::read_to_string(&path).unwrap();
            let text = whole.split("mod tests {").next().unwrap().to_owned();
            let mut source = Source { module, paths: Vec::new(), text };
            source.visit_file(&syn::parse_file(&whole).unwrap());
            sources.push(source);
        }
    }
    sources
}

fn sources_in(module: &str) -> Vec<Source> {
    let mut sources = read_folder(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"), "crate");
    sources.retain(|source| is_in(&source.module, module));
    assert!(!sources.is_empty(), "there is no {module}");
    sources
}

fn is_in(path: &str, module: &str) -> bool {
    format!("{path}::").starts_with(&format!("{module}::"))
}

#[test]
fn no_module_uses_one_above_it_and_each_has_its_place() {
    for (folder, order) in LAYERS {
        let height = |path: &str| {
            order.split(' ').position(|name| is_in(path, &format!("{folder}::{name}")))
        };
        for source in sources_in(folder) {
            match height(&source.module) {
                Some(own) => source.must_not_use(|path| height(path) > Some(own)),
                None => {
                    let wiring = [folder, "crate::lib", "crate::main", "crate::resolver"];
                    assert!(wiring.contains(&source.module.as_str()), "{}", source.module);
                }
            }
        }
    }
}

#[test]
fn no_feature_reaches_the_others_through_the_wiring() {
    for source in sources_in("crate::app") {
        source.must_not_use(|path| path == "crate::app::App");
    }
}

#[test]
fn a_game_is_named_only_by_itself_its_pages_the_list_of_games_the_command_line_and_chat() {
    for source in sources_in("crate") {
        let module = source.module.as_str();
        let is_list =
            ["crate::games", "crate::games::list", "crate::games::library", "crate::web::games"]
                .contains(&module);
        if is_list || is_in(module, "crate::cli") || is_in(module, "crate::chat") {
            continue;
        }
        for game in GAMES {
            let homes =
                ["crate::games", "crate::web::games"].map(|folder| format!("{folder}::{game}"));
            let is_its = |path: &str| homes.iter().any(|home| is_in(path, home));
            if !is_its(module) {
                source.must_not_use(is_its);
            }
        }
    }
}

#[test]
fn queries_stand_only_in_db_and_in_each_features_own_sql() {
    for source in sources_in("crate") {
        let is_sql = source.module.split("::").any(|name| name == "sql" || name == "db");
        let has_query = ["\"SELECT ", "\"INSERT ", "\"UPDATE ", "\"DELETE "]
            .iter()
            .any(|word| source.text.contains(word));
        assert!(is_sql || !has_query, "{}", source.module);
    }
}

#[test]
fn pages_hold_no_table_no_match_and_no_database() {
    let hidden = [
        "table::Table",
        "table::Match",
        "db::Db",
        "db::Database",
        "runtime::Services",
        "runtime::Transaction",
        "app::tables::load_match",
    ];
    for source in sources_in("crate::web") {
        source
            .must_not_use(|path| hidden.iter().any(|name| is_in(path, &format!("crate::{name}"))));
    }
}
