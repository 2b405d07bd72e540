# shellcheck shell=bash
# Shared by check-installer and check-service.

# In a root that is theirs to change. They refuse to run their checks anywhere else.
# shellcheck disable=SC2034
MARK=.made-by-check-installer

# check WHAT CODE: ends the script, with the code's last output, if the code fails.
check() {
    local log
    log=$(mktemp)
    if (eval "$2") >"$log" 2>&1 </dev/null; then
        echo "ok      $1"
    else
        tail -n 30 "$log"
        echo "FAILED  $1"
        exit 1
    fi
}

usage() {
    sed -n '2,/^[^#]/s/^# \?//p' "$0"
    exit 2
}
