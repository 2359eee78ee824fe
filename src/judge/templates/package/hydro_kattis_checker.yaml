checker_type: kattis
checker: verdict.cpp
# With full, contestants see the checker's message, which has the expected answer.
detail: case
