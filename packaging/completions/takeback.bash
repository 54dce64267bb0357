# shellcheck shell=bash
# Completion for bash. The program knows its own commands and flags, so this only asks it.

_takeback() {
  local word before=() candidate
  # Bash makes three words of --flag=value.
  for word in "${COMP_WORDS[@]:1:COMP_CWORD-1}"; do
    [[ $word == = ]] || before+=("$word")
  done
  COMPREPLY=()
  while IFS=$'\t' read -r candidate _; do
    if [[ $candidate == :files ]]; then
      compopt -o default
    else
      COMPREPLY+=("$candidate")
    fi
  done < <(takeback __complete "${before[@]}" "$2" 2>/dev/null)
}

complete -F _takeback takeback takeback-admin
