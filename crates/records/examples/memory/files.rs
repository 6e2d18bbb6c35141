//! Files of the greatest size that are made to cost memory: many small parts, or one long part in
//! an encoding that grows when it is decoded.

use inarow_records::MAX_FILE_BYTES;

const GAME: &str = include_str!("../../tests/fixtures/version-1.inarow");
const PSQ: &str = "Piskvorky 15x15, 8:8, 0\n";
const BACKUP: &str = "{\"format\":\"inarow-backup\",\"version\":1}\n";

/// Makes any text after it Windows-1252, where [`EURO`] decodes to three bytes.
const WESTERN: &str = "# CA[windows-1252]\n";
const EURO: u8 = 0x80;

/// A name, the file, and a part of the answer that it must get.
type Case = (&'static str, fn() -> Vec<u8>, &'static str);

pub(crate) const WORST: &[Case] = &[
    ("JSON, an unknown key of numbers", || json_list("x", "0,"), "read 1"),
    ("JSON, an unknown key of objects", || json_list("x", r#"{"":0},"#), "read 1"),
    ("JSON, an unknown key of deep objects", || json_list("x", &deep_objects()), "read 1"),
    ("JSON, a known key of numbers", || json_list("times", "0,"), "100000 values"),
    ("JSON, a known key of deep objects", || json_list("setup", &deep_objects()), "100000 values"),
    ("JSON, many keys", many_keys, "read 1"),
    ("JSON, a wide key", || wide(&(open_game() + "\""), "\\n\":0}"), "read 1"),
    ("JSON, a wide title", || wide(&(open_game() + "\"title\":\""), "\\n\"}"), "65536 bytes"),
    ("JSON, wide texts", wide_texts, "`actions`"),
    ("JSON, many games", || one_line(GAME, "\n").repeat(10_000).into(), "read 10000"),
    ("SGF, many values", || fill("(;C", b"[]", ")"), "read 1"),
    ("SGF, many moves", || fill("(;B", b"[]", ")"), "move 2"),
    ("SGF, many setup points", || fill("(;AE", b"[aa]", ")"), "1000 points"),
    ("SGF, many side lines", || fill("(;B[hh]", b"(;)", ")"), "read 1"),
    ("SGF, deep nesting", || fill("", b"(;", ""), "1024 levels"),
    ("SGF, many games", || sgf_game().repeat(10_000).into(), "read 10000"),
    ("SGF, a name of many words", || fill("(;PB[", b"a ", "])"), "read 1"),
    ("SGF, a wide comment", || wide("(;C[", "])"), "read 1"),
    ("SGF, a wide name", || wide("(;PB[", "])"), "read 1"),
    ("SGF, a wide rule set", || wide("(;RU[", "])"), "read 1"),
    ("SGF, a wide result", || wide("(;RE[B+", "])"), "read 1"),
    ("SGF, a wide point", || wide("(;B[", "])"), "not a point"),
    ("SGF, an undeclared encoding", || fill("(;C[", b"\xb1\xb2", "])"), "read 1"),
    ("SGF, UTF-16", utf16, "read 1"),
    ("psq, many moves", || fill(PSQ, b"1,1\n", ""), "move 2"),
    ("psq, a long trailer", || fill(PSQ, b"a\n", ""), "read 1"),
    ("psq, a wide trailer", || wide(PSQ, "p"), "read 1"),
    ("psq, many games", || fill("", PSQ.as_bytes(), ""), "10000 games"),
    ("moves, many lines", || fill("", b"4\n", ""), "move 7"),
    ("moves, many links", || fill("", b"#/4 ", ""), "10000 games"),
    ("moves, a wide link", || wide("?pos=%", ""), "does not belong"),
    ("moves, a wide title", || wide("A title ", "\nh8"), "read 1"),
    ("bdt, a wide name", || wide(",=[", ",,,88,,]"), "read 1"),
    ("PlayOK, a wide name", || wide("[Site \"PlayOK\"]\n[Black \"", "\"]\nh8 *"), "read 1"),
    ("rif, many players", many_players, "read 1"),
    ("rif, wide moves", || wide("<database><game><move>", "</move></game></database>"), "move 1"),
    ("backup, a line of numbers", || backup_line("0,"), "read 1"),
    ("backup, a line of deep objects", || backup_line(&deep_objects()), "read 1"),
    ("backup, a line of deep lists", || backup_line(&nested("[", "]")), "read 1"),
];

/// `part` between `head` and `tail`, as often as fits in a file.
fn fill(head: &str, part: &[u8], tail: &str) -> Vec<u8> {
    let count = (MAX_FILE_BYTES - head.len() - tail.len()) / part.len();
    [head.as_bytes(), &part.repeat(count), tail.as_bytes()].concat()
}

fn wide(head: &str, tail: &str) -> Vec<u8> {
    fill(&format!("{WESTERN}{head}"), &[EURO], tail)
}

fn one_line(json: &str, end: &str) -> String {
    json.split_whitespace().chain([end]).collect()
}

/// A whole game, with room for one more key.
fn open_game() -> String {
    one_line(GAME.trim_end().strip_suffix('}').expect("the fixture is an object"), ",")
}

fn json_list(key: &str, item: &str) -> Vec<u8> {
    fill(&format!("{}\"{key}\":[", open_game()), item.as_bytes(), "0]}")
}

fn nested(open: &str, close: &str) -> String {
    format!("{}0{},", open.repeat(120), close.repeat(120))
}

fn deep_objects() -> String {
    nested("{\"\":", "}")
}

fn many_keys() -> Vec<u8> {
    let keys: String = (0..800_000).map(|key| format!("\"{key:x}\":0,")).collect();
    format!("{}{keys}\"\":0}}", open_game()).into()
}

/// As many objects as are kept, and then text up to the size of the file.
fn wide_texts() -> Vec<u8> {
    let head = format!("{WESTERN}{}\"actions\":[{}", open_game(), deep_objects().repeat(800));
    fill(&head, &[&b"\""[..], &[EURO; 20_000], b"\","].concat(), "0]}")
}

fn many_players() -> Vec<u8> {
    let players: String = (0..400_000).map(|id| format!("<player id=\"{id:x}\"/>")).collect();
    format!("<database>{players}<game/></database>").into()
}

fn sgf_game() -> String {
    format!("(;SZ[20]AB[aa:dd]GN[{}]{})", "x".repeat(80), ";B[];W[]".repeat(90))
}

fn utf16() -> Vec<u8> {
    let text = format!("\u{feff}(;C[{}])", "棋".repeat(MAX_FILE_BYTES / 2 - 8));
    text.encode_utf16().flat_map(u16::to_le_bytes).collect()
}

/// One game on a line of nearly the greatest length, 1 MiB.
fn backup_line(item: &str) -> Vec<u8> {
    let items = item.repeat(((1 << 20) - 1000) / item.len());
    let game = format!("{}\"x\":[{items}0]}}", open_game());
    format!("{BACKUP}{{\"saved\":true,\"game\":{game}}}\n{{\"count\":1}}\n").into()
}
