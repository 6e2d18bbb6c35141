# shellcheck shell=bash
# What scripts/android and scripts/ios share.
# shellcheck source=scripts/lib/setup.sh
source "$(dirname "${BASH_SOURCE[0]}")/setup.sh"

# Usage: phone SYSTEM PROJECT ICONS [run|build] [OPTION...]
# Generates the native PROJECT if it is missing, puts our icons in its folder ICONS, and runs Tauri.
phone() {
  local system=$1 project=$2 icons=$3 action=run
  shift 3
  if [[ ${1:-} == run || ${1:-} == build ]]; then
    action=$1
    shift
  fi

  need_rust
  need_npm_packages
  # An attempt that fails leaves part of a project behind.
  if [[ ! -e $project/.generated ]]; then
    tauri "$system" init --ci
    touch "$project/.generated"
  fi
  cp -R "src-tauri/icons/$system/." "$project/$icons"
  tauri "$system" "$action" "$@"
}
