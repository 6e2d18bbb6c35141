use crate::{Secret, ServerAddress};

/// Where to connect, and as whom.
#[derive(Clone, Debug)]
pub struct ClientConfig {
    pub server: ServerAddress,
    /// The name to play under as a guest.
    pub name: String,
    /// From this server's last [`crate::Event::Welcome`]. It brings back the account and the seat.
    pub token: Option<Secret>,
    /// A certificate in DER to trust besides the public authorities.
    pub extra_root: Option<Vec<u8>>,
}

impl ClientConfig {
    pub fn new(server: ServerAddress, name: &str) -> Self {
        Self { server, name: name.to_owned(), token: None, extra_root: None }
    }
}
