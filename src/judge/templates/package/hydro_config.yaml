# How Hydro judges this problem.
type: default
time: {seconds}s
memory: {mebibytes}m
checker_type: {checker_type}
checker: {checker}
# With full, contestants see the checker's message, which has the expected answer.
# Hydro 4's editor wants true or false here.
detail: case
# By default these languages get twice the time, but all the tests together may have only 60 s.
time_limit_rate:
  java: {rate}
  kt: {rate}
  kt.jvm: {rate}
