//! The chooser: it runs inside a validator or a generator, and answers its asks by a script.
//!
//! The tool builds it as a crate of its own. A generator links it, and calls the two functions
//! here. A validator loads it, and calls those of `testlib`.

#[path = "../law.rs"]
#[allow(dead_code)]
mod law;
#[path = "../mixing.rs"]
mod mixing;
mod pattern;
mod picking;
#[path = "../report.rs"]
mod report;
#[path = "../script.rs"]
mod script;
mod session;
mod stream;
mod testlib;
#[path = "../wire.rs"]
mod wire;

use report::{Outcome, SiteKind};
use session::Session;
use std::panic::Location;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::Mutex;

static SESSION: Mutex<Option<Session>> = Mutex::new(None);
static IS_STEERED: AtomicBool = AtomicBool::new(false);

extern "C" {
    fn atexit(handler: extern "C" fn()) -> i32;
}

/// Takes the script from stdin. With none there, the generator keeps its own values.
pub fn start() {
    let Some(session) = Session::from_stdin() else { return };
    *SESSION.lock().expect("no holder panics") = Some(session);
    IS_STEERED.store(true, Ordering::Relaxed);
    // SAFETY: the handler takes nothing, and lasts as long as the program does.
    unsafe { atexit(finish) };
}

/// The value to use in place of one that the generator has drawn.
pub fn revise(place: &Location, low: i128, high: i128, drawn: i128) -> i128 {
    if !IS_STEERED.load(Ordering::Relaxed) {
        return drawn;
    }
    let mut session = SESSION.lock().expect("no holder panics");
    let Some(session) = session.as_mut() else { return drawn };
    let line = u64::from(place.line());
    let site = session.site(line << 32 | u64::from(place.column()), line, "", || SiteKind::Number);
    session.choose(site, low, high, Some(drawn))
}

extern "C" fn finish() {
    // It is locked if the chooser itself is ending the program.
    if let Ok(Some(session)) = SESSION.try_lock().as_deref_mut() {
        session.report(Outcome::Finished);
    }
}
