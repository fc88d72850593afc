use battleship_core::Rules;
use serde::Serialize;
use serde::de::DeserializeOwned;
use wasm_bindgen::JsError;

/// A failure is thrown as an `Error` with its message.
pub type Result<T> = std::result::Result<T, JsError>;

pub fn read<T: DeserializeOwned>(json: &str) -> Result<T> {
    serde_json::from_str(json).map_err(|error| {
        // The caller gave a value and never saw this text, so a place in it would mean nothing.
        let place = format!(" at line {} column {}", error.line(), error.column());
        JsError::new(error.to_string().trim_end_matches(&place))
    })
}

pub fn write(value: &impl Serialize) -> Result<String> {
    Ok(serde_json::to_string(value)?)
}

/// Rules as their text or as their object.
pub fn read_rules(json: &str) -> Result<Rules> {
    if json.starts_with('"') { Ok(read::<String>(json)?.parse()?) } else { read(json) }
}
