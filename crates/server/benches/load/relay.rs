//! A bare WebSocket relay: the floor under any server's figure on the same machine.

use std::{cell::RefCell, collections::HashMap, rc::Rc};

use futures_util::{SinkExt, StreamExt};
use tokio::{net::TcpListener, task::spawn_local};

use crate::game::{Socket, sizes};

/// Pairs the sockets whose first messages are equal.
pub(crate) async fn serve() {
    let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
    println!("listening on http://{}/", listener.local_addr().unwrap());
    let waiting = Rc::new(RefCell::new(HashMap::new()));
    loop {
        let (stream, waiting) = (listener.accept().await.unwrap().0, waiting.clone());
        stream.set_nodelay(true).unwrap();
        spawn_local(async move {
            let mut socket =
                tokio_tungstenite::accept_async_with_config(stream, sizes()).await.ok()?;
            let key = socket.next().await?.ok()?.into_data();
            let Some(other) = waiting.borrow_mut().remove(&key) else {
                waiting.borrow_mut().insert(key, socket);
                return None;
            };
            forward(socket, other).await
        });
    }
}

async fn forward(mut one: Socket, mut two: Socket) -> Option<()> {
    loop {
        tokio::select! {
            message = one.next() => two.send(message?.ok()?).await.ok()?,
            message = two.next() => one.send(message?.ok()?).await.ok()?,
        }
    }
}
