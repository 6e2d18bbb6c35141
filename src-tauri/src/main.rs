//! The desktop program. `lib.rs` is its counterpart on a phone, and `shell` is what they share.

#![cfg_attr(not(debug_assertions), windows_subsystem = "windows")]

mod desktop;
mod shell;

fn main() {
    if let Err(error) = desktop::run() {
        shell::fail(&*error);
    }
}
