//! An invitation, as people paste it.

use std::fmt::{self, Display};
use std::net::IpAddr;

use anyhow::{Context, bail, ensure};
use ureq::http::Uri;

const ID_LENGTH: usize = 32;

const LONGEST: usize = 2048;

const SHAPE: &str = "an invitation looks like http://ADDRESS:PORT/#join/ID";

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Link {
    /// The scheme, the host and any sub-path, spelt one way and with no final slash.
    pub base: String,
    /// The host, with its port if that is not the usual one.
    pub server: String,
    pub game: String,
    /// Whether the server is on this computer.
    pub is_local: bool,
    /// Whether it is the address at which the page watches.
    pub is_for_watching: bool,
}

pub fn is_game_id(text: &str) -> bool {
    text.len() == ID_LENGTH && text.bytes().all(|it| matches!(it, b'0'..=b'9' | b'a'..=b'f'))
}

impl Link {
    /// Finds the link in `text`, which may have words or quotes round it, and line breaks in it.
    pub fn find(text: &str) -> anyhow::Result<Self> {
        ensure!(text.len() <= LONGEST, "that link is longer than the limit of {LONGEST} bytes");
        // Lowering ASCII keeps every offset.
        let lowered = text.to_ascii_lowercase();
        let mark = ["#join/", "%23join/", "#watch/"]
            .into_iter()
            .find_map(|it| Some((lowered.find(it)?, it)));
        let Some((end, mark)) = mark else { bail!("that link names no game; {SHAPE}") };
        let game = read_id(&lowered[end + mark.len()..])?;
        let address = match ["http://", "https://"].map(|it| lowered[..end].rfind(it)).iter().max()
        {
            Some(&Some(start)) => text[start..end].to_owned(),
            _ if lowered.contains("://") => bail!("a link must begin with http:// or https://"),
            _ => format!("http://{}", text[..end].trim_start_matches(is_wrapping)),
        };
        let address: String = address.chars().filter(|&it| !is_blank(it)).collect();
        let link = Self::at(&address, game);
        let link = link.with_context(|| format!("that link has no usable address; {SHAPE}"))?;
        Ok(Self { is_for_watching: mark == "#watch/", ..link })
    }

    fn at(address: &str, game: String) -> Option<Self> {
        let uri: Uri = address.parse().ok()?;
        let scheme = uri.scheme_str()?.to_ascii_lowercase();
        let host = uri.host().filter(|it| !it.is_empty())?.to_ascii_lowercase();
        // Anything but a port would be a password, or a host in disguise.
        let authority = uri.authority()?.as_str().to_ascii_lowercase();
        let port = match authority.strip_prefix(&host)? {
            "" => None,
            rest => Some(rest.strip_prefix(':')?.parse::<u16>().ok()?),
        };
        let usual_port = if scheme == "https" { 443 } else { 80 };
        let server = match port {
            Some(port) if port != usual_port => format!("{host}:{port}"),
            _ => host.clone(),
        };
        // A page's requests are relative to its folder.
        let folder = match uri.path().rsplit_once('/') {
            Some((folder, file)) if file.rsplit_once('.').is_some_and(|it| it.1 == "html") => {
                folder
            }
            _ => uri.path().trim_end_matches('/'),
        };
        // The link is shown again inside a command, which a shell must not act on.
        let is_plain = |c: char| c.is_ascii_alphanumeric() || "-._~%/:[]+@".contains(c);
        let base = format!("{scheme}://{server}{folder}");
        let is_local = is_loopback(&host);
        base.chars().all(is_plain).then_some(Self {
            base,
            server,
            game,
            is_local,
            is_for_watching: false,
        })
    }
}

impl Display for Link {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}/#join/{}", self.base, self.game)
    }
}

/// The ID that `text` begins with.
fn read_id(text: &str) -> anyhow::Result<String> {
    let mut rest = text.chars();
    let id: String = rest.by_ref().filter(|&it| !is_blank(it)).take(ID_LENGTH).collect();
    let goes_on = rest.next().is_some_and(char::is_alphanumeric);
    ensure!(
        is_game_id(&id) && !goes_on,
        "that link is cut short or mistyped: it should end in {ID_LENGTH} of 0-9 and a-f"
    );
    Ok(id)
}

fn is_blank(c: char) -> bool {
    c.is_whitespace() || "\u{FEFF}\u{200B}".contains(c)
}

fn is_wrapping(c: char) -> bool {
    !c.is_alphanumeric() && c != '['
}

fn is_loopback(host: &str) -> bool {
    let host = host.trim_end_matches('.');
    match host.trim_matches(['[', ']']).parse::<IpAddr>() {
        Ok(address) => address.to_canonical().is_loopback() || address.is_unspecified(),
        Err(_) => host == "localhost" || host.ends_with(".localhost"),
    }
}

#[cfg(test)]
mod tests {
    use super::Link;

    const ID: &str = "0123456789abcdef0123456789abcdef";

    fn find(text: &str) -> anyhow::Result<Link> {
        Link::find(&text.replace("ID", ID))
    }

    #[test]
    fn a_link_is_found_however_it_is_pasted() {
        for text in [
            "http://den:7654/#join/ID",
            "  'http://den:7654/#join/ID'.\n",
            "Join me at <HTTP://Den:7654/#JOIN/ID>, and be quick",
            "“den:7654#join/ID”",
            "http://den:7654/?from=mail%23join/ID",
            "http://den:7654/battleship.html#join/ID/",
            "http://den: 7654/#join/0123456789ABCDEF\n  0123456789abcdef add",
        ] {
            let link = find(text).unwrap();
            assert_eq!(link.to_string(), format!("http://den:7654/#join/{ID}"), "{text}");
        }
        let link = find("https://club.example:443/games/Sea/#join/ID").unwrap();
        assert_eq!(link.base, "https://club.example/games/Sea");
        assert!(!link.is_for_watching && find("den/#watch/ID").unwrap().is_for_watching);
    }

    #[test]
    fn what_is_no_link_is_told_why() {
        for (text, cause) in [
            ("", "names no game"),
            ("http://den:7654/", "names no game"),
            ("http://den/#join/0123", "cut short"),
            ("http://den/#join/ID0", "cut short"),
            ("ftp://den/#join/ID", "must begin with"),
            ("#join/ID", "no usable address"),
            ("http://den:99999/#join/ID", "no usable address"),
            ("http://den@elsewhere/#join/ID", "no usable address"),
            ("http://den/$(true)/#join/ID", "no usable address"),
        ] {
            let error = find(text).unwrap_err().to_string();
            assert!(error.contains(cause), "{text}: {error}");
        }
    }

    #[test]
    fn loopback_is_known_by_any_of_its_names() {
        let is_loopback = |host| find(&format!("http://{host}:1/#join/ID")).unwrap().is_local;
        assert!(
            ["localhost", "127.0.0.2", "[::1]", "[::ffff:127.0.0.1]"].into_iter().all(is_loopback)
        );
        assert!(!["localhost.example", "192.0.2.1"].into_iter().any(is_loopback));
    }
}
