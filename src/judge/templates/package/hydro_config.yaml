# How Hydro judges this problem.
type: default
time: {seconds}s
memory: {mebibytes}m
checker_type: {checker_type}
checker: {checker}
# With true, contestants see the checker's message, which has the expected answer.
detail: false
# By default these languages get twice the time, but all the tests together may have only 60 s.
time_limit_rate:
  java: {rate}
  kt: {rate}
  kt.jvm: {rate}
