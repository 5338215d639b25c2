//! One HTTP POST, read within limits of size and time.

use std::io::{self, BufRead, BufReader, Read, Write};
use std::net::{Shutdown, TcpStream};
use std::time::{Duration, Instant};

const MAX_HEAD: u64 = 16 << 10;
const MAX_BODY: u64 = 16 << 20;
/// For the whole request, so that dripping bytes does not stretch it.
const PATIENCE: Duration = Duration::from_secs(5);
/// A browser always says where a POST comes from. Only these are not web pages.
const EXTENSIONS: [&str; 3] =
    ["chrome-extension://", "moz-extension://", "safari-web-extension://"];

/// A status code, and why.
pub struct Refusal(pub u16, pub String);

impl From<io::Error> for Refusal {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::TimedOut | io::ErrorKind::WouldBlock => {
                Refusal(408, format!("it took over {} s to arrive", PATIENCE.as_secs()))
            }
            _ => Refusal(400, error.to_string()),
        }
    }
}

struct DeadlineReader<'s> {
    stream: &'s TcpStream,
    deadline: Instant,
}

impl Read for DeadlineReader<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let left =
            self.deadline.checked_duration_since(Instant::now()).filter(|left| !left.is_zero());
        self.stream.set_read_timeout(Some(left.ok_or(io::ErrorKind::TimedOut)?))?;
        self.stream.read(buffer)
    }
}

/// The body.
pub fn read_post(mut stream: &TcpStream) -> Result<String, Refusal> {
    let refuse = |status, cause: &str| Err(Refusal(status, cause.into()));
    let mut reader = BufReader::new(DeadlineReader { stream, deadline: Instant::now() + PATIENCE })
        .take(MAX_HEAD);
    let mut head = String::new();
    while !head.ends_with("\n\r\n") && !head.ends_with("\n\n") {
        if reader.read_line(&mut head)? == 0 {
            return if reader.limit() == 0 {
                refuse(431, "its headers are over 16 KiB")
            } else {
                refuse(400, "it ends within its headers")
            };
        }
    }
    let header = |name: &'static str| {
        head.lines()
            .skip(1)
            .filter_map(|line| line.split_once(':'))
            .filter(move |(key, _)| key.trim().eq_ignore_ascii_case(name))
            .map(|(_, value)| value.trim())
    };
    if let Some(origin) =
        header("origin").find(|origin| !EXTENSIONS.iter().any(|scheme| origin.starts_with(scheme)))
    {
        return refuse(403, &format!("it comes from a web page ({origin:.100})"));
    }
    if !head.starts_with("POST ") {
        return refuse(405, "it is not a POST");
    }
    let Some(length) = header("content-length").next() else {
        return refuse(411, "it has no Content-Length");
    };
    let Ok(length) = length.parse::<u64>() else {
        return refuse(400, "its Content-Length is not a number");
    };
    if length > MAX_BODY {
        return refuse(413, "it is over 16 MiB");
    }
    if header("expect").next().is_some() {
        stream.write_all(b"HTTP/1.1 100 Continue\r\n\r\n")?;
    }
    let mut body = String::new();
    reader.set_limit(length);
    if (reader.read_to_string(&mut body)? as u64) < length {
        refuse(400, "it is shorter than its Content-Length")
    } else {
        Ok(body)
    }
}

pub fn respond(mut stream: TcpStream, result: Result<(), Refusal>) {
    let (status, body) = match result {
        Ok(()) => ("200 OK".into(), String::new()),
        Err(Refusal(status, cause)) => (format!("{status} Refused"), cause + "\n"),
    };
    let _ = stream.set_write_timeout(Some(PATIENCE));
    let head = format!(
        "HTTP/1.1 {status}\r\nContent-Type: text/plain; \
         charset=utf-8\r\nContent-Length: {}\r\nConnection: close\r\n\r\n",
        body.len()
    );
    let _ =
        stream.write_all((head + &body).as_bytes()).and_then(|()| stream.shutdown(Shutdown::Write));
    // Closing with bytes unread would reset the connection, and lose the answer.
    let _ = io::copy(
        &mut DeadlineReader { stream: &stream, deadline: Instant::now() + Duration::from_secs(1) },
        &mut io::sink(),
    );
}
