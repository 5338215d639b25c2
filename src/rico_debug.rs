//! Looking at values, with nothing to remove before submitting.

/// Prints the place, and each expression with its value, to stderr: under `rico run`, `--checked` and
/// `cargo run`. In a judge's build it evaluates nothing, and is compiled away.
///
/// ```
/// let (a, b) = (1, [2, 3]);
/// ricochet::debug!(a + 1, b); // bins/boj1000.rs:9: a + 1 = 2, b = [2, 3]
/// ```
#[macro_export]
macro_rules! debug {
    ($($value:expr),* $(,)?) => {
        if cfg!(debug_assertions) || option_env!("RICO_DEBUG").is_some() {
            let values: &[String] = &[$(format!("{} = {:?}", stringify!($value), $value)),*];
            eprintln!("{}:{}: {}", file!(), line!(), values.join(", "));
        }
    };
}
