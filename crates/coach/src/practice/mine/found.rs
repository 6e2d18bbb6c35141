use inarow_rules::Cell;

/// A proved way to a theme's goal.
pub(super) struct Found {
    /// How many moves the win takes, or in a defence the danger.
    pub(super) moves: u16,
    pub(super) solution: Vec<Cell>,
    /// The first moves that are known to be right.
    pub(super) answers: Vec<Cell>,
}
