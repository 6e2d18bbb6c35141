use std::{
    io::{Read, Write},
    net::TcpStream,
    sync::Arc,
};

use inarow_server::{Config, PageFile, Server};

use crate::config;

fn get(server: &Server, path: &str, host: &str) -> String {
    let mut stream = TcpStream::connect(server.address()).unwrap();
    write!(stream, "GET {path} HTTP/1.1\r\nHost: {host}\r\nConnection: close\r\n\r\n").unwrap();
    let mut response = String::new();
    stream.read_to_string(&mut response).unwrap();
    response
}

#[test]
fn the_guest_page_is_served_under_a_strict_policy() {
    let echo = |path: &str| {
        Some(PageFile { bytes: path.as_bytes().to_vec().into(), content_type: "text/html" })
    };
    let server = Server::start(Config { pages: Arc::new(echo), ..config() }).unwrap();
    let page = get(&server, "/", "den:1");
    assert!(page.ends_with("\r\n\r\nindex.html") && page.contains("content-type: text/html\r\n"));
    assert!(page.contains("content-security-policy: default-src 'none'; script-src 'self';"));
    assert!(page.contains("connect-src 'self' ws://den:1 wss://den:1;"));
    assert!(get(&server, "/", "a; script-src *").contains("connect-src 'self'; base-uri"));
    assert!(get(&server, "/assets/a-1.js?v=2", "den").ends_with("assets/a-1.js"));
    assert!(get(&server, "/health", "den").ends_with("ok\n"));
    for path in ["/../secret", "/a/%2e%2e/b", "//etc/passwd", "/a\\b"] {
        assert!(get(&server, path, "den").starts_with("HTTP/1.1 404"), "{path}");
    }
}
