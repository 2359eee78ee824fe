//! A statement as one A4 page of PDF, in fonts that every viewer has. Lengths are in points.

use super::net::{self, Net};
use pdf_writer::{Content, Name, Pdf, Rect, Ref, Str, TextStr};
use pulldown_cmark::{Event, HeadingLevel, Parser, Tag, TagEnd};

const WIDTH: f32 = 595.0;
const HEIGHT: f32 = 842.0;
const MARGIN: f32 = 54.0;
const TEXT_SIZE: f32 = 10.0;
const BLOCK_GAP: f32 = 5.0;
const SQUARE_SIDE: f32 = 40.0;

/// Lines are ragged on the right, so they are broken by a count of characters, with no font metrics.
const LINE_LENGTH: usize = 102;
/// The width of each character of Courier, for a size of 1.
const COURIER_WIDTH: f32 = 0.6;

const PLAIN: Name = Name(b"Helvetica");
const ITALIC: Name = Name(b"Helvetica-Oblique");
const BOLD: Name = Name(b"Helvetica-Bold");
const CODE: Name = Name(b"Courier");
const BOLD_CODE: Name = Name(b"Courier-Bold");

/// A list item's bullet and indent, in the fonts' standard encoding.
const BULLET: &[u8] = b"   \xB7  ";

pub fn render(title: &str, markdown: &str, net: &Net) -> Vec<u8> {
    let mut page = Page {
        content: Content::new(),
        top: HEIGHT - MARGIN,
        line: Vec::new(),
    };
    let mut font = PLAIN;
    for event in Parser::new(markdown) {
        match event {
            Event::Text(text) if &*text == net::PLACEHOLDER => page.draw(net),
            Event::Text(code) if font == CODE => {
                for line in code.lines() {
                    page.write(CODE, line);
                    page.end_line(TEXT_SIZE);
                }
            }
            Event::Text(text) => page.write(font, &text),
            Event::Code(text) => page.write(CODE, &text),
            Event::SoftBreak => page.write(font, " "),
            Event::Start(Tag::Emphasis) => font = ITALIC,
            Event::Start(Tag::Heading { .. }) => font = BOLD,
            Event::Start(Tag::CodeBlock(_)) => font = CODE,
            Event::Start(Tag::Item) => page.line.push((PLAIN, BULLET.into())),
            Event::End(TagEnd::Emphasis) => font = PLAIN,
            Event::End(TagEnd::Item) => page.end_line(TEXT_SIZE),
            Event::End(block) => {
                page.end_line(match block {
                    TagEnd::Heading(HeadingLevel::H1) => 20.0,
                    TagEnd::Heading(_) => 13.0,
                    _ => TEXT_SIZE,
                });
                page.top -= BLOCK_GAP;
                font = PLAIN;
            }
            _ => {}
        }
    }
    document(title, &page.content.finish())
}

struct Page {
    content: Content,
    /// Where the free part of the page begins, measured from its bottom.
    top: f32,
    /// The words of the unfinished line, each with its font.
    line: Vec<(Name<'static>, Vec<u8>)>,
}

impl Page {
    fn write(&mut self, font: Name<'static>, text: &str) {
        for word in text.split_inclusive(' ') {
            let used: usize = self.line.iter().map(|(_, word)| word.len()).sum();
            let follows_space = matches!(&self.line[..], [.., (_, last)] if last.ends_with(b" "));
            if follows_space && used + word.trim_end().len() > LINE_LENGTH {
                self.end_line(TEXT_SIZE);
            }
            self.line.push((font, word.into()));
        }
    }

    fn end_line(&mut self, size: f32) {
        if self.line.is_empty() {
            return;
        }
        self.top -= 1.3 * size;
        self.content.begin_text().next_line(MARGIN, self.top);
        for (font, word) in self.line.drain(..) {
            self.content.set_font(font, size).show(Str(&word));
        }
        self.content.end_text();
    }

    fn draw(&mut self, net: &Net) {
        self.top -= BLOCK_GAP;
        for square in &net.0 {
            let left = WIDTH / 2.0 + (f32::from(square.column) - 2.0) * SQUARE_SIDE;
            let bottom = self.top - f32::from(square.row + 1) * SQUARE_SIDE;
            let content = self.content.rect(left, bottom, SQUARE_SIDE, SQUARE_SIDE);
            content.stroke();
            let mut centre = |text: &str, font, size: f32, height: f32| {
                let indent = (SQUARE_SIDE - text.len() as f32 * size * COURIER_WIDTH) / 2.0;
                content.begin_text().set_font(font, size);
                content.next_line(left + indent, bottom + height);
                content.show(Str(text.as_bytes())).end_text();
            };
            centre(square.number, BOLD_CODE, 13.0, 21.0);
            centre(square.legend, CODE, 9.0, 10.0);
        }
        self.top -= 3.0 * SQUARE_SIDE;
    }
}

fn document(title: &str, content: &[u8]) -> Vec<u8> {
    let [catalog, pages, page, stream, info] = [1, 2, 3, 4, 5].map(Ref::new);
    let fonts = [PLAIN, ITALIC, BOLD, CODE, BOLD_CODE].into_iter();
    let fonts = fonts.zip((6..).map(Ref::new));
    let mut pdf = Pdf::new();
    pdf.catalog(catalog).pages(pages);
    pdf.document_info(info).title(TextStr(title));
    pdf.pages(pages).kids([page]).count(1);
    pdf.page(page)
        .parent(pages)
        .media_box(Rect::new(0.0, 0.0, WIDTH, HEIGHT))
        .contents(stream)
        .resources()
        .fonts()
        .pairs(fonts.clone());
    pdf.stream(stream, content);
    for (name, id) in fonts {
        pdf.type1_font(id).base_font(name);
    }
    pdf.finish()
}
