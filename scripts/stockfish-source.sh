# shellcheck shell=bash
# Fetches Stockfish's source from Debian's package, which includes the networks. For scripts/stockfish and
# packaging/engines.

# shellcheck disable=SC2034 # for the scripts that read this file
readonly version=17.1
readonly source_suite=trixie
readonly source_package=stockfish=17-1
readonly source_archive=stockfish_17.orig.tar.gz
readonly source_sha256=d4472666e7121c5f167eac4358b9e3fd41f2694c451ee552eb2e18cdf3583da2

say() { echo "stockfish: $*" >&2; }

has_checksum() {
  [[ $(sha256sum "$1" | cut -d' ' -f1) == "$2" ]] && return
  say "$(basename "$1") does not have the expected checksum, so it is not used"
  return 1
}

debian_mirror() {
  # shellcheck disable=SC2016 # apt expands these fields
  apt-get indextargets --no-release-info --format '$(REPO_URI) $(RELEASE) $(COMPONENT)' 'Identifier: Packages' |
    awk -v release="$(sed -n 's/^VERSION_CODENAME=//p' /etc/os-release)" \
      '($2 == release || $2 ~ /^(old)*stable$/) && $3 == "main" && $1 ~ /debian/ && !found++ { print $1 }'
}

# Runs apt on private lists in the current folder, so it needs no root and changes nothing in the system.
fetch_source() {
  local mirror
  mirror=$(debian_mirror) && [[ -n $mirror ]] || return
  mkdir -p lists/partial apt-cache
  echo "deb-src [signed-by=/usr/share/keyrings/debian-archive-keyring.gpg] $mirror $source_suite main" >sources.list
  cat >apt.conf <<CONF
#clear APT::Update::Pre-Invoke;
#clear APT::Update::Post-Invoke;
#clear APT::Update::Post-Invoke-Success;
#clear APT::Default-Release;
Dir::Etc::sourcelist "$PWD/sources.list";
Dir::Etc::sourceparts "-";
Dir::State::lists "$PWD/lists";
Dir::Cache "$PWD/apt-cache";
CONF
  apt-get -c apt.conf update && apt-get -c apt.conf source --download-only --tar-only "$source_package"
}

# unpack_source LOG: leaves the source in ./source
unpack_source() {
  fetch_source >>"$1" 2>&1 && has_checksum "$source_archive" "$source_sha256" || return
  mkdir source && tar -xzf "$source_archive" -C source --strip-components=1 --no-same-owner
}
