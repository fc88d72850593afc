//! What the charts share.

use std::fmt::{self, Formatter};

pub type Point = (f64, f64);

pub const GREY: &str = r##"fill="#555""##;
pub const ENDING_AT_POINT: &str = r#"text-anchor="end""#;
/// Turns the axes with the text, so that what lies at `(x, y)` is written at `(-y, x)`.
pub const UPRIGHT: &str = r#"transform="rotate(-90)""#;

/// Opens a document of this `size`, and writes its title and `headline` from `left`.
pub fn begin(
    f: &mut Formatter<'_>,
    (width, height): Point,
    left: f64,
    title: &str,
    [games, rules]: &[String; 2],
) -> fmt::Result {
    writeln!(f, r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}""#)?;
    writeln!(f, r#" viewBox="0 0 {width} {height}" font-family="sans-serif" font-size="13">"#)?;
    writeln!(f, "<title>{title}</title>")?;
    writeln!(f, r#"<rect width="100%" height="100%" fill="white"/>"#)?;
    text(f, (left, 30.0), r#"font-size="18""#, title)?;
    text(f, (left, 52.0), GREY, games)?;
    text(f, (left, 69.0), GREY, rules)
}

/// Writes `words`, in smaller type if they would run off the page.
pub fn text(f: &mut Formatter<'_>, (x, y): Point, style: &str, words: &str) -> fmt::Result {
    const FITS: usize = 90;
    write!(f, r#"<text x="{x:.1}" y="{y:.1}" {style}"#)?;
    let length = words.chars().count();
    if length >= FITS {
        write!(f, r#" font-size="{}%""#, 100 * FITS / length)?;
    }
    writeln!(f, ">{}</text>", escaped(words))
}

/// `words` as XML text. They must be free of control characters already.
pub fn escaped(words: &str) -> String {
    let escaped = words.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;");
    escaped.replace(['\u{FFFE}', '\u{FFFF}'], "\u{FFFD}")
}
