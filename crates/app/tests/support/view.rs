//! A snapshot as the UI receives it, with short ways to its most used parts.

use std::ops::Deref;

use serde_json::Value;

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct View(pub(crate) Value);

impl Deref for View {
    type Target = Value;

    fn deref(&self) -> &Value {
        &self.0
    }
}

impl View {
    pub(crate) fn id(&self) -> String {
        self["game"]["id"].as_str().expect("a game is on the board").to_owned()
    }

    pub(crate) fn board(&self) -> &Value {
        &self["game"]["board"]
    }

    pub(crate) fn status(&self) -> &str {
        self.board()["status"].as_str().expect("a game is on the board")
    }

    pub(crate) fn actions(&self) -> Vec<&str> {
        let moves = self["game"]["moves"].as_array().into_iter().flatten();
        moves.map(|taken| taken["action"].as_str().unwrap()).collect()
    }

    /// The actions with a space between them, such as `d1 d2`.
    pub(crate) fn moves(&self) -> String {
        self.actions().join(" ")
    }

    /// The code that says why `action` is unavailable.
    pub(crate) fn why_not(&self, action: &str) -> Option<&str> {
        self["game"]["unavailable"][action]["code"].as_str()
    }

    /// The latest notice with this code.
    pub(crate) fn notice(&self, code: &str) -> Option<&Value> {
        self["notices"].as_array()?.iter().rfind(|notice| notice["news"]["code"] == code)
    }

    pub(crate) fn news(&self, code: &str) -> Option<&Value> {
        self.notice(code).map(|notice| &notice["news"])
    }
}
