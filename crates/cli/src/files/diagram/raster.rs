//! A drawing as a PNG.

use std::cell::LazyCell;

use anyhow::Result;
use inarow_records::{Drawing, DrawnPath};
use zeno::{Cap, Join, Mask, PathData, Placement, Stroke, Transform};

use super::lettering::{Fonts, Lettering};

pub(super) fn png(drawing: &Drawing, scale: f32) -> Result<Vec<u8>> {
    let [width, height] = [drawing.width, drawing.height].map(|side| (side * scale) as u32);
    let mut greys = vec![u8::MAX; (width * height) as usize];
    for DrawnPath { data, is_black, pen, .. } in &drawing.paths {
        paint(&mut greys, width as usize, covered(data.as_str(), *pen, scale), *is_black);
    }
    let fonts = LazyCell::new(Fonts::of_system);
    for label in &drawing.texts {
        let Lettering { path, is_whole } = fonts.letter(label);
        paint(&mut greys, width as usize, covered(&path, None, scale), label.is_black);
        if !is_whole {
            eprintln!(
                "note: no font here has all of the label {:?}; a box marks each gap",
                label.text
            );
        }
    }

    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, width, height);
    encoder.set_color(png::ColorType::Grayscale);
    let mut writer = encoder.write_header()?;
    writer.write_image_data(&greys)?;
    writer.finish()?;
    Ok(bytes)
}

/// How much of each pixel a path covers. Without a `pen` it is filled.
fn covered(path: impl PathData, pen: Option<f32>, scale: f32) -> (Vec<u8>, Placement) {
    let mut mask = Mask::new(path);
    mask.transform(Some(Transform::scale(scale, scale)));
    if let Some(pen) = pen {
        mask.style(*Stroke::new(pen).cap(Cap::Round).join(Join::Round));
    }
    mask.render()
}

/// Lays ink over `greys`, which are rows of `width` pixels.
fn paint(greys: &mut [u8], width: usize, (coverage, place): (Vec<u8>, Placement), is_black: bool) {
    let ink = if is_black { 0 } else { u32::from(u8::MAX) };
    for (index, cover) in (0..).zip(coverage).filter(|&(_, cover)| cover > 0) {
        let x =
            usize::try_from(place.left + index % place.width as i32).ok().filter(|&x| x < width);
        let y = usize::try_from(place.top + index / place.width as i32).ok();
        if let Some(grey) = x.zip(y).and_then(|(x, y)| greys.get_mut(y * width + x)) {
            let cover = u32::from(cover);
            *grey = ((ink * cover + u32::from(*grey) * (255 - cover)) / 255) as u8;
        }
    }
}
