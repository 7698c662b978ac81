# Shared by the scripts that set up and build Burin on Debian.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)

# install_packages GROUP...: installs whichever packages of those groups in packages.txt are missing.
install_packages() {
    local package missing=() as_root=()
    for package in $(IFS='|'; sed -nE "s/^($*): //p" "$root/packaging/packages.txt"); do
        [[ $(dpkg-query -W -f '${db:Status-Status}\n' "$package" 2>/dev/null) == installed* ]] || missing+=("$package")
    done
    ((${#missing[@]})) || return 0
    ((EUID == 0)) || as_root=(sudo)
    echo "Installing ${missing[*]}"
    "${as_root[@]}" apt-get update
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y --no-install-recommends "${missing[@]}"
}

# configure [CMAKE_OPTION...]: a new build folder gets Ninja, and an existing one keeps its generator.
configure() {
    CMAKE_GENERATOR=Ninja cmake -S "$root" --preset default --log-level=WARNING "$@"
}

# Builds the program alone.
build_burin() {
    [[ -f $root/build/build.ninja || -f $root/build/Makefile ]] || configure -DBUILD_TESTING=OFF
    build --target burin
}

build() {
    cmake --build "$root/build" --parallel "$(nproc)" "$@"
}
