//! A contestant as named on the command line.

use std::{fmt, str::FromStr, time::Duration};

use anyhow::{Result, bail};
use inarow_engine::{Budget, Level};
use inarow_rules::{Family, Variant};

use super::{builtin::Builtin, contestant::Contestant, program::Program};
use crate::gomocup;

#[derive(Clone)]
pub(super) enum EngineSpec {
    Level(Level),
    Command(String),
}

impl EngineSpec {
    pub(super) fn start(
        &self,
        variant: Variant,
        overlines_win: bool,
        budget: Budget,
        deadline: Option<Duration>,
    ) -> Result<Box<dyn Contestant>> {
        Ok(match (self, budget, deadline) {
            (&Self::Level(level), ..) => {
                Box::new(Builtin::new(level, budget, variant, overlines_win))
            }
            (Self::Command(command), Budget::Time(time), Some(deadline)) => {
                match variant.rules().family() {
                    Family::Four => bail!("the Gomocup protocol has no four in a row: use level:N"),
                    Family::Five => {
                        let usual = gomocup::rule_number(variant.rules());
                        let rule = if overlines_win { gomocup::CARO_WITH_OVERLINES } else { usual };
                        Box::new(Program::launch(command, variant, rule, time, deadline)?)
                    }
                }
            }
            (Self::Command(_), ..) => bail!("the Gomocup protocol has no limit on nodes: use --ms"),
        })
    }
}

impl FromStr for EngineSpec {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        match text.strip_prefix("level:") {
            Some(number) => number.parse().map(Self::Level).map_err(|error| error.to_string()),
            None if text.trim().is_empty() => Err("the command is empty".to_owned()),
            None => Ok(Self::Command(text.to_owned())),
        }
    }
}

impl fmt::Display for EngineSpec {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Level(level) => write!(f, "level:{level}"),
            Self::Command(command) => f.write_str(command),
        }
    }
}
