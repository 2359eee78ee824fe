problem_format_version: 2025-09
type: pass-fail
name:
  en: "{title}"
uuid: "{uuid_stem}1"
source: "{origin}"
# The statement, tests and programs are under the MIT licence, for which the format has no word.
license: permission
rights_owner: The cubetab authors
limits:
  time_limit: {seconds}
  memory: {mebibytes}
