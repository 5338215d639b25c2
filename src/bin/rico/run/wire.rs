//! Jobs and outcomes as bytes. Both ends are the same executable, so the format is private.

use super::{Cost, Data, Ending, Exit, Job, Limits, Outcome};
use std::io::{Read, Result};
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
        self.iter().for_each(|word| word.put(out));
    }

    fn take(source: &mut impl Read) -> Result<Self> {
        (0..u64::take(source)?).map(|_| String::take(source)).collect()
    }
}

/// A type that travels as another.
macro_rules! wire_as {
    ($own:ty, $other:ty, $there:expr, $back:expr) => {
        impl Wire for $own {
            fn put(&self, out: &mut Vec<u8>) {
                let there: fn(&$own) -> $other = $there;
                there(self).put(out);
            }

            fn take(source: &mut impl Read) -> Result<Self> {
                <$other>::take(source).map($back)
            }
        }
    };
}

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

/// An enum's variant and its contents.
#[derive(Default)]
struct Variant {
    tag: u64,
    number: u64,
    bytes: Vec<u8>,
}

fn text(bytes: Vec<u8>) -> String {
    String::from_utf8_lossy(&bytes).into_owned()
}

const PLAIN_ENDINGS: [Ending; 5] =
    [Ending::OverTime, Ending::OverMemory, Ending::OverOutput, Ending::Idle, Ending::Dismissed];

wire_as!(bool, u64, |&flag| flag.into(), |number| number != 0);
wire_as!(Duration, u64, |time| time.as_nanos() as u64, Duration::from_nanos);
wire_as!(String, Vec<u8>, |text| text.clone().into(), text);
wire_as!(
    Data,
    Variant,
    |data| match data {
        Data::Bytes(bytes) => Variant { tag: 0, number: 0, bytes: bytes.clone() },
        Data::File(path) => Variant { tag: 1, number: 0, bytes: path.display().to_string().into() },
    },
    |Variant { tag, bytes, .. }| if tag == 0 {
        Data::Bytes(bytes)
    } else {
        Data::File(text(bytes).into())
    }
);
wire_as!(
    Ending,
    Variant,
    |ending| match ending {
        Ending::Exited(code) => Variant { tag: 0, number: *code, bytes: Vec::new() },
        Ending::Signalled(name) => Variant { tag: 1, number: 0, bytes: name.clone().into() },
        Ending::NotStarted(cause) => Variant { tag: 2, number: 0, bytes: cause.clone().into() },
        plain => Variant {
            tag: 3,
            number: PLAIN_ENDINGS.iter().take_while(|&other| other != plain).count() as u64,
            bytes: Vec::new()
        },
    },
    |Variant { tag, number, bytes }| match tag {
        0 => Ending::Exited(number),
        1 => Ending::Signalled(text(bytes)),
        2 => Ending::NotStarted(text(bytes)),
        _ => PLAIN_ENDINGS[number as usize].clone(),
    }
);
wire_fields!(Variant: tag, number, bytes);
wire_fields!(Limits: cpu, memory_kb, stack_bytes, output_bytes);
wire_fields!(Job: command, input, partner, is_dialogue, limits, spill);
wire_fields!(Exit: ending, stderr);
wire_fields!(Cost: cpu, wall, memory_kb);
wire_fields!(Outcome: exit, cost, output, partner);
