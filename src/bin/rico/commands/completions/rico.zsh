#compdef rico
# Completion of rico in zsh. In ~/.zshrc, after compinit: eval "$(rico completions zsh)"
_rico() {
    local -a lines
    lines=(${(f)"$(${~words[1]} completions zsh --word=${(Q)PREFIX} -- ${(Q)words[2,CURRENT-1]} 2>/dev/null)"})
    if (( $#lines )); then
        lines=(${${lines//:/\\:}/$'\t'/:})
        _describe -V rico lines
    else
        compset -P '--*='
        _files
    fi
}
if [[ $funcstack[1] == _rico ]]; then _rico; else compdef _rico rico; fi
