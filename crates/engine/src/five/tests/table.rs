use std::collections::HashMap;

use proptest::prelude::*;

use super::seeded;
use crate::five::{
    board::mix,
    point::Point,
    table::{Entry, TranspositionTable},
};

fn entry(score: i32, quarters: u8, point: usize) -> Entry {
    let (depth, best) = (f32::from(quarters) / 4.0, Some(Point::from_index(point)));
    Entry { score, depth, is_lower_bound: score % 2 == 0, is_upper_bound: score % 3 == 0, best }
}

proptest! {
    #![proptest_config(seeded(30))]

    #[test]
    fn a_crowded_table_forgets_but_never_lies(
        puts in prop::collection::vec((0..600_u64, -30_000..30_000, any::<u8>(), 0..400_usize), 1..900)
    ) {
        let (mut table, mut plain) = (TranspositionTable::new(0), HashMap::new());
        table.begin(true);
        for (seed, score, quarters, point) in puts {
            table.put(mix(seed), entry(score, quarters, point));
            plain.insert(mix(seed), entry(score, quarters, point));
            prop_assert_eq!(table.get(mix(seed)), Some(entry(score, quarters, point)));
        }
        for key in (0..700).map(mix) {
            prop_assert!(table.get(key).is_none_or(|found| plain.get(&key) == Some(&found)));
        }
    }
}

#[test]
fn entries_outlive_a_search_only_if_the_next_remembers() {
    let mut table = TranspositionTable::new(0);
    table.begin(true);
    table.put(mix(1), entry(5, 4, 3));
    table.begin(true);
    assert_eq!(table.get(mix(1)), Some(entry(5, 4, 3)));
    table.begin(false);
    assert_eq!(table.get(mix(1)), None);
}
