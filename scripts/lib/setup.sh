# shellcheck shell=bash
# Sourced by every shell script: goes to the top of the checkout, and offers ways to install what is missing.

set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/../.."
target=${CARGO_TARGET_DIR:-$PWD/target}
[[ $target == /* || $target == ?:* ]] || target=$PWD/$target

fail() {
  echo "${0##*/}: $*" >&2
  exit 1
}

has() {
  command -v "$1" >/dev/null
}

step() {
  printf '\n==> %s (at %d:%02d)\n' "$1" $((SECONDS / 60)) $((SECONDS % 60)) >&2
}

as_root() {
  if ((EUID == 0)); then
    "$@"
  elif has sudo; then
    sudo "$@"
  else
    fail "there is no sudo; run this as root, then try again: $*"
  fi
}

# Installs those of the Debian packages that are missing. Does nothing on a system without apt.
need_debian() {
  has apt-get || return 0
  local package missing=()
  for package; do
    [[ $(dpkg-query -W -f '${db:Status-Status}' "$package" 2>/dev/null) == installed ]] ||
      missing+=("$package")
  done
  ((${#missing[@]})) || return 0
  step "Installing ${missing[*]}"
  # One broken source among the user's must not stop the others from being used.
  as_root apt-get update -qq || true
  as_root env DEBIAN_FRONTEND=noninteractive \
    apt-get -o DPkg::Lock::Timeout=120 install -qq --no-install-recommends "${missing[@]}"
}

need_rust() {
  has cargo || fail "Rust is missing; install it from https://rustup.rs"
}

# Switches to the oldest Rust that the project supports, with the libraries of the given targets.
# Exits with 77 if there is no way to install it.
use_oldest_rust() {
  local rust=1.93.1 triple action missing=()
  local toolchain=$target/platforms/rust-$rust
  if has micromamba; then
    [[ -x $toolchain/bin/cargo ]] && action=install || action=create
    for triple; do
      [[ -d $toolchain/lib/rustlib/$triple ]] || missing+=("rust-std-$triple=$rust")
    done
    if ((${#missing[@]})); then
      step "Installing ${missing[*]}"
      micromamba "$action" -qy -p "$toolchain" -c conda-forge "rust=$rust" "${missing[@]}"
    fi
    export PATH=$toolchain/bin:$PATH
  elif has rustup && rustup toolchain install "$rust" --no-self-update --profile minimal \
    --component clippy "${@/#/--target=}"; then
    export RUSTUP_TOOLCHAIN=$rust
  else
    echo "${0##*/}: cannot install Rust $rust; that takes rustup with a network, or micromamba" >&2
    exit 77
  fi
}

# The libraries of the window. Windows and macOS bring their own.
need_webview() {
  [[ $OSTYPE == linux* ]] || return 0
  if has apt-get; then
    need_debian build-essential pkg-config libwebkit2gtk-4.1-dev libdbus-1-dev
  elif pkg-config --exists webkit2gtk-4.1 dbus-1 2>/dev/null && has cc; then
    return 0
  elif has dnf; then
    as_root dnf install -y gcc pkgconf-pkg-config webkit2gtk4.1-devel dbus-devel
  elif has pacman; then
    as_root pacman -S --needed --noconfirm base-devel webkit2gtk-4.1
  else
    fail "install a C compiler, pkg-config and the development files of WebKitGTK 4.1 and D-Bus"
  fi
}

# The same versions as crates/web accepts.
has_node() {
  has node && has npm &&
    [[ $(node --version) =~ ^v(20\.(19|[2-9][0-9])|22\.(1[2-9]|[2-9][0-9])|2[3-9]|[3-9][0-9])\. ]]
}

# Where the system's Node.js is missing or too old, a copy is kept in the target folder.
need_node() {
  has_node && return
  local home=$target/node
  export PATH=$home/bin:$PATH
  has_node && return

  local system machine
  case $OSTYPE in linux*) system=linux ;; darwin*) system=darwin ;; *) system= ;; esac
  case $(uname -m) in x86_64) machine=x64 ;; arm64 | aarch64) machine=arm64 ;; *) machine= ;; esac
  local advice="install Node.js 20.19+ or 22.12+ from https://nodejs.org"
  [[ $system && $machine ]] || fail "$advice"

  has curl || need_debian curl ca-certificates
  step "Installing Node.js 22 in $home"
  local site=https://nodejs.org/dist/latest-v22.x sum archive
  read -r sum archive < <(curl -fsSL "$site/SHASUMS256.txt" | grep -- "-$system-$machine.tar.gz$") ||
    fail "cannot download Node.js; $advice"
  mkdir -p "$home"
  curl -fsSL "$site/$archive" -o "$home/$archive" || fail "cannot download Node.js; $advice"
  local checker=(sha256sum)
  has sha256sum || checker=(shasum -a 256)
  [[ $("${checker[@]}" <"$home/$archive") == "$sum "* ]] || fail "the download of Node.js is damaged"
  tar -xzf "$home/$archive" -C "$home" --strip-components 1
  rm "$home/$archive"
  hash -r
}

# Puts Ruff and mypy on the path, from an environment of their own.
need_python_linters() {
  local home=$target/python
  if [[ ! -x $home/bin/mypy ]]; then
    python3 -c 'import ensurepip' &>/dev/null || need_debian python3-venv
    python3 -m venv "$home"
  fi
  "$home/bin/pip" install --quiet --disable-pip-version-check ruff==0.17.8 mypy==2.5.0
  export PATH=$home/bin:$PATH RUFF_CACHE_DIR=$home/ruff MYPY_CACHE_DIR=$home/mypy
}

# The packages of ui/, for tools that run ahead of Cargo, which would install them too.
need_npm_packages() {
  need_node
  if [[ ! -e ui/node_modules/.package-lock.json ||
    ui/package-lock.json -nt ui/node_modules/.package-lock.json ]]; then
    step "Installing the UI's packages"
    (cd ui && npm ci --include=dev --no-audit --no-fund)
  fi
}

# Tauri's command line, from ui/'s packages. A phone project calls it back the way it was started,
# and npm finds it from any folder, including the one that Xcode builds in.
tauri() {
  npm run --silent -- tauri "$@"
}
