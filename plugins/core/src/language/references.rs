//! What an entry of a Fluent file names, found by walking its syntax tree.

use std::collections::BTreeSet;

use fluent_syntax::ast::{Attribute, CallArguments, Entry, Expression, InlineExpression};
use fluent_syntax::ast::{Pattern, PatternElement, VariantKey};

#[derive(Default)]
pub(super) struct References {
    pub variables: BTreeSet<String>,
    /// Messages, and terms with their leading dash.
    pub entries: BTreeSet<String>,
    pub functions: BTreeSet<String>,
    /// The characters in its longest number.
    pub longest_number: usize,
}

impl References {
    /// The key of a message or a term, and what it names.
    pub fn of(entry: &Entry<&str>) -> Option<(String, Self)> {
        let mut found = Self::default();
        match entry {
            Entry::Message(message) => {
                found.add_entry(message.value.as_ref(), &message.attributes);
                Some((message.id.name.to_owned(), found))
            }
            Entry::Term(term) => {
                found.add_entry(Some(&term.value), &term.attributes);
                Some((format!("-{}", term.id.name), found))
            }
            _ => None,
        }
    }

    fn add_entry(&mut self, value: Option<&Pattern<&str>>, attributes: &[Attribute<&str>]) {
        let attributes = attributes.iter().map(|attribute| &attribute.value);
        for pattern in value.into_iter().chain(attributes) {
            self.add_pattern(pattern);
        }
    }

    fn add_pattern(&mut self, pattern: &Pattern<&str>) {
        for element in &pattern.elements {
            if let PatternElement::Placeable { expression } = element {
                self.add_expression(expression);
            }
        }
    }

    fn add_expression(&mut self, expression: &Expression<&str>) {
        match expression {
            Expression::Inline(inline) => self.add_inline(inline),
            Expression::Select { selector, variants } => {
                self.add_inline(selector);
                for variant in variants {
                    if let VariantKey::NumberLiteral { value } = variant.key {
                        self.add_number(value);
                    }
                    self.add_pattern(&variant.value);
                }
            }
        }
    }

    fn add_inline(&mut self, inline: &InlineExpression<&str>) {
        match inline {
            InlineExpression::StringLiteral { .. } => {}
            InlineExpression::NumberLiteral { value } => self.add_number(value),
            InlineExpression::Placeable { expression } => self.add_expression(expression),
            InlineExpression::VariableReference { id } => {
                self.variables.insert(id.name.to_owned());
            }
            InlineExpression::MessageReference { id, .. } => {
                self.entries.insert(id.name.to_owned());
            }
            InlineExpression::TermReference { id, arguments, .. } => {
                self.entries.insert(format!("-{}", id.name));
                if let Some(arguments) = arguments {
                    self.add_arguments(arguments);
                }
            }
            InlineExpression::FunctionReference { id, arguments } => {
                self.functions.insert(id.name.to_owned());
                self.add_arguments(arguments);
            }
        }
    }

    fn add_arguments(&mut self, arguments: &CallArguments<&str>) {
        let named = arguments.named.iter().map(|argument| &argument.value);
        for argument in arguments.positional.iter().chain(named) {
            self.add_inline(argument);
        }
    }

    fn add_number(&mut self, digits: &str) {
        self.longest_number = self.longest_number.max(digits.len());
    }
}
