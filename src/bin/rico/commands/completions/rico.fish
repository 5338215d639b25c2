# Completion of rico in fish. In ~/.config/fish/config.fish: rico completions fish | source
function __rico_complete
    set -l typed (commandline -opc)
    set -l word (commandline -ct | string unescape)
    set -l rico (string replace -r '^~' $HOME -- $typed[1])
    set -e typed[1]
    set -l lines ($rico completions fish --word="$word" -- $typed 2>/dev/null)
    if set -q lines[1]
        printf '%s\n' $lines
    else
        __fish_complete_path "$word"
    end
end
complete -c rico -e
complete -c rico -f -k -a '(__rico_complete)'
