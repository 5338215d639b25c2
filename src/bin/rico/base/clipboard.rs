//! The clipboard, through whichever of the system's own programs is there.

use super::terminal::{self, Stream};
use std::io::Write;
use std::process::{Command, Stdio};

const PROGRAMS: [&[&str]; 5] = [
    &["pbcopy"],
    &["wl-copy"],
    &["xclip", "-selection", "clipboard"],
    &["xsel", "--clipboard", "--input"],
    &["clip.exe"],
];

/// Copies the text, says how that went, and returns whether it worked.
pub fn copy(text: &str) -> bool {
    let used = PROGRAMS.iter().find(|program| offer(program, text).is_some());
    match used {
        Some(program) => Stream::Err.say(&format!("copied to the clipboard with {}", program[0])),
        None => terminal::warning(
            "nothing was copied: no clipboard program works here (tried \
             pbcopy, wl-copy, xclip, xsel and clip.exe)",
        ),
    }
    used.is_some()
}

fn offer(program: &[&str], text: &str) -> Option<()> {
    // Some stay behind to serve the clipboard, and must not hold our output open.
    let mut command = Command::new(program[0]);
    let mut child = command
        .args(&program[1..])
        .stdin(Stdio::piped())
        .stdout(Stdio::null())
        .stderr(Stdio::null())
        .spawn()
        .ok()?;
    // Windows would read UTF-8 in its local code page.
    let bytes = match program[0] == "clip.exe" && !text.is_ascii() {
        true => format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect(),
        false => text.as_bytes().to_vec(),
    };
    let written = child.stdin.take()?.write_all(&bytes);
    child.wait().ok().filter(|status| status.success()).and(written.ok())
}
