# Completion of sudoku for bash.

_sudoku() {
    local word=${COMP_WORDS[COMP_CWORD]} before=${COMP_WORDS[COMP_CWORD-1]} command='' choices='' i
    local commands='solve count convert check hint explain rate generate minimize'
    # In --name=value, bash makes a word of the equals sign.
    [[ $before == = ]] && before=${COMP_WORDS[COMP_CWORD-2]}
    [[ $word == = ]] && word=
    for ((i = COMP_CWORD - 1; i > 0; i--)); do
        [[ " $commands " == *" ${COMP_WORDS[i]} "* ]] && command=${COMP_WORDS[i]}
    done

    COMPREPLY=()
    case $before in
    -f | --format) choices='grid line rows candidates csv json svg html' ;;
    --kernel) choices='auto plain portable avx2' ;;
    --color) choices='auto always never' ;;
    --level) choices='easy medium hard expert extreme' ;;
    --symmetry) choices='none rotate180 rotate90 mirror flip diagonal antidiagonal' ;;
    --technique) choices='last-cell hidden-single direct-pointing direct-hidden-pair naked-single
        direct-hidden-triple pointing claiming naked-pair x-wing hidden-pair
        naked-triple swordfish hidden-triple xy-wing xyz-wing unique-rectangle
        unique-loop naked-quad jellyfish hidden-quad bug aligned-pair x-cycle
        y-cycle skyscraper two-string-kite turbot-fish x-chain mixed-cycle xy-chain
        mixed-chain aligned-triple nishio multiple-chains dynamic-chain
        dynamic-chain-plus guess' ;;
    -o | --output | --output-dir | --against) return ;;
    -j | --threads | --limit | -n | --number | --seed | --rating | --clues)
        compopt +o default 2>/dev/null
        return
        ;;
    *)
        if [[ $word == -* ]]; then
            choices='--format --with-source --output --threads --kernel --stats --color --quiet
                --verbose --help --version'
            case $command in
            '' | solve) choices+=' --output-dir --solutions --first --all --no-guess --limit' ;;
            count) choices+=' --output-dir --limit' ;;
            convert | minimize) choices+=' --output-dir --solutions' ;;
            check | hint | explain) choices+=' --output-dir --against' ;;
            rate) choices+=' --output-dir' ;;
            generate) choices+=' --solutions --number --seed --level --rating --technique
                --symmetry --clues' ;;
            esac
        elif [[ -z $command ]]; then
            choices=$commands
            compopt -o filenames 2>/dev/null
            while IFS= read -r i; do COMPREPLY+=("$i"); done < <(compgen -f -- "$word")
        fi
        ;;
    esac
    for i in $choices; do
        [[ $i == "$word"* ]] && COMPREPLY+=("$i")
    done
    return 0
}

complete -o default -F _sudoku sudoku
