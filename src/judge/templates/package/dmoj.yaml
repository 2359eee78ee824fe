# On the site, set the limits to {seconds} s and {kibibytes} KiB.
checker:
  name: bridged
  args:
    files: checker.c
    lang: C11
    type: testlib
    # With true, contestants see the checker's message, which has the expected answer.
    feedback: false
test_cases:
{cases}
# For the `test` command of dmoj-cli.
tests:
{submissions}
