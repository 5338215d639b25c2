//! The clipboard, through Windows' own calls, or whichever of the system's programs is there.

use super::terminal::{self, Stream};
use std::io::{self, Write};
use std::process::{Command, Stdio};

const PROGRAMS: [&[&str]; 5] = [
    &["pbcopy"],
    // Left to guess, it may take source code for another type.
    &["wl-copy", "--type", "text/plain"],
    &["xclip", "-selection", "clipboard"],
    &["xsel", "--clipboard", "--input"],
    &["clip.exe"],
];

/// Copies the text, says how that went, and returns whether it worked.
pub fn copy(text: &str) -> bool {
    let text = text.trim_start_matches('\u{feff}');
    #[cfg(windows)]
    if crate::sys::set_clipboard(text).is_ok() {
        Stream::Err.say("copied to the clipboard");
        return true;
    }
    for program in PROGRAMS {
        if offer(program, text).unwrap_or(false) {
            Stream::Err.say(&format!("copied to the clipboard with {}", program[0]));
            return true;
        }
    }
    terminal::warning(
        "nothing was copied: no clipboard program works here (tried \
             pbcopy, wl-copy, xclip, xsel and clip.exe)",
    );
    false
}

/// Returns whether the program took the text.
fn offer(program: &[&str], text: &str) -> io::Result<bool> {
    let mut command = Command::new(program[0]);
    // Some stay behind to serve the clipboard, and must not hold our output open.
    command.args(&program[1..]).stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null());
    if program[0] == "pbcopy" {
        // It decodes its input by the locale.
        command.env_remove("LC_ALL").env("LC_CTYPE", "UTF-8");
    }
    let mut bytes = text.as_bytes().to_vec();
    if program[0] == "clip.exe" && !text.is_ascii() {
        // It would read UTF-8 in the local code page, and keep a byte-order mark as text.
        bytes = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    }
    let mut child = command.spawn()?;
    let written = child.stdin.take().expect("stdin is piped").write_all(&bytes);
    Ok(child.wait()?.success() && written.is_ok())
}
