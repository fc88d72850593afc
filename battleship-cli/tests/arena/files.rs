//! What every command promises about the files that it is given.

use crate::{failure, run};

#[test]
fn what_is_not_text_is_to_be_saved_as_text() {
    let utf16 = |to_bytes: fn(u16) -> [u8; 2]| {
        "Ann,hunt\n".encode_utf16().flat_map(to_bytes).collect::<Vec<u8>>()
    };
    // An xlsx or ods file is a zip archive, and an xls file is a compound document.
    let zip = b"PK\x03\x04\x14\x00\x06\x00\x08\x00[Content_Types].xml".to_vec();
    let compound = b"\xD0\xCF\x11\xE0\xA1\xB1\x1A\xE1\x00\x00\x00\x00".to_vec();
    let over_the_limit = zip.repeat(40_000);
    let files = [zip, compound, over_the_limit, utf16(u16::to_le_bytes), utf16(u16::to_be_bytes)];
    let readers = [
        "duel --roster -",
        "check --roster -",
        "bench hunt --placer file:-",
        "place --placer file:-",
        "merge -",
        "analyze -",
        "replay -",
        "review -",
    ];
    for line in readers {
        for file in &files {
            let message = failure(&run(line, file.clone()));
            let advice = "standard input: it is not plain text; save the file as UTF-8 text";
            assert!(message.contains(advice), "{line}: {message}");
        }
    }
}
