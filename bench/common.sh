#!/usr/bin/env bash
# What the benchmarks share. The one argument is a file of shell functions that run other programs;
# docs/figures.md describes it. A side whose function is missing is skipped.
set -euo pipefail
export LC_ALL=C
root=$(dirname "${BASH_SOURCE[0]}")/..
"$root/sprague" --version
sprague=$root/build/sprague
runs=${RUNS:-3}
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
if (($#)); then
    # shellcheck source=/dev/null
    source "$1"
fi

one_thread() { "$sprague" --threads 1 "$@"; }
two_threads() { "$sprague" --threads 2 "$@"; }

# Runs a command line, keeps its output under a name, and prints the seconds that it took.
timed() {
    local start=$EPOCHREALTIME
    eval "$2" >"$scratch/$1" 2>"$scratch/errors" || { cat "$scratch/errors" >&2 && return 1; }
    awk "BEGIN { print $EPOCHREALTIME - $start }"
}

least() { printf '%s\n' "$@" | sort -g | sed -n 1p; }

heading() {
    printf '\n| %s | sprague, s | %s, s | ratio |\n| --- | --- | --- | --- |\n' "$1" "$2"
    ratios=()
}

# compare LABEL OURS THEIRS: runs two command lines by turns, and prints the best time of each.
compare() {
    declare -F "${3%% *}" >/dev/null || { echo "| $1 | | no ${3%% *} | |" && return; }
    local ours=() theirs=() run a b
    for ((run = 0; run < runs; run++)); do
        ours+=("$(timed ours "$2")")
        theirs+=("$(timed theirs "$3")")
        cmp -s "$scratch/ours" "$scratch/theirs" || { echo "$1: the answers differ" >&2 && exit 1; }
    done
    a=$(least "${ours[@]}") b=$(least "${theirs[@]}")
    ratios+=("$(awk "BEGIN { print $b / $a }")")
    printf '| %s | %.3g | %.3g | %.2f |\n' "$1" "$a" "$b" "${ratios[-1]}"
}

geometric_mean() {
    ((${#ratios[@]})) || return 0
    printf '%s\n' "${ratios[@]}" |
        awk '{ sum += log($1) } END { printf "| geometric mean | | | %.2f |\n", exp(sum / NR) }'
}

job_heading() { printf '\n| job | seconds | resident, MB |\n| --- | --- | --- |\n'; }

# measure LABEL ARGUMENT...: the best time of a whole process, and its peak memory.
measure() {
    local label=$1 times=() run
    shift
    for ((run = 0; run < runs; run++)); do
        times+=("$(timed ours "$(printf '%q ' /usr/bin/time -o "$scratch/peak" -f %M "$sprague" "$@")")")
    done
    printf '| %s | %.3g | %d |\n' "$label" "$(least "${times[@]}")" \
        $(($(<"$scratch/peak") * 1024 / 1000000))
}
