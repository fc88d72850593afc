//! What a browser is shown: the web page if there is one, or else how to join.

use std::path::{Path, PathBuf};
use std::sync::OnceLock;

use anyhow::{Context, ensure};
use axum::body::Bytes;
use axum::http::{HeaderValue, header};
use axum::response::{Html, IntoResponse, Response};

use super::games::Purpose;
use crate::shared::{folder, input};

const FILE_NAME: &str = "battleship.html";

/// In bytes.
const LARGEST: u64 = 16 << 20;

const NO_PAGE: &str = include_str!("no_page.html");

/// Tells the page that it may offer to start games here.
const CLUB_COOKIE: &str = "battleship-club=1; SameSite=Lax";

pub struct Page {
    path: PathBuf,
    /// Until the file is found, it is looked for at each visit.
    html: OnceLock<Bytes>,
}

impl Page {
    /// The `given` file, which must exist, or else the data folder's, which need not.
    pub fn open(given: Option<&Path>) -> anyhow::Result<Self> {
        let Some(path) = given else {
            let path = folder::required_for_user()?.join(FILE_NAME);
            return Ok(Self { path, html: OnceLock::new() });
        };
        Ok(Self { path: path.into(), html: read(path).context("--page")?.into() })
    }

    /// How to get a page, if there is none.
    pub fn advice(&self) -> Option<String> {
        self.html().is_none().then(|| {
            format!(
                "To let browsers play, run `npm ci && npm run build` in battleship-core/bindings/js \
                 of the source, and copy dist/{FILE_NAME} to {}.",
                self.path.display()
            )
        })
    }

    pub(super) fn answer(&self, purpose: Purpose) -> Response {
        let Some(html) = self.html() else { return Html(NO_PAGE).into_response() };
        let mut response = Html(html).into_response();
        if purpose == Purpose::Club {
            let cookie = HeaderValue::from_static(CLUB_COOKIE);
            response.headers_mut().insert(header::SET_COOKIE, cookie);
        }
        response
    }

    fn html(&self) -> Option<Bytes> {
        if self.html.get().is_none() {
            let _ = self.html.set(read(&self.path).ok()?);
        }
        self.html.get().cloned()
    }
}

fn read(path: &Path) -> anyhow::Result<Bytes> {
    ensure!(path.is_file(), "{} is not a file", path.display());
    Ok(input::read_file_up_to(path, LARGEST)?.into())
}
