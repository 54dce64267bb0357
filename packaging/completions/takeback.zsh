#compdef takeback takeback-admin
# Completion for zsh. The program knows its own commands and flags, so this only asks it.

local line
local -a candidates

for line in ${(f)"$(takeback __complete "${(@Q)words[2,CURRENT-1]}" "$PREFIX" 2>/dev/null)"}; do
  if [[ $line == :files ]]; then
    compset -P 1 '--*='
    _files
    return
  fi
  candidates+=("${line/$'\t'/:}")
done

_describe takeback candidates
