//! One kind of the state that all servers share, and a note of what this server has changed in it.

use std::{
    collections::{HashMap, HashSet},
    hash::Hash,
};

use serde::{Serialize, de::DeserializeOwned};

use crate::{
    credentials::Identity,
    store::{Change, to_json},
};

/// Stored as JSON, so its fields are part of the database's schema.
pub(crate) trait Shared: Serialize + DeserializeOwned {
    /// Its name in the database.
    const KIND: &str;
    type Key: Clone + Eq + Hash + Serialize + DeserializeOwned;

    /// Never changes.
    fn key(&self) -> Self::Key;

    /// The players by whom [`Table::of`] finds it.
    fn members(&self) -> Vec<Identity> {
        Vec::new()
    }
}

pub(crate) struct Table<T: Shared> {
    values: HashMap<T::Key, T>,
    by_member: HashMap<Identity, Vec<T::Key>>,
    changed: HashSet<T::Key>,
}

impl<T: Shared> Default for Table<T> {
    fn default() -> Self {
        Self { values: HashMap::new(), by_member: HashMap::new(), changed: HashSet::new() }
    }
}

impl<T: Shared> Table<T> {
    pub(crate) fn get(&self, key: &T::Key) -> Option<&T> {
        self.values.get(key)
    }

    pub(crate) fn contains(&self, key: &T::Key) -> bool {
        self.values.contains_key(key)
    }

    pub(crate) fn len(&self) -> usize {
        self.values.len()
    }

    /// In no particular order.
    pub(crate) fn values(&self) -> impl Iterator<Item = &T> {
        self.values.values()
    }

    /// Those of which the player is a member, in no particular order.
    pub(crate) fn of<'a>(&'a self, member: &Identity) -> impl Iterator<Item = &'a T> + use<'a, T> {
        self.by_member.get(member).into_iter().flatten().filter_map(|key| self.values.get(key))
    }

    pub(crate) fn insert(&mut self, value: T) -> Option<T> {
        self.changed.insert(value.key());
        self.set(value.key(), Some(value))
    }

    pub(crate) fn remove(&mut self, key: &T::Key) -> Option<T> {
        let value = self.set(key.clone(), None)?;
        self.changed.insert(key.clone());
        Some(value)
    }

    pub(crate) fn update<R>(
        &mut self,
        key: &T::Key,
        change: impl FnOnce(&mut T) -> R,
    ) -> Option<R> {
        self.try_update(key, |value| Ok::<_, ()>(change(value)))?.ok()
    }

    /// `change` must leave the value as it was if it fails, since it is then not stored.
    pub(crate) fn try_update<R, E>(
        &mut self,
        key: &T::Key,
        change: impl FnOnce(&mut T) -> Result<R, E>,
    ) -> Option<Result<R, E>> {
        let value = self.values.get_mut(key)?;
        let before = value.members();
        let result = change(value);
        if result.is_ok() {
            let after = value.members();
            self.index(key, before, after);
            self.changed.insert(key.clone());
        }
        Some(result)
    }

    fn set(&mut self, key: T::Key, value: Option<T>) -> Option<T> {
        let after = value.as_ref().map_or_else(Vec::new, T::members);
        let old = match value {
            Some(value) => self.values.insert(key.clone(), value),
            None => self.values.remove(&key),
        };
        self.index(&key, old.as_ref().map_or_else(Vec::new, T::members), after);
        old
    }

    fn index(&mut self, key: &T::Key, before: Vec<Identity>, after: Vec<Identity>) {
        if before == after {
            return;
        }
        for member in before {
            let mut keys = self.by_member.remove(&member).unwrap_or_default();
            keys.retain(|other| other != key);
            if !keys.is_empty() {
                self.by_member.insert(member, keys);
            }
        }
        for member in after {
            self.by_member.entry(member).or_default().push(key.clone());
        }
    }
}

/// A table of any kind, as the database sees it.
pub(super) trait Stored {
    fn kind(&self) -> &'static str;
    /// Takes on what the database already holds.
    fn apply(&mut self, key: &str, json: Option<&str>) -> serde_json::Result<()>;
    fn take_changes(&mut self, changes: &mut Vec<Change>);
}

impl<T: Shared> Stored for Table<T> {
    fn kind(&self) -> &'static str {
        T::KIND
    }

    fn apply(&mut self, key: &str, json: Option<&str>) -> serde_json::Result<()> {
        let key: T::Key = serde_json::from_str(key)?;
        // An older value must not stand in for one that cannot be read.
        self.set(key.clone(), None);
        self.set(key, json.map(serde_json::from_str).transpose()?);
        Ok(())
    }

    fn take_changes(&mut self, changes: &mut Vec<Change>) {
        changes.extend(std::mem::take(&mut self.changed).into_iter().map(|key| Change {
            kind: T::KIND.into(),
            key: to_json(&key),
            json: self.values.get(&key).map(to_json),
        }));
    }
}

#[cfg(test)]
mod tests {
    use serde::Deserialize;

    use super::*;

    #[derive(Debug, PartialEq, Serialize, Deserialize)]
    struct Club(u8, Vec<i64>);

    impl Shared for Club {
        const KIND: &str = "club";
        type Key = u8;

        fn key(&self) -> u8 {
            self.0
        }

        fn members(&self) -> Vec<Identity> {
            self.1.iter().copied().map(Identity::Account).collect()
        }
    }

    fn copy(from: &mut Table<Club>, to: &mut Table<Club>) -> usize {
        let mut changes = Vec::new();
        from.take_changes(&mut changes);
        changes.iter().for_each(|it| to.apply(&it.key, it.json.as_deref()).unwrap());
        changes.len()
    }

    #[test]
    fn its_changes_make_another_table_the_same() {
        let (mut here, mut there) = (Table::default(), Table::default());
        here.insert(Club(1, vec![10, 11]));
        here.insert(Club(2, vec![11]));
        assert_eq!(copy(&mut here, &mut there), 2);
        assert_eq!(here.try_update(&1, |_| Err::<(), _>("refused")), Some(Err("refused")));
        assert_eq!([copy(&mut here, &mut there), copy(&mut there, &mut here)], [0, 0]);
        here.update(&1, |club| club.1[0] = 12);
        here.remove(&2);
        assert_eq!(copy(&mut here, &mut there), 2);
        assert_eq!(here.values, there.values);
        for table in [here, there] {
            assert_eq!([10, 11, 12].map(|id| table.of(&Identity::Account(id)).count()), [0, 1, 1]);
            assert_eq!(table.by_member.len(), 2);
        }
    }
}
