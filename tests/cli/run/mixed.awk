# Makes 2500 unique, ambiguous, unsolvable and malformed puzzles from some solved grids. They are
# the same under any awk, since the random numbers are made here.
function random_below(limit) {
    seed = seed * 16807 % 2147483647
    return seed % limit
}

{ grids[NR - 1] = $0 }

END {
    seed = 11
    for (i = 0; i < 2500; i++) {
        givens = 28 + random_below(24)
        mistyped = i % 7 == 0 ? 1 + random_below(81) : 0
        puzzle = ""
        for (cell = 1; cell <= 81; cell++) {
            is_given = random_below(82 - cell) < givens
            givens -= is_given
            puzzle = puzzle (cell == mistyped ? 5 : is_given ? substr(grids[i % NR], cell, 1) : ".")
        }
        print substr(puzzle, i % 101 == 0 ? 2 : 1)
    }
}
