# Hydro 4 would show contestants a testlib checker's message, which has the expected answer.
checker_type: hustoj
checker: checker.c
