/// Reads `--size`: a width and a height, or one number for a square.
pub(crate) fn parse(text: &str) -> Result<(u8, u8), &'static str> {
    let (width, height) = text.split_once(['x', 'X', '×']).unwrap_or((text, text));
    let size = width.trim().parse().ok().zip(height.trim().parse().ok());
    size.ok_or("expected a width and a height, such as 7x6")
}
