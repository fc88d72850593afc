//! A server on loopback that says whatever a test likes.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::{TcpListener, TcpStream};
use std::sync::{Arc, Mutex};
use std::thread;

use rustls::pki_types::pem::PemObject;
use rustls::pki_types::{CertificateDer, PrivateKeyDer};
use rustls::{ServerConfig, ServerConnection, StreamOwned};

pub const CERTIFICATE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/loopback.pem");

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
        Self::start_over(|stream| stream, answer)
    }

    /// Speaks TLS, with the [`CERTIFICATE`].
    pub fn start_secure(answer: impl Fn(&str) -> String + Send + 'static) -> Self {
        let chain = vec![CertificateDer::from_pem_file(CERTIFICATE).unwrap()];
        let key = PrivateKeyDer::from_pem_file(CERTIFICATE).unwrap();
        #[allow(deprecated, reason = "there is only one provider to choose")]
        let config = ServerConfig::builder().with_no_client_auth().with_single_cert(chain, key);
        let config = Arc::new(config.unwrap());
        let secure =
            move |stream| StreamOwned::new(ServerConnection::new(config.clone()).unwrap(), stream);
        Self::start_over(secure, answer)
    }

    fn start_over<S: Read + Write>(
        wrap: impl Fn(TcpStream) -> S + Send + 'static,
        answer: impl Fn(&str) -> String + Send + 'static,
    ) -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let address = listener.local_addr().unwrap().to_string();
        let heads = Arc::<Mutex<Vec<String>>>::default();
        let log = Arc::clone(&heads);
        thread::spawn(move || {
            for mut stream in listener.incoming().flatten().take(MOST_REQUESTS).map(wrap) {
                let head = read_request(&mut stream);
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
    let body = body.to_string();
    let length = body.len();
    format!("HTTP/1.1 {status} X\r\nConnection: close\r\nContent-Length: {length}\r\n\r\n{body}")
}

fn read_request(stream: impl Read) -> String {
    let mut reader = BufReader::new(stream);
    let lines = reader.by_ref().lines().map_while(Result::ok).take_while(|line| !line.is_empty());
    let head = lines.collect::<Vec<_>>().join("\n").to_lowercase();
    let length = header(&head, "content-length").map_or(0, |length| length.parse().unwrap());
    let _ = reader.read_exact(&mut vec![0; length]);
    head
}

pub fn header<'a>(head: &'a str, name: &str) -> Option<&'a str> {
    head.lines().find_map(|line| line.strip_prefix(name)?.strip_prefix(": "))
}
