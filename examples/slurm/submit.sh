#!/usr/bin/env bash
# Spreads a run over a Slurm cluster: a job array of shards, then a job that merges them. See docs/guides/long-runs.md.
#   BENCH_SBATCH   more options for sbatch, such as "--cpus-per-task=4 --time=2-0"
#   BENCH_COMMAND  the backtrack-bench executable; by default, that of the package which holds this script
set -euo pipefail

refuse() { printf 'error: %s\n' "$1" >&2; exit 2; }

[[ $# -ge 2 && $1 =~ ^[1-9][0-9]*$ && -n $2 ]] || refuse "usage: $0 SHARDS FOLDER [ARGUMENTS OF run...]"
command -v sbatch >/dev/null || refuse "sbatch is not on PATH. Run this where you submit jobs"
shards=$1 out=$2 arguments=("${@:3}")
[[ $out == /* ]] || out=$PWD/$out
read -ra options <<<"${BENCH_SBATCH:-}"

# A checkout is not run through npm, which hides its processes from proctrack/linuxproc: scancel would not end them.
# Its loader, tsx, needs these flags where a job's address space is limited.
flags=(--disable-wasm-trap-handler --wasm-max-mem-pages=16384)
package=$(dirname "$(realpath "$0")")/../..
if [[ -n ${BENCH_COMMAND:-} ]]; then bench=("$BENCH_COMMAND")
elif [[ -f $package/scripts/bench.ts ]]; then bench=(env -C "$package" INIT_CWD="$PWD" node "${flags[@]}" --import tsx scripts/bench.ts)
elif [[ -f $package/dist/cli/main.js ]]; then bench=(node "$package/dist/cli/main.js")
else bench=(backtrack-bench)
fi
command -v "${bench[0]}" >/dev/null || refuse "there is no command ${bench[0]}. Set BENCH_COMMAND to the executable"

# Submitting again continues the shards that are there, which must then be those of this same run.
request=$(printf '%q ' "$shards" "${@:3}")
[[ ! -e $out/run.jsonl ]] || refuse "$out already holds a run. Choose another folder"
if compgen -G "$(printf %q "$out")/shard-*/run.jsonl" >/dev/null && [[ $(cat "$out/submitted.txt") != "$request" ]]; then
  refuse "$out holds shards of another run (see submitted.txt there). Choose another folder"
fi
mkdir -p "$out"
printf '%s\n' "$request" >"$out/submitted.txt"

shard() {
  local folder=$out/shard-$SLURM_ARRAY_TASK_ID
  exec >>"$folder.log" 2>&1
  [[ ! -e $folder/run.jsonl ]] || exec "${bench[@]}" run --resume "$folder"
  exec "${bench[@]}" run --shard "$SLURM_ARRAY_TASK_ID/$shards" --out "$folder" "${arguments[@]}"
}

merge() {
  exec >>"$out/merge.log" 2>&1
  [[ ! -e $out/run.jsonl ]] || exec "${bench[@]}" report "$out"
  for ((index = 1; index <= shards; index++)); do folders+=("$out/shard-$index"); done
  exec "${bench[@]}" merge "${folders[@]}" --out "$out"
}

# Submits a function as a job, and prints its id. Jobs open their own logs, since sbatch rewrites % and \ in a path.
submit() {
  { echo '#!/usr/bin/env bash'; declare -p bench shards out arguments; declare -f "$1"; echo "$1"; } |
    sbatch --parsable --requeue --job-name="bench-$1" --output=/dev/null "${options[@]}" "${@:2}" | cut -d';' -f1
}

array=$(submit shard --array="1-$shards")
# afterany: a shard that finds a wrong answer exits with 1, and that is a result to report.
merger=$(submit merge --dependency="afterany:$array")
printf 'Job %s runs the shards, then job %s merges them.\nThe result will be in %s\n' "$array" "$merger" "$out"
