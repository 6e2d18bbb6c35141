//! The settings, and the choices that the next new game starts from.

use std::time::Duration;

use inarow_engine::Level;
use inarow_online::TimeControl;
use inarow_records::{Player, PlayerKind};
use inarow_rules::{Family, Opening, RuleSet, Seat, Start, Variant};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{
    context::Context,
    effect::Document,
    entry::Timing,
    error::{AppError, Checked, Ready},
    name::checked_name,
    section::Section,
    store::Store,
    stored::{self, Stored},
};

const FILE: &str = "settings.json";
const MAX_ADDRESS_BYTES: usize = 200;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Theme {
    System,
    Light,
    Dark,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
#[serde(default, rename_all = "camelCase")]
pub(crate) struct Settings {
    theme: Theme,
    /// A language tag; `None` follows the system.
    language: Option<String>,
    /// Per cent, from 100 to 200.
    text_size: u8,
    high_contrast: bool,
    sound: bool,
    haptics: bool,
    move_numbers: bool,
    /// Whether threats are marked on the board.
    threats: bool,
    /// Whether the phrases of an online opponent are shown.
    phrases: bool,
    /// What level 8 may spend on a move, from 1 to 60.
    think_seconds: u8,
    /// Where the browser app is served, for links to begin with. While empty they are bare codes.
    web_address: String,
    /// The rest are the choices made for the last new game, which the next one starts from.
    names: [String; 2],
    starter: Seat,
    starters: Starters,
    /// The highest level against which a new game is offered as a teaching game; 0 for none.
    teaching_up_to: u8,
    four: Preset,
    five: Preset,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, TS)]
pub(crate) struct Preset {
    variant: Variant,
    opening: Opening,
    level: Level,
    clock: Option<TimeControl>,
}

/// Who started the last game against each kind of opponent.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize, TS)]
struct Starters {
    computer: Seat,
    person: Seat,
}

impl Default for Settings {
    fn default() -> Self {
        let preset = |rules| Preset {
            variant: Variant::usual(rules),
            opening: Opening::Free,
            level: Level::new(1).expect("there is a level 1"),
            clock: None,
        };
        Self {
            theme: Theme::System,
            language: None,
            text_size: 100,
            high_contrast: false,
            sound: true,
            haptics: true,
            move_numbers: false,
            threats: false,
            phrases: true,
            think_seconds: 1,
            web_address: String::new(),
            names: Default::default(),
            starter: Seat::One,
            starters: Starters::default(),
            teaching_up_to: 2,
            four: preset(RuleSet::Four),
            five: preset(RuleSet::Freestyle),
        }
    }
}

impl Stored for Settings {
    const VERSION: u64 = 1;

    fn check(&self) -> Result<(), &'static str> {
        if !(100..=200).contains(&self.text_size) {
            Err("textSize must be from 100 to 200")
        } else if !(1..=60).contains(&self.think_seconds) {
            Err("thinkSeconds must be from 1 to 60")
        } else if self.teaching_up_to > Level::MAX.get() {
            Err("teachingUpTo must be from 0 to 8")
        } else if self.language.as_ref().is_some_and(|tag| tag.len() > 35) {
            Err("a language tag has at most 35 characters")
        } else if !self.web_address.is_empty() && !is_web_address(&self.web_address) {
            Err(
                "webAddress must begin with https:// or http://, have no # or space, and fit 200 bytes",
            )
        } else if self.names.iter().any(|name| checked_name(name).is_err()) {
            Err("a name is too long")
        } else if Family::ALL.iter().any(|&it| self.preset(it).variant.rules().family() != it) {
            Err("a preset is for the other game")
        } else {
            let mut clocks = [self.four.clock, self.five.clock].into_iter().flatten();
            clocks.try_for_each(|control| Timing::new(control).map(drop))
        }
    }
}

impl Section for Settings {
    const NAME: &'static str = "settings";
    type Part = Self;

    fn parts(&mut self, _: &mut Context) -> Ready<Vec<Self>> {
        Ok(vec![self.clone()])
    }

    /// A setting that the player has changed on this device stays, and the rest are the backup's.
    fn merge(&mut self, cx: &mut Context, backup: Self) -> Ready {
        let (own, usual) = (stored::encode(self), stored::encode(&Self::default()));
        let mut change = stored::encode(&backup);
        change.retain(|key, value| own.get(key) == usual.get(key) && own.get(key) != Some(value));
        if !change.is_empty() {
            // Each value has been checked as a part of `backup`, and none depends on another.
            let _ = self.configure(&mut cx.store, &change);
        }
        Ok(())
    }
}

fn is_web_address(text: &str) -> bool {
    let rest = text.strip_prefix("https://").or(text.strip_prefix("http://"));
    rest.is_some_and(|rest| !rest.is_empty())
        && text.len() <= MAX_ADDRESS_BYTES
        && !text.contains(|c: char| c == '#' || c.is_whitespace() || c.is_control())
}

impl Settings {
    pub(crate) fn read(store: &mut Store) -> Ready<Self> {
        Ok(store.get(FILE)?.found().unwrap_or_default())
    }

    pub(crate) fn marks_threats(&self) -> bool {
        self.threats
    }

    pub(crate) fn web_address(&self) -> &str {
        &self.web_address
    }

    pub(crate) fn own_name(&self) -> &str {
        &self.names[0]
    }

    pub(crate) fn think_time(&self) -> Duration {
        Duration::from_secs(self.think_seconds.into())
    }

    /// The player and the computer, as they were last chosen for a game of `family`.
    pub(crate) fn against_computer(&self, family: Family) -> [Player; 2] {
        let level = self.preset(family).level.get();
        [
            Player { name: self.names[0].clone(), kind: PlayerKind::Person },
            Player { name: String::new(), kind: PlayerKind::Computer { level } },
        ]
    }

    /// Changes the settings that `change` names and keeps the rest.
    pub(crate) fn configure(&mut self, store: &mut Store, change: &Document) -> Checked {
        let refuse = |detail: String| AppError::BadCommand { detail };
        let mut merged = serde_json::to_value(&*self).map_err(|_| AppError::Internal)?;
        for (key, value) in change {
            let setting =
                merged.get_mut(key).ok_or_else(|| refuse(format!("no setting {key:?}")))?;
            setting.clone_from(value);
        }
        let settings = Self::deserialize(merged).map_err(|error| refuse(error.to_string()))?;
        settings.check().map_err(|fault| refuse(fault.to_owned()))?;
        *self = settings;
        store.put(FILE, self);
        Ok(())
    }

    pub(crate) fn remember_game(
        &mut self,
        store: &mut Store,
        start: &Start,
        players: &[Player; 2],
        teaching: Option<bool>,
        clock: Option<TimeControl>,
    ) {
        let family = start.variant.rules().family();
        self.starter = start.starter;
        if players.iter().all(|player| player.kind == PlayerKind::Person) {
            self.starters.person = start.starter;
        } else {
            self.starters.computer = start.starter;
        }
        let preset = self.preset_mut(family);
        (preset.variant, preset.opening, preset.clock) = (start.variant, start.opening, clock);
        for (seat, player) in players.iter().enumerate() {
            match player.kind {
                PlayerKind::Person => self.names[seat].clone_from(&player.name),
                PlayerKind::Computer { level } => {
                    self.teaching_up_to = match teaching {
                        Some(true) => self.teaching_up_to.max(level),
                        Some(false) => self.teaching_up_to.min(level - 1),
                        None => self.teaching_up_to,
                    };
                    let preset = self.preset_mut(family);
                    preset.level = Level::new(level).unwrap_or(preset.level);
                }
                PlayerKind::Remote => {}
            }
        }
        store.put(FILE, self);
    }

    pub(crate) fn remember_name(&mut self, store: &mut Store, name: &str) {
        name.clone_into(&mut self.names[0]);
        store.put(FILE, self);
    }

    pub(crate) fn remember_level(&mut self, store: &mut Store, family: Family, level: Level) {
        self.preset_mut(family).level = level;
        store.put(FILE, self);
    }

    fn preset(&self, family: Family) -> &Preset {
        match family {
            Family::Four => &self.four,
            Family::Five => &self.five,
        }
    }

    fn preset_mut(&mut self, family: Family) -> &mut Preset {
        match family {
            Family::Four => &mut self.four,
            Family::Five => &mut self.five,
        }
    }
}
