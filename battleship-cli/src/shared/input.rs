//! Reading text as editors and shells write it, within limits.

use std::fs::File;
use std::io::{self, BufRead, BufReader, Read};
use std::path::Path;

use anyhow::{Context, ensure};
use battleship_core::Record;
use encoding_rs_io::DecodeReaderBytesBuilder;

/// The largest file that is read, in bytes.
pub const LARGEST_FILE: u64 = 1 << 20;

/// The most of a typed line that is kept, in bytes.
const LONGEST_LINE: usize = 4096;

const NOT_TEXT: &str =
    "it is not plain text; save the file as UTF-8 text (in a spreadsheet, as \"CSV UTF-8\")";

/// What a message calls the file at `path`.
pub fn name_of(path: &Path) -> String {
    if path == "-" { "standard input".into() } else { path.display().to_string() }
}

/// The text of a UTF-8 or UTF-16 file, or of standard input if `path` is `-`. Bytes that are not
/// text become U+FFFD, which is harmless in a comment and which no parser takes anywhere else.
pub fn read_file(path: &Path) -> anyhow::Result<String> {
    read_file_up_to(path, LARGEST_FILE)
}

/// As [`read_file`], with another limit in bytes.
pub fn read_file_up_to(path: &Path, limit: u64) -> anyhow::Result<String> {
    read_text(path, limit).with_context(|| name_of(path))
}

/// As [`read_file`], for text of any length that is read bit by bit.
#[cfg(feature = "arena")]
pub fn stream_file(path: &Path) -> anyhow::Result<Box<dyn BufRead>> {
    let source = open(path).with_context(|| name_of(path))?;
    decode_file(source).with_context(|| name_of(path))
}

/// The game record in a file, as [`read_file`] finds it.
pub fn read_record(path: &Path) -> anyhow::Result<Record> {
    read_file(path)?.parse().with_context(|| name_of(path))
}

fn open(path: &Path) -> io::Result<Box<dyn BufRead>> {
    if path == "-" {
        return Ok(Box::new(io::stdin().lock()));
    }
    Ok(Box::new(BufReader::new(File::open(path)?)))
}

fn read_text(path: &Path, limit: u64) -> anyhow::Result<String> {
    let mut limited = open(path)?.take(limit + 1);
    let mut utf8 = Vec::new();
    decode_file(&mut limited)?.read_to_end(&mut utf8)?;
    // This comes before the limit, because what is wrong with a large workbook is not its size.
    ensure!(!utf8.contains(&0), NOT_TEXT);
    ensure!(limited.limit() > 0, "it is larger than the limit of {} MiB", limit >> 20);
    // Valid text is not copied, as it may be large.
    Ok(String::from_utf8(utf8).unwrap_or_else(|it| String::from_utf8_lossy(it.as_bytes()).into()))
}

/// As [`as_utf8`], but refuses what is not text. Text has no zero bytes, while a workbook, or
/// UTF-16 without a byte-order mark, has some near its start.
fn decode_file<'a>(source: impl BufRead + 'a) -> anyhow::Result<Box<dyn BufRead + 'a>> {
    let mut text = as_utf8(source)?;
    ensure!(!text.fill_buf()?.contains(&0), NOT_TEXT);
    Ok(text)
}

/// `source` without its byte-order mark, and turned into UTF-8 if that mark says UTF-16.
fn as_utf8<'a>(mut source: impl BufRead + 'a) -> io::Result<Box<dyn BufRead + 'a>> {
    // The decoder waits for three bytes, which a person who typed `q` would never send.
    let may_have_mark = matches!(source.fill_buf()?.first(), Some(0xEF | 0xFE | 0xFF));
    if !may_have_mark {
        return Ok(Box::new(source));
    }
    let decoder = DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(source);
    Ok(Box::new(BufReader::new(decoder)))
}

/// The lines of standard input, as they are typed. Bytes that are not text become U+FFFD, and so
/// does the end of an overlong line, which keeps its start from passing for a whole command.
#[derive(Default)]
pub struct TypedLines {
    /// Opened on the first read, so that a prompt can come before it.
    source: Option<Box<dyn BufRead>>,
    /// Whether the last byte was a carriage return, which ends a line with or without a line feed.
    after_return: bool,
}

impl TypedLines {
    /// The next line without its ending, or `None` at the end of input.
    pub fn next_line(&mut self) -> io::Result<Option<String>> {
        let source = match &mut self.source {
            Some(source) => source,
            closed => closed.insert(as_utf8(io::stdin().lock())?),
        };
        let mut line = Vec::new();
        let mut is_cut = false;
        for byte in source.bytes() {
            let byte = byte?;
            let follows_return = self.after_return;
            self.after_return = byte == b'\r';
            match byte {
                b'\n' if follows_return => {}
                b'\n' | b'\r' => return Ok(Some(as_text(&line, is_cut))),
                _ if line.len() < LONGEST_LINE => line.push(byte),
                _ => is_cut = true,
            }
        }
        if line.is_empty() { Ok(None) } else { Ok(Some(as_text(&line, is_cut))) }
    }
}

fn as_text(line: &[u8], is_cut: bool) -> String {
    let mut text = String::from_utf8_lossy(line).into_owned();
    if is_cut {
        text.push(char::REPLACEMENT_CHARACTER);
    }
    text
}

/// The first word of a line, and what follows it.
pub fn split_word(text: &str) -> (&str, &str) {
    let text = text.trim();
    match text.split_once(char::is_whitespace) {
        Some((word, rest)) => (word, rest.trim()),
        None => (text, ""),
    }
}
