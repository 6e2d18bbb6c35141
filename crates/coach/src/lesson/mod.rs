//! A course of twelve lessons for each game. Each lesson is a script in `data/lessons`, whose
//! sentences are Fluent messages of the UI.

mod attempt;
mod course;
mod fault;
mod judge;
mod parse;
mod script;
mod shapes;
#[cfg(test)]
mod tests;
mod view;

pub use attempt::{LessonAttempt, LessonError};
pub use course::{LessonId, UnknownLesson};
pub use judge::{LessonAnswer, LessonQuestion};
pub use view::LessonView;
