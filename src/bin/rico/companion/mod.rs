//! The Competitive Companion protocol: a browser extension posts each problem to a loopback port.

mod http;
mod message;

pub use message::Received;

use http::Refusal;
use std::io::ErrorKind;
use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, TcpListener, TcpStream};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Mutex, PoisonError};

/// Each connection has a thread, so a silent one holds up no other.
const MAX_CONNECTIONS: usize = 128;

pub struct Server {
    listeners: Vec<TcpListener>,
}

impl Server {
    /// `localhost` may mean either kind of address. A machine may lack one of them.
    pub fn bind(mut port: u16) -> Result<Self, String> {
        let mut listeners = Vec::new();
        let mut failure = String::new();
        for address in [IpAddr::from(Ipv4Addr::LOCALHOST), Ipv6Addr::LOCALHOST.into()] {
            match TcpListener::bind((address, port))
                .and_then(|listener| Ok((listener.local_addr()?.port(), listener)))
            {
                Ok((bound, listener)) => {
                    port = bound;
                    listeners.push(listener);
                }
                Err(error) if error.kind() == ErrorKind::AddrInUse => {
                    return Err(format!(
                        "port {port} is in use; stop the other listener, or pass --port"
                    ))
                }
                Err(error) => failure = format!("cannot listen on port {port}: {error}"),
            }
        }
        if listeners.is_empty() {
            Err(failure)
        } else {
            Ok(Server { listeners })
        }
    }

    pub fn addresses(&self) -> Vec<String> {
        self.listeners
            .iter()
            .filter_map(|listener| listener.local_addr().ok())
            .map(|address| address.to_string())
            .collect()
    }

    /// Hands each problem to `store`, one at a time, and each refusal to `complain`. Never returns.
    pub fn serve(&self, store: impl Fn(Received) -> Result<(), String> + Send, complain: fn(&str)) {
        let store = &Mutex::new(store);
        let open = &AtomicUsize::new(0);
        let answer = move |stream: TcpStream| {
            let result = http::read_post(&stream).and_then(|body| {
                let store = store.lock().unwrap_or_else(PoisonError::into_inner);
                store(Received::parse(&body).map_err(|cause| Refusal(400, cause))?)
                    .map_err(|cause| Refusal(500, cause))
            });
            if let Err(Refusal(_, cause)) = &result {
                complain(&format!("refused a request: {cause}"));
            }
            http::respond(stream, result);
            open.fetch_sub(1, Ordering::Relaxed);
        };
        std::thread::scope(|scope| {
            for listener in &self.listeners {
                scope.spawn(move || loop {
                    // Further connections wait in the system's queue.
                    if open.load(Ordering::Relaxed) < MAX_CONNECTIONS {
                        if let Ok((stream, _)) = listener.accept() {
                            open.fetch_add(1, Ordering::Relaxed);
                            scope.spawn(move || answer(stream));
                            continue;
                        }
                    }
                    std::thread::sleep(std::time::Duration::from_millis(20));
                });
            }
        });
    }
}
