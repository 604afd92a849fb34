//! `ecsnake words`.

use std::io::Write;

use ecsnake_core::host::Registry;

use crate::failure::Failure;

pub(super) fn print(registry: &Registry, out: &mut impl Write) -> Result<(), Failure> {
    writeln!(
        out,
        "# Translate this, and save it in the config folder under its language's tag: de.ftl"
    )?;
    write!(out, "{}", ecsnake_ui::translation_template(registry))?;
    Ok(())
}
