//! Passes every `invoke` of the UI to the app.

use inarow_app::{App, AppError, Command};
use tauri::{
    Manager,
    ipc::{Invoke, InvokeBody, InvokeResolver},
};

/// Tauri calls this on one thread, so commands reach the app in the order in which they arrive.
/// The app knows their names, so every one counts as handled.
pub(super) fn handle(Invoke { message, resolver, .. }: Invoke) -> bool {
    #[cfg(target_os = "linux")]
    if let ("announce", InvokeBody::Json(args)) = (message.command(), message.payload())
        && let Some(text) = args["text"].as_str()
    {
        super::speech::announce(message.webview_ref(), text);
        resolver.resolve(());
        return true;
    }
    let parsed = match message.payload() {
        InvokeBody::Json(args) => Command::parse(message.command(), args),
        InvokeBody::Raw(_) => {
            Err(AppError::BadCommand { detail: "the arguments are not JSON".to_owned() })
        }
    };
    let webview = message.webview_ref();
    let (app, reply) = (webview.state::<App>().inner().clone(), Reply(Some(resolver)));
    match parsed {
        // iOS asks by itself when the network is first used.
        #[cfg(target_os = "android")]
        Ok(command) if matches!(message.command(), "online_host" | "online_connect") => {
            inarow_local_network::ask(webview, move || send(&app, command, reply));
        }
        Ok(command) => send(&app, command, reply),
        Err(error) => reply.give(Err(error)),
    }
    true
}

fn send(app: &App, command: Command, reply: Reply) {
    app.send(command, |result| reply.give(result));
}

/// Settles the UI's promise, even if the app has shut down and drops the command unread.
struct Reply(Option<InvokeResolver>);

impl Reply {
    fn give(mut self, result: Result<&inarow_app::Snapshot, AppError>) {
        if let Some(resolver) = self.0.take() {
            resolver.respond(result.map_err(Into::into));
        }
    }
}

impl Drop for Reply {
    fn drop(&mut self) {
        if let Some(resolver) = self.0.take() {
            resolver.reject(AppError::Internal);
        }
    }
}
