# shellcheck shell=bash
# Starts Java for run.sh and for the package's bin/mrtwins, in bash 3.2 or newer. They set:
#   home      the folder that has inputs/
#   jar       the tool, with lib/ beside it
#   archives  the folder for class-data archives, which hold classes already parsed
: "${home:?}" "${jar:?}" "${archives:?}"

fail() {
  echo "mrtwins: $1" >&2
  exit 1
}

need_java="Install JDK 17 or newer, or point JAVA_HOME at one."
java=$(command -v "${JAVA_HOME:+$JAVA_HOME/bin/}java") ||
  fail "Java was not found${JAVA_HOME:+ in $JAVA_HOME}. $need_java"

# In an ASCII locale, Java cannot name a file that has other characters.
[[ $(locale charmap 2>/dev/null) == ANSI_X3.4-1968 ]] && export LC_ALL=C.UTF-8

options=(@"${BASH_SOURCE[0]%/*}/jvm.options" "-Dmrtwins.command=$0" "-Dmrtwins.inputs=$home/inputs")

# Runs the jar $1, and leaves the classes that it loaded in the archive $2. In two steps, because
# -XX:ArchiveClassesAtExit leaves out old class files, such as picocli's.
train() {
  "$java" "${options[@]}" -XX:DumpLoadedClassList="$2.list" -cp "$1" mrtwins.cli.Training &&
    "$java" "${options[@]}" -Xshare:dump -XX:SharedClassListFile="$2.list" -XX:SharedArchiveFile="$2" -cp "$1"
}

check_java() {
  # This option came with Java 17.
  "$java" --enable-native-access=ALL-UNNAMED -version >/dev/null 2>&1 ||
    fail "$java is too old or does not start: $("$java" -version 2>&1 | head -1). $need_java"
}

# Java 17 archives no class whose path a URL would escape, as with a space or Chinese. So it trains
# on a copy, through a link that then leads to the original.
train_on_a_copy() {
  copy=$(mktemp -d) && cp -Rp "$jar" "${jar%/*}/lib" "$copy" && ln -s "$copy" "$1.link" &&
    train "$1.link/${jar##*/}" "$1"
  ln -sfn "${jar%/*}" "$1.link"
}

make_archive() (
  umask 077
  mkdir -p "$archives" && [[ -O $archives && -w $archives ]] || exit
  find "$archives" -maxdepth 1 -name '*.jsa*' \( -mtime +30 -o ! -newer "$jar" \) -delete
  draft=$1.$$ copy=
  trap 'rm -f "$draft" "$draft.list"; [[ -z $copy ]] || { chmod -R u+w "$copy"; rm -r "$copy"; }' EXIT
  if LC_ALL=C grep -q '[^[:alnum:]/._+-]' <<<"$jar"; then
    train_on_a_copy "$draft"
  else
    train "$jar" "$draft"
  fi
  # Empty if this Java makes none, so that it is not asked again.
  touch "$draft" && mv -f "$draft" "$1"
)

start() {
  local key archive user_options
  # An archive suits one Java and one build in one place, and Java trusts what is in it.
  key=$(cksum "$java" "$jar" | cksum)
  archive=$archives/${key%%[^0-9]*}.jsa
  if [[ ! -O $archive || ! $archive -nt $jar ]]; then
    check_java
    make_archive "$archive" </dev/null >/dev/null 2>&1 || true
  fi
  [[ -O $archive && -s $archive ]] && options+=(-XX:SharedArchiveFile="$archive")
  read -ra user_options <<<"${JAVA_OPTS:-}"
  exec "$java" "${options[@]}" ${user_options[@]+"${user_options[@]}"} -jar "$jar" "$@"
}
