#!/usr/bin/env bash
# Builds the benchmark corpora in DIR from Debian 12 packages, without installing them.
set -euo pipefail
export LC_ALL=C

mkdir -p "${1:?usage: corpora.sh DIR}"
cd "$1"
[[ -f linux.txt ]] && exit 0

# Peers agree only on valid UTF-8 with LF line ends and no control character but tab.
clean() { tr -d '\000-\010\013-\037\177' | iconv -c -f UTF-8 -t UTF-8; }
concatenate() { find "$@" -type f -print0 | sort -z | xargs -0 cat; }

mkdir -p unpacked
(cd unpacked && apt-get download dict-gcide dict-foldoc linux-doc-6.1 python3.11-doc linux-source-6.1 \
  debian-reference-zh-cn fortunes-zh)
for package in unpacked/*.deb; do dpkg-deb --extract "$package" unpacked; done
basename -a -s .deb unpacked/*.deb >packages.txt
share=unpacked/usr/share

printf 'Hello World Bye World\nHello Hadoop Goodbye Hadoop\n' >two-lines.txt

{
  gzip -dc <$share/dictd/gcide.dict.dz | iconv -f ISO-8859-1 -t UTF-8
  gzip -dc <$share/dictd/foldoc.dict.dz
  concatenate $share/doc/{linux-doc-6.1,python3.11}/html/_sources
} | clean >prose-once.txt
for _ in {1..13}; do cat prose-once.txt; done >prose.txt

{
  gzip -dc <$share/debian-reference/debian-reference.zh-cn.txt.gz
  sed 's/\x1b\[[0-9;]*m//g' $share/games/fortunes/chinese
} | clean >chinese.txt

tar -xf unpacked/usr/src/linux-source-6.1.tar.xz -C unpacked
concatenate unpacked/linux-source-6.1 -name '*.[ch]' | clean >linux.partial
rm -r unpacked
mv linux.partial linux.txt
