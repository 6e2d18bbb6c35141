//! The app's client over `wss://`, through nginx as `docs/server.md` sets it up.

use std::{
    fs,
    net::{SocketAddr, TcpListener, TcpStream},
    path::Path,
    process::{Child, Command},
    thread,
    time::{Duration, Instant},
};

use inarow_online::{ClientConfig, ClientError, Event, Request};

use crate::{
    client::App,
    database::Postgres,
    four,
    program::Program,
    record,
    support::{NEW_CERTIFICATE, PATIENCE, place, secret},
};

struct Nginx(Child, SocketAddr);

impl Nginx {
    fn start(folder: &Path, servers: &[Program]) -> Self {
        let manual = include_str!("../../../../docs/server.md");
        let location = manual.split("```nginx").nth(1).unwrap().split("```").next().unwrap();
        let location = location.replace("http://127.0.0.1:7455", "http://inarow");
        let servers: Vec<_> = servers.iter().map(|it| format!("server {};", it.address)).collect();
        let address = TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap();
        let temporary = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"]
            .map(|kind| format!("{kind}_temp_path {kind};"));
        let (servers, temporary) = (servers.concat(), temporary.concat());
        let settings = format!(
            "daemon off; master_process off; pid pid; events {{}}
             http {{ access_log off; {temporary} upstream inarow {{ {servers} }}
             server {{ listen {address} ssl; ssl_certificate cert.pem; ssl_certificate_key key.pem;
             {location} }} }}"
        );
        fs::write(folder.join("nginx.conf"), settings).unwrap();
        let mut nginx = Command::new("nginx");
        nginx.args(["-e", "error.log", "-c", "nginx.conf", "-p"]).arg(folder);
        let (nginx, began) = (Self(nginx.spawn().unwrap(), address), Instant::now());
        while TcpStream::connect(address).is_err() {
            assert!(began.elapsed() < PATIENCE, "nginx did not start");
            thread::sleep(Duration::from_millis(20));
        }
        nginx
    }
}

impl Drop for Nginx {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

#[test]
#[ignore = "long: tests/tools/network runs it"]
fn a_game_over_tls_outlives_one_of_two_servers_behind_nginx() {
    let (folder, postgres) = (tempfile::tempdir().unwrap(), Postgres::start(""));
    for arguments in [NEW_CERTIFICATE, "x509 -in cert.pem -outform der -out cert.der"] {
        let mut openssl = Command::new("openssl");
        let output = openssl.args(arguments.split(' ')).current_dir(&folder).output().unwrap();
        assert!(output.status.success(), "{output:?}");
    }
    let mut servers = Vec::from([0, 1].map(|_| Program::server(&["--database", &postgres.url()])));
    let nginx = Nginx::start(folder.path(), &servers);
    let wary = ClientConfig::new(format!("https://{}", nginx.1).parse().unwrap(), "?");
    let extra_root = Some(fs::read(folder.path().join("cert.der")).unwrap());
    let trusting = ClientConfig { extra_root, ..wary.clone() };
    let complaint = App::with(wary).wait(|event| match event {
        Event::Reconnecting { reason, .. } | Event::Stopped(reason) => Some(reason),
        _ => None,
    });
    assert_eq!(complaint, ClientError::BadCertificate);

    let [ada, bo] = ["Ada", "Bo"].map(|name| {
        let app = App::with(trusting.clone());
        app.send(Request::Register { name: name.into(), password: secret("password") });
        app.wait(|event| matches!(event, Event::Welcome { user, .. } if !user.guest).then_some(()));
        app
    });
    for server in &servers {
        let metrics = crate::pages::get(server.address, "/metrics", "den");
        assert!(!metrics.contains("\ninarow_requests_total 0\n"), "each server has a player");
    }
    ada.send(Request::Create { options: four() });
    bo.send(Request::Join { code: ada.room(0).code });
    for (step, cell) in (1..).zip(crate::WIN.split(' ')) {
        let player = if step % 2 == 1 { &ada } else { &bo };
        player.room(step);
        if step == 4 {
            servers.pop();
        }
        player.send(Request::Move { step, action: place(cell) });
    }
    assert!([ada.room(8), bo.room(8)].iter().all(|room| record(room).outcome.is_some()));
    ada.send(Request::Profile);
    ada.wait(|event| matches!(event, Event::Profile(me) if me.four.rating == 1662).then_some(()));
}
