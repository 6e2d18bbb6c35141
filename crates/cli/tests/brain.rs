//! `pbrain-inarow` as a manager meets it.

use std::{
    io::{BufRead, BufReader, Lines, Write},
    process::{Child, ChildStdout, Command, Stdio},
};

const BRAIN: &str = env!("CARGO_BIN_EXE_pbrain-inarow");

struct Brain {
    child: Child,
    replies: Lines<BufReader<ChildStdout>>,
}

impl Brain {
    fn launch() -> Self {
        Self::spawn(&mut Command::new(BRAIN))
    }

    fn spawn(command: &mut Command) -> Self {
        let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        let replies = BufReader::new(child.stdout.take().unwrap()).lines();
        Self { child, replies }
    }

    /// A brain that moves at once.
    fn started(side: u8, rule: u8) -> Self {
        let mut brain = Self::launch();
        assert_eq!(brain.ask(format!("INFO timeout_turn 0\nINFO rule {rule}\nSTART {side}")), "OK");
        brain
    }

    fn tell(&mut self, request: impl AsRef<[u8]>) {
        self.child
            .stdin
            .as_mut()
            .unwrap()
            .write_all(&[request.as_ref(), b"\r\n"].concat())
            .unwrap();
    }

    fn ask(&mut self, request: impl AsRef<[u8]>) -> String {
        self.tell(request);
        self.replies.next().unwrap().unwrap()
    }

    fn refuses(&mut self, request: &str, cause: &str) {
        let reply = self.ask(request);
        assert!(reply.starts_with("ERROR ") && reply.contains(cause), "{request:.40} got {reply}");
    }
}

impl Drop for Brain {
    fn drop(&mut self) {
        self.child.wait().unwrap();
    }
}

fn board(own: &str, other: &str) -> String {
    let lines = |points: &str, owner| {
        points.split_whitespace().map(|at| format!("{at},{owner}\n")).collect::<String>()
    };
    format!("BOARD\n{}{}DONE", lines(own, 1), lines(other, 2))
}

/// How many distinct points of a board with this side the reply names.
fn points(reply: &str, side: u8) -> usize {
    let is_point = |word: &&str| {
        word.split_once(',')
            .is_some_and(|(x, y)| [x, y].iter().all(|n| n.parse::<u8>().is_ok_and(|n| n < side)))
    };
    reply.split(' ').filter(is_point).collect::<std::collections::HashSet<_>>().len()
}

#[test]
fn it_plays_takes_back_and_restarts_on_the_largest_board() {
    let mut brain = Brain::started(20, 0);
    assert!(brain.ask("ABOUT").starts_with("name=\"Inarow\", version=\""));
    let first = brain.ask("BEGIN");
    brain.refuses(&format!("TURN {first}"), "is taken");
    assert_eq!(points(&brain.ask("turn 19, 19"), 20), 1);
    assert_eq!(brain.ask("TAKEBACK 19,19"), "OK");
    brain.refuses("TAKEBACK 19,19", "no stone at 19,19");
    brain.refuses("BEGIN", "empty board");
    assert_eq!(brain.ask("RESTART"), "OK");
    assert_eq!(points(&brain.ask(format!("TURN {first}")), 20), 1);
}

#[test]
fn a_board_in_any_order_says_whose_stones_are_whose() {
    let (row, column) = ("3,0 0,0 2,0 1,0", "14,11 14,14 14,12 14,13");
    let mut brain = Brain::started(15, 0);
    assert_eq!(brain.ask(board(row, column)), "4,0");
    assert_eq!(brain.ask(board(column, row)), "14,10");
    assert_eq!(brain.ask(board("7,7 9,2 5,11", row)), "4,0");
}

#[test]
fn under_caro_a_five_between_two_stones_does_not_win() {
    let request = board("1,0 2,0 3,0 4,0 7,9 9,9", "0,0 6,0 14,11 14,12 14,13 14,14");
    for (rule, reply) in [(1, "5,0"), (8, "14,10"), (9, "14,10")] {
        assert_eq!(Brain::started(15, rule).ask(&request), reply);
    }
}

#[test]
fn the_rule_decides_whether_six_win() {
    let request = board("0,0 1,0 2,0 4,0 5,0", "14,11 14,12 14,13 14,14 7,7");
    for (rule, reply) in [(0, "3,0"), (1, "14,10"), (4, "14,10"), (8, "3,0"), (9, "14,10")] {
        assert_eq!(Brain::started(15, rule).ask(&request), reply);
    }
}

#[test]
fn blacks_forbidden_move_is_refused_and_whites_is_not() {
    let shape = "5,7 6,7 7,5 7,6";
    let mut brain = Brain::started(15, 4);
    // A four of the opponent's forces the reply, which keeps the shape intact.
    assert_eq!(
        brain.ask(board(
            "14,0 14,2 14,4 12,0 10,0 8,0 6,0",
            &format!("{shape} 0,14 1,14 2,14 3,14")
        )),
        "4,14"
    );
    brain.refuses("TURN 7,7", "two open threes");
    assert_eq!(
        brain.ask(board(
            "14,0 14,2 14,4 12,0 10,0 8,0 6,0 4,0",
            &format!("{shape} 0,14 1,14 2,14 3,14")
        )),
        "4,14"
    );
    assert_eq!(points(&brain.ask("TURN 7,7"), 15), 1);
}

#[test]
fn bad_input_gets_one_error_and_changes_nothing() {
    let mut brain = Brain::launch();
    brain.refuses("TURN 7,7", "START");
    brain.refuses("START 21", "from 9 to 20");
    brain.refuses("START many", "not a board size");
    brain.tell(
        "INFO\nINFO timeout_turn 0\nINFO timeout_turn x\nINFO folder C:\\a b\n\nINFO max_memory -1",
    );
    assert_eq!(brain.ask("START 15"), "OK");
    let own = brain.ask("TURN 0,0");
    brain.refuses("TURN 15,0", "off the 15x15 board");
    brain.refuses("TURN -1,99999999999999999999", "not a point");
    brain.refuses(&format!("TURN 1,1{}2", " ".repeat(9000)), "not a point");
    brain.refuses("BOARD\n1,1,3\n2,2,1\nDONE", "not a stone");
    brain.refuses(&board("1,1", "1,1"), "1,1 is taken");
    brain.refuses(&board(&"1,1 ".repeat(500), ""), "at most 400");
    brain.refuses(&board("0,9 1,9 2,9 3,9", "0,1 1,1 2,1 3,1 4,1"), "over");
    assert!(brain.ask(b"\xff\xfeJUMP 1").starts_with("UNKNOWN "));
    assert_eq!([brain.ask(format!("TAKEBACK {own}")), brain.ask("TAKEBACK 0,0")], ["OK", "OK"]);
}

#[test]
fn an_unsupported_rule_is_reported_at_the_next_move() {
    let mut brain = Brain::started(20, 2);
    brain.refuses("BEGIN", "rule 2 is not supported");
    brain.refuses("INFO rule 4\nBEGIN", "not played on 20x20");
    assert_eq!(points(&brain.ask("INFO rule 1\nBEGIN"), 20), 1);
}

#[test]
fn it_plays_every_step_of_swap2() {
    let mut brain = Brain::started(15, 1);
    assert_eq!(points(&brain.ask("SWAP2BOARD\nDONE"), 15), 3);
    assert_eq!(brain.ask("SWAP2BOARD\n7,7\n0,0\n8,7\nDONE"), "SWAP");
    assert_eq!(points(&brain.ask("TURN 6,7"), 15), 1);
    assert_eq!(brain.ask("SWAP2BOARD\n7,7\n0,0\n8,7\n0,14\n8,8\nDONE"), "SWAP");
    assert_eq!(points(&brain.ask("SWAP2BOARD\n0,0\n7,7\n14,14\nDONE"), 15), 1);
    assert_eq!(points(&brain.ask("SWAP2BOARD\n0,0\n7,7\n14,14\n8,7\n0,14\nDONE"), 15), 1);
    brain.refuses("SWAP2BOARD\n7,7\nDONE", "0, 3 or 5 stones");
    brain.refuses("INFO rule 4\nSWAP2BOARD\nDONE", "Renju");
}

#[test]
fn end_and_the_end_of_input_cut_a_long_search_short() {
    for last in ["END\nABOUT", ""] {
        let mut brain = Brain::started(15, 0);
        brain.tell(format!("INFO timeout_turn 9223372036854775807\nTURN 7,7\n{last}"));
        if last.is_empty() {
            brain.child.stdin.take();
        }
        let replies: Vec<_> = brain.replies.by_ref().map(Result::unwrap).collect();
        assert!(replies.len() == 1 && points(&replies[0], 15) == 1, "{replies:?}");
        assert!(brain.child.wait().unwrap().success());
    }
}

/// More threads than cores would keep the one that watches the clock waiting.
#[cfg(target_os = "linux")]
#[test]
fn it_searches_on_no_more_threads_than_there_are_cores() {
    use std::{fs, thread, time::Duration};

    let cores = thread::available_parallelism().unwrap().get();
    let mut brain = Brain::started(15, 0);
    let tasks = format!("/proc/{}/task", brain.child.id());
    let search = format!("INFO thread_num 64\nINFO timeout_turn 500\n{}", board("7,7", "8,8"));
    let most = thread::scope(|scope| {
        let asking = scope.spawn(|| assert_eq!(points(&brain.ask(search), 15), 1));
        let mut most = 0;
        while !asking.is_finished() {
            most = most.max(fs::read_dir(&tasks).unwrap().count());
            thread::sleep(Duration::from_millis(5));
        }
        most
    });
    // One more thread reads the input.
    assert!(most <= cores + 1, "{most} threads on {cores} cores");
}

#[cfg(target_os = "linux")]
#[test]
fn it_plays_with_a_smaller_table_when_memory_is_short() {
    for megabytes in (40..=100).step_by(6) {
        let script = format!("ulimit -v {} && exec \"$0\"", megabytes << 10);
        let mut brain = Brain::spawn(Command::new("sh").args(["-c", &script, BRAIN]));
        assert_eq!(brain.ask("INFO timeout_turn 30\nINFO thread_num 2\nSTART 15"), "OK");
        assert_eq!(points(&brain.ask(board("7,7", "8,8")), 15), 1, "in {megabytes} MB");
    }
}
