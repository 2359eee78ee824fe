//! Tests a program, and finds the smallest input on which it is wrong.
