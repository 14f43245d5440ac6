#!/usr/bin/env bash
# Ports three bodies of real legacy code in DIR, and verifies some of Mahout's jobs.
set -euo pipefail

here=$(cd "$(dirname "$0")" && pwd)
mrtwins=$here/../../run.sh
mkdir -p "${1:?usage: run.sh DIR}"
cd "$1"

legacy_files() { grep -rlE 'org\.apache\.hadoop\.mapred\.' --include='*.java' "$@" || true; }

for body in mahout archives jobclient; do
  rm -rf "${body:?}"
  mkdir -p "$body"/{all,before}
  mvn -B -q -f "$here/pom.xml" -P$body dependency:copy -DoutputDirectory="$PWD/$body/lib" >&2
  (
    cd $body/all
    jar xf ../lib/*sources.jar
    rm -rf ../lib/*sources.jar org/apache/hadoop/mapred
    legacy_files . | xargs cp --parents -t ../before
  )
  start=$SECONDS
  "$mrtwins" migrate $body/before -o $body/after \
    --classpath "$body/lib/*:$here/../../target/cluster/hadoop/*" 2>$body/log || true
  echo "$body: $(tail -1 $body/log | cut -d. -f1), in $((SECONDS - start)) s." \
    "$(legacy_files $body/after | wc -l) of $(legacy_files $body/before | wc -l)" \
    "still name the mapred package; see $1/$body/log."
done
