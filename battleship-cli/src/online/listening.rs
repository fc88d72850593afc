//! The flags that `host` and `serve` share.

use std::net::{IpAddr, Ipv4Addr, SocketAddr, ToSocketAddrs};
use std::path::PathBuf;

use super::server::Page;

pub const USUAL_PORT: u16 = 7654;

#[derive(clap::Args, Default)]
pub struct ListenOptions {
    /// Where to listen; the port is 7654 unless given, and 0 is any free one
    #[arg(long, value_name = "ADDRESS:PORT", value_parser = read_place)]
    listen: Option<Place>,

    /// The web page to serve [default: battleship.html in the data folder]
    #[arg(long, value_name = "FILE")]
    pub page: Option<PathBuf>,
}

/// An address, a port, or both.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
struct Place {
    ip: Option<IpAddr>,
    port: Option<u16>,
}

impl ListenOptions {
    /// What `--listen` says, with `ip` and `port` for what it leaves out.
    pub fn address(&self, ip: Ipv4Addr, port: u16) -> SocketAddr {
        let given = self.listen.unwrap_or_default();
        SocketAddr::new(given.ip.unwrap_or(ip.into()), given.port.unwrap_or(port))
    }

    pub fn page(&self) -> anyhow::Result<Page> {
        Page::open(self.page.as_deref())
    }
}

fn read_place(text: &str) -> Result<Place, String> {
    let text = text.trim();
    if let Ok(ip) = text.trim_matches(['[', ']']).parse() {
        return Ok(Place { ip: Some(ip), port: None });
    }
    let (host, port) = match text.rsplit_once(':') {
        Some((host, port)) => (host, Some(port)),
        None if text.bytes().all(|byte| byte.is_ascii_digit()) => ("", Some(text)),
        None => (text, None),
    };
    let port = port.map(str::parse).transpose();
    let port = port.map_err(|_| "a port is a number from 0 to 65535, as in 127.0.0.1:7654")?;
    let ip = (!host.is_empty()).then(|| look_up(host)).transpose()?;
    Ok(Place { ip, port })
}

/// Of a name's addresses, IPv4 comes first: `localhost` should be reached as 127.0.0.1.
fn look_up(host: &str) -> Result<IpAddr, String> {
    let found = (host.trim_matches(['[', ']']), 0).to_socket_addrs().into_iter().flatten();
    let ip = found.map(|address| address.ip()).min_by_key(IpAddr::is_ipv6);
    ip.ok_or_else(|| "that is no address; give one such as 127.0.0.1:7654".into())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn what_is_left_out_has_its_default() {
        let read = |text| {
            let options = ListenOptions { listen: Some(read_place(text)?), page: None };
            Ok::<_, String>(options.address(Ipv4Addr::UNSPECIFIED, USUAL_PORT).to_string())
        };
        assert_eq!(read("127.0.0.1:0").unwrap(), "127.0.0.1:0");
        assert_eq!(read("127.0.0.1").unwrap(), "127.0.0.1:7654");
        assert_eq!(read("localhost:80").unwrap(), "127.0.0.1:80");
        assert_eq!(read("[::1]:80").unwrap(), "[::1]:80");
        assert_eq!(read("::1").unwrap(), "[::1]:7654");
        assert_eq!(read(":80").unwrap(), "0.0.0.0:80");
        assert_eq!(read("80").unwrap(), "0.0.0.0:80");
        assert!(read("127.0.0.1:65536").unwrap_err().contains("0 to 65535"));
    }
}
