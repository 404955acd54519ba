#compdef sprague
# Completion for zsh. The verbs, options and games come from the command itself.
local command=${~words[1]} context state state_descr line
local -A opt_args
local help=$($command --help)
local -a verbs=(${(f)"$(sed -nE 's/^  ([a-z]+) +/\1:/p' <<<$help)"})
local -a specs=(${(f)"$(sed -nE '
    s/[][]/\\&/g
    s/^  (--[^ ]+) (FILE|DIR) +(.*)/\1=[\3]:\2:_files/p
    s/^  (--[^ ]+) ([A-Z]+) +(.*)/\1=[\3]:\2: /p
    s/^  (--[^ ]+) +(.*)/\1[\2]/p' <<<$help)"})

_arguments $specs '1: :{_describe verb verbs}' '*: :->position' && return
[[ $state == position ]] || return
if [[ $line[1] == verify ]] || compset -P '*:'; then
    _files
else
    local -a games=(${${(f)"$($command games)"}:# *})
    compadd -S '' -- ${${(M)games:#*:*}/:*/:}
    compadd -- ${games:#*:*}
fi
