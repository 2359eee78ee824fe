//! Times users' programs and `cubetab solve` as whole processes, in turn, on one input.

use super::comparison::{Comparison, Row};
use super::statistics::Ratio;
use super::workload::Workload;
use crate::failure::{Failure, printable, with_last_words};
use crate::programs::{Program, Standing};
use crate::progress::Progress;
use crate::runner::{Files, Runner, Settings, Untested};
use cubetab::Solver;
use cubetab::judge::stress::{Execution, Outcome, Referee, Tester};
use std::time::Duration;
use std::{env, io};

const START_UP_RUNS: usize = 5;

struct Entrant<'a> {
    program: &'a Program,
    work: &'a Workload,
    runner: Runner,
    referee: Referee,
    /// The seconds of each timed run, or why it has none.
    samples: Result<Vec<f64>, (Standing, String)>,
    /// The note on a timed run that the machine held up, if there was one.
    run_note: Option<String>,
    peak_mib: Option<f64>,
}

pub fn run(
    work: &Workload,
    programs: &[Program],
    settings: &Settings,
    runs: usize,
) -> Result<Comparison, Failure> {
    let solver = solver(work)?;
    let entrant = |program| Entrant::new(program, work, settings);
    let mut entrants: Vec<_> = programs.iter().map(entrant).collect::<io::Result<_>>()?;
    let no_limits = Settings {
        files: Files::default(),
        time_limit: Duration::MAX,
    };
    entrants.push(Entrant::new(&solver, work, &no_limits)?);
    let progress = Progress::new();
    // Round 0 warms up.
    for round in 0..=runs {
        // Each round starts with the next program, so that none gains from its place.
        for place in 0..entrants.len() {
            let entrant = &mut entrants[(round + place) % (programs.len() + 1)];
            let name = printable(entrant.program.name());
            progress.step(&format!("run {round} of {runs}: {name}"))?;
            entrant.run(round > 0)?;
        }
    }

    let mut cubetab = entrants.pop().expect("it was added last");
    let untimed = |(_, cause)| Failure::at("cubetab was not timed", cause);
    let times = cubetab.samples.clone().map_err(untimed)?;
    let one_record = Workload::generate(work.problem, work.layout, 1)?.input;
    let seconds = |_| Ok(cubetab.runner.run(&one_record)?.time().as_secs_f64());
    let start_up: Vec<_> = (0..START_UP_RUNS).map(seconds).collect::<io::Result<_>>()?;
    let notes = entrants.iter().filter_map(Entrant::note).collect();
    let rows = entrants
        .into_iter()
        .map(|entrant| entrant.row("command", &times));
    let rows = rows.chain([cubetab.row("cubetab", &times)]).collect();
    Ok(Comparison::new(rows, &start_up, notes))
}

fn solver(work: &Workload) -> io::Result<Program> {
    let layout = work.layout.to_string();
    let mut words = vec![env::current_exe()?.into()];
    words.extend(["solve", work.problem.name(), "--layout", &layout].map(Into::into));
    let path = Some("cubetab".into());
    Ok(Program { path, words })
}

impl<'a> Entrant<'a> {
    fn new(program: &'a Program, work: &'a Workload, settings: &Settings) -> io::Result<Self> {
        Ok(Self {
            program,
            work,
            runner: program.runner(settings)?,
            referee: Tester::new(work.problem).layout(work.layout).referee(),
            samples: Ok(Vec::new()),
            run_note: None,
            peak_mib: None,
        })
    }

    /// Runs the program once more, unless it has failed already.
    fn run(&mut self, is_timed: bool) -> io::Result<()> {
        let Ok(samples) = &mut self.samples else {
            return Ok(());
        };
        let input = &self.work.input;
        match self.referee.run(input, || self.runner.run(input)) {
            Ok((Outcome::Accepted, run)) => {
                if is_timed {
                    samples.push(run.time().as_secs_f64());
                    self.run_note = self.run_note.take().or(run.note().map(String::from));
                }
                if run.peak_mib() > self.peak_mib {
                    self.peak_mib = run.peak_mib();
                }
            }
            Ok((Outcome::TimedOut, run)) => {
                let mut cause = format!("{}; that limit is set by --time-limit", run.ending());
                if let Some(note) = run.note() {
                    cause += &format!("\n{note}");
                }
                self.samples = Err((Standing::Unknown, cause));
            }
            Ok((_, run)) => {
                self.samples = Err((Standing::Wrong, with_last_words(&self.reason(&run), &run)));
            }
            Err(error) => self.samples = Err((Standing::Unknown, Untested::cause_in(error)?)),
        }
        Ok(())
    }

    /// The checker's message suits an input of any size. `test` explains a small one.
    fn reason(&self, run: &Execution) -> String {
        match (run.ending(), &self.runner.doubt) {
            (ending, _) if ending.is_success() => {
                let mut solver = Solver::new(self.work.problem).layout(self.work.layout);
                let input = self.work.input.as_bytes();
                solver.check(input, run.output(), io::empty()).to_string()
            }
            (ending, Some(doubt)) => format!("{ending}; {doubt}"),
            (ending, None) => ending.to_string(),
        }
    }

    /// The note on the program's times, if it was timed.
    fn note(&self) -> Option<String> {
        let note = self.run_note.as_ref().filter(|_| self.samples.is_ok())?;
        Some(format!("{}: {note}", printable(self.program.name())))
    }

    fn row(self, path: &'static str, cubetab_times: &[f64]) -> Row {
        let (samples, standing, error) = match self.samples {
            Ok(samples) => (samples, Standing::Right, None),
            Err((standing, cause)) => (Vec::new(), standing, Some(cause)),
        };
        Row {
            ratio: Ratio::of(&samples, cubetab_times),
            timing: self.work.timing(path, samples),
            program: self.program.name(),
            command: self.program.command(),
            peak_mib: self.peak_mib.filter(|_| error.is_none()),
            error,
            standing,
        }
    }
}
