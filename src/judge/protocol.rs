//! How each judge calls a checker and reads its verdict. The exported C checker is configured
//! from the same data.

use crate::choice::choices;

/// The longest message, with its prefix and line end.
pub const MAX_MESSAGE_BYTES: usize = 200;

choices! {
    /// How a judge calls its checker and reads the verdict.
    ///
    /// `IN` is the test's input, `OUT` the contestant's output and `ANS` the jury's answer.
    #[derive(Default)]
    pub enum Protocol {
        /// Polygon, Codeforces, oj: `IN OUT [ANS [REPORT [-appes]]]`.
        #[default]
        Testlib = "testlib",
        /// ICPC, DOMjudge: `IN ANS FEEDBACK_DIR [flags]`, with OUT on standard input.
        Kattis = "kattis",
        /// CMS: `IN ANS OUT`.
        Cms = "cms",
        /// TIOJ's old-style special judge: `OUT IN [ANS [more]]`.
        Tioj = "tioj",
        /// ejudge: `IN OUT [ANS [more]]`.
        Ejudge = "ejudge",
        /// HUSTOJ, Hydro: `IN ANS OUT`, with no word of the expected answer.
        Hustoj = "hustoj",
        /// QDUOJ: `IN OUT`.
        Qduoj = "qduoj",
        /// DMOJ: as `testlib`, with the message on standard output.
        Dmoj = "dmoj",
    }
}

/// What an argument names. If no argument is the `Output`, it is read from standard input.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Input,
    Output,
    Answer,
    Report,
    FeedbackDirectory,
}

/// One value for each verdict: accepted, wrong, malformed and the judge's fault.
pub type PerVerdict<T> = [T; 4];

pub struct Convention {
    pub usage: &'static str,
    pub roles: &'static [Role],
    pub required: usize,
    pub ignores_more: bool,
    /// Whether the judge leaves it to the checker to notice that a contestant wrote no file.
    pub output_may_be_missing: bool,
    pub exit_codes: PerVerdict<u8>,
    pub stdout: PerVerdict<&'static str>,
    /// What comes before the message.
    pub prefixes: PerVerdict<&'static str>,
    pub message_on_stdout: bool,
    /// Whether the message leaves out the mistake in an output or in the jury's answer, since
    /// contestants would see it, and it names the expected answer.
    pub hides_mistakes: bool,
}

impl Protocol {
    pub(super) fn convention(self) -> Convention {
        use Role::{Answer, FeedbackDirectory as Feedback, Input, Output, Report};
        let testlib = "IN OUT [ANS [REPORT [-appes]]]";
        let plain = |usage, roles, required| Convention {
            usage,
            roles,
            required,
            ignores_more: false,
            output_may_be_missing: false,
            exit_codes: [0, 1, 1, 3],
            stdout: [""; 4],
            prefixes: [""; 4],
            message_on_stdout: false,
            hides_mistakes: false,
        };
        match self {
            Self::Testlib => Convention {
                output_may_be_missing: true,
                exit_codes: [0, 1, 2, 3],
                prefixes: ["ok ", "wrong answer ", "wrong output format ", "FAIL "],
                ..plain(testlib, &[Input, Output, Answer, Report], 2)
            },
            Self::Kattis => Convention {
                ignores_more: true,
                exit_codes: [42, 43, 43, 3],
                ..plain("IN ANS FEEDBACK_DIR [flags]", &[Input, Answer, Feedback], 3)
            },
            Self::Cms => Convention {
                ignores_more: true,
                exit_codes: [0, 0, 0, 3],
                stdout: ["1.0\n", "0.0\n", "0.0\n", ""],
                // Contestants see the first line, so it is one of CMS's stock texts.
                prefixes: [
                    "translate:success\nADMIN_MESSAGE: ",
                    "translate:wrong\nADMIN_MESSAGE: ",
                    "translate:wrong\nADMIN_MESSAGE: ",
                    "",
                ],
                ..plain("IN ANS OUT", &[Input, Answer, Output], 3)
            },
            Self::Tioj => Convention {
                ignores_more: true,
                exit_codes: [0, 0, 0, 3],
                stdout: ["0\n", "1\n", "1\n", ""],
                ..plain("OUT IN [ANS [more]]", &[Output, Input, Answer], 2)
            },
            Self::Ejudge => Convention {
                ignores_more: true,
                output_may_be_missing: true,
                exit_codes: [0, 5, 4, 6],
                ..plain("IN OUT [ANS [more]]", &[Input, Output, Answer], 2)
            },
            Self::Hustoj => Convention {
                prefixes: ["", "wrong answer", "wrong output format", ""],
                hides_mistakes: true,
                ..plain("IN ANS OUT", &[Input, Answer, Output], 3)
            },
            Self::Qduoj => plain("IN OUT", &[Input, Output], 2),
            Self::Dmoj => Convention {
                message_on_stdout: true,
                ..Self::Testlib.convention()
            },
        }
    }
}

choices! {
    /// The exit codes that a judge expects from an input validator.
    #[derive(Default)]
    pub enum ValidatorProtocol {
        /// Exit 0 if valid, 3 if not.
        #[default]
        Testlib = "testlib",
        /// Exit 42 if valid, 43 if not.
        Kattis = "kattis",
    }
}

impl ValidatorProtocol {
    /// The exit code for a valid or an invalid input.
    pub fn exit_code(self, is_valid: bool) -> u8 {
        match (self, is_valid) {
            (Self::Testlib, true) => 0,
            (Self::Testlib, false) => 3,
            (Self::Kattis, true) => 42,
            (Self::Kattis, false) => 43,
        }
    }
}
