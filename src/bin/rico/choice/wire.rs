//! Scripts and reports as bytes. The tool builds the other end itself, so the format is private.

pub trait Wire: Sized {
    fn put(&self, out: &mut Vec<u8>);
    fn take(bytes: &mut &[u8]) -> Option<Self>;

    fn to_bytes(&self) -> Vec<u8> {
        let mut bytes = Vec::new();
        self.put(&mut bytes);
        bytes
    }
}

/// Seven bits a byte, with the sign in the lowest, since a trace has millions of small numbers.
impl Wire for i128 {
    fn put(&self, out: &mut Vec<u8>) {
        let mut bits = ((self << 1) ^ (self >> 127)) as u128;
        while bits >= 0x80 {
            out.push(bits as u8 | 0x80);
            bits >>= 7;
        }
        out.push(bits as u8);
    }

    fn take(bytes: &mut &[u8]) -> Option<Self> {
        let length = bytes.iter().take(19).position(|&byte| byte < 0x80)? + 1;
        let mut bits = 0u128;
        for &byte in bytes[..length].iter().rev() {
            bits = bits << 7 | u128::from(byte & 0x7f);
        }
        *bytes = &bytes[length..];
        Some((bits >> 1) as i128 ^ -((bits & 1) as i128))
    }
}

macro_rules! wire_numbers {
    ($($kind:ty),*) => {$(
        impl Wire for $kind {
            fn put(&self, out: &mut Vec<u8>) {
                (*self as i128).put(out);
            }

            fn take(bytes: &mut &[u8]) -> Option<Self> {
                i128::take(bytes)?.try_into().ok()
            }
        }
    )*};
}
wire_numbers!(u8, u64, usize);

impl Wire for bool {
    fn put(&self, out: &mut Vec<u8>) {
        out.push(u8::from(*self));
    }

    fn take(bytes: &mut &[u8]) -> Option<Self> {
        Some(i128::take(bytes)? != 0)
    }
}

impl<T: Wire> Wire for Vec<T> {
    fn put(&self, out: &mut Vec<u8>) {
        self.len().put(out);
        for item in self {
            item.put(out);
        }
    }

    fn take(bytes: &mut &[u8]) -> Option<Self> {
        (0..usize::take(bytes)?).map(|_| T::take(bytes)).collect()
    }
}

impl<T: Wire> Wire for Option<T> {
    fn put(&self, out: &mut Vec<u8>) {
        self.is_some().put(out);
        if let Some(value) = self {
            value.put(out);
        }
    }

    fn take(bytes: &mut &[u8]) -> Option<Self> {
        Some(if bool::take(bytes)? { Some(T::take(bytes)?) } else { None })
    }
}

impl Wire for String {
    fn put(&self, out: &mut Vec<u8>) {
        self.as_bytes().to_vec().put(out);
    }

    fn take(bytes: &mut &[u8]) -> Option<Self> {
        String::from_utf8(Vec::take(bytes)?).ok()
    }
}

macro_rules! wire_struct {
    ($name:ident: $($field:ident),*) => {
        impl Wire for $name {
            fn put(&self, out: &mut Vec<u8>) {
                $(self.$field.put(out);)*
            }

            fn take(bytes: &mut &[u8]) -> Option<Self> {
                Some($name { $($field: Wire::take(bytes)?),* })
            }
        }
    };
}

macro_rules! wire_enum {
    ($name:ident: $($variant:ident $({ $($field:ident),* })?),*) => {
        impl Wire for $name {
            fn put(&self, out: &mut Vec<u8>) {
                match self {
                    $($name::$variant $({ $($field),* })? => {
                        stringify!($variant).to_owned().put(out);
                        $($($field.put(out);)*)?
                    })*
                }
            }

            fn take(bytes: &mut &[u8]) -> Option<Self> {
                match String::take(bytes)?.as_str() {
                    $(stringify!($variant) => {
                        Some($name::$variant $({ $($field: Wire::take(bytes)?),* })?)
                    })*
                    _ => None,
                }
            }
        }
    };
}

pub(crate) use {wire_enum, wire_struct};
