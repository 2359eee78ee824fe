//! Rows under named columns, as aligned text, CSV or JSON.

use crate::choice::choices;
use crate::display::json;
use serde_json::Value;

choices! {
    /// How a dump is written.
    #[derive(Default)]
    pub enum Format {
        /// Aligned columns.
        #[default]
        Text = "text",
        /// Comma-separated values, with a header.
        Csv = "csv",
        /// An array of objects.
        Json = "json",
    }
}

pub struct Sheet {
    columns: Vec<&'static str>,
    rows: Vec<Vec<Value>>,
}

impl Sheet {
    pub fn new<const N: usize>(
        columns: [&'static str; N],
        rows: impl IntoIterator<Item = [Value; N]>,
    ) -> Self {
        Self {
            columns: columns.into(),
            rows: rows.into_iter().map(Vec::from).collect(),
        }
    }

    pub fn len(&self) -> usize {
        self.rows.len()
    }

    pub fn render(&self, format: Format) -> String {
        match format {
            Format::Text => self.text(),
            Format::Csv => self.csv(),
            Format::Json => self.json(),
        }
    }

    fn json(&self) -> String {
        let object = |row: &Vec<Value>| json::object(self.columns.iter().copied().zip(row.clone()));
        let lines = Vec::from_iter(self.rows.iter().map(object));
        format!("[\n  {}\n]\n", lines.join(",\n  "))
    }

    fn text(&self) -> String {
        let lines = self.cells("-");
        let width = |column: usize| lines.iter().map(|line| line[column].len()).max();
        let widths = Vec::from_iter((0..self.columns.len()).filter_map(width));
        let is_numeric = |column: usize| self.rows.iter().any(|row| row[column].is_number());
        let align = |line: &Vec<String>| {
            let cells = line
                .iter()
                .zip(&widths)
                .enumerate()
                .map(|(column, (cell, &width))| {
                    if is_numeric(column) {
                        format!("{cell:>width$}")
                    } else {
                        format!("{cell:width$}")
                    }
                });
            format!("{}\n", Vec::from_iter(cells).join("  ").trim_end())
        };
        lines.iter().map(align).collect()
    }

    fn csv(&self) -> String {
        let mut writer = csv::Writer::from_writer(Vec::new());
        for line in self.cells("") {
            writer
                .write_record(line)
                .expect("equal rows, written to memory");
        }
        String::from_utf8_lossy(&writer.into_inner().expect("written to memory")).into()
    }

    /// The header, then the rows.
    fn cells(&self, null: &str) -> Vec<Vec<String>> {
        let header = self.columns.iter().map(|&name| name.into()).collect();
        let rows = self
            .rows
            .iter()
            .map(|row| row.iter().map(|value| cell(value, null)).collect());
        [header].into_iter().chain(rows).collect()
    }
}

fn cell(value: &Value, null: &str) -> String {
    match value {
        Value::Null => null.into(),
        Value::String(text) => text.clone(),
        Value::Array(items) => Vec::from_iter(items.iter().map(|item| cell(item, null))).join(" "),
        other => other.to_string(),
    }
}
