//! What people type or paste to reach a server or a room.

use std::{
    fmt,
    net::{IpAddr, Ipv6Addr, SocketAddr},
    str::FromStr,
};

use http::Uri;
use serde::{Deserialize, Serialize};

use crate::{ClientError, RoomCode};

pub const DEFAULT_PORT: u16 = 7455;
const MAX_BYTES: usize = 512;

/// Where a server is. It displays and serialises as the address of its guest page, in one
/// spelling for each server, and so can be the key under which that server's token is kept.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct ServerAddress {
    pub(crate) secure: bool,
    /// In lower case, without brackets.
    pub(crate) host: String,
    pub(crate) port: u16,
    /// Empty, or a prefix like `/inarow`.
    path: String,
}

impl ServerAddress {
    /// Whether a password may be sent there: over TLS, or without leaving this device.
    pub fn protects_passwords(&self) -> bool {
        self.secure || self.is_loopback()
    }

    pub(crate) fn is_loopback(&self) -> bool {
        self.host == "localhost" || self.host.parse().is_ok_and(|ip: IpAddr| ip.is_loopback())
    }

    /// The address of the server's WebSocket.
    pub fn socket_url(&self) -> String {
        format!("ws{}ws", &self.to_string()["http".len()..])
    }
}

/// Takes `http`, `https`, `ws` and `wss` addresses. Without a scheme, a name that can only be
/// local (an IP address, one word, or `.local`) means a plain connection to [`DEFAULT_PORT`], and
/// any other means TLS.
impl FromStr for ServerAddress {
    type Err = ClientError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        parse(text.trim()).ok_or(ClientError::BadAddress)
    }
}

fn parse(text: &str) -> Option<ServerAddress> {
    if text.len() > MAX_BYTES {
        return None;
    }
    let (scheme, rest) = text.split_once("://").unwrap_or(("", text));
    let rest = rest.parse::<Ipv6Addr>().map_or_else(|_| rest.to_owned(), |ip| format!("[{ip}]"));
    let uri: Uri = format!("http://{rest}").parse().ok()?;
    let written_port = uri.authority()?.as_str().strip_prefix(uri.host()?)?;
    let host = uri.host()?.trim_matches(['[', ']']).to_ascii_lowercase();
    let is_ip = host.parse::<IpAddr>().is_ok();
    let is_name = host.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"-._".contains(&byte));
    if host.is_empty() || !(is_ip || is_name) {
        return None;
    }
    let (secure, usual_port) = match scheme.to_ascii_lowercase().as_str() {
        "" if is_ip || !host.contains('.') || host.ends_with(".local") => (false, DEFAULT_PORT),
        "" | "https" | "wss" => (true, 443),
        "http" | "ws" => (false, 80),
        _ => return None,
    };
    let port = match written_port {
        "" => usual_port,
        written => written.strip_prefix(':')?.parse().ok().filter(|&port| port != 0)?,
    };
    let path = uri.path().trim_end_matches('/');
    let path = path.strip_suffix("/ws").unwrap_or(path).to_owned();
    Some(ServerAddress { secure, host, port, path })
}

impl From<SocketAddr> for ServerAddress {
    fn from(address: SocketAddr) -> Self {
        let (host, port) = (address.ip().to_string(), address.port());
        Self { secure: false, host, port, path: String::new() }
    }
}

impl fmt::Display for ServerAddress {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (scheme, usual_port) = if self.secure { ("https", 443) } else { ("http", 80) };
        if self.host.contains(':') {
            write!(f, "{scheme}://[{}]", self.host)?;
        } else {
            write!(f, "{scheme}://{}", self.host)?;
        }
        if self.port != usual_port {
            write!(f, ":{}", self.port)?;
        }
        write!(f, "{}/", self.path)
    }
}

impl From<ServerAddress> for String {
    fn from(address: ServerAddress) -> Self {
        address.to_string()
    }
}

impl TryFrom<String> for ServerAddress {
    type Error = ClientError;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        text.parse()
    }
}

/// A room on a server. It displays as the link to share, with the code after `#`, where a browser
/// keeps it out of requests and so out of a proxy's log.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Invitation {
    pub server: ServerAddress,
    pub code: RoomCode,
}

/// Takes a link, or a server and a code with a space between them.
impl FromStr for Invitation {
    type Err = ClientError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let text = text.trim();
        let parts = text.split_once('#').or_else(|| text.split_once(char::is_whitespace));
        let (server, code) = parts.unwrap_or((text, ""));
        Ok(Self { server: server.parse()?, code: code.parse()? })
    }
}

impl fmt::Display for Invitation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}#{}", self.server, self.code)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn addresses_are_read_as_people_type_them() {
        for (typed, socket, protected) in [
            (" Example.org ", "wss://example.org/ws", true),
            ("HTTPS://example.org:8443/play/?from=chat", "wss://example.org:8443/play/ws", true),
            ("ws://example.org/ws", "ws://example.org/ws", false),
            ("192.168.1.20", "ws://192.168.1.20:7455/ws", false),
            ("den.local:80", "ws://den.local/ws", false),
            ("localhost", "ws://localhost:7455/ws", true),
            ("::1", "ws://[::1]:7455/ws", true),
            ("http://[fd00::2]:9/", "ws://[fd00::2]:9/ws", false),
            ("ws://127.0.0.1.example.org", "ws://127.0.0.1.example.org/ws", false),
        ] {
            let address: ServerAddress = typed.parse().unwrap();
            assert_eq!(address.socket_url(), socket);
            assert_eq!(address.protects_passwords(), protected, "{typed}");
            assert_eq!(address.to_string().parse(), Ok(address));
        }
    }

    #[test]
    fn other_text_is_no_address() {
        let long = "a".repeat(600);
        for typed in ["", "ftp://a", "a:99999", "a:0", "a b", "localhost@a", "a:1@a", ":1", &long] {
            assert_eq!(typed.parse::<ServerAddress>(), Err(ClientError::BadAddress), "{typed}");
        }
    }

    #[test]
    fn an_invitation_is_a_link_or_a_server_and_a_code() {
        let link = "http://10.0.0.2:7455/#7GQ410XM";
        for typed in [link, "10.0.0.2 7gq4-loxm", " 10.0.0.2:7455\n7GQ4 10XM "] {
            assert_eq!(typed.parse::<Invitation>().unwrap().to_string(), link);
        }
        for typed in ["10.0.0.2", "10.0.0.2 7GQ410X", "10.0.0.2#7GQ410XMM", "a 7GQ410Xé"] {
            assert_eq!(typed.parse::<Invitation>(), Err(ClientError::BadRoomCode), "{typed}");
        }
    }
}
