//! `ecsnake words`.

use std::io::Write;

use bevy_app::App;

use crate::failure::Failure;

pub(super) fn print(app: &App, out: &mut impl Write) -> Result<(), Failure> {
    writeln!(
        out,
        "# Translate this, and save it in the config folder under its language's tag: de.ftl"
    )?;
    let world = app.world();
    let template = ecsnake_ui::translation_template(world.resource(), world.resource());
    write!(out, "{template}")?;
    Ok(())
}
