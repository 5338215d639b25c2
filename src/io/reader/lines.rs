//! Reading whole lines.

use super::Reader;

impl Reader {
    /// The next line without its ending, or `None` at the end of the input.
    ///
    /// After a token, this is the rest of that line from its next word; if there is no such word,
    /// it is the line after.
    pub fn line(&mut self) -> Option<String> {
        let text = String::from_utf8(self.line_bytes()?.to_vec());
        Some(text.unwrap_or_else(|_| self.fail("the line before this one is not UTF-8")))
    }

    /// As [`line`](Self::line), in any encoding and without a copy.
    pub fn line_bytes(&mut self) -> Option<&[u8]> {
        let is_mid_line = match self.bytes[..self.next].last() {
            Some(&byte) => byte != b'\n',
            None => self.position(0).1 > 0,
        };
        if is_mid_line && self.at_line_end() && self.next < self.bytes.len() {
            self.next += 1;
        }
        let ending = self.consume(|byte| byte != b'\n');
        if matches!(self.last(), [255, 254, ..] | [254, 255, ..]) {
            self.reject("a line");
        }
        let line = self.start..self.next;
        match ending {
            Some(_) => self.next += 1,
            None if line.is_empty() => return None,
            None => {}
        }
        let line = &self.bytes[line];
        Some(line.strip_suffix(b"\r").unwrap_or(line))
    }
}
