# make lint-includes, with the project's own layers, on made-up trees.

# tree: every listed folder, and the public header.
$ tree() {
>     cp "$PROJECT/tests/lint/layers.txt" .
>     mkdir include; touch include/sudoku.h
>     mkdir -p $(awk '/^[a-z]/ { print "src/" $1 }' layers.txt)
> }
# file PATH HEADER...: a file below src that includes these.
$ file() {
>     mkdir -p "$(dirname "src/$1")"
>     for header in "${@:2}"; do echo "#include \"$header\""; done >"src/$1"
> }
$ export PATH=$PROJECT/tests/lint:$PATH

== includes may run down the layers
$ tree; file base/a.h; file base/a.c base/a.h; file board/b.h base/a.h
$ file read/inner.h board/b.h; file read/reader.h read/inner.h; file logic/deep/c.h board/b.h
$ file explain/d.h logic/deep/c.h; file cli/deep/e.c explain/d.h read/reader.h sudoku.h
$ echo '#include <stdio.h>' >>src/base/a.c
$ check-includes.sh layers.txt

== an include may not run up or across
$ tree; for folder in board read write solve logic explain generate api cli; do file $folder/a.h; done
$ file base/b.c board/a.h sudoku.h; file board/b.c solve/a.h; file read/b.c write/a.h
$ file solve/deep/b.c logic/a.h; file logic/b.c explain/a.h; file generate/b.c cli/a.h
$ file read/reader.h; file write/b.c read/reader.h
$ echo '  #  include <cli/a.h>' >src/api/b.c
$ check-includes.sh layers.txt
2> src/api/b.c:1: api may not include cli/a.h
2> src/base/b.c:1: base may not include board/a.h
2> src/base/b.c:2: base may not include sudoku.h
2> src/board/b.c:1: board may not include solve/a.h
2> src/generate/b.c:1: generate may not include cli/a.h
2> src/logic/b.c:1: logic may not include explain/a.h
2> src/read/b.c:1: read may not include write/a.h
2> src/solve/deep/b.c:1: solve may not include logic/a.h
2> src/write/b.c:1: write may not include read/reader.h
[1]

== only reader.h leaves its folder
$ tree; file read/reader.h; file read/row.h; file cli/a.c read/reader.h read/row.h
$ check-includes.sh layers.txt
2> src/cli/a.c:2: cli may not include read/row.h
[1]

== a folder may be neither missing nor unlisted
$ tree; mv src/write src/print; file stray.c
$ check-includes.sh layers.txt
2> layers.txt: src/write is listed, but missing
2> src/print: not listed in layers.txt
2> src/stray.c: not in a folder
[1]

== a header must exist, and be named from src
$ tree; file cli/a.h; file board/b.c board/gone.h ../cli/a.h; echo '#include <base/gone.h>' >src/base/c.c
$ check-includes.sh layers.txt
2> src/base/c.c:1: base/gone.h is not in src or include
2> src/board/b.c:1: board/gone.h is not in src or include
2> src/board/b.c:2: ../cli/a.h is not in src or include
[1]

== a ring is found through sources and headers alike
$ tree; file cli/a.h; file cli/a.c cli/a.h cli/b.h; file cli/b.h cli/deep/c.h; file cli/deep/c.h
$ check-includes.sh layers.txt
$ file cli/deep/c.c cli/a.h; check-includes.sh layers.txt
2> a ring of modules:
2>   src/cli/a.c:2: includes src/cli/b.h
2>   src/cli/b.h:1: includes src/cli/deep/c.h
2>   src/cli/deep/c.c:1: includes src/cli/a.h
[1]

== only a kernel and its own header are excepted
$ tree; file solve/lanes/isa/wide.h; file solve/lanes/vector.h solve/lanes/isa/wide.h
$ file solve/lanes/isa/wide.c solve/lanes/vector.h
$ check-includes.sh layers.txt
$ file solve/lanes/isa/wide.h solve/lanes/vector.h; check-includes.sh layers.txt
2> a ring of modules:
2>   src/solve/lanes/vector.h:1: includes src/solve/lanes/isa/wide.h
2>   src/solve/lanes/isa/wide.h:1: includes src/solve/lanes/vector.h
[1]

== a folder has at most 20 modules, not counting those of its subfolders
$ tree; mkdir src/cli/deep; touch src/cli/m{1..20}.{c,h} src/cli/deep/m{1..20}.c
$ check-includes.sh layers.txt
$ touch src/cli/deep/more.h; check-includes.sh layers.txt
2> src/cli/deep: 21 modules, but at most 20 are allowed
[1]
