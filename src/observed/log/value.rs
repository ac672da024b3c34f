/// A value as it travels and is stored: two bits for its form, and thirty for the rest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Value(pub i32);

pub enum Form {
    Whole(i32),
    /// Anything that can't change, as the language prints it: a fraction, a large number, a tuple.
    Text(usize),
    /// A list, a set or a map.
    Object(usize),
    Boolean(bool),
    Unset,
}

impl Value {
    pub const UNSET: Self = Self(3);
    /// The array that the code was given.
    pub const INPUT: Self = Self(2);
    pub const LARGEST_WHOLE: u32 = (1 << 29) - 1;

    pub fn whole(number: i32) -> Self {
        Self(number << 2)
    }

    pub fn text(id: usize) -> Self {
        Self((id as i32) << 2 | 1)
    }

    pub fn object(id: usize) -> Self {
        Self((id as i32) << 2 | 2)
    }

    pub fn form(self) -> Form {
        match (self.0 & 3, self.0 >> 2) {
            (0, number) => Form::Whole(number),
            (1, id) => Form::Text(id as usize),
            (2, id) => Form::Object(id as usize),
            (_, 0) => Form::Unset,
            (_, flag) => Form::Boolean(flag == 2),
        }
    }

    pub fn as_whole(self) -> Option<i32> {
        if let Form::Whole(number) = self.form() { Some(number) } else { None }
    }

    pub fn as_cell(self) -> Option<usize> {
        self.as_whole()?.try_into().ok()
    }

    pub fn as_object(self) -> Option<usize> {
        if let Form::Object(id) = self.form() { Some(id) } else { None }
    }
}
