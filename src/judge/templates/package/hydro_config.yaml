# How Hydro judges this problem.
type: default
time: {seconds}s
memory: {mebibytes}m
{checker}
# By default these languages get twice the time, but all the tests together may have only 60 s.
time_limit_rate:
  java: {rate}
  kt: {rate}
  kt.jvm: {rate}
