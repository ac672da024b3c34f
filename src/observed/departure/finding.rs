#[derive(Clone)]
pub struct Departure {
    pub step: u32,
    /// A few words for the picture.
    pub headline: String,
    pub sentence: String,
    /// Where it should have been pointing, and what to call that.
    pub ought: Option<(&'static str, usize)>,
}

/// What became of a variable that has equalled a true quantity.
pub enum Finding {
    Follows,
    Departs(Departure),
}

impl Finding {
    pub fn departure(&self) -> Option<&Departure> {
        if let Self::Departs(departure) = self { Some(departure) } else { None }
    }
}

/// Goes through the moments at which a variable can be checked, each of which agrees or departs.
/// It must agree this often first.
pub fn follow(
    agreements: usize,
    moments: impl Iterator<Item = Result<(), Departure>>,
) -> Option<Finding> {
    let mut agreed = 0;
    for moment in moments {
        if let Err(departure) = moment {
            return (agreed >= agreements).then_some(Finding::Departs(departure));
        }
        agreed += 1;
    }
    (agreed >= agreements.max(1)).then_some(Finding::Follows)
}
