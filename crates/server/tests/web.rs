//! `--web`: the browser app's folder, beside the guest page.

use std::{
    fs,
    io::{Read, Write},
    net::TcpStream,
};

use inarow_server::{Config, Server};

fn config() -> Config {
    Config::guests(([127, 0, 0, 1], 0).into())
}

fn get(server: &Server, path: &str, encoding: &str) -> String {
    let mut stream = TcpStream::connect(server.address()).unwrap();
    let headers = format!("Host: den\r\nAccept-Encoding: {encoding}\r\nConnection: close");
    write!(stream, "GET {path} HTTP/1.1\r\n{headers}\r\n\r\n").unwrap();
    let mut response = String::new();
    stream.read_to_string(&mut response).unwrap();
    response
}

#[test]
fn the_folder_is_served_at_app_and_nothing_beside_it() {
    let root = tempfile::tempdir().unwrap();
    fs::create_dir_all(root.path().join("web/assets")).unwrap();
    for file in ["outside", "web/index.html", "web/assets/a.wasm", "web/assets/a.wasm.gz"] {
        fs::write(root.path().join(file), file).unwrap();
    }
    let server = Server::start_with_web(config(), &root.path().join("web")).unwrap();

    let page = get(&server, "/app/", "gzip");
    assert!(page.ends_with("web/index.html") && page.contains("cache-control: no-cache\r\n"));
    assert!(get(&server, "/app", "gzip").contains("location: app/\r\n"));
    let module = get(&server, "/app/assets/a.wasm", "gzip");
    assert!(module.contains("content-type: application/wasm\r\n") && module.contains("immutable"));
    assert!(module.contains("content-encoding: gzip\r\n") && module.ends_with("a.wasm.gz"));
    assert!(get(&server, "/app/assets/a.wasm", "identity").ends_with("a.wasm"));
    for path in ["/app/../outside", "/app/%2e%2e/outside", "/app/assets/b.wasm", "/outside"] {
        let refusal = get(&server, path, "gzip");
        assert!(refusal.starts_with("HTTP/1.1 404") && !refusal.contains("immutable"), "{path}");
    }
    assert!(get(&server, "/", "gzip").contains("content-security-policy: default-src 'none'"));
}

#[test]
fn a_folder_without_the_app_is_refused_by_name() {
    let empty = tempfile::tempdir().unwrap();
    let refusal = Server::start_with_web(config(), empty.path()).unwrap_err().to_string();
    assert!(refusal.contains("cannot use the folder") && refusal.contains("index.html"));
}
