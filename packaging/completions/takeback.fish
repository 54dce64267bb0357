# Completion for fish. The program knows its own commands and flags, so this only asks it.

function __takeback_candidates
    set -l before (commandline --tokenize --cut-at-cursor --current-process)
    set -l typed (commandline --cut-at-cursor --current-token)
    takeback __complete $before[2..] "$typed" 2>/dev/null
end

for name in takeback takeback-admin
    complete --command $name --no-files --arguments '(__takeback_candidates | string match --invert :files)'
    complete --command $name --force-files --condition 'contains -- :files (__takeback_candidates)'
end
