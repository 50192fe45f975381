#compdef sudoku

local -a commands specs
local command state
commands=(solve count convert check hint explain rate generate minimize)
command=${${words[2,CURRENT-1]:*commands}[1]}

specs=(
    {-f+,--format=}'[output format]:format:(grid line rows candidates csv json svg html)'
    {-H,--with-source}'[start each line with FILE:LINE]'
    {-o+,--output=}'[write there, whole or not at all]:file:_files'
    {-j+,--threads=}'[how many threads]:number:'
    '--kernel=[which engine]:kernel:(auto plain portable avx2)'
    '--stats[verdicts, guesses and speed]'
    '--color=[when to use colour]:when:(auto always never)'
    {-q,--quiet}'[no messages about single puzzles]'
    {-v,--verbose}'[all messages about single puzzles]'
    {-h,--help}'[show help]'
    '--version[show the version and the kernel]'
)
[[ $command == generate ]] || specs+=('--output-dir=[one result for each input file]:directory:_directories')
[[ $command == (|solve|convert|generate|minimize) ]] && specs+=('--solutions[with html: add the answers]')
[[ $command == (|solve|count) ]] && specs+=('--limit=[stop at this many solutions]:number:')
[[ $command == (check|hint|explain) ]] && specs+=('--against=[the attempts]:file:_files')
[[ $command == (|solve) ]] && specs+=(
    '--first[any solution, with no proof]'
    '--all[every solution]'
    '--no-guess[naked and hidden singles only]'
)
[[ $command == generate ]] && specs+=(
    {-n+,--number=}'[how many puzzles]:number:'
    '--seed=[the same seed gives the same puzzles]:number:'
    '--level=[difficulty]:level:(easy medium hard expert extreme)'
    '--rating=[range of ratings]:LOW-HIGH:'
    '--technique=[the hardest step needed]:technique:(last-cell hidden-single direct-pointing direct-hidden-pair naked-single
        direct-hidden-triple pointing claiming naked-pair x-wing hidden-pair
        naked-triple swordfish hidden-triple xy-wing xyz-wing unique-rectangle
        unique-loop naked-quad jellyfish hidden-quad bug aligned-pair x-cycle
        y-cycle skyscraper two-string-kite turbot-fish x-chain mixed-cycle xy-chain
        mixed-chain aligned-triple nishio multiple-chains dynamic-chain
        dynamic-chain-plus guess)'
    '--symmetry=[pattern of the clues]:symmetry:(none rotate180 rotate90 mirror flip diagonal antidiagonal)'
    '--clues=[range of clue counts]:LOW-HIGH:'
)

_arguments -s -S $specs '1: :->first' '*:puzzle:_files' && return
[[ $state == first ]] && _alternative "commands:command:($commands)" 'files:puzzle:_files'
