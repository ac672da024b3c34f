use std::ops::Deref;

use crate::observed::log::Log;
use crate::observed::roles::Roles;
use crate::observed::study::Study;
use crate::problems::forward::truth::Truth;

/// A run of problem 55 or 45, with the truth to hold it against.
pub struct Inquiry<'a> {
    study: &'a Study,
    pub log: &'a Log,
    pub roles: &'a Roles,
    pub nums: &'a [u32],
    pub truth: &'a Truth,
}

impl<'a> Inquiry<'a> {
    pub fn of(study: &'a Study) -> Option<Self> {
        let (nums, truth) = study.ground.forward.as_ref()?;
        Some(Self { study, log: &study.log, roles: &study.roles, nums, truth })
    }
}

impl Deref for Inquiry<'_> {
    type Target = Study;

    fn deref(&self) -> &Study {
        self.study
    }
}
