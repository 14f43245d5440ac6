#!/usr/bin/env bash
# Times every feature on small and large inputs of many shapes, and prints a Markdown table.
# DIR holds the corpora of corpora.sh, and gets 2 GB more.
set -euo pipefail

here=$(cd "$(dirname "$0")" && pwd)
mrtwins=$here/../run.sh
"$here/corpora.sh" "${1:?usage: width.sh DIR}"
mkdir -p "$1/width"
cd "$1/width"

make_inputs() (
  export LC_ALL=C
  set +o pipefail
  ln -sf ../prose-once.txt prose
  apt-cache dumpavail >packages
  awk 'BEGIN { srand(1); for (i = 0; i < 2000000; i++)
    printf "10.0.%d.%d [%02d:%02d:%02d] \"GET /items/%d?user=%x HTTP/1.1\" 200 %d Mozilla/5.0\n", rand() * 256,
      rand() * 256, i / 72000, i / 1200 % 60, i / 20 % 60, 1 / (rand() + 1e-5), rand() * 1e6, rand() * 5e4 }' >log
  awk -F'，|。' '{ for (i = 1; i <= NF; i++) if ($i ~ /^[\343-\351][\200-\377]+$/) clause[n++] = $i }
    END { srand(1); for (i = 0; i < 700000; i++) print clause[int(rand() * n)] clause[int(rand() * n)] "。" }' \
    ../chinese.txt >chinese
  seq 20000000 | shuf --random-source=../linux.txt >distinct
  sort distinct >sorted
  yes 'word word word word word word word word' | head -5000000 >one-word
  head -900000 distinct | sed "s/^/$(printf 'p%.0s' {1..210})/" >long-prefix
  printf '%s\n' the a of and to in is it that for >stop-words
  for size in large small; do
    mkdir -p $size/files
    for name in prose packages log chinese distinct sorted one-word long-prefix; do
      if [[ $size == large ]]; then ln -sf ../$name $size/; else head -c 100000 $name | head -n -1 >$size/$name; fi
    done
    iconv -c -f UTF-8 -t GBK $size/chinese >$size/gbk
    iconv -f UTF-8 -t UTF-16 $size/prose >$size/utf-16
    gzip -c <$size/prose >$size/prose.gz
    bzip2 -c <$size/prose >$size/prose.bz2
    split -n l/5000 -a4 $size/prose $size/files/
  done
  touch made
)
[[ -f made ]] || make_inputs

# The median of three runs of a command, in seconds.
seconds() {
  TIMEFORMAT=%2R
  for _ in 1 2 3; do
    rm -rf out
    time "$@" >/dev/null 2>&1 || echo failed >&2
  done 2>&1 | sort -n | sed -n '/failed/p; 2p' | xargs
}

# INPUT, then the arguments, in which @ stands for it.
row() {
  local input=$1 cells=
  shift
  for size in small large; do cells+=" $(seconds "${command[@]}" "${@/@/$root$size/$input}") |"; done
  echo "| $input, $(($(du -sbL "large/$input" | cut -f1) / 1000000)) MB | \`${prefix}${*/#@/}\` |$cells" | tr -s ' '
}

command=("$mrtwins") root='' prefix=''
"$mrtwins" --version >/dev/null
echo "| Large input | Command | 100 kB | Large |"
echo "|---|---|--:|--:|"
plain=(--tokenizer whitespace)
for input in packages log chinese distinct sorted one-word long-prefix; do
  row $input count @ "${plain[@]}" -o out
  row $input count @ -o out
  row $input dedup @ -o out
done
row prose count @ "${plain[@]}" -o out
row prose count @ "${plain[@]}"
row prose count @ "${plain[@]}" --format json
row prose count @ "${plain[@]}" --top 10
for partitions in 1 8 64; do row prose count @ "${plain[@]}" --partitions $partitions -o out; done
for mode in combiner none; do row prose count @ "${plain[@]}" --combiner $mode -o out; done
for filter in --lowercase --strip-punctuation; do row prose count @ "${plain[@]}" $filter -o out; done
row prose count @ -o out
row prose count @ --lowercase --stop-words stop-words --min-count 2 -o out
row prose count @ --tokenizer unicode -o out
row prose count @ --tokenizer delimiter -o out
row prose count @ --tokenizer regex --pattern '\w+' -o out
row gbk count @ "${plain[@]}" --encoding GBK -o out
for input in utf-16 prose.gz prose.bz2 files; do row $input count @ "${plain[@]}" -o out; done
row prose compare count @ "${plain[@]}" --combiner in-mapper
row prose trace count @
echo "| | \`generate --size 1GB -o out\` | $(seconds "$mrtwins" generate --size 100kB -o out) |" \
  "$(seconds "$mrtwins" generate --size 1GB -o out) |"

trap '"$mrtwins" cluster stop --dir cluster >/dev/null 2>&1; rm -rf cluster out' EXIT
"$mrtwins" cluster start --dir cluster --free-ports >/dev/null 2>&1
export HADOOP_CONF_DIR=$PWD/cluster/conf
for size in small large; do
  "$mrtwins" fs -mkdir -p /in/$size && "$mrtwins" fs -put "$(readlink -f $size/prose)" /in/$size/prose
done
root=/in/ prefix='HDFS: '
row prose count @ "${plain[@]}" -Dmapreduce.framework.name=local -o out --overwrite
prefix='YARN: '
row prose count @ "${plain[@]}" -o out --overwrite
command=(java -cp "$HADOOP_CONF_DIR:$here/../target/cluster/hadoop/*" org.apache.hadoop.util.RunJar
  "$here/../target/mapreduce-twins-job.jar") prefix='hadoop jar: '
row prose count @ "${plain[@]}" -o out --overwrite
