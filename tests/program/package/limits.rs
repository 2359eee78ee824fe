//! The packages keep within every default limit that a judge puts on the number or size of tests.

use cubetab::Problem;
use cubetab::judge;

const KIB: usize = 1 << 10;
const MIB: usize = 1 << 20;

struct Package {
    files: Vec<(String, Vec<u8>)>,
}

struct Limit {
    judge: &'static str,
    formats: &'static [&'static str],
    measure: fn(&Package) -> usize,
    most: usize,
    /// In the judge's repository.
    source: &'static str,
}

const fn limit(
    (judge, formats): (&'static str, &'static [&'static str]),
    measure: fn(&Package) -> usize,
    most: usize,
    source: &'static str,
) -> Limit {
    Limit {
        judge,
        formats,
        measure,
        most,
        source,
    }
}

const HYDRO: (&str, &[&str]) = ("hydro-dev/Hydro 409af92", &["hydro", "legacy"]);
const HUSTOJ: (&str, &[&str]) = ("zhblue/hustoj f6bf6f1", &["plain", "legacy"]);
const DOMJUDGE: (&str, &[&str]) = ("DOMjudge/domjudge a023fd3", &["legacy"]);
const KATTIS: (&str, &[&str]) = ("Kattis/problemtools a185fe9", &["legacy"]);
const BAPC: (&str, &[&str]) = ("RagnarGrootKoerkamp/BAPCtools b6e8c80", &["2025-09"]);
const DMOJ: (&str, &[&str]) = (
    "DMOJ/judge-server 3ea44ac, DMOJ/online-judge 9d6f4f6",
    &["dmoj"],
);
/// Its own format has the same tests and submissions, but needs a static C library.
const CMS: (&str, &[&str]) = ("cms-dev/cms c3659b8", &["plain"]);
const QDUOJ: (&str, &[&str]) = (
    "QingdaoU/OnlineJudge df87327, JudgeServer b28aa56",
    &["plain"],
);
const TIOJ: (&str, &[&str]) = ("TIOJ-INFOR-Online-Judge/tioj 2e9e36e", &["plain"]);
const EJUDGE: (&str, &[&str]) = ("blackav/ejudge d121226", &["plain"]);

/// `oj` has no such limit. HUSTOJ's on the total time is turned off by the `judge.conf` of `plain`.
#[rustfmt::skip]
const LIMITS: &[Limit] = &[
    limit(HYDRO, Package::hydro_milliseconds, 60_000, "packages/hydrojudge/src/config.ts: total_time_limit"),
    limit(HYDRO, Package::tests, 100, "packages/hydrojudge/src/config.ts: testcases_max"),
    limit(HYDRO, Package::largest_answer, 32 * MIB, "packages/hydrojudge/src/config.ts: stdio_size"),
    limit(HYDRO, Package::zipped, 256 * MIB, "packages/hydrooj/src/service/server.ts: server.upload"),
    limit(HYDRO, |p| p.files.len(), 99, "packages/hydrooj/src/model/setting.ts: limit.problem_files_max"),
    limit(HYDRO, Package::unpacked, 256 * MIB, "packages/hydrooj/src/model/setting.ts: limit.problem_files_max_size"),
    limit(HYDRO, Package::largest_submission, 128 * KIB, "packages/hydrooj/src/model/setting.ts: limit.codelength"),
    limit(HUSTOJ, Package::zipped, 80 * MIB, "trunk/install/nginx.conf: client_max_body_size"),
    limit(HUSTOJ, Package::largest_answer, 512 * MIB, "trunk/core/judge_client/judge_client.cc: STD_F_LIM"),
    limit(HUSTOJ, Package::largest_submission, 64 * KIB, "trunk/web/submit.php"),
    limit(DOMJUDGE, Package::zipped, 256 * MIB, "etc/domjudge-fpm.conf.in: upload_max_filesize"),
    limit(DOMJUDGE, Package::largest_answer, 8 * MIB, "etc/db-config.yaml: output_limit"),
    limit(DOMJUDGE, Package::largest_submission, 256 * KIB, "etc/db-config.yaml: sourcesize_limit"),
    limit(DOMJUDGE, Package::largest_file, 8 * MIB, "webapp/src/Service/CheckConfigService.php: half of max_allowed_packet"),
    limit(KATTIS, Package::largest_answer, 4 * MIB, "problemtools/config/problem.yaml: half of limits.output"),
    limit(KATTIS, Package::largest_submission, 128 * KIB, "problemtools/config/problem.yaml: limits.code"),
    limit(KATTIS, Package::largest_file, 100 * MIB, "problemtools/verifyproblem.py"),
    limit(BAPC, Package::largest_answer, 4 * MIB, "bapctools/config.py: half of DEFAULT_OUTPUT"),
    limit(BAPC, Package::largest_submission, 128 * KIB, "bapctools/config.py: DEFAULT_CODE"),
    limit(BAPC, Package::largest_file, 20 * MIB, "bapctools/validate.py: file_size_limit"),
    limit(DMOJ, Package::largest_answer, 24 * MIB, "dmoj/problem.py: output_limit_length"),
    limit(DMOJ, Package::largest_submission, 64 * KIB, "judge/models/submission.py"),
    limit(CMS, Package::largest_answer, 1024 * MIB, "cms/conf.py: max_file_size"),
    limit(CMS, Package::largest_submission, 100_000, "cms/conf.py: max_submission_length"),
    limit(QDUOJ, Package::zipped, 200 * MIB, "deploy/nginx/api_proxy.conf: client_max_body_size"),
    limit(QDUOJ, Package::largest_answer, 16 * MIB, "server/judge_client.py"),
    limit(TIOJ, Package::zipped, 1024 * MIB, "config/nginx.conf.erb: client_max_body_size"),
    limit(TIOJ, Package::largest_answer, 64 * MIB, "db/schema.rb: output_limit"),
    limit(EJUDGE, Package::tests, 100, "include/ejudge/prepare_dflt.h: full_score, at one point a test"),
    limit(EJUDGE, Package::largest_file, 10 * MIB, "include/ejudge/ej_limits.h: EJ_MAX_CGI_VALUE_LEN"),
    limit(EJUDGE, Package::largest_submission, 64 * KIB, "include/ejudge/prepare_dflt.h: DFLT_G_MAX_RUN_SIZE"),
];

impl Package {
    fn new(problem: Problem, format: &str) -> Self {
        let package = judge::Package::new(problem, format.parse().unwrap());
        let files = package.files().unwrap();
        Self { files }
    }

    fn sizes(&self, is_wanted: fn(&str) -> bool) -> impl Iterator<Item = usize> {
        let files = self.files.iter().filter(move |(path, _)| is_wanted(path));
        files.map(|(_, content)| content.len())
    }

    fn tests(&self) -> usize {
        self.sizes(|path| path.ends_with(".in")).count()
    }

    fn unpacked(&self) -> usize {
        self.sizes(|_| true).sum()
    }

    /// More than its archive can have, even if nothing in it were compressed.
    fn zipped(&self) -> usize {
        2 * self.unpacked() + KIB * self.files.len()
    }

    fn largest_file(&self) -> usize {
        self.sizes(|_| true).max().unwrap()
    }

    fn largest_answer(&self) -> usize {
        let is_answer = |path: &str| path.ends_with(".ans") || path.ends_with(".out");
        self.sizes(is_answer).max().unwrap()
    }

    fn largest_submission(&self) -> usize {
        let is_submission = |path: &str| path.contains("submissions/");
        self.sizes(is_submission).max().unwrap()
    }

    /// The limits of all tests together, for the language that gets most. Hydro's rate is 2 for
    /// these three and 1 for the rest (packages/hydrooj/setting.yaml), unless the package sets it.
    fn hydro_milliseconds(&self) -> usize {
        let mut files = self.files.iter();
        let config = files.find(|(path, _)| path.ends_with("testdata/config.yaml"));
        let config = str::from_utf8(&config.unwrap().1).unwrap();
        let number = |key: &str| {
            let value = config.lines().find_map(|line| line.strip_prefix(key))?;
            Some(value.trim_end_matches('s').parse::<f64>().unwrap())
        };
        let rates = ["  java: ", "  kt: ", "  kt.jvm: "].map(|key| number(key).unwrap_or(2.0));
        assert!(rates.iter().all(|&rate| rate >= 1.0), "{config}");
        let each = 1000.0 * number("time: ").unwrap() * rates.into_iter().fold(1.0, f64::max);
        (each * self.tests() as f64).ceil() as usize
    }
}

#[test]
fn the_packages_keep_within_each_judges_defaults() {
    for format in ["legacy", "2025-09", "dmoj", "hydro", "plain"] {
        for &problem in Problem::ALL {
            let package = Package::new(problem, format);
            for limit in LIMITS
                .iter()
                .filter(|limit| limit.formats.contains(&format))
            {
                let Limit {
                    judge,
                    source,
                    most,
                    ..
                } = *limit;
                let found = (limit.measure)(&package);
                assert!(
                    (1..=most).contains(&found),
                    "{problem} as {format} has {found}, but {judge} allows {most} ({source})"
                );
            }
        }
    }
}
