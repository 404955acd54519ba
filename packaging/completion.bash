# shellcheck shell=bash
# Completion for bash. The verbs, options and games come from the command itself.

# Prints the verbs, or the games once a verb is typed.
_sprague_names() {
    local verbs
    verbs=$(sed -nE 's/^  ([a-z]+) .*/\1/p' <<<"$2")
    if printf '%s\n' "${COMP_WORDS[@]:1:COMP_CWORD-1}" | grep -qxF "$verbs"; then
        "$1" games | sed -E '/^ /d; s/:.*/:/'
    else
        echo "$verbs"
    fi
}

_sprague() {
    local command=${1/#\~/$HOME} word=$2 previous=$3 help words
    help=$("$command" --help)
    # Bash splits graph:FILE and --file=FILE at the sign. With no reply, it completes a file's name.
    [[ $previous == [:=] || ${COMP_WORDS[COMP_CWORD]} == [:=] || $previous == verify ]] && return
    if [[ $help =~ $'\n  '"$previous "([A-Z]+) ]]; then
        [[ ${BASH_REMATCH[1]} =~ FILE|DIR ]] || compopt +o default
        return
    elif [[ $word == -* ]]; then
        words=$(sed -nE 's/^  (--[^ ]+).*/\1/p' <<<"$help")
    else
        words=$(_sprague_names "$command" "$help")
    fi
    mapfile -t COMPREPLY < <(compgen -W "$words" -- "$word")
    [[ ${COMPREPLY[*]} != *: ]] || compopt -o nospace
}

complete -o default -F _sprague sprague
