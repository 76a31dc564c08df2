# shellcheck shell=sh disable=SC3013
# Starts the jar quickly. The checkout's launcher and the package's both read this, having set $home.

fail() {
  echo "cronvet: $1" >&2
  exit 2
}

# Sets $cache: $CRONVET_CACHE, else the folder given, else (in a read-only install) the user's own.
choose_cache() {
  if [ -n "${CRONVET_CACHE:-}" ]; then
    cache=$CRONVET_CACHE
    case $cache in /*) ;; *) cache=$PWD/$cache ;; esac
  elif [ -w "${home:?}" ]; then
    cache=$1
  else
    cache=${XDG_CACHE_HOME:-$HOME/.cache}/cronvet/$(printf %s "$home" | cksum | tr ' ' -)
  fi
}

find_java() {
  java=${JAVA_HOME:+$JAVA_HOME/bin/java}
  [ -x "$java" ] || java=$(command -v java) || fail "needs Java 17 or newer: set JAVA_HOME, or put java on the PATH"
}

# Records the classes that common runs load, for the JVM to map ready-made. That halves start-up.
# Should it fail, cronvet only starts slower; so the attempt is marked and not repeated.
make_archive() {
  mkdir -p "$cache" 2>/dev/null && [ -w "$cache" ] || return
  "$java" -XX:DumpLoadedClassList="$cache/classes.$$" -XX:TieredStopAtLevel=1 -cp "$1" dev.cronvet.cli.Rehearsal "$2"
  "$java" -Xshare:dump -XX:+UseG1GC -XX:SharedClassListFile="$cache/classes.$$" \
    -XX:SharedArchiveFile="$cache/archive.$$" -cp "$1"
  mv -f "$cache/archive.$$" "$cache/cronvet.jsa" || rm -f "$cache/cronvet.jsa"
  rm -f "$cache/classes.$$"
  ln -sf "$(readlink -f "$java" || echo "$java")" "$cache/archived-java"
  echo "$1" >"$cache/archived"
}

has_fitting_archive() {
  [ -f "$cache/archived" ] && read -r archived <"$cache/archived" && [ "$archived" = "$1" ] &&
    [ "$java" -ef "$cache/archived-java" ] && [ ! "$1" -nt "$cache/archived" ] && [ ! "$java" -nt "$cache/archived" ]
}

# Arguments: the jar, the example repository, then the user's own.
run_cronvet() {
  jar=$1 examples=$2
  shift 2
  find_java
  # Java 17 can open a non-ASCII path only under a UTF-8 locale.
  LC_ALL=C.UTF-8 LANGUAGE=
  export LC_ALL LANGUAGE
  archive=$cache/cronvet.jsa
  if [ "${CRONVET_ARCHIVE:-}" = off ]; then
    archive=
  elif ! has_fitting_archive "$jar"; then
    # An older JVM would exit with 1, which means findings.
    "$java" -version 2>&1 | grep -Eq 'version "(1|9|1[0-6])[."-]' && fail "needs Java 17 or newer, and $java is older"
    make_archive "$jar" "$examples" >/dev/null 2>&1 </dev/null
  fi
  terminals=
  [ -t 1 ] && terminals=out
  [ -t 2 ] && terminals=$terminals,err
  set -- -Dcronvet.terminals="$terminals" -cp "$jar" dev.cronvet.cli.Main "$@"
  [ -f "$archive" ] && set -- -XX:SharedArchiveFile="$archive" "$@"
  # shellcheck disable=SC2086 # The options are several words.
  exec "$java" -Xshare:auto -Xlog:disable -XX:TieredStopAtLevel=1 -XX:+UseSerialGC -XX:-UsePerfData \
    ${CRONVET_JAVA_OPTS:-} "$@"
}
