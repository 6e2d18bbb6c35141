//! Our JSON as a file that people may have pasted, edited or joined to another.

mod bounded;
mod stored;

use std::ops::Range;

use serde::Serialize;
use serde_json::Value;

use self::bounded::GameObject;
use crate::{
    ForeignFormat, Format, Imported, ImportedStudy, ReadError, ReadOptions, Record, Study,
    Timestamp,
    error::damaged,
    limits::{MAX_FILE_GAMES, MAX_JSON_DEPTH},
    sgf,
    text::{fold, line_at, lines_with_offsets},
};

const FORMAT: &str = "inarow-game";

/// Where the app's own files hold their game.
const GAME_KEY: &str = "game";

/// A study's lines and annotations, as one text of SGF. Nested JSON would pass the limit on depth,
/// and a value for each of a million nodes would take far more memory than the study does.
const TREE_KEY: &str = "tree";

/// Dates of ten digits: the years 2001 to 2286 in seconds, but early 1970 in milliseconds.
const IN_SECONDS: Range<Timestamp> = 1_000_000_000..10_000_000_000;

/// A game, and the SGF of its tree if it has one.
pub(crate) type Listed = (Result<Imported, ReadError>, Option<String>);

/// Where a line first opens an object.
pub(crate) fn find(text: &str) -> Option<usize> {
    lines_with_offsets(text).find_map(|(offset, line)| {
        let start = offset + line.len() - line.trim_start().len();
        let inside = line.trim_start().starts_with('{').then(|| text[start + 1..].trim_start())?;
        (inside.is_empty() || inside.starts_with('"')).then_some(start)
    })
}

/// Reads the games from the one at `start` on. Text between and after them is skipped.
pub(crate) fn read(
    text: &str,
    start: usize,
    options: &ReadOptions,
) -> Result<Vec<Listed>, ReadError> {
    // Blank lines stand in for a title, so that an error in the first game names the right line.
    let json =
        "\n".repeat(line_at(text, start) - 1) + &fold_between_strings(text[start..].trim_end());
    let (mut rest, mut games) = (json.as_str(), Vec::new());
    loop {
        let mut values = serde_json::Deserializer::from_str(rest).into_iter();
        let GameObject(value) = values.next().ok_or(ReadError::Truncated)?.map_err(syntax_error)?;
        if games.len() == MAX_FILE_GAMES {
            return Err(ReadError::TooManyGames { max: MAX_FILE_GAMES });
        }
        let (own, after) = rest.split_at(values.byte_offset());
        games.push(value.map_or_else(
            |cause| (Err(cause), None),
            |value| with_tree(plain(value), own, options),
        ));
        match find(after) {
            Some(next) => rest = &after[next..],
            None => return Ok(games),
        }
    }
}

/// The game in `value`, which was parsed from `text`, and the SGF of its tree.
fn with_tree(mut value: Value, text: &str, options: &ReadOptions) -> Listed {
    let mut take = |path: &str| match value.pointer_mut(&format!("{path}/{TREE_KEY}"))?.take() {
        Value::String(tree) => Some(tree),
        _ => None,
    };
    let tree = take("").or_else(|| take(&format!("/{GAME_KEY}")));
    let mut game = read_game(&value, options);
    match (&mut game, &tree) {
        (Ok(game), Some(tree)) => game.notes.extend(sgf::left_out(tree)),
        (Err(cause @ ReadError::UnknownFormat), _) => {
            if let Some(kind) = ForeignFormat::of_json(text) {
                *cause = ReadError::NotRead { kind };
            }
        }
        _ => {}
    }
    (game, tree)
}

pub(crate) fn study_of(game: Imported, tree: Option<String>) -> Result<ImportedStudy, ReadError> {
    let Some(tree) = tree else { return Ok(ImportedStudy::of_game(game)) };
    let start = sgf::find(&tree).ok_or_else(|| damaged(format!("`{TREE_KEY}` is not SGF")))?;
    sgf::study_of(game, &tree, start)
}

/// The game is bare, or under the key `game` as the app stores it.
fn read_game(value: &Value, options: &ReadOptions) -> Result<Imported, ReadError> {
    let game = [value, &value[GAME_KEY]].into_iter().find(|game| game["format"] == FORMAT);
    let mut record = Record::from_json(game.ok_or(ReadError::UnknownFormat)?)?;
    for date in [&mut record.created, &mut record.updated] {
        if IN_SECONDS.contains(date) {
            *date *= 1000;
        }
    }
    let notes = options.overruled_by(record.game.variant());
    Ok(Imported { record, format: Format::Json, notes })
}

/// Makes full-width digits and odd spaces ASCII, except inside strings.
fn fold_between_strings(json: &str) -> String {
    let mut inside = false;
    let mut folded = String::with_capacity(json.len());
    for piece in json.split_inclusive('"') {
        if inside {
            folded += piece;
        } else {
            folded += &fold(piece);
        }
        let backslashes = piece.bytes().rev().skip(1).take_while(|&byte| byte == b'\\').count();
        inside ^= backslashes % 2 == 0;
    }
    folded
}

/// Spells keys, codes and whole numbers as we write them. Titles, names and a tree stay as they are.
fn plain(value: Value) -> Value {
    match value {
        Value::String(text) => code(&text).into(),
        Value::Number(number) => match number.to_string().trim_end_matches(".0").parse::<u64>() {
            Ok(whole) => whole.into(),
            Err(_) => number.into(),
        },
        Value::Array(items) => items.into_iter().map(plain).collect(),
        Value::Object(fields) => {
            let field = |(key, value): (String, Value)| match code(&key) {
                key if key == "title" || key == "name" || key == TREE_KEY => (key, value),
                key => (key, plain(value)),
            };
            fields.into_iter().map(field).collect()
        }
        Value::Null | Value::Bool(_) => value,
    }
}

/// A key or a code as we spell it.
fn code(text: &str) -> String {
    fold(text).trim().to_ascii_lowercase()
}

pub(crate) fn write(record: &Record) -> String {
    serde_json::to_string_pretty(record).expect("a record has only string keys") + "\n"
}

/// The main line as a game, which a reader that knows no trees still opens, and then the tree.
pub(crate) fn write_study(study: &Study) -> String {
    #[derive(Serialize)]
    struct WithTree {
        #[serde(flatten)]
        game: Record,
        #[serde(skip_serializing_if = "Option::is_none")]
        tree: Option<String>,
    }
    let tree = (!study.is_one_game()).then(|| sgf::tree_text(study));
    let stored = WithTree { game: study.record_at(study.end()), tree };
    serde_json::to_string_pretty(&stored).expect("a record has only string keys") + "\n"
}

pub(crate) fn syntax_error(error: serde_json::Error) -> ReadError {
    if error.is_eof() {
        ReadError::Truncated
    } else if error.to_string().starts_with("recursion limit") {
        ReadError::TooDeep { max: MAX_JSON_DEPTH }
    } else {
        damaged(error)
    }
}
