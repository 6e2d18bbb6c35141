//! A picture in black and white, and its SVG.

/// A diagram as paths, for a caller that paints it itself. The paper is white, and lengths are
/// CSS pixels.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Drawing {
    pub width: f32,
    pub height: f32,
    /// From the bottom layer up.
    pub paths: Vec<DrawnPath>,
    /// Labels with more than the letters and digits of ASCII and `+-=!?.`. They need a font, and lie
    /// above the paths.
    pub texts: Vec<DrawnText>,
}

#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct DrawnPath {
    /// As an SVG path's `d`.
    pub data: String,
    pub is_black: bool,
    /// The width of the pen, which has round caps and joins. Without one the path is filled.
    pub pen: Option<f32>,
}

#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct DrawnText {
    pub text: String,
    pub is_black: bool,
    pub centre: (f32, f32),
    pub size: f32,
}

impl Drawing {
    /// A whole SVG file that refers to nothing outside itself.
    pub fn svg(&self) -> String {
        let Self { width, height, .. } = self;
        let ink = |is_black| if is_black { "#000" } else { "#fff" };
        let mut svg = format!(
            "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{width}\" height=\"{height}\" \
             viewBox=\"0 0 {width} {height}\" stroke-linecap=\"round\" stroke-linejoin=\"round\">\n\
             <rect width=\"{width}\" height=\"{height}\" fill=\"#fff\"/>\n"
        );
        for DrawnPath { data, is_black, pen } in &self.paths {
            let ink = ink(*is_black);
            let paint = match pen {
                Some(pen) => format!("fill=\"none\" stroke=\"{ink}\" stroke-width=\"{pen:.1}\""),
                None => format!("fill=\"{ink}\""),
            };
            svg += &format!("<path {paint} d=\"{}\"/>\n", data.trim_end());
        }
        for DrawnText { text, is_black, centre: (x, y), size } in &self.texts {
            let text = text.replace(['\u{fffe}', '\u{ffff}'], "\u{fffd}");
            svg += &format!(
                "<text x=\"{x}\" y=\"{:.1}\" font-size=\"{size:.1}\" font-family=\"sans-serif\" \
                 text-anchor=\"middle\" fill=\"{}\">{}</text>\n",
                y + 0.36 * size,
                ink(*is_black),
                text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;"),
            );
        }
        svg + "</svg>\n"
    }

    pub(super) fn fill(&mut self, data: String, is_black: bool) {
        self.paths.push(DrawnPath { data, is_black, pen: None });
    }

    pub(super) fn stroke(&mut self, data: String, is_black: bool, pen: f32) {
        self.paths.push(DrawnPath { data, is_black, pen: Some(pen) });
    }

    /// Writes `text` about `centre`, as large as fits a box of that width and height.
    pub(super) fn write(
        &mut self,
        text: &str,
        centre: (f32, f32),
        fit: (f32, f32),
        is_black: bool,
    ) {
        match super::font::strokes(text, centre, fit) {
            Some((data, pen)) => self.stroke(data, is_black, pen),
            None => {
                let size = (1.4 * fit.1).min(1.2 * fit.0 / text.chars().count() as f32);
                self.texts.push(DrawnText { text: text.to_owned(), is_black, centre, size });
            }
        }
    }
}

pub(super) fn circle((x, y): (f32, f32), radius: f32) -> String {
    let half = |to: f32| format!("A{radius} {radius} 0 0 0 {to} {y}");
    format!("M{} {y}{}{}Z", x - radius, half(x + radius), half(x - radius))
}
