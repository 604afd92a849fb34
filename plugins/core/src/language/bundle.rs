//! Fluent's formatter, as the game sets it up.

use std::fmt::Display;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::types::FluentNumber;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};

pub(super) type Bundle = FluentBundle<FluentResource>;

pub(super) const FUNCTIONS: [&str; 2] = ["NUMBER", "DATETIME"];
/// Fluent overflows on a number of many digits, and allocates as many decimals as it is asked for.
pub(super) const LONGEST_NUMBER: usize = 10;
const MOST_DECIMALS: usize = 6;

pub(super) fn new(tag: &str) -> Bundle {
    let mut bundle = Bundle::new_concurrent(vec![tag.parse().unwrap_or_default()]);
    // A terminal would draw the marks that isolate arguments.
    bundle.set_use_isolating(false);
    bundle
        .add_function("NUMBER", number)
        .and_then(|()| bundle.add_function("DATETIME", date))
        .expect("a new bundle should have no functions");
    bundle
}

/// `None` if there is no such message, or it names an argument that it is not given.
/// A message that has the `attribute` says that instead.
pub(super) fn format(
    bundle: &Bundle,
    key: &str,
    attribute: Option<&str>,
    arguments: &[(&str, &dyn Display)],
) -> Option<String> {
    let message = bundle.get_message(key)?;
    let variant = attribute.and_then(|name| message.get_attribute(name));
    let pattern = variant.map(|variant| variant.value()).or(message.value())?;
    let arguments: FluentArgs = arguments
        .iter()
        .map(|(name, argument)| (*name, value_of(argument.to_string())))
        .collect();

    let mut errors = Vec::new();
    let text = bundle.format_pattern(pattern, Some(&arguments), &mut errors);
    errors.is_empty().then(|| text.into_owned())
}

fn value_of(text: String) -> FluentValue<'static> {
    match text.parse::<i32>() {
        // As a number it can choose a plural.
        Ok(number) if number.to_string() == text => number.into(),
        _ => text.into(),
    }
}

/// Fluent's `NUMBER`. Its own takes no decimals that come as text, as ours do, and does not round.
fn number<'a>(positional: &[FluentValue<'a>], options: &FluentArgs) -> FluentValue<'a> {
    let Some(argument) = positional.first() else {
        return FluentValue::Error;
    };
    let Some(mut number) = as_number(argument) else {
        return argument.clone();
    };
    number.options.merge(options);

    let mut least_decimals = number.options.minimum_fraction_digits.unwrap_or(0);
    let most_decimals = number.options.maximum_fraction_digits.unwrap_or(usize::MAX);
    let most_decimals = most_decimals.min(MOST_DECIMALS);
    least_decimals = least_decimals.min(most_decimals);
    number.options.minimum_fraction_digits = (least_decimals > 0).then_some(least_decimals);

    let scale = 10_f64.powi(most_decimals as i32);
    number.value = (number.value * scale).round() / scale;
    number.into()
}

fn as_number(value: &FluentValue) -> Option<FluentNumber> {
    let is_decimal = |text: &str| text.bytes().all(|byte| b"-.0123456789".contains(&byte));
    match value {
        FluentValue::Number(number) => Some(number.clone()),
        FluentValue::String(text) if text.len() <= LONGEST_NUMBER && is_decimal(text) => {
            text.parse().ok()
        }
        _ => None,
    }
}

/// Fluent's `DATETIME`. The game's dates come as text, already written out.
fn date<'a>(positional: &[FluentValue<'a>], _options: &FluentArgs) -> FluentValue<'a> {
    positional.first().cloned().unwrap_or(FluentValue::Error)
}
