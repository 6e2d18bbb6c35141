//! Diagrams for print: black and white, with numbered stones.

mod drawing;
mod font;

use std::ops::RangeInclusive;

use inarow_rules::{Cell, Color, Stone, Variant};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use self::drawing::circle;
pub use self::drawing::{Drawing, DrawnPath, DrawnText};
use crate::{Annotation, Shape, Study, StudyNode};

/// The distance between two points.
const STEP: f32 = 40.0;
const RADIUS: f32 = 18.5;
const MARGIN: f32 = 8.0;
/// The room for the coordinates, to the left and below.
const GUTTER: f32 = 26.0;
/// How many empty lines a cropped diagram keeps around its stones.
const CROP_ROOM: u8 = 2;

/// By default the whole board shows, with every move numbered, coordinates, labels and marks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(default, rename_all = "camelCase")]
#[non_exhaustive]
pub struct DiagramOptions {
    /// The first move that shows its number. With `None`, none does.
    pub numbers_from: Option<usize>,
    /// Whether that move is numbered 1, as a problem's solution is.
    pub restart_numbers: bool,
    /// Whether to show only the part of the board that is in use.
    pub crop: bool,
    pub coordinates: bool,
    /// Whether the node's labels and marks show.
    pub annotations: bool,
}

impl Default for DiagramOptions {
    fn default() -> Self {
        let (restart_numbers, crop, coordinates, annotations) = (false, false, true, true);
        Self { numbers_from: Some(1), restart_numbers, crop, coordinates, annotations }
    }
}

/// The position at `node` as an SVG file. For a game, use [`Study::from`] and [`Study::end`].
pub fn diagram(study: &Study, node: StudyNode, options: &DiagramOptions) -> String {
    drawing(study, node, options).svg()
}

/// What [`diagram`] shows.
pub fn drawing(study: &Study, node: StudyNode, options: &DiagramOptions) -> Drawing {
    let (stones, none) = (study.stones_at(node), Annotation::default());
    let annotation = if options.annotations { study.annotation(node) } else { &none };
    let used = stones.iter().map(|(stone, _)| stone.cell).chain(annotation.cells());
    let mut sheet = Sheet::new(study.variant(), &used.collect::<Vec<_>>(), options);
    sheet.board();
    if options.coordinates {
        sheet.coordinates();
    }
    for cell in study.variant().cells() {
        let stone = stones.iter().find(|(stone, _)| stone.cell == cell);
        let number = stone.and_then(|&(_, number)| options.shown_number(number));
        let text = annotation.label(cell).map(str::to_owned).or(number.map(|n| n.to_string()));
        sheet.point(cell, stone.map(|&(stone, _)| stone), text, annotation.mark(cell));
    }
    sheet.drawing
}

impl DiagramOptions {
    fn shown_number(&self, number: usize) -> Option<usize> {
        let first = self.numbers_from?.max(1);
        (number >= first).then(|| if self.restart_numbers { number + 1 - first } else { number })
    }
}

/// A drawing in the making, of some columns and rows.
struct Sheet {
    variant: Variant,
    columns: RangeInclusive<u8>,
    rows: RangeInclusive<u8>,
    left: f32,
    drawing: Drawing,
}

impl Sheet {
    fn new(variant: Variant, used: &[Cell], options: &DiagramOptions) -> Self {
        let span = |side: u8, along: fn(Cell) -> u8| {
            let places = || used.iter().copied().map(along);
            match places().min().zip(places().max()).filter(|_| options.crop) {
                Some((low, high)) => {
                    low.saturating_sub(CROP_ROOM)..=(high + CROP_ROOM).min(side - 1)
                }
                None => 0..=side - 1,
            }
        };
        let columns = span(variant.width(), Cell::column);
        let rows = span(variant.height(), Cell::row);
        let gutter = if options.coordinates { GUTTER } else { 0.0 };
        let length = |count: usize| STEP * count as f32 + 2.0 * MARGIN + gutter;
        let (width, height) = (length(columns.len()), length(rows.len()));
        let drawing = Drawing { width, height, ..Drawing::default() };
        Self { variant, columns, rows, left: MARGIN + gutter, drawing }
    }

    fn x(&self, column: u8) -> f32 {
        self.left + STEP * (f32::from(column - self.columns.start()) + 0.5)
    }

    fn y(&self, row: u8) -> f32 {
        MARGIN + STEP * (f32::from(self.rows.end() - row) + 0.5)
    }

    fn shows(&self, cell: Cell) -> bool {
        self.columns.contains(&cell.column()) && self.rows.contains(&cell.row())
    }

    /// Discs lie in squares, and stones on crossings. A true edge is heavy, and lines run on past a
    /// cropped one.
    fn board(&mut self) {
        let (first, last) = (*self.columns.start(), *self.columns.end());
        let (low, high) = (*self.rows.start(), *self.rows.end());
        let is_edge = [
            first == 0,
            last + 1 == self.variant.width(),
            low == 0,
            high + 1 == self.variant.height(),
        ];
        let in_squares = self.variant.rules().has_gravity();
        let beyond = is_edge.map(|is_edge| if is_edge && !in_squares { 0.0 } else { STEP / 2.0 });
        let (left, right) = (self.x(first) - beyond[0], self.x(last) + beyond[1]);
        let (bottom, top) = (self.y(low) + beyond[2], self.y(high) - beyond[3]);
        let upright = |x: f32| format!("M{x} {top}V{bottom}");
        let level = |y: f32| format!("M{left} {y}H{right}");

        let (offset, skipped) = if in_squares { (STEP / 2.0, 1) } else { (0.0, 0) };
        let uprights = self.columns.clone().skip(skipped).map(|at| upright(self.x(at) - offset));
        let levels = self.rows.clone().skip(skipped).map(|at| level(self.y(at) + offset));
        let grid = uprights.chain(levels).collect();
        self.drawing.stroke(grid, true, 1.0);
        let sides = [upright(left), upright(right), level(bottom), level(top)];
        let edges: String = sides.into_iter().zip(is_edge).filter(|s| s.1).map(|s| s.0).collect();
        if !edges.is_empty() {
            self.drawing.stroke(edges, true, 2.5);
        }
        for star in stars(self.variant) {
            if self.shows(star) {
                self.drawing.fill(circle((self.x(star.column()), self.y(star.row())), 3.5), true);
            }
        }
    }

    fn coordinates(&mut self) {
        let (x, y) = (MARGIN + GUTTER / 2.0 - 3.0, self.drawing.height - MARGIN - GUTTER / 2.0);
        for row in self.rows.clone() {
            self.drawing.write(&(row + 1).to_string(), (x, self.y(row)), (GUTTER, 11.0), true);
        }
        for column in self.columns.clone() {
            let letter = char::from(b'a' + column).to_string();
            self.drawing.write(&letter, (self.x(column), y), (GUTTER, 12.0), true);
        }
    }

    /// A mark is drawn large around a number or a label, so that both can be read.
    fn point(
        &mut self,
        cell: Cell,
        stone: Option<Stone>,
        text: Option<String>,
        mark: Option<Shape>,
    ) {
        if stone.is_none() && text.is_none() && mark.is_none() {
            return;
        }
        let centre = (self.x(cell.column()), self.y(cell.row()));
        let is_black = stone.is_some_and(|stone| stone.color == Color::First);
        self.drawing.fill(circle(centre, if stone.is_some() { RADIUS } else { 15.0 }), is_black);
        if stone.is_some() {
            self.drawing.stroke(circle(centre, RADIUS), true, 1.5);
        }
        if let Some(shape) = mark {
            let (radius, pen) = if text.is_some() { (16.0, 1.2) } else { (11.0, 2.0) };
            self.drawing.stroke(outline(shape, centre, radius, text.is_some()), !is_black, pen);
        }
        if let Some(text) = text {
            let fit = if mark.is_some() { (13.0, 9.0) } else { (25.0, 14.0) };
            self.drawing.write(&text, centre, fit, !is_black);
        }
    }
}

/// The centre of a board that has one, and the fourth point in from each corner of a large one.
fn stars(variant: Variant) -> Vec<Cell> {
    let side = variant.width();
    if variant.rules().has_gravity() {
        return Vec::new();
    }
    let corners = [(3, 3), (3, side - 4), (side - 4, 3), (side - 4, side - 4)];
    let corners = corners.into_iter().filter(|_| side >= 13);
    let centre = (side % 2 == 1).then_some((side / 2, side / 2));
    corners.chain(centre).map(|(column, row)| Cell::new(column, row)).collect()
}

fn outline(shape: Shape, (x, y): (f32, f32), radius: f32, is_hollow: bool) -> String {
    let at =
        |(right, down): (f32, f32)| format!("{:.1} {:.1}", x + right * radius, y + down * radius);
    let corners = [(-0.7, -0.7), (0.7, -0.7), (0.7, 0.7), (-0.7, 0.7)];
    match shape {
        Shape::Circle => circle((x, y), (0.85 * radius).round()),
        Shape::Square => format!("M{}Z", corners.map(at).join("L")),
        Shape::Triangle => {
            format!("M{}Z", [(0.0, -1.0), (0.87, 0.5), (-0.87, 0.5)].map(at).join("L"))
        }
        Shape::Cross => {
            let inner = if is_hollow { 0.6 } else { 0.0 };
            let arm = |(right, down)| {
                format!("M{}L{}", at((right, down)), at((right * inner, down * inner)))
            };
            corners.map(arm).concat()
        }
    }
}
