//! The statement says the same in every format.

use cubetab::Problem;
use cubetab::judge::{Package, PackageFormat};

fn file(problem: Problem, format: PackageFormat, path: &str) -> String {
    let package = Package::new(problem, format).max_records(3).unwrap();
    let mut files = package.files().unwrap().into_iter();
    String::from_utf8_lossy(&files.find(|file| file.0 == path).unwrap().1).into()
}

fn tex(problem: Problem) -> String {
    file(
        problem,
        PackageFormat::Legacy,
        "problem_statement/problem.en.tex",
    )
}

/// The words and numbers of a statement in Markdown, HTML, PDF and TeX, without the markup.
fn words(problem: Problem) -> [String; 4] {
    let [markdown, html, pdf] = ["md", "html", "pdf"]
        .map(|kind| file(problem, PackageFormat::Plain, &format!("statement.{kind}")));
    let between = |text: &str, open, close| {
        let parts = text
            .split(open)
            .filter_map(|part| Some(part.split_once(close)?.0));
        Vec::from_iter(parts).join(" ")
    };
    let is_text = |word: &&str| !word.starts_with('\\');
    let tex = tex(problem)
        .replace("\\multicolumn{1}{|c|}", "")
        .replace(['{', '}'], " ");
    let tex = Vec::from_iter(tex.split_whitespace().filter(is_text)).join(" ");
    [
        markdown,
        between(&html, '>', '<'),
        between(&pdf, '(', ')'),
        tex,
    ]
    .map(|text| {
        let words = text.split(|c: char| !c.is_ascii_alphanumeric());
        Vec::from_iter(words.filter(|word| !word.is_empty())).join(" ")
    })
}

#[test]
fn every_format_has_every_paragraph() {
    for &problem in Problem::ALL {
        let [markdown, html, pdf, tex] = words(problem);
        let (before_drawing, rest) = markdown.split_once(" text ").unwrap();
        let after_drawing = &rest[rest.find("Input").unwrap()..];
        for text in [&html, &pdf] {
            assert!(
                text.contains(before_drawing) && text.contains(after_drawing),
                "{text}"
            );
        }
        // The ICPC tools add the sample to the TeX.
        let (before_sample, sample) = after_drawing.split_once(" Sample input").unwrap();
        let after_drawing = format!(
            "{before_sample}{}",
            &sample[sample.find(" Notes on the sample").unwrap()..]
        );
        let tex = tex.replace("itemize ", "");
        assert!(
            tex.contains(before_drawing) && tex.ends_with(&after_drawing),
            "{tex}"
        );
    }
}

#[test]
fn every_format_numbers_the_faces_as_the_problem_does() {
    let plain = ["left", "front", "right", "back"];
    for (problem, top, sides, names) in [
        (
            Problem::Handedness,
            5,
            [2, 4, 1, 3],
            ["west", "south", "east", "north"],
        ),
        (Problem::Schemes, 3, [1, 4, 2, 6], plain),
        (Problem::Coloring, 1, [5, 2, 3, 4], plain),
    ] {
        let bottom = 21 - top - sides.iter().sum::<i32>();
        let ordinal = |place: i32| ["1st", "2nd", "3rd", "4th", "5th", "6th"][place as usize - 1];
        let (top, sides, bottom) = (ordinal(top), sides.map(ordinal), ordinal(bottom));
        let squares = [0, 1, 2, 3].map(|i| format!("{} {}", sides[i], names[i]));
        let by_square = format!("{top} top {} {bottom} bottom", squares.join(" "));
        let numbers = sides.join(" ");
        let by_line = format!("{top} top {numbers} {} {bottom} bottom", names.join(" "));
        let [markdown, html, pdf, tex] = words(problem);
        assert!(
            html.contains(&by_square) && pdf.contains(&by_square),
            "{html}\n{pdf}"
        );
        assert!(
            markdown.contains(&by_line) && tex.contains(&by_line),
            "{markdown}\n{tex}"
        );
    }
}

#[test]
fn the_sources_need_no_escapes_and_no_second_page() {
    for &problem in Problem::ALL {
        let markdown = file(problem, PackageFormat::Plain, "statement.md").replace("## ", "");
        let is_special = |c: char| !c.is_ascii() || "\\{}$&#^_~%<>\"".contains(c);
        assert!(!markdown.contains(is_special), "{markdown}");

        let pdf = file(problem, PackageFormat::Plain, "statement.pdf");
        let last_position = pdf.lines().rfind(|line| line.ends_with(" Td")).unwrap();
        let height: f32 = last_position.split(' ').nth(1).unwrap().parse().unwrap();
        assert!(height > 50.0, "{problem} runs off the page");
    }
}
