#!/bin/sh
# The local judge: `rico test` on this package, from any folder. See ./run_tests.sh --help.
exec sh "$(dirname -- "$0")/src/rico.sh" test "$@"
