# Completion of sudoku for fish.

set -l commands solve count convert check hint explain rate generate minimize
set -l first "not __fish_seen_subcommand_from $commands"
set -l in __fish_seen_subcommand_from

complete -c sudoku -n $first -a "$commands"

complete -c sudoku -s f -l format -x -a 'grid line rows candidates csv json svg html' -d 'Output format'
complete -c sudoku -s H -l with-source -d 'Start each line with FILE:LINE'
complete -c sudoku -s o -l output -r -d 'Write there, whole or not at all'
complete -c sudoku -s j -l threads -x -d 'How many threads'
complete -c sudoku -l kernel -x -a 'auto plain portable avx2' -d 'Which engine'
complete -c sudoku -l stats -d 'Verdicts, guesses and speed'
complete -c sudoku -l color -x -a 'auto always never' -d 'When to use colour'
complete -c sudoku -s q -l quiet -d 'No messages about single puzzles'
complete -c sudoku -s v -l verbose -d 'All messages about single puzzles'
complete -c sudoku -s h -l help -d 'Show help'
complete -c sudoku -l version -d 'Show the version and the kernel'

complete -c sudoku -n "not $in generate" -l output-dir -x -a '(__fish_complete_directories)' -d 'One result for each input file'
complete -c sudoku -n "$first; or $in solve convert generate minimize" -l solutions -d 'With html: add the answers'
complete -c sudoku -n "$first; or $in solve count" -l limit -x -d 'Stop at this many solutions'
complete -c sudoku -n "$first; or $in solve" -l first -d 'Any solution, with no proof'
complete -c sudoku -n "$first; or $in solve" -l all -d 'Every solution'
complete -c sudoku -n "$first; or $in solve" -l no-guess -d 'Naked and hidden singles only'
complete -c sudoku -n "$in check hint explain" -l against -r -d 'The attempts'

complete -c sudoku -n "$in generate" -s n -l number -x -d 'How many puzzles'
complete -c sudoku -n "$in generate" -l seed -x -d 'The same seed gives the same puzzles'
complete -c sudoku -n "$in generate" -l level -x -a 'easy medium hard expert extreme' -d 'Difficulty'
complete -c sudoku -n "$in generate" -l rating -x -d 'Range of ratings'
complete -c sudoku -n "$in generate" -l technique -x -a 'last-cell hidden-single direct-pointing direct-hidden-pair naked-single direct-hidden-triple pointing claiming naked-pair x-wing hidden-pair naked-triple swordfish hidden-triple xy-wing xyz-wing unique-rectangle unique-loop naked-quad jellyfish hidden-quad bug aligned-pair x-cycle y-cycle skyscraper two-string-kite turbot-fish x-chain mixed-cycle xy-chain mixed-chain aligned-triple nishio multiple-chains dynamic-chain dynamic-chain-plus guess' -d 'The hardest step needed'
complete -c sudoku -n "$in generate" -l symmetry -x -a 'none rotate180 rotate90 mirror flip diagonal antidiagonal' -d 'Pattern of the clues'
complete -c sudoku -n "$in generate" -l clues -x -d 'Range of clue counts'
