//! The clipboard: through Windows' own calls, whichever of the system's programs is there, or the terminal.

use super::terminal::Stream;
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

/// Copies the text. Returns how, or why not.
pub fn copy(text: &str) -> Result<String, &'static str> {
    let text = text.trim_start_matches('\u{feff}');
    #[cfg(windows)]
    if crate::sys::set_clipboard(text).is_ok() {
        return Ok("copied to the clipboard".into());
    }
    for program in PROGRAMS {
        if offer(program, text).unwrap_or(false) {
            return Ok(format!("copied to the clipboard with {}", program[0]));
        }
    }
    let Some(terminal) = [Stream::Err, Stream::Out].into_iter().find(|it| it.is_smart()) else {
        return Err("pbcopy, wl-copy, xclip, xsel and clip.exe do not work here, \
                    and there is no terminal to ask by OSC 52");
    };
    terminal.write(format!("\x1b]52;c;{}\x07", base64(text.as_bytes())));
    Ok("sent to the terminal's clipboard by OSC 52; a terminal may ignore or cut that".into())
}

fn base64(bytes: &[u8]) -> String {
    const DIGITS: &[u8] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    let mut text = String::new();
    for chunk in bytes.chunks(3) {
        let mut word = [0; 4];
        word[1..=chunk.len()].copy_from_slice(chunk);
        let bits = u32::from_be_bytes(word) as usize;
        for place in 0..4 {
            let digit = DIGITS[(bits >> (18 - 6 * place)) & 63];
            text.push(if place <= chunk.len() { digit.into() } else { '=' });
        }
    }
    text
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

#[cfg(test)]
mod tests {
    #[test]
    fn base64_pads_each_length() {
        for (text, coded) in [("", ""), ("r", "cg=="), ("ri", "cmk="), ("한?>", "7ZWcPz4=")] {
            assert_eq!(super::base64(text.as_bytes()), coded);
        }
    }
}
