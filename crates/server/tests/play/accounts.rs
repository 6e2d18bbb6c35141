use inarow_online::{OfferKind, OnlineError, OnlineUser, PROTOCOL, Request, RoomOptions, Secret};
use inarow_rules::{Opening, RuleSet, Variant};
use inarow_server::{Config, Limits};

use crate::{
    WIN, config, four, members,
    servers::Servers,
    start,
    support::{Player, play, seat, secret},
};

fn log_in(name: &str, password: &str) -> Request {
    Request::LogIn { name: name.into(), password: secret(password) }
}

fn assert_revoked(server: &Servers, token: Option<Secret>) {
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
fn a_strangers_guesses_do_not_lock_the_owner_out() {
    let config = Config { proxies: vec![[127, 0, 0, 1].into()], ..config() };
    let servers = Servers::start(&config, Limits::default());
    let server = servers.address();
    let from = |host: u8| {
        Player::connect(server, Some(&format!("192.0.2.{host}"))).unwrap().greeted("?", None)
    };
    let guesses_from = |host| {
        let mut guesser = from(host);
        let errors = (0..15).map(|_| guesser.refused(&log_in("Ada", "a guess")));
        errors.filter(|error| *error == OnlineError::WrongPassword).count()
    };
    let logs_in = |host| !from(host).welcomed(&log_in("Ada", "password")).guest;
    from(1).registered("Ada");
    // A classmate, and then the owner at school and somewhere new.
    assert_eq!(guesses_from(1), 10);
    assert!(logs_in(1) && logs_in(2));
    // Neither new connections nor new addresses give guesses without end.
    assert_eq!([3; 4].map(guesses_from), [10, 10, 10, 0]);
    assert!(logs_in(4));
    assert!((70..75).contains(&(10..20).map(guesses_from).sum::<usize>()));
    assert!(logs_in(1) && logs_in(2));
    assert_eq!(from(5).refused(&log_in("A\0da", "password")), OnlineError::WrongPassword);
}

#[test]
fn a_hundred_resignations_move_a_rating_no_more_than_three() {
    let mut limits = Limits::default();
    limits.messages = "1000+1/s".parse().unwrap();
    let server = Servers::start(&config(), limits);
    let mut players = members(&server, four());
    let mut record_after = |games, loser: usize, moves| {
        for _ in 0..games {
            if crate::record(&play(&mut players, moves)).outcome.is_none() {
                players[loser].send(&Request::Resign);
                players[1 - loser].wait_room(|room| crate::record(room).outcome.is_some());
            }
            for player in &mut players {
                player.ask(&Request::Offer { kind: OfferKind::Rematch });
            }
        }
        players[0].profile().four
    };
    let [two, three, hundred] = [2, 1, 97].map(|games| record_after(games, 1, "a1 b1"));
    assert!(two.rating < three.rating);
    assert_eq!((hundred.rating, hundred.deviation), (three.rating, three.deviation));
    assert_eq!((hundred.games, hundred.wins), (100, 100));
    let won_on_board = record_after(1, 1, WIN).rating;
    assert!(won_on_board > three.rating);
    assert!(record_after(1, 0, "a1 b1").rating < won_on_board, "the other's win is rated");
}

#[test]
fn a_profile_tells_an_account_from_a_guest_of_its_name() {
    let server = start();
    let [guest, ada] = [0; 2].map(|_| Player::guest(server.address(), "Ada"));
    let mut players = seat([guest, ada.registered("Ada")], four());
    play(&mut players, WIN);
    players[1].send(&Request::Profile);
    let reply = crate::first_release::next(&mut players[1], "profile");
    assert_eq!(reply["profile"]["recent"][0]["names"], serde_json::json!(["Ada", "Ada"]));
    assert_eq!(reply["seats"], serde_json::json!(["two"]));
}

#[test]
fn a_host_has_no_accounts() {
    let server = Servers::start(&Config::guests(config().listen), Limits::default());
    let mut guest = Player::guest(server.address(), "Ada");
    assert_eq!(guest.refused(&log_in("Ada", "password")), OnlineError::GuestsOnly);
}
