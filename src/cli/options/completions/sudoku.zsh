#compdef sudoku
# The program says what may come next.

local -a before choices
local line result=1
before=(${(Q)words[2,CURRENT-1]})
if [[ $PREFIX == --*=* ]]; then
    before+=(${PREFIX%%=*})
    compset -P 1 '*='
fi

for line in ${(f)"$(SUDOKU_COMPLETE=1 ${~words[1]} $before 2>/dev/null)"}; do
    case $line in
    (:files) _files && result=0 ;;
    (:directories) _directories && result=0 ;;
    (-*) [[ $PREFIX == -* ]] && choices+=(${line/$'\t'/:}) ;;
    (*) choices+=(${${line/$'\t'/:}%:}) ;;
    esac
done
_describe sudoku choices && result=0
return result
