#!/usr/bin/env bash
# Ports three bodies of real legacy code in DIR, and verifies some of their jobs.
set -euo pipefail

here=$(cd "$(dirname "$0")" && pwd)
mrtwins=$here/../../run.sh
mkdir -p "${1:?usage: run.sh DIR}"
cd "$1"

for body in mahout archives jobclient; do
  rm -rf "${body:?}"
  mkdir -p "$body"/{all,before}
  mvn -B -q -Dstyle.color=never -f "$here/pom.xml" -P$body dependency:copy -DoutputDirectory="$PWD/$body/lib" >&2
  (
    cd $body/all
    jar xf ../lib/*sources.jar
    rm -rf ../lib/*sources.jar org/apache/hadoop/mapred
    grep -rlF 'org.apache.hadoop.mapred.' --include='*.java' . | xargs cp --parents -t ../before
  )
  start=$SECONDS
  "$mrtwins" migrate $body/before -o $body/after \
    --classpath "$body/lib/*:$here/../../target/cluster/hadoop/*" 2>$body/log || true
  echo "$body: $(tail -1 $body/log | cut -d. -f1), in $((SECONDS - start)) s. See $1/$body/log."
done

awk 'BEGIN { srand(1); for (user = 1; user <= 20; user++) for (item = 1; item <= 12; item++)
  if (rand() < 0.5) print user "," item "," int(rand() * 5) + 1 }' >preferences.csv
seq 20 >users.txt
mkdir -p labelled
printf 'sport\tball goal ball team\nsport\tteam wins goal\nfood\tbread and butter\n' >labelled/texts

verify() {
  local body=$1 main=$2
  shift 2
  echo -n "${main##*.}: "
  "$mrtwins" verify --local --before "$body/before:$body/lib/*" --after "$body/after:$body/lib/*" \
    --main "$main" -- "$@" >"${main##*.}.log" 2>&1 || true
  grep -m1 -E '^(AGREE|DIFFER|NOT DET|mrtwins)' "${main##*.}.log" || tail -1 "${main##*.}.log"
}

taste=org.apache.mahout.cf.taste.hadoop
verify mahout $taste.slopeone.SlopeOneAverageDiffsJob -i preferences.csv -o '{out}/diffs' -t '{out}/temp'
verify mahout $taste.item.RecommenderJob -i preferences.csv -o '{out}/items' -t '{out}/temp' \
  -u users.txt
verify mahout org.apache.mahout.classifier.bayes.TrainClassifier -i labelled -o '{out}' \
  --gramSize 1 --classifierType bayes --dataSource hdfs
verify archives org.apache.hadoop.tools.HadoopArchives -archiveName texts.har -p "$PWD" labelled '{out}'
