//! Numbers of any width, with the highest bit first.

use super::LinkError;

#[derive(Default)]
pub(super) struct Bits {
    bytes: Vec<u8>,
    at: usize,
}

impl Bits {
    pub(super) fn of(bytes: Vec<u8>) -> Self {
        Self { bytes, at: 0 }
    }

    pub(super) fn into_bytes(self) -> Vec<u8> {
        self.bytes
    }

    /// Whether no whole byte is left to take.
    pub(super) fn is_at_end(&self) -> bool {
        self.at.div_ceil(8) == self.bytes.len()
    }

    pub(super) fn put(&mut self, number: usize, width: u32) {
        for bit in (0..width).rev() {
            self.bytes.resize(self.at / 8 + 1, 0);
            self.bytes[self.at / 8] |= ((number >> bit & 1) as u8) << (7 - self.at % 8);
            self.at += 1;
        }
    }

    pub(super) fn put_bytes(&mut self, bytes: &[u8]) {
        bytes.iter().for_each(|&byte| self.put(byte.into(), 8));
    }

    pub(super) fn put_listed<T: PartialEq>(&mut self, list: &[T], value: T, width: u32) {
        self.put(place_in(list, value), width);
    }

    pub(super) fn put_option<T>(&mut self, value: Option<T>, put: impl FnOnce(&mut Self, T)) {
        self.put(value.is_some().into(), 1);
        if let Some(value) = value {
            put(self, value);
        }
    }

    pub(super) fn take_flag(&mut self) -> Result<bool, LinkError> {
        let byte = self.bytes.get(self.at / 8).ok_or(LinkError::LinkDamaged)?;
        let is_set = byte >> (7 - self.at % 8) & 1 == 1;
        self.at += 1;
        Ok(is_set)
    }

    pub(super) fn take(&mut self, width: u32) -> Result<usize, LinkError> {
        (0..width).try_fold(0, |number, _| Ok(number << 1 | usize::from(self.take_flag()?)))
    }

    pub(super) fn take_array<const N: usize>(&mut self) -> Result<[u8; N], LinkError> {
        let mut bytes = [0; N];
        for byte in &mut bytes {
            *byte = self.take(8)? as u8;
        }
        Ok(bytes)
    }

    /// A number beyond the list is one that a later version has given out.
    pub(super) fn take_listed<T: Copy>(&mut self, list: &[T], width: u32) -> Result<T, LinkError> {
        list.get(self.take(width)?).copied().ok_or(LinkError::LinkNewer)
    }

    pub(super) fn take_option<T>(
        &mut self,
        take: impl FnOnce(&mut Self) -> Result<T, LinkError>,
    ) -> Result<Option<T>, LinkError> {
        self.take_flag()?.then(|| take(self)).transpose()
    }
}

pub(super) fn place_in<T: PartialEq>(list: &[T], value: T) -> usize {
    list.iter().position(|listed| *listed == value).expect("every value has a number in a link")
}
