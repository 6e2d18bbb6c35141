//! A turn's entry in the table `log`: a line for each change and each letter, with tabs between
//! its fields. They are JSON, which as it is written here holds neither tabs nor line breaks.

use std::fmt::Write;

use crate::store::{Change, Letter, Line, News, ServerId, to_json};

pub(super) fn write(changes: &[Change], letters: &[Letter]) -> String {
    let mut entry = String::new();
    // Writing to a string cannot fail.
    for Change { kind, key, json } in changes {
        let _ = writeln!(entry, "set\t{kind}\t{key}\t{}", json.as_deref().unwrap_or_default());
    }
    for Letter { to, text, is_last } in letters {
        let _ = writeln!(entry, "tell\t{}\t{is_last}\t{text}", to_json(to));
    }
    entry
}

/// Adds its changes, and its letters to `server`. A line from a later version is passed over.
pub(super) fn read(entry: &str, server: ServerId, news: &mut News) {
    for line in entry.lines() {
        match line.splitn(4, '\t').collect::<Vec<_>>()[..] {
            ["set", kind, key, json] => news.changes.push(Change {
                kind: kind.to_owned().into(),
                key: key.to_owned(),
                json: (!json.is_empty()).then(|| json.to_owned()),
            }),
            ["tell", to, is_last, text] => {
                let to: Vec<Line> = serde_json::from_str(to).unwrap_or_default();
                if to.iter().any(|line| line.server == server) {
                    news.letters.push(Letter { to, text: text.into(), is_last: is_last == "true" });
                }
            }
            _ => {}
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_text_comes_back_as_it_was_written() {
        let text = to_json(&"a\tb\nset\tc\r\0\u{2028}");
        let change = |json| Change { kind: "room".into(), key: text.clone(), json };
        let letter = |server| Letter {
            to: vec![Line { server, connection: u64::MAX }],
            text: text.clone().into(),
            is_last: true,
        };
        let changes = vec![change(Some(text.clone())), change(None)];
        let mut news = News::default();
        read(&(write(&changes, &[letter(1), letter(2)]) + "later\t1\n"), 2, &mut news);
        assert_eq!(news, News { changes, letters: vec![letter(2)] });
    }
}
