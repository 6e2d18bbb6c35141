//! The values that both databases take and give.

#[derive(Clone, Debug)]
pub(super) enum Value {
    /// Only integers are ever null.
    Integer(Option<i64>),
    Real(f64),
    Text(String),
}

impl From<Option<i64>> for Value {
    fn from(number: Option<i64>) -> Self {
        Self::Integer(number)
    }
}

impl From<i64> for Value {
    fn from(number: i64) -> Self {
        Self::Integer(Some(number))
    }
}

impl From<u32> for Value {
    fn from(number: u32) -> Self {
        i64::from(number).into()
    }
}

impl From<u64> for Value {
    fn from(number: u64) -> Self {
        i64::try_from(number).unwrap_or(i64::MAX).into()
    }
}

impl From<f64> for Value {
    fn from(number: f64) -> Self {
        Self::Real(number)
    }
}

impl From<String> for Value {
    fn from(text: String) -> Self {
        Self::Text(text)
    }
}

impl From<&str> for Value {
    fn from(text: &str) -> Self {
        Self::Text(text.to_owned())
    }
}

/// A statement's parameters.
macro_rules! values {
    ($($value:expr),*) => { &[$($crate::store::Value::from($value)),*] };
}
pub(super) use values;

/// Both schemas fix each column's type, so asking for another is a bug, and panics.
pub(super) struct Row(pub(super) Vec<Value>);

impl Row {
    pub(super) fn integer(&self, column: usize) -> i64 {
        let Value::Integer(Some(number)) = self.0[column] else { panic!("not an integer") };
        number
    }

    pub(super) fn real(&self, column: usize) -> f64 {
        let Value::Real(number) = self.0[column] else { panic!("not a real number") };
        number
    }

    /// Takes the text out of the row.
    pub(super) fn text(&mut self, column: usize) -> String {
        let Value::Text(text) = &mut self.0[column] else { panic!("not text") };
        std::mem::take(text)
    }
}
