//! A server on loopback that says whatever a test likes.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::{TcpListener, TcpStream};
use std::sync::{Arc, Mutex};
use std::thread;

pub const ID: &str = "0123456789abcdef0123456789abcdef";

/// The most requests that are answered.
const MOST_REQUESTS: usize = 500;

pub struct Mock {
    /// Such as `127.0.0.1:4000`.
    pub address: String,
    heads: Arc<Mutex<Vec<String>>>,
}

impl Mock {
    /// `answer` is given a request's line and headers in lower case, and returns all that is sent.
    pub fn start(answer: impl Fn(&str) -> String + Send + 'static) -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let address = listener.local_addr().unwrap().to_string();
        let heads = Arc::<Mutex<Vec<String>>>::default();
        let log = Arc::clone(&heads);
        thread::spawn(move || {
            for mut stream in listener.incoming().flatten().take(MOST_REQUESTS) {
                let head = read_request(&stream);
                log.lock().unwrap().push(head.clone());
                let _ = stream.write_all(answer(&head).as_bytes());
            }
        });
        Self { address, heads }
    }

    pub fn link(&self) -> String {
        format!("http://{}/club/#join/{ID}", self.address)
    }

    /// The requests so far that have `text` in their line or headers.
    pub fn requests(&self, text: &str) -> Vec<String> {
        self.heads.lock().unwrap().iter().filter(|head| head.contains(text)).cloned().collect()
    }
}

pub fn reply(status: u16, body: impl std::fmt::Display) -> String {
    format!("HTTP/1.1 {status} X\r\nConnection: close\r\n\r\n{body}")
}

fn read_request(stream: &TcpStream) -> String {
    const TLS_HANDSHAKE: u8 = 22;
    let mut reader = BufReader::new(stream);
    if reader.fill_buf().is_ok_and(|bytes| bytes.first() == Some(&TLS_HANDSHAKE)) {
        return "tls".into();
    }
    let lines = reader.by_ref().lines().map_while(Result::ok).take_while(|line| !line.is_empty());
    let head = lines.collect::<Vec<_>>().join("\n").to_lowercase();
    let length = header(&head, "content-length").map_or(0, |length| length.parse().unwrap());
    let _ = reader.read_exact(&mut vec![0; length]);
    head
}

pub fn header<'a>(head: &'a str, name: &str) -> Option<&'a str> {
    head.lines().find_map(|line| line.strip_prefix(name)?.strip_prefix(": "))
}
