# Busy processes, for the calibration scripts.
# shellcheck shell=bash

spinners=()

# start_load PER_CORE
start_load() {
    for _ in $(seq $(($1 * $(nproc)))); do
        sha256sum /dev/zero &
        spinners+=($!)
    done
}

stop_load() {
    if ((${#spinners[@]})); then kill "${spinners[@]}" && wait; fi
    spinners=()
}
