# Set-up shared by the scripts here. Each step is skipped when it is already done.
# Its output goes to stderr and it reads no stdin, so that `scripts/play --json` can be driven by a program.

ROOT=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
VENV=$ROOT/.venv
PLAY_PACKAGES=(python3 python3-venv ca-certificates espeak-ng libportaudio2 libatomic1)

system_packages() {
    if ! command -v apt-get >/dev/null; then
        echo "This is not Debian. Make sure that you have the equivalents of: $*" >&2
        return
    fi
    local package missing=() sudo=()
    for package in "$@"; do
        [[ $(dpkg-query -W -f '${db:Status-Status}' "$package" 2>/dev/null) == installed ]] || missing+=("$package")
    done
    ((${#missing[@]})) || return 0
    ((EUID == 0)) || sudo=(sudo)
    echo "Installing system packages: ${missing[*]}" >&2
    "${sudo[@]}" apt-get update -qq </dev/null >&2 &&
        "${sudo[@]}" env DEBIAN_FRONTEND=noninteractive \
            apt-get install -y -qq --no-install-recommends "${missing[@]}" </dev/null >&2
}

# python_packages [EXTRA]: installs the project into .venv, again whenever pyproject.toml has changed.
python_packages() {
    local extra=${1:-} stamp=$VENV/installed-${1:-play} options=()
    cmp -s "$ROOT/pyproject.toml" "$stamp" && return
    # On a Pi, picamera2, libcamera and lgpio come from apt.
    [[ -d /usr/lib/python3/dist-packages/picamera2 ]] && options=(--system-site-packages)
    echo "Installing automa-table into $VENV" >&2
    [[ -x $VENV/bin/pip ]] || python3 -m venv "${options[@]}" "$VENV" </dev/null >&2
    "$VENV/bin/pip" install --quiet --editable "$ROOT${extra:+[$extra]}" </dev/null >&2
    "$VENV/bin/python" -m compileall -q "$ROOT"/{device,engine,speech,vision} >&2
    cp "$ROOT/pyproject.toml" "$stamp"
}
