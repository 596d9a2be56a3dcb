# shellcheck shell=bash
# What the web scripts share: finding Emscripten and building the site. Source it after setup.sh.

emscripten_version=4.0.9
# Emscripten's package brings Binaryen 117, which fails on this code.
binaryen_version=121
# Outside the build folder, since it is 470 MB to fetch and takes minutes to make its C++ library.
toolchain=${XDG_CACHE_HOME:-$HOME/.cache}/parlor/emscripten-$emscripten_version

has_suitable_emcc() {
    command -v emcc >/dev/null && (($(emcc -dumpversion | cut -d. -f1) >= 4))
}

install_from_conda_forge() {
    micromamba create --yes --quiet --prefix "$1" --override-channels --channel conda-forge "$2" >&2
}

# Puts emcc, node and npm on the PATH.
use_web_toolchain() {
    if ! has_suitable_emcc; then
        if [[ ! -x $toolchain/binaryen/bin/wasm-opt ]]; then
            if ! command -v micromamba >/dev/null; then
                echo "The site needs Emscripten 4 or later. Put its emcc on the PATH (see emscripten.org), or" >&2
                echo "micromamba (see mamba.readthedocs.io), with which this script installs it in $toolchain." >&2
                exit 1
            fi
            echo "Installing Emscripten $emscripten_version in $toolchain" >&2
            install_from_conda_forge "$toolchain/emscripten" "emscripten=$emscripten_version"
            install_from_conda_forge "$toolchain/binaryen" "binaryen=$binaryen_version"
        fi
        # Only these, so that the package's own compilers and Python hide nothing.
        mkdir -p "$toolchain/bin"
        ln -sf "$toolchain"/emscripten/bin/{node,npm,npx} "$toolchain/bin"
        export PATH=$toolchain/bin:$toolchain/emscripten/lib/emscripten-$emscripten_version:$PATH
        export EM_BINARYEN_ROOT=$toolchain/binaryen EMSDK_PYTHON=$toolchain/emscripten/bin/python
    fi
    if ! node -e 'process.exit(parseInt(process.versions.node) < 20 ? 1 : 0)' 2>/dev/null || ! command -v npm >/dev/null; then
        echo "The site needs Node.js 20 or later, and npm, on the PATH." >&2
        exit 1
    fi
}

install_node_packages() {
    if [[ ! node_modules/.package-lock.json -nt package-lock.json ]]; then
        npm ci --no-audit --no-fund >&2
    fi
}

# Makes, in build/web/generated, all that the TypeScript imports from the rest of the project.
generate_for_site() {
    local generated=build/web/generated file
    build parlor-front-end-types parlor_wordmonger_editions
    [[ -f build/web/build.ninja ]] || emcmake cmake --preset web ${CI:+-DPARLOR_WERROR=ON} >&2
    cmake --build --preset web >&2
    build/release/tools/bin/parlor-front-end-types typescript assets/tokens.json "$generated"
    cp build/web/bin/{parlor.mjs,mixer.wasm} "$generated"
    frontends/web/split-module build/web/bin/parlor.wasm "$generated"
    mkdir -p "$generated/data"
    for file in build/release/src/wordmonger/lexicon/*.{lexicon,dictionary} \
        src/chess/engine/{human/intuition,human/calculation,strong/network/engine}.weights \
        build/web/src/text/*.catalogue \
        build/web/src/chess/learn/material/*; do
        # That one is inside the module.
        [[ $file == */en-2.lexicon ]] || cp "$file" "$generated/data/${file##*/}.bin"
    done
    frontends/web/subset-font "$generated"
}

build_site() {
    install_packages build web
    use_web_toolchain
    install_node_packages
    generate_for_site
    npm run --silent build >&2
}
