//! The socket against servers that follow a script.

use std::{
    net::{TcpListener, TcpStream},
    sync::mpsc::{self, Receiver},
    time::Duration,
};

use inarow_online::{ClientError, Socket, SocketEvent};
use tokio_tungstenite::tungstenite::{self, Message, WebSocket};

const PATIENCE: Duration = Duration::from_secs(60);

fn connected() -> (Socket, Receiver<SocketEvent>, WebSocket<TcpStream>) {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let (sender, events) = mpsc::channel();
    let address = listener.local_addr().unwrap().into();
    let socket = Socket::open(address, move |event| drop(sender.send(event))).unwrap();
    let stream = listener.accept().unwrap().0;
    stream.set_read_timeout(Some(PATIENCE)).unwrap();
    let server = tungstenite::accept(stream).unwrap();
    assert_eq!(events.recv_timeout(PATIENCE), Ok(SocketEvent::Opened));
    (socket, events, server)
}

#[test]
fn dropping_it_sends_what_is_queued_and_then_closes() {
    let (socket, _events, mut server) = connected();
    (0..100).for_each(|number| socket.send(number.to_string()));
    drop(socket);
    for number in 0..100 {
        assert_eq!(server.read().unwrap(), Message::text(number.to_string()));
    }
    assert!(server.read().unwrap().is_close());
}

#[test]
fn text_is_passed_on_and_a_binary_message_ends_it() {
    let (_socket, events, mut server) = connected();
    server.send(Message::text("hello")).unwrap();
    server.send(Message::binary(vec![1])).unwrap();
    let expected = [SocketEvent::Text("hello".into()), SocketEvent::Closed(ClientError::BadServer)];
    assert_eq!(expected.clone().map(|_| events.recv_timeout(PATIENCE).unwrap()), expected);
}

#[test]
fn a_server_that_hangs_up_is_unreachable() {
    let (_socket, events, server) = connected();
    drop(server);
    assert_eq!(events.recv_timeout(PATIENCE), Ok(SocketEvent::Closed(ClientError::Unreachable)));
}
