//! A snapshot keeps every key that a release gave it.

use std::fs;

use serde_json::{Value, json};

use crate::support::{Rig, copy_folder, fixture};

/// Notes the path of each key of `old` that `new` lacks, or where it holds another kind of value.
fn compare(old: &Value, new: &Value, path: &str, lost: &mut Vec<String>) {
    match (old, new) {
        (Value::Object(old), Value::Object(new)) => {
            for (key, value) in old {
                let path = format!("{path}.{key}");
                match new.get(key) {
                    Some(kept) => compare(value, kept, &path, lost),
                    None => lost.push(path),
                }
            }
        }
        (Value::Array(old), Value::Array(new)) if old.len() == new.len() => {
            old.iter()
                .zip(new)
                .for_each(|(old, new)| compare(old, new, &format!("{path}[]"), lost));
        }
        (Value::Array(_), _) => lost.push(path.to_owned()),
        _ if std::mem::discriminant(old) != std::mem::discriminant(new) => {
            lost.push(path.to_owned())
        }
        _ => {}
    }
}

/// The fixture holds commands, each with the snapshot that the first release settled on after it.
#[test]
fn the_first_releases_snapshots_are_part_of_todays() {
    let mut rig = Rig::new();
    rig.relaunch_after(|data| copy_folder(&fixture("v1/data"), data));
    let steps = fs::read_to_string(fixture("v1/snapshots.jsonl")).unwrap();
    assert!(steps.lines().count() > 10);
    for step in steps.lines().map(|line| serde_json::from_str::<Value>(line).unwrap()) {
        rig.run_with(step["name"].as_str().unwrap(), step["args"].clone());
        let lost = |new: &Value| {
            let mut lost = Vec::new();
            compare(&step["snapshot"], new, "", &mut lost);
            lost
        };
        let what = format!("{} to match; at first it lacked {:?}", step["name"], lost(&rig.view()));
        rig.wait_for(&what, |view| {
            lost(view).is_empty() && view["saving"] == json!({ "state": "saved" })
        });
    }
}
