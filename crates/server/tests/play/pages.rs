use std::{
    io::{Read, Write},
    net::{SocketAddr, TcpStream},
};

use crate::{WIN, four, guests, start, support::play};

pub(crate) fn get(server: SocketAddr, path: &str, host: &str) -> String {
    let mut stream = TcpStream::connect(server).unwrap();
    write!(stream, "GET {path} HTTP/1.1\r\nHost: {host}\r\nConnection: close\r\n\r\n").unwrap();
    let mut response = String::new();
    stream.read_to_string(&mut response).unwrap();
    response
}

#[test]
fn the_guest_page_is_served_under_a_strict_policy() {
    let server = start();
    let page = get(server.address(), "/", "den:1");
    assert!(page.contains("content-type: text/html; charset=utf-8\r\n"));
    assert!(page.contains("content-security-policy: default-src 'none'; script-src 'self';"));
    assert!(page.contains("connect-src 'self' ws://den:1 wss://den:1;"));
    assert!(get(server.address(), "/", "a; script-src *").contains("connect-src 'self'; base-uri"));
    let script = page.split_once(r#"src="."#).unwrap().1.split('"').next().unwrap();
    let script = get(server.address(), &format!("{script}?v=2"), "den");
    assert!(script.contains("content-type: text/javascript; charset=utf-8\r\n"));
    assert!(get(server.address(), "/health", "den").ends_with("ok\n"));
    for path in ["/../app/index.html", "/a/%2e%2e/b", "//etc/passwd", "/a\\b"] {
        assert!(get(server.address(), path, "den").starts_with("HTTP/1.1 404"), "{path}");
    }
}

#[test]
fn metrics_count_the_moves_and_are_not_for_the_public() {
    let server = start();
    play(&mut guests(&server, four()), WIN);
    let mut addresses = vec![server.address(), server.address()];
    addresses.dedup();
    let pages: Vec<_> = addresses.into_iter().map(|it| get(it, "/metrics", "den")).collect();
    let total = |name: &str| -> u64 {
        let lines = pages.iter().flat_map(|page| page.lines());
        lines.filter_map(|line| line.strip_prefix(name)?.trim().parse::<u64>().ok()).sum()
    };
    assert_eq!([total("inarow_moves_total"), total("inarow_finished_games_total")], [7, 1]);
    let turns = total("inarow_turn_seconds_count");
    assert!(turns > 7 && turns == total(r#"inarow_turn_seconds_bucket{le="+Inf"}"#));
    let forwarded = get(server.address(), "/metrics", "den\r\nX-Forwarded-For: 192.0.2.1");
    assert!(forwarded.starts_with("HTTP/1.1 403"));
}
