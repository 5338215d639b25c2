# Completion of rico in bash. In ~/.bashrc: eval "$(rico completions bash)"
_rico() {
    local typed=("${COMP_WORDS[@]:1:COMP_CWORD-1}") word
    COMPREPLY=()
    while IFS=$'\t' read -r word _; do
        printf -v word %q "$word"
        COMPREPLY+=("$word")
    done < <("${1/#\~/$HOME}" completions bash --word="${2//\\/}" -- "${typed[@]//\\/}" 2>/dev/null)
}
complete -o default -F _rico rico
