name: {name}
title: "{title}"
primary_language: en
time_limit: {seconds}
memory_limit: {mebibytes}
# Standard input and output.
infile: ""
outfile: ""
n_input: {test_count}
public_testcases: all
score_mode: max
token_mode: disabled
