use crate::sandbox::{wait_until, Running, Sandbox};
use std::io::{Read, Write};
use std::net::{Shutdown, SocketAddr, TcpStream};

const PROBLEM: &str = r#"{"name": "A+B", "url": "https://www.acmicpc.net/problem/1001", "memoryLimit": 128,
    "timeLimit": 500, "tests": [{"input": "1\n", "output": "1\n"}, {"input": "2", "output": "2"}]}"#;

/// The listener, and the addresses that it says it has.
pub fn listening(sandbox: &Sandbox) -> (Running, Vec<SocketAddr>) {
    let listener = sandbox.start("listen --port 0");
    wait_until(|| sandbox.read("log").contains('\n'));
    (listener, sandbox.read("log").split([' ', ';']).filter_map(|word| word.parse().ok()).collect())
}

fn status_of(mut stream: TcpStream) -> u16 {
    let mut response = String::new();
    stream.read_to_string(&mut response).unwrap();
    response.split(' ').nth(1).unwrap().parse().unwrap()
}

pub fn send(address: SocketAddr, request: &str) -> u16 {
    let mut stream = TcpStream::connect(address).unwrap();
    stream.write_all(request.as_bytes()).and_then(|()| stream.shutdown(Shutdown::Write)).unwrap();
    status_of(stream)
}

fn post(origin: &str, body: &str) -> String {
    format!(
        "POST / HTTP/1.1\r\nOrigin: {origin}\r\nContent-Type: \
         application/json\r\nContent-Length: {}\r\n\r\n{body}",
        body.len()
    )
}

pub fn from_extension(body: &str) -> String {
    post("chrome-extension://abc", body)
}

#[test]
fn a_contest_arrives_on_either_loopback_address() {
    let sandbox = Sandbox::started();
    let (_listener, addresses) = listening(&sandbox);
    assert!(addresses.iter().all(|address| address.ip().is_loopback()));
    assert_eq!(addresses.len(), 1 + usize::from(std::net::TcpListener::bind("[::1]:0").is_ok()));
    std::thread::scope(|scope| {
        for (number, &address) in (1001..1007).zip(addresses.iter().cycle()) {
            scope.spawn(move || {
                assert_eq!(
                    send(address, &from_extension(&PROBLEM.replace("1001", &number.to_string()))),
                    200
                )
            });
        }
    });
    assert_eq!(sandbox.read("Cargo.toml").matches("[[bin]]").count(), 7);
    sandbox.rico("test 1004 --json").gives("AC AC").says("limits 0.5 s, 128 MB");
    sandbox.write("bins/boj1001.rs", "mine");
    assert_eq!(send(addresses[0], &from_extension(PROBLEM)), 200);
    assert!(
        sandbox.read("bins/boj1001.rs") == "mine" && !sandbox.has("inputs/boj1001/sample-3.in")
    );
}

#[test]
fn bad_requests_are_refused_and_outlived() {
    let sandbox = Sandbox::bare();
    let (_listener, addresses) = listening(&sandbox);
    let silent = TcpStream::connect(addresses[0]).unwrap();
    for (request, status) in [
        (post("https://example.com", PROBLEM), 403),
        (post("null", PROBLEM), 403),
        ("GET / HTTP/1.1\r\n\r\n".into(), 405),
        ("POST / HTTP/1.1\r\nContent-Length: 99999999999\r\n\r\n".into(), 413),
        ("POST / HTTP/1.1\r\nContent-Length: 9\r\n\r\n{}".into(), 400),
        ("x".repeat(20_000), 431),
        (from_extension(&"[".repeat(100_000)), 400),
        (from_extension(r#"{"name": "A", "tests": [1]}"#), 400),
    ] {
        assert_eq!(send(addresses[0], &request), status, "{request:.80}");
    }
    assert!(!sandbox.has("bins"));
    assert_eq!(send(addresses[0], &from_extension(PROBLEM)), 200);
    assert_eq!(status_of(silent), 408);
}

#[test]
fn a_title_and_a_url_stay_text() {
    let sandbox = Sandbox::started();
    let (_listener, addresses) = listening(&sandbox);
    let body = r#"{"name": "../x\n- time: 0 s\rcompile_error!(\"\");\u202e\u001b", "url": "https://example.com/../\n- checker: x",
        "tests": [{"input": "1", "output": "1"}]}"#;
    assert_eq!(send(addresses[0], &from_extension(body)), 200);
    sandbox.rico("test --json").gives("AC AC");
    assert!(
        sandbox.read("log").contains("created bins/x_time")
            && !sandbox.read("log").contains('\x1b')
    );
}

#[test]
fn a_problem_that_uses_named_files_has_them_in_its_header() {
    let sandbox = Sandbox::bare();
    let (_listener, addresses) = listening(&sandbox);
    let body = PROBLEM.replacen(
        '{',
        r#"{"input": {"type": "file", "fileName": "milk.in"}, "output": {"type": "stdout"},"#,
        1,
    );
    assert_eq!(send(addresses[0], &from_extension(&body)), 200);
    let source = sandbox.read("bins/boj1001.rs");
    assert!(source.contains("//! - input-file: milk.in\n") && !source.contains("output-file"));
}
