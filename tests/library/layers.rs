//! Imports in `src/` go one way.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

/// Each uses only those before it, as `docs/development.md` says.
const LAYERS: [&str; 11] = [
    "key", "codegen", "choice", "lookup", "model", "simd", "text", "problems", "display",
    "inspect", "judge",
];

type Module = Vec<String>;

/// Each module under `directory`, and its code without comments and unit tests.
fn read_modules(directory: &Path, parent: &[String], modules: &mut BTreeMap<Module, String>) {
    for entry in fs::read_dir(directory).unwrap() {
        let path = entry.unwrap().path();
        let name = path.file_stem().unwrap().to_str().unwrap();
        let module = match name {
            "bin" | "templates" => continue,
            "lib" | "main" | "mod" => parent.to_vec(),
            _ => [parent, &[name.into()]].concat(),
        };
        if path.is_dir() {
            read_modules(&path, &module, modules);
        } else if path.extension().unwrap() == "rs" {
            let text = fs::read_to_string(&path).unwrap();
            let code = text.split("#[cfg(test)]").next().unwrap().lines();
            modules.insert(
                module,
                code.map(|line| line.split("//").next().unwrap()).collect(),
            );
        }
    }
}

/// The modules that each one declares, or names by a path from `crate` or `super`.
fn imports(root: &str) -> BTreeMap<Module, BTreeSet<Module>> {
    let mut modules = BTreeMap::new();
    read_modules(
        &Path::new(env!("CARGO_MANIFEST_DIR")).join(root),
        &[],
        &mut modules,
    );
    let resolve = |from: &Module, path: &str| {
        let mut module = from.clone();
        for name in path.split("::").map(str::trim) {
            match name {
                "crate" => module.clear(),
                "super" => drop(module.pop()),
                _ => module.push(name.into()),
            }
        }
        while !modules.contains_key(&module) {
            module.pop();
        }
        module
    };
    let used_by = |(module, code): (&Module, &String)| {
        let is_child =
            |other: &&Module| other.len() == module.len() + 1 && other.starts_with(module);
        let mut used = BTreeSet::from_iter(modules.keys().filter(is_child).cloned());
        for (start, _) in code
            .match_indices("crate::")
            .chain(code.match_indices("super::"))
        {
            let text = &code[start..];
            let (path, rest) = text.split_at(
                text.find(|c: char| !c.is_alphanumeric() && !"_:".contains(c))
                    .unwrap(),
            );
            let group = rest.strip_prefix('{').and_then(|rest| rest.split_once('}'));
            let names = group.map_or("", |(names, _)| names.trim_end_matches([',', ' ']));
            used.extend(
                names
                    .split(',')
                    .map(|name| resolve(module, &format!("{path}{name}"))),
            );
        }
        // A macro names its own module by its full path.
        used.remove(module);
        (module.clone(), used)
    };
    modules.iter().map(used_by).collect()
}

#[test]
fn each_layer_uses_only_those_below_it() {
    let layer = |module: &Module| {
        let found = LAYERS
            .iter()
            .position(|layer| Some(*layer) == module.first().map(String::as_str));
        found.unwrap_or(LAYERS.len())
    };
    let imports = imports("src");
    assert!(
        imports
            .keys()
            .all(|module| module.is_empty() || layer(module) < LAYERS.len())
    );
    for (module, used) in &imports {
        for other in used {
            assert!(layer(other) <= layer(module), "{module:?} uses {other:?}");
        }
    }
}

#[test]
fn no_modules_import_each_other() {
    for root in ["src", "src/bin/cubetab"] {
        let mut left = imports(root);
        assert!(left.len() > 10);
        // Removing modules that use nothing that is left ends with none, or with a circle.
        while let Some((free, _)) = left
            .iter()
            .find(|(_, used)| !used.iter().any(|m| left.contains_key(m)))
        {
            left.remove(&free.clone());
        }
        assert!(left.is_empty(), "a circle among {:?}", left.keys());
    }
}
