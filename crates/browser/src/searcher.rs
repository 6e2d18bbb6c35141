//! The engines, asked and answering in text, since their worker shares no memory with the core's.

use inarow_core::Search;
use inarow_engine::{Engine, Resources, Stop};

use crate::runtime::json;

/// A module's memory is never given back, so the table is a phone's.
const RESOURCES: Resources = Resources { threads: 1, table_bytes: 16 << 20 };

/// It keeps its tables from one search to the next.
pub struct Searcher(Engine);

impl Default for Searcher {
    fn default() -> Self {
        Self(Engine::new(RESOURCES))
    }
}

impl Searcher {
    /// Runs the search of an [`Output::Search`](crate::Output::Search) to its end.
    pub fn run(&mut self, search: &str, report: &mut dyn FnMut(String)) -> serde_json::Result<()> {
        let search: Search = serde_json::from_str(search)?;
        search.run(&mut self.0, &Stop::default(), &mut |finding| report(json(&finding)));
        Ok(())
    }
}
