//! Prints where this build put the app's UI, for the tests that serve it to a browser.

fn main() {
    println!("{}/app", env!("OUT_DIR"));
}
