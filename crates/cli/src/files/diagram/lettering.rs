//! Outlines for the labels that need a font, from the system's fonts.
//!
//! Characters are set one by one from left to right, so letters that should join do not.

use fontdb::{Database, FaceInfo, Stretch, Style};
use inarow_records::DrawnText;
use ttf_parser::{Face, OutlineBuilder};
use zeno::{Command, PathBuilder, Transform};

/// From a label's centre down to its baseline, as a share of its size. The SVG has the same.
const BASELINE: f32 = 0.36;

/// A label as a path to be filled.
pub(super) struct Lettering {
    pub(super) path: Vec<Command>,
    /// False if a box stands for a character that no font has.
    pub(super) is_whole: bool,
}

/// A character's outline, with y upwards from the baseline.
struct Glyph {
    outline: Vec<Command>,
    /// The font's size in the outline's units.
    em: f32,
    /// The width, as a share of the size.
    advance: f32,
}

pub(super) struct Fonts {
    database: Database,
    /// The plainest come first.
    faces: Vec<fontdb::ID>,
}

impl Fonts {
    pub(super) fn of_system() -> Self {
        let mut database = Database::new();
        database.load_system_fonts();
        let mut faces: Vec<_> = database.faces().collect();
        faces.sort_by_key(|face| (oddness(face), &face.post_script_name));
        let faces = faces.into_iter().map(|face| face.id).collect();
        Self { database, faces }
    }

    pub(super) fn letter(&self, label: &DrawnText) -> Lettering {
        let found: Vec<_> = label.text.chars().map(|c| self.glyph(c)).collect();
        let is_whole = found.iter().all(Option::is_some);
        let glyphs: Vec<_> = found.into_iter().map(|it| it.unwrap_or_else(Glyph::gap)).collect();
        let (size, (x, y)) = (label.size, label.centre);
        let mut left = x - size * glyphs.iter().map(|glyph| glyph.advance).sum::<f32>() / 2.0;
        let mut path = Vec::new();
        for Glyph { outline, em, advance } in glyphs {
            let place =
                Transform::scale(size / em, -size / em).then_translate(left, y + size * BASELINE);
            path.extend(outline.iter().map(|command| command.transform(&place)));
            left += size * advance;
        }
        Lettering { path, is_whole }
    }

    fn glyph(&self, c: char) -> Option<Glyph> {
        let in_face = |bytes: &[u8], index| Glyph::of(c, &Face::parse(bytes, index).ok()?);
        self.faces.iter().find_map(|&face| self.database.with_face_data(face, in_face)?)
    }
}

/// How far a face is from a regular one without serifs.
fn oddness(face: &FaceInfo) -> impl Ord + use<> {
    let is_sans =
        ["Sans", "Arial", "Gothic", "Hei"].iter().any(|it| face.post_script_name.contains(it));
    let is_upright = face.style == Style::Normal && face.stretch == Stretch::Normal;
    (!is_upright, face.weight.0.abs_diff(400), face.monospaced, !is_sans)
}

impl Glyph {
    /// There is none if `face` lacks `c`, or has it only as a picture.
    fn of(c: char, face: &Face<'_>) -> Option<Self> {
        let (id, em) = (face.glyph_index(c).filter(|id| id.0 != 0)?, face.units_per_em().into());
        let advance = f32::from(face.glyph_hor_advance(id)?) / em;
        let mut glyph = Self { outline: Vec::new(), em, advance };
        (face.outline_glyph(id, &mut glyph).is_some() || c.is_whitespace()).then_some(glyph)
    }

    /// A hollow box.
    fn gap() -> Self {
        let mut outline = Vec::new();
        outline.move_to([10, 0]).line_to([70, 0]).line_to([70, 72]).line_to([10, 72]).close();
        outline.move_to([17, 7]).line_to([17, 65]).line_to([63, 65]).line_to([63, 7]).close();
        Self { outline, em: 100.0, advance: 0.8 }
    }
}

impl OutlineBuilder for Glyph {
    fn move_to(&mut self, x: f32, y: f32) {
        self.outline.move_to([x, y]);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.outline.line_to([x, y]);
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        self.outline.quad_to([x1, y1], [x, y]);
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        self.outline.curve_to([x1, y1], [x2, y2], [x, y]);
    }

    fn close(&mut self) {
        self.outline.close();
    }
}
