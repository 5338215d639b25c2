//! A YAML value, and the questions that a layout asks of it.

use crate::base::Diagnostic;
use std::sync::Arc;

/// A value and its place. Numbers and booleans are text until they are asked for.
#[derive(Clone, Debug, Default)]
pub struct Node {
    pub(super) file: Arc<String>,
    pub(super) line: usize,
    pub value: Value,
}

#[derive(Clone, Debug, Default)]
pub enum Value {
    #[default]
    Null,
    Text(String),
    List(Vec<Node>),
    Map(Vec<(String, Node)>),
}

impl Node {
    /// A message with its file and line.
    pub fn fault(&self, cause: impl Into<String>) -> String {
        Diagnostic::at_line(&self.file, self.line, cause).to_string()
    }

    /// A map's value, unless that is absent or null.
    pub fn get(&self, key: &str) -> Option<&Node> {
        let Value::Map(entries) = &self.value else { return None };
        let (_, node) = entries.iter().find(|(own, _)| own == key)?;
        (!matches!(node.value, Value::Null)).then_some(node)
    }

    pub fn text(&self) -> Result<&str, String> {
        let Value::Text(text) = &self.value else { return Err(self.fault("expected text")) };
        Ok(text)
    }

    pub fn text_at(&self, key: &str) -> Result<Option<&str>, String> {
        self.get(key).map(Node::text).transpose()
    }

    /// A map's number, as `convert` makes it into a limit.
    pub fn number_at<T>(
        &self,
        key: &str,
        convert: impl Fn(f64) -> Option<T>,
    ) -> Result<Option<T>, String> {
        let Some(node) = self.get(key) else { return Ok(None) };
        let text = node.text()?;
        let converted = text.parse().ok().and_then(convert);
        converted.map(Some).ok_or_else(|| node.fault(format!("`{key}` cannot be `{text}`")))
    }

    pub fn is_true_at(&self, key: &str) -> Result<bool, String> {
        let Some(node) = self.get(key) else { return Ok(false) };
        match node.text()?.to_lowercase().as_str() {
            "true" | "yes" => Ok(true),
            "false" | "no" => Ok(false),
            _ => Err(node.fault(format!("expected true or false for `{key}`"))),
        }
    }

    pub fn items_at(&self, key: &str) -> Result<&[Node], String> {
        match self.get(key) {
            None => Ok(&[]),
            Some(Node { value: Value::List(items), .. }) => Ok(items),
            Some(other) => Err(other.fault(format!("expected a list for `{key}`"))),
        }
    }

    /// A list's items, or the words of a text.
    pub fn words(&self) -> Result<Vec<String>, String> {
        match &self.value {
            Value::List(items) => items.iter().map(|item| item.text().map(String::from)).collect(),
            _ => Ok(self.text()?.split_whitespace().map(String::from).collect()),
        }
    }
}
