//! Text inside XML and HTML.

pub fn escape(text: &str) -> String {
    let entities = [
        ('&', "&amp;"),
        ('<', "&lt;"),
        ('>', "&gt;"),
        ('"', "&quot;"),
    ];
    entities
        .iter()
        .fold(text.into(), |text, &(c, entity)| text.replace(c, entity))
}
