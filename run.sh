#!/usr/bin/env bash
# Builds when the sources have changed, then starts Java.
set -euo pipefail

script=${BASH_SOURCE[0]}
[[ -L $script ]] && script=$(readlink -f "$script")
[[ $script == */* ]] || script=./$script
home=$(CDPATH='' cd "${script%/*}" && pwd)
jar=$home/target/mapreduce-twins.jar

fail() {
  echo "mrtwins: $1" >&2
  exit 1
}

java=$(command -v "${JAVA_HOME:+$JAVA_HOME/bin/}java") ||
  fail "Java was not found. Install JDK 17 or newer, or point JAVA_HOME at one."
# Classes already parsed, for a quick start. It suits only the Java that made it.
archive=$home/target/classes${java//[^[:alnum:]]/-}.jsa

# In an ASCII locale, Java cannot name a file that has other characters.
[[ $(locale charmap 2>/dev/null) == ANSI_X3.4-1968 ]] && export LC_ALL=C.UTF-8

options=(@"$home/src/main/jvm.options" "-Dmrtwins.command=$0" "-Dmrtwins.inputs=$home/inputs")

jar_is_stale() {
  [[ ! -f $jar || -n $(find "$home/pom.xml" "$home/src/main" "$home/benchmarks/micro" \
    -newer "$jar" -print -quit) ]]
}

build() {
  if jar_is_stale; then
    command -v mvn >/dev/null || fail "Maven was not found. Install Maven 3.8 or newer."
    echo "Building MapReduce Twins..." >&2
    log=$(mvn -B -q -f "$home/pom.xml" -Dquick -Dmaven.test.skip package 2>&1) ||
      fail "The build failed."$'\n'"$log"
  fi
  if [[ ! $archive -nt $jar ]]; then
    "$java" "${options[@]}" -XX:ArchiveClassesAtExit="$archive.$$" -jar "$jar" \
      count --local "$home/inputs" >/dev/null 2>&1 || true
    touch "$archive.$$" && mv "$archive.$$" "$archive"
  fi
}

if jar_is_stale || [[ ! $archive -nt $jar && -w $home/target ]]; then
  mkdir -p "$home/target"
  {
    flock 9 2>/dev/null || true # Runs that start together build once, where there is flock.
    build
  } </dev/null 9>"$home/target/build.lock"
fi

read -ra user_options <<<"${JAVA_OPTS:-}"
exec "$java" "${options[@]}" -XX:SharedArchiveFile="$archive" \
  ${user_options[@]+"${user_options[@]}"} -jar "$jar" "$@"
