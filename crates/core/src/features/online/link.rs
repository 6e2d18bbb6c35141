//! Invitations, as text and as QR codes.

use std::fmt::Write;

use inarow_online::{Invitation, RoomCode, ServerAddress};
use qrcode::{Color, QrCode};
use serde::Serialize;
use ts_rs::TS;

/// A machine that runs containers can have dozens of addresses.
const MOST: usize = 6;

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[ts(rename = "RoomLink")]
pub(super) struct Link {
    text: String,
    /// The QR code's side, in modules, without a margin.
    side: usize,
    /// Its dark modules, as an SVG path.
    path: String,
}

/// Makes `links` lead to the room on each of `servers`, drawing only the codes that are new.
pub(super) fn update(links: &mut Vec<Link>, servers: Vec<ServerAddress>, code: RoomCode) {
    let texts =
        servers.into_iter().take(MOST).map(|server| Invitation { server, code }.to_string());
    let known = |text: &str| links.iter().find(|link| link.text == text).cloned();
    *links = texts.filter_map(|text| known(&text).or_else(|| draw(text))).collect();
}

fn draw(text: String) -> Option<Link> {
    let code = QrCode::new(&text).ok()?;
    let (side, mut path) = (code.width(), String::new());
    for (y, row) in code.to_colors().chunks(side).enumerate() {
        let mut x = 0;
        for run in row.chunk_by(Color::eq) {
            if run[0] == Color::Dark {
                write!(path, "M{x} {y}h{}v1H{x}z", run.len()).ok()?;
            }
            x += run.len();
        }
    }
    Some(Link { text, side, path })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_path_covers_the_dark_modules_and_no_others() {
        let link = draw("http://192.168.1.20:7455/#7GQ4K2XM".into()).unwrap();
        let mut drawn = vec![Color::Light; link.side * link.side];
        for run in link.path.split_terminator('z') {
            let numbers = run.split(['M', ' ', 'h', 'v']).filter_map(|part| part.parse().ok());
            let [x, y, length] = numbers.collect::<Vec<usize>>()[..] else { panic!("{run}") };
            drawn[y * link.side + x..][..length].fill(Color::Dark);
        }
        assert_eq!(drawn, QrCode::new(&link.text).unwrap().to_colors());
    }
}
