//! Finished games, and the records and ratings that follow from them.

use inarow_online::{AccountProfile, AccountRecord, OnlineGame, limits::RECENT_GAMES};
use inarow_rules::{Family, Seat};
use rusqlite::{Result, params};
use skillratings::{
    Outcomes,
    glicko2::{Glicko2Config, Glicko2Rating, glicko2},
};

use super::{Store, from_json, to_json};
use crate::credentials::AccountId;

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
const fn line(family: Family) -> u8 {
    match family {
        Family::Four => 4,
        Family::Five => 5,
    }
}

impl Store {
    /// Keeps and counts a game for the accounts that played it; once, however often it is called.
    pub(crate) fn finish_game(
        &self,
        game: &OnlineGame,
        accounts: [Option<AccountId>; 2],
        winner: Option<Seat>,
    ) -> Result<()> {
        if accounts == [None; 2] {
            return Ok(());
        }
        let sql = "INSERT INTO games VALUES (NULL, ?1, ?2, ?3, ?4) ON CONFLICT DO NOTHING";
        let values = params![game.id.to_string(), accounts[0], accounts[1], to_json(game)];
        if self.write(sql, values)? == 0 {
            return Ok(());
        }
        let family = game.variant.rules().family();
        let record = |account: Option<_>| account.map(|id| self.record(id, family)).transpose();
        let mut records = [record(accounts[0])?, record(accounts[1])?];
        if let [Some(one), Some(two)] = &mut records {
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
            self.write(
                "REPLACE INTO records VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8)",
                params![id, line(family), games + 1, wins, draws, rating, deviation, volatility],
            )?;
        }
        Ok(())
    }

    pub(crate) fn profile(&self, id: AccountId, name: String) -> Result<AccountProfile> {
        let sql = "SELECT json, number FROM games WHERE one = ?1
                   UNION ALL SELECT json, number FROM games WHERE two = ?1
                   ORDER BY number DESC LIMIT ?2";
        let recent = self.read(sql, params![id, RECENT_GAMES], |row| from_json(row, 0))?;
        let four = self.record(id, Family::Four)?.into();
        let five = self.record(id, Family::Five)?.into();
        Ok(AccountProfile { name, four, five, recent })
    }

    fn record(&self, id: AccountId, family: Family) -> Result<Record> {
        let sql = "SELECT games, wins, draws, rating, deviation, volatility FROM records
                   WHERE account = ?1 AND line = ?2";
        let mut found = self.read(sql, params![id, line(family)], |row| {
            let (games, wins, draws, rating, deviation, volatility) = row.try_into()?;
            Ok(Record {
                games,
                wins,
                draws,
                skill: Glicko2Rating { rating, deviation, volatility },
            })
        })?;
        Ok(found.pop().unwrap_or_default())
    }
}
