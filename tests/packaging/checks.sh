# shellcheck shell=bash
# What the tests of packaging share.

fail() {
  echo "${0##*/}: $*" >&2
  exit 1
}

step() { echo "== $*"; }

# expect TEXT COMMAND...: the command succeeds, and prints the text.
expect() {
  local said
  said=$("${@:2}") || fail "\`${*:2}\` failed, and printed: $said"
  [[ $said == *"$1"* ]] || fail "\`${*:2}\` did not print $1, but: ${said:0:2000}"
}

# eventually COMMAND...: gives up only after far longer than it can take.
eventually() {
  local deadline=$((SECONDS + 180))
  until "$@"; do
    ((SECONDS < deadline)) || fail "\`$*\` never succeeded"
    sleep 0.2
  done
}

# scholars_mate WHITE: a game in which Black's third move allows mate in one.
scholars_mate() {
  printf '[White "%s"]\n[Black "Black"]\n\n1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 4. Qxf7# 1-0\n' "$1"
}
