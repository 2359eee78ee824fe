//! JSON objects whose fields keep their order.
//!
//! `serde_json` can do that with its feature `preserve_order`, but Cargo would then turn the
//! feature on for the user's whole build, and change their own output.

use serde_json::Value;

/// An object on one line.
pub fn object<'a>(fields: impl IntoIterator<Item = (&'a str, Value)>) -> String {
    let field = |(name, value)| format!("{}:{value}", Value::from(name));
    let fields: Vec<_> = fields.into_iter().map(field).collect();
    format!("{{{}}}", fields.join(","))
}
