use inarow_engine::Level;
use inarow_rules::{Opening, RuleSet, Seat, Variant};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{AppError, Document, disk::Stored, error::Result, name::checked_name, state::State};

const FILE: &str = "settings.json";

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
    /// Whether open threes and fours are marked.
    pub(crate) threats: bool,
    /// What level 8 may spend on a move, from 1 to 60.
    pub(crate) think_seconds: u8,
    /// The rest are the choices made for the last new game, which the next one starts from.
    pub(crate) names: [String; 2],
    pub(crate) starter: Seat,
    pub(crate) four: Preset,
    pub(crate) five: Preset,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, TS)]
pub(crate) struct Preset {
    pub(crate) variant: Variant,
    pub(crate) opening: Opening,
    pub(crate) level: Level,
}

impl Default for Settings {
    fn default() -> Self {
        let preset = |rules| Preset {
            variant: Variant::usual(rules),
            opening: Opening::Free,
            level: Level::new(2).expect("there is a level 2"),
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
            think_seconds: 1,
            names: Default::default(),
            starter: Seat::One,
            four: preset(RuleSet::Four),
            five: preset(RuleSet::Freestyle),
        }
    }
}

impl Settings {
    pub(crate) fn preset_mut(&mut self, rules: RuleSet) -> &mut Preset {
        if rules.has_gravity() { &mut self.four } else { &mut self.five }
    }
}

impl Stored for Settings {
    const VERSION: u64 = 1;

    fn check(&self) -> std::result::Result<(), &'static str> {
        if !(100..=200).contains(&self.text_size) {
            Err("textSize must be from 100 to 200")
        } else if !(1..=60).contains(&self.think_seconds) {
            Err("thinkSeconds must be from 1 to 60")
        } else if self.language.as_ref().is_some_and(|tag| tag.len() > 35) {
            Err("a language tag has at most 35 characters")
        } else if self.names.iter().any(|name| checked_name(name).is_err()) {
            Err("a name is too long")
        } else if !self.four.variant.rules().has_gravity()
            || self.five.variant.rules().has_gravity()
        {
            Err("a preset is for the other game")
        } else {
            Ok(())
        }
    }
}

impl State {
    /// Changes the settings that `change` names and keeps the rest.
    pub(crate) fn configure(&mut self, change: Document) -> Result {
        let refuse = |detail: String| AppError::BadCommand { detail };
        let mut merged = serde_json::to_value(&self.settings).map_err(|_| AppError::Internal)?;
        for (key, value) in change {
            *merged.get_mut(&key).ok_or_else(|| refuse(format!("no setting {key:?}")))? = value;
        }
        let settings = Settings::deserialize(merged).map_err(|error| refuse(error.to_string()))?;
        settings.check().map_err(|fault| refuse(fault.to_owned()))?;
        self.settings = settings;
        self.store_settings();
        Ok(())
    }

    pub(crate) fn resume_settings(&mut self) {
        self.settings = self.read(FILE).unwrap_or_default();
    }

    pub(crate) fn store_settings(&self) {
        self.disk.put(FILE, &self.settings);
    }
}
