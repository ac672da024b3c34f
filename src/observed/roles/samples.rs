//! A few runs of each site. They are enough to tell how it uses its variables, however long the run.

use crate::observed::ending::Ending;
use crate::observed::log::Log;

/// How many runs of every site are taken after any site runs for the first time.
const RUNS: u8 = 12;

pub struct Samples {
    /// In order.
    pub steps: Vec<u32>,
    /// For each site, whether it was run, or was the one that crashed.
    pub was_run: Vec<bool>,
}

impl Samples {
    pub fn of(log: &Log, ending: &Ending) -> Self {
        let sites = &log.program.sites;
        let (mut steps, mut was_run) = (Vec::new(), vec![false; sites.len()]);
        let mut taken = vec![0; sites.len()];
        for (number, step) in (0..).zip(&log.steps) {
            let site = usize::from(step.site);
            if !std::mem::replace(&mut was_run[site], true) {
                taken.fill(0);
            }
            if taken[site] < RUNS {
                taken[site] += 1;
                steps.push(number);
            }
        }
        if let Ending::Crashed { line: Some(line), .. } = *ending {
            sites.iter().zip(&mut was_run).for_each(|(site, run)| *run |= site.line == line);
        }
        Self { steps, was_run }
    }

    pub fn of_site<'a>(&'a self, log: &'a Log, site: usize) -> impl Iterator<Item = u32> + Clone {
        self.steps.iter().copied().filter(move |&step| log.site_number(step) == site)
    }
}
