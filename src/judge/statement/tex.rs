//! A statement as LaTeX. The sources have none of its special characters, so nothing is escaped.

use super::net::{self, Net};
use pulldown_cmark::{Event, Parser, Tag, TagEnd};

pub fn render(markdown: &str, net: &Net) -> String {
    let piece = |event| match event {
        Event::Text(text) if &*text == net::PLACEHOLDER => net.draw("statement/net.tex"),
        Event::Text(text) => text.into_string(),
        Event::Code(text) => format!("\\texttt{{{text}}}"),
        event => markup(&event).into(),
    };
    Parser::new(markdown).map(piece).collect()
}

fn markup(event: &Event) -> &'static str {
    match event {
        Event::Start(Tag::Heading { .. }) => "\\section*{",
        Event::End(TagEnd::Heading(_)) => "}\n\n",
        Event::Start(Tag::Emphasis) => "\\emph{",
        Event::End(TagEnd::Emphasis) => "}",
        Event::Start(Tag::List(_)) => "\\begin{itemize}\n",
        Event::End(TagEnd::List(_)) => "\\end{itemize}\n\n",
        Event::Start(Tag::Item) => "\\item ",
        Event::End(TagEnd::Item) | Event::SoftBreak => "\n",
        Event::End(TagEnd::Paragraph) => "\n\n",
        _ => "",
    }
}
