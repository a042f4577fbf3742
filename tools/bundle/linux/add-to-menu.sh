#!/bin/sh
# Puts Gem Columns, with its icon, in the desktop's menu. Run it again after moving this folder.
set -eu
here=$(cd "$(dirname "$0")" && pwd)
escaped=$(printf '%s' "$here" | sed 's/\\/\\\\/g')
menu=${XDG_DATA_HOME:-$HOME/.local/share}/applications

mkdir -p "$menu"
{
  grep -v -e '^#' -e '^Icon=' -e '^Exec=' "$here/gem-columns.desktop"
  printf 'Icon=%s/gem-columns.png\nPath=%s\nExec=sh -c "exec ./gem-columns"\n' "$escaped" "$escaped"
} > "$menu/gem-columns.desktop"
echo "Added to the menu. To undo that, delete $menu/gem-columns.desktop"
