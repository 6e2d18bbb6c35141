/// The longest title or player's name, in characters.
pub const MAX_NAME_CHARS: usize = 80;

/// Puts a name on one line, with single spaces. Any script and any punctuation stay as they are.
pub fn tidy_name(name: &str) -> String {
    let words = name.split(|c: char| c.is_control() || (c.is_whitespace() && c != '\u{3000}'));
    let mut tidy = String::with_capacity(name.len() + 1);
    tidy.extend(words.filter(|word| !word.is_empty()).flat_map(|word| [word, " "]));
    tidy.trim().to_owned()
}
