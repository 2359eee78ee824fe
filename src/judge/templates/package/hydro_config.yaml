# How Hydro judges this problem.
type: default
time: {seconds}s
memory: {mebibytes}m
checker_type: {checker_type}
checker: {checker}
# With true, contestants see the checker's message, which has the expected answer.
detail: false
