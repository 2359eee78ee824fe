//! A problem's statement in each format that judges show, from one source in Markdown.
//!
//! The sources are ASCII, and use paragraphs, headings, lists, emphasis and code.

mod net;
mod pdf;
mod tex;

use super::facts::{self, MEBIBYTES};
use super::template::fill;
use super::wording::with_commas;
use crate::problems::Problem;
use net::Net;
use pulldown_cmark::{Parser, html};

pub struct Statement {
    title: &'static str,
    /// The title and the limits.
    heading: String,
    body: String,
    body_with_sample: String,
    net: Net,
}

impl Statement {
    pub fn new(problem: Problem, max_records: u64, sample_answer: &str) -> Self {
        let facts = facts::of(problem);
        let heading = [
            ("title", facts.title.into()),
            ("seconds", facts.seconds.to_string()),
            ("mebibytes", MEBIBYTES.to_string()),
        ];
        let bound = [("max_records", with_commas(max_records as usize))];
        let body = fill(&format!("statement/{problem}.md"), &bound);
        let sample = [
            ("input", facts.sample.trim_end()),
            ("answer", sample_answer.trim_end()),
        ];
        let sample = fill("statement/sample.md", &sample) + "\n";
        Self {
            title: facts.title,
            heading: fill("statement/heading.md", &heading),
            body_with_sample: body.replace("{sample}", &sample),
            body: body.replace("{sample}", ""),
            net: Net::new(problem.layout(), facts.side_names),
        }
    }

    /// Without the title and the limits, which the judge's page has.
    pub fn markdown(&self) -> String {
        let drawing = self.net.draw("statement/net.md");
        self.body_with_sample.replace(net::PLACEHOLDER, &drawing)
    }

    /// Without the limits and the sample, which the ICPC tools add.
    pub fn tex(&self) -> String {
        let body = tex::render(&self.body, &self.net);
        format!("\\problemname{{{}}}\n\n{body}", self.title)
    }

    pub fn html(&self) -> String {
        let drawing = self.net.draw("statement/net.html");
        let source = self.whole().replace(net::PLACEHOLDER, &drawing);
        let mut body = String::new();
        html::push_html(&mut body, Parser::new(&source));
        let values = [("title", self.title), ("body", body.trim_end())];
        fill("statement/page.html", &values)
    }

    pub fn pdf(&self) -> Vec<u8> {
        pdf::render(self.title, &self.whole(), &self.net)
    }

    fn whole(&self) -> String {
        self.heading.clone() + &self.body_with_sample
    }
}
