//! Judges an output, and the jury's answer beside it, against the tables.

use crate::text::{Error, Excerpt, Result, Token, Tokens, counted};
use std::fmt;
use std::io::Read;

/// The result of [`Solver::check`](crate::Solver::check).
///
/// Each holds a message of one ASCII line, in which the contestant's text is escaped, cut short
/// and never at the start. Its wording may change between releases.
///
/// A verdict displays as its kind and then its message: `accepted: 3 cases`.
#[derive(Clone, Debug, PartialEq, Eq)]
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

/// Why an output or answer is not right.
pub(crate) struct Rejection(pub Verdict);

impl Rejection {
    /// A mismatch in the case or line with this number.
    #[cold]
    pub fn new(
        (unit, number): (&str, u64),
        expected: impl fmt::Display,
        found: &Token,
        is_well_formed: bool,
    ) -> Self {
        let found = match found.text {
            [] => "the end of the output".into(),
            text => format!("{:#}", Excerpt(text)),
        };
        let kind = if is_well_formed {
            Verdict::Wrong
        } else {
            Verdict::Malformed
        };
        Self(kind(format!(
            "{unit} {number}: expected {expected}, found {found}"
        )))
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
        let answer = answer
            .is_empty()
            .map(|is_empty| (!is_empty).then_some(answer));
        Self {
            output: Ok(Tokens::new(output)),
            answer: answer.map_err(Rejection::from).transpose(),
        }
    }

    /// Applies `test` to each of the two that has not been rejected yet. Checking goes on after a
    /// rejection, since a later fault in the input or the answer would take precedence.
    #[inline]
    pub fn expect(&mut self, test: impl Fn(&mut Tokens) -> Result<(), Rejection>) {
        for side in [Some(&mut self.output), self.answer.as_mut()]
            .into_iter()
            .flatten()
        {
            if let Ok(tokens) = side
                && let Err(rejection) = test(tokens)
            {
                *side = Err(rejection);
            }
        }
    }

    /// The verdict after `count` of the problem's `unit`: cases or lines. A heading may have been
    /// meant as a record, so the message tells of the `headings` that were skipped.
    pub fn finish(mut self, unit: &str, count: u64, headings: usize) -> Verdict {
        self.expect(|tokens| match tokens.next()? {
            token if token.text.is_empty() => Ok(()),
            extra => Err(Rejection::new(
                (unit, count + 1),
                "the end of the output",
                &extra,
                false,
            )),
        });
        let mut verdict = match (self.answer, self.output) {
            (Some(Err(Rejection(verdict))), _) => {
                Verdict::judge_fault("the jury's answer", verdict.message())
            }
            (_, Err(Rejection(Verdict::JudgeFault(message)))) => {
                Verdict::judge_fault("the output", message)
            }
            (_, Err(Rejection(verdict))) => verdict,
            (_, Ok(_)) => Verdict::Accepted(counted(count, unit, &format!("{unit}s"))),
        };
        if let (Verdict::Accepted(text) | Verdict::Wrong(text) | Verdict::Malformed(text), 1..) =
            (&mut verdict, headings)
        {
            *text += &format!(
                "; skipped {} in the input",
                counted(headings as u64, "heading", "headings")
            );
        }
        verdict
    }
}
