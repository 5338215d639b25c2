//! Short names for long contents.

/// A 64-bit FNV-1a digest: the same in every build, which std's hashers do not promise.
pub fn digest(bytes: impl AsRef<[u8]>) -> u64 {
    let mut hash = 0xcbf2_9ce4_8422_2325;
    for &byte in bytes.as_ref() {
        hash = (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
    }
    hash
}
