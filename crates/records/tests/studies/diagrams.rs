use inarow_records::{DiagramOptions, Drawing, diagram, drawing};

use crate::support::*;

fn drawn(text: &str, change: impl FnOnce(&mut DiagramOptions)) -> Drawing {
    let (study, mut options) = (open_study(text).study, DiagramOptions::default());
    options.coordinates = false;
    change(&mut options);
    drawing(&study, study.end(), &options)
}

#[test]
fn stones_lie_on_their_points_in_their_colours() {
    let paths = drawn("a15 o1", |options| options.numbers_from = None).paths;
    let filled = paths.iter().filter(|path| path.pen.is_none() && path.data.contains("A18.5"));
    let stones = filled.map(|path| (path.data.split('A').next().unwrap(), path.is_black));
    assert_eq!(Vec::from_iter(stones), [("M9.5 28", true), ("M569.5 588", false)]);
}

#[test]
fn a_number_is_drawn_as_the_same_label_would_be() {
    let labelled = |labels: &str| {
        drawn(&format!("(;AB[aa];W[hh];B[ig];W[jf]LB{labels})"), |options| {
            options.numbers_from = None
        })
    };
    let numbered = |from, restarts| {
        drawn("(;AB[aa];W[hh];B[ig];W[jf])", |options| {
            (options.numbers_from, options.restart_numbers) = (Some(from), restarts);
        })
    };
    assert_eq!(numbered(1, false), labelled("[hh:1][ig:2][jf:3]"));
    assert_eq!(numbered(2, false), labelled("[ig:2][jf:3]"));
    assert_eq!(numbered(2, true), labelled("[ig:1][jf:2]"));
    assert_ne!(numbered(2, true), numbered(2, false));
}

#[test]
fn a_crop_keeps_two_lines_around_what_is_used() {
    let size = |text| {
        let drawing = drawn(text, |options| options.crop = true);
        [drawing.width, drawing.height].map(|side| (side - 16.0) / 40.0)
    };
    assert_eq!(
        ["h8 j8", "a15", "(;B[hh]LB[hb:x])", "(;)"].map(size),
        [[7., 5.], [3., 3.], [5., 10.], [15., 15.]]
    );
}

#[test]
fn only_a_label_in_another_script_needs_a_font_and_it_stays_text() {
    let study = open_study("(;B[hh]LB[aa:Ab3][bb:<黑&])").study;
    let svg = diagram(&study, study.end(), &DiagramOptions::default());
    assert_eq!(svg.matches("<text").count(), 1);
    assert!(svg.starts_with("<svg ") && svg.ends_with(">&lt;黑&amp;</text>\n</svg>\n"), "{svg}");
}
