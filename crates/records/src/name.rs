/// The longest title or player's name, in characters.
pub const MAX_NAME_CHARS: usize = 80;

/// Puts a name on one line, with single spaces. Any script and any punctuation stay as they are.
pub fn tidy_name(name: &str) -> String {
    let words = name.split(|c: char| c.is_control() || (c.is_whitespace() && c != '\u{3000}'));
    let mut tidy = String::with_capacity(name.len() + 1);
    tidy.extend(words.filter(|word| !word.is_empty()).flat_map(|word| [word, " "]));
    tidy.trim().to_owned()
}

/// [`tidy_name`], cut to the limit.
pub(crate) fn fitted(name: &str) -> String {
    tidy_name(&tidy_name(name).chars().take(MAX_NAME_CHARS).collect::<String>())
}

/// A file's name without its folder and its ending.
pub(crate) fn of_file(file: &str) -> String {
    let name = file.rsplit(['/', '\\']).next().unwrap_or(file);
    fitted(name.rsplit_once('.').map_or(name, |(stem, _)| stem))
}
