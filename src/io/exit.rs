//! The end of a program whose input or output has failed.

/// Exits without unwinding, so that no half-made answer is flushed.
pub fn die(message: &str) -> ! {
    eprintln!("{message}");
    std::process::exit(1)
}
