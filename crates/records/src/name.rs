/// The longest title or player's name, in characters.
pub const MAX_NAME_CHARS: usize = 80;

/// Puts a name on one line, with single spaces. Any script and any punctuation stay as they are.
pub fn tidy_name(name: &str) -> String {
    let words = name.split(|c: char| c.is_control() || (c.is_whitespace() && c != '\u{3000}'));
    words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ").trim().to_owned()
}
