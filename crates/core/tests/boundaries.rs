//! The core's shape, checked on its source. `clippy.toml` keeps I/O out of it.

use std::{fs, path::Path};

/// The text of every file at or under `path`, without its comments.
fn code(path: &Path) -> String {
    if path.is_dir() {
        return fs::read_dir(path).unwrap().map(|file| code(&file.unwrap().path())).collect();
    }
    let text = fs::read_to_string(path).unwrap();
    text.lines()
        .filter(|line| !line.trim_start().starts_with("//"))
        .flat_map(|it| [it, "\n"])
        .collect()
}

fn names(code: &str, word: &str) -> bool {
    code.split(|c: char| !c.is_alphanumeric() && c != '_').any(|found| found == word)
}

fn modules(folder: &str) -> Vec<(String, String)> {
    let files = fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join(folder)).unwrap();
    let module = |path: &Path| (path.file_stem().unwrap().to_str().unwrap().to_owned(), code(path));
    files.map(|file| module(&file.unwrap().path())).collect()
}

#[test]
fn no_feature_imports_the_router_or_another_feature() {
    let features = modules("src/features");
    assert!(features.len() > 8);
    for (feature, code) in features {
        for way_out in ["router", "features", "Core", "Snapshot"] {
            assert!(!names(&code, way_out), "{feature} names {way_out}");
        }
        assert!(!code.contains("super::super"), "{feature} reaches past itself");
    }
}

#[test]
fn what_the_features_share_imports_none_of_them() {
    for (module, code) in modules("src") {
        if !["lib", "router", "features", "command", "typescript"].contains(&module.as_str()) {
            assert!(!names(&code, "features") && !names(&code, "router"), "{module}");
        }
    }
}

#[test]
fn the_core_names_no_thread_file_socket_or_clock() {
    for (module, code) in modules("src").into_iter().filter(|(name, _)| name != "typescript") {
        for word in ["thread", "fs", "mpsc", "Instant", "SystemTime", "TcpStream", "Socket", "env"]
        {
            assert!(!names(&code, word), "{module} names {word}");
        }
    }
}
