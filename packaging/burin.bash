# Bash completion for burin.

_burin() {
    local word=${COMP_WORDS[COMP_CWORD]} previous=${COMP_WORDS[COMP_CWORD - 1]} choices='' files=''
    local drawings='burin|svg|svgz|obj'
    COMPREPLY=()
    # Bash makes three words of --option=value.
    [[ $word != = ]] || word=''
    [[ $previous != = ]] || previous=${COMP_WORDS[COMP_CWORD - 2]}
    case $previous in
    --format) choices='png apng gif jpg jpeg webp tif tiff bmp svg pdf eps burin' ;;
    --area) choices='page drawing' ;;
    --aa) choices='exact area supersample weighted cone gaussian lcd none' ;;
    --colors) choices='palette full 2 16 256 gray:1 gray:8' ;;
    --dither) choices='ordered diffusion none' ;;
    --text) choices='outlines live' ;;
    --background) choices='none white black' ;;
    --width | --height | --fit | --scale | --dpi | --layer | --time | --duration | --rate | --threads) return ;;
    --output-dir | --fonts) files='^$' ;;
    -o | --output) files=. ;;
    *)
        if [[ $word != -* ]]; then
            files="\.($drawings)$"
            ((COMP_CWORD > 1)) || choices='export'
        elif [[ ${COMP_WORDS[1]} == export ]]; then
            choices=$("$1" --help | grep -oE -- '--[a-z][a-z-]+' | sort -u)
        else
            choices='--help --version'
        fi
        ;;
    esac
    mapfile -t COMPREPLY < <(
        compgen -W "$choices" -- "$word"
        [[ -z $files ]] || { compgen -d -- "$word"; compgen -f -- "$word" | grep -iE "$files"; } | sort -u
    )
}

complete -o filenames -F _burin burin
