//! A restless analyst on the same runtime. A study that the screen calls saved comes back as it was.

use inarow_core::Event;
use rand::{Rng, SeedableRng, rngs::StdRng, seq::IndexedRandom};
use serde_json::{Value, json};

use crate::runtime::Runtime;

fn edit(runtime: &mut Runtime, ids: &[Value]) {
    let node = runtime.snapshot()["study"]["open"]["node"].as_u64().unwrap_or(0);
    let random = &mut runtime.random;
    let id = ids.choose(random);
    // A few long comments give a tree a file of its own, and a few more outgrow its journal.
    let text = random.random::<char>().escape_unicode().to_string();
    let text = text.repeat(*[1, 3000].choose(random).unwrap());
    let (name, args) = match random.random_range(0..20) {
        0..6 => ("play", json!({ "line": [(["b1", "c1", "d1"].choose(random))] })),
        6..8 => ("step", json!({ "stride": (["back", "start", "end"].choose(random)) })),
        8..11 => ("comment", json!({ "node": node, "text": text })),
        11..13 => ("undo", json!({})),
        13 => ("redo", json!({})),
        14 => (*["cut", "promote"].choose(random).unwrap(), json!({})),
        15 => ("reorient", json!({ "how": (["mirror", "left", "right"].choose(random)) })),
        16 => ("merge", json!({ "id": id })),
        17 => (*["delete", "undelete", "undelete"].choose(random).unwrap(), json!({ "id": id })),
        _ => ("open", json!({ "id": id })),
    };
    runtime.send(&format!("study_{name}"), args);
}

/// Every study that is on the shelf, as the file that it exports.
fn exported(runtime: &mut Runtime) -> Vec<Vec<u8>> {
    runtime.send("study_focus", json!({ "focus": "shelf" }));
    runtime.settle();
    let shelf = runtime.snapshot()["study"]["shelf"]["studies"].clone();
    for study in shelf.as_array().unwrap() {
        runtime.send("study_export", json!({ "id": study["id"], "format": "json" }));
        runtime.settle();
    }
    runtime.send("study_focus", json!({ "focus": "board" }));
    assert_eq!(runtime.backups.len(), shelf.as_array().unwrap().len(), "a study does not open");
    std::mem::take(&mut runtime.backups)
}

#[test]
fn no_study_is_lost_or_damaged() {
    let mut journals = 0;
    for seed in 0..4 {
        println!("seed {seed}");
        let (mut runtime, mut ids) = (Runtime::new(StdRng::seed_from_u64(seed)), Vec::new());
        for round in 0..8 {
            runtime.send("study_focus", json!({ "focus": "board" }));
            if round < 2 {
                let variant = json!({ "rules": "four", "width": 7, "height": 6 });
                runtime.send("study_new", json!({ "variant": variant, "title": "Study" }));
                runtime.settle();
                ids.push(runtime.snapshot()["study"]["open"]["id"].clone());
            }
            for _ in 0..250 {
                match runtime.random.random_range(0..100) {
                    0..70 if runtime.work() => {}
                    0..94 => edit(&mut runtime, &ids),
                    94..98 => runtime.feed(Event::Tick),
                    _ => runtime.disk.is_full = runtime.random.random_bool(0.3),
                }
            }
            let before = (round % 2 == 0).then(|| exported(&mut runtime));
            runtime.crash();
            let after = exported(&mut runtime);
            assert!(before.is_none_or(|before| before == after), "round {round}");
            let head = |id: &Value| runtime.disk.read(&format!("studies/{}.json", id.as_str()?));
            journals += ids.iter().filter_map(head).filter(|it| it["edits"] != json!([])).count();
        }
    }
    assert!(journals >= 5, "it missed the hard case: {journals}");
}
