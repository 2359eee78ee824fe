problem_format_version: legacy
name: "{title}"
uuid: "{uuid_stem}0"
source: "{origin}"
# The statement, tests and programs are under the MIT licence, for which the format has no word.
license: permission
rights_owner: The cubetab authors
validation: custom
limits:
  memory: {mebibytes}
