#!/bin/sh
# The bundler: `rico bundle` on this package, from any folder. See src/bundle.sh --help.
exec sh "$(dirname -- "$0")/rico.sh" bundle "$@"
