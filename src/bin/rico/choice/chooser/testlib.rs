//! The functions that the stand-in for `testlib.h` calls.

use super::mixing::mix;
use super::report::Outcome;
use super::session::Session;
use super::stream::{Place, Stream};
use std::ffi::{c_char, c_int, CStr};
use std::io::Write;
use std::sync::Mutex;

static STREAM: Mutex<Option<Stream>> = Mutex::new(None);

/// The stand-in's `Place`.
#[repr(C)]
pub struct RawPlace {
    counter: c_int,
    line: c_int,
    checks: i64,
    name: Text,
}

/// A string that ends in a zero, and lasts for the call.
#[repr(transparent)]
pub struct Text(*const c_char);

impl Text {
    fn bytes(&self) -> &[u8] {
        // SAFETY: only the stand-in makes these, from literals and from strings that it holds.
        unsafe { CStr::from_ptr(self.0) }.to_bytes()
    }
}

impl RawPlace {
    fn read(&self) -> Place<'_> {
        // One function may read several variables, which only their names tell apart: `x[7]`, `y[7]`.
        let letters = self.name.bytes().iter().filter(|letter| letter.is_ascii_alphabetic());
        let name_key = letters.fold(0u64, |key, &letter| key.wrapping_mul(131) + u64::from(letter));
        Place {
            key: mix(name_key, self.counter as u64),
            line: self.line.max(1) as u64,
            name: std::str::from_utf8(self.name.bytes()).unwrap_or_default(),
            checks: self.checks as u64,
        }
    }
}

fn with<T>(work: impl FnOnce(&mut Stream) -> T) -> T {
    let mut stream = STREAM.lock().expect("no holder panics");
    work(
        stream.get_or_insert_with(|| {
            Stream::new(Session::from_stdin().expect("a script is on stdin"))
        }),
    )
}

#[no_mangle]
pub extern "C" fn rico_integer(place: &RawPlace, low: i64, high: i64, is_unsigned: bool) -> i64 {
    let widen = |bound: i64| if is_unsigned { i128::from(bound as u64) } else { i128::from(bound) };
    with(|stream| stream.number(&place.read(), (widen(low), widen(high)), 0) as i64)
}

#[no_mangle]
pub extern "C" fn rico_real(place: &RawPlace, low: f64, high: f64, decimals: c_int) -> f64 {
    let unit = 10f64.powi(decimals);
    let scale = |bound: f64| (bound * unit).clamp(-1e18, 1e18);
    // The slack is for a bound such as 0.07, whose multiple is not quite whole.
    let bounds = ((scale(low) - 1e-9).ceil() as i128, (scale(high) + 1e-9).floor() as i128);
    with(|stream| stream.number(&place.read(), bounds, decimals as u32)) as f64 / unit
}

/// The text lasts until the next call.
#[no_mangle]
pub extern "C" fn rico_text(
    place: &RawPlace,
    pattern: Text,
    is_line: bool,
    length: &mut usize,
) -> *const u8 {
    with(|stream| {
        let start = stream.text(&place.read(), pattern.bytes(), is_line);
        *length = stream.written.len() - start;
        stream.written[start..].as_ptr()
    })
}

#[no_mangle]
pub extern "C" fn rico_matches(pattern: Text, text: Text) -> bool {
    with(|stream| stream.pattern(pattern.bytes(), true).split(text.bytes()).is_some())
}

#[no_mangle]
pub extern "C" fn rico_put(letter: c_char) {
    with(|stream| stream.put(letter as u8))
}

#[no_mangle]
pub extern "C" fn rico_has_more(place: &RawPlace, is_line: bool) -> bool {
    with(|stream| stream.has_more(&place.read(), is_line))
}

#[no_mangle]
pub extern "C" fn rico_letter(place: &RawPlace, is_taken: bool) -> c_char {
    with(|stream| stream.letter(&place.read(), is_taken) as c_char)
}

#[no_mangle]
pub extern "C" fn rico_unread() {
    with(Stream::unread)
}

/// A check has failed. It returns only if the script is lenient, and the validator can go on.
#[no_mangle]
pub extern "C" fn rico_refuse(place: &RawPlace, can_go_on: bool) {
    with(|stream| {
        stream.session.spend();
        if !can_go_on || !stream.session.script.is_lenient {
            stream.refuse(&place.read());
        }
    })
}

#[no_mangle]
pub extern "C" fn rico_finish() {
    // It is locked if the chooser itself is ending the program.
    if STREAM.try_lock().is_err() {
        return;
    }
    with(|stream| {
        let mut out = std::io::stdout();
        let is_whole = stream.is_spent() && out.write_all(&stream.written).and(out.flush()).is_ok();
        let refusal = Outcome::Refused { line: 0, checks: 0 };
        stream.session.report(if is_whole { Outcome::Finished } else { refusal });
    })
}
