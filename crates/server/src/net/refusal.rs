//! Telling a client why its connection is not taken.

use axum::{
    extract::{
        WebSocketUpgrade,
        ws::{CloseFrame, Message, close_code},
    },
    http::{StatusCode, header},
    response::{IntoResponse, Response},
};
use inarow_online::{OnlineError, Reply};

use super::connection;
use crate::hub::encode;

/// What a client is told to wait when nobody can know how long it must.
const A_WHILE: u32 = 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Refusal {
    ServerFull,
    AddressFull,
    TooFast { seconds: u32 },
}

impl Refusal {
    fn words(self) -> &'static str {
        match self {
            Self::ServerFull => "the server is full",
            Self::AddressFull => "too many connections from your address",
            Self::TooFast { .. } => "too many new connections from your address",
        }
    }

    /// A browser shows a page nothing of a failed handshake, so the socket is opened to say why.
    /// `held` is dropped once it has closed.
    pub(super) fn tell(self, upgrade: WebSocketUpgrade, held: impl Send + 'static) -> Response {
        let error = match self {
            Self::TooFast { seconds } => OnlineError::TooFast { seconds },
            Self::ServerFull | Self::AddressFull => OnlineError::Busy,
        };
        connection::bounded(upgrade).on_upgrade(async move |mut socket| {
            if socket.send(Message::Text(encode(&Reply::Error { error }))).await.is_ok() {
                let frame = CloseFrame { code: close_code::AGAIN, reason: self.words().into() };
                connection::close(socket, Some(frame)).await;
            }
            drop(held);
        })
    }
}

impl IntoResponse for Refusal {
    fn into_response(self) -> Response {
        let (status, seconds) = match self {
            Self::ServerFull => (StatusCode::SERVICE_UNAVAILABLE, A_WHILE),
            Self::AddressFull => (StatusCode::TOO_MANY_REQUESTS, A_WHILE),
            Self::TooFast { seconds } => (StatusCode::TOO_MANY_REQUESTS, seconds),
        };
        let headers =
            [(header::RETRY_AFTER, seconds.to_string()), (header::CONNECTION, "close".into())];
        (status, headers, format!("{}\n", self.words())).into_response()
    }
}
