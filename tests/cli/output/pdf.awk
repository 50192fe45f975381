# Reads a book back from its PDF, by where the digits stand among the lines. For each page it prints
# "PAGE text TEXT" for each text outside the grids, and "PAGE grid CELLS" for each grid.
# Given a second file, from `pdftotext -bbox`, it takes the texts from there; an embedded font needs that.
# It fails if the table at the end of the PDF does not lead to the objects.

function add_text(x, y, text,    grid, row, column) {
    for (grid = 1; grid <= grids[page]; grid++) {
        column = (x - left[page, grid]) / side[page, grid] * 9
        row = (top[page, grid] - y) / side[page, grid] * 9
        if (column > 0 && column < 9 && row > 0 && row < 9) {
            cells[page, grid, int(row) * 9 + int(column)] = text
            return
        }
    }
    texts[page] = texts[page] page " text " text "\n"
}

FNR == 1 { page = 0 }
FNR == NR && /^[0-9]+ 0 obj$/ { start[$1] = offset }
FNR == NR { offset += length($0) + 1 }
/^[0-9]+ 00000 n $/ && start[++objects] != $1 + 0 && !is_embedded { is_broken = 1 }
/\/FontFile2/ { is_embedded = 1 }

/^<< \/Type \/Page / { pages = ++page; height = $(NF - 1) + 0 }
# The first thick line of a grid is its left side.
/^2 J .* w$/ { is_border = $3 > 0.75 }
is_border && / m .* l$/ {
    grid = ++grids[page]
    left[page, grid] = $1; top[page, grid] = $2; side[page, grid] = $2 - $5
    is_border = 0
}
/^q BT / { x = y = 0 }
ARGC < 3 && / Td\(.*\)Tj$/ {
    x += $1; y += $2
    add_text(x, y, substr($0, index($0, "(") + 1, length($0) - index($0, "(") - 3))
}

FNR < NR && /<page / { page++ }
FNR < NR && /<word / {
    split($0, part, /[">]|<\//)
    add_text((part[2] + part[6]) / 2, height - (part[4] + part[8]) / 2, part[10])
}

END {
    for (page = 1; page <= pages; page++) {
        printf "%s", (page in texts ? texts[page] : page " blank\n")
        for (grid = 1; grid <= grids[page]; grid++) {
            printf "%d grid ", page
            for (cell = 0; cell < 81; cell++)
                printf "%s", ((page, grid, cell) in cells ? cells[page, grid, cell] : ".")
            print ""
        }
    }
    exit is_broken || objects == 0
}
