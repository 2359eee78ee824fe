//! Judges an output, and the jury's answer beside it, against the tables.

use crate::text::{Error, Excerpt, Result, Token, Tokens, counted};
use std::io::Read;
use std::{fmt, iter};

/// The whole start of a message about a mistake in the jury's answer. Such a message is made from
/// this and known by it, so its wording is free.
const WRONG_JURY: &str = "the jury's answer: ";

/// The result of [`Solver::check`](crate::Solver::check).
///
/// Each holds a message of one ASCII line, in which the contestant's text is escaped, cut short
/// and never at the start. Its wording may change between releases.
///
/// A verdict displays as its kind and then its message: `accepted: 3 cases`.
///
/// Needs the feature `std`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[must_use]
pub enum Verdict {
    /// The output is right.
    Accepted(String),
    /// An answer has the right form, but is wrong.
    Wrong(String),
    /// Something is no answer at all, or there are too few or too many.
    Malformed(String),
    /// The input is bad, the jury's answer is wrong, or something could not be read. This takes
    /// precedence over any fault in the output.
    JudgeFault(String),
}

impl Verdict {
    /// Whether this is [`Verdict::Accepted`].
    pub fn is_accepted(&self) -> bool {
        matches!(self, Self::Accepted(_))
    }

    /// The message.
    pub fn message(&self) -> &str {
        let (Self::Accepted(message)
        | Self::Wrong(message)
        | Self::Malformed(message)
        | Self::JudgeFault(message)) = self;
        message
    }

    /// The message without the expected answer, which any mistake in an answer names.
    #[cfg(feature = "judge")]
    pub(crate) fn message_without_mistake(&self) -> &str {
        match self {
            Self::Wrong(_) | Self::Malformed(_) => "",
            Self::JudgeFault(fault) if fault.starts_with(WRONG_JURY) => {
                "the jury's answer is wrong"
            }
            _ => self.message(),
        }
    }

    pub(crate) fn judge_fault(file: &str, error: impl fmt::Display) -> Self {
        let ascii = |byte: u8| match byte {
            b' '..=b'~' => char::from(byte).to_string(),
            _ => byte.escape_ascii().to_string(),
        };
        Self::JudgeFault(format!("{file}: {error}").bytes().map(ascii).collect())
    }
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let kind = match self {
            Self::Accepted(_) => "accepted",
            Self::Wrong(_) => "wrong answer",
            Self::Malformed(_) => "malformed output",
            Self::JudgeFault(_) => "judge's fault",
        };
        write!(f, "{kind}: {}", self.message())
    }
}

/// A case or a line of an output.
#[derive(Clone, Copy)]
pub(crate) struct Place {
    pub unit: &'static str,
    pub number: u64,
}

/// Why an output or answer is not right.
pub(crate) struct Rejection(pub Verdict);

impl Rejection {
    /// A mismatch at `place`.
    #[cold]
    pub fn new(place: Place, expected: &str, found: &Token, is_well_formed: bool) -> Self {
        let found = match found.text {
            [] => "the end of the output".into(),
            text => format!("{:#}", Excerpt(text)),
        };
        let Place { unit, number } = place;
        let message = format!("{unit} {number}: expected {expected}, found {found}");
        Self::saying(message, is_well_formed)
    }

    pub fn saying(message: String, is_well_formed: bool) -> Self {
        Self(match is_well_formed {
            true => Verdict::Wrong(message),
            false => Verdict::Malformed(message),
        })
    }
}

impl From<Error> for Rejection {
    fn from(error: Error) -> Self {
        Self(Verdict::JudgeFault(error.to_string()))
    }
}

/// Reads the contestant's output and the jury's answer in step with the input.
pub(crate) struct Checker<'a> {
    output: Result<Tokens<'a>, Rejection>,
    answer: Option<Result<Tokens<'a>, Rejection>>,
}

impl<'a> Checker<'a> {
    pub fn new(output: &'a mut dyn Read, answer: &'a mut dyn Read) -> Self {
        let mut answer = Tokens::new(answer);
        let is_empty = answer.is_empty();
        let answer = is_empty.map(|is_empty| (!is_empty).then_some(answer));
        Self {
            output: Ok(Tokens::new(output)),
            answer: answer.map_err(Rejection::from).transpose(),
        }
    }

    /// Applies `test` to each of the two that has not been rejected yet. Checking goes on after a
    /// rejection, since a later fault in the input or the answer would take precedence.
    #[inline]
    pub fn expect(&mut self, test: impl Fn(&mut Tokens) -> Result<(), Rejection>) {
        for side in iter::once(&mut self.output).chain(&mut self.answer) {
            if let Ok(tokens) = side
                && let Err(rejection) = test(tokens)
            {
                *side = Err(rejection);
            }
        }
    }

    /// The verdict after `count` of the problem's `unit`: cases or lines. A heading may have been
    /// meant as a record, so the message tells of the `headings` that were skipped.
    pub fn finish(mut self, unit: &'static str, count: u64, headings: usize) -> Verdict {
        let place = Place {
            unit,
            number: count + 1,
        };
        self.expect(|tokens| match tokens.next()? {
            token if token.text.is_empty() => Ok(()),
            extra => Err(Rejection::new(
                place,
                "the end of the output",
                &extra,
                false,
            )),
        });
        let note = match counted(headings as u64, "heading", "headings") {
            _ if headings == 0 => String::new(),
            headings => format!("; skipped {headings} in the input"),
        };
        if let Some(Err(Rejection(verdict))) = self.answer {
            return match verdict {
                Verdict::JudgeFault(fault) => Verdict::judge_fault("the jury's answer file", fault),
                mistake => Verdict::JudgeFault([WRONG_JURY, mistake.message()].concat()),
            };
        }
        match self.output.map_err(|Rejection(verdict)| verdict) {
            Ok(_) => Verdict::Accepted(counted(count, unit, &format!("{unit}s")) + &note),
            Err(Verdict::Wrong(message)) => Verdict::Wrong(message + &note),
            Err(Verdict::Malformed(message)) => Verdict::Malformed(message + &note),
            Err(fault) => Verdict::judge_fault("the output", fault.message()),
        }
    }
}
