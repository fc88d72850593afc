use serde_json::Value;

/// Whether `new` has every key of `old`, with the same value.
pub fn keeps(new: &Value, old: &Value) -> bool {
    match old {
        Value::Object(old) => old.iter().all(|(key, old)| keeps(&new[key], old)),
        Value::Array(old) => old.iter().enumerate().all(|(at, old)| keeps(&new[at], old)),
        _ => new == old,
    }
}
