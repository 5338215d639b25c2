//! The types that [`Writer::put`] takes.

use super::Writer;
use std::io::Write;

/// A value that can be written. Numbers come out as `format!("{}")` gives them.
pub trait Writable {
    /// Writes the value, with nothing after it.
    fn write_to<W: Write>(&self, out: &mut Writer<W>);
}

/// A float with so many decimals: `Fixed(0.5, 3)` is `0.500`.
#[derive(Clone, Copy, Debug)]
pub struct Fixed(pub f64, pub usize);

impl Writable for Fixed {
    fn write_to<W: Write>(&self, out: &mut Writer<W>) {
        write!(out, "{:.*}", self.1, self.0);
    }
}

macro_rules! writable {
    ($([$($generics:tt)*] $t:ty),* => |$value:pat_param, $out:ident| $body:expr) => {$(
        impl<$($generics)*> Writable for $t {
            #[inline(always)]
            fn write_to<W: Write>(&self, $out: &mut Writer<W>) {
                let $value = self;
                $body
            }
        }
    )*};
    ($($t:ty),* => $($rest:tt)*) => {
        writable!($([] $t),* => $($rest)*);
    };
}

writable!(u8, u16, u32, u64, usize => |&n, out| out.integer(false, n as u64));
writable!(i8, i16, i32, i64, isize => |&n, out| out.integer(n < 0, n.unsigned_abs() as u64));
writable!(u128, i128, f32, f64, bool => |value, out| write!(out, "{value}"));
writable!(str, String => |text, out| out.bytes(text.as_bytes()));
writable!(char => |letter, out| match letter.encode_utf8(&mut [0; 4]).as_bytes() {
    &[byte] => out.byte(byte),
    bytes => out.bytes(bytes),
});
writable!([T: Writable + ?Sized] &T => |&value, out| value.write_to(out));
writable!([T: Writable] [T], [T: Writable] Vec<T>, [T: Writable, const N: usize] [T; N]
    => |values, out| out.join(values, " "));

macro_rules! writable_tuples {
    ($(($($t:ident $field:tt)*))*) => {$(
        writable!([A: Writable, $($t: Writable),*] (A, $($t),*) => |tuple, out| {
            out.put(&tuple.0);
            $(out.byte(b' '); out.put(&tuple.$field);)*
        });
    )*};
}

writable_tuples!((B 1) (B 1 C 2) (B 1 C 2 D 3) (B 1 C 2 D 3 E 4) (B 1 C 2 D 3 E 4 F 5));
