//! The standings, and the file that they are exported as.

use std::{cmp::Reverse, fmt::Write};

use super::{
    Entrant, PairingSystem, Points, TournamentRound, TournamentRow, TournamentState,
    history::{DRAW, History, LOSS, WIN},
};

/// By points, Buchholz, Sonneborn–Berger and wins. Those who share a place stay as they joined.
/// A bye adds to no tie-break, so it never ranks above a win that was played in its place.
pub(super) fn standings<K>(
    system: PairingSystem,
    entrants: &[Entrant<K>],
    rounds: &[TournamentRound],
) -> Vec<TournamentRow> {
    let histories = History::of_all(system, entrants.iter().map(|it| it.id), rounds);
    let is_swiss = system == PairingSystem::Swiss;
    let row = |entrant: &Entrant<K>| {
        let History { meetings, byes, points } = &histories[&entrant.id];
        let played =
            meetings.iter().filter_map(|it| Some((it.earned?, histories[&it.opponent].points)));
        let count = |points| played.clone().filter(|(earned, _)| *earned == points).count() as u32;
        TournamentRow {
            id: entrant.id,
            user: entrant.user.clone(),
            status: entrant.status,
            released: entrant.released,
            place: 1,
            points: *points,
            buchholz: if is_swiss { played.clone().map(|(_, theirs)| theirs).sum() } else { LOSS },
            berger: played
                .clone()
                .map(|(earned, theirs)| Points(theirs.0 * earned.0 / WIN.0))
                .sum(),
            wins: count(WIN),
            draws: count(DRAW),
            losses: count(LOSS),
            byes: *byes,
        }
    };
    let rank = |row: &TournamentRow| Reverse((row.points, row.buchholz, row.berger, row.wins));
    let mut table: Vec<_> = entrants.iter().map(row).collect();
    table.sort_by_key(rank);
    for index in 1..table.len() {
        let is_tied = rank(&table[index]) == rank(&table[index - 1]);
        table[index].place = if is_tied { table[index - 1].place } else { index as u32 + 1 };
    }
    table
}

impl TournamentState {
    /// The table as RFC 4180 CSV, after the byte order mark by which a spreadsheet knows UTF-8.
    ///
    /// A name that does not begin with a letter gets an apostrophe before it, so that it is read
    /// neither as a formula nor as a number.
    pub fn to_csv(&self) -> String {
        let mut csv = String::from(
            "\u{feff}Place,Name,Points,Buchholz,Sonneborn-Berger,Wins,Draws,Losses,Byes\r\n",
        );
        for row in &self.table {
            let TournamentRow {
                place, points, buchholz, berger, wins, draws, losses, byes, ..
            } = row;
            let guard = if row.user.name.starts_with(char::is_alphabetic) { "" } else { "'" };
            // Some spreadsheets split at semicolons, and do so even within these quotes.
            let name = row.user.name.replace('"', "\"\"");
            let name = ["=", "+", "-", "@"]
                .iter()
                .fold(name, |name, sign| name.replace(&format!(";{sign}"), &format!(";'{sign}")));
            let figures = format!("{points},{buchholz},{berger},{wins},{draws},{losses},{byes}");
            write!(csv, "{place},\"{guard}{name}\",{figures}\r\n")
                .expect("a string takes any text");
        }
        csv
    }
}
