//! What is known of the standard library's names. A name missing here only makes a paste longer.

fn among(list: &str, name: &str) -> bool {
    list.contains(name) && list.split(' ').any(|listed| listed == name)
}

pub fn is_crate(name: &str) -> bool {
    matches!(name, "std" | "core" | "alloc" | "proc_macro" | "test")
}

pub fn is_primitive(name: &str) -> bool {
    among(
        "bool char str f16 f32 f64 f128 u8 u16 u32 u64 u128 usize i8 i16 i32 i64 i128 isize",
        name,
    )
}

/// The first segment of an attribute that belongs to a tool, such as `clippy::all`.
pub fn is_tool(name: &str) -> bool {
    among("clippy rustfmt rustdoc diagnostic miri rust_analyzer", name)
}

pub fn is_macro(name: &str) -> bool {
    among(
        "assert assert_eq assert_ne cfg compile_error concat dbg debug_assert debug_assert_eq \
         debug_assert_ne eprint eprintln format format_args matches panic print println stringify \
         thread_local todo unimplemented unreachable vec write writeln",
        name,
    )
}

pub fn is_type(name: &str) -> bool {
    is_primitive(name)
        || among(
            "Arc BTreeMap BTreeSet BinaryHeap Bound Box BufReader BufWriter Cell Cow DefaultHasher \
             Duration Entry ErrorKind File Formatter HashMap HashSet Instant LinkedList ManuallyDrop \
             MaybeUninit Mutex NonNull Option Ordering PhantomData RandomState Range RangeInclusive \
             Rc RefCell Result Reverse Stdin StdinLock Stdout StdoutLock String SystemTime \
             UnsafeCell Vec VecDeque Wrapping",
            name,
        )
}

/// Whether an import of this name could be there for its methods.
pub fn may_be_trait(name: &str) -> bool {
    name.starts_with(char::is_uppercase) && name.contains(char::is_lowercase) && !is_type(name)
}

/// Traits whose argument is an output, which the compiler can infer from a lone impl.
pub fn infers_argument(name: &str) -> bool {
    among("AsMut AsRef Borrow BorrowMut Into TryInto RangeBounds", name)
}

/// For a trait of std's that is put to use only by certain words, those words. `is_in_fmt` tells
/// `fmt::Write` from `io::Write`.
pub fn cues(trait_name: &str, is_in_fmt: bool) -> &'static [&'static str] {
    match trait_name {
        "Write" if is_in_fmt => &["fmt"],
        "Sum" => &["Sum", "sum"],
        "Product" => &["Product", "product"],
        "FromIterator" => &["FromIterator", "from_iter", "collect", "try_collect"],
        _ => &[],
    }
}

/// Whether the word is among the [`cues`] of any trait.
pub fn is_cue(word: &str) -> bool {
    ["Write", "Sum", "Product", "FromIterator"].iter().any(|name| cues(name, true).contains(&word))
}
