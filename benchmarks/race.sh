#!/usr/bin/env bash
# Races both APIs against Hadoop's WordCount and sort -u, and prints Markdown tables.
# Usage: race.sh DIR [ROUNDS [MODE,MODE...]]. DIR keeps the corpora, and needs 6 GB.
set -euo pipefail

work=$(realpath -m "${1:?usage: race.sh DIR [ROUNDS [MODE,MODE...]]}")
cd "$(dirname "$0")/.."

benchmarks/corpora.sh "$work" >&2
mvn -B -q -Dquick dependency:copy -DoutputDirectory="$work/peers" \
  -Dartifact=org.apache.hadoop:hadoop-mapreduce-examples:3.3.6 >&2
./run.sh --version
cat "$work/packages.txt"
"${JAVA_HOME:+$JAVA_HOME/bin/}java" benchmarks/Race.java "$work" "${2:-3}" "${3:-in-mapper}"
