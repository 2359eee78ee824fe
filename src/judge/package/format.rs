//! The list of package formats.

use crate::choice::choices;

choices! {
    /// Which judge's files and folders make up a [`Package`](crate::judge::Package).
    #[derive(Default)]
    pub enum PackageFormat {
        /// The ICPC format that problemtools, Kattis and DOMjudge read.
        #[default]
        Legacy = "legacy",
        /// The ICPC format of September 2025, which BAPCtools reads.
        September2025 = "2025-09",
        /// A problem directory of DMOJ, with `init.yml`.
        Dmoj = "dmoj",
        /// Hydro's own format.
        ///
        /// In an archive, put the files in a folder: Hydro 4 finds nothing at the root.
        Hydro = "hydro",
        /// The `italy_yaml` format of CMS. Its checker must be built with `cc`.
        ///
        /// See [`compiled_checker`](Self::compiled_checker).
        Cms = "cms",
        /// Numbered tests, the statement and checkers, for oj, QDUOJ, HUSTOJ, TIOJ and ejudge.
        Plain = "plain",
    }
}

impl PackageFormat {
    /// Where the judge wants a checker that is already compiled, if it does.
    ///
    /// The package's files have its C source, at this path with `.c` appended. Compile that to a
    /// static Linux program: without one, CMS silently compares text.
    pub fn compiled_checker(self) -> Option<&'static str> {
        (self == Self::Cms).then_some("check/checker")
    }

    /// The rule that `name` breaks, if the judge would refuse a package of that name. The name of
    /// an archive is taken without `.zip`.
    pub fn broken_name_rule(self, name: &str) -> Option<String> {
        let (judge, max_length) = match self {
            Self::Legacy | Self::September2025 => ("the ICPC format", 255),
            Self::Dmoj => ("DMOJ", 20),
            // The name is in the configuration, or nowhere.
            Self::Hydro | Self::Cms | Self::Plain => return None,
        };
        let is_allowed = |byte: u8| byte.is_ascii_lowercase() || byte.is_ascii_digit();
        let is_right = (1..=max_length).contains(&name.len()) && name.bytes().all(is_allowed);
        let rule =
            format!("{judge} wants a name of 1 to {max_length} lower-case letters and digits");
        (!is_right).then_some(rule)
    }
}
