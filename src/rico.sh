#!/bin/sh
# Runs rico on this package: built from its sources if they are here, else the installed one.
set -eu

RICO_ROOT=$(CDPATH='' cd -- "$(dirname -- "$0")/.." && pwd)
export RICO_ROOT
sources=$RICO_ROOT/src/bin/rico
work=$RICO_ROOT/target/rico

if [ ! -f "$sources/main.rs" ]; then
    tool=$(command -v rico || cat "$work/installed" 2>/dev/null || true)
    if [ ! -x "$tool" ]; then
        echo "error: rico is not on the PATH; install it with \`cargo install --path . --bin rico\` in its checkout" >&2
        exit 2
    fi
    exec "$tool" "$@"
fi

# Plain rustc, since cargo would build the library first: an edit there would rebuild the tool, and
# an error there would stop it from reporting that error.
tool=$work/rico
if [ ! -x "$tool" ] || [ -n "$(find "$sources" -newer "$tool")" ]; then
    echo "building rico (only when its sources change)" >&2
    mkdir -p "$work"
    draft=$(mktemp -d "$work/draft.XXXXXX")
    trap 'rm -rf "$draft"' EXIT
    trap 'exit 130' INT TERM
    # Only `rico init` needs the carried library.
    echo '&[]' >"$draft/carried.rs"
    version=$(sed -n 's/^version = "\(.*\)".*/\1/p' "$RICO_ROOT/Cargo.toml" | head -n 1)
    (cd "$RICO_ROOT" && RICO_CARRIED=$draft/carried.rs CARGO_PKG_VERSION=$version \
        rustc --edition 2021 -C opt-level=2 --crate-name rico -o "$draft/rico" src/bin/rico/main.rs >&2)
    # Dated from the start of the build, so that an edit during it is not missed.
    touch -r "$draft/carried.rs" "$draft/rico"
    mv -f "$draft/rico" "$tool"
    rm -rf "$draft"
fi
exec "$tool" "$@"
