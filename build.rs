//! Does all of the geometry, and writes its results as Rust source for `src/lookup`.

#[path = "src/codegen/mod.rs"]
mod codegen;
#[path = "src/key.rs"]
mod key;

use std::{env, error::Error, fs, path::Path};

fn main() -> Result<(), Box<dyn Error>> {
    // Cargo reruns the script whenever one of its own modules changes.
    println!("cargo::rerun-if-changed=build.rs");
    // `include_dir!` does not notice a new file by itself.
    println!("cargo::rerun-if-changed=src/judge/templates");
    let directory = env::var_os("OUT_DIR").ok_or("Cargo did not set OUT_DIR")?;
    fs::write(Path::new(&directory).join("tables.rs"), codegen::source())?;
    Ok(())
}
