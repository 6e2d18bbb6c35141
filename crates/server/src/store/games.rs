//! Finished games, and the records and ratings that follow from them.

use inarow_online::{AccountProfile, AccountRecord, OnlineGame, limits::RECENT_GAMES};
use inarow_rules::{Family, Seat};
use skillratings::{
    Outcomes,
    glicko2::{Glicko2Config, Glicko2Rating, glicko2},
};

use super::{Account, Result, Store, to_json, value::values};
use crate::{Limits, credentials::AccountId};

/// The milliseconds for which a rated win counts towards a lead.
const DAY: u64 = 24 * 60 * 60 * 1000;

#[derive(Clone, Copy, Default)]
struct Record {
    games: u32,
    wins: u32,
    draws: u32,
    skill: Glicko2Rating,
}

impl From<Record> for AccountRecord {
    fn from(Record { games, wins, draws, skill }: Record) -> Self {
        let (rating, deviation) = (skill.rating.round() as i32, skill.deviation.round() as u32);
        Self { games, wins, draws, rating, deviation }
    }
}

/// How the column `line` names a family.
const fn line(family: Family) -> u32 {
    match family {
        Family::Four => 4,
        Family::Five => 5,
    }
}

impl Store {
    /// Keeps and counts a game for the accounts that played it; once, however often it is called.
    pub(crate) fn finish_game(
        &mut self,
        mut game: OnlineGame,
        mut accounts: [Option<AccountId>; 2],
        winner: Option<Seat>,
        limits: &Limits,
    ) -> Result<()> {
        // The operator may have removed an account during the game.
        for (account, name) in accounts.iter_mut().zip(&mut game.names) {
            if let Some(id) = *account
                && !self.has_account(id)?
            {
                (*account, *name) = (None, String::new());
            }
        }
        if accounts == [None; 2] {
            return Ok(());
        }
        let family = game.variant.rules().family();
        let is_rated = self.is_rated(&game, accounts, winner, limits)?;
        let rated_winner = winner.filter(|_| is_rated).and_then(|seat| accounts[seat.index()]);
        let ([one, two], id, json) = (accounts, game.id.to_string(), to_json(&game));
        let added = self.query(
            "INSERT INTO games (id, one, two, json, line, ended, rated_winner)
             VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7) ON CONFLICT DO NOTHING RETURNING number",
            values![id, one, two, json, line(family), game.updated, rated_winner],
        )?;
        if added.is_empty() { Ok(()) } else { self.count(accounts, family, winner, is_rated) }
    }

    /// A game between two accounts is, unless its winner has beaten the loser enough for one day.
    fn is_rated(
        &mut self,
        game: &OnlineGame,
        accounts: [Option<AccountId>; 2],
        winner: Option<Seat>,
        limits: &Limits,
    ) -> Result<bool> {
        let [Some(one), Some(two)] = accounts else { return Ok(false) };
        let Some(winner) = winner else { return Ok(true) };
        let (since, line) = (game.updated.saturating_sub(DAY), line(game.variant.rules().family()));
        let mut wins = |seat: Seat| -> Result<i64> {
            let [by, over] = [seat, seat.other()].map(|seat| [one, two][seat.index()]);
            let sql = "SELECT count(*) FROM games WHERE rated_winner = ?1 AND ended > ?2
                       AND line = ?3 AND (one = ?4 OR two = ?4)";
            Ok(self.query(sql, values![by, since, line, over])?[0].integer(0))
        };
        let is_on_board = game.outcome.is_some_and(|outcome| outcome.ending.is_on_board());
        let most = if is_on_board { limits.rated_lead_on_board } else { limits.rated_lead };
        Ok(wins(winner)? - wins(winner.other())? < most.into())
    }

    fn count(
        &mut self,
        accounts: [Option<AccountId>; 2],
        family: Family,
        winner: Option<Seat>,
        is_rated: bool,
    ) -> Result<()> {
        let mut record = |account: Option<_>| account.map(|id| self.record(id, family)).transpose();
        let mut records = [record(accounts[0])?, record(accounts[1])?];
        if is_rated && let [Some(one), Some(two)] = &mut records {
            let outcome = match winner {
                Some(Seat::One) => Outcomes::WIN,
                Some(Seat::Two) => Outcomes::LOSS,
                None => Outcomes::DRAW,
            };
            (one.skill, two.skill) =
                glicko2(&one.skill, &two.skill, &outcome, &Glicko2Config::new());
        }
        for seat in Seat::BOTH {
            let Some(Record { games, wins, draws, skill }) = records[seat.index()] else {
                continue;
            };
            let wins = wins + u32::from(winner == Some(seat));
            let draws = draws + u32::from(winner.is_none());
            let Glicko2Rating { rating, deviation, volatility } = skill;
            let id = accounts[seat.index()];
            self.execute(
                "INSERT INTO records VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8)
                 ON CONFLICT (account, line) DO UPDATE SET games = ?3, wins = ?4, draws = ?5,
                 rating = ?6, deviation = ?7, volatility = ?8",
                values![id, line(family), games + 1, wins, draws, rating, deviation, volatility],
            )?;
        }
        Ok(())
    }

    /// The latest first, each with the account's seat. One that cannot be read is logged.
    pub(crate) fn recent_games(&mut self, id: AccountId) -> Result<Vec<(OnlineGame, Seat)>> {
        let sql = "SELECT json, number, CAST(0 AS BIGINT) FROM games WHERE one = ?1
                   UNION ALL SELECT json, number, CAST(1 AS BIGINT) FROM games WHERE two = ?1
                   ORDER BY number DESC LIMIT ?2";
        let rows = self.query(sql, values![id, RECENT_GAMES as u32])?;
        let games = rows.into_iter().filter_map(|mut row| {
            let game = serde_json::from_str(&row.text(0));
            let game = game.inspect_err(|_| tracing::error!("skipping a damaged game")).ok()?;
            Some((game, Seat::BOTH[row.integer(2) as usize]))
        });
        Ok(games.collect())
    }

    pub(crate) fn profile(
        &mut self,
        account: Account,
        recent: Vec<OnlineGame>,
    ) -> Result<AccountProfile> {
        let four = self.record(account.id, Family::Four)?.into();
        let five = self.record(account.id, Family::Five)?.into();
        Ok(AccountProfile { name: account.name, four, five, recent })
    }

    pub(crate) fn rating(&mut self, id: AccountId, family: Family) -> Result<i32> {
        Ok(AccountRecord::from(self.record(id, family)?).rating)
    }

    fn record(&mut self, id: AccountId, family: Family) -> Result<Record> {
        let sql = "SELECT games, wins, draws, rating, deviation, volatility FROM records
                   WHERE account = ?1 AND line = ?2";
        let found = self.query(sql, values![id, line(family)])?.pop();
        Ok(found.map_or_else(Record::default, |row| {
            let [games, wins, draws] = [0, 1, 2].map(|column| row.integer(column) as u32);
            let [rating, deviation, volatility] = [3, 4, 5].map(|column| row.real(column));
            Record { games, wins, draws, skill: Glicko2Rating { rating, deviation, volatility } }
        }))
    }
}
