//! Short names for long contents.

use std::io::{self, Write};

/// A 64-bit FNV-1a digest: the same in every build, which std's hashers do not promise.
pub fn digest(bytes: impl AsRef<[u8]>) -> u64 {
    let mut digest = Digest::default();
    digest.add(bytes.as_ref());
    digest.0
}

/// The [`digest`] of what has been written to it.
pub struct Digest(pub u64);

impl Default for Digest {
    fn default() -> Self {
        Digest(0xcbf2_9ce4_8422_2325)
    }
}

impl Digest {
    fn add(&mut self, bytes: &[u8]) {
        for &byte in bytes {
            self.0 = (self.0 ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
        }
    }
}

impl Write for Digest {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.add(bytes);
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
