#!/usr/bin/env bash
# Builds when the sources have changed, then starts Java.
set -euo pipefail

script=${BASH_SOURCE[0]}
[[ $script == */* ]] || script=./$script
while [[ -L $script ]]; do
  link=$(readlink "$script")
  [[ $link == /* ]] && script=$link || script=${script%/*}/$link
done
home=$(CDPATH='' cd -P "${script%/*}" && pwd)
jar=$home/target/mapreduce-twins.jar
archives=$home/target
# shellcheck source=src/main/launch.sh
. "$home/src/main/launch.sh"

jar_is_stale() {
  [[ ! -f $jar || -n $(find "$home/pom.xml" "$home/src/main" "$home/benchmarks/micro" \
    -newer "$jar" -print -quit) ]]
}

build() {
  check_java
  command -v mvn >/dev/null || fail "Maven was not found. Install Maven 3.8 or newer."
  echo "Building MapReduce Twins..." >&2
  log=$(mvn -B -q -f "$home/pom.xml" -Dquick -Dmaven.test.skip package 2>&1) && return
  old_maven='Maven ((2|3\.[0-7])\.[0-9.]+)'
  [[ $(mvn -B -v 2>&1) =~ $old_maven ]] &&
    fail "Maven ${BASH_REMATCH[1]} is too old. Install Maven 3.8 or newer."
  "$java" --describe-module jdk.compiler >/dev/null 2>&1 || fail "$java has no compiler. $need_java"
  fail "The build failed."$'\n'"$log"
}

if jar_is_stale; then
  mkdir -p "$home/target"
  {
    flock 9 2>/dev/null || true # Runs that start together build once, where there is flock.
    if jar_is_stale; then build; fi
  } </dev/null 9>"$home/target/build.lock"
fi
start "$@"
