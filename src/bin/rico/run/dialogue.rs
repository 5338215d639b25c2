//! A dialogue between a program and its interactor. All that is said passes through two threads here,
//! which write it down, and which go on listening to a side whose listener has ended.

use super::data::Data;
use super::job::Output;
use super::referee::Side;
use std::fs::File;
use std::io::{self, BufWriter, ErrorKind, Read, Write};
use std::path::PathBuf;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::{mpsc, Arc, Mutex};
use std::time::Duration;

/// Past this, the transcript says so and stops.
const MAX_TRANSCRIPT: usize = 64 << 20;
/// At most about this long, a message is on its way while neither side runs.
const PASSAGE: Duration = Duration::from_micros(200);

/// A side's stdin and stdout.
pub type Ends = (File, File);

pub struct Dialogue {
    shared: Arc<Shared>,
    /// A copy of each side's stdout. While it is open the other side cannot notice that one's death, so
    /// the side that failed first is always seen first.
    held: [Option<File>; 2],
    /// Disconnects when both threads have ended.
    relays: mpsc::Receiver<()>,
}

#[derive(Default)]
struct Shared {
    program_bytes: AtomicU64,
    messages: AtomicU64,
    transcript: Mutex<Option<Transcript>>,
}

struct Transcript {
    path: PathBuf,
    file: BufWriter<File>,
    length: usize,
    /// Who has started a line and not ended it.
    mid_line: Option<Side>,
}

impl Dialogue {
    /// Returns the ends for each side too. `pipe` makes a reader and a writer.
    pub fn start(
        output: &Output,
        pipe: fn() -> io::Result<(File, File)>,
    ) -> io::Result<(Self, [Ends; 2])> {
        let shared = Arc::new(Shared::default());
        if let Output::Keep(path) = output {
            let file = BufWriter::new(File::create(path)?);
            *shared.transcript() =
                Some(Transcript { path: path.clone(), file, length: 0, mid_line: None });
        }
        let (running, relays) = mpsc::channel();
        let connect = |speaker| {
            let ((heard, stdout), (stdin, told)) = (pipe()?, pipe()?);
            let (shared, running) = (shared.clone(), running.clone());
            std::thread::Builder::new().spawn(move || {
                shared.relay(speaker, heard, told);
                drop(running);
            })?;
            io::Result::Ok((stdout, stdin))
        };
        let (program_writes, partner_reads) = connect(Side::Program)?;
        let (partner_writes, program_reads) = connect(Side::Partner)?;
        let held = [Some(program_writes.try_clone()?), Some(partner_writes.try_clone()?)];
        Ok((
            Dialogue { shared, held, relays },
            [(program_reads, program_writes), (partner_reads, partner_writes)],
        ))
    }

    /// Lets the other side see that this one has ended.
    pub fn release(&mut self, side: Side) {
        self.held[side as usize] = None;
    }

    pub fn program_bytes(&self) -> u64 {
        self.shared.program_bytes.load(Relaxed)
    }

    /// How much of the time since the last call may have gone to passing messages on, and was not idle.
    pub fn time_in_passage(&self) -> Duration {
        PASSAGE * self.shared.messages.swap(0, Relaxed).min(1 << 20) as u32
    }

    /// The transcript, once both sides are gone. A writer that could not be killed does not hold it up.
    pub fn finish(mut self) -> Data {
        self.held = [None, None];
        let _ = self.relays.recv_timeout(Duration::from_secs(1));
        let transcript = self.shared.transcript().take();
        transcript.map_or(Data::default(), |transcript| Data::File(transcript.path))
    }
}

impl Shared {
    fn transcript(&self) -> std::sync::MutexGuard<'_, Option<Transcript>> {
        self.transcript.lock().expect("no holder panics")
    }

    fn relay(&self, speaker: Side, mut heard: File, mut told: File) {
        let mut buffer = vec![0; 1 << 16];
        let mut returns = Returns::default();
        loop {
            let said = match heard.read(&mut buffer) {
                Err(error) if error.kind() == ErrorKind::Interrupted => continue,
                Ok(0) | Err(_) => return,
                Ok(count) => &buffer[..count],
            };
            self.messages.fetch_add(1, Relaxed);
            let said = if speaker == Side::Program {
                self.program_bytes.fetch_add(said.len() as u64, Relaxed);
                said
            } else {
                returns.tidy(said)
            };
            if let Some(transcript) = &mut *self.transcript() {
                let _ = transcript.add(speaker, said);
            }
            let _ = told.write_all(said);
        }
    }
}

/// Turns an interactor's CRLF into LF, as is done for a case's input.
#[derive(Default)]
struct Returns {
    /// The last piece ended in a CR, whose fate the next byte decides.
    is_pending: bool,
    tidy: Vec<u8>,
}

impl Returns {
    fn tidy(&mut self, piece: &[u8]) -> &[u8] {
        self.tidy.clear();
        for &byte in piece {
            if self.is_pending && byte != b'\n' {
                self.tidy.push(b'\r');
            }
            self.is_pending = byte == b'\r';
            if !self.is_pending {
                self.tidy.push(byte);
            }
        }
        &self.tidy
    }
}

impl Transcript {
    fn add(&mut self, speaker: Side, said: &[u8]) -> io::Result<()> {
        for line in said.split_inclusive(|&byte| byte == b'\n') {
            if self.length > MAX_TRANSCRIPT {
                break;
            }
            if self.mid_line != Some(speaker) {
                let label = if speaker == Side::Program { "solution:   " } else { "interactor: " };
                write!(self.file, "{}{label}", if self.mid_line.is_some() { "\n" } else { "" })?;
                self.length += label.len();
            }
            self.file.write_all(line)?;
            self.mid_line = (!line.ends_with(b"\n")).then_some(speaker);
            self.length += line.len();
            if self.length > MAX_TRANSCRIPT {
                write!(
                    self.file,
                    "\n(the rest, past {} MiB, is not kept)\n",
                    MAX_TRANSCRIPT >> 20
                )?;
            }
        }
        Ok(())
    }
}

#[test]
fn only_the_return_of_a_line_ending_is_dropped() {
    let mut returns = Returns::default();
    let pieces = ["a\r\nb\r", "\nc\r", "d\n"].map(|piece| returns.tidy(piece.as_bytes()).to_vec());
    assert_eq!(pieces.concat(), b"a\nb\nc\rd\n");
}
