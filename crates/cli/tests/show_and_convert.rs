use std::{fs, io::Write, process::Command};

use serde_json::{Value, json};
use tempfile::TempDir;

/// A folder in which to run the program.
struct Folder(TempDir);

struct Run {
    succeeded: bool,
    out: String,
    err: String,
}

impl Folder {
    fn with(files: &[(&str, &str)]) -> Self {
        let folder = TempDir::new().unwrap();
        files.iter().for_each(|(name, text)| fs::write(folder.path().join(name), text).unwrap());
        Self(folder)
    }

    fn run(&self, arguments: &str, input: &str) -> Run {
        let (reader, mut writer) = std::io::pipe().unwrap();
        writer.write_all(input.as_bytes()).unwrap();
        drop(writer);
        let mut command = Command::new(env!("CARGO_BIN_EXE_inarow-cli"));
        command.args(arguments.split(' ')).current_dir(&self.0).stdin(reader);
        let output = command.output().unwrap();
        let [out, err] =
            [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
        Run { succeeded: output.status.success(), out, err }
    }

    fn show(&self, arguments: &str, input: &str) -> Value {
        let run = self.run(&format!("show --json {arguments}"), input);
        assert!(run.succeeded, "{}", run.err);
        serde_json::from_str(&run.out).unwrap()
    }

    /// The size and the pixels of a PNG.
    fn picture(&self, name: &str) -> ((u32, u32), Vec<u8>) {
        let file = std::io::Cursor::new(fs::read(self.0.path().join(name)).unwrap());
        let mut reader = png::Decoder::new(file).read_info().unwrap();
        let mut greys = vec![0; reader.output_buffer_size().unwrap()];
        let frame = reader.next_frame(&mut greys).unwrap();
        ((frame.width, frame.height), greys)
    }

    fn read(&self, name: &str) -> String {
        fs::read_to_string(self.0.path().join(name)).unwrap()
    }
}

#[test]
fn a_file_standard_input_and_an_argument_give_the_same_json() {
    let folder = Folder::with(&[("game.txt", "1122334\n")]);
    let expected = json!({
        "rules": "four", "width": 7, "height": 6,
        "moves": ["a1", "a2", "b1", "b2", "c1", "c2", "d1"],
        "status": "first-won", "forbidden": [], "openingName": null,
        "tree": {"nodes": 7, "leaves": 1, "comments": 0, "labels": 0},
    });
    for (argument, input) in [("game.txt", ""), ("-", "1122334"), ("1122334", "")] {
        assert_eq!(folder.show(argument, input), expected, "{argument}");
    }
}

#[test]
fn an_opening_is_named_however_it_is_turned() {
    let folder = Folder::with(&[]);
    assert_eq!(folder.show("h8g8g7a1", "")["openingName"], "D4");
    assert_eq!(folder.show("h8h10i9", "")["openingName"], json!(null));
}

#[test]
fn a_file_wins_over_a_move_string_and_a_long_string_is_no_file() {
    let folder = Folder::with(&[("44", "1")]);
    assert_eq!(folder.show("44", "")["moves"], json!(["a1"]));
    assert_eq!(folder.show(&format!("h8{}i9", ",".repeat(300)), "")["moves"], json!(["h8", "i9"]));
}

#[test]
fn options_supply_the_rules_and_the_size() {
    let folder = Folder::with(&[]);
    let renju = folder.show("--rules renju c8a1d8c1e8e1g8g1h8i1", "");
    assert_eq!((&renju["status"], &renju["forbidden"]), (&json!("playing"), &json!(["f8"])));
    let empty = folder.show("--size 9x7 -", "-");
    assert_eq!(
        (&empty["width"], &empty["height"], &empty["moves"]),
        (&json!(9), &json!(7), &json!([]))
    );
}

#[test]
fn the_board_is_drawn_and_a_name_cannot_steer_the_terminal() {
    let folder = Folder::with(&[]);
    let json = folder.run("convert --to json --size 4x4 112", "").out;
    let run = folder.run("show -", &json.replace(r#""title": """#, r#""title": "a\u001b[2J\nb""#));
    let board = " 4 . . . .\n 3 . . . .\n 2 O . . .\n 1 X X . .\n   a b c d\n";
    let facts =
        "title: a [2J b\nrules: four 4x4\nmoves: a1 a2 b1\nstatus: playing, second (O) to move\n";
    assert_eq!((run.out, run.err), (format!("{board}\n{facts}"), String::new()));
}

#[test]
fn four_in_a_row_as_sgf_comes_with_a_warning_and_opens_again() {
    let folder = Folder::with(&[]);
    let run = folder.run("convert 4453 --to sgf", "");
    assert_eq!(
        run.err,
        "note: SGF has no four in a row; other programs will take this for gomoku\n"
    );
    assert_eq!(folder.show("-", &run.out), folder.show("4453", ""));
    assert_eq!(folder.run("convert h8 --to sgf", "").err, "");
    assert!(folder.run("convert 4453 --to lib", "").err.contains("cannot hold a game of four"));
}

#[test]
fn games_are_numbered_as_in_the_file() {
    let folder = Folder::with(&[("three.sgf", "(;B[aa])(;B[zz])(;B[bb])")]);
    assert!(folder.run("show three.sgf", "").err.contains("the first of 3 games"));
    assert_eq!(folder.show("--game 3 three.sgf", "")["moves"], json!(["b14"]));
    assert!(folder.run("show --game 2 three.sgf", "").err.contains("game 2: move 1:"));
}

#[test]
fn errors_name_their_cause_on_standard_error() {
    let folder = Folder::with(&[("cut.sgf", "(;B[hh];W[i"), ("letter.txt", "Dear Ann")]);
    for (arguments, message) in [
        ("show missing.sgf", "there is no file \"missing.sgf\""),
        ("show g1.sgf", "neither a file nor a move string"),
        ("show .", "cannot read"),
        ("show -", "the input is empty"),
        ("show cut.sgf", "cut short"),
        ("show letter.txt", "unknown format"),
        ("show 1111111", "move 7: column 1 is full"),
        ("show --game 2 44", "there is no game 2"),
        ("show --size big 44", "such as 7x6"),
        ("show --rules go h8", "not a rule set"),
        ("show --rules renju --size 9x9 h8", "renju is not played on 9x9"),
        ("convert 44", "--to"),
        ("convert 44 -o game.doc", "add --to"),
        ("convert 44 --to psq", "psq cannot hold a game of four in a row"),
    ] {
        let run = folder.run(arguments, "");
        assert!(!run.succeeded && run.out.is_empty(), "{arguments}");
        assert!(run.err.contains(message), "{arguments}: {}", run.err);
    }
}

#[test]
fn a_game_survives_a_chain_of_formats() {
    let folder = Folder::with(&[]);
    for step in
        ["h8i9a15 -o a.SGF", "a.SGF -o b.psq", "b.psq -o c.inarow", "c.inarow -o d --to moves"]
    {
        assert!(folder.run(&format!("convert {step}"), "").succeeded, "{step}");
    }
    assert!(folder.read("b.psq").starts_with("Piskvorky 15x15"));
    assert_eq!(folder.read("d"), "h8i9a15\n");
}

#[test]
fn losses_are_told_apart_from_the_output() {
    let run = Folder::with(&[]).run("convert --to moves -", "(;SZ[15]RU[renju];B[hh])");
    assert_eq!(
        (&*run.out, &*run.err),
        ("h8\n", "note: a move string does not keep the rule set\n")
    );
}

#[test]
fn a_file_is_replaced_only_when_asked() {
    let folder = Folder::with(&[("old.txt", "1")]);
    assert!(folder.run("convert 44 -o old.txt", "").err.contains("--force"));
    assert!(!folder.run("convert 48 -o old.txt --force", "").succeeded);
    assert_eq!(folder.read("old.txt"), "1");
    assert!(folder.run("convert 44 -o old.txt --force", "").succeeded);
    assert_eq!(folder.read("old.txt"), "44\n");
}

const TREE: &str = "(;RU[renju]SZ[15];B[hh]C[Centre]LB[ig:a](;W[ig];B[jf])(;W[hg]CR[aa]))";

#[test]
fn a_tree_is_counted_and_survives_a_chain_of_formats() {
    let folder = Folder::with(&[("a.sgf", TREE)]);
    for (step, note) in [
        ("a.sgf -o b.inarow", ""),
        ("b.inarow -o c.lib", "note: RenLib does not keep all of the marks\n"),
        ("c.lib -o d.sgf", "note: no rule set is stored; renju is assumed\n"),
    ] {
        assert_eq!(folder.run(&format!("convert {step}"), "").err, note, "{step}");
    }
    let shown = folder.show("d.sgf", "");
    assert_eq!(shown["tree"], json!({"nodes": 4, "leaves": 2, "comments": 1, "labels": 1}));
    assert_eq!(shown["moves"], json!(["h8", "i9", "j10"]));
    assert!(
        folder
            .run("show d.sgf", "")
            .out
            .ends_with("tree: nodes 4, lines 2, comments 1, labels 1\n")
    );
    let dropped = folder.run("convert d.sgf --to psq", "").err;
    assert!(
        ["side lines", "comments", "labels"].iter().all(|it| dropped.contains(it)),
        "{dropped}"
    );
}

#[test]
fn a_bare_game_keeps_what_a_study_would_drop() {
    let folder = Folder::with(&[("a.psq", "Piskvorky 15x15, 0:0, 0\n8,8,1500\n-1\n")]);
    assert!(folder.run("convert a.psq --to json", "").out.contains("1500"));
    assert!(folder.run("convert a.psq -o a.lib", "").err.contains("move times"));
}

#[test]
fn a_surprising_guess_about_a_move_string_is_told() {
    let folder = Folder::with(&[]);
    assert!(folder.run("show d1d2c1", "").err.contains("four in a row"));
    assert_eq!(folder.run("show h8i9", "").err, "");
    assert_eq!(
        folder.show("https://playok.example/p/?g=gm+h8i9", "")["moves"],
        json!(["h8", "i9"])
    );
    assert!(folder.run("show https://playok.example/p/?g=gm1", "").err.contains("holds no moves"));
}

#[test]
fn a_diagram_is_svg_or_png_at_any_move() {
    let folder = Folder::with(&[("a.sgf", TREE)]);
    let svg = |arguments: &str| folder.run(&format!("diagram {arguments}"), "").out;
    assert!(svg("a.sgf").starts_with("<svg "));
    assert_eq!(svg("a.sgf --move 2"), svg("h8i9"));
    assert!(folder.run("diagram a.sgf --move 4", "").err.contains("the main line has 3"));

    assert!(
        folder
            .run("diagram h8i9 --crop --no-numbers --no-coordinates --scale 2 -o a.png", "")
            .succeeded
    );
    let (size, greys) = folder.picture("a.png");
    assert_eq!(size, (512, 512));
    let grey = |column: usize, row: usize| greys[(56 + 80 * row) * 512 + 56 + 80 * column];
    assert_eq!([grey(2, 3), grey(3, 2), grey(0, 0)], [0, 255, 0], "h8, i9 and a bare crossing");
}

/// It needs a system font with Latin and Cyrillic letters, which every desktop has.
#[test]
fn a_png_shows_every_label_and_a_box_where_no_font_has_a_character() {
    let folder = Folder::with(&[]);
    let draw = |label: &str| {
        let arguments = "diagram - --crop --no-coordinates --scale 2 --force -o a.png";
        let run = folder.run(arguments, &format!("(;RU[renju]SZ[15]AB[hh]LB[hh:{label}])"));
        let ((width, _), greys) = folder.picture("a.png");
        let (width, middle) = (width as usize, width as usize / 2);
        let near = || middle - 24..middle + 24;
        let on_stone = near().flat_map(|y| near().map(move |x| y * width + x));
        (on_stone.filter(|&pixel| greys[pixel] > 128).count(), run.err)
    };
    assert_eq!(draw(""), (0, String::new()));
    for label in ["*", "1/2", "ä", "Б"] {
        let (white, note) = draw(label);
        assert!(white > 20 && note.is_empty(), "{label}: {white} pixels, {note}");
    }
    let (white, note) = draw("\u{dfff0}");
    assert!(white > 100 && note.contains("no font here has"), "{white} pixels, {note}");
}
