//! The program's commands and options.

use std::process::Command;

use inarow_online::{OnlineError, Presence, Request};
use inarow_rules::Ending;
use inarow_server::{Config, Limits};
use tempfile::tempdir;

use crate::{
    config, four, members, record,
    servers::Servers,
    support::{Player, play, secret},
};

/// What the program prints: to standard output if it succeeds, else to standard error.
pub(crate) fn command(arguments: &[&str]) -> Result<String, String> {
    let mut program = Command::new(env!("CARGO_BIN_EXE_inarow-server"));
    let output = program.args(arguments).env_remove("INAROW_DATABASE").output().unwrap();
    let [out, error] = [output.stdout, output.stderr].map(|it| String::from_utf8(it).unwrap());
    if output.status.success() { Ok(out) } else { Err(error) }
}

/// `database` are the arguments that name the servers' database.
pub(crate) fn accounts_are_reset_and_removed(servers: &Servers, database: &[&str]) {
    let operate = |action, name| command(&[&[action, name, "--hash-memory=8"], database].concat());
    let log_in = |word| Request::LogIn { name: "Ada".into(), password: secret(word) };
    let mut players = members(servers, four());
    play(&mut players, "a1 a2");
    assert!(operate("reset-password", "Cy").unwrap_err().contains(r#"no account is named "Cy""#));
    let password = operate("reset-password", "ada").unwrap();
    assert_eq!((players[0].refusal(), players[0].read()), (OnlineError::TokenRevoked, None));
    players[0] = Player::guest(servers.address(), "?");
    assert_eq!(players[0].refused(&log_in("password")), OnlineError::WrongPassword);
    players[0].welcomed(&log_in(password.trim()));
    play(&mut players, "b1");

    assert_eq!(operate("remove-account", "Ada").unwrap(), "");
    let room = players[1].wait_room(|room| room.players[0].presence == Presence::Left);
    assert_eq!(record(&room).outcome.unwrap().ending, Ending::Abandonment);
    assert_eq!((players[0].refusal(), players[0].read()), (OnlineError::TokenRevoked, None));
    assert_eq!(players[1].profile().recent[0].names, ["", "Bo"]);
    Player::guest(servers.address(), "?").registered("Ada");
}

#[test]
fn accounts_are_reset_and_removed_while_the_server_runs() {
    let folder = tempdir().unwrap();
    let data = ["--data", folder.path().to_str().unwrap()];
    let refusal = command(&["remove-account", "Ada", data[0], data[1]]).unwrap_err();
    assert!(refusal.contains("inarow.sqlite"), "{refusal}");
    let config = Config { data: Some(folder.path().into()), ..config() };
    accounts_are_reset_and_removed(&Servers::on(None, &config, Limits::default()), &data);
}

#[test]
fn a_bad_setting_is_refused_with_its_cause() {
    assert!(command(&["--messages", "40"]).unwrap_err().contains("a rate is like 40+20/s"));
    assert!(command(&["move-database"]).unwrap_err().contains("--database"));
    let refusal = command(&["--database", "mysql://ada:hunter2@/games"]).unwrap_err();
    assert!(refusal.contains("PostgreSQL") && !refusal.contains("hunter2"), "{refusal}");
}

#[test]
fn the_manual_gives_every_option_with_its_default() {
    let manual = include_str!("../../../../docs/server.md");
    let help = command(&["--help"]).unwrap();
    let options = help.split_once("Options:").unwrap().1.split("\n      --").skip(1);
    for text in options.map(|text| text.split("\n  -h").next().unwrap()) {
        let start = format!("| `--{}", text.split_whitespace().next().unwrap());
        let row = manual.lines().find(|row| row.starts_with(&start)).expect(&start);
        if let Some((_, default)) = text.split_once("[default: ") {
            assert!(row.replace(',', "").contains(default.split(']').next().unwrap()), "{row}");
        }
    }
}

#[cfg(target_os = "linux")]
#[test]
fn the_program_raises_its_limit_on_open_files_and_stays_within_it() {
    let folder = tempdir().unwrap();
    let script = r#"ulimit -Sn 64; ulimit -Hn 1000; exec "$0" --listen 127.0.0.1:0 --data "$1""#;
    let mut shell = Command::new("sh");
    shell.args(["-c", script, env!("CARGO_BIN_EXE_inarow-server")]).arg(folder.path());
    let server = crate::program::Program::start(shell.stderr(std::process::Stdio::null()));
    let _held: Vec<_> = (0..100).map(|_| Player::guest(server.address, "Ada")).collect();
    let metrics = crate::pages::get(server.address, "/metrics", "den");
    assert!(metrics.contains("\ninarow_max_connections 680\n"), "{metrics}");
}
