//! Times users' programs and `cubetab solve` as whole processes, in turn, on one input.

use super::timing::Timing;
use crate::failure::{printable, with_last_words};
use crate::programs::{Program, Standing};
use crate::progress::Progress;
use crate::runner::{Files, Runner, Settings, Untested};
use cubetab::judge::stress::{Execution, Outcome, Referee, Tester};
use cubetab::{Generator, Layout, Problem, Solver};
use std::time::Duration;
use std::{env, io};

pub struct Workload {
    pub problem: Problem,
    pub layout: Layout,
    pub input: String,
    pub records: u64,
}

pub struct Race {
    pub programs: Vec<Entrant>,
    pub cubetab: Entrant,
    /// The seconds of cubetab's runs on a single record.
    pub start_up: Vec<f64>,
}

pub struct Entrant {
    pub program: Program,
    /// It has no samples if there is a fault.
    pub timing: Timing,
    pub peak_mib: Option<f64>,
    pub fault: Option<Fault>,
    pub referee: Referee,
    runner: Runner,
}

/// Why a program has no time.
pub struct Fault {
    pub standing: Standing,
    pub cause: String,
}

impl Race {
    pub fn run(
        work: &Workload,
        programs: &[Program],
        settings: &Settings,
        runs: usize,
    ) -> io::Result<Self> {
        let entrant = |program| Entrant::new(program, "command", settings, work);
        let mut entrants: Vec<_> = programs.iter().map(entrant).collect::<io::Result<_>>()?;
        entrants.push(Entrant::cubetab(work)?);
        let progress = Progress::new();
        // Round 0 warms up.
        for round in 0..=runs {
            // Each round starts with the next program, so that none gains from its place.
            for place in 0..entrants.len() {
                let count = entrants.len();
                let entrant = &mut entrants[(round + place) % count];
                progress.step(&format!(
                    "run {round} of {runs}: {}",
                    printable(entrant.program.name())
                ))?;
                entrant.run(work, round > 0)?;
            }
        }

        let mut cubetab = entrants.pop().expect("it was added last");
        if let Some(Fault { cause, .. }) = &cubetab.fault {
            return Err(io::Error::other(format!("cubetab was not timed: {cause}")));
        }
        Ok(Self {
            start_up: time_start_up(&mut cubetab.runner, work)?,
            programs: entrants,
            cubetab,
        })
    }

    /// The programs, and then cubetab.
    pub fn entrants(&self) -> impl Iterator<Item = &Entrant> {
        self.programs.iter().chain([&self.cubetab])
    }
}

impl Entrant {
    fn new(
        program: &Program,
        path: &'static str,
        settings: &Settings,
        work: &Workload,
    ) -> io::Result<Self> {
        Ok(Self {
            program: program.clone(),
            timing: Timing {
                problem: work.problem,
                path,
                records: work.records,
                bytes: work.input.len(),
                samples: Vec::new(),
            },
            peak_mib: None,
            fault: None,
            referee: Tester::new(work.problem).layout(work.layout).referee(),
            runner: program.runner(settings)?,
        })
    }

    fn cubetab(work: &Workload) -> io::Result<Self> {
        let layout = work.layout.to_string();
        let mut words = vec![env::current_exe()?.into()];
        words.extend(["solve", work.problem.name(), "--layout", &layout].map(Into::into));
        let mut program = Program::new(words);
        program.path = Some("cubetab".into());
        let settings = Settings {
            files: Files::default(),
            time_limit: Duration::MAX,
        };
        Self::new(&program, "cubetab", &settings, work)
    }

    pub fn standing(&self) -> Standing {
        self.fault
            .as_ref()
            .map_or(Standing::Right, |fault| fault.standing)
    }

    /// Does nothing once there is a fault.
    fn run(&mut self, work: &Workload, is_timed: bool) -> io::Result<()> {
        if self.fault.is_some() {
            return Ok(());
        }
        let fault = match self
            .referee
            .run(&work.input, || self.runner.run(&work.input))
        {
            Ok((Outcome::Accepted, run)) => {
                self.timing
                    .samples
                    .extend(is_timed.then(|| run.time().as_secs_f64()));
                if run.peak_mib() > self.peak_mib {
                    self.peak_mib = run.peak_mib();
                }
                return Ok(());
            }
            Ok((Outcome::TimedOut, run)) => Fault {
                standing: Standing::Unknown,
                cause: format!("{}; that limit is set by --time-limit", run.ending()),
            },
            Ok((_, run)) => Fault {
                standing: Standing::Wrong,
                cause: with_last_words(&self.reason(work, &run), &run),
            },
            Err(error) => Fault {
                standing: Standing::Unknown,
                cause: Untested::cause_in(error)?,
            },
        };
        self.fault = Some(fault);
        self.timing.samples.clear();
        self.peak_mib = None;
        Ok(())
    }

    /// The checker's message suits an input of any size. `test` explains a small one.
    fn reason(&self, work: &Workload, run: &Execution) -> String {
        match (run.ending(), &self.runner.doubt) {
            (ending, _) if ending.is_success() => {
                let mut solver = Solver::new(work.problem).layout(work.layout);
                solver
                    .check(work.input.as_bytes(), run.output(), io::empty())
                    .to_string()
            }
            (ending, Some(doubt)) => format!("{ending}; {doubt}"),
            (ending, None) => ending.to_string(),
        }
    }
}

fn time_start_up(cubetab: &mut Runner, work: &Workload) -> io::Result<Vec<f64>> {
    const RUNS: usize = 5;
    let mut input = Vec::new();
    let generator = Generator::new(work.problem).layout(work.layout).count(1);
    generator.write(&mut input).map_err(io::Error::other)?;
    let input = String::from_utf8_lossy(&input);
    let seconds = |_| Ok(cubetab.run(&input)?.time().as_secs_f64());
    (0..RUNS).map(seconds).collect()
}
