use std::{
    io::{Read, Write},
    net::TcpStream,
};

use inarow_server::Server;

use crate::start;

fn get(server: &Server, path: &str, host: &str) -> String {
    let mut stream = TcpStream::connect(server.address()).unwrap();
    write!(stream, "GET {path} HTTP/1.1\r\nHost: {host}\r\nConnection: close\r\n\r\n").unwrap();
    let mut response = String::new();
    stream.read_to_string(&mut response).unwrap();
    response
}

#[test]
fn the_guest_page_is_served_under_a_strict_policy() {
    let server = start();
    let page = get(&server, "/", "den:1");
    assert!(page.contains("content-type: text/html; charset=utf-8\r\n"));
    assert!(page.contains("content-security-policy: default-src 'none'; script-src 'self';"));
    assert!(page.contains("connect-src 'self' ws://den:1 wss://den:1;"));
    assert!(get(&server, "/", "a; script-src *").contains("connect-src 'self'; base-uri"));
    let script = page.split_once(r#"src="."#).unwrap().1.split('"').next().unwrap();
    let script = get(&server, &format!("{script}?v=2"), "den");
    assert!(script.contains("content-type: text/javascript; charset=utf-8\r\n"));
    assert!(get(&server, "/health", "den").ends_with("ok\n"));
    for path in ["/../app/index.html", "/a/%2e%2e/b", "//etc/passwd", "/a\\b"] {
        assert!(get(&server, path, "den").starts_with("HTTP/1.1 404"), "{path}");
    }
}
