use serde::ser::SerializeStruct;
use serde::{Serialize, Serializer};

/// Variables by the names that they have in the listing.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Vars(pub(crate) Vec<(&'static str, Option<i64>)>);

impl Vars {
    /// A variable's value, or `None` where it is not set yet or the listing has no such name.
    pub fn get(&self, name: &str) -> Option<usize> {
        self.iter().find(|&(key, _)| key == name)?.1
    }

    /// Every variable and its value.
    pub fn iter(&self) -> impl Iterator<Item = (&'static str, Option<usize>)> + '_ {
        self.0.iter().map(|&(name, value)| (name, value.and_then(|value| value.try_into().ok())))
    }
}

impl Serialize for Vars {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        // As a struct, because a map would bring the embed a serialiser that nothing else needs.
        let mut fields = serializer.serialize_struct("Vars", self.0.len())?;
        for (name, value) in &self.0 {
            fields.serialize_field(name, value)?;
        }
        fields.end()
    }
}
