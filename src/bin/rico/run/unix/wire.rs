//! Jobs and outcomes as bytes. Both ends are the same executable, so the format is private.

use crate::run::data::Data;
use crate::run::job::{Cost, Ending, Exit, Input, Interactor, Job, Limits, Outcome, Output};
use std::ffi::OsString;
use std::io::{ErrorKind, Read, Result};
use std::os::unix::ffi::{OsStrExt, OsStringExt};
use std::path::PathBuf;
use std::time::Duration;

pub trait Wire: Sized {
    fn put(&self, out: &mut Vec<u8>);
    fn take(source: &mut impl Read) -> Result<Self>;

    fn to_bytes(&self) -> Vec<u8> {
        let mut bytes = Vec::new();
        self.put(&mut bytes);
        bytes
    }
}

impl Wire for u64 {
    fn put(&self, out: &mut Vec<u8>) {
        out.extend(self.to_le_bytes());
    }

    fn take(source: &mut impl Read) -> Result<Self> {
        let mut bytes = [0; 8];
        source.read_exact(&mut bytes).map(|()| u64::from_le_bytes(bytes))
    }
}

impl Wire for bool {
    fn put(&self, out: &mut Vec<u8>) {
        u64::from(*self).put(out);
    }

    fn take(source: &mut impl Read) -> Result<Self> {
        Ok(u64::take(source)? != 0)
    }
}

impl Wire for Vec<u8> {
    fn put(&self, out: &mut Vec<u8>) {
        (self.len() as u64).put(out);
        out.extend(self);
    }

    fn take(source: &mut impl Read) -> Result<Self> {
        let mut bytes = vec![0; u64::take(source)? as usize];
        source.read_exact(&mut bytes).map(|()| bytes)
    }
}

impl Wire for Vec<String> {
    fn put(&self, out: &mut Vec<u8>) {
        (self.len() as u64).put(out);
        for word in self {
            word.put(out);
        }
    }

    fn take(source: &mut impl Read) -> Result<Self> {
        (0..u64::take(source)?).map(|_| String::take(source)).collect()
    }
}

impl Wire for Option<String> {
    fn put(&self, out: &mut Vec<u8>) {
        Vec::from_iter(self.clone()).put(out);
    }

    fn take(source: &mut impl Read) -> Result<Self> {
        Ok(Vec::<String>::take(source)?.pop())
    }
}

impl Wire for String {
    fn put(&self, out: &mut Vec<u8>) {
        self.as_bytes().to_vec().put(out);
    }

    fn take(source: &mut impl Read) -> Result<Self> {
        Ok(String::from_utf8_lossy(&Vec::take(source)?).into_owned())
    }
}

impl Wire for PathBuf {
    fn put(&self, out: &mut Vec<u8>) {
        self.as_os_str().as_bytes().to_vec().put(out);
    }

    fn take(source: &mut impl Read) -> Result<Self> {
        Ok(OsString::from_vec(Vec::take(source)?).into())
    }
}

impl Wire for Duration {
    fn put(&self, out: &mut Vec<u8>) {
        (self.as_nanos() as u64).put(out);
    }

    fn take(source: &mut impl Read) -> Result<Self> {
        u64::take(source).map(Duration::from_nanos)
    }
}

/// A struct travels as its fields, in order.
macro_rules! wire_fields {
    ($own:ident: $($field:ident),*) => {
        impl Wire for $own {
            fn put(&self, out: &mut Vec<u8>) {
                $(self.$field.put(out);)*
            }

            fn take(source: &mut impl Read) -> Result<Self> {
                Ok($own { $($field: Wire::take(source)?),* })
            }
        }
    };
}

/// An enum travels as its variant's tag, then the variant's field, if it has one.
macro_rules! wire_variants {
    ($own:ident: $($tag:literal => $variant:ident { $($field:tt: $value:ident)? }),*) => {
        impl Wire for $own {
            fn put(&self, out: &mut Vec<u8>) {
                match self {
                    $($own::$variant { $($field: $value)? } => {
                        <u64 as Wire>::put(&$tag, out);
                        $($value.put(out);)?
                    })*
                }
            }

            fn take(source: &mut impl Read) -> Result<Self> {
                match u64::take(source)? {
                    $($tag => Ok($own::$variant { $($field: Wire::take(source)?)? }),)*
                    _ => Err(ErrorKind::InvalidData.into()),
                }
            }
        }
    };
}

wire_variants!(Data: 0 => Bytes { 0: bytes }, 1 => File { 0: path });
wire_variants!(Input:
    0 => Empty {},
    1 => File { 0: path },
    2 => PipedFile { 0: path },
    3 => Interactor { 0: interactor }
);
wire_variants!(Output: 0 => Discard {}, 1 => Keep { 0: path });
wire_variants!(Ending:
    0 => Exited { 0: code },
    1 => Killed { 0: signal },
    2 => NotStarted { 0: cause },
    3 => OverTime { 0: limit },
    4 => OverMemory { kb: limit },
    5 => OverOutput { bytes: limit },
    6 => Idle { 0: limit },
    7 => Dismissed {}
);
wire_fields!(Limits: cpu, memory_kb, counts_reserved, stack_bytes, output_bytes);
wire_fields!(Interactor: command, success);
wire_fields!(Job: command, input, output, limits, folder, shows_backtrace);
wire_fields!(Exit: ending, stderr);
wire_fields!(Cost: cpu, wall, memory_kb);
wire_fields!(Outcome: exit, cost, output, interactor);
