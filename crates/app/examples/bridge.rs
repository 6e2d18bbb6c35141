//! The app without a window, for tests that run the UI in a browser. It is never shipped.
//!
//! `bridge FOLDER [PAUSE_MS]` reads one `{"id", "name", "args"}` a line and answers each with
//! `{"id", "ok"}` or `{"id", "error"}`. Background changes come as `{"event", "payload"}`. Names
//! that start with `host:` play the part of the system. The end of the input shuts the app down.

#[allow(dead_code, reason = "the crate's tests use the rest")]
#[path = "../tests/support/host.rs"]
mod host;

use std::{
    env,
    error::Error,
    io::{self, Write},
    path::Path,
    sync::Arc,
    time::Duration,
};

use inarow_app::{App, Command, OpenedFile};
use serde::Deserialize;
use serde_json::{Value, json};

use self::host::Host;

#[derive(Deserialize)]
struct Request {
    id: u64,
    name: String,
    #[serde(default)]
    args: Value,
}

fn main() -> Result<(), Box<dyn Error>> {
    let folder = env::args_os().nth(1).ok_or("usage: bridge FOLDER [PAUSE_MS]")?;
    let pause = Duration::from_millis(env::args().nth(2).map_or(Ok(0), |ms| ms.parse())?);
    let host = Arc::new(Host::default());
    let app = App::start(host.config(folder.as_ref(), pause), |snapshot| {
        emit(&json!({ "event": "snapshot", "payload": snapshot }));
    });
    for line in io::stdin().lines() {
        let Request { id, name, args } = serde_json::from_str(&line?)?;
        if let Some(name) = name.strip_prefix("host:") {
            act_as_system(&app, &host, name, &args)?;
            emit(&json!({ "id": id, "ok": null }));
            continue;
        }
        match Command::parse(&name, &args) {
            Ok(command) => app.send(command, move |reply| match reply {
                Ok(snapshot) => emit(&json!({ "id": id, "ok": snapshot })),
                Err(error) => emit(&json!({ "id": id, "error": error })),
            }),
            Err(error) => emit(&json!({ "id": id, "error": error })),
        }
    }
    app.shut_down();
    Ok(())
}

fn act_as_system(app: &App, host: &Host, name: &str, args: &Value) -> Result<(), Box<dyn Error>> {
    let path = || args["path"].as_str().map(Path::new).ok_or("`path` is missing");
    match name {
        "answer_dialog" => host.answer_dialog(path()?),
        "open_file" => app.open_file(OpenedFile::at(path()?)),
        "set_disk_full" => host.set_disk_full(args["full"] == true),
        "suspend" => app.suspend(),
        "wake" => app.wake(),
        _ => return Err(format!("there is no host:{name}").into()),
    }
    Ok(())
}

fn emit(message: &Value) {
    // A test that has gone away needs no answer.
    let _ = writeln!(io::stdout().lock(), "{message}");
}
