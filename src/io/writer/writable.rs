//! Writing values: the trait, its impls, and the writer's methods that use it.

use super::{Write, Writer};

/// A value that can be written. Numbers come out as `format!("{}")` gives them.
pub trait Writable {
    /// Writes the value, with nothing after it.
    fn write_to<W: Write>(&self, out: &mut Writer<W>);
}

impl<W: Write> Writer<W> {
    /// Writes a value. The parts of a tuple, slice or `Vec` are separated by spaces.
    #[inline(always)]
    pub fn put<T: Writable>(&mut self, value: T) {
        T::write_to(&value, self);
    }

    /// Writes a value and ends the line.
    #[inline(always)]
    pub fn line<T: Writable>(&mut self, value: T) {
        T::write_to(&value, self);
        self.bytes(b"\n");
    }

    /// Writes the values with `separator` between them, and ends the line.
    #[inline(always)]
    pub fn list(&mut self, values: impl IntoIterator<Item = impl Writable>, separator: &str) {
        for (index, value) in values.into_iter().enumerate() {
            if index > 0 {
                self.bytes(separator.as_bytes());
            }
            value.write_to(self);
        }
        self.bytes(b"\n");
    }

    #[inline(always)]
    fn spaced<T: Writable>(&mut self, values: &[T]) {
        for (index, value) in values.iter().enumerate() {
            if index > 0 {
                self.bytes(b" ");
            }
            T::write_to(value, self);
        }
    }

    /// Writes each row on a line, with `separator` between its cells.
    ///
    /// ```
    /// let mut text = Vec::new();
    /// ricochet::io::Writer::new(&mut text).grid(&vec![vec![1, 2], vec![3, 4]], " ");
    /// assert_eq!(text, b"1 2\n3 4\n");
    /// ```
    pub fn grid(
        &mut self,
        rows: impl IntoIterator<Item = impl IntoIterator<Item = impl Writable>>,
        separator: &str,
    ) {
        for row in rows {
            self.list(row, separator);
        }
    }
}

/// The value if there is one, and else the fallback: `Or(distance, -1)`, `Or(distance, "INF")`.
#[derive(Clone, Copy, Debug)]
pub struct Or<T, F>(pub Option<T>, pub F);

impl<T: Writable, F: Writable> Writable for Or<T, F> {
    fn write_to<W: Write>(&self, out: &mut Writer<W>) {
        match &self.0 {
            Some(value) => T::write_to(value, out),
            None => F::write_to(&self.1, out),
        }
    }
}

/// A float with so many decimals: `Fixed(0.5, 3)` is `0.500`. What rounds to zero has no sign.
#[doc(alias("decimal places", "precision", "소수점"))]
#[derive(Clone, Copy, Debug)]
pub struct Fixed(pub f64, pub usize);

impl Writable for Fixed {
    fn write_to<W: Write>(&self, out: &mut Writer<W>) {
        let Fixed(mut value, decimals) = *self;
        let rounds_to_zero = || format!("{:.decimals$}", -value).bytes().all(|byte| byte <= b'0');
        if value.is_sign_negative() && value > -1.0 && rounds_to_zero() {
            value = 0.0;
        }
        write!(out, "{value:.decimals$}");
    }
}

macro_rules! writable {
    ($($t:ty)* => |$value:tt, $out:tt| $body:block) => {$(
        impl Writable for $t {
            #[inline(always)]
            fn write_to<W: Write>(&$value, $out: &mut Writer<W>) $body
        }
    )*};
}

writable!(u8 u16 u32 u64 usize i8 i16 i32 i64 isize => |self, out| { out.integer(*self as i128) });
writable!(u128 => |self, out| { out.wide(*self) });
writable!(i128 => |self, out| {
    if *self < 0 {
        out.bytes(b"-");
    }
    out.wide(self.unsigned_abs());
});
writable!(f32 f64 bool => |self, out| { out.bytes(self.to_string().as_bytes()) });
writable!(str String => |self, out| { out.bytes(self.as_bytes()) });
writable!(char => |self, out| { out.bytes(self.encode_utf8(&mut [0; 4]).as_bytes()) });

impl<T: Writable + ?Sized> Writable for &T {
    #[inline(always)]
    fn write_to<W: Write>(&self, out: &mut Writer<W>) {
        T::write_to(self, out)
    }
}

impl<T: Writable> Writable for [T] {
    fn write_to<W: Write>(&self, out: &mut Writer<W>) {
        out.spaced(self)
    }
}

impl<T: Writable> Writable for Vec<T> {
    fn write_to<W: Write>(&self, out: &mut Writer<W>) {
        out.spaced(self)
    }
}

impl<T: Writable, const N: usize> Writable for [T; N] {
    fn write_to<W: Write>(&self, out: &mut Writer<W>) {
        out.spaced(self)
    }
}

macro_rules! tuples {
    ($(($($t:ident $field:tt)*))*) => {$(
        impl<A: Writable, $($t: Writable),*> Writable for (A, $($t),*) {
            #[inline(always)]
            fn write_to<W: Write>(&self, out: &mut Writer<W>) {
                A::write_to(&self.0, out);
                $(out.bytes(b" "); $t::write_to(&self.$field, out);)*
            }
        }
    )*};
}

tuples!((B 1) (B 1 C 2) (B 1 C 2 D 3) (B 1 C 2 D 3 E 4) (B 1 C 2 D 3 E 4 F 5));
