# Sourced by ./dev. Environments live in the user's cache folder, keyed by the files that describe them,
# so that every checkout shares them.
cache=${XDG_CACHE_HOME:-$HOME/.cache}/kaon
toolchain=$cache/toolchain-$(sha256sum <"$root/environment.yml" | cut -c1-12)
micromamba_release=https://github.com/mamba-org/micromamba-releases/releases/download/2.3.3-0

package_manager() {
  local name
  for name in micromamba mamba conda "$cache/micromamba"; do
    command -v "$name" && return
  done
  local platform=linux-64
  [[ $(uname -m) == aarch64 ]] && platform=linux-aarch64
  if ! curl -fsSL -o "$cache/micromamba.part" "$micromamba_release/micromamba-$platform"; then
    echo "Kaon's toolchain needs micromamba, mamba or conda on PATH, and micromamba could not be downloaded." >&2
    echo "Install one (https://mamba.readthedocs.io) and run this command again." >&2
    return 1
  fi
  chmod +x "$cache/micromamba.part"
  mv "$cache/micromamba.part" "$cache/micromamba"
  echo "$cache/micromamba"
}

install_toolchain() {
  local manager
  manager=$(package_manager)
  echo "Installing the toolchain into $toolchain (once, about 450 MB)"
  rm -rf "$toolchain"
  "$manager" env create --yes --quiet --prefix "$toolchain" --file "$root/environment.yml"
  touch "$toolchain/.complete"
}

use_toolchain() {
  mkdir -p "$cache"
  if [[ ! -e $toolchain/.complete ]]; then
    (
      flock 9
      [[ -e $toolchain/.complete ]] || install_toolchain
    ) 9>"$cache/install.lock" >&2
  fi
  export PATH=$toolchain/bin:$PATH KAON_TOOLCHAIN=$toolchain
  export CCACHE_DIR=$cache/ccache CCACHE_BASEDIR=$root CCACHE_NOHASHDIR=1
  export CCACHE_SLOPPINESS=pch_defines,time_macros,include_file_mtime,include_file_ctime
}

install_python_packages() {
  echo "Installing the Python packages for tests into $python_env (once)"
  uv venv --quiet --clear --python "$toolchain/bin/python" "$python_env"
  uv pip sync --quiet --python "$python_env/bin/python" "$root/tools/requirements.txt"
  touch "$python_env/.complete"
}

use_python() {
  use_toolchain
  python_env=$cache/python-$(cat "$root/environment.yml" "$root/tools/requirements.txt" | sha256sum | cut -c1-12)
  if [[ ! -e $python_env/.complete ]]; then
    (
      flock 9
      [[ -e $python_env/.complete ]] || install_python_packages
    ) 9>"$cache/install.lock" >&2
  fi
  export PATH=$python_env/bin:$PATH PYTHONPATH=$root/tests
}
