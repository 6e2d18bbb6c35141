//! Which handler each request goes to.

use inarow_online::{Envelope, OnlineError, Reply, Request};

use super::{Handled, Hub};
use crate::store::ConnectionId;

impl Hub {
    pub(super) fn request(
        &mut self,
        id: ConnectionId,
        request: Option<Envelope<Request>>,
    ) -> Handled {
        let (now, grace) = (self.now, self.grace);
        let Envelope { message: request, features, .. } = request.ok_or(OnlineError::Malformed)?;
        if self.peers.login(id).is_ok() == matches!(request, Request::Hello { .. }) {
            return Err(OnlineError::HelloExpected.into());
        }
        match request {
            Request::Hello { protocol, name, token } => {
                self.peers.get(id)?.features = features;
                self.hello(id, protocol, &name, token)?;
            }
            Request::Ping => self.peers.send(id, &Reply::Pong),
            Request::List { live } => self.lobby.subscribe(id, live, &mut self.peers),
            Request::Create { options } => self.create(id, &options)?,
            Request::Join { code } if self.state.tournaments.contains(&code) => {
                self.join_tournament(id, code)?
            }
            Request::Watch { code } if self.state.tournaments.contains(&code) => {
                self.follow(id, code, false)?
            }
            Request::Join { code } => self.join(id, code)?,
            Request::Watch { code } => self.watch(id, code)?,
            Request::Leave => self.leave(id)?,
            Request::Move { step, action } => {
                self.act(id, |room, seat| room.play(seat, step, action, now))?;
                self.metrics.moves.add(1);
            }
            Request::Offer { kind } => self.act(id, |room, seat| room.offer(seat, kind, now))?,
            Request::Answer { kind, accept } => {
                self.act(id, |room, seat| room.answer(seat, kind, accept, now))?;
            }
            Request::Resign => self.act(id, |room, seat| room.resign(seat, now))?,
            Request::Claim => self.act(id, |room, seat| room.claim(seat, grace, now))?,
            Request::Register { name, password } => self.register(id, &name, password)?,
            Request::LogIn { name, password } => self.log_in(id, &name, password)?,
            Request::LogOut => self.log_out(id)?,
            Request::ChangePassword { password, replacement } => {
                self.change_password(id, password, replacement)?;
            }
            Request::DeleteAccount { password } => self.delete_account(id, password)?,
            Request::Profile => self.profile(id)?,
            Request::Pair { options } => self.pair(id, &options)?,
            Request::Say { phrase } => self.say(id, phrase)?,
            Request::CreateTournament { options } => self.create_tournament(id, &options)?,
            Request::Follow { code, boards } => self.follow(id, code, boards)?,
            Request::LeaveTournament => self.leave_tournament(id)?,
            Request::Manage { order } => self.manage(id, order)?,
            Request::TournamentGames { from } => self.tournament_games(id, from)?,
            Request::TournamentCsv => self.tournament_csv(id)?,
            Request::Unknown => return Err(OnlineError::UnknownRequest.into()),
        }
        Ok(())
    }

    /// Forgets the connection, and leaves its seat waiting for its player.
    pub(super) fn close(&mut self, id: ConnectionId) -> Handled {
        let login = self.peers.close(id);
        self.lobby.subscribe(id, false, &mut self.peers);
        self.followers.remove(&id);
        login.map_or(Ok(()), |login| self.release(id, &login.identity))
    }
}
