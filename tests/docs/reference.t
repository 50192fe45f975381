# The man page and the docs have each command, option and value of the program, in its own place.
$ . "$PROJECT/tests/docs/lists.sh"

# table_rows PAGE HEADING: the rows of the tables whose first column has this heading, each with a tab
# after that column.
$ table_rows() {
>     awk -F' [|] ' -v heading="| $2" '
>         !/^[|]/ { inside = 0 }
>         inside && !/^[|]-/ { print substr($1, 3) "\t" substr($0, length($1) + 4) }
>         $1 == heading { inside = 1 }' "$PROJECT/docs/$1"
> }
$ option_rows() { for page in commands generating collections books; do table_rows $page.md Option; done; }

# text_of OPTION: of the rows on standard input, the text of the option's own.
$ text_of() { awk -F'\t' -v option="$1" '$1 ~ option "([^a-z-]|$)" { print $2 }'; }

# lacking WORD...: those that are not among the words on standard input.
$ lacking() { tr -cs 'a-z0-9-' '\n' | sort -u | comm -13 - <(lines "$@" | sort); }
$ code_spans() { grep -o '`[^`]*`'; }

== the lists that the other cases rely on are found
$ commands | lacking solve count convert check hint explain rate generate minimize
$ options | lacking --help --version --format --against --seed --verbose
$ test $(options | wc -l) -ge 25
$ values_of --color | xargs
auto always never
$ lines 'direct-pointing, inline' | lacking pointing line inline
line
pointing

== the man page's lists are those of the program; if not, run `make man`
$ page=$INSTALLED/share/man/man1/sudoku.1
> "$PROJECT/tests/docs/man-lists.sh" "$page" | diff "$page" -
> sed -n 's/\\-/-/g; /BEGIN LISTS/,/END LISTS/s/^\.B //p' "$page" | lacking $(commands) $(options)

== the docs have a row for each command, and for no other
$ table_rows commands.md Command | cut -f1 | grep -o '`[a-z][a-z-]*' | tr -d '`' | sort -u |
>     diff - <(commands | sort)

# An option of one command or format may be in the row of that.
== the docs have a row for each option, and for no other
$ { option_rows | cut -f1; table_rows commands.md Command; } |
>     code_spans | long_options | diff - <(options)

== the docs name the values of an option in its row
$ for option in --kernel --color --level --symmetry; do
>     option_rows | text_of $option | code_spans | lacking $(values_of $option)
> done

== the docs have a row for each format, and for no other
$ table_rows commands.md Format | cut -f1 | code_spans | tr -d '`' | sort |
>     diff - <(values_of --format | sort)

== the docs have a row for each technique, and for no other
$ table_rows techniques.md Technique | cut -f1 | code_spans | tr -d '`' | sort -u |
>     diff - <(values_of --technique | sort)
