//! Times users' programs and `cubetab solve` as whole processes, in turn, on one input.

use super::timing::Timing;
use crate::failure::{printable, with_last_words};
use crate::programs::{Program, Standing};
use crate::progress::Progress;
use crate::runner::{CannotStart, Runner, Settings};
use cubetab::judge::stress::{Ending, Execution};
use cubetab::{Generator, Layout, Problem, Solver};
use std::time::Duration;
use std::{env, io};

pub struct Workload {
    pub problem: Problem,
    pub layout: Layout,
    pub input: Vec<u8>,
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
    /// How many of its runs timed out, but not when repeated.
    pub repeated_runs: usize,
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

        let cubetab = entrants.pop().expect("it was added last");
        if let Some(Fault { cause, .. }) = &cubetab.fault {
            return Err(io::Error::other(format!("cubetab was not timed: {cause}")));
        }
        Ok(Self {
            start_up: time_start_up(&cubetab.runner, work)?,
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
            repeated_runs: 0,
            runner: Runner::new(&program.words, settings)?,
        })
    }

    fn cubetab(work: &Workload) -> io::Result<Self> {
        let layout = work.layout.to_string();
        let mut words = vec![env::current_exe()?.into()];
        words.extend(["solve", work.problem.name(), "--layout", &layout].map(Into::into));
        let mut program = Program::new(words);
        program.path = Some("cubetab".into());
        let settings = Settings {
            files: None,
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
        let judged = match self.run_patiently(&work.input) {
            Ok(run) => fault(&self.program, work, &run).map_or(Ok(run), Err),
            Err(error) => Err(Fault {
                standing: Standing::Unknown,
                cause: CannotStart::message_in(&error).ok_or(error)?,
            }),
        };
        match judged {
            Ok(run) => {
                if is_timed {
                    self.timing.samples.push(run.time().as_secs_f64());
                }
                if run.peak_mib() > self.peak_mib {
                    self.peak_mib = run.peak_mib();
                }
            }
            Err(fault) => {
                self.fault = Some(fault);
                self.timing.samples.clear();
                self.peak_mib = None;
            }
        }
        Ok(())
    }

    /// A cold disk or Ctrl-Z can make any program time out once, so it gets a second run.
    fn run_patiently(&mut self, input: &[u8]) -> io::Result<Execution> {
        let is_late = |run: &Execution| matches!(run.ending(), Ending::TimedOut(_));
        let mut run = self.runner.run(input)?;
        if is_late(&run) {
            run = self.runner.run(input)?;
            self.repeated_runs += usize::from(!is_late(&run));
        }
        Ok(run)
    }
}

fn fault(program: &Program, work: &Workload, run: &Execution) -> Option<Fault> {
    let ending = run.ending();
    let (standing, cause) = if let Some(excuse) = program.excuse(run) {
        (Standing::Unknown, excuse)
    } else if let Ending::TimedOut(_) = ending {
        (
            Standing::Unknown,
            format!("{ending}, twice; that limit is set by --time-limit"),
        )
    } else if !ending.is_success() {
        (
            Standing::Wrong,
            with_last_words(&ending.to_string(), run.stderr()),
        )
    } else {
        let mut solver = Solver::new(work.problem).layout(work.layout);
        let verdict = solver.check(&work.input[..], run.output(), io::empty());
        if verdict.is_accepted() {
            return None;
        }
        (Standing::Wrong, verdict.to_string())
    };
    Some(Fault { standing, cause })
}

fn time_start_up(cubetab: &Runner, work: &Workload) -> io::Result<Vec<f64>> {
    const RUNS: usize = 5;
    let mut input = Vec::new();
    let generator = Generator::new(work.problem).layout(work.layout).count(1);
    generator.write(&mut input).map_err(io::Error::other)?;
    let seconds = |_| Ok(cubetab.run(&input)?.time().as_secs_f64());
    (0..RUNS).map(seconds).collect()
}
