# Completion of sudoku for bash. The program says what may come next.

_sudoku() {
    local word=${COMP_WORDS[COMP_CWORD]} before=("${COMP_WORDS[@]:1:COMP_CWORD-1}") choice action=
    # In --name=value, bash makes a word of the equals sign.
    [[ ${COMP_WORDS[COMP_CWORD-1]} == = ]] && unset "before[COMP_CWORD-2]"
    [[ $word == = ]] && word=

    COMPREPLY=()
    while IFS=$'\t' read -r choice _; do
        case $choice in
        :files) action=file ;;
        :directories) action=directory ;;
        -*) [[ $word == -* && $choice == "$word"* ]] && COMPREPLY+=("$choice") ;;
        "$word"*) COMPREPLY+=("$choice") ;;
        esac
    done < <(SUDOKU_COMPLETE=1 "${COMP_WORDS[0]/#\~\//$HOME/}" "${before[@]}" 2>/dev/null)
    if [[ -n $action && $word != -* ]]; then
        # With no other choice, readline's own completion of names knows best about quoting.
        if [[ $action == file && ${#COMPREPLY[@]} == 0 ]]; then
            compopt -o default 2>/dev/null
        else
            compopt -o filenames 2>/dev/null
            while IFS= read -r choice; do COMPREPLY+=("$choice"); done < <(compgen -A $action -- "$word")
        fi
    fi
    return 0
}

complete -F _sudoku sudoku
