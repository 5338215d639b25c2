# Completion of rico in PowerShell. In $PROFILE: rico completions powershell | Out-String | Invoke-Expression
Register-ArgumentCompleter -Native -CommandName rico, rico.exe -ScriptBlock {
    param($word, $command, $cursor)
    $typed = @($command.CommandElements |
        Where-Object { $_.Extent.EndOffset -lt $cursor } |
        ForEach-Object { $_.Extent.Text.Trim("'", '"') })
    $arguments = @('completions', 'powershell', ('--word=' + $word.Trim("'", '"')), '--')
    $arguments += @($typed | Select-Object -Skip 1)
    $encoding = [Console]::OutputEncoding
    [Console]::OutputEncoding = [Text.UTF8Encoding]::new($false)
    try { $lines = & $typed[0] @arguments 2>$null } finally { [Console]::OutputEncoding = $encoding }
    foreach ($line in $lines) {
        $text, $about = $line -split "`t", 2
        if (-not $about) { $about = $text }
        $quoted = if ($text -match '[^\w./:=+-]') { "'" + $text.Replace("'", "''") + "'" } else { $text }
        [Management.Automation.CompletionResult]::new($quoted, $text, 'ParameterValue', $about)
    }
}
