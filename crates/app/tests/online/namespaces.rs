//! Hosting as two devices see it: each app in a network namespace, with a cable between them.

use std::{
    env, fs,
    io::{self, Write},
    process::{Command, Stdio},
    thread,
    time::Duration,
};

use serde_json::json;

use crate::{link_in, options, record, support::Rig};

const TEST: &str = "namespaces::a_guest_on_another_network_device_joins_by_the_hosts_link";
/// Which of the two this process is, when the test has started itself again.
const ROLE: &str = "INAROW_TEST_ROLE";

fn in_new_namespace(flags: &str, role: &str) -> Command {
    let mut command = Command::new("unshare");
    command.arg(flags).arg(env::current_exe().unwrap()).env(ROLE, role);
    command.args([TEST, "--exact", "--ignored", "--nocapture"]);
    command
}

fn ip(arguments: &str) {
    assert!(Command::new("ip").args(arguments.split(' ')).status().unwrap().success());
}

fn plug_in(device: &str, address: &str) {
    ip("link set lo up");
    ip(&format!("address add {address}/24 dev {device}"));
    ip(&format!("link set {device} up"));
}

fn play_to_the_end(rig: &Rig, cells: &[&str]) {
    cells.iter().for_each(|cell| rig.play_online(cell));
    let online = rig.online("the result", |online| record(online)["outcome"].is_object());
    assert_eq!(record(&online)["outcome"], json!({ "winner": "first", "ending": "line" }));
    assert_eq!(rig.shelf("finished").len(), 1);
}

fn host() {
    let mut guest = in_new_namespace("-n", "guest").stdin(Stdio::piped()).spawn().unwrap();
    let network = |process: &str| fs::read_link(format!("/proc/{process}/ns/net")).unwrap();
    while network(&guest.id().to_string()) == network("self") {
        thread::sleep(Duration::from_millis(10));
    }
    ip(&format!("link add eth0 type veth peer name eth1 netns {}", guest.id()));
    plug_in("eth0", "192.168.77.1");
    let mut to_guest = guest.stdin.take().unwrap();
    writeln!(to_guest, "the cable is in").unwrap();

    let ada = Rig::new();
    ada.ask("online_host", json!({ "name": "Ada", "options": options() }));
    let has_link = |online: &serde_json::Value| online["links"].to_string().contains("192.168.");
    let link = link_in(&ada.online("the link", has_link));
    assert!(link.starts_with("http://192.168.77.1:7455/#"), "{link}");
    writeln!(to_guest, "{link}").unwrap();
    play_to_the_end(&ada, &["a1", "b1", "c1", "d1"]);
    assert!(guest.wait().unwrap().success());
}

fn guest() {
    let mut from_host = io::stdin().lines().map(Result::unwrap);
    from_host.next().unwrap();
    plug_in("eth1", "192.168.77.2");
    let bo = Rig::new();
    assert_eq!(bo.connect("Bo", from_host.next().unwrap())["room"]["seat"], "two");
    play_to_the_end(&bo, &["a2", "b2", "c2"]);
}

#[test]
#[ignore = "long: tests/tools/network runs it"]
fn a_guest_on_another_network_device_joins_by_the_hosts_link() {
    match env::var(ROLE).as_deref() {
        Ok("host") => host(),
        Ok("guest") => guest(),
        _ => assert!(in_new_namespace("-rn", "host").status().unwrap().success()),
    }
}
