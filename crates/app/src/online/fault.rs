use inarow_online::{ClientError, OnlineError};
use serde::Serialize;
use ts_rs::TS;

use crate::AppError;

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(tag = "code", rename_all = "kebab-case")]
pub enum OnlineFault {
    /// The protocol's codes stay inside `reason`, since some are spelt like the app's own.
    Online {
        reason: ClientError,
    },
    CannotHost {
        detail: String,
    },
    /// The room closed while the player was away.
    SeatGone,
}

impl From<ClientError> for OnlineFault {
    fn from(reason: ClientError) -> Self {
        Self::Online { reason }
    }
}

impl From<OnlineError> for OnlineFault {
    fn from(reason: OnlineError) -> Self {
        ClientError::Refused { reason }.into()
    }
}

impl From<OnlineFault> for AppError {
    fn from(fault: OnlineFault) -> Self {
        Self::Online(fault)
    }
}
