//! What a language says about the code before it runs. Events refer to its parts by position.

use serde::Deserialize;

use crate::error::Error;

macro_rules! described {
    ($($item:item)*) => {$(
        #[derive(Deserialize)]
        #[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
        #[serde(rename_all = "camelCase")]
        $item
    )*};
}

described! {
    pub struct Program {
        /// How the language spells false and true.
        pub booleans: [String; 2],
        pub functions: Vec<Routine>,
        pub variables: Vec<Variable>,
        pub sites: Vec<Site>,
        pub facts: Vec<Fact>,
    }

    pub struct Routine {
        /// Empty if it has none.
        pub name: String,
        pub parameters: Vec<usize>,
    }

    pub struct Variable {
        pub name: String,
        /// The function that has its own copy in each call. Globals and fields have none.
        pub function: Option<usize>,
    }

    /// A piece of code that is one step whenever it has run.
    pub struct Site {
        pub kind: SiteKind,
        pub line: usize,
        pub text: String,
        /// The variables that it mentions, and those in scope after it.
        pub uses: Vec<usize>,
        pub sees: Vec<usize>,
        /// Whether a loop of its own function is around it.
        pub in_loop: bool,
    }

    #[derive(Clone, Copy, PartialEq)]
    pub enum SiteKind {
        Statement,
        /// The condition of an `if`.
        Test,
        /// The condition of a loop.
        Loop,
        /// A loop takes its next item, or finds none.
        Pass,
        /// The same within an expression.
        Item,
        Call,
        Return,
    }

    /// How two terms are related at a site.
    pub struct Fact {
        pub site: usize,
        pub relation: Relation,
        pub left: Term,
        pub right: Term,
    }

    #[derive(Clone, Copy, PartialEq)]
    pub enum Relation {
        /// The left is given the right, as a parameter is given its argument.
        Assign,
        Compare,
        /// The left is a container, and the right is used as an index or a key of it.
        Index,
    }

    /// An expression, reduced to what tells an index from a count.
    pub enum Term {
        Variable(usize),
        /// An item of a container, or a part of that item.
        Element(usize, Box<Term>),
        Length(usize),
        Constant,
        Sum(Box<Term>, Box<Term>),
        Difference(Box<Term>, Box<Term>),
        /// One of these, or something between them: a minimum, a choice or a range.
        Either(Vec<Term>),
        Other,
    }
}

impl Term {
    pub fn variable(&self) -> Option<usize> {
        if let Self::Variable(variable) = self { Some(*variable) } else { None }
    }

    pub fn parts(&self) -> Vec<&Self> {
        match self {
            Self::Element(_, index) => vec![index],
            Self::Sum(left, right) | Self::Difference(left, right) => vec![left, right],
            Self::Either(terms) => terms.iter().collect(),
            _ => Vec::new(),
        }
    }

    /// Itself, and every term within it.
    fn descendants(&self) -> Vec<&Self> {
        let within = self.parts().into_iter().flat_map(Self::descendants);
        std::iter::once(self).chain(within).collect()
    }

    pub fn mentions(&self, variable: usize) -> bool {
        self.descendants().iter().any(|term| term.variable() == Some(variable))
    }

    pub fn has_variables(&self) -> bool {
        self.descendants().iter().any(|term| term.variable().is_some())
    }

    /// The two sides of a sum, each way round.
    pub fn addends(&self) -> impl Iterator<Item = (&Self, &Self)> {
        let sides =
            if let Self::Sum(left, right) = self { Some((&**left, &**right)) } else { None };
        sides.into_iter().flat_map(|(left, right)| [(left, right), (right, left)])
    }

    /// Whether it is this variable, give or take a constant.
    pub fn is_step_of(&self, variable: usize) -> bool {
        match self {
            Self::Sum(constant, term) if matches!(**constant, Self::Constant) => {
                term.is_step_of(variable)
            }
            Self::Sum(term, constant) | Self::Difference(term, constant) => {
                matches!(**constant, Self::Constant) && term.is_step_of(variable)
            }
            _ => self.variable() == Some(variable),
        }
    }

    pub fn renamed(&self, rename: &dyn Fn(usize) -> usize) -> Self {
        let part = |term: &Self| Box::new(term.renamed(rename));
        match self {
            Self::Variable(variable) => Self::Variable(rename(*variable)),
            Self::Element(list, index) => Self::Element(*list, part(index)),
            Self::Length(list) => Self::Length(*list),
            Self::Sum(left, right) => Self::Sum(part(left), part(right)),
            Self::Difference(left, right) => Self::Difference(part(left), part(right)),
            Self::Either(terms) => {
                Self::Either(terms.iter().map(|it| it.renamed(rename)).collect())
            }
            Self::Constant => Self::Constant,
            Self::Other => Self::Other,
        }
    }

    fn is_within(&self, variables: usize) -> bool {
        match self {
            Self::Variable(id) | Self::Element(id, _) | Self::Length(id) if *id >= variables => {
                false
            }
            _ => self.parts().iter().all(|part| part.is_within(variables)),
        }
    }
}

impl Fact {
    /// The variable that it assigns to.
    pub fn target(&self) -> Option<usize> {
        self.left.variable().filter(|_| self.relation == Relation::Assign)
    }

    /// Both sides, and every term within them.
    pub fn terms(&self) -> impl Iterator<Item = &Term> {
        self.left.descendants().into_iter().chain(self.right.descendants())
    }
}

impl Program {
    /// It may have come from the sandbox, where the learner's code could have changed it.
    pub fn check(&self) -> Result<(), Error> {
        let count = self.variables.len();
        let are_known = |ids: &[usize]| ids.iter().all(|&id| id < count);
        let is_sound = self.sites.len() <= u16::MAX.into()
            && self.sites.iter().all(|site| are_known(&site.uses) && are_known(&site.sees))
            && self.functions.iter().all(|function| are_known(&function.parameters))
            && self.facts.iter().all(|fact| {
                fact.site < self.sites.len()
                    && fact.left.is_within(count)
                    && fact.right.is_within(count)
            });
        is_sound.then_some(()).ok_or_else(|| Error::new("The code's description is damaged."))
    }

    pub fn assignments_to(&self, variable: usize) -> impl Iterator<Item = &Fact> {
        self.facts.iter().filter(move |fact| fact.target() == Some(variable))
    }
}
