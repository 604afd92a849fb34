//! `ecsnake words`.

use std::io::Write;

use bevy_app::App;
use ecsnake_core::host::printable;
use ecsnake_storage::LanguageChoice;
use ecsnake_ui::screen_api::write_text;

use crate::failure::Failure;

fn template(app: &App) -> String {
    let world = app.world();
    ecsnake_ui::translation_template(world.resource(), world.resource())
}

pub(super) fn print(app: &App, out: &mut impl Write) -> Result<(), Failure> {
    writeln!(
        out,
        "# Translate this, and save it in the config folder under its language's tag: de.ftl"
    )?;
    write!(out, "{}", template(app))?;
    Ok(())
}

/// Writes the messages where the game looks for this language, and prints that path.
pub(super) fn start_translation(
    app: &App,
    language: &LanguageChoice,
    out: &mut impl Write,
) -> Result<(), Failure> {
    let LanguageChoice::Tag(tag) = language else {
        return Err(Failure::usage("give a language's tag, such as de or pt-BR"));
    };

    let path = super::store()?.config_folder().join(format!("{tag}.ftl"));
    let shown = printable(&path.display().to_string());
    if path.exists() {
        return Err(Failure::new(format!(
            "{shown} exists already: edit it, or move it away first"
        )));
    }

    write_text(&path, &template(app)).map_err(Failure::new)?;
    writeln!(out, "{shown}")?;
    Ok(())
}
