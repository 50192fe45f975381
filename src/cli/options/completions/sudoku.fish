# Completion of sudoku for fish. The program says what may come next.

function __sudoku_choices
    set -l before (commandline -opc)
    set -l word (commandline -ct)
    set -l option (string match -r -- '^--[^=]*=' $word)
    set -l rest (string replace -r -- '^--[^=]*=' '' $word)
    for line in (env SUDOKU_COMPLETE=1 $before (string trim -r -c = -- $option) 2>/dev/null)
        switch $line
            case :files
                printf "$option%s\n" (__fish_complete_path "$rest")
            case :directories
                printf "$option%s\n" (__fish_complete_directories "$rest")
            case '-*'
                string match -q -- '-*' $word; and printf '%s\n' $line
            case '*'
                printf "$option%s\n" $line
        end
    end
end

complete -c sudoku -f -a '(__sudoku_choices)'
