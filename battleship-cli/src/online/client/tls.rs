//! Whom an `https` server must be vouched for by.

use std::env;
use std::path::Path;
use std::sync::Arc;

use anyhow::{Context, ensure};
use ureq::tls::{PemItem, RootCerts, TlsConfig, parse_pem};

use crate::shared::input::read_file;

/// Names a file of certificates to trust in place of Mozilla's, as it does for other programs.
const VARIABLE: &str = "SSL_CERT_FILE";

pub fn config() -> anyhow::Result<TlsConfig> {
    let roots = match env::var_os(VARIABLE).filter(|path| !path.is_empty()) {
        Some(path) => read_roots(Path::new(&path)).context(VARIABLE)?,
        None => RootCerts::WebPki,
    };
    #[allow(deprecated, reason = "a game needs no post-quantum key exchange")]
    let provider = Arc::new(rustls::crypto::ring::default_provider());
    Ok(TlsConfig::builder().unversioned_rustls_crypto_provider(provider).root_certs(roots).build())
}

fn read_roots(path: &Path) -> anyhow::Result<RootCerts> {
    let text = read_file(path)?;
    let mut certificates = Vec::new();
    for item in parse_pem(text.as_bytes()) {
        if let PemItem::Certificate(certificate) = item? {
            certificates.push(certificate);
        }
    }
    ensure!(!certificates.is_empty(), "{} has no certificate", path.display());
    Ok(RootCerts::new_with_certs(&certificates))
}
