use inarow_online::{OnlineError, OnlineUser, PROTOCOL, Request, RoomOptions, Secret};
use inarow_rules::{Opening, RuleSet, Variant};
use inarow_server::{Config, Server};

use crate::{
    WIN, config, four, members, start,
    support::{Player, play, seat, secret},
};

fn log_in(name: &str, password: &str) -> Request {
    Request::LogIn { name: name.into(), password: secret(password) }
}

fn assert_revoked(server: &Server, token: Option<Secret>) {
    let mut player = Player::connect(server.address(), None).unwrap();
    let hello = Request::Hello { protocol: PROTOCOL, name: "?".into(), token };
    assert_eq!(player.refused(&hello), OnlineError::TokenRevoked);
    assert_eq!(player.refused(&Request::Profile), OnlineError::NotLoggedIn);
}

#[test]
fn a_token_keeps_one_logged_in_until_it_is_revoked() {
    let server = start();
    let first = Player::guest(server.address(), "?").registered("Ëva");
    let mut again = Player::resume(server.address(), &first.token);
    assert_eq!(again.profile().name, "Ëva");
    assert!(again.welcomed(&Request::LogOut).guest);
    assert_revoked(&server, first.token);

    let register =
        |name: &str, word| Request::Register { name: name.into(), password: secret(word) };
    assert_eq!(again.refused(&register("ëVA", "password")), OnlineError::NameTaken);
    assert!(matches!(again.refused(&register("Bo", "short")), OnlineError::BadText { .. }));
    assert_eq!(again.refused(&log_in("Ëva", "Password")), OnlineError::WrongPassword);
    let user = again.welcomed(&log_in("ëva", "password"));
    assert_eq!(user, OnlineUser { name: "Ëva".into(), guest: false });
}

#[test]
fn a_name_and_a_password_are_the_same_from_any_keyboard() {
    let server = start();
    let register = Request::Register { name: "Zoé".into(), password: secret("crème brûlée") };
    Player::guest(server.address(), "?").welcomed(&register);
    let apart = log_in("Ｚoe\u{301}", "cre\u{300}me bru\u{302}le\u{301}e");
    assert_eq!(Player::guest(server.address(), "?").welcomed(&apart).name, "Zoé");
}

#[test]
fn a_new_password_logs_other_devices_out() {
    let server = start();
    let phone = Player::guest(server.address(), "?").registered("Ada");
    let mut desk = Player::guest(server.address(), "?");
    desk.welcomed(&log_in("Ada", "password"));
    let change =
        |old| Request::ChangePassword { password: secret(old), replacement: secret("new words") };
    assert_eq!(desk.refused(&change("mistaken")), OnlineError::WrongPassword);
    desk.welcomed(&change("password"));
    assert_revoked(&server, phone.token);
    assert_eq!(desk.refused(&log_in("Ada", "password")), OnlineError::WrongPassword);
    assert!(!desk.welcomed(&log_in("Ada", "new words")).guest);
}

#[test]
fn a_game_between_accounts_is_rated_once_and_outlives_one_of_them() {
    let server = start();
    let mut players = members(&server, four());
    play(&mut players, WIN);
    let delete = Request::DeleteAccount { password: secret("password") };
    assert_eq!(players[0].refused(&delete), OnlineError::InRoom);
    players[0].send(&Request::Leave);
    let [won, lost] = players.each_mut().map(Player::profile);
    // Glicko-2 for one game between two newcomers at 1500 and 350.
    assert_eq!((won.four.games, won.four.wins, won.four.rating), (1, 1, 1662));
    assert_eq!((lost.four.games, lost.four.wins, lost.four.rating), (1, 0, 1338));
    assert_eq!((won.four.deviation, won.five.games, won.five.rating), (290, 0, 1500));
    assert_eq!(won.recent, lost.recent);

    let token = players[0].token.clone();
    assert!(players[0].welcomed(&delete).guest);
    assert_revoked(&server, token);
    assert_eq!(players[1].profile().recent[0].names, ["", "Bo"]);
    let mut namesake = Player::guest(server.address(), "?").registered("Ada");
    assert!(namesake.profile().recent.is_empty());
}

#[test]
fn a_game_against_a_guest_counts_but_is_not_rated() {
    let server = start();
    let [ada, guest] = ["?", "Bo"].map(|name| Player::guest(server.address(), name));
    let mut players = seat([ada.registered("Ada"), guest], four());
    play(&mut players, WIN);
    let record = players[0].profile().four;
    assert_eq!((record.games, record.wins, record.rating), (1, 1, 1500));
}

#[test]
fn a_game_counts_only_once_both_players_have_acted() {
    let plain = RoomOptions::new(Variant::usual(RuleSet::Standard));
    for (opening, actions, expected) in [
        (Opening::Free, "h8", (0, 1500)),
        (Opening::Free, "h8 h9", (1, 1338)),
        (Opening::Swap2, "h8 h9 i9", (0, 1500)),
        (Opening::Swap2, "h8 h9 i9 take-first", (1, 1338)),
    ] {
        let server = start();
        let mut players = members(&server, RoomOptions { opening, ..plain.clone() });
        play(&mut players, actions);
        players[1].ask(&Request::Resign);
        let record = players[1].profile().five;
        assert_eq!((record.games, record.rating), expected, "{actions}");
    }
}

#[test]
fn guessing_a_password_is_stopped_from_any_address() {
    let server =
        Server::start(Config { proxies: vec![[127, 0, 0, 1].into()], ..config() }).unwrap();
    let mut owner = Player::guest(server.address(), "?").registered("Ada");
    let mut errors = (0..15).map(|n| {
        let guesser = Player::connect(server.address(), Some(&format!("192.0.2.{n}"))).unwrap();
        guesser.greeted("?", None).refused(&log_in("Ada", "a guess"))
    });
    assert!(errors.by_ref().take(10).all(|error| error == OnlineError::WrongPassword));
    assert!(errors.any(|error| matches!(error, OnlineError::TooFast { .. })));
    assert_eq!(owner.profile().name, "Ada");
}

#[test]
fn a_host_has_no_accounts() {
    let server = Server::start(Config::guests(config().listen)).unwrap();
    let mut guest = Player::guest(server.address(), "Ada");
    assert_eq!(guest.refused(&log_in("Ada", "password")), OnlineError::GuestsOnly);
}
