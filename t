Command exited with non-zero status 2
0.23s 59436kB
