# shellcheck shell=bash
# The set-up that ./run, ./test and .ci/run share. It prints only to standard error.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
cache=${XDG_CACHE_HOME:-$HOME/.cache}/parlour

say() { printf '%s\n' "$*" >&2; }

fail() {
  say "parlour: $*"
  exit 1
}

has() { command -v "$1" >/dev/null; }

# Debian 11 and Ubuntu 22.04 have too old a compiler or Boost.
uses_apt() {
  has apt-get && grep -qE '^ID(_LIKE)?=.*(debian|ubuntu)' /etc/os-release 2>/dev/null &&
    ! grep -qE '_CODENAME=(buster|bullseye|focal|jammy)' /etc/os-release
}

uses_conda() {
  [ "${PARLOUR_PACKAGES:-}" = conda-forge ] || { ! uses_apt && has micromamba; }
}

# Prints the packages that building the product needs.
product_packages() {
  echo g++ cmake ninja-build ca-certificates nlohmann-json3-dev libcli11-dev libfmt-dev \
    libexpected-dev libsqlite3-dev libsodium-dev libqrcodegencpp-dev libedit-dev \
    libpq-dev libicu-dev libzstd-dev libfathom-dev liblemon-dev
  # Debian 12's default Boost is too old, but it has a newer one beside it.
  if grep -qE '^VERSION_CODENAME=(bookworm|faye)' /etc/os-release 2>/dev/null; then
    echo libboost-url1.81-dev
  else
    echo libboost-url-dev
  fi
  # Debian's npm conflicts with a Node from elsewhere.
  has node || echo nodejs
  has npm || echo npm
}

# The same from conda-forge, which has no Fathom or qrcodegen.
conda_packages() {
  if [ "$(uname)" = Linux ]; then echo gxx=13; else echo clangxx=20; fi
  echo cmake=4 ninja nodejs=22 nlohmann_json=3 cli11=2 fmt=12 cpp-expected=1 libsqlite libsodium \
    libedit libpq icu zstd libboost-devel=1.91 lemon=1.3
}

test_packages() {
  echo libgtest-dev libgmock-dev librapidcheck-dev stockfish polyglot pgn-extract fonts-dejavu-core
  if [ -n "${PARLOUR_CHROMIUM:-}" ]; then return; fi
  # Debian's headless shell runs the browser tests for less. Ubuntu has no such package.
  if grep -qs '^ID=debian' /etc/os-release; then
    echo chromium-headless-shell
  else
    has chromium || has chromium-browser || has google-chrome || echo chromium
  fi
}

list_what_to_install() {
  say "Parlour installs what it needs from Debian 12 or Ubuntu 24.04 and later. Elsewhere it uses"
  say "conda-forge, if you install micromamba: https://mamba.readthedocs.io. Or install by hand:"
  say "  a C++20 compiler (g++ 12 or later), CMake 3.22, Ninja, Node.js 18 with npm, and the"
  say "  development files of Boost 1.81 with URL, nlohmann-json, CLI11, fmt, tl-expected, LEMON,"
  say "  SQLite 3.35, zstd, ICU, libpq, libsodium and libedit. The tests also need GoogleTest,"
  say "  RapidCheck and Chromium. On Debian, the packages are: $*"
}

as_root() {
  if [ "$(id -u)" -eq 0 ]; then "$@"; else sudo "$@"; fi
}

install_packages() {
  if uses_conda; then
    use_conda_packages
    return
  fi
  if ! uses_apt; then
    [ -x "$root/build/parlour" ] || list_what_to_install "$@"
    for tool in cmake ninja node npm; do has $tool || fail "$tool is missing."; done
    return
  fi
  local installed missing=() package
  installed=$(dpkg-query -W -f '${db:Status-Status} ${Package}\n' "$@" 2>/dev/null || true)
  for package in "$@"; do
    grep -qxF "installed $package" <<<"$installed" || missing+=("$package")
  done
  [ ${#missing[@]} -gt 0 ] || return 0

  local by_hand="apt-get install --no-install-recommends ${missing[*]}"
  [ "$(id -u)" -eq 0 ] || has sudo || fail "some packages are missing. As root, run: $by_hand"
  say "Installing: ${missing[*]}"
  # One broken source of packages need not stop the others from serving.
  as_root apt-get update -qq >&2 </dev/null || true
  as_root env DEBIAN_FRONTEND=noninteractive NEEDRESTART_MODE=l apt-get install -y -q \
    --no-install-recommends --no-remove -o DPkg::Lock::Timeout=300 "${missing[@]}" >&2 </dev/null ||
    fail "the packages could not be installed. As root, try: $by_hand"
}

# conda_environment NAME PACKAGE... installs them from conda-forge into $cache/NAME, once.
conda_environment() {
  local folder=$cache/$1 stamp=$cache/$1/.parlour-installed
  shift
  [ "$(cat "$stamp" 2>/dev/null)" != "$*" ] || return 0
  has micromamba || fail "micromamba is needed to install $*. See https://mamba.readthedocs.io"
  say "Installing into $folder: $*"
  rm -rf "$folder"
  micromamba create -y -q -p "$folder" --override-channels -c conda-forge "$@" >&2 </dev/null ||
    fail "micromamba could not install them. Is this machine online?"
  echo "$*" >"$stamp"
}

use_conda_packages() {
  # shellcheck disable=SC2046 # One word a package.
  conda_environment packages $(conda_packages)
  export PATH=$cache/packages/bin:$PATH CMAKE_PREFIX_PATH=$cache/packages CXX=g++
  [ "$(uname)" = Linux ] || CXX=clang++
  # Its libraries need a newer C++ runtime than the compiler's own.
  export LDFLAGS=-L$cache/packages/lib
  # The system's own libraries were built for another compiler.
  configure_flags="-DCMAKE_FIND_USE_CMAKE_SYSTEM_PATH=OFF -DBoost_USE_STATIC_LIBS=OFF"
}

# install_node_modules product|all
install_node_modules() {
  local stamp=$root/node_modules/.parlour-installed lock dev=--include=dev
  lock=$(cksum <"$root/package-lock.json")
  case $(cat "$stamp" 2>/dev/null) in "$lock all" | "$lock $1") return ;; esac
  [ "$1" = all ] || dev=--omit=dev
  say "Fetching the web client's libraries"
  (cd "$root" && npm ci $dev --ignore-scripts --no-audit --no-fund >&2 </dev/null) ||
    fail "npm could not fetch them. Is this machine online?"
  echo "$lock $1" >"$stamp"
}

# One compiler a core, but no more than fit in memory.
build_jobs() {
  local cores room
  cores=$(getconf _NPROCESSORS_ONLN)
  has nproc && cores=$(nproc)
  room=$(awk '/^MemAvailable/ { print int($2 / 1500000) }' /proc/meminfo 2>/dev/null || true)
  room=${room:-$cores}
  echo $((room < 1 ? 1 : room < cores ? room : cores))
}

# configure PRESET [FLAG...]
configure() {
  local made=$root/build/$1/CMakeCache.txt output
  # CMake refuses a build folder that was made before the checkout moved.
  if [ -f "$made" ] && ! grep -qxF "CMAKE_HOME_DIRECTORY:INTERNAL=$root" "$made"; then
    rm -rf "${root:?}/build/$1"
  fi
  if [ $# -eq 1 ] && [ -f "$root/build/$1/build.ninja" ]; then return; fi
  # shellcheck disable=SC2086 # One word a flag.
  output=$(cd "$root" && cmake --preset "$@" ${configure_flags:-} 2>&1) && return
  say "$output"
  fail "the build could not be configured. The lines above say what is missing."
}

# build PRESET TARGET...
build() {
  cmake --build "$root/build/$1" --target "${@:2}" -j "$(build_jobs)" >&2 || fail "the build failed."
}

# Renamed into place, so that a program which is running keeps its own copy.
place_programs() {
  local name built placed
  for name in parlour parlour-uci; do
    built=$root/build/release/$name placed=$root/build/$name
    [ "$built" -ef "$placed" ] && continue
    ln -f "$built" "$placed.new" 2>/dev/null || cp "$built" "$placed.new"
    mv -f "$placed.new" "$placed"
  done
}
