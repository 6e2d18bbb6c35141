//! What a player does most in a study, in a line each.

use std::{fs, path::PathBuf};

use serde_json::{Value, json};

use super::{Rig, View, cells};

impl View {
    pub(crate) fn study(&self) -> &Value {
        &self["study"]["open"]
    }
}

/// The strings of a list, with spaces between them.
pub(crate) fn words(list: &Value) -> String {
    let words = list.as_array().into_iter().flatten().map(|word| word.as_str().unwrap());
    words.collect::<Vec<_>>().join(" ")
}

/// A RenjuNet database of one tournament. Each game is its moves and Black's score.
pub(crate) fn rif<S: AsRef<str>>(games: impl IntoIterator<Item = (S, f32)>) -> String {
    let mut text = String::from(
        r#"<?xml version="1.0"?><database><rules><rule id="1" name="RIF" category="1"/></rules>
<players><player id="0" name="Ann" surname="Ek"/><player id="1" name="Bo" surname="Li"/>
<player id="2" name="Cy" surname="Oh"/></players>
<tournaments><tournament id="1" name="Cup" start="2020-01-02" rule="1"/></tournaments><games>"#,
    );
    for (id, (moves, score)) in games.into_iter().enumerate() {
        let (moves, black, white) = (moves.as_ref(), id % 3, (id + 1) % 3);
        text += &format!(
            r#"<game id="{id}" tournament="1" rule="1" black="{black}" white="{white}" bresult="{score}"><move>{moves}</move></game>"#
        );
    }
    text + "</games></database>"
}

impl Rig {
    /// Runs `study_NAME` with the study board in view, and gives what is on it.
    #[track_caller]
    pub(crate) fn study(&self, name: &str, args: Value) -> Value {
        self.run_with(&format!("study_{name}"), args).study().clone()
    }

    /// Gives its id.
    #[track_caller]
    pub(crate) fn new_study(&self, variant: Value, title: &str) -> Value {
        self.study("focus", json!({ "focus": "board" }));
        self.study("new", json!({ "variant": variant, "title": title }))["id"].clone()
    }

    /// Plays `moves` from the start.
    #[track_caller]
    pub(crate) fn line(&self, moves: &str) -> Value {
        self.study("step", json!({ "stride": "start" }));
        self.study("play", json!({ "line": cells(moves) }))
    }

    #[track_caller]
    pub(crate) fn comment(&self, text: &str) -> Value {
        self.study("comment", json!({ "node": self.view().study()["node"], "text": text }))
    }

    #[track_caller]
    pub(crate) fn open_study(&self, id: &Value) -> Value {
        self.study("focus", json!({ "focus": "board" }));
        self.study("open", json!({ "id": id }))
    }

    /// The shelf's studies, the latest first. It leaves the board in view.
    pub(crate) fn studies(&self) -> Vec<Value> {
        let view = self.run_with("study_focus", json!({ "focus": "shelf" }));
        self.study("focus", json!({ "focus": "board" }));
        view["study"]["shelf"]["studies"].as_array().unwrap().clone()
    }

    /// Gives the file.
    #[track_caller]
    pub(crate) fn export_study(&self, id: &Value, format: &str) -> PathBuf {
        let file = self.outside(&format!("exported.{format}"));
        self.host.answer_dialog(&file);
        self.study("export", json!({ "id": id, "format": format }));
        self.take_news("exported");
        file
    }

    /// Opens a file of that name and content.
    pub(crate) fn open_as(&self, name: &str, content: impl AsRef<[u8]>) {
        fs::write(self.outside(name), content).unwrap();
        self.open_file(&self.outside(name));
    }

    /// The explorer's answer for the position on the study board.
    #[track_caller]
    pub(crate) fn explore(&self, search: &str) -> Value {
        let query = json!({ "collection": null, "search": search, "page": 0 });
        self.study("explore", json!({ "query": query }));
        let is_read = |view: &View| view["study"]["explorer"]["reading"] == false;
        self.wait_for("the explorer", is_read)["study"]["explorer"].clone()
    }
}
