//! What a backup holds beside the games: settings and progress, each under a name of its own.
//!
//! To add one, implement [`Section`] for the feature and list it in `router/sections.rs`.

use serde_json::Value;

use crate::{
    context::Context,
    error::Ready,
    stored::{self, Stored},
};

/// A feature's share of a backup. Both methods are tried again while they wait for the disk.
pub(crate) trait Section {
    /// Backups outlive releases, so it never changes.
    const NAME: &'static str;
    /// One line of a backup, of at most 1 MiB. Whatever can grow beyond that comes in several.
    type Part: Stored;

    fn parts(&mut self, cx: &mut Context) -> Ready<Vec<Self::Part>>;

    /// Adds `part` to what this device has, and stores that. Neither side's progress may be lost,
    /// and merging a part a second time must change nothing.
    fn merge(&mut self, cx: &mut Context, part: Self::Part) -> Ready;
}

/// A section's name with one of its parts.
pub(crate) type NamedPart = (String, Value);

/// A [`Section`] whose parts are JSON, so that different ones can stand in one list.
pub(crate) trait AnySection {
    fn export(&mut self, cx: &mut Context) -> Ready<Vec<NamedPart>>;

    /// Says whether the part was this section's, and sound.
    fn import(&mut self, cx: &mut Context, part: &NamedPart) -> Ready<bool>;
}

impl<S: Section> AnySection for S {
    fn export(&mut self, cx: &mut Context) -> Ready<Vec<NamedPart>> {
        let named = |part| (S::NAME.to_owned(), Value::Object(stored::encode(part)));
        Ok(self.parts(cx)?.iter().map(named).collect())
    }

    fn import(&mut self, cx: &mut Context, (name, value): &NamedPart) -> Ready<bool> {
        match (name == S::NAME).then(|| stored::decode(value.to_string().as_bytes())) {
            Some(Ok(part)) => self.merge(cx, part).map(|()| true),
            Some(Err(_)) | None => Ok(false),
        }
    }
}

/// Every section of a backup.
pub(crate) struct Sections<'a>(pub(crate) Vec<&'a mut dyn AnySection>);

impl Sections<'_> {
    pub(crate) fn export(&mut self, cx: &mut Context) -> Ready<Vec<NamedPart>> {
        // Each is asked, so that all of them read their files at once.
        let all: Vec<_> = self.0.iter_mut().map(|section| section.export(cx)).collect();
        Ok(all.into_iter().collect::<Ready<Vec<_>>>()?.concat())
    }

    /// Says whether the part was taken. It is not if it is damaged or from a newer version.
    pub(crate) fn import(&mut self, cx: &mut Context, part: &NamedPart) -> Ready<bool> {
        for section in &mut self.0 {
            if section.import(cx, part)? {
                return Ok(true);
            }
        }
        Ok(false)
    }
}
