# What the scripts beside this one share.

target=${CARGO_TARGET_DIR:-$PWD/target}
# As the tests built it. `cargo xtask` would build it again, with fewer features.
xtask=$target/debug/xtask

step() {
  local began=$SECONDS
  printf '\n== %s\n' "$*"
  "$@"
  printf '== %s s\n' $((SECONDS - began))
}
