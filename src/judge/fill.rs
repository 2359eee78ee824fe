//! Templates with placeholders.

use super::template;

/// The template at `path`, with each `{name}` replaced by its value. The values are put in one
/// after the other, so one may hold the placeholder of a later one.
pub fn fill(path: &str, values: &[(impl AsRef<str>, impl AsRef<str>)]) -> String {
    let text = template::text(path).to_owned();
    values.iter().fold(text, |text, (name, value)| {
        text.replace(&format!("{{{}}}", name.as_ref()), value.as_ref())
    })
}
