//! Taking lessons, and what is kept of them.

use std::fs;

use serde_json::{Value, json};

use crate::support::{self, Rig};

impl Rig {
    /// Runs a command on the lesson, and waits for the ruling.
    fn in_lesson(&self, name: &str, args: Value) -> Value {
        self.run_with(name, args);
        self.focus("lesson");
        let is_ruled = |phase: &Value| !phase.is_null() && phase != "thinking";
        let view =
            self.wait_for("a ruling", |view| is_ruled(&view["coach"]["lesson"]["state"]["phase"]));
        view["coach"]["lesson"].clone()
    }

    fn lesson(&self, id: &str, step: Option<usize>) -> Value {
        self.in_lesson("coach_lesson", json!({ "id": id, "step": step }))
    }

    fn pick(&self, cell: &str) -> Value {
        self.in_lesson("coach_lesson_pick", json!({ "cell": cell }))
    }

    /// Solves the steps before `end` by their hints. The lesson must ask no questions.
    fn take_lesson(&self, id: &str, end: usize) {
        for step in 0..end {
            let mut lesson = self.lesson(id, Some(step));
            while lesson["state"]["phase"] != "solved" {
                let hinted = self.in_lesson("coach_lesson_hint", Value::Null);
                lesson = self.pick(hinted["hint"].as_str().unwrap());
            }
        }
    }

    /// Each lesson that is begun or done.
    fn lessons_met(&self) -> Value {
        let games = self.overview()["courses"]["games"].as_array().unwrap().clone();
        let all = games.iter().flat_map(|game| game["lessons"].as_array().unwrap());
        all.filter(|lesson| lesson[1] != "new").cloned().collect()
    }

    fn with_stored_lessons() -> Self {
        let mut rig = Self::new();
        let sample = support::fixture("lessons-1/lessons.json");
        rig.relaunch_after(|data| {
            fs::copy(sample, data.join("lessons.json")).unwrap();
        });
        rig
    }
}

#[test]
fn a_lesson_goes_on_after_a_relaunch_and_is_none_of_the_players_games() {
    let mut rig = Rig::new();
    assert_eq!(rig.overview()["courses"]["games"][0]["next"], "four-directions");
    rig.take_lesson("four-directions", 5);
    rig.relaunch();
    assert_eq!(rig.lessons_met(), json!([["four-directions", "begun"]]));
    assert_eq!(rig.lesson("four-directions", None)["step"], 5);

    rig.take_lesson("four-directions", 8);
    let view = rig.relaunch();
    assert!(view["game"].is_null() && rig.files_in("games").is_empty());
    assert_eq!(rig.lessons_met(), json!([["four-directions", "done"]]));
    let coach = rig.overview();
    assert_eq!(coach["overview"]["finished"], 0);
    assert_eq!(coach["courses"]["games"][0]["next"], "four-above");
    assert_eq!(rig.lesson("four-directions", None)["step"], 0);
}

#[test]
fn a_wrong_move_gets_its_own_sentence_or_its_refutation() {
    let rig = Rig::with_stored_lessons();
    let open = rig.lesson("four-directions", Some(6));
    assert!(open["hint"].is_null() && open["marks"] == json!([]) && open["threats"] == json!([]));
    assert_eq!(rig.pick("a1")["message"], "lesson-four-directions-no-need");
    assert_eq!(
        rig.refusal("coach_lesson_pick", json!({ "cell": "c1" }))["code"],
        "not-in-this-step"
    );
    assert_eq!(rig.in_lesson("coach_lesson_undo", Value::Null), open);

    rig.lesson("four-directions", Some(5));
    let wrong = rig.pick("a1");
    assert_eq!(wrong["state"]["fault"], json!({ "code": "unblocked" }));
    assert_eq!((&wrong["line"], &wrong["message"]), (&json!(["d3"]), &Value::Null));
    assert_eq!(rig.lesson("four-directions", None), wrong, "it is as it was left");
}

#[test]
fn steps_cannot_be_skipped_and_bad_input_is_refused() {
    let rig = Rig::new();
    let refusal = |name, args| rig.refusal(name, args)["code"].clone();
    assert_eq!(refusal("coach_lesson_hint", Value::Null), "no-lesson");
    assert_eq!(refusal("coach_lesson", json!({ "id": "four-magic" })), "bad-command");
    rig.take_lesson("five-fours", 3);
    rig.lesson("five-fours", Some(3));
    for step in [4, 99] {
        assert_eq!(
            refusal("coach_lesson", json!({ "id": "five-fours", "step": step })),
            "no-lesson"
        );
    }
    assert_eq!(refusal("coach_lesson_pick", json!({ "cell": "z26" })), "off-board");
    assert_eq!(refusal("coach_lesson_choose", json!({ "option": 0 })), "not-in-this-step");
    assert_eq!(refusal("coach_lesson_undo", Value::Null), "not-in-this-step");
}

#[test]
fn a_late_ruling_never_lands_on_another_step() {
    let rig = Rig::with_slow_computer();
    rig.take_lesson("four-directions", 3);
    let open = rig.lesson("four-directions", Some(3));
    rig.run_with("coach_lesson_pick", json!({ "cell": "d1" }));
    assert_eq!(rig.refusal("coach_lesson_pick", json!({ "cell": "d1" }))["code"], "computers-turn");
    assert_eq!(rig.lesson("four-directions", Some(3)), open);
}

#[test]
fn a_restore_keeps_the_further_place_of_both_devices() {
    let (old, mut new) = (Rig::with_stored_lessons(), Rig::new());
    assert_eq!(old.overview()["courses"]["latest"], "five");
    let file = old.outside("backup");
    old.host.answer_dialog(&file);
    old.run("back_up");
    old.take_news("backed-up");

    new.take_lesson("four-directions", 2);
    new.take_lesson("four-forks", 3);
    for _ in 0..2 {
        new.open_file(&file);
        new.take_news("restored");
    }
    new.relaunch();
    assert_eq!(
        new.lessons_met(),
        json!([["four-directions", "done"], ["four-forks", "begun"], ["five-forks", "begun"]])
    );
    assert_eq!(new.lesson("five-forks", None)["step"], 4);
    let stored = fs::read_to_string(new.data("lessons.json")).unwrap();
    assert!(stored.contains("six-from-a-later-version"));
}

#[test]
fn the_commonest_mistake_chooses_the_lesson_until_it_is_done() {
    let mut rig = Rig::new();
    rig.review(&rig.add_contest(1, 3, false));
    assert_eq!(rig.overview()["courses"]["games"][0]["next"], "four-open-ends");
    assert_eq!(rig.overview()["banner"]["code"], "mistakes-due");

    // A mistake that was made twice is a habit, and its lesson comes first.
    rig.wait_until_saved();
    let mut notes: Value =
        serde_json::from_slice(&fs::read(rig.data("coach.json")).unwrap()).unwrap();
    let (_, reviewed) = notes["reviewed"].as_object_mut().unwrap().iter_mut().next().unwrap();
    reviewed["mistakes"] = json!(["open-three", "double-threat", "double-threat", "unheard-of"]);
    rig.relaunch_after(|data| fs::write(data.join("coach.json"), notes.to_string()).unwrap());
    let coach = rig.overview();
    assert_eq!(coach["banner"], json!({ "code": "lesson", "lesson": "four-forks" }));
    assert_eq!(coach["courses"]["games"][0]["suggested"], true);
    assert_eq!(coach["courses"]["games"][1]["suggested"], false);

    rig.take_lesson("four-forks", 7);
    assert_eq!(rig.overview()["banner"]["code"], "mistakes-due");
    rig.run("coach_dismiss_banner");
    rig.relaunch();
    assert_eq!(rig.overview()["banner"], json!({ "code": "lesson", "lesson": "four-open-ends" }));
}

#[test]
fn a_wrong_answer_keeps_the_solution_back() {
    let rig = Rig::new();
    rig.take_lesson("four-zugzwang", 2);
    let asked = rig.lesson("four-zugzwang", Some(2));
    let choose = |option: usize| rig.in_lesson("coach_lesson_choose", json!({ "option": option }));
    let shown = |lesson: &Value| ["message", "marks", "line"].map(|key| lesson[key].clone());
    let wrong = choose(0);
    assert_eq!((&wrong["state"]["phase"], shown(&wrong)), (&json!("wrong"), shown(&asked)));
    let right = choose(2);
    assert_eq!(right["message"], "lesson-four-zugzwang-even");
    assert_eq!(right["line"], json!(["a5", "a6", "g3", "g4"]));
}

#[test]
fn the_first_stored_progress_opens_from_a_folder_and_from_a_backup() {
    let sample = support::fixture("v1-progress");
    let (mut from_folder, from_backup) = (Rig::new(), Rig::new());
    from_folder.relaunch_after(|data| support::copy_folder(&sample.join("data"), data));
    from_backup.open_file(&sample.join("all.inarow-backup"));
    from_backup.take_news("restored");
    for rig in [from_folder, from_backup] {
        assert_eq!(rig.lessons_met(), json!([["four-forks", "begun"]]));
        let standing = &rig.overview()["standings"][0];
        assert_eq!([&standing["tried"], &standing["rating"]], [1, 633]);
        assert_eq!(rig.studies()[0]["title"], "Centre");
        assert_eq!(rig.shelf("unfinished")[0]["message"], "send");
        assert_eq!(rig.view()["settings"]["theme"], "dark");
    }
}
