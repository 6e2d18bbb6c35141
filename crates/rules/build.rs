//! Has Cargo compile this crate again, and so all that use it, when it builds another checkout.
//!
//! Checkouts that share a target folder, such as a clone and that of `cargo install --git`, would
//! otherwise get each other's compiled crates. Cargo records the path below relative to the
//! package, which it cannot do from any other checkout.

fn main() -> Result<(), std::env::VarError> {
    println!("cargo::rerun-if-changed={}/Cargo.toml", std::env::var("CARGO_MANIFEST_DIR")?);
    Ok(())
}
