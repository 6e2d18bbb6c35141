//! Names, tokens and passwords. Of the last two only hashes are stored.

use argon2::{
    Algorithm, Argon2, Params, PasswordHash, PasswordHasher, PasswordVerifier, Version,
    password_hash::SaltString,
};
use blake2::{Blake2s256, Digest};
use inarow_online::Secret;
use serde::{Deserialize, Serialize};
use unicode_normalization::UnicodeNormalization;

use crate::ServerError;

/// Never used twice, even after the account is deleted.
pub(crate) type AccountId = i64;

const GUEST: &str = "g-";
const ACCOUNT: &str = "a-";
const TOKEN_BYTES: usize = 16;

/// Who holds a seat.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Identity {
    /// The digest of the guest's token. Nothing is stored for a guest who has no seat.
    Guest(String),
    Account(AccountId),
}

impl Identity {
    pub(crate) const fn account(&self) -> Option<AccountId> {
        match *self {
            Self::Account(id) => Some(id),
            Self::Guest(_) => None,
        }
    }
}

pub(crate) fn guest_token() -> Secret {
    Secret(format!("{GUEST}{}", hex(&random())))
}

pub(crate) fn account_token() -> Secret {
    Secret(format!("{ACCOUNT}{}", hex(&random())))
}

/// 80 bits, in a form that can be read out: `3f9a-07c2-…`.
pub(crate) fn random_password() -> Secret {
    Secret(random()[..10].chunks(2).map(hex).collect::<Vec<_>>().join("-"))
}

pub(crate) fn is_guest_token(token: &Secret) -> bool {
    token.0.strip_prefix(GUEST).is_some_and(|digits| {
        digits.len() == 2 * TOKEN_BYTES && digits.bytes().all(|byte| byte.is_ascii_hexdigit())
    })
}

/// A fast hash is enough, since a token is random.
pub(crate) fn digest(token: &Secret) -> String {
    hex(&Blake2s256::digest(&token.0))
}

pub(crate) fn random() -> [u8; TOKEN_BYTES] {
    let mut bytes = [0; TOKEN_BYTES];
    getrandom::fill(&mut bytes).expect("the system gives random bytes");
    bytes
}

fn hex(bytes: &[u8]) -> String {
    bytes.iter().map(|byte| format!("{byte:02x}")).collect()
}

/// Keyboards differ in whether "é" is one character or two.
fn composed(password: &Secret) -> Vec<u8> {
    password.0.nfc().collect::<String>().into_bytes()
}

/// Names that differ only in case, width or the way an accent is typed are the same name.
pub(crate) fn folded(name: &str) -> String {
    name.nfkc().collect::<String>().to_lowercase()
}

/// Argon2id. Both methods are slow by design.
#[derive(Clone)]
pub(crate) struct Hasher(Argon2<'static>);

impl Hasher {
    pub(crate) fn new(kib: u32) -> Result<Self, ServerError> {
        let params = Params::new(kib, Params::DEFAULT_T_COST, Params::DEFAULT_P_COST, None)
            .map_err(|_| ServerError::HashMemory { kib })?;
        Ok(Self(Argon2::new(Algorithm::Argon2id, Version::V0x13, params)))
    }

    pub(crate) fn hash(&self, password: &Secret) -> String {
        let salt = SaltString::encode_b64(&random()).expect("16 bytes make a salt");
        let hash = self.0.hash_password(&composed(password), &salt);
        hash.expect("the cost was checked").to_string()
    }

    /// Uses the cost that is written in `hash`, so the configured one can change.
    pub(crate) fn verify(&self, password: &Secret, hash: &str) -> bool {
        PasswordHash::new(hash)
            .is_ok_and(|hash| self.0.verify_password(&composed(password), &hash).is_ok())
    }
}
