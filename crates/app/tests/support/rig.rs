//! A running app with a data folder of its own.

use std::{
    fs,
    path::{Path, PathBuf},
    sync::{Arc, Condvar, Mutex, mpsc},
    time::Duration,
};

use inarow_app::{App, Command, OpenedFile, Snapshot};
use serde_json::{Value, json};
use tempfile::TempDir;

use super::{View, host::Host};

/// Only a failing test waits this long.
const PATIENCE: Duration = Duration::from_secs(60);

pub(crate) struct Rig {
    pub(crate) app: App,
    pub(crate) host: Arc<Host>,
    screen: Arc<Screen>,
    root: TempDir,
}

/// The latest snapshot from replies and events, which is all that a UI would know.
#[derive(Default)]
struct Screen {
    view: Mutex<View>,
    changed: Condvar,
}

impl Screen {
    fn show(&self, snapshot: &Snapshot) -> View {
        let view = View(json!(snapshot));
        *self.view.lock().unwrap() = view.clone();
        self.changed.notify_all();
        view
    }
}

impl Rig {
    pub(crate) fn new() -> Self {
        Self::with_pause(Duration::ZERO)
    }

    /// The computer thinks until it is called off, or until [`Rig::relaunch`].
    pub(crate) fn with_slow_computer() -> Self {
        Self::with_pause(Duration::from_secs(3600))
    }

    fn with_pause(pause: Duration) -> Self {
        let (root, host) = (tempfile::tempdir().unwrap(), Arc::new(Host::default()));
        let folder = root.path().join("data");
        fs::create_dir(&folder).unwrap();
        let (app, screen) = start(&host, &folder, pause);
        let rig = Self { app, host, screen, root };
        rig.view();
        rig
    }

    /// Quits and starts again on the same data. Gives the first snapshot.
    pub(crate) fn relaunch(&mut self) -> View {
        self.relaunch_after(|_| {})
    }

    /// As [`Rig::relaunch`], with `meddle` run on the data folder while the app is closed.
    pub(crate) fn relaunch_after(&mut self, meddle: impl FnOnce(&Path)) -> View {
        self.app.shut_down();
        meddle(&self.data(""));
        (self.app, self.screen) = start(&self.host, &self.data(""), Duration::ZERO);
        self.view()
    }

    /// A path in the data folder.
    pub(crate) fn data(&self, file: &str) -> PathBuf {
        self.root.path().join("data").join(file)
    }

    pub(crate) fn game_file(&self, id: &str) -> PathBuf {
        self.data(&format!("games/{id}.json"))
    }

    /// The sorted names in a part of the data folder, which may be missing.
    pub(crate) fn files_in(&self, folder: &str) -> Vec<String> {
        let files = fs::read_dir(self.data(folder)).into_iter().flatten();
        let mut names: Vec<_> =
            files.map(|file| file.unwrap().file_name().into_string().unwrap()).collect();
        names.sort();
        names
    }

    /// A path for a file of the player's own, outside the data folder.
    pub(crate) fn outside(&self, file: &str) -> PathBuf {
        self.root.path().join(file)
    }

    pub(crate) fn try_run(&self, name: &str, args: Value) -> Result<View, Value> {
        let command = Command::parse(name, &args).map_err(|error| json!(error))?;
        let ((sender, reply), screen) = (mpsc::channel(), self.screen.clone());
        self.app.send(command, move |result| {
            drop(sender.send(result.map(|shot| screen.show(shot)).map_err(|error| json!(error))));
        });
        reply.recv_timeout(PATIENCE).unwrap_or_else(|error| panic!("{name} {args}: {error}"))
    }

    #[track_caller]
    pub(crate) fn run_with(&self, name: &str, args: Value) -> View {
        match self.try_run(name, args) {
            Ok(view) => view,
            Err(error) => panic!("{name} was refused: {error}"),
        }
    }

    #[track_caller]
    pub(crate) fn run(&self, name: &str) -> View {
        self.run_with(name, Value::Null)
    }

    /// The error of a command that must be refused.
    #[track_caller]
    pub(crate) fn refusal(&self, name: &str, args: Value) -> Value {
        self.try_run(name, args).expect_err("the command should be refused")
    }

    pub(crate) fn view(&self) -> View {
        self.run("snapshot")
    }

    /// Waits without asking, so a change that the app does not announce fails the test.
    #[track_caller]
    pub(crate) fn wait_for(&self, what: &str, holds: impl Fn(&View) -> bool) -> View {
        let Screen { view, changed } = &*self.screen;
        let waited = changed.wait_timeout_while(view.lock().unwrap(), PATIENCE, |v| !holds(v));
        let view = waited.unwrap().0.clone();
        assert!(holds(&view), "waited in vain for {what}: {}", view.0);
        view
    }

    /// Waits for a notice, dismisses it and gives its news.
    #[track_caller]
    pub(crate) fn take_news(&self, code: &str) -> Value {
        let view = self.wait_for(code, |view| view.notice(code).is_some());
        let notice = view.notice(code).unwrap();
        self.run_with("dismiss", json!({ "id": notice["id"] }));
        notice["news"].clone()
    }

    #[track_caller]
    pub(crate) fn wait_until_saved(&self) -> View {
        self.wait_for("the disk", |view| view["saving"]["state"] == "saved")
    }

    /// Hands over a file, as the system does for `inarow FILE`.
    pub(crate) fn open_file(&self, path: &Path) {
        self.app.open_file(OpenedFile::at(path));
    }
}

impl Drop for Rig {
    fn drop(&mut self) {
        // An app that hangs must fail its test, not hold it up for ever.
        if !std::thread::panicking() {
            self.app.shut_down();
        }
    }
}

fn start(host: &Arc<Host>, folder: &Path, pause: Duration) -> (App, Arc<Screen>) {
    let screen = Arc::new(Screen::default());
    let own = screen.clone();
    (App::start(host.config(folder, pause), move |snapshot| drop(own.show(snapshot))), screen)
}
