//! Rows under named columns, as aligned text, CSV or JSON.

use crate::choice::choices;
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

/// Each column's name, and its values.
#[derive(Default)]
pub struct Sheet(Vec<(&'static str, Vec<Value>)>);

impl Sheet {
    /// Adds a column, with the `value` of each of `rows`.
    pub fn column<R: IntoIterator, V>(
        mut self,
        name: &'static str,
        rows: R,
        value: impl Fn(R::Item) -> V,
    ) -> Self
    where
        Value: From<V>,
    {
        let values = rows.into_iter().map(value).map(Value::from);
        self.0.push((name, values.collect()));
        self
    }

    pub fn len(&self) -> usize {
        self.0[0].1.len()
    }

    pub fn render(&self, format: Format) -> String {
        match format {
            Format::Text => self.lines("  ", aligned),
            // No name or value has a comma, a quote or a line end, so none needs quoting.
            Format::Csv => self.lines(",", |name, values| cells(name, values, "")),
            Format::Json => {
                let objects: Vec<_> = (0..self.len()).map(|row| self.object(row)).collect();
                format!("[\n  {}\n]\n", objects.join(",\n  "))
            }
        }
    }

    /// A `Value` would sort the fields, unless a feature of `serde_json` were on. Cargo would turn
    /// that on for the user's whole build, and change their own output.
    fn object(&self, row: usize) -> String {
        let fields = self
            .0
            .iter()
            .map(|(name, values)| format!("\"{name}\":{}", values[row]));
        format!("{{{}}}", Vec::from_iter(fields).join(","))
    }

    fn lines(&self, separator: &str, cells: fn(&str, &[Value]) -> Vec<String>) -> String {
        let columns: Vec<_> = self
            .0
            .iter()
            .map(|(name, values)| cells(name, values))
            .collect();
        let line = |row: usize| {
            columns
                .iter()
                .map(|cells| &*cells[row])
                .collect::<Vec<_>>()
                .join(separator)
        };
        (0..=self.len())
            .map(|row| format!("{}\n", line(row).trim_end()))
            .collect()
    }
}

/// Numbers go to the right, and the rest to the left.
fn aligned(name: &str, values: &[Value]) -> Vec<String> {
    let cells = cells(name, values, "-");
    let width = cells.iter().map(String::len).fold(0, usize::max);
    let align = |cell| match values[0].is_number() {
        true => format!("{cell:>width$}"),
        false => format!("{cell:width$}"),
    };
    cells.iter().map(align).collect()
}

/// A column's header, and then its values.
fn cells(name: &str, values: &[Value], null: &str) -> Vec<String> {
    let values = values.iter().map(|value| cell(value, null));
    [name.into()].into_iter().chain(values).collect()
}

fn cell(value: &Value, null: &str) -> String {
    match value {
        Value::Null => null.into(),
        Value::String(text) => text.clone(),
        Value::Array(items) => items
            .iter()
            .map(|item| cell(item, null))
            .collect::<Vec<_>>()
            .join(" "),
        other => other.to_string(),
    }
}
