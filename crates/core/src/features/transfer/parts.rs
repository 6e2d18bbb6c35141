//! The settings and progress of a backup on their way in.

use std::collections::VecDeque;

use crate::{
    context::Context,
    error::Ready,
    section::{NamedPart, Sections},
};

#[derive(Default)]
pub(super) struct Parts {
    queue: VecDeque<NamedPart>,
    pub(super) any_merged: bool,
    /// How many were damaged, or from a newer version.
    pub(super) unread: usize,
}

impl Parts {
    /// `None` stands for a line that could not be read.
    pub(super) fn extend(&mut self, parts: Vec<Option<NamedPart>>) {
        self.unread += parts.iter().filter(|part| part.is_none()).count();
        self.queue.extend(parts.into_iter().flatten());
    }

    pub(super) fn is_empty(&self) -> bool {
        self.queue.is_empty()
    }

    pub(super) fn merge(&mut self, cx: &mut Context, sections: &mut Sections) -> Ready {
        while let Some(part) = self.queue.front() {
            match sections.import(cx, part)? {
                true => self.any_merged = true,
                false => self.unread += 1,
            }
            self.queue.pop_front();
        }
        Ok(())
    }
}
